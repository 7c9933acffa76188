package console_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

func TestAKeyIsAskedForKeptOutOfTheAddressAndDroppedOnceRevoked(t *testing.T) {
	a, b := deploy(t)
	equal(t, "the address", eval[string](b, "location.hash"), "#/overview")
	a.Define("wait", waitFlow)
	a.Begin(`{"id":"one","definition":"wait"}`)
	reader, err := a.Client.CreateKey(t.Context(), client.NewKey{Name: "viewer", Roles: []client.Role{client.RoleRead}})
	a.Must(err)
	worker, err := a.Client.CreateKey(t.Context(), client.NewKey{Name: "fleet", Roles: []client.Role{client.RoleWork}})
	a.Must(err)

	b.visit("#key=" + worker.Key)
	b.see("main [role=alert]", "This key may not see that")
	b.press("button", "Sign out")
	b.open("#/flows/one")
	for key, notice := range map[string]string{"wrong": "does not know that key", "ключ": "not a key"} {
		b.fill("API key", key)
		b.keys("\r")
		b.see("[role=alert]", notice)
	}
	b.fill("API key", reader.Key)
	b.keys("\r")
	b.see("h1", "one")
	b.press("button[aria-disabled]", "Cancel")
	b.seeToast("needs a key with the start role")

	a.Must(a.Client.RevokeKey(t.Context(), "viewer"))
	b.see(".signin [role=alert]", "revoked")
	equal(t, "the keys stored", eval[int](b, "sessionStorage.length + localStorage.length"), 0)
}

func TestTabsShareTheSignInAndDraftsGoWithIt(t *testing.T) {
	a, b := deploy(t)
	b.visit("#/definitions?edit=true")
	b.fill("Source", "a draft")
	b.press("button", "Discard")
	b.see("dialog", "Discard your changes?")
	b.keys(kb.Escape)
	b.visit("#/limits")
	b.press("button", "New limit")
	b.fill("Name", "typed")
	b.keys(kb.Escape)
	b.press("dialog button", "Keep editing")
	b.press("dialog button", "Close")
	b.submit("Discard")

	other := newTab(t, a.URL)
	other.open("#/budgets")
	other.see("h1", "Budgets")
	equal(t, "the key's presence on disk", eval[bool](b, `JSON.stringify(localStorage).includes(%s)`, a.Key), false)
	other.press("button", "Sign out")
	b.see("h1", "Sign in")
	b.look("sign-in")
	b.fill("API key", a.Key)
	b.keys("\r")
	other.see("h1", "Budgets")
	b.visit("#/definitions?edit=true")
	b.until(`document.querySelector("textarea")?.value.includes("Greet someone")`)

	b.press("[aria-label='Switch to dark']", "")
	other.until(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
	b.accessible("the editor in the dark")
	b.resize(phoneWidth, phoneHeight)
	b.press("button", "Menu")
	b.press(".sidebar a", "Workers")
	b.see("h1", "Workers")
}

func TestItWorksBehindAPathPrefixAndRidesOutAnOutage(t *testing.T) {
	t.Parallel()
	a := apptest.Start(t)
	target, err := url.Parse(a.URL)
	a.Must(err)
	var away atomic.Bool
	api := http.StripPrefix("/tools/sluice", httputil.NewSingleHostReverseProxy(target))
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if away.Load() && strings.Contains(r.URL.Path, "/v1/") {
			panic(http.ErrAbortHandler)
		}
		api.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	a.Define("wait", waitFlow)
	a.Begin(`{"id":"one","definition":"wait"}`)

	b := newTab(t, proxy.URL+"/tools/sluice")
	b.open("#key=" + a.Key)
	b.visit("#/flows")
	b.press("td a", "one")
	b.seeStep("approval", "waiting")
	b.press(".heading button", "Signal")
	b.fill("Name", "approve ")
	b.fill("Payload", `"typed before"`)
	away.Store(true)
	b.see(".outage", "cannot be reached")
	b.press("dialog button", "Send")
	b.see("dialog [role=alert]", "What you entered is kept")
	b.seeStep("approval", "waiting")
	b.picture("outage")
	away.Store(false)
	b.seeNo(".outage", "")
	b.submit("Send")
	b.seeStep("approval", "completed")
	b.see(".inspector", "typed before")
}

func TestEveryPageExplainsWhatIsEmptyOrMissingAndFitsAPhone(t *testing.T) {
	_, b := deploy(t)
	b.resize(360, 700)
	for page, text := range map[string]string{
		"flows": "No flows yet", "flows?status=failed": "No flow matches", "flows?created_after=soon": "RFC 3339",
		"definitions": "No definitions yet", "schedules": "No schedules", "limits": "No limits", "budgets": "No budgets",
		"deliveries": "No deliveries", "flows/gone%": "Not found", "limits/gone": "Not found", "constructor": "No such page",
	} {
		b.visit("#/" + page)
		b.see(".empty", text)
		equal(t, "the width of "+page, eval[bool](b, "document.documentElement.scrollWidth <= innerWidth"), true)
	}
}
