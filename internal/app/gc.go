package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// gcHeadroom is the least garbage between two collections. Little is live in a
// busy process, so by default the collector would run many times a second.
const gcHeadroom = 64 << 20

// TuneRuntime suits the garbage collector to a server, unless GOGC or GOMEMLIMIT is set.
func TuneRuntime() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		keepHeadroom(struct{}{})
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
