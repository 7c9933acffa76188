package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// terminal runs the real program in a folder, with none of our own settings.
type terminal struct {
	t   *testing.T
	dir string
	env []string
}

func newTerminal(t *testing.T, env ...string) terminal {
	t.Parallel()
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "SLUICE_") || strings.HasPrefix(v, "DATABASE_URL=")
	})
	// The race detector would otherwise sleep for a second at every exit.
	return terminal{t: t, dir: t.TempDir(), env: slices.Concat(inherited, env, []string{"GORACE=atexit_sleep_ms=0"})}
}

func (m terminal) command(args ...string) *exec.Cmd {
	program := apptest.Binary(m.t, "cmd/sluice")
	ctx, cancel := context.WithTimeout(context.Background(), 3*pgtest.Patience)
	m.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = m.dir, append(m.env[:len(m.env):len(m.env)], "TMPDIR="+m.dir)
	return cmd
}

// run checks a command's exit code and what it says, and returns that.
func (m terminal) run(code int, want string, args ...string) string {
	m.t.Helper()
	cmd := m.command(args...)
	said, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code || !strings.Contains(string(said), want) {
		m.t.Fatalf("sluice %q should exit %d and say %q; it gave %v:\n%s", args, code, want, cmd.ProcessState, said)
	}
	return string(said)
}

func (m terminal) refuses(code int, want string, args ...string) {
	m.t.Helper()
	if said := m.run(code, want, args...); strings.Count(said, "\n") != 1 {
		m.t.Errorf("sluice %q said more than one line:\n%s", args, said)
	}
}

// begin starts a command and reads its output up to a line that holds until.
func (m terminal) begin(until string, args ...string) (cmd *exec.Cmd, said string) {
	m.t.Helper()
	cmd = m.command(args...)
	cmd.Stderr = m.t.Output()
	out, err := cmd.StdoutPipe()
	must(m.t, err)
	must(m.t, cmd.Start())
	m.t.Cleanup(func() { _, _ = cmd.Process.Signal(syscall.SIGTERM), cmd.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if said += lines.Text() + "\n"; strings.Contains(said, until) {
			return cmd, said
		}
	}
	m.t.Fatalf("sluice %q ended early:\n%s", args, said)
	return nil, ""
}

func (m terminal) dev() (cmd *exec.Cmd, key string) {
	m.t.Helper()
	cmd, said := m.begin("sluice start", "dev", "--listen", "127.0.0.1:0")
	_, link, found := strings.Cut(said, "/console/#key=")
	if !found {
		m.t.Fatalf("no link to the console:\n%s", said)
	}
	return cmd, strings.Fields(link)[0]
}

// postgres returns the pid of the one server whose folder matches a pattern, if it is running.
func (m terminal) postgres(folder string) (pid int, running bool) {
	files, _ := filepath.Glob(filepath.Join(m.dir, folder, "postgres/data/postmaster.pid"))
	if len(files) != 1 {
		return 0, false
	}
	text, _ := os.ReadFile(files[0])
	_, err := fmt.Sscan(string(text), &pid)
	return pid, err == nil
}

func (m terminal) isEmpty() {
	m.t.Helper()
	if left, _ := os.ReadDir(m.dir); len(left) > 0 {
		m.t.Errorf("left behind: %v", left)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func isGone(t *testing.T, pid int) {
	t.Helper()
	if err := syscall.Kill(pid, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("PostgreSQL, pid %d, is still there", pid)
	}
}

func TestDemoEndsWithAVerifiedWebhookAndLeavesNothing(t *testing.T) {
	m := newTerminal(t)
	said := m.run(0, "Webhook flow.completed, signature verified", "demo")
	if strings.Count(said, "POST") != 4 || !strings.Contains(said, `"tracking":"PX-3051"`) {
		t.Errorf("it said:\n%s", said)
	}
	m.isEmpty()
}

func TestAnInterruptedDemoLeavesNothing(t *testing.T) {
	m := newTerminal(t)
	// On a slow machine the demo may end by itself first, and then it is run again.
	pgtest.Eventually(t, "a demo is interrupted", func() bool {
		demo, _ := m.begin("order:1042", "demo")
		pid, running := m.postgres("sluice-demo-*")
		must(t, demo.Process.Signal(os.Interrupt))
		interrupted := demo.Wait() != nil
		if running {
			isGone(t, pid)
		}
		m.isEmpty()
		return running && interrupted
	})
}

func TestDemoLeavesAUsersDatabaseAsItWas(t *testing.T) {
	// The database is a Sluice's already, which the demo must not mistake for its own.
	url := pgtest.URL(t)
	m := newTerminal(t, "DATABASE_URL="+url)
	pool := pgtest.Connect(t, url).Pool
	contents := func() (counts string) {
		must(t, pool.QueryRow(t.Context(), `SELECT row((SELECT count(*) FROM pg_namespace), (SELECT count(*) FROM pg_class),
			(SELECT count(*) FROM pg_proc), (SELECT count(*) FROM flow), (SELECT count(*) FROM river_job))::text`).Scan(&counts))
		return counts
	}
	before := contents()
	m.run(0, "flow.completed", "demo")
	if after := contents(); after != before {
		t.Errorf("the database held %s, and now %s", before, after)
	}
	m.isEmpty()
}

func TestDevKeepsFlowsAndKeysAcrossRestartsAndStopsItsPostgreSQL(t *testing.T) {
	m := newTerminal(t)
	below := m
	below.dir = filepath.Join(m.dir, "flows")
	must(t, os.Mkdir(below.dir, 0o700))
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Token") != "kept-secret" {
			w.WriteHeader(http.StatusForbidden)
		}
	}))
	defer service.Close()
	later := `steps: [{name: a, wait: {signal: go}}, {name: b, http: {url: "` + service.URL + `", headers: {Token: "${secrets.s}"}}}]`
	must(t, os.WriteFile(filepath.Join(below.dir, "later.yaml"), []byte(later), 0o600))

	dev, key := m.dev()
	below.run(0, "hello.yaml", "init")
	below.run(0, "version 1 created", "apply", "hello.yaml", "later.yaml")
	below.run(0, `"greeting": "Hello, Ada!"`, "start", "hello", "--input", `{"name": "Ada"}`, "--watch")
	below.run(0, "Created", "secrets", "set", "s", "kept-secret")
	below.run(0, "f", "start", "later", "--id", "f")
	below.refuses(1, "already running", "dev", "--listen", "127.0.0.1:0")
	for _, name := range []string{"keys.json", "server.json", ".gitignore"} {
		if info, err := os.Stat(filepath.Join(m.dir, ".sluice", name)); err != nil || info.Mode() != 0o600 {
			t.Errorf("%s: %v, %v", name, info, err)
		}
	}

	pid, running := m.postgres(".sluice")
	if !running {
		t.Fatal("dev has no PostgreSQL")
	}
	must(t, dev.Process.Signal(syscall.SIGTERM))
	must(t, dev.Wait())
	isGone(t, pid)
	below.refuses(5, "sluice dev is not running", "list")

	dev, _ = m.dev()
	must(t, dev.Process.Kill())
	_ = dev.Wait()
	pgtest.Eventually(t, "PostgreSQL follows a killed dev", func() bool {
		_, err := os.Stat(filepath.Join(m.dir, ".sluice/postgres/data/postmaster.pid"))
		return errors.Is(err, fs.ErrNotExist)
	})

	if _, again := below.dev(); again != key {
		t.Errorf("the key was %s, and is now %s", key, again)
	}
	m.run(0, "Sent", "signal", "f", "go")
	m.run(0, `"status": 200`, "get", "f", "--wait")
}

func TestDevUsesDatabaseURLAndAGivenKey(t *testing.T) {
	m := newTerminal(t, "DATABASE_URL="+pgtest.EmptyURL(t), "SLUICE_API_KEY=mine")
	if _, key := m.dev(); key != "mine" {
		t.Errorf("the key is %s", key)
	}
	m.env = append(m.env, "SLUICE_API_KEY=")
	m.run(0, "operator", "whoami")
	if _, err := os.Stat(filepath.Join(m.dir, ".sluice/postgres")); err == nil {
		t.Error("it made a PostgreSQL of its own")
	}
}

func TestDevRefusesInOneLine(t *testing.T) {
	m := newTerminal(t)
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer busy.Close()
	m.refuses(1, busy.Addr().String()+" is in use", "dev", "--listen", busy.Addr().String())
	m.refuses(1, "holds other files", "dev", "--listen", "127.0.0.1:0", "--dir", ".")
	m.refuses(1, "SLUICE_SLOTS", "dev", "--listen", "127.0.0.1:0", "--slots", "many", "--database-url", pgtest.EmptyURL(t))
}
