package pace

import (
	"container/list"
	"context"
	"sync"
)

// Pool is a quantity, such as bytes or connections, that tenants share.
// It lets nobody take all of it:
//
//   - A holder may have at most seven times what remains free.
//   - Holders that are not urgent leave an eighth of the pool free.
//   - Large amounts, of over a 64th of the pool, leave a further eighth. They count and
//     wait apart from the same holder's small ones.
//
// An amount counts as at most half of the pool, so any amount can be had in the end.
type Pool struct {
	size int

	mu      sync.Mutex
	used    int
	held    map[class]int
	waiting map[class]*list.List // of *request, oldest first
}

// Holder is whoever a Pool is fair to.
type Holder struct {
	Namespace int32
	Name      string // empty for the namespace as a whole
	Urgent    bool
}

// class is a holder's small amounts, or its large ones.
type class struct {
	Holder
	large bool
}

// request is a call of Await that waits.
type request struct {
	amount  int
	granted chan struct{}
}

// NewPool returns a pool of the given size.
func NewPool(size int) *Pool {
	return &Pool{size: max(size, 1), held: map[class]int{}, waiting: map[class]*list.List{}}
}

// Size is how much there is in all.
func (p *Pool) Size() int { return p.size }

// Used is how much is taken.
func (p *Pool) Used() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.used
}

// Share is what one piece of work has taken of a Pool. It is for one goroutine at a time.
type Share struct {
	pool   *Pool
	holder Holder
	amount int
}

// Share returns an empty share.
func (p *Pool) Share(holder Holder) Share { return Share{pool: p, holder: holder} }

// Amount is what the share counts as.
func (s *Share) Amount() int { return s.amount }

// TryResize changes the share's amount if that needs no wait. Shrinking always succeeds.
func (s *Share) TryResize(amount int) bool {
	p := s.pool
	if amount = p.clamp(amount); amount == s.amount {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	from, to := p.classOf(s.holder, s.amount), p.classOf(s.holder, amount)
	p.add(from, -s.amount)
	// Work that is under way may pass those that wait, since they wait for it to end.
	if amount > s.amount && (!p.fits(to, amount) || s.amount == 0 && p.waiting[to] != nil) {
		p.add(from, s.amount)
		return false
	}
	p.add(to, amount)
	s.amount = amount
	p.serve()
	return true
}

// Release empties the share.
func (s *Share) Release() {
	if s.amount > 0 {
		s.TryResize(0)
	}
}

// Await empties the share and then waits for an amount, or returns ctx's error.
// Waiters hold nothing, so they cannot block each other for ever.
func (s *Share) Await(ctx context.Context, amount int) error {
	if s.Release(); s.TryResize(amount) {
		return nil
	}
	p := s.pool
	r := &request{amount: p.clamp(amount), granted: make(chan struct{})}
	c := p.classOf(s.holder, r.amount)
	p.mu.Lock()
	if p.waiting[c] == nil {
		p.waiting[c] = list.New()
	}
	place := p.waiting[c].PushBack(r)
	p.serve()
	p.mu.Unlock()

	select {
	case <-r.granted:
	case <-ctx.Done():
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	select {
	case <-r.granted:
		s.amount = r.amount
		return nil
	default:
		p.dequeue(c, place)
		p.serve()
		return ctx.Err()
	}
}

func (p *Pool) clamp(amount int) int { return min(amount, max(p.size/2, 1)) }

func (p *Pool) classOf(holder Holder, amount int) class {
	return class{holder, amount > max(p.size/64, 1)}
}

// The methods below need p.mu.

func (p *Pool) fits(c class, amount int) bool {
	free := p.size - p.used - amount
	if !c.Urgent {
		free -= p.size / 8
	}
	if c.large {
		free -= p.size / 8
	}
	held := p.held[c]
	return free >= 0 && (held == 0 || held+amount <= 7*free)
}

func (p *Pool) add(c class, amount int) {
	if amount == 0 {
		return
	}
	p.used += amount
	if p.held[c] += amount; p.held[c] == 0 {
		delete(p.held, c)
	}
}

// serve grants the requests that fit, first to the class that holds least.
func (p *Pool) serve() {
	for {
		var next class
		var first *list.Element
		for c, line := range p.waiting {
			if (first == nil || p.held[c] < p.held[next]) && p.fits(c, line.Front().Value.(*request).amount) {
				next, first = c, line.Front()
			}
		}
		if first == nil {
			return
		}
		r := first.Value.(*request)
		p.dequeue(next, first)
		p.add(next, r.amount)
		close(r.granted)
	}
}

func (p *Pool) dequeue(c class, place *list.Element) {
	if p.waiting[c].Remove(place); p.waiting[c].Len() == 0 {
		delete(p.waiting, c)
	}
}
