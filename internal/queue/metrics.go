package queue

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/policy"
)

const (
	// Counting reads every task, so the counts are reused for this many times as long as they took.
	countsReuseFactor = 100
	maxCountsAge      = time.Minute
	// maxRuleSeries bounds the limits and budgets that get metrics: those with open breakers, then those with the most waiting tasks.
	maxRuleSeries = 200
)

// waitReasons maps the states that CountTasks gives to the values of the label `reason`.
var waitReasons = map[string]string{
	"ready": "queued", "unroutable": "no_worker", "gated": "admission", "timed": "deferred", "paused": "paused",
}

var (
	runningDesc = prometheus.NewDesc("sluice_tasks_running", "Tasks under a lease, in the whole database.", []string{"class"}, nil)
	depthDesc   = prometheus.NewDesc("sluice_queue_depth", "Tasks that are waiting, in the whole database.", []string{"class", "reason"}, nil)
	ageDesc     = prometheus.NewDesc("sluice_queue_age_seconds", "How long the oldest waiting task has waited.", []string{"class", "reason"}, nil)

	limitLabels       = []string{"namespace", "limit"}
	limitInUseDesc    = prometheus.NewDesc("sluice_limit_in_use", "Slots in use, over all of a limit's keys.", limitLabels, nil)
	limitWaitingDesc  = prometheus.NewDesc("sluice_limit_waiting", "Waiting tasks that need a limit.", limitLabels, nil)
	limitBreakersDesc = prometheus.NewDesc("sluice_limit_open_breakers", "Keys of a limit whose circuit breaker is open.", limitLabels, nil)

	budgetLabels        = []string{"namespace", "budget"}
	budgetWaitingDesc   = prometheus.NewDesc("sluice_budget_waiting", "Waiting tasks that need a budget.", budgetLabels, nil)
	budgetExhaustedDesc = prometheus.NewDesc("sluice_budget_exhausted_keys", "Keys of a budget that have reached a hard level.", budgetLabels, nil)
	budgetSoftDesc      = prometheus.NewDesc("sluice_budget_soft_reached_total", "Times that a key of a budget has reached a soft level.", budgetLabels, nil)
)

// metrics counts this process's grants, and collects the database's state when scraped.
type metrics struct {
	q       *Queue
	grants  [len(policy.Classes)]prometheus.Counter
	waited  [len(policy.Classes)]prometheus.Observer
	handed  prometheus.Counter
	mu      sync.Mutex
	counts  []prometheus.Metric
	staleAt time.Time
}

func newMetrics(q *Queue, registry prometheus.Registerer) *metrics {
	grants := prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "sluice_tasks_granted_total", Help: "Leases that this process has granted.",
	}, []string{"class"})
	waited := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "sluice_queue_wait_seconds", Help: "Time from a task's becoming visible to its lease.",
		Buckets: prometheus.ExponentialBuckets(0.001, 4, 12),
	}, []string{"class"})
	m := &metrics{q: q, handed: prometheus.NewCounter(prometheus.CounterOpts{
		Name: "sluice_tasks_handed_over_total", Help: "Leases that this process has granted as it made their tasks, with no claim.",
	})}
	for i, class := range policy.Classes {
		m.grants[i], m.waited[i] = grants.WithLabelValues(string(class)), waited.WithLabelValues(string(class))
	}
	if registry != nil {
		registry.MustRegister(grants, waited, m.handed, m)
	}
	return m
}

func (m *metrics) granted(rows []queuesql.ClaimRow) {
	for i := range rows {
		if row := &rows[i]; row.Activity != "" {
			m.grants[row.Route[0]].Inc()
			m.waited[row.Route[0]].Observe(max(row.ClaimedAt.Sub(row.VisibleAt).Seconds(), 0))
		}
	}
}

// Describe implements prometheus.Collector.
func (m *metrics) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{
		runningDesc, depthDesc, ageDesc, limitInUseDesc, limitWaitingDesc, limitBreakersDesc, budgetWaitingDesc, budgetExhaustedDesc, budgetSoftDesc,
		backlogDesc, backlogAgeDesc, activityRunningDesc,
	} {
		out <- desc
	}
}

// Collect implements prometheus.Collector. With the database away it gives nothing, rather than old figures.
func (m *metrics) Collect(out chan<- prometheus.Metric) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if began := time.Now(); began.After(m.staleAt) {
		ctx, cancel := context.WithTimeout(context.Background(), m.q.timeouts.countTasks)
		defer cancel()
		var err error
		if m.counts, err = m.count(ctx); err != nil {
			m.q.log.Warn("counting tasks for the metrics", "error", err)
			return
		}
		m.staleAt = time.Now().Add(min(countsReuseFactor*time.Since(began), maxCountsAge))
	}
	for _, metric := range m.counts {
		out <- metric
	}
}

func (m *metrics) count(ctx context.Context) (counts []prometheus.Metric, err error) {
	sql := queuesql.New(m.q.db.Plain())
	groups, err := sql.CountTasks(ctx)
	if err != nil {
		return nil, err
	}
	rules, err := sql.CountRuleUse(ctx, maxRuleSeries)
	if err != nil {
		return nil, err
	}
	if counts, err = countBacklog(ctx, sql); err != nil {
		return nil, err
	}
	gauge := func(desc *prometheus.Desc, value float64, labels ...string) {
		counts = append(counts, prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...))
	}
	for i, class := range policy.Classes {
		byState := map[string]queuesql.CountTasksRow{}
		for _, g := range groups {
			if int(g.Class) == i {
				byState[g.State] = g
			}
		}
		gauge(runningDesc, float64(byState["running"].Tasks), string(class))
		for state, reason := range waitReasons {
			gauge(depthDesc, float64(byState[state].Tasks), string(class), reason)
			gauge(ageDesc, byState[state].AgeSeconds, string(class), reason)
		}
	}
	for _, r := range rules {
		if ruleType(r.RuleType) == limitRule {
			gauge(limitInUseDesc, float64(r.InUse), r.Namespace, r.Name)
			gauge(limitWaitingDesc, float64(r.Waiting), r.Namespace, r.Name)
			gauge(limitBreakersDesc, float64(r.OpenBreakers), r.Namespace, r.Name)
			continue
		}
		gauge(budgetWaitingDesc, float64(r.Waiting), r.Namespace, r.Name)
		gauge(budgetExhaustedDesc, float64(r.Exhausted), r.Namespace, r.Name)
		counts = append(counts, prometheus.MustNewConstMetric(budgetSoftDesc, prometheus.CounterValue, float64(r.SoftReached), r.Namespace, r.Name))
	}
	return counts, nil
}
