package expr

import (
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

func distinct(r *run, args []ref.Val) (ref.Val, error) {
	l, ok := args[0].(*list)
	if !ok {
		return nil, errNotMine
	}
	seen, firsts := set{}, r.newList(0)
	for _, item := range r.items(l) {
		if r.add(seen, item) {
			r.push(firsts, item)
		}
	}
	return firsts, nil
}

func flatten(r *run, args []ref.Val) (ref.Val, error) {
	l, ok := args[0].(*list)
	depth, whole := types.IntOne, true
	if len(args) > 1 {
		depth, whole = r.asInt(args[1])
	}
	if !ok || !whole || depth < 0 {
		return nil, errNotMine
	}
	flat := r.newList(0)
	r.flattenInto(flat, l, depth)
	return flat, nil
}

func (r *run) flattenInto(flat, l *list, depth types.Int) {
	r.spend(nodeWork)
	for _, item := range r.items(l) {
		if inner, ok := item.(*list); ok && depth > 0 {
			r.flattenInto(flat, inner, depth-1)
		} else {
			r.push(flat, item)
		}
	}
}

// sortBy orders a list by a list of keys of the same length. It is stable.
func sortBy(r *run, args []ref.Val) (_ ref.Val, err error) {
	l, ok := args[0].(*list)
	by, both := args[1].(*list)
	if !ok || !both {
		return nil, errNotMine
	}
	items, keys := r.items(l), r.items(by)
	sorted, order := r.newList(len(items)), make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) (sign int) {
		if err == nil {
			sign, err = r.compare(keys[i], keys[j])
		}
		if sign == 0 {
			return i - j
		}
		return sign
	})
	for _, i := range order {
		r.push(sorted, items[i])
	}
	return sorted, err
}

func setTest(test func(r *run, a, b []ref.Val) bool) builtin {
	return func(r *run, args []ref.Val) (ref.Val, error) {
		a, ok := args[0].(*list)
		b, both := args[1].(*list)
		if !ok || !both {
			return nil, errNotMine
		}
		return types.Bool(test(r, r.items(a), r.items(b))), nil
	}
}

// shared counts the items of b that are in a.
func (r *run) shared(a, b []ref.Val) (count int) {
	within := r.newSet(a)
	for _, item := range b {
		if r.has(within, item) {
			count++
		}
	}
	return count
}

// extreme serves math.least and math.greatest, of one list or of numbers.
func extreme(sign int) builtin {
	return func(r *run, args []ref.Val) (ref.Val, error) {
		if l, ok := args[0].(*list); ok && len(args) == 1 {
			args = r.items(l)
		}
		if len(args) == 0 {
			return nil, fail("an empty list has no least or greatest number")
		}
		best := args[0]
		for _, v := range args {
			r.spend(nodeWork)
			if !isNumber(v) {
				return nil, fail("math.least and math.greatest take numbers, not %s", kind(v))
			}
			if r.compareNumbers(v, best) == sign {
				best = v
			}
		}
		return best, nil
	}
}

// mapInsert adds a key and a value, or all of a map, to the map that a macro is
// building. No expression can name it.
func mapInsert(r *run, args []ref.Val) (ref.Val, error) {
	into, ok := args[0].(*object)
	if ok && len(args) == 3 {
		return into, r.put(into, args[1], args[2])
	}
	from, both := args[1].(*object)
	if !ok || !both {
		return nil, fail("transformMapEntry must give a map, not %s", kind(args[1]))
	}
	for _, m := range r.members(from) {
		if err := r.put(into, types.String(m.key), m.value); err != nil {
			return nil, err
		}
	}
	return into, nil
}

func join(r *run, args []ref.Val) (ref.Val, error) {
	l, ok := args[0].(*list)
	separator, both := types.String(""), true
	if len(args) > 1 {
		separator, both = args[1].(types.String)
	}
	if !ok || !both {
		return nil, errNotMine
	}
	r.spend(nodeWork * len(r.items(l)))
	texts, total := make([]string, len(l.items)), 0
	for i, item := range l.items {
		text, ok := item.(types.String)
		if !ok {
			return nil, fail("join takes a list of strings, and this holds %s; map it with string(…) first", kind(item))
		}
		texts[i], total = string(text), total+len(text)+len(separator)
	}
	r.reserveText(total)
	return types.String(strings.Join(texts, string(separator))), nil
}
