package engine

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	sweepPageFlows = 256
	sweepLease     = 15 * time.Second
	// sweepTurn is how long a worker sweeps one definition before it looks for another.
	sweepTurn = 5 * time.Second
	// sweepPollInterval is how often a worker looks for a sweep whose process has died.
	sweepPollInterval = 5 * time.Second
	// sweepTries is how often a sweep tries a flow before it leaves a message in the flow's inbox.
	sweepTries = 4
	// sweepPause comes between those tries, and between looks at the transactions that a sweep waits for.
	sweepPause = 10 * time.Millisecond

	topicSweep = "definition:sweep"
)

// sweep tells a definition's flows that it has been paused or resumed. Telling one twice is
// harmless, because a flow goes by what it reads of the definition, not by what it is told.
type sweep struct {
	*Engine
	ref       DefinitionRef
	id        uuid.UUID
	paused    bool
	changedAt time.Time
	sweptTo   uuid.UUID
}

// takeOverSweeps finishes the sweeps that their callers have left, until ctx ends.
func (e *Engine) takeOverSweeps(ctx context.Context) {
	hinted := make(chan struct{}, 1)
	defer e.db.Hints.Subscribe(topicSweep, func() { pace.Wake(hinted) })()
	for {
		id := uuid.New()
		row, err := flowsql.New(e.db.Direct).TakeSweep(ctx, flowsql.TakeSweepParams{Sweeper: id, LeaseSeconds: sweepLease.Seconds()})
		if err == nil {
			s := &sweep{
				Engine: e, ref: DefinitionRef{Namespace: row.NamespaceID, Name: row.Name}, id: id, paused: row.Paused,
				changedAt: time.Now().Add(-time.Duration(row.AgeSeconds * float64(time.Second))), sweptTo: row.SweptTo,
			}
			s.runFor(db.ForNamespace(ctx, row.NamespaceID), sweepTurn)
			continue
		}
		if !errors.Is(err, pgx.ErrNoRows) && !db.Retryable(err) {
			e.log.Error("cannot look for paused definitions", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-hinted:
		case <-time.After(pace.UntilTick(sweepPollInterval)):
		}
	}
}

// runFor sweeps, and begins no page after a while. It leaves the rest to a worker: at once, or
// after an error when the lease ends.
func (s *sweep) runFor(ctx context.Context, length time.Duration) {
	until := time.Now().Add(length)
	ready, err := s.awaitEarlierWriters(ctx, until)
	done := false
	for ready && err == nil && !done {
		done, err = s.sweepPage(ctx)
		ready = time.Now().Before(until)
	}
	switch {
	case done:
	case err == nil:
		release := flowsql.ReleaseSweepParams{NamespaceID: s.ref.Namespace, Name: s.ref.Name, Sweeper: s.id}
		if flowsql.New(s.db.Direct).ReleaseSweep(ctx, release) == nil {
			s.db.Hints.Notify(topicSweep)
		}
	case !db.Retryable(err):
		s.log.Error("cannot tell flows that their definition was paused or resumed", "definition", s.ref.Name, "error", err)
	}
}

// awaitEarlierWriters waits for the transactions that may have read the definition before it changed, so that the
// sweep sees what they wrote. It only watches their locks, which costs them nothing. None of ours outlives db.TxTimeout.
func (s *sweep) awaitEarlierWriters(ctx context.Context, until time.Time) (ended bool, err error) {
	var writers []string
	for s.sweptTo == uuid.Nil && time.Since(s.changedAt) < db.TxTimeout {
		if writers, err = flowsql.New(s.db.Plain()).FlowWriters(ctx, writers); err != nil || len(writers) == 0 {
			return err == nil, err
		}
		if time.Now().After(until) || !pace.Sleep(ctx, sweepPause) {
			return false, ctx.Err()
		}
	}
	return true, nil
}

// sweepPage tells the next flows. It is done after the last, or if another sweep has taken this one's place.
func (s *sweep) sweepPage(ctx context.Context) (done bool, err error) {
	uids, last, err := s.nextPage(ctx)
	if err != nil {
		return false, err
	}
	untold := s.tell(ctx, uids)
	err = s.db.Tx(ctx, func(tx *db.Tx) error {
		sql, w := flowsql.New(tx), writes{now: s.clock.next()}
		// This locks the row, so no later pause can begin while flows are taken off the list.
		if _, err := sql.SaveSweep(ctx, flowsql.SaveSweepParams{
			NamespaceID: s.ref.Namespace, Name: s.ref.Name, Sweeper: s.id, SweptTo: last, LeaseSeconds: sweepLease.Seconds(),
		}); err != nil {
			return err
		}
		for _, uid := range untold {
			if err := w.sendMessage(s.ref.Namespace, uid, kindDefinitionChanged, flow.DefinitionChanged{}); err != nil {
				return err
			}
		}
		for i := 0; i < len(uids) && !s.paused; i++ {
			addFlow(&w.halted.removed, s.ref.Namespace, s.ref.Name, uids[i])
		}
		if err := s.flush(ctx, tx, &w); err != nil || s.paused || last != nil {
			return err
		}
		return sql.ForgetPause(ctx, flowsql.ForgetPauseParams{NamespaceID: s.ref.Namespace, Name: s.ref.Name})
	})
	if errors.Is(err, pgx.ErrNoRows) {
		return true, nil
	}
	if last != nil {
		s.sweptTo = *last
	}
	return err == nil && last == nil, err
}

// nextPage returns the flows to tell, and the last that it looked at, which is nil if no more follow.
func (s *sweep) nextPage(ctx context.Context) (uids []uuid.UUID, last *uuid.UUID, err error) {
	sql := flowsql.New(s.db.Direct)
	page := flowsql.FlowsToHaltParams{NamespaceID: s.ref.Namespace, Definition: s.ref.Name, After: s.sweptTo, MaxRows: sweepPageFlows}
	if !s.paused {
		if uids, err = sql.HaltedFlows(ctx, flowsql.HaltedFlowsParams(page)); len(uids) == sweepPageFlows {
			last = &uids[sweepPageFlows-1]
		}
		return uids, last, err
	}
	rows, err := sql.FlowsToHalt(ctx, page)
	for _, row := range rows {
		if row.HasTask {
			uids = append(uids, row.UID)
		}
	}
	if len(rows) == sweepPageFlows {
		last = &rows[sweepPageFlows-1].UID
	}
	return uids, last, err
}

// tell returns the flows that it could not tell, so that one which is busy or damaged holds up no other.
func (s *sweep) tell(ctx context.Context, uids []uuid.UUID) (untold []uuid.UUID) {
	for try := 0; try < sweepTries && len(uids) > 0 && (try == 0 || pace.Sleep(ctx, sweepPause)); try++ {
		commands := make([]*command, len(uids))
		for i, uid := range uids {
			commands[i] = &command{uid: uid, event: flow.DefinitionChanged{}}
		}
		uids = nil
		for i, result := range s.commands.DoAll(ctx, commands) {
			switch c := commands[i]; {
			case result.Err == nil && c.tasksLeft && s.paused:
				s.finishTaskUpdates(ctx, c.uid)
			case isBusy(result.Err):
				uids = append(uids, c.uid)
			case result.Err != nil && !errors.Is(result.Err, errFlowGone):
				untold = append(untold, c.uid)
			}
		}
	}
	return append(untold, uids...)
}
