package worker_test

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
	"github.com/sluiceflow/sluice/worker"
)

// call is one request on a lease.
type call struct {
	verb string
	body map[string]json.RawMessage
}

func (c call) is(t *testing.T, verb string, members ...string) call {
	t.Helper()
	whole, _ := json.Marshal(c.body)
	if c.verb != verb {
		t.Fatalf("got %s %.300s, want %s", c.verb, whole, verb)
	}
	for i := 0; i < len(members); i += 2 {
		if got := string(c.body[members[i]]); !strings.Contains(got, members[i+1]) {
			t.Fatalf("%s has %s = %.300s, want %s", verb, members[i], got, members[i+1])
		}
	}
	return c
}

// api plays the server's side of the protocol for one task at a time. It holds
// every request to openapi.yaml, and awaited steps to the definition language.
type api struct {
	*worker.Worker
	t     *testing.T
	tasks chan map[string]any
	ends  chan call
	start func()
	// firstRelease has it take no exchanges.
	firstRelease bool
	// intercept may answer a call in the api's place.
	intercept func(http.ResponseWriter, call) bool

	mu          sync.Mutex
	calls       []call
	ended       []call // not yet sent to ends
	checkpoints map[string]json.RawMessage
	log         strings.Builder
}

func newAPI(t *testing.T) *api {
	t.Helper()
	a := &api{t: t, tasks: make(chan map[string]any), ends: make(chan call, 8), checkpoints: map[string]json.RawMessage{}}
	apicheck.Document(t)
	server := httptest.NewServer(a)
	t.Cleanup(server.Close)
	a.Worker = worker.New(worker.Options{
		URL: server.URL + "/", APIKey: "key", Slots: 1, Capabilities: []string{"gpu"},
		Logger: slog.New(slog.NewTextHandler(a, nil)),
	})
	a.start = sync.OnceFunc(func() {
		done := make(chan error)
		go func() { done <- a.Run(t.Context()) }()
		t.Cleanup(func() {
			server.CloseClientConnections()
			if err := <-done; err != nil {
				t.Error(err)
			}
		})
	})
	return a
}

// offer hands out the task with the checkpoints so far, and returns the call
// that ends its lease.
func (a *api) offer(input string, members ...any) call {
	a.t.Helper()
	a.start()
	a.mu.Lock()
	task := map[string]any{
		"lease": "L", "lease_ms": 600_000, "flow_id": "order:1", "step": "ship", "activity": "work", "attempt": 1, "tier": nil,
		"input": json.RawMessage(input), "idempotency_key": "key-1", "labels": map[string]string{"tenant": "acme"},
		"timeout_at": nil, "checkpoints": maps.Clone(a.checkpoints),
	}
	a.mu.Unlock()
	for i := 0; i < len(members); i += 2 {
		task[members[i].(string)] = members[i+1]
	}
	ctx, cancel := context.WithTimeout(a.t.Context(), time.Minute)
	defer cancel()
	select {
	case a.tasks <- task:
	case <-ctx.Done():
	}
	select {
	case end := <-a.ends:
		return end
	case <-ctx.Done():
		a.t.Fatalf("the task did not end; the log:\n%s", a.logged())
		return call{}
	}
}

func (a *api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	c := call{verb: path.Base(r.URL.Path)}
	route := apicheck.Document(a.t).Paths.Value(strings.Replace(r.URL.Path, "/L/", "/{lease}/", 1))
	if body := route.Post.RequestBody; body != nil {
		err = apicheck.Conforms(body.Value.Content.Get("application/json").Schema.Value, data)
	}
	if err != nil || json.Unmarshal(data, &c.body) != nil || r.Header.Get("Authorization") != "Bearer key" {
		a.t.Errorf("%s %.300s: %v", r.URL, data, err)
	}
	if c.verb == "claim" {
		select {
		case task := <-a.tasks:
			reply(w, map[string]any{"tasks": []any{task}})
		case <-r.Context().Done():
		}
		return
	}

	switch {
	case c.verb != "exchange":
		a.answer(w, c)
	case a.firstRelease:
		problem(w, http.StatusNotFound, "not_found", "there is no such route")
	default:
		a.exchange(w, c)
	}
	_ = http.NewResponseController(w).Flush()
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, end := range a.ended {
		a.ends <- end
	}
	a.ended = nil
}

// exchange answers each report as its own route would.
func (a *api) exchange(w http.ResponseWriter, c call) {
	var reports []map[string]json.RawMessage
	_ = json.Unmarshal(c.body["reports"], &reports)
	var results []map[string]any
	for _, report := range reports {
		delete(report, "lease")
		for verb, body := range report {
			c, alone := call{verb: verb}, httptest.NewRecorder()
			_ = json.Unmarshal(body, &c.body)
			a.answer(alone, c)
			result, answer := map[string]any{"status": alone.Code}, json.RawMessage(alone.Body.Bytes())
			switch {
			case alone.Code != http.StatusOK:
				result["problem"] = answer
			case verb == "checkpoint":
				result["checkpoint"] = answer
			default:
				_ = json.Unmarshal(answer, &result)
			}
			results = append(results, result)
		}
	}
	reply(w, map[string]any{"results": results, "tasks": []any{}})
}

func (a *api) answer(w http.ResponseWriter, c call) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.calls = append(a.calls, c)
	if a.intercept != nil && a.intercept(w, c) {
		return
	}
	switch c.verb {
	case "heartbeat":
		reply(w, map[string]int{"lease_ms": 600_000})
	case "frames":
		reply(w, struct{}{})
	case "checkpoint":
		name := strings.Trim(string(c.body["name"]), `"`)
		if a.checkpoints[name] == nil {
			a.checkpoints[name] = json.RawMessage(`{"value":` + string(c.body["value"]) + `}`)
		}
		reply(w, a.checkpoints[name])
	default:
		if c.verb == "await" {
			if _, err := definition.ParseAwaited(c.body["steps"]); err != nil {
				a.t.Errorf("await %s: %v", c.body["steps"], err)
			}
		}
		reply(w, struct{}{})
		a.ended = append(a.ended, c)
	}
}

func reply(w http.ResponseWriter, body any) {
	data, _ := json.Marshal(body)
	_, _ = w.Write(data)
}

func problem(w http.ResponseWriter, status int, code, detail string) bool {
	w.WriteHeader(status)
	reply(w, map[string]string{"code": code, "detail": detail, "reason": detail})
	return true
}

// record sets a checkpoint, as the end of an awaited step does.
func (a *api) record(name, checkpoint string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.checkpoints[name] = json.RawMessage(checkpoint)
}

func (a *api) callsOf(verb string) (calls []call) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, c := range a.calls {
		if c.verb == verb {
			calls = append(calls, c)
		}
	}
	return calls
}

func (a *api) Write(line []byte) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.log.Write(line)
}

func (a *api) logged() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.log.String()
}
