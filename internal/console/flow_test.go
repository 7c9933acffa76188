package console_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sluiceflow/sluice/client"
)

const waitFlow = `{"steps":[{"name":"approval","wait":{"signal":"approve"}}]}`

func TestAStuckFlowIsFoundUnderstoodAndMended(t *testing.T) {
	a, b := deploy(t)
	_, _, err := a.Client.PutLimit(t.Context(), "warehouse", client.LimitSpec{Concurrency: new(int64(0))})
	a.Must(err)
	a.Define("order", `
steps:
  - {name: approval, wait: {signal: approve}}
  - {name: reserve, activity: {name: echo, input: "${steps.approval}"}, limits: [{name: warehouse, key: 'a:"b'}]}
  - {name: ship, activity: {name: ship-order}}`)
	a.Begin(`{"id":"order:1","definition":"order"}`)

	b.visit("#/flows")
	b.press(".segments a", "Running")
	b.resize(phoneWidth, phoneHeight)
	b.until(`document.querySelector("tbody")?.innerText.includes("Waiting for the signal approve")`)
	b.press("td a", "order:1")
	b.press(".why button", "Send the signal")
	b.fill("Payload", `{"by": 731902846571930467`)
	b.press("dialog button", "Send")
	b.seeError("Payload", "not JSON")
	b.fill("Payload", `{"by": 731902846571930467}`)
	b.submit("Send")
	b.seeStep("approval", "completed")

	b.press(".why a", "Open the limit")
	b.see("tbody tr", `a:"b`)
	b.press("td button", "Override")
	b.fill("Concurrency", "1")
	b.submit("Save")

	b.visit("#/flows/order:1")
	b.seeStep("ship", "stuck")
	equal(t, "the fit on a phone", eval[bool](b, "document.documentElement.scrollWidth <= innerWidth"), true)
	b.press(".why a", "See workers")
	b.see(".notice", "No worker serves ship-order")
	b.resize(desktopWidth, desktopHeight)
	b.look("workers")
	b.visit("#/flows/order:1")
	a.Complete(hold(a, "ship-order"), "1")
	b.see(".heading .badge", "Completed")
	b.press(".step", "reserve")
	b.see(".inspector pre", `"by": 731902846571930467`)
	b.keys(kb.ArrowDown)
	b.see(".inspector", "tester")
}

func TestAFailureShowsItsAttemptsAndCompensationAndIsReplayed(t *testing.T) {
	a, b := deploy(t)
	a.Define("order", `
steps:
  - {name: lookup, fail: {message: down}, catch: [{name: guess, set: 1}]}
  - {name: gift, if: "${false}", set: 1}
  - {name: charge, set: 1, compensate: [{name: refund, set: 1}]}
  - name: ship
    activity: {name: ship-order}
    policy: {retry_policy: {max_retries: 1, backoff: {type: fixed, delay_ms: 1}}}
  - {name: notify, set: 1}`)
	hooks := a.Receiver()
	a.Begin(fmt.Sprintf(`{"id":"o","definition":"order","webhook":{"url":%q}}`, hooks.URL))
	for _, message := range []string{"first refusal", "second refusal"} {
		a.Must(a.Client.FailTask(t.Context(), hold(a, "ship-order").Lease, client.TaskFailure{Message: message}))
	}
	b.visit("#/flows/o")
	b.see(".why", "second refusal")
	for step, state := range map[string]string{
		"lookup": "caught", "lookup.catch.guess": "completed", "gift": "skipped", "charge": "compensated",
		"charge.compensate.refund": "completed", "ship": "failed", "notify": "not run",
	} {
		b.seeStep(step, state)
	}
	b.look("flow-failed")
	b.press(".attempts a", "Attempt failed")
	b.see(".inspector .notice", "first refusal")

	b.press(".tabs a", "Deliveries")
	sent := hooks.Next().Header.Get("webhook-id")
	b.see("tbody tr", "Delivered")
	b.press("td a", "flow.failed")
	b.doubleClick(".heading button", "Resend", func() {
		equal(t, "the webhook sent again", hooks.Next().Header.Get("webhook-id"), sent)
		b.settle()
	})
	b.look("delivery")
	equal(t, "the resends asked for", b.sent(endingIn("/resend")), 1)
	a.Define("quick", `steps: [{name: a, set: 1}]`)
	refuser := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "down for maintenance", http.StatusServiceUnavailable)
	}))
	t.Cleanup(refuser.Close)
	a.Begin(fmt.Sprintf(`{"id":%q,"definition":"quick","webhook":{"url":%q}}`, longName, refuser.URL+"/"+longName))
	b.press(".crumb", "Deliveries")
	b.see("tbody tr", "503")
	b.look("deliveries")
	b.fitsLaptops("deliveries")

	b.visit("#/flows/o")
	b.press(".why button", "Replay")
	b.submit("Replay")
	b.seeStep("charge", "completed")
	a.Complete(hold(a, "ship-order"), "1")
	b.seeStep("notify", "completed")
}

func TestAFlowIsStartedPausedCancelledAndDeleted(t *testing.T) {
	a, b := deploy(t)
	a.Define("wait", waitFlow)
	a.Define("parent", `{"steps":[{"name":"a","set":1,"compensate":[{"name":"undo","sleep":"1h"}]},{"name":"b","flow":{"definition":"wait"}}]}`)
	b.press("button", "Start a flow")
	b.keys(kb.Escape)
	b.until(`document.activeElement.textContent === "Start a flow" && !document.querySelector("dialog")`)
	b.keys("\r")
	b.fill("Definition", "parent")
	b.fill("Id", "p")
	b.fill("Input", `{"n": 1.10}`)
	b.submit("Start")
	equal(t, "the input", string(a.Flow("p").Input), `{"n":1.10}`)

	b.see(".why", "Waiting for the signal approve")
	b.press(".why a", "Open the child")
	b.see("h1", "p:b")
	b.press(".facts a.name", "p")
	b.press(".tabs a", "Children")
	b.see("tbody tr", "p:b")
	b.picture("flow-children")
	b.press(".tabs a", "Steps")

	b.press(".heading button", "Pause")
	b.press(".why button", "Resume")
	b.see(".heading .badge", "Running")
	b.press(".heading button", "Cancel")
	b.submit("Cancel the flow")
	b.seeStep("a", "compensating")
	b.see(".heading .badge", "Cancelling")
	b.picture("flow-cancelling")
	b.press(".why button", "Force it to end")
	b.submit("Force it to end")
	b.see(".why", "the work of 1 step is not undone")
	b.see(".why .explanation", "Undo it by hand: a.")
	b.seeStep("a", "not undone")
	b.picture("flow-forced")
	b.press(".heading button", "Delete")
	b.submit("Delete")
	b.see(".empty", "No flows yet")
}

func TestAStartThatIsCoalescedSaysSo(t *testing.T) {
	a, b := deploy(t)
	a.Define("wait", waitFlow)
	for _, told := range []string{"Started ", "No new flow was started"} {
		b.visit("#/flows")
		b.press("button", "Start a flow")
		b.fill("Definition", "wait")
		b.press("dialog summary", "More options")
		b.fill("Input type", "digest.v2")
		b.fill("Coalescing delay", "1h")
		b.press("dialog button", "Start")
		b.seeError("Coalescing key", "needs a key")
		b.fill("Coalescing key", "acme")
		b.picture("flow-start")
		b.submit("Start")
		b.seeToast(told)
	}
	page, err := a.Client.ListFlows(t.Context(), nil)
	a.Must(err)
	equal(t, "the number of flows", len(page.Items), 1)
	equal(t, "the input's type", a.Flow(page.Items[0].ID).InputType, "digest.v2")
}

func TestFiltersAndPagesLiveInTheAddress(t *testing.T) {
	a, b := deploy(t)
	a.Define("quick", `{"steps":[{"name":"a","set":1}]}`)
	for i := range 60 {
		a.Begin(fmt.Sprintf(`{"id":"n%02d","definition":"quick","labels":{"odd":"%t"}}`, i, i%2 == 1))
	}
	b.visit("#/flows")
	b.press(".pager a", "Next")
	b.see("td a", "n00")
	b.seeCount("tbody tr", 10)
	b.press(".pager a", "Previous")
	b.see("td a", "n59")

	b.fill("Label", "odd=true")
	b.keys("\r")
	b.see(".toolbar .chip", "odd=true")
	b.press(".segments a", "Completed")
	b.see(".segments [aria-current]", "Completed")
	b.keys("/")
	b.until(`document.activeElement.name === "id_contains"`)
	b.fill("Search", "n1")
	b.keys("\r")
	b.seeCount("tbody tr", 5)
	b.open(eval[string](b, "location.hash"))
	b.see("td a", "n19")
	b.seeCount("tbody tr", 5)
}

func TestAWideFanOutIsSummedUpWithoutBeingRead(t *testing.T) {
	a, b := deploy(t)
	a.Define("wide", `
steps:
  - name: rows
    for_each:
      items: ${lists.range(3000)}
      max_failures: all
      steps:
        - {name: check, if: "${index == 1234}", fail: {message: bad row}}
        - {name: twice, set: "${item * 2}"}
  - {name: approval, wait: {signal: approve}}`)
	a.AwaitWait(a.Begin(`{"id":"w","definition":"wide"}`), "signal")
	b.visit("#/flows/w")
	b.see(".counts", "2,999 of 3,000 done")
	b.fill("Item", "2998")
	b.keys("\r")
	b.press(`[data-step="rows[2998].twice"]`, "")
	b.see(".inspector pre", "5996")

	b.visit("#/flows/w?tab=timeline&step=rows&failures=true")
	b.see(".inspector", "bad row")
	b.seeCount(".entry", 1)
	b.press(".inspector a", "Show in steps")
	b.seeStep("rows[1234].check", "failed")
	b.press(".tabs a", "Timeline")
	b.see(".pager a", "Next")
	b.seeCount(".entry", 50)

	equal(t, "the reads of the flow with its input", b.sent(endingIn("/v1/flows/w")), 1)
	equal(t, "the reads of history in bulk", b.sent(func(url string) bool {
		return strings.Contains(url, "limit=1000") && strings.Contains(url, "/history") && !strings.Contains(url, "outline=true")
	}), 0)
}

func TestPayloadsAreExactAndTextStaysText(t *testing.T) {
	a, b := deploy(t)
	const markup = `<img src=x onerror=alert(1)> 100% &amp;`
	a.Define("refuse", `{"steps":[{"name":"a","fail":{"message":"${input.text}"}}]}`)
	input := fmt.Sprintf(`{"2":731902846571930467,"1":[1.10,1E400,{},[]],"__proto__":"é\\\"]}","text":%q,"long":"%s the end"}`, markup, strings.Repeat("x", 200_000))
	a.Begin(fmt.Sprintf(`{"id":%q,"definition":"refuse","labels":{"input":%[1]q},"input":%s}`, markup, input))

	b.visit("#/flows/" + url.PathEscape(markup) + "?tab=data")
	for _, place := range []string{"h1", ".why", ".chip", ".payload pre"} {
		b.see(place, markup)
	}
	b.see(".payload pre", "{\n  \"2\": 731902846571930467,\n  \"1\": [\n    1.10,\n    1E400,\n    {},\n    []\n  ],\n  \"__proto__\": \"é\\\\\\\"]}\",")
	b.seeNo("main", "the end")
	b.picture("flow-data")
	b.press("button", "Show all")
	b.see("dialog pre", "the end")
	b.seeCount("main img, dialog img", 0)
	equal(t, "the validity of the whole", json.Valid([]byte(eval[string](b, `document.querySelector("dialog pre").textContent`))), true)

	a.Must(a.Client.DeleteDefinition(t.Context(), "refuse"))
	b.visit("#/nowhere") // the console keeps nothing of a page that it has left
	b.visit("#/flows/" + url.PathEscape(markup))
	b.seeStep("a", "failed")
}

func TestFramesAndAwaitedStepsAppearAsTheyHappen(t *testing.T) {
	a, b := deploy(t)
	a.Define("chat", `{"steps":[{"name":"answer","activity":{"name":"model"},"policy":{"retry_policy":{"backoff":{"type":"fixed","delay_ms":1}}}}]}`)
	a.Begin(`{"id":"c","definition":"chat"}`)
	write := func(task client.Task, frames ...json.RawMessage) {
		a.Must(a.Client.AppendFrames(t.Context(), task.Lease, client.Frames{Seq: 1, Frames: frames}))
	}
	b.visit("#/flows/c?tab=stream")
	b.see(".empty", "No frames yet")
	task := hold(a, "model")
	write(task, []byte(`"Hel"`), []byte(`"lo"`))
	b.see(".frames", "Hello")
	a.Must(a.Client.FailTask(t.Context(), task.Lease, client.TaskFailure{Message: "cut off"}))
	task = hold(a, "model")
	write(task, []byte(`{"id":731902846571930467}`))
	b.see(".frames", "731902846571930467")
	b.seeNo(".frames", "Hello")

	_, err := a.Client.SaveCheckpoint(t.Context(), task.Lease, client.NewCheckpoint{Name: "id"})
	a.Must(err)
	a.Must(a.Client.AppendFrames(t.Context(), task.Lease, client.Frames{Seq: 2, Frames: []json.RawMessage{[]byte(`"Good"`), []byte(`"bye"`)}}))
	b.see(".frames", "Goodbye")
	a.Must(a.Client.ReleaseTask(t.Context(), task.Lease, client.Release{}))
	task = hold(a, "model")
	write(task, []byte(`"Farewell"`))
	b.see(".frames", "Farewell")
	b.see(".frames", "731902846571930467")
	b.seeNo(".frames", "Good")
	b.picture("flow-stream")

	a.Must(a.Client.AwaitSteps(t.Context(), task.Lease, client.Await{Steps: []byte(`[{"name":"nap","sleep":"1h"}]`)}))
	b.press(".tabs a", "Steps")
	b.seeStep("answer.nap", "waiting")
}

func TestAStepThatAReplayRanAgainShowsBothCompensations(t *testing.T) {
	a, b := deploy(t)
	a.Define("twice", `
steps:
  - {name: rows, for_each: {items: [1], max_failures: all, steps: [{name: row, activity: {name: row}}]}}
  - {name: charge, set: 1, compensate: [{name: refund, activity: {name: refund}}]}
  - {name: ship, if: "${size(steps.rows.failures) == 0}", fail: {message: lost}}`)
	a.Begin(`{"id":"f","definition":"twice"}`)
	a.Must(a.Client.FailTask(t.Context(), hold(a, "row").Lease, client.TaskFailure{Message: "no"}))
	a.Await("f", client.Completed)
	_, err := a.Client.ReplayFlow(t.Context(), "f", client.Replay{})
	a.Must(err)
	a.Complete(hold(a, "row"), "1")

	second := hold(a, "refund")
	b.visit("#/flows/f")
	b.seeStep("charge", "compensating")
	a.Complete(second, "1")
	a.Complete(hold(a, "refund"), "1")
	b.seeStep("charge.compensate~2.refund", "completed")
	b.seeStep("charge.compensate.refund", "completed")
}
