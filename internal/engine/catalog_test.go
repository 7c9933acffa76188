package engine_test

import (
	"fmt"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestAListOfDefinitionsReadsOnlyTheirNewestVersions(t *testing.T) {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t)+"&pool_max_conns=1") // so that its counts can be flushed
	p.Exec(`INSERT INTO sluice_definition (namespace_id, name, version, body, source, description, deleted_at)
		SELECT $1, name, version, '', '', '', CASE WHEN name = 'c' AND version < 3 OR name = 'b' THEN now() END
		FROM (VALUES ('a', 1000), ('b', 2), ('c', 900), ('d', 1), ('e', 1)) d (name, newest), generate_series(1, newest) version`, enginetest.Namespace)
	list := func(after string, limit int) (names string) {
		page, err := p.Catalog.List(t.Context(), enginetest.Namespace, after, limit)
		p.Must(err)
		for _, d := range page {
			names += fmt.Sprint(d.Name, d.Version, " ")
		}
		return names
	}
	rowsRead := func() (n int) {
		p.Exec("SELECT pg_stat_force_next_flush()")
		p.Must(p.DB.Pool.QueryRow(t.Context(), "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'sluice_definition'").Scan(&n))
		return n
	}
	for _, statistics := range []string{"SELECT", "ANALYZE sluice_definition"} {
		p.Exec(statistics)
		before := rowsRead()
		equal(t, "the first page", list("", 3), "a1000 c900 d1 ")
		equal(t, "the last page", list("d", 3), "e1 ")
		if read := rowsRead() - before; read == 0 || read > 50 {
			t.Errorf("after %s, the pages read %d rows", statistics, read)
		}
	}
}
