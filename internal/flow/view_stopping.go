package flow

import "slices"

// Stopping says why a live flow is stopping its work and compensating: "cancelling" or "failing". It is empty if it is not.
func (m *Machine) Stopping() string {
	switch {
	case m.state.Status.Ended():
		return ""
	case m.root.is(flagCancelled) || m.root.outcome == cancelled:
		return "cancelling"
	case m.root.outcome == failed:
		return "failing"
	}
	return ""
}

// Uncompensated lists up to limit steps, oldest first, whose compensation a forced cancel skipped or abandoned.
func (m *Machine) Uncompensated(limit int) (paths []string, err error) {
	if !m.forced() {
		return nil, nil
	}
	err = m.guard(func() {
		// Compensation goes newest first, so whatever is left is among the oldest.
		entries, count := series(undoRecord, m.root.key), min(m.root.undo.logged, viewReads)
		m.prefetch(entries, undoNumber(count-1), undoNumber(0)+1)
		for i := 0; i < count && len(paths) < limit; i++ {
			var entry undoEntry
			m.read(numbered(entries, undoNumber(i)), &entry)
			n := m.get(stepRecord + entry.path)
			owed := func(d debt) bool { return d.run == entry.run && m.shouldCompensate(&m.root, n, d) }
			if slices.ContainsFunc(n.debts, owed) && !slices.Contains(paths, n.path) {
				paths = append(paths, n.path)
			}
		}
	})
	return paths, err
}

// WasForced tells from a State's Data alone whether Uncompensated is worth asking.
func WasForced(data []byte) bool {
	var m Machine
	return m.guard(func() { decode(data, &m.header) }) == nil && m.forced()
}
