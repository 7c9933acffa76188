package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// storeFlows stores flows number $2 to $3 in namespace $1, one a second. None is paused. The oldest
// hundred are running or of a retired definition, and flow 1 is the parent of every second flow.
// One in a hundred has failed, one of them for a rare cause, and the oldest thousand are on version 2.
const storeFlows = `
INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, parent_uid, id, definition, status,
                  input_type, webhook_url, traceparent, labels, policy, input, state, error, error_replays, error_category, error_step, synopsis)
SELECT (lpad(to_hex(1000 * (1700000000 + n)), 12, '0') || rpad('7', 20, '0'))::uuid, $1, 1 + (n <= 1000)::integer, 1, at, at,
       CASE WHEN status <> 'running' THEN at END,
       CASE WHEN n % 2 = 0 THEN (lpad(to_hex(1700000001000), 12, '0') || rpad('7', 20, '0'))::uuid END,
       'order:' || n, CASE WHEN n BETWEEN 51 AND 100 THEN 'retired' ELSE 'order' END, status, '', '', '',
       jsonb_build_object('customer', (n % 5000)::text, 'half', (n % 2)::text, 'era', CASE WHEN n <= 11000 THEN 'old' ELSE 'new' END),
       '{}', 'null', repeat('s', 300)::bytea, e.*
FROM generate_series($2::bigint, $3::bigint) n, to_timestamp(1700000000 + n) at,
     LATERAL (SELECT CASE WHEN n <= 50 THEN 'running' WHEN n % 100 = 1 THEN 'failed' ELSE 'completed' END AS status) s
LEFT JOIN LATERAL (SELECT '{}'::bytea, 0, CASE WHEN n = 201 THEN 'rare' ELSE 'down' END, 'charge', '{}'::jsonb WHERE status = 'failed') e ON true`

func TestListsAndCountsOfALargeTableAreRightAndReadLittle(t *testing.T) {
	t.Parallel()
	const flows, maxBuffers = 24_000, 1000
	p := enginetest.New(t, pgtest.URL(t)+"&pool_max_conns=1") // so that its counts can be flushed
	p.Exec("ALTER TABLE flow SET (autovacuum_enabled = false)")
	p.Exec(storeFlows, enginetest.Namespace, 1, flows)
	p.Exec("UPDATE flow SET erased = true, id = NULL WHERE id = 'order:23990'")
	p.Exec("VACUUM ANALYZE flow")
	const newNamespace = enginetest.Namespace + 1 // which the statistics do not know
	p.Exec(storeFlows, newNamespace, flows+1, flows+200)
	buffers := func() (n int) {
		p.Exec("SELECT pg_stat_force_next_flush()")
		p.Must(p.DB.Pool.QueryRow(t.Context(),
			"SELECT heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read FROM pg_statio_user_tables WHERE relname = 'flow'").Scan(&n))
		return n
	}
	at := func(n int64) time.Time { return time.Unix(1700000000+n, 0) }
	type labels = map[string]string

	for _, c := range []struct {
		where     string
		filter    engine.Filter
		namespace int32
		costly    bool // it may read up to the stated effort
		short     bool // its first page ends early
	}{
		{where: "true"},
		{where: "true", namespace: newNamespace},
		{where: "status = 'paused'", filter: engine.Filter{Status: "paused"}},
		{where: "status = 'running'", filter: engine.Filter{Status: "running"}},
		{where: "status = 'failed'", filter: engine.Filter{Status: "failed"}},
		{where: "definition = 'order'", filter: engine.Filter{Definition: "order"}},
		{where: "definition = 'retired'", filter: engine.Filter{Definition: "retired"}},
		{where: "false", filter: engine.Filter{Definition: "retired", Status: "failed"}},
		{where: "labels->>'customer' = '7'", filter: engine.Filter{Labels: labels{"customer": "7"}}},
		{where: "labels->>'half' = '1'", filter: engine.Filter{Labels: labels{"half": "1"}}},
		{where: "false", filter: engine.Filter{Labels: labels{"customer": "none"}}},
		{where: "id ^@ 'order:123'", filter: engine.Filter{IDPrefix: "order:123"}},
		{where: "true", filter: engine.Filter{IDPrefix: "order:"}},
		{where: "parent_uid IS NOT NULL", filter: engine.Filter{Parent: "order:1"}},
		{where: "false", filter: engine.Filter{Parent: "order:2"}},
		{where: "created_at < to_timestamp(1700000150)", filter: engine.Filter{CreatedBefore: at(150)}},
		{where: "created_at > to_timestamp(1700023950)", filter: engine.Filter{CreatedAfter: at(23950)}},
		{where: "finished_at IS NULL", filter: engine.Filter{Live: true}},
		{where: "version = 2", filter: engine.Filter{Version: 2}},
		{where: "version = 1", filter: engine.Filter{Version: 1}},
		{where: "error_category = 'down'", filter: engine.Filter{ErrorCategory: "down"}},
		{where: "error_category = 'rare'", filter: engine.Filter{ErrorCategory: "rare"}},
		{where: "error_category = 'down'", filter: engine.Filter{ErrorCategory: "down"}, namespace: newNamespace},
		{where: "error_step = 'charge'", filter: engine.Filter{Step: "charge"}},
		{where: "false", filter: engine.Filter{Waiting: "signal"}},
		{where: "finished_at < to_timestamp(1700000150)", filter: engine.Filter{FinishedBefore: at(150)}},
		{where: "finished_at > to_timestamp(1700023950)", filter: engine.Filter{FinishedAfter: at(23950)}},
		{where: "finished_at > to_timestamp(1700000500)", filter: engine.Filter{FinishedAfter: at(500)}},
		{where: "version = 2 AND definition = 'order'", filter: engine.Filter{Version: 2, Definition: "order"}, costly: true},
		{where: "id LIKE '%01%'", filter: engine.Filter{IDContains: "01"}, costly: true},
		{where: "id LIKE '%042%'", filter: engine.Filter{IDContains: "042"}, costly: true},
		{where: "parent_uid IS NOT NULL AND status = 'running'", filter: engine.Filter{Parent: "order:1", Status: "running"}, costly: true},
		{where: "id ^@ 'order:3'", filter: engine.Filter{IDPrefix: "order:3"}, costly: true},
		{where: "labels->>'era' = 'old'", filter: engine.Filter{Labels: labels{"era": "old"}}, costly: true, short: true},
	} {
		namespace, filter := max(c.namespace, enginetest.Namespace), c.filter
		const limit, compared = 100, 250
		rows, _ := p.DB.Pool.Query(t.Context(),
			"SELECT id FROM flow WHERE namespace_id = $1 AND NOT erased AND "+c.where+" ORDER BY uid DESC LIMIT $2", namespace, compared)
		want, err := pgx.CollectRows(rows, pgx.RowTo[string])
		p.Must(err)

		var got []string
		for first, cursor := true, ""; len(got) < compared && (first || cursor != ""); first = false {
			before := buffers()
			page, next, err := p.Engine.List(t.Context(), namespace, filter, cursor, limit)
			p.Must(err)
			if read := buffers() - before; read == 0 || read > maxBuffers && !c.costly {
				t.Errorf("%+v read %d buffers", filter, read)
			}
			if short := next != "" && len(page) < limit; short != (c.short && first) {
				t.Errorf("%+v gave %d flows and the cursor %q", filter, len(page), next)
			}
			for _, f := range page {
				got = append(got, f.ID)
			}
			cursor = next
		}
		if got = got[:min(len(got), compared)]; !slices.Equal(got, want) {
			t.Errorf("%+v gave %d flows, want %d:\n%.300v\n%.300v", c.filter, len(got), len(want), got, want)
		}

		counts, err := p.Engine.Count(t.Context(), namespace, filter, nil)
		p.Must(err)
		if want := p.Count("flow WHERE namespace_id = $1 AND NOT erased AND "+c.where, namespace); counts.Total != int64(want) {
			t.Errorf("%+v counted %d flows, want %d", filter, counts.Total, want)
		}
	}

	// A common label is found without its index, whose cost grows with the flows that have the label.
	labelScans := func() int {
		p.Exec("SELECT pg_stat_force_next_flush()")
		return p.Count("pg_stat_user_indexes, generate_series(1, idx_scan) WHERE indexrelname = 'flow_by_label'")
	}
	scans := labelScans()
	page, _, err := p.Engine.List(t.Context(), enginetest.Namespace, engine.Filter{Labels: labels{"half": "1"}}, "", 100)
	if now := labelScans(); err != nil || len(page) != 100 || scans == 0 || now != scans {
		t.Errorf("a page by a common label has %d flows, and took the index from %d scans to %d: %v", len(page), scans, now, err)
	}

	// These counts come from indexes alone. The table has over a thousand pages.
	for groupBy, filter := range map[string]engine.Filter{
		"status": {}, "definition": {Definition: "order"}, "version": {Version: 1}, "error_category,step": {Status: "failed"},
	} {
		before := buffers()
		counts, err := p.Engine.Count(t.Context(), enginetest.Namespace, filter, strings.Split(groupBy, ","))
		p.Must(err)
		if read := buffers() - before; read > maxBuffers || !counts.Exact {
			t.Errorf("the count of %+v by %s read %d buffers, and exact is %v", filter, groupBy, read, counts.Exact)
		}
	}

	p.Exec("UPDATE flow SET version = substr(id, 7)::integer WHERE namespace_id = $1 AND id ~ '^order:1[01]...$'", enginetest.Namespace)
	counts, err := p.Engine.Count(t.Context(), enginetest.Namespace, engine.Filter{}, []string{"version"})
	if err != nil || counts.Exact || len(counts.Items) != 1000 || counts.Total != flows-1 {
		t.Errorf("a count of 2,002 groups shows %d of %d flows, and exact is %v: %v", len(counts.Items), counts.Total, counts.Exact, err)
	}
	p.Engine.SetCountScan(5000)
	counts, err = p.Engine.Count(t.Context(), enginetest.Namespace, engine.Filter{}, []string{"status"})
	if err != nil || counts.Exact || counts.Total >= flows/2 || counts.Items[1].Count != flows/100-1 {
		t.Errorf("a count that gives up, which should have all the failed flows, gave %+v: %v", counts, err)
	}
}
