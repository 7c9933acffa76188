package console_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// shiftClick clicks a checkbox with the Shift key held.
func (b *tab) shiftClick(selector string) {
	b.t.Helper()
	x, y := b.centre(selector, "")
	b.do(chromedp.MouseClickXY(x, y, chromedp.ButtonModifiers(chromedp.ModifierShift)))
}

// operate runs an action on the selection, and waits for it to have been done to n flows.
func (b *tab) operate(verb, done string, n int) {
	b.t.Helper()
	b.press(".selection button", verb)
	b.seeFigure("Would be "+done, fmt.Sprint(n))
	b.submit(verb)
	b.see(".heading .badge", "Completed")
	b.seeFigure(strings.ToUpper(done[:1])+done[1:], fmt.Sprint(n))
}

func TestARangeOfLiveFlowsIsPausedResumedAndRetried(t *testing.T) {
	a, b := deploy(t)
	a.Define("sync", `steps: [{name: push, activity: {name: push}, policy: {retry_policy: {backoff: {type: fixed, delay_ms: 3600000}}}}]`)
	for i := range 5 {
		a.Begin(fmt.Sprintf(`{"id":"f%d","definition":"sync"}`, i))
		a.Must(a.Client.FailTask(t.Context(), hold(a, "push").Lease, client.TaskFailure{Message: "busy"}))
	}
	b.visit("#/flows")
	b.see(".selection", "5 flows")
	b.tick(`[aria-label="Select f0"]`)
	b.see(".selection", "1 selected")
	b.shiftClick(`[aria-label="Select f3"]`)
	b.see(".selection", "4 selected")
	b.shiftClick(`[aria-label="Select f2"]`) // a range that ends on a chosen row is cleared
	b.see(".selection", "2 selected")
	b.operate("Pause", "paused", 2)
	for id, want := range map[string]client.FlowStatus{"f0": client.Paused, "f1": client.Paused, "f2": client.Running} {
		equal(t, "the status of "+id, a.Flow(id).Status, want)
	}

	b.visit("#/flows?status=paused")
	b.press("button", "Select all that match")
	b.operate("Resume", "resumed", 2)
	equal(t, "the status after the resume", a.Flow("f0").Status, client.Running)

	b.visit("#/overview")
	b.press("[aria-label='Live flows'] button", "Retry now")
	b.seeFigure("Would be retried", "5")
	b.submit("Retry now")
	for range 5 {
		equal(t, "the attempt", hold(a, "push").Attempt, 2)
	}
}

func TestEndedFlowsHaveTheirWebhooksResentAndAreDeleted(t *testing.T) {
	a, b := deploy(t)
	var mended atomic.Bool
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !mended.Load() {
			w.WriteHeader(http.StatusGone) // which is not retried
		}
	}))
	t.Cleanup(receiver.Close)
	awaitDeliveries := func(status string) {
		pgtest.Eventually(t, "two deliveries are "+status, func() bool {
			page, err := a.Client.ListDeliveries(t.Context(), nil)
			a.Must(err)
			return len(page.Items) == 2 && string(page.Items[0].Status) == status && string(page.Items[1].Status) == status
		})
	}
	a.Define("quick", `steps: [{name: a, set: 1}]`)
	a.Define("wait", waitFlow)
	a.Begin(`{"id":"live","definition":"wait"}`)
	for range 2 {
		a.Begin(fmt.Sprintf(`{"definition":"quick","webhook":{"url":%q}}`, receiver.URL))
	}
	awaitDeliveries("failed")
	mended.Store(true)

	b.visit("#/flows?status=completed")
	b.press("button", "Select all that match")
	b.operate("Resend webhooks", "resent", 2)
	awaitDeliveries("delivered")

	b.visit("#/flows")
	b.tick(`[aria-label="Select this page"]`)
	b.operate("Delete", "deleted", 2)
	b.seeFigure("Skipped", "1")
	b.visit("#/flows")
	b.seeCount("tbody tr", 1)
	b.see("td a", "live")
}
