package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"time"
)

// request is what a generated method fills in.
type request struct {
	method     string
	route      string
	arguments  []string
	query      url.Values
	header     http.Header
	body       any
	repeatable bool

	path    string
	encoded []byte
	wait    time.Duration // for how long the server was asked to hold its answer
}

func newRequest(method, route string, arguments ...string) *request {
	return &request{
		method: method, route: route, arguments: arguments,
		query: url.Values{}, header: http.Header{},
		repeatable: method != http.MethodPost,
	}
}

func (r *request) setQuery(name string, value any) {
	if reflect.ValueOf(value).IsZero() {
		return
	}
	switch value := value.(type) {
	case []string:
		r.query[name] = value
	case time.Time:
		r.query.Set(name, value.UTC().Format(time.RFC3339Nano))
	default:
		r.query.Set(name, fmt.Sprint(value))
	}
	if ms, ok := value.(WaitMs); ok && name == "wait_ms" {
		r.wait = time.Duration(ms) * time.Millisecond
	}
}

func (r *request) setHeader(name, value string) {
	if value != "" {
		r.header.Set(name, value)
	}
}

// setIdempotencyKey makes a start or a signal safe to repeat.
func (r *request) setIdempotencyKey(key string) {
	if start, ok := r.body.(Start); key == "" && (!ok || start.ID == nil) {
		key = rand.Text()
	}
	r.setHeader("Idempotency-Key", key)
	r.repeatable = true
}

// encode fixes the path and the body, so that every repeat sends the same bytes.
func (r *request) encode() (err error) {
	r.path = r.route
	for _, argument := range r.arguments {
		before, rest, _ := strings.Cut(r.path, "{")
		name, after, _ := strings.Cut(rest, "}")
		if argument == "" {
			return fmt.Errorf("the %s in %s is empty", name, r.route)
		}
		r.path = before + url.PathEscape(argument) + after
	}
	switch body := r.body.(type) {
	case nil:
		return nil
	case json.RawMessage: // also a definition's YAML
		r.encoded = body
		return nil
	case Claim:
		r.wait = time.Duration(body.WaitMs) * time.Millisecond
	case Exchange:
		if body.Claim != nil {
			r.wait = time.Duration(body.Claim.WaitMs) * time.Millisecond
		}
	case Batch:
		r.body, r.repeatable = withIDs(body), true
	case NewEvent:
		r.body, r.repeatable = withEventID(body), true
	case EventBatch:
		r.body, r.repeatable = withEventIDs(body), true
	}
	r.encoded, err = JSON(r.body)
	return err
}

// withIDs gives an id to each start that could otherwise run twice.
func withIDs(batch Batch) Batch {
	flows := slices.Clone(batch.Flows)
	for i, start := range flows {
		if start.ID == nil && start.Coalesce == nil {
			flows[i].ID = new(strings.ToLower(rand.Text()))
		}
	}
	return Batch{Flows: flows}
}

func (r *request) build(ctx context.Context, server string) (*http.Request, error) {
	for name, values := range r.header {
		if strings.ContainsFunc(values[0], func(c rune) bool { return c < ' ' || c == 0x7f }) {
			return nil, fmt.Errorf("the %s header holds a control character", name)
		}
	}
	req, err := http.NewRequestWithContext(ctx, r.method, server+r.path, bytes.NewReader(r.encoded))
	if err != nil {
		return nil, err
	}
	req.URL.RawQuery = r.query.Encode()
	req.Header = r.header.Clone()
	if len(r.encoded) > 0 {
		req.Header.Set("Content-Type", "application/json")
	}
	return req, nil
}

// JSON encodes v for a field such as the Input or Policy of a [Start].
func JSON(v any) (json.RawMessage, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return nil, fmt.Errorf("cannot send this as JSON: %w", err)
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), nil
}

// MustJSON is [JSON] for a value whose type always encodes, so that it can stand
// inside a literal. It panics on what JSON refuses, such as a channel or a NaN.
func MustJSON(v any) json.RawMessage {
	encoded, err := JSON(v)
	if err != nil {
		panic(err)
	}
	return encoded
}
