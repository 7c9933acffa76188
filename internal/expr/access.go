package expr

import (
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// accessor is one .key, .?key, [key] or [?key], or the last key of has(…).
type accessor struct {
	key      ref.Val  // nil if it is computed
	computed ast.Expr // nil if it is constant
	optional bool     // .?key or [?key]
	test     bool     // has(…)
}

// accessOf splits a selection or an index into its two sides.
func accessOf(e ast.Expr) (operand ast.Expr, a accessor, ok bool) {
	if e.Kind() == ast.SelectKind {
		s := e.AsSelect()
		return s.Operand(), accessor{key: types.String(s.FieldName()), test: s.IsTestOnly()}, true
	}
	call := e.AsCall()
	name := call.FunctionName()
	if name != operators.Index && name != operators.OptIndex && name != operators.OptSelect {
		return nil, a, false
	}
	a.optional = name != operators.Index
	if key := call.Args()[1]; key.Kind() == ast.LiteralKind {
		a.key = fromCEL(key.AsLiteral())
	} else {
		a.computed = key
	}
	return call.Args()[0], a, true
}

// chainOf splits a.b[c].d into a and its accessors.
func chainOf(e ast.Expr) (base ast.Expr, chain []accessor) {
	for {
		operand, a, ok := accessOf(e)
		if !ok {
			slices.Reverse(chain)
			return e, chain
		}
		e, chain = operand, append(chain, a)
	}
}

// written is the accessor as it appears in a message.
func (a accessor) written() string {
	switch key := a.key.(type) {
	case types.String:
		if identifier.MatchString(string(key)) {
			return "." + payload.CleanText(string(key), payload.MaxNameBytes)
		}
		return "[" + payload.Quote(string(key)) + "]"
	case types.Int:
		return fmt.Sprintf("[%d]", key)
	}
	return "[…]"
}

// slotOf returns the slot of a comprehension's variable, or -1 if name is not one.
func (c *compiler) slotOf(name string) int {
	for slot, b := range slices.Backward(c.bound) {
		if b.name == name {
			return slot
		}
	}
	return -1
}

// access compiles a variable, or anything else, with the accessors after it.
// allOptional reads each accessor as if it had a ?.
func (c *compiler) access(e ast.Expr, allOptional bool) evalFunc {
	base, chain := chainOf(e)
	for i := range chain {
		chain[i].optional = chain[i].optional || allOptional
	}
	var operand evalFunc
	subject := "(…)"
	switch p, _ := c.pathOf(e); {
	case base.Kind() != ast.IdentKind:
		operand = c.compile(base)
	case p.variable == "":
		slot := c.slotOf(base.AsIdent())
		if c.bound[slot].fromSecret {
			c.secretUses++
		}
		subject = revealReserved(base.AsIdent())
		operand = func(ev *evaluation) (ref.Val, error) { return ev.locals[slot].value, ev.locals[slot].err }
	default:
		c.reads, subject = append(c.reads, p), p.variable
		operand = func(ev *evaluation) (ref.Val, error) { return ev.variable(p.variable) }
		if p.variable == secretsVariable {
			c.readsSecrets = true
			c.secretUses++
			if len(chain) == 0 {
				return c.fault("secrets cannot be read whole; write secrets.NAME or secrets[name]")
			}
		}
		if len(chain) > 0 && (p.variable == secretsVariable || p.variable == stepsVariable) {
			operand = c.lookup(p.variable, chain[0])
			subject, chain = subject+chain[0].written(), chain[1:]
		}
	}
	for _, a := range chain {
		operand, subject = c.selection(operand, subject, a), payload.CleanText(subject+a.written(), 200)
	}
	return operand
}

func (c *compiler) key(a accessor) evalFunc {
	if a.computed != nil {
		return c.compile(a.computed)
	}
	return constant(a.key)
}

// wrap returns the accessor's result, given what it found, which is nil for
// nothing. A nil result means that finding nothing is an error.
func (a accessor) wrap(found ref.Val) ref.Val {
	switch {
	case a.test:
		return types.Bool(found != nil)
	case !a.optional:
		return found
	case found == nil:
		return types.OptionalNone
	}
	return types.OptionalOf(found)
}

// lookup compiles steps.NAME or secrets.NAME, which fetches only that one.
func (c *compiler) lookup(variable string, a accessor) evalFunc {
	key := c.key(a)
	absent := map[string]string{stepsVariable: "no step in scope has the name", secretsVariable: "no secret has the name"}[variable]
	return func(ev *evaluation) (ref.Val, error) {
		value, err := key(ev)
		if err != nil {
			return nil, err
		}
		name, err := ev.key(value)
		if err != nil {
			return nil, err
		}
		ev.charge(len(name))
		var found ref.Val
		if variable == stepsVariable {
			found = ev.load(scopeKey{name: name, step: true})
		} else {
			found = ev.secret(name)
		}
		if found = a.wrap(found); found != nil {
			return found, nil
		}
		if a.computed == nil {
			return nil, fail("%s %s", absent, payload.Quote(name))
		}
		return nil, &evalError{message: absent + " given", detail: func() string { return ", " + payload.Quote(name) }}
	}
}

// selection compiles one accessor. subject is the operand as a message shows it.
func (c *compiler) selection(operand evalFunc, subject string, a accessor) evalFunc {
	evalKey := c.key(a)
	return func(ev *evaluation) (ref.Val, error) {
		ev.charge(visitCost)
		within, err := operand(ev)
		if err != nil {
			return nil, err
		}
		key, err := evalKey(ev)
		if err != nil {
			return nil, err
		}
		a := a
		if optional, ok := within.(*types.Optional); ok { // a.?b.c means a.?b.?c
			within, a.optional = orNull(optional), true
		}
		found, err := ev.find(within, key)
		if err != nil {
			return nil, err
		}
		if found = a.wrap(found); found != nil {
			return found, nil
		}
		ev.charge(4 * callCost)
		return nil, missing(subject, a, within, key)
	}
}

// find returns nil if there is nothing at the key.
func (ev *evaluation) find(within, key ref.Val) (ref.Val, error) {
	switch within := within.(type) {
	case *object:
		name, err := ev.key(key)
		if err != nil {
			return nil, err
		}
		return ev.member(within, name), nil
	case *list:
		if i, ok := ev.asInt(key); ok && i >= 0 && int(i) < len(ev.items(within)) {
			return within.items[i], nil
		}
	}
	return nil, nil
}

// missing explains why within, which the expression calls subject, has nothing at key.
func missing(subject string, a accessor, within, key ref.Val) error {
	written := a.written()
	what, remedy := "item "+written, subject+written[:1]+"?"+written[1:]
	if name, ok := a.key.(types.String); ok {
		what = "field " + payload.Quote(string(name))
	}
	f := fail("%s is %s and has no %s; for a default, write %s.orValue(…)", subject, typeName(within), what, remedy)
	name, named := key.(types.String)
	switch within := within.(type) {
	case *object:
		f = fail("%s has no %s; for a default, write %s.orValue(…)", subject, what, remedy)
		if named {
			f.detail = func() string { return describeKeys(within, string(name), a.computed != nil) }
		}
	case *list:
		if i, ok := key.(types.Int); ok {
			f.detail = func() string { return fmt.Sprintf(". The index is %d and the size %d", i, len(within.items)) }
		}
	}
	return f
}

func describeKeys(o *object, name string, computed bool) string {
	const maxSearchedKeys, maxShownKeys = 100, 8
	var keys, shown []string
	for _, m := range o.members[:min(len(o.members), maxSearchedKeys)] {
		keys, shown = append(keys, m.key), append(shown, payload.Quote(m.key))
	}
	detail := ""
	if computed {
		detail = ". The key is " + payload.Quote(name)
	}
	switch nearest := payload.Nearest(name, keys); {
	case nearest != "":
		detail += ". Did you mean " + payload.Quote(nearest) + "?"
	case len(keys) > 0 && len(keys) <= maxShownKeys:
		detail += ". It has " + strings.Join(shown, ", ")
	}
	return detail
}
