package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"

	"github.com/sluiceflow/sluice/examples/internal/example"
)

const (
	paymentsKey = "the-key-of-the-payment-provider"
	silentCard  = "silent-card" // is charged, but the answer never comes
)

// shop stands in for a warehouse and a payment provider.
type shop struct {
	mu                sync.Mutex
	done              map[string]request // by idempotency key
	charged, refunded map[string]int     // cents, by card
	released, shipped []string
}

type request struct {
	SKU, Card string
	Cents     int
	Key       string // of the request to undo
}

func newShop() *shop {
	return &shop{done: map[string]request{}, charged: map[string]int{}, refunded: map[string]int{}}
}

func (s *shop) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var req request
	if body, err := io.ReadAll(r.Body); err != nil || json.Unmarshal(body, &req) != nil {
		http.Error(w, "the body is not JSON", http.StatusBadRequest)
		return
	}
	if path := r.URL.Path; (path == "/charges" || path == "/refunds") && r.Header.Get("Authorization") != "Bearer "+paymentsKey {
		http.Error(w, "wrong key", http.StatusUnauthorized)
		return
	}
	s.once(r.Header.Get("Idempotency-Key"), r.URL.Path, req)
	if req.Card == silentCard {
		<-r.Context().Done()
		example.Say("payments", "Sluice hangs up, with no answer")
		return
	}
	if r.URL.Path == "/shipments" {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, `{"tracking": "PX-3051"}`)
	}
}

// once acts on the first request with a key, and on no repeat of it.
func (s *shop) once(key, path string, req request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, repeat := s.done[key]; repeat {
		example.Say("shop", "a repeat of POST %s, with the same Idempotency-Key: nothing more is done", path)
		return
	}
	s.done[key] = req

	// An undo may name a request that never arrived. Taking that key voids it, should it still come.
	undone, arrived := s.done[req.Key]
	if req.Key != "" && !arrived {
		s.done[req.Key] = request{}
		return
	}
	switch path {
	case "/reservations":
		example.Say("warehouse", "reserves a %s", req.SKU)
	case "/releases":
		s.released = append(s.released, undone.SKU)
		example.Say("warehouse", "puts the %s back", undone.SKU)
	case "/shipments":
		s.shipped = append(s.shipped, req.SKU)
		example.Say("warehouse", "ships the %s", req.SKU)
	case "/charges":
		s.charged[req.Card] += req.Cents
		example.Say("payments", "takes %d cents from %s", req.Cents, req.Card)
	case "/refunds":
		s.refunded[undone.Card] += undone.Cents
		example.Say("payments", "finds the charge by its key, and refunds %d cents to %s", undone.Cents, undone.Card)
	}
}
