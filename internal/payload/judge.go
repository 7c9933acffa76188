package payload

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxShown is the most bytes of a number that a message repeats.
const maxShown = 40

// Describe shows a checked JSON value in a message.
func Describe(raw []byte) string {
	switch {
	case len(raw) == 0 || raw[0] == '{' || raw[0] == '[':
		return Kind(raw)
	case raw[0] == '"':
		return "the string " + Quote(Unquote(raw))
	}
	return CleanText(string(raw), maxShown)
}

// Whole reads any spelling of a whole number. With an error it returns the
// bound that was passed, or else least.
func Whole(raw []byte, least, most int64) (int64, error) {
	const int64Digits = 19
	text, span := string(raw), fmt.Sprintf("from %d to %d", least, most)
	if most == math.MaxInt64 {
		span = fmt.Sprintf("from %d up", least)
	}
	bound := least
	if IsNumber(raw) {
		digits, _ := WholeNumber(text, int64Digits)
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil && least <= n && n <= most {
			return n, nil
		}
		if CompareNumbers(text, strconv.FormatInt(most, 10)) > 0 {
			bound = most
		}
	}
	return bound, fmt.Errorf("must be a whole number %s, not %s", span, Describe(raw))
}

// JudgeText refuses text that is too long, or that a text column cannot hold.
func JudgeText(s string, maxBytes int) error {
	switch {
	case len(s) > maxBytes:
		return fmt.Errorf("has %d bytes and the limit is %d", len(s), maxBytes)
	case strings.ContainsRune(s, 0) || !utf8.ValidString(s):
		return errors.New("must be valid UTF-8 without a NUL character")
	}
	return nil
}

// UnknownField is the whole message for a member that is not among the known.
func UnknownField(name string, known []string) string {
	if near := Nearest(name, known); near != "" {
		return fmt.Sprintf("unknown field %s; did you mean %q?", Quote(name), near)
	}
	return fmt.Sprintf("unknown field %s; the fields here are %s", Quote(name), strings.Join(known, ", "))
}
