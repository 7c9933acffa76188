package tenant

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/fault"
)

const etagBytes = 12

// ETag names what a PUT has set, given as JSON. The order of members does not count. It is
// worked out and never stored, so it is also right for what another release has written.
func ETag(spec []byte) string {
	sorted := jsontext.Value(slices.Clone(spec))
	if sorted.Format(jsontext.ReorderRawObjects(true)) != nil {
		sorted = spec
	}
	hash := sha256.Sum256(sorted)
	return quoteETag(hash[:])
}

func quoteETag(hash []byte) string { return `"` + hex.EncodeToString(hash[:etagBytes]) + `"` }

// Precondition holds the values of a request's headers. Each is nil if its header is absent.
type Precondition struct{ IfMatch, IfNoneMatch []string }

func (p Precondition) given() bool { return p.IfMatch != nil || p.IfNoneMatch != nil }

// matches reports whether a header lists an ETag. The quotes may be missing, as a shell easily loses them.
func matches(header []string, etag string, allowWeak bool) bool {
	for listed := range strings.SplitSeq(strings.Join(header, ","), ",") {
		if listed = strings.TrimSpace(listed); allowWeak {
			listed = strings.TrimPrefix(listed, "W/")
		}
		if etag != "" && (listed == "*" || listed == etag || `"`+listed+`"` == etag) {
			return true
		}
	}
	return false
}

// check refuses a change of an object with this ETag, which is empty if there is no object.
func (p Precondition) check(n Named, etag string) error {
	var problem string
	switch {
	case p.IfMatch != nil && etag == "":
		problem = "does not exist, so If-Match cannot hold; it may have been deleted"
	case p.IfMatch != nil && !matches(p.IfMatch, etag, false):
		problem = "has changed since the ETag in If-Match was read; read it again, and make your change to that"
	case matches(p.IfNoneMatch, etag, true):
		problem = "exists already, which If-None-Match rules out; choose another name, or replace it with If-Match"
	default:
		return nil
	}
	return fault.New(fault.Precondition, "precondition_failed", "%s %q %s", n.Kind, n.Name, problem)
}
