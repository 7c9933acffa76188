package flowtest

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxShownBytes is where a message cuts a value.
const maxShownBytes = 300

// strictness says whether an object may have members that the test does not name.
type strictness bool

const (
	exactly strictness = true
	partly  strictness = false
)

// compare adds a failure for each place in which a value is not as expected. got is nil if it is absent.
func (r *run) compare(name string, want node, got json.RawMessage, strict strictness) {
	switch {
	case want.Raw == nil:
	case payload.IsObject(want.Raw) && payload.IsObject(got):
		r.compareObjects(name, want, got, strict)
	case payload.IsArray(want.Raw) && payload.IsArray(got):
		wanted, found := new(reader).list(want), slices.Collect(payload.Items(got))
		if len(wanted) != len(found) {
			r.failures.add(want.Pointer, "%s: expected a list of %d, got one of %d: %s", name, len(wanted), len(found), shown(got))
			return
		}
		for i := range wanted {
			r.compare(fmt.Sprintf("%s[%d]", name, i), wanted[i], found[i], strict)
		}
	case got == nil && strict == partly && payload.IsNull(want.Raw):
	case got == nil || !payload.Equal(want.Raw, got):
		r.failures.add(want.Pointer, "%s: expected %s, got %s", name, shown(want.Raw), shown(got))
	}
}

func (r *run) compareObjects(name string, want node, got json.RawMessage, strict strictness) {
	names, found := new(reader).entries(node{Raw: got}, "")
	for member, child := range want.Children() {
		r.compare(name+"."+member, child, found[member].Raw, strict)
		delete(found, member)
	}
	for _, member := range names {
		if extra, left := found[member]; left && strict == exactly {
			r.failures.add(want.Pointer, "%s.%s: expected nothing, got %s", name, member, shown(extra.Raw))
		}
	}
}

func shown(value []byte) string {
	if value == nil {
		return "nothing"
	}
	return payload.CleanText(string(value), maxShownBytes)
}

// mustMarshal is for values made of checked JSON and text, which always encode.
func mustMarshal(value any) json.RawMessage {
	raw, err := payload.Marshal(value)
	if err != nil {
		panic(err)
	}
	return raw
}
