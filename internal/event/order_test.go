package event_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

// holdCommits makes each transaction that inserts into a table stop just before it commits, until the returned one ends.
func (w *world) holdCommits(table string) pgx.Tx {
	w.t.Helper()
	_, err := w.db.Pool.Exec(w.t.Context(), fmt.Sprintf(`
		CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(7); RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON %s INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hold()`, table))
	w.Must(err)
	return w.begin("SELECT pg_advisory_xact_lock(7)")
}

const blocked = "pg_locks WHERE locktype = 'advisory' AND NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"

// Each of these waits once it has had the signal go: as its next step, or in its next generation.
var waiters = map[string]string{
	"a wait's start": `steps:
  - {name: go, wait: {signal: go}}
  - {name: paid, wait: {event: paid, key: k}, output: "${result.data}"}`,
	"a continue": `steps:
  - {name: go, if: "${input == null}", wait: {signal: go}}
  - {name: again, if: "${input == null}", continue: {input: 1}}
  - {name: paid, wait: {event: paid, key: k}, output: "${result.data}"}`,
}

func TestAWaitSeesAnEventWhicheverCommitsFirst(t *testing.T) {
	t.Parallel()
	for name, source := range waiters {
		for _, first := range []string{"sluice_event", "sluice_subscription"} {
			t.Run(name+" with "+first+" held open", func(t *testing.T) {
				w := start(t, apptest.Options{FullPool: true})
				w.Define("d", source)
				w.run("d", "f")
				acts := []func(){func() { w.publish("paid", "k", "1") }, func() { w.signal("f", "go", nil) }}
				if first != "sluice_event" {
					acts[0], acts[1] = acts[1], acts[0]
				}
				gate := w.holdCommits(first)
				var both sync.WaitGroup
				for i, act := range acts {
					both.Go(act)
					w.awaitCount(blocked, i+1)
				}
				w.commit(gate)
				both.Wait()
				w.gives("f", "1")
			})
		}
	}
}

func TestAFlowSeesAnEventThatCommitsWhileItsCreationIsOpen(t *testing.T) {
	w := start(t, apptest.Options{FullPool: true})
	w.Define("d", waiters["a wait's start"])
	gate := w.holdCommits("flow")
	var creating sync.WaitGroup
	creating.Go(func() { w.run("d", "f") })
	w.awaitCount(blocked, 1)
	w.publish("paid", "k", "1")
	w.commit(gate)
	creating.Wait()
	w.signal("f", "go", nil)
	w.gives("f", "1")
}

func TestAFlowSeesAnEventThatHadItsPositionFirstAndCommitsAfterItsCreation(t *testing.T) {
	w := start(t, apptest.Options{FullPool: true})
	w.Define("d", waiters["a wait's start"])
	w.publish("paid", "k", "0")
	gate := w.holdCommits("sluice_event")
	var publishing sync.WaitGroup
	publishing.Go(func() { w.publish("paid", "k", "1") })
	w.awaitCount(blocked, 1)
	w.run("d", "f")
	w.commit(gate)
	publishing.Wait()
	w.signal("f", "go", nil)
	w.gives("f", "1")
}

func TestAStagedEventComesBeforeALaterFlowAndALaterChangeOfATrigger(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	w.Define("d", `{steps: [{name: a, wait: {event: e}, output: "${result.data}"}]}`)
	w.Define("echo", echo)
	w.trigger("t", `{"event": "last", "start": {"definition": "echo", "id": "last"}}`)
	w.commit(w.begin(`SELECT sluice_publish('default', 'last', data => '0')`))
	w.Must(w.Client.DeleteTrigger(t.Context(), "t"))
	w.commit(w.begin(`SELECT sluice_publish('default', 'e', data => '1')`))
	w.run("d", "f")
	w.publish("e", "", "2")
	w.AddWorker(apptest.Options{}.Worker)
	w.gives("f", "2")
	w.gives("last", "0")
}

func TestAnApplicationsOpenTransactionIsSeenWhenItCommitsAndDelaysNothing(t *testing.T) {
	w := start(t)
	w.Define("d", `steps:
  - {name: a, wait: {event: paid, key: k}}
  - {name: again, if: "${input == null}", continue: {input: "${steps.a.data}"}}
output: ${[input, steps.a.data]}`)
	// Both have written before the flow exists, and so have the lowest numbers.
	slow := w.begin(`SELECT sluice_publish('default', 'paid', 'k', '{ "slow": "a b" }', 'slow')`, `SELECT sluice_publish('default', 'paid', 'k', '0', 'shared')`)
	undone := w.begin(`SELECT sluice_publish('default', 'paid', 'k', '"never"')`)
	w.run("d", "f")
	w.commit(w.begin(`SELECT sluice_publish('default', 'paid', 'k', '"fast"', 'shared')`))
	w.effects("shared", "woke")
	w.Must(undone.Rollback(t.Context()))
	w.commit(slow)
	w.gives("f", `["fast", {"slow": "a b"}]`)
	w.same(w.count("sluice_event"), 2)
}

func TestEventsFromSQLAndTheAPIAreTakenAsTheyWereAcknowledged(t *testing.T) {
	w := start(t)
	w.Define("d", `steps:
  - {name: a, wait: {event: e}}
  - {name: b, wait: {event: e}}
output: ${[steps.a.data, steps.b.data]}`)
	w.run("d", "f")
	w.commit(w.begin(`SELECT sluice_publish('default', 'e', data => '1')`))
	w.publish("e", "", "2")
	w.gives("f", "[1, 2]")
}

func TestAWaitDoesNotTimeOutAheadOfAnEventThatIsStillStaged(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	w.Define("d", `{steps: [{name: a, wait: {event: e, timeout: 1h}, output: "${result.data}"}]}`)
	w.run("d", "f")
	w.commit(w.begin(`SELECT sluice_publish('default', 'e', data => '1')`, "UPDATE inbox SET due_at = now()"))
	gate := w.begin("SELECT FROM sluice_staged_event FOR UPDATE")
	w.AddWorker(apptest.Options{}.Worker)
	w.awaitCount("inbox WHERE id = 1", 0) // the timer has fired
	w.commit(gate)
	w.gives("f", "1")
}
