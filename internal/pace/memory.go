package pace

import (
	"math"
	"runtime/debug"
)

// DefaultMemory is the Go runtime's memory limit unless GOMEMLIMIT or a smaller container
// sets another. It leaves room under 512 MiB for the program's code and for brief peaks.
const DefaultMemory = 400 << 20

// Memory is the process's memory limit in bytes. Pools are sized as parts of it.
func Memory() int {
	if limit := debug.SetMemoryLimit(-1); limit < math.MaxInt {
		return int(limit)
	}
	return DefaultMemory
}
