package operation

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// lookAhead is longer than the time between polls, so that a paced operation is not late.
	lookAhead = 2 * time.Second
	// maxPolled bounds the operations that one poll finds. Those that have waited longest come first.
	maxPolled = 1000

	pauseAfterFault = 250 * time.Millisecond
	pauseAfterError = 10 * time.Second
	// stallAfter is how long a pass keeps the next from beginning.
	stallAfter = time.Second
)

// nextPass says when to go on with an operation.
type nextPass struct {
	wait  time.Duration
	leave bool // it has ended, or another process has it
}

// Run carries out operations until ctx ends. Any number of processes may run it.
func (o *Operations) Run(ctx context.Context) {
	var (
		wake    = make(chan struct{}, 1)
		runners sync.WaitGroup
		running sync.Map // the ids that have a goroutine
	)
	defer o.db.Hints.Subscribe(topicOperations, func() { pace.Wake(wake) })()
	defer runners.Wait()
	for {
		due, err := operationsql.New(o.db.Direct).ListDueOperations(ctx, operationsql.ListDueOperationsParams{WithinMicros: lookAhead.Microseconds(), MaxRows: maxPolled})
		if err != nil && !db.Retryable(err) {
			o.log.Error("cannot look for operations", "error", err)
		}
		for _, op := range due {
			if _, taken := running.LoadOrStore(op.ID, true); !taken {
				runners.Go(func() {
					defer running.Delete(op.ID)
					if err := o.work(db.ForNamespace(ctx, op.NamespaceID), op.ID); err != nil && !db.Retryable(err) {
						o.log.Error("cannot go on with an operation", "operation_id", op.ID, "error", err)
						pace.Sleep(ctx, pauseAfterError)
					}
				})
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-wake:
		case <-time.After(o.db.UntilPoll()):
		}
	}
}

// work does passes of an operation for as long as the next is due soon.
func (o *Operations) work(ctx context.Context, id uuid.UUID) error {
	var r *runner
	// Its options may be large, so they are read in turn with the passes.
	n, err := o.passes.Do(ctx, 0, func(ctx context.Context) (nextPass, error) {
		row, err := operationsql.New(o.db.Direct).Get(ctx, id)
		if errors.Is(err, pgx.ErrNoRows) {
			return nextPass{leave: true}, nil
		} else if err == nil {
			r, err = o.newRunner(row)
		}
		return nextPass{}, err
	})
	for err == nil && !n.leave && n.wait <= lookAhead && pace.Sleep(ctx, n.wait) {
		if n, err = o.passes.Do(ctx, 0, r.advance); db.Retryable(err) {
			n, err = nextPass{wait: pauseAfterFault}, nil
		}
	}
	return err
}
