package engine

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

const (
	// maxHistoryBytes ends a page early once its payloads pass this size.
	maxHistoryBytes  = 16 << 20
	historyChunkRows = 32
)

// Entry is one line of a flow's history, with its values as JSON. Those that it
// lacks are nil.
type Entry struct {
	flow.Entry
	Input, Output, Error json.RawMessage
}

// History returns a flow's entries, oldest first, and the cursor of the next
// page, which is empty at the end. A cursor is the seq of the last entry seen.
func (e *Engine) History(ctx context.Context, uid uuid.UUID, cursor string, limit int) (page []Entry, next string, err error) {
	var after int64
	if cursor != "" {
		if after, err = strconv.ParseInt(cursor, 10, 64); err != nil {
			return nil, "", errBadCursor
		}
	}
	values := resolver{conn: e.db.Direct, uid: uid}
	resolve := func(v flow.Value) json.RawMessage {
		if v == "" {
			return nil
		}
		return values.json(ctx, v)
	}
	for {
		chunks, err := flowsql.New(e.db.Direct).GetHistory(ctx, flowsql.GetHistoryParams{FlowUID: uid, After: after, MaxRows: historyChunkRows})
		if err != nil {
			return nil, "", err
		}
		for _, chunk := range chunks {
			var entries []flow.Entry
			if err := json.Unmarshal(chunk, &entries); err != nil {
				return nil, "", err
			}
			for _, entry := range entries {
				if entry.Seq <= after {
					continue
				}
				if len(page) == limit || values.bytes > maxHistoryBytes {
					return page, strconv.FormatInt(after, 10), values.err
				}
				page = append(page, Entry{entry, resolve(entry.Input), resolve(entry.Output), resolve(entry.Error)})
				after = entry.Seq
			}
		}
		if len(chunks) < historyChunkRows || values.err != nil {
			return page, "", values.err
		}
	}
}
