package expr

import (
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// path is a free variable and the constant keys after it, as in input.a[0].
type path struct {
	variable  string
	keys      []ref.Val
	ifInScope bool // otherwise the name is a namespace of functions
}

// pathOf returns the path that e starts with, if any, and whether e is that path
// alone, without .? or has.
func (c *compiler) pathOf(e ast.Expr) (p path, alone bool) {
	base, chain := chainOf(e)
	if base.Kind() != ast.IdentKind || c.slotOf(base.AsIdent()) >= 0 {
		return p, false
	}
	p.variable, alone = revealReserved(strings.TrimPrefix(base.AsIdent(), ".")), true
	for _, a := range chain {
		if a.computed != nil {
			return p, false
		}
		p.keys, alone = append(p.keys, a.key), alone && !a.optional && !a.test
	}
	return p, alone
}

// member is the first key, if that is a name.
func (p path) member() (string, bool) {
	if len(p.keys) == 0 {
		return "", false
	}
	name, ok := p.keys[0].(types.String)
	return string(name), ok
}

// isInScopeJSON reports whether the path lies within JSON that a Scope gives.
func (p path) isInScopeJSON() bool {
	if p.variable == stepsVariable {
		_, named := p.member()
		return named
	}
	return p.variable != nowVariable && p.variable != secretsVariable
}

// resolve follows a path through raw JSON and decodes nothing. It returns
// nil if the path leads nowhere, for the full evaluation to say why.
func (ev *evaluation) resolve(p path) []byte {
	at, keys := scopeKey{name: p.variable}, p.keys
	if p.variable == stepsVariable {
		name, _ := p.member()
		at, keys = scopeKey{name: name, step: true}, keys[1:]
	}
	raw := ev.fetch(at)
	for _, key := range keys {
		raw = ev.child(raw, key)
	}
	return raw
}

// child returns a member or an item of raw, or nil. It charges after each one that
// it passes, so it overruns the cost limit by one value's scan at most.
func (ev *evaluation) child(raw []byte, key ref.Val) []byte {
	if name, ok := key.(types.String); ok && payload.IsObject(raw) {
		for quoted, value := range payload.Members(raw) {
			ev.charge(visitCost + len(quoted) + len(value))
			if payload.StringEquals(quoted, string(name)) {
				return value
			}
		}
	}
	if index, ok := key.(types.Int); ok && payload.IsArray(raw) {
		for item := range payload.Items(raw) {
			ev.charge(visitCost + len(item))
			if index == 0 {
				return item
			}
			index--
		}
	}
	return nil
}

// prune drops the members of an object that none of the paths into it can reach.
func (ev *evaluation) prune(v ref.Val, paths []path) ref.Val {
	whole, isObject := v.(*object)
	names, named := membersOf(paths)
	if !isObject || !named {
		return v
	}
	pruned := ev.newObject(len(names))
	for _, name := range names {
		if value := ev.member(whole, name); value != nil {
			ev.insert(pruned, name, ev.prune(value, ev.below(paths, name)))
		}
	}
	return pruned
}

// membersOf lists the paths' first keys, sorted, if all of them are names.
func membersOf(paths []path) (names []string, ok bool) {
	for _, p := range paths {
		name, ok := p.member()
		if !ok {
			return nil, false
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names), true
}

// below returns the rest of the paths that start with name.
func (ev *evaluation) below(paths []path, name string) (rest []path) {
	ev.charge(visitCost * len(paths))
	for _, p := range paths {
		if first, _ := p.member(); first == name {
			rest = append(rest, path{variable: p.variable, keys: p.keys[1:]})
		}
	}
	return rest
}
