package flow

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

// A worker puts a mask where a successful reply held a secret. Sending that on would
// give a service the mask in place of a token or an id. The text alone cannot tell it
// from a mask in an error or in the flow's own data, so steps carry a flag: the one that
// got the reply, any that reads a mask from a flagged one, and everything around those.

// flagMasked says that a mask in the node's value may come from a successful reply.
const flagMasked flags = 1 << 19

// maskSpellings are the mask as it is, percent-encoded, and within base64 at each of the three alignments.
var maskSpellings = []string{expr.SecretMask, "%5Bsecret%5D", "W3NlY3JldF", "tzZWNyZXRd", "bc2VjcmV0X"}

func holdsMask(raw []byte) bool {
	return slices.ContainsFunc(maskSpellings, func(mask string) bool { return bytes.Contains(raw, []byte(mask)) })
}

// alterMasks changes each mask to other text of the same length.
func alterMasks(raw []byte) []byte {
	for _, mask := range maskSpellings {
		raw = bytes.ReplaceAll(raw, []byte(mask), []byte(mask[:len(mask)-3]+"AAA"))
	}
	return raw
}

func (m *Machine) markMasked(n *node) {
	for ; n != nil; n = m.parent(n) {
		if !n.is(flagMasked) {
			n.mark(flagMasked)
		}
	}
}

// noteMaskedReply flags an http step whose worker says that it masked the reply.
func (m *Machine) noteMaskedReply(n *node, reply json.RawMessage) {
	if m.stepOf(n).Kind == definition.KindHTTP && string(payload.Member(reply, "masked")) == "true" {
		n.maskedReply = true
		m.markMasked(n)
	}
}

// give hands a value to an expression. flagged says whether its source has flagMasked.
func (s *exprScope) give(value json.RawMessage, flagged bool) json.RawMessage {
	if !flagged || !holdsMask(value) {
		return value
	}
	s.readMask = true
	s.m.markMasked(s.at)
	if s.alterMasks {
		return alterMasks(value)
	}
	return value
}

// inputMayBeMasked reports whether a parent, or an earlier generation, may have put a mask from a reply in the input.
func (m *Machine) inputMayBeMasked() bool {
	return m.flow.Origin.MaskedInput || m.generation > 0 && m.root.is(flagMasked)
}

// isNearMask reports whether a variable that n gives may hold a mask from a reply.
func (m *Machine) isNearMask(n *node) bool {
	if n.role != roleStep && n != &m.root {
		n = m.parent(n) // a list's variable comes from its step
	}
	return n.is(flagMasked)
}

// maskedMember returns the member of a request that would send a mask from a reply,
// or "". s is the scope that the request was evaluated in.
func (m *Machine) maskedMember(s *exprScope, http *definition.HTTP, request expr.Request) (string, error) {
	if !s.readMask && !m.isAwaitedAfterMask(s.at) {
		return "", nil
	}
	// The request depends on a mask if other text in the mask's place changes it.
	altered := expr.Request{Fields: alterMasks(request.Fields), Held: request.Held}
	if s.readMask {
		var err error
		altered, err = http.Request.EvalRequest(&exprScope{m: m, at: s.at, alterMasks: true}, m.meter)
		if expressionError(err) != nil {
			return "request", nil
		} else if err != nil {
			return "", err
		}
	}
	for key, value := range payload.Members(request.Fields) {
		if name := payload.Unquote(key); !bytes.Equal(value, payload.Member(altered.Fields, name)) {
			return name, nil
		}
	}
	if !bytes.Equal(must(payload.Marshal(request.Held)), must(payload.Marshal(altered.Held))) {
		return "request", nil
	}
	return "", nil
}

// isAwaitedAfterMask reports whether n is a step that code handed over after it was
// given a mask. Such a step has no expressions, so any mask in it may be that one.
func (m *Machine) isAwaitedAfterMask(n *node) bool {
	list := m.nearestAwaited(n)
	return list != nil && m.isNearMask(list)
}

func maskedFailure(n *node, member string) Failure {
	return failuref(CategoryExpression,
		"%s sends nothing, because its %s would use a part of an earlier reply that held a secret and was masked as %s; "+
			"read that value from secrets, or keep it out of them if it is no secret", describe(n), member, expr.SecretMask)
}
