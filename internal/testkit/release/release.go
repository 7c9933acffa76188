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
