package payload

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// CompareNumbers orders two JSON numbers exactly, in time linear in their text.
func CompareNumbers(a, b string) int {
	x, y := parseNumber(a), parseNumber(b)
	if x.sign != y.sign || x.sign == 0 {
		return cmp.Compare(x.sign, y.sign)
	}
	return x.sign * cmp.Or(compareIntegers(x.exponent, y.exponent), strings.Compare(x.digits, y.digits))
}

// WholeNumber returns a JSON number such as 5.0 or 1e3 as plain digits. It
// reports false for a fraction, and for more than maxDigits digits.
func WholeNumber(text string, maxDigits int) (string, bool) {
	n := parseNumber(text)
	if n.sign == 0 {
		return "0", true
	}
	length, err := strconv.Atoi(n.exponent)
	if err != nil || length < len(n.digits) || length > maxDigits {
		return "", false
	}
	whole := n.digits + strings.Repeat("0", length-len(n.digits))
	if n.sign < 0 {
		return "-" + whole, true
	}
	return whole, true
}

// IntInRange reads a checked JSON value as an integer from least to most, however it
// is spelled. The error continues a sentence about the value. It comes with most
// for a number above most, and otherwise with least.
func IntInRange(raw []byte, least, most int64) (int64, error) {
	nearest := least
	if text := string(raw); IsNumber(raw) {
		if n, ok := Int64(text); ok && least <= n && n <= most {
			return n, nil
		}
		if CompareNumbers(text, strconv.FormatInt(most, 10)) > 0 {
			nearest = most
		}
	}
	if most == math.MaxInt64 {
		return nearest, fmt.Errorf("must be a whole number from %d up, not %s", least, Describe(raw))
	}
	return nearest, fmt.Errorf("must be a whole number from %d to %d, not %s", least, most, Describe(raw))
}

// Int64 reads a JSON number such as 5, 5.0 or 1e3. It reports false unless the
// number is whole and fits.
func Int64(text string) (int64, bool) {
	digits, _ := WholeNumber(text, len("9223372036854775807"))
	n, err := strconv.ParseInt(digits, 10, 64)
	return n, err == nil
}

// number is sign × 0.digits × 10^exponent. The exponent is text, because JSON
// does not bound it.
type number struct {
	sign     int
	digits   string // no zeros at either end
	exponent string
}

func parseNumber(text string) number {
	sign, exponent := 1, "0"
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		sign, text = -1, rest
	}
	if i := strings.IndexAny(text, "eE"); i >= 0 {
		text, exponent = text[:i], text[i+1:]
	}
	whole, fraction, _ := strings.Cut(text, ".")
	digits := strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return number{}
	}
	return number{sign, strings.TrimRight(digits, "0"), addToInteger(exponent, int64(len(digits)-len(fraction)))}
}

// addToInteger adds a small n to a decimal integer of any length. math/big
// would take far more than linear time to parse it.
func addToInteger(text string, n int64) string {
	if small, err := strconv.ParseInt(text, 10, 62); err == nil {
		return strconv.FormatInt(small+n, 10)
	}
	sign := ""
	if strings.HasPrefix(text, "-") {
		sign, n = "-", -n
	}
	digits := []byte("0" + strings.TrimLeft(text, "+-"))
	for i := len(digits) - 1; i >= 0 && n != 0; i-- {
		n += int64(digits[i] - '0')
		digit := (n%10 + 10) % 10
		digits[i], n = "0123456789"[digit], (n-digit)/10
	}
	return sign + strings.TrimLeft(string(digits), "0")
}

func compareIntegers(a, b string) int {
	negativeA, negativeB := strings.HasPrefix(a, "-"), strings.HasPrefix(b, "-")
	switch {
	case negativeA && negativeB:
		a, b = b, a
	case negativeA:
		return -1
	case negativeB:
		return 1
	}
	return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}
