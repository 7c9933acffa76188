package flow

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// attempt counts what has happened to the task of an http or activity step.
type attempt struct {
	number         int
	input          Value // as the history shows it
	retries        int   // in this tier
	tier           int
	reclaims       int // in this tier
	deferrals      int
	deferringSince instant // the first Retry-After
}

// seed is what makes a step's key and its jitter its own, and the same on every machine.
func (m *Machine) seed(path string, keyRun, salt int) [sha256.Size]byte {
	data := append(make([]byte, 0, 128), m.flow.UID[:]...)
	data = binary.AppendVarint(binary.AppendVarint(data, int64(keyRun)), int64(salt))
	return sha256.Sum256(append(data, path...))
}

// idempotencyKey has the form of a random UUID, which some services insist on.
// For a compensate list it is the key of the work that the list undoes.
func (m *Machine) idempotencyKey(n *node) string {
	path := n.path
	if n.role == roleCompensate {
		path = n.ownerPath()
	}
	seed := m.seed(path, n.keyRun, 0)
	key := uuid.UUID(seed[:len(uuid.Nil)])
	key[6], key[8] = key[6]&0x0f|0x40, key[8]&0x3f|0x80
	return key.String()
}

// chance is a number from 0 to 1 for the jitter of an attempt's retry.
func (m *Machine) chance(n *node) float64 {
	seed := m.seed(n.path, n.keyRun, n.attempt.number)
	return float64(binary.BigEndian.Uint32(seed[:])) / (1 << 32)
}

func (m *Machine) tiersOf(n *node) []policy.Tier {
	if http := m.stepOf(n).HTTP; http != nil && !http.UsesTier {
		return nil
	}
	return m.policyOf(n).Fallback.Tiers
}

// tierOf returns the tier of a step's present attempt, if it has a fallback.
func (m *Machine) tierOf(n *node) (policy.Tier, bool) {
	if tiers := m.tiersOf(n); len(tiers) > 0 {
		return tiers[n.attempt.tier], true
	}
	return policy.Tier{}, false
}

func (m *Machine) createTask(n *node, step *definition.Step) {
	p := m.policyOf(n)
	task := CreateTask{
		Step: n.path, Attempt: n.attempt.number, IdempotencyKey: m.idempotencyKey(n),
		HasCheckpoints: n.saved.count() > 0, Class: p.Class, Priority: p.Priority,
		FairnessKey: p.FairnessKey, Routing: p.Routing,
	}
	task.Budgets, task.Charged = budgetsOf(n, &p)
	tier, tiered := m.tierOf(n)
	if tiered {
		task.Tier = tier.JSON()
	}
	task.Timeout = p.AttemptTimeout(tier, step.HTTP != nil)
	n.changed = true
	var ok bool
	if step.HTTP != nil {
		ok = m.evalRequest(n, step.HTTP, &task)
	} else {
		ok = m.evalActivity(n, step.Activity, &task)
	}
	if !ok {
		return
	}
	if task.Limits, ok = m.limitsOf(n); ok {
		n.task = m.nextNumber(n)
		task.Task = n.task
		m.emit(task)
	}
}

// budgetsOf only charges a compensation, which has to run even when its budgets are spent.
func budgetsOf(n *node, p *policy.Policy) (gating, charged []string) {
	switch {
	case len(p.BudgetIDs) == 0:
		return nil, nil
	case n.is(flagCompensating):
		return nil, p.BudgetIDs
	}
	return p.BudgetIDs, nil
}

func (m *Machine) evalRequest(n *node, http *definition.HTTP, task *CreateTask) bool {
	request, err := http.Request.EvalRequest(&scope{m: m, at: n}, m.meter)
	if !m.evaluated(n, within("/http", err)) {
		return false
	}
	task.Activity, task.Input = string(definition.KindHTTP), m.value(must(payload.Marshal(request)))
	n.attempt.input = m.value(request.Fields)
	return true
}

// within puts an expression's error under a member of its step.
func within(pointer string, err error) error {
	if e := expressionError(err); e != nil {
		return &expr.Error{Pointer: pointer + e.Pointer, Message: e.Message, Category: e.Category}
	}
	return err
}

func (m *Machine) evalActivity(n *node, activity *definition.Activity, task *CreateTask) (ok bool) {
	if task.Activity, ok = eval(m, n, &activity.Name); !ok {
		return false
	}
	if !n.is(flagResuming) {
		input, ok := eval(m, n, &activity.Input)
		if !ok {
			return false
		}
		n.attempt.input = m.value(input)
	}
	n.unmark(flagResuming)
	task.Input = n.attempt.input
	return true
}

// interruptTask withdraws the task of a step that is being stopped.
func (m *Machine) interruptTask(n *node) {
	if n.is(flagResuming) || n.task != 0 && m.mayHaveRun(n) {
		n.mark(flagUnknown)
	}
	m.endTask(n)
}

func (m *Machine) mayHaveRun(n *node) bool {
	switch {
	case n.saved.count() > 0:
		return true
	case n.task%compensationBase > m.firstNumber:
		return false
	case len(m.stepOf(n).Compensate) == 0:
		return true // all that follows is that a replay keeps the key, so it is not worth a read
	}
	m.spendRead(0)
	return !must(m.reader.Idle(n.task))
}
