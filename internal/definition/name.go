package definition

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

var (
	identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	// No expression reads an awaited step, so its name need only fit in a path.
	awaitedName = regexp.MustCompile(`^[A-Za-z0-9_:-]+$`)
)

// checkName checks the name of a step or of a branch.
func (c *compiler) checkName(name string) error {
	switch {
	case len(name) > MaxNameBytes:
		return payload.CheckStorable(name, MaxNameBytes)
	case name == "catch" || name == "compensate":
		return errors.New("cannot be catch or compensate, which paths use for those lists; choose another, such as recover or undo")
	case c.literal && !awaitedName.MatchString(name):
		return fmt.Errorf("must be letters, digits, _, - and :, not %s", payload.Quote(name))
	case !c.literal && !identifier.MatchString(name):
		return notIdentifier(name)
	}
	return nil
}

func notIdentifier(name string) error {
	example := strings.NewReplacer("-", "_", " ", "_", ".", "_").Replace(name)
	if !identifier.MatchString(example) || len(example) > MaxNameBytes {
		example = "send_mail"
	}
	return fmt.Errorf("must be an identifier (ASCII letters, digits and _, with no digit first) such as %s, not %s", example, payload.Quote(name))
}
