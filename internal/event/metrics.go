package event

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	published *prometheus.CounterVec
	effects   *prometheus.CounterVec
	refused   prometheus.Counter
	lag       prometheus.Histogram
}

func newMetrics(registerer prometheus.Registerer) *metrics {
	with := promauto.With(registerer)
	m := &metrics{
		published: with.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_events_published_total", Help: "Events from the API and from sources, by outcome: stored or repeat.",
		}, []string{"outcome"}),
		effects: with.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_trigger_effects_total", Help: "What triggers did with events, by kind: started, collected, skipped or failed.",
		}, []string{"kind"}),
		refused: with.NewCounter(prometheus.CounterOpts{
			Name: "sluice_source_refusals_total", Help: "Requests that a source refused.",
		}),
		lag: with.NewHistogram(prometheus.HistogramOpts{
			Name: "sluice_trigger_lag_seconds", Help: "The age of a trigger's oldest event, each time that it handles some.",
			Buckets: []float64{0.01, 0.1, 0.5, 1, 5, 30, 120, 3600},
		}),
	}
	for _, outcome := range []string{"stored", "repeat"} {
		m.published.WithLabelValues(outcome)
	}
	for _, kind := range []string{started, collected, skipped, failed} {
		m.effects.WithLabelValues(kind)
	}
	return m
}
