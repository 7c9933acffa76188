package e2e

import (
	"bytes"
	"flag"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so more of them fit than there are cores.
	if err := flag.Set("test.parallel", "12"); err != nil {
		panic(err)
	}
	pgtest.Main(m)
}

// deployment is a running api and worker, with all that they have logged.
type deployment struct {
	*apptest.App
	log *journal
}

// deploy starts a deployment, which must log no error.
func deploy(t testing.TB, options apptest.Options) *deployment {
	log := &journal{}
	t.Cleanup(func() {
		for line := range strings.Lines(log.String()) {
			if strings.Contains(line, "level=ERROR") {
				t.Errorf("the deployment logged: %.1000s", line)
			}
		}
	})
	options.Logger = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	return &deployment{App: apptest.Start(t, options), log: log}
}

var shared struct {
	sync.Mutex
	*deployment
	owner *owner
	users int
}

// owner stands in for the test that starts the shared deployment, and keeps its
// clean-up for the last test to leave.
type owner struct {
	testing.TB
	cleanups []func()
}

func (o *owner) Cleanup(f func()) { o.cleanups = append(o.cleanups, f) }

// join makes a test parallel, and gives it a namespace in the shared deployment.
func join(t *testing.T) *user {
	d := share(t)
	t.Parallel()
	return d.newUser(t)
}

func share(t *testing.T) *deployment {
	shared.Lock()
	defer shared.Unlock()
	if shared.users == 0 {
		shared.owner = &owner{TB: t}
		shared.deployment = deploy(shared.owner, apptest.Options{FullPool: true})
	}
	shared.users++
	t.Cleanup(func() {
		shared.Lock()
		defer shared.Unlock()
		if shared.users--; shared.users == 0 {
			shared.owner.TB = t
			for _, f := range slices.Backward(shared.owner.cleanups) {
				f()
			}
		}
	})
	return shared.deployment
}

// alone is join for a test that adds processes, or looks at the whole database.
func alone(t *testing.T, options apptest.Options) *user {
	t.Parallel()
	return deploy(t, options).newUser(t)
}

// journal is text that several goroutines write.
type journal struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (j *journal) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.Write(p)
}

func (j *journal) String() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.String()
}
