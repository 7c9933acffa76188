package upgrade

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

var record = flag.String("record", "", "store this build's database in a new folder of testdata, under this name")

// handedOut is what a release gave its users, which later ones must honour.
type handedOut struct {
	APIKey, WebhookSecret, Lease, SignalPath, StreamPath, IdempotencyKey, KeyedFlow, CoalescedFlow string
}

// This stands in the dump for the receiver's URL. The test puts its own in its place.
const recordedReceiver = "RECEIVER_URL"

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

func recordRelease(t *testing.T, name string) {
	dump := pgtest.Need(t, "pg_dump")
	a := apptest.Start(t)
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "30")
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer down.Close()
	out := populate(t, a, down.URL+"/hook")
	a.Stop()

	sql, err := exec.Command(dump, "--inserts", "--no-owner", "--no-privileges", a.DatabaseURL).Output()
	a.Must(err)
	sql = regexp.MustCompile(`(?m)^(\\.*|--.*|SET transaction_timeout.*|)\n`).ReplaceAll(sql, nil) // what only psql or a later server reads
	sql = bytes.ReplaceAll(sql, []byte(down.URL+"/hook"), []byte(recordedReceiver))
	manifest, err := json.MarshalIndent(out, "", "  ")
	a.Must(err)
	folder := filepath.Join("testdata", name)
	a.Must(os.Mkdir(folder, 0o755))
	a.Must(os.WriteFile(filepath.Join(folder, "database.sql"), sql, 0o644))
	a.Must(os.WriteFile(filepath.Join(folder, "handed-out.json"), append(manifest, '\n'), 0o644))
}

// populate leaves a flow in every kind of wait.
func populate(t *testing.T, a *apptest.App, receiver string) (out handedOut) {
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

	begin := func(id, definition, more string) string {
		return a.Begin(fmt.Sprintf(`{"id":%q,"definition":%q,"input":%s%s}`, id, definition, input, more))
	}
	for _, name := range []string{"signal", "buffered", "hold", "secret", "fan"} {
		a.AwaitWait(begin(name, name, ""), "signal")
	}
	a.Must(c.Signal(ctx, "buffered", "early", json.RawMessage(input)))
	a.AwaitWait(begin("held-back", "hold", ""), "limit")
	a.AwaitWait(begin("limit", "limit", ""), "limit")
	a.AwaitWait(begin("child", "child", "")+":kid", "signal")
	a.AwaitWait(begin("saga", "saga", ""), "no_worker")
	a.AwaitWait(begin("unclaimed", "job", ""), "no_worker")
	a.AwaitWait(begin("link", "link", ""), "signal")
	for _, entry := range a.History("link") {
		if entry.Step == "a" {
			out.SignalPath = strings.TrimPrefix(decode[string](a, string(entry.Output)), a.URL)
		}
	}
	_, err = c.PauseFlow(ctx, begin("paused", "job", ""))
	a.Must(err)

	claim := func(id, more string, leaseMs int64) client.Task {
		return a.ClaimAs(client.Claim{Activities: []string{begin(id, "job", more)}, LeaseMs: &leaseMs})
	}
	const budgeted = `,"policy":{"budget_ids":["tokens:acme"]}`
	a.Must(c.CompleteTask(ctx, claim("spender", budgeted, 30_000).Lease, client.Completion{Usage: client.Usage{"tokens": 12}}))
	a.AwaitWait(begin("budget", "echo", budgeted), "budget")
	a.Must(c.FailTask(ctx, claim("failed", "", 30_000).Lease, client.TaskFailure{Message: "for a replay"}))

	code := claim("code", "", 30_000)
	_, err = c.SaveCheckpoint(ctx, code.Lease, client.NewCheckpoint{Name: "saved", Value: json.RawMessage(input)})
	a.Must(err)
	a.Must(c.AwaitSteps(ctx, code.Lease, decode[client.Await](a, `{"steps":[{"name":"answer","wait":{"signal":"go"}}]}`)))
	leased := claim("leased", `,"policy":{"stream_policy":{"durability_mode":"durable"}}`, 50*365*24*3600*1000)
	a.Must(c.AppendFrames(ctx, leased.Lease, client.Frames{Seq: 1, Frames: []client.Payload{json.RawMessage(`"recorded frame"`)}}))
	out.Lease = leased.Lease
	out.StreamPath = strings.TrimPrefix(a.Flow("leased").StreamURL, a.URL)

	keyed, _, err := c.StartFlow(ctx, decode[client.Start](a, `{"definition":"echo","policy":{"dedup_window_ms":1576800000000}}`), &client.StartFlowParams{IdempotencyKey: "once"})
	a.Must(err)
	out.KeyedFlow = a.Await(keyed.ID, client.Completed).ID
	a.Await(begin("undelivered", "echo", `,"webhook":{"url":"`+receiver+`"}`), client.Completed)

	a.Worker.Stop()
	out.IdempotencyKey = claim("orphaned", "", 30_000).IdempotencyKey
	a.Must(c.DeferTask(ctx, claim("deferred", "", 30_000).Lease, client.Deferral{DelayMs: 30_000}))
	retried := claim("retry", `,"policy":{"retry_policy":{"backoff":{"type":"fixed","delay_ms":30000}}}`, 30_000)
	a.Must(c.FailTask(ctx, retried.Lease, client.TaskFailure{Message: "again"}))
	begin("sleep", "sleep", "")
	begin("deadline", "signal", `,"policy":{"timeout_policy":{"execution_deadline_ms":30000}}`)
	begin("queued", "echo", "")
	begin("call", "call", "")
	out.CoalescedFlow = a.Begin(`{"definition":"echo","input":` + input + `,"coalesce":{"key":"k","delay_ms":30000}}`)
	return out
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
