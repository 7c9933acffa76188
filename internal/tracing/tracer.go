// Package tracing exports spans over OTLP, as the standard OTEL_* variables ask.
//
// A span begins in one process and may end in another, days later. So none is kept open: its id
// follows from the flow and the step, and whichever process commits its end exports the whole of it.
package tracing

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"golang.org/x/time/rate"

	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	maxQueueBytes = 16 << 20
	maxBatchBytes = 2 << 20 // collectors take 4 MiB by default
	maxTries      = 5
	maxRetryAfter = 30 * time.Second
	closeTimeout  = 2 * time.Second

	cachedNamespaces = 4096
	lookUpTimeout    = time.Second
)

var betweenTries = pace.Backoff{First: 250 * time.Millisecond, Longest: 4 * time.Second, Jitter: true}

// Config is what a Tracer works with. Every field but Getenv is needed.
type Config struct {
	Getenv        func(string) string
	NamespaceName func(context.Context, int32) (string, error)
	Logger        *slog.Logger
	Metrics       prometheus.Registerer
}

// Tracer queues spans, and sends them in the background. A nil one does nothing.
type Tracer struct {
	config            Config
	settings          *settings
	collector         *collector
	namespaces        *simplelru.LRU[int32, string]
	exported, dropped prometheus.Counter
	warnings          rate.Sometimes

	mu    sync.Mutex
	queue []Span
	bytes int

	arrived, filled chan struct{} // the queue has a span; it has a whole batch
	closing, closed chan struct{}
	abort           context.CancelFunc
}

// New starts a Tracer, or returns nil if the variables ask for none. A wrong one is logged and
// leaves tracing off. It does not stop the process, because a platform may set them for all of its programs.
func New(config Config) *Tracer {
	spans := promauto.With(config.Metrics).NewCounterVec(prometheus.CounterOpts{
		Name: "sluice_spans_total", Help: "Spans that a collector took, or that were dropped.",
	}, []string{"outcome"})
	exported, dropped := spans.WithLabelValues("exported"), spans.WithLabelValues("dropped")
	if config.Getenv == nil {
		return nil
	}
	s, err := readSettings(config.Getenv)
	if err != nil {
		config.Logger.Error("tracing is off", "error", err)
	}
	if err != nil || s == nil {
		return nil
	}
	ctx, abort := context.WithCancel(context.Background())
	t := &Tracer{
		config: config, settings: s, collector: newCollector(s), exported: exported, dropped: dropped, warnings: rate.Sometimes{Interval: time.Minute},
		arrived: make(chan struct{}, 1), filled: make(chan struct{}, 1), closing: make(chan struct{}), closed: make(chan struct{}), abort: abort,
	}
	t.namespaces, _ = simplelru.NewLRU[int32, string](cachedNamespaces, nil) // the size is valid
	go t.run(ctx)
	return t
}

// Export queues spans, and drops those that do not fit. It never waits.
func (t *Tracer) Export(spans ...Span) {
	if t == nil || len(spans) == 0 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for i := range spans {
		if len(t.queue) >= t.settings.maxQueue || t.bytes >= maxQueueBytes {
			t.dropped.Add(float64(len(spans) - i))
			break
		}
		t.queue, t.bytes = append(t.queue, spans[i]), t.bytes+spans[i].size()
	}
	t.wake()
}

// wake tells the sender what the queue holds. It needs mu.
func (t *Tracer) wake() {
	if len(t.queue) > 0 {
		pace.Wake(t.arrived)
	}
	if len(t.queue) >= t.settings.maxBatch || t.bytes >= maxBatchBytes {
		pace.Wake(t.filled)
	}
}

// Close sends what is queued, for closeTimeout at most.
func (t *Tracer) Close() {
	if t == nil {
		return
	}
	defer t.abort()
	defer time.AfterFunc(closeTimeout, t.abort).Stop()
	close(t.closing)
	<-t.closed
	t.collector.client.CloseIdleConnections()
}

func (t *Tracer) run(ctx context.Context) {
	defer close(t.closed)
	for {
		select {
		case <-t.arrived:
		case <-t.closing:
		}
		closing := !t.pause(t.settings.delay, t.filled)
		if batch := t.take(); len(batch) > 0 && ctx.Err() == nil {
			t.send(ctx, batch)
		} else if closing {
			return
		}
	}
}

// pause waits for a time or until early. It reports false, at once, if the Tracer is closing.
func (t *Tracer) pause(d time.Duration, early <-chan struct{}) bool {
	select {
	case <-time.After(d):
	case <-early:
	case <-t.closing:
		return false
	}
	return true
}

func (t *Tracer) take() []Span {
	t.mu.Lock()
	defer t.mu.Unlock()
	n, bytes := 0, 0
	for ; n < min(len(t.queue), t.settings.maxBatch) && bytes < maxBatchBytes; n++ {
		bytes += t.queue[n].size()
	}
	batch := t.queue[:n]
	if t.queue, t.bytes = t.queue[n:], t.bytes-bytes; len(t.queue) == 0 {
		t.queue = nil
	}
	t.wake()
	return batch
}

func (t *Tracer) send(ctx context.Context, batch []Span) {
	lost := len(batch)
	body, err := t.collector.encode(t.messages(ctx, batch))
	if err == nil {
		lost, err = t.post(ctx, body, len(batch))
	}
	t.exported.Add(float64(len(batch) - lost))
	t.dropped.Add(float64(lost))
	if err != nil {
		t.warnings.Do(func() { t.config.Logger.Warn("dropping spans", "protocol", t.settings.protocol, "error", err) })
	}
}

// post sends a request until it is answered for good, and says how many of its spans were lost.
func (t *Tracer) post(ctx context.Context, body []byte, spans int) (lost int, err error) {
	for tries := 1; ; tries++ {
		partial, err := t.collector.post(ctx, body)
		if rejected := int(min(partial.GetRejectedSpans(), int64(spans))); rejected > 0 {
			return rejected, fmt.Errorf("the collector rejected %d: %s", rejected, payload.Quote(partial.GetErrorMessage()))
		}
		if err == nil {
			return 0, nil
		}
		passing, ok := errors.AsType[passingError](err)
		if !ok || tries == maxTries || !t.pause(max(betweenTries.Pause(tries), min(passing.retryAfter, maxRetryAfter)), nil) {
			return spans, err
		}
	}
}

// messages names the spans' namespaces here, so that no flow waits for that. With the database away they go without.
func (t *Tracer) messages(ctx context.Context, batch []Span) []*tracepb.Span {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	messages := make([]*tracepb.Span, len(batch))
	for i := range batch {
		id := batch[i].Trace.flow.Namespace
		name, known := t.namespaces.Get(id)
		if !known && id != 0 && ctx.Err() == nil {
			var err error
			if name, err = t.config.NamespaceName(ctx, id); err == nil {
				t.namespaces.Add(id, name)
			} else {
				cancel()
			}
		}
		messages[i] = batch[i].message(name)
	}
	return messages
}
