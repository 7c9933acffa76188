package runner

import (
	"cmp"
	"math"
	"slices"
)

// Turns decide who gets the next slot, but a slot is then kept for as long as its task
// runs. So a runner that serves many tenants keeps a reserve of its slots and bytes, and
// gives that only to the groups that hold little.

// Groups names what a task belongs to, from the outside in: its class, namespace, fairness
// key and called host. Each name is unique among all levels, and means something only to the Source.
type Groups [4]string

// reserveTenths is, for each level of Groups, how much of the reserve is still free when a group
// that holds much is stopped. An outer group is stopped later, which leaves room between the groups inside it.
var reserveTenths = [len(Groups{})]int{1, 5, 7, 10}

const (
	// muchDivisor says what holding much is: an eighth of what is free.
	muchDivisor = 8
	// maxSkipped bounds the groups that one claim leaves out.
	maxSkipped = 32
)

// load is an amount of both things that tasks occupy.
type load struct{ slots, bytes int }

func (a load) plus(b load) load  { return load{a.slots + b.slots, a.bytes + b.bytes} }
func (a load) minus(b load) load { return load{a.slots - b.slots, a.bytes - b.bytes} }
func (a load) positive() bool    { return a.slots > 0 && a.bytes > 0 }

// capacityOf returns what a runner has in all, and how much of that is its reserve.
func capacityOf(opts Options) (capacity, reserve load) {
	capacity = load{opts.Slots, cmp.Or(opts.MaxInputBytes, math.MaxInt)}
	if opts.KeepReserve {
		// A third of the bytes, because each level needs room for a whole input.
		reserve = load{(opts.Slots + 2) / 10, opts.MaxInputBytes / 3}
	}
	return capacity, reserve
}

// holding is what one group's tasks occupy.
type holding struct {
	load
	name, parent string
	level        int
}

// count adds to what a lease occupies. Claims are frequent, so they must not have to visit every lease. It needs r.mu.
func (r *Runner) count(l *Lease, more load) {
	r.inputBytes += more.bytes
	if !r.opts.KeepReserve {
		return
	}
	if held := r.held[l.Groups].plus(more); held == (load{}) {
		delete(r.held, l.Groups)
	} else {
		r.held[l.Groups] = held
	}
}

// holdings needs r.mu.
func (r *Runner) holdings() map[string]holding {
	all := map[string]holding{}
	for groups, held := range r.held {
		parent := ""
		for level, name := range groups {
			all[name] = holding{all[name].plus(held), name, parent, level}
			parent = name
		}
	}
	return all
}

// barredFromReserve lists the groups that hold too much for what is free. It needs r.mu.
func (r *Runner) barredFromReserve(free load) []string {
	return heaviest(r.holdings(), func(h holding) bool {
		tooMuch := func(held, free, reserve int) bool {
			return free <= reserve*reserveTenths[h.level]/10 && held >= max(free/muchDivisor, 1)
		}
		return tooMuch(h.slots, free.slots, r.reserve.slots) || tooMuch(h.bytes, free.bytes, r.reserve.bytes)
	})
}

// overEqualShare lists the groups that hold more than an equal part of the slots, beside
// others that hold some. It needs r.mu.
func (r *Runner) overEqualShare() []string {
	shared := r.capacity.slots - r.reserve.slots
	if !r.opts.KeepReserve || r.busy() <= shared/2 {
		return nil // slots are not scarce
	}
	all, siblings := r.holdings(), map[string]int{}
	for _, h := range all {
		siblings[h.parent] += min(h.slots, 1)
	}
	return heaviest(all, func(h holding) bool { return h.slots*siblings[h.parent] > shared })
}

// heaviest names up to maxSkipped of the groups that match: outer ones first, then those that hold most.
func heaviest(all map[string]holding, match func(holding) bool) []string {
	var matched []holding
	for _, h := range all {
		if match(h) {
			matched = append(matched, h)
		}
	}
	slices.SortFunc(matched, func(a, b holding) int { return cmp.Or(a.level-b.level, b.slots-a.slots, b.bytes-a.bytes) })
	var names []string
	for _, h := range matched[:min(len(matched), maxSkipped)] {
		names = append(names, h.name)
	}
	return names
}
