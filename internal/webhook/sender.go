package webhook

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/riverqueue/river"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/tracing"
)

const (
	// attemptTimeout is how long a receiver has to answer.
	attemptTimeout = 15 * time.Second
	// maxSlotWait leaves a job the time to make and record its last attempt.
	maxSlotWait = jobs.Timeout - attemptTimeout - 10*time.Second

	// A job that gets no slot is snoozed: River runs it again later, and counts no failure.
	firstSnooze  = time.Second
	snoozeGrowth = 1.25
	maxSnooze    = 5 * time.Minute
)

// Sender works the jobs that an Outbox queues.
type Sender struct {
	river.WorkerDefaults[sendArgs]
	// Tracer may be set before the client runs.
	Tracer *tracing.Tracer

	db       *db.DB
	queries  *webhooksql.Queries
	jobs     *jobs.Client
	secrets  tenant.WebhookSecrets
	client   *http.Client
	log      *slog.Logger
	metrics  *metrics
	slots    *slotPool
	bodies   *pace.Pool // bytes
	outcomes *db.Batcher[outcome, struct{}]

	// Tests shorten these.
	timeout     time.Duration
	retryDelays []time.Duration
}

// NewSender registers a sender with the client, so that it sends while the
// client runs. It holds nothing that needs closing.
func NewSender(d *db.DB, client *jobs.Client, keys *tenant.Keyring, guard *egress.Guard, registerer prometheus.Registerer, log *slog.Logger) *Sender {
	bodies := newBodyPool()
	s := &Sender{
		db: d, queries: webhooksql.New(d.Direct), jobs: client, secrets: tenant.NewWebhookSecrets(d, keys), client: guard.Client(), log: log,
		metrics: newMetrics(registerer, d, bodies), slots: newSlotPool(), bodies: bodies, timeout: attemptTimeout, retryDelays: retryDelays,
	}
	s.outcomes = db.NewBatcher(db.BatchOptions[outcome]{}, s.write)
	jobs.Register(client, s)
	return s
}

// dueDelivery is a delivery that is to be attempted now, with all that its request needs.
type dueDelivery = webhooksql.LoadDeliveriesRow

// Work attempts those of the job's deliveries that are still in its generation. If
// some are left unrecorded, River runs the job again, and it attempts only those.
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
	if errors.Is(err, errNoSlot) {
		s.metrics.snoozes.Inc()
		var counted struct {
			Snoozes int64 `json:"snoozes"`
		}
		_ = json.Unmarshal(job.Metadata, &counted) // without River's count, this is the first snooze
		return river.JobSnooze(snoozeAfter(counted.Snoozes))
	}
	return err
}

// snoozeAfter grows, so that a dead receiver's backlog is not fetched over and over.
func snoozeAfter(snoozes int64) time.Duration {
	return jitter(time.Duration(min(float64(firstSnooze)*math.Pow(snoozeGrowth, float64(snoozes)), float64(maxSnooze))))
}

// attemptAll starts each attempt as soon as it has a slot, and waits for them all.
func (s *Sender) attemptAll(ctx context.Context, args sendArgs, outcomes chan<- outcome) error {
	wait, cancel := context.WithTimeoutCause(ctx, maxSlotWait, errNoSlot)
	defer cancel()
	var attempts sync.WaitGroup
	failures := make(chan error, cap(outcomes))
	err := s.dispatch(ctx, wait, args, func(d *dueDelivery, held slot) {
		attempts.Go(func() {
			pace.GrowStack()
			if result, err := s.attempt(ctx, wait, d, held); err != nil {
				failures <- err
			} else {
				outcomes <- s.outcomeOf(args, *d, result)
			}
		})
	})
	attempts.Wait()
	if len(failures) > 0 {
		return <-failures
	}
	return err
}

// dispatch calls start for each of a job's deliveries. It loads only those that have a
// slot, so a job that waits holds nothing but keys.
func (s *Sender) dispatch(ctx, wait context.Context, args sendArgs, start func(*dueDelivery, slot)) error {
	for flowUIDs, replays := args.unpack(); len(flowUIDs) > 0; {
		if wait.Err() != nil {
			return context.Cause(wait)
		}
		slots, err := s.slots.acquire(wait, args.receiver(), len(flowUIDs))
		if err != nil {
			return err
		}
		n := len(slots)
		deliveries, err := s.queries.LoadDeliveries(ctx, webhooksql.LoadDeliveriesParams{
			FlowUids: flowUIDs[:n], Replays: replays[:n], Turn: args.Generation, SmallBytes: smallBytes,
		})
		s.slots.release(unused, slots[len(deliveries):]...)
		if err != nil {
			return err
		}
		for i := range deliveries {
			start(&deliveries[i], slots[i])
		}
		flowUIDs, replays = flowUIDs[n:], replays[n:]
	}
	return nil
}

// attempt posts a delivery and releases its slot. It returns an error only for a
// failure on our side, such as a shutdown, which must not use up a retry.
func (s *Sender) attempt(ctx, wait context.Context, d *dueDelivery, held slot) (result, error) {
	end := unused
	defer func() { s.slots.release(end, held) }()
	secrets, err := s.signingSecrets(ctx, d)
	if err != nil {
		return result{}, err
	}
	var large *largeBody
	if d.StoredBytes > smallBytes {
		to := held.receiver
		large = &largeBody{memory: s.bodies.Share(pace.Holder{Namespace: to.namespace, Name: to.origin, Urgent: held.proven})}
		defer large.Close()
		if err := s.loadLarge(ctx, wait, d, &large.memory); err != nil {
			return result{}, err
		}
	}
	s.metrics.inFlight.Inc()
	defer s.metrics.inFlight.Dec()
	r := s.tracedPost(ctx, d, secrets, large, held.receiver.receiverID)
	if r.Status == 0 && ctx.Err() != nil {
		return result{}, ctx.Err()
	}
	if end = answered; r.timedOut {
		end = timedOut
	}
	s.metrics.observe(r)
	return r, nil
}
