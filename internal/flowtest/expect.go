package flowtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

// expectation is a test's expect. What it leaves out is not checked, except the status.
type expectation struct {
	members
	status      flow.Status
	failure     members
	least, most time.Duration

	calls                  []expectedCall
	counts                 []expectedCount
	compensated, waitingOn []*pattern
}

type expectedCall struct {
	*pattern
	members
	at time.Duration
}

type expectedCount struct {
	*pattern
	count int
}

func (r *reader) expectation(n node) expectation {
	m := r.object(n, "status", "output", "output_includes", "error", "calls", "call_counts", "compensated", "took",
		"published", "labels", "summary", "waiting_on")
	e := expectation{members: m, compensated: r.patternList(m["compensated"]), waitingOn: r.patternList(m["waiting_on"])}
	e.failure = r.object(m["error"], "category", "message", "step", "details", "status", "body", "compensation_failures")
	r.text(e.failure["message"])
	r.texts(m["labels"])
	for _, event := range r.list(m["published"]) {
		r.object(event, "name", "key", "data")
	}

	e.status = flow.Status(r.oneOf(m["status"], "completed", "failed", "cancelled", "running", "paused"))
	switch {
	case e.status != "":
	case m["error"].Raw != nil:
		e.status = flow.Failed
	case m["waiting_on"].Raw != nil:
		e.status = flow.Running
	default:
		e.status = flow.Completed
	}
	if outputs := m.given("output", "output_includes"); len(outputs) > 0 && e.status != flow.Completed {
		r.add(m[outputs[0]].Pointer, "only a completed flow has an output, and this test expects one that is %s", e.status)
	}

	if e.most = forever; payload.IsObject(m["took"].Raw) {
		bounds := r.object(m["took"], "min", "max")
		if e.least = r.duration(bounds["min"]); bounds["max"].Raw != nil {
			e.most = r.duration(bounds["max"])
		}
	} else if m["took"].Raw != nil {
		e.least = r.duration(m["took"])
		e.most = e.least
	}

	for _, item := range r.list(m["calls"]) {
		e.calls = append(e.calls, r.expectedCall(item))
	}
	names, counts := r.entries(m["call_counts"], "an object of steps and numbers")
	for _, name := range names {
		e.counts = append(e.counts, expectedCount{r.pattern(name, counts[name].Pointer, true), r.integer(counts[name], 0, math.MaxInt32)})
	}
	return e
}

// callFields are those of an expected call that its JSON has.
var callFields = []string{"input", "attempt", "activity", "definition", "tier"}

func (r *reader) expectedCall(n node) expectedCall {
	if !payload.IsObject(n.Raw) {
		return expectedCall{pattern: r.pattern(r.text(n), n.Pointer, true)}
	}
	m := r.object(n, append([]string{"step", "at"}, callFields...)...)
	if m["step"].Raw == nil {
		r.add(n.Pointer, "a call needs its step, as in {step: charge, input: 5}")
		return expectedCall{}
	}
	return expectedCall{r.pattern(r.text(m["step"]), m["step"].Pointer, true), m, r.duration(m["at"])}
}

// checkRefusal takes a start that the API would refuse for a failure with the refusal's code.
func (r *run) checkRefusal(refusal *fault.Error) {
	if r.test.expect.members["error"].Raw == nil {
		r.failures.add(r.test.pointer+refusal.Pointer, "the start was refused: %s", refusal.Detail)
		return
	}
	r.checkError(mustMarshal(flow.Failure{Category: refusal.Code, Message: refusal.Detail}))
}

func (r *run) check() {
	e, main := &r.test.expect, r.world.Main()
	if main.Status() != e.status {
		r.wrongStatus()
	} else {
		r.compare("output", e.members["output"], main.Output(), exactly)
		r.compare("output", e.members["output_includes"], main.Output(), partly)
		r.checkError(main.ErrorJSON())
	}
	r.compare("labels", e.members["labels"], mustMarshal(main.Labels()), partly)
	r.compare("summary", e.members["summary"], payload.OrNull(main.Summary()), exactly)
	r.checkPublished()
	r.checkCalls()
	r.checkCounts()
	r.checkPaths("compensated", e.compensated, r.world.Compensated())
	r.checkWaits()
	if took := main.Took().Round(time.Millisecond); took < e.least || took > e.most {
		want := durationText(e.least)
		if took < e.least && e.least != e.most {
			want = "at least " + want
		} else if e.least != e.most {
			want = "at most " + durationText(e.most)
		}
		r.failures.add(e.members["took"].Pointer, "took: expected %s, got %s", want, durationText(took))
	}
}

func (r *run) wrongStatus() {
	e, main := &r.test.expect, r.world.Main()
	var why string
	switch status := main.Status(); {
	case main.Failure() != nil:
		why = "; " + main.Failure().Error()
	case status == flow.Completed:
		why = "; its output is " + shown(main.Output())
	case status.Ended():
	case r.test.runFor != nil:
		why = " at the end of run_for"
	case r.world.Idle():
		why = "; " + r.world.WhyNotEnded()
	default:
		why = "; " + r.world.WhyNotEnded() + ", so stop the clock with run_for"
	}
	r.failures.add(cmp.Or(e.members["status"].Pointer, r.test.pointer+"/expect"), "status: expected %s, got %s%s", e.status, main.Status(), why)
}

func (r *run) checkError(got json.RawMessage) {
	want := r.test.expect.failure
	if given := r.test.expect.members["error"]; given.Raw != nil && got == nil {
		r.failures.add(given.Pointer, "error: the flow has none")
		return
	}
	for name, n := range want {
		text := payload.Member(got, name)
		if name != "message" {
			r.compare("error."+name, n, text, partly)
		} else if part := new(reader).text(n); !strings.Contains(payload.Unquote(text), part) {
			r.failures.add(n.Pointer, "error.message: expected it to hold %s, got %s", shown(n.Raw), shown(text))
		}
	}
}

func (r *run) checkPublished() {
	events := []json.RawMessage{}
	for _, event := range r.world.Published() {
		events = append(events, event.JSON())
	}
	r.compare("published", r.test.expect.members["published"], mustMarshal(events), partly)
}

func (r *run) checkCalls() {
	e := &r.test.expect
	patterns, paths := make([]*pattern, len(e.calls)), make([]string, len(r.calls))
	for i, c := range e.calls {
		patterns[i] = c.pattern
	}
	for i, c := range r.calls {
		paths[i] = c.path
	}
	for i := range r.checkPaths("calls", patterns, paths) {
		want, got := e.calls[i], r.calls[i]
		name := fmt.Sprintf("call %d (%s): ", i+1, got.path)
		for _, field := range want.given(callFields...) {
			r.compare(name+field, want.members[field], payload.Member(mustMarshal(got), field), partly)
		}
		if at := want.members["at"]; at.Raw != nil && got.at.Round(time.Millisecond) != want.at {
			r.failures.add(at.Pointer, "%sat: expected %s, got %s", name, durationText(want.at), durationText(got.at))
		}
	}
}

func (r *run) checkCounts() {
	for _, want := range r.test.expect.counts {
		if got := r.count(want.pattern); got != want.count {
			r.failures.add(want.pointer, "calls of %s: expected %d, got %d", want.text, want.count, got)
		}
	}
}

func (r *run) count(p *pattern) (count int) {
	for _, c := range r.calls {
		if p.matches(segmentsOf(c.path)) {
			count++
		}
	}
	return count
}

func (r *run) checkWaits() {
	waits, err := r.world.Main().Waits()
	if err != nil {
		r.failures.add(r.test.pointer, "%v", err)
	}
	paths := make([]string, len(waits))
	for i, wait := range waits {
		paths[i] = wait.Step
	}
	r.checkPaths("waiting_on", r.test.expect.waitingOn, paths)
}

// checkPaths compares a list of steps, if the test expects one, and returns how many agree from the start.
func (r *run) checkPaths(field string, want []*pattern, got []string) (agreeing int) {
	list := r.test.expect.members[field]
	for agreeing < min(len(want), len(got)) && want[agreeing].matches(segmentsOf(got[agreeing])) {
		agreeing++
	}
	if list.Raw == nil || agreeing == len(want) && agreeing == len(got) {
		return agreeing
	}
	pointer, wanted, found := list.Pointer, "no more", "no more"
	if agreeing < len(want) {
		pointer, wanted = want[agreeing].pointer, want[agreeing].text
	}
	if agreeing < len(got) {
		found = got[agreeing]
	}
	const most = 20
	all := got
	if len(got) > most {
		all = append(slices.Clone(got[:most]), fmt.Sprintf("and %d more", len(got)-most))
	}
	r.failures.add(pointer, "%s, number %d: expected %s, got %s; the whole list is [%s]", field, agreeing+1, wanted, found, strings.Join(all, ", "))
	return agreeing
}
