package payload

import (
	"bytes"
	"encoding/json"

	"github.com/go-json-experiment/json/jsontext"
)

// IsNull reports whether a checked JSON value is null or absent.
func IsNull(raw []byte) bool { return len(raw) == 0 || raw[0] == 'n' }

// IsBool reports whether a checked JSON value is true or false.
func IsBool(raw []byte) bool { return startsWith(raw, 't') || startsWith(raw, 'f') }

// IsNumber reports whether a checked JSON value is a number.
func IsNumber(raw []byte) bool {
	return len(raw) > 0 && (raw[0] == '-' || '0' <= raw[0] && raw[0] <= '9')
}

// IsString reports whether a checked JSON value is a string.
func IsString(raw []byte) bool { return startsWith(raw, '"') }

// IsArray reports whether a checked JSON value is an array.
func IsArray(raw []byte) bool { return startsWith(raw, '[') }

// IsObject reports whether a checked JSON value is an object.
func IsObject(raw []byte) bool { return startsWith(raw, '{') }

func startsWith(raw []byte, c byte) bool { return len(raw) > 0 && raw[0] == c }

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

// StringEquals reports whether a checked JSON string, such as a key, holds text.
// It allocates only if the string has escapes.
func StringEquals(quoted []byte, text string) bool {
	if len(quoted) >= 2 && bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1:len(quoted)-1]) == text
	}
	return Unquote(quoted) == text
}
