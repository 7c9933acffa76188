package webhook

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/wire"
)

// nowhere is the URL of deliveries that no test sends.
const nowhere = "https://receiver.invalid/hooks"

func (p *process) recordAttempt(m Message, generation int32, status wire.DeliveryStatus) {
	o := outcome{key: key{m.FlowUID, m.Replays}, generation: generation, status: status, attempt: wire.DeliveryAttempt{DurationMs: int64(generation)}}
	must(p.sender.write(p.t.Context(), []outcome{o}))
}

func (p *process) wantListed(filter Filter, want ...Message) {
	p.t.Helper()
	var got []wire.Delivery
	for filter.Limit = 2; ; {
		items, next, err := p.List(p.t.Context(), namespace, filter)
		if err != nil || len(items) > filter.Limit {
			p.t.Fatalf("%d items, %v", len(items), err)
		}
		if got, filter.Cursor = append(got, items...), next; next == "" {
			break
		}
	}
	if !slices.EqualFunc(got, want, func(d wire.Delivery, m Message) bool { return d.ID == idOf(m) }) {
		p.t.Errorf("%+v listed %+v", filter, got)
	}
}

func TestLogListsNewestFirstByFlowAndStatus(t *testing.T) {
	p, m := newProcess(t), messagesTo(nowhere, 7)
	for i := range m {
		m[i].At = time.Unix(int64(1e9+max(i, 3)), 0) // the first four share a time
	}
	for i := range 3 { // the last three are endings of one flow
		m[4+i].FlowUID, m[4+i].FlowID, m[4+i].Replays = m[4].FlowUID, "replayed", int32(i)
	}
	p.exec(`INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, id, definition, status,
		input_type, webhook_url, traceparent, policy, input, state)
		VALUES ($1, 1, 1, 1, now(), now(), 'replayed', 'order', 'running', '', '', '', '', '', '')`, m[4].FlowUID)
	p.enqueue(m...)
	p.recordAttempt(m[1], 0, wire.DeliveryDelivered)
	p.recordAttempt(m[2], 0, wire.DeliveryFailed)
	p.recordAttempt(m[5], 0, wire.DeliveryFailed)

	p.wantListed(Filter{}, m[6], m[5], m[4], m[3], m[2], m[1], m[0])
	p.wantListed(Filter{Status: wire.DeliveryPending}, m[6], m[4], m[3], m[0])
	p.wantListed(Filter{Status: wire.DeliveryFailed}, m[5], m[2])
	p.wantListed(Filter{FlowID: "replayed"}, m[6], m[5], m[4])
	p.wantListed(Filter{FlowID: "replayed", Status: wire.DeliveryFailed}, m[5])
	p.wantListed(Filter{FlowID: "absent"})
	p.wantListed(Filter{FlowID: "a\x00"})
	p.wantListed(Filter{FlowID: "a\xff"})
	for _, filter := range []Filter{{Status: "sent"}, {Cursor: "x"}, {Cursor: "9223372036854775807-" + idOf(m[0])}} {
		if _, _, err := p.List(t.Context(), namespace, filter); !fault.Is(err, fault.Invalid) {
			t.Errorf("%+v: %v", filter, err)
		}
	}
	for _, filter := range []Filter{{Limit: 9}, {Limit: 9, FlowID: "replayed"}} {
		if items, _, err := p.List(t.Context(), namespace+1, filter); err != nil || len(items) > 0 {
			t.Errorf("another namespace sees %v, %v", items, err)
		}
	}
}

func TestAnotherNamespacesDeliveryIsNotFound(t *testing.T) {
	p, m := newProcess(t), messageTo(nowhere)
	p.enqueue(m)
	for _, id := range []string{idOf(m), idOf(messageTo(nowhere)), "msg_00", "", "\x00"} {
		_, getErr := p.Get(t.Context(), namespace+1, id)
		_, resendErr := p.Resend(t.Context(), namespace+1, id)
		if !fault.Is(getErr, fault.NotFound) || !fault.Is(resendErr, fault.NotFound) {
			t.Errorf("%q: %v; %v", id, getErr, resendErr)
		}
	}
}

func TestLogKeepsTheLatestAttempts(t *testing.T) {
	p, m := newProcess(t), messageTo(nowhere)
	p.enqueue(m)
	for generation := range int32(maxLoggedAttempts + 3) {
		p.recordAttempt(m, generation, wire.DeliveryPending)
	}
	if a := p.await(m, wire.DeliveryPending, 1).Attempts; len(a) != maxLoggedAttempts || a[0].DurationMs != 3 {
		t.Errorf("kept %+v", a)
	}
}

func TestRetentionSeesPendingDeliveriesAndErasesThem(t *testing.T) {
	p, m := newProcess(t), messagesTo(nowhere, 3)
	p.enqueue(m...)
	p.recordAttempt(m[1], 0, wire.DeliveryDelivered)
	p.recordAttempt(m[2], 0, wire.DeliveryFailed)
	for i, want := range []int{1, 0, 0} {
		if p.count("namespace WHERE has_pending_delivery($1)", m[i].FlowUID) != want {
			t.Errorf("delivery %d", i)
		}
	}
	p.inTx(func(ctx context.Context, tx *db.Tx) error {
		return EraseFlows(ctx, tx, []uuid.UUID{m[0].FlowUID, m[1].FlowUID})
	})
	p.wantListed(Filter{}, m[2])
}

func TestListReadsOnlyItsPageWhateverTheStatisticsSay(t *testing.T) {
	t.Parallel()
	p := processOn(t, pgtest.Connect(t, pgtest.URL(t)+"&pool_max_conns=1"), "")
	const store = `INSERT INTO delivery (flow_uid, replays, namespace_id, created_at, version, status, flow_id, definition, flow_status, url, traceparent, labels, output, error)
		SELECT gen_random_uuid(), 0, $1, now() - n * interval '1 second', 1, $2, n, 'd', 'completed', '', '', '{}', 'null', 'null' FROM generate_series(1, 5000) n`
	p.exec("ALTER TABLE delivery SET (autovacuum_enabled = false)")
	p.exec(store, namespace, "delivered")
	p.exec("ANALYZE delivery")
	p.exec(store, namespace, "failed")
	rowsRead := func() (n int) {
		p.exec("SELECT pg_stat_force_next_flush()")
		if err := p.db.Pool.QueryRow(t.Context(), "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'delivery'").Scan(&n); err != nil {
			t.Fatal(err)
		}
		return n
	}
	for status, want := range map[wire.DeliveryStatus]int{"": 100, wire.DeliveryFailed: 100, wire.DeliveryPending: 0} {
		before := rowsRead()
		items, _, err := p.List(t.Context(), namespace, Filter{Status: status, Limit: 100})
		if read := rowsRead() - before; err != nil || len(items) != want || read < want || read > 400 {
			t.Errorf("status %q: %d items from %d rows, %v", status, len(items), read, err)
		}
	}
}
