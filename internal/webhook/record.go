package webhook

import (
	"context"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// maxLoggedAttempts is how many of a delivery's latest attempts are kept.
	maxLoggedAttempts = 50
	// batchWindow is how long an outcome waits for the others of its job, to share
	// a commit. The delay is harmless, because the request has been answered.
	batchWindow = 50 * time.Millisecond
	// recordGrace is how long a job that was cancelled may still spend recording.
	recordGrace = 2 * time.Second
)

// record writes a job's outcomes as they come, until the channel closes. It
// retries through a database outage, because an attempt that is not recorded is sent again.
func (s *Sender) record(job context.Context, outcomes <-chan outcome) (err error) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(job))
	defer cancel()
	defer context.AfterFunc(job, func() { time.AfterFunc(recordGrace, cancel) })()

	for first := range outcomes {
		batch := collectBatch(first, outcomes)
		batchErr := db.Retry(ctx, func() error {
			for _, written := range s.outcomes.DoAll(ctx, batch) {
				if written.Err != nil {
					return written.Err
				}
			}
			return nil
		})
		if batchErr != nil {
			err = batchErr
		}
	}
	return err
}

// collectBatch returns first with the outcomes that follow it within batchWindow.
func collectBatch(first outcome, rest <-chan outcome) []outcome {
	batch, windowEnd := []outcome{first}, time.After(batchWindow)
	for {
		select {
		case o, open := <-rest:
			if !open {
				return batch
			}
			batch = append(batch, o)
		case <-windowEnd:
			return batch
		}
	}
}

// write commits outcomes with the jobs for their retries. An outcome of an
// earlier generation changes nothing, so writing one twice is harmless.
func (s *Sender) write(ctx context.Context, batch []outcome) ([]db.Result[struct{}], error) {
	batch = slices.SortedFunc(slices.Values(batch), func(a, b outcome) int { return a.compare(b.key) }) // the lock order
	rows := webhooksql.RecordAttemptsParams{MaxAttempts: maxLoggedAttempts}
	for _, o := range batch {
		attempt, err := payload.Marshal(o.attempt)
		if err != nil {
			return nil, err
		}
		rows.FlowUids = append(rows.FlowUids, o.flowUID)
		rows.Replays = append(rows.Replays, o.replays)
		rows.Turns = append(rows.Turns, o.generation)
		rows.Statuses = append(rows.Statuses, string(o.status))
		rows.DelaysMs = append(rows.DelaysMs, o.delay.Milliseconds())
		rows.Attempts = append(rows.Attempts, attempt)
	}
	err := s.db.Tx(ctx, func(tx *db.Tx) error {
		changed, err := webhooksql.New(tx).RecordAttempts(ctx, rows)
		if err != nil {
			return err
		}
		var retries []jobs.Job
		for _, position := range changed {
			if o := &batch[position-1]; o.status == wire.DeliveryPending {
				retries = append(retries, jobs.Job{Args: newSendArgs(o.receiver, o.generation+1, o.key), Delay: o.delay})
			} else {
				tx.AfterCommit(func() { s.noteEnded(o) })
			}
		}
		return s.jobs.Insert(ctx, tx, jobs.Deliveries, retries...)
	})
	return make([]db.Result[struct{}], len(batch)), err
}

func (s *Sender) noteEnded(o *outcome) {
	s.metrics.ended.WithLabelValues(string(o.status)).Inc()
	if o.status == wire.DeliveryFailed {
		s.log.Warn("webhook delivery failed; it can be resent",
			"flow_id", o.flowID, "delivery_id", o.id(), "origin", o.receiver.origin, "error", o.attempt.Error)
	}
}
