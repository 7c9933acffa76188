package webhook

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/riverqueue/river"
	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// Timeout is how long a receiver has to answer.
const Timeout = 15 * time.Second

const (
	// A job stops waiting for slots in time to make and record its last attempt.
	slotPatience = jobs.Timeout - Timeout - 10*time.Second
	// Output and error up to this size are loaded with the job's other rows.
	// Larger ones are loaded one by one, once they have slots.
	smallBytes = 16 << 10

	firstSnooze  = time.Second
	snoozeGrowth = 1.25
	maxSnooze    = 5 * time.Minute
)

// Sender works the jobs that an Outbox queues.
type Sender struct {
	river.WorkerDefaults[sendArgs]

	db       *db.DB
	queries  *webhooksql.Queries
	jobs     *jobs.Client
	keys     *tenant.Keyring
	client   *http.Client
	log      *slog.Logger
	metrics  *metrics
	slots    *slots
	outcomes *db.Batcher[outcome, struct{}]

	// Tests shorten these.
	timeout  time.Duration
	schedule []time.Duration
}

// NewSender registers a sender with the client, so that it sends while the
// client runs. It holds nothing that needs closing.
func NewSender(d *db.DB, client *jobs.Client, keys *tenant.Keyring, guard *egress.Guard, registerer prometheus.Registerer, log *slog.Logger) *Sender {
	s := &Sender{
		db: d, queries: webhooksql.New(d.Direct), jobs: client, keys: keys, client: guard.Client(), log: log,
		metrics: newMetrics(registerer, d), slots: newSlots(), timeout: Timeout, schedule: retrySchedule,
	}
	s.outcomes = db.NewBatcher(db.BatchOptions[outcome]{}, s.write)
	jobs.Register(client, s)
	return s
}

// due is a delivery whose turn has come.
type due = webhooksql.LoadDeliveriesRow

// Work attempts those of the job's deliveries whose turn it still is. If any is
// left unrecorded the job comes back, and then finds only that remainder.
func (s *Sender) Work(ctx context.Context, job *river.Job[sendArgs]) error {
	outcomes := make(chan outcome, len(job.Args.Keys)/keyBytes)
	recorded := make(chan error, 1)
	go func() { recorded <- s.record(ctx, outcomes) }()

	err := func() error {
		defer close(outcomes)
		return s.attemptAll(ctx, job.Args, outcomes)
	}()
	if recordErr := <-recorded; recordErr != nil {
		return recordErr
	}
	if errors.Is(err, errCrowded) {
		s.metrics.snoozes.Inc()
		return river.JobSnooze(snoozeAfter(gjson.GetBytes(job.Metadata, "snoozes").Int()))
	}
	return err
}

// snoozeAfter grows, so that a dead receiver's backlog is not fetched over and over.
func snoozeAfter(snoozes int64) time.Duration {
	return jitter(time.Duration(min(float64(firstSnooze)*math.Pow(snoozeGrowth, float64(snoozes)), float64(maxSnooze))))
}

// attemptAll starts each attempt as soon as it has slots, and waits for them all.
func (s *Sender) attemptAll(ctx context.Context, args sendArgs, outcomes chan<- outcome) error {
	var attempts sync.WaitGroup
	failures := make(chan error, cap(outcomes))
	err := s.dispatch(ctx, args, func(d due, held grant) {
		attempts.Go(func() {
			if result, err := s.attempt(ctx, d, held); err != nil {
				failures <- err
			} else {
				outcomes <- s.judge(args, d, result)
			}
		})
	})
	attempts.Wait()
	if len(failures) > 0 {
		return <-failures
	}
	return err
}

func (s *Sender) dispatch(ctx context.Context, args sendArgs, start func(due, grant)) error {
	patience, cancel := context.WithTimeoutCause(ctx, slotPatience, errCrowded)
	defer cancel()
	receiver, leave, err := s.slots.enter(patience, args.Origin)
	if err != nil {
		return err
	}
	defer leave()

	flowUIDs, replays := args.columns()
	deliveries, err := s.queries.LoadDeliveries(ctx, webhooksql.LoadDeliveriesParams{
		FlowUids: flowUIDs, Replays: replays, Turn: args.Turn, SmallBytes: smallBytes,
	})
	if err != nil {
		return err
	}
	for _, d := range deliveries {
		held, err := s.slots.take(patience, receiver, weightOf(d.StoredBytes))
		if err != nil {
			return err
		}
		start(d, held)
	}
	return nil
}

// attempt gives the slots back. Its error is ours, not the receiver's, and spends no retry.
func (s *Sender) attempt(ctx context.Context, d due, held grant) (result, error) {
	defer s.slots.give(held)
	if d.StoredBytes > smallBytes {
		values, err := s.queries.LoadValues(ctx, webhooksql.LoadValuesParams{FlowUID: d.FlowUID, Replays: d.Replays})
		if err != nil {
			return result{}, err
		}
		d.Output, d.Error = values.Output, values.Error
	}
	s.metrics.inFlight.Inc()
	defer s.metrics.inFlight.Dec()
	r := s.post(ctx, d)
	if r.Status == 0 && ctx.Err() != nil {
		return result{}, ctx.Err()
	}
	s.metrics.observe(r)
	return r, nil
}
