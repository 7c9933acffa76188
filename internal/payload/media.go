package payload

import (
	"bytes"
	"mime"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Media is what a Content-Type header declares.
type Media struct {
	Type       string // in lower case, such as text/plain; empty if there is none
	Parameters map[string]string
}

// ParseMedia reads a Content-Type. A malformed parameter does not lose the type.
func ParseMedia(contentType string) Media {
	mediaType, _, _ := strings.Cut(contentType, ";")
	_, parameters, _ := mime.ParseMediaType(contentType)
	return Media{Type: strings.ToLower(strings.TrimSpace(mediaType)), Parameters: parameters}
}

// IsJSON reports whether the type is JSON by the standards' rule.
func (m Media) IsJSON() bool {
	return strings.HasSuffix(m.Type, "/json") || strings.HasSuffix(m.Type, "+json")
}

// IsNonstandardJSON reports whether servers use the type for one JSON value, though IsJSON is false.
func (m Media) IsNonstandardJSON() bool {
	_, subtype, _ := strings.Cut(m.Type, "/")
	return strings.HasPrefix(subtype, "x-amz-json-") ||
		slices.Contains([]string{"x-json", "json-rpc", "jsonrequest", "json-patch", "csp-report"}, subtype)
}

// Decode converts a body to UTF-8, by its byte-order mark or else the declared charset.
// UTF-8 is not repaired, so that the caller can tell bytes that are no text.
func (m Media) Decode(body []byte) []byte {
	if rest, marked := bytes.CutPrefix(body, []byte("\uFEFF")); marked {
		return rest
	}
	decoder := transform.Transformer(transform.Nop)
	if encoding, err := htmlindex.Get(m.Parameters["charset"]); err == nil && encoding != unicode.UTF8 {
		decoder = encoding.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), body)
	if err != nil {
		return body
	}
	return text
}
