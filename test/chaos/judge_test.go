//go:build linux

package chaos

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
)

// stallLimit is longer than any lease here, and than a dead worker keeps a delivery.
const stallLimit = 150 * time.Second

// each runs f on some orders, several at a time, and stops once the test has failed.
func (l *load) each(orders []*order, f func(*order)) {
	var all sync.WaitGroup
	for part := range slices.Chunk(orders, len(orders)/16+1) {
		all.Go(func() {
			for _, o := range part {
				if !l.t.Failed() {
					f(o)
				}
			}
		})
	}
	all.Wait()
}

// read returns nil for a flow that is lost.
func (l *load) read(id string) (f *client.Flow) {
	err := l.persist(func(api *client.Client) (err error) {
		f, err = api.GetFlow(l.ctx, id, nil)
		return err
	})
	if err != nil {
		l.broke(1, "flow %s was acknowledged, and cannot be read: %v", id, err)
	}
	return f
}

// unpark checks that the flows which no worker serves say so, and cancels them.
func (l *load) unpark() {
	l.each(l.orders, func(o *order) {
		if o.kind.name != "parked" {
			return
		}
		if f := l.read(o.id); f != nil && (len(f.WaitingOn) != 1 || f.WaitingOn[0].Reason != "no_worker") {
			l.broke(8, "flow %s has no worker, and shows %s", o.id, text(f))
		}
		o.Lock()
		defer o.Unlock()
		l.cancel(o)
	})
}

// awaitWebhooks waits for every flow's webhook, for as long as some keep coming.
func (l *load) awaitWebhooks() {
	open := slices.Clone(l.orders)
	for progressed := time.Now(); len(open) > 0 && !l.t.Failed(); time.Sleep(200 * time.Millisecond) {
		before := len(open)
		if open = slices.DeleteFunc(open, func(o *order) bool { return l.service.delivered(o.id) }); len(open) < before {
			progressed = time.Now()
		}
		if time.Since(progressed) < stallLimit {
			continue
		}
		for _, o := range open[:min(len(open), 5)] {
			if f := l.read(o.id); f != nil && f.Status.Ended() {
				l.broke(7, "flow %s ended at %v, and has no webhook (%d are missing)", o.id, f.FinishedAt, len(open))
			} else {
				l.broke(8, "flow %s does not end (%d are open): %s", o.id, len(open), text(f))
			}
		}
	}
}

type stepID struct{ flow, step string }

// judge compares one flow, as Sluice shows it, with the ledger. cutShort counts
// the leases that may each explain one more run of a step.
func (l *load) judge(o *order, cutShort map[stepID]int) {
	o.Lock()
	defer o.Unlock()
	f := l.read(o.id)
	if f == nil {
		return
	}
	if o.created > 1 {
		l.broke(2, "flow %s was created %d times", o.id, o.created)
	}
	l.judgeMove(o, f)
	want := client.Completed
	if o.cancelled {
		want = client.Cancelled
	}
	if f.Status != want {
		l.broke(3, "flow %s should be %s: %s", o.id, want, text(f))
		return
	}
	hooks := l.service.hooksOf(o.id)
	for _, h := range hooks {
		if h.id != hooks[0].id || h.outcome.Status != f.Status || text(h.outcome.Output) != text(f.Output) {
			l.broke(7, "flow %s is %s with %s, but webhook %s (the first was %s) says %s", o.id, f.Status, f.Output, h.id, hooks[0].id, text(h.outcome))
		}
	}

	caller := o.id
	if o.kind.name == "parent" {
		caller += ":child"
		l.judgeHistory(caller)
	}
	l.judgeHistory(o.id)
	steps := map[string][]call{}
	for _, c := range l.service.callsOf(caller) {
		steps[c.Step] = append(steps[c.Step], c)
	}
	if o.kind.name == "continued" {
		l.judgeGenerations(o, f, steps, cutShort)
		return
	}
	for step, calls := range steps {
		l.judgeRuns(calls, cutShort[stepID{caller, step}])
	}
	if o.cancelled {
		l.judgeCompensation(o, steps)
	} else {
		l.judgeOutput(o, f, steps)
	}
}

func (l *load) judgeHistory(id string) {
	var entries []client.HistoryEntry
	err := l.persist(func(api *client.Client) error {
		entries = nil
		for entry, err := range api.History(l.ctx, id) {
			if err != nil {
				return err
			}
			entries = append(entries, entry)
		}
		return nil
	})
	once := map[string]int{}
	for _, e := range entries {
		switch e.Type {
		case "flow_migrated", "flow_started", "step_compensated":
			once[e.Type+e.Step]++
		case "flow_completed", "flow_failed", "flow_cancelled":
			once["end"]++
		case "step_completed", "step_failed", "step_cancelled":
			once["outcome of "+e.Step]++
		}
	}
	if once["flow_started"] != 1 || once["end"] != 1 {
		l.broke(2, "flow %s does not have one start and one end: %v, %s", id, err, text(entries))
	}
	for what, n := range once {
		if n > 1 {
			l.broke(3, "flow %s has %q %d times: %s", id, what, n, text(entries))
		}
	}
}

// judgeRuns looks at all the calls of one step.
func (l *load) judgeRuns(calls []call, cutShort int) {
	attempts := map[int]bool{}
	for _, c := range calls {
		attempts[c.Attempt] = true
		if c.key == "" || c.key != calls[0].key || c.After != calls[0].After {
			l.broke(3, "two runs of a step differ in key or input: %+v and %+v", calls[0], c)
		}
	}
	if len(calls)-len(attempts) > cutShort {
		l.broke(5, "a step ran again, though only %d of its leases were cut short: %+v", cutShort, calls)
	}
}

func (l *load) judgeOutput(o *order, f *client.Flow, steps map[string][]call) {
	var tokens []string
	_ = json.Unmarshal(f.Output, &tokens) // anything else fails below
	switch o.kind.name {
	case "signalled":
		if !slices.Equal(tokens, []string{"first", "second"}) {
			l.broke(1, "flow %s was sent two signals, and got %s", o.id, f.Output)
		}
		return
	case "by-hand":
		if !slices.Equal(tokens, slices.Compact(o.accepted)) {
			l.broke(1, "flow %s acknowledged the results %v, and recorded %s", o.id, o.accepted, f.Output)
		}
		return
	}
	if len(tokens) != len(o.kind.yields) || len(steps) != len(tokens) {
		l.broke(3, "flow %s has the output %s after the calls %+v", o.id, f.Output, steps)
		return
	}
	for i, step := range o.kind.yields {
		if !slices.ContainsFunc(steps[step], func(c call) bool {
			return c.token == tokens[i] && c.Attempt > c.Failures && (c.After == "" || c.After == tokens[i-1])
		}) {
			l.broke(3, "step %s of %s has an outcome that none of its runs gave: %s, %+v", step, o.id, f.Output, steps)
		}
	}
}

// judgeCompensation checks that whatever a cancelled flow called was undone.
func (l *load) judgeCompensation(o *order, steps map[string][]call) {
	for step, calls := range steps {
		if undone := steps[step+".compensate.undo"]; !strings.HasSuffix(step, ".undo") && (len(undone) == 0 || undone[0].After != calls[0].key) {
			l.broke(3, "flow %s was cancelled, and step %s not undone: %+v", o.id, step, steps)
		}
	}
}

// redeliveries returns, for each webhook whose sender died while it was in flight, how long the next one took.
func (l *load) redeliveries() (waits []time.Duration) {
	for _, o := range l.orders {
		hooks := l.service.hooksOf(o.id)
		for i := 1; i < len(hooks); i++ {
			if hooks[i-1].cut {
				waits = append(waits, hooks[i].at.Sub(hooks[i-1].at))
			}
		}
	}
	return waits
}
