package flow

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Bounds on a Synopsis.
const (
	MaxBriefBytes     = 256  // of a message
	MaxBriefStepBytes = 1024 // of an error's step, which goes into an index
	maxWaitCounts     = 100
)

// Synopsis is what a flow is found by: why it failed, or what its steps wait for apart from tasks.
type Synopsis struct {
	Error *BriefError `json:"error,omitempty"`
	Waits []WaitCount `json:"waits,omitempty"`
	// Cancelling says that a pause of its definition does not hold it.
	Cancelling bool `json:"cancelling,omitempty"`
}

// BriefError is a Failure cut short.
type BriefError struct {
	Category string `json:"category"`
	Message  string `json:"message"`
	Step     string `json:"step"`
}

// BriefErrorOf cuts a stored Failure short.
func BriefErrorOf(failure json.RawMessage) (*BriefError, error) {
	var e BriefError
	if err := json.Unmarshal(failure, &e); err != nil {
		return nil, err
	}
	e.Message, e.Step = payload.CleanText(e.Message, MaxBriefBytes), payload.CleanText(e.Step, MaxBriefStepBytes)
	return &e, nil
}

// WaitCount says how many items or iterations of a step wait for one reason.
type WaitCount struct {
	Reason string `json:"reason"`
	Step   string `json:"step"` // as GeneralStep gives it
	count  int
}

func (w *WaitCount) fields(c *codec) {
	text(c, 1, &w.Reason)
	text(c, 2, &w.Step)
	number(c, 3, &w.count)
}

var itemNumber = regexp.MustCompile(`\[[0-9]*\]`)

// GeneralStep leaves the item and iteration numbers out of a path: rows[3].send becomes rows.send.
func GeneralStep(path string) string {
	if !strings.Contains(path, "[") {
		return path
	}
	return itemNumber.ReplaceAllString(path, "")
}

// waitTally divides header.waits by reason and step, so that a wide flow's synopsis needs no reads.
// The first release drops it. It then no longer adds up, and is made again.
type waitTally struct {
	waitCounts []WaitCount
	otherWaits int // those that waitCounts had no room for, or that a recount did not reach
}

func (t *waitTally) indexOfWait(reason, step string) int {
	return slices.IndexFunc(t.waitCounts, func(w WaitCount) bool { return w.Reason == reason && w.Step == step })
}

func (t *waitTally) countWait(n *node) {
	step := GeneralStep(n.path)
	switch i := t.indexOfWait(n.wait.reason, step); {
	case i >= 0:
		t.waitCounts[i].count++
	case len(t.waitCounts) < maxWaitCounts:
		t.waitCounts = append(t.waitCounts, WaitCount{n.wait.reason, step, 1})
	default:
		t.otherWaits++
	}
}

func (t *waitTally) uncountWait(n *node) {
	switch i := t.indexOfWait(n.wait.reason, GeneralStep(n.path)); {
	case i < 0:
		t.otherWaits--
	case t.waitCounts[i].count > 1:
		t.waitCounts[i].count--
	default:
		t.waitCounts = slices.Delete(t.waitCounts, i, i+1)
		if len(t.waitCounts) == 0 {
			t.otherWaits = 0 // so that any others are counted again
		}
	}
}

func (t *waitTally) addsUpTo(waits int) bool {
	for _, w := range t.waitCounts {
		waits -= w.count
	}
	return t.otherWaits >= 0 && waits == t.otherWaits
}

func (m *Machine) recountWaits() {
	m.waitTally = waitTally{}
	unseen := m.waits
	m.walk(m.waits, func(n *node) bool {
		if n.wait.reason == "" {
			return false
		}
		m.countWait(n)
		unseen--
		return true
	})
	m.otherWaits += unseen
}

// Synopsis is for a flow that was stored without one. Changes has it too.
func (m *Machine) Synopsis() (s Synopsis, err error) {
	err = m.guard(func() { s = m.synopsis() })
	return s, err
}

func (m *Machine) synopsis() Synopsis {
	if !m.addsUpTo(m.waits) {
		m.recountWaits()
	}
	if m.state.Error != "" {
		return Synopsis{Error: must(BriefErrorOf(m.json(m.state.Error)))}
	}
	return Synopsis{Waits: m.waitCounts, Cancelling: m.Cancelling()}
}
