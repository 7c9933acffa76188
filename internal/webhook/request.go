package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/version"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// A reply is read only so that its connection can be used again, and for
	// the log's excerpt. Past these bounds the connection is dropped.
	maxReplyBytes = 8 << 10
	replyTimeout  = 500 * time.Millisecond

	maxLoggedTextBytes = 512
)

// result is an attempt as it is logged, with what only metrics and retries need.
type result struct {
	wire.DeliveryAttempt
	took       time.Duration
	retryAfter time.Duration
	timedOut   bool // waiting for an answer, or for a connection
}

func (r result) delivered() bool { return r.Status >= 200 && r.Status <= 299 }

// post makes one attempt. Whatever goes wrong is in the result. large is nil for a small message.
func (s *Sender) post(ctx context.Context, d *dueDelivery, secrets []string, large *largeBody) result {
	began := time.Now()
	r, err := s.exchange(ctx, d, secrets, large, began)
	r.took = time.Since(began)
	r.At, r.DurationMs = began.UTC().Truncate(time.Microsecond), r.took.Milliseconds()
	if err != nil {
		if wrapper, ok := errors.AsType[*url.Error](err); ok {
			err = wrapper.Err // without the URL, which may hold a credential
		}
		r.Error = payload.CleanText(err.Error(), maxLoggedTextBytes)
	}
	return r
}

// exchange returns an error unless the message was delivered.
func (s *Sender) exchange(ctx context.Context, d *dueDelivery, secrets []string, large *largeBody, now time.Time) (result, error) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	request, err := newRequest(ctx, d, secrets, large, now)
	if err != nil {
		return result{}, err
	}
	reply, err := s.client.Do(request)
	if err != nil && ctx.Err() != nil {
		return result{timedOut: true}, fmt.Errorf("timeout: the receiver did not answer within %s", s.timeout)
	}
	if err != nil {
		return result{timedOut: os.IsTimeout(err)}, err
	}
	defer reply.Body.Close()

	var start []byte
	if reply.ContentLength != 0 {
		// After a 101 reply, cancelling does not end the read, so close the body too.
		defer time.AfterFunc(replyTimeout, func() { cancel(); _ = reply.Body.Close() }).Stop()
		start, _ = io.ReadAll(io.LimitReader(reply.Body, maxReplyBytes)) // the status alone decides
	}
	r := result{DeliveryAttempt: wire.DeliveryAttempt{Status: reply.StatusCode}}
	if r.delivered() {
		return r, nil
	}
	r.Body = payload.CleanText(string(start), maxLoggedTextBytes)
	r.retryAfter, _ = egress.RetryAfter(reply.Header.Get("Retry-After"), time.Now())
	return r, refusal(r.Status)
}

func refusal(status int) error {
	switch {
	case status == http.StatusGone:
		return errors.New("the receiver answered 410, which ends the delivery")
	case status >= 300 && status <= 399:
		return fmt.Errorf("the receiver answered %d, and redirects are not followed", status)
	}
	return fmt.Errorf("the receiver answered %d; only 2xx counts", status)
}

func (s *Sender) signingSecrets(ctx context.Context, d *dueDelivery) ([]string, error) {
	current, err := s.secrets.Of(ctx, d.NamespaceID, d.WebhookSeed)
	if err != nil || !d.PreviousSeedSigns {
		return []string{current}, err
	}
	previous, err := s.secrets.Of(ctx, d.NamespaceID, *d.PreviousWebhookSeed)
	return []string{current, previous}, err
}

func newRequest(ctx context.Context, d *dueDelivery, secrets []string, large *largeBody, now time.Time) (*http.Request, error) {
	body, err := encodeBody(*d)
	d.Labels, d.Output, d.Error = nil, nil, nil // only the body stays in memory
	if err != nil {
		return nil, err
	}
	id := key{d.FlowUID, d.Replays}.id()
	signatures, err := sign(secrets, id, now, body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, d.URL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if large != nil {
		large.rest = bytes.NewReader(body)
		large.memory.TryResize(len(body))
		request.Body, request.GetBody = large, nil
	}
	request.Header = http.Header{
		"Content-Type":      {"application/json"},
		"User-Agent":        {"Sluice/" + version.Version},
		"Webhook-Id":        {id},
		"Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)},
		"Webhook-Signature": {signatures},
	}
	// A malformed trace context is left out, because it could make the request invalid.
	if d.Traceparent != "" && strings.Trim(d.Traceparent, "0123456789abcdef-") == "" {
		request.Header.Set("Traceparent", d.Traceparent)
		if d.Tracestate != "" {
			request.Header.Set("Tracestate", d.Tracestate)
		}
	}
	return request, nil
}
