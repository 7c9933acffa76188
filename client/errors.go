package client

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"
)

// maxProblemBytes has room for every fault of a broken definition.
const maxProblemBytes = 4 << 20

// Code returns the code of the [Problem] in err's chain, such as "not_found", or "" if there is none.
func Code(err error) string {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p.Code
	}
	return ""
}

// UnreachableError says that the server gave no whole answer. The request may still have taken effect.
type UnreachableError struct {
	URL string
	Err error
}

func (e *UnreachableError) Error() string {
	return fmt.Sprintf("cannot reach Sluice at %s: %v", e.URL, e.Err)
}

// Unwrap returns the network's own error.
func (e *UnreachableError) Unwrap() error { return e.Err }

// busyError is a problem that may pass.
type busyError struct {
	*Problem
	retryAfter time.Duration
}

func (e *busyError) Unwrap() error { return e.Problem }

func readProblem(server string, resp *http.Response) error {
	p := &Problem{}
	if json.NewDecoder(io.LimitReader(resp.Body, maxProblemBytes)).Decode(p) != nil || p.Code == "" || p.Detail == "" {
		p = &Problem{
			Status: resp.StatusCode,
			Title:  http.StatusText(resp.StatusCode),
			Code:   "unexpected_answer",
			Detail: fmt.Sprintf("%s answered %s, and not as Sluice does; check the URL and any proxy in between", server, resp.Status),
		}
	}
	switch resp.StatusCode {
	case http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		busy := &busyError{Problem: p}
		if seconds, err := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 32); err == nil {
			busy.retryAfter = time.Duration(seconds) * time.Second
		}
		return busy
	}
	return p
}

// transient reports whether err may pass, and how long the server asked to be left alone.
func transient(err error) (time.Duration, bool) {
	if busy, ok := errors.AsType[*busyError](err); ok {
		return busy.retryAfter, true
	}
	_, unreachable := errors.AsType[*UnreachableError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return 0, unreachable && !untrusted && !errors.Is(err, http.ErrSchemeMismatch)
}

// neverSent reports whether a request failed before it had a connection, so that any kind may be repeated.
func neverSent(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && op.Op == "dial"
}
