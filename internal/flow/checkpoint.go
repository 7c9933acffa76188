package flow

import (
	"encoding/json"
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Bounds on the checkpoints of one task, awaited steps included.
const (
	MaxCheckpoints     = 10_000
	MaxCheckpointBytes = 16 << 20
)

// Checkpoint is a value that a task saved, or the outcome of a step that it awaited.
type Checkpoint struct {
	Value json.RawMessage `json:"value,omitzero"`
	Error json.RawMessage `json:"error,omitzero"`
}

// saved counts a task's checkpoints and awaits.
type saved struct {
	values   tally // checkpoints that a replay keeps
	others   tally // errors, and steps that have not ended
	round    int   // how often the task has awaited; on an awaited list, the last round to name it
	awaiting int   // how many more of that round's steps must end
}

type tally struct{ count, bytes int }

func (s *saved) count() int { return s.values.count + s.others.count }

func (s *saved) hasRoomFor(bytes int) bool {
	return s.values.bytes+s.others.bytes+bytes <= MaxCheckpointBytes
}

// checkpoint is the record of a name. With neither value nor failure, it is an
// awaited step that has not ended.
type checkpoint struct {
	value, failure string // JSON of any size, so that a claim reads them all by scanning
	run            int
	slot           int // the index of the name's awaited list, plus one
}

func (p *checkpoint) fields(c *codec) {
	text(c, 1, &p.value)
	text(c, 2, &p.failure)
	number(c, 3, &p.run)
	number(c, 4, &p.slot)
}

func (p *checkpoint) pending() bool { return p.value == "" && p.failure == "" }

func (p *checkpoint) shown() Checkpoint {
	if p.failure != "" {
		return Checkpoint{Error: json.RawMessage(p.failure)}
	}
	return Checkpoint{Value: json.RawMessage(p.value)}
}

func checkpointKey(step, name string) string { return series(checkpointRecord, step) + name }

// checkpoint reads a name's record. One that a replay has cleared does not
// count, though it still tells the name's slot.
func (m *Machine) checkpoint(n *node, name string) (p checkpoint, counts bool) {
	if n.saved.count() == 0 && !n.is(flagRevisit) || !m.read(checkpointKey(n.path, name), &p) || p.run < n.firstRun {
		return checkpoint{}, false
	}
	if p.run == n.run || p.value != "" && p.run >= n.floor {
		return p, true
	}
	return checkpoint{slot: p.slot}, false
}

func tooManyCheckpoints() error {
	return fault.New(fault.TooLarge, "too_large",
		"a task may have %d checkpoints of %d MiB in all, counting the steps it awaits; move some of the work to child flows",
		MaxCheckpoints, MaxCheckpointBytes>>20)
}

func (m *Machine) checkpointSaved(n *node, e CheckpointSaved) error {
	p, taken := m.checkpoint(n, e.Name)
	switch {
	case taken && p.pending():
		return fault.New(fault.Conflict, "checkpoint_pending",
			"%s is the name of an awaited step that has not ended; await it again, or use another name", payload.Quote(e.Name))
	case taken:
		return nil
	case len(e.Value) == 0:
		e.Value = json.RawMessage(null)
	}
	if err := payload.CheckSize("the checkpoint", e.Value); err != nil {
		return err
	}
	if n.saved.count() >= MaxCheckpoints || !n.saved.hasRoomFor(len(e.Value)) {
		return tooManyCheckpoints()
	}
	p.value, p.run = string(e.Value), n.run
	m.keepCheckpoint(n, e.Name, &p)
	m.record(Entry{
		Type: EntryCheckpointSaved, Step: n.path, Attempt: n.attempt.number, Worker: e.Worker, Name: e.Name, Output: m.value(e.Value),
	})
	return nil
}

func (m *Machine) keepCheckpoint(n *node, name string, p *checkpoint) {
	t := &n.saved.others
	if p.value != "" {
		t = &n.saved.values
	}
	t.count++
	t.bytes += len(p.value) + len(p.failure)
	n.changed = true
	m.write(checkpointKey(n.path, name), p)
}

func (m *Machine) taskAwaited(n *node, e TaskAwaited) error {
	if len(n.path) > definition.MaxPathBytes {
		return fault.New(fault.TooLarge, "too_large",
			"awaited tasks have nested until this one's path is over the limit of %d bytes; await a child flow instead", definition.MaxPathBytes)
	}
	count := n.saved.count()
	for _, step := range e.Steps {
		if _, taken := m.checkpoint(n, step.Name); taken {
			continue
		}
		if step.Kind == "" {
			return fault.Field(step.Pointer, "this task has awaited no step %s; give the step a kind, such as sleep or wait", payload.Quote(step.Name))
		}
		count++
	}
	if count > MaxCheckpoints {
		return tooManyCheckpoints()
	}
	n.saved.round++
	n.changed = true
	pending, ended := 0, 0
	first := len(m.agenda)
	for _, step := range e.Steps {
		switch list := m.awaitedList(n, step); {
		case list == nil:
			ended++
		case list.saved.round != n.saved.round:
			list.saved.round, list.changed = n.saved.round, true
			pending++
		}
	}
	slices.Reverse(m.agenda[first:]) // so that they start in the order given
	if pending == 0 || e.Any && ended > 0 {
		m.requeue(n, 0, false)
		return nil
	}
	if n.saved.awaiting = pending; e.Any {
		n.saved.awaiting = 1
	}
	m.recordStep(n, Entry{Type: EntryTaskSuspended})
	m.endTask(n)
	n.mark(flagResuming)
	return nil
}

// awaitedList returns the list that runs an awaited step, starting it if the
// name is new, or nil if the name has its checkpoint.
func (m *Machine) awaitedList(n *node, step *definition.Step) *node {
	p, taken := m.checkpoint(n, step.Name)
	switch {
	case taken && p.pending():
		return m.list(n, roleAwaited, p.slot-1)
	case taken:
		return nil
	case p.slot == 0:
		p.slot = n.fan.seen + 1
	}
	p.run = n.run
	m.keepCheckpoint(n, step.Name, &p)
	list := m.startFanned(n, roleAwaited, p.slot-1, m.value(step.JSON))
	list.steps = []*definition.Step{step}
	return list
}

// awaitedEnded makes the outcome of an awaited step its name's checkpoint.
func (m *Machine) awaitedEnded(n, list *node) {
	if list.outcome == cancelled {
		return
	}
	p := checkpoint{run: n.run, slot: list.index + 1}
	if list.outcome == failed {
		p.failure = string(m.json(list.failure))
	} else {
		p.value = string(m.json(list.value))
	}
	if !n.saved.hasRoomFor(len(p.value) + len(p.failure)) {
		f := Failure{Category: CategoryTooLarge, Message: tooManyCheckpoints().Error(), Step: m.stepPath(list, 0)}
		p.value, p.failure = "", string(m.json(m.failureValue(f)))
	}
	n.saved.others.count--
	m.keepCheckpoint(n, m.stepsOf(list)[0].Name, &p)
	if list.saved.round == n.saved.round && n.saved.awaiting > 0 {
		n.saved.awaiting--
	}
}

// clearCheckpoint lets a replay await a step again that has been compensated.
func (m *Machine) clearCheckpoint(n, list *node) {
	name := m.stepsOf(list)[0].Name
	if p, taken := m.checkpoint(n, name); taken && p.value != "" {
		n.saved.values.count--
		n.saved.values.bytes -= len(p.value)
		m.keepCheckpoint(n, name, &checkpoint{run: n.run, slot: p.slot})
	}
}

// Checkpoints returns the checkpoints of a step's task, by name.
func (m *Machine) Checkpoints(step string) (map[string]Checkpoint, error) {
	all := map[string]Checkpoint{}
	err := m.guard(func() {
		n := m.find(stepRecord + step)
		if n == nil || n.saved.count() == 0 {
			return
		}
		prefix := checkpointKey(step, "")
		for _, key := range m.keysOf(prefix) {
			if p, taken := m.checkpoint(n, key[len(prefix):]); taken && !p.pending() {
				all[key[len(prefix):]] = p.shown()
			}
		}
	})
	return all, err
}

// Checkpoint returns one checkpoint of a step's task, if it has it.
func (m *Machine) Checkpoint(step, name string) (c Checkpoint, found bool, err error) {
	err = m.guard(func() {
		if n := m.find(stepRecord + step); n != nil {
			if p, taken := m.checkpoint(n, name); taken && !p.pending() {
				c, found = p.shown(), true
			}
		}
	})
	return c, found, err
}
