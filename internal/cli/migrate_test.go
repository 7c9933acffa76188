package cli

import "testing"

func TestAFlowIsMovedMendedAndReplayed(t *testing.T) {
	u := online(t)
	u.Define("long", `steps: [{name: w, wait: {signal: go}}, {name: a, set: 1}, {name: b, set: 2}]`)
	u.ok("start", "long", "--id", "f")
	u.Define("long", `steps: [{name: a, set: 1}, {name: b, set: 2}, {name: w, wait: {signal: go}}]`)
	contains(t, u.begin("migrate", "f").exits(exitRefused).err.String(), "a has yet to run", "b has yet to run")

	u.Define("long", `steps: [{name: z, set: 0}, {name: w, wait: {signal: go}}, {name: a, wait: {signal: go}}]`)
	u.prints("migrate f --dry-run", "stays on version 1", "do not run: z")
	u.prints("migrate f --version 3", "is on version 3")
	u.refuses(exitRefused, "has not begun", "step", "retry", "f", "a")
	u.prints("step complete f w 5", "is running")
	u.prints("step retry f a", "no backoff")
	u.prints("step fail f a --category stuck", "is failed")
	u.prints("history f", "from version 1 to 3", "by key", "stuck")

	contains(t, u.ok("replay", "f", "--plan", "--from-step", "w"), "w a")
	u.refuses(exitMisuse, "--output", "replay", "f", "--output", "a")
	u.ok("replay", "f", "--output", "a=[1,2]")
	contains(t, u.ok("get", "f", "--json"), `"output":[1,2]`)
}
