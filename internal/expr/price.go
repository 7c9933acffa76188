package expr

import (
	"strconv"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// prepare pays for a call into cel-go before it is made, since nothing can stop
// it afterwards. Most functions take time, and give a result, in proportion to
// their arguments; the others are priced here. args are as the expression gave
// them, and fitted as cel-go will get them.
func (r *run) prepare(name string, args, fitted []ref.Val) error {
	switch name {
	case "first", "last":
		return nil
	case "startsWith", "endsWith":
		r.spend(byteLength(args[1]))
		return nil
	case "contains":
		r.spend(byteLength(args[0]) + byteLength(args[1]))
		return nil
	case "slice":
		return nil // costs what it gives, which adopt pays for
	}
	for _, arg := range args {
		r.spend(10 * byteLength(arg))
		if l, ok := arg.(*list); ok {
			r.spend(nodeWork * len(l.items))
		}
	}
	switch {
	case name == "replace":
		r.reserveText(byteLength(args[0]) + occurrences(fitted, 3)*byteLength(args[2]))
	case name == "split":
		r.reserve(occurrences(fitted, 2) * valueSize)
	case name == "indexOf" || name == "lastIndexOf":
		r.spend(byteLength(args[0]) * (byteLength(args[1]) / 4))
	case name == "lists.range":
		count, _ := r.asInt(args[0])
		r.reserve(int(min(max(count, 0), maxMemory)) * valueSize)
	case name == "format":
		return r.prepareFormat(args, fitted)
	case strings.HasPrefix(name, "get") && len(args) == 2:
		r.spend(200 * callWork) // loads a time zone
	}
	return nil
}

// occurrences counts the second argument in the first, up to an optional limit.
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

// prepareFormat also turns the values to be formatted into ones that cel-go knows.
func (r *run) prepareFormat(args, fitted []ref.Val) error {
	const longestNumber = 420    // 309 digits, and cel-go's most decimal places
	values, _ := args[1].(*list) // fit took it for one
	total, items := byteLength(args[0]), r.items(values)
	known := r.newList(len(items))
	for _, item := range items {
		value, err := r.formattable(item)
		if err != nil {
			return err
		}
		r.push(known, value)
		r.spend(2 * callWork)
		total += longestNumber + 2*byteLength(value) // %x doubles a string
	}
	r.reserveText(total)
	fitted[1] = types.NewRefValList(types.DefaultTypeAdapter, known.items)
	return nil
}

func (r *run) formattable(v ref.Val) (ref.Val, error) {
	if small, ok := r.asInt(v); ok {
		return small, nil
	}
	if n, ok := v.(number); ok && !n.integer {
		if f, err := strconv.ParseFloat(n.text, 64); err == nil {
			return types.Double(f), nil
		}
	}
	switch v.(type) {
	case *list, *object, number, *types.Optional:
		text, err := r.text(v)
		return types.String(text), err
	}
	return v, nil
}
