package flow

import (
	"fmt"
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Bounds on the paths in an answer about a move or a replay.
const (
	MaxNamedSteps   = 1000
	MaxNamedRepeats = 100 // of passed-over steps and of problems: the items or iterations of one step of the text
)

// Problem is one reason why a flow cannot move to a version.
type Problem struct {
	Step   string `json:"step"` // empty for the flow itself
	Detail string `json:"detail"`
}

// findings is what the check of a move has found.
type findings struct {
	version    int32
	problems   []Problem
	passedOver []string
	repeats    map[string]int
}

// hasRoom counts a path among those of its step, and reports whether to name it.
func (f *findings) hasRoom(sort, path string, named int) bool {
	if f.repeats == nil {
		f.repeats = map[string]int{}
	}
	key := sort + withoutIndexes(path)
	f.repeats[key]++
	return named < MaxNamedSteps && f.repeats[key] <= MaxNamedRepeats
}

func withoutIndexes(path string) string {
	plain, inIndex := make([]byte, 0, len(path)), false
	for _, c := range []byte(path) {
		if inIndex = c == '[' || inIndex && c != ']'; !inIndex && c != ']' {
			plain = append(plain, c)
		}
	}
	return string(plain)
}

func (f *findings) refuse(path, format string, args ...any) {
	if !f.hasRoom("problem ", path, len(f.problems)) {
		return
	}
	if p := (Problem{path, fmt.Sprintf(format, args...)}); !slices.Contains(f.problems, p) {
		f.problems = append(f.problems, p)
	}
}

func (f *findings) passOver(path string) {
	if f.hasRoom("passed ", path, len(f.passedOver)) {
		f.passedOver = append(f.passedOver, path)
	}
}

func (f *findings) refuseGone(path string) {
	f.refuse(path, "%s is under way, and version %d does not have it; keep the step for one more version, or complete it first", path, f.version)
}

func (f *findings) refuseKind(path string, was, is definition.Kind) {
	f.refuse(path, "%s began as a step of kind %s, and is of kind %s in version %d", path, was, is, f.version)
}

func (f *findings) refuseMoved(path, ahead string) {
	f.refuse(path, "%s has yet to run, and version %d puts it before %s, which the flow has reached", path, f.version, ahead)
}

func (f *findings) refusal() error {
	if len(f.problems) == 0 {
		return nil
	}
	detail := f.problems[0].Detail
	if len(f.problems) > 1 {
		detail += " (see problems for the rest)"
	}
	return fault.New(fault.Conflict, "migration_incompatible", "the flow cannot move to version %d: %s", f.version, detail).With("problems", f.problems)
}

// absent is the names that, at some place, stand for steps that will have no value. It is never changed in place.
type absent []string

// after returns what is absent behind a step.
func (a absent) after(name string, hasValue bool) absent {
	switch i := slices.Index(a, name); {
	case i < 0 && !hasValue:
		return append(slices.Clip(a), name)
	case i >= 0 && hasValue:
		return slices.Concat(a[:i], a[i+1:])
	}
	return a
}

// readsOf returns a function that refuses the reads of what is absent.
func (f *findings) readsOf(a absent) readFunc {
	return func(path, name string) {
		if slices.Contains(a, name) {
			reader := path
			if path == "" {
				reader = "the flow's output"
			}
			f.refuse(path, "%s reads step %s, which will have no value, because the flow is past the place where version %d has it",
				reader, payload.Quote(name), f.version)
		}
	}
}

// checkWhole checks the reads of a step that has not begun, and of all within it.
func (f *findings) checkWhole(path string, step *definition.Step, a absent) {
	if len(a) > 0 {
		readsOfStep(path, step, nil, f.readsOf(a))
	}
}

// checkList is checkWhole for a list that has not begun.
func (f *findings) checkList(path string, steps []*definition.Step, a absent) {
	if len(a) > 0 {
		readsOfList(path, steps, nil, f.readsOf(a))
	}
}

// checkFields checks those of a step's own reads that pass a test.
func (f *findings) checkFields(path string, reads []definition.Read, a absent, toCome func(definition.Read) bool) {
	for _, read := range reads {
		if len(a) > 0 && toCome(read) {
			f.readsOf(a)(path, read.Step)
		}
	}
}

// readFunc is told that the step at a path reads steps.NAME.
type readFunc func(path, name string)

// readsOfStep reports what a step, and all within it, reads of the steps outside it, apart from the names in inner.
func readsOfStep(path string, step *definition.Step, inner []string, found readFunc) {
	lists := step.Lists()
	for _, read := range step.Reads {
		if !slices.Contains(inner, read.Step) && (!read.AfterBody() || stepNamed(lists[0].Steps, read.Step) == nil) {
			found(path, read.Step)
		}
	}
	readsOfList(joinPath(path, catchSegment), step.Catch, inner, found)
	readsOfList(joinPath(path, compensateSegment), step.Compensate, inner, found)
	if graph, ok := step.Action.(*definition.Graph); ok {
		for _, step := range graph.Steps {
			inner = append(inner, step.Name)
		}
	}
	for _, list := range lists {
		if list.Name == "" {
			readsOfList(path, list.Steps, inner, found)
		} else {
			readsOfList(joinPath(path, list.Name), list.Steps, inner, found)
		}
	}
}

func readsOfList(path string, steps []*definition.Step, inner []string, found readFunc) {
	for _, step := range steps {
		readsOfStep(joinPath(path, step.Name), step, inner, found)
		inner = append(inner, step.Name)
	}
}
