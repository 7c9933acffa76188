package flow

import (
	"cmp"
	"time"

	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/internal/definition"
)

// SpanKey names a span within its flow. Without a Step it is the flow's own, and without an Attempt a step's.
type SpanKey struct {
	Generation int // from 1
	Run        int
	Step       string
	Attempt    int
}

// Span is a flow, step or attempt that has ended, or a checkpoint that was saved. Only a traced flow has them.
type Span struct {
	SpanKey
	Parent     SpanKey // zero for the flow's
	Start, End time.Time
	Outcome    Status
	Category   string // of its failure

	Kind       definition.Kind // of a step
	Checkpoint string          // its name; SpanKey is then its attempt's

	// Of an attempt, as far as they are known.
	Activity, Worker string
	Queued           time.Time
}

// attemptTimes are kept while an attempt of a traced flow is under way. The first release
// drops them, and the attempt's span then begins at its last claim.
type attemptTimes struct{ queued, firstClaim instant }

func (m *Machine) spanKey(n *node) SpanKey {
	return SpanKey{Generation: m.generation + 1, Run: n.run, Step: n.path}
}

// endSpan notes that a step has ended, or the flow's run or generation.
func (m *Machine) endSpan(n *node) {
	if !m.flow.Traced || n != &m.root && (n.startedAt == 0 || n.is(flagSkipped)) {
		return
	}
	s := Span{SpanKey: m.spanKey(n), Start: n.startedAt.time(), End: m.now, Outcome: Completed}
	if n == &m.root {
		s.Start = cmp.Or(max(n.startedAt, m.generationBegan), instantOf(m.now)).time()
	} else {
		s.Parent, s.Kind = m.spanKey(m.parent(m.parent(n))), m.stepOf(n).Kind
	}
	switch {
	case n.outcome == failed:
		s.Outcome, s.Category = Failed, gjson.GetBytes(m.json(n.failure), "category").Str
	case n.outcome == cancelled && !m.onExitPath(n):
		s.Outcome = Cancelled
	}
	m.spans = append(m.spans, s)
}

func (t *taskStep) noteQueued(m *Machine) {
	if m.flow.Traced && t.times == (attemptTimes{}) {
		t.times.queued = instantOf(m.now)
	}
}

func (t *taskStep) noteClaim(m *Machine, n *node) {
	if m.flow.Traced && t.times.firstClaim == 0 && !n.holder.ClaimedAt.IsZero() {
		t.times.firstClaim, n.changed = instantOf(n.holder.ClaimedAt), true
	}
}

// endAttemptSpan notes that the attempt under way has ended, if there is one. Its span covers all of its leases.
func (t *taskStep) endAttemptSpan(m *Machine, n *node, outcome Status, category string) {
	times := t.times
	if t.times = (attemptTimes{}); !m.flow.Traced || times == (attemptTimes{}) {
		return
	}
	s := t.attemptSpan(m, n)
	s.Start, s.Outcome, s.Category = cmp.Or(times.firstClaim, times.queued).time(), outcome, category
	if times.firstClaim != 0 {
		s.Queued = times.queued.time()
	}
	m.spans = append(m.spans, s)
}

// checkpointSpan has no length, because only the worker knows when that work began.
func (t *taskStep) checkpointSpan(m *Machine, n *node, name string) {
	if m.flow.Traced {
		s := t.attemptSpan(m, n)
		s.Parent, s.Checkpoint = s.SpanKey, name
		m.spans = append(m.spans, s)
	}
}

func (t *taskStep) attemptSpan(m *Machine, n *node) Span {
	s := Span{
		SpanKey: m.spanKey(n), Parent: m.spanKey(n), Start: m.now, End: m.now, Outcome: Completed,
		Activity: n.holder.Activity, Worker: n.holder.Worker,
	}
	s.Attempt = t.attempt
	return s
}
