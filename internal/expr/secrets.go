package expr

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"github.com/go-json-experiment/json/jsontext"
)

// SecretMask stands in for a secret that a reply or an error echoes.
const SecretMask = "[secret]"

const (
	// maxSensitive bounds the secrets that a request looks up, and separately the
	// strings that it derives from them, because the reply is searched for each.
	maxSensitive = 1000
	// minDerivedBytes is the shortest derived text that counts as sensitive.
	// A shorter one would match all over a reply.
	minDerivedBytes = 6
)

// secrets remembers what one Finish has read. A nil one has nothing.
type secrets struct {
	lookup SecretLookup
	byName map[string]ref.Val // nil for one that does not exist
	values map[string]bool    // read or derived
	read   bool               // the expression being evaluated has read one
}

func newSecrets(lookup SecretLookup) *secrets {
	return &secrets{lookup: lookup, byName: map[string]ref.Val{}, values: map[string]bool{}}
}

// wereRead reports whether the expression being evaluated has read a secret.
func (s *secrets) wereRead() bool { return s != nil && s.read }

func (s *secrets) beginExpression() {
	if s != nil {
		s.read = false
	}
}

// secret returns nil if there is none of that name.
func (ev *evaluation) secret(name string) ref.Val {
	s := ev.secrets
	if s == nil {
		panic(abort{fail("secrets can be read only in an http request")})
	}
	value, known := s.byName[name]
	if !known {
		if len(s.byName) == maxSensitive {
			panic(abort{fail("a request may read %d secrets at most", maxSensitive)})
		}
		text, found, err := s.lookup(name)
		if must(found, err) {
			ev.chargeMemory(len(text))
			value, s.values[text] = types.String(text), true
		}
		s.byName[name] = value
	}
	s.read = s.read || value != nil
	return value
}

// recordDerived marks as sensitive the texts in a value derived from a secret.
func (ev *evaluation) recordDerived(v ref.Val) {
	ev.charge(visitCost)
	switch v := v.(type) {
	case *list:
		for _, item := range ev.items(v) {
			ev.recordDerived(item)
		}
	case *object:
		for _, m := range ev.members(v) {
			ev.recordDerived(m.value)
		}
	case *types.Optional:
		ev.recordDerived(orNull(v))
	case types.String, types.Bytes, types.Int, number:
		if text, _ := ev.text(v); len(text) >= minDerivedBytes && !ev.containsSecret(text) {
			ev.secrets.values[text] = true
		}
		if len(ev.secrets.values) > len(ev.secrets.byName)+maxSensitive {
			panic(abort{fail("a request may make %d strings of secrets at most", maxSensitive)})
		}
	}
}

// containsSecret reports whether text holds a whole secret. Scrubbing that secret
// is then enough.
func (ev *evaluation) containsSecret(text string) bool {
	ev.charge(len(ev.secrets.byName) * (visitCost + len(text)))
	for _, secret := range ev.secrets.byName {
		if value, _ := secret.(types.String); len(value) >= minDerivedBytes && strings.Contains(text, string(value)) {
			return true
		}
	}
	return false
}

// sensitive lists the values in each spelling that a request gives them.
func (s *secrets) sensitive() []string {
	spellings := map[string]bool{}
	for value := range s.values {
		quoted, _ := jsontext.AppendQuote(nil, value) // invalid UTF-8 is mended as in the request
		for _, spelling := range []string{value, percentEncode(value), url.QueryEscape(value), string(quoted[1 : len(quoted)-1])} {
			spellings[spelling] = true
		}
	}
	delete(spellings, "")
	return slices.SortedFunc(maps.Keys(spellings), func(a, b string) int {
		return cmp.Or(len(b)-len(a), strings.Compare(a, b))
	})
}
