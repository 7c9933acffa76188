package http

import (
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	// MaxRequestBytes is the size limit of a request's body.
	MaxRequestBytes = 16 << 20

	// A body of up to smallBodyBytes costs less than its connection does, and is not counted.
	smallBodyBytes = 4 << 10
	// Nor is the work on a body that weighs up to smallWorkBytes.
	smallWorkBytes = 8 << 10

	// A transfer may take transferTimeout, and more for its size at slowestBytesPerSecond.
	transferTimeout       = 30 * time.Second
	slowestBytesPerSecond = 128 << 10

	// What is left of a refused body is read and dropped within these bounds.
	drainBytes   = 256 << 20
	drainTimeout = 10 * time.Second
)

var errRequestTooLarge = fault.New(fault.TooLarge, "too_large",
	"the body is over the request limit of %d MiB (%d bytes); one payload may be %d MiB, so split a batch or pass a reference",
	MaxRequestBytes>>20, MaxRequestBytes, payload.MaxBytes>>20)

func transferDeadline(bytes int) time.Time {
	return time.Now().Add(transferTimeout + time.Duration(bytes/slowestBytesPerSecond)*time.Second)
}

// read returns the whole body, once there is the memory to carry it out.
func (c *call) read() ([]byte, error) {
	body, err := c.receive()
	if err != nil {
		return nil, err
	}
	if weight := c.weigh(body); weight > smallWorkBytes && c.work.Await(c.ctx, weight) != nil {
		return nil, overloaded("large requests")
	}
	return body, nil
}

// receive takes memory as bytes arrive, not as they are announced, so a client that
// stalls holds at most twice what it has sent.
func (c *call) receive() ([]byte, error) {
	if c.r.ContentLength > MaxRequestBytes {
		return nil, errRequestTooLarge
	}
	if encoding := c.r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return nil, fault.New(fault.Malformed, "invalid_json", "the body has Content-Encoding %s; send it uncompressed", payload.Quote(encoding))
	}
	// The spare byte lets Read report the end, or that there is too much.
	size := MaxRequestBytes + 1
	if c.r.ContentLength >= 0 {
		size = int(c.r.ContentLength) + 1
	}
	c.timer.Stop()
	defer c.allow(workTimeout)

	body := make([]byte, 0, min(size, smallBodyBytes))
	for {
		n, err := c.r.Body.Read(body[len(body):cap(body)])
		body = body[:len(body)+n]
		switch {
		case len(body) > MaxRequestBytes:
			return nil, errRequestTooLarge
		case errors.Is(err, io.EOF):
			c.unread = false
			return body, nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			c.unread = false
			return nil, fault.New(tooSlow, "request_timeout", "the body stopped arriving after %d bytes; send it again", len(body))
		case err != nil:
			return nil, fault.New(fault.Malformed, "invalid_json", "the body was cut off after %d bytes; send it again", len(body))
		case len(body) == cap(body):
			if body, err = c.grow(body, min(2*cap(body), size)); err != nil {
				return nil, err
			}
		}
	}
}

func (c *call) grow(body []byte, size int) ([]byte, error) {
	if !c.body.TryResize(size) {
		return nil, overloaded("large requests")
	}
	_ = http.NewResponseController(c.w).SetReadDeadline(transferDeadline(size - len(body)))
	return append(make([]byte, 0, size), body...), nil
}

// releaseBody stops counting the body's memory. A handler calls it before a long wait.
func (c *call) releaseBody() {
	c.work.Release()
	c.body.Release()
}

// drain lets a client finish sending a body that was already refused. Many read
// nothing until then, and would see a broken pipe instead of the answer.
func (c *call) drain() {
	c.releaseBody()
	control := http.NewResponseController(c.w)
	if control.Flush() == nil && control.SetReadDeadline(time.Now().Add(drainTimeout)) == nil {
		_, _ = io.CopyN(io.Discard, c.r.Body, drainBytes)
	}
}
