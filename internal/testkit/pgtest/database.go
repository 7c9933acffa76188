package pgtest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/migrations"
	"github.com/sluiceflow/sluice/queries"
)

// URL makes a migrated database, which is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	s := sharedServer(t)
	template, err := s.template()
	if err != nil {
		t.Fatalf("migrate the template database: %v", err)
	}
	return s.clone(t, template)
}

// EmptyURL makes a database with no tables, which is dropped when the test ends.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return sharedServer(t).clone(t, "template0")
}

// SmallPool has a process that is given the URL open few connections. Starting those,
// each of which plans every statement anew, is most of what a short test costs.
func SmallPool(databaseURL string) string {
	if strings.Contains(databaseURL, "pool_max_conns") {
		return databaseURL
	}
	if strings.Contains(databaseURL, "?") {
		return databaseURL + "&pool_max_conns=3"
	}
	return databaseURL + "?pool_max_conns=3"
}

// Open connects to a migrated database of the test's own.
func Open(t testing.TB) *db.DB {
	t.Helper()
	return Connect(t, URL(t))
}

// Connect opens a database until the test ends. Two connections to one URL
// behave like two processes.
func Connect(t testing.TB, url string) *db.DB {
	t.Helper()
	d, err := db.Open(context.WithoutCancel(t.Context()), url, db.Options{})
	if err != nil {
		t.Fatalf("open the test database: %v", err)
	}
	t.Cleanup(d.Close)
	return d
}

// server is where a test binary makes its databases.
type server struct {
	url      string
	admin    *pgxpool.Pool
	template func() (string, error)
}

func newServer(serverURL string) (*server, error) {
	if u, err := url.Parse(serverURL); err != nil || u.Scheme == "" {
		return nil, fmt.Errorf("%s must be a postgres:// URL", URLVariable)
	}
	admin, err := pgxpool.New(context.Background(), serverURL)
	return &server{serverURL, admin, sync.OnceValues(func() (string, error) {
		return ensureTemplate(context.Background(), serverURL)
	})}, err
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// clone names the database after its test, for whoever reads the server's log.
func (s *server) clone(t testing.TB, template string) string {
	t.Helper()
	name := fmt.Sprintf("sluice_test_%.8s_%.40s", strings.ToLower(rand.Text()), notInName.ReplaceAllString(strings.ToLower(t.Name()), "_"))
	if err := s.administer("CREATE DATABASE " + name + " TEMPLATE " + template + " STRATEGY file_copy"); err != nil {
		t.Fatalf("create a test database: %v", err)
	}
	t.Cleanup(func() {
		if err := s.administer("DROP DATABASE " + name + " WITH (FORCE)"); err != nil {
			t.Errorf("drop the test database: %v", err)
		}
	})
	return withDatabase(s.url, name)
}

func (s *server) administer(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	_, err := s.admin.Exec(ctx, statement)
	return err
}

// ensureTemplate migrates one database for each version of the tables and functions. Test
// binaries that share a server wait for each other, and only a finished template gets its name.
func ensureTemplate(ctx context.Context, server string) (string, error) {
	name, err := templateName()
	if err != nil {
		return "", err
	}
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx) // which also unlocks
	if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock(hashtext($1))", name); err != nil {
		return "", err
	}
	var exists bool
	if err := conn.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", name).Scan(&exists); err != nil || exists {
		return name, err
	}
	draft := name + "_draft"
	for _, statement := range []string{"DROP DATABASE IF EXISTS " + draft + " WITH (FORCE)", "CREATE DATABASE " + draft + " TEMPLATE template0"} {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return "", err
		}
	}
	if err := migrate(ctx, withDatabase(server, draft)); err != nil {
		return "", err
	}
	_, err = conn.Exec(ctx, "ALTER DATABASE "+draft+" RENAME TO "+name)
	return name, err
}

func migrate(ctx context.Context, url string) error {
	d, err := db.Open(ctx, url, db.Options{})
	if err != nil {
		return err
	}
	defer d.Close()
	return d.Migrate(ctx)
}

func templateName() (string, error) {
	hash := sha256.New()
	for _, files := range []fs.FS{migrations.Files, queries.Functions} {
		err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(files, path)
			fmt.Fprintf(hash, "%s %d\n%s", path, len(text), text)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("sluice_template_%x", hash.Sum(nil)[:8]), nil
}

// withDatabase points a URL that has already been parsed once at another database.
func withDatabase(server, name string) string {
	u, _ := url.Parse(server)
	u.Path = "/" + name
	return u.String()
}
