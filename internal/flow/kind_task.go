package flow

import (
	"encoding/binary"
	"encoding/json"
	"strconv"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// taskStep runs an http or activity step, as one task for each attempt. While it
// works it has a task, waits to retry, or awaits steps, and never two of those.
// Its events are in task_attempt.go, task_checkpoint.go and task_await.go.
type taskStep struct {
	defaults
	task    int64 // the number of the task that is queued or leased, or zero
	attempt int   // from 1, over all tiers

	tier     int // the position of the fallback tier in use
	retries  int // in this tier
	reclaims int // in this tier

	deferrals      int     // over all attempts
	deferringSince instant // the first Retry-After
	deferredUntil  instant // when the latest deferral ends or ended; zero if the first release has dropped it

	saved    saved
	awaits   int // how often the task has awaited
	awaiting int // how many more of the last await's steps must end

	times attemptTimes
}

const (
	flagResuming     flags = 1 << 15 // its next task goes on with the same attempt
	flagOutputFailed flags = 1 << 18 // its task succeeded, and then its output template failed
)

func (t *taskStep) fields(c *codec) {
	number(c, 11, &t.task)
	number(c, 12, &t.attempt)
	number(c, 28, &t.retries)
	if c.exhausted() {
		return
	}
	number(c, 29, &t.tier)
	number(c, 30, &t.reclaims)
	number(c, 31, &t.deferrals)
	number(c, 32, &t.deferringSince)
	number(c, 45, &t.saved.values.count)
	number(c, 46, &t.saved.values.bytes)
	number(c, 47, &t.saved.others.count)
	number(c, 48, &t.saved.others.bytes)
	number(c, 49, &t.awaits)
	number(c, 50, &t.awaiting)
	number(c, 120, &t.deferredUntil)
	number(c, 210, &t.times.queued)
	number(c, 211, &t.times.firstClaim)
}

func isTask(step *definition.Step) bool {
	return step.Kind == definition.KindHTTP || step.Kind == definition.KindActivity
}

func (t *taskStep) begin(*Machine, *node) { t.attempt = 1 }

func (t *taskStep) proceed(m *Machine, n *node) {
	if t.task == 0 && n.timer == 0 && t.awaiting == 0 {
		t.createTask(m, n)
	}
}

func (*taskStep) listRole() role { return roleAwaited }

// inherit keeps the checkpoints that have values.
func (t *taskStep) inherit(_ *Machine, _, old *node, resumes bool) {
	if resumes {
		t.saved.values = stateOf[taskStep](old).saved.values
	}
}

// variable returns attempt or tier, and nil for any other name.
func (t *taskStep) variable(m *Machine, n *node, name string) json.RawMessage {
	switch name {
	case "attempt":
		return strconv.AppendInt(nil, int64(t.attempt), 10)
	case "tier":
		if tier, ok := t.tierOf(m, n); ok {
			return tier.JSON()
		}
		return json.RawMessage(null)
	}
	return nil
}

// jitter is a number from 0 to 1 for the jitter of an attempt's retry.
func (t *taskStep) jitter(m *Machine, n *node) float64 {
	seed := m.seed(n.path, n.keyRun, t.attempt)
	return float64(binary.BigEndian.Uint32(seed[:])) / (1 << 32)
}

func (m *Machine) tiersOf(n *node) []policy.Tier {
	if http, ok := m.stepOf(n).Action.(*definition.HTTP); ok && !http.UsesTier {
		return nil
	}
	return m.policyOf(n).Fallback.Tiers
}

// tierOf returns the tier of a step's present attempt, if it has a fallback.
func (t *taskStep) tierOf(m *Machine, n *node) (policy.Tier, bool) {
	if tiers := m.tiersOf(n); len(tiers) > 0 {
		return tiers[min(t.tier, len(tiers)-1)], true // another version may have fewer
	}
	return policy.Tier{}, false
}

func (t *taskStep) createTask(m *Machine, n *node) {
	http, isHTTP := m.stepOf(n).Action.(*definition.HTTP)
	p := m.policyOf(n)
	task := CreateTask{
		Step: n.path, Attempt: t.attempt, IdempotencyKey: m.idempotencyKey(n),
		HasCheckpoints: t.saved.count() > 0, Class: p.Class, Priority: p.Priority,
		FairnessKey: m.laneKey(p.FairnessKey), Routing: p.Routing,
	}
	task.Budgets, task.Charged = m.budgetsOf(n, p.BudgetIDs)
	tier, tiered := t.tierOf(m, n)
	if tiered {
		task.Tier = tier.JSON()
	}
	task.Timeout = p.AttemptTimeout(tier, isHTTP)
	n.changed = true
	var ok bool
	if isHTTP {
		ok = m.evalRequest(n, http, &task)
	} else {
		ok = m.evalActivity(n, actionOf[*definition.Activity](m, n), &task)
	}
	if !ok {
		return
	}
	if task.Limits, ok = m.limitsOf(n); ok {
		t.task = m.nextNumber(n)
		task.Task = t.task
		m.emit(task)
		t.noteQueued(m)
	}
}

func (m *Machine) evalRequest(n *node, http *definition.HTTP, task *CreateTask) bool {
	scope := &exprScope{m: m, at: n}
	request, err := http.Request.EvalRequest(scope, m.meter)
	if !m.evaluated(n, within("/http", err)) {
		return false
	}
	if member := must(m.maskedMember(scope, http, request)); member != "" {
		m.fail(n, maskedFailure(n, member))
		return false
	}
	if auth := payload.Member(request.Fields, "auth"); http.HasAuth && !payload.IsNull(auth) {
		request.Auth = auth
	}
	input := must(payload.Marshal(request))
	if request.Auth != nil || definition.NeedsNewerWorker(request.Fields) {
		input = expr.WrapRequest(input)
	}
	task.Activity, task.Input = string(definition.KindHTTP), m.value(input)
	task.Host = request.Host()
	n.input = m.value(request.Fields)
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
		n.input = m.value(input)
	}
	n.unmark(flagResuming)
	task.Input = n.input
	return true
}

func (t *taskStep) endTask(m *Machine) {
	if t.task > m.endedThrough && !m.retract(t.task) {
		m.emit(EndTask{Task: t.task})
	}
	t.task = 0
}

// interrupt withdraws the task, and notes whether it may have taken effect.
func (t *taskStep) interrupt(m *Machine, n *node) bool {
	if n.is(flagCaught) {
		return true // its task was dealt with before the catch list ran
	}
	if n.is(flagResuming) || t.task != 0 && t.mayHaveRun(m, n) {
		n.mark(flagMayHaveRun)
	}
	t.endTask(m)
	t.endAttemptSpan(m, n, Cancelled, "")
	return true
}

func (t *taskStep) mayHaveRun(m *Machine, n *node) bool {
	switch {
	case t.saved.count() > 0:
		return true
	case t.task%compensationBase > m.firstNumber:
		return false
	case !m.compensates(n):
		return true // all that follows is that a replay keeps the key, so it is not worth a read
	}
	m.spendRead(0)
	return !must(m.reader.Idle(t.task))
}
