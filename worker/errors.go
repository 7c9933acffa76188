package worker

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
)

// The categories of the failures that this package finds itself.
const (
	categoryInvalidInput  = "invalid_input"
	categoryInvalidOutput = "invalid_output"
	categoryInvalidStep   = "invalid_step"
)

// Error is a failure that a flow can tell from others. Return one, wrapped or
// not, from an activity. A failed step of a [Flow] gives one.
type Error struct {
	// Category is what catch and retryable_categories see. The default is "application".
	Category string
	Message  string
	// Details is anything that can be encoded as JSON. In the error of a Flow's
	// step it is a json.RawMessage, or nil.
	Details any
	// NotRetryable fails the step whatever its retry policy allows.
	NotRetryable bool
	// MayHaveTakenEffect says that the work may have been done: the step is
	// compensated, and a replay keeps its idempotency key.
	MayHaveTakenEffect bool
}

// Error returns the message, or else the category.
func (e *Error) Error() string { return cmp.Or(e.Message, e.Category) }

// CategoryOf returns the category that err would be reported with, or "" for nil.
func CategoryOf(err error) string {
	if err == nil {
		return ""
	}
	return asError(err).Category
}

// NotRetryable marks err as not worth another attempt. Nil stays nil.
func NotRetryable(err error) error {
	if err == nil {
		return nil
	}
	return notRetryable{err}
}

type notRetryable struct{ error }

func (n notRetryable) Unwrap() error { return n.error }

// Deferral, returned as an activity's error, hands the task back until later and
// spends no attempt: for example when a provider says to slow down.
type Deferral struct {
	// Delay is kept between 1 ms and 24 hours.
	Delay time.Duration
	// HoldLimits also holds back other tasks with the same limit keys for that long.
	HoldLimits bool
}

// Error describes the deferral.
func (d *Deferral) Error() string { return "deferred for " + d.Delay.String() }

// asError flattens an error's chain to what can be recorded of it.
func asError(err error) *Error {
	var flat Error
	if inner, ok := errors.AsType[*Error](err); ok {
		flat = *inner
	}
	if _, ok := errors.AsType[notRetryable](err); ok {
		flat.NotRetryable = true
	}
	flat.Category = cmp.Or(flat.Category, runner.CategoryApplication)
	flat.Message = err.Error()
	if cause, ok := flat.Details.(error); ok && encodesAsNothing(cause) {
		flat.Details = map[string]string{"message": cause.Error()}
	}
	if flat.Details != nil {
		details, err := encode("the details", flat.Details)
		if flat.Details = details; err != nil {
			flat.Details, flat.Message = nil, fmt.Sprintf("%s (%v)", flat.Message, err)
		}
	}
	return &flat
}

// encodesAsNothing reports whether JSON would lose all of an error, as it does for those of errors.New.
func encodesAsNothing(err error) bool {
	raw, _ := json.Marshal(err)
	return string(raw) == "{}"
}

// runnerError is an error that is already in the runner's terms.
type runnerError struct{ error }

func forRunner(err error) error {
	if err == nil {
		return nil
	}
	if v, ok := errors.AsType[runnerError](err); ok {
		return v.error
	}
	if d, ok := errors.AsType[*Deferral](err); ok {
		return &runner.Deferral{Delay: d.Delay, HoldLimits: d.HoldLimits}
	}
	flat := asError(err)
	details, _ := flat.Details.(json.RawMessage)
	return &runner.Failure{
		Category: flat.Category, Message: flat.Message, Details: details,
		Retryable: !flat.NotRetryable, MayHaveTakenEffect: flat.MayHaveTakenEffect,
	}
}

func finalError(category, format string, args ...any) *Error {
	return &Error{Category: category, Message: fmt.Sprintf(format, args...), NotRetryable: true}
}

// unusableResult is the failure of code that has done its work, but whose result cannot be kept.
func unusableResult(category, format string, args ...any) *Error {
	err := finalError(category, format, args...)
	err.MayHaveTakenEffect = true
	return err
}
