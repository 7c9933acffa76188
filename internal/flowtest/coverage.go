package flowtest

import (
	"fmt"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/flow"
)

// Coverage says how much of one definition the tests have reached.
type Coverage struct {
	File     string `json:"file"`
	Steps    Share  `json:"steps"`
	Branches Share  `json:"branches"` // each side of an if, each case of a switch or none, and each catch
	// Missed names what they have not, but nothing within something else that it names.
	Missed []Problem `json:"missed"`
}

// Share counts things.
type Share struct {
	Reached int `json:"reached"`
	Total   int `json:"total"`
}

// Coverage covers each definition that a test has run.
func (s *Suite) Coverage() (all []Coverage) {
	for _, d := range s.subjects {
		if !d.ran {
			continue
		}
		c := coverer{Coverage: Coverage{File: d.path}, taken: s.taken}
		c.list(placesOf(d.Steps, nil), true)
		d.doc.Locate(c.missed)
		c.Missed = problemsIn(d.path, c.missed)
		all = append(all, c.Coverage)
	}
	return all
}

type coverer struct {
	Coverage
	taken  map[stepBranch]bool
	missed []source.Fault
}

// count counts one thing, and names it if it alone was missed. It returns whether it was reached.
func (c *coverer) count(share *Share, reached, named bool, pointer, format string, args ...any) bool {
	if share.Total++; reached {
		share.Reached++
	} else if named {
		c.missed = append(c.missed, source.Fault{Pointer: pointer, Message: fmt.Sprintf(format, args...)})
	}
	return reached
}

// list counts a list's steps. open says whether the tests came to what holds it.
func (c *coverer) list(places []place, open bool) {
	for _, p := range places {
		c.step(p, open)
	}
}

func (c *coverer) step(p place, open bool) {
	taken := func(branch flow.Branch) bool { return c.taken[stepBranch{p.Step, branch}] }
	entered := taken(flow.BranchEntered)
	ran := entered
	if p.If.Given() {
		ran = c.count(&c.Branches, taken(flow.BranchTaken), entered, p.Pointer+"/if", "the if of step %s was never true", p)
		c.count(&c.Branches, taken(flow.BranchSkipped), entered, p.Pointer+"/if", "the if of step %s was never false", p)
	}
	c.count(&c.Steps, ran, open && !entered, p.Pointer, "step %s was never reached", p)

	choice, isSwitch := p.Action.(*definition.Switch)
	for i, list := range p.Lists() {
		chosen := ran
		if isSwitch {
			chosen = c.count(&c.Branches, taken(flow.Branch(i)), ran, fmt.Sprintf("%s/switch/%d", p.Pointer, i), "case %d of step %s was never chosen", i+1, p)
		}
		c.list(p.within(list), chosen)
	}
	if isSwitch && choice.Cases[len(choice.Cases)-1].When.Given() {
		c.count(&c.Branches, taken(flow.BranchNoCase), ran, p.Pointer+"/switch", "step %s never went on without choosing a case", p)
	}
	if p.Catch != nil {
		c.list(p.catchList(), c.count(&c.Branches, taken(flow.BranchCaught), ran, p.Pointer+"/catch", "the catch of step %s never ran", p))
	}
	c.list(p.compensateList(), ran)
}
