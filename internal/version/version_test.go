package version

import (
	"runtime/debug"
	"testing"
)

func TestAnInstalledModuleGivesItsVersion(t *testing.T) {
	installed, checkout := debug.Module{Version: "v0.2.0", Sum: "h1:x"}, debug.Module{Version: "(devel)"}
	if a, b := ofModule(installed), ofModule(checkout); a != "0.2.0" || b != "dev" {
		t.Errorf("got %q and %q", a, b)
	}
}
