package compat

import (
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// The scenarios in this file cover the worker protocol.

const oneActivity = `steps: [{name: work, activity: {name: NAME, input: "${input}"}}]`

func aLeaseIsHonoured(s *scene) {
	s.begin(oneActivity)
	task := s.claim("work")
	key := task.IdempotencyKey
	deferTwice := func() {
		for range 2 {
			s.must(s.api().DeferTask(s.ctx, task.Lease, client.Deferral{DelayMs: 1}))
			task = s.claim("work")
		}
	}
	deferTwice()
	s.handOver()
	deferTwice()
	s.handOver()
	_, err := s.api().HeartbeatTask(s.ctx, task.Lease, client.Heartbeat{Progress: json.RawMessage(`"half"`)})
	s.must(err)
	s.handOver()
	s.want("the progress", s.flow(s.name).Progress["work"], `"half"`)
	s.want("the task", []any{task.Attempt, task.IdempotencyKey, string(task.Input)}, []any{1, key, input})
	s.complete(task, input)
	s.handOver()
	s.complete(task, input) // as after a lost reply
	s.awaitOutput(s.name, input)
	s.wantHistory("task_deferred", "work", "work", "work")
	s.wantHistory("step_completed", "work")
	done := s.history("step_completed")[0]
	s.want("the step's entry", []any{done.Deferrals, done.Worker, string(done.Input)}, []any{4, "tester", input})
}

func reclaimsAreCounted(s *scene) {
	s.begin("policy: {max_reclaim_count: 1}\n" + oneActivity)
	var abandoned client.Task
	abandon := func() {
		abandoned = s.claimAs(client.Claim{LeaseMs: new(int64(100)), WaitMs: pgtest.Patience.Milliseconds()})[0]
	}
	s.handOver(abandon)
	pgtest.Eventually(s.t, "the task is reclaimed", func() bool { return len(s.history("task_reclaimed")) > 0 })
	s.handOver()
	s.want("a late result", client.Code(s.api().CompleteTask(s.ctx, abandoned.Lease, client.Completion{})), "lease_lost")
	abandon()
	s.want("the failure", s.awaitEnd(s.name, client.Failed).Error.Category, "max_reclaims_exceeded")
	s.wantHistory("task_reclaimed", "work")
}

func checkpointsAndAwaitedStepsAreKept(s *scene) {
	s.begin(oneActivity)
	save := func(task client.Task, value string) {
		saved, err := s.api().SaveCheckpoint(s.ctx, task.Lease, client.NewCheckpoint{Name: "saved", Value: json.RawMessage(value)})
		s.must(err)
		s.want("what the checkpoint holds", saved.Value, input)
	}
	await := func(task client.Task, need, steps string) {
		s.must(s.api().AwaitSteps(s.ctx, task.Lease, client.Await{Need: need, Steps: json.RawMessage(steps)}))
	}
	task := s.claim("work")
	save(task, input)
	s.handOver()
	save(task, `"too late"`)
	await(task, "any", `[{"name":"one","wait":{"signal":"one"}},{"name":"two","wait":{"signal":"two"}}]`)
	s.handOver()
	s.signal(s.name, "one", "1")
	task = s.claim("work")
	s.want("the checkpoints after one signal", len(task.Checkpoints), 2)
	s.handOver(func() {
		await(task, "all", fmt.Sprintf(`[{"name":"two"},{"name":"call","http":{"url":"%s/call"}},
			{"name":"late","wait":{"signal":"never","timeout":"10ms"}}]`, s.service.url))
	})
	s.wantNoTask()
	s.signal(s.name, "two", "2")
	s.handOver()
	task = s.claim("work")
	saved := task.Checkpoints
	s.want("the checkpoints", len(saved), 5)
	s.want("their values", fmt.Sprintf("%s %s %s", saved["saved"].Value, saved["one"].Value, saved["two"].Value), input+" 1 2")
	s.want("the awaited failure", saved["late"].Error != nil && saved["late"].Error.Category == "wait_timeout", true)
	s.complete(task, `"done"`)
	s.awaitOutput(s.name, `"done"`)
	s.effects = []string{"call"}
}
