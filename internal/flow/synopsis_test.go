package flow

import (
	"fmt"
	"maps"
	"testing"
)

// checkTally checks the stored tally of waits, and one that is made again, against the waits themselves.
func (s *simulation) checkTally(m *Machine, waits []Wait) {
	want := map[[2]string]int{}
	for _, w := range waits {
		want[[2]string{w.Reason, GeneralStep(w.Step)}]++
	}
	for _, which := range []string{"stored", "recounted"} {
		got := map[[2]string]int{}
		for _, w := range m.waitCounts {
			got[[2]string{w.Reason, w.Step}] = w.count
		}
		if !maps.Equal(got, want) || m.otherWaits != 0 {
			s.t.Fatalf("the %s tally of %s is %v and %d others, want %v", which, m.flow.ID, got, m.otherWaits, want)
		}
		m.waitTally = waitTally{} // as the first release leaves it
		check(m.Synopsis())
	}
}

func TestWaitsBeyondTheTallysRoomAreCountedAgainOnceItEmpties(t *testing.T) {
	var tally waitTally
	nodes := make([]*node, maxWaitCounts+2)
	for i := range nodes {
		nodes[i] = &node{path: fmt.Sprint("step", i)}
		nodes[i].wait.reason = waitSleep
		tally.countWait(nodes[i])
	}
	tally.uncountWait(nodes[maxWaitCounts+1])
	if len(tally.waitCounts) != maxWaitCounts || !tally.addsUpTo(maxWaitCounts+1) {
		t.Fatalf("the tally has %d counts and %d others", len(tally.waitCounts), tally.otherWaits)
	}
	for _, n := range nodes[:maxWaitCounts] {
		tally.uncountWait(n)
	}
	if tally.addsUpTo(1) {
		t.Error("the last wait would never be named")
	}
}
