package flowtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
	"github.com/sluiceflow/sluice/internal/payload"
)

// maxFaults is how many mistakes of one file, or failures of one test, are reported.
const maxFaults = 100

// node is a value in a test file. Its Raw is nil if it is absent.
type node = payload.Node

// members are those of an object, by name.
type members map[string]node

// given lists which of some members are there, even as null.
func (m members) given(names ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return m[name].Raw == nil })
}

// faults gathers messages about places in one file.
type faults []source.Fault

func (f *faults) add(pointer, format string, args ...any) {
	if len(*f) < maxFaults {
		*f = append(*f, source.NewFault(pointer, 0, fmt.Sprintf(format, args...)))
	}
}

// reader checks the values of a test file. It notes each mistake, and goes on with a zero value.
type reader struct {
	faults
	patterns []*pattern // to be looked for in the definitions
}

// nameOf is what a message calls a value.
func nameOf(n node) string {
	pointer := jsontext.Pointer(n.Pointer)
	if pointer == "" {
		return "a test file"
	}
	if _, err := strconv.Atoi(pointer.LastToken()); err == nil {
		return "each entry of " + pointer.Parent().LastToken()
	}
	return pointer.LastToken()
}

func (r *reader) mustBe(n node, what string) {
	if payload.IsNull(n.Raw) {
		r.add(n.Pointer, "%s is empty; it must be %s", nameOf(n), what)
	} else {
		r.add(n.Pointer, "%s must be %s, not %s", nameOf(n), what, payload.Describe(n.Raw))
	}
}

// entries returns the members of an object with any names, in order.
func (r *reader) entries(n node, what string) (names []string, all members) {
	all = members{}
	if n.Raw != nil && !payload.IsObject(n.Raw) {
		r.mustBe(n, what)
		return nil, all
	}
	for name, child := range n.Children() {
		names, all[name] = append(names, name), child
	}
	return names, all
}

// object refuses any member that is not known.
func (r *reader) object(n node, known ...string) members {
	names, all := r.entries(n, "an object, whose fields are "+strings.Join(known, ", "))
	for _, name := range names {
		// Editors read $schema, and x-… gives YAML anchors a place to live.
		ignored := n.Pointer == "" && (name == "$schema" || strings.HasPrefix(name, "x-"))
		if !ignored && !slices.Contains(known, name) {
			r.add(all[name].Pointer, "%s", unknownField(name, known))
		}
	}
	return all
}

// otherNames are what other tools call our fields.
var otherNames = map[string]string{"mocks": "stand_ins", "stubs": "stand_ins", "steps": "stand_ins", "signals": "send", "events": "send"}

func unknownField(name string, known []string) string {
	if ours := otherNames[name]; slices.Contains(known, ours) {
		return fmt.Sprintf("unknown field %q; did you mean %q?", name, ours)
	}
	return payload.UnknownField(name, known)
}

func (r *reader) list(n node) (items []node) {
	if n.Raw != nil && !payload.IsArray(n.Raw) {
		r.mustBe(n, "a list")
		return nil
	}
	for _, item := range n.Children() {
		items = append(items, item)
	}
	return items
}

// text takes a number as its digits, since YAML makes one of an unquoted id.
func (r *reader) text(n node) string {
	switch {
	case payload.IsString(n.Raw):
		return payload.Unquote(n.Raw)
	case n.Raw != nil && !payload.IsNumber(n.Raw):
		r.mustBe(n, "text")
		return ""
	}
	return string(n.Raw)
}

// checked is text that must pass a check, whose error continues a sentence.
func (r *reader) checked(n node, check func(string) error) string {
	before := len(r.faults)
	text := r.text(n)
	if err := check(text); err != nil && n.Raw != nil && len(r.faults) == before {
		r.add(n.Pointer, "%s %v", nameOf(n), err)
	}
	return text
}

func (r *reader) oneOf(n node, choices ...string) string {
	if n.Raw == nil {
		return ""
	}
	if i := slices.IndexFunc(choices, func(c string) bool { return payload.IsString(n.Raw) && payload.StringEquals(n.Raw, c) }); i >= 0 {
		return choices[i]
	}
	r.mustBe(n, "one of "+strings.Join(choices, ", "))
	return ""
}

func (r *reader) texts(n node) map[string]string {
	names, all := r.entries(n, "an object")
	texts := map[string]string{}
	for _, name := range names {
		texts[name] = r.text(all[name])
	}
	return texts
}

// boolean returns nil if the value is absent.
func (r *reader) boolean(n node) *bool {
	if payload.IsBool(n.Raw) {
		return new(string(n.Raw) == "true")
	}
	if n.Raw != nil {
		r.mustBe(n, "true or false")
	}
	return nil
}

func (r *reader) flag(n node) bool {
	value := r.boolean(n)
	return value != nil && *value
}

func (r *reader) integer(n node, least, most int) int {
	value, err := payload.IntInRange(payload.OrNull(n.Raw), int64(least), int64(most))
	if err != nil && n.Raw != nil {
		r.mustBe(n, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return int(value)
}

func (r *reader) duration(n node) time.Duration {
	if n.Raw == nil || string(n.Raw) == "0" {
		return 0
	}
	if !payload.IsString(n.Raw) {
		r.mustBe(n, "a duration with its unit, such as 30s or 2d12h")
		return 0
	}
	d, err := duration.Parse(payload.Unquote(n.Raw))
	switch {
	case err != nil:
		r.add(n.Pointer, "%s: %v", nameOf(n), err)
	case d > world.MaxTime:
		r.add(n.Pointer, "%s is over %d years, the longest that a test runs", nameOf(n), world.MaxYears)
	}
	return d
}

func timeOf(n node) (time.Time, bool) {
	if !payload.IsString(n.Raw) {
		return time.Time{}, false
	}
	at, err := time.Parse(time.RFC3339Nano, payload.Unquote(n.Raw))
	return at.Truncate(time.Microsecond), err == nil
}

// payload is a value that the flow is given. It is nil if it is absent.
func (r *reader) payload(n node) json.RawMessage {
	if err := payload.CheckSize(nameOf(n), n.Raw); err != nil {
		r.add(n.Pointer, "%v", err)
	}
	return n.Raw
}
