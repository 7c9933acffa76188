package http

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
)

const (
	// workTimeout is how long a request may spend on the database, apart from a wait that it asks for.
	workTimeout = 10 * time.Second
	// bulkTimeout takes its place for a request that may touch thousands of flows.
	bulkTimeout = 30 * time.Second
)

// statusClientGone labels the metrics of a request whose client left before the answer.
const statusClientGone = 499

// handler wraps a route with its timeout, authorization, bounds, error handling
// and metrics. There is no other middleware.
func (s *Server) handler(rt route) http.HandlerFunc {
	observe := s.metrics.observer(rt.pattern)
	return func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		ctx, cancel := context.WithCancel(r.Context())
		c := &call{server: s, w: w, r: r, ctx: ctx, timer: time.AfterFunc(workTimeout, cancel), weigh: weighJSON, unread: r.ContentLength != 0}
		err := s.run(c, rt)
		c.timer.Stop()
		cancel()
		if err != nil {
			s.fail(c, err)
		}
		observe(c.status, time.Since(began))
	}
}

func (s *Server) run(c *call, rt route) (err error) {
	defer fault.Contain(&err)
	if rt.role != none {
		if err := c.checkAccess(rt); err != nil {
			return err
		}
	} else {
		// Mail programs and monitors add parameters of their own to the URLs that need no key.
		c.query.values = c.r.URL.Query()
	}
	if rt.probe {
		return rt.handle(c)
	}
	if err := c.admit(rt); err != nil {
		return err
	}
	defer c.leave()
	if rt.onlyReads() {
		return c.load(func() error { return rt.handle(c) })
	}
	return rt.handle(c)
}

// checkAccess checks the key and the URL of a route that needs a key.
func (c *call) checkAccess(rt route) (err error) {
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

// fail answers with the problem for err.
func (s *Server) fail(c *call, err error) {
	f := s.explain(c, err)
	switch {
	case c.status != 0: // a stream has begun, so it is too late for a problem
	case f.Kind == fault.Unavailable && c.r.Method == http.MethodGet && strings.HasSuffix(c.r.Pattern, streamURLPattern):
		c.askBrowserToReconnect(f)
	case fault.As(err) == nil && db.Retryable(err) && c.r.Context().Err() != nil:
		// A client that only closed its sending side is still listening, and must not get the default 200.
		_ = c.refuse(f)
		c.status = statusClientGone
	case c.refuse(f) != nil:
		_ = c.refuse(errUnexpected)
	}
}

// explain returns what the caller is told about err, and logs an unexpected one.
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
