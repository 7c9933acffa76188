// Package apicheck lets tests check the API's real answers against openapi.yaml.
package apicheck

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/sluiceflow/sluice"
)

// answerWithin outlasts the longest wait_ms. A server that never answers fails one test, by name.
const answerWithin = 2 * time.Minute

var load = sync.OnceValues(func() (*openapi3.T, error) {
	return openapi3.NewLoader().LoadFromData(sluice.OpenAPI)
})

// Document returns openapi.yaml, parsed. It is shared: do not change it.
func Document(t testing.TB) *openapi3.T {
	t.Helper()
	doc, err := load()
	if err != nil {
		t.Fatalf("openapi.yaml: %v", err)
	}
	return doc
}

// Client returns an HTTP client whose every answer is checked as by Transport.
func Client(t testing.TB) *http.Client {
	t.Helper()
	next := &http.Transport{MaxIdleConnsPerHost: 64, ResponseHeaderTimeout: answerWithin}
	t.Cleanup(next.CloseIdleConnections)
	return &http.Client{Transport: Transport(t, next)}
}

// Transport fails the test when an answer's status, media type or JSON is not
// what openapi.yaml says, or has a member that the file does not mention.
func Transport(t testing.TB, next http.RoundTripper) http.RoundTripper {
	t.Helper()
	return &transport{t: t, doc: Document(t), next: next}
}

type transport struct {
	t    testing.TB
	doc  *openapi3.T
	next http.RoundTripper
}

func (c *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := c.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	var body []byte
	media, _, _ := mime.ParseMediaType(resp.Header.Get("Content-Type"))
	if strings.HasSuffix(media, "json") && req.Method != http.MethodHead {
		body, err = io.ReadAll(resp.Body)
		_ = resp.Body.Close()
		if err != nil {
			return nil, err
		}
		resp.Body = io.NopCloser(bytes.NewReader(body))
	}
	if err := c.check(req, resp.StatusCode, media, body); err != nil {
		c.t.Errorf("%s %.200s answered %d, against openapi.yaml: %.1000v\n%.1000s", req.Method, req.URL.EscapedPath(), resp.StatusCode, err, body)
	}
	return resp, nil
}

func (c *transport) check(req *http.Request, status int, media string, body []byte) error {
	response := c.doc.Components.Responses["Problem"]
	if operation := c.operation(req); operation != nil {
		if response = operation.Responses.Status(status); response == nil && status >= http.StatusBadRequest {
			response = operation.Responses.Default()
		}
	} else if status < http.StatusBadRequest {
		if !strings.HasPrefix(req.URL.Path, "/v1/") {
			return nil // the console, metrics or a redirect
		}
		response = nil
	}
	if response == nil {
		return fmt.Errorf("status %d is not listed", status)
	}
	if len(response.Value.Content) == 0 && media == "" {
		return nil
	}
	content := response.Value.Content[media]
	if content == nil {
		return fmt.Errorf("media type %q is not listed", media)
	}
	if body == nil {
		return nil
	}
	return Conforms(content.Schema.Value, body)
}

func (c *transport) operation(req *http.Request) *openapi3.Operation {
	segments := strings.Split(req.URL.EscapedPath(), "/")
	method := strings.Replace(req.Method, http.MethodHead, http.MethodGet, 1)
paths:
	for path, item := range c.doc.Paths.Map() {
		pattern := strings.Split(path, "/")
		if len(pattern) != len(segments) {
			continue
		}
		for i, want := range pattern {
			if want != segments[i] && !strings.HasPrefix(want, "{") {
				continue paths
			}
		}
		return item.Operations()[method]
	}
	return nil
}

// Conforms checks a JSON text against a schema, and that the schema mentions each of its members.
func Conforms(schema *openapi3.Schema, text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return err
	}
	value, err := described(schema, value, "")
	if err != nil {
		return err
	}
	return schema.VisitJSON(value)
}

// described refuses members that the schema does not mention. It also blanks free
// payloads, where the validator would trip over nulls and numbers beyond float64.
func described(schema *openapi3.Schema, value any, pointer string) (_ any, err error) {
	if len(schema.AnyOf) > 0 {
		schema = schema.AnyOf[0].Value
	}
	if schema.Type == nil {
		return "", nil
	}
	switch value := value.(type) {
	case []any:
		for i := 0; i < len(value) && err == nil && schema.Items != nil; i++ {
			value[i], err = described(schema.Items.Value, value[i], fmt.Sprint(pointer, "/", i))
		}
	case map[string]any:
		for name := range value {
			member := schema.Properties[name]
			if member == nil {
				member = schema.AdditionalProperties.Schema
			}
			if member != nil {
				value[name], err = described(member.Value, value[name], pointer+"/"+name)
			} else if len(schema.Properties) > 0 && schema.AdditionalProperties.Has == nil {
				err = fmt.Errorf("%s/%s is not described", pointer, name)
			}
			if err != nil {
				break
			}
		}
	}
	return value, err
}
