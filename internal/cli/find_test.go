package cli

import (
	"strings"
	"testing"
)

func TestAnOperatorFindsOutWhyFlowsHaveFailedOrWait(t *testing.T) {
	u := online(t)
	u.Define("approval", approval)
	u.Define("remote", remote)
	u.Define("doomed", `steps: [{name: stop, fail: {category: "${input}", message: stolen card}}]`)
	for id, category := range map[string]string{"order:1041": "fraud", "order:1042": "fraud", "order:7": "down"} {
		u.ok("start", "doomed", "--id", id, "-i", `"`+category+`"`)
	}
	u.ok("start", "approval", "--id", "asks")
	u.ok("start", "remote", "--id", "stuck")

	equal(t, u.ok("count"), "5\n")
	equal(t, u.ok("count", "--status", "failed", "--group-by", "error-category,step"),
		"COUNT  ERROR_CATEGORY  STEP\n2      fraud           stop\n1      down            stop\n")
	equal(t, u.ok("count", "--live", "--version", "1", "-g", "version", "-g", "waiting"),
		"COUNT  VERSION  WAITING\n1      1        no_worker\n1      1        signal\n")
	for filter, want := range map[string]string{
		"--id-contains 1042": "fraud at stop: stolen card", "--error-category down --finished-since 1h": "order:7",
		"--waiting signal": "signal at approval", "--step work": "no_worker at work",
	} {
		if out := u.ok(strings.Fields("list " + filter)...); strings.Count(out, "\n") != 2 || !strings.Contains(out, want) {
			t.Errorf("list %s printed %q, want one flow with %q", filter, out, want)
		}
	}
	u.prints("stats --window 1d", "5 started", "3 failed", "2 are live", "fraud", "no_worker")

	u.refuses(exitMisuse, "--definition is empty", "count", "--definition=")
	u.refuses(exitMisuse, "--step is empty", "list", "--step=")
	equal(t, u.ok("count", "--activity", "absent")+u.ok("count", "--blocked-by", "absent"), "0\n0\n")
	u.refuses(exitMisuse, "KEY=VALUE", "count", "--label", "tenant")
	u.refuses(exitRefused, "group_by", "count", "-g", "colour")
	contains(t, u.ok("list", "--definition="), "order:7", "asks")
}
