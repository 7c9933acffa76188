package compat

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// input is every flow's. It is large enough to be stored apart from the records that refer to it.
var input = `{"id":731902846571930467,"text":"a\u0000b` + strings.Repeat("é", 200) + `"}`

// scene is what one scenario acts on. Its methods fail the test on an error.
type scene struct {
	t          *testing.T
	ctx        context.Context
	name       string
	deployment *deployment
	baton      baton
	service    *service
	effects    []string // the calls that the service must have had by the end
}

func newScene(t *testing.T, name string, d *deployment, b baton) *scene {
	return &scene{t: t, ctx: t.Context(), name: name, deployment: d, baton: b, service: startService(t)}
}

func (s *scene) run(scenario func(*scene)) {
	scenario(s)
	s.service.wantEffects(s.t, s.effects...)
}

// api is the client for the next request.
func (s *scene) api() *client.Client { return s.deployment.nextAPI().client }

func (s *scene) must(err error) {
	s.t.Helper()
	must(s.t, err)
}

// want compares how two values print. Bytes print as text.
func (s *scene) want(what string, got, want any) {
	s.t.Helper()
	if text, ok := got.(json.RawMessage); ok {
		got = string(text)
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.t.Fatalf("%s:\n got %.2000s\nwant %.2000s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func decode[T any](s *scene, text string) (value T) {
	s.t.Helper()
	s.must(json.Unmarshal([]byte(text), &value))
	return value
}

// define registers a definition. In its source, SERVICE is the service's URL and NAME is the scenario's.
func (s *scene) define(name, source string) {
	s.t.Helper()
	source = strings.NewReplacer("SERVICE", s.service.url, "NAME", s.name).Replace(source)
	_, _, err := s.api().PutDefinition(s.ctx, name, json.RawMessage(source), nil)
	s.must(err)
}

// begin registers the scenario's definition, and starts its flow.
func (s *scene) begin(source string) {
	s.t.Helper()
	s.define(s.name, source)
	s.start(s.name)
}

// start starts a flow of the scenario's definition.
func (s *scene) start(id string) {
	s.t.Helper()
	_, err := s.api().Start(s.ctx, client.Start{ID: &id, Definition: s.name, Input: json.RawMessage(input)})
	s.must(err)
}

func (s *scene) signal(id, name, payload string) {
	s.t.Helper()
	s.must(s.api().Signal(s.ctx, id, name, json.RawMessage(payload)))
}

func (s *scene) flow(id string) *client.Flow {
	s.t.Helper()
	f, err := s.api().GetFlow(s.ctx, id, nil)
	s.must(err)
	return f
}

// awaitWait waits until a flow exists, and one of its steps waits for a reason.
func (s *scene) awaitWait(id, step, reason string) (wait client.Wait) {
	s.t.Helper()
	pgtest.Eventually(s.t, fmt.Sprintf("step %s of %s waits for %s", step, id, reason), func() bool {
		f, err := s.api().GetFlow(s.ctx, id, nil)
		if client.Code(err) == "not_found" {
			return false
		}
		s.must(err)
		if f.Status.Ended() {
			s.t.Fatalf("%s is %s instead of waiting at %s: %+v", id, f.Status, step, f.Error)
		}
		i := slices.IndexFunc(f.WaitingOn, func(w client.Wait) bool { return w.Step == step && w.Reason == reason })
		if i >= 0 {
			wait = f.WaitingOn[i]
		}
		return i >= 0
	})
	return wait
}

func (s *scene) awaitEnd(id string, status client.FlowStatus) *client.Flow {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.ctx, pgtest.LongPatience)
	defer cancel()
	f, err := s.api().Wait(ctx, id)
	if err != nil {
		s.t.Fatalf("%s did not end: %v; it waits on %+v", id, err, s.flow(id).WaitingOn)
	}
	if f.Status != status {
		s.t.Fatalf("%s is %s, not %s: output %.200s, error %+v", id, f.Status, status, f.Output, f.Error)
	}
	return f
}

func (s *scene) awaitOutput(id, output string) {
	s.t.Helper()
	s.want("the output of "+id, s.awaitEnd(id, client.Completed).Output, output)
}

// history returns the entries of one type in the history of the scenario's flow.
func (s *scene) history(entryType string) (entries []client.HistoryEntry) {
	s.t.Helper()
	for entry, err := range s.api().History(s.ctx, s.name) {
		s.must(err)
		if entry.Type == entryType {
			entries = append(entries, entry)
		}
	}
	return entries
}

// wantHistory checks which steps have an entry of one type, and in what order.
func (s *scene) wantHistory(entryType string, steps ...string) {
	s.t.Helper()
	var got []string
	for _, entry := range s.history(entryType) {
		got = append(got, entry.Step)
	}
	s.want("the steps with "+entryType, got, steps)
}

// claimAs claims tasks of the scenario's activity.
func (s *scene) claimAs(claim client.Claim) []client.Task {
	s.t.Helper()
	claim.Worker, claim.Activities = "tester", []string{s.name}
	if claim.LeaseMs == nil {
		claim.LeaseMs = new(int64(3_600_000))
	}
	claimed, err := s.api().ClaimTasks(s.ctx, claim)
	s.must(err)
	if claim.WaitMs > 0 && len(claimed.Tasks) == 0 {
		s.t.Fatal("no task came")
	}
	return claimed.Tasks
}

// claim waits for the next task, which must be that of a step.
func (s *scene) claim(step string) client.Task {
	s.t.Helper()
	task := s.claimAs(client.Claim{MaxTasks: new(1), WaitMs: pgtest.Patience.Milliseconds()})[0]
	s.want("the next task's step", task.Step, step)
	return task
}

func (s *scene) wantNoTask() {
	s.t.Helper()
	s.want("the tasks on offer", s.claimAs(client.Claim{}), []client.Task{})
}

func (s *scene) complete(task client.Task, output string) {
	s.t.Helper()
	s.must(s.api().CompleteTask(s.ctx, task.Lease, client.Completion{Output: json.RawMessage(output)}))
}

func (s *scene) fail(task client.Task, category string) {
	s.t.Helper()
	s.must(s.api().FailTask(s.ctx, task.Lease, client.TaskFailure{Category: category, Message: "it failed", Details: json.RawMessage(input)}))
}

// open requests a signed link, with no key, and returns the answer's body.
func (s *scene) open(method, link string) string {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.ctx, method, s.deployment.nextAPI().url+strings.TrimPrefix(link, publicURL), nil)
	s.must(err)
	reply, err := (&http.Client{Timeout: pgtest.Patience}).Do(request)
	s.must(err)
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode >= http.StatusMultipleChoices {
		s.t.Fatalf("%s %s: %s %s %v", method, link, reply.Status, body, err)
	}
	return string(body)
}

// rowsOf runs a statement, and returns how many rows it found or changed.
func (s *scene) rowsOf(statement string, args ...any) int64 {
	s.t.Helper()
	conn, err := pgx.Connect(s.ctx, s.deployment.databaseURL)
	s.must(err)
	defer conn.Close(s.ctx)
	result, err := conn.Exec(s.ctx, statement, args...)
	s.must(err)
	return result.RowsAffected()
}
