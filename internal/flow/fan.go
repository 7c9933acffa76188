package flow

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// blockLists is how many lists of a fan share one count.
const blockLists = 256

// fan counts the lists that run side by side beneath a step: branches, items or awaited steps.
type fan struct {
	total             int
	width             int // a for_each's concurrency, or a loop's max_iterations
	spare             int // how many may fail
	succeeded, failed int
	blocks            blocks // in order; a cancel reads only these, however many lists have ended
	swept             int    // the first block that has not been told to stop
	seen              int    // one more than the highest index that any run has started

	chunk, chunkStart int // the chunk that holds the next item, and the index of its first
	bytes             int // at least the size of the value so far
	collected         int // how many items are in parts
}

// block says how many of the lists in one range of indexes have not ended.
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

func (f *fan) join(index int) {
	i, found := f.search(index / blockLists)
	if !found {
		f.blocks = slices.Insert(f.blocks, i, block{number: index / blockLists})
	}
	f.blocks[i].live++
	f.seen = max(f.seen, index+1)
}

func (f *fan) leave(index int) {
	i, _ := f.search(index / blockLists)
	if f.blocks[i].live--; f.blocks[i].live == 0 {
		f.blocks = slices.Delete(f.blocks, i, i+1)
	}
}

// startFanned starts one list of a fan. If it may be given up while its owner
// goes on, it keeps its own undo log.
func (m *Machine) startFanned(owner *node, r role, index int, given Value) *node {
	list := m.startList(owner, r, index, given)
	owner.fan.join(index)
	if r == roleAwaited || owner.fan.spare > 0 {
		list.mark(flagScope)
	}
	return list
}

// liveLists returns the lists of a block that have not ended.
func (m *Machine) liveLists(owner *node, b block) []*node {
	r := fanRole(m.stepOf(owner))
	from := b.number * blockLists
	end := min(from+blockLists, owner.fan.seen)
	if r != roleBranch {
		m.prefetch(series(listRecord, owner.path), from, end)
	}
	var lists []*node
	for i := from; i < end && len(lists) < b.live; i++ {
		if list := m.list(owner, r, i); list != nil && list.phase != done {
			lists = append(lists, list)
		}
	}
	return lists
}

// sweep tells the next block of a fan to stop. Force has to tell them all again.
func (m *Machine) sweep(owner *node) {
	if m.forced() && !owner.is(flagForced) {
		owner.mark(flagForced)
		owner.fan.swept = 0
	}
	i, _ := owner.fan.search(owner.fan.swept)
	if i == len(owner.fan.blocks) {
		return
	}
	b := owner.fan.blocks[i]
	owner.fan.swept = b.number + 1
	m.touch(owner)
	for _, list := range slices.Backward(m.liveLists(owner, b)) {
		m.push(list)
	}
}

// count takes the outcome of a branch or an item, which may decide its owner's.
func (m *Machine) count(owner, list *node) {
	f := &owner.fan
	owner.changed = true
	if list.outcome == failed {
		if f.failed++; f.failed > f.spare {
			m.failWith(owner, list.failure)
		}
		return
	}
	if f.succeeded++; list.role == roleBranch && f.succeeded == f.total-f.spare {
		m.joinBranches(owner)
	}
}

func (m *Machine) beginParallel(n *node, p *definition.Parallel) {
	if need, ok := eval(m, n, &p.Need); ok {
		n.fan.total, n.fan.spare = len(p.Branches), len(p.Branches)-need
	}
}

func (m *Machine) startBranch(n *node) {
	if n.at < n.fan.total {
		m.touch(n)
		m.startFanned(n, roleBranch, n.at, "")
		n.at++
	}
}

// joinBranches makes a parallel's value from the branches that have succeeded.
func (m *Machine) joinBranches(n *node) {
	value := []byte{'{'}
	for i, branch := range m.stepOf(n).Parallel.Branches[:n.at] {
		list := m.list(n, roleBranch, i)
		if list.outcome != succeeded {
			continue
		}
		if len(value) > 1 {
			value = append(value, ',')
		}
		value = append(append(value, must(payload.Marshal(branch.Name))...), ':')
		if value = append(value, m.json(list.value)...); len(value) > payload.MaxBytes {
			break
		}
	}
	if value = append(value, '}'); m.fits(n, "the value of its branches", value) {
		m.succeed(n, value)
	}
}
