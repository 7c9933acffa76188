package dev

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// statementTimeout bounds making or dropping the demo's schema, connecting included.
const statementTimeout = 15 * time.Second

// createSchema makes a schema in someone's database, and a URL that sees no other.
func createSchema(ctx context.Context, databaseURL string) (url string, drop func() error, err error) {
	schema := "sluice_demo_" + strings.ToLower(rand.Text())
	// Neither is cut short by Ctrl-C, which could leave the schema behind.
	ctx = context.WithoutCancel(ctx)
	if err := execute(ctx, databaseURL, "CREATE SCHEMA "+schema); err != nil {
		return "", nil, fmt.Errorf("cannot make a throwaway schema at DATABASE_URL (unset it to use a private PostgreSQL): %w", err)
	}
	drop = func() error {
		if err := execute(ctx, databaseURL, "DROP SCHEMA "+schema+" CASCADE"); err != nil {
			return fmt.Errorf("the schema %s is left at DATABASE_URL; drop it: %w", schema, err)
		}
		return nil
	}
	url = withSearchPath(databaseURL, schema)
	// A pooler may drop the setting in silence, and the tables would land among the user's.
	check := fmt.Sprintf(`DO $$ BEGIN IF current_schema() IS DISTINCT FROM '%s' THEN RAISE 'search_path was ignored'; END IF; END $$`, schema)
	if err := execute(ctx, url, check); err != nil {
		err = fmt.Errorf("cannot keep the demo to a throwaway schema; unset DATABASE_URL, or connect without a pooler: %w", err)
		return "", nil, errors.Join(err, drop())
	}
	return url, drop, nil
}

// withSearchPath sets search_path in either spelling of a connection string.
func withSearchPath(databaseURL, schema string) string {
	if !strings.HasPrefix(databaseURL, "postgres://") && !strings.HasPrefix(databaseURL, "postgresql://") {
		return databaseURL + " search_path=" + schema
	}
	base, query, _ := strings.Cut(databaseURL, "?")
	settings := []string{"search_path=" + schema}
	for setting := range strings.SplitSeq(query, "&") {
		if setting != "" && !strings.HasPrefix(setting, "search_path=") {
			settings = append(settings, setting)
		}
	}
	return base + "?" + strings.Join(settings, "&")
}

func execute(ctx context.Context, databaseURL, statement string) error {
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	// Only the pool's parser knows settings such as pool_max_conns.
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return err
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, statement)
	return err
}
