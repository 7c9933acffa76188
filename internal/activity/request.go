package activity

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/version"
)

// requestFields are an http step's members after evaluation. Templates can
// yield any type, so each is checked here. A message never quotes a value,
// because a quotation that is cut short could get a secret past the scrubber.
type requestFields struct {
	URL, Method, Headers, Query, Body, Form, AcceptStatus json.RawMessage
}

// fieldsOf returns slices of raw, so that a large body is not held twice during its call.
func fieldsOf(raw json.RawMessage) requestFields {
	members := map[string]json.RawMessage{}
	for key, value := range payload.Members(raw) {
		members[payload.Unquote(key)] = value
	}
	return requestFields{
		URL: members["url"], Method: members["method"], Headers: members["headers"], Query: members["query"],
		Body: members["body"], Form: members["form"], AcceptStatus: members["accept_status"],
	}
}

// newRequest builds the request, and lists the statuses to accept besides 2xx.
func newRequest(ctx context.Context, task *runner.Task, raw json.RawMessage) (*http.Request, []int, error) {
	if !payload.IsObject(raw) {
		return nil, nil, errors.New("http must be an object")
	}
	fields := fieldsOf(raw)
	target, err := fields.target()
	if err != nil {
		return nil, nil, err
	}
	header, err := fields.header()
	if err != nil {
		return nil, nil, err
	}
	method, err := fields.method()
	if err != nil {
		return nil, nil, err
	}
	body, err := fields.body(method, header)
	if err != nil {
		return nil, nil, err
	}
	accepted, err := fields.accepted()
	if err != nil {
		return nil, nil, err
	}
	req, err := http.NewRequestWithContext(ctx, method, target, bytes.NewReader(body))
	if err != nil {
		return nil, nil, errMalformedURL
	}
	setDefault(header, "User-Agent", "Sluice/"+version.Version)
	setDefault(header, "Idempotency-Key", task.IdempotencyKey)
	setDefault(header, "Traceparent", task.Traceparent)
	preventResend(header)
	req.Header, req.Host = header, cmp.Or(header.Get("Host"), req.Host)
	return req, accepted, nil
}

// preventResend keeps net/http from sending a POST again when a reused
// connection breaks. It does that if it finds one of these headers under its
// canonical name. Many servers ignore the key, and a hidden second call would
// bypass the retry policy, the limits and the history.
func preventResend(header http.Header) {
	for _, name := range []string{"Idempotency-Key", "X-Idempotency-Key"} {
		if values, ok := header[name]; ok {
			delete(header, name)
			header[strings.ToLower(name)] = values
		}
	}
}

func setDefault(header http.Header, name, value string) {
	if _, given := header[name]; !given && value != "" {
		header[name] = []string{value}
	}
}

var errMalformedURL = errors.New("url is malformed: check its host and port, and percent-encode any % or control character")

func (f requestFields) target() (string, error) {
	if !payload.IsString(f.URL) {
		return "", fmt.Errorf("url must be a string, not %s", payload.TypeName(f.URL))
	}
	u, err := url.Parse(strings.TrimSpace(payload.Unquote(f.URL)))
	if err != nil {
		return "", errMalformedURL
	}
	if !payload.IsHTTPURL(u) || u.Hostname() == "" {
		return "", errors.New("url must start with http:// or https:// and name a host")
	}
	if !payload.HasValidPort(u) {
		return "", errMalformedURL
	}
	query, err := encodePairs("query", f.Query)
	if err != nil {
		return "", err
	}
	if u.RawQuery != "" && query != "" {
		query = "&" + query
	}
	u.RawQuery = escapeUnsafe(u.RawQuery) + query
	return u.String(), nil
}

// escapeUnsafe percent-encodes the bytes that net/url allows in a query but HTTP does not.
func escapeUnsafe(query string) string {
	var escaped strings.Builder
	for _, b := range []byte(query) {
		if b <= ' ' || b >= 0x7f {
			fmt.Fprintf(&escaped, "%%%02X", b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}

func (f requestFields) method() (string, error) {
	if payload.IsNull(f.Method) {
		if f.Body != nil || f.Form != nil {
			return http.MethodPost, nil
		}
		return http.MethodGet, nil
	}
	var method string
	if payload.IsString(f.Method) {
		method = strings.ToUpper(payload.Unquote(f.Method))
	}
	if !httpguts.ValidHeaderFieldName(method) || method == http.MethodConnect {
		return "", errors.New("method must be a name such as GET, POST or DELETE, and not CONNECT")
	}
	return method, nil
}

func (f requestFields) header() (http.Header, error) {
	header := http.Header{}
	err := eachPair("headers", f.Headers, func(name, value string) error {
		if !httpguts.ValidHeaderFieldName(name) {
			return errors.New("a name in headers is empty, or holds a character that HTTP does not allow there")
		}
		if !httpguts.ValidHeaderFieldValue(value) {
			return fmt.Errorf("headers.%s holds a line break or another control character", name)
		}
		header.Add(name, value)
		return nil
	})
	// These belong to the connection, and would let a step take it over or garble it.
	for _, name := range []string{"Connection", "Upgrade", "Transfer-Encoding", "Content-Length"} {
		delete(header, name)
	}
	return header, err
}

// body returns what to send, and sets its Content-Type unless the step has.
func (f requestFields) body(method string, header http.Header) ([]byte, error) {
	switch {
	case !payload.IsNull(f.Form) && !payload.IsNull(f.Body):
		return nil, errors.New("give body or form, not both")
	case !payload.IsNull(f.Form):
		form, err := encodePairs("form", f.Form)
		setDefault(header, "Content-Type", "application/x-www-form-urlencoded")
		return []byte(form), err
	case f.Body == nil, payload.IsNull(f.Body) && (method == http.MethodGet || method == http.MethodHead):
		return nil, nil
	}
	if payload.IsString(f.Body) && header.Get("Content-Type") != "" {
		return []byte(payload.Unquote(f.Body)), nil
	}
	setDefault(header, "Content-Type", "application/json")
	return f.Body, nil
}

func (f requestFields) accepted() ([]int, error) {
	var statuses []int
	for _, item := range itemsOf(f.AcceptStatus) {
		var status float64
		if json.Unmarshal(item, &status) != nil || status < 100 || status > 599 || status != float64(int(status)) {
			return nil, errors.New("accept_status must be a list of statuses from 100 to 599")
		}
		statuses = append(statuses, int(status))
	}
	return statuses, nil
}

// encodePairs writes an object as name=value&…, in the order of its members.
func encodePairs(field string, object json.RawMessage) (string, error) {
	var pairs []string
	err := eachPair(field, object, func(name, value string) error {
		pairs = append(pairs, url.QueryEscape(name)+"="+url.QueryEscape(value))
		return nil
	})
	return strings.Join(pairs, "&"), err
}

// eachPair visits an object's members as text. A list repeats its name, and a
// null is left out.
func eachPair(field string, object json.RawMessage, visit func(name, value string) error) error {
	if payload.IsNull(object) {
		return nil
	}
	if !payload.IsObject(object) {
		return fmt.Errorf("%s must be an object, not %s", field, payload.TypeName(object))
	}
	for key, member := range payload.Members(object) {
		name := payload.Unquote(key)
		for _, item := range itemsOf(member) {
			if payload.IsObject(item) || payload.IsArray(item) {
				return fmt.Errorf("%s.%s must be a string, number, boolean or a list of those, not %s", field, name, payload.TypeName(item))
			}
			value := string(item)
			if payload.IsString(item) {
				value = payload.Unquote(item)
			}
			if err := visit(name, value); err != nil {
				return err
			}
		}
	}
	return nil
}

// itemsOf returns the items of a list, or a lone value as one, without nulls.
func itemsOf(raw json.RawMessage) (items []json.RawMessage) {
	if payload.IsNull(raw) {
		return nil
	}
	if !payload.IsArray(raw) {
		return []json.RawMessage{raw}
	}
	for item := range payload.Items(raw) {
		if !payload.IsNull(item) {
			items = append(items, item)
		}
	}
	return items
}
