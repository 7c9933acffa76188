package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/sluiceflow/sluice/client"
)

const backlogTasks = 200_000

func backlog(l *lab) {
	later := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "36000")
		w.WriteHeader(http.StatusTooManyRequests)
	}))
	defer later.Close()
	empty, full := l.deploy(1), l.deploy(1)
	defer empty.close()
	defer full.close()
	empty.defineEchoes(3)
	full.defineEchoes(3)

	// All are work for the built-in worker, which the measured flows use too.
	full.putLimit("shut", 0)
	for name, step := range map[string]string{
		"blocked":    `"activity":{"name":"echo"},"limits":[{"name":"shut"}]`,
		"deferred":   `"http":{"url":"` + later.URL + `"}`,
		"unroutable": `"activity":{"name":"echo"},"policy":{"routing_requirements":{"required_capabilities":["gpu"]}}`,
	} {
		full.define(name, `{"steps":[{"name":"a",`+step+`}]}`)
		full.startMany(backlogTasks, client.Start{Definition: name})
	}
	l.await("the tasks are deferred", func() bool {
		l.sleep(time.Second)
		return full.count("task WHERE state = 'timed'") == backlogTasks
	})
	full.vacuum()
	rates := alternate(empty.rate, full.rate)
	fmt.Printf("three-step flows a second beside %d each of blocked, deferred and unroutable tasks: %.0f, against %.0f: %.2fx\n",
		backlogTasks, rates[1], rates[0], rates[1]/rates[0])
}

func fairness(l *lab) {
	s := l.deploy(1)
	defer s.close()
	s.define("job", jobFlow)
	tenant := func(name string) client.Start {
		return client.Start{Definition: "job", Labels: client.Labels{"tenant": name}, Policy: json.RawMessage(`{"fairness_key":"` + name + `"}`)}
	}
	s.startMany(backlogTasks, tenant("big"))
	grant := func() string {
		claimed, err := s.client.ClaimTasks(l.ctx, client.Claim{Worker: "one", Activities: []string{"job"}, WaitMs: 10_000})
		l.check(err)
		l.check(s.client.CompleteTask(l.ctx, claimed.Tasks[0].Lease, client.Completion{}))
		return claimed.Tasks[0].Labels["tenant"]
	}
	var waited []float64
	for i := range 100 {
		for range i % 3 {
			grant()
		}
		s.startMany(1, tenant(fmt.Sprint("small-", i)))
		ahead := 0.0
		for grant() == "big" {
			ahead++
		}
		waited = append(waited, ahead)
	}
	fmt.Printf("grants to the tenant with %d tasks before a small tenant's one: %.0f at the median, %.0f at most\n",
		backlogTasks, quantile(waited, 0.5), quantile(waited, 1))
}

func limits(l *lab) {
	const tasks = 10_000
	s := l.deploy(1)
	defer s.close()
	s.define("limited", `{"steps":[{"name":"a","activity":{"name":"echo"},"limits":[{"name":"vendor","key":"acme"}]}]}`)
	// Each step waits for the commit before it, as an admission at a concurrency of 1 does.
	const chain = 100
	s.defineEchoes(chain)
	fmt.Printf("with no limit, one flow takes %.0f steps a second\n", chain*1000/s.lone(5))
	for _, concurrency := range []int64{1, 10, 100} {
		var n int
		rate := alternate(func() float64 {
			n = min(tasks, int(runTime.Seconds()*300)*int(concurrency))
			s.putLimit("vendor", 0)
			s.startMany(n, client.Start{Definition: "limited"})
			if *profile != "" {
				l.resetStatements()
			}
			began := time.Now()
			s.putLimit("vendor", concurrency)
			l.await("the tasks have run", func() bool { return s.count("(SELECT FROM task LIMIT 1) t") == 0 })
			return float64(n) / time.Since(began).Seconds()
		})
		fmt.Printf("concurrency %d: %.0f admissions a second\n", concurrency, rate[0])
		if *profile != "" {
			fmt.Print(l.costliestStatements(float64(n)))
		}
	}
}
