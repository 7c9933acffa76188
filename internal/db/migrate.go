package db

import (
	"context"
	"fmt"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/sluiceflow/sluice/migrations"
)

// migrationLock spells "sluice" in ASCII.
const migrationLock = 0x736c75696365

// Migrate brings the tables up to date, and installs this program's SQL functions. It keeps
// those installed until the DB is closed. Any number of processes may call it at once.
func (d *DB) Migrate(ctx context.Context) error {
	if err := d.migrateTables(ctx); err != nil {
		return err
	}
	if err := functions.ensure(ctx, d); err != nil {
		return fmt.Errorf("installing Sluice's SQL functions: %w", err)
	}
	functions.keepInstalled(d, markUsedEvery)
	return nil
}

func (d *DB) migrateTables(ctx context.Context) error {
	// River's migrator takes no lock of its own. This one belongs to a
	// transaction, because a session's lock does not survive a pooler.
	guard, err := pgx.ConnectConfig(ctx, d.Pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer func() { _ = guard.Close(ctx) }()
	lock := fmt.Sprintf("BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10min'; SELECT pg_advisory_xact_lock(%d)", migrationLock)
	if _, err := guard.Exec(ctx, lock); err != nil {
		return fmt.Errorf("waiting for the migration lock: %w", err)
	}

	river, err := rivermigrate.New(riverpgxv5.New(d.Pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	if _, err := river.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return fmt.Errorf("migrating River's tables: %w", err)
	}

	conns := stdlib.OpenDBFromPool(d.Pool)
	defer func() { _ = conns.Close() }()
	own, err := goose.NewProvider(goose.DialectPostgres, conns, migrations.Files, goose.WithTableName("sluice_migration"))
	if err != nil {
		return err
	}
	if _, err := own.Up(ctx); err != nil {
		return fmt.Errorf("migrating Sluice's tables: %w", err)
	}
	_, err = guard.Exec(ctx, "COMMIT")
	return err
}
