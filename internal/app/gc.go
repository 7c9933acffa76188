package app

import (
	"os"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/sluiceflow/sluice/internal/pace"
)

// gcPercent is above Go's 100 because little is live in a busy process, so the
// collector would run many times a second. The memory limit caps the growth.
const gcPercent = 400

// TuneRuntime sets GOGC and GOMEMLIMIT where the environment does not. Call it before
// Run, which sizes its budgets from the memory limit.
func TuneRuntime() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		// The rest of a container is for the program's code and the kernel's socket buffers.
		// Without a container's limit to read, Set returns the highest limit.
		container, _ := memlimit.Set(memlimit.WithRatio(0.8))
		debug.SetMemoryLimit(min(container, pace.DefaultMemory))
	}
}
