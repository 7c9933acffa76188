package compat

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

// service is what http steps call. It answers with the request's body, and counts each call as an effect.
type service struct {
	url string

	mu      sync.Mutex
	effects map[string]int // by path, without the first slash
}

func startService(t *testing.T) *service {
	s := &service{effects: map[string]int{}}
	s.url = serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short body shows in the flow's output
		s.mu.Lock()
		s.effects[strings.TrimPrefix(r.URL.Path, "/")]++
		s.mu.Unlock()
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(body)
	})
	return s
}

// wantEffects checks that the service has had these calls, as often as each is listed, and no others.
func (s *service) wantEffects(t *testing.T, paths ...string) {
	t.Helper()
	s.mu.Lock()
	surplus := maps.Clone(s.effects)
	s.mu.Unlock()
	for _, path := range paths {
		surplus[path]--
	}
	maps.DeleteFunc(surplus, func(_ string, count int) bool { return count == 0 })
	if len(surplus) > 0 {
		t.Errorf("effects happened too often (+) or too seldom (-): %v", surplus)
	}
}

func serve(t *testing.T, handler http.HandlerFunc) (url string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}
