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
)

const (
	// A periodic job does whatever is due, and sets another for the exact time
	// of a tick that would come before its own next turn.
	lookInterval = 8 * time.Second
	lookAhead    = 10 * time.Second

	// MaxCatchUp is the most missed ticks that catch_up: all makes up.
	MaxCatchUp = 1000
	// A round takes this many schedules together, so that their starts share commits.
	roundSchedules = 64
	// A schedule's place is saved after this many ticks, and others get their turn.
	roundTicks = 50

	// For catch_up: none, a tick is still on time this late if the worker was up
	// when it came. If it was not, another may have been about to take it.
	graceWhileUp   = time.Minute
	graceAfterDown = 3 * time.Second

	maxDetailBytes = 4096 // of a refusal
)

// What can come of a tick.
const (
	started = "started"
	skipped = "skipped" // by overlap
	missed  = "missed"  // by catch_up
	refused = "refused"
)

type tickArgs struct{}

func (tickArgs) Kind() string { return "schedule_tick" }

func (s *Schedules) work(ctx context.Context, _ *river.Job[tickArgs]) error {
	queries := schedulesql.New(s.db.Direct)
	now, err := queries.Now(ctx)
	if err != nil {
		return err
	}
	if err := s.tick(ctx, now); err != nil {
		return err
	}
	soonest, err := queries.Soonest(ctx)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	return s.db.Tx(ctx, func(tx *db.Tx) error { return s.wakeFor(ctx, tx, soonest, now) })
}

func (s *Schedules) wakeFor(ctx context.Context, tx *db.Tx, at, now time.Time) error {
	if at.Sub(now) >= lookAhead {
		return nil
	}
	return s.jobs.Insert(ctx, tx, jobs.Upkeep, jobs.Job{Args: tickArgs{}, At: at})
}

// tick works every tick up to now. It holds no lock: a tick's flow has one id,
// so workers that meet, or go over the same ground after a crash, start it once.
func (s *Schedules) tick(ctx context.Context, now time.Time) error {
	for {
		due, err := schedulesql.New(s.db.Direct).ListDue(ctx, schedulesql.ListDueParams{Now: now, MaxRows: roundSchedules})
		if err != nil || len(due) == 0 {
			return err
		}
		var round errgroup.Group
		for _, row := range due {
			round.Go(func() error { return s.advance(ctx, row, now) })
		}
		if err := round.Wait(); err != nil {
			return err
		}
	}
}

// advance works one schedule's due ticks, and then moves it on.
func (s *Schedules) advance(ctx context.Context, row schedulesql.Schedule, now time.Time) error {
	move := schedulesql.AdvanceParams{
		NamespaceID: row.NamespaceID, Name: row.Name, DueAt: *row.NextAt, UpdatedAt: row.UpdatedAt,
		LastAt: row.LastAt, LastFlowID: row.LastFlowID, LastError: row.LastError,
	}
	outcomes := map[string]int{}
	var ticks []time.Time
	if expression, err := parseCron(row.Cron, row.Timezone); err != nil {
		// Such as a zone that this release no longer knows. It rests until it is put again.
		move.LastError, outcomes[refused] = s.refusal(row, move.DueAt, err), 1
	} else {
		ticks, outcomes[missed], move.NextAt = s.catchUp(expression, row.CatchUp, move.DueAt, now)
	}
	if len(ticks) > roundTicks {
		ticks, move.NextAt = ticks[:roundTicks], &ticks[roundTicks]
	}
	var lateness []time.Duration
	for _, at := range ticks {
		outcome, err := s.fire(ctx, row, at, &move)
		if err != nil {
			return err
		}
		if outcomes[outcome]++; outcome == started {
			lateness = append(lateness, now.Sub(at))
		}
	}
	if _, err := schedulesql.New(s.db.Direct).Advance(ctx, move); errors.Is(err, pgx.ErrNoRows) {
		return nil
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

// catchUp picks which of the ticks from first to now get a flow, counts the
// rest, and finds the tick after them.
func (s *Schedules) catchUp(expression *cronExpression, mode string, first, now time.Time) (ticks []time.Time, dropped int, next *time.Time) {
	keep := 1
	if mode == catchUpAll {
		keep = MaxCatchUp
	}
	at, ok := first.UTC(), true
	for ; ok && !at.After(now); at, ok = expression.Next(at) {
		if ticks = append(ticks, at); len(ticks) > keep {
			ticks, dropped = ticks[1:], dropped+1
		}
	}
	if ok {
		next = &at
	}
	if grace := min(max(time.Since(s.upSince), graceAfterDown), graceWhileUp); mode == catchUpNone && now.Sub(ticks[0]) > grace {
		return nil, dropped + 1, next
	}
	return ticks, dropped, next
}

// fire starts one tick's flow, and notes the outcome in move. Its error is one that will pass.
func (s *Schedules) fire(ctx context.Context, row schedulesql.Schedule, at time.Time, move *schedulesql.AdvanceParams) (outcome string, err error) {
	move.LastAt = &at
	if row.Overlap == overlapSkip && move.LastFlowID != nil {
		live, err := schedulesql.New(s.db.Direct).IsLive(ctx, schedulesql.IsLiveParams{NamespaceID: row.NamespaceID, ID: *move.LastFlowID})
		if err != nil || live {
			return skipped, err
		}
	}
	start, err := startAt(row.Name, row.Start, at)
	if err == nil {
		err = s.engine.StartAll(ctx, row.NamespaceID, []engine.Start{start})[0].Err
	}
	switch {
	case err == nil:
		move.LastFlowID, move.LastError = start.ID, nil
		return started, nil
	case db.Retryable(err):
		return "", err
	default:
		move.LastError = s.refusal(row, at, err)
		return refused, nil
	}
}

// refusal logs why a tick started nothing, and encodes that for the schedule.
func (s *Schedules) refusal(row schedulesql.Schedule, at time.Time, err error) []byte {
	s.log.Warn("a schedule could not start its flow", "schedule", row.Name, "flow_id", flowID(row.Name, at), "error", err)
	r := Refusal{At: at.UTC(), Code: "internal", Detail: "the start failed unexpectedly; the worker's log has the cause"}
	if f := fault.As(err); f != nil {
		r.Code, r.Detail = f.Code, payload.CleanText(f.Detail, maxDetailBytes)
	}
	encoded, _ := payload.Marshal(r) // a time and clean text always encode
	return encoded
}
