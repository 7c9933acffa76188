package payload

import "bytes"

// This file finds where JSON values end, without validating or decoding them.
// No library does only that: jsontext validates all that it skips (see
// BenchmarkMembers), and gjson unescapes each string and parses each number that
// it yields. The functions expect checked JSON, but do not panic on other bytes.

const whiteSpace = " \t\r\n"

// afterQuote returns the index after the first unescaped quote at or after
// raw[i], or len(raw) if there is none.
func afterQuote(raw []byte, i int) int {
	for {
		n := bytes.IndexByte(raw[i:], '"')
		if n < 0 {
			return len(raw)
		}
		i += n
		before := i - 1
		for before >= 0 && raw[before] == '\\' {
			before--
		}
		if backslashes := i - 1 - before; backslashes%2 == 0 {
			return i + 1
		}
		i++
	}
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

// deeperThan reports whether raw nests more than limit arrays and objects.
func deeperThan(raw []byte, limit int) bool {
	// Most payloads have too few brackets to be too deep, and counting is fast.
	if len(raw) <= limit || bytes.Count(raw, []byte{'['})+bytes.Count(raw, []byte{'{'}) <= limit {
		return false
	}
	depth := 0
	for i := 0; i < len(raw); i++ {
		switch raw[i] {
		case '"':
			i = afterQuote(raw, i+1) - 1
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
			i = afterQuote(raw, i+1) - 1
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
		return afterQuote(raw, i+1)
	case '[', '{':
		for depth := 0; i < len(raw); i++ {
			switch raw[i] {
			case '"':
				i = afterQuote(raw, i+1) - 1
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
