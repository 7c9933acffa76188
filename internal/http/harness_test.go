package http_test

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// The definitions that every test has.
var definitions = map[string]string{
	"echo":  `{"steps":[{"name":"a","activity":{"name":"echo","input":"${input}"}}]}`,
	"waits": `{"steps":[{"name":"a","wait":{"signal":"go"}}]}`,
	"works": `{"steps":[{"name":"a","activity":{"name":"job","input":"${input}"}}]}`,
}

// api is a user of the shipped api and worker. Every answer is checked against openapi.yaml.
type api struct {
	t        *testing.T
	app      *apptest.App
	url, key string
	http     *http.Client
}

func newAPI(t *testing.T, options ...apptest.Options) api {
	t.Helper()
	t.Parallel()
	app := apptest.Start(t, options...)
	a := api{t: t, app: app, url: app.URL, key: app.Key, http: apicheck.Client(t)}
	for name, body := range definitions {
		a.do("PUT /v1/definitions/"+name, body).want(201)
	}
	return a
}

func (a api) as(key string) api { a.key = key; return a }

func (a api) withRoles(roles ...string) api {
	a.t.Helper()
	return a.as(a.do("POST /v1/keys", `{"name":"k","roles":`+text(roles)+`}`).want(201).get("key"))
}

// open sends a request, given as "METHOD path". header holds names and values alternately.
func (a api) open(request string, body io.Reader, header ...string) *http.Response {
	a.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	req, err := http.NewRequestWithContext(a.t.Context(), method, a.url+path, body)
	if err != nil {
		a.t.Fatal(err)
	}
	if a.key != "" {
		req.Header.Set("Authorization", "Bearer "+a.key)
	}
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl -d does
	for pair := range slices.Chunk(header, 2) {
		req.Header.Set(pair[0], pair[1])
	}
	resp, err := a.http.Do(req)
	if err != nil {
		a.t.Fatalf("%.100s: %v", request, err)
	}
	return resp
}

func (a api) do(request, body string, header ...string) answer {
	a.t.Helper()
	return a.send(request, strings.NewReader(body), header...)
}

func (a api) send(request string, body io.Reader, header ...string) answer {
	a.t.Helper()
	resp := a.open(request, body, header...)
	defer resp.Body.Close()
	read, err := io.ReadAll(resp.Body)
	if err != nil {
		a.t.Fatalf("%.100s: %v", request, err)
	}
	return answer{t: a.t, request: request, status: resp.StatusCode, header: resp.Header, body: string(read)}
}

func (a api) start(definition, id string) answer {
	a.t.Helper()
	return a.do("POST /v1/flows", `{"definition":"`+definition+`","id":`+text(id)+`}`).want(201)
}

// ended waits for a flow's end. id is as in a path.
func (a api) ended(id string) answer {
	a.t.Helper()
	return a.do("GET /v1/flows/"+id+"?wait_ms=60000", "").want(200)
}

// claim takes the next task of the definition "works", and returns the start of a request on its lease.
func (a api) claim() string {
	a.t.Helper()
	claimed := a.do("POST /v1/tasks/claim", `{"worker":"w","activities":["job"],"wait_ms":60000,"lease_ms":600000}`).want(200)
	return "POST /v1/leases/" + claimed.get("tasks.0.lease")
}

type answer struct {
	t       *testing.T
	request string
	status  int
	header  http.Header
	body    string
}

// want checks the status, and that the body holds each of parts.
func (a answer) want(status int, parts ...string) answer {
	a.t.Helper()
	if a.status != status || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(a.body, part) }) {
		a.t.Errorf("%.100s answered %d %.600s\nwant %d with %.200q", a.request, a.status, a.body, status, parts)
	}
	return a
}

// get returns the JSON at a dotted path, a string without its quotes, or "" if there is nothing.
func (a answer) get(path string) string {
	value := json.RawMessage(a.body)
	for step := range strings.SplitSeq(path, ".") {
		var members map[string]json.RawMessage
		var items []json.RawMessage
		if i, err := strconv.Atoi(step); err == nil && json.Unmarshal(value, &items) == nil && i < len(items) {
			value = items[i]
		} else {
			_ = json.Unmarshal(value, &members)
			value = members[step]
		}
	}
	var unquoted string
	if string(value) != "null" && json.Unmarshal(value, &unquoted) == nil {
		return unquoted
	}
	return string(value)
}

// has checks the values at paths. pairs holds paths and values alternately.
func (a answer) has(pairs ...string) answer {
	a.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := a.get(pair[0]); got != pair[1] {
			a.t.Errorf("%.100s: %s is %.200q, want %.200q, in %.600s", a.request, pair[0], got, pair[1], a.body)
		}
	}
	return a
}

func text(v any) string {
	raw, _ := payload.Marshal(v)
	return string(raw)
}

// stringOf returns a JSON string of exactly so many bytes.
func stringOf(bytes int) string { return `"` + strings.Repeat("x", bytes-2) + `"` }
