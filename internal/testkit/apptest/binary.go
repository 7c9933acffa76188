package apptest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

var binaries sync.Map // package → func() (string, error)

// Binary builds a program of this module, such as "cmd/api", once for all of a
// package's tests, and returns its path. It has the race detector if the test has.
func Binary(t testing.TB, program string) string {
	t.Helper()
	once, _ := binaries.LoadOrStore(program, sync.OnceValues(func() (string, error) { return build(program) }))
	path, err := once.(func() (string, error))()
	if err != nil {
		t.Fatalf("build %s: %v", program, err)
	}
	return path
}

// Race reports whether the test has the race detector.
func Race() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// build puts the program beside the test binary, in the folder that go test removes.
func build(program string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	path := filepath.Join(filepath.Dir(self), strings.ReplaceAll(program, "/", "-"))
	// go run caches what it links and go build does not, so other packages and later runs only copy the program.
	out, err := exec.Command("go", "run", fmt.Sprintf("-race=%t", Race()), "-exec=cp", "github.com/sluiceflow/sluice/"+program, path).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
}
