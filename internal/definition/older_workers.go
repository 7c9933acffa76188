package definition

import (
	"bytes"
	"slices"

	"github.com/sluiceflow/sluice/internal/payload"
)

// The first release's worker ignores the members of a request that it does not know, so
// it would upload an empty file and call that a success. This file keeps it from sending
// such a request. It can go once that release no longer has to run beside this one.

var newerRequestFields = []string{"body_base64", "multipart", "parse"}

// NeedsNewerWorker reports whether a request has a member that the first release ignores.
func NeedsNewerWorker(request []byte) bool {
	return slices.ContainsFunc(newerRequestFields, func(name string) bool { return payload.Member(request, name) != nil })
}

// workerGuard ends a stored http object that needs a newer worker, for when the first
// release makes its task. That release's worker ignores the case of names, so it takes
// this for the query, and fails the step with these words. Today's worker ignores it.
const workerGuard = `,"QUERY":{"(this step needs a newer worker)":{}}`

func (c *compiler) guard(request node) {
	if c.guarded == nil {
		c.guarded = map[string]bool{}
	}
	c.guarded[request.pointer] = true
}

// withGuards returns the JSON at root as it is stored, with a workerGuard in each request that needs one.
func (c *compiler) withGuards(root node) []byte {
	if len(c.guarded) == 0 {
		return root.raw
	}
	var out []byte
	copied := 0
	payload.Node{Raw: root.raw, Pointer: root.pointer}.Walk(func(n payload.Node) bool {
		if !c.guarded[n.Pointer] {
			return true
		}
		closingBrace := n.Offset + len(n.Raw) - 1
		out, copied = append(append(out, root.raw[copied:closingBrace]...), workerGuard...), closingBrace
		return false
	})
	return append(out, root.raw[copied:]...)
}

// AsWritten returns a copy of a stored definition or step, without what was added to store it.
func AsWritten(stored []byte) []byte { return bytes.ReplaceAll(stored, []byte(workerGuard), nil) }
