package expr

import (
	"errors"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// The variables that are not a Scope's Var.
const (
	stepsVariable   = "steps"
	nowVariable     = "now"
	secretsVariable = "secrets"
)

// run is the state of one evaluation of a template.
type run struct {
	scope   Scope
	meter   *Meter
	secrets *secrets // only in Finish

	work, workLimit, memory int64
	kept                    int // bytes put in a Held

	pointer    string      // of the string in hand
	expression *expression // in hand
	locals     []local
	roots      map[root]ref.Val
	patterns   map[string]*pattern
}

// local is a comprehension's variable. As in CEL, it can hold a failure, which
// counts only if it is read.
type local struct {
	value ref.Val
	err   error
}

// root is something that a Scope looks up.
type root struct {
	name string
	step bool
}

// evaluate runs f, and turns however it ends into one of this package's errors.
func evaluate(scope Scope, meter *Meter, f func(*run) error) (err error) {
	r := &run{scope: scope, meter: meter, workLimit: maxWork}
	if meter != nil && meter.thrifty {
		r.workLimit = cheapWork - meter.work
	}
	defer func() {
		if meter != nil {
			meter.work += r.work
		}
		switch p := recover().(type) {
		case nil:
		case abort:
			err = p.err
		default:
			panic(p)
		}
		if failed, ok := errors.AsType[*failure](err); ok {
			err = r.describe(failed)
		}
	}()
	return f(r)
}

func (r *run) describe(f *failure) *Error {
	const maxMessage = 1000
	e := &Error{Pointer: r.pointer, Message: f.message, Category: CategoryExpression}
	if f.tooLarge {
		e.Category = CategoryTooLarge
	}
	if f.detail != nil && !r.secrets.inHand() {
		e.Message += f.detail()
	}
	if r.expression != nil {
		e.Message = excerpt(r.expression.source) + ": " + e.Message
	}
	e.Message = payload.CleanText(e.Message, maxMessage)
	return e
}

func excerpt(source string) string { return "${" + payload.CleanText(source, 120) + "}" }

// must ends the evaluation on an error of the Scope.
func must[T any](value T, err error) T {
	if err != nil {
		panic(abort{err})
	}
	return value
}

// fetch returns a root's JSON, or nil if there is none.
func (r *run) fetch(at root) []byte {
	r.spend(callWork)
	if at.step {
		return must(r.scope.Step(at.name))
	}
	return must(r.scope.Var(at.name))
}

// load returns a root's value, or nil if there is none. Whatever gets decoded of
// it is kept for the rest of the evaluation.
func (r *run) load(at root) ref.Val {
	if value, ok := r.roots[at]; ok {
		return value
	}
	raw := r.fetch(at)
	if len(raw) == 0 {
		return nil
	}
	if r.roots == nil {
		r.roots = map[root]ref.Val{}
	}
	r.roots[at] = r.decode(raw)
	return r.roots[at]
}

func (r *run) variable(name string) (ref.Val, error) {
	switch name {
	case nowVariable:
		return types.Timestamp{Time: r.scope.Now().UTC()}, nil
	case stepsVariable:
		return r.steps(must(r.scope.StepNames())), nil
	}
	if value := r.load(root{name: name}); value != nil {
		return value, nil
	}
	return nil, fail("%s is not in scope here", name)
}

func (r *run) steps(names []string) *object {
	steps := r.newObject(0)
	for _, name := range names {
		if value := r.load(root{name: name, step: true}); value != nil {
			r.insert(steps, name, value)
		}
	}
	return steps
}
