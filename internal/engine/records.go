package engine

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

// maxInlineRecords is how many bytes of records a flow's row holds. Below it a
// step needs no further read; above it records are rows for good, so that a step
// of a large flow writes only what it changed.
const maxInlineRecords = 3072

// records is the core's flow.Reader for one flow in one transaction.
type records struct {
	ctx   context.Context
	tx    *db.Tx
	queue *queue.Queue
	uid   uuid.UUID

	spilled  bool
	inline   []flow.Record     // in key order
	fetched  map[string][]byte // read ahead; nil for one that is absent
	idleness map[int64]bool    // of the tasks that have been looked up, and so locked
	idle     []int64           // tasks that the core has been told never ran
	err      error             // a failed query, after which the transaction is of no use
}

var _ flow.BulkReader = (*records)(nil)

func openRecords(ctx context.Context, tx *db.Tx, q *queue.Queue, row *flowsql.Flow) (*records, error) {
	inline, err := unpackRecords(row.Records)
	return &records{ctx: ctx, tx: tx, queue: q, uid: row.UID, spilled: row.Records == nil, inline: inline}, err
}

func (r *records) Record(key string) ([]byte, error) {
	if body, ok := r.fetched[key]; ok {
		return body, nil
	}
	if !r.spilled {
		if i, ok := r.seek(key); ok {
			return r.inline[i].Body, nil
		}
		return nil, nil
	}
	rows, err := flowsql.New(r.tx).GetRecords(r.ctx, flowsql.GetRecordsParams{FlowUID: []uuid.UUID{r.uid}, Key: [][]byte{[]byte(key)}})
	if err != nil || len(rows) == 0 {
		return nil, r.note(err)
	}
	return rows[0].Body, nil
}

func (r *records) RecordsAt(keys []string) (found []flow.Record, err error) {
	if !r.spilled {
		for _, key := range keys {
			if i, ok := r.seek(key); ok {
				found = append(found, r.inline[i])
			}
		}
		return found, nil
	}
	var wanted flowsql.GetRecordsParams
	for _, key := range keys {
		wanted.FlowUID, wanted.Key = append(wanted.FlowUID, r.uid), append(wanted.Key, []byte(key))
	}
	rows, err := flowsql.New(r.tx).GetRecords(r.ctx, wanted)
	for _, row := range rows {
		found = append(found, flow.Record{Key: string(row.Key), Body: row.Body})
	}
	return found, r.note(err)
}

func (r *records) Records(prefix, after string, limit int) ([]flow.Record, error) {
	low := prefix
	if after != "" {
		low = max(prefix, after+"\x00")
	}
	if !r.spilled {
		from, _ := r.seek(low)
		to := from
		for to < len(r.inline) && to-from < limit && strings.HasPrefix(r.inline[to].Key, prefix) {
			to++
		}
		return slices.Clone(r.inline[from:to]), nil
	}
	rows, err := flowsql.New(r.tx).ScanRecords(r.ctx, flowsql.ScanRecordsParams{FlowUID: r.uid, Low: []byte(low), High: pastPrefix(prefix), MaxRows: int32(limit)})
	found := make([]flow.Record, len(rows))
	for i, row := range rows {
		found[i] = flow.Record{Key: string(row.Key), Body: row.Body}
	}
	return found, r.note(err)
}

func (r *records) Payload(ref flow.Value) ([]byte, error) {
	body, err := readPayload(r.ctx, r.tx, r.uid, ref)
	return body, r.note(err)
}

func (r *records) Idle(task int64) (bool, error) {
	if _, known := r.idleness[task]; !known {
		if err := r.ExpectIdle([]int64{task}); err != nil {
			return false, err
		}
	}
	if r.idleness[task] {
		r.idle = append(r.idle, task)
	}
	return r.idleness[task], nil
}

func (r *records) ExpectIdle(tasks []int64) error {
	if r.tx == nil {
		return nil // a new flow, whose tasks are not stored yet
	}
	answers, err := r.queue.Idle(r.ctx, r.tx, r.uid, tasks...)
	if r.idleness == nil {
		r.idleness = map[int64]bool{}
	}
	for i, idle := range answers {
		r.idleness[tasks[i]] = idle
	}
	return r.note(err)
}

func (r *records) note(err error) error {
	if r.err == nil {
		r.err = err
	}
	return err
}

func (r *records) seek(key string) (int, bool) {
	return slices.BinarySearchFunc(r.inline, key, func(record flow.Record, key string) int { return strings.Compare(record.Key, key) })
}

// pastPrefix returns the least key above all that start with prefix.
func pastPrefix(prefix string) []byte {
	key := []byte(prefix)
	for i := len(key) - 1; i >= 0; i-- {
		if key[i]++; key[i] != 0 {
			return key[:i+1]
		}
	}
	return append([]byte(prefix), 0xff, 0xff)
}

// place decides where changed records go: packed into the flow's row, or into
// rows of their own, in which case packed is nil.
func (r *records) place(changed []flow.Record) (packed []byte, rows []flow.Record) {
	if r.spilled {
		return nil, changed
	}
	all := make([]flow.Record, 0, len(r.inline)+len(changed))
	old := r.inline
	for _, record := range changed {
		for len(old) > 0 && old[0].Key <= record.Key {
			if old[0].Key != record.Key {
				all = append(all, old[0])
			}
			old = old[1:]
		}
		if record.Body != nil {
			all = append(all, record)
		}
	}
	all = append(all, old...)

	size := 0
	for _, record := range all {
		size += len(record.Key) + len(record.Body) + 2
	}
	if size > maxInlineRecords {
		return nil, all
	}
	packed = make([]byte, 0, size+2*len(all))
	for _, record := range all {
		packed = append(binary.AppendUvarint(packed, uint64(len(record.Key))), record.Key...)
		packed = append(binary.AppendUvarint(packed, uint64(len(record.Body))), record.Body...)
	}
	return packed, nil
}

func unpackRecords(packed []byte) ([]flow.Record, error) {
	next := func() []byte {
		size, n := binary.Uvarint(packed)
		if n <= 0 || size > uint64(len(packed)-n) {
			return nil
		}
		end := n + int(size)
		field := packed[n:end:end]
		packed = packed[end:]
		return field
	}
	var all []flow.Record
	for len(packed) > 0 {
		key, body := next(), next()
		if key == nil || body == nil {
			return nil, errors.New("the flow's packed records are damaged")
		}
		all = append(all, flow.Record{Key: string(key), Body: body})
	}
	return all, nil
}

// readAhead fetches, in one query, the records that a batch's events will need.
type readAhead struct {
	wanted  flowsql.GetRecordsParams
	readers map[uuid.UUID]*records
}

func (a *readAhead) want(r *records, event flow.Event) {
	if !r.spilled {
		return
	}
	if a.readers == nil {
		a.readers = map[uuid.UUID]*records{}
	}
	if r.fetched == nil {
		a.readers[r.uid], r.fetched = r, map[string][]byte{}
	}
	for _, key := range flow.Keys(event) {
		if _, ok := r.fetched[key]; !ok {
			r.fetched[key] = nil
			a.wanted.FlowUID = append(a.wanted.FlowUID, r.uid)
			a.wanted.Key = append(a.wanted.Key, []byte(key))
		}
	}
}

func (a *readAhead) fetch(ctx context.Context, tx *db.Tx) error {
	if len(a.wanted.Key) == 0 {
		return nil
	}
	rows, err := flowsql.New(tx).GetRecords(ctx, a.wanted)
	for _, row := range rows {
		a.readers[row.FlowUID].fetched[string(row.Key)] = row.Body
	}
	return err
}
