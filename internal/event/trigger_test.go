package event_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

const (
	echo  = `{steps: [{name: a, set: "${input}"}]}`
	stays = `{steps: [{name: a, wait: {signal: end}}], output: "${input}"}`
)

func TestATriggerStartsOneFlowForEachEventAndABadOneHoldsUpNoOther(t *testing.T) {
	w := start(t)
	w.Define("echo", echo)
	w.trigger("t", `{"event": "git.*", "if": "${event.data.ref == 'main'}",
		"start": {"definition": "echo", "input": {"sha": "${event.data.sha}"}, "labels": {"n": "${event.data.sha}"}}}`)
	bad, other := w.publish("git.push", "", `{"ref": "main"}`), w.publish("git.push", "", `{"ref": "dev"}`)
	effect := w.effects(w.publish("git.push", "", `{"ref": "main", "sha": 1}`), "started")
	w.gives(effect.FlowID, `{"sha": 1}`)
	w.same(w.Flow(effect.FlowID).Labels, map[string]string{"n": "1", "trigger": "t"})
	w.effects(other, "skipped")
	w.effects(w.publish("gitlab", "", "{}"), "")
	trigger, err := w.Client.GetTrigger(t.Context(), "t")
	w.Must(err)
	w.same(trigger.LastError.Detail, w.effects(bad, "failed").Detail)

	w.trigger("t", `{"event": "n", "start": {"definition": "echo"}, "paused": true}`)
	w.effects(w.publish("n", "", "1"), "skipped")
	w.trigger("t", `{"event": "n", "start": {"definition": "echo"}}`)
	w.AddWorker(apptest.Options{}.Worker)
	ids := w.publishAll("n", "", 600)
	w.gives(w.effects(ids[599], "started").FlowID, "599")
	w.same(w.count("flow"), 601)
}

func TestAFlowThatTheDatabaseRefusesFailsOnlyItsEvent(t *testing.T) {
	w := start(t)
	w.Define("echo", echo)
	w.commit(w.begin("ALTER TABLE flow ADD CHECK (id <> 'f1')"))
	w.trigger("t", `{"event": "n", "start": {"definition": "echo", "id": "f${event.data}"}}`)
	ids := w.publishAll("n", "", 3)
	for i, kind := range []string{"started", "failed", "started"} {
		w.effects(ids[i], kind)
	}
}

func TestAnIDOfALiveFlowIsSkippedAndThatFlowSeesOnlyLaterEvents(t *testing.T) {
	w := start(t)
	w.Define("d", `{steps: [{name: a, wait: {event: n}}, {name: b, wait: {signal: end}}], output: "${[input, steps.a.data]}"}`)
	w.trigger("t", `{"event": "n", "start": {"definition": "d", "id": "f"}}`)
	ids := w.publishAll("n", "", 2)
	w.effects(ids[1], "woke skipped")
	w.effects(ids[0], "started")
	w.signal("f", "end", nil)
	w.gives("f", "[0, 1]")
	w.effects(w.publish("n", "", "2"), "failed")
}

func TestAnEventThatEndsTheFlowWithItsIDIsSkippedAndNotFailed(t *testing.T) {
	w := start(t)
	w.Define("d", `{steps: [{name: a, wait: {event: n}}], output: "${steps.a.data}"}`)
	w.run("d", "f")
	w.trigger("t", `{"event": "n", "start": {"definition": "d", "id": "f"}}`)
	// So that the wait is first. Raising progress also stops a pass that is under way.
	w.commit(w.begin("UPDATE sluice_trigger SET leased_until = now() + interval '1 day', progress = progress + 1"))
	ids := w.publishAll("n", "", 2)
	w.gives("f", "0")
	w.commit(w.begin("UPDATE sluice_trigger SET leased_until = 'epoch'"))
	w.effects(ids[0], "woke skipped")
	w.effects(ids[1], "failed")

	w.same(client.Code(w.tryTrigger("t", `{"event": "n", "start": {"definition": "d", "id": "a/b"}}`)), "invalid_flow_id")
	w.same(client.Code(w.tryTrigger("t", `{"event": "n", "start": {"definition": "d", "labels": {"": "${event.key}"}}}`)), "invalid_request")
}

func TestOverlapSkipsTheNewFlowOrCancelsTheOld(t *testing.T) {
	w := start(t)
	w.Define("d", stays)
	w.Begin(`{"definition": "d", "id": "impostor", "labels": {"trigger": "skip"}}`)
	w.trigger("skip", `{"event": "s", "overlap": "skip", "start": {"definition": "d"}}`)
	ids := w.publishAll("s", "a", 2)
	first := w.effects(ids[0], "started").FlowID
	w.same(w.effects(ids[1], "skipped").FlowID, first)
	w.effects(w.publish("s", "b", "0"), "started")
	w.effects(w.publish("s", "a", "0"), "skipped")
	w.signal(first, "end", nil)
	w.effects(w.publish("s", "a", "0"), "started")

	w.trigger("cancel", `{"event": "c", "overlap": "cancel", "start": {"definition": "d", "id": "c${event.data}"}}`)
	w.publishAll("c", "a", 20)
	w.effects(w.publish("c", "a", "20"), "started")
	w.awaitCount("flow WHERE status = 'cancelled'", 20)
	w.same(w.Flow("c20").Status, client.Running)
}

func TestEveryEventLandsInExactlyOneWindow(t *testing.T) {
	w := start(t)
	w.Define("echo", echo)
	const hour = `"quiet_ms": 3600000`
	window := func(window, input string, paused bool) {
		w.trigger("t", fmt.Sprintf(`{"event": "n", "paused": %t, "window": {%s},
			"start": {"definition": "echo", "id": "${event.key}${events[0].data}", "input": %s}}`, paused, window, input))
	}
	window(hour+`, "max_size": 3`, "null", false)
	ids := w.publishAll("n", "a", 8)
	w.publish("n", "b", "0")
	w.gives("a0", "[0, 1, 2]")
	w.gives("a3", "[3, 4, 5]")
	w.effects(ids[7], "collected")

	// A pause keeps the open windows, and a new text closes them under the old.
	window(hour+`, "max_size": 3`, "null", true)
	w.effects(w.publish("n", "a", "100"), "skipped")
	window(hour+`, "max_size": 3`, "null", false)
	w.publish("n", "a", "8")
	w.gives("a6", "[6, 7, 8]")
	window(`"quiet_ms": 30`, `"${size(events)}"`, false)
	w.gives(w.effects(ids[0], "collected started").FlowID, "[0, 1, 2]")
	w.gives("b0", "[0]")
	w.gives(w.effects(w.publishAll("n", "c", 300)[0], "collected started").FlowID, "300")
	window(hour+`, "max_wait_ms": 30`, "null", false)
	w.gives(w.effects(w.publishAll("n", "d", 2)[0], "collected started").FlowID, "[0, 1]")
}

func TestAWindowClosesBeforeItOutgrowsAPayload(t *testing.T) {
	w := start(t)
	w.Define("size", `{steps: [{name: a, set: "${size(input)}"}]}`)
	w.trigger("t", `{"event": "n", "window": {"quiet_ms": 3600000}, "start": {"definition": "size"}}`)
	data := `"` + strings.Repeat("x", 1500<<10) + `"`
	first := w.publish("n", "", data)
	w.publish("n", "", data)
	last := w.publish("n", "", data)
	w.gives(w.effects(first, "collected started").FlowID, "2")
	w.effects(last, "collected")
}

func TestUnderSkipADueWindowWaitsForTheLiveFlow(t *testing.T) {
	w := start(t)
	w.Define("d", stays)
	w.trigger("t", `{"event": "n", "overlap": "skip", "window": {"quiet_ms": 1}, "start": {"definition": "d"}}`)
	first := w.effects(w.publish("n", "", "1"), "collected started").FlowID
	w.publish("n", "", "2")
	w.awaitCount("sluice_window WHERE waiting", 1)
	last := w.publish("n", "", "3")
	w.effects(last, "collected")
	w.signal(first, "end", nil)
	w.same(string(w.Flow(w.effects(last, "collected started").FlowID).Input), "[2,3]")
}

func TestSluicesOwnEventsAreStoredOnlyForATriggerThatTheyDidNotComeFrom(t *testing.T) {
	w := start(t)
	w.Define("echo", echo)
	w.Define("fails", `{steps: [{name: s, sleep: 1ms, compensate: [{name: u, fail: {}}]}, {name: a, fail: {category: bad, message: "`+strings.Repeat("x", 400)+`"}}]}`)
	w.Define("handler", `{steps: [{name: a, flow: {definition: fails}}]}`)
	w.trigger("all", `{"event": "*", "start": {"definition": "echo"}}`)
	w.trigger("picky", `{"event": "flow.completed", "if": "${event.key == 'other'}", "start": {"definition": "echo"}}`)
	w.Await(w.run("fails", "unheard"), client.Failed)
	w.Await(w.run("echo", "unwanted"), client.Completed)
	w.trigger("t", `{"event": "flow.failed", "start": {"definition": "handler", "id": "for-${event.data.id}",
		"input": "${[event.key, event.data.status, size(event.data.error.message), event.data.output, event.data.labels, event.data.failed_compensations]}"}}`)
	w.run("fails", "f")
	w.awaitCount("flow WHERE id = 'for-f' AND status = 'failed'", 1)
	w.same(string(w.Flow("for-f").Input), `["fails","failed",400,null,{},1]`)
	w.awaitCount("sluice_staged_event", 0)
	w.awaitCount("sluice_trigger_event", 0)
	w.same([]int{w.count("sluice_event"), w.count("flow")}, []int{1, 5})
}

func TestAChainOfTriggersAndPublishesStopsAtSixteen(t *testing.T) {
	w := start(t)
	w.Define("d", `{steps: [{name: a, publish: {name: n}}]}`)
	w.trigger("t", `{"event": "n", "start": {"definition": "d"}}`)
	w.publish("n", "", "null")
	w.awaitCount("sluice_event_effect WHERE kind = 'failed' AND detail LIKE '%chain of 16%'", 1)
	w.same(w.count("flow"), 16)
}

func TestAWrongTriggerIsRefused(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	w.Define("d", `{input_schema: {type: object}, steps: [{name: a, set: 1}]}`)
	for _, spec := range [][2]string{
		{`"event": "a*b"`, "start of one"}, {`"event": "flow.faild"`, "none of Sluice's own"}, {`"if": "x == 1"`, "true or false"},
		{`"key": "${events}"`, "no variable"}, {`"window": {"max_size": 5}`, "quiet_ms"}, {`"window": {"quiet_ms": 1, "max_size": 10001}`, "10000"},
		{`"overlap": "queue"`, "allow, skip or cancel"}, {`"start": {"definition": "absent"}`, "absent"}, {`"start": {"id": "${"}`, "${"},
	} {
		if err := w.tryTrigger("t", `{"event": "e", "start": {"definition": "d"}, `+spec[0]+`}`); client.Code(err) != "invalid_request" || !strings.Contains(err.Error(), spec[1]) {
			t.Errorf("%s gave %v, want %q", spec[0], err, spec[1])
		}
	}
	w.trigger("t", `{"event": "e", "start": {"definition": "d"}}`)
}
