package activity

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxExcerptBytes bounds what a failure keeps of a reply.
const maxExcerptBytes = 2048

// The values of a step's parse. Without one, the reply's Content-Type decides.
const (
	parseJSON  = "json"
	parseBytes = "bytes"
)

// reply is the value of an http step.
type reply struct {
	Status  int               `json:"status"`
	Headers map[string]string `json:"headers"`
	Cookies []string          `json:"cookies,omitempty"` // each Set-Cookie; a date's comma makes their joined text ambiguous
	Body    any               `json:"body"`
	Base64  []byte            `json:"body_base64,omitempty"`
	Masked  bool              `json:"masked,omitempty"`
}

var errNotJSON = errors.New("the step has parse: json, but the reply is not valid JSON")

func headerBytes(header http.Header) (n int) {
	for name, values := range header {
		for _, value := range values {
			n += len(name) + len(value)
		}
	}
	return n
}

func replyJSON(resp *http.Response, body []byte, parse string, scrub *scrubber) (json.RawMessage, error) {
	headerText := func(value string) string { return strings.ToValidUTF8(scrub.text(value), "\uFFFD") }
	r := reply{Status: resp.StatusCode, Headers: make(map[string]string, len(resp.Header))}
	for name, values := range resp.Header {
		r.Headers[scrub.text(strings.ToLower(name))] = headerText(strings.Join(values, ", "))
	}
	for _, cookie := range resp.Header.Values("Set-Cookie") {
		r.Cookies = append(r.Cookies, headerText(cookie))
	}
	if len(body) > 0 {
		media := payload.ParseMedia(resp.Header.Get("Content-Type"))
		// The page that comes with an accepted 404 need not be JSON.
		if parsed := r.setBody(media, body, parse, scrub); parse == parseJSON && !parsed && resp.StatusCode/100 == 2 {
			return nil, errNotJSON
		}
	}
	r.Masked = scrub.masked
	output, err := payload.Marshal(r)
	if r.Body != nil && r.Base64 != nil && payload.CheckSize("", output) != nil {
		r.Body = nil // there is room for the bytes alone, and programs may count on those
		return payload.Marshal(r)
	}
	return output, err
}

// setBody keeps a body as JSON, as text or as bytes, and reports whether it was parsed as JSON.
func (r *reply) setBody(media payload.Media, body []byte, parse string, scrub *scrubber) (parsed bool) {
	labelledJSON := media.Type == "" || media.IsJSON()
	labelledText := labelledJSON || isText(media.Type) || media.Parameters["charset"] != ""
	var text []byte
	if parse != parseBytes && (labelledText || parse == parseJSON || media.IsNonstandardJSON()) {
		text = media.Decode(body)
	}
	isReadable := text != nil && utf8.Valid(text) && (media.Type != "" || bytes.IndexByte(text, 0) < 0)
	// A nonstandard type that is also labelled as text stays text, because a value keeps its type.
	if isReadable && (labelledJSON || parse == parseJSON || !labelledText) {
		if value, err := payload.Normalize(payload.ReplaceLoneSurrogates(scrub.json(text))); err == nil {
			r.Body, parsed = value, true
		}
	}
	switch {
	case parsed && (labelledJSON || parse == parseJSON):
	case isReadable && labelledText:
		r.Body = scrub.text(string(text))
	default:
		r.Base64 = []byte(scrub.text(string(body)))
	}
	return parsed
}

func isText(media string) bool {
	kind, subtype, _ := strings.Cut(media, "/")
	switch strings.TrimPrefix(subtype[strings.LastIndexByte(subtype, '+')+1:], "x-") {
	case "xml", "yaml", "javascript", "ndjson", "jsonl", "www-form-urlencoded", "csv", "graphql", "jwt":
		return true
	}
	return kind == "text"
}

// readExcerpt reads the start of a reply, and returns it as text.
func readExcerpt(ctx context.Context, room *replyRoom, resp *http.Response, scrub *scrubber) string {
	// An error is ignored, because the status already fails the step.
	body, _ := readBody(ctx, room, resp, excerptSourceBytes(scrub))
	return excerpt(resp, body, scrub)
}

// excerptSourceBytes reaches past the excerpt, so that a secret that begins in it is seen whole.
func excerptSourceBytes(scrub *scrubber) int {
	return min(2*(maxExcerptBytes+1+scrub.reach()), payload.MaxBytes)
}

func excerpt(resp *http.Response, body []byte, scrub *scrubber) string {
	text := payload.ParseMedia(resp.Header.Get("Content-Type")).Decode(body[:min(len(body), excerptSourceBytes(scrub))])
	return payload.CleanText(scrub.prefix(string(text), maxExcerptBytes+1), maxExcerptBytes)
}
