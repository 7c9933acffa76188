package operation

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
)

type metrics struct{ flows *prometheus.CounterVec }

func newMetrics(registerer prometheus.Registerer, d *db.DB) *metrics {
	registerer.MustRegister(backlog{d})
	m := &metrics{flows: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
		Name: "sluice_operation_flows_total", Help: "Flows that operations have dealt with, by action and outcome: done, skipped or failed.",
	}, []string{"action", "outcome"})}
	for name := range actions {
		m.count(string(name), new(tally))
	}
	return m
}

func (m *metrics) count(action string, t *tally) {
	m.flows.WithLabelValues(action, "done").Add(float64(t.done))
	m.flows.WithLabelValues(action, "skipped").Add(float64(t.skipped))
	m.flows.WithLabelValues(action, "failed").Add(float64(t.failed))
}

// An api reports these too, since an operation stalls when no worker runs.
var (
	runningDesc = prometheus.NewDesc("sluice_operations_running",
		"Operations that have not ended. Every process reports the whole database.", nil, nil)
	remainingDesc = prometheus.NewDesc("sluice_operation_flows_remaining",
		"Flows that running operations have yet to deal with. Every process reports the whole database.", nil, nil)
	stalledDesc = prometheus.NewDesc("sluice_operations_stalled_seconds",
		"The longest that a running operation has been due without making progress. Every process reports the whole database.", nil, nil)
)

// backlog measures operations when it is scraped, and costs nothing otherwise.
type backlog struct{ db *db.DB }

func (backlog) Describe(out chan<- *prometheus.Desc) {
	out <- runningDesc
	out <- remainingDesc
	out <- stalledDesc
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), db.ScrapeTimeout)
	defer cancel()
	row, err := operationsql.New(b.db.Direct).MeasureOperations(ctx)
	if err != nil {
		return // the other metrics matter most when the database is away
	}
	out <- prometheus.MustNewConstMetric(runningDesc, prometheus.GaugeValue, float64(row.Running))
	out <- prometheus.MustNewConstMetric(remainingDesc, prometheus.GaugeValue, float64(row.Remaining))
	out <- prometheus.MustNewConstMetric(stalledDesc, prometheus.GaugeValue, row.StalledSeconds)
}
