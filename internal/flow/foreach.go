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

func (m *Machine) beginForEach(n *node, f *definition.ForEach) {
	width, ok := eval(m, n, &f.Concurrency)
	if !ok {
		return
	}
	spare, ok := eval(m, n, &f.MaxFailures)
	if !ok {
		return
	}
	collect, ok := eval(m, n, &f.Collect)
	if !ok {
		return
	}
	if !n.is(flagListed) {
		items, ok := eval(m, n, &f.Items)
		if !ok {
			return
		}
		m.storeItems(n, items)
	}
	n.fan.width, n.fan.spare = width, max(spare, 0)
	if !collect {
		n.mark(flagDiscard)
	}
	m.fanOuts++
}

// endFanOut notes the end of a step, if it is a for_each that began.
func (m *Machine) endFanOut(n *node) {
	if m.isFanOut(n) {
		m.fanOuts--
		m.lastFanOut = progressOf(n)
	}
}

func (m *Machine) isFanOut(n *node) bool {
	return n.role == roleStep && n.fan.width > 0 && m.stepOf(n).Kind == definition.KindForEach
}

func (m *Machine) storeItems(n *node, items []json.RawMessage) {
	var chunk texts
	number, size := 0, 0
	for i, item := range items {
		chunk = append(chunk, string(item))
		if size += len(item); len(chunk) == chunkItems || size >= chunkBytes || i == len(items)-1 {
			m.write(numbered(series(chunkRecord, n.path), number), &chunk)
			chunk, number, size = chunk[:0], number+1, 0
		}
	}
	n.fan.total, n.chunk = len(items), nil
	n.mark(flagListed)
}

func (m *Machine) nextItem(n *node) Value {
	f := &n.fan
	if n.chunk == nil {
		m.read(numbered(series(chunkRecord, n.path), f.chunk), &n.chunk)
	}
	item := n.chunk[n.at-f.chunkStart]
	if n.at+1 == f.chunkStart+len(n.chunk) {
		f.chunk, f.chunkStart, n.chunk = f.chunk+1, n.at+1, nil
	}
	return m.value(json.RawMessage(item))
}

func (m *Machine) proceedForEach(n *node, f *definition.ForEach) {
	switch {
	case n.at < n.fan.total && n.live < n.fan.width:
		m.touch(n)
		item := m.nextItem(n)
		if kept := m.keptItem(n, item); kept != nil {
			n.fan.succeeded++
			n.floorAfter = max(n.floorAfter, kept.floorAfter)
			m.measure(n, kept)
		} else {
			m.startFanned(n, roleItem, n.at, item)
		}
		n.at++
	case n.at == n.fan.total && n.live == 0:
		m.collect(n, f)
	}
}

// itemEnded puts an item's value or failure into its own record, however large,
// so that collecting them all takes nothing but scans.
func (m *Machine) itemEnded(n, item *node) {
	switch {
	case item.outcome == cancelled:
		return
	case item.outcome == failed:
		item.value, item.failure = "", Value(m.json(item.failure))
	case n.is(flagDiscard):
		item.value = ""
	default:
		item.value = Value(m.json(item.value))
	}
	m.measure(n, item)
}

func (m *Machine) measure(n, item *node) {
	if size := len(item.value) + len(item.failure); size > 0 {
		n.fan.bytes += size + len(",")
	}
	if n.fan.bytes > payload.MaxBytes && n.open() {
		what, remedy := "values", "keep less of each with output, or set collect: false"
		if n.is(flagDiscard) {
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
func (m *Machine) collect(n *node, f *definition.ForEach) {
	parts := series(partRecord, n.path)
	if from := n.fan.collected; from < n.fan.total && (!n.is(flagDiscard) || n.fan.failed > 0) {
		n.fan.collected = min(from+scanRecords, n.fan.total)
		m.insert(numbered(parts, from/scanRecords), m.gather(n, from, n.fan.collected))
		m.touch(n)
		return
	}
	results, failures := []byte{'['}, []byte{'['}
	count := (n.fan.collected + scanRecords - 1) / scanRecords
	m.prefetch(parts, 0, count)
	for i := range count {
		var p part
		m.read(numbered(parts, i), &p)
		m.remove(numbered(parts, i))
		results, failures = append(results, p.results...), append(failures, p.failures...)
	}
	value := closeArray(results)
	if n.is(flagDiscard) {
		value = []byte(null)
	}
	if f.MaxFailures.Given() {
		value = fmt.Appendf(nil, `{"results":%s,"failures":%s}`, value, closeArray(failures))
	}
	if n.fan.failed > 0 {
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
		if !n.is(flagDiscard) {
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
