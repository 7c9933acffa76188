package operation_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/operation"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestAnOperationActsOnceOnAFixedSet(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true, FullPool: true})
	const flows = 600
	w.Define("bad", failing)
	w.startAll("bad", flows)
	w.Begin(`{"id": "spent", "definition": "bad", "policy": {"max_replay_count": 0}}`)
	w.Begin(`{"id": "broken", "definition": "bad"}`)
	op := w.create(`{"action": "replay", "filter": {"status": "failed", "error_category": "down"}}`)
	w.same(fmt.Sprint(op.Status, " ", op.Total, " ", op.Selecting), "running 602 false")

	w.Begin(`{"id": "later", "definition": "bad"}`)
	_, err := w.Client.ReplayFlow(t.Context(), "bad-1", client.Replay{})
	w.Must(err)
	w.Must(w.Client.DeleteFlow(t.Context(), "bad-2"))
	w.exec(`ALTER TABLE flow ADD CHECK (id <> 'broken' OR replays = 0)`) // its batch fails until it is alone
	holder, err := w.db.Pool.Begin(t.Context())
	w.Must(err)
	defer func() { _ = holder.Rollback(t.Context()) }()
	_, err = holder.Exec(t.Context(), `SELECT FROM flow WHERE id = 'bad-3' FOR UPDATE`)
	w.Must(err)

	w.AddWorker(app.WorkerSettings{})
	w.AddWorker(app.WorkerSettings{})
	w.awaitCount("flow WHERE replays = 1", flows-2) // a busy flow holds up no other
	w.Must(holder.Commit(t.Context()))
	op = w.ends(op, "598 2 2")
	w.same(op.Problems[0].FlowID+" "+op.Problems[0].Code, "spent replay_limit_exceeded")
	w.same(op.Problems[1].FlowID+" "+op.Problems[1].Code, "broken internal")
	w.same(w.count("flow WHERE replays = 1 AND status = 'failed'"), flows-1)
	w.same(w.count("flow WHERE replays <> 1 AND NOT erased"), 3)
	w.same(w.count("sluice_operation_member"), 0)
}

func TestAFlowThatNoLongerMatchesIsSkipped(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	w.Define("two", `steps: [{name: a, wait: {signal: go}}, {name: b, wait: {signal: go}}]`)
	w.startAll("two", 3)
	op := w.create(`{"action": "cancel", "filter": {"step": "a"}}`)
	w.Must(w.Client.Signal(t.Context(), "two-1", "go", nil))
	w.AddWorker(app.WorkerSettings{})
	w.ends(op, "2 1 0")
	w.same(w.Flow("two-1").Status, client.Running)
}

func TestASetOfManyPagesIsFixedBeforeTheFirstAction(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	w.Define("bad", failing)
	w.startAll("bad", 5)
	op := w.create(`{"action": "replay", "filter": {"definition": "bad"}}`)
	// As if the api had died after a first page of two flows.
	w.exec(`DELETE FROM sluice_operation_member WHERE turn < -1`)
	w.exec(`UPDATE sluice_operation SET total = 2, list_cursor = (SELECT uid::text FROM flow WHERE id = 'bad-3')`)
	w.Begin(`{"id": "later", "definition": "bad"}`)
	op, err := w.Client.GetOperation(t.Context(), op.ID)
	w.Must(err)
	w.same(op.Selecting, true)
	w.AddWorker(app.WorkerSettings{})
	w.ends(op, "5 0 0")
	w.same(w.count("flow WHERE replays = 1 AND id ^@ 'bad-'"), 5)
}

func TestAPacedOperationCanBeCancelledListedAndSwept(t *testing.T) {
	w := start(t)
	w.Define("bad", failing)
	w.startAll("bad", 30)
	first := w.ends(w.create(`{"action": "replay", "filter": {"definition": "bad"}, "per_second": 100}`), "30 0 0")
	if took := first.FinishedAt.Sub(first.CreatedAt); took < 250*time.Millisecond { // the last five go together
		t.Errorf("30 flows at 100 a second took only %v", took)
	}

	slow := w.create(`{"action": "replay", "filter": {"definition": "bad"}, "per_second": 0.001}`)
	w.awaitCount("flow WHERE replays = 2 AND id = 'bad-0'", 1)
	for range 2 {
		op, err := w.Client.CancelOperation(t.Context(), slow.ID)
		w.Must(err)
		w.same(fmt.Sprint(op.Status, " ", op.Done, " of ", op.Total), "cancelled 1 of 30")
	}
	w.awaitCount("sluice_operation WHERE due_at IS NOT NULL", 0)
	w.same(w.count("sluice_operation_member"), 0)
	w.same(w.count("flow WHERE replays = 2"), 1)
	op, err := w.Client.CancelOperation(t.Context(), first.ID)
	w.Must(err)
	w.same(op.Status, client.OperationCompleted)

	list := func(status client.OperationStatus) (ids []string) {
		for op, err := range client.All(func(cursor string) (*client.OperationList, error) {
			return w.Client.ListOperations(t.Context(), &client.ListOperationsParams{Status: status, Cursor: cursor, Limit: 1})
		}) {
			w.Must(err)
			ids = append(ids, op.ID)
		}
		return ids
	}
	w.same(list(""), []string{slow.ID, first.ID})
	w.same(list(client.OperationCompleted), []string{first.ID})

	w.exec(`UPDATE sluice_operation SET finished_at = now() - interval '25 hours' WHERE status = 'completed'`)
	w.Must(operation.Sweep(t.Context(), w.db, 48*time.Hour))
	w.same(len(list("")), 2)
	w.Must(operation.Sweep(t.Context(), w.db, time.Nanosecond))
	w.same(list(""), []string{slow.ID})
}

func TestRequestsAreCheckedAndRepeatsFindTheirOperation(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	w.Define("bad", failing)
	w.startAll("bad", 2)
	for body, want := range map[string]string{
		`{"filter": {"status": "failed"}}`:                                       "/action",
		`{"action": "rerun", "ids": ["a"]}`:                                      "/action",
		`{"action": "replay"}`:                                                   "/filter",
		`{"action": "replay", "filter": {}}`:                                     "/filter",
		`{"action": "replay", "filter": {"labels": {}}}`:                         "/filter",
		`{"action": "replay", "filter": {"status": null}}`:                       "/filter",
		`{"action": "replay", "filter": {"staus": "failed"}}`:                    "/filter/staus",
		`{"action": "replay", "filter": {"status": "faild"}}`:                    "/filter",
		`{"action": "replay", "filter": {"status": "failed", "definition": ""}}`: "/filter/definition",
		`{"action": "replay", "filter": {"status": "failed"}, "ids": ["a"]}`:     "/ids",
		`{"action": "replay", "ids": []}`:                                        "/ids",
		`{"action": "replay", "ids": ["a"], "per_second": 0}`:                    "/per_second",
		`{"action": "replay", "ids": ["a"], "dryrun": true}`:                     "/dryrun",
		`{"action": "replay", "ids": ["a"], "options": {"from": "end"}}`:         "/options/from",
		`{"action": "pause", "ids": ["a"], "options": {"force": true}}`:          "/options/force",
		`{"action": "signal", "ids": ["a"]}`:                                     "/options/name",
	} {
		status, answer := w.send(http.MethodPost, w.URL+"/v1/operations", body)
		var problem client.Problem
		if json.Unmarshal([]byte(answer), &problem) != nil || status != http.StatusUnprocessableEntity || !strings.HasPrefix(problem.Pointer, want) {
			t.Errorf("%s should be refused at %s: %d %s", body, want, status, answer)
		}
	}
	w.same(w.count("sluice_operation"), 0)

	const request = `{"action": "signal", "ids": ["bad-0", "bad-0", "none", "\u0000"], "options": {"name": "go", "payload": 1}}`
	op, created, err := w.try(request, "once")
	w.Must(err)
	w.same(fmt.Sprint(created, op.Total, op.Failed), "true 3 2")
	w.same(op.Problems[1].FlowID+" "+op.Problems[1].Code, "none not_found")
	again, created, err := w.try(strings.Replace(request, `"name": "go", "payload": 1`, `"payload": 1, "name": "go"`, 1), "once")
	w.Must(err)
	w.same(fmt.Sprint(again.ID == op.ID, created), "true false")
	for _, other := range []string{strings.Replace(request, "1}", "2}", 1), strings.Replace(request, "none", "bad-1", 1)} {
		_, _, err = w.try(other, "once")
		w.same(client.Code(err), "idempotency_key_conflict")
	}
	w.ends(w.create(`{"action": "delete", "filter": {"definition": "none"}}`), "0 0 0")
	w.ends(w.create(`{"action": "migrate", "ids": ["bad-0"], "options": {"dry_run": true}}`), "0 1 0")

	namespace, err := w.Client.CreateNamespace(t.Context(), client.NewNamespace{Name: "other"})
	w.Must(err)
	stranger := w.ClientFor(w.URL, namespace.Key)
	_, getErr := stranger.GetOperation(t.Context(), op.ID)
	_, cancelErr := stranger.CancelOperation(t.Context(), op.ID)
	w.same(client.Code(getErr)+" "+client.Code(cancelErr), "not_found not_found")
	theirs, _, err := stranger.CreateOperation(t.Context(), client.NewOperation{Action: client.ActionDelete, IDs: []string{"bad-0"}}, nil)
	w.Must(err)
	w.same(theirs.Failed, 1)

	w.exec(`UPDATE sluice_operation SET due_at = now() - interval '1000 seconds' WHERE status = 'running'`)
	if _, metrics := w.send(http.MethodGet, w.MetricsURL+"/metrics", ""); !strings.Contains(metrics, "\nsluice_operations_stalled_seconds 10") {
		t.Errorf("an operation with no worker does not show as stalled:\n%s", metrics)
	}

	w.exec(`INSERT INTO sluice_operation (id, namespace_id, next_turn, per_second, dry_run, action, key_name, request_hash)
		SELECT gen_random_uuid(), 1, 0, 0, false, 'pause', '', '' FROM generate_series(2, 100)`)
	_, _, err = w.try(request, "")
	w.same(client.Code(err), "too_many_operations")
}

func TestAStoredOperationIsNotRefusedForWantOfMemory(t *testing.T) {
	t.Parallel()
	operations := operation.New(operation.Config{DB: pgtest.Open(t), Metrics: prometheus.NewRegistry()})
	pool := pace.NewPool(1)
	taken := pool.Share(pace.Holder{Name: "other", Urgent: true})
	taken.TryResize(1)
	full := pace.NewAccount(pool.Share(pace.Holder{}))
	if err := full.Charge(500_000); !errors.Is(err, pace.ErrNoRoom) {
		t.Fatalf("the account has room: %v", err)
	}
	full.Forget()
	options := `{"name": "go", "payload": "` + strings.Repeat("x", 500_000) + `"}`
	request := operation.Request{Action: client.ActionSignal, IDs: &[]string{"none"}, Options: []byte(options)}
	if op, created, err := operations.Create(pace.WithAccount(t.Context(), full), operation.Caller{Namespace: 1}, request); err != nil || !created || op.Total != 1 {
		t.Errorf("created is %v, with %d flows: %v", created, op.Total, err)
	}
}

func (w *world) send(method, url, body string) (status int, answer string) {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), method, url, strings.NewReader(body))
	w.Must(err)
	request.Header.Set("Authorization", "Bearer "+w.Key)
	reply, err := http.DefaultClient.Do(request)
	w.Must(err)
	text, err := io.ReadAll(reply.Body)
	w.Must(errors.Join(err, reply.Body.Close()))
	return reply.StatusCode, string(text)
}
