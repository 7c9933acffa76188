package console_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// begin starts n flows of a definition, with ids that count up from a prefix.
func begin(t *testing.T, a *apptest.App, definition, prefix string, n int) {
	t.Helper()
	var batch client.Batch
	for i := range n {
		batch.Flows = append(batch.Flows, client.Start{ID: new(fmt.Sprint(prefix, 1000+i)), Definition: definition})
	}
	_, err := a.Client.StartFlows(t.Context(), batch, nil)
	a.Must(err)
}

// tick presses the space bar on a checkbox.
func (b *tab) tick(selector string) {
	b.t.Helper()
	b.until(`((e) => e && (e.focus(), document.activeElement === e))(document.querySelector(%s))`, selector)
	b.keys(" ")
}

// drag moves the mouse with its button down across the first chart, between two fractions of its width.
func (b *tab) drag(from, to float64) {
	b.t.Helper()
	b.see(".u-over", "")
	b.settle()
	box := eval[[3]float64](b, `((box) => [box.x, box.width, box.y + box.height / 2])(document.querySelector(".u-over").getBoundingClientRect())`)
	mouse := func(kind input.DispatchMouseEventType, at float64) chromedp.Action[chromedp.Void] {
		return chromedp.MouseEvent(kind, box[0]+at*box[1], box[2], chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	b.do(mouse(chromedp.MouseMoved, from), mouse(chromedp.MousePressed, from), mouse(chromedp.MouseMoved, to), mouse(chromedp.MouseReleased, to))
}

// seeFigure waits for a tile to show a value.
func (b *tab) seeFigure(name, value string) {
	b.t.Helper()
	b.until(`[...(document.querySelector("dialog") ?? document).querySelectorAll(".tiles dt")]
		.some((e) => e.textContent === %s && e.nextSibling.firstChild.textContent === %s)`, name, value)
}

func TestAnOutagesFailedFlowsAreFoundFromTheOverviewAndReplayed(t *testing.T) {
	a, b := deploy(t)
	b.visit("#/nowhere") // so that the overview is first read when all is in place
	const outage = 55    // more than a page
	a.Define("order", `
steps:
  - {name: charge, activity: {name: charge-card}, policy: {retry_policy: {max_retries: 0}}}`)
	a.Define("export", `{"steps":[{"name":"check","fail":{"message":"<b>bad</b> row"}}]}`)
	a.Define("resize", `{"steps":[{"name":"shrink","activity":{"name":"shrink-image`+strings.Repeat("-long", 14)+`"}}]}`)
	a.Define("chat", `{"steps":[{"name":"a","activity":{"name":"model"}}]}`)
	a.Define("sync", `{"steps":[{"name":"push","activity":{"name":"crm"},"limits":[{"name":"crm"}],"policy":{"retry_policy":{"backoff":{"type":"fixed","delay_ms":3600000}}}}]}`)
	_, _, err := a.Client.PutBudget(t.Context(), "llm", client.BudgetSpec{Dimensions: map[string]client.BudgetLevels{"tokens": {Hard: new(10.0)}}})
	a.Must(err)
	_, _, err = a.Client.PutLimit(t.Context(), "crm", client.LimitSpec{Breaker: &client.Breaker{Failures: 1, PerMs: 3_600_000, OpenMs: 3_600_000}})
	a.Must(err)
	a.Begin(`{"id":"chat","definition":"chat","policy":{"budget_ids":["llm:acme"]}}`)
	a.Must(a.Client.CompleteTask(t.Context(), hold(a, "model").Lease, client.Completion{Usage: client.Usage{"tokens": 12}}))
	a.Begin(`{"id":"sync","definition":"sync"}`)
	a.Must(a.Client.FailTask(t.Context(), hold(a, "crm").Lease, client.TaskFailure{Message: "busy"}))
	_, _, err = a.Client.PutSchedule(t.Context(), "yearly", client.ScheduleSpec{Cron: "0 12 29 2 *", Start: client.ScheduledStart{Definition: "export"}})
	a.Must(err)
	// A real tick would take up to a minute to come.
	_, err = pgtest.Connect(t, a.DatabaseURL).Direct.Exec(t.Context(), `UPDATE schedule SET last_error = '{"at":"2026-01-01T00:00:00Z","code":"not_found","detail":"gone"}'`)
	a.Must(err)
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	t.Cleanup(receiver.Close)
	a.Begin(fmt.Sprintf(`{"definition":"export","webhook":{"url":%q}}`, receiver.URL))
	begin(t, a, "export", "export:", 1)
	begin(t, a, "resize", "resize:", 3)
	a.Define("mail", `{"steps":[{"name":"send","activity":{"name":"send-mail"}}]}`)
	begin(t, a, "mail", "mail:", 1)
	begin(t, a, "sync", "sync:", 2)
	begin(t, a, "order", "order:", outage)
	for range outage {
		a.Must(a.Client.FailTask(t.Context(), hold(a, "charge-card").Lease, client.TaskFailure{Category: "server_error", Message: "the bank answered 503"}))
	}

	b.visit("#/overview")
	b.seeFigure("Started", "65")
	b.seeFigure("Failed", "57")
	for _, text := range []string{"No worker for shrink-image", "Open breaker crm", "Spent budget llm:acme", "yearly starts no flows", "1 webhook delivery being retried"} {
		b.see(".attention li", text)
	}
	b.see("[aria-label='Failures by cause'] tr", "<b>bad</b> row")
	b.see("[aria-label=Backlog] tr", "shrink-image")
	b.look("overview")
	b.prefer("dark")
	b.accessible("the overview in the dark")
	b.prefer("light")

	b.until(`(document.querySelectorAll(".plot")[1].focus(), true)`)
	b.keys(kb.ArrowLeft)
	b.see(".legend strong", "")
	b.keys("\r")
	b.see(".toolbar .chip", "Ended before")
	b.see(".segments [aria-current]", "Failed")
	const minutesShown = `((q) => (Date.parse(q.get("created_before")) - Date.parse(q.get("created_after"))) / 60000)(new URLSearchParams(location.hash.split("?")[1]))`
	b.visit("#/overview")
	b.drag(0.5, 0.5)
	b.until(minutesShown + " === 1")
	b.visit("#/overview")
	b.drag(0.5, 0.995)
	b.until(minutesShown + " > 25")
	b.see(".selection", "65 flows")
	for link, flows := range map[string]string{
		".attention a[href*='activity=shrink']": "3 flows", ".attention a[href*='blocked_by=crm']": "2 flows",
		"[aria-label=Backlog] a[href*='flows'][href*='send-mail']": "1 flow",
	} {
		b.visit("#/overview")
		b.press(link, "")
		b.see(".selection", flows)
	}

	b.visit("#/overview")
	b.press("[aria-label='Failures by cause'] a", "server_error at charge")
	b.see("tbody tr", "server_error at charge: the bank answered 503")
	b.press("button", "Select all that match")
	b.see(".selection", "55 flows selected")
	b.look("flows-selected")
	b.press(".selection button", "Replay")
	b.seeFigure("Would be replayed", "55")
	equal(t, "the status after the dry run", a.Flow("order:1000").Status, client.Failed)
	b.fill("Flows a second", "1000")
	b.look("operation-new")
	b.submit("Replay")
	b.see(".heading .badge", "Completed")
	b.seeFigure("Replayed", "55")
	b.see(".facts", "1,000 flows a second")
	b.look("operation")
	for range outage {
		a.Complete(hold(a, "charge-card"), "1")
	}
	b.press(".heading a", "Flows that match now")
	b.see(".empty", "No flow matches")
	b.visit("#/flows?definition=order")
	b.see(".segments a", "Completed 55")
	equal(t, "the replays of a flow with another cause", a.Flow("export:1000").Replays, 0)
}

func TestFlowsAreSearchedForChosenByRowAndActedOn(t *testing.T) {
	a, b := deploy(t)
	b.see(".attention", "Nothing needs attention")
	b.picture("overview-empty")
	long := strings.Repeat("long-", 16) + "name"
	a.Define(long, waitFlow)
	begin(t, a, long, "order:", 6)

	b.press("button", "Start a flow")
	b.fill("Definition", long)
	b.fill("Id", "order:1002")
	b.press("dialog button", "Start")
	b.seeError("Id", "Nothing was started: a flow with this id and input")
	b.fill("Input", "{}")
	b.press("dialog button", "Start")
	b.seeError("Id", "Nothing was started")
	b.fill("Id", long+" ")
	b.press("dialog summary", "More options")
	b.fill("Labels", "team="+long)
	b.fill("Input", "")
	equal(t, "the empty input's placeholder", eval[string](b, `document.querySelector("[name=input]").placeholder`), "null")
	b.submit("Start")
	equal(t, "the empty input", string(a.Flow(long).Input), "null")

	b.visit("#/flows")
	b.fill("Search", "1002 ")
	b.keys("\r")
	b.see(".selection", "1 flow")
	b.see("td a", "order:1002")
	b.visit("#/flows?status=running")
	b.press("button", "More filters")
	b.see(".causes a", "A signal at approval")
	b.look("flows")
	b.tick(`[aria-label="Select order:1000"]`)
	b.tick(`[aria-label="Select order:1001"]`)
	b.see(".selection", "2 selected")
	b.press(".selection button", "Migrate")
	b.seeFigure("Would be skipped", "2")
	b.see("dialog", "A dry run of 2 flows")
	b.press("dialog button[aria-disabled]", "Migrate")
	b.seeToast("No flow would be migrated")
	b.keys(kb.Escape)
	b.press(".selection button", "Signal")
	b.seeFigure("Would be signalled", "2")
	b.fill("Name", "approve ")
	b.fill("Payload", "731902846571930467")
	b.submit("Signal")
	equal(t, "the payload", string(a.Await("order:1001", client.Completed).Output), "731902846571930467")
	b.see(".payload", "731902846571930467")

	// Without a version that fits, a replay is refused, and the dry run says so.
	b.visit("#/flows?status=completed")
	b.tick(`[aria-label="Select this page"]`)
	b.press(".selection button", "Replay")
	b.press("dialog summary", "another version")
	b.fill("Version", "9")
	b.keys("\t")
	b.seeFigure("Would be refused", "2")
	b.see("dialog td a", "order:100")
	b.picture("operation-refused")
	b.press("dialog button", "Close")
	b.submit("Discard")

	b.visit("#/flows?live=true")
	b.press("button", "Select all that match")
	b.press(".selection button", "Cancel")
	b.seeFigure("Would be cancelled", "5")
	b.fill("Flows a second", "0.001")
	b.submit("Cancel the flows")
	b.see(".heading .badge", "Running")
	b.picture("operation-running")
	b.press(".heading button", "Stop")
	b.submit("Stop")
	b.see(".progress", "left untouched")
	equal(t, "the status of the newest flow", a.Flow(long).Status, client.Running)

	b.visit("#/operations")
	b.see("tbody tr", "Signal")
	b.seeCount("tbody tr", 2)
	b.look("operations")
	b.press("a", "Show dry runs")
	b.see("td .chip", "dry run")
}
