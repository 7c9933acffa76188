package expr

import (
	"fmt"

	"github.com/sluiceflow/sluice/internal/payload"
)

// abort is the panic that ends an evaluation at once. An evalError is
// returned instead, because && and || may ignore the error of one operand.
type abort struct{ err error }

// evalError is why an expression has no value. describe makes an *Error of it.
type evalError struct {
	message  string        // made only of the expression's own text and of type names
	detail   func() string // may quote data, so it is left out once a secret was read
	tooLarge bool
}

func (f *evalError) Error() string { return f.message }

func fail(format string, args ...any) *evalError {
	return &evalError{message: fmt.Sprintf(format, args...)}
}

// because adds err's text as the detail.
func (f *evalError) because(err error) *evalError {
	f.detail = func() string { return ": " + err.Error() }
	return f
}

// must ends the evaluation on an error of the Scope.
func must[T any](value T, err error) T {
	if err != nil {
		panic(abort{err})
	}
	return value
}

func (ev *evaluation) describe(f *evalError) *Error {
	const maxMessageBytes = 1000
	e := &Error{Pointer: ev.pointer, Message: f.message, Category: CategoryExpression}
	if f.tooLarge {
		e.Category = CategoryTooLarge
	}
	if f.detail != nil && !ev.secrets.wereRead() {
		e.Message += f.detail()
	}
	if ev.expression != nil {
		e.Message = excerpt(ev.expression.source) + ": " + e.Message
	}
	e.Message = payload.CleanText(e.Message, maxMessageBytes)
	return e
}

func excerpt(source string) string { return "${" + payload.CleanText(source, 120) + "}" }
