package policy

import (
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
	raw           []byte // nil when absent or null
	name, pointer string
	faults        *[]*fault.Error
}

type object struct {
	value
	members map[string][]byte
}

func (v value) given() bool { return v.raw != nil }

// refuse records a fault whose message continues from the value's name.
func (v value) refuse(format string, args ...any) {
	if len(*v.faults) < maxFaults {
		*v.faults = append(*v.faults, fault.Field(v.pointer, "%s %s", v.name, fmt.Sprintf(format, args...)))
	}
}

// is reports whether v is there and starts with one of the bytes of its type.
func (v value) is(want, starts string) bool {
	if !v.given() {
		return false
	}
	if strings.IndexByte(starts, v.raw[0]) >= 0 {
		return true
	}
	if v.raw[0] == '"' && strings.Contains(string(v.raw), "${") {
		v.refuse("must be %s; the only templates in a policy are a definition's fairness_key and budget_ids", want)
	} else {
		v.refuse("must be %s, not %s", want, payload.Describe(v.raw))
	}
	return false
}

func (v value) object(known ...string) object {
	o := object{value: v}
	if !v.is("an object", "{") {
		return o
	}
	o.members = map[string][]byte{}
	for key, raw := range payload.Members(v.raw) {
		switch name := payload.Unquote(key); {
		case !slices.Contains(known, name):
			if len(*v.faults) < maxFaults {
				unknown := fault.New(fault.Invalid, "unknown_field", "%s", payload.UnknownField(name, known))
				*v.faults = append(*v.faults, unknown.At(payload.Pointer(v.pointer, name)))
			}
		case string(raw) != "null":
			o.members[name] = raw
		}
	}
	return o
}

func (o object) get(name string) value {
	raw := o.members[name]
	if raw == nil {
		return value{}
	}
	return value{raw, name, o.pointer + "/" + name, o.faults}
}

func (v value) list(most int) (items []value) {
	if !v.is("a list", "[") {
		return nil
	}
	for raw := range payload.Items(v.raw) {
		if len(items) == MaxBytes { // the policy is already refused for its size
			break
		}
		items = append(items, value{raw, "an entry of " + v.name, v.pointer + "/" + strconv.Itoa(len(items)), v.faults})
	}
	if len(items) > most {
		v.refuse("has %d entries and the limit is %d", len(items), most)
	}
	return items
}

func (v value) checked(check func(string) error) *string {
	if !v.is("a string", `"`) {
		return nil
	}
	s := payload.Unquote(v.raw)
	if err := check(s); err != nil {
		v.refuse("%v", err)
	}
	return &s
}

func (v value) text(maxBytes int) *string {
	return v.checked(func(s string) error { return payload.JudgeText(s, maxBytes) })
}

// texts keeps an empty list apart from an absent one.
func (v value) texts(most int, check func(string) error) []string {
	if !v.given() {
		return nil
	}
	texts := []string{}
	for _, item := range v.list(most) {
		if s := item.checked(check); s != nil {
			texts = append(texts, *s)
		}
	}
	return texts
}

func (v value) word(choices ...string) *string {
	return v.checked(func(s string) error {
		if slices.Contains(choices, s) {
			return nil
		}
		return fmt.Errorf("must be one of %s, not %s", strings.Join(choices, ", "), payload.Quote(s))
	})
}

func (v value) flag() *bool {
	if !v.is("true or false", "tf") {
		return nil
	}
	return new(v.raw[0] == 't')
}

const numberStarts = "-0123456789"

// whole reads any spelling of a whole number, and brings it within its bounds.
func (v value) whole(least, most int64) *int64 {
	if !v.is("a whole number", numberStarts) {
		return nil
	}
	n, err := payload.Whole(v.raw, least, most)
	if err != nil {
		v.refuse("%v", err)
	}
	return &n
}

func (v value) count(least int64) *int64 { return v.whole(least, MaxCount) }

func (v value) millis(least int64) *int64 {
	// Other languages' "for ever" is often 2⁶⁴-1 or 1e300: saturate.
	if v.given() && strings.IndexByte(numberStarts, v.raw[0]) >= 0 &&
		payload.CompareNumbers(string(v.raw), strconv.FormatInt(math.MaxInt64, 10)) > 0 {
		return new(int64(math.MaxInt64))
	}
	if !v.is("a whole number of milliseconds", numberStarts) {
		return nil
	}
	return v.whole(least, math.MaxInt64)
}

func (v value) factor() *float64 {
	if !v.is("a number", numberStarts) {
		return nil
	}
	f, err := strconv.ParseFloat(string(v.raw), 64)
	if err != nil || payload.CompareNumbers(string(v.raw), "1") < 0 {
		v.refuse("must be a finite number from 1 up, not %s", payload.Describe(v.raw))
		return nil
	}
	return &f
}
