package definition

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// compiler builds steps from checked JSON. It goes on after a fault, so that
// registration can report them all.
type compiler struct {
	faults   []Fault
	warnings []Fault
	waits    []signalWait // passed so far
	newer    bool         // it has met something that the first release does not know
	literal  bool         // strings are data, never templates
	stored   bool         // it was accepted once, so faults are dropped
	parts    int          // read so far

	waitsForEvents bool // it has met a wait for an event

	secretUses []SecretUse // by the awaited requests so far
}

// node is one place in a definition.
type node struct {
	raw           []byte // nil when absent or null
	name, pointer string
}

func (n node) given() bool { return n.raw != nil }

func (n node) member(name string, raw []byte) node {
	if payload.IsNull(raw) {
		raw = nil
	}
	return node{raw, name, payload.Pointer(n.pointer, name)}
}

// object is a node with its members, null ones included.
type object struct {
	node
	names   []string // as written
	members map[string][]byte
}

func (o object) get(name string) node { return o.member(name, o.members[name]) }

func (o object) ok() bool { return o.members != nil }

func (c *compiler) report(pointer, format string, args ...any) {
	if !c.stored && !c.stopped() {
		c.faults = append(c.faults, source.NewFault(pointer, 0, fmt.Sprintf(format, args...)))
	}
}

// refuse reports err, if any, as the end of a sentence about n.
func (c *compiler) refuse(n node, err error) {
	if err != nil {
		c.report(n.pointer, "%s %v", n.name, err)
	}
}

// countPart reports whether one more entry or member of n may be read. Each costs
// far more memory than its JSON, and awaited steps may fill a whole request.
func (c *compiler) countPart(n node) bool {
	if c.parts++; c.parts == MaxParts+1 {
		c.report(n.pointer, "the steps have over %d entries and fields in all; move some to a child flow", MaxParts)
	}
	return c.parts <= MaxParts || c.stored
}

// entries reads an object whose members may have any name.
func (c *compiler) entries(n node) object {
	o := object{node: n}
	if !payload.IsObject(n.raw) {
		c.refuse(n, wrongType("an object", n.raw))
		return o
	}
	o.members = map[string][]byte{}
	for key, raw := range payload.Members(n.raw) {
		if !c.countPart(n) {
			break
		}
		name := payload.Unquote(key)
		o.names, o.members[name] = append(o.names, name), raw
	}
	return o
}

// object reads an object whose members must be among the known.
func (c *compiler) object(n node, known []string) object {
	if !payload.IsObject(n.raw) {
		c.refuse(n, wrongType("an object with "+strings.Join(known, ", "), n.raw))
		return object{node: n}
	}
	o := c.entries(n)
	for _, name := range o.names {
		if !slices.Contains(known, name) {
			c.unknown(o, name, known)
		}
		c.noteMember(o, name)
	}
	return o
}

func (c *compiler) unknown(o object, name string, known []string) {
	if o.pointer != "" && slices.Contains(stepOptions, name) {
		c.report(o.get(name).pointer, "%s is an option of a step, not a field of %s; write it beside the step's name", name, o.name)
	} else if !c.stopped() {
		c.report(o.get(name).pointer, "%s", unknownField(o, name, known))
	}
}

// unknownField also knows the fields that other systems put on a step, which are no typos of ours.
func unknownField(o object, name string, known []string) string {
	switch example := policy.Example(name); {
	case name == "timeout" && slices.Contains(known, "wait") && o.get("wait").given():
		return "timeout is a field of wait; write it beside the signal or the event"
	case example != "" && slices.Contains(known, "policy"):
		return fmt.Sprintf("unknown field %q; write it like policy: {%s}", name, example)
	case example != "" && (o.name == "http" || o.name == "activity"):
		return fmt.Sprintf("unknown field %q; write it beside the step's name, like policy: {%s}", name, example)
	case (name == "depends_on" || name == "after") && slices.Contains(known, "needs"):
		return fmt.Sprintf(`unknown field %q; did you mean "needs"?`, name)
	}
	return payload.UnknownField(name, known)
}

// need returns a member that must be there.
func (c *compiler) need(o object, name string) node {
	n := o.get(name)
	if o.ok() && !n.given() {
		c.report(n.pointer, "%s needs %q", o.name, name)
	}
	return n
}

// items reads a list, which may be absent.
func (c *compiler) items(n node, want string) (items []node) {
	if !payload.IsArray(n.raw) {
		if n.given() {
			c.refuse(n, wrongType(want, n.raw))
		}
		return nil
	}
	for raw := range payload.Items(n.raw) {
		if !c.countPart(n) {
			return nil
		}
		items = append(items, node{raw, "an entry of " + n.name, n.pointer + "/" + strconv.Itoa(len(items))})
	}
	return items
}

// text reads a string that is never a template.
func (c *compiler) text(n node) (string, bool) {
	if !payload.IsString(n.raw) {
		if n.given() {
			c.refuse(n, wrongType("a string", n.raw))
		}
		return "", false
	}
	return payload.Unquote(n.raw), true
}

// template compiles n and reports its syntax faults. It is not valid if there are any.
func (c *compiler) template(n node, compile func(json.RawMessage) (*expr.Template, []expr.Fault)) (t *expr.Template, valid bool) {
	if c.literal {
		return expr.Literal(n.raw), true
	}
	t, faults := compile(n.raw)
	c.noteTemplate(t)
	for _, f := range faults {
		c.report(n.pointer+f.Pointer, "%s", f.Message)
	}
	return t, len(faults) == 0
}

// constant returns n's value if it holds no expression.
func (c *compiler) constant(n node) (json.RawMessage, bool) {
	if c.literal || !strings.ContainsAny(string(n.raw), `$\`) {
		return payload.OrNull(n.raw), true
	}
	t, faults := expr.Compile(n.raw)
	if len(faults) > 0 {
		return nil, false
	}
	return t.Constant()
}

// computed reports whether n is a string that holds an expression, so that
// its type is not known yet.
func (c *compiler) computed(n node) bool {
	if !payload.IsString(n.raw) {
		return false
	}
	_, constant := c.constant(n)
	return !constant
}

// field compiles n, which stands for otherwise when it is absent.
func field[T any](c *compiler, n node, s scope, otherwise T, parse parser[T]) Field[T] {
	if !n.given() {
		return Field[T]{value: otherwise}
	}
	t, valid := c.template(n, expr.Compile)
	c.checkRefs(n, t, s)
	f := Field[T]{Pointer: strings.TrimPrefix(n.pointer, s.step), template: t, parse: parse}
	if !valid {
		return f
	}
	if raw, ok := t.Constant(); ok {
		value, err := parse(raw)
		if err == nil {
			f.template, f.value = nil, value
		}
		c.refuse(n, err)
	}
	return f
}

// nonTextField is field for a value that is never text. Text around its expression
// would make it so, whatever the expression gives.
func nonTextField[T any](c *compiler, n node, s scope, otherwise T, parse parser[T]) Field[T] {
	c.checkOneExpression(n)
	return field(c, n, s, otherwise, parse)
}

func (c *compiler) checkOneExpression(n node) {
	if c.stored || !c.computed(n) {
		return
	}
	text := payload.Unquote(n.raw)
	if _, faults := expr.Compile(n.raw); len(faults) == 0 && (!strings.HasPrefix(text, "${") || !strings.HasSuffix(text, "}")) {
		c.report(n.pointer, "%s would be text, because there is more in %s than one expression; put all of it inside ${…}, and start a block with >- or |-",
			n.name, payload.Quote(text))
	}
}

func (c *compiler) value(n node, s scope) Value {
	return field(c, n, s, payload.OrNull(nil), anything)
}

// precheck checks one member of a larger template now, if it is a constant.
func precheck[T any](c *compiler, n node, parse parser[T]) {
	if c.stored || !n.given() {
		return
	}
	if raw, ok := c.constant(n); ok {
		_, err := parse(raw)
		c.refuse(n, err)
	}
}

// arguments is the object of an activity, wait or flow step, which may itself be
// one expression.
type arguments struct {
	object
	known []string
	whole Value // given when it is one expression
}

func (c *compiler) arguments(n node, s scope, known ...string) arguments {
	if c.computed(n) {
		return arguments{object{node: n}, known, nonTextField(c, n, s, nil, anything)}
	}
	return arguments{object: c.object(n, known)}
}

// member compiles one member of r. Its default is what parse makes of null,
// and it is required if parse refuses that.
func member[T any](c *compiler, r arguments, name string, s scope, parse parser[T]) Field[T] {
	if r.whole.Given() {
		return Field[T]{Pointer: r.whole.Pointer, template: r.whole.template, parse: func(raw json.RawMessage) (value T, err error) {
			members, err := parseMembers(raw, r.known)
			if err != nil {
				return value, err
			}
			return parseMember(members, name, parse)
		}}
	}
	otherwise, err := parse(payload.OrNull(nil))
	if err != nil {
		c.need(r.object, name)
	}
	return field(c, r.get(name), s, otherwise, parse)
}

// precheckedField compiles a template whose members have been checked one by one. If that
// added faults, parsing it whole would only repeat the first.
func precheckedField[T any](c *compiler, n node, s scope, faultsBefore int, parse parser[T]) Field[T] {
	var zero T
	if len(c.faults) > faultsBefore {
		t, _ := c.template(n, expr.Compile)
		c.checkRefs(n, t, s)
		return Field[T]{}
	}
	return field(c, n, s, zero, parse)
}

// stopped reports whether there are too many faults to be worth looking for more.
func (c *compiler) stopped() bool { return len(c.faults) >= MaxFaults }
