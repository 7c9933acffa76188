package flow

import "slices"

// debt is something that a step did, or may have done, and that its compensate
// list has yet to undo. A step has several only if a replay ran it again while
// one stood. If the step has flagOwed, the last is for the work that it stands for now.
type debt struct {
	number int // of its compensate list, so that each has its own records and keys
	run    int // in which it entered the undo logs
	keyRun int // of the idempotency key that the work was done under
	result Value
	tried  int // one more than the last run in which its compensation failed

	revision int // the oldest whose text may pay it
}

func (d *debt) fields(c *codec) {
	number(c, 1, &d.number)
	number(c, 2, &d.run)
	number(c, 3, &d.keyRun)
	text(c, 4, &d.result)
	number(c, 5, &d.tried)
	number(c, 6, &d.revision)
}

// debtOf returns the place of the debt that one of a step's compensate lists is for.
func (n *node) debtOf(list *node) int {
	return slices.IndexFunc(n.debts, func(d debt) bool { return d.number == list.ordinal })
}

// owe notes that abandoning a step calls for its compensate list, if it has one.
func (m *Machine) owe(n *node, result Value) {
	revision, compensates := m.compensateRevision(n)
	if !compensates {
		return
	}
	d := debt{run: n.run, keyRun: n.keyRun, result: result, revision: revision}
	switch last := len(n.debts) - 1; {
	case n.is(flagOwed) && n.debts[last].run == n.run:
		return
	case n.is(flagOwed):
		if n.is(flagMayHaveRun) {
			d.result = n.debts[last].result
		}
		d.number, n.debts = n.debts[last].number, n.debts[:last]
	case last >= 0:
		d.number = n.debts[last].number + 1
	}
	n.debts, n.changed = append(n.debts, d), true
	n.mark(flagOwed)
	m.logInScopes(n)
}

// inheritDebts passes an earlier run's debts to the step that takes its place.
// If that goes on with the same work, its result will replace the last one.
func (m *Machine) inheritDebts(n, old *node, sameWork bool) {
	for i, d := range old.debts {
		switch {
		case sameWork && old.is(flagOwed) && i == len(old.debts)-1:
			n.flags |= flagOwed
		case m.superseded(n, d.run):
			continue
		}
		n.debts = append(n.debts, d)
	}
}

// superseded reports whether a run's work at a step is no longer the flow's: a
// replay began from the start, or put another case, item or awaited step in its place.
func (m *Machine) superseded(n *node, run int) bool {
	for ; n != nil; n = m.parent(n) {
		if run < n.firstRun {
			return true
		}
	}
	return false
}
