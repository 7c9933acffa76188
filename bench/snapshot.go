package main

import (
	"flag"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

var holdTime = flag.Duration("hold", 15*time.Second, "with snapshot: how long the load runs under the snapshot before it is measured")

func init() {
	register("snapshot", "flows with a limit while a snapshot is held, as by pg_dump", snapshot)
}

const limitedEchoes = `steps:
  - {name: a, limits: [{name: vendor}], activity: {name: echo, input: '${input}'}}
  - {name: b, limits: [{name: vendor}], activity: {name: echo, input: '${steps.a}'}}
  - {name: c, limits: [{name: vendor}], activity: {name: echo, input: '${steps.b}'}}
`

func snapshot(l *lab) {
	const concurrency = 10
	limited := func() *sluice {
		s := l.deploy(1)
		s.putLimit("vendor", concurrency)
		s.define("echoes", limitedEchoes)
		return s
	}
	free, held := limited(), limited()
	defer free.close()
	defer held.close()

	dump, err := held.pool.BeginTx(l.ctx, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly})
	l.check(err)
	defer func() { _ = dump.Rollback(l.ctx) }()
	_, err = dump.Exec(l.ctx, "SELECT FROM flow")
	l.check(err)
	ld := l.newLoad(sluiceWindow)
	c := held.caller(ld)
	flows, _ := ld.run(c, sluiceStarters, *holdTime)
	c.close()

	rates := alternate(free.rate, held.rate)
	fmt.Printf("three-step flows a second with a concurrency of %d, after %v and %.0f flows under a snapshot: %.0f, against %.0f with none: %.2fx\n",
		concurrency, *holdTime, flows, rates[1], rates[0], rates[1]/rates[0])
	freeBuffers, heldBuffers := free.buffersPerTask(), held.buffersPerTask()
	fmt.Printf("buffers a task: %.0f, against %.0f: %.2fx\n", heldBuffers, freeBuffers, heldBuffers/freeBuffers)
	_, err = dump.Exec(l.ctx, "SELECT FROM flow") // it was held to the end
	l.check(err)
}

// buffersPerTask is the pages that all statements touch in one run, for each task that ends.
func (s *sluice) buffersPerTask() float64 {
	counts := func() (buffers, tasks float64) {
		const query = `SELECT (blks_hit + blks_read)::float8, pg_stat_get_tuples_inserted('receipt'::regclass)::float8
			FROM pg_stat_database WHERE datname = current_database()`
		s.check(s.pool.QueryRow(s.ctx, query).Scan(&buffers, &tasks))
		return buffers, tasks
	}
	ld := s.newLoad(sluiceWindow)
	c := s.caller(ld)
	defer c.close()
	defer ld.drive(c, sluiceStarters)()
	s.sleep(warmUp)
	buffersBefore, tasksBefore := counts()
	s.sleep(*runTime)
	buffers, tasks := counts()
	return (buffers - buffersBefore) / (tasks - tasksBefore)
}
