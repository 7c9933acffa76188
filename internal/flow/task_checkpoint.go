package flow

import (
	"encoding/json"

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

// saved counts a task's checkpoints.
type saved struct {
	values tally // checkpoints that a replay keeps
	others tally // errors, and awaited steps that have not ended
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
	run            int    // in which it was written
	list           int    // one more than the ordinal of the name's awaited list, or zero
}

func (p *checkpoint) fields(c *codec) {
	text(c, 1, &p.value)
	text(c, 2, &p.failure)
	number(c, 3, &p.run)
	number(c, 4, &p.list)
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
// count, though it still tells the name's list.
func (t *taskStep) checkpoint(m *Machine, n *node, name string) (p checkpoint, counts bool) {
	if t.saved.count() == 0 && !n.is(flagRevisit) || !m.read(checkpointKey(n.path, name), &p) || p.run < n.firstRun {
		return checkpoint{}, false
	}
	if p.run == n.run || p.value != "" && p.run >= n.floor {
		return p, true
	}
	return checkpoint{list: p.list}, false
}

func tooManyCheckpoints() error {
	return fault.New(fault.TooLarge, "too_large",
		"a task may have %d checkpoints of %d MiB in all, counting the steps it awaits; move some of the work to child flows",
		MaxCheckpoints, MaxCheckpointBytes>>20)
}

func (t *taskStep) checkpointSaved(m *Machine, n *node, e CheckpointSaved) error {
	p, taken := t.checkpoint(m, n, e.Name)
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
	if t.saved.count() >= MaxCheckpoints || !t.saved.hasRoomFor(len(e.Value)) {
		return tooManyCheckpoints()
	}
	p.value, p.run = string(e.Value), n.run
	t.keepCheckpoint(m, n, e.Name, &p)
	t.checkpointSpan(m, n, e.Name)
	m.record(Entry{
		Type: EntryCheckpointSaved, Step: n.path, Attempt: t.attempt, Worker: e.Worker, Name: e.Name, Output: m.value(e.Value),
	})
	return nil
}

func (t *taskStep) keepCheckpoint(m *Machine, n *node, name string, p *checkpoint) {
	sum := &t.saved.others
	if p.value != "" {
		sum = &t.saved.values
		t.retries = 0 // it has made progress, so its earlier failures are behind it
	}
	sum.count++
	sum.bytes += len(p.value) + len(p.failure)
	n.changed = true
	m.write(checkpointKey(n.path, name), p)
}

// Checkpoints returns the checkpoints of a step's task, by name.
func (m *Machine) Checkpoints(step string) (map[string]Checkpoint, error) {
	all := map[string]Checkpoint{}
	err := m.guard(func() {
		n := m.find(stepRecord + step)
		if n == nil {
			return
		}
		t := stateOf[taskStep](n)
		if t.saved.count() == 0 {
			return
		}
		prefix := checkpointKey(step, "")
		for _, key := range m.keysOf(prefix) {
			if p, taken := t.checkpoint(m, n, key[len(prefix):]); taken && !p.pending() {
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
			if p, taken := stateOf[taskStep](n).checkpoint(m, n, name); taken && !p.pending() {
				c, found = p.shown(), true
			}
		}
	})
	return c, found, err
}
