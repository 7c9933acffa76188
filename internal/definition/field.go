package definition

import (
	"encoding/json"
	"errors"

	"github.com/sluiceflow/sluice/internal/expr"
)

// parser turns a field's JSON into its type. The same one judges a constant at
// registration and an expression's result at run time. Its error continues a
// sentence that begins with the field's name.
type parser[T any] func(json.RawMessage) (T, error)

// tooLarge is a parser's refusal that fails a step with the category too_large.
type tooLarge struct{ error }

// Field is a member of a step whose value may be a template.
type Field[T any] struct {
	// Pointer locates the field within its step, such as /for_each/items.
	Pointer string

	template *expr.Template // nil when value is the answer
	parse    parser[T]
	value    T
}

// Given reports whether the definition has this field.
func (f *Field[T]) Given() bool { return f.Pointer != "" }

// Eval returns the field's checked value, or its default when it is absent.
// Errors are as for expr.Template.Eval, but an *expr.Error's pointer is within
// the step, so it names the field.
func (f *Field[T]) Eval(scope expr.Scope, meter *expr.Meter) (T, error) {
	if f.template == nil {
		return f.value, nil
	}
	var zero T
	raw, err := f.template.Eval(scope, meter)
	if failed, ok := errors.AsType[*expr.Error](err); ok {
		return zero, &expr.Error{Pointer: f.Pointer + failed.Pointer, Message: failed.Message, Category: failed.Category}
	} else if err != nil {
		return zero, err
	}
	value, err := f.parse(raw)
	if err != nil {
		category := expr.CategoryExpression
		if errors.As(err, new(tooLarge)) {
			category = expr.CategoryTooLarge
		}
		return zero, &expr.Error{Pointer: f.Pointer, Message: err.Error(), Category: category}
	}
	return value, nil
}
