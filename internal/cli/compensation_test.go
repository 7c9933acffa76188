package cli

import "testing"

func TestGetShowsTheFailedCompensationOfAFlowThatCompleted(t *testing.T) {
	u := online(t)
	u.Define("race", `steps: [{name: race, parallel: {need: 1, branches: {
		slow: [{name: charge, set: 1, compensate: [{name: refund, fail: {message: no refund}}]}, {name: nap, sleep: 1h}],
		fast: [{name: win, set: 1}]}}}]`)
	u.ok("start", "race", "--id", "f")
	contains(t, u.ok("get", "f"), "completed", "Compensation that failed", "no refund")
}
