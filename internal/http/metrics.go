package http

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// metrics are labelled by route pattern, never by anything that a caller chooses.
type metrics struct {
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	reports   *prometheus.CounterVec
}

func newMetrics(registerer prometheus.Registerer, pools capacity) *metrics {
	register := promauto.With(registerer)
	for name, pool := range pools.byName() {
		labels := prometheus.Labels{"resource": name}
		register.NewGauge(prometheus.GaugeOpts{
			Name: "sluice_http_capacity", Help: "How much of a resource the requests in progress may hold.", ConstLabels: labels,
		}).Set(float64(pool.Size()))
		register.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "sluice_http_capacity_used", Help: "How much of a resource the requests in progress hold.", ConstLabels: labels,
		}, func() float64 { return float64(pool.Used()) })
	}
	m := &metrics{
		requests: register.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_http_requests_total",
			Help: "Requests answered, by route and status. 499 means that the client left first.",
		}, []string{"route", "status"}),
		durations: register.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "sluice_http_request_duration_seconds",
			Help:    "Time from a request's headers to the end of its answer, long polls and streams included.",
			Buckets: []float64{.001, .0025, .005, .01, .025, .1, .25, 1, 5, 60},
		}, []string{"route"}),
		reports: register.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_http_exchanged_reports_total", Help: "Reports that workers sent in exchanges, by the status of each.",
		}, []string{"status"}),
	}
	m.reports.WithLabelValues("200") // so that a rate over it begins at zero
	return m
}

// observer returns what records a route's requests. Without metrics it does nothing.
func (m *metrics) observer(route string) func(status int, took time.Duration) {
	return func(status int, took time.Duration) {
		if m != nil {
			m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
			m.durations.WithLabelValues(route).Observe(took.Seconds())
		}
	}
}

func (m *metrics) countReports(results []reportResult) {
	byStatus := map[int]float64{}
	for _, result := range results {
		byStatus[result.Status]++
	}
	for status, count := range byStatus {
		m.reports.WithLabelValues(strconv.Itoa(status)).Add(count)
	}
}
