package payload

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
)

// How much a message repeats of what a user sent, or of an error about it.
const (
	maxShownNumberBytes  = 40
	maxShownTextBytes    = 80
	maxShownSyntaxBytes  = 200 // of the JSON parser's error
	maxShownCauseBytes   = 300 // of the error of a type that decodes itself
	maxShownPointerBytes = 1024
)

const ellipsis = "…"

// CleanText makes any text fit to store and show: NUL and invalid UTF-8 become
// U+FFFD, and text over maxBytes is cut to that, ending in an ellipsis.
func CleanText(s string, maxBytes int) string {
	s = strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
	if len(s) <= maxBytes {
		return s
	}
	end, mark := maxBytes-len(ellipsis), ellipsis
	if end < 0 {
		end, mark = max(maxBytes, 0), ""
	}
	for end > 0 && !utf8.RuneStart(s[end]) {
		end--
	}
	return s[:end] + mark
}

// Quote puts a user's text in quotes for a message, shortened if it is long.
func Quote(s string) string {
	if len(s) > maxShownTextBytes {
		s = CleanText(s, maxShownTextBytes)
	}
	return strconv.Quote(s)
}

// TypeName names the type of a checked JSON value for a message: "an object", "null".
func TypeName(raw []byte) string {
	value, _ := nextValue(raw, 0)
	if len(value) == 0 {
		return "null"
	}
	switch value[0] {
	case '{':
		return "an object"
	case '[':
		return "an array"
	case '"':
		return "a string"
	case 't', 'f':
		return "a boolean"
	case 'n':
		return "null"
	}
	return "a number"
}

// Describe shows a checked JSON value in a message: an array or an object by
// its type, and anything else by its text.
func Describe(raw []byte) string {
	switch {
	case len(raw) == 0 || IsObject(raw) || IsArray(raw):
		return TypeName(raw)
	case IsString(raw):
		return "the string " + Quote(Unquote(raw))
	}
	return CleanText(string(raw), maxShownNumberBytes)
}

// UnknownField is the message for a member whose name is not among the known.
func UnknownField(name string, known []string) string {
	return unknownField(name, known, "the fields here are "+strings.Join(known, ", "))
}

// unknownField suggests the nearest known name, or else ends with hint.
func unknownField(name string, known []string, hint string) string {
	if nearest := Nearest(name, known); nearest != "" {
		hint = fmt.Sprintf("did you mean %q?", nearest)
	}
	return fmt.Sprintf("unknown field %s; %s", Quote(name), hint)
}

// MaxStoredDetailBytes bounds an error's words where they are stored.
const MaxStoredDetailBytes = 1024

// Explain gives the code and the detail of an error that is stored for users to read later.
// It keeps the text of an unexpected one to itself.
func Explain(err error) (code, detail string) {
	if f := fault.As(err); f != nil {
		return f.Code, CleanText(f.Detail, MaxStoredDetailBytes)
	}
	return "internal", "it failed unexpectedly; Sluice's log has the cause"
}
