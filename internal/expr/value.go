package expr

import (
	"errors"
	"reflect"
	"strconv"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Values are cel-go's, but for *list, *object and number, which remember the
// JSON that they came from.

// opaque lets a value of ours sit in a list or an optional of cel-go's.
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

// list is read through run.items.
type list struct {
	opaque
	raw   []byte    // nil if an expression made it
	items []ref.Val // nil until raw is decoded
}

// object is read through run.members and run.member. It keeps its keys in order.
type object struct {
	opaque
	raw     []byte   // nil if an expression made it
	members []member // nil until raw is decoded
	index   map[string]int
}

type member struct {
	key   string
	value ref.Val
}

// smallObject is the most members that are searched without an index.
const smallObject = 12

// decode turns JSON into a value, leaving the inside of lists and objects for later.
func (r *run) decode(raw []byte) ref.Val {
	switch raw[0] {
	case '[':
		r.reserve(2 * valueSize)
		return &list{raw: raw}
	case '{':
		r.reserve(2 * valueSize)
		return &object{raw: raw}
	case 't', 'f':
		return types.Bool(raw[0] == 't')
	case 'n':
		return types.NullValue
	case '"':
		r.reserve(len(raw))
		return types.String(payload.Unquote(raw))
	}
	r.reserve(len(raw))
	return decodeNumber(string(raw))
}

func (r *run) newList(capacity int) *list {
	r.reserve((2 + capacity) * valueSize)
	return &list{items: make([]ref.Val, 0, capacity)}
}

func (r *run) items(l *list) []ref.Val {
	if l.items == nil && l.raw != nil {
		r.spend(len(l.raw))
		l.items = []ref.Val{}
		for raw := range payload.Items(l.raw) {
			r.push(l, r.decode(raw))
		}
	}
	return l.items
}

// push adds to a list that nothing else has seen yet.
func (r *run) push(l *list, item ref.Val) {
	r.spend(nodeWork)
	if len(l.items) == cap(l.items) {
		r.reserve(max(len(l.items), 1) * valueSize)
		l.items = append(make([]ref.Val, 0, max(2*len(l.items), 1)), l.items...)
	}
	l.items = append(l.items, item)
}

func (r *run) newObject(capacity int) *object {
	r.reserve(2 * valueSize)
	return &object{members: make([]member, 0, capacity)}
}

func (r *run) members(o *object) []member {
	if o.members == nil {
		r.spend(len(o.raw))
		o.members = []member{}
		for key, raw := range payload.Members(o.raw) {
			r.reserve(len(key))
			r.insert(o, payload.Unquote(key), r.decode(raw))
		}
	}
	return o.members
}

// insert adds a new key to an object that nothing else has seen yet.
func (r *run) insert(o *object, key string, value ref.Val) {
	r.reserve(2 * valueSize)
	o.members = append(o.members, member{key, value})
}

// member returns nil if there is no such key.
func (r *run) member(o *object, key string) ref.Val {
	members := r.members(o)
	r.spend(nodeWork + len(key)/2)
	if len(members) <= smallObject {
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
		r.reserve(2 * valueSize)
		r.spend(len(members[i].key))
		o.index[members[i].key] = i
	}
	if i, ok := o.index[key]; ok {
		return members[i].value
	}
	return nil
}

// put is insert for a key that an expression gave.
func (r *run) put(o *object, key, value ref.Val) error {
	name, err := r.key(key)
	if err != nil {
		return err
	}
	if r.member(o, name) != nil {
		f := fail("the map has a key twice")
		f.detail = func() string { return ": " + payload.Quote(name) }
		return f
	}
	r.insert(o, name, value)
	return nil
}

// key gives an integer or a boolean as its text, since JSON has no other keys.
func (r *run) key(v ref.Val) (string, error) {
	switch v := v.(type) {
	case types.String:
		return string(v), nil
	case types.Bool:
		return strconv.FormatBool(bool(v)), nil
	case types.Int, number:
		if digits, ok := payload.WholeNumber(r.asNumber(v).text, maxDigits); ok {
			r.reserve(len(digits))
			return digits, nil
		}
	}
	return "", fail("a key must be a string, an integer or a boolean, not %s", kind(v))
}

// kind names a value's type for a message.
func kind(v ref.Val) string {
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
