// Package compat tests that the last release's api and worker run beside today's
// on one database, as they do during a rolling upgrade.
//
// The file named release holds that release's commit. The folder typescript
// holds a program written for it, which .ci/compat compiles.
package compat
