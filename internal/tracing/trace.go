package tracing

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"strings"

	"github.com/google/uuid"
	"go.opentelemetry.io/otel/trace"
)

// Flow is what each span says of its flow.
type Flow struct {
	UID            uuid.UUID
	Namespace      int32 // zero if it is not known
	ID, Definition string
	Version        int32
}

// Trace is one flow's part in a trace. Every process works out the same one, so nothing is stored for it.
type Trace struct {
	Sampled bool
	Parent  trace.SpanID // of the caller; zero if the flow began the trace

	flow  Flow
	id    trace.TraceID
	flags trace.TraceFlags
	state string
	given string // the caller's traceparent, if it is valid
}

// Join puts a flow in its caller's trace, or else in one of its own. It returns nil when tracing is off.
func (t *Tracer) Join(flow Flow, traceparent, tracestate string) *Trace {
	if t == nil {
		return nil
	}
	tr := &Trace{flow: flow}
	if id, parent, flags, ok := parseTraceparent(traceparent); ok {
		tr.id, tr.Parent, tr.flags, tr.state, tr.given = id, parent, flags, tracestate, traceparent
	} else {
		sum := sha256.Sum256(flow.UID[:])
		tr.id = trace.TraceID(sum[:])
	}
	tr.Sampled = t.settings.sampler.samples(tr)
	tr.flags = tr.flags.WithSampled(tr.Sampled)
	return tr
}

// parseTraceparent can meet any text, because the first release stored the header unchecked.
func parseTraceparent(header string) (id trace.TraceID, parent trace.SpanID, flags trace.TraceFlags, ok bool) {
	parts := strings.SplitN(header, "-", 5)
	if len(parts) < 4 {
		return id, parent, 0, false
	}
	id, idErr := trace.TraceIDFromHex(parts[1])
	parent, parentErr := trace.SpanIDFromHex(parts[2])
	bits, err := hex.DecodeString(parts[3])
	if idErr != nil || parentErr != nil || err != nil || len(bits) != 1 {
		return id, parent, 0, false
	}
	return id, parent, trace.TraceFlags(bits[0]), true
}

// SpanID gives the id of one of the flow's spans, which is the same in every process.
func (tr *Trace) SpanID(path string, numbers ...int) (id trace.SpanID) {
	data := append(make([]byte, 0, 128), tr.flow.UID[:]...)
	for _, number := range numbers {
		data = binary.AppendVarint(data, int64(number))
	}
	sum := sha256.Sum256(append(data, path...))
	id = trace.SpanID(sum[:])
	id[0] |= 1 // zero means none
	return id
}

// RandomID is for a span that only one process needs to name.
func RandomID() (id trace.SpanID) {
	binary.BigEndian.PutUint64(id[:], rand.Uint64()|1)
	return id
}

// Traceparent is the header for what is called within a span. A flow that is not sampled
// passes its caller's on, so that no span has a parent that was never exported.
func (tr *Trace) Traceparent(span trace.SpanID) string {
	if !tr.Sampled && tr.given != "" {
		return tr.given
	}
	return "00-" + tr.id.String() + "-" + span.String() + "-" + tr.flags.String()
}

// sampler is one of OpenTelemetry's standard samplers.
type sampler struct {
	followsParent bool
	ratio         float64
}

// samples decides by the trace's id as OpenTelemetry's Go SDK does, so that all processes agree.
func (s sampler) samples(tr *Trace) bool {
	if s.followsParent && tr.Parent.IsValid() {
		return tr.flags.IsSampled()
	}
	return binary.BigEndian.Uint64(tr.id[8:])>>1 < uint64(s.ratio*(1<<63))
}
