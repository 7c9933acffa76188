package flow

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Bounds on deferrals.
const (
	MinDeferral       = wire.MinDeferral
	MinRetryAfter     = time.Second
	MaxDeferral       = wire.MaxDeferral // for one, and for all of a step's Retry-After replies
	RecordedDeferrals = 3                // how many of a step's deferrals get a history entry
)

// taskEvent is an event about a task or a hold.
type taskEvent interface{ ref() TaskRef }

func (r TaskRef) ref() TaskRef { return r }

func (m *Machine) taskEvent(event taskEvent) error {
	ref := event.ref()
	n := m.find(stepRecord + ref.Step)
	if n == nil || ref.Task == 0 || ref.Task != n.expectedTask(event) || m.checkStop(n) {
		return ErrStale
	}
	n.holder = ref
	defer func() { n.holder, n.maskedReply = TaskRef{}, false }()
	if n.phase == holding {
		m.holdAnswered(n, event)
		return nil
	}
	t := stateOf[taskStep](n)
	t.noteClaim(m, n)
	switch e := event.(type) {
	case CheckpointSaved:
		return t.checkpointSaved(m, n, e)
	case TaskAwaited:
		return t.taskAwaited(m, n, e)
	case TaskRefused:
		t.endTask(m)
		m.fail(n, Failure{Category: e.Category, Message: e.Message})
	case TaskSucceeded:
		t.taskSucceeded(m, n, e)
	case TaskFailed:
		t.taskFailed(m, n, e)
	case TaskTimedOut:
		n.mark(flagMayHaveRun)
		t.attemptFailed(m, n, t.timeoutFailure(m, n), true)
	case LeaseExpired:
		t.leaseExpired(m, n)
	case TaskReleased:
		n.mark(flagMayHaveRun) // the worker may have stopped halfway
		t.requeue(m, n, 0, false)
	case TaskDeferred:
		t.deferTask(m, n, e.Delay, e.HoldLimits)
	}
	n.changed = true
	return nil
}

// expectedTask returns the task or hold about which a step expects such an event, or zero.
func (n *node) expectedTask(event taskEvent) int64 {
	_, granted := event.(HoldGranted)
	_, refused := event.(TaskRefused)
	switch {
	case n.phase == holding && (granted || refused):
		return n.hold
	case granted:
		return 0
	default:
		return stateOf[taskStep](n).task
	}
}

func (t *taskStep) taskSucceeded(m *Machine, n *node, e TaskSucceeded) {
	e.Output = payload.OrNull(e.Output)
	if err := payload.CheckSize("its output", e.Output); err != nil {
		n.mark(flagMayHaveRun)
		t.attemptFailed(m, n, failuref(CategoryTooLarge, "%s: %v", describe(n), err), false)
		return
	}
	m.noteMaskedReply(n, e.Output)
	err := m.chargeUsage(n, e.Output)
	t.endTask(m)
	t.endAttemptSpan(m, n, Completed, "")
	if err != nil {
		m.tookEffect(n, e.Output)
	}
	if m.evaluated(n, err) {
		m.succeed(n, e.Output)
	}
}

func (m *Machine) chargeUsage(n *node, result json.RawMessage) error {
	http, ok := m.stepOf(n).Action.(*definition.HTTP)
	if !ok || !http.Usage.Given() {
		return nil
	}
	usage, err := http.Usage.Eval(&exprScope{m: m, at: n, local: variable{"result", result}}, m.meter)
	if budgets := slices.Concat(m.budgetsOf(n, m.policyOf(n).BudgetIDs)); err == nil && len(usage) > 0 && len(budgets) > 0 {
		m.emit(ChargeBudgets{Step: n.path, Budgets: budgets, Usage: usage})
	}
	return err
}

func (t *taskStep) taskFailed(m *Machine, n *node, e TaskFailed) {
	if e.mayHaveRun() {
		n.mark(flagMayHaveRun)
	}
	if e.RetryAfter > 0 && !t.tierRemains(m, n) {
		if t.deferringSince == 0 {
			t.deferringSince = instantOf(m.now)
		}
		if m.now.Sub(t.deferringSince.time()) < MaxDeferral {
			t.deferTask(m, n, max(e.RetryAfter, MinRetryAfter), true)
			return
		}
	}
	t.attemptFailed(m, n, e.Failure, e.Retryable)
}

// timeoutFailure names the time that ran out, and the setting that would give more.
func (t *taskStep) timeoutFailure(m *Machine, n *node) Failure {
	tier, _ := t.tierOf(m, n)
	setting := "timeout_policy.attempt_timeout_ms"
	if tier.Timeout != 0 {
		setting = "its tier's timeout_ms"
	}
	return failuref(CategoryTimeout, "attempt %d of %s ran past its timeout of %s (%s)",
		t.attempt, describe(n), duration.Format(m.policyOf(n).AttemptTimeout(tier, m.stepOf(n).Kind == definition.KindHTTP)), setting)
}

func (t *taskStep) leaseExpired(m *Machine, n *node) {
	n.mark(flagMayHaveRun)
	if limit := m.policyOf(n).MaxReclaimCount; t.reclaims >= limit {
		t.attemptFailed(m, n, failuref(CategoryMaxReclaims,
			"the lease on %s expired more often than max_reclaim_count (%d) allows: its workers stop or cannot report",
			describe(n), limit), false)
		return
	}
	t.reclaims++
	m.recordStep(n, Entry{Type: EntryTaskReclaimed})
	t.requeue(m, n, 0, false)
}

func (t *taskStep) deferTask(m *Machine, n *node, delay time.Duration, holdLimits bool) {
	delay = min(max(delay, MinDeferral), MaxDeferral)
	t.deferredUntil = instantOf(m.now.Add(delay))
	if t.deferrals++; t.deferrals <= RecordedDeferrals {
		m.recordStep(n, Entry{Type: EntryTaskDeferred, Until: m.now.Add(delay)})
	}
	t.requeue(m, n, delay, holdLimits)
}

// mayBeDeferred reports whether its task waits out a deferral. Without the time, it says so of any step that has had one.
func (t *taskStep) mayBeDeferred(m *Machine) bool {
	return t.task != 0 && t.deferrals > 0 && (t.deferredUntil == 0 || t.deferredUntil > instantOf(m.now))
}

func (t *taskStep) requeue(m *Machine, n *node, after time.Duration, holdLimits bool) {
	m.emit(RequeueTask{Task: t.task, After: after, HoldLimits: holdLimits, HasCheckpoints: t.saved.count() > 0})
}

// mayHaveRun reports whether a failure leaves open that its attempt took effect.
// A result that could not be kept says that it did.
func (e TaskFailed) mayHaveRun() bool {
	if e.MayHaveTakenEffect != nil {
		return *e.MayHaveTakenEffect
	}
	switch e.Failure.Category {
	case CategoryTimeout, CategoryNetwork, CategoryServerError, CategoryTooLarge, CategoryInvalidOutput, CategoryPanic:
		return true
	}
	return false
}

func (t *taskStep) tierRemains(m *Machine, n *node) bool { return t.tier+1 < len(m.tiersOf(n)) }

// attemptFailed retries, falls back or fails the step.
func (t *taskStep) attemptFailed(m *Machine, n *node, f Failure, retryable bool) {
	t.endTask(m)
	t.endAttemptSpan(m, n, Failed, payload.CleanText(f.Category, policy.MaxCategoryBytes))
	f.Step = n.path
	failure := m.failureValue(f)
	switch retry, again := t.shouldRetry(m, n, f.Category, failure, retryable); {
	case again:
		until := duration.After(m.now, retry.Backoff.Delay(t.retries, t.jitter(m, n)))
		m.recordStep(n, Entry{Type: EntryAttemptFailed, Error: failure, Until: until})
		t.retries++
		if until.After(m.now) {
			detail := fmt.Sprintf("attempt %d failed: %s", t.attempt, payload.CleanText(f.Category, policy.MaxCategoryBytes))
			m.waitUntil(n, waitRetry, detail, until)
		}
	case t.tierRemains(m, n) && fallsBack(f.Category):
		m.recordStep(n, Entry{Type: EntryAttemptFailed, Error: failure})
		t.tier, t.retries, t.reclaims = t.tier+1, 0, 0
	default:
		m.failWith(n, failure)
		return
	}
	t.attempt, n.input = t.attempt+1, ""
	m.touch(n)
}

// shouldRetry asks the step's retry_if, or else its policy. A retry_if that cannot be worked out says no, and the history says why.
func (t *taskStep) shouldRetry(m *Machine, n *node, category string, failure Value, retryable bool) (policy.Retry, bool) {
	retry, condition := m.policyOf(n).Retry, &m.stepOf(n).RetryIf
	if !condition.Given() {
		return retry, retry.Allows(t.retries, category, retryable)
	}
	if retry = retry.OrDefault(); t.retries >= retry.MaxRetries {
		return retry, false
	}
	wanted, err := condition.Eval(&exprScope{m: m, at: n, local: variable{"error", m.json(failure)}}, m.meter)
	if failed := expressionError(err); failed != nil {
		n.retryIfError = payload.CleanText(failed.Message, payload.MaxStoredDetailBytes)
	} else if err != nil {
		abort(err)
	}
	return retry, wanted
}

// fallsBack is false for failures that another provider would not avoid.
func fallsBack(category string) bool {
	switch category {
	case CategoryExpression, CategoryAdmission, CategoryBudgetExceeded, CategoryDeadline:
		return false
	}
	return true
}
