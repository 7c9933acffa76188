package event_test

import (
	"context"
	"math"
	"testing"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Everything belongs to namespace 1 and trigger 1, so that no index can tell the rows apart by those.
const crowd = `
	CREATE TEMPORARY VIEW n AS SELECT i, md5(i::text)::uuid AS uid FROM generate_series(1, 20000) i;
	INSERT INTO sluice_event SELECT uid, uid, i, 1, i, 'e', i, '', 'null' FROM n;
	INSERT INTO sluice_event_effect SELECT 1, i, 'woke', '', uid, '', '' FROM n;
	INSERT INTO sluice_subscription SELECT uid, 1, uid, 0, false, 'a' FROM n;
	INSERT INTO sluice_trigger_event SELECT 1, i, 1, 1 FROM n;
	INSERT INTO sluice_trigger_flow SELECT 1, i, uid FROM n;
	INSERT INTO sluice_window SELECT 1, i, 100000 + i, 1, 1, 1, false, false, i FROM n;
	INSERT INTO sluice_window_event SELECT 1, i, i, 1 FROM n`

const buffersRead = `SELECT sum(pg_stat_get_xact_blocks_fetched(oid))::bigint FROM pg_class WHERE relname LIKE 'sluice\_%'`

func TestPlansMadeOnEmptyTablesReadFewBuffersBesideOtherKeys(t *testing.T) {
	t.Parallel()
	ctx, keys, some := t.Context(), []string{"9998", "9999"}, []int64{19998, 19999}
	type queries = *eventsql.Queries
	statements := map[string]func(*db.Tx, queries) error{
		"publish": func(_ *db.Tx, q queries) error {
			return errOf(q.Publish(ctx, eventsql.PublishParams{
				NamespaceID: []int32{1}, ID: []string{uuid.NewString()}, Name: []string{"e"}, Key: []string{"k"}, Data: [][]byte{[]byte("1")},
			}))
		},
		"subscribe": func(tx *db.Tx, _ queries) error {
			return errOf(tx.Exec(ctx, `SELECT fn.change_subscriptions('{1}', $1, '{1}', '{1}', $1, '{1}', '{a}', '{e}', '{k}', $2)`,
				[]uuid.UUID{uuid.New()}, []int64{1 << 40}))
		},
		"look": func(tx *db.Tx, _ queries) error {
			return errOf(flowsql.New(tx).EventsAfter(ctx, flowsql.EventsAfterParams{NamespaceID: 1, Name: "e", Key: "k", MaxRows: 64}))
		},
		"find work": func(_ *db.Tx, q queries) error { return errOf(q.FindWork(ctx, 0)) },
		"next events": func(_ *db.Tx, q queries) error {
			return errOf(q.NextTriggerEvents(ctx, eventsql.NextTriggerEventsParams{TriggerID: 1, After: 19000, MaxRows: 2}))
		},
		"load events": func(_ *db.Tx, q queries) error {
			return errOf(q.EventsAt(ctx, eventsql.EventsAtParams{NamespaceID: 1, Positions: some}))
		},
		"last position": func(_ *db.Tx, q queries) error { return errOf(q.LastPosition(ctx, 1)) },
		"delete events": func(_ *db.Tx, q queries) error {
			return q.DeleteTriggerEvents(ctx, eventsql.DeleteTriggerEventsParams{TriggerID: 1, First: 9, Last: 10})
		},
		"drop unwanted": func(_ *db.Tx, q queries) error {
			return q.DropUnwantedEvents(ctx, eventsql.DropUnwantedEventsParams{NamespaceID: 1, Positions: some})
		},
		"last flows": func(_ *db.Tx, q queries) error {
			return errOf(q.LiveLastFlows(ctx, eventsql.LiveLastFlowsParams{TriggerID: 1, Keys: keys}))
		},
		"open windows": func(_ *db.Tx, q queries) error {
			return errOf(q.OpenWindows(ctx, eventsql.OpenWindowsParams{TriggerID: 1, Keys: []string{"k"}}))
		},
		"old windows": func(_ *db.Tx, q queries) error {
			return errOf(q.HasOldWindows(ctx, eventsql.HasOldWindowsParams{TriggerID: 1, Revision: 1}))
		},
		"due windows": func(_ *db.Tx, q queries) error {
			return errOf(q.DueWindows(ctx, eventsql.DueWindowsParams{TriggerID: 1, DueBy: math.MaxInt64, MaxRevision: 1, MaxRows: 2}))
		},
		"window events": func(_ *db.Tx, q queries) error {
			return errOf(q.WindowEvents(ctx, eventsql.WindowEventsParams{TriggerID: 1, Ids: some}))
		},
		"postpone windows": func(_ *db.Tx, q queries) error {
			return q.PostponeWindows(ctx, eventsql.PostponeWindowsParams{TriggerID: 1, ID: []int64{19000}, DueAt: some[:1]})
		},
		"delete windows": func(_ *db.Tx, q queries) error {
			return q.DeleteWindows(ctx, eventsql.DeleteWindowsParams{TriggerID: 1, Ids: []int64{5, 6}})
		},
		"schedule": func(_ *db.Tx, q queries) error { return q.ScheduleTrigger(ctx, 1) },
		"expire": func(_ *db.Tx, q queries) error {
			return errOf(q.ExpireEvents(ctx, eventsql.ExpireEventsParams{NamespaceID: 1, After: 19000, Before: 20000, MaxRows: 2, MaxBytes: 100}))
		},
	}

	// One connection, which keeps its plans.
	d, err := db.Open(ctx, pgtest.URL(t), db.Options{MaxConns: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	const trigger = `INSERT INTO sluice_trigger (namespace_id, name, event, revision, paused) VALUES (1, 't', 'e', 1, false)`
	for _, setUp := range [][]string{{"VACUUM ANALYZE", trigger}, {crowd}} {
		for _, sql := range setUp {
			if _, err := d.Pool.Exec(ctx, sql); err != nil {
				t.Fatal(err)
			}
		}
		for name, run := range statements {
			most := int64(60) // the smallest of the indexes has about 80
			if name == "publish" {
				most = 100 // it writes to seven
			}
			if buffers, err := buffersOf(ctx, d, run); err != nil || buffers > most {
				t.Errorf("%s read %d buffers (%v)", name, buffers, err)
			}
		}
	}
}

func errOf[T any](_ T, err error) error { return err }

func buffersOf(ctx context.Context, d *db.DB, run func(*db.Tx, *eventsql.Queries) error) (int64, error) {
	var before, after int64
	err := d.Tx(ctx, func(tx *db.Tx) error {
		tx.QueueRow(&before, buffersRead)
		defer tx.QueueRow(&after, buffersRead)
		return run(tx, eventsql.New(tx))
	})
	return after - before, err
}
