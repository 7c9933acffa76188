package expr

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"cel.dev/cel-go/common/functions"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

var formatFunctions = functionTable{
	"format": {around: format},
}

const (
	maxFormatWidth     = 1000 // characters
	maxFormatPrecision = 100  // decimal places; cel-go's own limit
	defaultPrecision   = 6
	// maxShortNumberBytes is the longest number whose formatting the charge for its value covers.
	maxShortNumberBytes = 32
)

// clause is one %… of a format. cel-go has neither the flag nor the width.
type clause struct {
	flag      string // "0" pads a number with zeros, and "-" pads on the right
	width     int
	precision int
	verb      string
	celText   string // the clause without its flag and width
}

var clausePattern = regexp.MustCompile(`^%([-0]?)([0-9]*)((?:\.([0-9]+))?([sdfebxXo]))`)

// cutClause reads the clause that text starts with.
func cutClause(text string) (c clause, rest string, err error) {
	m := clausePattern.FindStringSubmatch(text)
	if m == nil {
		return c, "", fail("format has a %% that starts no clause such as %%s, %%d, %%05d or %%.2f; write %%%% for a percent sign")
	}
	c = clause{flag: m[1], precision: defaultPrecision, celText: "%" + m[3], verb: m[5]}
	c.width, _ = strconv.Atoi(m[2]) // zero if absent, and the largest int if too large
	if m[4] != "" {
		c.precision, _ = strconv.Atoi(m[4])
	}
	if c.width > maxFormatWidth || c.precision > maxFormatPrecision {
		return c, "", fail("format allows a width of %d and a precision of %d at most", maxFormatWidth, maxFormatPrecision)
	}
	return c, text[len(m[0]):], nil
}

// format writes decimal numbers itself, because cel-go would first round them to
// 64 bits, and pads. It leaves every other clause to cel-go.
func format(ev *evaluation, celFormat *functions.Overload, args []ref.Val) (ref.Val, error) {
	rest, _ := args[0].(types.String) // an overload matched, so these are a string and a list
	l, _ := args[1].(*list)
	values, err := ev.formatArguments(len(rest), l)
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	for next, text := 0, string(rest); ; {
		i := strings.IndexByte(text, '%')
		if i < 0 {
			return types.String(out.String() + text), nil
		}
		if strings.HasPrefix(text[i:], "%%") {
			out.WriteString(text[:i+1])
			text = text[i+2:]
			continue
		}
		out.WriteString(text[:i])
		var c clause
		if c, text, err = cutClause(text[i:]); err != nil {
			return nil, err
		}
		if next == len(values) {
			return nil, fail("format has more clauses than its list has values")
		}
		written, err := ev.formatValue(celFormat, c, l.items[next], values[next])
		if err != nil {
			return nil, err
		}
		ev.chargeMemory(c.width)
		out.WriteString(c.pad(written))
		next++
	}
}

// formatArguments turns the values to be formatted into ones that cel-go knows,
// and charges for the longest text that it can make of them.
func (ev *evaluation) formatArguments(formatBytes int, values *list) ([]ref.Val, error) {
	const maxNumberBytes = 420 // 309 digits, and the most decimal places
	total, items := formatBytes, ev.items(values)
	known := ev.newList(len(items))
	for _, item := range items {
		value, err := ev.formatArgument(item)
		if err != nil {
			return nil, err
		}
		ev.push(known, value)
		ev.charge(2 * callCost)
		total += maxNumberBytes + 2*byteLength(value) // %x doubles a string
	}
	ev.chargeString(total)
	return known.items, nil
}

func (ev *evaluation) formatArgument(v ref.Val) (ref.Val, error) {
	if small, ok := ev.asInt(v); ok {
		return small, nil
	}
	if n, ok := v.(number); ok && !n.integer {
		if f, err := strconv.ParseFloat(n.text, 64); err == nil {
			return types.Double(f), nil
		}
	}
	switch v.(type) {
	case *list, *object, number, *types.Optional:
		text, err := ev.text(v)
		return types.String(text), err
	}
	return v, nil
}

// formatValue writes one value. celValue is the same value as cel-go knows it.
func (ev *evaluation) formatValue(celFormat *functions.Overload, c clause, value, celValue ref.Val) (string, error) {
	if x := ev.exactValue(value); x != nil {
		_, rounded := celValue.(types.Double)
		switch {
		case c.verb == "f":
			return fixedPoint(x, c.precision), nil
		case c.verb == "e":
			return scientific(x, c.precision), nil
		case c.verb == "d", c.verb == "s" && rounded:
			return allDigits(x), nil
		}
	}
	result := invoke(celFormat, []ref.Val{types.String(c.celText), types.NewRefValList(types.DefaultTypeAdapter, []ref.Val{celValue})})
	if err, failed := result.(*types.Err); failed {
		return "", fail("format failed").because(err)
	}
	text, _ := result.(types.String)
	return string(text), nil
}

// exactValue returns nil unless v is a number within the bounds of arithmetic.
func (ev *evaluation) exactValue(v ref.Val) *big.Rat {
	switch v := v.(type) {
	case types.Int:
		return big.NewRat(int64(v), 1)
	case number:
		if len(v.text) <= maxShortNumberBytes && !strings.ContainsAny(v.text, "eE") {
			x, _ := new(big.Rat).SetString(v.text)
			return x
		}
		x, _ := ev.asRat(v)
		return x
	}
	return nil
}

// fixedPoint rounds half away from zero, as math.round does, and writes no -0.
func fixedPoint(x *big.Rat, places int) string {
	text := x.FloatString(places)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

// allDigits writes a number that came from decimal text, without an exponent.
func allDigits(x *big.Rat) string {
	places, _ := x.FloatPrec()
	return x.FloatString(places)
}

func scientific(x *big.Rat, places int) string {
	whole, fraction, _ := strings.Cut(allDigits(new(big.Rat).Abs(x)), ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return fixedPoint(x, places) + "e+00"
	}
	exponent := len(digits) - len(fraction) - 1
	mantissa, _ := new(big.Rat).SetString(digits[:1] + "." + digits[1:] + "0")
	text := mantissa.FloatString(places)
	if strings.HasPrefix(text, "10") { // it was rounded up from 9.99…
		text, exponent = "1"+text[2:], exponent+1
	}
	if x.Sign() < 0 {
		text = "-" + text
	}
	return fmt.Sprintf("%se%+03d", text, exponent)
}

func (c clause) pad(text string) string {
	if c.width == 0 {
		return text
	}
	short := max(c.width-utf8.RuneCountInString(text), 0)
	switch {
	case c.flag == "-":
		return text + strings.Repeat(" ", short)
	case c.flag == "":
		return strings.Repeat(" ", short) + text
	case c.verb != "s" && strings.HasPrefix(text, "-"):
		return "-" + strings.Repeat("0", short) + text[1:]
	}
	return strings.Repeat("0", short) + text
}
