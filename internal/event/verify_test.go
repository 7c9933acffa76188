package event

import (
	"net/http"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/wire"
)

// The providers' own signing libraries are tried in sdk/typescript/test/events.test.ts.
func TestTheProvidersDocumentedSignaturesPassAndNoOthers(t *testing.T) {
	for name, v := range map[string]struct {
		spec         wire.SourceSpec
		secret, body string
		at           int64 // zero if no time is signed
		headers      []string
	}{
		"GitHub": {wire.SourceSpec{Verify: "github"}, "It's a Secret to Everybody", "Hello, World!", 0,
			[]string{"X-Hub-Signature-256", "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"}},
		"Slack": {wire.SourceSpec{Verify: "slack"}, "8f742231b10e8888abcd99yyyzzz85a5",
			"token=xyzz0WbapA4vBCDEFasx0q6G&team_id=T1DC2JH3J&team_domain=testteamnow&channel_id=G8PSS9T3V&channel_name=foobar&user_id=U2CERLKJA" +
				"&user_name=roadrunner&command=%2Fwebhook-collect&text=&response_url=https%3A%2F%2Fhooks.slack.com%2Fcommands%2FT1DC2JH3J%2F397700885554" +
				"%2F96rGlfmibIGlgcZRskXaIFfN&trigger_id=398738663015.47445629121.803a0bc887a14d10d2c447fce8b6703c", 1531420618,
			[]string{"X-Slack-Request-Timestamp", "1531420618", "X-Slack-Signature", "v0=a2114d57b48eac39b9ad189dd8316235a7b4a8d21a10bd27519666489c69b503"}},
		"Svix": {wire.SourceSpec{Verify: "standard"}, "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", `{"test": 2432232314}`, 1614265330,
			[]string{"svix-id", "msg_p5jXN8AQM9LWM0D4loKWxJek", "svix-timestamp", "1614265330", "svix-signature", "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="}},
		"RFC 2202": {wire.SourceSpec{Verify: "hmac", Header: "X-Mac", Algorithm: "sha1", Encoding: "base64", Prefix: "mac "}, "Jefe", "what do ya want for nothing?", 0,
			[]string{"X-Mac", "mac 7/zfauXrL6LSdBbV8YTfnCWafHk="}},
	} {
		good := signed{spec: &v.spec, secret: v.secret, header: http.Header{}, body: []byte(v.body), now: time.Unix(v.at, 0).Add(maxSignatureAge)}
		for i := 0; i < len(v.headers); i += 2 {
			good.header.Set(v.headers[i], v.headers[i+1])
		}
		expect := func(what, want string, change func(*signed)) {
			s, got := good, ""
			change(&s)
			if err := schemes[v.spec.Verify].verify(s); err != nil {
				got = fault.As(err).Code
			}
			if got != want {
				t.Errorf("%s, %s: got %q, want %q", name, what, got, want)
			}
		}
		expect("as documented", "", func(*signed) {})
		expect("another body", "bad_signature", func(s *signed) { s.body = []byte(v.body + " ") })
		expect("another secret", "bad_signature", func(s *signed) { s.secret = "whsec_AAAA" })
		expect("no headers", "bad_signature", func(s *signed) { s.header = http.Header{} })
		if v.at != 0 {
			expect("too late", "stale_signature", func(s *signed) { s.now = s.now.Add(time.Second) })
		}
	}
}
