package tracing

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/sluiceflow/sluice/internal/payload"
)

// The values of OTEL_EXPORTER_OTLP_PROTOCOL.
const (
	protocolProtobuf = "http/protobuf"
	protocolJSON     = "http/json"
	protocolGRPC     = "grpc"
)

const grpcMethod = "/opentelemetry.proto.collector.trace.v1.TraceService/Export"

// settings are what the OTEL_* variables say.
type settings struct {
	protocol string
	url      string
	headers  http.Header
	tls      *tls.Config
	gzip     bool
	timeout  time.Duration

	sampler  sampler
	resource map[string]string

	delay              time.Duration
	maxQueue, maxBatch int
}

// variables reads the environment, and gathers what is wrong in it.
type variables struct {
	getenv func(string) string
	faults []error
}

// readSettings returns nil if the variables do not ask for traces.
func readSettings(getenv func(string) string) (*settings, error) {
	v := &variables{getenv: getenv}
	if !v.wantTraces() {
		return nil, nil
	}
	s := &settings{
		protocol: v.oneOf(v.exporter("PROTOCOL"), protocolProtobuf, protocolJSON, protocolGRPC),
		gzip:     v.oneOf(v.exporter("COMPRESSION"), "none", "gzip") == "gzip",
		timeout:  time.Duration(v.number(v.exporter("TIMEOUT"), 10_000)) * time.Millisecond,
		delay:    time.Duration(v.number("OTEL_BSP_SCHEDULE_DELAY", 1000)) * time.Millisecond,
		maxQueue: v.number("OTEL_BSP_MAX_QUEUE_SIZE", 16384),
		headers:  v.headers(), tls: v.tls(), sampler: v.sampler(), resource: v.pairs("OTEL_RESOURCE_ATTRIBUTES"),
	}
	s.maxBatch = min(v.number("OTEL_BSP_MAX_EXPORT_BATCH_SIZE", 512), s.maxQueue)
	s.url = v.url(s.protocol)
	s.resource["service.name"] = cmp.Or(v.get("OTEL_SERVICE_NAME"), s.resource["service.name"], "sluice")
	return s, errors.Join(v.faults...)
}

func (v *variables) get(name string) string { return strings.TrimSpace(v.getenv(name)) }

func (v *variables) refuse(name, format string, args ...any) {
	v.faults = append(v.faults, fmt.Errorf("%s: %s", name, fmt.Sprintf(format, args...)))
}

// exporter names the variable that sets an option of the exporter. The one for traces alone wins.
func (v *variables) exporter(option string) string {
	if name := "OTEL_EXPORTER_OTLP_TRACES_" + option; v.get(name) != "" {
		return name
	}
	return "OTEL_EXPORTER_OTLP_" + option
}

func (v *variables) wantTraces() bool {
	if strings.EqualFold(v.get("OTEL_SDK_DISABLED"), "true") {
		return false
	}
	if exporters := strings.ToLower(v.get("OTEL_TRACES_EXPORTER")); exporters != "" {
		return slices.Contains(strings.Fields(strings.ReplaceAll(exporters, ",", " ")), "otlp")
	}
	return v.get(v.exporter("ENDPOINT")) != ""
}

// oneOf gives the first choice by default.
func (v *variables) oneOf(name string, choices ...string) string {
	value := cmp.Or(strings.ToLower(v.get(name)), choices[0])
	if !slices.Contains(choices, value) {
		v.refuse(name, "%q is not one of %s", value, strings.Join(choices, ", "))
	}
	return value
}

func (v *variables) number(name string, byDefault int) int {
	if v.get(name) == "" {
		return byDefault
	}
	n, err := strconv.ParseInt(v.get(name), 10, 32)
	if err != nil || n < 1 {
		v.refuse(name, "%q is not a whole number above 0", v.get(name))
	}
	return int(n)
}

// pairs reads key=value,key=value. A fault does not quote it, as it may hold a credential.
func (v *variables) pairs(name string) map[string]string {
	pairs := map[string]string{}
	for i, pair := range strings.Split(v.get(name), ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		key, value, found := strings.Cut(pair, "=")
		value, err := url.PathUnescape(strings.TrimSpace(value))
		if key = strings.TrimSpace(key); !found || key == "" || err != nil {
			v.refuse(name, "entry %d is not key=value, with the value percent-encoded", i+1)
			continue
		}
		pairs[payload.CleanText(key, maxTextBytes)] = value
	}
	return pairs
}

func (v *variables) headers() http.Header {
	name, headers := v.exporter("HEADERS"), http.Header{}
	for key, value := range v.pairs(name) {
		if !httpguts.ValidHeaderFieldName(key) || !httpguts.ValidHeaderFieldValue(value) {
			v.refuse(name, "an entry has characters that a header cannot carry")
		}
		headers.Set(key, value)
	}
	return headers
}

func (v *variables) url(protocol string) string {
	name := v.exporter("ENDPOINT")
	endpoint := v.get(name)
	switch {
	case protocol != protocolGRPC:
		endpoint = cmp.Or(endpoint, "http://localhost:4318")
	case endpoint == "":
		endpoint = "http://localhost:4317"
	case strings.Contains(endpoint, "://"):
	case strings.EqualFold(v.get(v.exporter("INSECURE")), "true"):
		endpoint = "http://" + endpoint
	default:
		endpoint = "https://" + endpoint
	}
	u, err := url.Parse(endpoint)
	switch {
	case err != nil || !payload.IsHTTPURL(u) || u.Host == "":
		v.refuse(name, "it is not a URL such as http://collector:4318")
		return ""
	case protocol == protocolGRPC:
		u.Path = grpcMethod
	case name == "OTEL_EXPORTER_OTLP_ENDPOINT":
		u = u.JoinPath("v1", "traces")
	}
	return u.String()
}

func (v *variables) tls() *tls.Config {
	config := &tls.Config{}
	if name := v.exporter("CERTIFICATE"); v.get(name) != "" {
		config.RootCAs = x509.NewCertPool()
		if text, err := os.ReadFile(v.get(name)); err != nil {
			v.refuse(name, "%v", err)
		} else if !config.RootCAs.AppendCertsFromPEM(text) {
			v.refuse(name, "%s holds no certificate in PEM form", v.get(name))
		}
	}
	if name, key := v.exporter("CLIENT_CERTIFICATE"), v.exporter("CLIENT_KEY"); v.get(name)+v.get(key) != "" {
		pair, err := tls.LoadX509KeyPair(v.get(name), v.get(key))
		if err != nil {
			v.refuse(name+" and "+key, "%v", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config
}

func (v *variables) sampler() sampler {
	const argument = "OTEL_TRACES_SAMPLER_ARG"
	name, followsParent := strings.CutPrefix(v.oneOf("OTEL_TRACES_SAMPLER",
		"parentbased_always_on", "parentbased_always_off", "parentbased_traceidratio", "always_on", "always_off", "traceidratio"), "parentbased_")
	s := sampler{followsParent: followsParent, ratio: 1}
	if name == "always_off" {
		s.ratio = 0
	} else if name == "traceidratio" && v.get(argument) != "" {
		var err error
		s.ratio, err = strconv.ParseFloat(v.get(argument), 64)
		if inRange := s.ratio >= 0 && s.ratio <= 1; err != nil || !inRange {
			v.refuse(argument, "%q is not a number from 0 to 1", v.get(argument))
		}
	}
	return s
}
