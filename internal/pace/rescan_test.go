package pace

import (
	"testing"
	"time"
)

func TestOnlyScansThatStaySlowAreSpacedOut(t *testing.T) {
	const ms = time.Millisecond
	var r Rescan
	for i, step := range []struct{ took, want time.Duration }{
		{time.Minute, 0}, {60 * ms, 0}, {time.Minute, 0}, {time.Minute, 2 * time.Second},
		{time.Minute, 2 * time.Second}, {time.Minute, 9 * time.Second}, {ms, 0},
	} {
		r.Took(step.took)
		if got := r.Extra(time.Second); got != step.want {
			t.Errorf("after scan %d the extra pause is %v, want %v", i+1, got, step.want)
		}
	}
}
