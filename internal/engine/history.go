package engine

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	// maxHistoryBytes ends a page early once its payloads pass this size.
	maxHistoryBytes = payload.MaxBytes
	// MaxHistoryScan ends a page early once a filter has passed over this many entries.
	MaxHistoryScan = 20_000

	historyChunkRows  = 32
	filteredChunkRows = 256
	historyChunkBytes = 1 << 20 // and the row that crosses this
)

// Entry is one line of a flow's history, with its values as JSON. Those that it
// lacks are nil.
type Entry struct {
	flow.Entry
	Input, Output, Error json.RawMessage
}

// HistoryFilter chooses a page of a flow's history. Empty fields choose everything.
type HistoryFilter struct {
	Step       string // this step or item, and whatever is inside it
	Outline    bool   // nothing from the items and iterations beneath Step
	Types      []string
	Brief      bool // no inputs or outputs
	Newest     bool // newest first
	Generation int  // zero for the present one
	Cursor     string
	Limit      int // must be positive
}

func (f *HistoryFilter) passes(step, entryType string) bool {
	inside, ok := strings.CutPrefix(step, f.Step)
	if !ok || f.Step != "" && inside != "" && inside[0] != '.' && inside[0] != '[' {
		return false
	}
	// A replay from a step in an item names that step, but concerns the whole flow.
	return (!f.Outline || !strings.Contains(inside, "[") || entryType == string(flow.EntryFlowReplayed)) && (len(f.Types) == 0 || slices.Contains(f.Types, entryType))
}

// History returns a flow's entries and the cursor of the next page, which is
// empty at the end. A cursor is the seq of the last entry looked at.
func (e *Engine) History(ctx context.Context, uid uuid.UUID, filter HistoryFilter) (page []Entry, next string, err error) {
	var last int64
	if filter.Cursor != "" {
		if last, err = strconv.ParseInt(filter.Cursor, 10, 64); err != nil {
			return nil, "", fault.ErrBadCursor
		}
	} else if filter.Newest {
		last = math.MaxInt64
	}
	within, err := e.entriesOf(ctx, uid, filter.Generation)
	switch {
	case err != nil:
		return nil, "", err
	case filter.Newest:
		last = min(last, within.last+1)
	case filter.Generation == 0 && last > 0:
		within.first = 1 // a reader that follows the flow misses nothing when it continues
	default:
		last = max(last, within.first-1)
	}
	values := valueReader{conn: e.db.Direct, uid: uid}
	resolve := func(v flow.Value) json.RawMessage {
		if v == "" {
			return nil
		}
		return values.json(ctx, v)
	}
	for passedOver, more := 0, true; more && values.err == nil; {
		var stored [][]byte
		if stored, more, err = e.readHistory(ctx, uid, &filter, last); err != nil {
			return nil, "", err
		}
		for _, raw := range stored {
			seq, step, entryType := peekEntry(raw)
			if seq == last || seq < last != filter.Newest {
				continue
			}
			if seq < within.first || seq > within.last {
				return page, "", values.err
			}
			wanted := filter.passes(step, entryType)
			if wanted && len(page) == filter.Limit || values.bytes > maxHistoryBytes || passedOver == MaxHistoryScan {
				return page, strconv.FormatInt(last, 10), values.err
			}
			if last = seq; !wanted {
				passedOver++
				continue
			}
			var entry flow.Entry
			if err := json.Unmarshal(raw, &entry); err != nil {
				return nil, "", err
			}
			if filter.Brief {
				entry.Input, entry.Output = "", ""
			}
			page = append(page, Entry{entry, resolve(entry.Input), resolve(entry.Output), resolve(entry.Error)})
		}
	}
	return page, "", values.err
}

// peekEntry reads what a filter needs of a stored entry, which costs far less than decoding it.
func peekEntry(raw []byte) (seq int64, step, entryType string) {
	seq, _ = strconv.ParseInt(string(payload.Member(raw, "seq")), 10, 64) // we wrote it
	if quoted := payload.Member(raw, "step"); quoted != nil {
		step = payload.Unquote(quoted)
	}
	return seq, step, payload.Unquote(payload.Member(raw, "type"))
}

// readHistory returns the entries, not yet decoded, of the next few rows in the filter's order.
// The first row may also hold entries up to last.
func (e *Engine) readHistory(ctx context.Context, uid uuid.UUID, filter *HistoryFilter, last int64) (entries [][]byte, more bool, err error) {
	rows := int32(min(filter.Limit+1, historyChunkRows))
	if filter.Step != "" || filter.Outline || len(filter.Types) > 0 {
		rows = filteredChunkRows
	}
	var chunks [][]byte
	if sql := flowsql.New(e.db.Direct); filter.Newest {
		chunks, err = sql.ReadEarlierHistory(ctx, flowsql.ReadEarlierHistoryParams{FlowUID: uid, Through: max(last, 1) - 1, MaxRows: rows, MaxBytes: historyChunkBytes})
	} else {
		chunks, err = sql.ReadHistory(ctx, flowsql.ReadHistoryParams{FlowUID: uid, After: last, MaxRows: rows, MaxBytes: historyChunkBytes})
	}
	bytes := 0
	for _, chunk := range chunks {
		bytes += len(chunk)
		inChunk := slices.Collect(payload.Items(chunk))
		if filter.Newest {
			slices.Reverse(inChunk)
		}
		entries = append(entries, inChunk...)
	}
	return entries, len(chunks) == int(rows) || bytes >= historyChunkBytes, err
}
