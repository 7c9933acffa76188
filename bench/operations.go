package main

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/client"
)

var operationScale = flag.Float64("operation-scale", 1, "with operations: the part of 50,000 replayed and 1,000,000 stored flows to use")

func init() {
	register("operations", "replaying 50,000 flows by one operation, and other flows meanwhile", operations)
}

// replayed fails until the time in its input. Then it runs the same activity as other flows, so that they compete in the queue.
const replayed = `steps:
  - {name: outage, if: "${now < timestamp(input)}", fail: {category: down, message: the service is down}}
  - {name: work, activity: {name: echo}}`

// mending is a deployment in which flows fail and are replayed.
type mending struct {
	*sluice
	flows int
	sets  int
}

func operations(l *lab) {
	m := &mending{sluice: l.deploy(1, "SLUICE_RETENTION=365d"), flows: int(50_000 * *operationScale)}
	defer m.close()
	m.define("instant", `steps: [{name: a, set: 1}]`)
	m.runFlow("instant", "null")
	_, err := m.pool.Exec(l.ctx, copyFlow, 20*m.flows)
	l.check(err)
	m.defineEchoes(1)
	m.vacuum()

	var ends, acts, shares, lones []float64
	for range *rounds {
		started, startsEnded := m.timeToEnd(func() { m.startSet(false) })
		set := m.startSet(true)
		acted, replaysEnded := m.timeToEnd(func() { m.replay(set) })
		acts, ends = append(acts, started/acted), append(ends, startsEnded/replaysEnded)
		fmt.Printf("%d flows: started in %.1f s and ended in %.1f s; replayed in %.1f s and ended in %.1f s\n", m.flows, started, startsEnded, acted, replaysEnded)
		shares, lones = append(shares, m.othersShare()), append(lones, m.slowestLoneFlow())
	}
	fmt.Printf("replaying has %.2fx the rate of starting, and %.2fx counted to the flows' ends\n", quantile(acts, 0.5), quantile(ends, 0.5))
	fmt.Printf("meanwhile other flows keep %.2fx their throughput, and a lone flow takes at most %.0f ms\n", quantile(shares, 0.5), slices.Max(lones))
}

// startSet starts flows of a new definition, and returns its name. If they are to fail, they have when it returns.
func (m *mending) startSet(fail bool) (definition string) {
	m.sets++
	definition = fmt.Sprint("set", m.sets)
	m.define(definition, replayed)
	if !fail {
		m.startMany(m.flows, client.Start{Definition: definition, Input: client.MustJSON(time.Unix(0, 0).UTC())})
		return definition
	}
	const outage = 2 * time.Second
	for left := m.flows; left > 0; left -= 1000 {
		m.startMany(min(left, 1000), client.Start{Definition: definition, Input: client.MustJSON(time.Now().Add(outage).UTC())})
	}
	m.sleep(outage)
	return definition
}

func (m *mending) replay(definition string) {
	request := client.NewOperation{Action: client.ActionReplay, Filter: &client.FlowFilter{Definition: definition, Status: client.Failed}}
	op, _, err := m.client.CreateOperation(m.ctx, request, nil)
	m.check(err)
	op, err = m.client.WaitOperation(m.ctx, op.ID, nil)
	m.check(err)
	if op.Done != int64(m.flows) {
		m.check(fmt.Errorf("the operation replayed %d of %d flows", op.Done, m.flows))
	}
}

// timeToEnd returns the seconds until act has returned, and until the latest set's flows have completed.
func (m *mending) timeToEnd(act func()) (acted, ended float64) {
	began := time.Now()
	act()
	acted = time.Since(began).Seconds()
	of := fmt.Sprintf("flow WHERE namespace_id = 1 AND definition = 'set%d'", m.sets)
	m.await("the flows have ended", func() bool {
		return m.count("(SELECT FROM "+of+" AND status = 'running' ORDER BY uid DESC LIMIT 1) f") == 0
	})
	ended = time.Since(began).Seconds()
	if completed := m.count(of + " AND status = 'completed'"); completed != m.flows {
		m.check(fmt.Errorf("%d of %d flows completed", completed, m.flows))
	}
	return acted, ended
}

// othersShare is the usual load's rate while an operation runs, over its rate before.
func (m *mending) othersShare() float64 {
	set, ld := m.startSet(true), m.newLoad(sluiceWindow)
	c := m.caller(ld)
	defer c.close()
	defer ld.drive(c, sluiceStarters)()
	m.sleep(warmUp)
	alone, beside := ld.rate(*runTime), 0.0
	acted, _ := m.timeToEnd(func() {
		before := ld.finished.Load()
		m.replay(set)
		beside = float64(ld.finished.Load() - before)
	})
	fmt.Printf("other flows a second: %.0f alone, and %.0f during a replay that took %.1f s\n", alone, beside/acted, acted)
	return beside / acted / alone
}

// slowestLoneFlow is the most milliseconds that flows take, one at a time, until all that an operation replayed have ended.
func (m *mending) slowestLoneFlow() (slowest float64) {
	set := m.startSet(true)
	stop := m.repeat(1, func(ctx context.Context) error {
		began := time.Now()
		_, err := m.client.Run(ctx, client.Start{Definition: "echoes"})
		slowest = max(slowest, millis(time.Since(began)))
		time.Sleep(15 * time.Millisecond)
		return err
	})
	m.timeToEnd(func() { m.replay(set) })
	stop()
	return slowest
}
