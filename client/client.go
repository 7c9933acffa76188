// Package client calls the Sluice API.
//
//	c, err := client.New("http://127.0.0.1:8080", key)
//	…
//	flow, err := c.Run(ctx, client.Start{Definition: "order", Input: input})
//
// Every route of openapi.yaml that takes a key is a method of [Client]. A refusal
// is a [*Problem]. A request that is safe to repeat is sent again while the server
// is unreachable or overloaded; starts and signals are made safe with a generated
// Idempotency-Key.
//
// The types of requests and answers, such as [Start] and [Flow], are aliases of
// the server's own. Follow an alias to see its fields and methods, or run
//
//	go doc github.com/sluiceflow/sluice/internal/wire.Flow
package client

//go:generate env CGO_ENABLED=0 go tool -modfile=../tools/go.mod oapi-codegen -config oapi-codegen.yaml ../openapi.yaml

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
	"unicode"
)

const (
	defaultPatience = 30 * time.Second
	// firstPatience is short, because a server that has never answered most likely has another URL.
	firstPatience = 2 * time.Second
	// answerTimeout is how long an answer may take to begin, beyond any wait that was asked for.
	answerTimeout = 30 * time.Second
	firstBackoff  = 100 * time.Millisecond
	maxBackoff    = 2 * time.Second
	maxIdleConns  = 256
)

// Client is a connection to one namespace of one server. It is safe for concurrent use.
type Client struct {
	url      string
	key      string
	http     *http.Client
	patience *time.Duration // nil for the defaults
	answered atomic.Bool

	precondition precondition
}

// Option adjusts a Client.
type Option func(*Client)

// WithHTTPClient sends requests through h. Its Timeout, if it has one, also cuts waits and streams short.
func WithHTTPClient(h *http.Client) Option { return func(c *Client) { c.http = h } }

// WithPatience sets for how long after its first failure a request is sent again.
// Zero sends each request once. The default is 30 seconds, or 2 until the server first answers.
func WithPatience(d time.Duration) Option { return func(c *Client) { c.patience = &d } }

// New returns a client for the server at serverURL. It sends nothing yet.
func New(serverURL, key string, options ...Option) (*Client, error) {
	u, err := url.Parse(strings.TrimSpace(serverURL))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return nil, errors.New("the Sluice URL must look like http://127.0.0.1:8080, with no password or query")
	}
	// A key read from a file usually ends with a line break.
	key = strings.TrimSpace(key)
	if key == "" || strings.ContainsFunc(key, unicode.IsControl) {
		return nil, errors.New("the Sluice API key is empty or is not one line of text")
	}
	c := &Client{url: strings.TrimRight(u.String(), "/"), key: key}
	for _, option := range options {
		option(c)
	}
	if c.http == nil {
		c.http = &http.Client{
			Transport: &http.Transport{
				Proxy:               http.ProxyFromEnvironment,
				ForceAttemptHTTP2:   true,
				MaxIdleConnsPerHost: maxIdleConns,
				IdleConnTimeout:     time.Minute,
			},
			// Following a redirect would turn a POST into a GET that seems to succeed.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}
	}
	return c, nil
}

func fetch[T any](ctx context.Context, c *Client, r *request) (*T, error) {
	result, _, err := create[T](ctx, c, r)
	return result, err
}

func (c *Client) perform(ctx context.Context, r *request) error {
	_, _, err := c.send(ctx, r)
	return err
}

func create[T any](ctx context.Context, c *Client, r *request) (result *T, created bool, err error) {
	status, body, err := c.send(ctx, r)
	if err != nil {
		return nil, false, err
	}
	result = new(T)
	if err := json.Unmarshal(body, result); err != nil {
		return nil, false, fmt.Errorf("%s does not answer like a Sluice server: %w", c.url, err)
	}
	return result, status == http.StatusCreated, nil
}

// send sends r until it is answered or patience runs out.
func (c *Client) send(ctx context.Context, r *request) (status int, body []byte, err error) {
	c.precondition.addTo(r)
	if err := r.encode(); err != nil {
		return 0, nil, err
	}
	retry := backoff{client: c}
	for {
		if status, body, err = c.attempt(ctx, r); err == nil {
			return status, body, nil
		}
		if !r.repeatable && !neverSent(err) {
			return 0, nil, err
		}
		if err := retry.after(ctx, err); err != nil {
			return 0, nil, err
		}
	}
}

func (c *Client) attempt(ctx context.Context, r *request) (int, []byte, error) {
	answer, err := c.open(ctx, r)
	if err != nil {
		return 0, nil, err
	}
	defer answer.Close()
	body, err := io.ReadAll(answer)
	return answer.status, body, err
}

// open sends r once, and returns the unread body of a successful answer.
func (c *Client) open(ctx context.Context, r *request) (*answer, error) {
	a := &answer{client: c, caller: ctx}
	a.ctx, a.cancel = context.WithCancelCause(ctx)
	req, err := r.build(a.ctx, c.url)
	if err != nil {
		a.cancel(nil)
		return nil, err
	}
	req.Header.Set("Authorization", "Bearer "+c.key)
	a.silence = time.AfterFunc(answerTimeout+r.wait, func() { a.cancel(errSilent) })
	resp, err := c.http.Do(req) //nolint:bodyclose // answer.Close closes it
	if err != nil {
		defer a.Close()
		return nil, a.explain(err)
	}
	c.answered.Store(true)
	a.status, a.body = resp.StatusCode, resp.Body
	if resp.StatusCode >= http.StatusMultipleChoices {
		defer a.Close()
		return nil, readProblem(c.url, resp)
	}
	return a, nil
}
