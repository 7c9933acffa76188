package compat

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/testkit/sdktest"
	"github.com/sluiceflow/sluice/worker"
)

// Today's workers send their reports in exchanges, which the release's api does not know.
func TestTodaysWorkersRunAgainstTheRelease(t *testing.T) {
	t.Parallel()
	release, _ := builds(t)
	d := deploy(t, release)
	workers := map[string]func(*testing.T, string){"go": startGoWorker, "typescript": startTypeScriptWorker, "python": startPythonWorker}
	for name, startWorker := range workers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, name, d, baton{})
			startWorker(t, d.nextAPI().url)
			s.begin(`{policy: {retry_policy: {backoff: {type: fixed, delay_ms: 1}}}, steps: [{name: run, activity: {name: NAME, input: "${input}"}}]}`)
			s.awaitOutput(s.name, input)
			s.wantHistory("task_reclaimed")
		})
	}
}

// startGoWorker runs a flow as code that saves its input, fails once, sleeps and returns the input.
func startGoWorker(t *testing.T, url string) {
	w := worker.New(worker.Options{URL: url, APIKey: apptest.Key, Lease: time.Hour, Logger: slog.New(slog.DiscardHandler)})
	worker.RegisterFlow(w, "go", func(f *worker.Flow, in json.RawMessage) (json.RawMessage, error) {
		saved, err := worker.Step(f, "save", func(context.Context) (json.RawMessage, error) { return in, nil })
		if err != nil || worker.TaskOf(f.Context()).Attempt == 1 {
			return nil, errors.Join(err, errors.New("the first attempt fails"))
		}
		_, err = worker.Sleep(f, "nap", time.Millisecond).Get()
		return saved, err
	})
	stopped := make(chan error)
	go func() { stopped <- w.Run(t.Context()) }()
	t.Cleanup(func() { must(t, <-stopped) })
}

const typeScriptWorker = `
import { Worker } from "./src/index.js";
await new Worker({ leaseMs: 3_600_000 }).flow("typescript", async (input, flow) => {
  const saved = await flow.step("save", () => input);
  if (flow.task.attempt === 1) throw new Error("the first attempt fails");
  await flow.sleep("nap", 1);
  return saved;
}).run();`

// startTypeScriptWorker is startGoWorker in TypeScript.
func startTypeScriptWorker(t *testing.T, url string) {
	node, built := pgtest.Need(t, "node"), t.TempDir()
	sdk, err := filepath.Abs("../../sdk/typescript")
	must(t, err)
	sdktest.NPM(t, sdk, nil, "run", "--silent", "build:conformance", "--", "--outDir", built)
	must(t, errors.Join(os.Symlink(filepath.Join(sdk, "node_modules"), filepath.Join(built, "node_modules")),
		os.WriteFile(filepath.Join(built, "package.json"), []byte(`{"type": "module"}`), 0o600)))

	run := exec.CommandContext(t.Context(), node, "--input-type=module", "--eval", typeScriptWorker)
	run.Dir = built
	startProgram(t, run, url)
}

const pythonWorker = `
import sluice
worker = sluice.Worker(lease="1h")

@worker.flow("python")
async def run(value, flow):
    saved = await flow.step("save", lambda: value)
    if flow.task.attempt == 1:
        raise RuntimeError("the first attempt fails")
    await flow.sleep("nap", "1ms")
    return saved

worker.run()`

// startPythonWorker is startGoWorker in Python.
func startPythonWorker(t *testing.T, url string) {
	sdktest.DependOn(t, "../../sdk/python/src/*/*.py", "../../sdk/python/src/*/*/*.py")
	run := exec.CommandContext(t.Context(), sdktest.Python(t, "httpx"), "-c", pythonWorker)
	run.Dir = "../../sdk/python/src"
	startProgram(t, run, url)
}

func startProgram(t *testing.T, run *exec.Cmd, url string) {
	run.Stderr, run.Env = t.Output(), append(os.Environ(), "SLUICE_URL="+url, "SLUICE_API_KEY="+apptest.Key)
	must(t, run.Start())
	t.Cleanup(func() { _ = run.Wait() }) // the end of the test's context kills it
}
