package main

import (
	"flag"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

var holdTime = flag.Duration("hold", 20*time.Second, "with snapshot: how long the load runs under the snapshot before it is measured")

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
	_, err = dump.Exec(l.ctx, "SELECT FROM flow") // it was held to the end
	l.check(err)
}
