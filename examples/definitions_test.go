package examples_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/cli"
	"github.com/sluiceflow/sluice/internal/flowtest"
)

func TestEveryDefinitionHasTestsThatPassAndReachAllOfIt(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("*/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d definitions: %v", len(files), err)
	}
	for _, file := range files {
		if _, err := os.Stat(strings.TrimSuffix(file, ".yaml") + ".test.yaml"); err != nil && !flowtest.HasTestName(file) {
			t.Errorf("%s has no tests: %v", file, err)
		}
	}
	var said strings.Builder
	if code := cli.Main(t.Context(), []string{"test", "--require-coverage"}, nil, &said, &said); code != 0 || strings.Contains(said.String(), "warning") {
		t.Errorf("sluice test exited %d:\n%s", code, &said)
	}
}
