package flow

import (
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
)

// continueStep ends a generation. generation.go begins the next.
type continueStep struct{ defaults }

func (continueStep) proceed(m *Machine, n *node) {
	// A Machine begins one generation at most: the first runs outside any transaction,
	// where it cannot read versions, and a flow that only continues must hold up nobody.
	if m.beganGeneration {
		m.yield(n)
		return
	}
	next, ok := eval(m, n, &actionOf[*definition.Continue](m, n).Next)
	if !ok {
		return
	}
	if next.Input == nil {
		next.Input = m.json(m.flow.Input)
	}
	version, d, ok := m.findVersion(n, next.Version)
	if !ok {
		return
	}
	input, err := d.AcceptInput(next.Input)
	if m.allowed(n, err) {
		m.nextVersion, m.nextDefinition = version, d
		m.exit(n, m.value(input))
	}
}

func (m *Machine) findVersion(n *node, wanted int32) (version int32, d *definition.Definition, ok bool) {
	m.spendRead(0)
	version, d, err := m.flow.FindVersion(wanted)
	return version, d, m.allowed(n, err)
}

// allowed reports whether err is nil. A refusal of the next version or input fails the step.
func (m *Machine) allowed(n *node, err error) bool {
	switch refusal := fault.As(err); {
	case err == nil:
	case refusal == nil || refusal.Kind == fault.Unavailable:
		abort(err)
	default:
		m.fail(n, failuref(refusal.Code, "%s cannot continue: %s", describe(n), refusal.Detail))
	}
	return err == nil
}
