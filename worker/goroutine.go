package worker

import (
	"bytes"
	"errors"
	"log/slog"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
)

// strayPatience is how long a flow's function may go on once its run was halted on another
// goroutine. One that notices the goroutine's end, as through a WaitGroup, returns well within it.
var strayPatience = 10 * time.Second

const strayMessage = "a wait (Get, All, Collect or Race) on another goroutine than the flow's own ended that goroutine, " +
	"and the flow's function has not returned since; wait only on the function's goroutine, with All or Race for several steps"

// run calls a flow's function on a goroutine of its own, and returns what to report.
func (f *Flow) run(fn func() error) error {
	ended := make(chan error, 1)
	go f.callFunction(fn, ended)
	select {
	case err := <-ended:
		return err
	case <-f.strayHalt:
		return f.awaitEndAfterStrayHalt(ended)
	}
}

func (f *Flow) callFunction(fn func() error, ended chan<- error) {
	var err error
	returned := false
	defer func() {
		recovered, why := recover(), f.halted()
		switch {
		case recovered != nil || (!returned && why == nil):
			err = runnerError{runner.Crashed(recovered)}
		case why != nil:
			err = why
		case err == nil:
			f.warnOfUnawaited()
		}
		ended <- err
	}()
	err = fn()
	returned = true
}

// exitGoroutine ends the calling goroutine. If that is not the function's own, the function may wait for it for ever.
func (f *Flow) exitGoroutine() {
	// Go gives a goroutine no identity, but its stack says where it began.
	if !bytes.Contains(debug.Stack(), []byte("worker.(*Flow).callFunction(")) {
		select {
		case f.strayHalt <- struct{}{}:
		default:
		}
	}
	runtime.Goexit()
}

// awaitEndAfterStrayHalt gives up on a function that neither ends nor runs a step.
func (f *Flow) awaitEndAfterStrayHalt(ended <-chan error) error {
	for {
		busy := f.runningSteps.Load() > 0
		select {
		case err := <-ended:
			return err
		case <-time.After(strayPatience):
		}
		why := f.halted()
		_, waiting := errors.AsType[*runner.Await](forRunner(why))
		switch {
		case busy && f.ctx.Err() == nil:
			f.task.lease.Log(slog.LevelWarn, "the flow was halted on another goroutine than its own, and a step is still running")
		case waiting:
			return finalError(categoryInvalidStep, strayMessage)
		default:
			f.task.lease.Log(slog.LevelWarn, "the flow was halted on another goroutine than its own, and its function has not returned")
			return why
		}
	}
}
