package http

import (
	"net/http"
	"strconv"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

func (c *call) json(status int, v any) error {
	body, err := payload.Marshal(v)
	if err != nil {
		return err
	}
	return c.write(status, "application/json", append(body, '\n'))
}

// reply answers 200 with v. If err is not nil, it only returns that.
func (c *call) reply(v any, err error) error { return c.replyStored(v, false, err) }

// replyStored is like reply, but answers 201 if v was created.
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

// acknowledge answers with an empty object. If err is not nil, it only returns that.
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
	held := len(body)
	if status >= http.StatusBadRequest {
		held = 0 // a problem is small, and must get through
	}
	if err := c.holdOnly(held); err != nil {
		return err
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

// errAnswerDropped is not "overloaded", which tells a client that nothing was stored.
var errAnswerDropped = fault.New(fault.Unavailable, "busy", "the request took effect, but this process has no memory for its large answer; try again shortly")

// afterEffect adjusts the error of a read that follows a write which has taken effect.
func afterEffect(err error) error {
	if f := fault.As(err); f != nil && f.Code == "overloaded" {
		return errAnswerDropped
	}
	return err
}

// holdOnly exchanges all that the request holds for the memory of its answer, since the client may be slow to read it.
func (c *call) holdOnly(answerBytes int) error {
	err := c.account.Keep(answerBytes)
	switch {
	case err == nil:
		c.body.Release()
	case answerBytes <= 2*c.body.Amount(): // it repeats the body, which goes on counting in its place
		c.account.Release()
	case c.connection.Amount() > 0 || c.r.Method == http.MethodGet: // call.load may try again
		return err
	default:
		return errAnswerDropped
	}
	c.work.Release()
	c.connection.Release()
	return nil
}

var noStore, noSniff = []string{"no-store"}, []string{"nosniff"}

// begin sends the status and the headers.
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
	if c.asHTML {
		return c.signalPage(status, signalPage{Title: "Nothing was sent", Message: f.Detail})
	}
	body, err := payload.Marshal(problem(f))
	if err != nil {
		return err
	}
	return c.write(status, "application/problem+json", append(body, '\n'))
}
