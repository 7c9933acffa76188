package payload

import (
	"math"
	"testing"
)

func TestWholeKeepsANumberWithinItsBounds(t *testing.T) {
	for _, c := range []struct {
		raw        string
		most, want int64
		message    string
	}{
		{`5.0`, 9, 5, ""},
		{`9223372036854775807`, math.MaxInt64, math.MaxInt64, ""},
		{`1e30`, 9, 9, "must be a whole number from 1 to 9, not 1e30"},
		{`1.5`, 9, 1, "must be a whole number from 1 to 9, not 1.5"},
		{`"5"`, math.MaxInt64, 1, `must be a whole number from 1 up, not the string "5"`},
	} {
		got, err := IntInRange([]byte(c.raw), 1, c.most)
		if got != c.want || (err == nil) != (c.message == "") || err != nil && err.Error() != c.message {
			t.Errorf("%s: got %d, %v", c.raw, got, err)
		}
	}
}
