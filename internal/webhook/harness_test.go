package webhook

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/wire"
)

const namespace = tenant.DefaultNamespace

func TestMain(m *testing.M) { pgtest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// process is one worker's part in webhooks.
type process struct {
	*Outbox
	t        *testing.T
	sender   *Sender
	tenants  *tenant.Store
	registry *prometheus.Registry
}

func newProcess(t *testing.T) *process {
	t.Parallel()
	return processOn(t, pgtest.Open(t), "127.0.0.1")
}

func processOn(t *testing.T, d *db.DB, allow string) *process {
	log, keys := slog.New(slog.DiscardHandler), must(tenant.NewKeyring(strings.Repeat("k", tenant.MinSecretKeyLength)))
	client, registry := jobs.New(d, log), prometheus.NewRegistry()
	sender := NewSender(d, client, keys, must(egress.New(allow)), registry, log)
	sender.timeout = time.Hour // only a test that wants a timeout gets one, however busy the machine is
	return &process{NewOutbox(d, client), t, sender, must(tenant.Open(t.Context(), d, keys, "")), registry}
}

func (p *process) run() (stop func()) {
	ctx, cancel := context.WithCancel(p.t.Context())
	done := make(chan error, 1)
	go func() { done <- p.jobs.Run(ctx, 0) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			p.t.Error(err)
		}
	})
	p.t.Cleanup(stop)
	return stop
}

func messageTo(url string) Message {
	uid := must(uuid.NewV7())
	return Message{
		Namespace: namespace, FlowUID: uid, FlowID: uid.String(), Definition: "order", Version: 3,
		Status: "completed", Output: "{}", URL: url, At: time.Now(),
	}
}

func messagesTo(url string, n int) (messages []Message) {
	for range n {
		messages = append(messages, messageTo(url))
	}
	return messages
}

func idOf(m Message) string { return key{m.FlowUID, m.Replays}.id() }

func (p *process) inTx(f func(context.Context, *db.Tx) error) {
	p.t.Helper()
	if err := p.db.Tx(p.t.Context(), func(tx *db.Tx) error { return f(p.t.Context(), tx) }); err != nil {
		p.t.Fatal(err)
	}
}

func (p *process) enqueue(messages ...Message) {
	p.t.Helper()
	p.inTx(func(ctx context.Context, tx *db.Tx) error { return p.Enqueue(ctx, tx, messages) })
}

func (p *process) exec(sql string, args ...any) { must(p.db.Pool.Exec(p.t.Context(), sql, args...)) }

func (p *process) count(from string, args ...any) (n int) {
	p.t.Helper()
	if err := p.db.Pool.QueryRow(p.t.Context(), "SELECT count(*) FROM "+from, args...).Scan(&n); err != nil {
		p.t.Fatal(err)
	}
	return n
}

// await waits until a delivery has a status and at least some attempts.
func (p *process) await(m Message, status wire.DeliveryStatus, attempts int) (d wire.Delivery) {
	p.t.Helper()
	pgtest.Eventually(p.t, "a delivery to be "+string(status), func() bool {
		d, _ = p.Get(p.t.Context(), m.Namespace, idOf(m))
		return d.Status == status && len(d.Attempts) >= attempts
	})
	return d
}

func (p *process) awaitDelivered(n int) {
	p.t.Helper()
	pgtest.Eventually(p.t, "deliveries", func() bool { return p.count("delivery WHERE status = 'delivered'") == n })
}

// metric sums a counter's or gauge's series.
func (p *process) metric(name string) (sum float64) {
	for _, family := range must(p.registry.Gather()) {
		for _, m := range family.Metric {
			if family.GetName() == name {
				sum += m.GetCounter().GetValue() + m.GetGauge().GetValue()
			}
		}
	}
	return sum
}

type request struct {
	header http.Header
	body   string
}

func (r request) verifies(secret string) bool {
	return must(standardwebhooks.NewWebhook(secret)).Verify([]byte(r.body), r.header) == nil
}

// endpoint is a loopback receiver that keeps what it is sent.
type endpoint struct {
	url      string
	mu       sync.Mutex
	requests []request
}

// listen answers the nth request with the nth handler, and later ones with the last.
func listen(t *testing.T, answers ...http.HandlerFunc) *endpoint {
	e := &endpoint{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		e.mu.Lock()
		answer := answers[min(len(e.requests), len(answers)-1)]
		e.requests = append(e.requests, request{r.Header, string(body)})
		e.mu.Unlock()
		answer(w, r)
	}))
	t.Cleanup(server.Close)
	e.url = server.URL + "/hooks"
	return e
}

func (e *endpoint) received() []request {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.requests)
}

func (e *endpoint) await(t *testing.T, n int) []request {
	t.Helper()
	pgtest.Eventually(t, "requests", func() bool { return len(e.received()) >= n })
	return e.received()
}

func answer(status int, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
	}
}

// hangUntil answers 200 once release is closed.
func hangUntil(release <-chan struct{}) http.HandlerFunc {
	return func(_ http.ResponseWriter, r *http.Request) {
		select {
		case <-release:
		case <-r.Context().Done():
		}
	}
}
