package tracing

import (
	"context"
	"encoding/pem"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"
	dto "github.com/prometheus/client_model/go"

	"github.com/sluiceflow/sluice/internal/testkit/otlptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const (
	endpoint = "OTEL_EXPORTER_OTLP_ENDPOINT"
	protocol = "OTEL_EXPORTER_OTLP_PROTOCOL"
	caller   = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-"
)

type env map[string]string

func (e env) get(name string) string { return e[name] }

func start(t *testing.T, e env) *Tracer {
	e["OTEL_BSP_SCHEDULE_DELAY"] = "1"
	return New(Config{
		Getenv: e.get, Logger: slog.New(slog.NewTextHandler(t.Output(), nil)), Metrics: prometheus.NewRegistry(),
		NamespaceName: func(context.Context, int32) (string, error) { return "shop", nil },
	})
}

func span(tracer *Tracer, name string) Span {
	in := tracer.Join(Flow{Namespace: 1, ID: "order:1"}, caller+"01", "shop=1")
	return Span{Trace: in, ID: RandomID(), Parent: in.Parent, Name: name, Start: time.Unix(1, 0), End: time.Unix(2, 0)}
}

func count(counter prometheus.Counter) float64 {
	var metric dto.Metric
	_ = counter.Write(&metric)
	return metric.Counter.GetValue()
}

func TestSpansArriveOverEachProtocol(t *testing.T) {
	for _, name := range []string{protocolProtobuf, protocolJSON, protocolGRPC} {
		for _, secure := range []bool{false, true} {
			receiver := otlptest.New(t)
			e := env{protocol: name, "OTEL_EXPORTER_OTLP_HEADERS": "x-key=a%20b", "OTEL_RESOURCE_ATTRIBUTES": "service.name=flows, zone=a"}
			if secure {
				server := httptest.NewUnstartedServer(receiver)
				server.EnableHTTP2 = true
				server.StartTLS()
				t.Cleanup(server.Close)
				file := filepath.Join(t.TempDir(), "ca.pem")
				if err := os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
					t.Fatal(err)
				}
				e[endpoint], e["OTEL_EXPORTER_OTLP_CERTIFICATE"], e["OTEL_EXPORTER_OTLP_COMPRESSION"] = server.URL, file, "gzip"
			} else {
				e[endpoint] = otlptest.Serve(t, receiver)
			}
			tracer := start(t, e)
			sent := span(tracer, "a")
			sent.Error, sent.Attributes = "not \xff UTF-8", []Attribute{Number("n", 7), Text("long", strings.Repeat("é", maxTextBytes))}
			tracer.Export(sent)
			got := receiver.Await("a", "service.name", "flows", "zone", "a", "sluice.namespace", "shop", "n", "7", "error.type", "not \uFFFD UTF-8")
			if got.Traceparent() != sent.Trace.Traceparent(sent.ID) || "00-"+got.Trace+"-"+got.Parent+"-" != caller || got.TraceState != "shop=1" ||
				got.Header.Get("X-Key") != "a b" || len(got.Facts["long"]) > maxTextBytes || got.EndTimeUnixNano != 2e9 {
				t.Errorf("over %s came %+v", name, got)
			}
			pgtest.Eventually(t, "the span is counted", func() bool { return count(tracer.exported) == 1 })
			tracer.Close()
		}
	}
}

func TestOnlyPassingFailuresAreSentAgain(t *testing.T) {
	t.Parallel()
	grpcStatus := func(code string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Grpc-Status", code) }
	}
	status := func(code int, body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(code)
			_, _ = io.WriteString(w, body)
		}
	}
	for name, c := range map[string]struct {
		protocol string
		first    http.HandlerFunc
		dropped  float64
	}{
		"503":             {protocolProtobuf, status(503, ""), 0},
		"401":             {protocolProtobuf, status(401, ""), 2},
		"partial success": {protocolJSON, status(200, `{"partialSuccess": {"rejectedSpans": "1"}}`), 1},
		"unavailable":     {protocolGRPC, grpcStatus("14"), 0},
		"unauthenticated": {protocolGRPC, grpcStatus("16"), 2},
	} {
		var asked atomic.Bool
		receiver := otlptest.New(t)
		tracer := start(t, env{protocol: c.protocol, endpoint: otlptest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if asked.Swap(true) {
				receiver.ServeHTTP(w, r)
			} else {
				c.first(w, r)
			}
		}))})
		tracer.Export(span(tracer, "a"), span(tracer, "b"))
		pgtest.Eventually(t, "both spans are counted", func() bool { return count(tracer.exported)+count(tracer.dropped) == 2 })
		if tracer.Close(); count(tracer.dropped) != c.dropped {
			t.Errorf("after %s, %v spans were dropped, not %v", name, count(tracer.dropped), c.dropped)
		}
	}
}

func TestAHungCollectorHoldsUpNeitherSpansNorTheShutdown(t *testing.T) {
	t.Parallel()
	asked := make(chan struct{}, 1)
	url := otlptest.Serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		asked <- struct{}{}
		<-r.Context().Done()
	}))
	tracer := start(t, env{endpoint: url, "OTEL_EXPORTER_OTLP_TIMEOUT": "86400000", "OTEL_BSP_MAX_QUEUE_SIZE": "3"})
	tracer.Export(span(tracer, "first"))
	<-asked
	for range 10 {
		tracer.Export(span(tracer, "later"))
	}
	if got := count(tracer.dropped); got != 7 {
		t.Errorf("a queue of 3 dropped %v of 10 spans", got)
	}
	tracer.Close()
}

// Nothing here is sent.
func TestVariablesAreReadAsOpenTelemetrySays(t *testing.T) {
	const base, own = "http://collector.invalid:1", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"
	for _, c := range []struct {
		env  env
		want string // the URL, the variable at fault, or nothing
	}{
		{env{}, ""},
		{env{"OTEL_SERVICE_NAME": "a", protocol: "wrong"}, ""},
		{env{endpoint: base, "OTEL_SDK_DISABLED": "TRUE"}, ""},
		{env{endpoint: base, "OTEL_TRACES_EXPORTER": "none"}, ""},
		{env{endpoint: base + "/otlp/", "OTEL_TRACES_EXPORTER": "console, otlp"}, base + "/otlp/v1/traces"},
		{env{endpoint: base, own: base + "/spans"}, base + "/spans"},
		{env{endpoint: "collector.invalid:1", protocol: "grpc", "OTEL_EXPORTER_OTLP_INSECURE": "true"}, base + grpcMethod},
		{env{endpoint: "collector.invalid:1"}, endpoint},
		{env{endpoint: base, protocol: "udp"}, protocol},
		{env{endpoint: base, "OTEL_EXPORTER_OTLP_HEADERS": "Bearer hunter2"}, "OTEL_EXPORTER_OTLP_HEADERS"},
		{env{endpoint: base, "OTEL_BSP_MAX_QUEUE_SIZE": "0"}, "OTEL_BSP_MAX_QUEUE_SIZE"},
		{env{endpoint: base, "OTEL_TRACES_SAMPLER": "traceidratio", "OTEL_TRACES_SAMPLER_ARG": "NaN"}, "OTEL_TRACES_SAMPLER_ARG"},
	} {
		got := ""
		if s, err := readSettings(c.env.get); err != nil {
			if got, _, _ = strings.Cut(err.Error(), ":"); strings.Contains(err.Error(), "hunter2") {
				t.Errorf("the fault shows a header: %v", err)
			}
		} else if s != nil {
			got = s.url
		}
		if got != c.want {
			t.Errorf("%v gave %q, not %q", c.env, got, c.want)
		}
	}
}

func TestAChildIsSampledIfItsParentIs(t *testing.T) {
	const flows = 400
	// How many flows are sampled, of those with no caller, an unsampled one and a sampled one. -1 is some.
	for name, want := range map[string][3]int{
		"":                         {flows, 0, flows},
		"always_on":                {flows, flows, flows},
		"always_off":               {0, 0, 0},
		"parentbased_always_off":   {0, 0, flows},
		"traceidratio":             {-1, 0, 0},
		"parentbased_traceidratio": {-1, 0, flows},
	} {
		v := variables{getenv: env{"OTEL_TRACES_SAMPLER": name, "OTEL_TRACES_SAMPLER_ARG": "0.5"}.get}
		tracer := &Tracer{settings: &settings{sampler: v.sampler()}}
		var got [3]int
		for i, traceparent := range []string{"00-00000000000000000000000000000000-b7ad6b7169203331-01", caller + "00", caller + "01"} {
			for n := range flows {
				parent := tracer.Join(Flow{UID: uuid.UUID{byte(n), byte(n >> 8)}}, traceparent, "")
				child := tracer.Join(Flow{UID: uuid.Max}, parent.Traceparent(parent.SpanID("step")), "")
				if child.Sampled != parent.Sampled || child.id != parent.id {
					t.Fatalf("under %q, the parent is %+v and its child %+v", name, parent, child)
				}
				if parent.Sampled {
					got[i]++
				}
			}
		}
		if got[0] > flows*4/10 && got[0] < flows*6/10 {
			got[0] = -1
		}
		if got != want {
			t.Errorf("%q sampled %v, not %v", name, got, want)
		}
	}
}
