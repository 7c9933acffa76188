package flow

import (
	"errors"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
)

// Machine applies a batch of events to one flow, at one moment. Open it, Apply
// each event, then Finish it once. It is not safe for concurrent use.
type Machine struct {
	flow   Flow
	state  State
	reader Reader
	now    time.Time
	meter  *expr.Meter
	err    error // what aborted it

	header
	cache    map[string]cachedRecord
	created  []*node // nodes without an earlier record, oldest first
	payloads map[Value]cachedPayload
	events   eventCache

	agenda        []string // keys of nodes to advance, last first
	parking       []string // keys of nodes that wait for a resume
	work          int      // done so far, apart from expressions
	allowance     int      // the work after which the agenda is left to a continuation
	reachedBottom bool     // the oldest node on the agenda has been advanced

	beganGeneration bool                   // it has started the flow, or a later generation
	nextDefinition  *definition.Definition // of nextVersion, if this Machine has read it

	newSummary     bool
	target         *definition.Definition // of the move that is being checked
	lastPassedOver []string
	retriedThrough string

	newVersion  int32
	newLabels   map[string]string
	input       Value
	history     []Entry
	effects     []Effect
	spans       []Span
	firstNumber int64 // the last number that earlier Machines gave out
	made        []int // for each later number, the place of the effect that bears it
}

// header is the content of State.Data.
type header struct {
	format       int
	lastNumber   int64 // of a task, timer or call
	lastSeq      int64 // of a history entry
	root         node  // the flow as a step
	top          node  // its list
	flowFlags    flags // flagForced
	endedThrough int64 // EndActivities has dealt with tasks up to this one

	continuation int64 // its timer
	backlog      queue // agenda that earlier Machines left
	parked       queue // nodes that wait for a resume

	waits         int      // how many nodes have a wait
	fanOuts       int      // how many for_each steps are under way
	lastFanOut    Progress // of the latest to end
	earlierFanOut Progress // the same from before a replay, shown until this run has one

	signals    int // how many the flow has accepted
	signalKeys int // how many idempotency keys and answers of links are stored; zero saves a read
	mailboxes  int // how many are stored; zero saves a read

	takenRanges []takenRange // of the topics last taken from

	compensationFailures int // how many are stored for the flow's error

	caller  caller
	summary Value
	bulk    inBulk
	generations
	firstStart
	waitTally
}

func (h *header) fields(c *codec) {
	number(c, 1, &h.format)
	if h.format > Format {
		abort(fmt.Errorf("the flow's state has format %d, and this program reads up to %d", h.format, Format))
	}
	number(c, 2, &h.lastNumber)
	number(c, 3, &h.lastSeq)
	nested(c, 4, &h.root)
	nested(c, 5, &h.top)
	number(c, 6, &h.flowFlags)
	number(c, 7, &h.endedThrough)
	number(c, 8, &h.continuation)
	number(c, 9, &h.backlog.head)
	number(c, 10, &h.backlog.tail)
	number(c, 11, &h.parked.head)
	number(c, 12, &h.parked.tail)
	number(c, 13, &h.waits)
	number(c, 14, &h.fanOuts)
	text(c, 15, &h.lastFanOut.Step)
	number(c, 16, &h.signals)
	number(c, 17, &h.signalKeys)
	number(c, 18, &h.mailboxes)
	number(c, 19, &h.compensationFailures)
	number(c, 20, &h.caller.waiting)
	number(c, 21, &h.caller.latest)
	text(c, 22, &h.caller.pending)
	number(c, 23, &h.lastFanOut.Total)
	number(c, 24, &h.lastFanOut.Succeeded)
	number(c, 25, &h.lastFanOut.Failed)
	number(c, 64, &h.generation)
	number(c, 65, &h.seqBefore)
	number(c, 66, &h.nextVersion)
	text(c, 67, &h.sweptTo)
	number(c, 68, &h.firstVersion)
	text(c, 69, &h.firstInput)
	text(c, 70, &h.summary)
	number(c, 71, &h.numberBefore)
	repeated(c, 76, &h.earlierVersions)
	repeated(c, 80, &h.takenRanges)
	text(c, 90, &h.earlierFanOut.Step)
	number(c, 91, &h.earlierFanOut.Total)
	number(c, 92, &h.earlierFanOut.Succeeded)
	number(c, 93, &h.earlierFanOut.Failed)
	repeated(c, 100, &h.waitCounts)
	number(c, 101, &h.otherWaits)
	number(c, 110, &h.bulk)
	number(c, 140, &h.generationBegan)
}

// Open makes a Machine. A capped one gives up with ErrCostly rather than spend
// long on expressions.
func Open(flow Flow, state State, reader Reader, now time.Time, capped bool) *Machine {
	return new(Machine).Reopen(flow, state, reader, now, capped)
}

// Reopen is Open in the memory of a Machine that is done with. A Machine takes kilobytes, and a batch has hundreds of flows.
func (m *Machine) Reopen(flow Flow, state State, reader Reader, now time.Time, capped bool) *Machine {
	*m = Machine{
		flow: flow, state: state, reader: reader, now: now.UTC(), meter: expr.NewMeter(capped),
		cache: map[string]cachedRecord{}, allowance: MachineWork,
	}
	m.err = m.guard(func() { decode(state.Data, &m.header) })
	m.needFormat(flow.Definition.Format)
	m.root.key, m.top.key = stepRecord, listRecord
	m.firstNumber = m.lastNumber
	m.noteStored(flow.Input)
	return m
}

// needFormat keeps the flow, from now on, from releases below a format. Call it
// before storing anything that they would drop or misread.
func (m *Machine) needFormat(format int) { m.format = max(m.format, format) }

// ErrCostly aborts a capped Machine: apply the events again with one that is not.
var ErrCostly = expr.ErrCostly

// ErrStale answers an event about a task that the flow no longer waits for.
var ErrStale = errors.New("the flow has withdrawn the task")

// Apply takes one event and does what follows from it. After ErrStale or a
// *fault.Error the event has had no effect, and the Machine can go on. Any other
// error aborts it.
func (m *Machine) Apply(event Event) error {
	var refusal error
	if err := m.guard(func() {
		if refusal = m.dispatch(event); fault.As(refusal) == nil {
			m.allowance += eventWork
			m.runAgenda()
		}
	}); err != nil {
		return err
	}
	return refusal
}

func (m *Machine) dispatch(event Event) error {
	switch e := event.(type) {
	case Started:
		m.started(e)
	case taskEvent:
		return m.taskEvent(e)
	case SoftBudgetReached:
		m.record(Entry{Type: EntrySoftBudgetReached, Step: e.Step, Name: e.Budget, Dimension: e.Dimension})
	case TimerFired:
		m.timerFired(e)
	case SignalArrived:
		return m.signalArrived(e)
	case LinkUsed:
		return m.linkUsed(e)
	case EventArrived:
		m.eventArrived(e)
	case CancelRequested:
		return m.cancelRequested(e)
	case PauseRequested:
		return m.setStatus(Paused, EntryFlowPaused)
	case ResumeRequested:
		return m.setStatus(Running, EntryFlowResumed)
	case DefinitionChanged: // running the agenda is all that it takes
	case ReplayRequested:
		return m.replayRequested(e)
	case MigrationRequested:
		return m.migrationRequested(e)
	case RetryAllRequested:
		return m.retryAll(e)
	case mendEvent:
		return m.mend(e)
	case ParentCalled:
		m.parentCalled(e)
	case ParentCancelled:
		m.parentCancelled(e)
	case ChildStarted:
		m.childStarted(e)
	case ChildEnded:
		m.childEnded(e)
	default:
		abort(fmt.Errorf("unknown event %T", event))
	}
	return nil
}

// Finish returns what the events came to. Work that is left over gets a continuation.
func (m *Machine) Finish() (Changes, error) {
	var c Changes
	err := m.guard(func() {
		m.saveAgenda()
		synopsis := m.synopsis()
		m.state.Format, m.state.Halted, m.state.Data = m.format, m.halted(), encode(&m.header)
		c = Changes{
			State: m.state, Input: m.input, Version: m.newVersion, Labels: m.newLabels, NewSummary: m.newSummary,
			Records: m.changedRecords(), Payloads: m.newPayloads(),
			History: m.history, Effects: m.netEffects(), Synopsis: synopsis, Generation: m.generation + 1, Spans: m.spans,
		}
	})
	return c, err
}

// aborted carries an error from a read, however deep, out to guard. Nothing on
// the way could do more than pass it on.
type aborted struct{ err error }

func abort(err error) { panic(aborted{err}) }

func must[T any](v T, err error) T {
	if err != nil {
		abort(err)
	}
	return v
}

func (m *Machine) guard(f func()) (err error) {
	if m.err != nil {
		return m.err
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case aborted:
			m.err, err = r.err, r.err
		default:
			panic(r)
		}
	}()
	f()
	return nil
}
