package app

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/sluiceflow/sluice/internal/activity"
	"github.com/sluiceflow/sluice/internal/runner"
)

// registerWorkerMetrics shows what the built-in activities occupy.
func registerWorkerMetrics(registry prometheus.Registerer, slots int, tasks *runner.Runner, replies *activity.ReplyMemory) {
	auto := promauto.With(registry)
	gauge := func(name, help string, value func() int) {
		auto.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}
	gauge("sluice_worker_slots", "Built-in activities that this worker may run at once.", func() int { return slots })
	gauge("sluice_worker_slots_busy", "Slots in use.", tasks.Busy)
	gauge("sluice_worker_input_bytes", "Inputs of the tasks that this worker holds.", func() int { return tasks.Stats().InputBytes })
	gauge("sluice_worker_reply_bytes", "Memory set aside for the replies of http steps.", replies.Used)
	auto.NewCounterFunc(
		prometheus.CounterOpts{Name: "sluice_worker_reserve_grants_total", Help: "Tasks that ran in the reserve, because others held the rest."},
		func() float64 { return float64(tasks.Stats().ReserveGrants) })
}
