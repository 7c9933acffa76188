package console_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/browsertest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// browser is the one Chromium of this package, started when first needed.
var browser struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func TestMain(m *testing.M) {
	pgtest.Main(m)
	if browser.stop != nil {
		browser.stop()
	}
}

// tab is a user at the console. It fails the test on a script's error, a breach
// of the content policy, or a request to another origin.
type tab struct {
	t    *testing.T
	ctx  context.Context
	base string

	mu       sync.Mutex
	requests []string
}

// deploy starts Sluice, and opens its console with the operator's key.
func deploy(t *testing.T) (*apptest.App, *tab) {
	t.Helper()
	pgtest.Need(t, "chromium")
	t.Parallel()
	a := apptest.Start(t)
	b := newTab(t, a.URL)
	b.open("#key=" + a.Key)
	b.see("h1", "")
	return a, b
}

// hold claims a task under a lease that outlasts the test.
func hold(a *apptest.App, activity string) client.Task {
	return a.ClaimAs(client.Claim{Activities: []string{activity}, LeaseMs: &longLeaseMs})
}

var longLeaseMs = time.Hour.Milliseconds()

func newTab(t *testing.T, base string) *tab {
	t.Helper()
	path := pgtest.Need(t, "chromium")
	browser.once.Do(func() { browser.ctx, browser.stop, browser.err = browsertest.Launch(path) })
	if browser.err != nil {
		t.Fatal(browser.err)
	}
	ctx, closeTab := chromedp.NewContext(browser.ctx, chromedp.WithNewWindow(true))
	b := &tab{t: t, ctx: ctx, base: base}
	b.resize(desktopWidth, desktopHeight)
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.must(err)

	var watchers sync.WaitGroup
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for m, err := range messages {
			// Chromium logs every refusal of the API, which the console then explains.
			refusal := strings.HasPrefix(m.Text, "Failed to load resource") && strings.Contains(m.URL, "/v1/")
			if err == nil && !refusal && (m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException) {
				t.Errorf("the browser logged: %v", m)
			}
		}
	})
	watchers.Go(func() {
		for sent, err := range requests {
			// The icon of a date field is a data: URL of Chromium's own.
			if err != nil || strings.HasPrefix(sent.Request.URL, "data:") {
				continue
			}
			if !strings.HasPrefix(sent.Request.URL, base+"/") {
				t.Errorf("the console asked for %s, which is outside %s", sent.Request.URL, base)
			}
			b.mu.Lock()
			b.requests = append(b.requests, sent.Request.URL)
			b.mu.Unlock()
		}
	})
	t.Cleanup(func() { closeTab(); watchers.Wait() })
	return b
}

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

// open loads the console afresh, as a link from elsewhere does.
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

// doubleClick clicks twice in one place, and calls between before the second click.
func (b *tab) doubleClick(selector, text string, between func()) {
	b.t.Helper()
	b.see(selector, text)
	at := eval[[2]float64](b, `((box) => [box.x + box.width / 2, box.y + box.height / 2])(`+find+`.getBoundingClientRect())`, selector, text)
	b.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(1)))
	between()
	b.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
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

func (b *tab) count(selector string) int {
	b.t.Helper()
	return eval[int](b, `document.querySelectorAll(%s).length`, selector)
}

// sent counts the tab's requests whose URL ends in a text.
func (b *tab) sent(suffix string) (n int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, url := range b.requests {
		if strings.HasSuffix(url, suffix) {
			n++
		}
	}
	return n
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
