package operation_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	failing = `steps: [{name: stop, fail: {category: down, message: no}}]`
	waiting = `{steps: [{name: w, wait: {signal: go}}], output: "${steps.w}"}`
)

// world is a deployment, and a way into its database.
type world struct {
	*apptest.App
	t  *testing.T
	db *db.DB
}

func start(t *testing.T, options ...apptest.Options) *world {
	t.Parallel()
	app := apptest.Start(t, options...)
	return &world{app, t, pgtest.Connect(t, app.DatabaseURL)}
}

// startAll starts flows of a definition, with the ids DEFINITION-0 and so on.
func (w *world) startAll(definition string, n int) {
	w.t.Helper()
	var batch client.Batch
	for i := range n {
		batch.Flows = append(batch.Flows, client.Start{ID: new(fmt.Sprint(definition, "-", i)), Definition: definition})
	}
	result, err := w.Client.StartFlows(w.t.Context(), batch, nil)
	w.Must(err)
	for _, item := range result.Items {
		w.same(item.Status, 201)
	}
}

func (w *world) try(request, key string) (*client.Operation, bool, error) {
	var body client.NewOperation
	w.Must(json.Unmarshal([]byte(request), &body))
	return w.Client.CreateOperation(w.t.Context(), body, &client.CreateOperationParams{IdempotencyKey: key})
}

func (w *world) create(request string) *client.Operation {
	w.t.Helper()
	op, _, err := w.try(request, "")
	w.Must(err)
	return op
}

// ends waits for an operation to complete with counts, written as "DONE SKIPPED FAILED".
func (w *world) ends(op *client.Operation, counts string) *client.Operation {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), pgtest.LongPatience)
	defer cancel()
	op, err := w.Client.WaitOperation(ctx, op.ID, nil)
	w.Must(err)
	if got := fmt.Sprint(op.Done, op.Skipped, op.Failed); got != counts || op.Status != client.OperationCompleted || op.Total != op.Done+op.Skipped+op.Failed {
		w.t.Fatalf("the operation should complete with %s: %s", counts, client.MustJSON(op))
	}
	return op
}

// does checks that a dry run counts as given and changes nothing, and that the operation then does as it said.
func (w *world) does(request, counts string) *client.Operation {
	w.t.Helper()
	const changes = `(SELECT FROM history UNION ALL SELECT FROM flow WHERE NOT erased UNION ALL SELECT FROM delivery, generate_series(1, turn)) c`
	before := w.count(changes)
	w.ends(w.create(`{"dry_run": true, `+request[1:]), counts)
	w.same(w.count(changes), before)
	return w.ends(w.create(request), counts)
}

func (w *world) same(got, want any) {
	w.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		w.t.Fatalf("got %v, want %v", got, want)
	}
}

func (w *world) exec(sql string) {
	w.t.Helper()
	_, err := w.db.Pool.Exec(w.t.Context(), sql)
	w.Must(err)
}

func (w *world) count(from string) (n int) {
	w.t.Helper()
	w.Must(w.db.Pool.QueryRow(w.t.Context(), "SELECT count(*) FROM "+from).Scan(&n))
	return n
}

func (w *world) awaitCount(from string, want int) {
	w.t.Helper()
	pgtest.Eventually(w.t, fmt.Sprint(want, " rows are in ", from), func() bool { return w.count(from) == want })
}

// settle waits until no flow has anything due.
func (w *world) settle() {
	w.t.Helper()
	w.awaitCount("inbox WHERE due_at < now() + interval '1 minute'", 0)
}
