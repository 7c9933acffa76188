//go:build linux

package chaos

import (
	"flag"
	"os"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// clusters bounds the clusters that run at once. They mostly wait, so it is more than the cores.
var clusters = make(chan struct{}, 4)

func TestMain(m *testing.M) {
	if service := os.Getenv(relayVariable); service != "" {
		runRelayWorker(service)
		return
	}
	// The chaos run takes longest. It is not counted in clusters, so it begins at once.
	_ = flag.Set("test.parallel", "64")
	pgtest.Main(m)
	_ = os.RemoveAll(original)
}

func parallel(t *testing.T) {
	t.Parallel()
	clusters <- struct{}{}
	t.Cleanup(func() { <-clusters })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
