package engine

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/policy"
)

const (
	// maxStartTries bounds the tries of a start while others keep changing its definition, or the flow that has its id.
	maxStartTries = 8
	// maxCostlyTime is how long after StartAll began it still evaluates costly expressions.
	// That leaves time to store the last start, and to answer a batch within 30 s.
	maxCostlyTime = 20 * time.Second
)

var (
	errContended = fault.New(fault.Unavailable, "busy", "other requests kept changing this flow or its definition; try again")
	errOutOfTime = fault.New(fault.Unavailable, "out_of_time",
		"this start's first expressions are costly, and the request ran out of time while other such starts were evaluated; "+
			"it was not stored, so send it again, or move the heavy work into an activity")
)

// Started is the outcome of one start.
type Started struct {
	UID     uuid.UUID
	ID      string
	Created bool // false when the flow was there already
	Err     error

	pending *pendingStart // kept only for Start, which describes the flow from it
}

// Start creates a flow, or finds the one that the same start created, and describes it.
func (e *Engine) Start(ctx context.Context, namespace int32, s Start) (f Flow, created bool, err error) {
	s.described = true
	started := e.StartAll(ctx, namespace, []Start{s})[0]
	switch {
	case started.Err != nil:
		err = started.Err
	case started.Created:
		f, err = e.describeNew(started.pending)
	default:
		f, err = e.Get(ctx, started.UID)
	}
	return f, started.Created, err
}

// CheckStart returns the refusal that a start of a new flow would meet, and stores nothing.
func (e *Engine) CheckStart(ctx context.Context, namespace int32, s Start) error {
	overrides, err := e.check(&s)
	if err == nil {
		start := &checkedStart{Start: &s, namespace: namespace, overrides: overrides, giveUpAt: time.Now().Add(e.costlyTime)}
		_, err = e.prepareStart(db.ForNamespace(ctx, namespace), start, true, func() bool { return true })
	}
	return err
}

// checkedStart is a start that has passed the checks that need no database.
type checkedStart struct {
	*Start
	namespace   int32
	overrides   policy.Overrides
	filledInput json.RawMessage // with the defaults of the version last tried
	giveUpAt    time.Time       // on costly expressions
	lastEvent   *int64          // for findEventsAfter, which reads it once for a request; nil for a trigger's start
	outcome     *Started

	definitionPaused bool // when it was last tried
}

// StartAll starts flows together. Each succeeds or fails alone.
func (e *Engine) StartAll(ctx context.Context, namespace int32, starts []Start) []Started {
	ctx, giveUpAt := db.ForNamespace(ctx, namespace), time.Now().Add(e.costlyTime)
	outcomes := make([]Started, len(starts))
	open, lastEvent := make([]*checkedStart, 0, len(starts)), new(int64)
	for i, s := range starts {
		if s.ID != nil {
			outcomes[i].ID = *s.ID
		}
		overrides, err := e.check(&s)
		if outcomes[i].Err = err; err == nil {
			open = append(open, &checkedStart{Start: &s, namespace: namespace, overrides: overrides, giveUpAt: giveUpAt, lastEvent: lastEvent, outcome: &outcomes[i]})
		}
	}
	for try := 0; len(open) > 0 && try < maxStartTries; try++ {
		open = e.tryStarts(ctx, open, try > 0)
	}
	for _, start := range open {
		start.outcome.Err = errContended
	}
	for _, outcome := range outcomes {
		e.metrics.countRefusedStart(outcome.Err)
	}
	return outcomes
}

// tryStarts tries to insert each flow, and returns those that need another try.
// The first try trusts the cached definition and assumes that the id is new,
// so the usual start costs no query of its own.
func (e *Engine) tryStarts(ctx context.Context, open []*checkedStart, fresh bool) (again []*checkedStart) {
	starts, bytes := make([]*pendingStart, 0, len(open)), 0
	store := func() {
		again = append(again, e.insertAll(ctx, starts)...)
		starts, bytes = nil, 0
	}
	for _, start := range open {
		// Small starts can make large flows, so they go a batch at a time.
		if bytes >= maxBatchBytes {
			store()
		}
		// Before a costly start, those that are done are stored. One that is a repeat is not
		// evaluated again, so a batch that ran out of time gets further each time that it is sent.
		p, err := e.prepareStart(ctx, start, fresh, func() bool {
			store()
			return !e.answerFromExisting(ctx, start)
		})
		switch {
		case err == nil && p == nil:
		case err == nil && start.Coalesce != nil && p.heldKey() == "" && e.answerFromExisting(ctx, start):
			// This flow would begin at once and hold no coalesce key, but another flow waits under that key.
		case err == nil:
			starts, bytes = append(starts, p), bytes+p.size()
		case fault.As(err) == nil || db.Retryable(err):
			start.outcome.Err = err
		case e.answerFromExisting(ctx, start):
			// A repeat stands even if the definition has since changed or gone.
		case fresh:
			start.outcome.Err = err
		default:
			again = append(again, start)
		}
	}
	store()
	return again
}

// insertAll fills in the starts' outcomes, and returns those that need another try.
func (e *Engine) insertAll(ctx context.Context, starts []*pendingStart) (again []*checkedStart) {
	for i, result := range e.inserts.DoAll(ctx, starts) {
		p := starts[i]
		switch {
		case fault.Is(result.Err, fault.Conflict) && e.answerFromExisting(ctx, p.checkedStart):
			// A repeat stands even if the schedule has a live flow.
		case result.Err != nil && !errors.Is(result.Err, errSharesLock):
			p.outcome.Err = result.Err
		case result.Value == inserted:
			*p.outcome = Started{UID: p.row.UID, ID: p.facts.ID, Created: true}
			if p.described {
				p.outcome.pending = p
			}
		case result.Value == callTaken:
			p.outcome.Err = errBusy
		case !e.answerFromExisting(ctx, p.checkedStart):
			again = append(again, p.checkedStart)
		}
	}
	return again
}
