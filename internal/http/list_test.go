package http_test

import (
	"net/url"
	"strings"
	"testing"
)

func TestListsGiveEachItemOnceAndEndWithoutAnEmptyPage(t *testing.T) {
	a := newAPI(t)
	for _, name := range []string{"a", "b", "c", "d"} {
		a.do("POST /v1/namespaces", `{"name":"`+name+`"}`).want(201)
		a.do("POST /v1/keys", `{"name":"`+name+`","roles":["read"]}`).want(201)
		a.do("PUT /v1/secrets/"+name, `{"value":"v"}`).want(201)
		a.do("PUT /v1/limits/"+name, `{"concurrency":1}`).want(201)
		a.do("PUT /v1/budgets/"+name, `{"dimensions":{"tokens":{"hard":1}}}`).want(201)
		a.do("PUT /v1/schedules/"+name, `{"cron":"@daily","paused":true,"start":{"definition":"echo"}}`).want(201)
	}
	for list, want := range map[string]string{
		"namespaces": "ab|cd|default", "keys": "ab|cd", "secrets": "ab|cd", "limits": "ab|cd", "budgets": "ab|cd", "schedules": "ab|cd",
	} {
		var pages []string
		for cursor := ""; cursor != "null" && len(pages) < 5; {
			page := a.do("GET /v1/"+list+"?limit=2&cursor="+url.QueryEscape(cursor), "").want(200)
			pages, cursor = append(pages, page.get("items.0.name")+page.get("items.1.name")), page.get("next_cursor")
		}
		if got := strings.Join(pages, "|"); got != want {
			t.Errorf("the pages of %s are %s, want %s", list, got, want)
		}
	}
}

func TestAScheduleShowsItsStartAsItWasWritten(t *testing.T) {
	a := newAPI(t)
	const start = `{"version":1.0,"labels":{},"input_type":"","definition":"echo"}`
	a.do("PUT /v1/schedules/s", `{"cron":"@daily","paused":true,"start":`+start+`}`).want(201).has("start", start)
	a.do("GET /v1/schedules", "").want(200).has("items.0.start", start)
}
