package compat

import (
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/client"
)

// The scenarios in this file cover what follows a failure, and what an operator can do to a flow.

func retriesAndFallbackKeepTheirCounts(s *scene) {
	s.begin(`
steps:
  - name: ask
    activity: {name: NAME, input: "${[attempt, tier.model]}"}
    policy:
      retry_policy: {max_retries: 2, backoff: {type: exponential, initial_delay_ms: 10, multiplier: 3}}
      fallback_policy: {tiers: [{provider: main, model: large}, {provider: spare, model: small}]}
    catch:
      - {name: tell, activity: {name: NAME}}
      - {name: why, set: "${[error.category, error.step, error.details, idempotency_key]}"}`)
	var key string
	for i, model := range []string{"large", "large", "large", "small", "small", "small"} {
		task := s.claim("ask")
		if i == 0 {
			key = task.IdempotencyKey
		}
		s.want("the input", task.Input, fmt.Sprintf(`[%d,%q]`, i+1, model))
		s.want("the idempotency key", task.IdempotencyKey, key)
		s.fail(task, fmt.Sprint("failure_", task.Attempt))
		if i != 2 && i != 4 {
			s.handOver()
		}
	}
	s.complete(s.claim("ask.catch.tell"), "null")
	s.awaitOutput(s.name, fmt.Sprintf(`["failure_6","ask",%s,%q]`, input, key))

	var backoffs []time.Duration
	for _, entry := range s.history("attempt_failed") {
		backoffs = append(backoffs, max(0, entry.Until.Sub(entry.At)))
	}
	s.want("the backoffs", backoffs, "[10ms 30ms 0s 10ms 30ms]")
}

func compensationRunsNewestFirst(s *scene) {
	s.begin(`
steps:
  - name: charge
    activity: {name: NAME}
    output: hidden
    compensate: &undo
      - {name: undo, activity: {name: NAME, input: "${[result, idempotency_key]}"}, policy: {retry_policy: {max_retries: 0}}}
  - name: group
    steps: [{name: book, activity: {name: NAME}, compensate: *undo}]
  - {name: ship, activity: {name: NAME}, compensate: *undo, policy: {retry_policy: {max_retries: 1, backoff: {delay_ms: 1}}}}`)
	claimUndo := func(of client.Task, result string) client.Task {
		task := s.claim(of.Step + ".compensate.undo")
		s.want("the input of "+task.Step, task.Input, fmt.Sprintf(`[%s,%q]`, result, of.IdempotencyKey))
		return task
	}
	charge := s.claim("charge")
	s.complete(charge, input)
	s.handOver()
	book := s.claim("group.book")
	s.complete(book, `"seat"`)
	// An attempt that was handed back may have taken effect, so its step is undone although it fails.
	ship := s.claim("ship")
	s.must(s.api().ReleaseTask(s.ctx, ship.Lease, client.Release{}))
	s.fail(s.claim("ship"), "busy")
	s.handOver()
	s.fail(s.claim("ship"), "lost")
	s.complete(claimUndo(ship, "null"), "null")
	s.handOver()
	s.fail(claimUndo(book, `"seat"`), "stuck")
	s.handOver()
	s.complete(claimUndo(charge, input), "null")

	failure := s.awaitEnd(s.name, client.Failed).Error
	s.want("the failure", []string{failure.Category, failure.Step, string(failure.Details)}, []string{"lost", "ship", input})
	s.want("the failed compensations", len(failure.CompensationFailures), 1)
	s.want("the failed compensation", failure.CompensationFailures[0].Category, "stuck")
	s.wantHistory("step_compensated", "ship", "charge")
}

func aReplayKeepsValuesAndWhatIsToBeUndone(s *scene) {
	s.begin(`
steps:
  - {name: kept, http: {url: SERVICE/kept, body: "${input}"}, output: "${result.body}"}
  - name: rows
    for_each: {items: [0, 1], concurrency: 1, max_failures: all, steps: [{name: row, activity: {name: NAME}}]}
  - name: charge
    activity: {name: NAME, input: "${[steps.kept, steps.rows.results]}"}
    compensate: [{name: undo, activity: {name: NAME, input: "${[result, idempotency_key]}"}}]
  - {name: refuse, if: "${steps.charge == 2}", fail: {category: refused, message: no}}`)
	replay := func(from string) {
		_, err := s.api().ReplayFlow(s.ctx, s.name, client.Replay{From: from})
		s.must(err)
	}
	s.complete(s.claim("rows[0].row"), `"a"`)
	s.fail(s.claim("rows[1].row"), "later")
	first := s.claim("charge")
	s.complete(first, "1")
	s.awaitEnd(s.name, client.Completed)
	s.handOver()

	// The failed item runs again, and so does every step after it.
	replay("")
	s.complete(s.claim("rows[1].row"), `"b"`)
	s.handOver()
	second := s.claim("charge")
	s.want("the second charge's input", second.Input, `[`+input+`,["a","b"]]`)
	s.want("whether the second charge has the first one's key", second.IdempotencyKey == first.IdempotencyKey, false)
	s.complete(second, "2")
	undo := s.claim("charge.compensate~2.undo")
	s.want("what is undone first", undo.Input, fmt.Sprintf(`[2,%q]`, second.IdempotencyKey))
	s.handOver()
	s.complete(undo, "null")
	undo = s.claim("charge.compensate.undo")
	s.want("what is undone next", undo.Input, fmt.Sprintf(`[1,%q]`, first.IdempotencyKey))
	s.complete(undo, "null")
	s.want("the failure", s.awaitEnd(s.name, client.Failed).Error.Category, "refused")
	s.service.wantEffects(s.t, "kept")

	s.handOver(func() { replay("start") })
	s.complete(s.claim("rows[0].row"), "null")
	s.complete(s.claim("rows[1].row"), "null")
	third := s.claim("charge")
	s.want("whether the third charge has an earlier key", third.IdempotencyKey == first.IdempotencyKey || third.IdempotencyKey == second.IdempotencyKey, false)
	s.complete(third, "3")
	s.want("the replays", s.awaitEnd(s.name, client.Completed).Replays, 2)
	s.effects = []string{"kept", "kept"}
}

func aPausedFlowKeepsResultsAndCanBeCancelled(s *scene) {
	s.begin(`
steps:
  - {name: first, activity: {name: NAME}, compensate: [{name: undo, activity: {name: NAME, input: "${result}"}}]}
  - {name: second, activity: {name: NAME, input: "${steps.first}"}}
  - {name: never, http: {url: SERVICE/never}}`)
	first := s.claim("first")
	_, err := s.api().PauseFlow(s.ctx, s.name)
	s.must(err)
	s.handOver()
	s.complete(first, input)
	s.want("the status", s.flow(s.name).Status, client.Paused)
	s.wantNoTask()
	s.handOver()
	_, err = s.api().ResumeFlow(s.ctx, s.name)
	s.must(err)
	second := s.claim("second")
	s.want("the result that came during the pause", second.Input, input)
	s.handOver()
	s.cancel()
	s.handOver()
	s.want("a result after the cancel", client.Code(s.api().CompleteTask(s.ctx, second.Lease, client.Completion{})), "lease_lost")
	undo := s.claim("first.compensate.undo")
	s.want("what is undone", undo.Input, input)
	s.complete(undo, "null")
	s.awaitEnd(s.name, client.Cancelled)
}

func (s *scene) cancel() {
	s.t.Helper()
	_, err := s.api().CancelFlow(s.ctx, s.name, client.Cancel{})
	s.must(err)
}
