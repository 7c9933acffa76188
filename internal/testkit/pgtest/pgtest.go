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

// ScratchVariable names a folder that is removed when all the tests have ended. Without
// it, a test binary's own folder serves, which go test removes.
const ScratchVariable = "SLUICE_TEST_SCRATCH"

// These bound every wait. They are long because only a failing test spends them.
const (
	Patience     = 60 * time.Second // for one request, and the most that wait_ms allows
	LongPatience = 2 * Patience     // for what takes many round trips, each slow on a starved machine
)

// shared is the server of this test binary, started when first needed.
var shared struct {
	inMain bool
	once   sync.Once
	server *server
	stop   func()
	err    error
}

// Main runs a package's tests, then stops the server if one was started.
// Call it from TestMain.
func Main(m *testing.M) {
	shared.inMain = true
	m.Run() // the test binary exits with this result when TestMain returns
	if shared.server != nil {
		shared.server.admin.Close()
	}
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
	server, err := localpg.Start(ctx, localpg.Options{Dir: dir, Settings: map[string]string{
		"fsync": "off", "full_page_writes": "off", "wal_init_zero": "off", "max_connections": "600",
	}})
	if err != nil {
		return "", nil, errors.Join(err, os.RemoveAll(dir))
	}
	stop = func() {
		if err := errors.Join(server.Crash(), server.Stop(), os.RemoveAll(dir)); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest:", err)
		}
	}
	if err := quickenLogin(ctx, server.URL()); err != nil {
		stop()
		return "", nil, err
	}
	return server.URL(), stop, nil
}

func sharedServer(t testing.TB) *server {
	t.Helper()
	url := os.Getenv(URLVariable)
	if url == "" && !shared.inMain {
		t.Fatal("this package needs: func TestMain(m *testing.M) { pgtest.Main(m) }")
	}
	shared.once.Do(func() {
		if url == "" {
			url, shared.stop, shared.err = StartShared(context.Background())
		}
		if shared.err == nil {
			shared.server, shared.err = newServer(url)
		}
	})
	checkStarted(t, shared.err)
	return shared.server
}

// Server starts a private server, which the test may crash and restart. The
// database at its URL is empty: nothing has migrated it.
func Server(t testing.TB) *localpg.Server {
	t.Helper()
	// Without fsync a crash of the server still loses only what a real one would,
	// because the operating system stays up.
	server, err := localpg.Start(t.Context(), localpg.Options{Dir: t.TempDir(), Settings: map[string]string{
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

// Need returns the path of a program. Without it the test is skipped, as by Skip.
func Need(t testing.TB, tool string) string {
	t.Helper()
	for _, name := range []string{tool, "/usr/sbin/" + tool} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Skip(t, tool+" is not installed")
	return ""
}

// Skip skips a test for want of something, except in CI, where the test fails.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason + ", and CI skips nothing")
	}
	t.Skip(reason)
}

// Eventually waits until cond holds, and fails the test if LongPatience runs out.
func Eventually(t testing.TB, what string, cond func() bool) {
	t.Helper()
	deadline := time.Now().Add(LongPatience)
	for pause := time.Millisecond; !cond(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited %s for: %s", LongPatience, what)
		}
		time.Sleep(pause)
	}
}
