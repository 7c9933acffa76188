package cli

import "testing"

func TestAWrongGuessNamesTheFix(t *testing.T) {
	u := online(t)
	u.refuses(exitMisuse, `no command "status"; did you mean "get"?`, "status", "f")
	u.refuses(exitMisuse, "input goes after --input", "start", "order", `{"id": 1}`)
	u.refuses(exitMisuse, "--window must be from 1m to 30d", "stats", "--window", "100d")
}
