package console_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// tab is a user at the console.
type tab struct {
	*window
	t *testing.T
}

// hold claims a task under a lease that outlasts the test.
func hold(a *apptest.App, activity string) client.Task {
	return a.ClaimAs(client.Claim{Activities: []string{activity}, LeaseMs: &longLeaseMs})
}

var longLeaseMs = time.Hour.Milliseconds()

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, actions...))
}

func (b *tab) resize(width, height int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height))
}

// eval runs a script, in which each %s is an argument as JSON.
func eval[T any](b *tab, script string, args ...any) T {
	b.t.Helper()
	for i, arg := range args {
		encoded, err := json.Marshal(arg)
		b.must(err)
		args[i] = encoded
	}
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...), chromedp.EvalAwaitPromise))
	b.must(err)
	return result
}

// open loads the console afresh, as a link from elsewhere does. That is slow, so prefer visit.
func (b *tab) open(fragment string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.base+"/console/"+fragment))
	eval[bool](b, `window.toasted = "", new MutationObserver(([change]) => (toasted += change.target.textContent))
		.observe(document.getElementById("toasts"), {childList: true}), true`)
}

// visit moves within the console.
func (b *tab) visit(fragment string) {
	b.t.Helper()
	eval[bool](b, `location.hash === %[1]s || new Promise((done) => { onhashchange = () => done(true); location.hash = %[1]s })`, fragment)
}

// until waits for a script to give true, and shows the page if it never does.
func (b *tab) until(script string, args ...any) {
	b.t.Helper()
	held := false
	defer func() {
		if !held {
			b.t.Logf("the page reads:\n%.4000s", eval[string](b, `location.hash + "\n" + document.body.innerText`))
		}
	}()
	pgtest.Eventually(b.t, fmt.Sprint(args, " ", script), func() bool { return eval[bool](b, "Boolean("+script+")", append([]any{}, args...)...) })
	held = true
}

const find = `[...document.querySelectorAll(%s)].find((e) => e.textContent.includes(%s))`

func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.until(find, selector, text)
}

func (b *tab) seeNo(selector, text string) {
	b.t.Helper()
	b.until("!"+find, selector, text)
}

// seeStep waits for a step of the tree to be in a state.
func (b *tab) seeStep(path, state string) {
	b.t.Helper()
	b.see(fmt.Sprintf(`[data-step=%q] [aria-label=%q]`, path, state), "")
}

// press focuses a link or button and presses Enter, so whatever a test does can be done by keyboard.
func (b *tab) press(selector, text string) {
	b.t.Helper()
	b.until(`((e) => e && !e.ariaBusy && (e.focus(), document.activeElement === e))(`+find+`)`, selector, text)
	b.keys("\r")
}

// centre returns where to click on something, once the page has stopped moving.
func (b *tab) centre(selector, text string) (x, y float64) {
	b.t.Helper()
	b.see(selector, text)
	b.settle()
	at := eval[[2]float64](b, `((box) => [box.x + box.width / 2, box.y + box.height / 2])(`+find+`.getBoundingClientRect())`, selector, text)
	return at[0], at[1]
}

// doubleClick clicks twice in one place, and calls between before the second click.
func (b *tab) doubleClick(selector, text string, between func()) {
	b.t.Helper()
	x, y := b.centre(selector, text)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(1)))
	between()
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

// seeError waits for a message beside the field that has a label.
func (b *tab) seeError(label, text string) {
	b.t.Helper()
	b.until(`[...document.querySelectorAll("[aria-invalid]")].some((e) => e.labels[0].textContent.startsWith(%s) &&
		document.getElementById(e.getAttribute("aria-describedby")).textContent.includes(%s))`, label, text)
}

// seeToast waits for a message that has shown since the page was opened. A toast goes by itself, so the tab keeps them.
func (b *tab) seeToast(text string) {
	b.t.Helper()
	b.until(`toasted.includes(%s)`, text)
}

func (b *tab) keys(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// fill types over the field that has a label, in the dialog if one is open.
func (b *tab) fill(label, text string) {
	b.t.Helper()
	b.until(`((e) => e && (e.focus(), e.select(), document.activeElement === e))(
		[...(document.querySelector("dialog") ?? document).querySelectorAll("input, textarea")]
			.find((e) => (e.ariaLabel ?? e.labels[0].textContent).startsWith(%s)))`, label)
	eval[bool](b, `document.execCommand(%[1]s ? "insertText" : "delete", false, %[1]s)`, text)
}

// choose picks an option of the list that has a label.
func (b *tab) choose(label, value string) {
	b.t.Helper()
	b.until(`((e) => e && (e.value = %[2]s, e.value === %[2]s) && ["input", "change"].every((type) => e.dispatchEvent(new Event(type, {bubbles: true}))))(
		[...(document.querySelector("dialog") ?? document).querySelectorAll("select")].find((e) => e.labels[0].textContent.startsWith(%[1]s)))`, label, value)
}

// submit presses a dialog's button, and waits for the dialog to close.
func (b *tab) submit(verb string) {
	b.t.Helper()
	b.press("dialog footer button:not([aria-disabled])", verb)
	b.seeNo("dialog", "")
}

// seeCount waits for the page to have n of something.
func (b *tab) seeCount(selector string, n int) {
	b.t.Helper()
	b.until(`document.querySelectorAll(%s).length === %s`, selector, n)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
