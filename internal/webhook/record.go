package webhook

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/payload"
)

// retrySchedule is the wait after each failed attempt. One more failure ends the delivery.
var retrySchedule = []time.Duration{
	time.Second, 5 * time.Second, 30 * time.Second, 5 * time.Minute, 30 * time.Minute,
	2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

const (
	// How long an outcome waits for the rest of its job's, to share their commit.
	// Nobody is waiting for it: the receiver has had the message.
	gatherFor = 50 * time.Millisecond
	// How long a job that was cancelled may still spend recording.
	lastRecordTimeout = 2 * time.Second
)

// jitter lengthens a wait by up to a fifth, and never shortens it.
func jitter(wait time.Duration) time.Duration { return wait + rand.N(wait/5+1) }

// outcome is an attempt and what follows from it.
type outcome struct {
	key
	turn    int32
	origin  string
	flowID  string
	attempt Attempt
	status  string
	delay   time.Duration // before the next attempt, when still pending
}

func (s *Sender) judge(args sendArgs, d due, r result) outcome {
	o := outcome{key: key{d.FlowUID, d.Replays}, turn: args.Turn, origin: args.Origin, flowID: d.FlowID, attempt: r.Attempt}
	switch {
	case r.delivered():
		o.status = Delivered
	case r.Status == http.StatusGone || int(d.Failures) >= len(s.schedule):
		o.status = Failed
	default:
		o.status, o.delay = Pending, max(jitter(s.schedule[d.Failures]), r.retryAfter)
	}
	return o
}

// record writes a job's outcomes as they come, until the channel closes. It
// waits out a database fault, which spares the receiver a repeat.
func (s *Sender) record(job context.Context, outcomes <-chan outcome) (err error) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(job))
	defer cancel()
	defer context.AfterFunc(job, func() { time.AfterFunc(lastRecordTimeout, cancel) })()

	for first := range outcomes {
		batch := gather(first, outcomes)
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

func gather(first outcome, rest <-chan outcome) []outcome {
	batch, enough := []outcome{first}, time.After(gatherFor)
	for {
		select {
		case o, open := <-rest:
			if !open {
				return batch
			}
			batch = append(batch, o)
		case <-enough:
			return batch
		}
	}
}

// write commits outcomes with the jobs for their retries. An outcome whose turn
// has passed changes nothing, so writing one twice is harmless.
func (s *Sender) write(ctx context.Context, batch []outcome) ([]db.Result[struct{}], error) {
	batch = slices.SortedFunc(slices.Values(batch), func(a, b outcome) int { return a.compare(b.key) }) // the lock order
	rows := webhooksql.RecordAttemptsParams{MaxAttempts: MaxLoggedAttempts}
	for _, o := range batch {
		attempt, err := payload.Marshal(o.attempt)
		if err != nil {
			return nil, err
		}
		rows.FlowUids = append(rows.FlowUids, o.flowUID)
		rows.Replays = append(rows.Replays, o.replays)
		rows.Turns = append(rows.Turns, o.turn)
		rows.Statuses = append(rows.Statuses, o.status)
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
			if o := &batch[position-1]; o.status == Pending {
				retries = append(retries, jobs.Job{Args: newSendArgs(o.origin, o.turn+1, o.key), Delay: o.delay})
			} else {
				tx.AfterCommit(func() { s.ended(o) })
			}
		}
		return s.jobs.Insert(ctx, tx, jobs.Deliveries, retries...)
	})
	return make([]db.Result[struct{}], len(batch)), err
}

func (s *Sender) ended(o *outcome) {
	s.metrics.ended.WithLabelValues(o.status).Inc()
	if o.status == Failed {
		s.log.Warn("webhook delivery failed; it can be resent",
			"flow_id", o.flowID, "delivery_id", o.id(), "origin", o.origin, "error", o.attempt.Error)
	}
}
