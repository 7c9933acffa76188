package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// queue starts n flows whose task's input is a letter.
func (u *user) queue(definition string, n int, letter, policyMembers string) {
	start := object(fmt.Sprintf(`"definition": %q, "input": %q`, definition, letter), policy(policyMembers))
	u.call(200, "POST /v1/flow-batches", `{"flows": [`+strings.Repeat(start+",", n-1)+start+`]}`)
}

// grants claims n tasks one by one, and spells their inputs.
func (u *user) grants(n int) (letters string) {
	for range n {
		letters += u.claim("work").Get("input").Str
	}
	return letters
}

func TestAWorkerIsServedByPriorityAndThenByTurns(t *testing.T) {
	u := join(t)
	for name, source := range map[string]string{
		"plain":          oneTask,
		"behind a limit": `steps: [{name: work, activity: {name: work, input: "${input}"}, limits: [{name: roomy}]}]`,
	} {
		u.each(name, func(u *user) {
			u.call(201, "PUT /v1/limits/roomy", `{"concurrency": 100}`)
			definition := u.define(source)
			u.queue(definition, 1, "l", `"priority": -2147483648`)
			u.queue(definition, 6, "a", `"fairness_key": "large"`)
			u.queue(definition, 2, "b", `"fairness_key": "small"`)
			u.queue(definition, 2, "h", `"priority": 2147483647`)
			if got := u.grants(11); got != "hhababaaaal" && got != "hhbabaaaaal" {
				u.Errorf("the order was %s", got)
			}
		})
	}
}

func TestClassesTakeTurnsAndTheMetricsAgree(t *testing.T) {
	u := alone(t, apptest.Options{NoWorker: true})
	definition := u.define(oneTask)
	u.queue(definition, 6, "i", `"class": "interactive", "priority": 100`)
	u.queue(definition, 3, "s", "")
	u.queue(definition, 2, "b", `"class": "background", "priority": -100`)
	got := u.grants(9)
	for _, turn := range []string{got[:3], got[3:6]} {
		if !strings.Contains(turn, "i") || !strings.Contains(turn, "s") || !strings.Contains(turn, "b") {
			t.Fatalf("the order was %s", got)
		}
	}
	u.order(u.start(definition, policy(`"class": "background"`)), "cancel")

	pgtest.Eventually(t, "the metrics agree with the grants "+got, func() bool {
		_, metrics := u.send("GET "+u.deployment.MetricsURL+"/metrics", "")
		for class, queued := range map[string]int{"interactive": 6, "standard": 3, "background": 2} {
			granted := strings.Count(got, class[:1])
			for series, want := range map[string]int{
				`sluice_tasks_granted_total{class=%q}`: granted, `sluice_tasks_running{class=%q}`: granted,
				`sluice_queue_wait_seconds_count{class=%q}`: granted, `sluice_queue_depth{class=%q,reason="queued"}`: queued - granted,
			} {
				if !strings.Contains(metrics, fmt.Sprintf(series+" %d\n", class, want)) {
					return false
				}
			}
		}
		return true
	})
}
