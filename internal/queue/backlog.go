package queue

import (
	"cmp"
	"context"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

const (
	// maxBacklogSeries bounds the activities that have series. The least busy ones share otherLabel.
	maxBacklogSeries = 200
	otherLabel       = "_other"
	// maxBacklogGates bounds the gates whose limits and budgets one count checks.
	maxBacklogGates = 2000
)

var (
	activityLabels      = []string{"namespace", "activity"}
	backlogDesc         = prometheus.NewDesc("sluice_activity_backlog", "Tasks that a worker could claim now.", activityLabels, nil)
	backlogAgeDesc      = prometheus.NewDesc("sluice_activity_backlog_age_seconds", "How long the oldest claimable task has waited.", activityLabels, nil)
	activityRunningDesc = prometheus.NewDesc("sluice_activity_running", "Tasks under a lease.", activityLabels, nil)
)

// countBacklog gives the metrics that workers are scaled by. They leave out what more workers would not help.
func countBacklog(ctx context.Context, sql *queuesql.Queries) (counts []prometheus.Metric, err error) {
	rows, err := sql.CountBacklog(ctx, queuesql.CountBacklogParams{MaxGates: maxBacklogGates, MaxSeries: maxBacklogSeries})
	for _, row := range rows {
		gauge := func(desc *prometheus.Desc, value float64) prometheus.Metric {
			return prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, cmp.Or(row.Namespace, otherLabel), cmp.Or(row.Activity, otherLabel))
		}
		counts = append(counts, gauge(backlogDesc, float64(row.Claimable)), gauge(backlogAgeDesc, row.AgeSeconds), gauge(activityRunningDesc, float64(row.Running)))
	}
	return counts, err
}
