package upgrade

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const (
	clientSecret = "the-client-secret"
	sourceSecret = "the-source-secret"
	accessToken  = "the-access-token"
)

// The flows of format 2 have the ids of their definitions.
var format2Definitions = map[string]string{
	"event":       `[{name: a, wait: {event: paid, key: "${flow.id}", if: "${event.data != 0}"}, output: "${result.data}"}]`,
	"early-event": `[{name: a, wait: {signal: go}}, {name: b, wait: {event: paid, key: "${flow.id}"}, output: "${result.data}"}]`,
	"any": `[{name: a, wait: {any: [{signal: go}, {event: paid, key: any}]}}, {name: b, wait: {any: [{signal: go}, {event: paid, key: any}]}},
	         {name: c, wait: {any: [{signal: go}, {event: paid, key: any}]}}, {name: d, set: "${[steps.a.data, steps.b.data, steps.c.data]}"}]`,
	"generations": `[{name: a, wait: {signal: go}}, {name: note, annotate: {labels: {plan: gold}, summary: "${steps.a}"}},
	                 {name: again, if: "${steps.a != 'stop'}", continue: {input: "${[steps.a, input]}"}},
	                 {name: b, wait: {signal: early}}, {name: end, return: "${[input[0], input[1][0], steps.b]}"}]`,
	"graph": `[{name: g, graph: [{name: a, set: 1}, {name: b, wait: {signal: go}}, {name: c, needs: [a, b], set: "${steps.a + steps.b}"}]},
	           {name: c, set: "${steps.g.c}"}]`,
	"moved":   `[{name: a, set: 1, compensate: [{name: undo, activity: {name: undo-moved}}]}, {name: b, wait: {signal: go}}]`,
	"mended":  `[{name: a, activity: {name: nobody}}, {name: b, wait: {signal: go}}, {name: c, set: "${steps.a}"}]`,
	"rerun":   `[{name: a, wait: {signal: go}}, {name: b, wait: {signal: go}}, {name: c, set: "${[steps.a, steps.b]}"}]`,
	"halted":  `[{name: a, activity: {name: "${flow.id}", input: "${input}"}}]`,
	"breaker": `[{name: a, activity: {name: breaker, input: "${input}"}, limits: [{name: vendor, key: k}], retry_if: "${true}"}]`,
	"token":   `[{name: a, wait: {signal: go}}, {name: b, http: {url: "${steps.a}/token-check", auth: crm}, output: "${result.body}"}]`,
	"question": `[{name: a, set: ["${signal_url('go', 1, {'question': 'Pay?'})}", "${signal_url('go', 2, {'question': 'Pay?'})}"]},
	              {name: b, wait: {signal: end}}, {name: c, wait: {signal: go}}]`,
	"awaiting": `[{name: a, activity: {name: awaiting}}]`,
	"bulk":     `[{name: a, wait: {signal: go}}]`,
	"identity": `[{name: a, set: "${input}"}]`,
	"gathered": `[{name: a, wait: {signal: go}}, {name: b, set: "${input}"}]`,
}

// Each trigger takes the event of its own name.
var format2Triggers = map[string]string{
	"window":  `"window":{"quiet_ms":30000},"start":{"definition":"identity","id":"window"}`,
	"overlap": `"window":{"quiet_ms":1},"overlap":"skip","start":{"definition":"gathered","id":"overlap-${event.data}"}`,
	"idle":    `"paused":true,"start":{"definition":"identity","id":"idle-${event.data}"}`,
	"backlog": `"start":{"definition":"identity","id":"backlog-${event.data}"}`,
	"hook":    `"start":{"definition":"identity","id":"hook"}`,
}

// rotatedDatabase makes a database whose secret key has been rotated to the one that tests use.
func rotatedDatabase(t *testing.T) string {
	const oldKey = "the-secret-key-before-the-rotation"
	old := apptest.Start(t, apptest.Options{NoWorker: true, SecretKey: oldKey})
	for name, value := range map[string]string{"client": clientSecret, "source": sourceSecret} {
		_, _, err := old.Client.PutSecret(t.Context(), name, client.SecretValue{Value: value})
		old.Must(err)
	}
	old.Stop()

	both := apptest.Start(t, apptest.Options{DatabaseURL: old.DatabaseURL, NoWorker: true, PreviousSecretKey: oldKey})
	pgtest.Eventually(t, "the key is rotated", func() bool {
		status, err := both.Client.GetSecretKey(t.Context())
		return err == nil && status.PreviousKeyMayGo
	})
	both.Stop()
	return old.DatabaseURL
}

// leaveFormat2Waiting leaves a flow in each of the second release's states that time does not end.
func leaveFormat2Waiting(t *testing.T, a *apptest.App, service string, out *handedOut) {
	ctx, c := t.Context(), a.Client
	for name, steps := range format2Definitions {
		a.Define(name, "steps: "+strings.ReplaceAll(steps, "\n\t", " "))
	}
	for name, members := range format2Triggers {
		putTrigger(t, a, name, fmt.Sprintf(`{"event":%q,%s}`, name, members))
	}
	putTrigger(t, a, "ending", `{"event":"flow.completed","if":"${event.key == 'graph'}","start":{"definition":"identity","id":"ending","input":"${event.data.output}"}}`)
	source, _, err := c.PutSource(ctx, "hook", client.SourceSpec{Verify: "hmac", Secret: "source", Header: "X-Signature"}, nil)
	a.Must(err)
	out.SourcePath = strings.TrimPrefix(source.URL, a.URL)
	_, _, err = c.PutConnection(ctx, "crm", decode[client.ConnectionSpec](a,
		`{"type":"oauth2_client_credentials","token_url":"`+service+`/hook/token","client_id":"shop","client_secret":"client"}`), nil)
	a.Must(err)

	for _, name := range []string{"early-event", "generations", "graph", "moved", "rerun", "token", "question"} {
		a.AwaitWait(begin(a, name, name, ""), "signal")
	}
	a.AwaitWait(begin(a, "event", "event", ""), "event")
	awaitStep(t, a, begin(a, "any", "any", ""), "a")
	publish(t, a, "paid", "event", "0") // which its if passes over
	publish(t, a, "paid", "early-event", input)
	publish(t, a, "paid", "any", "1")
	awaitStep(t, a, "any", "b")

	signal(t, a, "generations", "early", "3")
	signal(t, a, "generations", "go", "1")
	signal(t, a, "generations", "go", "2")
	pgtest.Eventually(t, "the flow has continued twice", func() bool { return a.Flow("generations").Generation == 3 })

	// Only the version that it leaves has the compensation, and then both are deleted.
	a.Define("moved", `steps: [{name: a, set: 1}, {name: b, wait: {signal: go}}, {name: c, fail: {category: declined, message: no}}]`)
	_, err = c.MigrateFlow(ctx, "moved", client.Migration{})
	a.Must(err)
	a.Must(c.DeleteDefinition(ctx, "moved"))

	a.AwaitWait(begin(a, "mended", "mended", ""), "no_worker")
	_, err = c.CompleteStep(ctx, "mended", "a", client.StepCompletion{Output: json.RawMessage(input)})
	a.Must(err)

	signal(t, a, "rerun", "go", "1")
	signal(t, a, "rerun", "go", "2")
	a.Await("rerun", client.Completed)
	_, err = c.ReplayFlow(ctx, "rerun", decode[client.Replay](a, `{"from_step":"b"}`))
	a.Must(err)

	a.AwaitWait(begin(a, "halted-queued", "halted", ""), "no_worker")
	_, err = c.PauseDefinition(ctx, "halted")
	a.Must(err)
	a.AwaitWait(begin(a, "halted-new", "halted", ""), "paused")

	// The breaker stays open for ten years, which is the most.
	limit, _, err := c.PutLimit(ctx, "vendor", decode[client.LimitSpec](a, `{"breaker":{"failures":1,"per_ms":60000,"open_ms":315360000000}}`))
	a.Must(err)
	out.LimitETag = limit.ETag
	a.Must(c.FailTask(ctx, a.Claim(begin(a, "breaker", "breaker", "")).Lease, client.TaskFailure{Message: "down"}))
	a.AwaitWait("breaker", "limit")

	signal(t, a, begin(a, "first-token", "token", ""), "go", fmt.Sprintf("%q", service))
	a.Await("first-token", client.Completed)

	for _, entry := range a.History("question") {
		if entry.Step == "a" {
			links := decode[[]string](a, string(entry.Output))
			out.AnsweredPath, out.OtherAnswerPath = strings.TrimPrefix(links[0], a.URL), strings.TrimPrefix(links[1], a.URL)
		}
	}
	if status := post(t, a.URL+out.AnsweredPath, "", nil); status >= 300 {
		t.Fatalf("answering the question gave %d", status)
	}

	a.Must(c.AwaitSteps(ctx, a.Claim(begin(a, "awaiting", "awaiting", "")).Lease, decode[client.Await](a, `{"need":"all","steps":[
		{"name":"paid","wait":{"event":"paid","key":"awaiting","if":"${event.data >= vars.least}","vars":{"least":2}}},
		{"name":"either","wait":{"any":[{"signal":"go"},{"event":"never"}]}}]}`)))

	// One flow is live, and the next window waits for it to end.
	publish(t, a, "overlap", "", "1")
	a.AwaitWait("overlap-1", "signal")
	publish(t, a, "overlap", "", "2")
	awaitWindow(t, a, "overlap", 1)
	publish(t, a, "idle", "", "1")
}

// leaveFormat2UnderWay leaves what a worker has begun, and would go on with in 30 s.
func leaveFormat2UnderWay(t *testing.T, a *apptest.App, out *handedOut) {
	publish(t, a, "window", "", "1")
	publish(t, a, "window", "", "2")
	awaitWindow(t, a, "window", 2)

	for _, id := range []string{"bulk-1", "bulk-2", "bulk-3"} {
		a.AwaitWait(begin(a, id, "bulk", ""), "signal")
	}
	out.PacedOperation = signalByOperation(t, a, `"ids":["bulk-1","bulk-2"],"per_second":0.034`)
	a.Await("bulk-1", client.Completed)
}

// leaveFormat2Due leaves work for the next worker process. None may be running.
func leaveFormat2Due(t *testing.T, a *apptest.App, out *handedOut) {
	ctx := t.Context()
	a.AwaitWait("bulk-2", "signal")
	awaitWindow(t, a, "window", 2)
	out.NewOperation = signalByOperation(t, a, `"filter":{"id_prefix":"bulk-3"}`)

	out.FoldedFlow = a.Begin(`{"definition":"identity","input":1,"coalesce":{"key":"k","delay_ms":30000},"policy":{"dedup_window_ms":1576800000000}}`)
	startFolded(t, a)

	publish(t, a, "backlog", "", "1")
	// This comes last, because any later publish would take it in.
	conn, err := pgx.Connect(ctx, a.DatabaseURL)
	a.Must(err)
	_, err = conn.Exec(ctx, `SELECT sluice_publish('default', 'backlog', '', '2')`)
	a.Must(err)
	a.Must(conn.Close(ctx))
}

func (r *restored) finishFormat2() {
	t, ctx, c := r.t, r.t.Context(), r.Client
	r.checkFormat2IsAsItWasLeft()

	publish(t, r.App, "paid", "event", input)
	signal(t, r.App, "any", "go", "2")
	publish(t, r.App, "paid", "any", "3")
	publish(t, r.App, "paid", "awaiting", "1")
	publish(t, r.App, "paid", "awaiting", "2")
	for id, payload := range map[string]string{
		"early-event": "0", "generations": `"stop"`, "graph": "2", "moved": "0", "mended": "0", "rerun": "3",
		"token": fmt.Sprintf("%q", r.service), "awaiting": "4", "overlap-1": "0",
	} {
		signal(t, r.App, id, "go", payload)
	}
	signal(t, r.App, "question", "end", "0")
	r.AwaitWait("overlap-2", "signal")
	signal(t, r.App, "overlap-2", "go", "0")

	mac := hmac.New(sha256.New, []byte(sourceSecret))
	mac.Write([]byte("5"))
	signed := http.Header{"X-Signature": {hex.EncodeToString(mac.Sum(nil))}, "Content-Type": {"application/json"}}
	r.want("the source's answer", fmt.Sprint(post(t, r.URL+r.SourcePath, "5", signed)), "200")

	_, err := c.ResumeDefinition(ctx, "halted")
	r.Must(err)
	_, err = c.ReleaseLimit(ctx, "vendor", client.LimitRelease{Key: "k"})
	r.Must(err)
	for _, activity := range []string{"halted-queued", "halted-new", "breaker", "undo-moved"} {
		task := r.Claim(activity)
		r.Complete(task, cmp.Or(string(task.Input), "null"))
	}
	task := r.Claim("awaiting")
	data := func(step string) json.RawMessage {
		return decode[struct{ Data json.RawMessage }](r.App, string(task.Checkpoints[step].Value)).Data
	}
	r.Complete(task, fmt.Sprintf("[%s,%s]", data("paid"), data("either")))

	for id, output := range map[string]string{
		"event": input, "early-event": input, "any": "[1,2,3]", "generations": "[2,1,3]", "graph": "3", "mended": input,
		"rerun": "[1,3]", "halted-queued": input, "halted-new": input, "breaker": input, "token": "true", "question": "1",
		"awaiting": "[2,4]", "window": "[1,2]", "overlap-1": "[1]", "overlap-2": "[2]", "backlog-1": "1", "backlog-2": "2",
		"hook": "5", "ending": "3", "bulk-1": "7", "bulk-2": "7", "bulk-3": "7", r.FoldedFlow: "1",
	} {
		pgtest.Eventually(t, id+" exists", func() bool {
			_, err := c.GetFlow(ctx, id, nil)
			return err == nil
		})
		r.want("the output of "+id, string(r.Await(id, client.Completed).Output), output)
	}
	moved := r.Await("moved", client.Failed)
	r.want("how the moved flow ended", fmt.Sprint(moved.Error.Category, moved.CompensationFailures), "declined[]")
	for id, total := range map[string]int{r.PacedOperation: 2, r.NewOperation: 1} {
		op, err := c.WaitOperation(ctx, id, nil)
		r.Must(err)
		r.want("an operation's end", fmt.Sprintln(op.Status, op.Done, op.Total), fmt.Sprintln("completed", total, total))
	}
	_, err = c.GetFlow(ctx, "idle-1", nil)
	r.want("the flow of a paused trigger", client.Code(err), "not_found")
}

func (r *restored) checkFormat2IsAsItWasLeft() {
	ctx, c := r.t.Context(), r.Client
	for id, reason := range map[string]string{"event": "event", "awaiting": "event", "breaker": "limit", "halted-queued": "paused", "halted-new": "paused"} {
		r.AwaitWait(id, reason)
	}
	limit, err := c.GetLimit(ctx, "vendor", nil)
	r.Must(err)
	r.want("the limit's open breakers and ETag", fmt.Sprintln(limit.OpenBreakers, limit.ETag), fmt.Sprintln(1, r.LimitETag))

	f := r.Flow("generations")
	r.want("the generation, label and summary", fmt.Sprintln(f.Generation, f.Labels["plan"], string(f.Summary)), "3 gold 2\n")
	first := ""
	for entry, err := range c.GenerationHistory(ctx, "generations", 1) {
		r.Must(err)
		first = cmp.Or(first, string(entry.Input))
	}
	r.want("the input of the first generation", first, input)

	r.want("a second answer to a question", fmt.Sprint(post(r.t, r.URL+r.OtherAnswerPath, "", nil)), "409")
	r.want("the flow of a folded start's key", startFolded(r.t, r.App), r.FoldedFlow)
	audit, err := c.ListAudit(ctx, &client.ListAuditParams{Action: "flow.migrate"})
	r.Must(err)
	if len(audit.Items) != 1 || audit.Items[0].Target != "moved" {
		r.t.Errorf("the audit log's moves are %+v", audit.Items)
	}
}

// serveCredentials is a token endpoint, and a service that says whether a request had its secret or token.
func serveCredentials(w http.ResponseWriter, request *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	var answer any = request.Header.Get("X-Secret") == "hunter2-hunter2"
	switch _, password, _ := request.BasicAuth(); {
	case request.URL.Path == "/token-check":
		answer = request.Header.Get("Authorization") == "Bearer "+accessToken
	case request.URL.Path == "/hook/token" && password == clientSecret:
		answer = map[string]any{"access_token": accessToken, "token_type": "Bearer", "expires_in": 1}
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func putTrigger(t *testing.T, a *apptest.App, name, spec string) {
	_, _, err := a.Client.PutTrigger(t.Context(), name, decode[client.TriggerSpec](a, spec), nil)
	a.Must(err)
}

func publish(t *testing.T, a *apptest.App, name, key, data string) {
	_, err := a.Client.Publish(t.Context(), name, key, json.RawMessage(data))
	a.Must(err)
}

func signal(t *testing.T, a *apptest.App, id, name, payload string) {
	a.Must(a.Client.Signal(t.Context(), id, name, json.RawMessage(payload)))
}

func signalByOperation(t *testing.T, a *apptest.App, members string) string {
	request := decode[client.NewOperation](a, `{"action":"signal","options":{"name":"go","payload":7},`+members+`}`)
	op, _, err := a.Client.CreateOperation(t.Context(), request, nil)
	a.Must(err)
	return op.ID
}

func startFolded(t *testing.T, a *apptest.App) string {
	start := decode[client.Start](a, `{"definition":"identity","input":2,"coalesce":{"key":"k","delay_ms":30000}}`)
	f, _, err := a.Client.StartFlow(t.Context(), start, &client.StartFlowParams{IdempotencyKey: "folded"})
	a.Must(err)
	return f.ID
}

func awaitStep(t *testing.T, a *apptest.App, id, step string) {
	pgtest.Eventually(t, id+" waits at "+step, func() bool {
		waits := a.Flow(id).WaitingOn
		return len(waits) > 0 && waits[0].Step == step
	})
}

func awaitWindow(t *testing.T, a *apptest.App, trigger string, size int32) {
	pgtest.Eventually(t, trigger+" has a window", func() bool {
		windows, err := a.Client.ListWindows(t.Context(), trigger, nil)
		return err == nil && len(windows.Items) == 1 && windows.Items[0].Size == size
	})
}

func post(t *testing.T, url, body string, header http.Header) (status int) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header = header.Clone()
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	return reply.StatusCode
}
