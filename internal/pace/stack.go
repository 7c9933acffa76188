package pace

import "runtime"

// GrowStack makes Go enlarge a new goroutine's stack while there is little to copy. Otherwise that
// happens twenty calls deep in each task's report and each webhook, and takes 8% of a busy worker's time.
//
//go:noinline
func GrowStack() {
	var frame [4 << 10]byte
	runtime.KeepAlive(&frame)
}
