package expr

import (
	"regexp"
	"slices"
	"strings"
)

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// segment is a piece of a string: literal text, or the source of an expression.
type segment struct {
	Text       string `json:"text"`
	Expression bool   `json:"expression,omitempty"`
}

// splitSegments splits a string at its expressions. It reports false if one is not closed.
func splitSegments(s string) (segments []segment, ok bool) {
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			segments = append(segments, segment{Text: text.String()})
			text.Reset()
		}
	}
	for {
		before, after, found := strings.Cut(s, "${")
		text.WriteString(before)
		if !found {
			flush()
			return segments, true
		}
		if strings.HasSuffix(before, "$") { // $${ is a literal ${
			text.WriteByte('{')
			s = after
			continue
		}
		end := closingBrace(after)
		if end < 0 {
			return segments, false
		}
		flush()
		segments = append(segments, segment{Text: after[:end], Expression: true})
		s = after[end+1:]
	}
}

// closingBrace returns the index of the } that ends an expression, or -1.
func closingBrace(s string) int {
	for i, depth := 0, 0; i < len(s); i = tokenEnd(s, i) {
		switch s[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return -1
}

// tokenEnd returns the index after the word, string, comment or other byte at s[i].
func tokenEnd(s string, i int) int {
	start := i
	for i < len(s) && isWordByte(s[i]) {
		i++
	}
	if i < len(s) && strings.IndexByte("\"'`", s[i]) >= 0 {
		prefix := strings.ToLower(s[start:i])
		if raw := prefix == "r" || prefix == "br" || prefix == "rb"; raw || prefix == "" || prefix == "b" {
			return stringEnd(s, i, raw)
		}
	}
	if i > start {
		return i
	}
	if strings.HasPrefix(s[i:], "//") {
		if n := strings.IndexByte(s[i:], '\n'); n >= 0 {
			return i + n
		}
		return len(s)
	}
	return i + 1
}

func isWordByte(c byte) bool {
	return c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

// stringEnd returns the index after the CEL string literal that opens at s[i].
func stringEnd(s string, i int, raw bool) int {
	quote := s[i : i+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(s[i:], triple) {
		quote = triple
	}
	for i += len(quote); i < len(s); i++ {
		if strings.HasPrefix(s[i:], quote) {
			return i + len(quote)
		}
		if s[i] == '\\' && !raw {
			i++
		}
	}
	return len(s)
}

// CEL reserves these words and gives them no meaning. They are hidden from its
// parser, so that one is a variable like any other instead of a syntax error.
var reserved = []string{
	"as", "break", "const", "continue", "else", "for", "function", "if", "import", "let", "loop",
	"namespace", "package", "return", "var", "void", "while",
}

// IsKeyword reports whether CEL keeps a word for itself.
func IsKeyword(word string) bool {
	return slices.Contains(reserved, word) || slices.Contains([]string{"true", "false", "null", "in"}, word)
}

const reservedMark = "__reserved"

// hideReserved appends reservedMark to each reserved word that is not a field's name.
func hideReserved(source string) string {
	var out strings.Builder
	isField := false
	for i := 0; i < len(source); {
		token := source[i:tokenEnd(source, i)]
		out.WriteString(token)
		if !isField && slices.Contains(reserved, token) {
			out.WriteString(reservedMark)
		}
		isField = token == "." || isField && (token == "?" || strings.TrimSpace(token) == "")
		i += len(token)
	}
	return out.String()
}

func revealReserved(text string) string { return strings.ReplaceAll(text, reservedMark, "") }
