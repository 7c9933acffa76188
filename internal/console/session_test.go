package console_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sluiceflow/sluice/client"
)

func TestAKeyIsAskedForKeptOutOfTheAddressAndDroppedOnceRevoked(t *testing.T) {
	a, b := deploy(t)
	a.Define("wait", waitFlow)
	a.Begin(`{"id":"one","definition":"wait"}`)
	reader, err := a.Client.CreateKey(t.Context(), client.NewKey{Name: "viewer", Roles: []client.Role{client.RoleRead}})
	a.Must(err)
	worker, err := a.Client.CreateKey(t.Context(), client.NewKey{Name: "fleet", Roles: []client.Role{client.RoleWork}})
	a.Must(err)

	b.visit("#key=" + worker.Key)
	b.see("main [role=alert]", "This key may not see that")
	b.press("button", "Sign out")
	b.visit("#/flows/one")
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

	other := newTab(t, b.base)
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

func TestItRidesOutAnOutageAndKeepsWhatWasTyped(t *testing.T) {
	a, b := deploy(t)
	a.Define("wait", waitFlow)
	a.Begin(`{"id":"one","definition":"wait"}`)
	b.visit("#/flows")
	b.press("td a", "one")
	b.seeStep("approval", "waiting")
	b.press(".heading button", "Signal")
	b.fill("Name", "approve ")
	b.fill("Payload", `"typed before"`)
	b.intercept(unreachable)
	b.see(".outage", "cannot be reached")
	b.press("dialog button", "Send")
	b.see("dialog [role=alert]", "What you entered is kept")
	b.seeStep("approval", "waiting")
	b.picture("outage")
	b.intercept(nil)
	b.seeNo(".outage", "")
	b.submit("Send")
	b.seeStep("approval", "completed")
	b.see(".inspector", "typed before")
}
