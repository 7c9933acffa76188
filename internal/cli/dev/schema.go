package dev

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// statementTimeout bounds making or dropping the demo's schema, connecting included.
const statementTimeout = 15 * time.Second

// createSchema makes a schema in someone's database.
func createSchema(ctx context.Context, databaseURL string) (schema string, drop func() error, err error) {
	schema = "sluice_demo_" + strings.ToLower(rand.Text())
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
	return schema, drop, nil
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
