package console_test

import (
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

// longName is long enough to push buttons off the screen if it is not cut short.
var longName = strings.Repeat("nightly-sync.", 6) + "europe"

func TestAScheduleIsCreatedPausedAndEditedWithItsInputIntact(t *testing.T) {
	a, b := deploy(t)
	a.Define(longName, waitFlow)
	b.visit("#/schedules")
	b.press("button", "New schedule")
	b.fill("Name", "yearly")
	b.fill("Cron", "61 * * * *")
	b.see("dialog .notice", "61")
	b.fill("Cron", "0 12 29 2 *")
	b.see("dialog .times", "On your clock")
	b.fill("Definition", "absent")
	b.press("dialog button", "Create")
	b.seeError("Definition", "no definition")
	b.picture("schedule-new")
	b.fill("Definition", longName)
	b.fill("Input", `{"account": 731902846571930467}`)
	b.fill("Options", `{"labels": {"team": "billing"}}`)
	b.submit("Create")
	b.doubleClick(".heading button", "Pause", func() { b.see(".heading button:not([aria-busy])", "Resume") })
	b.press(".heading button", "Edit")
	b.fill("Time zone", "Europe/Paris")
	b.submit("Save")

	s, err := a.Client.GetSchedule(t.Context(), "yearly")
	a.Must(err)
	equal(t, "paused", s.Paused, true)
	equal(t, "the time zone", s.Timezone, "Europe/Paris")
	equal(t, "the input", string(s.Start.Input), `{"account":731902846571930467}`)
	equal(t, "the label", s.Start.Labels["team"], "billing")
	b.see(".times", "-02-29 12:00")
	b.see(".times", "In Europe/Paris")
	b.doubleClick(".heading button", "Run now", func() {
		b.see("a", "sched:yearly:")
		b.settle()
	})
	b.look("schedule")
	equal(t, "the runs asked for", b.sent(endingIn("/run")), 1)

	_, _, err = a.Client.PutSchedule(t.Context(), longName, client.ScheduleSpec{Cron: "@yearly", Timezone: "Asia/Tokyo", Start: client.ScheduledStart{Definition: longName}})
	a.Must(err)
	a.Must(a.Client.DeleteDefinition(t.Context(), longName))
	b.press(".crumb", "Schedules")
	b.see("tbody tr", "-01-01 00:00")
	b.look("schedules")
	b.fitsLaptops("schedules")
	b.press("td button", "Pause")
	b.see("tbody tr:first-child", "Paused")

	b.press("td a", "yearly")
	b.press(".heading button", "Delete")
	b.submit("Delete")
	b.seeCount("tbody tr", 1)
}
