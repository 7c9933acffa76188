package engine

import (
	"context"
	"strings"

	"go.opentelemetry.io/otel/propagation"
)

// maxTracestateBytes is the least that W3C Trace Context asks to be passed on. Each task carries a copy.
const maxTracestateBytes = 512

// validTraceContext returns the parts of a trace context that may be passed on. The W3C says
// to ignore a header that is invalid, and the state without a valid parent, but not to refuse the request.
func validTraceContext(traceparent, tracestate string) (parent, state string) {
	if traceparent == "" {
		return "", ""
	}
	var format propagation.TraceContext
	given, valid := propagation.MapCarrier{"traceparent": traceparent, "tracestate": tracestate}, propagation.MapCarrier{}
	format.Inject(format.Extract(context.Background(), given), valid)
	if state = valid["tracestate"]; len(state) > maxTracestateBytes {
		state = state[:max(strings.LastIndexByte(state[:maxTracestateBytes+1], ','), 0)] // whole entries, the oldest dropped
	}
	return valid["traceparent"], state
}
