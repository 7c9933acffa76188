package console_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/browsertest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Loading the console costs more than most tests do. So the tests take turns at a few windows that keep it loaded.
// Each window has a proxy, which gives it an origin of its own and leads to the api of the test whose turn it is.

const (
	sharedWindows = 3
	// pathPrefix is where a proxy serves the api, so every test shows that the console works behind one.
	pathPrefix = "/tools/sluice"
)

var (
	turns       = make(chan struct{}, sharedWindows) // has a value for each test that may use a window
	idleWindows = make(chan *window, sharedWindows)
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

// window fails the test that uses it on a script's error, a breach of the content policy, or a request to another origin.
type window struct {
	ctx   context.Context
	base  string // the api's URL, as the browser knows it
	close func()

	mu       sync.Mutex
	user     *testing.T   // nil between tests
	api      http.Handler // the user's
	standIn  func(http.ResponseWriter, *http.Request) (answered bool)
	requests []string // that the proxy has had from this user
}

// deploy starts Sluice, and opens its console with the operator's key.
func deploy(t *testing.T) (*apptest.App, *tab) {
	t.Helper()
	pgtest.Need(t, "chromium")
	t.Parallel()
	turns <- struct{}{}
	t.Cleanup(func() { <-turns })
	a := apptest.Start(t)
	var b *tab
	select {
	case w := <-idleWindows:
		b = w.enter(t, a)
		b.visit("#key=" + a.Key)
	default:
		proxy := httptest.NewUnstartedServer(nil) // it lasts as long as the test binary
		b = openWindow(t, "http://"+proxy.Listener.Addr().String()+pathPrefix).enter(t, a)
		proxy.Config.Handler = http.StripPrefix(pathPrefix, b.window)
		proxy.Start()
		b.open("#key=" + a.Key)
	}
	b.see("h1", "Overview")
	equal(t, "the address, which must not keep the key,", eval[string](b, "location.hash"), "#/overview")
	return a, b
}

// newTab opens a window for one test alone.
func newTab(t *testing.T, base string) *tab {
	t.Helper()
	w := openWindow(t, base)
	t.Cleanup(w.close)
	return &tab{w, t}
}

func openWindow(t *testing.T, base string) *window {
	t.Helper()
	path := pgtest.Need(t, "chromium")
	browser.once.Do(func() { browser.ctx, browser.stop, browser.err = browsertest.Launch(path) })
	if browser.err != nil {
		t.Fatal(browser.err)
	}
	ctx, closeTab := chromedp.NewContext(browser.ctx, chromedp.WithNewWindow(true))
	var watchers sync.WaitGroup
	w := &window{ctx: ctx, base: base, user: t, close: func() { closeTab(); watchers.Wait() }}
	b := &tab{w, t}
	b.resize(desktopWidth, desktopHeight)
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.must(err)

	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for m, err := range messages {
			// Chromium logs every refusal of the API, which the console then explains.
			refusal := strings.HasPrefix(m.Text, "Failed to load resource") && strings.Contains(m.URL, "/v1/")
			if err == nil && !refusal && (m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException) {
				w.failUser("the browser logged: %v", m)
			}
		}
	})
	watchers.Go(func() {
		for sent, err := range requests {
			// The icon of a date field is a data: URL of Chromium's own.
			if err == nil && !strings.HasPrefix(sent.Request.URL, "data:") && !strings.HasPrefix(sent.Request.URL, base+"/") {
				w.failUser("the console asked for %s, which is outside %s", sent.Request.URL, base)
			}
		}
	})
	return w
}

func (w *window) failUser(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.user != nil {
		w.user.Errorf(format, args...)
	}
}

// enter gives a test the window until it ends.
func (w *window) enter(t *testing.T, a *apptest.App) *tab {
	api, err := url.Parse(a.URL)
	a.Must(err)
	t.Cleanup(func() { w.leave(t) })
	w.mu.Lock()
	defer w.mu.Unlock()
	w.user, w.standIn, w.requests = t, nil, nil
	w.api = &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(api) },
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	return &tab{w, t}
}

// leave signs the window out for the next test. It closes one that a failed test may have left in any state.
func (w *window) leave(t *testing.T) {
	_, err := chromedp.Run(w.ctx, chromedp.Evaluate[bool](`localStorage.clear(), dispatchEvent(new Event("storage")),
		document.getElementById("toasts").replaceChildren(), toasted = "", true`))
	if err == nil {
		err = chromedp.Do(w.ctx, chromedp.EmulateViewport(desktopWidth, desktopHeight))
	}
	if err != nil {
		t.Errorf("sign the window out: %v", err)
	}
	w.mu.Lock()
	w.user = nil
	w.mu.Unlock()
	if t.Failed() {
		w.close()
	} else {
		idleWindows <- w
	}
}

func (w *window) ServeHTTP(rw http.ResponseWriter, r *http.Request) {
	w.mu.Lock()
	w.requests = append(w.requests, r.URL.String())
	api, standIn := w.api, w.standIn
	w.mu.Unlock()
	if standIn == nil || !strings.HasPrefix(r.URL.Path, "/v1/") || !standIn(rw, r) {
		api.ServeHTTP(rw, r)
	}
}

// intercept lets a function answer calls in the api's place. Nil ends that.
func (w *window) intercept(standIn func(http.ResponseWriter, *http.Request) (answered bool)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.standIn = standIn
}

// unreachable is for intercept. It drops every connection.
func unreachable(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) }

// sent counts the test's requests whose URL passes a check.
func (w *window) sent(passes func(url string) bool) (n int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, url := range w.requests {
		if passes(url) {
			n++
		}
	}
	return n
}

func endingIn(suffix string) func(string) bool {
	return func(url string) bool { return strings.HasSuffix(url, suffix) }
}
