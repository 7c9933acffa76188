package queue

import (
	"fmt"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func (f *fixture) rows(tables ...string) string {
	return fmt.Sprint(column(tables, func(table string) int { return f.number("SELECT count(*) FROM " + table) }))
}

func TestCollectKeepsOnlyWhatIsStillOfUse(t *testing.T) {
	f := start(t)
	f.limit("api", `{"rate": {"count": 9, "per_ms": 3600000}}`)
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 9}}, "reset_every_ms": 31536000000}`)
	f.add("a b", limited("api"), budget("llm"), func(t *NewTask) { t.Flow[0]-- }) // flows from long ago
	tasks := f.expect("a b")
	f.complete(tasks[0], Usage{"tokens": 1})
	f.requeue(tasks[1], Requeuing{Verb: VerbDefer, After: time.Hour, HoldLimits: true})
	f.cancel(tasks[1].Lease.TaskID)
	f.add("waiting", activity("other"))
	_, err := f.maintain(f.ctx)
	f.check(err)

	tables := []string{"admission", "budget_use", "limit_use", "worker", "receipt", "route"}
	f.check(f.Collect(f.ctx))
	equal(t, "the rows", f.rows(tables...), "[1 1 1 1 2 2]")
	for i, column := range []string{"forget_at", "resets_at", "held_until", "seen_at", "written_at", "used_at"} {
		f.exec("UPDATE " + tables[i] + " SET " + column + " = now() - interval '2 days'")
	}
	f.check(f.Collect(f.ctx))
	equal(t, "the rows, two days on", f.rows(tables...), "[0 0 0 0 0 1]")
	r := request(1)
	r.Activities = []string{"other"}
	f.expectFor(r, "waiting")
}

func TestErasingAFlowLeavesNothingAndFreesItsSlots(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 1}`)
	tasks := f.add("a b c", limited("api"))
	f.complete(f.expect("a")[0])
	f.expect("b")
	for _, want := range []int{2, 1, 0} {
		f.tx(func(tx *db.Tx) error {
			erased, err := EraseFlows(f.ctx, tx, flowsOf(tasks), 2)
			equal(t, "erased rows", erased, want)
			return err
		})
	}
	equal(t, "the use", f.use("api"), "0+0 []")
	f.check(f.deleteParkedGates(f.ctx, time.Hour))
	equal(t, "gates that were parked just now", f.rows("gate"), "[1]")
	f.check(f.deleteParkedGates(f.ctx, 0))
	f.check(f.Collect(f.ctx))
	equal(t, "the rows", f.rows("task", "receipt", "gate", "gate_key", "gate_line", "limit_use"), "[0 0 0 0 0 0]")
}

func TestTheSweepMendsALostWakeUpAndWakesWhatNobodyClaims(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 1}`)
	f.add("deferred", limited("api:other"))
	deferred := f.expect("deferred")[0]
	f.add("a b", limited("api"))
	f.complete(f.expect("a")[0])
	equal(t, "the use", f.use("api"), "1+1 [=0+1 other=1+0]")
	f.exec(`UPDATE gate_line SET opens_at = 'infinity'`)
	f.expect("")
	_, err := f.sweep(f.ctx, "")
	f.check(err)
	f.expect("b")

	f.requeue(deferred, Requeuing{Verb: VerbDefer, After: time.Millisecond})
	f.check(f.DeleteLimit(f.ctx, 1, "api"))
	f.run()
	pgtest.Eventually(t, "the refusal", func() bool {
		_, err := f.sweep(f.ctx, "")
		return err == nil && f.number(`SELECT count(*) FROM inbox WHERE flow_uid = $1`, deferred.Lease.Flow) == 1
	})
}

func TestMetricsAgreeWithTheQueue(t *testing.T) {
	t.Parallel()
	registry := prometheus.NewPedanticRegistry()
	f := connect(t, pgtest.URL(t), Options{Metrics: registry})
	f.limit("api", `{"concurrency": 1}`)
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 9, "soft": 5}}, "on_exhausted": "defer"}`)
	f.charge("llm:acme", Usage{"tokens": 9})
	f.add("a b c", limited("api"), class(policy.Interactive))
	f.add("spent", budget("llm:acme"))
	f.add("deferred")
	f.requeue(f.expect("a deferred")[1], Requeuing{Verb: VerbDefer, After: time.Hour})
	f.add("queued", class(policy.Background))
	f.add("unroutable", activity("other"))
	paused := f.add("paused")[0]
	f.tx(func(tx *db.Tx) error { return f.Pause(f.ctx, tx, allTasks(paused.Flow)) })
	f.exec(`UPDATE task SET queued_at = now() - interval '1 hour', visible_at = now() - interval '1 hour' WHERE step = 'unroutable'`)

	families, err := registry.Gather()
	f.check(err)
	got := map[string]float64{}
	for _, family := range families {
		for _, m := range family.GetMetric() {
			name := family.GetName()
			for _, label := range m.GetLabel() {
				name += " " + label.GetValue()
			}
			got[name] = m.GetGauge().GetValue() + m.GetCounter().GetValue() + float64(m.GetHistogram().GetSampleCount())
		}
	}
	for name, want := range map[string]float64{
		"sluice_tasks_running interactive": 1, "sluice_tasks_running standard": 0,
		"sluice_tasks_granted_total interactive": 1, "sluice_queue_wait_seconds standard": 1,
		"sluice_queue_depth interactive admission": 2, "sluice_queue_depth standard admission": 1,
		"sluice_queue_depth standard deferred": 1, "sluice_queue_depth standard no_worker": 1,
		"sluice_queue_depth standard paused": 1, "sluice_queue_depth background queued": 1, "sluice_queue_depth standard queued": 0,
		"sluice_limit_in_use api default": 1, "sluice_limit_waiting api default": 2,
		"sluice_budget_waiting llm default": 1, "sluice_budget_exhausted_keys llm default": 1,
		"sluice_budget_soft_reached_total llm default": 1,
	} {
		if value, ok := got[name]; !ok || value != want {
			t.Errorf("%s is %v (present: %v), want %v", name, value, ok, want)
		}
	}
	equal(t, "hours unroutable", int(got["sluice_queue_age_seconds standard no_worker"]/3600), 1)
}
