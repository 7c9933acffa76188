package expr

import "fmt"

// Work is counted, never timed, so that an expression always has the same fate.
// A unit is roughly a nanosecond.
const (
	cheapWork = 2_000_000     // of all the evaluations on a thrifty Meter
	maxWork   = 1_000_000_000 // of one evaluation
	maxMemory = 128 << 20     // bytes of all the values that one evaluation makes
	maxText   = 16 << 20      // bytes of one string on the way to a result

	nodeWork  = 25  // to visit one node of an expression or a value
	callWork  = 250 // to call a function of cel-go, or to fail
	valueSize = 32  // bytes of a value and its place in a list
)

// Meter adds up the work of any number of evaluations, one at a time. Each has
// its own hard limit, an *Error, whatever the Meter. A nil Meter is not thrifty.
type Meter struct {
	thrifty bool
	work    int64
}

// NewMeter returns a Meter. A thrifty one allows about 2 ms of work in all, and
// then every evaluation returns ErrCostly.
func NewMeter(thrifty bool) *Meter { return &Meter{thrifty: thrifty} }

// Work is the units that the Meter's evaluations have spent so far.
func (m *Meter) Work() int64 { return m.work }

// abort is the panic that ends an evaluation at once. Unlike a failure, which
// is returned, no && or || can absorb it.
type abort struct{ err error }

// failure is why an expression has no value.
type failure struct {
	message  string        // made only of the expression's own text and of type names
	detail   func() string // may quote data, so it is left out once a secret was read
	tooLarge bool
}

func (f *failure) Error() string { return f.message }

func fail(format string, args ...any) *failure {
	return &failure{message: fmt.Sprintf(format, args...)}
}

func (f *failure) because(err error) *failure {
	f.detail = func() string { return ": " + err.Error() }
	return f
}

// spend is called before the work that it pays for.
func (r *run) spend(work int) {
	r.work += int64(work)
	if r.work > r.workLimit {
		r.exhausted()
	}
}

func (r *run) exhausted() {
	if r.meter != nil && r.meter.thrifty {
		panic(abort{ErrCostly})
	}
	panic(abort{fail("it is over the cost limit of %d units, about a second's work; do heavy work in an activity", maxWork)})
}

// reserve is called before the allocation that it pays for.
func (r *run) reserve(size int) {
	if r.memory += int64(size); r.memory > maxMemory {
		panic(abort{fail("it is over the memory limit of %d MiB; do heavy work in an activity", maxMemory>>20)})
	}
	r.spend(size)
}

func (r *run) reserveText(size int) {
	if size > maxText {
		panic(abort{fail("it makes a string over the memory limit of %d MiB for one string", maxText>>20)})
	}
	r.reserve(size)
}
