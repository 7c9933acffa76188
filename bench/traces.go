package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
)

func init() {
	register("traces", "throughput with every flow sampled, against tracing off", traces)
}

func traces(l *lab) {
	// A real collector would have cores of its own, so this one only reads.
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) }))
	defer collector.Close()
	fmt.Println("steps   flows/s off   traced   traced/off   spans exported   dropped")
	for _, steps := range l.chosenSteps() {
		spans := map[string]float64{}
		rates := alternate(
			func() float64 { return l.freshRate(steps, 1) },
			func() float64 {
				s := l.deploy(1, "OTEL_EXPORTER_OTLP_ENDPOINT="+collector.URL, "OTEL_TRACES_SAMPLER=always_on")
				defer s.close()
				s.defineEchoes(steps)
				defer s.countSpans(spans)
				return s.rate()
			})
		fmt.Printf("%5d %13.0f %8.0f %11.2fx %16.0f %9.0f\n", steps, rates[0], rates[1], rates[1]/rates[0], spans["exported"], spans["dropped"])
	}
}

var spanCounter = regexp.MustCompile(`(?m)^sluice_spans_total\{outcome="(\w+)"\} (.*)$`)

// countSpans adds the processes' spans to a count by outcome.
func (s *sluice) countSpans(spans map[string]float64) {
	for _, p := range s.processes {
		reply, err := http.Get("http://" + p.metrics + "/metrics")
		s.check(err)
		text, err := io.ReadAll(reply.Body)
		_ = reply.Body.Close()
		s.check(err)
		for _, match := range spanCounter.FindAllStringSubmatch(string(text), -1) {
			n, err := strconv.ParseFloat(match[2], 64)
			s.check(err)
			spans[match[1]] += n
		}
	}
}
