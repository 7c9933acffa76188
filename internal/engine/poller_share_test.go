package engine

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// inboxRig is a poller that applies nothing, so that what it finds stays in flight. It has one connection.
type inboxRig struct {
	*inboxPoller
	t *testing.T
}

func newInboxRig(t *testing.T) inboxRig {
	t.Parallel()
	d := pgtest.Connect(t, pgtest.URL(t)+"&pool_max_conns=1")
	return inboxRig{newInboxPoller(&Engine{db: d}), t}
}

func (r inboxRig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r inboxRig) exec(sql string, args ...any) {
	r.t.Helper()
	_, err := r.db.Pool.Exec(r.t.Context(), sql, args...)
	r.must(err)
}

// addFlows gives each of n new flows one timer.
func (r inboxRig) addFlows(namespace int32, n int, overdue time.Duration) {
	r.exec(`INSERT INTO inbox (flow_uid, namespace_id, id, due_at, kind, body)
		SELECT gen_random_uuid(), $1, 1, now() - $3::interval, 'timer_fired', '' FROM generate_series(1, $2)`, namespace, n, overdue)
}

// addWideFlow gives one new flow n timers, which fall due in the order of their ids.
func (r inboxRig) addWideFlow(namespace int32, n int, overdue time.Duration) uuid.UUID {
	uid := uuid.New()
	r.exec(`INSERT INTO inbox (flow_uid, namespace_id, id, due_at, kind, body)
		SELECT $4, $1, i, now() - $3::interval + i * interval '1 us', 'timer_fired', '' FROM generate_series(1, $2) i`, namespace, n, overdue, uid)
	return uid
}

func (r inboxRig) pollOnce() *inboxPoll {
	r.t.Helper()
	found, err := r.poll(r.t.Context())
	r.must(err)
	return found
}

func (r inboxRig) wantInFlight(namespace int32, want int) {
	r.t.Helper()
	if got := r.flowsOf(namespace); got != want {
		r.t.Errorf("namespace %d has %d flows in flight, want %d", namespace, got, want)
	}
}

// buffers counts the pages of tables and indexes that do reads.
func (r inboxRig) buffers(do func()) int {
	total := func() (n int) {
		r.exec("SELECT pg_stat_force_next_flush()")
		const query = "SELECT sum(heap_blks_hit + heap_blks_read + coalesce(idx_blks_hit + idx_blks_read, 0)) FROM pg_statio_user_tables"
		r.must(r.db.Pool.QueryRow(r.t.Context(), query).Scan(&n))
		return n
	}
	before := total()
	do()
	return total() - before
}

func TestANamespacesTimerIsFoundBehindOthersBacklogs(t *testing.T) {
	r := newInboxRig(t)
	r.addFlows(1, 3000, time.Hour)
	r.pollOnce()
	r.wantInFlight(1, maxFlowsInFlight/2)

	r.addFlows(0, 3000, time.Hour) // as the first release writes them
	r.addFlows(2, 1, 0)
	r.pollOnce()
	r.wantInFlight(0, maxFlowsInFlight/4)
	r.wantInFlight(2, 1)

	r.addFlows(3, 1, 0)
	r.addFlows(4, 1, -time.Hour)
	r.pollOnce()
	r.wantInFlight(1, maxFlowsInFlight/2)
	r.wantInFlight(3, 1)
	r.wantInFlight(4, 0)
}

func TestWideFlowsHideNoOtherAndKeepTheirOrder(t *testing.T) {
	r := newInboxRig(t)
	r.addWideFlow(1, 2000, time.Hour)
	second, applied := r.addWideFlow(1, 2000, time.Minute), int64(0)
	r.addFlows(1, 1, 0)
	for polls, found := 0, (&inboxPoll{}); found.wait == 0; polls++ {
		if polls > 20 {
			t.Fatal("the poller never rests")
		}
		found = r.pollOnce()
		if due := found.due[second]; due != nil {
			if due.timers[0] != applied+1 {
				t.Fatalf("a wide flow was given timer %d after timer %d", due.timers[0], applied)
			}
			applied, r.finished = slices.Max(due.timers), append(r.finished, second)
			r.exec("DELETE FROM inbox WHERE flow_uid = $1 AND id <= $2", second, applied)
		}
	}
	r.wantInFlight(1, 2) // the first and the narrow one
}

func TestABacklogIsServedWhileItsIndexIsMissing(t *testing.T) {
	r := newInboxRig(t)
	r.exec("DROP INDEX inbox_by_namespace")
	r.addFlows(1, 1000, time.Hour)
	r.pollOnce()
	r.wantInFlight(1, maxInboxRows)
}

// The statements are first planned on empty tables, and again once the tables are large and analysed.
func TestTheEnginesQueriesReadNoMoreOfLargeTables(t *testing.T) {
	r := newInboxRig(t)
	const rows, maxBuffers = 15_000, 150
	ctx, wide := t.Context(), uuid.UUID{0x80}
	sql := flowsql.New(r.db.Direct)
	queries := map[string]func() error{
		"a poll": func() error {
			_, err := newInboxPoller(r.Engine).poll(ctx)
			return err
		},
		"messages": func() error {
			_, err := sql.GetMessages(ctx, flowsql.GetMessagesParams{Uids: []uuid.UUID{wide}, MaxRows: maxInboxRowsPerFlow, MaxBytes: maxBatchBytes})
			return err
		},
		"postponing": func() error {
			return sql.PostponeInbox(ctx, flowsql.PostponeInboxParams{FlowUID: wide, Ids: []int64{-1, -2}})
		},
		"reading and deleting a row": func() error {
			row := flowsql.GetInboxParams{FlowUID: []uuid.UUID{wide}, ID: []int64{-3}}
			_, err := sql.GetInbox(ctx, row)
			r.must(err)
			return sql.DeleteInbox(ctx, flowsql.DeleteInboxParams(row))
		},
		"children": func() error {
			_, err := sql.ListChildren(ctx, flowsql.ListChildrenParams{Parents: []uuid.UUID{wide}, AfterParent: wide, AfterChild: wide, MaxRows: 20})
			return err
		},
		"cutting a range of tasks": func() error {
			_, err := queuesql.New(r.db.Direct).SeqsAfter(ctx, queuesql.SeqsAfterParams{Flow: wide, After: rows / 2, Skip: 100})
			return err
		},
		"pausing and cancelling a range": func() error {
			return r.db.Tx(ctx, func(tx *db.Tx) error {
				flows, afters, throughs := []uuid.UUID{wide}, []int64{rows - 3}, []int64{math.MaxInt64}
				r.must(queuesql.New(tx).SetPaused(ctx, queuesql.SetPausedParams{Flows: flows, Afters: afters, Throughs: throughs, Paused: true}))
				return queuesql.New(tx).EndActivities(ctx, queuesql.EndActivitiesParams{Flows: flows, Afters: afters, Throughs: throughs})
			})
		},
	}
	check := func(when string) {
		for name, query := range queries {
			if n := r.buffers(func() { r.must(query()) }); n > maxBuffers {
				t.Errorf("%s: %s read %d buffers", when, name, n)
			}
		}
	}
	r.exec("VACUUM ANALYZE inbox, task, flow")
	check("while empty")
	r.exec(`INSERT INTO inbox (flow_uid, namespace_id, due_at, kind, body)
		SELECT $1, 1, now() - interval '1 hour' + i * interval '1 us', 'child_ended', repeat('x', 200)::bytea FROM generate_series(1, $2) i`, wide, rows)
	r.addFlows(2, 1, 0)
	r.exec(`INSERT INTO task (flow_uid, seq, queued_at, visible_at, namespace_id, weight, state, paused, has_checkpoints, route, place, step, activity, input, brief)
		SELECT $1, i, now(), now(), 1, 0, 'ready', false, false, '', '', 'a', 'job', '', '' FROM generate_series(1, $2) i`, wide, rows)
	r.exec(`INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, parent_uid, id, definition, status,
			input_type, webhook_url, traceparent, policy, input, state)
		SELECT gen_random_uuid(), 1, 1, 1, now(), now(), $1, i::text, 'd', 'running', '', '', '', '', '', '' FROM generate_series(1, $2) i`, wide, rows/3)
	check("with plans from then")
	r.exec("ANALYZE inbox, task, flow")
	check("once analysed")
}
