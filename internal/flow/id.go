package flow

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// The length limits of an id.
const (
	maxIDCodeUnits = 400 // in UTF-16
	maxIDBytes     = 1023
)

// CheckID refuses an id that is not portable with the fault invalid_flow_id,
// whose member "rule" names the first rule broken. The fault has no pointer.
func CheckID(id string) error {
	rule, advice := brokenIDRule(id)
	if rule == "" {
		return nil
	}
	return fault.New(fault.Invalid, "invalid_flow_id",
		"the flow id %s %s. The ids of child and scheduled flows grow from their parent's id or schedule's name and obey the same rules, so leave room",
		payload.Quote(id), advice).With("rule", rule)
}

func brokenIDRule(id string) (rule, advice string) {
	units := 0
	for _, r := range id {
		units += utf16.RuneLen(r)
	}
	switch i := strings.IndexFunc(id, forbiddenInID); {
	case id == "":
		return "empty", "is empty; give at least one character, or leave the id out to have one made"
	case units > maxIDCodeUnits:
		return "too_long", fmt.Sprintf("is %d UTF-16 code units long, over the limit of %d; shorten it or use a hash of it", units, maxIDCodeUnits)
	case len(id) > maxIDBytes:
		return "too_many_bytes", fmt.Sprintf("is %d bytes in UTF-8, over the limit of %d; shorten it or use a hash of it", len(id), maxIDBytes)
	case id[0] == ' ' || id[len(id)-1] == ' ':
		return "surrounding_space", "starts or ends with a space; trim it"
	case i >= 0:
		r, _ := utf8.DecodeRuneInString(id[i:])
		return "forbidden_character", fmt.Sprintf(`holds %q (%U); replace each /, \, ?, # and control character, for example with : or -`, r, r)
	case !utf8.ValidString(id):
		return "forbidden_character", "holds invalid UTF-8; send it as UTF-8"
	case id == "." || id == "..":
		return "dot_segment", "cannot be addressed by a URL; add another character"
	}
	return "", ""
}

func forbiddenInID(r rune) bool {
	return r == '/' || r == '\\' || r == '?' || r == '#' || unicode.IsControl(r)
}
