package payload

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// A seed on the command line is parsed later, and wins.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var comparisons = []struct {
	a, b  string
	equal bool
}{
	{`1`, `1.0`, true},
	{`1e0`, `0.1E+1`, true},
	{`-0`, `0e99`, true},
	{`1e999999999999`, `10e999999999998`, true},
	{`1e999999999999`, `1e999999999998`, false},
	{`0.01e100000000000000000000`, `1e99999999999999999998`, true},
	{`100e-100000000000000000001`, `1e-99999999999999999999`, true},
	{`1e18446744073709551617`, `10`, false},
	{`9007199254740993`, `9007199254740992`, false},
	{`1`, `-1`, false},
	{`1`, `"1"`, false},
	{`"1.0"`, `"1"`, false},
	{`"\u00e9\/\ud83d\ude00"`, `"é/😀"`, true},
	{`"é"`, `"e\u0301"`, false},
	{`{"a":1, "\u0062":{"d":[],"c":true}}`, `{"b":{"c":true,"d":[]},"a":1.00}`, true},
	{`{"a":null}`, `{}`, false},
	{`[1,2]`, `[2,1]`, false},
	{`[]`, `{}`, false},
	{`true`, `false`, false},
	{``, `null`, true},
}

func TestEqualComparesValues(t *testing.T) {
	for _, c := range comparisons {
		if Equal([]byte(c.a), []byte(c.b)) != c.equal || Equal([]byte(c.b), []byte(c.a)) != c.equal {
			t.Errorf("%s and %s: want %v", c.a, c.b, c.equal)
		}
	}
	nines := strings.Repeat("9", 1<<20)
	if !Equal([]byte("10e"+nines), []byte("1e1"+strings.Repeat("0", len(nines)))) {
		t.Error("a carry through a long exponent was lost")
	}
}

var anyNumber = rapid.StringMatching(`-?(0|[1-9][01]{0,3})(\.[01]{1,3})?([eE][+-]?0?[0-4])?`)

func TestNumbersAgreeWithExactArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyNumber.Draw(t, "a"), anyNumber.Draw(t, "b")
		x, _ := new(big.Rat).SetString(a)
		y, _ := new(big.Rat).SetString(b)
		if got := CompareNumbers(a, b); got != x.Cmp(y) {
			t.Fatalf("got %d", got)
		}
		if whole, ok := WholeNumber(a, 20); ok != x.IsInt() || ok && whole != x.RatString() {
			t.Fatalf("got %q, %v", whole, ok)
		}
	})
}

// spellings draws one value written in two ways, and a value that differs.
func spellings(t *rapid.T, depth int) (a, b, other string) {
	switch kind := rapid.IntRange(0, min(depth, 2)+1).Draw(t, "kind"); kind {
	case 0:
		n, shift := rapid.Int64Range(1, 1<<62).Draw(t, "n"), rapid.IntRange(0, 30).Draw(t, "shift")
		return strconv.FormatInt(n, 10), fmt.Sprintf("%d%s.0e-%d", n, strings.Repeat("0", shift), shift), strconv.FormatInt(n+1, 10)
	case 1:
		text, escaped := rapid.StringMatching(`[a-z0-9é ]{0,4}`).Draw(t, "text"), ""
		for _, r := range text {
			escaped += fmt.Sprintf(`\u%04X`, r)
		}
		return `"` + text + `"`, `"` + escaped + `"`, `"` + text + `x"`
	default:
		a1, b1, other1 := spellings(t, depth-1)
		a2, b2, _ := spellings(t, depth-1)
		if kind == 2 {
			return "[" + a1 + "," + a2 + "]", "[ " + b1 + ",\n" + b2 + "]", "[" + other1 + "," + a2 + "]"
		}
		return `{"x":` + a1 + `,"y":` + a2 + "}", `{"y": ` + b2 + `, "\u0078": ` + b1 + "}", `{"x":` + other1 + `,"y":` + a2 + "}"
	}
}

func TestSpellingNeverMattersAndValueAlwaysDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b, other := spellings(t, 4)
		if !Equal([]byte(a), []byte(b)) || Equal([]byte(b), []byte(other)) {
			t.Fatalf("%s\n%s\n%s", a, b, other)
		}
	})
}

// sameValue is a slow Equal on encoding/json and math/big.
func sameValue(a, b any) bool {
	switch a := a.(type) {
	case json.Number:
		b, ok := b.(json.Number)
		x, _ := new(big.Rat).SetString(string(a))
		y, _ := new(big.Rat).SetString(string(b))
		return ok && x.Cmp(y) == 0
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, sameValue)
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, b, sameValue)
	}
	return a == b
}

func FuzzEqual(f *testing.F) {
	for _, c := range comparisons {
		f.Add([]byte(c.a), []byte(c.b))
	}
	longExponent := regexp.MustCompile(`[eE][+-]?\d{4}`)
	f.Fuzz(func(t *testing.T, a, b []byte) {
		got := Equal(a, b)
		if got != Equal(b, a) {
			t.Fatal("not symmetric")
		}
		var values [2]any
		for i, raw := range [][]byte{a, b} {
			dec := json.NewDecoder(bytes.NewReader(raw))
			dec.UseNumber()
			if checkDocument(raw) != nil || longExponent.Match(raw) || dec.Decode(&values[i]) != nil {
				return
			}
		}
		if got != sameValue(values[0], values[1]) {
			t.Fatalf("got %v", got)
		}
	})
}
