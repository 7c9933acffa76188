package compat

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/testkit/release"
)

const repositoryRoot = "../.."

// build is the two programs of one version of Sluice.
type build struct{ name, api, worker string }

// builds returns the last release's programs and today's.
func builds(t *testing.T) (last, today build) {
	t.Helper()
	pgtest.Need(t, "tar")
	releaseCommit, err := release.Commit(repositoryRoot)
	if err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command(pgtest.Need(t, "git"), "cat-file", "-e", releaseCommit+"^{commit}").CombinedOutput(); err != nil {
		pgtest.Skip(t, fmt.Sprintf("this checkout lacks the last release, commit %s (%s)", releaseCommit, strings.TrimSpace(string(out))))
	}
	folder, err := release.Programs(repositoryRoot, releaseCommit)
	if err != nil {
		t.Fatalf("build the last release: %v", err)
	}
	return build{"the release", filepath.Join(folder, "api"), filepath.Join(folder, "worker")},
		build{"today", apptest.Binary(t, "cmd/api"), apptest.Binary(t, "cmd/worker")}
}
