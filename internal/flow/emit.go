package flow

import (
	"slices"
	"time"
)

// compensationBase is added to the numbers of a compensation's tasks, which
// puts them beyond the reach of a cancel's EndActivities.
const compensationBase = 1 << 48

func (m *Machine) emit(e Effect) { m.effects = append(m.effects, e) }

// nextNumber numbers a task, timer or call of n. The next effect must be the one that makes it.
func (m *Machine) nextNumber(n *node) int64 {
	m.lastNumber++
	m.made = append(m.made, len(m.effects))
	if n.is(flagCompensating) {
		return m.lastNumber + compensationBase
	}
	return m.lastNumber
}

// retract takes back a task, timer or call if this Machine made it.
func (m *Machine) retract(number int64) bool {
	i := number%compensationBase - m.firstNumber - 1
	if i >= 0 {
		m.effects[m.made[i]] = nil
	}
	return i >= 0
}

func (m *Machine) netEffects() []Effect {
	return slices.DeleteFunc(m.effects, func(e Effect) bool { return e == nil })
}

func (m *Machine) setTimer(n *node, at time.Time) int64 {
	timer := m.nextNumber(n)
	m.emit(SetTimer{Timer: timer, At: at, Tag: n.path})
	return timer
}

func (m *Machine) withdrawTimer(timer *int64) {
	if *timer != 0 && !m.retract(*timer) {
		m.emit(WithdrawTimer{Timer: *timer})
	}
	*timer = 0
}

func (m *Machine) endHold(n *node) {
	if n.hold != 0 && !m.retract(n.hold) {
		m.emit(EndTask{Task: n.hold})
	}
	n.hold, n.held = 0, nil
}

// endActivities ends every task that the flow has made, but for holds and compensations.
func (m *Machine) endActivities() {
	for i, e := range m.effects {
		if task, ok := e.(CreateTask); ok && task.Activity != "" && task.Task < compensationBase {
			m.effects[i] = nil
		}
	}
	m.endedThrough = m.lastNumber
	m.emit(EndActivities{Through: m.lastNumber})
}
