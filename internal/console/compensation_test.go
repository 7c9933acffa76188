package console_test

import "testing"

func TestAFlowThatCompletedWarnsOfWorkThatIsNotUndone(t *testing.T) {
	a, b := deploy(t)
	a.Define("race", `steps: [{name: race, parallel: {need: 1, branches: {
		slow: [{name: charge, set: 1, compensate: [{name: refund, fail: {message: no refund}}]}, {name: nap, sleep: 1h}],
		fast: [{name: win, set: 1}]}}}]`)
	a.Begin(`{"id":"f","definition":"race"}`)
	b.visit("#/flows/f")
	b.see(".why", "1 compensation failed, so some work is not undone")
	b.see(".why", "no refund")
}
