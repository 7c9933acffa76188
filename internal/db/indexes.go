package db

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/migrations"
)

// smallTableBytes is up to what size a table is indexed by a migration, which stops writes to it meanwhile.
const smallTableBytes = 1 << 20

var createIndex = regexp.MustCompile(`(?ms)^(CREATE (?:UNIQUE )?INDEX) (\w+) ON (\w+)(.*);`)

// index is a file in migrations/indexes.
type index struct{ create, name, table, keys string }

var indexes = func() (all []index) {
	for _, file := range readSQL(migrations.Files, "indexes/*.sql") {
		m := createIndex.FindStringSubmatch(file.text)
		all = append(all, index{create: m[1], name: m[2], table: m[3], keys: m[4]})
	}
	return all
}()

func indexNames() []string {
	names := make([]string, len(indexes))
	for n, i := range indexes {
		names[n] = i.name
	}
	return names
}

// indexSmallTable builds one missing index of a small table, and reports whether there was any.
func indexSmallTable(ctx context.Context, tx pgx.Tx) (bool, error) {
	for _, i := range indexes {
		var due bool
		const query = `SELECT to_regclass($1) IS NULL AND pg_relation_size(to_regclass($2)) <= $3`
		if err := tx.QueryRow(ctx, query, i.name, i.table, smallTableBytes).Scan(&due); err != nil {
			return false, err
		}
		if due {
			_, err := tx.Exec(ctx, fmt.Sprintf("%s %s ON %s %s", i.create, i.name, i.table, i.keys))
			return true, err
		}
	}
	return false, nil
}

// MendIndexes builds the indexes that large tables lack, without stopping writes. First it drops
// those that a failed build or reindex has left invalid, which slow every write and serve no read.
// It can take hours. It does nothing while an index is being built, so a second caller is harmless.
func (d *DB) MendIndexes(ctx context.Context) error {
	const query = `WITH own AS (
			SELECT relname::text AS name, indisvalid, indrelid FROM pg_index JOIN pg_class ON oid = indexrelid
			WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
			  AND (relname = ANY ($1) OR indrelid = 'river_job'::regclass AND relname ~ '_cc(new|old)[0-9]*$'))
		SELECT current_schema(), ARRAY(SELECT name FROM own WHERE NOT indisvalid),
			ARRAY(SELECT unnest($1) EXCEPT SELECT name FROM own WHERE indisvalid),
			EXISTS (SELECT FROM pg_stat_progress_create_index WHERE datname = current_database())`
	var (
		schema           string
		invalid, missing []string
		building         bool
	)
	err := d.Plain().QueryRow(ctx, query, indexNames()).Scan(&schema, &invalid, &missing, &building)
	if err != nil || building || len(invalid)+len(missing) == 0 {
		return err
	}

	conn, err := pgx.ConnectConfig(ctx, d.Pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	// These cannot run in a transaction, where search_path could be set, so they name the schema.
	var statements []string
	if !d.Pooled {
		statements = append(statements, "SET statement_timeout = 0", "SET lock_timeout = 0")
	}
	for _, name := range invalid {
		statements = append(statements, "DROP INDEX CONCURRENTLY IF EXISTS "+pgx.Identifier{schema, name}.Sanitize())
	}
	for _, i := range indexes {
		if slices.Contains(missing, i.name) {
			table := pgx.Identifier{schema, i.table}.Sanitize()
			statements = append(statements, fmt.Sprintf("%s CONCURRENTLY %s ON %s %s", i.create, i.name, table, i.keys))
		}
	}
	d.log.Info("mending indexes in the background", "drop", invalid, "build", missing)
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return fmt.Errorf("%s: %w", statement, err)
		}
	}
	d.log.Info("the indexes are mended")
	return nil
}
