// Package pgtest gives tests real PostgreSQL: a fresh database each, on a shared
// server, or a private server to crash.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/db/localpg"
)

// URLVariable names a server to make the tests' databases on. Without it each
// test binary starts its own.
const URLVariable = "SLUICE_TEST_DATABASE_URL"

// Patience bounds every wait. It is long because only a failing test spends it.
const Patience = 60 * time.Second

// shared is the server of this test binary, started when first needed.
var shared struct {
	inMain bool
	once   sync.Once
	url    string
	stop   func()
	err    error
}

// Main runs a package's tests, then stops the server if one was started.
// Call it from TestMain.
func Main(m *testing.M) {
	shared.inMain = true
	m.Run() // the test binary exits with this result when TestMain returns
	if shared.stop != nil {
		shared.stop()
	}
}

// StartShared starts a server that is tuned for tests and keeps nothing.
func StartShared(ctx context.Context) (url string, stop func(), err error) {
	dir, err := os.MkdirTemp("", "sluice-test-")
	if err != nil {
		return "", nil, err
	}
	server, err := localpg.Start(ctx, localpg.Options{Dir: dir, Offline: true, Settings: map[string]string{
		"fsync": "off", "full_page_writes": "off", "max_connections": "600",
	}})
	if err != nil {
		return "", nil, errors.Join(err, os.RemoveAll(dir))
	}
	return server.URL(), func() {
		if err := errors.Join(server.Crash(), server.Stop(), os.RemoveAll(dir)); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest:", err)
		}
	}, nil
}

func sharedURL(t testing.TB) string {
	t.Helper()
	if url := os.Getenv(URLVariable); url != "" {
		return url
	}
	if !shared.inMain {
		t.Fatal("this package needs: func TestMain(m *testing.M) { pgtest.Main(m) }")
	}
	shared.once.Do(func() { shared.url, shared.stop, shared.err = StartShared(context.Background()) })
	checkStarted(t, shared.err)
	return shared.url
}

// Server starts a private server, which the test may crash and restart. The
// database at its URL is empty: nothing has migrated it.
func Server(t testing.TB) *localpg.Server {
	t.Helper()
	// Without fsync a crash of the server still loses only what a real one would,
	// because the operating system stays up.
	server, err := localpg.Start(t.Context(), localpg.Options{Dir: t.TempDir(), Offline: true, Settings: map[string]string{
		"fsync": "off", "max_connections": "200",
	}})
	checkStarted(t, err)
	t.Cleanup(func() {
		if err := errors.Join(server.Crash(), server.Stop()); err != nil {
			t.Error(err)
		}
	})
	return server
}

func checkStarted(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("start PostgreSQL for the tests (or set %s): %v", URLVariable, err)
	}
}

// Need returns the path of a program. Without it the test is skipped, except in
// CI, where it fails.
func Need(t testing.TB, tool string) string {
	t.Helper()
	for _, name := range []string{tool, "/usr/sbin/" + tool} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI skips nothing", tool)
	}
	t.Skipf("%s is not installed", tool)
	return ""
}

// Eventually waits until cond holds, and fails the test if Patience runs out.
func Eventually(t testing.TB, what string, cond func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; !cond(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %s for: %s", Patience, what)
		}
		time.Sleep(pause)
	}
}
