package upgrade

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestEveryReleasedDatabaseOpensAndItsFlowsFinish(t *testing.T) {
	if *record != "" {
		recordRelease(t, *record)
	}
	releases, err := os.ReadDir("testdata")
	if err != nil || len(releases) == 0 {
		t.Fatalf("no release in testdata: %v", err)
	}
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			r := restore(t, filepath.Join("testdata", release.Name()))
			r.honourWhatWasHandedOut()
			r.finishFlows()
		})
	}
}

type restored struct {
	*apptest.App
	handedOut
	t         *testing.T
	service   string
	delivered atomic.Bool
}

func restore(t *testing.T, folder string) *restored {
	r := &restored{t: t}
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	manifest, err := os.ReadFile(filepath.Join(folder, "handed-out.json"))
	must(err)
	must(json.Unmarshal(manifest, &r.handedOut))
	service := httptest.NewServer(http.HandlerFunc(r.serve))
	t.Cleanup(service.Close)
	r.service = service.URL

	sql, err := os.ReadFile(filepath.Join(folder, "database.sql"))
	must(err)
	url := pgtest.EmptyURL(t)
	conn, err := pgx.Connect(t.Context(), url)
	must(err)
	_, err = conn.Exec(t.Context(), strings.ReplaceAll(string(sql), recordedReceiver, service.URL+"/hook"))
	must(err)
	must(conn.Close(t.Context()))
	r.App = apptest.Start(t, apptest.Options{DatabaseURL: url, Worker: app.WorkerSettings{Retention: "36500d"}})
	return r
}

func (r *restored) serve(w http.ResponseWriter, request *http.Request) {
	if request.URL.Path != "/hook" {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(request.Header.Get("X-Secret") == "hunter2-hunter2")
		return
	}
	event, err := client.ReadWebhook(r.WebhookSecret, request)
	if err != nil || string(event.Data.Output) != input {
		r.t.Errorf("the webhook is %+v: %v", event, err)
	}
	r.delivered.Store(true)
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

func (r *restored) finishFlows() {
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
	for f, err := range c.Flows(ctx, client.ListFlowsParams{Status: client.Running}) {
		r.t.Errorf("%s is still running: %v", f.ID, err)
	}
}

func (r *restored) fetch(method, path string) string {
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.URL+path, nil)
	r.Must(err)
	reply, err := http.DefaultClient.Do(request)
	r.Must(err)
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode >= 300 {
		r.t.Fatalf("%s %s: %s %s %v", method, path, reply.Status, body, err)
	}
	return string(body)
}

func (r *restored) want(what, got, want string) {
	r.t.Helper()
	if got != want {
		r.t.Errorf("%s is %.100s, want %.100s", what, got, want)
	}
}
