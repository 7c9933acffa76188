package definition

import (
	"slices"
	"testing"
)

// Whatever the first release lacks gets the present Format. So an addition after that
// format's release would be taken by processes that cannot run it, unless Format is raised.
func TestAStepHasOnlyTheMembersThatItsFormatWasReleasedWith(t *testing.T) {
	added := map[int][]string{
		2: {"graph", "annotate", "publish", "return", "continue", "retry_if", "needs"},
	}
	known := slices.Clone(firstMembers["a step"])
	for format := FirstFormat + 1; format <= Format; format++ {
		known = append(known, added[format]...)
	}
	for _, member := range ofDefinitions.stepFields {
		if !slices.Contains(known, member) {
			t.Errorf("format %d has no member %s; list it here under a format that has not been released, "+
				"and see Formats in docs/contribute/core.md", Format, member)
		}
	}
}
