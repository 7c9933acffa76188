package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/version"
)

const (
	// A reply is read only so that its connection can be used again, and for
	// the log's excerpt. Past these bounds the connection is dropped.
	maxReplyBytes = 8 << 10
	replyPatience = 500 * time.Millisecond

	maxLoggedTextBytes = 512
)

// result is an attempt, with what the log does not show.
type result struct {
	Attempt
	took       time.Duration
	retryAfter time.Duration
}

func (r result) delivered() bool { return r.Status >= 200 && r.Status <= 299 }

func (s *Sender) post(ctx context.Context, d due) result {
	began := time.Now()
	r, err := s.exchange(ctx, d, began)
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
func (s *Sender) exchange(ctx context.Context, d due, now time.Time) (result, error) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	request, err := s.newRequest(ctx, d, now)
	if err != nil {
		return result{}, err
	}
	reply, err := s.client.Do(request)
	if err != nil && ctx.Err() != nil {
		return result{}, fmt.Errorf("timeout: the receiver did not answer within %s", s.timeout)
	}
	if err != nil {
		return result{}, err
	}
	defer reply.Body.Close()

	var start []byte
	if reply.ContentLength != 0 {
		// Closing as well, because cancelling does not end a switched protocol.
		defer time.AfterFunc(replyPatience, func() { cancel(); _ = reply.Body.Close() }).Stop()
		start, _ = io.ReadAll(io.LimitReader(reply.Body, maxReplyBytes)) // the status alone decides
	}
	r := result{Attempt: Attempt{Status: reply.StatusCode}}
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

func (s *Sender) newRequest(ctx context.Context, d due, now time.Time) (*http.Request, error) {
	body, err := encodeBody(d)
	if err != nil {
		return nil, err
	}
	secrets := []string{s.secretOf(d.WebhookSeed)}
	if d.PreviousSeedSigns {
		secrets = append(secrets, s.secretOf(*d.PreviousWebhookSeed))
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
	request.Header = http.Header{
		"Content-Type":      {"application/json"},
		"User-Agent":        {"Sluice/" + version.Version},
		"Webhook-Id":        {id},
		"Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)},
		"Webhook-Signature": {signatures},
	}
	// A trace is not worth a request that cannot be sent.
	if d.Traceparent != "" && strings.Trim(d.Traceparent, "0123456789abcdef-") == "" {
		request.Header.Set("Traceparent", d.Traceparent)
	}
	return request, nil
}

func (s *Sender) secretOf(seed uuid.UUID) string { return tenant.WebhookSecretOf(s.keys, seed) }

// sign returns the webhook-signature header, with a signature for each secret.
func sign(secrets []string, id string, now time.Time, body []byte) (string, error) {
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return "", err
		}
		if signatures[i], err = signer.Sign(id, now, body); err != nil {
			return "", err
		}
	}
	return strings.Join(signatures, " "), nil
}

func eventType(flowStatus string) string { return "flow." + flowStatus }

// encodeBody splices the stored JSON in as it is, so no encoder can change a payload.
func encodeBody(d due) ([]byte, error) {
	if d.Output == nil || d.Error == nil {
		return nil, errors.New("the flow's result is no longer stored")
	}
	id, idErr := payload.Marshal(d.FlowID)
	definition, definitionErr := payload.Marshal(d.Definition)
	if err := errors.Join(idErr, definitionErr); err != nil {
		return nil, err
	}
	const frameBytes = 256
	body := make([]byte, 0, frameBytes+len(id)+len(definition)+len(d.Output)+len(d.Error)+len(d.Labels))
	body = fmt.Appendf(body, `{"type":"%s","timestamp":"%s","data":{"id":%s,"definition":%s,"version":%d,"status":"%s","output":`,
		eventType(d.FlowStatus), d.CreatedAt.UTC().Format(time.RFC3339Nano), id, definition, d.Version, d.FlowStatus)
	body = append(append(body, d.Output...), `,"error":`...)
	body = append(body, d.Error...)
	return fmt.Appendf(body, `,"labels":%s,"replays":%d}}`, d.Labels, d.Replays), nil
}
