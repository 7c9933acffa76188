package activity

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/version"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Where a token request carries the client's id and secret. Providers differ.
const (
	ClientAuthBasic = "basic"
	ClientAuthBody  = "body"
)

// TokenTimeout is how long a token endpoint has to answer.
const TokenTimeout = 10 * time.Second

const (
	maxTokenReplyBytes = 128 << 10
	maxTokenBytes      = 32 << 10
	maxTokenErrorBytes = 512

	// unstatedLifetime is for a token without expires_in. If it ends sooner, a 401 renews it.
	unstatedLifetime = time.Hour
	maxLifetime      = 30 * 24 * time.Hour
)

// Token is an OAuth access token.
type Token struct {
	Value    string
	Lifetime time.Duration
}

// RequestToken makes the request of RFC 6749, section 4.4. A failure's message holds no secret.
func RequestToken(ctx context.Context, client *http.Client, spec wire.ConnectionSpec, secret string) (Token, *runner.Failure) {
	ctx, cancel := context.WithTimeout(ctx, TokenTimeout)
	defer cancel()
	token, failure := requestTokenWith(ctx, client, spec, secret, cmp.Or(spec.ClientAuth, ClientAuthBasic))
	if refused := failure != nil && failure.Status != 0 && !failure.Retryable; refused && spec.ClientAuth == "" {
		first := failure.Message
		if token, failure = requestTokenWith(ctx, client, spec, secret, ClientAuthBody); failure != nil && failure.Message != first {
			failure.Message = first + "; then, with client_auth: body, " + failure.Message
		}
	}
	if failure != nil {
		failure.Message = payload.CleanText(failure.Message, wire.MaxMessageBytes)
	}
	return token, failure
}

func requestTokenWith(ctx context.Context, client *http.Client, spec wire.ConnectionSpec, secret, clientAuth string) (Token, *runner.Failure) {
	req, err := newTokenRequest(ctx, spec, secret, clientAuth)
	if err != nil {
		return Token{}, invalidRequest("token_url is malformed")
	}
	var body []byte
	resp, err := client.Do(req)
	if err == nil {
		defer resp.Body.Close()
		// After a 101 reply, the context's end does not end the read.
		defer context.AfterFunc(ctx, func() { _ = resp.Body.Close() })()
		body, err = io.ReadAll(io.LimitReader(resp.Body, maxTokenReplyBytes))
	}
	member := tokenReply(body)
	value := member("access_token")
	scrub := newScrubber([]string{secret, url.QueryEscape(secret), value}, 1)
	if err != nil {
		if ctx.Err() != nil {
			err = fmt.Errorf("no answer within %s: %w", TokenTimeout, ctx.Err())
		}
		failure := transportFailure(labelOf(req), err)
		failure.Message = scrub.text(failure.Message)
		return Token{}, failure
	}
	if resp.StatusCode/100 == 2 && value != "" && len(value) <= maxTokenBytes && httpguts.ValidHeaderFieldValue(value) {
		return Token{Value: value, Lifetime: lifetimeOf(member("expires_in"))}, nil
	}

	// Only these members are shown, since the rest of a reply may hold credentials of any name.
	reason := strings.Trim(member("error")+": "+member("error_description"), ": ")
	failure := statusFailure("", resp, "")
	failure.Message = fmt.Sprintf("%s answered %d", labelOf(req), resp.StatusCode)
	switch {
	case reason != "":
		failure.Message += ": " + payload.CleanText(scrub.prefix(reason, maxTokenErrorBytes+1), maxTokenErrorBytes)
	case resp.StatusCode/100 == 2:
		failure.Category, failure.Retryable = categoryServerError, true
		failure.Message += fmt.Sprintf(" with no access_token of up to %d KiB that a header can carry", maxTokenBytes>>10)
	case resp.StatusCode/100 == 3:
		failure.Message += "; redirects are not followed, so give the new address as token_url"
	}
	return Token{}, failure
}

func newTokenRequest(ctx context.Context, spec wire.ConnectionSpec, secret, clientAuth string) (*http.Request, error) {
	form := url.Values{"grant_type": {"client_credentials"}}
	for name, value := range spec.Params {
		form.Set(name, value)
	}
	if len(spec.Scopes) > 0 {
		form.Set("scope", strings.Join(spec.Scopes, " "))
	}
	if clientAuth == ClientAuthBody {
		form.Set("client_id", spec.ClientID)
		form.Set("client_secret", secret)
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, spec.TokenURL, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	req.Header = http.Header{
		"Content-Type": {"application/x-www-form-urlencoded"}, "Accept": {"application/json"}, "User-Agent": {"Sluice/" + version.Version},
		"Idempotency-Key": nil, // not sent, but net/http may then repeat the request if an idle connection turns out to be closed
	}
	if clientAuth == ClientAuthBasic {
		req.SetBasicAuth(url.QueryEscape(spec.ClientID), url.QueryEscape(secret))
	}
	return req, nil
}

// tokenReply returns a function that gives a reply's members as text. Some providers answer with a form.
func tokenReply(body []byte) func(name string) string {
	object, err := payload.Normalize(body)
	if err != nil || !payload.IsObject(object) {
		form, _ := url.ParseQuery(strings.TrimSpace(string(body))) // what is no form has none of the members
		return form.Get
	}
	return func(name string) string {
		if member := payload.Member(object, name); !payload.IsNull(member) && !payload.IsObject(member) && !payload.IsArray(member) {
			return textOf(member)
		}
		return ""
	}
}

func lifetimeOf(expiresIn string) time.Duration {
	if seconds, err := strconv.ParseFloat(expiresIn, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, maxLifetime.Seconds()) * float64(time.Second))
	}
	return unstatedLifetime
}
