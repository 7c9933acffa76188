package compat

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

//go:embed release
var releaseFile string

var releaseCommit = strings.TrimSpace(releaseFile)

const repositoryRoot = "../.."

// build is the two programs of one version of Sluice.
type build struct{ name, api, worker string }

// builds returns the last release's programs and today's.
func builds(t *testing.T) (release, today build) {
	t.Helper()
	pgtest.Need(t, "tar")
	if out, err := exec.Command(pgtest.Need(t, "git"), "cat-file", "-e", releaseCommit+"^{commit}").CombinedOutput(); err != nil {
		missing := fmt.Sprintf("this checkout lacks the last release, commit %s (%s)", releaseCommit, strings.TrimSpace(string(out)))
		if os.Getenv("CI") != "" {
			t.Fatal(missing + ", and CI skips nothing")
		}
		t.Skip(missing)
	}
	folder, err := releaseFolder()
	if err != nil {
		t.Fatalf("build the last release: %v", err)
	}
	return build{"the release", filepath.Join(folder, "api"), filepath.Join(folder, "worker")},
		build{"today", apptest.Binary(t, "cmd/api"), apptest.Binary(t, "cmd/worker")}
}

// releaseFolder returns where the release's programs are cached, and builds them
// if they are not. The folder appears whole, by a rename, so test runs may race to make it.
var releaseFolder = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache = filepath.Join(cache, "sluice-test")
	folder := filepath.Join(cache, releaseCommit)
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", err
	}
	source, err := os.MkdirTemp(cache, "building-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(source)
	archive, programs := filepath.Join(source, "source.tar"), filepath.Join(source, "bin")
	for _, command := range []*exec.Cmd{
		exec.Command("git", "-C", repositoryRoot, "archive", "--output", archive, releaseCommit),
		exec.Command("tar", "-xf", archive, "-C", source),
		// A flag such as -trimpath would compile every dependency a second time.
		exec.Command("go", "build", "-C", source, "-buildvcs=false", "-o", programs+"/", "./cmd/api", "./cmd/worker"),
	} {
		if out, err := command.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%s: %w\n%s", command, err, out)
		}
	}
	if err := os.Rename(programs, folder); err != nil && !os.IsExist(err) {
		return "", err
	}
	return folder, nil
})
