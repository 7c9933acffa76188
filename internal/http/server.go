// Package http translates between the API that openapi.yaml describes and calls
// on the packages that hold the rules. Its wire types are those generated in
// package client, or a package's own where their JSON is already the API's.
package http

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/schedule"
	"github.com/sluiceflow/sluice/internal/stream"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/webhook"
)

const (
	// workTimeout is how long a request may spend on the database, apart from a wait that it asks for.
	workTimeout = 10 * time.Second
	// bulkTimeout takes its place for a request that may touch thousands of flows.
	bulkTimeout = 30 * time.Second
	// maxRequests bounds the requests in progress that have shown a key. Links have as many again.
	maxRequests = 10_000
)

// Options are the parts that a Server calls. Only Console may be nil.
type Options struct {
	Engine    *engine.Engine
	Catalog   *engine.Catalog
	Queue     *queue.Queue
	Tenants   *tenant.Store
	Outbox    *webhook.Outbox
	Streams   *stream.Streams
	Schedules *schedule.Schedules
	Ready     func(context.Context) error // says whether the database answers
	Console   http.Handler                // gets the requests under /console/, with their whole path
	Logger    *slog.Logger
	Metrics   prometheus.Registerer
}

// Server is the API.
type Server struct {
	Options
	router  *chi.Mux
	metrics *metrics
	closing context.Context
	close   context.CancelFunc

	keyedRequests, openRequests allowance
	requestBytes, answerBytes   allowance
}

// New builds the API's routes.
func New(o Options) *Server {
	s := newServer(o)
	s.metrics = newMetrics(o.Metrics)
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
	s := &Server{Options: o, router: chi.NewMux()}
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

// Serve is the package's Serve for the API. When ctx ends, long polls answer and streams close at once.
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
		handler := s.handler(rt)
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

// handler is everything that happens around a route, in place of a chain of middleware.
func (s *Server) handler(rt route) http.HandlerFunc {
	observe := s.metrics.observer(rt.pattern)
	return func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		ctx, cancel := context.WithCancel(r.Context())
		c := &call{server: s, w: w, r: r, ctx: ctx, timer: time.AfterFunc(workTimeout, cancel), unread: r.ContentLength != 0}
		err := s.run(c, rt)
		c.timer.Stop()
		cancel()
		if err != nil {
			s.fail(c, err)
		}
		c.forgetBody()
		observe(c.status, time.Since(began))
	}
}

func (s *Server) run(c *call, rt route) (err error) {
	defer fault.Contain(&err)
	requests := &s.openRequests
	if rt.role != none {
		requests = &s.keyedRequests
		if err := c.admit(rt); err != nil {
			return err
		}
	} else {
		// Mail programs and monitors add parameters of their own to the URLs that need no key.
		c.query.values = c.r.URL.Query()
	}
	if !rt.probe {
		if !requests.take(1, maxRequests) {
			return overloaded("requests")
		}
		defer requests.give(1)
	}
	return rt.handle(c)
}

// admit checks the key and the URL of a route that needs a key.
func (c *call) admit(rt route) (err error) {
	if err := c.authenticate(); err != nil {
		return err
	}
	switch rt.role {
	case anyKey:
	case operator:
		err = c.caller.NeedOperator("manage namespaces")
	default:
		err = c.caller.Need(rt.role)
	}
	if err != nil {
		return err
	}
	if notText(c.r.URL.Path) {
		const detail = "the path holds a NUL or invalid UTF-8, as no name or id does; percent-encode it as UTF-8"
		if c.r.Method == http.MethodGet || c.r.Method == http.MethodDelete {
			return fault.New(fault.NotFound, "not_found", detail)
		}
		return badParameter(detail)
	}
	c.query, err = parseQuery(c.r.URL.RawQuery, rt.query)
	return err
}

func (s *Server) fail(c *call, err error) {
	f := s.explain(c, err)
	switch {
	case c.status != 0: // a stream, which can only stop
	case f == errDatabaseAway && c.r.Context().Err() != nil:
		// A client that only closed its sending side is still listening, and must not get the default 200.
		_ = c.refuse(f)
		c.status = statusClientGone
	case c.refuse(f) != nil:
		_ = c.refuse(errUnexpected)
	}
}

// explain is asFault, and logs what the caller is not told.
func (s *Server) explain(c *call, err error) *fault.Error {
	f := asFault(err)
	if f == errUnexpected {
		attrs := []any{"route", c.r.Pattern, "error", err}
		if strings.HasPrefix(c.r.Pattern, "/v1/flows/") {
			attrs = append(attrs, "flow_id", c.param("id"))
		}
		s.Logger.Error("request failed", attrs...)
	}
	return f
}
