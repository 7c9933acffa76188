// Package version names the release that a program was built from.
package version

import (
	"runtime/debug"
	"strings"
)

// Version is set by the linker in `make build` and `make dist`. After `go install …@VERSION` it is the module's.
var Version = unset

const unset = "dev"

func init() {
	if info, ok := debug.ReadBuildInfo(); ok && Version == unset {
		Version = ofModule(info.Main)
	}
}

// ofModule goes by the checksum, which only a downloaded module has.
func ofModule(m debug.Module) string {
	if m.Sum == "" {
		return unset
	}
	return strings.TrimPrefix(m.Version, "v")
}
