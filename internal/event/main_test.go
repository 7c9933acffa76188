package event_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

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

func (w *world) publish(name, key, data string) string {
	w.t.Helper()
	event, err := w.Client.Publish(w.t.Context(), name, key, json.RawMessage(data))
	w.Must(err)
	return event.ID
}

// publishAll publishes an event for each number from 0 to below n, in one batch.
func (w *world) publishAll(name, key string, n int) (ids []string) {
	w.t.Helper()
	var batch client.EventBatch
	for i := range n {
		batch.Events = append(batch.Events, client.NewEvent{Name: name, Key: key, Data: client.MustJSON(i)})
	}
	result, err := w.Client.PublishEvents(w.t.Context(), batch)
	w.Must(err)
	for _, item := range result.Items {
		w.same(item.Status, 201)
		ids = append(ids, item.ID)
	}
	return ids
}

func (w *world) run(definition, id string) string {
	w.t.Helper()
	return w.Begin(fmt.Sprintf(`{"definition": %q, "id": %q}`, definition, id))
}

func (w *world) signal(id, name string, value any) {
	w.t.Helper()
	w.Must(w.Client.Signal(w.t.Context(), id, name, value))
}

func (w *world) same(got, want any) {
	w.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		w.t.Fatalf("got %v, want %v", got, want)
	}
}

// gives waits for a flow to exist, and to complete with an output.
func (w *world) gives(id, want string) {
	w.t.Helper()
	w.awaitCount("flow WHERE id = '"+id+"'", 1)
	if got := w.Await(id, client.Completed).Output; !payload.Equal(got, []byte(want)) {
		w.t.Fatalf("flow %s gave %s, want %s", id, got, want)
	}
}

func (w *world) tryTrigger(name, spec string) error {
	var body client.TriggerSpec
	w.Must(json.Unmarshal([]byte(spec), &body))
	_, _, err := w.Client.PutTrigger(w.t.Context(), name, body, nil)
	return err
}

func (w *world) trigger(name, spec string) {
	w.t.Helper()
	w.Must(w.tryTrigger(name, spec))
}

// effects waits until an event has effects of just these kinds, and returns the last.
func (w *world) effects(id, kinds string) (last client.EventEffect) {
	w.t.Helper()
	pgtest.Eventually(w.t, "event "+id+" has the effects "+kinds, func() bool {
		event, err := w.Client.GetEvent(w.t.Context(), id)
		w.Must(err)
		var got []string
		for _, last = range event.Effects {
			got = append(got, last.Kind)
		}
		if len(got) >= len(strings.Fields(kinds)) && event.PendingTriggers == 0 {
			w.same(got, strings.Fields(kinds))
			return true
		}
		return false
	})
	return last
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

// begin opens a transaction such as an application's, and runs statements in it.
func (w *world) begin(statements ...string) pgx.Tx {
	w.t.Helper()
	conn, err := pgx.Connect(w.t.Context(), w.DatabaseURL)
	w.Must(err)
	w.t.Cleanup(func() { _ = conn.PgConn().Conn().Close() })
	tx, err := conn.Begin(w.t.Context())
	w.Must(err)
	for _, sql := range statements {
		_, err := tx.Exec(w.t.Context(), sql)
		w.Must(err)
	}
	return tx
}

func (w *world) commit(tx pgx.Tx) { w.Must(tx.Commit(w.t.Context())) }
