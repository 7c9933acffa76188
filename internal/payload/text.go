package payload

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
)

// MaxNameBytes is the length limit of a name that CheckName accepts.
const MaxNameBytes = 128

// textFlaw is why a text cannot be stored. PostgreSQL's text type takes neither
// invalid UTF-8 nor NUL.
type textFlaw int

const (
	noFlaw textFlaw = iota
	tooLong
	invalidUTF8
	holdsNUL
)

func findFlaw(s string, maxBytes int) textFlaw {
	switch {
	case len(s) > maxBytes:
		return tooLong
	case !utf8.ValidString(s):
		return invalidUTF8
	case strings.IndexByte(s, 0) >= 0:
		return holdsNUL
	}
	return noFlaw
}

// CheckText refuses text that is over maxBytes or that PostgreSQL cannot store.
// The error is a fault about the field at pointer.
func CheckText(pointer, s string, maxBytes int) error {
	flaw := findFlaw(s, maxBytes)
	if flaw == noFlaw {
		return nil
	}
	subject := cmp.Or(CleanText(strings.TrimPrefix(pointer, "/"), maxShownTextBytes), "the text")
	switch flaw {
	case tooLong:
		return fault.Field(pointer, "%s is %d bytes long, over its limit of %d; shorten it", subject, len(s), maxBytes)
	case invalidUTF8:
		return fault.Field(pointer, "%s holds invalid UTF-8; send it as UTF-8", subject)
	default:
		return fault.Field(pointer, "%s holds a NUL character (U+0000); remove it", subject)
	}
}

// CheckStorable applies CheckText's rule for a caller that names the field itself:
// the error continues a sentence, as in "has 9 bytes and the limit is 8".
func CheckStorable(s string, maxBytes int) error {
	switch findFlaw(s, maxBytes) {
	case noFlaw:
		return nil
	case tooLong:
		return fmt.Errorf("has %d bytes and the limit is %d", len(s), maxBytes)
	default:
		return errors.New("must be valid UTF-8 without a NUL character")
	}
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
