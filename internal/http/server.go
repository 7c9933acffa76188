// Package http serves the API that openapi.yaml describes. It holds no rules of its own:
// a handler decodes a request, calls the package that has the rules, and answers with a
// type of package wire.
//
// A request passes through these files:
//
//   - serve.go and listener.go accept its connection.
//   - routes.go lists every route with its role and its handler.
//   - handler.go checks its key, sets its timeout and records its metrics.
//   - audit.go says who asks for a change, and on what condition.
//   - capacity.go gives it a share of the process's memory and database connections.
//   - body.go, decode.go and query.go read it, as methods of the type call.
//   - answer.go writes the answer, and problem.go turns an error into one.
//
// The handlers are in a file for each resource, such as flows.go and workers.go.
package http

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/engine/stats"
	"github.com/sluiceflow/sluice/internal/event"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/operation"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/schedule"
	"github.com/sluiceflow/sluice/internal/stream"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/webhook"
)

// Options are the parts that a Server calls. Only Console may be nil.
type Options struct {
	Engine      *engine.Engine
	Catalog     *engine.Catalog
	Queue       *queue.Queue
	Tenants     *tenant.Store
	Connections *tenant.Connections
	Outbox      *webhook.Outbox
	Streams     *stream.Streams
	Schedules   *schedule.Schedules
	Events      *event.Events
	Operations  *operation.Operations
	Stats       *stats.Stats
	Ready       func(context.Context) error // says whether the database answers
	Console     http.Handler                // gets the requests under /console/, with their whole path
	Logger      *slog.Logger
	Metrics     prometheus.Registerer
	PoolSize    int // the process's connections to the database
}

// Server is the API.
type Server struct {
	Options
	router  *chi.Mux
	metrics *metrics
	closing context.Context // ends when shutdown begins
	close   context.CancelFunc

	capacity  capacity
	counting  *semaphore.Weighted
	exchanges *exchangeLog
}

// New builds the API's routes.
func New(o Options) *Server {
	s := newServer(o)
	s.metrics = newMetrics(o.Metrics, s.capacity)
	s.mount(s.routes())
	home := "docs"
	if o.Console != nil {
		home = "console/"
		s.router.Handle("/console/*", o.Console)
		s.router.Get("/console", redirect(home))
	}
	s.router.Get("/", redirect(home))
	return s
}

func newServer(o Options) *Server {
	s := &Server{Options: o, router: chi.NewMux(), capacity: newCapacity(pace.Memory(), o.PoolSize), exchanges: newExchangeLog()}
	s.counting = semaphore.NewWeighted(maxCountsAtOnce)
	s.closing, s.close = context.WithCancel(context.Background())
	return s
}

// redirect keeps its target relative, for a server behind a proxy's path prefix.
func redirect(to string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", to)
		w.WriteHeader(http.StatusFound)
	}
}

// Serve runs the API as the function Serve does. When ctx ends, long polls answer and streams close at once.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer context.AfterFunc(ctx, func() {
		s.close()
		s.Engine.StopWaiting()
	})()
	return Serve(ctx, listener, s.router, s.Logger)
}

var methods = []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete, http.MethodOptions}

func (s *Server) mount(routes []route) {
	for _, rt := range routes {
		handler := s.handler(audited(rt))
		s.router.Handle(rt.pattern, handler)
		if path, ok := strings.CutPrefix(rt.pattern, "GET "); ok {
			s.router.Head(path, handler)
		}
	}
	unknown := s.handler(route{pattern: "unknown", role: none, handle: s.unknownRoute})
	s.router.NotFound(unknown)
	s.router.MethodNotAllowed(unknown)
}

func (s *Server) unknownRoute(c *call) error {
	var allowed []string
	path := c.r.URL.EscapedPath()
	for _, method := range methods {
		if s.router.Match(chi.NewRouteContext(), method, path) {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return fault.New(fault.NotFound, "not_found", "there is no route %s; the api lists its routes at /docs", payload.Quote(path))
	}
	list := strings.Join(allowed, ", ")
	c.w.Header().Set("Allow", list)
	return fault.New(wrongMethod, "method_not_allowed", "%s takes %s, not %s", payload.Quote(path), list, payload.CleanText(c.r.Method, 20))
}
