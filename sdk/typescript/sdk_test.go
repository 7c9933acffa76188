// Package typescript_test runs the TypeScript package's tests against a real api and worker.
package typescript_test

import (
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/testkit/sdktest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestTypeScriptPackageWorksWithTheServer(t *testing.T) {
	sdktest.DependOn(t, "*.json", "README.md", "src/*.ts", "src/*/*.ts", "test/*")
	app := apptest.Start(t, apptest.Options{FullPool: true})
	sdktest.NPM(t, ".", []string{"SLUICE_URL=" + app.URL, "SLUICE_API_KEY=" + app.Key}, "test")
}
