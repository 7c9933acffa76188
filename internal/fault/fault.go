// Package fault holds the errors that a caller can act on. Each has a kind,
// which internal/http maps to a status in one place, and a stable code.
package fault

import (
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
)

// Kind is the broad class of a fault.
type Kind int

// The kinds of fault.
const (
	Malformed       Kind = iota + 1 // the bytes are not JSON
	Unauthenticated                 // no usable key
	Forbidden                       // the key lacks a role
	NotFound                        // absent, or another namespace's
	Conflict                        // at odds with what is stored
	TooLarge                        // over a size limit
	Invalid                         // well formed, but wrong
	Unavailable                     // worth trying again
	Precondition                    // the object is not as the caller last saw it
)

// Error is a fault: why a request was refused.
type Error struct {
	Kind    Kind
	Code    string         // stable, for programs to match on
	Detail  string         // names the cause and the fix
	Pointer string         // JSON pointer to the field at fault, if there is one
	Fields  map[string]any // further members of the API's error body, such as rule or reason
}

func (e *Error) Error() string { return e.Detail }

// ErrBadCursor is what every list returns for a cursor that it cannot read.
var ErrBadCursor = New(Invalid, "invalid_cursor", "the cursor is not one that this list gave out; pass next_cursor back unchanged, or leave it out")

// New makes a fault whose detail is formatted like fmt.Sprintf.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// Field reports a wrong value at a JSON pointer.
func Field(pointer, format string, args ...any) *Error {
	return New(Invalid, "invalid_request", format, args...).At(pointer)
}

// Missing reports that a named thing does not exist in the caller's namespace.
func Missing(thing, name string) *Error {
	return New(NotFound, "not_found", "there is no %s %q in this namespace", thing, name)
}

// At returns a copy with prefix put before its pointer.
func (e *Error) At(prefix string) *Error {
	c := *e
	c.Pointer = prefix + e.Pointer
	return &c
}

// With returns a copy that carries one more entry in Fields.
func (e *Error) With(name string, value any) *Error {
	c := *e
	c.Fields = make(map[string]any, len(e.Fields)+1)
	maps.Copy(c.Fields, e.Fields)
	c.Fields[name] = value
	return &c
}

// As finds the fault in err's chain, or returns nil.
func As(err error) *Error {
	f, _ := errors.AsType[*Error](err)
	return f
}

// Is reports whether err is a fault of the given kind.
func Is(err error, kind Kind) bool {
	f := As(err)
	return f != nil && f.Kind == kind
}

// Under is At for any error. One that is not a fault is returned unchanged.
func Under(prefix string, err error) error {
	if f := As(err); f != nil {
		return f.At(prefix)
	}
	return err
}

// Contain, when deferred, turns a panic into an error. The error is not an *Error,
// so the API does not show its text, and it is not retried.
func Contain(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
