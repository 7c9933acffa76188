package engine

import (
	"context"
	"errors"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
)

func (w *writes) endGeneration(uid uuid.UUID, end flow.EndGeneration) {
	p := &w.generations
	p.FlowUID = append(p.FlowUID, uid)
	p.Generation = append(p.Generation, int64(end.Generation))
	p.FirstSeq = append(p.FirstSeq, end.FirstSeq)
	p.LastSeq = append(p.LastSeq, end.LastSeq)
	p.EndedAt = w.now
}

// outlineOf reads a flow's state. One of the first format has nothing in it that an outline shows.
func outlineOf(format int16, state []byte) (flow.Outline, error) {
	switch {
	case format > flow.Format:
		return flow.Outline{}, errNewerFormat
	case format == definition.FirstFormat:
		return flow.Outline{Generation: 1}, nil
	}
	return flow.ReadOutline(state)
}

// Outline reads a flow's outline.
func (*Engine) Outline(ctx context.Context, conn flowsql.DBTX, uid uuid.UUID) (flow.Outline, error) {
	row, err := flowsql.New(conn).GetState(ctx, uid)
	if errors.Is(err, pgx.ErrNoRows) {
		err = errFlowGone
	}
	if err != nil {
		return flow.Outline{}, err
	}
	return outlineOf(row.Format, row.State)
}

// seqRange is some entries of a history, both ends included.
type seqRange struct{ first, last int64 }

// entriesOf returns the entries of a generation, or for zero those from the present one on.
func (e *Engine) entriesOf(ctx context.Context, uid uuid.UUID, generation int) (seqRange, error) {
	outline, err := e.Outline(ctx, e.db.Direct, uid)
	switch {
	case err != nil:
		return seqRange{}, err
	case generation == 0 || generation == outline.Generation:
		return seqRange{outline.SeqBefore + 1, math.MaxInt64 - 1}, nil
	case generation > outline.Generation:
		return seqRange{}, fault.New(fault.NotFound, "not_found", "the flow has no generation %d; it is in generation %d", generation, outline.Generation)
	}
	row, err := flowsql.New(e.db.Direct).GetGeneration(ctx, flowsql.GetGenerationParams{FlowUID: uid, Generation: int64(generation)})
	if errors.Is(err, pgx.ErrNoRows) {
		err = fault.New(fault.NotFound, "not_found", "retention has removed generation %d of the flow, which is in generation %d", generation, outline.Generation)
	}
	return seqRange{row.FirstSeq, row.LastSeq}, err
}

// recallFirstStart puts the version and input of a flow's first start in place of its present ones.
func (e *Engine) recallFirstStart(ctx context.Context, existing *flowsql.FlowByIDRow) error {
	outline, err := outlineOf(existing.Format, existing.State)
	if err != nil || outline.FirstVersion == 0 {
		return err
	}
	values := valueReader{conn: e.db.Direct, uid: existing.UID}
	existing.Version, existing.Input = outline.FirstVersion, values.json(ctx, outline.FirstInput)
	return values.err
}
