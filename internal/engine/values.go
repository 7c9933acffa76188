package engine

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
)

// valueReader turns one flow's values into JSON, reading each payload once. It keeps
// its first error, so that a caller checks once after many values.
type valueReader struct {
	conn  flowsql.DBTX
	uid   uuid.UUID
	known map[flow.Value][]byte
	bytes int // handed out so far
	err   error
}

func (r *valueReader) json(ctx context.Context, v flow.Value) json.RawMessage {
	if v == "" || r.err != nil {
		return json.RawMessage("null")
	}
	body := []byte(v)
	if v.IsRef() {
		body = r.payload(ctx, v)
	}
	r.bytes += len(body)
	return body
}

func (r *valueReader) payload(ctx context.Context, ref flow.Value) []byte {
	if body, ok := r.known[ref]; ok {
		r.err = pace.AccountOf(ctx).Charge(len(body)) // an answer holds it once for each use
		return body
	}
	body, err := readPayload(ctx, r.conn, r.uid, ref)
	if r.err = err; err == nil && body == nil {
		r.err = errFlowGone // purged while we read
	}
	if r.known == nil {
		r.known = map[flow.Value][]byte{}
	}
	r.known[ref] = body
	return body
}

// readPayload returns nil if there is no such payload.
func readPayload(ctx context.Context, conn flowsql.DBTX, uid uuid.UUID, ref flow.Value) ([]byte, error) {
	rows, err := flowsql.New(conn).GetPayload(ctx, flowsql.GetPayloadParams{FlowUID: uid, Ref: []byte(ref)})
	if len(rows) == 0 {
		return nil, err
	}
	return rows[0], err
}
