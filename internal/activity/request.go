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
	URL, Method, Headers, Query       json.RawMessage
	Body, BodyBase64, Form, Multipart json.RawMessage
	AcceptStatus, Parse               json.RawMessage
}

// fieldsOf returns slices of raw, so that a large body is not held twice during its call.
func fieldsOf(raw json.RawMessage) requestFields {
	members := map[string]json.RawMessage{}
	for key, value := range payload.Members(raw) {
		members[payload.Unquote(key)] = value
	}
	return requestFields{
		URL: members["url"], Method: members["method"], Headers: members["headers"], Query: members["query"],
		Body: members["body"], BodyBase64: members["body_base64"], Form: members["form"], Multipart: members["multipart"],
		AcceptStatus: members["accept_status"], Parse: members["parse"],
	}
}

// request is a call to make, and what its step says about the reply.
type request struct {
	*http.Request
	accepted []int // statuses, besides 2xx
	parse    string
}

func newRequest(ctx context.Context, task *runner.Task, raw json.RawMessage) (*request, error) {
	if !payload.IsObject(raw) {
		return nil, errors.New("http must be an object")
	}
	fields := fieldsOf(raw)
	target, err := fields.target()
	if err != nil {
		return nil, err
	}
	header, err := fields.header()
	if err != nil {
		return nil, err
	}
	method, err := fields.method()
	if err != nil {
		return nil, err
	}
	body, err := fields.body(method, header)
	if err != nil {
		return nil, err
	}
	accepted, err := fields.accepted()
	if err != nil {
		return nil, err
	}
	parse := textOf(fields.Parse)
	if !payload.IsNull(fields.Parse) && parse != parseJSON && parse != parseBytes {
		return nil, errors.New("parse must be json or bytes")
	}
	req, err := http.NewRequestWithContext(ctx, method, target, bytes.NewReader(body))
	if err != nil {
		return nil, errMalformedURL
	}
	setDefault(header, "User-Agent", "Sluice/"+version.Version)
	setDefault(header, "Idempotency-Key", task.IdempotencyKey)
	if header.Get("Traceparent") == "" { // the state belongs to its own parent
		setDefault(header, "Traceparent", task.Traceparent)
		setDefault(header, "Tracestate", task.Tracestate)
	}
	preventResend(header)
	req.Header, req.Host = header, cmp.Or(header.Get("Host"), req.Host)
	return &request{req, accepted, parse}, nil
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
	query, err := encodePairs("query", f.Query, escapeInQuery)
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
		if f.hasBody() {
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
	if cookies := header["Cookie"]; len(cookies) > 1 { // a request may have only one such header
		header.Set("Cookie", strings.Join(cookies, "; "))
	}
	// These belong to the connection, and would let a step take it over or garble it.
	for _, name := range []string{"Connection", "Upgrade", "Transfer-Encoding", "Content-Length"} {
		delete(header, name)
	}
	return header, err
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

// escapeInQuery writes a space as %20, which every server reads. A + is a space only in a form.
func escapeInQuery(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

// encodePairs writes an object as name=value&…, in the order of its members.
func encodePairs(field string, object json.RawMessage, escape func(string) string) (string, error) {
	var pairs []string
	err := eachPair(field, object, func(name, value string) error {
		pairs = append(pairs, escape(name)+"="+escape(value))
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
			if err := visit(name, textOf(item)); err != nil {
				return err
			}
		}
	}
	return nil
}

// textOf returns a string's text, and any other value's JSON.
func textOf(raw json.RawMessage) string {
	if payload.IsString(raw) {
		return payload.Unquote(raw)
	}
	return string(raw)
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
