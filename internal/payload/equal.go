package payload

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

// Equal reports whether two checked JSON texts hold the same value. Key order,
// white space, escapes and the spelling of numbers do not matter, and numbers
// are compared exactly. An empty text stands for null.
func Equal(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	a, errA := sortKeys(a)
	b, errB := sortKeys(b)
	if errA != nil || errB != nil {
		return false
	}
	// Now only the spelling of numbers can differ between equal values.
	for len(a) > 0 && len(b) > 0 {
		x, y := firstToken(a), firstToken(b)
		if !bytes.Equal(x, y) && (!IsNumber(x) || !IsNumber(y) || CompareNumbers(string(x), string(y)) != 0) {
			return false
		}
		a, b = a[len(x):], b[len(y):]
	}
	return len(a) == len(b)
}

// sortKeys also gives each string one spelling. jsontext's Canonicalize does
// both, but rounds numbers to float64.
func sortKeys(raw []byte) ([]byte, error) {
	if len(raw) == 0 {
		return []byte("null"), nil
	}
	return jsontext.AppendFormat(nil, raw, jsontext.ReorderRawObjects(true))
}

func firstToken(raw []byte) []byte {
	if IsString(raw) || IsNumber(raw) {
		return raw[:valueEnd(raw, 0)]
	}
	return raw[:1]
}
