package event_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition"
)

func TestAWaitSeesWhatCameSinceItsFlowWasCreated(t *testing.T) {
	w := start(t)
	w.Define("d", `steps:
  - {name: go, wait: {signal: go}}
  - {name: big, wait: {event: paid, key: "${7}", if: "${event.data.cents >= 100}"}}
  - {name: passed_over, wait: {event: paid, key: "7"}}
  - {name: older, wait: {event: paid, key: "7", since: "2020-01-01T00:00:00Z"}}
  - {name: none, wait: {event: paid, key: "7", since: "2020-01-01T00:00:00Z", timeout: 1ms}, catch: [{name: c, set: "${error.category}"}]}
output: ${[steps.big.data.cents, steps.passed_over.data.cents, steps.older.data.cents, steps.none, steps.big.name, steps.big.key]}`)
	w.publish("paid", "7", `{"cents": 500}`)
	w.run("d", "f")
	w.publish("paid", "8", `{"cents": 400}`)
	w.publish("paid", "7", `{"cents": 1}`)
	id := w.publish("paid", "7", `{"cents": 200, "large": "`+strings.Repeat("x", 5000)+`"}`)
	w.signal("f", "go", nil)
	w.gives("f", `[200, 1, 500, "wait_timeout", "paid", "7"]`)
	w.same(w.effects(id, "woke"), client.EventEffect{Kind: "woke", FlowID: "f", Detail: "big"})
	w.same(w.count("sluice_subscription"), 0)
}

func TestALoopReadsAKeysEventsOneByOnePastManyThatAreNotForIt(t *testing.T) {
	w := start(t)
	w.Define("d", `steps:
  - name: all
    loop:
      state: []
      max_iterations: 1000
      steps: [{name: e, wait: {event: n}}]
      next: ${state + [steps.e.data]}
      until: ${size(state) == 150}
  - {name: last, wait: {event: n, if: "${event.data == 999}"}}
output: ${[steps.all == lists.range(150), steps.last.data]}`)
	w.run("d", "f")
	w.publishAll("n", "", 1000)
	w.gives("f", "[true, 999]")
}

func TestTheOldestOpenWaitThatMatchesTakesAnEvent(t *testing.T) {
	w := start(t)
	w.Define("d", `steps:
  - name: rows
    for_each:
      items: [5, 0, 0, 1]
      concurrency: 4
      steps: [{name: e, wait: {event: n, if: "${event.data >= item}"}, output: "${result.data}"}]`)
	w.run("d", "f")
	w.same(w.AwaitWait("f", "event").Detail, "n")
	w.publishAll("n", "", 6)
	w.gives("f", "[5, 0, 1, 2]")
}

func TestAnIfThatCannotBeWorkedOutFailsTheStepAndTakesNothing(t *testing.T) {
	w := start(t)
	w.Define("d", `steps:
  - {name: a, wait: {event: n, if: "${event.data.absent}"}, catch: [{name: c, set: "${error.category}"}]}
  - {name: b, wait: {event: n}}
output: ${[steps.a, steps.b.data]}`)
	w.run("d", "f")
	w.publish("n", "", "{}")
	w.gives("f", `["expression", {}]`)
}

func TestATakenEventOutlastsAPauseAndDoesNotComeBackThroughAReplay(t *testing.T) {
	w := start(t)
	w.Define("d", `{steps: [{name: a, wait: {event: n}, output: "${result.data}"}]}`)
	w.run("d", "f")
	_, err := w.Client.PauseFlow(t.Context(), "f")
	w.Must(err)
	w.effects(w.publish("n", "", "1"), "woke")
	w.publish("n", "", "2")
	_, err = w.Client.ResumeFlow(t.Context(), "f")
	w.Must(err)
	w.gives("f", "1")
	_, err = w.Client.ReplayFlow(t.Context(), "f", client.Replay{From: "start"})
	w.Must(err)
	w.gives("f", "2")
}

func TestAnyTakesExactlyOneTheOldestAndTheRestAreUnread(t *testing.T) {
	w := start(t)
	w.Define("d", `steps:
  - {name: go, wait: {signal: go}}
  - name: all
    loop:
      state: []
      steps: [{name: got, wait: {any: [{signal: stop}, {signal: plan}, {event: n, key: k}]}}]
      next: ${state + [[steps.got.name, steps.got.data]]}
      until: ${steps.got.name == 'stop'}`)
	receiver := w.Receiver()
	w.Begin(fmt.Sprintf(`{"definition": "d", "id": "f", "webhook": {"url": %q}}`, receiver.URL))
	w.signal("f", "plan", 1)
	w.publish("n", "k", "2")
	w.signal("f", "plan", 3)
	w.signal("f", "stop", 4)
	w.signal("f", "plan", 5)
	w.signal("f", "other", 6)
	w.signal("f", "go", nil)
	w.gives("f", `[["plan", 1], ["n", 2], ["plan", 3], ["stop", 4]]`)
	w.same(w.Flow("f").UnreadSignals, 2)
	w.same(receiver.Next().Data.UnreadSignals, 2)

	w.run("d", "open")
	w.signal("open", "go", nil)
	w.effects(w.publish("n", "k", "1"), "woke")
	w.signal("open", "stop", 2)
	w.gives("open", `[["n", 1], ["stop", 2]]`)
	w.same(w.count("sluice_subscription"), 0)
}

func TestAPublishStepReachesEveryFlowThatWaits(t *testing.T) {
	w := start(t)
	const flows = 900 // more than the first two transactions wake
	w.Define("wait", `{steps: [{name: a, wait: {event: n, key: k}}]}`)
	w.Define("say", `{steps: [{name: a, publish: {name: n, key: k, data: {n: 1}}}]}`)
	_, err := w.Client.StartFlows(t.Context(), client.Batch{Flows: slices.Repeat([]client.Start{{Definition: "wait"}}, flows)}, nil)
	w.Must(err)
	w.run("wait", "cancelled")
	_, err = w.Client.CancelFlow(t.Context(), "cancelled", client.Cancel{})
	w.Must(err)
	var value struct{ ID string }
	w.Must(w.Await(w.run("say", "f"), client.Completed).Result(&value))
	w.awaitCount("flow WHERE status = 'completed'", flows+1)
	event, err := w.Client.GetEvent(t.Context(), value.ID)
	w.Must(err)
	w.same([]any{len(event.Effects), event.EffectCounts, string(event.Data)}, []any{100, map[string]int{"woke": flows}, `{"n":1}`})
	w.awaitCount("sluice_event_fanout", 0)
	w.same(w.count("sluice_subscription"), 0)
}

func TestAWrongWaitOrPublishIsRefusedAtRegistration(t *testing.T) {
	for step, want := range map[string]string{
		`wait: {event: flow.failed}`:              "only for triggers",
		`publish: {name: flow.x}`:                 "Sluice's own",
		`wait: {event: a, signal: b}`:             "entry of any",
		`wait: {signal: b, key: k}`:               "only for a wait for an event",
		`wait: {any: []}`:                         "1 to 32",
		`wait: {any: [{}]}`:                       `needs "signal" or "event"`,
		`wait: {any: [{signal: a, timeout: 1s}]}`: "timeout",
		`wait: {event: a, since: yesterday}`:      "RFC 3339",
		`wait: {event: a, key: "${event.key}"}`:   "in the if of a wait",
	} {
		if _, err := definition.Parse([]byte("steps: [{name: a, " + step + "}]")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", step, err, want)
		}
	}
}

func TestAWaitKeepsItsEventAndItsIfThroughAMoveAndCanBeMended(t *testing.T) {
	w := start(t)
	w.Define("d", `{steps: [{name: a, wait: {event: n, if: "${event.data == 2}"}}, {name: b, wait: {event: never}}]}`)
	w.run("d", "f")
	w.Define("d", `{steps: [{name: added, set: 0}, {name: a, wait: {signal: other}}, {name: b, wait: {event: never}}], output: "${[steps.a.data, steps.b]}"}`)
	_, err := w.Client.MigrateFlow(t.Context(), "f", client.Migration{})
	w.Must(err)
	w.effects(w.publishAll("n", "", 3)[2], "woke")
	_, err = w.Client.CompleteStep(t.Context(), "f", "b", client.StepCompletion{Output: []byte("7")})
	w.Must(err)
	w.gives("f", "[2, 7]")
	w.same(w.count("sluice_subscription"), 0)
}
