package expr

// Cost is counted, never timed, so that the same expression on the same data always
// passes or always fails. A unit of cost is roughly a nanosecond of work. Changing
// what anything costs changes which flows fail.
const (
	maxCost       = 1_000_000_000 // units, of one evaluation
	maxCappedCost = 2_000_000     // units, of all the evaluations on a capped Meter

	visitCost = 25  // units, to visit one node of an expression or of a value
	callCost  = 250 // units, to call a function of cel-go or to make an error
)

const (
	maxMemoryBytes = 128 << 20 // of all the values that one evaluation makes
	maxStringBytes = 16 << 20  // of one string on the way to a result
	valueBytes     = 32        // of a value and its place in a list
)

// Meter adds up the cost of evaluations, which must run one at a time. With any
// Meter, or with nil, one evaluation that goes over its own limit gives an *Error.
type Meter struct {
	capped bool
	cost   int64
}

// NewMeter returns a Meter. A capped one is for a caller that others wait on: it
// allows about 2 ms of work in all, and then evaluations return ErrCostly.
func NewMeter(capped bool) *Meter { return &Meter{capped: capped} }

// Cost returns the cost of the Meter's evaluations so far, in units.
func (m *Meter) Cost() int64 { return m.cost }

// charge adds to the evaluation's cost, and aborts it at the limit. Charge for
// work before doing it.
func (ev *evaluation) charge(cost int) {
	ev.cost += int64(cost)
	if ev.cost > ev.costLimit {
		ev.overCostLimit()
	}
}

func (ev *evaluation) overCostLimit() {
	if ev.meter != nil && ev.meter.capped {
		panic(abort{ErrCostly})
	}
	panic(abort{fail("it is over the cost limit of %d units, about a second's work; do heavy work in an activity", maxCost)})
}

// chargeMemory charges for size bytes, before they are allocated.
func (ev *evaluation) chargeMemory(size int) {
	if ev.memory += int64(size); ev.memory > maxMemoryBytes {
		panic(abort{fail("it is over the memory limit of %d MiB; do heavy work in an activity", maxMemoryBytes>>20)})
	}
	ev.charge(size)
}

// chargeString is chargeMemory for one string, which has a limit of its own.
func (ev *evaluation) chargeString(size int) {
	checkStringSize(size)
	ev.chargeMemory(size)
}

func checkStringSize(size int) {
	if size > maxStringBytes {
		panic(abort{fail("it makes a string over the memory limit of %d MiB for one string", maxStringBytes>>20)})
	}
}
