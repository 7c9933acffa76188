package http

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// call is one request and its answer.
type call struct {
	server *Server
	w      http.ResponseWriter
	r      *http.Request
	caller tenant.Principal
	query  query

	// ctx ends when timer fires, so that a database that hangs cannot hold the request.
	ctx   context.Context
	timer *time.Timer

	// What it holds of the server's capacity.
	request, body, work, connection pace.Share
	account                         *pace.Account

	weigh  func(body []byte) int // estimates the memory to carry out a body
	unread bool                  // some of the body may still be on its way
	asHTML bool                  // a person reads the answer, so a refusal is a web page
	status int                   // zero until the answer has begun
}

// allow resets the call's timeout to d from now.
func (c *call) allow(d time.Duration) { c.timer.Reset(d) }

// waiting returns a context for a long poll or a stream, which also ends at shutdown.
func (c *call) waiting() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(c.ctx)
	stop := context.AfterFunc(c.server.closing, cancel)
	return ctx, func() { stop(); cancel() }
}

// param returns a path parameter. chi routes on URL.RawPath when that is set, and
// only then is the parameter still escaped.
func (c *call) param(name string) string {
	value := c.r.PathValue(name)
	if c.r.URL.RawPath != "" {
		value, _ = url.PathUnescape(value) // net/http has refused bad escapes
	}
	return value
}

func (c *call) authenticate() (err error) {
	scheme, key, _ := strings.Cut(c.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		key = ""
	}
	c.caller, err = c.server.Tenants.Authenticate(c.ctx, strings.TrimSpace(key))
	c.ctx = db.ForNamespace(c.ctx, c.caller.Namespace)
	return err
}
