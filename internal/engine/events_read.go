package engine

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

// smallEventBytes is the size up to which data is read along with its event.
const smallEventBytes = 1 << 10

// eventReader is the core's flow.EventReader for one flow in one transaction.
type eventReader struct{ *storedFlow }

func (r eventReader) EventsAfter(name, key string, after int64, limit int) ([]flow.Candidate, error) {
	rows, err := flowsql.New(r.records.tx).EventsAfter(r.records.ctx, flowsql.EventsAfterParams{
		NamespaceID: r.row.NamespaceID, FlowUID: r.row.UID, Name: name, Key: key, After: after, SmallBytes: smallEventBytes, MaxRows: int32(limit),
	})
	events := make([]flow.Candidate, len(rows))
	for i, row := range rows {
		events[i] = flow.Candidate{Published: flow.Published{Position: row.Position, ID: row.ID, Name: name, Key: key, Data: row.Data, Masked: row.Masked}, Taken: row.Taken}
	}
	return events, r.records.note(err)
}

func (r eventReader) EventData(position int64) (json.RawMessage, error) {
	rows, err := flowsql.New(r.records.tx).EventData(r.records.ctx, flowsql.EventDataParams{NamespaceID: r.row.NamespaceID, Position: position})
	if len(rows) == 0 {
		return nil, r.records.note(err)
	}
	return rows[0], nil
}

func (r eventReader) IsStaged(name, key string, by time.Time) (bool, error) {
	staged, err := flowsql.New(r.records.tx).IsEventStaged(r.records.ctx, flowsql.IsEventStagedParams{NamespaceID: r.row.NamespaceID, Name: name, Key: key, StagedBy: by})
	return staged, r.records.note(err)
}
