package flow

import (
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
)

// sleepStep waits for a time.
type sleepStep struct{ defaults }

func (sleepStep) begin(m *Machine, n *node) {
	length, ok := eval(m, n, &actionOf[*definition.Sleep](m, n).Length)
	if !ok {
		return
	}
	until := duration.After(m.now, length.For)
	if length.Until != nil {
		until = length.Until.UTC()
	}
	if until.After(m.now) {
		m.waitUntil(n, waitSleep, "", until)
	} else {
		m.succeedWith(n, null)
	}
}

func (sleepStep) waitElapsed(m *Machine, n *node) { m.succeedWith(n, null) }
