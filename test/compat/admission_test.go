package compat

import (
	"fmt"

	"github.com/sluiceflow/sluice/client"
)

// The scenarios in this file cover limits and budgets, each named after its scenario.

const limitedActivity = `steps: [{name: work, activity: {name: NAME}, limits: [{name: NAME, key: acme}]}]`

func (s *scene) putLimit(spec string) {
	s.t.Helper()
	_, _, err := s.api().PutLimit(s.ctx, s.name, decode[client.LimitSpec](s, spec))
	s.must(err)
}

func (s *scene) wantLimitUse(inUse, waiting int) {
	s.t.Helper()
	limit, err := s.api().GetLimit(s.ctx, s.name, nil)
	s.must(err)
	s.want("the limit's slots in use and waiters", []int64{limit.InUse, limit.Waiting}, []int{inUse, waiting})
}

// claimOf claims the next task, which must be that of a flow.
func (s *scene) claimOf(id string) client.Task {
	s.t.Helper()
	task := s.claim("work")
	s.want("the next task's flow", task.FlowID, id)
	return task
}

func aLimitAdmitsItsWaitersInOrder(s *scene) {
	s.putLimit(`{"concurrency":1}`)
	s.define(s.name, limitedActivity)
	for i := range 3 {
		s.start(fmt.Sprint("limits-", i))
	}
	task := s.claimOf("limits-0")
	s.wantNoTask()
	s.handOver()
	s.wantNoTask()
	s.start("limits-3")
	s.start("limits-4")
	s.wantLimitUse(1, 4)
	s.complete(task, "0")
	s.handOver()
	task = s.claimOf("limits-1")
	s.wantNoTask()
	_, err := s.api().CancelFlow(s.ctx, "limits-2", client.Cancel{})
	s.must(err)
	s.handOver()
	s.wantLimitUse(1, 2)
	s.putLimit(`{"concurrency":1,"overrides":{"acme":{"concurrency":2}}}`)
	s.handOver()
	s.complete(s.claimOf("limits-3"), "3")
	s.complete(s.claimOf("limits-4"), "4")
	s.complete(task, "1")
	s.wantLimitUse(0, 0)
	for _, i := range []string{"0", "1", "3", "4"} {
		s.awaitOutput("limits-"+i, i)
	}
}

func aHoldLastsUntilItsStepEnds(s *scene) {
	s.putLimit(`{"concurrency":1}`)
	s.define(s.name, `
steps:
  - name: group
    limits: [{name: NAME}]
    steps:
      - {name: enter, http: {url: "SERVICE/${flow.id}"}}
      - {name: stay, wait: {signal: go}}
      - {name: again, activity: {name: NAME}, limits: [{name: NAME}], catch: [{name: why, set: "${error.category}"}]}
  - {name: after, wait: {signal: end}}
output: ${steps.group}`)
	s.start("holds-0")
	s.awaitWait("holds-0", "group.stay", "signal")
	s.handOver()
	s.start("holds-1")
	s.awaitWait("holds-1", "group", "limit")
	s.wantLimitUse(1, 1)
	s.service.wantEffects(s.t, "holds-0")
	s.handOver(func() { s.signal("holds-0", "go", "null") })
	s.awaitWait("holds-1", "group.stay", "signal")
	s.handOver()
	s.signal("holds-1", "go", "null")
	s.awaitWait("holds-1", "after", "signal")
	s.wantLimitUse(0, 0)
	s.effects = []string{"holds-0", "holds-1"}
	for _, id := range s.effects {
		s.signal(id, "end", "null")
		s.awaitOutput(id, `"admission"`) // the step knew that its key was held around it
	}
}

func aRateCountsEveryAdmission(s *scene) {
	s.putLimit(`{"rate":{"count":2,"per_ms":3600000}}`)
	s.define(s.name, limitedActivity)
	for i := range 3 {
		s.start(fmt.Sprint("rates-", i))
	}
	s.complete(s.claimOf("rates-0"), "null")
	s.handOver()
	s.complete(s.claimOf("rates-1"), "null")
	s.wantNoTask()
	s.handOver()
	s.wantNoTask()
	s.must(s.api().DeleteLimit(s.ctx, s.name))
	s.want("the waiter's failure", s.awaitEnd("rates-2", client.Failed).Error.Category, "admission")
}

func aBudgetAddsUpUsage(s *scene) {
	putBudget := func(hardTokens int) {
		spec := fmt.Sprintf(`{"dimensions":{"tokens":{"soft":8,"hard":%d}},"on_exhausted":"defer"}`, hardTokens)
		_, _, err := s.api().PutBudget(s.ctx, s.name, decode[client.BudgetSpec](s, spec))
		s.must(err)
	}
	putBudget(10)
	s.begin(`
policy: {budget_ids: ["NAME:acme"]}
steps:
  - {name: work, activity: {name: NAME}}
  - {name: more, http: {url: SERVICE/more, body: 5, usage: {tokens: "${result.body}"}}, output: "${result.body}"}`)
	task := s.claim("work")
	_, err := s.api().HeartbeatTask(s.ctx, task.Lease, client.Heartbeat{Usage: client.Usage{"tokens": 4}})
	s.must(err)
	s.handOver()
	s.must(s.api().CompleteTask(s.ctx, task.Lease, client.Completion{Usage: client.Usage{"tokens": 12.5}}))
	s.handOver()
	s.awaitWait(s.name, "more", "budget")
	s.service.wantEffects(s.t)
	s.handOver(func() { putBudget(100) })
	s.awaitOutput(s.name, "5")
	budget, err := s.api().GetBudget(s.ctx, s.name, &client.GetBudgetParams{Key: "acme"})
	s.must(err)
	s.want("the tokens spent", budget.Usage["tokens"], 17.5)
	s.want("the soft budget's entries", len(s.history("soft_budget_reached")), 1)
	s.effects = []string{"more"}
}
