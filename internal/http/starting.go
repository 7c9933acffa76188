package http

import (
	"context"
	"log/slog"
	"net/http"
)

// Starting stands in for a process that has not yet reached its database. It is
// alive, and answers everything else with 503.
func Starting() http.Handler {
	s := newServer(Options{Ready: func(context.Context) error { return errDatabaseAway }, Logger: slog.Default()})
	s.mount(s.probes())
	s.router.NotFound(s.handler(route{pattern: "unknown", role: none, handle: func(*call) error { return errDatabaseAway }}))
	return s.router
}
