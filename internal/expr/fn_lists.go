package expr

import (
	"slices"
	"unicode/utf8"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// listFunctions also holds the functions on maps.
var listFunctions = functionTable{
	"@sortByAssociatedKeys": {eval: sortBy},    // the macro sortBy calls it
	"cel.@mapInsert":        {eval: mapInsert}, // the macros transformMap and transformMapEntry call it

	"distinct":    {eval: distinct},
	"first":       {cost: resultOnlyCost},
	"flatten":     {eval: flatten},
	"hasAll":      {eval: setTest(hasAll)},
	"hasAny":      {eval: setTest(hasAny)},
	"hasExactly":  {eval: setTest(hasExactly)},
	"hasOnly":     {eval: setTest(hasOnly)},
	"last":        {cost: resultOnlyCost},
	"lists.range": {cost: rangeCost},
	"merge":       {eval: merge, signatures: takes(2)},
	"reverse":     {},           // also of a string
	"size":        {eval: size}, // also of a string
	"slice":       {cost: resultOnlyCost},
	"sort":        {eval: func(ev *evaluation, a []ref.Val) (ref.Val, error) { return sortBy(ev, []ref.Val{a[0], a[0]}) }},
	"sum":         {eval: sum, signatures: append(takes(1), cel.MemberOverload("list_sum", []*cel.Type{cel.DynType}, cel.DynType))},
}

func rangeCost(ev *evaluation, args, _ []ref.Val) {
	count, _ := ev.asInt(args[0])
	ev.chargeMemory(int(min(max(count, 0), maxMemoryBytes)) * valueBytes)
}

func size(ev *evaluation, args []ref.Val) (ref.Val, error) {
	switch v := args[0].(type) {
	case *list:
		return types.Int(len(ev.items(v))), nil
	case *object:
		return types.Int(len(ev.members(v))), nil
	case types.String:
		ev.charge(len(v))
		return types.Int(utf8.RuneCountInString(string(v))), nil
	}
	return nil, errUseCEL
}

func sum(ev *evaluation, args []ref.Val) (total ref.Val, err error) {
	l, ok := args[0].(*list)
	if !ok {
		return nil, errUseCEL
	}
	total = types.IntZero
	for _, item := range ev.items(l) {
		ev.charge(visitCost)
		if !isNumber(item) {
			return nil, fail("sum takes a list of numbers, and this holds %s", typeName(item))
		}
		if total, err = ev.arithmetic(operators.Add, total, item); err != nil {
			return nil, err
		}
	}
	return total, nil
}

// merge gives a's members in their order, with b's value where both have the key, and then the rest of b's.
func merge(ev *evaluation, args []ref.Val) (ref.Val, error) {
	a, ok := args[0].(*object)
	b, both := args[1].(*object)
	if !ok || !both {
		return nil, errUseCEL
	}
	merged := ev.newObject(0)
	for _, m := range ev.members(a) {
		if newer := ev.member(b, m.key); newer != nil {
			m.value = newer
		}
		ev.insert(merged, m.key, m.value)
	}
	for _, m := range ev.members(b) {
		if ev.member(a, m.key) == nil {
			ev.insert(merged, m.key, m.value)
		}
	}
	return merged, nil
}

func distinct(ev *evaluation, args []ref.Val) (ref.Val, error) {
	l, ok := args[0].(*list)
	if !ok {
		return nil, errUseCEL
	}
	seen, firsts := set{}, ev.newList(0)
	for _, item := range ev.items(l) {
		if ev.addToSet(seen, item) {
			ev.push(firsts, item)
		}
	}
	return firsts, nil
}

func flatten(ev *evaluation, args []ref.Val) (ref.Val, error) {
	l, ok := args[0].(*list)
	depth, whole := types.IntOne, true
	if len(args) > 1 {
		depth, whole = ev.asInt(args[1])
	}
	if !ok || !whole || depth < 0 {
		return nil, errUseCEL
	}
	flat := ev.newList(0)
	ev.flattenInto(flat, l, depth)
	return flat, nil
}

func (ev *evaluation) flattenInto(flat, l *list, depth types.Int) {
	ev.charge(visitCost)
	for _, item := range ev.items(l) {
		if inner, ok := item.(*list); ok && depth > 0 {
			ev.flattenInto(flat, inner, depth-1)
		} else {
			ev.push(flat, item)
		}
	}
}

// sortBy orders a list by a list of keys of the same length. It is stable.
func sortBy(ev *evaluation, args []ref.Val) (_ ref.Val, err error) {
	l, ok := args[0].(*list)
	by, both := args[1].(*list)
	if !ok || !both {
		return nil, errUseCEL
	}
	items, keys := ev.items(l), ev.items(by)
	sorted, order := ev.newList(len(items)), make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) (sign int) {
		if err == nil {
			sign, err = ev.compare(keys[i], keys[j])
		}
		if sign == 0 {
			return i - j
		}
		return sign
	})
	for _, i := range order {
		ev.push(sorted, items[i])
	}
	return sorted, err
}

// setTest makes a function of a test on the items of two lists.
func setTest(test func(ev *evaluation, a, b []ref.Val) bool) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		a, ok := args[0].(*list)
		b, both := args[1].(*list)
		if !ok || !both {
			return nil, errUseCEL
		}
		return types.Bool(test(ev, ev.items(a), ev.items(b))), nil
	}
}

func hasAll(ev *evaluation, a, b []ref.Val) bool     { return ev.countShared(a, b) == len(b) }
func hasAny(ev *evaluation, a, b []ref.Val) bool     { return ev.countShared(a, b) > 0 }
func hasOnly(ev *evaluation, a, b []ref.Val) bool    { return hasAll(ev, b, a) }
func hasExactly(ev *evaluation, a, b []ref.Val) bool { return hasAll(ev, a, b) && hasAll(ev, b, a) }

// countShared counts the items of b that are in a.
func (ev *evaluation) countShared(a, b []ref.Val) (count int) {
	within := ev.newSet(a)
	for _, item := range b {
		if ev.inSet(within, item) {
			count++
		}
	}
	return count
}

// mapInsert adds a key and a value, or all of a map, to the map that a macro is
// building. No expression can name it.
func mapInsert(ev *evaluation, args []ref.Val) (ref.Val, error) {
	into, ok := args[0].(*object)
	if ok && len(args) == 3 {
		return into, ev.put(into, args[1], args[2])
	}
	from, both := args[1].(*object)
	if !ok || !both {
		return nil, fail("transformMapEntry must give a map, not %s", typeName(args[1]))
	}
	for _, m := range ev.members(from) {
		if err := ev.put(into, types.String(m.key), m.value); err != nil {
			return nil, err
		}
	}
	return into, nil
}
