package webhook

import (
	"context"
	"strconv"

	"go.opentelemetry.io/otel/trace"

	"github.com/sluiceflow/sluice/internal/tracing"
)

// tracedPost is post within a span, which the request names as its parent.
func (s *Sender) tracedPost(ctx context.Context, d *dueDelivery, secrets []string, large *largeBody, to receiverID) result {
	in := s.Tracer.Join(tracing.Flow{
		UID: d.FlowUID, Namespace: to.namespace, ID: d.FlowID, Definition: d.Definition, Version: d.Version,
	}, d.Traceparent, d.Tracestate)
	if in == nil || !in.Sampled {
		return s.post(ctx, d, secrets, large)
	}
	span := tracing.Span{Trace: in, ID: tracing.RandomID(), Parent: in.Parent, Name: "delivery " + d.Definition, Kind: trace.SpanKindClient}
	d.Traceparent = in.Traceparent(span.ID)
	r := s.post(ctx, d, secrets, large)

	span.Start, span.End = r.At, r.At.Add(r.took)
	span.Attributes = []tracing.Attribute{tracing.Text("sluice.receiver", to.origin), tracing.Number("sluice.attempt", d.Failures+1)}
	if r.Status != 0 {
		span.Attributes = append(span.Attributes, tracing.Number("http.response.status_code", r.Status))
	}
	switch {
	case r.timedOut:
		span.Error = "timeout"
	case r.Status == 0:
		span.Error = "network"
	case !r.delivered():
		span.Error = strconv.Itoa(r.Status)
	}
	s.Tracer.Export(span)
	return r
}
