package activity_test

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/activity"
	"github.com/sluiceflow/sluice/internal/wire"
)

const clientSecret = "s3cret+/= value"

func TestATokenRequestFindsWhereTheProviderWantsTheSecret(t *testing.T) {
	for _, c := range []struct {
		wants, set string
		requests   int32
		granted    bool
	}{{"basic", "", 1, true}, {"body", "", 2, true}, {"body", "body", 1, true}, {"body", "basic", 1, false}} {
		var requests atomic.Int32
		rig := newRig(t, func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			want := url.Values{"grant_type": {"client_credentials"}, "scope": {"a b"}, "audience": {"x&y"}}
			id, secret, basic := r.BasicAuth()
			if !basic {
				want["client_id"], want["client_secret"] = []string{"my:id"}, []string{clientSecret}
			} else if id != "my%3Aid" || secret != url.QueryEscape(clientSecret) {
				t.Errorf("got %s and %s", id, secret)
			}
			if body, _ := io.ReadAll(r.Body); string(body) != want.Encode() || r.Header["Idempotency-Key"] != nil {
				t.Errorf("got %s with %v", body, r.Header)
			}
			if basic != (c.wants == "basic") {
				w.WriteHeader(http.StatusUnauthorized)
			}
			_, _ = io.WriteString(w, `{"access_token": "t"}`)
		})
		spec := wire.ConnectionSpec{TokenURL: rig.url, ClientID: "my:id", ClientAuth: c.set, Scopes: []string{"a", "b"}, Params: map[string]string{"audience": "x&y"}}
		if _, failure := activity.RequestToken(t.Context(), rig.client, spec, clientSecret); (failure == nil) != c.granted || requests.Load() != c.requests {
			t.Errorf("%+v: %v after %d requests", c, failure, requests.Load())
		}
	}
}

func TestATokenEndpointsReplyIsReadAndNeverQuotedWhole(t *testing.T) {
	for _, c := range []struct {
		status    int
		body      string
		lifetime  time.Duration
		says      string
		retryable bool
	}{
		{200, `{"access_token": "hidden", "token_type": "bearer", "expires_in": 90}`, 90 * time.Second, "", false},
		{200, `{"access_token": "hidden", "expires_in": "90"}`, 90 * time.Second, "", false},
		{200, `{"access_token": "hidden", "expires_in": 1e30}`, 30 * 24 * time.Hour, "", false},
		{201, `{"access_token": "hidden", "expires_in": null}`, time.Hour, "", false},
		{200, "access_token=hidden&expires_in=90\n", 90 * time.Second, "", false},
		{200, `{"accessToken": "hidden"}`, 0, "no access_token", true},
		{200, `{"access_token": "hidden\nline"}`, 0, "no access_token", true},
		{200, `{"access_token": "` + strings.Repeat("hidden", 30_000) + `"}`, 0, "no access_token", true},
		{200, `{"error": "bad_scope"}`, 0, "answered 200: bad_scope", false},
		{400, `{"error": "invalid_client", "error_description": "not ` + clientSecret + `", "hint": "hidden"}`, 0, "400: invalid_client: not [secret]", false},
		{302, ``, 0, "give the new address as token_url", false},
		{502, `<p>hidden</p>`, 0, "answered 502", true},
	} {
		rig := newRig(t, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		})
		token, failure := activity.RequestToken(t.Context(), rig.client, wire.ConnectionSpec{TokenURL: rig.url + "?key=hidden"}, clientSecret)
		if failure == nil && (token != activity.Token{Value: "hidden", Lifetime: c.lifetime}) || failure != nil &&
			(c.says == "" || !strings.Contains(failure.Message, c.says) || failure.Retryable != c.retryable || strings.Contains(failure.Message+failure.Body, "hidden")) {
			t.Errorf("%d %.80s gives %+v, %#v", c.status, c.body, token, failure)
		}
	}
}
