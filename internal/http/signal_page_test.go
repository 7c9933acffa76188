package http_test

import (
	"html"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

// gates starts a flow that hands out a list of links, and then waits three times for the signal go.
func (a api) gates(id, links string) []string {
	a.t.Helper()
	a.do("PUT /v1/definitions/"+id, `{"output":["${steps.b}","${steps.c}","${steps.d}"],"steps":[
		{"name":"a","activity":{"name":"job","input":`+text("${["+links+"].join(' ')}")+`}},
		{"name":"b","wait":{"signal":"go"}}, {"name":"c","wait":{"signal":"go"}}, {"name":"d","wait":{"signal":"go"}}]}`).want(201)
	a.start(id, id)
	return a.takeLinks()
}

func (a api) takeLinks() (links []string) {
	a.t.Helper()
	task := a.do("POST /v1/tasks/claim", `{"worker":"w","activities":["job"],"wait_ms":60000}`).want(200)
	a.do("POST /v1/leases/"+task.get("tasks.0.lease")+"/complete", "").want(200)
	for link := range strings.FieldsSeq(task.get("tasks.0.input")) {
		links = append(links, pathOf(a.t, link))
	}
	return links
}

func (a api) browse(request string) answer { return a.as("").do(request, "", "Accept", "text/html") }

// button returns the request that a page's button makes, or "" if it has none.
func button(link string, page answer) string {
	action := regexp.MustCompile(`<form method="post" action="([^"]+)"`).FindStringSubmatch(page.body)
	if action == nil {
		return ""
	}
	path, _, _ := strings.Cut(link, "?")
	return "POST " + path + html.UnescapeString(action[1])
}

func TestAnApprovalIsNotCountedTwiceByAccident(t *testing.T) {
	a := newAPI(t)
	for id, form := range map[string]func(string) string{
		"today":   func(link string) string { return link },
		"release": func(link string) string { return strings.Split(link, "?")[0] }, // whose links have no id
	} {
		link := form(a.gates(id, `signal_url("go", {"approved": true})`)[0])
		firstTab, secondTab := a.browse("GET "+link).want(200, "Confirm"), a.browse("GET "+link)
		a.browse(button(link, firstTab)).want(202, "Sent")
		a.browse(button(link, secondTab)).want(409, "already answered")

		reopened := a.browse("GET "+link).want(200, "already answered", "approved")
		stale := a.browse("GET "+link).want(200, "Send again")
		if strings.Contains(reopened.body, "Confirm") {
			t.Errorf("the used link still asks to confirm: %s", reopened.body)
		}
		a.do("POST /v1/flows/"+id+"/signals/go", "2").want(202)
		for range 2 { // a double click
			a.browse(button(link, reopened)).want(202, "Sent")
		}
		a.ended(id).has("output", `[{"approved":true},2,{"approved":true}]`)

		a.browse(button(link, stale)).want(409, "has ended")
		if page := a.browse("GET "+link).want(200, "already answered", "has ended"); button(link, page) != "" {
			t.Errorf("an ended flow's page has a button: %s", page.body)
		}
	}
}

func TestAUsedLinkCannotBeSentAgainWhileNothingWaitsForIt(t *testing.T) {
	a := newAPI(t)
	links := a.gates("x", `signal_url("other"), signal_url("go", 1)`)
	a.as("").do("POST "+links[0], `"private"`).want(202)
	if page := a.browse("GET "+links[0]).want(200, "already answered"); button(links[0], page) != "" || strings.Contains(page.body, "private") {
		t.Errorf("the page has a button, or a program's payload: %s", page.body)
	}
	a.browse("POST " + links[0] + "&press=again").want(409)

	a.do("POST /v1/flows/x/cancel", "").want(200)
	a.ended("x")
	if page := a.browse("GET "+links[1]).want(200, "No answer is needed", "has ended"); button(links[1], page) != "" {
		t.Errorf("an ended flow's page has a button: %s", page.body)
	}
}

func TestAQuestionsLinksAnswerOnceBetweenThem(t *testing.T) {
	a := newAPI(t, apptest.Options{FullPool: true})
	const asked = `{"question": "Pay <42>?", "title": "<i>Invoice</i>"}`
	links := a.gates("x", `signal_url("go", "yes", `+asked+`), signal_url("go", "no", `+asked+`), `+
		`signal_url("escalate", null, `+asked+`), signal_url("go", optional.none(), {"question": "second"})`)
	a.browse("GET "+links[0]).want(200, html.EscapeString("<i>Invoice</i>"), html.EscapeString("Pay <42>?"))

	var sent atomic.Int32
	var presses sync.WaitGroup
	var tabs []answer
	for range 8 {
		tabs = append(tabs, a.browse("GET "+links[0]))
	}
	for _, tab := range tabs {
		presses.Go(func() {
			if a.browse(button(links[0], tab)).status == 202 {
				sent.Add(1)
			}
		})
	}
	if presses.Wait(); sent.Load() != 1 {
		t.Errorf("%d presses were taken", sent.Load())
	}
	for _, other := range links[1:3] {
		if page := a.browse("GET "+other).want(200, "already answered", "yes"); button(other, page) != "" {
			t.Errorf("an answered question has a button: %s", page.body)
		}
		a.as("").do("POST "+other+"?press=again", "").want(409).has("code", "already_answered")
		a.as("").do("POST "+other, "").want(409).has("code", "already_answered")
	}
	a.as("").do("POST "+links[0], "").want(202) // the same answer is a retry, and changes nothing
	a.as("").do("POST "+links[3], `"chosen"`).want(202)
	a.do("POST /v1/flows/x/signals/go", "3").want(202)
	a.ended("x").has("output", `["yes","chosen",3]`)

	a.do("POST /v1/flows/x/replay", `{"from":"start"}`).want(200)
	a.browse("GET "+a.takeLinks()[1]).want(200, "Confirm")
}

func TestLinksAndUUIDsBelongToTheirStep(t *testing.T) {
	a := newAPI(t)
	step := func(name string) string {
		return `{"name":"` + name + `","activity":{"name":"job","input":["${signal_url('go')}","${uuid()}"]}}`
	}
	a.do("PUT /v1/definitions/ask", `{"policy":{"retry_policy":{"backoff":{"type":"fixed","delay_ms":1}}},"steps":[`+step("a")+
		`,{"name":"l","loop":{"until":"${index == 1}","steps":[`+step("a")+`]}}]}`).want(201)
	var links, uuids []string
	attempt := func(verb, body string) {
		task := a.do("POST /v1/tasks/claim", `{"worker":"w","activities":["job"],"wait_ms":60000}`).want(200)
		links, uuids = append(links, task.get("tasks.0.input.0")), append(uuids, task.get("tasks.0.input.1"))
		a.do("POST /v1/leases/"+task.get("tasks.0.lease")+"/"+verb, body).want(200)
	}
	a.start("ask", "x")
	attempt("fail", `{"message":"again"}`)
	for range 3 {
		attempt("complete", "")
	}
	a.ended("x")
	a.do("POST /v1/flows/x/replay", `{"from":"start"}`).want(200)
	attempt("fail", `{"message":"no","retryable":false}`)
	a.start("ask", "y")
	attempt("complete", "")

	// The attempts are the step twice, two iterations, the step in a replay, and the step in another flow.
	if got := sameness(links); got != "aabcde" {
		t.Errorf("the links are alike as %s", got)
	}
	if got := sameness(uuids); got != "aabcad" {
		t.Errorf("the UUIDs are alike as %s", got)
	}
}

// sameness gives each different text the next letter.
func sameness(texts []string) string {
	letters := map[string]byte{}
	var pattern []byte
	for _, text := range texts {
		if letters[text] == 0 {
			letters[text] = "abcdef"[len(letters)]
		}
		pattern = append(pattern, letters[text])
	}
	return string(pattern)
}
