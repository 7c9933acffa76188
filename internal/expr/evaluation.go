package expr

import (
	"errors"
	"time"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// The variables that are not a Scope's Var.
const (
	stepsVariable   = "steps"
	nowVariable     = "now"
	secretsVariable = "secrets"
)

// evaluation is the state of one evaluation of a template.
type evaluation struct {
	scope   Scope
	meter   *Meter
	secrets *secrets // only in Finish

	cost, costLimit int64 // units
	memory          int64 // bytes charged for
	heldBytes       int   // put in a Held

	pointer    string      // of the string being evaluated, for errors
	expression *expression // being evaluated, for errors
	locals     []local     // by slot
	loaded     map[scopeKey]ref.Val
	patterns   map[string]*pattern
	zones      map[string]*time.Location
	uuidCalls  map[string]int // by the pointer of their string
}

// local is a comprehension's variable. As in CEL, it can hold an error, which
// counts only if it is read.
type local struct {
	value ref.Val
	err   error
}

// scopeKey names a variable or a step for a Scope to look up.
type scopeKey struct {
	name string
	step bool
}

// evaluate runs f, and turns an abort or an evalError into the error that callers see.
func evaluate(scope Scope, meter *Meter, f func(*evaluation) error) (err error) {
	ev := &evaluation{scope: scope, meter: meter, costLimit: maxCost}
	if meter != nil && meter.capped {
		ev.costLimit = maxCappedCost - meter.cost
	}
	defer func() {
		if meter != nil {
			meter.cost += ev.cost
		}
		switch p := recover().(type) {
		case nil:
		case abort:
			err = p.err
		default:
			panic(p)
		}
		if failed, ok := errors.AsType[*evalError](err); ok {
			err = ev.describe(failed)
		}
	}()
	return f(ev)
}

// fetch returns the JSON of a variable or a step, or nil if there is none.
func (ev *evaluation) fetch(at scopeKey) []byte {
	ev.charge(callCost)
	if at.step {
		return must(ev.scope.Step(at.name))
	}
	return must(ev.scope.Var(at.name))
}

// load returns the value of a variable or a step, or nil if there is none.
// Whatever gets decoded of it is kept for the rest of the evaluation.
func (ev *evaluation) load(at scopeKey) ref.Val {
	if value, ok := ev.loaded[at]; ok {
		return value
	}
	raw := ev.fetch(at)
	if len(raw) == 0 {
		return nil
	}
	if ev.loaded == nil {
		ev.loaded = map[scopeKey]ref.Val{}
	}
	ev.loaded[at] = ev.decode(raw)
	return ev.loaded[at]
}

func (ev *evaluation) variable(name string) (ref.Val, error) {
	switch name {
	case nowVariable:
		return types.Timestamp{Time: ev.scope.Now().UTC()}, nil
	case stepsVariable:
		return ev.steps(must(ev.scope.StepNames())), nil
	}
	if value := ev.load(scopeKey{name: name}); value != nil {
		return value, nil
	}
	return nil, fail("%s is not in scope here", name)
}

func (ev *evaluation) steps(names []string) *object {
	steps := ev.newObject(0)
	for _, name := range names {
		if value := ev.load(scopeKey{name: name, step: true}); value != nil {
			ev.insert(steps, name, value)
		}
	}
	return steps
}
