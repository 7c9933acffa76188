package main

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/internal/db"
)

// bareSQL is the least that a durable engine must do: commit each start, each
// step's output and each end, by group commit. It has no queue, lease or HTTP.
type bareSQL struct {
	database
	load   *load
	steps  int
	pool   *pgxpool.Pool
	writes *db.Batcher[bareWrite, string]
}

// bareWrite is a flow's start, as step zero, or a step's output.
type bareWrite struct {
	id    string
	step  int
	value string
}

func (l *lab) bareRate(steps int) float64 {
	e := &bareSQL{database: l.newDatabase(), load: l.newLoad(sluiceWindow), steps: steps}
	var err error
	e.pool, err = pgxpool.New(l.ctx, e.url+"&enable_seqscan=off")
	l.check(err)
	defer e.close()
	_, err = e.pool.Exec(l.ctx, `
		CREATE TABLE flow (id text COLLATE "C" PRIMARY KEY, input text, done boolean NOT NULL DEFAULT false) WITH (fillfactor = 70);
		CREATE TABLE step (id text COLLATE "C", step integer, output text, PRIMARY KEY (id, step))`)
	l.check(err)
	e.writes = db.NewBatcher(db.BatchOptions[bareWrite]{MaxRows: sluiceWindow}, e.commit)
	return e.load.measure(e, sluiceWindow, *runTime)
}

func (e *bareSQL) start(ctx context.Context, id, value string) (err error) {
	for step := 0; step <= e.steps && err == nil; step++ {
		value, err = e.writes.Do(ctx, bareWrite{id, step, value})
	}
	if err == nil {
		e.load.finish(id, value)
	}
	return err
}

func (e *bareSQL) commit(ctx context.Context, writes []bareWrite) ([]db.Result[string], error) {
	var (
		ids, values []string
		steps       []int
		results     = make([]db.Result[string], len(writes))
	)
	for i, w := range writes {
		ids, steps, values = append(ids, w.id), append(steps, w.step), append(values, w.value)
		results[i].Value = w.value
	}
	_, err := e.pool.Exec(ctx, `
		WITH w AS (SELECT * FROM unnest($1::text[], $2::integer[], $3::text[]) AS w (id, step, value)),
		starts AS (INSERT INTO flow (id, input) SELECT id, value FROM w WHERE step = 0),
		steps AS (INSERT INTO step SELECT * FROM w WHERE step > 0)
		UPDATE flow SET done = true WHERE id = ANY (ARRAY(SELECT id FROM w WHERE step = $4))`, ids, steps, values, e.steps)
	return results, err
}

func (e *bareSQL) close() {
	e.pool.Close()
	e.drop()
}
