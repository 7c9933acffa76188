package activity

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxExcerptBytes bounds what a failure keeps of a reply.
const maxExcerptBytes = 2048

// readBody reads up to limit bytes, counted after decompression. net/http
// undoes gzip only when the step has set neither Accept-Encoding nor Range.
func readBody(ctx context.Context, room *replyRoom, resp *http.Response, limit int) ([]byte, error) {
	var reader io.Reader = resp.Body
	var err error
	switch strings.ToLower(resp.Header.Get("Content-Encoding")) {
	case "gzip", "x-gzip":
		reader, err = gzip.NewReader(reader)
	case "deflate":
		reader, err = zlib.NewReader(reader)
	default:
		if resp.ContentLength >= 0 && resp.ContentLength < int64(limit) {
			limit = int(resp.ContentLength) + 1 // and one more, to read the end
		}
		return room.read(ctx, reader, limit)
	}
	if errors.Is(err, io.EOF) || resp.Body == http.NoBody {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	resp.Header.Del("Content-Encoding")
	resp.Header.Del("Content-Length")
	return room.read(ctx, reader, limit)
}

func headerBytes(header http.Header) (n int) {
	for name, values := range header {
		for _, value := range values {
			n += len(name) + len(value)
		}
	}
	return n
}

// replyJSON is the value of an http step.
func replyJSON(resp *http.Response, body []byte, scrub scrubber) json.RawMessage {
	reply := struct {
		Status  int               `json:"status"`
		Headers map[string]string `json:"headers"`
		Body    any               `json:"body"`
		Base64  []byte            `json:"body_base64,omitempty"`
	}{Status: resp.StatusCode, Headers: make(map[string]string, len(resp.Header))}
	for name, values := range resp.Header {
		value := scrub.text(strings.Join(values, ", "))
		reply.Headers[scrub.text(strings.ToLower(name))] = strings.ToValidUTF8(value, "\uFFFD")
	}
	if len(body) > 0 {
		if reply.Body = decodeBody(resp.Header.Get("Content-Type"), body, scrub); reply.Body == nil {
			reply.Base64 = []byte(scrub.text(string(body)))
		}
	}
	output, _ := payload.Marshal(reply) // all of it is valid UTF-8 or checked JSON
	return output
}

// decodeBody returns a body as JSON or as a string, or nil if it is neither.
func decodeBody(contentType string, body []byte, scrub scrubber) any {
	media, charset := mediaType(contentType)
	maybeJSON := media == "" || strings.HasSuffix(media, "/json") || strings.HasSuffix(media, "+json")
	if !maybeJSON && !isText(media) && charset == "" {
		return nil
	}
	text := decodeCharset(body, charset)
	if !utf8.Valid(text) || (media == "" && bytes.IndexByte(text, 0) >= 0) {
		return nil
	}
	if maybeJSON {
		scrubbed := text
		if len(scrub) > 0 {
			scrubbed = []byte(scrub.json(string(text)))
		}
		if value, err := payload.Normalize(scrubbed); err == nil {
			return value
		}
	}
	return scrub.text(string(text))
}

func mediaType(contentType string) (media, charset string) {
	// Split here, so that a malformed parameter does not lose the type.
	media, _, _ = strings.Cut(contentType, ";")
	_, params, _ := mime.ParseMediaType(contentType)
	return strings.ToLower(strings.TrimSpace(media)), params["charset"]
}

func isText(media string) bool {
	kind, subtype, _ := strings.Cut(media, "/")
	switch strings.TrimPrefix(subtype[strings.LastIndexByte(subtype, '+')+1:], "x-") {
	case "xml", "yaml", "javascript", "ndjson", "jsonl", "www-form-urlencoded", "csv", "graphql", "jwt":
		return true
	}
	return kind == "text"
}

// decodeCharset converts to UTF-8, by a byte-order mark or else the charset.
// UTF-8 is not repaired, so that the caller can keep invalid bytes as they are.
func decodeCharset(body []byte, charset string) []byte {
	if rest, marked := bytes.CutPrefix(body, []byte("\uFEFF")); marked {
		return rest
	}
	decoder := transform.Transformer(transform.Nop)
	if encoding, err := htmlindex.Get(charset); err == nil && encoding != unicode.UTF8 {
		decoder = encoding.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), body)
	if err != nil {
		return body
	}
	return text
}

// excerpt is the start of a reply, as text.
func excerpt(ctx context.Context, room *replyRoom, resp *http.Response, scrub scrubber) string {
	// Read on past the excerpt, so that a secret that begins in it is seen whole.
	// An error is ignored, because the status already fails the step.
	body, _ := readBody(ctx, room, resp, min(2*(maxExcerptBytes+1+scrub.reach()), payload.MaxBytes))
	_, charset := mediaType(resp.Header.Get("Content-Type"))
	return payload.CleanText(scrub.prefix(string(decodeCharset(body, charset)), maxExcerptBytes+1), maxExcerptBytes)
}
