package engine_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func found(t *testing.T, a *apptest.App, filter client.ListFlowsParams) string {
	t.Helper()
	var ids []string
	filter.Limit = 2
	for f, err := range a.Client.Flows(t.Context(), filter) {
		a.Must(err)
		ids = append(ids, f.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func counted(t *testing.T, a *apptest.App, filter client.CountFlowsParams) string {
	t.Helper()
	counts, err := a.Client.CountFlows(t.Context(), &filter)
	a.Must(err)
	text := fmt.Sprint(counts.Total, " ", counts.Exact)
	for _, item := range counts.Items {
		text += fmt.Sprint(", ", item.Count)
		for _, name := range slices.Sorted(maps.Keys(item.Group)) {
			text += fmt.Sprint(" ", item.Group[name])
		}
	}
	return text
}

func TestFlowsAreFoundAndCountedByTheirError(t *testing.T) {
	a := deploy(t)
	a.Define("rows", `steps: [{name: rows, for_each: {items: [0, 1], as: n, steps: [
		{name: send, if: "${n == input.at}", fail: {category: "${input.category}", message: "`+strings.Repeat("é", 300)+`"}}]}}]`)
	for id, input := range map[string]string{"a": `0,"category":"down"`, "b": `1,"category":"down"`, "c": `1,"category":"fraud"`, "ok": `2`} {
		a.Begin(`{"definition":"rows","id":"order:` + id + `:1","input":{"at":` + input + `}}`)
	}
	a.Await("order:ok:1", client.Completed)
	a.Begin(`{"definition":"job","id":"late"}`)
	task := a.Claim("job")
	between := a.Flow("late").CreatedAt
	a.Must(a.Client.FailTask(t.Context(), task.Lease, client.TaskFailure{Category: "down", Message: "a\x00b", Retryable: new(false)}))
	a.Await("late", client.Failed)

	page, err := a.Client.ListFlows(t.Context(), &client.ListFlowsParams{IDContains: ":b:"})
	a.Must(err)
	if e := page.Items[0].Error; len(page.Items) != 1 || e.Category != "down" || e.Step != "rows[1].send" || len(e.Message) > flow.MaxBriefBytes || e.Message == "" {
		t.Errorf("the list shows %+v with the error %+v", page.Items, e)
	}
	for want, filters := range map[string][]client.ListFlowsParams{
		"late order:a:1 order:b:1":      {{ErrorCategory: "down"}, {ErrorCategory: "down", Status: client.Failed, Version: 1}},
		"order:a:1 order:b:1 order:c:1": {{Step: "rows.send"}, {Step: "rows[7].send"}, {Step: "rows[].send"}, {Status: client.Failed, FinishedBefore: between}},
		"late":                          {{FinishedAfter: between}, {Step: "a"}, {Definition: "job", Version: 1}},
		"":                              {{Step: "rows"}, {Version: 2}, {ErrorCategory: "down", Live: true}, {Step: "a", Waiting: "running"}, {IDContains: "%"}},
	} {
		for _, filter := range filters {
			equal(t, fmt.Sprintf("what %+v finds", filter), found(t, a, filter), want)
		}
	}
	equal(t, "the count", counted(t, a, client.CountFlowsParams{GroupBy: "error_category,step"}),
		"5 true, 2 down rows.send, 1 <nil> <nil>, 1 down a, 1 fraud rows.send")
	equal(t, "the count", counted(t, a, client.CountFlowsParams{Status: client.Failed, Definition: "rows", GroupBy: "step,version,status"}), "3 true, 3 failed rows.send 1")

	_, err = a.Client.ReplayFlow(t.Context(), "late", client.Replay{})
	a.Must(err)
	a.Must(a.Client.DeleteFlow(t.Context(), "order:a:1"))
	equal(t, "what is left", found(t, a, client.ListFlowsParams{ErrorCategory: "down"}), "order:b:1")
	equal(t, "the count", counted(t, a, client.CountFlowsParams{GroupBy: "status"}), "4 true, 2 failed, 1 completed, 1 running")

	stats, err := a.Client.GetStats(t.Context(), nil)
	a.Must(err)
	equal(t, "the failures", fmt.Sprint(stats.Failures), fmt.Sprint([]client.FailureCause{
		{Definition: "rows", ErrorCategory: "down", Step: "rows.send", Count: 1}, {Definition: "rows", ErrorCategory: "fraud", Step: "rows.send", Count: 1},
	}))
}

func TestTheFiltersAgreeWithWaitingOnAboutEveryReason(t *testing.T) {
	a := deploy(t)
	_, _, err := a.Client.PutLimit(t.Context(), "shut", client.LimitSpec{Concurrency: new(int64(0))})
	a.Must(err)
	// Each flow is named after the reason for which its step, which has that name too, will wait.
	steps := map[string]string{
		"sleep": `sleep: 1d`, "signal": `wait: {signal: go}`, "event": `wait: {event: e, key: k}`, "child": `flow: {definition: wait}`,
		"limit":     `activity: {name: echo}, limits: [{name: shut}]`,
		"no_worker": `activity: {name: nobody}`, "running": `activity: {name: slow}`, "deferred": `activity: {name: later}`,
		"retry": `activity: {name: flaky}, policy: {retry_policy: {max_retries: 1, backoff: {type: fixed, delay_ms: 3600000}}}`,
	}
	for reason, step := range steps {
		a.Define(reason, `steps: [{name: `+reason+`, `+step+`}]`)
		a.Begin(`{"definition":"` + reason + `","id":"` + reason + `"}`)
	}
	a.Begin(`{"definition":"echo","id":"delay","policy":{"delay_until":32000000000000}}`)
	equal(t, "what is delayed", found(t, a, client.ListFlowsParams{Waiting: "delay"}), "delay")
	a.ClaimAs(client.Claim{Activities: []string{"slow"}, LeaseMs: new(int64(3_600_000))})
	a.Must(a.Client.DeferTask(t.Context(), a.Claim("later").Lease, client.Deferral{DelayMs: time.Hour.Milliseconds()}))
	a.Must(a.Client.FailTask(t.Context(), a.Claim("flaky").Lease, client.TaskFailure{Category: "down", Retryable: new(true)}))
	a.AwaitWait("child:child", "signal")
	for reason := range steps {
		shown := a.AwaitWait(reason, reason)
		shown.Options = nil // which a list leaves out
		page, err := a.Client.ListFlows(t.Context(), &client.ListFlowsParams{Waiting: reason, Step: reason})
		a.Must(err)
		if len(page.Items) != 1 || !slices.Equal(page.Items[0].WaitingOn, []client.Wait{shown}) {
			t.Errorf("waiting=%s finds %+v, want the one flow that waits on %+v", reason, page.Items, shown)
		}
	}
	equal(t, "the count", counted(t, a, client.CountFlowsParams{GroupBy: "waiting"}),
		"11 true, 2 signal, 1 child, 1 deferred, 1 delay, 1 event, 1 limit, 1 no_worker, 1 retry, 1 running, 1 sleep")
	stats, err := a.Client.GetStats(t.Context(), nil)
	a.Must(err)
	var backlog []string
	for _, b := range stats.Backlog {
		backlog = append(backlog, b.Activity+" "+b.Reason)
	}
	equal(t, "the backlog", strings.Join(backlog, ", "), "echo limit, later deferred, nobody no_worker, slow running")
	if len(stats.NoWorker) != 1 || stats.NoWorker[0].Activity != "nobody" || stats.Live != 11 || stats.Total.Started != 11 || len(stats.Waiting) != 10 {
		t.Errorf("the figures are %+v", stats)
	}

	_, err = a.Client.PauseFlow(t.Context(), "no_worker")
	a.Must(err)
	a.AwaitWait("no_worker", "queued")
	equal(t, "what is queued", found(t, a, client.ListFlowsParams{Waiting: "queued"}), "no_worker")
}

func TestFlowsAreFoundByTheirActivityAndByTheKeyThatBlocksThem(t *testing.T) {
	a := deploy(t)
	for name, concurrency := range map[string]int64{"shut": 0, "roomy": 10} {
		_, _, err := a.Client.PutLimit(t.Context(), name, client.LimitSpec{Concurrency: &concurrency})
		a.Must(err)
	}
	a.Define("two", `steps: [{name: both, parallel: {branches: {
		a: [{name: push, activity: {name: push}, limits: [{name: roomy}, {name: shut, key: "${input}"}]}],
		b: [{name: pull, activity: {name: pull}}]}}}]`)
	a.Define("doomed", `steps: [{name: pull, fail: {}}]`)
	a.Await(a.Begin(`{"definition":"doomed"}`), client.Failed)
	a.AwaitWait(a.Begin(`{"definition":"two","id":"acme","input":"acme"}`), "limit")
	a.AwaitWait(a.Begin(`{"definition":"two","id":"eu","input":"acme:eu"}`), "limit")
	for _, c := range []struct {
		filter client.ListFlowsParams
		want   string
	}{
		{client.ListFlowsParams{Activity: "pull", Waiting: "no_worker"}, "acme eu"},
		{client.ListFlowsParams{Activity: "pull", Waiting: "limit"}, ""},
		{client.ListFlowsParams{Activity: "pull", BlockedBy: "shut"}, ""},
		{client.ListFlowsParams{Activity: "push", Step: "pull"}, ""},
		{client.ListFlowsParams{BlockedBy: "shut"}, "acme eu"},
		{client.ListFlowsParams{BlockedBy: "shut", Waiting: "budget"}, ""},
		{client.ListFlowsParams{BlockedBy: "shut:acme"}, "acme"},
		{client.ListFlowsParams{BlockedBy: "shut:acme:eu", Activity: "push"}, "eu"},
		{client.ListFlowsParams{BlockedBy: "roomy"}, ""},
	} {
		equal(t, fmt.Sprintf("what %+v finds", c.filter), found(t, a, c.filter), c.want)
	}
	equal(t, "the count", counted(t, a, client.CountFlowsParams{Activity: "push", GroupBy: "waiting"}), "2 true, 2 limit")
}

func TestAWideFlowIsFoundByEachOfItsWaitsAndCountedOnce(t *testing.T) {
	a := deploy(t)
	a.Define("wide", `steps: [{name: rows, for_each: {items: "${input}", as: n, concurrency: 1000, steps: [
		{name: nap, if: "${n == 1}", sleep: 1d}, {name: ask, wait: {signal: "go${n}"}}]}}]`)
	// The one item that sleeps lies beyond those that waiting_on shows.
	a.Begin(`{"definition":"wide","id":"w","input":[` + strings.Repeat("0,", 2*engine.MaxWaits) + `1]}`)
	pgtest.Eventually(t, "the last item sleeps", func() bool { return found(t, a, client.ListFlowsParams{Waiting: "sleep"}) == "w" })
	equal(t, "the count", counted(t, a, client.CountFlowsParams{GroupBy: "step,waiting"}), "1 true, 1 rows.ask signal, 1 rows.nap sleep")
	equal(t, "the count", counted(t, a, client.CountFlowsParams{Waiting: "sleep", GroupBy: "step"}), "1 true, 1 rows.nap")
	equal(t, "what sleeps at the other step", found(t, a, client.ListFlowsParams{Waiting: "sleep", Step: "rows.ask"}), "")
	page, err := a.Client.ListFlows(t.Context(), nil)
	a.Must(err)
	equal(t, "the number of waits shown", len(page.Items[0].WaitingOn), 3)

	_, err = a.Client.CompleteStep(t.Context(), "w", fmt.Sprintf("rows[%d].nap", 2*engine.MaxWaits), client.StepCompletion{})
	a.Must(err)
	equal(t, "what sleeps now", found(t, a, client.ListFlowsParams{Waiting: "sleep"}), "")
}

func TestAFilterThatCouldWidenByMistakeIsRefused(t *testing.T) {
	for object, want := range map[string]string{
		`{}`:                                       "sets nothing",
		`[]`:                                       "must be an object",
		`{"statsu":"failed"}`:                      `"status"`,
		`{"status":"faild"}`:                       "must be one of",
		`{"waiting":"signals"}`:                    "must be one of",
		`{"status":"failed","definition":""}`:      `definition is ""`,
		`{"status":"failed","definition":null}`:    "definition is null",
		`{"status":"failed","labels":{}}`:          "labels is {}",
		`{"status":"failed","version":0}`:          "version is 0",
		`{"version":-1}`:                           "1 or more",
		`{"live":false}`:                           "live is false",
		`{"created_after":"0001-01-01T00:00:00Z"}`: "no condition",
		`{"finished_after":"yesterday"}`:           "finished_after",
		`{"step":"a\u0000"}`:                       "without NUL",
	} {
		if _, err := engine.ParseFilter([]byte(object)); !fault.Is(err, fault.Invalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want a refusal that mentions %s", object, err, want)
		}
	}
	f, err := engine.ParseFilter([]byte(` {"labels": {"a": ""}, "version": 2}`))
	if _, ok := f.Labels["a"]; err != nil || !ok || f.Version != 2 {
		t.Errorf("got %+v, %v", f, err)
	}
}
