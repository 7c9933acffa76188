package event_test

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/event"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

func TestTheFirstEventWithAnIDStandsEvenAfterItHasExpired(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	publish := func(data string) string {
		e, created, err := w.Client.PublishEvent(t.Context(), client.NewEvent{ID: new("a"), Name: "e", Key: "k", Data: []byte(data)})
		w.Must(err)
		return fmt.Sprint(created, " ", string(e.Data))
	}
	w.same(publish("1.10"), "true 1.10")
	w.same(publish("2"), "false 1.10")
	w.Must(event.Sweep(t.Context(), w.db, 0))
	_, err := w.Client.GetEvent(t.Context(), "a")
	w.same(client.Code(err), "not_found")
	w.same(publish("3"), "false null")

	_, err = w.db.Pool.Exec(t.Context(), "UPDATE sluice_expired_event SET position = position - $1", event.IDsTakenFor.Microseconds())
	w.Must(err)
	w.Must(event.Sweep(t.Context(), w.db, 0))
	w.same(publish("4"), "true 4")
}

func TestEachEventOfABatchStandsAloneAndListsFilter(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	result, err := w.Client.PublishEvents(t.Context(), client.EventBatch{Events: []client.NewEvent{
		{ID: new("a"), Name: "x", Key: "1"}, {Name: "flow.failed"}, {ID: new("a"), Name: "y"}, {ID: new("b/c"), Name: "x"},
		{Name: "x", Key: strings.Repeat("k", 513)}, {Name: "x y"}, {ID: new("b"), Name: "y", Key: "1"}, {ID: new("c"), Name: "x", Key: "2"},
	}})
	w.Must(err)
	var statuses []int
	for _, item := range result.Items {
		statuses = append(statuses, item.Status)
	}
	w.same(statuses, []int{201, 422, 200, 422, 422, 422, 201, 201})

	list := func(params client.ListEventsParams) (ids string) {
		for params.Limit = 2; ; {
			page, err := w.Client.ListEvents(t.Context(), &params)
			w.Must(err)
			for _, e := range page.Items {
				ids += e.ID
			}
			if page.NextCursor == nil {
				return ids
			}
			params.Cursor = *page.NextCursor
		}
	}
	b, err := w.Client.GetEvent(t.Context(), "b")
	w.Must(err)
	w.same(list(client.ListEventsParams{}), "cba")
	w.same(list(client.ListEventsParams{Name: "x"}), "ca")
	w.same(list(client.ListEventsParams{Key: "1"}), "ba")
	w.same(list(client.ListEventsParams{After: b.At, Before: b.At.Add(time.Microsecond)}), "b")

	other, err := w.Client.CreateNamespace(t.Context(), client.NewNamespace{Name: "other"})
	w.Must(err)
	_, err = w.ClientFor(w.URL, other.Key).GetEvent(t.Context(), "b")
	w.same(client.Code(err), "not_found")
}

func TestSluicePublishRefusesWhatTheAPIWouldAndNeedsOnlyExecute(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	for arguments, want := range map[string]string{
		`'nobody', 'e'`:                                            "no namespace",
		`'default', NULL`:                                          "the name must",
		`'default', 'é'`:                                           "the name must",
		`'default', 'flow.failed'`:                                 "Sluice's own",
		`'default', 'e', repeat('é', 257)`:                         "the key",
		`'default', 'e', '', '{'`:                                  "json",
		`'default', 'e', '', '"\ud800"'`:                           "json",
		`'default', 'e', '', '[{"a":1,"a":":"}]'`:                  "repeats a member",
		`'default', 'e', id => 'a/b'`:                              "the id cannot",
		`'default', 'e', id => ''`:                                 "the id must",
		`'default', 'e', id => repeat('😀', 201)`:                   "the id must",
		`'default', 'e', '', repeat('[', 257) || repeat(']', 257)`: "nests",
	} {
		if _, err := w.db.Pool.Exec(t.Context(), "SELECT sluice_publish("+arguments+")"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("sluice_publish(%s) gave %v, want %q", arguments, err, want)
		}
	}

	// The role is made in transactions that are rolled back, since all of a server's databases share it.
	role := "app_" + strings.ToLower(rand.Text())
	const publish = `SELECT sluice_publish('default', 'e', 'k', E'{"a": "x \\" y\\u0000",\n "n": [1.10, {}]}', 'i')`
	tx := w.begin("CREATE ROLE "+role, "SET LOCAL ROLE "+role)
	if _, err := tx.Exec(t.Context(), publish); err == nil || !strings.Contains(err.Error(), "permission denied") {
		t.Errorf("a role with no grant got %v", err)
	}
	w.Must(tx.Rollback(t.Context()))
	w.commit(w.begin("CREATE ROLE "+role, "GRANT EXECUTE ON FUNCTION sluice_publish TO "+role, "SET LOCAL ROLE "+role,
		"SET LOCAL search_path = pg_catalog", strings.Replace(publish, "sluice_", "public.sluice_", 1),
		"RESET ROLE", "DROP OWNED BY "+role, "DROP ROLE "+role))
	e, err := w.Client.GetEvent(t.Context(), "i")
	w.Must(err)
	w.same(string(e.Data), `{"a":"x \" y\u0000","n":[1.10,{}]}`)
}

func TestRetentionKeepsAnEventThatAWaitATriggerOrAWindowStillNeeds(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	w.Define("wait", `{steps: [{name: a, wait: {event: e}, output: "${result.data}"}]}`)
	w.Define("echo", `{steps: [{name: a, set: "${input}"}]}`)
	w.trigger("t", `{"event": "w", "window": {"quiet_ms": 3600000}, "start": {"definition": "echo", "id": "batch"}}`)
	w.run("wait", "f")
	w.commit(w.begin(`SELECT sluice_publish('default', 'e', '', '1', 'e')`, `SELECT sluice_publish('default', 'w', '', '2', 'w')`, `SELECT sluice_publish('default', 'idle')`))
	w.effects("e", "")
	sweep := func(left int) {
		t.Helper()
		w.Must(event.Sweep(t.Context(), w.db, 0))
		w.same(w.count("sluice_event"), left)
	}
	sweep(2)
	w.AddWorker(apptest.Options{}.Worker)
	w.gives("f", "1")
	w.effects("w", "collected")
	sweep(1)
	w.Must(w.Client.DeleteTrigger(t.Context(), "t"))
	w.gives("batch", "[2]")
	sweep(0)
	sweep(0)
	for _, table := range []string{"event_effect", "subscription", "trigger", "trigger_revision", "window", "window_event"} {
		w.same(table+fmt.Sprint(w.count("sluice_"+table)), table+"0")
	}
}
