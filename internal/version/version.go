// Package version names the release that a program was built from.
package version

// Version is set by the linker in `make build` and `make dist`.
var Version = "dev"
