package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestThreeWorkersStartOneFlowAMinute(t *testing.T) {
	u := alone(t, apptest.Options{NoWorker: true})
	hooks, webhook := u.receiver()
	u.call(201, "PUT /v1/definitions/tick", `steps: [{name: back, activity: {name: echo, input: ["${input}", "${flow.scheduled_at}"]}}]`)
	u.call(201, "PUT /v1/schedules/often", `{"cron": "* * * * *", "catch_up": "all",
		"start": {"definition": "tick", "input": 7, "labels": {"by": "clock"}, "policy": {"priority": 3}, `+webhook+`}}`)
	var first time.Time
	u.must(u.database().QueryRow(t.Context(), `UPDATE schedule SET next_at = next_at - interval '5 minutes' RETURNING next_at`).Scan(&first))
	for range 3 {
		u.deployment.AddWorker(app.WorkerSettings{})
	}

	for minute := range 5 {
		at := first.Add(time.Duration(minute) * time.Minute).UTC()
		u.becomes(flowPath("sched:often:"+at.Format("20060102T150405Z")),
			fmt.Sprintf(`{"status": "completed", "output": [7, %q], "labels": {"by": "clock"}, "policy": {"priority": 3}}`, at.Format(time.RFC3339)))
	}
	u.call(204, "DELETE /v1/schedules/often", "")
	// The real clock may have added a tick meanwhile, but no minute has two.
	heard := map[string]bool{}
	for range u.get("/v1/flows").Get("items").Array() {
		at := hooks.next().body.Get("data.output.1").Str
		if heard[at] {
			t.Errorf("two flows ran for %s", at)
		}
		heard[at] = true
	}
}

func TestRetentionLeavesNothingOfAnOldFlowAndSparesWhatIsNeeded(t *testing.T) {
	u := alone(t, apptest.Options{Worker: app.WorkerSettings{Retention: "1s"}})
	brief := policy(`"dedup_window_ms": 1`)
	u.call(201, "PUT /v1/definitions/listener", oneSignal)
	down := u.serve(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	spared := []string{
		u.run(oneSignal, brief),
		u.run(oneValue, brief, fmt.Sprintf(`"webhook": {"url": %q}`, down.URL)),
		u.run(`steps: [{name: down, flow: {definition: listener, detach: true}}]`, brief),
	}
	taken := u.run(oneTask, policy(`"stream_policy": {"retention_ttl_ms": 1}`))
	task := u.claim("work")
	u.report(task, "frames", `{"seq": 1, "frames": ["short-lived"]}`)
	u.report(task, "complete", "")

	const mark = `"forget-me"`
	hooks, webhook := u.receiver()
	id := u.run(oneTask, `"id": `+mark, `"input": `+mark, webhook, brief)
	task = u.claim("work")
	u.signal(id, "unheard", mark)
	u.report(task, "frames", `{"seq": 1, "frames": [`+mark+`]}`)
	u.report(task, "checkpoint", `{"name": "kept", "value": `+mark+`}`)
	u.report(task, "complete", `{"output": `+mark+`}`)
	hooks.next()

	u.until(flowPath(id), "that it is gone", func(f gjson.Result) bool { return f.Get("code").Str == "not_found" })
	pgtest.Eventually(t, "no row is left", func() bool { return len(u.tablesWith("forget-me"))+len(u.tablesWith("short-lived")) == 0 })
	u.lost(task, "gone")
	for _, id := range append(spared, taken) {
		u.get(flowPath(id))
	}
	u.run(oneValue, `"id": `+mark)
}
