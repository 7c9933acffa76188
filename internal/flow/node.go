package flow

import (
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/policy"
)

// role says whether a node is a step, or which kind of list. Like the other
// constants of this file it is stored, so new values go at the end.
type role int

const (
	roleStep      role = iota
	roleBody           // of the flow, a group or a switch
	roleBranch         // of a parallel
	roleItem           // of a for_each
	roleIteration      // of a loop
	roleAwaited        // one step that a task awaits
	roleCatch
	roleCompensate
	roleGraphStep // one step of a graph
)

// numbered reports whether such a list's key ends in its ordinal, so that one scan reads a step's lists in order.
func (r role) numbered() bool { return r.indexed() || r == roleAwaited || r == roleGraphStep }

// indexed reports whether such a list's ordinal is in its path, as in rows[3], and is the variable index.
func (r role) indexed() bool { return r == roleItem || r == roleIteration }

// ofKind reports whether such a list is run by its step's kind, and not by an option that every step has.
func (r role) ofKind() bool { return r != roleStep && r != roleCatch && r != roleCompensate }

// phase is how far a node has come. A list knows only working, undoing and done.
type phase int

const (
	done      phase = iota
	entering        // its condition has not been looked at
	delayed         // waits for delay_until
	admitting       // its limits have not been asked for
	holding         // waits for its limits
	ready           // its work has not begun
	working         // its kind is in charge
	closing         // has its outcome, and stops whatever runs beneath it
	undoing         // compensates the steps beneath it
	catching        // runs its catch list
)

type outcome int

const (
	undecided outcome = iota
	succeeded
	failed
	cancelled
)

// flags share one stored number. Bits 10 to 13 and 15 to 18 belong to single
// kinds, whose files declare them. A new kind keeps its state in its own struct.
type flags int

const (
	flagCancelled    flags = 1 << iota // something above has given it up
	flagCompensating                   // it lies within a compensate list
	flagUndoScope                      // it can be abandoned by itself, so it keeps an undo log
	flagSkipped                        // its condition was false
	flagCaught                         // its catch list has been run
	flagMayHaveRun                     // an attempt may have taken effect
	flagOwed                           // its last debt is for the work that it stands for
	flagUndone                         // its compensate list has succeeded
	flagRedo                           // it holds work that a replay does again, even though it succeeded
	flagRevisit                        // an earlier run may have left records beneath it

	flagForced   flags = 1 << 14 // it has passed a forced cancel on
	flagExitPath flags = 1 << 24 // it is or holds the return or continue step that ended the work
)

// instant is a time in microseconds since 1970. Zero is none.
type instant int64

func instantOf(t time.Time) instant { return max(instant(t.UnixMicro()), 1) }

func (i instant) time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.UnixMicro(int64(i)).UTC()
}

// node is a step or a list of steps that has begun.
type node struct {
	key  string // of its record
	path string // a list's is what its steps' paths start with

	role    role
	phase   phase
	outcome outcome // undecided while it is open
	flags   flags
	value   Value // a step's once it has succeeded; a list's is that of its last step that was not skipped
	failure Value
	live    int // how many of the nodes directly beneath it have not ended, apart from compensate lists
	undo    undoLog
	replayState
	revisionState

	stepFields // zero on a list
	listFields // zero on a step

	// The rest is not stored.
	parent  *node             // set by Machine.parent
	policy  *policy.Overrides // set by Machine.overridesOf
	changed bool              // its record must be written
	queued  bool              // it is on the agenda
}

// stepFields is what every step has, whatever its kind.
type stepFields struct {
	position   int   // among the steps of its list
	parentList int   // one more than its list's ordinal if its path does not name that list, as for an awaited step
	input      Value // of its present attempt or child, as the history shows it

	startedAt     instant // zero once it is done
	deadline      instant // zero once it has its outcome
	deadlineTimer int64
	timer         int64 // ends its wait
	wait          wait

	hold int64      // the task that takes the limits of the whole step
	held []LimitKey // the keys that hold takes

	fan   fan
	debts []debt // oldest first

	// Its kind's fields are stored in the same record: see stateOf.
	state   stepKind
	encoded []byte // its record, as it was read

	// The rest is not stored.
	step         *definition.Step // set by Machine.stepOf
	holder       TaskRef          // of the attempt whose event is being applied
	maskedReply  bool             // that attempt got a reply that was masked
	retryIfError string           // why retry_if could not judge that attempt's failure
}

// listFields is what every list has.
type listFields struct {
	ordinal   int   // which of its step's lists of that role: the case, branch, item, iteration, awaited name or debt
	argument  Value // the item, state, error, result or awaited step that it was started with
	cursor    int   // the position of the step that runs, or that starts next
	lastAwait int   // on an awaited list: the number of its task's last await that named it

	steps []*definition.Step // not stored; set by Machine.stepsOf
}

// fields lists what is stored of a node. The gaps in a step's numbers are the
// fields of its kind. New fields take numbers from 64 to 99 here, and from 100 up in a kind.
func (n *node) fields(c *codec) {
	if c.writing {
		c.overlay(n.kindFields(c))
	}
	number(c, 1, &n.role)
	number(c, 2, &n.phase)
	number(c, 3, &n.outcome)
	number(c, 4, &n.flags)
	if n.role == roleStep {
		n.fieldsOfStep(c)
	} else {
		n.fieldsOfList(c)
	}
	if c.exhausted() {
		return
	}
	number(c, 56, &n.run)
	number(c, 57, &n.firstRun)
	number(c, 58, &n.keyRun)
	number(c, 59, &n.floor)
	number(c, 60, &n.floorAfter)
	number(c, 61, &n.newestRun)
	number(c, 63, &n.keyFloor)
	n.revisionFields(c)
	number(c, 82, &n.rerunFrom)
	number(c, 83, &n.rerunAfter)
	c.endOverlay()
}

func (n *node) fieldsOfStep(c *codec) {
	number(c, 5, &n.position)
	text(c, 6, &n.value)
	number(c, 8, &n.live)
	number(c, 10, &n.startedAt)
	text(c, 13, &n.input)
	number(c, 14, &n.timer)
	text(c, 15, &n.failure)
	number(c, 16, &n.parentList)
	number(c, 17, &n.deadline)
	number(c, 18, &n.deadlineTimer)
	number(c, 20, &n.hold)
	repeated(c, 21, &n.held)
	if c.exhausted() {
		return
	}
	text(c, 22, &n.wait.reason)
	text(c, 23, &n.wait.detail)
	number(c, 24, &n.wait.since)
	number(c, 25, &n.wait.until)
	n.fan.blocks.field(c, 38)
	number(c, 39, &n.fan.nextToStop)
	number(c, 40, &n.fan.started)
	number(c, 51, &n.undo.logged)
	number(c, 52, &n.undo.left)
	text(c, 53, &n.undo.current)
	repeated(c, 55, &n.debts)
}

func (n *node) fieldsOfList(c *codec) {
	number(c, 5, &n.ordinal)
	text(c, 6, &n.value)
	text(c, 7, &n.argument)
	number(c, 8, &n.live)
	number(c, 9, &n.cursor)
	text(c, 15, &n.failure)
	number(c, 49, &n.lastAwait)
	number(c, 51, &n.undo.logged)
	number(c, 52, &n.undo.left)
	text(c, 53, &n.undo.current)
	text(c, 54, &n.undo.scope)
}

func (n *node) is(f flags) bool { return n.flags&f != 0 }

func (n *node) mark(f flags) {
	if n.flags&f != f {
		n.flags |= f
		n.changed = true
	}
}

func (n *node) unmark(f flags) { n.flags &^= f }

// open reports whether the node has yet to reach its outcome.
func (n *node) open() bool { return n.phase != done && n.phase < closing }
