package engine_test

import (
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// beginNow ends the delay of every coalescing flow, once a worker polls.
const beginNow = "UPDATE inbox SET due_at = now()"

func TestARepeatOfACoalescedStartFindsItsFlowAfterItHasBegun(t *testing.T) {
	a := deploy(t)
	const delayed, undelayed = `{"definition":"wait","coalesce":{"key":"k","delay_ms":3600000}}`, `{"definition":"wait","coalesce":{"key":"k"}}`
	send := func(key, body string) (string, bool) {
		t.Helper()
		f, created, err := start(t, a.Client, body, &client.StartFlowParams{IdempotencyKey: key})
		a.Must(err)
		return f.ID, created
	}
	first, _ := send("A", delayed)
	wantFirst := func(when string) {
		t.Helper()
		for key, body := range map[string]string{"A": delayed, "B": delayed, "C": undelayed} {
			if id, created := send(key, body); id != first || created {
				t.Errorf("%s, %s gave flow %s (created: %t), want %s", when, key, id, created, first)
			}
		}
	}
	wantFirst("while the flow waits")
	execute(t, a, beginNow)
	a.AwaitWait(first, "signal")
	wantFirst("once it has begun")

	second, created := send("D", delayed)
	equal(t, "a new key makes a new flow", created, true)
	a.Must(a.Client.Signal(t.Context(), first, "go", nil))
	a.Await(first, client.Completed)
	wantFirst("once it has ended and another waits")

	_, _, err := start(t, a.Client, `{"definition":"job"}`, &client.StartFlowParams{IdempotencyKey: "B"})
	wantProblem(t, err, "flow_id_conflict", "definition")

	execute(t, a, "UPDATE folded_start SET dedup_until = now() WHERE idempotency_key = 'B'")
	id, _ := send("B", delayed)
	equal(t, "the flow after the key's window", id, second)
	a.Must(a.Client.DeleteFlow(t.Context(), first))
	id, _ = send("C", undelayed)
	equal(t, "the flow after the first was deleted", id, second)
}

func TestRepeatsThatRaceTheirFlowsBeginningAgree(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	processes := []*enginetest.Process{enginetest.New(t, url), enginetest.New(t, url)}
	processes[0].Define("wait", waitFlow)
	for range 30 {
		s := engine.Start{Definition: "wait", Coalesce: &engine.Coalesce{Key: "k", Delay: 3 * time.Millisecond}, IdempotencyKey: uuid.NewString()}
		var outcomes [4]engine.Started
		var all sync.WaitGroup
		for i := range outcomes {
			all.Go(func() {
				outcomes[i] = processes[i%2].Engine.StartAll(t.Context(), enginetest.Namespace, []engine.Start{s})[0]
			})
		}
		all.Wait()
		for _, outcome := range outcomes {
			processes[0].Must(outcome.Err)
			equal(t, "a repeat's flow", outcome.ID, outcomes[0].ID)
		}
	}
}
