package tracing

import (
	"encoding/base64"
	"encoding/hex"
	"time"

	"go.opentelemetry.io/otel/trace"
	commonpb "go.opentelemetry.io/proto/slim/otlp/common/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"

	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	maxTextBytes = 1024 // of a name or an attribute
	// What a queued span and an attribute take, besides their text.
	spanBytes, attributeBytes = 384, 48
)

// Span is something that has ended. It must hold no payload, and so no error's message either.
type Span struct {
	Trace      *Trace
	ID, Parent trace.SpanID
	Name       string
	Kind       trace.SpanKind
	Start, End time.Time
	Error      string // a category; empty unless it failed
	Attributes []Attribute
}

// Attribute is a fact about a span.
type Attribute struct {
	key, text string
	number    int64
	isNumber  bool
}

// Text makes an attribute. An empty one is left out.
func Text(key, value string) Attribute { return Attribute{key: key, text: value} }

// Number makes an attribute.
func Number[N int | int32 | int64](key string, value N) Attribute {
	return Attribute{key: key, number: int64(value), isNumber: true}
}

// size is roughly the memory that a span holds.
func (s *Span) size() int {
	bytes := spanBytes + len(s.Name) + len(s.Error) + len(s.Trace.state) + len(s.Trace.flow.ID)
	for _, a := range s.Attributes {
		bytes += attributeBytes + len(a.text)
	}
	return bytes
}

// message gives a span OTLP's shape. namespace is the name of its flow's.
func (s *Span) message(namespace string) *tracepb.Span {
	flow := &s.Trace.flow
	m := &tracepb.Span{
		TraceId: s.Trace.id[:], SpanId: s.ID[:], TraceState: s.Trace.state, Flags: uint32(s.Trace.flags),
		Name: payload.CleanText(s.Name, maxTextBytes), Kind: tracepb.Span_SpanKind(s.Kind),
		StartTimeUnixNano: uint64(s.Start.UnixNano()), EndTimeUnixNano: uint64(max(s.End.UnixNano(), s.Start.UnixNano())),
		Attributes: keyValues(append([]Attribute{
			Text("sluice.namespace", namespace), Text("sluice.flow.id", flow.ID),
			Text("sluice.definition", flow.Definition), Number("sluice.version", flow.Version), Text("error.type", s.Error),
		}, s.Attributes...)),
	}
	if s.Parent.IsValid() {
		m.ParentSpanId = s.Parent[:]
	}
	if s.Error != "" {
		m.Status = &tracepb.Status{Code: tracepb.Status_STATUS_CODE_ERROR, Message: payload.CleanText(s.Error, maxTextBytes)}
	}
	return m
}

func keyValues(attributes []Attribute) []*commonpb.KeyValue {
	// One allocation holds the three parts of every attribute.
	parts := make([]struct {
		pair  commonpb.KeyValue
		value commonpb.AnyValue
		text  commonpb.AnyValue_StringValue
	}, len(attributes))
	pairs := make([]*commonpb.KeyValue, 0, len(attributes))
	for i, a := range attributes {
		p := &parts[i]
		switch {
		case a.isNumber:
			p.value.Value = &commonpb.AnyValue_IntValue{IntValue: a.number}
		case a.text != "":
			p.text.StringValue = payload.CleanText(a.text, maxTextBytes)
			p.value.Value = &p.text
		default:
			continue
		}
		p.pair.Key, p.pair.Value = a.key, &p.value
		pairs = append(pairs, &p.pair)
	}
	return pairs
}

// spellIDsInHex prepares a span for protojson, which writes bytes in base64 where OTLP wants hexadecimal.
// Each id becomes the bytes whose base64 is its hexadecimal text.
func spellIDsInHex(m *tracepb.Span) {
	for _, id := range []*[]byte{&m.TraceId, &m.SpanId, &m.ParentSpanId} {
		*id, _ = base64.StdEncoding.DecodeString(hex.EncodeToString(*id)) // 16 or 32 digits are always valid
	}
}
