package db_test

import (
	"crypto/rand"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func list(t *testing.T, d *db.DB, query string, args ...any) (names []string) {
	t.Helper()
	must(t, d.Pool.QueryRow(t.Context(), "SELECT ARRAY("+query+")::text[]", args...).Scan(&names))
	return names
}

func openIn(t *testing.T, url, schema string) *db.DB {
	t.Helper()
	d, err := db.Open(t.Context(), url, db.Options{Schema: schema})
	must(t, err)
	t.Cleanup(d.Close)
	return d
}

const publicRelations = `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace ORDER BY 1`

func TestANewInstallRefusesASchemaThatHasItsNamesAndChangesNothing(t *testing.T) {
	url := pgtest.EmptyURL(t)
	d := pgtest.Connect(t, url)
	for name, object := range map[string]string{
		"task":       "TABLE task ()",
		"schedule":   "VIEW schedule AS SELECT 1",
		"river_job":  "TABLE river_job ()",
		"task_state": "TYPE task_state AS ENUM ()",
	} {
		execute(t, d, "DROP SCHEMA public CASCADE; CREATE SCHEMA public; CREATE "+object)
		before := list(t, d, publicRelations)
		err := d.Migrate(t.Context())
		if err == nil || db.Retryable(err) || !strings.Contains(err.Error(), "("+name+")") || !strings.Contains(err.Error(), "SLUICE_SCHEMA") {
			t.Errorf("beside %s: %v", name, err)
		}
		if after := list(t, d, publicRelations); !slices.Equal(after, before) {
			t.Errorf("beside %s the schema went from %v to %v", name, before, after)
		}
	}

	own := openIn(t, url, "user") // a reserved word
	must(t, own.Migrate(t.Context()))
	must(t, own.Check(t.Context()))
	if names := list(t, d, `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'`); len(names) > 1 {
		t.Errorf("the application's schema has %v", names)
	}
}

func TestEveryNameThatAMigrationTakesIsChecked(t *testing.T) {
	// PostgreSQL itself finds free names for the indexes of constraints and the sequences of columns.
	unchecked := list(t, pgtest.Open(t), `SELECT relname FROM pg_class c
		WHERE relnamespace = 'public'::regnamespace AND relname !~ '^(river|sluice)_' AND relname <> ALL ($1) AND relname <> ALL ($2)
		  AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND classid = 'pg_class'::regclass AND deptype = 'i')`,
		db.NamesCreated(), db.IndexNames())
	if len(unchecked) > 0 {
		t.Errorf("a new install does not look for %v", unchecked)
	}
}

func TestEachMigrationHasANumberOfItsOwn(t *testing.T) {
	versions := db.MigrationVersions()
	if versions[0] != 1 || !slices.IsSorted(versions) || len(slices.Compact(slices.Clone(versions))) != len(versions) {
		t.Errorf("the numbers are %v", versions)
	}
}

func TestASchemaSettingDoesNotAbandonAnInstall(t *testing.T) {
	url := pgtest.URL(t)
	d := openIn(t, url, "elsewhere")
	if err := d.Migrate(t.Context()); err == nil || !strings.Contains(err.Error(), "has Sluice in the schema public") {
		t.Errorf("got %v", err)
	}
	must(t, openIn(t, url, "public").Migrate(t.Context()))
	execute(t, d, "CREATE SCHEMA elsewhere")
	must(t, d.Migrate(t.Context()))
}

func TestSchemaNamesAreChecked(t *testing.T) {
	for name, fine := range map[string]bool{"": true, "sluice_2": true, "Sluice": false, "a-b": false, `a"b`: false, "2a": false, "pg_x": false, strings.Repeat("a", 41): false} {
		if err := db.CheckSchema(name); (err == nil) != fine {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestANewInstallGrantsNothingToOtherRoles(t *testing.T) {
	d, other := pgtest.Connect(t, pgtest.EmptyURL(t)), "anon_"+strings.ToLower(rand.Text())
	execute(t, d, "CREATE ROLE "+other)
	defer execute(t, d, "DROP OWNED BY "+other+"; DROP ROLE "+other)
	for _, kind := range []string{"TABLES", "SEQUENCES", "FUNCTIONS"} {
		execute(t, d, "ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON "+kind+" TO PUBLIC, "+other)
	}
	execute(t, d, "CREATE TABLE todo ()")
	must(t, d.Migrate(t.Context()))

	open := list(t, d, `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND CASE relkind
			WHEN 'r' THEN has_table_privilege($1, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER')
			WHEN 'S' THEN has_sequence_privilege($1, oid, 'SELECT, UPDATE, USAGE') END
		UNION ALL SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND has_function_privilege($1, oid, 'EXECUTE')`, other)
	if !slices.Equal(open, []string{"todo"}) {
		t.Errorf("another role may use %v; want only the application's table", open)
	}
}

func TestEveryTableCanBePublished(t *testing.T) {
	d := pgtest.Open(t)
	execute(t, d, "CREATE PUBLICATION everything FOR ALL TABLES")
	tables := list(t, d, `SELECT tablename FROM pg_publication_tables`)
	for _, table := range tables {
		if _, err := d.Pool.Exec(t.Context(), "DELETE FROM "+table+" WHERE false"); err != nil {
			t.Error(err)
		}
	}
	if !slices.Contains(tables, "route") {
		t.Errorf("only %v are published", tables)
	}
}

func TestAMigrationGivesWayToALongReader(t *testing.T) {
	url, ctx := pgtest.URL(t), t.Context()
	d := pgtest.Connect(t, url)
	execute(t, d, "DELETE FROM sluice_migration WHERE version_id = 13")
	dump, err := d.Pool.Begin(ctx)
	must(t, err)
	defer func() { _ = dump.Rollback(ctx) }()
	_, err = dump.Exec(ctx, "LOCK TABLE key_note IN ACCESS SHARE MODE")
	must(t, err)

	if err := d.Migrate(ctx); !db.Retryable(err) || !strings.Contains(err.Error(), "pg_dump") {
		t.Errorf("got %v", err)
	}
	must(t, dump.Rollback(ctx))
	must(t, db.Retry(ctx, func() error { return d.Migrate(ctx) }))
}
