// Package otlptest is an OTLP receiver for tests. It speaks HTTP, with protobuf or JSON, and gRPC.
package otlptest

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"

	exportpb "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	commonpb "go.opentelemetry.io/proto/slim/otlp/common/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Span is one that was received, with its ids in hexadecimal.
type Span struct {
	*tracepb.Span
	Trace, ID, Parent string
	Facts             map[string]string // its attributes, and its resource's
	Header            http.Header       // of its request
}

// Traceparent is the header that names the span as parent.
func (s Span) Traceparent() string { return fmt.Sprintf("00-%s-%s-%02x", s.Trace, s.ID, s.Flags&0xff) }

// Receiver keeps the spans that it is sent.
type Receiver struct {
	URL string

	t     testing.TB
	mu    sync.Mutex
	spans []Span
}

// Start serves on loopback until the test ends.
func Start(t testing.TB) *Receiver {
	r := New(t)
	r.URL = Serve(t, r)
	return r
}

// New makes a Receiver for a server of the test's own.
func New(t testing.TB) *Receiver { return &Receiver{t: t} }

// Serve runs a handler for HTTP/1 and HTTP/2 until the test ends, and returns its URL.
func Serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewUnstartedServer(handler)
	server.Config.Protocols = new(http.Protocols)
	server.Config.Protocols.SetHTTP1(true)
	server.Config.Protocols.SetUnencryptedHTTP2(true)
	server.Start()
	t.Cleanup(server.Close)
	return server.URL
}

func (r *Receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return // the exporter has given up
	}
	export, err := decode(request, body)
	if err != nil {
		r.t.Errorf("receiving spans: %v", err)
		return
	}
	contentType := request.Header.Get("Content-Type")
	id := hex.EncodeToString
	if contentType == "application/json" {
		id = base64.StdEncoding.EncodeToString // protojson has read the hexadecimal as base64
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, resource := range export.ResourceSpans {
		for _, scope := range resource.ScopeSpans {
			for _, s := range scope.Spans {
				facts := factsOf(slices.Concat(resource.Resource.Attributes, s.Attributes))
				r.spans = append(r.spans, Span{s, id(s.TraceId), id(s.SpanId), id(s.ParentSpanId), facts, request.Header})
			}
		}
	}
	if w.Header().Set("Content-Type", contentType); contentType == "application/grpc" {
		w.Header().Set(http.TrailerPrefix+"Grpc-Status", "0")
		_, _ = w.Write(make([]byte, 5))
	}
}

func decode(request *http.Request, body []byte) (export *exportpb.ExportTraceServiceRequest, err error) {
	unmarshal, path, zipped := proto.Unmarshal, "/v1/traces", request.Header.Get("Content-Encoding") == "gzip"
	switch contentType := request.Header.Get("Content-Type"); contentType {
	case "application/x-protobuf":
	case "application/json":
		unmarshal = protojson.Unmarshal
	case "application/grpc":
		if request.ProtoMajor != 2 || len(body) < 5 || int(binary.BigEndian.Uint32(body[1:])) != len(body)-5 {
			return nil, fmt.Errorf("%d bytes over %s are no gRPC message", len(body), request.Proto)
		}
		path, zipped, body = "/opentelemetry.proto.collector.trace.v1.TraceService/Export", body[0] == 1, body[5:]
	default:
		return nil, fmt.Errorf("the content type is %q", contentType)
	}
	if request.URL.Path != path {
		return nil, fmt.Errorf("the path is %s, not %s", request.URL.Path, path)
	}
	if zipped {
		unzipped, err := gzip.NewReader(bytes.NewReader(body))
		if err == nil {
			body, err = io.ReadAll(unzipped)
		}
		if err != nil {
			return nil, err
		}
	}
	export = new(exportpb.ExportTraceServiceRequest)
	return export, unmarshal(body, export)
}

func factsOf(attributes []*commonpb.KeyValue) map[string]string {
	facts := map[string]string{}
	for _, a := range attributes {
		if facts[a.Key] = a.Value.GetStringValue(); facts[a.Key] == "" {
			facts[a.Key] = strconv.FormatInt(a.Value.GetIntValue(), 10)
		}
	}
	return facts
}

// Spans returns all that have come.
func (r *Receiver) Spans() []Span {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.spans)
}

// Await waits for a span with a name and with facts, each given as a key and a value.
func (r *Receiver) Await(name string, facts ...string) (found Span) {
	r.t.Helper()
	pgtest.Eventually(r.t, fmt.Sprint("the span ", name, facts), func() bool {
		return slices.ContainsFunc(r.Spans(), func(s Span) bool {
			found = s
			for pair := range slices.Chunk(facts, 2) {
				if s.Facts[pair[0]] != pair[1] {
					return false
				}
			}
			return s.Name == name
		})
	})
	return found
}
