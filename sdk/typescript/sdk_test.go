// Package typescript_test runs the TypeScript package's tests against a real api and worker.
package typescript_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestTypeScriptPackageWorksWithTheServer(t *testing.T) {
	pgtest.Need(t, "node")
	path := pgtest.Need(t, "npm")
	npm := func(env []string, args ...string) {
		command := exec.CommandContext(t.Context(), path, args...)
		command.Env = append(os.Environ(), env...)
		command.Stdout, command.Stderr = t.Output(), t.Output()
		if err := command.Run(); err != nil {
			t.Fatalf("npm %s: %v", args[0], err)
		}
	}
	dependOnSources(t)
	if !installed() {
		npm(nil, "ci", "--no-audit", "--no-fund")
	}
	app := apptest.Start(t)
	npm([]string{"SLUICE_URL=" + app.URL, "SLUICE_API_KEY=" + app.Key}, "test")
}

// dependOnSources looks at the files that Node will read, so that go test's cache notices when one changes.
func dependOnSources(t *testing.T) {
	for _, pattern := range []string{"*.json", "README.md", "src/*.ts", "src/*/*.ts", "test/*"} {
		files, _ := filepath.Glob(pattern)
		for _, file := range files {
			if _, err := os.Stat(file); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func installed() bool {
	want, wantErr := os.Stat("package-lock.json")
	have, haveErr := os.Stat("node_modules/.package-lock.json")
	return wantErr == nil && haveErr == nil && !have.ModTime().Before(want.ModTime())
}
