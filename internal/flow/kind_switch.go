package flow

import "github.com/sluiceflow/sluice/internal/definition"

// switchStep is a group that chooses its list. The list's ordinal is the case.
type switchStep struct{ groupStep }

func (switchStep) begin(m *Machine, n *node) {
	cases := actionOf[*definition.Switch](m, n).Cases
	for i := range cases {
		chosen, ok := eval(m, n, &cases[i].When)
		if !ok {
			return
		}
		if chosen {
			m.trace(n, Branch(i))
			m.startList(n, roleBody, i, "")
			return
		}
	}
	m.trace(n, BranchNoCase)
	m.succeedWith(n, null)
}
