package http_test

import (
	"bufio"
	"html"
	"io"
	"net/url"
	"strconv"
	"strings"
	"testing"
)

func pathOf(t *testing.T, link string) string {
	t.Helper()
	u, err := url.Parse(link)
	if err != nil || link == "" {
		t.Fatalf("the link %q: %v", link, err)
	}
	return u.RequestURI()
}

// signalURL starts a flow that hands out a signal URL, waits for that signal twice, and gives both payloads.
func (a api) signalURL(id, arguments string) string {
	a.t.Helper()
	a.do("PUT /v1/definitions/"+id, `{"output":["${steps.b}","${steps.c}"],"steps":[
		{"name":"a","activity":{"name":"job","input":`+text("${signal_url("+arguments+")}")+`}},
		{"name":"b","wait":{"signal":"go"}}, {"name":"c","wait":{"signal":"go"}}]}`).want(201)
	a.start(id, id)
	task := a.do("POST /v1/tasks/claim", `{"worker":"w","activities":["job"],"wait_ms":60000}`).want(200)
	a.do("POST /v1/leases/"+task.get("tasks.0.lease")+"/complete", "").want(200)
	return pathOf(a.t, task.get("tasks.0.input"))
}

func TestASignalURLTakesJSONOrAForm(t *testing.T) {
	a := newAPI(t)
	anyone := a.as("")
	link := "POST " + a.signalURL("first", `"go"`)
	anyone.do(link, `{"broken":`).want(400).has("code", "invalid_json")
	anyone.do(link, `name=%e9`).want(400).has("code", "invalid_form")
	anyone.do(link+"x", `1`).want(404)
	anyone.do(link+"?utm_source=mail", `{"a=b":731902846571930467}`).want(202)
	anyone.do(link, `name=Zo%C3%AB+B&tag=1&tag=2`).want(202)
	a.ended("first").has("output", `[{"a=b":731902846571930467},{"name":"Zoë B","tag":["1","2"]}]`)
	anyone.do(link, `1`).want(409).has("code", "flow_ended")

	link = "POST " + a.signalURL("second", `"go"`)
	for range 2 {
		anyone.do(link, "", "Idempotency-Key", "k").want(202)
	}
	anyone.do(link, "--b\r\nContent-Disposition: form-data; name=\"n\"\r\n\r\nv\r\n--b--\r\n", "Content-Type", "multipart/form-data; boundary=b").want(202)
	a.ended("second").has("output", `[null,{"n":"v"}]`)
}

func TestASignalURLTakesOtherBodiesAsText(t *testing.T) {
	a := newAPI(t)
	anyone := a.as("")
	for i, c := range []struct{ contentType, body, want string }{
		{"application/xml", "<paid id='7'/>\n", `"<paid id='7'/>\n"`},
		{"text/xml; charset=ISO-8859-1", "<a>caf\xe9</a>", `"<a>café</a>"`},
		{"application/x-www-form-urlencoded", "<a b='c'/>", `"<a b='c'/>"`},
		{"application/x-www-form-urlencoded", "100% done; ok", `"100% done; ok"`},
		{"text/plain", `{"broken":`, `"{\"broken\":"`},
		{"text/plain; charset=ISO-8859-1", `{"a":"é"}`, `{"a":"é"}`},
		{"application/json; charset=ISO-8859-1", "\"caf\xe9\"", `"café"`},
		{"application/json", `["thanks \ud83c"]`, `["thanks \ufffd"]`},
	} {
		id := "callback" + strconv.Itoa(i)
		link := "POST " + a.signalURL(id, `"go"`)
		anyone.do(link, `{"broken":`, "Content-Type", "application/problem+json").want(400).has("code", "invalid_json")
		anyone.do(link, "\x89PNG", "Content-Type", "image/png").want(400, "name its charset")
		anyone.do(link, c.body, "Content-Type", c.contentType).want(202)
		anyone.do(link, "").want(202)
		a.ended(id).has("output", "["+c.want+",null]")
	}
}

func TestASignalPageChangesNothingUntilItsButtonIsPressed(t *testing.T) {
	a := newAPI(t)
	const fixed = "<script>alert(1)</script>"
	link := a.signalURL("mail", `"go", "`+fixed+`"`)
	browse := func(request, body string) answer { return a.as("").do(request, body, "Accept", "text/html,*/*") }

	browse("HEAD "+link, "").want(200)
	page := browse("GET "+link, "").want(200, html.EscapeString(fixed))
	if strings.Contains(page.body, fixed) || page.header.Get("Referrer-Policy") != "no-referrer" ||
		!strings.Contains(page.header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("the page is not safe: %v\n%s", page.header, page.body)
	}
	for range 2 { // a double click
		browse(button(link, page), "approved=true").want(202, "Sent")
	}
	a.do("POST /v1/flows/mail/signals/go", "2").want(202)
	a.ended("mail").has("output", `["`+fixed+`",2]`)

	browse("POST "+link, "").want(409, "<h1>Nothing was sent")
	browse("GET "+link+"x", "").want(404, "<h1>Nothing was sent")
}

func TestAStreamIsLiveResumableAndOpenToBrowsers(t *testing.T) {
	a := newAPI(t)
	link := pathOf(t, a.start("works", "x").get("stream_url"))
	lease, browser := a.claim(), a.as("")
	if allowed := browser.do("OPTIONS "+link, "").want(204).header.Get("Access-Control-Allow-Headers"); !strings.Contains(allowed, "Last-Event-ID") {
		t.Errorf("a browser may send only %q", allowed)
	}
	live := browser.open("GET "+link, nil)
	defer live.Body.Close()
	if origin := live.Header.Get("Access-Control-Allow-Origin"); origin != "*" {
		t.Errorf("the stream is open to %q", origin)
	}

	a.do(lease+"/frames", `{"seq":0,"frames":["one\n\nevent: end"]}`).want(200)
	lines := bufio.NewReader(live.Body)
	var id string
	for line := ""; !strings.Contains(line, `"one\n\nevent: end"`); {
		var err error
		if line, err = lines.ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		if value, ok := strings.CutPrefix(line, "id: "); ok {
			id = strings.TrimSpace(value)
		}
	}
	a.do(lease+"/frames", "{\"seq\":1,\"frames\":[{\"two\":\n2}]}").want(200)
	a.do(lease+"/complete", `{"output":"done"}`).want(200)
	if rest, err := io.ReadAll(lines); err != nil || !strings.Contains(string(rest), "event: end\ndata: {") {
		t.Errorf("the stream ended with %q, %v", rest, err)
	}

	for _, resumed := range []answer{a.do("GET /v1/flows/x/stream", "", "Last-Event-ID", id), browser.do("GET "+link+"?after="+url.QueryEscape(id), "")} {
		if strings.Contains(resumed.want(200, `{"two":2}`, `"done"`).body, `"one`) {
			t.Errorf("%s repeated a frame: %s", resumed.request, resumed.body)
		}
	}
	browser.do("GET "+link, "", "Last-Event-ID", "nonsense").want(422)
	browser.do("GET "+link+"x", "").want(404)
	browser.do("GET "+strings.Replace(link, "/streams/", "/s/", 1), "").want(404)
}
