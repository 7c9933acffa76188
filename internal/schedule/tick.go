package schedule

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"golang.org/x/sync/errgroup"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/schedulesql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// A job fires the ticks that are due every pollInterval. For a tick that is less
	// than lookAhead away, it queues another job at the tick's exact time.
	pollInterval = 8 * time.Second
	lookAhead    = 10 * time.Second

	// schedulesPerBatch are advanced at the same time, so that their starts share commits.
	schedulesPerBatch = 64
	// After ticksPerBatch a schedule's progress is saved, so that a long catch-up
	// does not hold up the other schedules.
	ticksPerBatch = 50

	// maxRefusalBytes bounds the detail of a schedule's last_error.
	maxRefusalBytes = 4096
)

// The outcomes of a tick, which label sluice_schedule_ticks_total.
const (
	started = "started"
	skipped = "skipped" // by overlap
	missed  = "missed"  // by catch_up
	refused = "refused"
)

// tickArgs is the job that fires the due ticks of all schedules.
type tickArgs struct{}

func (tickArgs) Kind() string { return "schedule_tick" }

func (s *Schedules) runJob(ctx context.Context, _ *river.Job[tickArgs]) error {
	queries := schedulesql.New(s.db.Direct)
	var now time.Time
	// The clock is read for each batch, so that ticks which come due during a backlog join in.
	for fired := true; fired; {
		var err error
		if now, err = queries.Now(ctx); err != nil {
			return err
		}
		if fired, err = s.fireBatch(ctx, now); err != nil {
			return err
		}
	}
	soonest, err := queries.Soonest(ctx)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	return s.db.Tx(ctx, func(tx *db.Tx) error { return s.queueJobIfSoon(ctx, tx, soonest, now) })
}

// queueJobIfSoon queues a job for a tick that the periodic one would fire late.
func (s *Schedules) queueJobIfSoon(ctx context.Context, tx *db.Tx, at, now time.Time) error {
	if at.Sub(now) >= lookAhead {
		return nil
	}
	return s.jobs.Insert(ctx, tx, jobs.Upkeep, jobs.Job{Args: tickArgs{}, At: at})
}

// fireBatch fires some of the ticks up to now, and reports whether there were any. It takes no lock. A tick's
// flow has a fixed id, so it starts once even if several workers fire it, or one does again after a crash.
func (s *Schedules) fireBatch(ctx context.Context, now time.Time) (bool, error) {
	due, err := schedulesql.New(s.db.Direct).ListDue(ctx, schedulesql.ListDueParams{Now: now, MaxRows: schedulesPerBatch})
	if err != nil {
		return false, err
	}
	var batch errgroup.Group
	for _, row := range due {
		batch.Go(func() error { return s.advance(ctx, row, now) })
	}
	return len(due) > 0, batch.Wait()
}

// advance fires one schedule's due ticks, and then stores its next tick.
func (s *Schedules) advance(ctx context.Context, row schedulesql.Schedule, now time.Time) error {
	update := schedulesql.AdvanceParams{
		NamespaceID: row.NamespaceID, Name: row.Name, DueAt: *row.NextAt, UpdatedAt: row.UpdatedAt,
	}
	outcomes := map[string]int{}
	var ticks []time.Time
	if expression, err := parseCron(row.Cron, row.Timezone); err != nil {
		// For example, this release does not know its zone. The schedule gets no next tick until it is put again.
		update.LastError, outcomes[refused] = s.refusal(row, update.DueAt, err), 1
	} else {
		ticks, outcomes[missed], update.NextAt = s.catchUp(expression, row.CatchUp, update.DueAt, now)
	}
	if len(ticks) > ticksPerBatch {
		ticks, update.NextAt = ticks[:ticksPerBatch], &ticks[ticksPerBatch]
	}
	var lateness []time.Duration
	for _, at := range ticks {
		outcome, err := s.fire(ctx, row, at, &update)
		if err != nil {
			return err
		}
		if outcomes[outcome]++; outcome == started {
			lateness = append(lateness, now.Sub(at))
		}
	}
	if _, err := schedulesql.New(s.db.Direct).Advance(ctx, update); errors.Is(err, pgx.ErrNoRows) {
		return nil // another worker or a put changed it first
	} else if err != nil {
		return err
	}
	for outcome, n := range outcomes {
		s.ticks.WithLabelValues(outcome).Add(float64(n))
	}
	for _, late := range lateness {
		s.lateness.Observe(late.Seconds())
	}
	return nil
}

// fire starts one tick's flow, and notes the outcome in update. It returns only
// errors that are worth a retry; any other becomes the schedule's last_error.
func (s *Schedules) fire(ctx context.Context, row schedulesql.Schedule, at time.Time, update *schedulesql.AdvanceParams) (outcome string, err error) {
	update.LastAt = &at
	start, err := startAt(row.Name, row.Overlap, row.Start, at)
	if err == nil {
		err = s.engine.StartAll(ctx, row.NamespaceID, []engine.Start{start})[0].Err
	}
	switch {
	case err == nil:
		update.LastFlowID, update.LastError = start.ID, nil
		return started, nil
	case db.Retryable(err):
		return "", err
	case fault.Is(err, fault.Conflict) && fault.As(err).Code == "flow_not_ended":
		return skipped, nil
	default:
		update.LastError = s.refusal(row, at, err)
		return refused, nil
	}
}

// refusal logs why a tick started nothing, and returns that as the JSON of last_error.
func (s *Schedules) refusal(row schedulesql.Schedule, at time.Time, err error) []byte {
	s.log.Warn("a schedule could not start its flow", "schedule", row.Name, "flow_id", flowID(row.Name, at), "error", err)
	r := wire.TickRefusal{At: at.UTC(), Code: "internal", Detail: "the start failed unexpectedly; the worker's log has the cause"}
	if f := fault.As(err); f != nil {
		r.Code, r.Detail = f.Code, payload.CleanText(f.Detail, maxRefusalBytes)
	}
	encoded, _ := payload.Marshal(r) // a time and clean text always encode
	return encoded
}
