package schedule

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/db/schedulesql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// Run fires an extra tick at the present second, even of a paused schedule, and returns its flow.
func (s *Schedules) Run(ctx context.Context, namespace int32, name string) (_ engine.Flow, created bool, err error) {
	schedule, err := s.Get(ctx, namespace, name)
	if err != nil {
		return engine.Flow{}, false, err
	}
	queries := schedulesql.New(s.db.Direct)
	now, err := queries.Now(ctx)
	if err != nil {
		return engine.Flow{}, false, err
	}
	at := now.Truncate(time.Second) // a flow's id holds whole seconds
	start, err := startAt(name, schedule.Overlap, schedule.Start, at)
	if err != nil {
		return engine.Flow{}, false, err
	}
	start.Change = tenant.ChangeOf(ctx)
	flow, created, err := s.engine.Start(ctx, namespace, start)
	if f := fault.As(err); fault.Is(err, fault.NotFound) { // a 404 would seem to be about the schedule
		err = fault.New(fault.Conflict, "definition_missing", "schedule %q cannot start its flow: %s", name, f.Detail)
	}
	if err != nil {
		return engine.Flow{}, false, err
	}
	return flow, created, queries.NoteRun(ctx, schedulesql.NoteRunParams{NamespaceID: namespace, Name: name, LastAt: at, LastFlowID: flow.ID})
}
