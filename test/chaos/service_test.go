//go:build linux

package chaos

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// service is the world outside Sluice: what activities call, and where webhooks
// go. It writes down all that it sees.
type service struct {
	t   *testing.T
	url string

	mu       sync.Mutex
	secret   string
	calls    map[string][]call // by flow
	hooks    map[string][]hook // by flow
	callGate chan struct{}
	hookGate chan struct{}
	onCall   func(call)
}

// call is one run of an activity.
type call struct {
	Flow, Step string
	Attempt    int
	After      string // the token that the step before gave, or the key of the step to undo
	Failures   int    // attempts up to this one get a 500
	Millis     int    // how long it takes

	key   string
	token string // the answer, which no other call gets
}

// hook is one arrival of a webhook.
type hook struct {
	id      string
	outcome client.Outcome
	at      time.Time
	cut     bool // the sender went away before the answer
}

func newService(t *testing.T) *service {
	s := &service{t: t, calls: map[string][]call{}, hooks: map[string][]hook{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /call", s.serveCall)
	mux.HandleFunc("POST /hook", s.serveHook)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *service) serveCall(w http.ResponseWriter, r *http.Request) {
	c := call{key: r.Header.Get("Idempotency-Key")}
	if err := json.NewDecoder(r.Body).Decode(&c); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.mu.Lock()
	c.token = fmt.Sprintf("%s/%s/%d", c.Flow, c.Step, len(s.calls[c.Flow]))
	s.calls[c.Flow] = append(s.calls[c.Flow], c)
	gate, onCall := s.callGate, s.onCall
	s.mu.Unlock()
	if onCall != nil {
		onCall(c)
	}
	waitAt(gate, r)
	time.Sleep(time.Duration(c.Millis) * time.Millisecond)
	w.Header().Set("Content-Type", "application/json")
	if c.Attempt <= c.Failures {
		w.WriteHeader(http.StatusInternalServerError)
	}
	fmt.Fprint(w, text(c.token))
}

func (s *service) serveHook(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	secret, gate := s.secret, s.hookGate
	s.mu.Unlock()
	event, err := client.ReadWebhook(secret, r)
	if err != nil {
		if r.Context().Err() == nil {
			s.t.Errorf("promise 7: %v", err)
		}
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	waitAt(gate, r)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hooks[event.Data.ID] = append(s.hooks[event.Data.ID], hook{r.Header.Get("webhook-id"), event.Data, time.Now(), r.Context().Err() != nil})
}

func waitAt(gate chan struct{}, r *http.Request) {
	if gate != nil {
		select {
		case <-gate:
		case <-r.Context().Done():
		}
	}
}

// holdCalls keeps the calls that arrive from now on waiting, until answer.
func (s *service) holdCalls() (answer func()) { return s.hold(&s.callGate) }

// holdHooks is holdCalls for webhooks.
func (s *service) holdHooks() (answer func()) { return s.hold(&s.hookGate) }

func (s *service) hold(gate *chan struct{}) func() {
	s.mu.Lock()
	defer s.mu.Unlock()
	shut := make(chan struct{})
	*gate = shut
	return func() { close(shut) }
}

func (s *service) callsOf(flow string) []call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls[flow])
}

func (s *service) hooksOf(flow string) []hook {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.hooks[flow])
}

// delivered reports whether a flow's webhook has arrived and been answered.
func (s *service) delivered(flow string) bool {
	return slices.ContainsFunc(s.hooksOf(flow), func(h hook) bool { return !h.cut })
}

// awaitCalls waits until each flow has made at least n calls.
func (s *service) awaitCalls(n int, flows ...string) {
	s.t.Helper()
	for _, flow := range flows {
		pgtest.Eventually(s.t, fmt.Sprintf("call %d of %s", n, flow), func() bool { return len(s.callsOf(flow)) >= n })
	}
}

func (s *service) awaitWebhook(flow string) {
	s.t.Helper()
	pgtest.Eventually(s.t, "the webhook of "+flow, func() bool { return s.delivered(flow) })
}
