package flow

import (
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
)

// Stopping or replaying a wide step visits the same few records of each of its
// lists. Reading them a level at a time takes a few reads for a block of lists,
// where reading them as they are visited would take a few for each list.

// BulkReader is a Reader that can look up many things in one go. A Machine reads ahead only through one.
type BulkReader interface {
	Reader
	// RecordsAt returns those of some records that exist, in any order.
	RecordsAt(keys []string) ([]Record, error)
	// ExpectIdle says that Idle is likely to be asked about these tasks.
	ExpectIdle(tasks []int64) error
}

// minListsToReadAhead is more than a flow with no wide step leaves on its agenda.
const minListsToReadAhead = 8

// readAhead reads in one go those of some records that the Machine does not have.
func (m *Machine) readAhead(keys []string) {
	bulk, ok := m.reader.(BulkReader)
	if keys = slices.DeleteFunc(slices.Clone(keys), m.has); !ok || len(keys) < 2 {
		return
	}
	records := must(bulk.RecordsAt(keys))
	m.spendRead(0)
	m.work += len(keys) * rowWork
	for _, key := range keys {
		m.cache[key] = cachedRecord{}
	}
	for _, r := range records {
		m.spendBytes(len(r.Body))
		m.cache[r.Key] = cachedRecord{body: r.Body}
	}
}

// readAheadToStop reads what runs beneath some lists that are about to be stopped, down to any further fan.
func (m *Machine) readAheadToStop(nodes []*node) {
	var tasks []int64
	for len(nodes) > 1 {
		var keys []string
		for _, n := range nodes {
			switch {
			case n.role != roleStep:
				if n.live > 0 {
					keys = append(keys, stepRecord+m.stepPath(n, n.cursor))
				}
			case n.phase != working || n.fansOut():
			case n.live > 0:
				key, _ := m.listPlace(n, m.kindOf(n).listRole(), m.kindOf(n).currentList())
				keys = append(keys, key)
			case isTask(m.stepOf(n)) && len(m.stepOf(n).Compensate) > 0 && stateOf[taskStep](n).task != 0:
				tasks = append(tasks, stateOf[taskStep](n).task)
			}
		}
		m.readAhead(keys)
		nodes = make([]*node, len(keys))
		for i, key := range keys {
			nodes[i] = m.get(key)
		}
	}
	if bulk, ok := m.reader.(BulkReader); ok && len(tasks) > 1 {
		if err := bulk.ExpectIdle(tasks); err != nil {
			abort(err)
		}
	}
}

// readAheadOfAgenda prepares for a page of the agenda that an earlier Machine left.
func (m *Machine) readAheadOfAgenda() {
	lists := slices.DeleteFunc(slices.Clone(m.agenda), func(key string) bool { return key[:1] != listRecord })
	if len(lists) < minListsToReadAhead {
		return
	}
	m.readAhead(lists)
	var stopping []*node
	for _, key := range lists {
		if n := m.find(key); n != nil && n.role == roleItem && n.live > 0 && m.parent(n).phase == closing {
			stopping = append(stopping, n)
		}
	}
	m.readAheadToStop(stopping)
}

// readAheadToReplay reads the steps that an earlier run reached in the next
// items of a for_each, for as many unfinished items as are about to begin.
func (m *Machine) readAheadToReplay(n *node, steps []*definition.Step, from, items int) {
	var keys []string
	for i := from; items > 0 && len(keys) < scanRecords; i++ {
		key, path := m.listPlace(n, roleItem, i)
		if !m.has(key) {
			break
		}
		if old := m.find(key); old != nil && (old.outcome != succeeded || old.is(flagRedo)) {
			for _, step := range steps[:min(old.cursor+1, len(steps))] {
				keys = append(keys, stepRecord+joinPath(path, step.Name))
			}
			items--
		}
	}
	m.readAhead(keys)
}
