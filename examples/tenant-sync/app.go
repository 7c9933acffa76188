package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
)

// app stands in for your own service, which keeps the copy.
type app struct {
	mu       sync.Mutex
	contacts map[string][]contact
}

func newApp() *app {
	a := &app{contacts: map[string][]contact{}}
	for tenant, n := range tenants {
		a.contacts[tenant] = make([]contact, n)
	}
	return a
}

func (a *app) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /tenants", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, slices.Sorted(maps.Keys(tenants)))
	})
	mux.HandleFunc("PUT /tenants/{tenant}/contacts", func(w http.ResponseWriter, r *http.Request) {
		var page []contact
		if err := json.NewDecoder(r.Body).Decode(&page); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		a.mu.Lock()
		defer a.mu.Unlock()
		for _, c := range page {
			a.contacts[r.PathValue("tenant")][c.ID] = c
		}
	})
	return mux
}

func (a *app) snapshot() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return fmt.Sprint(a.contacts)
}
