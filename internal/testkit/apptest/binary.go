package apptest

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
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

// build puts the program in a folder that goes when the tests end.
func build(program string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp(cmp.Or(os.Getenv(pgtest.ScratchVariable), filepath.Dir(self)), "")
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, strings.ReplaceAll(program, "/", "-"))
	// go run caches what it links and go build does not, so other packages and later runs only copy the program.
	out, err := exec.Command("go", "run", fmt.Sprintf("-race=%t", Race()), "-exec=cp", "github.com/sluiceflow/sluice/"+program, path).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
}
