package activity

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
)

// The categories of an http step's failures, besides the runner's and expr's.
const (
	categoryNetwork     = "network"
	categoryServerError = "server_error"
	categoryRateLimited = "rate_limited"
	categoryClientError = "client_error"
)

const (
	// lookupTimeout bounds the reading of a request's secrets.
	lookupTimeout = 5 * time.Second
	// lookupDeferral is how long a task waits when they could not be read.
	lookupDeferral = time.Second
	// minRetryAfter keeps "Retry-After: 0" from causing a busy loop.
	minRetryAfter = time.Second
)

// httpActivity runs http steps.
type httpActivity struct {
	client  *http.Client
	secrets SecretLookup
	tokens  TokenLookup
	replies *ReplyMemory
}

func (a httpActivity) run(ctx context.Context, lease *runner.Lease) (json.RawMessage, error) {
	fields, sensitive, err := a.fillInSecrets(ctx, lease)
	if err != nil {
		return nil, err
	}
	output, err := a.call(ctx, lease, fields, &sensitive)
	if failure, failed := errors.AsType[*runner.Failure](err); failed {
		failure.Message = newScrubber(sensitive, 1).text(failure.Message)
	}
	return output, err
}

// fillInSecrets evaluates the parts of the request that read secrets. It also
// returns the values that must not show in the step's result.
func (a httpActivity) fillInSecrets(ctx context.Context, lease *runner.Lease) (fields json.RawMessage, sensitive []string, err error) {
	input := expr.UnwrapRequest(lease.Input)
	if fields := payload.Member(input, "fields"); fields != nil && payload.Member(input, "held") == nil {
		return fields, nil, nil // a slice of the input, where decoding would make a copy
	}
	var request expr.Request
	if err := json.Unmarshal(input, &request); err != nil {
		return nil, nil, invalidRequest("the task's input is not an http request: %v", err)
	}
	// A database that hangs must not use up the attempt's time.
	limit := lookupTimeout
	if deadline, ok := ctx.Deadline(); ok {
		limit = min(limit, time.Until(deadline)/2)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	fields, sensitive, err = request.Finish(func(name string) (string, bool, error) {
		return a.secrets(ctx, lease.Namespace, name)
	})
	if wrong, ok := errors.AsType[*expr.Error](err); ok {
		message := fmt.Sprintf("step %s, at /http%s: %s", lease.Step, wrong.Pointer, wrong.Message)
		return nil, nil, &runner.Failure{Category: wrong.Category, Message: message}
	}
	if refusal := fault.As(err); refusal != nil {
		return nil, nil, invalidRequest("step %s cannot read a secret: %v", lease.Step, refusal)
	}
	if err != nil {
		lease.Log(slog.LevelWarn, "cannot read a secret; deferring the task", "error", err)
		return nil, nil, &runner.Deferral{Delay: lookupDeferral}
	}
	return fields, sensitive, nil
}

func (a httpActivity) call(ctx context.Context, lease *runner.Lease, fields json.RawMessage, sensitive *[]string) (json.RawMessage, error) {
	req, err := newRequest(ctx, lease.Task, fields)
	if err != nil {
		return nil, invalidRequest("step %s: %v", lease.Step, err)
	}
	resp, err := a.send(ctx, lease, req.Request, sensitive)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	label, errorScrub, replyScrub := labelOf(req.Request), newScrubber(*sensitive, 1), newScrubber(*sensitive, minReplySecretBytes)
	room := a.replies.roomFor(pace.Holder{Namespace: lease.Namespace, Name: req.URL.Host})
	lease.AfterReport(room.release)
	if resp.StatusCode/100 != 2 && !slices.Contains(req.accepted, resp.StatusCode) {
		return nil, statusFailure(label, resp, readExcerpt(ctx, room, resp, errorScrub))
	}

	body, err := readBody(ctx, room, resp, payload.MaxBytes+1)
	var output []byte
	var unreadable error
	if err == nil && len(body) <= payload.MaxBytes {
		output, err = room.convert(ctx, len(body)+headerBytes(resp.Header), func() (value []byte) {
			value, unreadable = replyJSON(resp, body, req.parse, replyScrub)
			return value
		})
	}
	var failure *runner.Failure
	switch {
	case len(body) > payload.MaxBytes:
		message := fmt.Sprintf("%s answered with more than the limit of %d MiB", label, payload.MaxBytes>>20)
		failure = &runner.Failure{Category: runner.CategoryTooLarge, Message: message}
	case windowTooLarge(err):
		message := fmt.Sprintf("%s answered with zstd that needs more than the limit of %d MiB to decode", label, zstdWindowBytes>>20)
		failure = &runner.Failure{Category: runner.CategoryTooLarge, Message: message}
	case unreadable != nil: // the call has taken effect, so it is not retried, but it is compensated
		failure = &runner.Failure{Category: categoryServerError, Message: label + ": " + unreadable.Error(), Body: excerpt(resp, body, errorScrub)}
	case err != nil:
		failure = transportFailure(label, fmt.Errorf("reading the reply: %w", err))
	default:
		if err = payload.CheckSize("the reply, as JSON with its headers,", output); err == nil {
			return output, nil
		}
		failure = &runner.Failure{Category: runner.CategoryTooLarge, Message: label + ": " + err.Error()}
	}
	failure.Status = resp.StatusCode
	return nil, failure
}

// labelOf leaves out the query and the user's password, which often hold credentials.
func labelOf(req *http.Request) string {
	return req.Method + " " + req.URL.Scheme + "://" + req.URL.Host + req.URL.EscapedPath()
}

func invalidRequest(format string, args ...any) *runner.Failure {
	return &runner.Failure{Category: expr.CategoryExpression, Message: fmt.Sprintf(format, args...)}
}

// transportFailure is the failure of a call that got no whole reply.
func transportFailure(label string, err error) *runner.Failure {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	failure := &runner.Failure{Category: categoryNetwork, Message: label + ": " + err.Error(), Retryable: true}
	if egress.Refused(err) {
		// Nothing was sent, so unlike a network failure there is nothing to retry or undo.
		failure.Category, failure.Retryable = categoryClientError, false
	} else if netErr, ok := errors.AsType[net.Error](err); ok && netErr.Timeout() {
		failure.Category = runner.CategoryTimeout
	}
	return failure
}

// statusFailure is the failure of a call whose status is not accepted.
func statusFailure(label string, resp *http.Response, excerpt string) *runner.Failure {
	status := resp.StatusCode
	failure := &runner.Failure{
		Category: categoryClientError,
		Message:  fmt.Sprintf("%s answered %d", label, status),
		Status:   status,
		Body:     excerpt,
	}
	if name := http.StatusText(status); name != "" {
		failure.Message += " " + name
	}
	switch {
	case status == http.StatusTooManyRequests:
		failure.Category, failure.Retryable = categoryRateLimited, true
	case status >= 500 || status == http.StatusRequestTimeout:
		failure.Category, failure.Retryable = categoryServerError, true
	case status/100 == 3:
		failure.Message += "; redirects are not followed, so call the new address or add the status to accept_status"
	}
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		if wait, usable := egress.RetryAfter(resp.Header.Get("Retry-After"), time.Now()); usable {
			failure.RetryAfter = max(wait, minRetryAfter)
		}
	}
	return failure
}
