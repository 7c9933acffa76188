// Package apptest runs the shipped api and worker inside a test, each with
// connections of its own, on a fresh database.
package apptest

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// The keys that every test's processes have.
const (
	Key       = "the-operator-key-of-a-test"
	SecretKey = "the-secret-key-of-a-test-0123456789"
)

// App is one deployment: an api and, unless it is left out, a worker.
type App struct {
	Process                    // the api
	Key         string         // the operator's
	Client      *client.Client // with that key; its answers are checked against openapi.yaml
	DatabaseURL string
	Worker      Process

	t       testing.TB
	options Options
}

// Options adjust Start.
type Options struct {
	DatabaseURL string // a fresh database by default
	NoWorker    bool
	Worker      app.WorkerSettings
	Logger      *slog.Logger      // by default, warnings go to the test's log
	Env         map[string]string // the OTEL_* variables; the test's own environment is never read
	// SecretKey and PreviousSecretKey are for a rotation. The first defaults to the package's SecretKey.
	SecretKey, PreviousSecretKey string
	// Sweep keeps the queue's fallback sweep on. It is off so that it hides no lost wake-up.
	Sweep bool
	// FullPool gives each process as many connections as in production, in place of a few. It is for
	// a test that makes requests race or holds locks, and for a deployment that many tests share.
	FullPool bool
}

// Process is a running api or worker.
type Process struct {
	URL        string // of an api
	MetricsURL string
	Stop       func() // shuts it down as SIGTERM does; the test's end does that too
}

// Start runs a deployment until the test ends. Loopback is allowed for egress.
func Start(t testing.TB, options ...Options) *App {
	t.Helper()
	a := &App{t: t, Key: Key}
	if len(options) > 0 {
		a.options = options[0]
	}
	if a.DatabaseURL = a.options.DatabaseURL; a.DatabaseURL == "" {
		a.DatabaseURL = pgtest.URL(t)
	}
	if a.options.Logger == nil {
		a.options.Logger = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	}
	a.Process = a.AddAPI()
	a.Client = a.ClientFor(a.URL, Key)
	if !a.options.NoWorker {
		a.Worker = a.AddWorker(a.options.Worker)
	}
	return a
}

// AddAPI starts another api.
func (a *App) AddAPI() Process {
	a.t.Helper()
	return a.run(app.Config{API: &app.APISettings{APIKey: Key, Listen: "127.0.0.1:0"}})
}

// AddWorker starts another worker.
func (a *App) AddWorker(settings app.WorkerSettings) Process {
	a.t.Helper()
	if settings.ShutdownGrace == "" {
		settings.ShutdownGrace = "100ms"
	}
	return a.run(app.Config{Worker: &settings})
}

// ClientFor makes a client for an api and a key.
func (a *App) ClientFor(url, key string) *client.Client {
	a.t.Helper()
	c, err := client.New(url, key, client.WithHTTPClient(apicheck.Client(a.t)))
	if err != nil {
		a.t.Fatal(err)
	}
	return c
}

func (a *App) run(config app.Config) Process {
	a.t.Helper()
	ready, ended := make(chan app.Addresses, 1), make(chan error, 1)
	config.Settings = app.Settings{
		DatabaseURL: a.DatabaseURL, PublicURL: a.URL,
		SecretKey: cmp.Or(a.options.SecretKey, SecretKey), PreviousSecretKey: a.options.PreviousSecretKey,
		MetricsListen: "127.0.0.1:0", EgressAllow: "127.0.0.0/8",
	}
	if !a.options.FullPool {
		config.DatabaseURL = pgtest.SmallPool(a.DatabaseURL)
	}
	config.Logger, config.NoSweep = a.options.Logger, !a.options.Sweep
	config.Getenv = func(name string) string { return a.options.Env[name] }
	config.Ready = func(at app.Addresses) { ready <- at }
	ctx, cancel := context.WithCancel(context.Background())
	go func() { ended <- app.Run(ctx, config) }()

	select {
	case err := <-ended:
		cancel()
		a.t.Fatalf("the process did not start: %v", err)
		return Process{}
	case at := <-ready:
		p := Process{MetricsURL: "http://" + at.Metrics, Stop: sync.OnceFunc(func() {
			cancel()
			if err := <-ended; err != nil {
				a.t.Errorf("the process failed: %v", err)
			}
		})}
		if at.API != "" {
			p.URL = "http://" + at.API
		}
		a.t.Cleanup(p.Stop)
		return p
	}
}
