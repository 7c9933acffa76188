package definition

import (
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindParallel runs named branches side by side.
const KindParallel Kind = "parallel"

// Parallel is a parallel step.
type Parallel struct {
	Branches []List     // as written, at least one
	Need     Field[int] // from 1 to len(Branches)
}

// List returns a branch.
func (p *Parallel) List(ordinal int) List { return p.Branches[ordinal] }

func compileParallel(c *compiler, _ *Step, n node, s scope) Action {
	o := c.object(n, []string{"branches", "need"})
	p := new(Parallel)
	var waits [][]signalWait // by branch
	if given := c.need(o, "branches"); given.given() {
		branches := c.entries(given)
		if branches.ok() && len(branches.names) == 0 {
			c.report(given.pointer, "branches is empty; give each branch a name and a list of steps")
		}
		for _, name := range branches.names {
			branch := branches.get(name)
			branch.name = "branch " + payload.Quote(name)
			c.refuse(node{name: "a branch's name", pointer: branch.pointer}, c.checkName(name))
			if !branch.given() {
				c.refuse(branch, wrongType("a list of steps", nil))
			}
			if len(name) <= MaxNameBytes || c.stored {
				before := len(c.waits)
				p.Branches = append(p.Branches, List{Name: name, Steps: c.body(branch, s.under(len(".")+len(name)))})
				waits = append(waits, c.waits[before:])
			}
		}
	}
	all := max(len(p.Branches), 1)
	p.Need = field(c, o.get("need"), s, all, optional(all, needOf(all)))
	c.warnOfRace(waits, p.Need.value < all)
	return p
}

func needOf(branches int) parser[int] {
	return func(raw json.RawMessage) (int, error) {
		switch {
		case payload.IsString(raw) && payload.StringEquals(raw, "all"):
			return branches, nil
		case payload.IsString(raw) && payload.StringEquals(raw, "any"):
			return 1, nil
		}
		n, err := payload.IntInRange(raw, 1, int64(branches))
		if err != nil {
			return 0, wrongType(fmt.Sprintf("all, any, or a number of branches from 1 to %d", branches), raw)
		}
		return int(n), nil
	}
}
