package tracing

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"slices"
	"time"

	exportpb "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	commonpb "go.opentelemetry.io/proto/slim/otlp/common/v1"
	resourcepb "go.opentelemetry.io/proto/slim/otlp/resource/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/version"
)

const (
	maxReplyBytes = 64 << 10
	// A gRPC message follows a byte that says whether it is compressed, and four of its length.
	grpcPrefixBytes = 5
)

// The answers after which OTLP says to send again.
var (
	passingHTTP = []int{http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}
	passingGRPC = []string{"1", "4", "10", "11", "14", "15"}
)

// passingError is a failure that another try may not meet.
type passingError struct {
	error
	retryAfter time.Duration
}

// collector sends OTLP requests. OpenTelemetry's own exporters would link all of gRPC into
// both programs, even for HTTP, and net/http can make the one call that is needed.
type collector struct {
	*settings
	client *http.Client
	origin *resourcepb.Resource
	zipper *gzip.Writer
}

func newCollector(s *settings) *collector {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: s.tls, IdleConnTimeout: time.Minute, Protocols: new(http.Protocols)}
	transport.Protocols.SetHTTP2(true)
	transport.Protocols.SetHTTP1(s.protocol != protocolGRPC)
	transport.Protocols.SetUnencryptedHTTP2(s.protocol == protocolGRPC)

	host, _ := os.Hostname() // an empty one is left out
	facts := map[string]string{"service.version": version.Version, "host.name": host}
	maps.Copy(facts, s.resource)
	var attributes []Attribute
	for _, key := range slices.Sorted(maps.Keys(facts)) {
		attributes = append(attributes, Text(key, facts[key]))
	}
	return &collector{settings: s, origin: &resourcepb.Resource{Attributes: keyValues(attributes)}, client: &http.Client{
		Transport: transport, Timeout: s.timeout,
		// A redirect could take the headers' credentials elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// encode makes the body of a request.
func (c *collector) encode(spans []*tracepb.Span) ([]byte, error) {
	marshal := proto.Marshal
	if c.protocol == protocolJSON {
		marshal = protojson.MarshalOptions{UseEnumNumbers: true}.Marshal
		for _, span := range spans {
			spellIDsInHex(span)
		}
	}
	body, err := marshal(&exportpb.ExportTraceServiceRequest{ResourceSpans: []*tracepb.ResourceSpans{{
		Resource:   c.origin,
		ScopeSpans: []*tracepb.ScopeSpans{{Scope: &commonpb.InstrumentationScope{Name: "sluice", Version: version.Version}, Spans: spans}},
	}}})
	if err != nil {
		return nil, err
	}
	var compressed byte
	if c.gzip {
		body, err = c.compress(body)
		compressed = 1
	}
	if c.protocol == protocolGRPC {
		body = append(binary.BigEndian.AppendUint32([]byte{compressed}, uint32(len(body))), body...)
	}
	return body, err
}

func (c *collector) compress(body []byte) ([]byte, error) {
	if c.zipper == nil {
		c.zipper, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	}
	var out bytes.Buffer
	c.zipper.Reset(&out)
	_, err := c.zipper.Write(body)
	err = errors.Join(err, c.zipper.Close())
	return out.Bytes(), err
}

func (c *collector) header() http.Header {
	header := http.Header{"User-Agent": {"Sluice/" + version.Version}}
	maps.Copy(header, c.headers)
	contentType, encoding := "application/x-protobuf", "Content-Encoding"
	switch c.protocol {
	case protocolJSON:
		contentType = "application/json"
	case protocolGRPC:
		contentType, encoding = "application/grpc", "Grpc-Encoding"
		header.Set("Te", "trailers")
	}
	header.Set("Content-Type", contentType)
	if c.gzip {
		header.Set(encoding, "gzip")
	}
	return header
}

// post makes one request. If that succeeds, it returns what the collector says of spans that it rejected.
func (c *collector) post(ctx context.Context, body []byte) (*exportpb.ExportTracePartialSuccess, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = c.header()
	reply, err := c.client.Do(request)
	if err != nil {
		c.client.CloseIdleConnections() // HTTP/2 would keep one whose peer has vanished
		if wrapper, ok := errors.AsType[*url.Error](err); ok {
			err = wrapper.Err // without the URL, which may hold a credential
		}
		return nil, passingError{error: err}
	}
	defer reply.Body.Close()
	answer, _ := io.ReadAll(io.LimitReader(reply.Body, maxReplyBytes)) // the status decides
	if err := c.refusal(reply); err != nil {
		return nil, err
	}
	unmarshal := proto.Unmarshal
	switch c.protocol {
	case protocolJSON:
		unmarshal = protojson.UnmarshalOptions{DiscardUnknown: true}.Unmarshal
	case protocolGRPC:
		answer = grpcMessage(answer)
	}
	var response exportpb.ExportTraceServiceResponse
	_ = unmarshal(answer, &response) // an answer that cannot be read rejects nothing
	return response.PartialSuccess, nil
}

// grpcMessage unwraps an answer, which a server may compress if the request was.
func grpcMessage(frame []byte) []byte {
	if len(frame) < grpcPrefixBytes {
		return nil
	}
	message := frame[grpcPrefixBytes:]
	if frame[0] == 0 {
		return message
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(message))
	if err != nil {
		return nil
	}
	message, _ = io.ReadAll(io.LimitReader(unzipped, maxReplyBytes))
	return message
}

func (c *collector) refusal(reply *http.Response) error {
	if reply.StatusCode < 200 || reply.StatusCode > 299 {
		err := fmt.Errorf("the collector answered %d", reply.StatusCode)
		if slices.Contains(passingHTTP, reply.StatusCode) {
			after, _ := egress.RetryAfter(reply.Header.Get("Retry-After"), time.Now())
			return passingError{err, after}
		}
		return err
	}
	if c.protocol != protocolGRPC {
		return nil
	}
	fields := reply.Trailer
	if fields.Get("Grpc-Status") == "" {
		fields = reply.Header // an answer without a message has no trailers
	}
	status := fields.Get("Grpc-Status")
	if status == "0" {
		return nil
	}
	err := fmt.Errorf("the collector answered with gRPC status %q: %s", status, payload.Quote(fields.Get("Grpc-Message")))
	if status == "" || slices.Contains(passingGRPC, status) {
		return passingError{error: err}
	}
	return err
}
