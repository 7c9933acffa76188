package console_test

import (
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestADefinitionIsWrittenWithItsFaultsShownAndNobodysChangeLost(t *testing.T) {
	a, b := deploy(t)
	b.visit("#/definitions")
	b.see(".empty", "No definitions yet")
	a.Define("taken", waitFlow)
	b.press("button", "New definition")
	b.fill("Name", "taken")
	b.press("button", "Save")
	b.seeError("Name", "already one named taken")
	b.fill("Name", "not a name")
	b.press("button", "Save")
	b.seeError("Name", "ASCII letters")
	b.fill("Name", "greet")
	b.press("button", "Save")
	b.see(".heading .chip", "v1")

	b.press("button", "Edit")
	b.fill("Source", "steps:\n  - name: a\n    set: 1\n  - name: b\n    sleep: soon\n")
	b.press(".fault", "Line 5")
	b.until(`document.activeElement.value?.slice(document.activeElement.selectionStart).startsWith("    sleep")`)
	b.look("definition-editor")
	b.keys("    set: 2")
	b.see(".notice", "version 2")
	b.visit("#/limits")
	a.Define("greet", "steps:\n  - name: theirs\n    set: 1\n")
	b.visit("#/definitions/greet?edit=true")
	b.press("button", "Save")
	b.see(".conflict ins", "theirs")
	b.picture("definition-conflict")
	b.press("button", "Save over their change")
	b.see(".heading .chip", "v3")
	saved, err := a.Client.GetDefinition(t.Context(), "greet", nil)
	a.Must(err)
	equal(t, "the source", saved.Source, "steps:\n  - name: a\n    set: 1\n  - name: b\n    set: 2\n")
	b.press(".versions a", "Version 1")
	b.see(".source", "Greet someone")
}

func TestADefinitionShowsItsChangesWarningsAndLiveFlowsAndIsPaused(t *testing.T) {
	a, b := deploy(t)
	const first = `description: Take an order from payment to delivery.
steps:
  # Large orders need a person.
  - name: approval
    wait: {signal: approve, timeout: 3d}
  - name: charge
    activity:
      name: charge-card
      input: ${input.total}
`
	a.Define("order", first)
	a.Begin(`{"id":"old-1","definition":"order"}`)
	a.Begin(`{"id":"old-2","definition":"order"}`)
	a.Define("order", strings.Replace(first, "3d", "7d", 1)+"input_schema:\n  properties:\n    total: {default: 0}\n")
	a.Define(longName, waitFlow)

	b.visit("#/definitions")
	b.see("tbody tr", "2 live")
	b.look("definitions")
	b.press("td a", "order")
	b.see(".fault", "Line 12")
	b.see(".versions li:last-child a[href*='version=1&live=true']", "2 live")
	b.look("definition")
	b.press(".tabs a", "Changes")
	b.see(".difference del", "3d")
	b.see(".difference ins", "7d")
	b.look("definition-changes")

	b.press(".versions a", "Version 1")
	b.see(".notice", "still follow it: 2 live")
	b.picture("definition-older")
	b.press(".notice button", "Migrate")
	b.submit("Migrate")
	pgtest.Eventually(t, "the flows are on the newest version", func() bool { return a.Flow("old-1").Version == 2 && a.Flow("old-2").Version == 2 })

	b.visit("#/definitions/order")
	b.press(".heading button", "Pause")
	b.submit("Pause")
	a.Begin(`{"id":"held","definition":"order"}`)
	b.visit("#/flows/held")
	b.press(".why a", "Open the definition")
	b.see(".notice", "Starts are accepted and wait")
	b.picture("definition-paused")
	b.press(".heading button", "Resume")
	a.AwaitWait("held", "signal")
	equal(t, "the status", a.Flow("held").Status, client.Running)
}
