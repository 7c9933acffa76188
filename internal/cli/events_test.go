package cli

import (
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestApplyStoresTriggersAndSourcesAndAnEventShowsWhatItDid(t *testing.T) {
	u := online(t)
	trigger := u.file("same.trigger.yaml", "event: paid\nstart:\n  definition: same\n  id: order-${event.key}\n")
	files := []string{trigger, u.file("shop.yaml", "verify: none\n"), u.file("same.yaml", identity)}
	broken := u.file("broken.yaml", "event: paid\nstart: {definition: same}\noverlap: never\n")
	u.refuses(exitRefused, "broken.yaml:3: overlap must be", "validate", broken)
	u.ok("validate", trigger)
	u.refuses(exitRefused, "broken.yaml:3: overlap must be", append([]string{"apply", broken}, files...)...)
	// Only the server can tell what is wrong with these.
	unsigned := u.file("unsigned.yaml", "verify: github\nsecret: absent\n")
	u.refuses(exitRefused, "unsigned.yaml:2: secret must name a stored secret", append([]string{"apply", unsigned}, files...)...)
	u.refuses(exitRefused, "same.trigger.yaml:3: ", "apply", "--dry-run", trigger)
	contains(t, u.ok(append([]string{"apply", "--dry-run"}, files...)...), "same: a valid trigger", "shop: a valid source")
	equal(t, u.ok("definitions")+u.ok("sources"), "")

	contains(t, u.ok(append([]string{"apply"}, files...)...), "same: version 1 created", "same: trigger created", "shop: source created, at "+u.URL+"/sources/")
	u.ok("triggers", "pause", "same")
	u.ok("apply", "--dry-run", trigger)
	u.prints("triggers", "same paid same allow paused")
	u.ok("triggers", "resume", "same")
	u.prints("triggers get same", "State active", "order-${event.key}")
	u.prints("sources get shop", "Verify none")

	equal(t, u.ok("publish", "paid", "9007199254740993", "--key", "7", "--id", "p1"), "p1\n")
	pgtest.Eventually(t, "the trigger has started its flow", func() bool { return u.ok("list") != "" })
	equal(t, string(u.Await("order-7", client.Completed).Output), "9007199254740993")
	u.prints("events --key 7", "p1 paid 7", "9007199254740993")
	u.prints("events get p1", "started same order-7")

	u.ok("apply", u.file("same.trigger.yaml", "event: paid\nstart: {definition: same}\nwindow: {quiet_ms: 3600000}\n"))
	u.ok("publish", "paid", "--key", "acme")
	pgtest.Eventually(t, "the trigger has opened a window", func() bool { return u.ok("triggers", "windows", "same") != "" })
	u.prints("triggers windows same", "acme 1")
	u.refuses(exitRefused, "absent", "triggers", "windows", "absent")
	u.ok("triggers", "delete", "same")
	u.ok("sources", "delete", "shop")
	equal(t, u.ok("triggers")+u.ok("sources"), "")
}

func TestGetShowsTheKeyOfAnEventAndEachOptionOfAWait(t *testing.T) {
	u := online(t)
	u.Define("w", `steps:
  - {name: a, wait: {any: [{signal: stop}, {signal: plan}]}}
  - {name: b, wait: {any: [{event: paid, key: "${flow.id}"}, {signal: stop}, {event: tick}]}}`)
	u.Begin(`{"definition": "w", "id": "f"}`)
	u.prints("get f", `waits for the signal "stop" or the signal "plan"`, "Send one: sluice signal f stop")
	u.ok("signal", "f", "plan")
	u.prints("get f", `waits for the event "paid" with the key "f" or the signal "stop" or the event "tick" with no key`)
}
