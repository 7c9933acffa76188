//go:build linux

package chaos

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/localpg"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const role, password, database = "plain", "plain-password", "flows"

const createDatabase = "CREATE DATABASE " + database + " OWNER " + role

// original is the folder that each private server begins as a copy of, which is quicker than initdb and the migrations.
var original string

var makeOriginal = sync.OnceValue(func() (err error) {
	ctx := context.Background()
	if original, err = os.MkdirTemp("", "sluice-chaos-"); err != nil {
		return err
	}
	pg, err := localpg.Start(ctx, localpg.Options{Dir: original, Settings: map[string]string{"fsync": "off"}})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pg.Stop()) }()
	err = administer(ctx, pg, "CREATE ROLE "+role+" LOGIN", pgtest.QuickPassword(role, password), createDatabase)
	if err != nil {
		return err
	}
	d, err := db.Open(ctx, plainURL(pg), db.Options{})
	if err != nil {
		return err
	}
	defer d.Close()
	return d.Migrate(ctx)
})

func administer(ctx context.Context, pg *localpg.Server, statements ...string) error {
	admin, err := pgx.Connect(ctx, pg.URL())
	if err != nil {
		return err
	}
	defer admin.Close(ctx)
	for _, statement := range statements {
		if _, err := admin.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// plainURL is that of a role which owns one database and has no other right.
func plainURL(pg *localpg.Server) string {
	u, _ := url.Parse(pg.URL()) // it was made from a URL
	u.User, u.Path = url.UserPassword(role, password), "/"+database
	return u.String()
}

// startPostgres starts a server with fsync on. Its database is migrated.
func startPostgres(t *testing.T) *localpg.Server {
	t.Helper()
	must(t, makeOriginal())
	dir := t.TempDir()
	if said, err := exec.Command("cp", "-a", original+"/.", dir).CombinedOutput(); err != nil {
		must(t, fmt.Errorf("copy PostgreSQL's folder: %w: %s", err, said))
	}
	pg, err := localpg.Start(t.Context(), localpg.Options{Dir: dir, Settings: map[string]string{
		"fsync": "on", "max_connections": "200",
		"max_wal_size": "128MB", // keeps crash recovery far shorter than a lease
	}})
	must(t, err)
	t.Cleanup(func() { must(t, errors.Join(pg.Crash(), pg.Stop())) })
	return pg
}
