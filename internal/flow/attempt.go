package flow

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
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
	if n == nil || ref.Task == 0 || ref.Task != n.awaitedTask(event) || m.halt(n) {
		return ErrStale
	}
	n.holder = ref
	defer func() { n.holder = TaskRef{} }()
	switch e := event.(type) {
	case CheckpointSaved:
		return m.checkpointSaved(n, e)
	case TaskAwaited:
		return m.taskAwaited(n, e)
	case HoldGranted:
		n.phase = ready
		m.push(n)
	case TaskRefused:
		m.endTask(n)
		m.fail(n, Failure{Category: e.Category, Message: e.Message})
	case TaskSucceeded:
		m.taskSucceeded(n, e)
	case TaskFailed:
		m.taskFailed(n, e)
	case TaskTimedOut:
		m.attemptFailed(n, m.timeoutFailure(n), true)
	case LeaseExpired:
		m.leaseExpired(n)
	case TaskReleased:
		n.mark(flagUnknown) // the worker may have stopped halfway
		m.requeue(n, 0, false)
	case TaskDeferred:
		m.deferTask(n, e.Delay, e.HoldLimits)
	}
	n.changed = true
	return nil
}

// awaitedTask returns the task or hold about which a step expects such an event, or zero.
func (n *node) awaitedTask(event taskEvent) int64 {
	_, granted := event.(HoldGranted)
	_, refused := event.(TaskRefused)
	switch {
	case n.phase == holding && (granted || refused):
		return n.hold
	case granted:
		return 0
	default:
		return n.task
	}
}

func (m *Machine) taskSucceeded(n *node, e TaskSucceeded) {
	e.Output = payload.OrNull(e.Output)
	if err := payload.CheckSize("its output", e.Output); err != nil {
		m.attemptFailed(n, failuref(CategoryTooLarge, "%s: %v", describe(n), err), false)
		return
	}
	err := m.chargeUsage(n, e.Output)
	m.endTask(n)
	if err != nil {
		m.tookEffect(n, e.Output)
	}
	if m.evaluated(n, err) {
		m.succeed(n, e.Output)
	}
}

func (m *Machine) chargeUsage(n *node, result json.RawMessage) error {
	http := m.stepOf(n).HTTP
	if http == nil || !http.Usage.Given() {
		return nil
	}
	usage, err := http.Usage.Eval(&scope{m: m, at: n, result: result}, m.meter)
	if budgets := m.policyOf(n).BudgetIDs; err == nil && len(usage) > 0 && len(budgets) > 0 {
		m.emit(ChargeBudgets{Step: n.path, Budgets: budgets, Usage: usage})
	}
	return err
}

func (m *Machine) taskFailed(n *node, e TaskFailed) {
	if e.RetryAfter > 0 && !m.tierRemains(n) {
		if n.attempt.deferringSince == 0 {
			n.attempt.deferringSince = instantOf(m.now)
		}
		if m.now.Sub(n.attempt.deferringSince.time()) < MaxDeferral {
			noteUnknown(n, e.Failure)
			m.deferTask(n, max(e.RetryAfter, MinRetryAfter), true)
			return
		}
	}
	m.attemptFailed(n, e.Failure, e.Retryable)
}

// timeoutFailure names the time that ran out, and the setting that would give more.
func (m *Machine) timeoutFailure(n *node) Failure {
	tier, _ := m.tierOf(n)
	setting := "timeout_policy.attempt_timeout_ms"
	if tier.Timeout != 0 {
		setting = "its tier's timeout_ms"
	}
	return failuref(CategoryTimeout, "attempt %d of %s ran past its timeout of %s (%s)",
		n.attempt.number, describe(n), m.policyOf(n).AttemptTimeout(tier, m.stepOf(n).HTTP != nil), setting)
}

func (m *Machine) leaseExpired(n *node) {
	n.mark(flagUnknown)
	if limit := m.policyOf(n).MaxReclaimCount; n.attempt.reclaims >= limit {
		m.attemptFailed(n, failuref(CategoryMaxReclaims,
			"the lease on %s expired more often than max_reclaim_count (%d) allows: its workers stop or cannot report",
			describe(n), limit), false)
		return
	}
	n.attempt.reclaims++
	m.recordStep(n, Entry{Type: EntryTaskReclaimed})
	m.requeue(n, 0, false)
}

func (m *Machine) deferTask(n *node, delay time.Duration, holdLimits bool) {
	delay = min(max(delay, MinDeferral), MaxDeferral)
	if n.attempt.deferrals++; n.attempt.deferrals <= RecordedDeferrals {
		m.recordStep(n, Entry{Type: EntryTaskDeferred, Until: m.now.Add(delay)})
	}
	m.requeue(n, delay, holdLimits)
}

func (m *Machine) requeue(n *node, after time.Duration, holdLimits bool) {
	m.emit(RequeueTask{Task: n.task, After: after, HoldLimits: holdLimits, HasCheckpoints: n.saved.count() > 0})
}

// noteUnknown marks a step if a failure leaves open whether its attempt took
// effect. An answer that was too large to keep says that it did.
func noteUnknown(n *node, f Failure) {
	switch f.Category {
	case CategoryTimeout, CategoryNetwork, CategoryServerError, CategoryTooLarge:
		n.mark(flagUnknown)
	}
}

func (m *Machine) tierRemains(n *node) bool { return n.attempt.tier+1 < len(m.tiersOf(n)) }

// attemptFailed retries, falls back or fails the step.
func (m *Machine) attemptFailed(n *node, f Failure, retryable bool) {
	m.endTask(n)
	noteUnknown(n, f)
	f.Step = n.path
	failure, a := m.failureValue(f), &n.attempt
	switch retry := m.policyOf(n).Retry; {
	case retry.Allows(a.retries, f.Category, retryable):
		until := duration.After(m.now, retry.Backoff.Delay(a.retries, m.chance(n)))
		m.recordStep(n, Entry{Type: EntryAttemptFailed, Error: failure, Until: until})
		a.retries++
		if until.After(m.now) {
			detail := fmt.Sprintf("attempt %d failed: %s", a.number, payload.CleanText(f.Category, MaxCategoryBytes))
			m.waitUntil(n, waitRetry, detail, until)
		}
	case m.tierRemains(n) && fallsBack(f.Category):
		m.recordStep(n, Entry{Type: EntryAttemptFailed, Error: failure})
		a.tier, a.retries, a.reclaims = a.tier+1, 0, 0
	default:
		m.failWith(n, failure)
		return
	}
	a.number, a.input = a.number+1, ""
	m.touch(n)
}

// fallsBack is false for failures that another provider would not mend.
func fallsBack(category string) bool {
	switch category {
	case CategoryExpression, CategoryAdmission, CategoryBudgetExceeded, CategoryDeadline:
		return false
	}
	return true
}
