package policy

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// maxFaults keeps the answer to a huge, wrong policy small.
const maxFaults = 100

// value is one place in a policy being read. Its readers return nil when it is
// absent or of the wrong type, and record what is wrong.
type value struct {
	payload.Node                 // Raw is nil when absent or null
	name         string          // as a message calls it
	faults       *[]*fault.Error // of the whole policy
}

// object is a value with its known members that are not null.
type object struct {
	value
	members map[string][]byte
}

func (v value) given() bool { return v.Raw != nil }

// refuse records a fault whose message continues from the value's name.
func (v value) refuse(format string, args ...any) {
	if len(*v.faults) < maxFaults {
		*v.faults = append(*v.faults, fault.Field(v.Pointer, "%s %s", v.name, fmt.Sprintf(format, args...)))
	}
}

// is reports whether v is given and passes hasType. It records a fault if v has
// another type than the one that want names.
func (v value) is(want string, hasType func([]byte) bool) bool {
	if !v.given() {
		return false
	}
	if hasType(v.Raw) {
		return true
	}
	if payload.IsString(v.Raw) && bytes.Contains(v.Raw, []byte("${")) {
		v.refuse("must be %s; the only templates in a policy are a definition's fairness_key and budget_ids", want)
	} else {
		v.refuse("must be %s, not %s", want, payload.Describe(v.Raw))
	}
	return false
}

func (v value) object(known ...string) object {
	o := object{value: v}
	if !v.is("an object", payload.IsObject) {
		return o
	}
	o.members = map[string][]byte{}
	for key, raw := range payload.Members(v.Raw) {
		switch name := payload.Unquote(key); {
		case !slices.Contains(known, name):
			if len(*v.faults) < maxFaults {
				unknown := fault.New(fault.Invalid, "unknown_field", "%s", v.unknownField(name, known))
				*v.faults = append(*v.faults, unknown.At(payload.Pointer(v.Pointer, name)))
			}
		case !payload.IsNull(raw):
			o.members[name] = raw
		}
	}
	return o
}

func (v value) unknownField(name string, known []string) string {
	if example := Example(name); example != "" && v.Pointer == "" {
		return fmt.Sprintf("unknown field %q; write it like %s", name, example)
	}
	return payload.UnknownField(name, known)
}

func (o object) get(name string) value {
	raw := o.members[name]
	if raw == nil {
		return value{}
	}
	return value{payload.Node{Raw: raw, Pointer: o.Pointer + "/" + name}, name, o.faults}
}

func (v value) list(most int) (items []value) {
	if !v.is("a list", payload.IsArray) {
		return nil
	}
	for _, item := range v.Children() {
		if len(items) == MaxBytes { // the policy is already refused for its size
			break
		}
		items = append(items, value{item, "an entry of " + v.name, v.faults})
	}
	if len(items) > most {
		v.refuse("has %d entries and the limit is %d", len(items), most)
	}
	return items
}

// checkedText reads a string. It returns it even if check refuses it.
func (v value) checkedText(check func(string) error) *string {
	if !v.is("a string", payload.IsString) {
		return nil
	}
	s := payload.Unquote(v.Raw)
	if err := check(s); err != nil {
		v.refuse("%v", err)
	}
	return &s
}

func (v value) text(maxBytes int) *string {
	return v.checkedText(func(s string) error { return payload.CheckStorable(s, maxBytes) })
}

// texts reads a list of strings. An empty list is not nil, as an absent one is.
func (v value) texts(most int, check func(string) error) []string {
	if !v.given() {
		return nil
	}
	texts := []string{}
	for _, item := range v.list(most) {
		if s := item.checkedText(check); s != nil {
			texts = append(texts, *s)
		}
	}
	return texts
}

func (v value) oneOf(choices ...string) *string {
	return v.checkedText(func(s string) error {
		if slices.Contains(choices, s) {
			return nil
		}
		return fmt.Errorf("must be one of %s, not %s", strings.Join(choices, ", "), payload.Quote(s))
	})
}

func (v value) boolean() *bool {
	if !v.is("true or false", payload.IsBool) {
		return nil
	}
	return new(string(v.Raw) == "true")
}

// integer reads any spelling of a whole number, and brings it within its bounds.
func (v value) integer(least, most int64) *int64 {
	if !v.is("a whole number", payload.IsNumber) {
		return nil
	}
	n, err := payload.IntInRange(v.Raw, least, most)
	if err != nil {
		v.refuse("%v", err)
	}
	return &n
}

func (v value) count(least int64) *int64 { return v.integer(least, MaxCount) }

func (v value) millis(least int64) *int64 {
	// Programs often write "for ever" as 2⁶⁴-1 or 1e300, so that is clamped, not refused.
	if payload.IsNumber(v.Raw) && payload.CompareNumbers(string(v.Raw), strconv.FormatInt(math.MaxInt64, 10)) > 0 {
		return new(int64(math.MaxInt64))
	}
	if !v.is("a whole number of milliseconds", payload.IsNumber) {
		return nil
	}
	return v.integer(least, math.MaxInt64)
}

func (v value) multiplier() *float64 {
	if !v.is("a number", payload.IsNumber) {
		return nil
	}
	f, err := strconv.ParseFloat(string(v.Raw), 64)
	if err != nil || payload.CompareNumbers(string(v.Raw), "1") < 0 {
		v.refuse("must be a finite number from 1 up, not %s", payload.Describe(v.Raw))
		return nil
	}
	return &f
}
