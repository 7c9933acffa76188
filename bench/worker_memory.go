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
	register("memory", "the worker's peak under large replies and requests", workerMemory)
}

func workerMemory(l *lab) {
	const size, limitMiB = 4_000_000, 512
	text := ordinaryText(size)
	list := "[" + strings.Repeat(`{"n":1},`, size/8) + "{}]"
	for _, scene := range []struct {
		what, steps  string
		flows        int
		reply, input string
	}{
		{"replies of 4 MB", `{name: a, http: {url: URL}, output: "${result.status}"}`, 600, text, ""},
		{"replies of 4 MB that are kept and passed on", `{name: a, http: {url: URL}}, {name: b, activity: {name: echo, input: "${steps.a.body}"}}`, 60, text, ""},
		{"replies that grow sixfold as JSON", `{name: a, http: {url: URL}, catch: [{name: b, set: 1}]}`, 60, strings.Repeat("\x01", size), ""},
		{"requests of 4 MB", `{name: a, http: {url: URL, body: "${input}"}}`, 200, "", `"` + text + `"`},
		{"flows that compute on lists of 4 MB", `{name: a, http: {url: URL}}, {name: b, set: "${input[400000].n + input.size()}"}`, 40, "", list},
	} {
		var calls atomic.Int64
		service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			calls.Add(1)
			_, _ = io.Copy(io.Discard, r.Body)
			w.Header().Set("Content-Type", "text/plain")
			_, _ = io.WriteString(w, scene.reply)
		}))
		// The worker starts last, so that it finds all the work at once.
		s := l.deploy(0)
		s.define("large", "steps: ["+strings.ReplaceAll(scene.steps, "URL", `"`+service.URL+`"`)+"]")
		if scene.input == "" {
			s.startMany(scene.flows, client.Start{Definition: "large"})
		} else {
			for range scene.flows {
				s.startMany(1, client.Start{Definition: "large", Input: json.RawMessage(scene.input)})
			}
		}
		began := time.Now()
		s.run("worker", nil)
		l.await("every flow has ended", func() bool { return s.count("flow WHERE finished_at IS NULL") == 0 })
		peakMiB := megabytes(s.processes[1].Process.Pid, "VmHWM") * 1e6 / (1 << 20)
		completed := s.count("flow WHERE status = 'completed'")
		fmt.Printf("%d %s: %.0f MiB at the peak, %d calls, %.0f s\n", scene.flows, scene.what, peakMiB, calls.Load(), time.Since(began).Seconds())
		s.close()
		service.Close()
		if peakMiB > limitMiB || completed != scene.flows || int(calls.Load()) != scene.flows {
			l.check(fmt.Errorf("%d flows completed; all should, each with one call, within %d MiB", completed, limitMiB))
		}
	}
}
