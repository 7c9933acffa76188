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

const (
	// maxSensitive bounds the secrets that a request looks up, and apart from
	// those the strings that it makes of them: each is searched for in the reply.
	maxSensitive = 1000
	// minDerivedBytes spares short scraps of a secret, which would match all over a reply.
	minDerivedBytes = 6
)

// secrets remembers what one Finish has read. A nil one has nothing.
type secrets struct {
	lookup SecretLookup
	byName map[string]ref.Val // nil for one that does not exist
	values map[string]bool    // read or derived
	held   bool               // the expression in hand has read one
}

func newSecrets(lookup SecretLookup) *secrets {
	return &secrets{lookup: lookup, byName: map[string]ref.Val{}, values: map[string]bool{}}
}

func (s *secrets) inHand() bool { return s != nil && s.held }

func (s *secrets) putDown() {
	if s != nil {
		s.held = false
	}
}

// secret returns nil if there is none of that name.
func (r *run) secret(name string) ref.Val {
	s := r.secrets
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
			r.reserve(len(text))
			value, s.values[text] = types.String(text), true
		}
		s.byName[name] = value
	}
	s.held = s.held || value != nil
	return value
}

// noteDerived remembers the text within a value that was made of a secret.
func (r *run) noteDerived(v ref.Val) {
	r.spend(nodeWork)
	switch v := v.(type) {
	case *list:
		for _, item := range r.items(v) {
			r.noteDerived(item)
		}
	case *object:
		for _, m := range r.members(v) {
			r.noteDerived(m.value)
		}
	case *types.Optional:
		r.noteDerived(orNull(v))
	case types.String, types.Bytes, types.Int, number:
		if text, _ := r.text(v); len(text) >= minDerivedBytes && !r.isCovered(text) {
			r.secrets.values[text] = true
		}
		if len(r.secrets.values) > len(r.secrets.byName)+maxSensitive {
			panic(abort{fail("a request may make %d strings of secrets at most", maxSensitive)})
		}
	}
}

// isCovered reports whether text only adds to a secret, which is scrubbed anyway.
func (r *run) isCovered(text string) bool {
	r.spend(len(r.secrets.byName) * (nodeWork + len(text)))
	for _, secret := range r.secrets.byName {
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
