package retention

import "testing"

func TestAFlowStaysWhileAStartThatWasFoldedIntoItMayBeRepeated(t *testing.T) {
	w := newWorker(t, briefest)
	w.Exec("INSERT INTO folded_start VALUES (1, 'key', $1, now() + interval '1 hour')", w.Start("f", "quick", ""))
	w.passLeaves("f")
	w.Exec("UPDATE folded_start SET dedup_until = now()")
	w.later()
	w.passLeaves("")
	if n := w.Count("folded_start"); n != 0 {
		t.Errorf("%d keys are left", n)
	}
}
