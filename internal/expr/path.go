package expr

import (
	"bytes"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// path is a free variable and the constant keys after it, as in input.a[0].
type path struct {
	variable string
	keys     []ref.Val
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

// isPlain reports whether the path lies within JSON that a Scope gives.
func (p path) isPlain() bool {
	if p.variable == stepsVariable {
		_, named := p.member()
		return named
	}
	return p.variable != nowVariable && p.variable != secretsVariable
}

// resolve follows a plain path through raw JSON and decodes nothing. It returns
// nil if the path leads nowhere, for the full evaluation to say why.
func (r *run) resolve(p path) []byte {
	at, keys := root{name: p.variable}, p.keys
	if p.variable == stepsVariable {
		name, _ := p.member()
		at, keys = root{name: name, step: true}, keys[1:]
	}
	raw := r.fetch(at)
	for _, key := range keys {
		raw = r.child(raw, key)
	}
	return raw
}

// child pays after each member, so it overspends by one value's scan at most.
func (r *run) child(raw []byte, key ref.Val) []byte {
	if name, ok := key.(types.String); ok && bytes.HasPrefix(raw, []byte("{")) {
		for quoted, value := range payload.Members(raw) {
			r.spend(nodeWork + len(quoted) + len(value))
			if isKey(quoted, string(name)) {
				return value
			}
		}
	}
	if index, ok := key.(types.Int); ok && bytes.HasPrefix(raw, []byte("[")) {
		for item := range payload.Items(raw) {
			r.spend(nodeWork + len(item))
			if index == 0 {
				return item
			}
			index--
		}
	}
	return nil
}

func isKey(quoted []byte, name string) bool {
	if bytes.IndexByte(quoted, '\\') >= 0 {
		return payload.Unquote(quoted) == name
	}
	return string(quoted[1:len(quoted)-1]) == name
}

// prune returns as little of a value as the paths into it can see.
func (r *run) prune(v ref.Val, paths []path) ref.Val {
	whole, isObject := v.(*object)
	names, named := membersOf(paths)
	if !isObject || !named {
		return v
	}
	pruned := r.newObject(len(names))
	for _, name := range names {
		if value := r.member(whole, name); value != nil {
			r.insert(pruned, name, r.prune(value, r.below(paths, name)))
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
func (r *run) below(paths []path, name string) (rest []path) {
	r.spend(nodeWork * len(paths))
	for _, p := range paths {
		if first, _ := p.member(); first == name {
			rest = append(rest, path{p.variable, p.keys[1:]})
		}
	}
	return rest
}
