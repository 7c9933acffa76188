package engine

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

// maxActivityLabels bounds the activities that metrics name. The rest count as "_other".
const maxActivityLabels = 200

type metrics struct {
	started      prometheus.Counter
	ended        *prometheus.CounterVec
	migrated     prometheus.Counter
	mended       *prometheus.CounterVec
	flowSeconds  prometheus.Histogram
	executions   *prometheus.CounterVec
	stepSeconds  *prometheus.HistogramVec
	deferrals    *prometheus.CounterVec
	leasesLost   *prometheus.CounterVec
	writesFenced *prometheus.CounterVec

	compensationsFailed prometheus.Counter
	startsRefused       *prometheus.CounterVec
	costlyWaiting       prometheus.Gauge
	inboxFlows          prometheus.Gauge
	searchesCutShort    *prometheus.CounterVec
	backfilled          prometheus.Counter

	mu         sync.Mutex
	activities map[string]bool
}

func newMetrics(registry prometheus.Registerer) *metrics {
	auto := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return auto.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &metrics{
		started:  counter("sluice_flows_started_total", "Flows created.").WithLabelValues(),
		ended:    counter("sluice_flows_ended_total", "Flow endings.", "status"),
		migrated: counter("sluice_flows_migrated_total", "Moves of a flow to another version, by a migration or a replay.").WithLabelValues(),
		mended:   counter("sluice_steps_mended_total", "Steps completed, failed or retried by hand.", "action"),
		flowSeconds: auto.NewHistogram(prometheus.HistogramOpts{
			Name: "sluice_flow_duration_seconds", Help: "Time from a flow's creation to its end.",
			Buckets: prometheus.ExponentialBuckets(0.01, 4, 14),
		}),
		executions: counter("sluice_executions_total", "Attempts that ran to an outcome.", "activity", "outcome"),
		stepSeconds: auto.NewHistogramVec(prometheus.HistogramOpts{
			Name: "sluice_step_duration_seconds", Help: "Time from an attempt's claim to its outcome.",
			Buckets: prometheus.ExponentialBuckets(0.002, 4, 11),
		}, []string{"activity"}),
		deferrals:           counter("sluice_deferrals_total", "Tasks handed back until later.", "activity"),
		leasesLost:          counter("sluice_leases_lost_total", "Leases taken from their holders.", "reason"),
		writesFenced:        counter("sluice_writes_refused_total", "Writes refused because their lease was lost.", "reason"),
		compensationsFailed: counter("sluice_compensations_failed_total", "Compensations that failed, leaving work that is not undone.").WithLabelValues(),
		startsRefused:       counter("sluice_starts_refused_total", "Starts refused for lack of room or time.", "reason"),
		searchesCutShort:    counter("sluice_searches_cut_short_total", "Lists and counts of flows that reached their bound on effort.", "kind"),
		backfilled:          counter("sluice_flows_backfilled_total", "Flows of an earlier release that were made findable by error and wait.").WithLabelValues(),
		costlyWaiting: auto.NewGauge(prometheus.GaugeOpts{
			Name: "sluice_costly_evaluations", Help: "Starts and events with costly expressions that are being evaluated or wait for their turn.",
		}),
		inboxFlows: auto.NewGauge(prometheus.GaugeOpts{
			Name: "sluice_inbox_flows", Help: "Flows whose timers, continuations or messages are being applied.",
		}),
		activities: map[string]bool{},
	}
	// A series that starts at zero lets increase() see its first event.
	m.searchesCutShort.WithLabelValues("list")
	m.searchesCutShort.WithLabelValues("count")
	for _, status := range []flow.Status{flow.Completed, flow.Failed, flow.Cancelled} {
		m.ended.WithLabelValues(string(status))
	}
	for _, action := range []string{flow.MendComplete, flow.MendFail, flow.MendRetry} {
		m.mended.WithLabelValues(action)
	}
	m.leasesLost.WithLabelValues(string(queue.VerbExpired))
	m.leasesLost.WithLabelValues(string(queue.VerbTimedOut))
	m.startsRefused.WithLabelValues(db.ErrOverloaded.Code)
	m.startsRefused.WithLabelValues(errOutOfTime.Code)
	return m
}

func (m *metrics) countRefusedStart(err error) {
	if errors.Is(err, db.ErrOverloaded) || errors.Is(err, errOutOfTime) {
		m.startsRefused.WithLabelValues(fault.As(err).Code).Inc()
	}
}

func (m *metrics) flowEnded(status flow.Status, took time.Duration) {
	m.ended.WithLabelValues(string(status)).Inc()
	m.flowSeconds.Observe(took.Seconds())
}

var outcomeOfVerb = map[queue.Verb]string{
	queue.VerbComplete: "completed", queue.VerbFail: "failed", queue.VerbTimedOut: "timed_out", queue.VerbAwait: "awaited",
}

func (m *metrics) leaseEnded(activity string, verb queue.Verb, deferred bool, held time.Duration) {
	activity = m.bounded(activity)
	if verb == queue.VerbExpired || verb == queue.VerbTimedOut {
		m.leasesLost.WithLabelValues(string(verb)).Inc()
	}
	if deferred {
		m.deferrals.WithLabelValues(activity).Inc()
	} else if outcome, ok := outcomeOfVerb[verb]; ok {
		m.executions.WithLabelValues(activity, outcome).Inc()
		m.stepSeconds.WithLabelValues(activity).Observe(held.Seconds())
	}
}

func (m *metrics) countRefusal(err error) {
	if f := fault.As(err); f != nil && f.Code == "lease_lost" {
		m.writesFenced.WithLabelValues(fmt.Sprint(f.Fields["reason"])).Inc()
	}
}

func (m *metrics) bounded(activity string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.activities[activity] && len(m.activities) >= maxActivityLabels {
		return "_other"
	}
	m.activities[activity] = true
	return activity
}
