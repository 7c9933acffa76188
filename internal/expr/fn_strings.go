package expr

import (
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

var stringFunctions = functionTable{
	"charAt":        {},
	"contains":      {cost: containsCost},
	"endsWith":      {cost: affixCost},
	"indexOf":       {cost: indexOfCost},
	"join":          {eval: join},
	"lastIndexOf":   {cost: indexOfCost},
	"lowerAscii":    {},
	"replace":       {cost: replaceCost},
	"split":         {cost: splitCost},
	"startsWith":    {cost: affixCost},
	"strings.quote": {},
	"substring":     {},
	"trim":          {},
	"upperAscii":    {},
}

func affixCost(ev *evaluation, args, _ []ref.Val) { ev.charge(byteLength(args[1])) }

func containsCost(ev *evaluation, args, _ []ref.Val) {
	ev.charge(byteLength(args[0]) + byteLength(args[1]))
}

// indexOfCost is quadratic because cel-go compares the two texts at each position.
func indexOfCost(ev *evaluation, args, celArgs []ref.Val) {
	linearCost(ev, args, celArgs)
	ev.charge(byteLength(args[0]) * (byteLength(args[1]) / 4))
}

func replaceCost(ev *evaluation, args, celArgs []ref.Val) {
	linearCost(ev, args, celArgs)
	ev.chargeString(byteLength(args[0]) + occurrences(celArgs, 3)*byteLength(args[2]))
}

func splitCost(ev *evaluation, args, celArgs []ref.Val) {
	linearCost(ev, args, celArgs)
	ev.chargeMemory(occurrences(celArgs, 2) * valueBytes)
}

// occurrences counts the second argument in the first, up to the limit in
// args[limitAt] if there is one.
func occurrences(args []ref.Val, limitAt int) int {
	text, _ := args[0].(types.String)
	part, _ := args[1].(types.String)
	count := strings.Count(string(text), string(part))
	if len(args) > limitAt {
		if limit, _ := args[limitAt].(types.Int); limit >= 0 {
			return min(count, int(limit))
		}
	}
	return count
}

func join(ev *evaluation, args []ref.Val) (ref.Val, error) {
	l, ok := args[0].(*list)
	separator, both := types.String(""), true
	if len(args) > 1 {
		separator, both = args[1].(types.String)
	}
	if !ok || !both {
		return nil, errUseCEL
	}
	ev.charge(visitCost * len(ev.items(l)))
	texts, total := make([]string, len(l.items)), 0
	for i, item := range l.items {
		text, ok := item.(types.String)
		if !ok {
			return nil, fail("join takes a list of strings, and this holds %s; map it with string(…) first", typeName(item))
		}
		texts[i], total = string(text), total+len(text)+len(separator)
	}
	ev.chargeString(total)
	return types.String(strings.Join(texts, string(separator))), nil
}
