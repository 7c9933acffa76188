package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// Activity is the code behind one activity name.
type Activity struct {
	// Admit decides whether a task may start now. Nil admits everything.
	Admit func(*Lease) (Decision, error)
	// Run returns the task's output. An error that is a *Failure, a *Deferral or
	// an *Await is reported as that, ErrRelease as Released and a *PermanentError
	// as Abandoned. Any other is a retryable application failure.
	Run func(context.Context, *Lease) (json.RawMessage, error)
}

// Decision is an admission function's answer.
type Decision struct {
	Admitted bool
	Release  func()        // if admitted; may be nil
	Delay    time.Duration // if not
}

// The categories of the failures that the runner reports itself.
const (
	CategoryApplication = wire.DefaultCategory
	CategoryAdmission   = "admission"
	CategoryPanic       = "panic"
	CategoryTimeout     = "timeout"
	CategoryTooLarge    = "too_large"
)

// Failure ends an attempt.
type Failure struct {
	Category  string
	Message   string
	Retryable bool
	Details   json.RawMessage
	// MayHaveTakenEffect says that the work may have been done, whatever the category.
	MayHaveTakenEffect bool
	// NothingDone says that it was not, whatever the category. Only built-in activities set it.
	NothingDone bool

	Status     int           // of an HTTP reply
	Body       string        // an excerpt of it
	RetryAfter time.Duration // its usable Retry-After, or zero

	stack string // of a panic; only logged
}

func (f *Failure) Error() string { return f.Message }

// Deferral hands a task back until later, and spends no attempt.
type Deferral struct {
	Delay      time.Duration
	HoldLimits bool
}

func (d *Deferral) Error() string { return "deferred for " + d.Delay.String() }

// ErrRelease, returned by an activity, hands its task back at once and at no cost.
var ErrRelease = errors.New("the task is handed back")

// Await gives up a task until some steps of the definition language have ended.
type Await wire.Await

func (*Await) Error() string { return "awaiting steps" }

// Crashed describes code that did not return. Call it from a deferred function
// with the result of recover, which is nil after runtime.Goexit.
func Crashed(recovered any) *Failure {
	message := "the code called runtime.Goexit instead of returning"
	if recovered != nil {
		message = fmt.Sprintf("panic: %v", recovered)
	}
	return &Failure{Category: CategoryPanic, Message: message, Retryable: true, MayHaveTakenEffect: true, stack: string(debug.Stack())}
}

// ErrShutdown is the cause of an activity's context when the grace period ends.
var ErrShutdown = errors.New("the worker is shutting down")

var (
	errTimedOut = errors.New("the attempt timed out")
	errEnded    = errors.New("the task has ended")
)
