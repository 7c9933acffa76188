package engine

import (
	"go.opentelemetry.io/otel/trace"

	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/tracing"
)

// joinTrace decides whether the core reports a flow's spans.
func (f *storedFlow) joinTrace(tracer *tracing.Tracer, namespace int32, definition, traceparent, tracestate string) {
	f.trace = tracer.Join(tracing.Flow{
		UID: f.facts.UID, Namespace: namespace, ID: f.facts.ID, Definition: definition, Version: f.facts.Version,
	}, traceparent, tracestate)
	f.facts.Traced = f.trace != nil && f.trace.Sampled
}

func (f *storedFlow) spanID(key flow.SpanKey) trace.SpanID {
	return f.trace.SpanID(key.Step, key.Generation, key.Run, key.Attempt)
}

// traceparent is the header for what is called within a span. With tracing off, it is the start's.
func (f *storedFlow) traceparent(key flow.SpanKey) string {
	if f.trace == nil {
		return f.row.Traceparent
	}
	return f.trace.Traceparent(f.spanID(key))
}

// stepTraceparents gives the headers for the children of a flow that has been read.
func (e *Engine) stepTraceparents(f *storedFlow) func(step string) string {
	key := flow.SpanKey{Run: int(f.row.Replays)}
	if f.joinTrace(e.tracer, f.row.NamespaceID, f.row.Definition, f.row.Traceparent, f.row.Tracestate); f.facts.Traced {
		outline, _ := flow.ReadOutline(f.row.State) // a state that cannot be read must not keep a child from starting
		key.Generation = outline.Generation
	}
	return func(step string) string {
		key.Step = step
		return f.traceparent(key)
	}
}

// addSpans gathers spans for export after the commit.
func (w *writes) addSpans(f *storedFlow, spans []flow.Span) {
	for i := range spans {
		w.spans = append(w.spans, f.exported(&spans[i]))
	}
}

func (f *storedFlow) exported(s *flow.Span) tracing.Span {
	out := tracing.Span{Trace: f.trace, ID: f.spanID(s.SpanKey), Kind: trace.SpanKindInternal, Start: s.Start, End: s.End, Error: s.Category}
	outcome, step := tracing.Text("sluice.outcome", string(s.Outcome)), tracing.Text("sluice.step", s.Step)
	if s.Step == "" {
		out.Name, out.Kind, out.Parent = "flow "+f.row.Definition, trace.SpanKindConsumer, f.trace.Parent
		out.Attributes = []tracing.Attribute{outcome, tracing.Number("sluice.replays", s.Run), tracing.Number("sluice.generation", s.Generation)}
		return out
	}
	out.Parent = f.spanID(s.Parent)
	switch {
	case s.Checkpoint != "":
		out.ID, out.Name = tracing.RandomID(), "checkpoint "+flow.GeneralStep(s.Step)
		out.Attributes = []tracing.Attribute{step, tracing.Text("sluice.checkpoint", s.Checkpoint)}
	case s.Attempt != 0:
		out.Name, out.Kind = "attempt "+flow.GeneralStep(s.Step), trace.SpanKindClient
		out.Attributes = append(make([]tracing.Attribute, 0, 6), outcome, step, tracing.Number("sluice.attempt", s.Attempt),
			tracing.Text("sluice.activity", s.Activity), tracing.Text("sluice.worker", s.Worker))
		if !s.Queued.IsZero() {
			out.Attributes = append(out.Attributes, tracing.Number("sluice.queued_ms", max(s.Start.Sub(s.Queued).Milliseconds(), 0)))
		}
	default:
		out.Name = "step " + flow.GeneralStep(s.Step)
		out.Attributes = []tracing.Attribute{outcome, step, tracing.Text("sluice.kind", string(s.Kind))}
	}
	return out
}
