package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("webhooks", "a healthy receiver beside hanging ones, slow receivers, and large messages", webhooks)
}

// hook is a receiver that counts the messages that reach it, and answers each after a delay.
type hook struct {
	*httptest.Server
	received atomic.Int64
}

func newHook(delay time.Duration) *hook {
	h := &hook{}
	h.Server = httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		h.received.Add(1)
		select {
		case <-time.After(delay):
		case <-r.Context().Done():
		}
	}))
	return h
}

func (h *hook) start() client.Start {
	return client.Start{Definition: "instant", Webhook: &client.Webhook{URL: h.URL}}
}

// deployInstant deploys with a definition whose flows end as they start, with their input.
func (l *lab) deployInstant(workers int) *sluice {
	s := l.deploy(workers)
	s.define("instant", `steps: [{name: a, set: "${input}"}]`)
	return s
}

func webhooks(l *lab) {
	for _, hanging := range []int{60, 500} {
		besideHangingReceivers(l, hanging)
	}
	slowReceivers(l)
	largeMessages(l)
}

func besideHangingReceivers(l *lab, hanging int) {
	const messagesEach, burst = 40, 20
	s := l.deployInstant(1)
	defer s.close()
	var dead []*hook
	for range hanging {
		h := newHook(time.Hour)
		defer h.Close()
		dead = append(dead, h)
		s.startMany(messagesEach, h.start())
	}
	defer s.stop() // first, or closing the receivers waits for their requests
	l.await("every hanging receiver is called", func() bool { return dead[hanging-1].received.Load() > 0 })
	var longest time.Duration
	for range 5 {
		healthy, began := newHook(0), time.Now()
		s.startMany(burst, healthy.start())
		l.await("the healthy receiver has its messages", func() bool { return healthy.received.Load() >= burst })
		longest = max(longest, time.Since(began))
		healthy.Close()
		l.sleep(400 * time.Millisecond)
	}
	fmt.Printf("beside %d hanging receivers in its namespace, a new one has %d messages within %.0f ms; %s\n", hanging, burst, millis(longest), s.memory("VmHWM"))
	if longest > time.Second {
		l.check(fmt.Errorf("the healthy receiver waited %s", longest))
	}
}

func slowReceivers(l *lab) {
	var inFlight []float64
	for _, delay := range []time.Duration{750 * time.Millisecond, 1250 * time.Millisecond} {
		s, h := l.deployInstant(0), newHook(delay)
		s.startMany(6000, h.start())
		s.run("worker", nil)
		l.await("its window has grown", func() bool { return h.received.Load() > 1000 })
		before := h.received.Load()
		l.sleep(4 * delay)
		rate := float64(h.received.Load()-before) / (4 * delay).Seconds()
		fmt.Printf("a receiver that answers in %s gets %.0f messages a second\n", delay, rate)
		inFlight = append(inFlight, rate*delay.Seconds())
		s.close()
		h.Close()
	}
	if inFlight[1] < 0.7*inFlight[0] {
		l.check(fmt.Errorf("the slower receiver has %.0f requests in flight, against %.0f", inFlight[1], inFlight[0]))
	}
}

func largeMessages(l *lab) {
	const messages, limitMiB = 150, 512
	s, h := l.deployInstant(0), newHook(5*time.Second)
	defer h.Close()
	defer s.close()
	start := h.start()
	start.Input = json.RawMessage(`"` + strings.Repeat("0123456789", 400_000) + `"`)
	for range messages {
		s.startMany(1, start)
	}
	s.run("worker", nil)
	l.await("every message has arrived", func() bool { return h.received.Load() >= messages })
	peakMiB := megabytes(s.processes[1].Process.Pid, "VmHWM") * 1e6 / (1 << 20)
	fmt.Printf("%d messages of 4 MB to a receiver that answers in 5 s: %.0f MiB at the worker's peak\n", messages, peakMiB)
	if peakMiB > limitMiB {
		l.check(fmt.Errorf("the worker should stay within %d MiB", limitMiB))
	}
}
