package cli

import (
	"fmt"
	"testing"
)

func TestPeopleWhoEditAtOnceLoseNothingAndAreAudited(t *testing.T) {
	u := online(t)
	u.ok("limits", "set", "vendor", "--concurrency", "1", "--if-absent")
	first, err := u.Client.GetLimit(t.Context(), "vendor", nil)
	u.Must(err)
	var edits []*command
	for i := range 4 {
		edits = append(edits, u.begin("limits", "set", "vendor", "--key", fmt.Sprint("k", i), "--concurrency", "7"))
	}
	for _, c := range edits {
		c.exits(exitOK)
	}
	u.prints("limits get vendor", "k0 7", "k1 7", "k2 7", "k3 7", `ETag "`)

	u.refuses(exitRefused, "has changed", "limits", "set", "vendor", "--concurrency", "2", "--if-match", first.ETag)
	u.refuses(exitRefused, "has changed", "limits", "delete", "vendor", "--if-match", "")
	u.refuses(exitMisuse, "cannot both", "limits", "set", "vendor", "--concurrency", "2", "--if-match", "x", "--if-absent")
	u.ok("apply", "--if-absent", u.file("a.yaml", "steps: [{name: a, set: 1}]"))
	u.refuses(exitRefused, "exists already", "apply", "--if-absent", u.file("a.yaml", "steps: [{name: a, set: 2}]"))
	u.refuses(exitRefused, "there is no schedule", "schedules", "pause", "absent")
	u.prints("audit --action definition", `operator definition.put a {"version":1}`)
}
