package flow

import (
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// A page of failed items ends early at either bound.
const (
	MaxItemsScanned     = 20 * scanRecords
	maxFailedItemsBytes = 1 << 20
)

// FailedItem is an item of a for_each that has failed for good. Its error has no details.
type FailedItem struct {
	Index int
	Error Failure
}

// ItemCounts returns the progress of one for_each, whether or not it has ended.
func (m *Machine) ItemCounts(path string) (counts Progress, err error) {
	err = m.withForEach(path, func(n *node, f *forEachStep) { counts = f.progress(n) })
	return counts, err
}

// FailedItems lists up to limit of a for_each's failed items from an index on. next is the index to go on from, or zero at the end.
func (m *Machine) FailedItems(path string, from, limit int) (items []FailedItem, next int, err error) {
	err = m.withForEach(path, func(n *node, f *forEachStep) {
		lists, bytes := series(listRecord, n.path), 0
		for i := from; i < f.next && len(items) < f.failed; i++ {
			if len(items) == limit || i-from == MaxItemsScanned || bytes > maxFailedItemsBytes {
				next = i
				return
			}
			if !m.has(numbered(lists, i)) {
				m.prefetch(lists, i, f.next)
			}
			if item := m.find(numbered(lists, i)); item != nil && item.outcome == failed {
				bytes += len(m.json(item.failure))
				cause := m.failureOf(item.failure)
				items = append(items, FailedItem{i, Failure{Category: cause.Category, Message: cause.Message, Step: cause.Step, Status: cause.Status}})
			}
		}
	})
	return items, next, err
}

func (m *Machine) withForEach(path string, read func(*node, *forEachStep)) error {
	found := false
	err := m.guard(func() {
		n := m.findLatest(path)
		if n == nil {
			return
		}
		if step := m.stepIn(n.revision, n); step != nil && step.Kind == definition.KindForEach && stateOf[forEachStep](n).begun() {
			found = true
			read(n, stateOf[forEachStep](n))
		}
	})
	if err == nil && !found {
		return fault.New(fault.NotFound, "not_found", "step %s is not a for_each that has begun, or it is in an iteration that the flow no longer keeps", payload.Quote(path))
	}
	return err
}
