package db

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
)

// This file keeps Sluice and an application that shares its database out of each other's way.

// ensureSchema creates d.Schema if it is missing.
func (d *DB) ensureSchema(ctx context.Context, tx pgx.Tx) error {
	const query = `SELECT current_schema() IS NOT NULL, EXISTS (SELECT FROM pg_namespace WHERE nspname = $1),
		(SELECT min(schemaname::text) FROM pg_tables WHERE tablename = 'delivery' AND has_schema_privilege(schemaname, 'USAGE')
		    AND schemaname IN (SELECT schemaname FROM pg_tables WHERE tablename = 'sluice_migration'))`
	var (
		usable, exists bool
		installedIn    *string
	)
	err := tx.QueryRow(ctx, query, d.Schema).Scan(&usable, &exists, &installedIn)
	switch {
	case err != nil || usable:
		return err
	case d.Schema == "":
		return errors.New("the role's search_path has no schema that it may use; set SLUICE_SCHEMA")
	case exists:
		return fmt.Errorf("the role may not use the schema %s that SLUICE_SCHEMA names; grant it USAGE and CREATE on that schema", d.Schema)
	case installedIn != nil:
		// An empty install beside it would look like the loss of every flow.
		return fmt.Errorf("this database has Sluice in the schema %s, and SLUICE_SCHEMA does not move it; "+
			"unset SLUICE_SCHEMA, or run CREATE SCHEMA %s first to have a second install", *installedIn, d.Schema)
	}
	if _, err := tx.Exec(ctx, "CREATE SCHEMA "+pgx.Identifier{d.Schema}.Sanitize()); err != nil {
		return fmt.Errorf("creating the schema %s that SLUICE_SCHEMA names: %w", d.Schema, err)
	}
	return nil
}

var created = regexp.MustCompile(`(?m)^CREATE (?:UNIQUE |UNLOGGED )?(?:TABLE|INDEX|SEQUENCE|TYPE|FUNCTION|VIEW) (\w+)`)

func namesCreated(by []migration) (names []string) {
	for _, m := range by {
		for _, match := range created.FindAllStringSubmatch(m.text, -1) {
			// A migration may put something in the place of a table that it renames.
			if !strings.Contains(m.text, "ALTER TABLE "+match[1]+" RENAME TO ") {
				names = append(names, match[1])
			}
		}
	}
	return names
}

// checkNamesAreFree refuses to begin migrations that would run into somebody else's objects.
func checkNamesAreFree(ctx context.Context, tx pgx.Tx, pending []migration, newInstall bool) error {
	names := namesCreated(pending)
	if len(names) == 0 {
		return nil
	}
	// River finds its tables anywhere in the search_path, and discards the jobs that it does not know.
	const query = `WITH home AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
		SELECT current_schema(), ARRAY(
			SELECT relname::text FROM pg_class WHERE relname = ANY ($1) AND relnamespace = (TABLE home)
			UNION SELECT typname FROM pg_type WHERE typname = ANY ($1) AND typnamespace = (TABLE home)
			UNION SELECT proname FROM pg_proc WHERE proname = ANY ($1) AND pronamespace = (TABLE home)
			UNION SELECT name FROM unnest('{river_job,river_migration}'::text[]) name WHERE $2 AND to_regclass(name) IS NOT NULL
			ORDER BY 1)`
	var (
		schema string
		taken  []string
	)
	if err := tx.QueryRow(ctx, query, names, newInstall).Scan(&schema, &taken); err != nil || len(taken) == 0 {
		return err
	}
	remedy := "rename them, or set SLUICE_SCHEMA for a new install in a schema of its own"
	if newInstall {
		remedy = "set SLUICE_SCHEMA to give Sluice a schema of its own"
	}
	return fmt.Errorf("the schema %s has objects that Sluice did not create under names that it needs (%s), so nothing was changed; %s",
		schema, strings.Join(taken, ", "), remedy)
}

// schemaObjects lists the schema's tables, sequences and functions, with who has rights on them.
const schemaObjects = `WITH home AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema()), object AS (
	SELECT oid, xmin, 'TABLE ' || oid::regclass AS name, relowner AS owner, relacl AS acl FROM pg_class
	WHERE relnamespace = (TABLE home) AND relkind IN ('r', 'p', 'v', 'S')
	UNION ALL SELECT oid, xmin, 'FUNCTION ' || oid::regprocedure, proowner, coalesce(proacl, acldefault('f', proowner)) FROM pg_proc
	WHERE pronamespace = (TABLE home)) `

// keepPrivate runs change, and takes back the rights that default privileges gave other roles on what
// it created. Where the operator has opened Sluice's tables to other roles, it leaves the defaults alone.
func keepPrivate(ctx context.Context, tx pgx.Tx, change func() error) error {
	const before = schemaObjects + `SELECT ARRAY(SELECT oid FROM object),
		EXISTS (SELECT FROM object, aclexplode(acl) WHERE name = 'TABLE flow' AND grantee <> owner)`
	// The xmin leaves out what the application has created meanwhile.
	const after = schemaObjects + `SELECT coalesce(string_agg(DISTINCT format('REVOKE ALL ON %s FROM %s;',
			name, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END), ''), '')
		FROM object, aclexplode(acl)
		WHERE grantee <> owner AND xmin = pg_current_xact_id_if_assigned()::xid AND oid NOT IN (SELECT unnest($1::oid[]))`
	var (
		existing []uint32
		opened   bool
		revoke   string
	)
	if err := tx.QueryRow(ctx, before).Scan(&existing, &opened); err != nil {
		return err
	}
	if err := change(); err != nil || opened {
		return err
	}
	if err := tx.QueryRow(ctx, after, existing).Scan(&revoke); err != nil || revoke == "" {
		return err
	}
	_, err := tx.Exec(ctx, revoke)
	return err
}
