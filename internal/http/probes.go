package http

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/sluiceflow/sluice/internal/wire"
)

// readyTimeout is short, because whoever asks will not wait long.
const readyTimeout = 2 * time.Second

var healthy = wire.Health{Status: "ok"}

// Probes serves a process's metrics listener: /metrics, /healthz, /readyz and Go's profiles.
func Probes(gatherer prometheus.Gatherer, ready func(context.Context) error) http.Handler {
	s := newServer(Options{Ready: ready, Logger: slog.Default()})
	s.mount(s.probes())
	// A collector that needs the database must not hide the others while it is away.
	s.router.Method(http.MethodGet, "/metrics", promhttp.HandlerFor(gatherer, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError}))
	// Not pprof's cmdline, which would show keys that were given as flags.
	s.router.Get("/debug/pprof/profile", pprof.Profile)
	s.router.Get("/debug/pprof/trace", pprof.Trace)
	s.router.Get("/debug/pprof/*", pprof.Index)
	return s.router
}

// Starting serves a process that has not yet reached its database. It answers
// /healthz with 200, and everything else with 503 and the cause of the error that why returns.
func Starting(why func() error) http.Handler {
	s := newServer(Options{Ready: func(context.Context) error { return why() }, Logger: slog.Default()})
	s.mount(s.probes())
	s.router.NotFound(s.handler(route{pattern: "unknown", role: none, handle: func(*call) error { return databaseAway(why()) }}))
	return s.router
}

func (s *Server) probes() []route {
	return []route{
		{pattern: "GET /healthz", role: none, probe: true, handle: func(c *call) error { return c.reply(healthy, nil) }},
		{pattern: "GET /readyz", role: none, probe: true, handle: s.checkReadiness},
	}
}

func (s *Server) checkReadiness(c *call) error {
	if s.closing.Err() != nil {
		return errShuttingDown
	}
	c.allow(readyTimeout)
	if err := s.Ready(c.ctx); err != nil {
		return databaseAway(err)
	}
	return c.reply(healthy, nil)
}
