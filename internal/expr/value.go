package expr

import (
	"errors"
	"reflect"
	"strconv"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// A value is one of cel-go's, or a *list, an *object or a number. Those three keep
// the JSON that they came from, so data that passes through keeps its digits and
// its order, and is decoded only as far as it is read.

// opaque implements ref.Val for those three, so that cel-go's lists and optionals
// can hold them.
type opaque struct{}

var (
	opaqueType = types.NewOpaqueType("json")
	errOpaque  = errors.New("the value cannot be converted")
)

func (opaque) ConvertToNative(reflect.Type) (any, error) { return nil, errOpaque }
func (opaque) ConvertToType(ref.Type) ref.Val            { return types.WrapErr(errOpaque) }
func (opaque) Equal(ref.Val) ref.Val                     { return types.WrapErr(errOpaque) }
func (opaque) Type() ref.Type                            { return opaqueType }
func (opaque) Value() any                                { return nil }

// list is read through evaluation.items.
type list struct {
	opaque
	raw   []byte    // nil if an expression made it
	items []ref.Val // nil until raw is decoded
	inner int       // the deepest nesting of an item
}

// object is read through evaluation.members and evaluation.member. It keeps its keys in order.
type object struct {
	opaque
	raw     []byte         // nil if an expression made it
	members []member       // nil until raw is decoded
	index   map[string]int // into members, built when first needed
	inner   int            // the deepest nesting of a member
}

type member struct {
	key   string
	value ref.Val
}

// nesting counts the levels of a value, except those within JSON that is not yet
// decoded, of which there are a payload's at most.
func nesting(v ref.Val) int {
	switch v := v.(type) {
	case *list:
		return v.inner + 1
	case *object:
		return v.inner + 1
	case *types.Optional:
		return nesting(orNil(v)) + 1
	}
	return 0
}

// maxUnindexedMembers is the most members that are searched without an index.
const maxUnindexedMembers = 12

// decode turns JSON into a value, leaving the inside of lists and objects for later.
func (ev *evaluation) decode(raw []byte) ref.Val {
	switch raw[0] {
	case '[':
		ev.chargeMemory(2 * valueBytes)
		return &list{raw: raw}
	case '{':
		ev.chargeMemory(2 * valueBytes)
		return &object{raw: raw}
	case 't', 'f':
		return types.Bool(raw[0] == 't')
	case 'n':
		return types.NullValue
	case '"':
		ev.chargeMemory(len(raw))
		return types.String(payload.Unquote(raw))
	}
	ev.chargeMemory(len(raw))
	return decodeNumber(string(raw))
}

func (ev *evaluation) newList(capacity int) *list {
	ev.chargeMemory((2 + capacity) * valueBytes)
	return &list{items: make([]ref.Val, 0, capacity)}
}

func (ev *evaluation) items(l *list) []ref.Val {
	if l.items == nil && l.raw != nil {
		ev.charge(len(l.raw))
		l.items = []ref.Val{}
		for raw := range payload.Items(l.raw) {
			ev.push(l, ev.decode(raw))
		}
	}
	return l.items
}

// push adds to a list that nothing else has seen yet.
func (ev *evaluation) push(l *list, item ref.Val) {
	ev.charge(visitCost)
	if len(l.items) == cap(l.items) {
		ev.chargeMemory(max(len(l.items), 1) * valueBytes)
		l.items = append(make([]ref.Val, 0, max(2*len(l.items), 1)), l.items...)
	}
	l.items, l.inner = append(l.items, item), max(l.inner, nesting(item))
}

func (ev *evaluation) newObject(capacity int) *object {
	ev.chargeMemory(2 * valueBytes)
	return &object{members: make([]member, 0, capacity)}
}

func (ev *evaluation) members(o *object) []member {
	if o.members == nil {
		ev.charge(len(o.raw))
		o.members = []member{}
		for key, raw := range payload.Members(o.raw) {
			ev.chargeMemory(len(key))
			ev.insert(o, payload.Unquote(key), ev.decode(raw))
		}
	}
	return o.members
}

// insert adds a new key to an object that nothing else has seen yet.
func (ev *evaluation) insert(o *object, key string, value ref.Val) {
	ev.chargeMemory(2 * valueBytes)
	o.members, o.inner = append(o.members, member{key, value}), max(o.inner, nesting(value))
}

// member returns nil if there is no such key.
func (ev *evaluation) member(o *object, key string) ref.Val {
	members := ev.members(o)
	ev.charge(visitCost + len(key)/2)
	if len(members) <= maxUnindexedMembers {
		for _, m := range members {
			if m.key == key {
				return m.value
			}
		}
		return nil
	}
	if o.index == nil {
		o.index = map[string]int{}
	}
	for i := len(o.index); i < len(members); i++ {
		ev.chargeMemory(2 * valueBytes)
		ev.charge(len(members[i].key))
		o.index[members[i].key] = i
	}
	if i, ok := o.index[key]; ok {
		return members[i].value
	}
	return nil
}

// put inserts a key that an expression gave, unless it is invalid or a duplicate.
func (ev *evaluation) put(o *object, key, value ref.Val) error {
	name, err := ev.key(key)
	if err != nil {
		return err
	}
	if ev.member(o, name) != nil {
		f := fail("the map has a key twice")
		f.detail = func() string { return ": " + payload.Quote(name) }
		return f
	}
	ev.insert(o, name, value)
	return nil
}

// key converts a map key. An integer or a boolean becomes its text, since the keys
// of JSON are strings.
func (ev *evaluation) key(v ref.Val) (string, error) {
	switch v := v.(type) {
	case types.String:
		return string(v), nil
	case types.Bool:
		return strconv.FormatBool(bool(v)), nil
	case types.Int, number:
		if digits, ok := payload.WholeNumber(ev.asNumber(v).text, maxDigits); ok {
			ev.chargeMemory(len(digits))
			return digits, nil
		}
	}
	return "", fail("a key must be a string, an integer or a boolean, not %s", typeName(v))
}

// typeName names a value's type for a message.
func typeName(v ref.Val) string {
	switch v := v.(type) {
	case *list:
		return "a list"
	case *object:
		return "a map"
	case types.Int:
		return "an integer"
	case number:
		if v.integer {
			return "an integer"
		}
		return "a decimal"
	case types.Double:
		return "a number that is not finite"
	case types.Null:
		return "null"
	case types.Bool:
		return "a boolean"
	case types.Bytes:
		return "bytes"
	case types.Timestamp:
		return "a timestamp"
	case types.Duration:
		return "a duration"
	case *types.Optional:
		return "an optional (end it with .orValue(…))"
	}
	return "a " + v.Type().TypeName()
}

// orNil returns nil for optional.none().
func orNil(v *types.Optional) ref.Val {
	if v.HasValue() {
		return v.GetValue()
	}
	return nil
}

// orNull returns null for optional.none().
func orNull(v *types.Optional) ref.Val {
	if v.HasValue() {
		return v.GetValue()
	}
	return types.NullValue
}
