package upgrade

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// What waits on time waits 30 s: long enough to be recorded, and over by the time of any later test.
var definitions = map[string]string{
	"echo":     `[{name: a, activity: {name: echo, input: "${input}"}}]`,
	"job":      `[{name: a, activity: {name: "${flow.id}", input: "${input}"}}]`,
	"sleep":    `[{name: a, sleep: 30s}, {name: b, set: "${input}"}]`,
	"signal":   `[{name: a, wait: {signal: go}}]`,
	"buffered": `[{name: a, wait: {signal: go}}, {name: b, wait: {signal: early}}]`,
	"link":     `[{name: a, activity: {name: echo, input: "${signal_url('go', input)}"}}, {name: b, wait: {signal: go}}]`,
	"child":    `[{name: kid, flow: {definition: signal}}]`,
	"call":     `[{name: kid, flow: {definition: echo, input: "${input}"}}]`,
	"limit":    `[{name: a, activity: {name: echo, input: "${input}"}, limits: [{name: shut, key: k}]}]`,
	"hold":     `[{name: a, steps: [{name: b, wait: {signal: go}}], limits: [{name: one}]}]`,
	"secret":   `[{name: a, wait: {signal: go}}, {name: b, http: {url: "${steps.a}", headers: {X-Secret: "${secrets.pay}"}}, output: "${result.body}"}]`,
	"saga":     `[{name: a, set: 1, compensate: [{name: undo, activity: {name: saga}}]}, {name: b, fail: {category: declined, message: no}}]`,
	"fan": `[{name: rows, for_each: {items: "${lists.range(100)}", steps: [{name: copy, activity: {name: echo, input: "${item}"}},
	         {name: last, if: "${item == 99}", wait: {signal: go}}]}}, {name: n, set: "${steps.rows.size()}"}]`,
}

// input is large enough to be a payload row.
var input = `{"id":731902846571930467,"text":"a\u0000b` + strings.Repeat("é", 200) + `"}`

// leaveFormat1Waiting leaves a flow in each of the first release's waits that a worker process does not end.
func leaveFormat1Waiting(t *testing.T, a *apptest.App, service string, out *handedOut) {
	ctx, c := t.Context(), a.Client
	for name, steps := range definitions {
		a.Define(name, "steps: "+strings.ReplaceAll(steps, "\n\t", " "))
	}
	putLimit(t, a, "shut", 0)
	putLimit(t, a, "one", 1)
	putBudget(t, a, 10)
	_, _, err := c.PutSecret(ctx, "pay", client.SecretValue{Value: "hunter2-hunter2"})
	a.Must(err)
	_, _, err = c.PutSchedule(ctx, "nightly", decode[client.ScheduleSpec](a, `{"cron":"0 3 * * *","timezone":"Europe/Paris","paused":true,"start":{"definition":"echo"}}`))
	a.Must(err)
	key, err := c.CreateKey(ctx, client.NewKey{Name: "reader", Roles: []client.Role{"read"}})
	a.Must(err)
	secret, err := c.GetWebhookSecret(ctx)
	a.Must(err)
	out.APIKey, out.WebhookSecret = key.Key, secret.Secret

	for _, name := range []string{"signal", "buffered", "hold", "secret", "fan"} {
		a.AwaitWait(begin(a, name, name, ""), "signal")
	}
	a.Must(c.Signal(ctx, "buffered", "early", json.RawMessage(input)))
	a.AwaitWait(begin(a, "held-back", "hold", ""), "limit")
	a.AwaitWait(begin(a, "limit", "limit", ""), "limit")
	a.AwaitWait(begin(a, "child", "child", "")+":kid", "signal")
	a.AwaitWait(begin(a, "saga", "saga", ""), "no_worker")
	a.AwaitWait(begin(a, "unclaimed", "job", ""), "no_worker")
	a.AwaitWait(begin(a, "link", "link", ""), "signal")
	for _, entry := range a.History("link") {
		if entry.Step == "a" {
			out.SignalPath = strings.TrimPrefix(decode[string](a, string(entry.Output)), a.URL)
		}
	}
	_, err = c.PauseFlow(ctx, begin(a, "paused", "job", ""))
	a.Must(err)

	const budgeted = `,"policy":{"budget_ids":["tokens:acme"]}`
	a.Must(c.CompleteTask(ctx, claimJob(a, "spender", budgeted, 30_000).Lease, client.Completion{Usage: client.Usage{"tokens": 12}}))
	a.AwaitWait(begin(a, "budget", "echo", budgeted), "budget")
	a.Must(c.FailTask(ctx, claimJob(a, "failed", "", 30_000).Lease, client.TaskFailure{Message: "for a replay"}))

	code := claimJob(a, "code", "", 30_000)
	_, err = c.SaveCheckpoint(ctx, code.Lease, client.NewCheckpoint{Name: "saved", Value: json.RawMessage(input)})
	a.Must(err)
	a.Must(c.AwaitSteps(ctx, code.Lease, decode[client.Await](a, `{"steps":[{"name":"answer","wait":{"signal":"go"}}]}`)))
	leased := claimJob(a, "leased", `,"policy":{"stream_policy":{"durability_mode":"durable"}}`, 50*365*24*3600*1000)
	a.Must(c.AppendFrames(ctx, leased.Lease, client.Frames{Seq: 1, Frames: []client.Payload{json.RawMessage(`"recorded frame"`)}}))
	out.Lease = leased.Lease
	out.StreamPath = strings.TrimPrefix(a.Flow("leased").StreamURL, a.URL)

	keyed, _, err := c.StartFlow(ctx, decode[client.Start](a, `{"definition":"echo","policy":{"dedup_window_ms":1576800000000}}`), &client.StartFlowParams{IdempotencyKey: "once"})
	a.Must(err)
	out.KeyedFlow = a.Await(keyed.ID, client.Completed).ID
	a.Await(begin(a, "undelivered", "echo", `,"webhook":{"url":"`+service+`/hook"}`), client.Completed)
}

// leaveFormat1Due leaves work for the next worker process. None may be running.
func leaveFormat1Due(t *testing.T, a *apptest.App, out *handedOut) {
	ctx, c := t.Context(), a.Client
	out.IdempotencyKey = claimJob(a, "orphaned", "", 30_000).IdempotencyKey
	a.Must(c.DeferTask(ctx, claimJob(a, "deferred", "", 30_000).Lease, client.Deferral{DelayMs: 30_000}))
	retried := claimJob(a, "retry", `,"policy":{"retry_policy":{"backoff":{"type":"fixed","delay_ms":30000}}}`, 30_000)
	a.Must(c.FailTask(ctx, retried.Lease, client.TaskFailure{Message: "again"}))
	begin(a, "sleep", "sleep", "")
	begin(a, "deadline", "signal", `,"policy":{"timeout_policy":{"execution_deadline_ms":30000}}`)
	begin(a, "queued", "echo", "")
	begin(a, "call", "call", "")
	out.CoalescedFlow = a.Begin(`{"definition":"echo","input":` + input + `,"coalesce":{"key":"k","delay_ms":30000}}`)
}

func begin(a *apptest.App, id, definition, more string) string {
	return a.Begin(fmt.Sprintf(`{"id":%q,"definition":%q,"input":%s%s}`, id, definition, input, more))
}

func claimJob(a *apptest.App, id, more string, leaseMs int64) client.Task {
	return a.ClaimAs(client.Claim{Activities: []string{begin(a, id, "job", more)}, LeaseMs: &leaseMs})
}

func (r *restored) honourWhatWasHandedOut() {
	ctx := r.t.Context()
	schedule, err := r.ClientFor(r.URL, r.APIKey).GetSchedule(ctx, "nightly")
	r.Must(err)
	r.want("the schedule", schedule.Cron+" "+schedule.Timezone, "0 3 * * * Europe/Paris")

	again, _, err := r.Client.StartFlow(ctx, client.Start{Definition: "echo"}, &client.StartFlowParams{IdempotencyKey: "once"})
	r.Must(err)
	r.want("the flow of an Idempotency-Key", again.ID, r.KeyedFlow)

	r.Complete(client.Task{Lease: r.Lease}, input)
	if stream := r.fetch(http.MethodGet, r.StreamPath); !strings.Contains(stream, "recorded frame") {
		r.t.Errorf("the stream is %s", stream)
	}
	r.fetch(http.MethodPost, r.SignalPath)
	pgtest.Eventually(r.t, "the pending delivery arrives", r.delivered.Load)
}

func (r *restored) finishFormat1() {
	ctx, c := r.t.Context(), r.Client
	for id, reason := range map[string]string{"limit": "limit", "held-back": "limit", "budget": "budget", "child": "child", "code": "signal"} {
		r.AwaitWait(id, reason)
	}
	putLimit(r.t, r.App, "shut", 1)
	putBudget(r.t, r.App, 100)
	for _, id := range []string{"signal", "buffered", "hold", "held-back", "child:kid", "code", "fan"} {
		r.Must(c.Signal(ctx, id, "go", json.RawMessage(input)))
	}
	r.Must(c.Signal(ctx, "secret", "go", r.service))
	_, err := c.ResumeFlow(ctx, "paused")
	r.Must(err)
	_, err = c.ReplayFlow(ctx, "failed", client.Replay{})
	r.Must(err)

	for _, id := range []string{"unclaimed", "paused", "failed", "orphaned", "deferred", "retry", "saga", "code"} {
		task := r.Claim(id)
		switch id {
		case "orphaned":
			r.want("the idempotency key", task.IdempotencyKey, r.IdempotencyKey)
		case "code":
			r.want("the checkpoints", string(task.Checkpoints["saved"].Value)+string(task.Checkpoints["answer"].Value), input+input)
		}
		r.Complete(task, string(task.Input))
	}

	for _, id := range []string{
		"signal", "buffered", "hold", "held-back", "limit", "budget", "child", "call", "link", "code", "leased", "unclaimed",
		"paused", "failed", "orphaned", "deferred", "retry", "sleep", "queued", "undelivered", r.CoalescedFlow,
	} {
		r.want("the output of "+id, string(r.Await(id, client.Completed).Output), input)
		r.want("the first input in the history of "+id, string(r.History(id)[0].Input), input)
	}
	r.want("the fan-out's size", string(r.Await("fan", client.Completed).Output), "100")
	r.want("whether the secret arrived", string(r.Await("secret", client.Completed).Output), "true")
	r.want("the saga's failure", r.Await("saga", client.Failed).Error.Category, "declined")
	r.want("the late flow's failure", r.Await("deadline", client.Failed).Error.Category, "deadline_exceeded")
}

func decode[T any](a *apptest.App, text string) (value T) {
	a.Must(json.Unmarshal([]byte(text), &value))
	return value
}

func putLimit(t *testing.T, a *apptest.App, name string, concurrency int64) {
	_, _, err := a.Client.PutLimit(t.Context(), name, client.LimitSpec{Concurrency: &concurrency})
	a.Must(err)
}

func putBudget(t *testing.T, a *apptest.App, hard int) {
	spec := decode[client.BudgetSpec](a, fmt.Sprintf(`{"dimensions":{"tokens":{"hard":%d}},"on_exhausted":"defer"}`, hard))
	_, _, err := a.Client.PutBudget(t.Context(), "tokens", spec)
	a.Must(err)
}
