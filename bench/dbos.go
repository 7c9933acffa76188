package main

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/dbos-inc/dbos-transact-golang/dbos"
	"github.com/jackc/pgx/v5/pgxpool"
)

// dbosSettings are what DBOS's throughput turns on.
type dbosSettings struct {
	poll        time.Duration
	connections int
	window      int // flows in flight
}

// dbosCandidates all run in every round, and the best median counts. Which one that
// is depends on the number of steps, and a single trial is too noisy to choose by.
var dbosCandidates = []dbosSettings{
	{poll: 5 * time.Millisecond, connections: 16, window: 128},
	{poll: 20 * time.Millisecond, connections: 16, window: 256},
	{poll: 100 * time.Millisecond, connections: 32, window: 1024},
}

func (s dbosSettings) String() string {
	return fmt.Sprintf("polling every %v, %d connections, %d flows in flight", s.poll, s.connections, s.window)
}

// dbosEngine is DBOS Transact, through its queue, in this process. A flow counts
// as finished when its function returns, which is before DBOS records that.
type dbosEngine struct {
	database
	load  *load
	steps int
	dbos  dbos.Context
	queue dbos.Queue
	// fetchResult has start wait for the recorded result, as a caller would.
	fetchResult bool
}

func (l *lab) openDBOS(ld *load, steps int, settings dbosSettings) *dbosEngine {
	e := &dbosEngine{database: l.newDatabase(), load: ld, steps: steps}
	pool, err := pgxpool.New(l.ctx, fmt.Sprintf("%s&pool_max_conns=%d", e.url, settings.connections))
	l.check(err)
	e.dbos, err = dbos.NewContext(l.ctx, dbos.Config{AppName: "bench", SystemDBPool: pool, Logger: slog.New(slog.DiscardHandler)})
	l.check(err)
	dbos.RegisterWorkflow(e.dbos, e.echoes)
	l.check(dbos.Launch(e.dbos))
	e.queue, err = dbos.RegisterQueue(e.dbos, "echoes", dbos.WithQueueBasePollingInterval(settings.poll))
	l.check(err)

	// It notices a new queue only after a while, which is no part of the measurement.
	l.check(ld.next(l.ctx, e))
	l.await("DBOS serves its queue", func() bool { return len(ld.room) == 0 })
	return e
}

func (e *dbosEngine) echoes(ctx dbos.Context, value string) (string, error) {
	id, err := dbos.GetWorkflowID(ctx)
	for i := 0; i < e.steps && err == nil; i++ {
		value, err = dbos.RunAsStep(ctx, func(context.Context) (string, error) { return value, nil })
	}
	if err != nil {
		e.fail(err)
	}
	e.load.finish(id, value)
	return value, err
}

func (e *dbosEngine) start(_ context.Context, id, input string) error {
	handle, err := dbos.RunWorkflow(e.dbos, e.echoes, input, dbos.WithQueue(e.queue), dbos.WithWorkflowID(id))
	if err == nil && e.fetchResult {
		_, err = handle.GetResult(dbos.WithHandlePollingInterval(time.Millisecond))
	}
	return err
}

func (e *dbosEngine) close() {
	_ = dbos.Shutdown(e.dbos, 10*time.Second)
	e.drop()
}

func (l *lab) dbosRate(steps int, settings dbosSettings) float64 {
	ld := l.newLoad(settings.window)
	e := l.openDBOS(ld, steps, settings)
	defer e.close()
	return ld.measure(e, settings.connections, *runTime)
}
