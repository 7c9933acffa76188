package http

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// statusClientGone stands in the metrics for an answer that nobody waited for.
const statusClientGone = 499

// call is one request on its way to an answer.
type call struct {
	server *Server
	w      http.ResponseWriter
	r      *http.Request
	caller tenant.Principal
	query  query

	// ctx ends when timer fires, so that a database that hangs cannot hold the request.
	ctx   context.Context
	timer *time.Timer

	unread    bool // some of the body may still be on its way
	bodyBytes int  // taken from server.requestBytes
	asPage    bool // a person reads the answer, so a refusal is a page
	status    int  // zero until the answer has begun
}

// allow gives the call d from now.
func (c *call) allow(d time.Duration) { c.timer.Reset(d) }

// waiting returns a context for a long poll or a stream, which also ends at shutdown.
func (c *call) waiting() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(c.ctx)
	stop := context.AfterFunc(c.server.closing, cancel)
	return ctx, func() { stop(); cancel() }
}

// param returns a path parameter. chi routes on the raw path just when the URL
// keeps one, and only then is the parameter still escaped.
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
	return err
}

func (c *call) json(status int, v any) error {
	body, err := payload.Marshal(v)
	if err != nil {
		return err
	}
	return c.write(status, "application/json", append(body, '\n'))
}

// reply answers 200 with v, unless getting it failed.
func (c *call) reply(v any, err error) error { return c.replyStored(v, false, err) }

// replyStored is reply for something that may be new.
func (c *call) replyStored(v any, created bool, err error) error {
	if err != nil {
		return err
	}
	return c.json(storedStatus(created), v)
}

func storedStatus(created bool) int {
	if created {
		return http.StatusCreated
	}
	return http.StatusOK
}

var emptyObject = []byte("{}\n")

// acknowledge answers with an empty object, unless err says otherwise.
func (c *call) acknowledge(status int, err error) error {
	if err != nil {
		return err
	}
	return c.write(status, "application/json", emptyObject)
}

func (c *call) noContent(err error) error {
	if err != nil {
		return err
	}
	return c.write(http.StatusNoContent, "", nil)
}

// write sends a whole answer. A failed write is not an error: there is nobody left to tell.
func (c *call) write(status int, contentType string, body []byte) error {
	// Only a read may be refused for the size of its answer. A write has happened by now.
	if c.r.Method == http.MethodGet && len(body) > smallBodyBytes {
		if !c.server.answerBytes.take(len(body), max(memoryLimit(len(body)), len(body))) {
			return overloaded("large answers")
		}
		defer c.server.answerBytes.give(len(body))
	}
	if status != http.StatusNoContent {
		c.w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	if c.unread {
		// Without this, net/http would wait for the body before it sent the answer.
		c.w.Header().Set("Connection", "close")
		defer c.drain()
	}
	_ = http.NewResponseController(c.w).SetWriteDeadline(transferDeadline(len(body)))
	c.begin(status, contentType)
	_, _ = c.w.Write(body)
	return nil
}

var noStore, noSniff = []string{"no-store"}, []string{"nosniff"}

func (c *call) begin(status int, contentType string) {
	header := c.w.Header()
	if contentType != "" {
		header.Set("Content-Type", contentType)
	}
	header["Cache-Control"], header["X-Content-Type-Options"] = noStore, noSniff
	c.status = status
	c.w.WriteHeader(status)
}

func (c *call) refuse(f *fault.Error) error {
	status := statuses[f.Kind]
	switch status {
	case http.StatusUnauthorized:
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusServiceUnavailable:
		c.w.Header().Set("Retry-After", retryAfterSeconds)
	}
	if c.asPage {
		return c.signalPage(status, signalPage{Title: "Nothing was sent", Message: f.Detail})
	}
	body, err := payload.Marshal(problem(f))
	if err != nil {
		return err
	}
	return c.write(status, "application/problem+json", append(body, '\n'))
}
