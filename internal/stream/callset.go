package stream

import (
	"slices"
	"strconv"
	"strings"
)

// maxRuns bounds a callSet. Past it, the oldest hole counts as seen.
const maxRuns = 64

// callSet holds the seq numbers that a lease has used, as the first and last of
// each run, in order. Remembering only the highest would take a call that was
// overtaken on the network for a repeat, and drop its frames.
type callSet []int64

func (s callSet) has(seq int64) bool {
	i, found := slices.BinarySearch(s, seq)
	return found || i%2 == 1
}

// with adds a number that is not negative and not yet in the set.
func (s callSet) with(seq int64) callSet {
	i, _ := slices.BinarySearch(s, seq)
	s = slices.Insert(s, i, seq, seq)
	if i+2 < len(s) && s[i+2]-1 == seq {
		s = slices.Delete(s, i+1, i+3)
	}
	if i > 0 && s[i-1] == seq-1 {
		s = slices.Delete(s, i-1, i+1)
	}
	if len(s) > 2*maxRuns {
		s = slices.Delete(s, 1, 3)
	}
	return s
}

// literal writes the set as a PostgreSQL array, since arrays of arrays cannot be ragged.
func (s callSet) literal() string {
	numbers := make([]string, len(s))
	for i, n := range s {
		numbers[i] = strconv.FormatInt(n, 10)
	}
	return "{" + strings.Join(numbers, ",") + "}"
}
