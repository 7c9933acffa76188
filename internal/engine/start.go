package engine

import (
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/policy"
)

// maxStartRounds bounds the tries of a start whose definition or rival keeps changing under it.
const maxStartRounds = 8

var errContended = fault.New(fault.Unavailable, "busy", "other requests kept changing this flow or its definition; try again")

// Started is the outcome of one start.
type Started struct {
	UID     uuid.UUID
	ID      string
	Created bool // false when the flow was there already
	Err     error

	birth *birth
}

// Start creates a flow, or finds the one that the same start created, and describes it.
func (e *Engine) Start(ctx context.Context, namespace int32, s Start) (f Flow, created bool, err error) {
	s.described = true
	started := e.StartAll(ctx, namespace, []Start{s})[0]
	switch {
	case started.Err != nil:
		err = started.Err
	case started.Created:
		f, err = e.describeBirth(started.birth)
	default:
		f, err = e.Get(ctx, started.UID)
	}
	return f, started.Created, err
}

// CheckStart returns the refusal that a start of a new flow would meet, and stores nothing.
func (e *Engine) CheckStart(ctx context.Context, namespace int32, s Start) error {
	overrides, err := e.check(&s)
	if err == nil {
		_, err = e.conceive(ctx, &application{Start: &s, namespace: namespace, overrides: overrides}, true)
	}
	return err
}

// application is a start that has passed its own checks.
type application struct {
	*Start
	namespace int32
	overrides policy.Overrides
	outcome   *Started
}

// StartAll starts flows together. Each succeeds or fails alone.
func (e *Engine) StartAll(ctx context.Context, namespace int32, starts []Start) []Started {
	outcomes := make([]Started, len(starts))
	open := make([]*application, 0, len(starts))
	for i, s := range starts {
		if s.ID != nil {
			outcomes[i].ID = *s.ID
		}
		overrides, err := e.check(&s)
		if outcomes[i].Err = err; err == nil {
			open = append(open, &application{Start: &s, namespace: namespace, overrides: overrides, outcome: &outcomes[i]})
		}
	}
	for round := 0; len(open) > 0 && round < maxStartRounds; round++ {
		open = e.startRound(ctx, open, round > 0)
	}
	for _, a := range open {
		a.outcome.Err = errContended
	}
	return outcomes
}

// startRound tries to insert each flow, and returns those that need another try.
// The first round trusts the cached definition and assumes that the id is new,
// so the usual start costs no query of its own.
func (e *Engine) startRound(ctx context.Context, open []*application, fresh bool) (again []*application) {
	births, bytes := make([]*birth, 0, len(open)), 0
	for _, a := range open {
		// Small starts can make large flows, so they go a batch at a time.
		if bytes >= maxBatchBytes {
			again = append(again, e.insertAll(ctx, births)...)
			births, bytes = nil, 0
		}
		b, err := e.conceive(ctx, a, fresh)
		switch {
		case err == nil && a.Coalesce != nil && b.heldKey() == "" && e.settleWithExisting(ctx, a):
			// It would begin at once and so take no key, but another flow waits under that.
		case err == nil:
			births, bytes = append(births, b), bytes+b.size()
		case fault.As(err) == nil:
			a.outcome.Err = err
		case e.settleWithExisting(ctx, a):
			// A repeat stands even if the definition has since changed or gone.
		case fresh:
			a.outcome.Err = err
		default:
			again = append(again, a)
		}
	}
	return append(again, e.insertAll(ctx, births)...)
}

// insertAll settles the births' outcomes, and returns those that need another try.
func (e *Engine) insertAll(ctx context.Context, births []*birth) (again []*application) {
	for i, result := range e.births.DoAll(ctx, births) {
		b := births[i]
		switch {
		case result.Err != nil:
			b.outcome.Err = result.Err
		case result.Value == inserted:
			*b.outcome = Started{UID: b.row.UID, ID: b.facts.ID, Created: true}
			if b.described {
				b.outcome.birth = b
			}
		case result.Value == callTaken:
			b.outcome.Err = errBusy
		case !e.settleWithExisting(ctx, b.application):
			again = append(again, b.application)
		}
	}
	return again
}
