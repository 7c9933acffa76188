package app

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/monitorsql"
)

const vitalsTimeout = 2 * time.Second

var (
	databaseUpDesc = prometheus.NewDesc("sluice_database_up",
		"1 if the database answered this process during the scrape and takes writes, else 0.", nil, nil)
	outagesDesc = prometheus.NewDesc("sluice_database_errors_total",
		"Connections and statements of this process that failed because of the database's state, by cause.", []string{"cause"}, nil)
	inboxDesc = prometheus.NewDesc("sluice_inbox_overdue_seconds",
		"How long the oldest due timer or message between flows has waited for a worker.", nil, nil)
	snapshotSecondsDesc = prometheus.NewDesc("sluice_oldest_snapshot_age_seconds",
		"Age of the oldest visible transaction that holds back vacuum.", nil, nil)
	snapshotTransactionsDesc = prometheus.NewDesc("sluice_oldest_snapshot_age_transactions",
		"Transactions begun since the oldest snapshot that holds back vacuum.", nil, nil)
)

// vitals asks the database at each scrape, so it costs nothing unwatched. The api
// has it too, since an overdue inbox often means that there is no worker to ask.
type vitals struct{ db *db.DB }

// Describe implements prometheus.Collector.
func (vitals) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{databaseUpDesc, outagesDesc, inboxDesc, snapshotSecondsDesc, snapshotTransactionsDesc} {
		out <- desc
	}
}

// Collect implements prometheus.Collector.
func (v vitals) Collect(out chan<- prometheus.Metric) {
	gauge := func(desc *prometheus.Desc, value float64) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value)
	}
	ctx, cancel := context.WithTimeout(context.Background(), vitalsTimeout)
	defer cancel()
	var up float64
	if v.db.Check(ctx) == nil {
		up = 1
	}
	gauge(databaseUpDesc, up)
	for _, outage := range db.Outages {
		out <- prometheus.MustNewConstMetric(outagesDesc, prometheus.CounterValue, float64(v.db.OutageCount(outage)), outage.Cause)
	}
	row, err := monitorsql.New(v.db.Direct).Vitals(ctx)
	if err != nil {
		return
	}
	gauge(inboxDesc, row.InboxSeconds)
	gauge(snapshotSecondsDesc, row.SnapshotSeconds)
	gauge(snapshotTransactionsDesc, row.SnapshotTransactions)
}
