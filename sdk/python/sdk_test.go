// Package python_test runs the Python package's tests against a real api and worker.
package python_test

import (
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/testkit/sdktest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestPythonPackageWorksWithTheServer(t *testing.T) {
	pytest(t, sdktest.Python(t, "httpx", "pytest", "pydantic", "build", "hatchling", "pip"), "--ignore=tests/test_trace.py")
}

// It runs apart, so that the other tests show that the package works without OpenTelemetry.
func TestPythonWorkerContinuesTheTrace(t *testing.T) {
	if folder := os.Getenv("SLUICE_TEST_OTEL_PYTHONPATH"); folder != "" {
		t.Setenv("PYTHONPATH", folder)
	}
	pytest(t, sdktest.Python(t, "httpx", "pytest", "opentelemetry"), "tests/test_trace.py")
}

func pytest(t *testing.T, python, files string) {
	sdktest.DependOn(t, "*.toml", "tests/*.py", "src/*/*.py", "src/*/*/*.py", "../../docs/build/python.md", "../../examples/*/*.py")
	app := apptest.Start(t, apptest.Options{FullPool: true})
	// PYTEST_ADDOPTS='-k NAME' narrows the run.
	command := exec.CommandContext(t.Context(), python, "-m", "pytest", "-q", "-p", "no:cacheprovider", files)
	command.Env = slices.Concat(os.Environ(), sdktest.PythonEnv(t), []string{"SLUICE_URL=" + app.URL, "SLUICE_API_KEY=" + app.Key})
	command.Stdout, command.Stderr = t.Output(), t.Output()
	if err := command.Run(); err != nil {
		t.Fatalf("pytest: %v", err)
	}
}
