package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
)

// connection calls one api, and sorts its errors into the kinds that the runner tells apart.
type connection struct {
	client *client.Client
	url    string // without any password
}

// connect checks the form of the address and the key. It makes no call.
func connect(address, key string, httpClient *http.Client) (*connection, error) {
	u, err := url.Parse(address)
	if err != nil || !payload.IsHTTPURL(u) || u.Host == "" || strings.ContainsAny(address, "?#") {
		return nil, errors.New("the server's URL must look like http://127.0.0.1:8080; check SLUICE_URL")
	}
	u.User = nil // the key takes its place in the Authorization header
	if strings.TrimSpace(key) == "" {
		return nil, errors.New("there is no API key; set SLUICE_API_KEY to one with the work role")
	}
	recording := *httpClient
	recording.Transport = answerRecorder{cmp.Or(httpClient.Transport, http.DefaultTransport)}
	// Following a redirect would turn the POST into a GET.
	recording.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	// The runner does the retrying, because it knows how long the lease has left.
	c, err := client.New(u.String(), key, client.WithHTTPClient(&recording), client.WithPatience(0))
	if err != nil {
		return nil, fmt.Errorf("%w; check SLUICE_API_KEY", err)
	}
	return &connection{client: c, url: u.String()}, nil
}

// answer is what the client does not pass on of a response. Its code is zero if none came.
type answer struct {
	code   int
	status string // such as "404 Not Found"
	header http.Header
}

type answerKey struct{}

// answerRecorder fills in the answer that a request's context carries.
type answerRecorder struct{ next http.RoundTripper }

func (r answerRecorder) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := r.next.RoundTrip(req)
	if a, ok := req.Context().Value(answerKey{}).(*answer); ok && err == nil {
		*a = answer{code: resp.StatusCode, status: resp.Status, header: resp.Header}
	}
	return resp, err
}

// call makes one request through the client.
func (c *connection) call(ctx context.Context, request func(context.Context) error) (answer, error) {
	var a answer
	err := request(context.WithValue(ctx, answerKey{}, &a))
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		return a, c.classify(a, problem)
	}
	if _, unreachable := errors.AsType[*client.UnreachableError](err); err != nil && !unreachable && a.code == 0 {
		if ctx.Err() != nil {
			return a, &client.UnreachableError{URL: c.url, Err: err}
		}
		return a, &runner.RefusedError{Detail: err.Error()} // it could not be encoded
	}
	return a, err
}

// classify says what to do about a refusal. One that is not Sluice's came from a proxy, and may pass.
func (c *connection) classify(a answer, problem *client.Problem) error {
	fromSluice := problem.Code != "unexpected_answer"
	err := fmt.Errorf("%s answered %s", c.url, a.status)
	if fromSluice {
		err = fmt.Errorf("%w: %s", err, problem.Detail)
	}
	switch {
	case problem.Code == "lease_lost":
		return &runner.LostError{Reason: problem.Reason}
	case a.code == http.StatusUnauthorized || a.code == http.StatusForbidden:
		return &runner.PermanentError{Err: fmt.Errorf("the API key was refused (check SLUICE_API_KEY): %w", err)}
	case a.code < http.StatusBadRequest:
		return &runner.PermanentError{Err: fmt.Errorf("%w, pointing to %q; check SLUICE_URL", err, a.header.Get("Location"))}
	case a.code == http.StatusRequestEntityTooLarge && !fromSluice:
		return &runner.RefusedError{Detail: err.Error(), TooLarge: true}
	case !fromSluice || a.code == http.StatusRequestTimeout || a.code == http.StatusTooManyRequests:
		return err
	case a.code == http.StatusNotFound || a.code == http.StatusMethodNotAllowed:
		return &runner.PermanentError{Err: fmt.Errorf("%w; check SLUICE_URL", err)}
	case a.code < http.StatusInternalServerError:
		return &runner.RefusedError{Detail: problem.Detail, TooLarge: a.code == http.StatusRequestEntityTooLarge}
	case a.code == http.StatusInternalServerError:
		// The api answers 503 for whatever is worth another try.
		return &runner.PermanentError{Err: err}
	}
	return err
}
