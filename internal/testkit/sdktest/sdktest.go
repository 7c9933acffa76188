// Package sdktest finds the tools that run the TypeScript and Python packages, or skips the test.
package sdktest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const listMissing = `import importlib.util, sys
if sys.version_info < (3, 11): print("Python 3.11")
print(*(name for name in sys.argv[1:] if not importlib.util.find_spec(name)))`

// Python returns an interpreter that has the modules: the one on PATH, or else the system's.
func Python(t testing.TB, modules ...string) string {
	t.Helper()
	missing := "python3"
	for _, python := range []string{"python3", "/usr/bin/python3"} {
		out, err := exec.CommandContext(t.Context(), python, append([]string{"-c", listMissing}, modules...)...).Output()
		if err != nil {
			continue
		}
		if missing = strings.TrimSpace(string(out)); missing == "" {
			return python
		}
	}
	pgtest.Skip(t, "Python's "+missing+" is not installed")
	return ""
}

// PythonEnv has httpx trust no certificate, because it would otherwise read them all for each new client.
func PythonEnv(t testing.TB) []string {
	return []string{"SSL_CERT_FILE=", "SSL_CERT_DIR=" + t.TempDir()}
}

// NPM runs npm in the TypeScript package's folder, after installing the package's dependencies if need be.
func NPM(t testing.TB, folder string, env []string, args ...string) {
	t.Helper()
	pgtest.Need(t, "node")
	path := pgtest.Need(t, "npm")
	npm := func(env []string, args ...string) {
		command := exec.CommandContext(t.Context(), path, args...)
		command.Dir, command.Env = folder, append(os.Environ(), env...)
		command.Stdout, command.Stderr = t.Output(), t.Output()
		if err := command.Run(); err != nil {
			t.Fatalf("npm %s: %v", args[0], err)
		}
	}
	install(t, folder, func() { npm(nil, "ci", "--no-audit", "--no-fund") })
	npm(env, args...)
}

// install holds a lock, because the tests of another package may be about to install too.
func install(t testing.TB, folder string, run func()) {
	lock, err := os.Open(filepath.Join(folder, "package-lock.json"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = lock.Close() }()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		t.Fatal(err)
	}
	want, wantErr := lock.Stat()
	have, haveErr := os.Stat(filepath.Join(folder, "node_modules", ".package-lock.json"))
	if wantErr != nil || haveErr != nil || have.ModTime().Before(want.ModTime()) {
		run()
	}
}

// DependOn looks at the files that another program will read, so that go test's cache notices when one changes.
func DependOn(t testing.TB, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		files, _ := filepath.Glob(pattern)
		for _, file := range files {
			if _, err := os.Stat(file); err != nil {
				t.Fatal(err)
			}
		}
	}
}
