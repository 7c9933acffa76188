package conformance

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/testkit/sdktest"
)

// goWorkerArgument makes the test's own program the Go worker.
const goWorkerArgument = "go-worker"

func TestMain(m *testing.M) {
	if len(os.Args) != 2 || os.Args[1] != goWorkerArgument {
		pgtest.Main(m)
	} else if err := runGoWorker(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// languages gives the command line of each worker.
var languages = map[string]func(*testing.T) []string{
	"Go": func(*testing.T) []string { return []string{os.Args[0], goWorkerArgument} },
	"TypeScript": func(t *testing.T) []string {
		const folder = "../../sdk/typescript"
		sdktest.DependOn(t, folder+"/src/*.ts", folder+"/src/*/*.ts", folder+"/test/conformance-worker.ts")
		sdktest.NPM(t, folder, nil, "run", "--silent", "build:conformance")
		return []string{"node", folder + "/build/conformance/test/conformance-worker.js"}
	},
	"Python": func(t *testing.T) []string {
		const source = "../../sdk/python/src"
		sdktest.DependOn(t, "worker.py", source+"/*/*.py", source+"/*/*/*.py")
		return slices.Concat([]string{"env", "PYTHONPATH=" + source}, sdktest.PythonEnv(t), []string{sdktest.Python(t, "httpx"), "worker.py"})
	},
}

func TestEveryWorkerBehavesAlike(t *testing.T) {
	app := apptest.Start(t, apptest.Options{FullPool: true})
	for language, command := range languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			line := command(t)
			shared := newStage(t, app, line)
			shared.startWorker(t)
			for name, scenario := range onSharedWorker {
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					scenario(&scene{T: t, stage: shared})
				})
			}
			for name, scenario := range onOwnWorkers {
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					scenario(&scene{T: t, stage: newStage(t, app, line)})
				})
			}
		})
	}
}
