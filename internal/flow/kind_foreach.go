package flow

import (
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// A chunk of items is closed when it reaches either bound.
const (
	chunkItems = 128
	chunkBytes = 8 << 10
)

// forEachStep runs a list for each item. It stores the items in chunks, starts
// them in order, and at the end collects their values by scans.
type forEachStep struct {
	defaults
	quorum
	concurrency int // zero until it has begun
	next        int // the item to start next

	chunk      int   // the number of the chunk that holds the next item
	chunkStart int   // the index of that chunk's first item
	items      texts // that chunk, if this Machine has read it; not stored

	valueBytes int // a lower bound on the size of the step's value
	collected  int // how many items' outcomes are in parts

	// With these, progress counts the items that a replay keeps before it reaches them.
	keptAhead int // items from next on that an earlier run finished
	toRedo    int // items that count as succeeded, but that a replay would run again
}

const (
	flagItemsStored   flags = 1 << 16 // its items are stored
	flagDiscardValues flags = 1 << 17 // it keeps no values of its items
)

func (f *forEachStep) fields(c *codec) {
	number(c, 9, &f.next)
	number(c, 33, &f.total)
	number(c, 34, &f.concurrency)
	number(c, 35, &f.spare)
	number(c, 36, &f.succeeded)
	number(c, 37, &f.failed)
	number(c, 41, &f.chunk)
	number(c, 42, &f.chunkStart)
	number(c, 43, &f.valueBytes)
	number(c, 44, &f.collected)
	number(c, 140, &f.keptAhead)
	number(c, 141, &f.toRedo)
}

func (f *forEachStep) begin(m *Machine, n *node) {
	action := actionOf[*definition.ForEach](m, n)
	concurrency, ok := eval(m, n, &action.Concurrency)
	if !ok {
		return
	}
	spare, ok := eval(m, n, &action.MaxFailures)
	if !ok {
		return
	}
	collect, ok := eval(m, n, &action.Collect)
	if !ok {
		return
	}
	if !n.is(flagItemsStored) {
		items, ok := eval(m, n, &action.Items)
		if !ok {
			return
		}
		f.storeItems(m, n, items)
	}
	f.concurrency, f.spare = concurrency, max(spare, 0)
	if !collect {
		n.mark(flagDiscardValues)
	}
	m.fanOuts++
}

func (f *forEachStep) storeItems(m *Machine, n *node, items []json.RawMessage) {
	var chunk texts
	number, size := 0, 0
	for i, item := range items {
		chunk = append(chunk, string(item))
		if size += len(item); len(chunk) == chunkItems || size >= chunkBytes || i == len(items)-1 {
			m.write(numbered(series(chunkRecord, n.path), number), &chunk)
			chunk, number, size = chunk[:0], number+1, 0
		}
	}
	f.total, f.items = len(items), nil
	n.mark(flagItemsStored)
}

func (f *forEachStep) nextItem(m *Machine, n *node) Value {
	if f.items == nil {
		m.read(numbered(series(chunkRecord, n.path), f.chunk), &f.items)
	}
	item := f.items[f.next-f.chunkStart]
	if f.next+1 == f.chunkStart+len(f.items) {
		f.chunk, f.chunkStart, f.items = f.chunk+1, f.next+1, nil
	}
	return m.value(json.RawMessage(item))
}

func (f *forEachStep) proceed(m *Machine, n *node) {
	switch {
	case f.next < f.total && n.live < f.concurrency:
		m.touch(n)
		item := f.nextItem(m, n)
		if kept := f.keptItem(m, n, item); kept != nil {
			f.succeeded, f.keptAhead = f.succeeded+1, max(f.keptAhead-1, 0)
			n.floorAfter = max(n.floorAfter, kept.floorAfter)
			f.measure(m, n, kept)
		} else {
			m.startFanned(n, roleItem, f.next, item, f.spare > 0)
		}
		f.next++
	case f.next == f.total && n.live == 0:
		f.collect(m, n)
	}
}

func (*forEachStep) listRole() role { return roleItem }

func (f *forEachStep) listClosed(m *Machine, n, item *node) {
	if item.outcome == succeeded && item.is(flagRedo) {
		f.toRedo++
	}
	f.count(m, n, item)
}

// itemUndone notes that a replay will not keep an item that has succeeded.
func (f *forEachStep) itemUndone(n, item *node) {
	switch {
	case item.run < n.floor:
	case item.ordinal < f.next:
		f.toRedo++
	default:
		f.keptAhead = max(f.keptAhead-1, 0)
	}
	n.changed = true
}

// listEnded puts an item's value or failure into its own record, however large,
// so that collecting them all takes nothing but scans.
func (f *forEachStep) listEnded(m *Machine, n, item *node) {
	switch {
	case item.outcome == cancelled:
		return
	case item.outcome == failed:
		item.value, item.failure = "", Value(m.json(item.failure))
	case n.is(flagDiscardValues):
		item.value = ""
	default:
		item.value = Value(m.json(item.value))
	}
	f.measure(m, n, item)
}

// measure fails the step as soon as its value is sure to be too large.
func (f *forEachStep) measure(m *Machine, n, item *node) {
	if size := len(item.value) + len(item.failure); size > 0 {
		f.valueBytes += size + len(",")
	}
	if f.valueBytes > payload.MaxBytes && n.open() {
		what, remedy := "values", "keep less of each with output, or set collect: false"
		if n.is(flagDiscardValues) {
			what, remedy = "errors", "catch them in each item, or take fewer items at a time"
		}
		m.fail(n, failuref(CategoryTooLarge, "%s: the %s of its items come to more than the limit of %d MiB for one payload; %s",
			describe(n), what, payload.MaxBytes>>20, remedy))
	}
}

// part is the results and the failures of some items, each followed by a comma.
type part struct{ results, failures string }

func (p *part) fields(c *codec) {
	text(c, 1, &p.results)
	text(c, 2, &p.failures)
}

// collect reads the next scan's worth of items into a part, and after the last
// joins the parts into the step's value.
func (f *forEachStep) collect(m *Machine, n *node) {
	parts := series(partRecord, n.path)
	if from := f.collected; from < f.total && (!n.is(flagDiscardValues) || f.failed > 0) {
		f.collected = min(from+scanRecords, f.total)
		m.insert(numbered(parts, from/scanRecords), m.gather(n, from, f.collected))
		m.touch(n)
		return
	}
	results, failures := []byte{'['}, []byte{'['}
	count := (f.collected + scanRecords - 1) / scanRecords
	m.prefetch(parts, 0, count)
	for i := range count {
		var p part
		m.read(numbered(parts, i), &p)
		m.remove(numbered(parts, i))
		results, failures = append(results, p.results...), append(failures, p.failures...)
	}
	value := closeArray(results)
	if n.is(flagDiscardValues) {
		value = []byte(null)
	}
	if actionOf[*definition.ForEach](m, n).MaxFailures.Given() {
		value = fmt.Appendf(nil, `{"results":%s,"failures":%s}`, value, closeArray(failures))
	}
	if f.failed > 0 {
		n.mark(flagRedo)
	}
	if m.fits(n, "the value of its items", value) {
		m.succeed(n, value)
	}
}

func (m *Machine) gather(n *node, from, end int) *part {
	items := series(listRecord, n.path)
	m.prefetch(items, from, end)
	var results, failures []byte
	for i := from; i < end; i++ {
		item := m.get(numbered(items, i))
		if !n.is(flagDiscardValues) {
			results = append(append(results, m.json(item.value)...), ',')
		}
		if item.outcome == failed {
			failures = fmt.Appendf(failures, `{"index":%d,"error":%s},`, i, m.json(item.failure))
		}
	}
	m.work += (end - from) * rowWork
	return &part{string(results), string(failures)}
}

// closeArray ends an array whose members are each followed by a comma.
func closeArray(array []byte) []byte { return append(array[:max(len(array)-1, 1)], ']') }

// keptItem returns the next item of a for_each if an earlier run finished it.
func (f *forEachStep) keptItem(m *Machine, n *node, item Value) *node {
	if !n.is(flagRevisit) || f.next >= n.fan.started {
		return nil
	}
	items := series(listRecord, n.path)
	key := numbered(items, f.next)
	if !m.has(key) {
		m.prefetch(items, f.next, min(f.next+blockLists, n.fan.started))
		m.readAheadToReplay(n, actionOf[*definition.ForEach](m, n).Steps, f.next, f.concurrency-n.live)
	}
	old := m.find(key)
	if old == nil || old.role != roleItem || old.argument != item ||
		old.outcome != succeeded || old.is(flagRedo) || old.run < n.floor {
		return nil
	}
	return old
}

func (f *forEachStep) inherit(m *Machine, n, old *node, resumes bool) {
	earlier := stateOf[forEachStep](old)
	// Later steps used a value with gaps, which this run may fill.
	if old.run >= m.parent(n).firstRun {
		if n.floorAfter = old.floorAfter; old.outcome == succeeded && earlier.failed > 0 {
			n.floorAfter = m.run()
		}
	}
	// The items stand unless a step that they may have come from has run again.
	if resumes && old.is(flagItemsStored) && old.run >= n.newestRun {
		n.mark(flagItemsStored)
		f.total, f.keptAhead = earlier.total, max(earlier.succeeded-earlier.toRedo, 0)+earlier.keptAhead
	}
}

func (f *forEachStep) ended(m *Machine, n *node) {
	if f.begun() {
		m.fanOuts--
		m.lastFanOut = f.progress(n)
	}
}

func (f *forEachStep) begun() bool { return f.concurrency > 0 }

func (f *forEachStep) progress(n *node) Progress {
	p := Progress{Step: n.path, Total: f.total, Succeeded: f.succeeded + min(f.keptAhead, f.total-f.next), Failed: f.failed}
	if n.phase == working {
		p.Running = f.next - f.succeeded - f.failed
	}
	return p
}
