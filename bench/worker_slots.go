package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("neighbours", "three quick steps beside 1,000 http steps of 20 s", slowNeighbours)
}

func slowNeighbours(l *lab) {
	const slowFlows, slowCall, slots, longestWait = 1000, 20 * time.Second, 256, time.Second
	var running atomic.Int64
	slow := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/quick" {
			return
		}
		running.Add(1)
		defer running.Add(-1)
		select {
		case <-time.After(slowCall):
		case <-r.Context().Done():
		}
	}))
	defer slow.Close()
	quick := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer quick.Close()

	s := l.deploy(1)
	defer s.close()
	other := s.inNewNamespace("other")
	other.defineEchoes(3)
	s.define("slow", fmt.Sprintf(`steps: [{name: a, http: {url: %q}}]`, slow.URL))
	for name, url := range map[string]string{"quick": quick.URL, "same": slow.URL + "/quick"} {
		s.define(name, fmt.Sprintf(`steps: [{name: a, http: {url: %q}}, {name: b, http: {url: %[1]q}}, {name: c, http: {url: %[1]q}}]`, url))
	}
	timed := func(in *sluice, definition, policy string) time.Duration {
		began := time.Now()
		f, err := in.client.Run(l.ctx, client.Start{Definition: definition, Policy: json.RawMessage(policy)})
		l.check(err)
		l.check(f.Err())
		return time.Since(began)
	}
	neighbours := []struct {
		who                string
		in                 *sluice
		definition, policy string
		alone              time.Duration
	}{
		{who: "namespace", in: other, definition: "echoes", policy: `{}`},
		{who: "class", in: s, definition: "same", policy: `{"class":"interactive"}`},
		{who: "fairness key", in: s, definition: "same", policy: `{"fairness_key":"other"}`},
		{who: "host", in: s, definition: "quick", policy: `{}`},
	}
	for i, n := range neighbours {
		timed(n.in, n.definition, n.policy) // warms up
		neighbours[i].alone = timed(n.in, n.definition, n.policy)
	}

	s.startMany(slowFlows, client.Start{Definition: "slow"})
	l.await("the slow steps have nine tenths of the slots", func() bool { return running.Load() >= slots*9/10 })
	for _, n := range neighbours {
		beside := timed(n.in, n.definition, n.policy)
		fmt.Printf("in another %-13s %4.0f ms, against %3.0f ms alone: %.1fx\n", n.who+":", millis(beside), millis(n.alone), float64(beside)/float64(n.alone))
		if beside > longestWait {
			l.check(fmt.Errorf("steps in another %s were held up for %v", n.who, beside))
		}
	}
	fmt.Printf("the slow steps held %d of %d slots\n", running.Load(), slots)
}

// inNewNamespace is the same deployment, as a new namespace's client sees it.
func (s *sluice) inNewNamespace(name string) *sluice {
	created, err := s.client.CreateNamespace(s.ctx, client.NewNamespace{Name: name})
	s.check(err)
	other := *s
	other.key = created.Key
	other.client, err = client.New("http://"+s.address, other.key)
	s.check(err)
	return &other
}
