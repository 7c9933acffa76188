package main

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"time"
)

const tokenPause = 40 * time.Millisecond

// scripts are what the providers say. The main one is having an outage, and never finishes.
var scripts = map[string]string{
	"main":  "Certainly! To fully appreciate the ",
	"spare": "A sluice is a gate that lets water through no faster than the channel can take it.",
}

// chunk is one line of a provider's answer.
type chunk struct {
	Token string `json:"token,omitempty"`
	Done  bool   `json:"done,omitempty"`
}

// providers stands in for two LLM providers, and keeps their bill.
type providers struct {
	mu     sync.Mutex
	tokens map[string]int // by customer
}

func (p *providers) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /{provider}/{model}", func(w http.ResponseWriter, r *http.Request) {
		var asked prompt
		if err := json.NewDecoder(r.Body).Decode(&asked); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		out := json.NewEncoder(w)
		for _, word := range strings.Fields(scripts[r.PathValue("provider")]) {
			p.charge(asked.Customer)
			_ = out.Encode(chunk{Token: word + " "})
			_ = http.NewResponseController(w).Flush()
			time.Sleep(tokenPause)
		}
		if r.PathValue("provider") != "main" {
			_ = out.Encode(chunk{Done: true})
		}
	})
	return mux
}

func (p *providers) charge(customer string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tokens[customer]++
}

func (p *providers) billed(customer string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tokens[customer]
}
