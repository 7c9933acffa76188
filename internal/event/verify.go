package event

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha1" //nolint:gosec // some senders still sign with HMAC-SHA1, which is sound
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"hash"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// maxSignatureAge is how far a signed time may be from now, either way.
const maxSignatureAge = 5 * time.Minute

// signed is a request with what it is checked against.
type signed struct {
	spec   *wire.SourceSpec
	secret string
	header http.Header
	body   []byte
	now    time.Time
}

// scheme is one value of a source's verify.
type scheme struct {
	verify func(signed) error // nil for none
	// identify returns the sender's name and id for the event. Either may be empty.
	identify func(header http.Header, data []byte) (name, id string)
}

var schemes = map[string]scheme{
	"github": {verifyGitHub, func(h http.Header, _ []byte) (string, string) {
		return h.Get("X-GitHub-Event"), h.Get("X-GitHub-Delivery")
	}},
	"stripe": {verifyStripe, func(_ http.Header, data []byte) (string, string) {
		return textAt(data, "type"), textAt(data, "id")
	}},
	"slack": {verifySlack, func(_ http.Header, data []byte) (string, string) {
		return cmp.Or(textAt(payload.Member(data, "event"), "type"), textAt(data, "type")), textAt(data, "event_id")
	}},
	"standard": {verifyStandard, func(h http.Header, data []byte) (string, string) {
		return textAt(data, "type"), standardHeader(h, "id")
	}},
	"hmac": {verifyHMAC, anonymous},
	"none": {nil, anonymous},
}

var (
	algorithms = map[string]func() hash.Hash{"sha1": sha1.New, "sha256": sha256.New, "sha512": sha512.New}
	encodings  = map[string]func(string) ([]byte, error){"hex": hex.DecodeString, "base64": base64.StdEncoding.DecodeString}
)

func anonymous(http.Header, []byte) (name, id string) { return "", "" }

func textAt(object []byte, name string) string {
	if value := payload.Member(object, name); payload.IsString(value) {
		return payload.Unquote(value)
	}
	return ""
}

func badSignature(format string, args ...any) error {
	return fault.New(fault.Unauthenticated, "bad_signature", format, args...)
}

func (s signed) mismatch(header string) error {
	if s.header.Get(header) == "" {
		return badSignature("the request has no %s header", header)
	}
	return badSignature("%s does not match the body; check that the sender and the source have the same secret", header)
}

// checkMAC passes if any candidate is prefix and the encoded HMAC of preamble and the body.
func (s signed) checkMAC(header, algorithm, encoding, prefix, preamble string, candidates ...string) error {
	mac := hmac.New(algorithms[algorithm], []byte(s.secret))
	mac.Write([]byte(preamble))
	mac.Write(s.body)
	want := mac.Sum(nil)
	for _, candidate := range candidates {
		encoded, prefixed := strings.CutPrefix(candidate, prefix)
		if got, err := encodings[encoding](encoded); prefixed && err == nil && hmac.Equal(got, want) {
			return nil
		}
	}
	return s.mismatch(header)
}

func (s signed) checkTime(unixSeconds string) error {
	seconds, err := strconv.ParseInt(unixSeconds, 10, 64)
	if err != nil || s.now.Sub(time.Unix(seconds, 0)).Abs() > maxSignatureAge {
		return fault.New(fault.Unauthenticated, "stale_signature", "the signed time %s is not within %g minutes of now; check both clocks", payload.Quote(unixSeconds), maxSignatureAge.Minutes())
	}
	return nil
}

func verifyGitHub(s signed) error {
	const header = "X-Hub-Signature-256"
	return s.checkMAC(header, "sha256", "hex", "sha256=", "", s.header.Get(header))
}

// verifyStripe takes any of several signatures, since Stripe sends two while a secret is rolled.
func verifyStripe(s signed) error {
	const header = "Stripe-Signature"
	parts, at := strings.Split(s.header.Get(header), ","), ""
	if i := slices.IndexFunc(parts, func(part string) bool { return strings.HasPrefix(part, "t=") }); i >= 0 {
		at = parts[i][len("t="):]
	}
	return cmp.Or(s.checkMAC(header, "sha256", "hex", "v1=", at+".", parts...), s.checkTime(at))
}

func verifySlack(s signed) error {
	const header = "X-Slack-Signature"
	at := s.header.Get("X-Slack-Request-Timestamp")
	return cmp.Or(s.checkMAC(header, "sha256", "hex", "v0=", "v0:"+at+":", s.header.Get(header)), s.checkTime(at))
}

func standardHeader(h http.Header, name string) string {
	return cmp.Or(h.Get("webhook-"+name), h.Get("svix-"+name))
}

func verifyStandard(s signed) error {
	verifier, err := standardwebhooks.NewWebhook(s.secret)
	if err != nil {
		return badSignature("the source's secret is not whsec_ and base64, as Standard Webhooks has it; put the secret again")
	}
	given := s.header
	s.header = http.Header{}
	for _, name := range []string{"id", "timestamp", "signature"} {
		s.header.Set("webhook-"+name, standardHeader(given, name))
	}
	if verifier.VerifyIgnoringTimestamp(s.body, s.header) != nil {
		return s.mismatch("webhook-signature")
	}
	return s.checkTime(s.header.Get("webhook-timestamp"))
}

func verifyHMAC(s signed) error {
	return s.checkMAC(s.spec.Header, s.spec.Algorithm, s.spec.Encoding, s.spec.Prefix, "", s.header.Get(s.spec.Header))
}
