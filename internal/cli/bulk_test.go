package cli

import (
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestCommandsTakeManyFlows(t *testing.T) {
	u := online(t)
	u.Define("w", `{steps: [{name: w, wait: {signal: go}}], output: "${steps.w}"}`)
	for _, id := range []string{"a", "b", "c"} {
		u.Begin(`{"definition": "w", "id": "` + id + `"}`)
	}
	u.refuses(exitMisuse, "give a flow's id, or choose flows with a filter", "cancel", "--yes")
	u.refuses(exitMisuse, "give only one of", "cancel", "", "--status", "running", "--yes")
	u.refuses(exitMisuse, "--definition", "cancel", "--definition", "", "--status", "running", "--yes")
	u.refuses(exitMisuse, "for one flow's id alone", "replay", "--status", "failed", "--plan")

	u.prints("cancel a --dry-run", "1 would be done")
	u.prints("pause -d w -y", "3 done")
	u.prints("resume -s paused -y --json", `"status":"completed"`, `"done":3`)
	u.prints("migrate -d w -y", "0 done, 3 skipped")
	u.prints("resend a", "1 skipped")
	u.prints("signal go 7 --id-prefix a -y", "1 done")
	equal(t, string(u.Await("a", client.Completed).Output), "7")

	cancel := u.piping("b\r\nc\nnone\n").begin("cancel", "--ids-from", "-", "--yes").exits(exitFailed)
	contains(t, cancel.out.String(), "2 done, 0 skipped, 1 failed", "none not_found")
	id := strings.TrimSpace(u.ok("delete", "-s", "cancelled", "-y", "--no-wait"))
	u.prints("operations watch "+id, "2 done")
	u.prints("operations get "+id, `Filter {"status":"cancelled"}`, "100% 2/2")
	u.prints("operations", id+" delete completed 2 2 0 0", "cancel (dry run)")
}

func TestProgressFitsANarrowTerminal(t *testing.T) {
	line := progressBar(&client.Operation{Total: 50000, Done: 25000, Skipped: 3})
	equal(t, fitProgress(line, 79), "[############            ]  50%  25003/50000, 3 skipped")
	equal(t, fitProgress(line, 39), " 50%  25003/50000, 3 skipped")
	equal(t, fitProgress(line, 4), " 50%")
}
