//go:build linux

package chaos

import (
	"encoding/json"
	"slices"

	"github.com/sluiceflow/sluice/client"
)

// judgeGenerations checks that each generation took the next signal, called under a key of
// its own, and passed its result on, and that a cancel undid the last generation's call alone.
func (l *load) judgeGenerations(o *order, f *client.Flow, steps map[string][]call, cutShort map[stepID]int) {
	signals := signalsOf[o.kind.name]
	var kept []string // each generation's signal and token
	if o.cancelled {
		var last struct{ Past []string }
		_ = json.Unmarshal(f.Input, &last) // anything else fails below
		kept = last.Past
	} else {
		_ = json.Unmarshal(f.Output, &kept)
	}
	standing := len(kept) / 2
	if o.cancelled && standing != f.Generation-1 || !o.cancelled && (standing != len(signals) || f.Generation != len(signals)) {
		l.broke(3, "flow %s is in the wrong generation: %s", o.id, text(f))
		return
	}
	keys := map[string]bool{}
	for i, signal := range signals {
		calls, undone := steps[signal], steps[signal+".compensate.undo"]
		if len(calls) > 0 {
			l.judgeRuns(calls, cutShort[stepID{o.id, "a"}])
			if keys[calls[0].key] {
				l.broke(3, "two generations of %s share a key: %+v", o.id, steps)
			}
			keys[calls[0].key] = true
		}
		switch {
		case i < standing && (kept[2*i] != signal || !slices.ContainsFunc(calls, func(c call) bool { return c.token == kept[2*i+1] })):
			l.broke(1, "generation %d of %s lost its signal or its result: %v, %+v", i+1, o.id, kept, steps)
		case i != standing && len(undone) > 0, i > standing && len(calls) > 0:
			l.broke(3, "flow %s ended in generation %d, but acted for generation %d: %+v", o.id, f.Generation, i+1, steps)
		case i == standing && len(calls) > 0 && (len(undone) == 0 || undone[0].After != calls[0].key):
			l.broke(3, "flow %s was cancelled, and its last generation not undone: %+v", o.id, steps)
		}
	}
}
