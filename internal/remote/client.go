// Package remote speaks the worker protocol to an api, as a runner.Source.
package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
)

// maxProblemBytes bounds what is read of a refusal.
const maxProblemBytes = 64 << 10

// Identity is what a worker says about itself in every claim.
type Identity struct {
	Worker         string   `json:"worker"`
	Capabilities   []string `json:"capabilities,omitempty"`
	Locality       string   `json:"locality,omitempty"`
	IsolationLevel string   `json:"isolation_level,omitempty"`
}

// Source claims from one api.
type Source struct {
	base     string
	shown    string // base, without any password
	bearer   string
	identity Identity
	client   http.Client
}

// New checks the address and the key's form. It makes no call.
func New(address, key string, identity Identity, client *http.Client) (*Source, error) {
	u, err := url.Parse(address)
	if err != nil || !payload.IsHTTP(u) || u.Host == "" || strings.ContainsAny(address, "?#") {
		return nil, errors.New("the server's URL must look like http://127.0.0.1:8080; check SLUICE_URL")
	}
	key = strings.TrimSpace(key)
	if key == "" {
		return nil, errors.New("there is no API key; set SLUICE_API_KEY to one with the work role")
	}
	if strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r == 0x7f }) {
		return nil, errors.New("the API key holds a control character; check SLUICE_API_KEY")
	}
	s := &Source{
		base: strings.TrimRight(address, "/"), shown: u.Redacted(), bearer: "Bearer " + key,
		identity: identity, client: *client,
	}
	// Following one would turn the POST into a GET.
	s.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return s, nil
}

// post makes one call and decodes its answer, unless answer is nil.
func (s *Source) post(ctx context.Context, path string, body, answer any) (http.Header, error) {
	data, err := payload.Marshal(body)
	if err != nil {
		return nil, &runner.RefusedError{Detail: err.Error()}
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, s.base+path, bytes.NewReader(data))
	if err != nil {
		return nil, &runner.PermanentError{Err: err}
	}
	req.Header = http.Header{"Authorization": {s.bearer}, "Content-Type": {"application/json"}}
	resp, err := s.client.Do(req)
	if err != nil {
		return nil, fmt.Errorf("cannot reach Sluice at %s: %w", s.shown, errors.Unwrap(err))
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, s.refusal(resp, path == claimPath)
	}
	if answer != nil {
		if err := json.NewDecoder(resp.Body).Decode(answer); err != nil {
			return nil, fmt.Errorf("%s did not answer as a Sluice api does: %w", s.shown, err)
		}
	}
	// Reading to the end lets the connection be used again.
	_, _ = io.CopyN(io.Discard, resp.Body, maxProblemBytes)
	return resp.Header, nil
}

// refusal sorts an answer other than 200 into the kinds of error that the
// runner tells apart. One without a problem came from a proxy, and may pass.
func (s *Source) refusal(resp *http.Response, claiming bool) error {
	var problem struct{ Code, Detail, Reason string }
	data, _ := io.ReadAll(io.LimitReader(resp.Body, maxProblemBytes))
	fromSluice := json.Unmarshal(data, &problem) == nil && problem.Code != ""
	err := fmt.Errorf("%s answered %s", s.shown, resp.Status)
	if fromSluice {
		err = fmt.Errorf("%w: %s", err, problem.Detail)
	}
	switch status := resp.StatusCode; {
	case problem.Code == "lease_lost":
		return &runner.LostError{Reason: problem.Reason}
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return &runner.PermanentError{Err: fmt.Errorf("the API key was refused (check SLUICE_API_KEY): %w", err)}
	case status >= 300 && status < 400:
		return &runner.PermanentError{Err: fmt.Errorf("%w, pointing to %q; check SLUICE_URL", err, resp.Header.Get("Location"))}
	case status == http.StatusRequestEntityTooLarge && !fromSluice:
		return &runner.RefusedError{Detail: err.Error(), TooLarge: true}
	case !fromSluice || status == http.StatusRequestTimeout || status == http.StatusTooManyRequests:
		return err
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed:
		return &runner.PermanentError{Err: fmt.Errorf("%w; check SLUICE_URL", err)}
	case status < 500:
		return &runner.RefusedError{Detail: problem.Detail, TooLarge: status == http.StatusRequestEntityTooLarge}
	case status == http.StatusInternalServerError && !claiming:
		// The api answers 503 for whatever is worth another try.
		return &runner.PermanentError{Err: err}
	}
	return err
}
