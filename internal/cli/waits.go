package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
)

const (
	// maxAlike is how many waits with one reason are shown. A fan-out has many.
	maxAlike = 5
	// overdueAfter is how late a timer must be before it is reported as overdue.
	overdueAfter = 30 * time.Second
)

// wait is one of a flow's waits, in plain words.
type wait struct {
	client.Wait
	words  string // continues the step's name
	advice string // empty if it passes by itself
	more   int    // later waits with the same reason that are left out
}

func explainWaits(flow *client.Flow) (waits []wait) {
	if flow.Status == client.Paused {
		waits = append(waits, wait{Wait: client.Wait{Reason: "paused"}, words: "is paused", advice: "Let it go on: " + suggest("resume", flow.ID)})
	}
	seen, last := map[string]int{}, map[string]int{}
	for _, w := range flow.WaitingOn {
		if seen[w.Reason]++; seen[w.Reason] > maxAlike {
			waits[last[w.Reason]].more++
			continue
		}
		last[w.Reason] = len(waits)
		if flow.Status == client.Paused {
			w.Until = time.Time{} // nothing happens then
		}
		waits = append(waits, explainWait(flow, w))
	}
	return waits
}

func explainWait(flow *client.Flow, w client.Wait) wait {
	id, e, deadline := flow.ID, wait{Wait: w}, "goes on"
	switch w.Reason {
	case "delay":
		e.words, deadline = "is delayed", "begins"
	case "sleep":
		e.words, deadline = "sleeps", "wakes"
	case "signal":
		e.words, deadline = "waits for "+awaited(w), "times out"
		if e.advice = "Send it: " + suggest("signal", id, w.Detail); w.Options != nil {
			e.advice = "Send one: " + suggest("signal", id, (*w.Options)[0].Signal)
		}
	case "event":
		e.words, deadline = "waits for "+awaited(w), "times out"
		e.advice = "See what has come with `sluice events`; the key must match exactly."
	case "child":
		e.words, e.advice = "waits for a child flow", "See why: "+suggest("get", w.Detail)
	case "retry":
		e.words, deadline = "waits to retry: "+cell(w.Detail), "is tried again"
		e.advice = "See its attempts: " + suggest("history", id)
	case "deferred":
		e.words, deadline = "was asked to come back later: "+w.Detail, "is tried again"
	case "limit":
		e.words, e.advice = "waits for a limit: "+w.Detail, "See its use with `sluice limits get NAME`, or raise it with `sluice limits set NAME`."
		if strings.HasPrefix(w.Detail, "the breaker") {
			e.advice = "If the service is back, find the key with `sluice limits blocked`, and close it with `sluice limits release`."
		}
	case "budget":
		e.words, e.advice = "waits for a budget: "+w.Detail, "See its use with `sluice budgets get NAME`, or raise it with `sluice budgets set NAME`."
	case "paused":
		e.words, e.advice = "waits, because its definition is paused", "Let all of its flows go on: "+suggest("definitions resume", flow.Definition)
	case "queued":
		e.words = "is queued: " + w.Detail
	case "no_worker":
		e.words, e.advice = "cannot run: "+w.Detail, "Start a worker that serves it; `sluice workers` lists those that are running."
	case "running":
		e.words, deadline = "is under way: "+w.Detail, "times out"
	default:
		e.words = "waits for " + w.Reason + ": " + w.Detail
	}
	if left := time.Until(w.Until); left > 0 {
		e.words += fmt.Sprintf("; it %s %s", deadline, relativeTime(w.Until))
	} else if !w.Until.IsZero() && left < -overdueAfter {
		e.words += "; its time was up " + relativeTime(w.Until)
		e.advice = "Sluice's own worker keeps the timers: check with `sluice workers` that it runs."
	}
	return e
}

// awaited names the signals and events that would end a wait.
func awaited(w client.Wait) string {
	if w.Options == nil {
		return fmt.Sprintf("the %s %q", w.Reason, w.Detail)
	}
	var names []string
	for _, o := range *w.Options {
		switch {
		case o.Event == "":
			names = append(names, fmt.Sprintf("the signal %q", o.Signal))
		case o.Key == "":
			names = append(names, fmt.Sprintf("the event %q with no key", o.Event))
		default:
			names = append(names, fmt.Sprintf("the event %q with the key %q", o.Event, o.Key))
		}
	}
	return strings.Join(names, " or ")
}
