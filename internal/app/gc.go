package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/sluiceflow/sluice/internal/pace"
)

// gcHeadroom is the least garbage between two collections. Little is live in a busy process,
// so by default the collector would run many times a second. A high GOGC would instead make the
// heap swell and shrink with the load, and memory that was given back is slow to get again.
const gcHeadroom = 64 << 20

// TuneRuntime paces the collector and limits the memory, unless GOGC and GOMEMLIMIT do. Call it
// before Run, which sizes its budgets from the memory limit.
func TuneRuntime() {
	if os.Getenv("GOGC") == "" {
		keepHeadroom(struct{}{})
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		// The rest of a container is for the program's code and the kernel's socket buffers.
		// Without a container's limit to read, Set returns the highest limit.
		container, _ := memlimit.Set(memlimit.WithRatio(0.8))
		debug.SetMemoryLimit(min(container, pace.DefaultMemory))
	}
}

// keepHeadroom runs again after each collection. A large heap gets Go's default.
func keepHeadroom(struct{}) {
	const smallestHeap = 4 << 20 // Go scales its own floor of this size by the percentage
	sizes := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(sizes)
	live := max(sizes[0].Value.Uint64()+sizes[1].Value.Uint64(), smallestHeap)
	debug.SetGCPercent(int(max(100*gcHeadroom/live, 100)))
	runtime.AddCleanup(new(*int), keepHeadroom, struct{}{})
}
