package dev

import (
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/wire"
)

// shop is the demo's service. It refuses every request once, and receives the webhook.
type shop struct {
	secret string
	hooks  chan hook
	opened time.Time

	mu   sync.Mutex
	out  io.Writer
	seen map[string]bool // by idempotency key
}

type hook struct {
	event *client.WebhookEvent
	body  []byte
	err   error
}

// reply is one of the shop's answers, and what Sluice makes of it.
type reply struct {
	status                    int
	retryAfter, body, meaning string
}

func newShop(secret string, out io.Writer) *shop {
	return &shop{secret: secret, hooks: make(chan hook, 1), opened: time.Now(), out: out, seen: map[string]bool{}}
}

func (s *shop) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /charges", s.refuseOnce(
		reply{status: http.StatusInternalServerError, meaning: "a failure, so Sluice retries"},
		reply{status: http.StatusOK, body: `{"id": "ch_7"}`, meaning: "same Idempotency-Key, so the card is charged once"},
	))
	mux.Handle("POST /shipments", s.refuseOnce(
		reply{status: http.StatusTooManyRequests, retryAfter: "1", meaning: "Retry-After: 1, so Sluice defers, and spends no retry"},
		reply{status: http.StatusOK, body: `{"tracking": "PX-3051"}`, meaning: "shipped"},
	))
	mux.HandleFunc("POST /hooks", s.receive)
	return mux
}

func (s *shop) refuseOnce(first, later reply) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		key, answer := r.Header.Get("Idempotency-Key"), first
		if s.seen[key] {
			answer = later
		}
		s.seen[key] = true
		fmt.Fprintf(s.out, "  %4.1fs  POST %-10s  %d  %s\n", time.Since(s.opened).Seconds(), r.URL.Path, answer.status, answer.meaning)
		if answer.retryAfter != "" {
			w.Header().Set("Retry-After", answer.retryAfter)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(answer.status)
		_, _ = io.WriteString(w, answer.body)
	}
}

func (s *shop) receive(w http.ResponseWriter, r *http.Request) {
	var h hook
	if h.body, h.err = io.ReadAll(http.MaxBytesReader(w, r.Body, wire.MaxWebhookBytes)); h.err == nil {
		h.event, h.err = client.VerifyWebhook(s.secret, r.Header, h.body)
	}
	select {
	case s.hooks <- h:
	default: // a repeat
	}
}
