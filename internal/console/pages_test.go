package console_test

import (
	"cmp"
	"io"
	"net/http"
	"strings"
	"testing"
)

// emptyLists has what each list says in a new installation.
var emptyLists = map[string]string{
	"flows": "No flows yet", "operations": "No operations", "events": "No events yet", "definitions": "No definitions yet",
	"schedules": "No schedules", "triggers": "No triggers", "sources": "No sources", "limits": "No limits", "budgets": "No budgets",
	"deliveries": "No deliveries", "keys": "No keys", "secrets": "No secrets", "connections": "No connections", "audit": "No changes yet",
}

// detailPages are the sections that have a page for one name.
var detailPages = strings.Fields("flows operations events definitions schedules triggers sources limits budgets deliveries secrets connections")

func TestEveryPageExplainsWhatIsEmptyOrMissingAndFitsAPhone(t *testing.T) {
	_, b := deploy(t)
	explains := func(page, text string) {
		t.Helper()
		b.visit("#/" + page)
		b.see(".empty", text)
		b.fits(page + " on a phone")
	}
	for page, text := range emptyLists {
		b.resize(phoneWidth, phoneHeight)
		explains(page, text)
		b.picture("empty-" + page)
	}
	b.resize(phoneWidth, phoneHeight)
	for _, page := range detailPages {
		explains(page+"/gone", "Not found")
	}
	for page, text := range map[string]string{
		"flows?status=failed": "No flow matches", "flows?created_after=soon": "RFC 3339", "flows/gone%": "Not found", "constructor": "No such page",
	} {
		explains(page, text)
	}
	explains("flows/gone", "Not found")
	b.look("missing")
}

func TestEveryPageSaysThatTheServerFailsAndRecovers(t *testing.T) {
	a, b := deploy(t)
	b.visit("#/nowhere")
	b.intercept(unreachable)
	pages := eval[[]string](b, `[...document.querySelectorAll(".sidebar nav a")].map((a) => a.hash.slice(2))`)
	equal(t, "the number of sections", len(pages), len(emptyLists)+2)
	for _, page := range pages {
		b.visit("#/" + page)
		b.see("main [role=alert]", "cannot be reached")
		b.picture("failing-" + page)
	}

	b.intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusServiceUnavailable)
		_, _ = io.WriteString(w, `{"code":"unavailable","detail":"the database does not answer"}`)
		return true
	})
	for _, page := range detailPages {
		b.visit("#/" + page + "/one")
		b.see("main [role=alert]", "The database does not answer. Trying again")
		b.see("h1", "one")
		b.picture("failing-one-of-" + page)
	}
	b.visit("#/flows")
	b.see("main [role=alert]", "does not answer")
	b.look("failing")
	b.press("button", "Sign out")
	b.fill("API key", a.Key)
	b.keys("\r")
	b.see("#app > [role=alert]", "does not answer")
	b.picture("failing-sign-in")
	b.intercept(nil)
	b.see(".empty", "No flows yet")
}

// The api gives these answers only beside 100,000 flows or keys, which is too many for a test.
func TestAnswersThatTheServerCutShortAreNotTakenForWhole(t *testing.T) {
	a, b := deploy(t)
	a.Define("wait", waitFlow)
	a.Begin(`{"definition":"wait"}`)
	b.visit("#/nowhere")
	answer := func(answers map[string]string) {
		b.intercept(func(w http.ResponseWriter, r *http.Request) bool {
			body := cmp.Or(answers[r.URL.Path+" "+r.FormValue("group_by")+r.FormValue("cursor")], answers[r.URL.Path])
			if body != "" {
				_, _ = io.WriteString(w, body)
			}
			return body != ""
		})
	}
	answer(map[string]string{
		"/v1/flow-counts status":       `{"exact":false,"total":250000,"items":[{"group":{"status":"running"},"count":250000}]}`,
		"/v1/flow-counts waiting,step": `{"exact":false,"total":120000,"items":[{"group":{"waiting":"signal","step":"approval"},"count":120000}]}`,
		"/v1/blocked-keys":             `{"items":[],"next_cursor":"more"}`,
		"/v1/blocked-keys more":        `{"items":[{"type":"breaker","name":"crm","key":"","detail":"it is open"}],"next_cursor":null}`,
	})
	b.visit("#/flows?live=true")
	b.see(".segments a", "Running 250,000+")
	b.seeNo(".segments a", "Paused 0")
	b.see(".causes a", "120,000+")
	b.press("button", "Select all that match")
	b.see(".selection", "At least 250,000 flows selected")
	b.seeNo(".selection button", "Delete")
	b.picture("flows-inexact")
	b.visit("#/flows?status=running")
	b.see(".selection", "1 flow") // one status is counted again by itself

	b.visit("#/overview")
	b.see(".attention li", "Open breaker crm")
	b.visit("#/nowhere")
	answer(map[string]string{"/v1/blocked-keys": `{"items":[],"next_cursor":"more"}`})
	b.visit("#/overview")
	b.see(".attention li", "were not all checked")
	b.seeNo(".attention", "Nothing needs attention")

	// A worker that has stopped is listed for another minute.
	answer(map[string]string{"/v1/workers": `{"items":[],"next_cursor":null}`})
	b.visit("#/workers")
	b.see(".empty", "No worker has asked")
	b.picture("empty-workers")
}
