// Package release builds the last release's programs, for the tests and
// benchmarks that run them beside today's.
package release

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Commit reads which commit the last release is. root is the repository's folder.
func Commit(root string) (string, error) {
	text, err := os.ReadFile(filepath.Join(root, "test", "compat", "release"))
	return strings.TrimSpace(string(text)), err
}

// Programs returns the folder that holds a commit's api and worker, and builds them
// unless they are cached. The folder appears whole, by a rename, so callers may race to make it.
func Programs(root, commit string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache = filepath.Join(cache, "sluice-test")
	folder := filepath.Join(cache, commit)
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
		exec.Command("git", "-C", root, "archive", "--output", archive, commit),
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
}
