package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// user is the admin of one namespace. Its methods fail the test on anything
// unexpected, and take the members of a JSON object as text: `"id": "a"`.
type user struct {
	*testing.T
	deployment          *deployment
	api, key, namespace string
	client              *http.Client
}

var serial atomic.Int64

func unique(prefix string) string { return fmt.Sprint(prefix, serial.Add(1)) }

func (d *deployment) newUser(t *testing.T) *user {
	u := &user{T: t, deployment: d, api: d.URL, key: d.Key, namespace: unique("space"), client: apicheck.Client(t)}
	u.key = u.call(201, "POST /v1/namespaces", fmt.Sprintf(`{"name": %q}`, u.namespace)).Get("key").Str
	return u
}

// each runs a parallel subtest in a namespace of its own.
func (u *user) each(name string, test func(*user)) {
	u.Run(name, func(t *testing.T) {
		t.Parallel()
		test(u.deployment.newUser(t))
	})
}

func (u *user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

// open sends a request such as "GET /v1/flows". A whole URL gets no key. Headers come in pairs.
func (u *user) open(request, body string, headers ...string) *http.Response {
	u.Helper()
	method, target, _ := strings.Cut(request, " ")
	if strings.HasPrefix(target, "/") {
		target, headers = u.api+target, append(headers, "Authorization", "Bearer "+u.key)
	}
	r, err := http.NewRequestWithContext(u.Context(), method, target, strings.NewReader(body))
	u.must(err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	response, err := u.client.Do(r)
	u.must(err)
	return response
}

func (u *user) send(request, body string, headers ...string) (int, string) {
	u.Helper()
	response := u.open(request, body, headers...)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	u.must(err)
	return response.StatusCode, string(text)
}

func (u *user) call(status int, request, body string, headers ...string) gjson.Result {
	u.Helper()
	got, text := u.send(request, body, headers...)
	if got != status {
		u.Fatalf("%s answered %d, not %d: %.1000s", request, got, status, text)
	}
	return gjson.Parse(text)
}

func (u *user) get(path string) gjson.Result {
	u.Helper()
	return u.call(200, "GET "+path, "")
}

func object(members ...string) string {
	var given []string
	for _, m := range members {
		if m != "" {
			given = append(given, m)
		}
	}
	return "{" + strings.Join(given, ", ") + "}"
}

func flowPath(id string) string { return "/v1/flows/" + url.PathEscape(id) }

// define registers a definition under a new name.
func (u *user) define(source string) string {
	u.Helper()
	name := unique("definition")
	u.call(201, "PUT /v1/definitions/"+name, source)
	return name
}

// start starts a flow and returns its id.
func (u *user) start(definition string, members ...string) string {
	u.Helper()
	return u.call(201, "POST /v1/flows", object(append(members, fmt.Sprintf(`"definition": %q`, definition))...)).Get("id").Str
}

// run defines a flow and starts it.
func (u *user) run(source string, members ...string) string {
	u.Helper()
	return u.start(u.define(source), members...)
}

// order sends cancel, pause, resume or replay.
func (u *user) order(id, verb string) gjson.Result {
	u.Helper()
	return u.call(200, "POST "+flowPath(id)+"/"+verb, "")
}

func (u *user) signal(id, name, body string) {
	u.Helper()
	u.call(202, "POST "+flowPath(id)+"/signals/"+name, body)
}

// ended waits for a flow's end, which must be like the pattern.
func (u *user) ended(id, pattern string) gjson.Result {
	u.Helper()
	f := u.get(fmt.Sprintf("%s?wait_ms=%d", flowPath(id), pgtest.Patience.Milliseconds()))
	u.like(f, pattern)
	return f
}

func (u *user) completed(id, output string) gjson.Result {
	u.Helper()
	return u.ended(id, `{"status": "completed", "output": `+output+`}`)
}

func (u *user) failed(id, category string) gjson.Result {
	u.Helper()
	return u.ended(id, fmt.Sprintf(`{"status": "failed", "error": {"category": %q}}`, category))
}

// waiting waits until a flow exists and shows a reason in waiting_on, and returns that wait.
func (u *user) waiting(id, reason string) gjson.Result {
	u.Helper()
	query := fmt.Sprintf(`waiting_on.#(reason==%q)`, reason)
	return u.until(flowPath(id), "waiting for "+reason, func(f gjson.Result) bool { return f.Get(query).Exists() }).Get(query)
}

// becomes waits until what a path shows is like the pattern.
func (u *user) becomes(path, pattern string) gjson.Result {
	u.Helper()
	return u.until(path, pattern, func(got gjson.Result) bool { return isLike(got, gjson.Parse(pattern)) })
}

func (u *user) until(path, what string, cond func(gjson.Result) bool) gjson.Result {
	u.Helper()
	deadline := time.Now().Add(pgtest.LongPatience)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		_, text := u.send("GET "+path, "")
		if got := gjson.Parse(text); cond(got) {
			return got
		}
		if time.Now().After(deadline) {
			u.Fatalf("%s never showed %s: %.2000s", path, what, text)
		}
		time.Sleep(pause)
	}
}

// history returns a flow's entries of one type, as a JSON array.
func (u *user) history(id, entryType string) gjson.Result {
	u.Helper()
	return u.get(flowPath(id) + "/history?limit=1000&type=" + entryType).Get("items")
}

// poll returns the tasks that one claim gets. Its leases outlast the test unless the members say otherwise.
func (u *user) poll(activity string, members ...string) []gjson.Result {
	u.Helper()
	if !strings.Contains(object(members...), "lease_ms") {
		members = append(members, `"lease_ms": 600000`)
	}
	members = append(members, fmt.Sprintf(`"worker": "tester", "activities": [%q]`, activity))
	return u.call(200, "POST /v1/tasks/claim", object(members...)).Get("tasks").Array()
}

// claim waits for one task.
func (u *user) claim(activity string, members ...string) gjson.Result {
	u.Helper()
	tasks := u.poll(activity, append(members, fmt.Sprintf(`"wait_ms": %d`, pgtest.Patience.Milliseconds()))...)
	if len(tasks) == 0 {
		u.Fatalf("no task came for %s", activity)
	}
	return tasks[0]
}

// claimOf waits for one task, which must be that flow's.
func (u *user) claimOf(id, activity string, members ...string) gjson.Result {
	u.Helper()
	task := u.claim(activity, members...)
	u.like(task, fmt.Sprintf(`{"flow_id": %q}`, id))
	return task
}

func (u *user) noTask(activity string, members ...string) {
	u.Helper()
	if tasks := u.poll(activity, members...); len(tasks) > 0 {
		u.Fatalf("a claim should have got nothing, but got %s", tasks[0].Raw)
	}
}

func leasePath(task gjson.Result, verb string) string {
	return "POST /v1/leases/" + task.Get("lease").Str + "/" + verb
}

func (u *user) report(task gjson.Result, verb, body string) gjson.Result {
	u.Helper()
	return u.call(200, leasePath(task, verb), body)
}

func (u *user) lost(task gjson.Result, reason string) {
	u.Helper()
	u.like(u.call(409, leasePath(task, "heartbeat"), ""), fmt.Sprintf(`{"code": "lease_lost", "reason": %q}`, reason))
}

// like checks JSON against a pattern, whose objects may leave members out. Numbers are compared exactly.
func (u *user) like(got gjson.Result, pattern string) {
	u.Helper()
	if !gjson.Valid(pattern) {
		u.Fatalf("the pattern is not JSON: %s", pattern)
	}
	if !isLike(got, gjson.Parse(pattern)) {
		u.Fatalf("got  %.2500s\nwant %.1000s", got.Raw, pattern)
	}
}

func isLike(got, want gjson.Result) bool {
	switch {
	case want.IsObject() && got.IsObject():
		members := got.Map()
		for name, value := range want.Map() {
			if !isLike(members[name], value) {
				return false
			}
		}
		return true
	case want.IsArray() && got.IsArray():
		items, wanted := got.Array(), want.Array()
		for i := range min(len(items), len(wanted)) {
			if !isLike(items[i], wanted[i]) {
				return false
			}
		}
		return len(items) == len(wanted)
	}
	return got.Exists() && !want.IsObject() && !want.IsArray() && payload.Equal([]byte(got.Raw), []byte(want.Raw))
}

func (u *user) mentions(text gjson.Result, words string) {
	u.Helper()
	if !strings.Contains(text.String(), words) {
		u.Fatalf("%.1000s does not mention %q", text.Raw, words)
	}
}

// span is the time between two members of an object, both read from the database's clock.
func span(object gjson.Result, from, to string) time.Duration {
	return object.Get(to).Time().Sub(object.Get(from).Time())
}
