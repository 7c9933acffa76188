package main

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("keys", "raising a limit on which 50,000 keys wait", waitingKeys)
}

func waitingKeys(l *lab) {
	const few, many = 2_000, 50_000
	fewPut, fewRate := l.raiseLimit(few)
	manyPut, manyRate := l.raiseLimit(many)
	fmt.Printf("the PUT: %.0f ms with %d keys, against %.0f ms with %d: %.2fx\n", millis(manyPut), many, millis(fewPut), few, millis(manyPut)/millis(fewPut))
	fmt.Printf("admissions a second until all have run: %.0f, against %.0f: %.2fx\n", manyRate, fewRate, manyRate/fewRate)
}

// raiseLimit has one task wait on each of some keys of a limit, and lets them all go.
func (l *lab) raiseLimit(keys int) (put time.Duration, perSecond float64) {
	const batchSize = 1000
	s := l.deploy(1)
	defer s.close()
	s.putLimit("customer", 0)
	s.define("keyed", `{"steps":[{"name":"a","activity":{"name":"echo"},"limits":[{"name":"customer","key":"${input}"}]}]}`)
	for first := 0; first < keys; first += batchSize {
		var batch client.Batch
		for key := first; key < first+batchSize; key++ {
			batch.Flows = append(batch.Flows, client.Start{Definition: "keyed", Input: json.RawMessage(fmt.Sprintf(`"c%d"`, key))})
		}
		_, err := s.client.StartFlows(l.ctx, batch, nil)
		l.check(err)
	}
	l.await("every key has its line", func() bool { return s.count("gate_line") == keys })
	_, err := s.pool.Exec(l.ctx, "ANALYZE")
	l.check(err)

	began := time.Now()
	s.putLimit("customer", 1)
	put = time.Since(began)
	l.await("the tasks have run", func() bool { return s.count("(SELECT FROM task LIMIT 1) t") == 0 })
	perSecond = float64(keys) / time.Since(began).Seconds()
	if completed := s.count("flow WHERE status = 'completed'"); completed != keys {
		l.check(fmt.Errorf("%d of %d flows completed", completed, keys))
	}
	return put, perSecond
}
