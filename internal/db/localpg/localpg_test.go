package localpg

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/jackc/pgx/v5"
)

const parentVariable = "LOCALPG_TEST_PARENT_DIR"

// TestMain doubles as a program that starts a server and waits to be killed.
func TestMain(m *testing.M) {
	dir := os.Getenv(parentVariable)
	if dir == "" {
		m.Run()
		return
	}
	s, err := Start(context.Background(), options(dir))
	if err != nil {
		panic(err)
	}
	fmt.Println(s.URL())
	_, _ = os.Stdin.Read(make([]byte, 1))
}

func options(dir string) Options {
	return Options{Dir: dir, Offline: true, Settings: map[string]string{"fsync": "off"}}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// needInstalled skips a test on a machine that has no PostgreSQL of its own.
func needInstalled(t *testing.T) installation {
	t.Helper()
	f, err := openFolder(t.TempDir())
	must(t, err)
	defer f.close()
	installed, err := machineSources(Options{Offline: true}).find(t.Context(), f, 0)
	if errors.Is(err, ErrNotInstalled) && os.Getenv("CI") == "" {
		t.Skip("PostgreSQL is not installed")
	}
	must(t, err)
	return installed
}

func mustStart(t *testing.T, dir string) *Server {
	t.Helper()
	s, err := Start(t.Context(), options(dir))
	must(t, err)
	t.Cleanup(func() { must(t, s.Stop()) })
	return s
}

func run(t *testing.T, url, sql string) error {
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		return err
	}
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), sql)
	return err
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got error %v, want one that mentions %q", err, part)
		}
	}
}

func TestServerInAPrivateFolder(t *testing.T) {
	t.Parallel()
	needInstalled(t)
	private := filepath.Join(t.TempDir(), "it's private")
	must(t, os.Mkdir(private, 0o700))
	dir := filepath.Join(private, "pg")
	s := mustStart(t, dir)
	must(t, run(t, s.URL(), "CREATE TABLE kept ()"))

	t.Run("needs its password", func(t *testing.T) {
		wantError(t, run(t, strings.Replace(s.URL(), s.folder.password, "guess", 1), "SELECT"), "password authentication failed")
	})
	t.Run("leaves the parent private", func(t *testing.T) {
		info, err := os.Stat(private)
		must(t, err)
		if info.Mode().Perm() != 0o700 {
			t.Fatalf("the parent's mode is now %s", info.Mode())
		}
	})
	t.Run("refuses a second start", func(t *testing.T) {
		if _, err := Start(t.Context(), options(dir)); !errors.Is(err, ErrInUse) {
			t.Fatalf("got %v, want ErrInUse", err)
		}
		must(t, run(t, s.URL(), "TABLE kept"))
	})
	t.Run("recovers from a crash at the same URL", func(t *testing.T) {
		url := s.URL()
		must(t, s.Crash())
		wantError(t, run(t, url, "SELECT"), "connect")
		_, err := reservePort(s.port.number) // as another server would, while this one is down
		wantError(t, err, "address already in use")
		must(t, s.Restart(t.Context()))
		must(t, run(t, url, "TABLE kept"))
		must(t, s.Restart(t.Context()))
		must(t, run(t, url, "TABLE kept"))
	})
	must(t, s.Stop())
	wantError(t, s.Restart(t.Context()), "was stopped")

	t.Run("ignores a stale pid file", func(t *testing.T) {
		bystander := exec.Command("sleep", "600")
		bystander.SysProcAttr = s.folder.command(t.Context(), "").SysProcAttr // as the server's user, or PostgreSQL would see through it
		must(t, bystander.Start())
		defer func() { _ = bystander.Process.Kill(); _ = bystander.Wait() }()
		for _, stale := range []string{"", fmt.Sprintln(bystander.Process.Pid)} {
			must(t, os.WriteFile(filepath.Join(dir, pidFile), []byte(stale), 0o644))
			again := mustStart(t, dir)
			must(t, run(t, again.URL(), "TABLE kept"))
			must(t, again.Stop())
		}
	})
	t.Run("quotes the log when it cannot start", func(t *testing.T) {
		_, err := Start(t.Context(), Options{Dir: dir, Offline: true, Settings: map[string]string{"shared_bufers": "1"}})
		wantError(t, err, "did not start", "shared_bufers")
	})
}

func TestServerDoesNotOutliveAKilledParent(t *testing.T) {
	t.Parallel()
	needInstalled(t)
	dir := t.TempDir()
	parent := exec.Command(os.Args[0])
	parent.Env = append(os.Environ(), parentVariable+"="+dir)
	parent.Stderr = os.Stderr
	_, err := parent.StdinPipe()
	must(t, err)
	out, err := parent.StdoutPipe()
	must(t, err)
	must(t, parent.Start())
	url, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	must(t, run(t, strings.TrimSpace(url), "CREATE TABLE kept ()"))
	must(t, parent.Process.Kill())
	_ = parent.Wait()

	// Start waits only briefly for the server to begin stopping, which a slow machine may not manage.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(pollInterval) {
		if pid, status := (&folder{path: dir}).postmaster(); pid == 0 || status == "stopping" {
			break
		}
		if time.Now().After(deadline) {
			t.Fatal("the server outlived its parent")
		}
	}
	// The folder's lock is free only once every process of the first server has gone.
	must(t, run(t, mustStart(t, dir).URL(), "TABLE kept"))
}

func TestLockWaitsForAServerThatIsNotYetStopping(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		holder, err := openFolder(dir)
		must(t, err)
		must(t, holder.lock(t.Context()))
		time.AfterFunc(lockGrace/2, holder.close)

		next, err := openFolder(dir)
		must(t, err)
		defer next.close()
		must(t, next.lock(t.Context()))
	})
}

func TestForeignDataIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, text, want string }{
		{"PG_VERSION", "99\n", "made by PostgreSQL 99"},
		{"PG_VERSION", "9.6\n", "needs 15 or later"},
		{"notes.txt", "mine", "not usable as PostgreSQL data"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, dataDir, c.file)
		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(c.text), 0o600))
		_, err := Start(t.Context(), options(dir))
		wantError(t, err, c.want, "another folder")
		if text, err := os.ReadFile(path); err != nil || string(text) != c.text {
			t.Errorf("%s now reads %q, %v", c.file, text, err)
		}
	}
}

func TestFailedDownloadSaysWhatToInstall(t *testing.T) {
	t.Parallel()
	for want, handler := range map[string]http.HandlerFunc{
		"404":     http.NotFound,
		"SHA-256": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "not the archive") },
	} {
		var asked atomic.Value
		mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			asked.Store(r.URL.Path)
			handler(w, r)
		}))
		_, err := start(t.Context(), options(t.TempDir()), sources{download: embedded.DownloadProvider{BaseURL: mirror.URL, CacheDir: t.TempDir()}})
		mirror.Close()
		wantError(t, err, want, "apt install postgresql", "DATABASE_URL")
		if path, _ := asked.Load().(string); !strings.Contains(path, "postgresql-17.") {
			t.Errorf("the mirror was asked for %q", path)
		}
	}
}

// The provider accepts only the published archive, so this stands in for it
// with a cache of the same shape that links to this machine's PostgreSQL.
func TestDownloadedCopyRunsFromAPrivateCache(t *testing.T) {
	t.Parallel()
	local := needInstalled(t)

	cache, err := os.MkdirTemp("", "localpg-cache-")
	must(t, err)
	defer os.RemoveAll(cache)
	copyDir := filepath.Join(cache, "entry", "postgresql")
	must(t, os.Mkdir(filepath.Dir(copyDir), 0o700))
	must(t, os.Mkdir(copyDir, 0o755))
	must(t, os.Symlink(local.dir, filepath.Join(copyDir, "bin")))

	released := false
	s, err := start(t.Context(), options(t.TempDir()), sources{download: embedded.ProviderFunc(
		func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
			return &embedded.Installation{Dir: copyDir, Release: func() error { released = true; return nil }}, nil
		})})
	must(t, err)
	must(t, errors.Join(run(t, s.URL(), "SELECT"), s.Stop()))
	if !released {
		t.Error("the cached copy was not released")
	}
}
