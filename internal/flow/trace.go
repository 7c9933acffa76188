package flow

// Branch is a way that a step goes, for a test's coverage. From zero up it is a case of a switch.
type Branch int

// The other branches.
const (
	BranchEntered Branch = -1 - iota // the flow has come to the step
	BranchTaken                      // its if is true
	BranchSkipped                    // its if is false
	BranchCaught                     // its catch list runs
	BranchNoCase                     // no case of its switch is true
)

func (m *Machine) trace(n *node, branch Branch) {
	if m.flow.Trace != nil {
		m.flow.Trace(m.stepOf(n), branch)
	}
}
