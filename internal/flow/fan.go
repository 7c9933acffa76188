package flow

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

// blockLists is how many lists of a fan share one count.
const blockLists = 256

// fan tracks the lists that run side by side beneath a step: branches, items or awaited steps.
type fan struct {
	blocks     blocks // in order; a cancel reads only these, however many lists have ended
	nextToStop int    // the first block that has not been told to stop
	started    int    // one more than the highest ordinal that any run has started, side by side or not
}

// quorum counts the outcomes of a parallel's branches or a for_each's items.
type quorum struct {
	total             int
	spare             int // how many may fail
	succeeded, failed int // of those that have their outcome, even if they still compensate
}

// count takes the outcome of a list, and fails its step if that is one failure too many.
func (q *quorum) count(m *Machine, n, list *node) {
	switch list.outcome {
	case succeeded:
		q.succeeded++
	case failed:
		if q.failed++; q.failed > q.spare {
			m.failWith(n, list.failure)
		}
	default:
		return
	}
	n.changed = true
}

// block says how many of the lists in one range of ordinals have not ended.
type block struct{ number, live int }

// blocks are stored as runs of equal neighbours. Lists mostly end in the order
// in which they began, so even the widest fan has only a few.
type blocks []block

type blockRun struct {
	first block
	more  int
}

func (r *blockRun) fields(c *codec) {
	number(c, 1, &r.first.number)
	number(c, 2, &r.first.live)
	number(c, 3, &r.more)
}

func (all *blocks) field(c *codec, field protowire.Number) {
	var runs []blockRun
	for i, b := range *all {
		if i > 0 && (*all)[i-1] == (block{b.number - 1, b.live}) {
			runs[len(runs)-1].more++
		} else {
			runs = append(runs, blockRun{first: b})
		}
	}
	if repeated(c, field, &runs); c.writing {
		return
	}
	for _, r := range runs {
		for i := range 1 + r.more {
			*all = append(*all, block{r.first.number + i, r.first.live})
		}
	}
}

func (f *fan) search(number int) (int, bool) {
	return slices.BinarySearchFunc(f.blocks, number, func(b block, number int) int { return cmp.Compare(b.number, number) })
}

func (f *fan) join(ordinal int) {
	i, found := f.search(ordinal / blockLists)
	if !found {
		f.blocks = slices.Insert(f.blocks, i, block{number: ordinal / blockLists})
	}
	f.blocks[i].live++
}

func (f *fan) leave(ordinal int) {
	i, _ := f.search(ordinal / blockLists)
	if f.blocks[i].live--; f.blocks[i].live == 0 {
		f.blocks = slices.Delete(f.blocks, i, i+1)
	}
}

// startFanned starts one list of a fan. If it can end alone, that is be given up
// while its owner goes on, it keeps its own undo log.
func (m *Machine) startFanned(owner *node, r role, ordinal int, argument Value, endsAlone bool) *node {
	list := m.startList(owner, r, ordinal, argument)
	owner.fan.join(ordinal)
	if endsAlone {
		list.mark(flagUndoScope)
	}
	return list
}

// liveLists returns the lists of a block that have not ended.
func (m *Machine) liveLists(owner *node, b block) []*node {
	r := m.kindOf(owner).listRole()
	from := b.number * blockLists
	end := min(from+blockLists, owner.fan.started)
	if r.numbered() {
		m.prefetchSparse(series(listRecord, owner.path), from, end)
	}
	var lists []*node
	for i := from; i < end && len(lists) < b.live; i++ {
		if list := m.list(owner, r, i); list != nil && list.phase != done {
			lists = append(lists, list)
		}
	}
	return lists
}

// stopNextBlock tells the next block of a fan to stop. Force has to tell them all again.
func (m *Machine) stopNextBlock(owner *node) {
	if m.forced() && !owner.is(flagForced) {
		owner.mark(flagForced)
		owner.fan.nextToStop = 0
	}
	i, _ := owner.fan.search(owner.fan.nextToStop)
	if i == len(owner.fan.blocks) {
		return
	}
	b := owner.fan.blocks[i]
	owner.fan.nextToStop = b.number + 1
	m.touch(owner)
	lists := m.liveLists(owner, b)
	m.readAheadToStop(lists)
	for _, list := range slices.Backward(lists) {
		m.push(list)
	}
}
