package flowtest

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Result is what came of a test. It has passed if it has no Failures.
type Result struct {
	Failures, Warnings []Problem
	Start              time.Time     // on the virtual clock
	Took               time.Duration // likewise

	world *world.World
}

// History returns the last entries of the flow and its children, and how many come before them.
func (r *Result) History(limit int) ([]wire.HistoryEntry, int) { return r.world.History(limit) }

// run is one run of a Test.
type run struct {
	ctx   context.Context
	file  *File
	test  *Test
	world *world.World

	// answerTo returns nil if a call has no stand-in.
	answerTo func(*call) *answer
	offered  map[string]int   // how many calls each path has had, claimed or not
	used     map[*standIn]int // how many of its answers
	calls    []*call          // in the order in which they were claimed

	failures, warnings faults
}

// stopAt is an error about a place in the test file.
type stopAt struct{ pointer, message string }

func (e *stopAt) Error() string { return e.message }

func stopf(pointer, format string, args ...any) error {
	return &stopAt{pointer, fmt.Sprintf(format, args...)}
}

// mainName stands for the file's own definition. No child can have it.
const mainName = ""

// Run runs one of the file's tests. Ending ctx fails it.
func (f *File) Run(ctx context.Context, t *Test) *Result { return f.newRun(ctx, t).result() }

func (f *File) newRun(ctx context.Context, t *Test) *run {
	r := &run{ctx: ctx, file: f, test: t, offered: map[string]int{}, used: map[*standIn]int{}}
	r.answerTo = r.standInAnswer
	r.world = world.New(world.Options{
		Start: t.startTime, Definition: r.definition, TaskReady: r.taskReady, ChildCalled: r.childCalled, Trace: f.suite.trace,
	})
	return r
}

func (r *run) definition(name string) (*definition.Definition, error) {
	d := r.file.main
	if name != mainName {
		d = r.file.named[name] // childCalled has found it
	}
	d.ran = true
	return d.Definition, nil
}

func (r *run) result() *Result {
	result := &Result{Start: r.test.startTime, world: r.world}
	err := r.world.Start(r.test.start)
	if refusal := fault.As(err); refusal != nil {
		r.checkRefusal(refusal)
		result.Failures = r.file.located(r.failures)
		return result
	}
	if err == nil {
		err = r.play()
		result.Took = r.world.Main().Took()
	}
	inside, inDefinition := errors.AsType[problems](err)
	switch stop, placed := errors.AsType[*stopAt](err); {
	case err == nil:
		r.check()
		r.warnOfUnused()
	case placed:
		r.failures.add(stop.pointer, "%s", stop.message)
	case !inDefinition:
		r.failures.add(r.test.pointer, "%v", err)
	}
	result.Failures, result.Warnings = append(r.file.located(r.failures), inside...), r.file.located(r.warnings)
	return result
}

// play sends what the test sends, and lets the time pass.
func (r *run) play() error {
	w, main := r.world, r.world.Main()
	for _, s := range r.test.sends {
		if err := w.RunUntil(r.ctx, s.at); err != nil {
			return err
		}
		if main.Status().Ended() && r.test.runFor == nil {
			r.warnings.add(s.pointer, "this was not sent, because the flow ended at %s", durationText(main.Took()))
			continue
		}
		switch err := s.send(w); {
		case fault.As(err) != nil && fault.As(err).Code == "flow_ended":
			r.warnings.add(s.pointer, "this was not sent, because the flow had ended")
		case err != nil:
			return stopf(s.pointer, "this was refused at %s: %v", durationText(s.at), err)
		}
	}
	if r.test.runFor != nil {
		return w.RunUntil(r.ctx, *r.test.runFor)
	}
	return w.RunToEnd(r.ctx)
}

func (r *run) warnOfUnused() {
	for _, s := range r.test.standIns.all {
		switch used := r.used[s]; {
		case used == 0:
			r.warnings.add(s.pointer, "the stand-in for %s was never used", s.text)
		case used < len(s.answers):
			r.warnings.add(s.answers[used].pointer,
				"this answer for %s was never used; a list is for one step's attempts, and an item or iteration takes a path such as rows[1].store", s.text)
		}
	}
}

func durationText(d time.Duration) string {
	return duration.FormatMillis(d.Round(time.Millisecond).Milliseconds())
}

func (s *Suite) trace(step *definition.Step, branch flow.Branch) {
	if s.taken == nil {
		s.taken = map[stepBranch]bool{}
	}
	s.taken[stepBranch{step, branch}] = true
}
