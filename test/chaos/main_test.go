//go:build linux

package chaos

import (
	"flag"
	"os"
	"testing"
)

// turns bounds the clusters that run at once. They mostly wait, so it is more than the cores.
var turns = make(chan struct{}, 4)

func TestMain(m *testing.M) {
	if service := os.Getenv(relayVariable); service != "" {
		runRelayWorker(service)
		return
	}
	// With turns as the bound instead, the chaos run is never the last to begin.
	_ = flag.Set("test.parallel", "64")
	m.Run()
}

func parallel(t *testing.T) {
	t.Parallel()
	turns <- struct{}{}
	t.Cleanup(func() { <-turns })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
