package payload

import (
	"bytes"
	"encoding/json"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// The scanners in this file only find where things end, which is several times
// faster than parsing. They expect checked JSON but survive any bytes.

const space = " \t\r\n"

// stringEnd returns the index after the string that opens at raw[i].
func stringEnd(raw []byte, i int) int {
	for {
		n := bytes.IndexByte(raw[i+1:], '"')
		if n < 0 {
			return len(raw)
		}
		i += n + 1
		escapes := 0
		for raw[i-1-escapes] == '\\' {
			escapes++
		}
		if escapes%2 == 0 {
			return i + 1
		}
	}
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

func deeperThan(raw []byte, limit int) bool {
	if len(raw) <= limit || bytes.Count(raw, []byte{'['})+bytes.Count(raw, []byte{'{'}) <= limit {
		return false
	}
	depth := 0
	for i := 0; i < len(raw); i++ {
		switch raw[i] {
		case '"':
			i = stringEnd(raw, i) - 1
		case '[', '{':
			if depth++; depth > limit {
				return true
			}
		case ']', '}':
			depth--
		}
	}
	return false
}

// compact copies raw without its white space.
func compact(raw []byte) []byte {
	out := make([]byte, 0, len(raw))
	from := 0
	for i := 0; i < len(raw); i++ {
		if c := raw[i]; c == '"' {
			i = stringEnd(raw, i) - 1
		} else if isSpace(c) {
			out = append(out, raw[from:i]...)
			from = i + 1
		}
	}
	return append(out, raw[from:]...)
}

// valueEnd returns the index after the value that starts at raw[i].
func valueEnd(raw []byte, i int) int {
	switch raw[i] {
	case '"':
		return stringEnd(raw, i)
	case '[', '{':
		for depth := 0; i < len(raw); i++ {
			switch raw[i] {
			case '"':
				i = stringEnd(raw, i) - 1
			case '[', '{':
				depth++
			case ']', '}':
				if depth--; depth == 0 {
					return i + 1
				}
			}
		}
		return i
	}
	for i++; i < len(raw) && raw[i] != ',' && raw[i] != ']' && raw[i] != '}' && !isSpace(raw[i]); {
		i++
	}
	return i
}

// nextValue returns the first value or key at or after raw[i], and its end.
// It returns nil at the end of the enclosing array or object.
func nextValue(raw []byte, i int) (value []byte, end int) {
	for i < len(raw) && (raw[i] == ',' || raw[i] == ':' || isSpace(raw[i])) {
		i++
	}
	if i >= len(raw) || raw[i] == ']' || raw[i] == '}' {
		return nil, i
	}
	end = valueEnd(raw, i)
	return raw[i:end:end], end
}

// Items yields the items of a checked JSON array, as slices of it.
func Items(array []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		item, end := nextValue(array, bytes.IndexByte(array, '[')+1)
		for item != nil && yield(item) {
			item, end = nextValue(array, end)
		}
	}
}

// Members yields the keys, still quoted, and the values of a checked JSON
// object, as slices of it.
func Members(object []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		var key, value []byte
		for end := bytes.IndexByte(object, '{') + 1; ; {
			key, end = nextValue(object, end)
			if value, end = nextValue(object, end); value == nil || !yield(key, value) {
				return
			}
		}
	}
}

// IsNull reports whether a checked JSON value is null or absent.
func IsNull(raw []byte) bool { return len(raw) == 0 || raw[0] == 'n' }

// IsNumber reports whether a checked JSON value is a number.
func IsNumber(raw []byte) bool {
	return len(raw) > 0 && (raw[0] == '-' || '0' <= raw[0] && raw[0] <= '9')
}

// OrNull returns a JSON value, or null if it is absent.
func OrNull(raw []byte) json.RawMessage {
	if len(raw) == 0 {
		return json.RawMessage("null")
	}
	return raw
}

// Unquote returns the text of a checked JSON string.
func Unquote(quoted []byte) string {
	if len(quoted) >= 2 && bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // it cannot fail on checked JSON
	return string(text)
}
