package payload

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
)

const (
	// MaxNameBytes is the length limit of a name that CheckName accepts.
	MaxNameBytes = 128

	maxPointerBytes = 1024
	maxQuotedBytes  = 80
	ellipsis        = "…"
)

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
	if len(s) > maxQuotedBytes {
		s = CleanText(s, maxQuotedBytes)
	}
	return strconv.Quote(s)
}

// CheckText refuses text that is over maxBytes or that PostgreSQL cannot store.
func CheckText(pointer, s string, maxBytes int) error {
	subject := CleanText(strings.TrimPrefix(pointer, "/"), maxQuotedBytes)
	if subject == "" {
		subject = "the text"
	}
	switch {
	case len(s) > maxBytes:
		return fault.Field(pointer, "%s is %d bytes long, over its limit of %d; shorten it", subject, len(s), maxBytes)
	case !utf8.ValidString(s):
		return fault.Field(pointer, "%s holds invalid UTF-8; send it as UTF-8", subject)
	case strings.IndexByte(s, 0) >= 0:
		return fault.Field(pointer, "%s holds a NUL character (U+0000); remove it", subject)
	}
	return nil
}

// CheckName refuses a name unless it is 1 to 128 ASCII letters, digits, '_', '-'
// and '.', and starts with neither of the last two. what is the kind of thing
// named, as in "definition". The fault has no pointer.
func CheckName(what, name string) error {
	var cause string
	switch i := strings.IndexFunc(name, notInNames); {
	case name == "":
		cause = "is empty"
	case i >= 0:
		r, _ := utf8.DecodeRuneInString(name[i:])
		cause = "holds " + strconv.QuoteRune(r)
	case len(name) > MaxNameBytes:
		cause = "is " + strconv.Itoa(len(name)) + " characters long"
	case name[0] == '.' || name[0] == '-':
		cause = "starts with '" + name[:1] + "'"
	default:
		return nil
	}
	return fault.Field("", "the %s name %s %s; use 1 to %d ASCII letters, digits, '_', '-' and '.', not starting with '.' or '-'",
		strings.TrimSuffix(what, " name"), Quote(name), cause, MaxNameBytes)
}

func notInNames(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '_' && r != '-' && r != '.'
}

// Nearest returns the known word that word is most likely a slip for, or "" if
// none is close. Case, '_' and '-' do not count as differences.
func Nearest(word string, known []string) string {
	if len(word) > MaxNameBytes {
		return ""
	}
	word = folded(word)
	best, least := "", 0
	for _, candidate := range known {
		if len(candidate) > MaxNameBytes {
			continue
		}
		other := folded(candidate)
		edits := editDistance(word, other)
		partOf := min(len(word), len(other)) >= 3 && (strings.Contains(other, word) || strings.Contains(word, other))
		if (partOf || edits <= (max(len(word), len(other))+1)/3) && (best == "" || edits < least) {
			best, least = candidate, edits
		}
	}
	return best
}

var separators = strings.NewReplacer("_", "", "-", "")

func folded(word string) string { return separators.Replace(strings.ToLower(word)) }

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
