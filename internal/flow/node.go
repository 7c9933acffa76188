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
)

// phase is how far a node has come. A list knows only working, undoing and done.
type phase int

const (
	done      phase = iota
	entering        // its condition has not been looked at
	delayed         // waits for delay_until
	admitting       // its limits have not been asked for
	holding         // waits for its limits
	ready           // its work has not begun
	working
	closing  // has its outcome, and stops whatever runs beneath it
	undoing  // compensates the steps beneath it
	catching // runs its catch list
)

type outcome int

const (
	undecided outcome = iota
	succeeded
	failed
	cancelled
)

type flags int

const (
	flagCancelled    flags = 1 << iota // something above has given it up
	flagCompensating                   // it lies within a compensate list
	flagScope                          // it can be abandoned by itself, so it keeps an undo log
	flagSkipped
	flagCaught    // its catch list has been run
	flagUnknown   // an attempt may have taken effect
	flagOwed      // its last debt is for the work that it stands for
	flagUndone    // its compensate list has succeeded
	flagRedo      // it holds work that a replay does again, even though it succeeded
	flagRevisit   // an earlier run may have left records beneath it
	flagAfresh    // its child flow is to run from the start
	flagPinned    // a loop whose finished iterations are needed for compensation
	flagDetached  // its child is
	flagWithdrawn // its child has been asked to cancel
	flagForced    // it has passed a forced cancel on
	flagResuming  // its next task goes on with the same attempt
	flagListed    // its items are stored
	flagDiscard   // it keeps no values of its items
	flagUnread    // its task succeeded, and then its output template failed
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
	key  string
	path string // a list's is what its steps' paths start with

	role    role
	phase   phase
	outcome outcome
	flags   flags
	index   int // a step's place in its list; a list's case, branch, item, iteration, slot or debt
	slot    int // for an awaited step: its list's index, plus one

	value   Value
	failure Value
	given   Value // a list's item, state, error, result or awaited step

	live int // how many of the nodes beneath it have not ended
	at   int // a list's step, a loop's iteration, or the next branch or item to start

	startedAt     instant
	deadline      instant
	deadlineTimer int64
	timer         int64
	task          int64
	call          int64
	hold          int64
	held          []LimitKey

	wait    wait
	attempt attempt
	fan     fan
	saved   saved
	undo    undoLog
	debts   []debt
	lineage

	// The rest lasts for one Machine.
	parent  *node
	step    *definition.Step
	steps   []*definition.Step
	policy  *policy.Overrides
	chunk   texts
	holder  TaskRef // of the attempt that has just ended
	changed bool
	queued  bool
}

// wait is what a step waits for, when that is not a task.
type wait struct {
	reason       string
	detail       string
	since, until instant
	before, next string // its neighbours among the steps that wait for one signal
}

func (n *node) fields(c *codec) {
	number(c, 1, &n.role)
	number(c, 2, &n.phase)
	number(c, 3, &n.outcome)
	number(c, 4, &n.flags)
	number(c, 5, &n.index)
	text(c, 6, &n.value)
	text(c, 7, &n.given)
	number(c, 8, &n.live)
	number(c, 9, &n.at)
	number(c, 10, &n.startedAt)
	number(c, 11, &n.task)
	number(c, 12, &n.attempt.number)
	text(c, 13, &n.attempt.input)
	number(c, 14, &n.timer)
	text(c, 15, &n.failure)
	number(c, 16, &n.slot)
	number(c, 17, &n.deadline)
	number(c, 18, &n.deadlineTimer)
	number(c, 19, &n.call)
	number(c, 20, &n.hold)
	repeated(c, 21, &n.held)
	if !c.writing && len(c.data) == 0 {
		return
	}

	text(c, 22, &n.wait.reason)
	text(c, 23, &n.wait.detail)
	number(c, 24, &n.wait.since)
	number(c, 25, &n.wait.until)
	text(c, 26, &n.wait.before)
	text(c, 27, &n.wait.next)

	number(c, 28, &n.attempt.retries)
	number(c, 29, &n.attempt.tier)
	number(c, 30, &n.attempt.reclaims)
	number(c, 31, &n.attempt.deferrals)
	number(c, 32, &n.attempt.deferringSince)

	number(c, 33, &n.fan.total)
	number(c, 34, &n.fan.width)
	number(c, 35, &n.fan.spare)
	number(c, 36, &n.fan.succeeded)
	number(c, 37, &n.fan.failed)
	n.fan.blocks.field(c, 38)
	number(c, 39, &n.fan.swept)
	number(c, 40, &n.fan.seen)
	number(c, 41, &n.fan.chunk)
	number(c, 42, &n.fan.chunkStart)
	number(c, 43, &n.fan.bytes)
	number(c, 44, &n.fan.collected)

	number(c, 45, &n.saved.values.count)
	number(c, 46, &n.saved.values.bytes)
	number(c, 47, &n.saved.others.count)
	number(c, 48, &n.saved.others.bytes)
	number(c, 49, &n.saved.round)
	number(c, 50, &n.saved.awaiting)

	number(c, 51, &n.undo.logged)
	number(c, 52, &n.undo.left)
	text(c, 53, &n.undo.current)
	text(c, 54, &n.undo.scope)
	repeated(c, 55, &n.debts)

	number(c, 56, &n.run)
	number(c, 57, &n.firstRun)
	number(c, 58, &n.keyRun)
	number(c, 59, &n.floor)
	number(c, 60, &n.floorAfter)
	number(c, 61, &n.newest)
	number(c, 62, &n.redoFrom)
	number(c, 63, &n.keyFloor)
}

func (k *LimitKey) fields(c *codec) {
	text(c, 1, &k.Name)
	text(c, 2, &k.Key)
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
