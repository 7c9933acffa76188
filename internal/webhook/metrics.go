package webhook

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	maxCountedPending = 100_000 // in one namespace, which bounds the cost of a scrape
)

// The labels of sluice_delivery_attempts_total.
const attemptDelivered, attemptRefused, attemptUnanswered = "delivered", "refused", "unanswered"

type metrics struct {
	attempts *prometheus.CounterVec
	duration prometheus.Histogram
	ended    *prometheus.CounterVec
	inFlight prometheus.Gauge
	snoozes  prometheus.Counter
}

func newMetrics(registerer prometheus.Registerer, d *db.DB, bodies *pace.Pool) *metrics {
	registerer.MustRegister(backlog{d})
	factory := promauto.With(registerer)
	factory.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "sluice_delivery_body_bytes", Help: "Memory that large webhook messages hold until they have been sent.",
	}, func() float64 { return float64(bodies.Used()) })
	m := &metrics{
		attempts: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_delivery_attempts_total", Help: "Webhook requests, by outcome: delivered, refused or unanswered.",
		}, []string{"outcome"}),
		duration: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "sluice_delivery_attempt_duration_seconds", Help: "How long webhook requests took.",
			Buckets: []float64{.005, .025, .1, .25, .5, 1, 2.5, 5, 15},
		}),
		ended: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_deliveries_total", Help: "Deliveries that ended, by status: delivered or failed.",
		}, []string{"status"}),
		inFlight: factory.NewGauge(prometheus.GaugeOpts{
			Name: "sluice_delivery_attempts_in_flight", Help: "Webhook requests that await an answer.",
		}),
		snoozes: factory.NewCounter(prometheus.CounterOpts{
			Name: "sluice_delivery_snoozes_total", Help: "Times that deliveries were put off because their receiver was behind.",
		}),
	}
	// A series that starts at zero lets an alert see its first increase.
	m.ended.WithLabelValues(string(wire.DeliveryDelivered))
	m.ended.WithLabelValues(string(wire.DeliveryFailed))
	for _, outcome := range []string{attemptDelivered, attemptRefused, attemptUnanswered} {
		m.attempts.WithLabelValues(outcome)
	}
	return m
}

func (m *metrics) observe(r result) {
	outcome := attemptRefused
	if r.delivered() {
		outcome = attemptDelivered
	} else if r.Status == 0 {
		outcome = attemptUnanswered
	}
	m.attempts.WithLabelValues(outcome).Inc()
	m.duration.Observe(r.took.Seconds())
}

var (
	pendingDesc = prometheus.NewDesc("sluice_deliveries_pending",
		"Deliveries that await an attempt. Every worker reports the whole database.", nil, nil)
	oldestDesc = prometheus.NewDesc("sluice_deliveries_oldest_pending_seconds",
		"Age of the oldest pending delivery. Every worker reports the whole database.", nil, nil)
)

// backlog counts pending deliveries when it is scraped, and costs nothing otherwise.
type backlog struct{ db *db.DB }

func (backlog) Describe(out chan<- *prometheus.Desc) {
	out <- pendingDesc
	out <- oldestDesc
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), db.ScrapeTimeout)
	defer cancel()
	row, err := webhooksql.New(b.db.Direct).MeasureBacklog(ctx, maxCountedPending)
	if err != nil {
		return // the other metrics matter most when the database is away
	}
	out <- prometheus.MustNewConstMetric(pendingDesc, prometheus.GaugeValue, float64(row.Pending))
	out <- prometheus.MustNewConstMetric(oldestDesc, prometheus.GaugeValue, row.OldestSeconds)
}
