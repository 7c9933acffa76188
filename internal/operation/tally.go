package operation

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// MaxProblems is how many of its failures an operation describes.
const MaxProblems = 100

// tally is what one transaction adds to an operation's counts.
type tally struct {
	done, skipped, failed int64
	problems              [][]byte
	earlierProblems       int
}

func (t *tally) count() int64 { return t.done + t.skipped + t.failed }

func (t *tally) fail(flowID string, err error) {
	if t.failed++; t.earlierProblems+len(t.problems) >= MaxProblems {
		return
	}
	problem := wire.OperationProblem{FlowID: flowID}
	problem.Code, problem.Detail = payload.Explain(err)
	encoded, _ := payload.Marshal(problem) // clean text always encodes
	t.problems = append(t.problems, encoded)
}

func (r *runner) saveProgress(ctx context.Context, tx *db.Tx, t *tally, nextTurn int64, due time.Time) error {
	if !r.dryRun {
		tx.AfterCommit(func() { r.metrics.count(r.name, t) })
	}
	return operationsql.New(tx).SaveProgress(ctx, operationsql.SaveProgressParams{
		ID: r.id, Done: t.done, Skipped: t.skipped, Failed: t.failed, Problems: t.problems, NextTurn: nextTurn, DueAt: due,
	})
}
