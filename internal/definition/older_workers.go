package definition

import (
	"bytes"
	"slices"

	"github.com/sluiceflow/sluice/internal/payload"
)

// The first release's worker ignores the members of a request that it does not know, so it
// would upload an empty file and call that a success. A definition's format keeps most such
// requests from it, but not one that comes from data, nor one that it claims from a newer api.

var newerRequestFields = []string{"body_base64", "multipart", "parse"}

// NeedsNewerWorker reports whether a request has a member that the first release ignores.
func NeedsNewerWorker(request []byte) bool {
	return slices.ContainsFunc(newerRequestFields, func(name string) bool { return payload.Member(request, name) != nil })
}

// noteComputedRequest looks for those members as keys in an expression that gives a whole request.
func (c *compiler) noteComputedRequest(n node) {
	text := []byte(payload.Unquote(n.raw))
	c.newer = c.newer || slices.ContainsFunc(newerRequestFields, func(name string) bool {
		return bytes.Contains(text, []byte(name+`"`)) || bytes.Contains(text, []byte(name+`'`))
	})
}
