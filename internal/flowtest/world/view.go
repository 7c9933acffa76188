package world

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/wire"
)

// maxWaits bounds the waits that a flow shows, apart from those of its tasks.
const maxWaits = 100

// ID is the flow's id.
func (f *Flow) ID() string { return f.facts.ID }

// Definition is the flow's definition.
func (f *Flow) Definition() *definition.Definition { return f.facts.Definition }

// Status is where the flow stands.
func (f *Flow) Status() flow.Status { return f.state.Status }

// Output is nil unless the flow has completed.
func (f *Flow) Output() json.RawMessage { return f.json(f.state.Output) }

// ErrorJSON is the flow's error, or nil.
func (f *Flow) ErrorJSON() json.RawMessage { return f.json(f.state.Error) }

// Failure is the flow's error, or nil.
func (f *Flow) Failure() *wire.Failure { return failureOf(f.ErrorJSON()) }

// Labels are the flow's present labels.
func (f *Flow) Labels() map[string]string { return f.facts.Labels }

// Summary is what an annotate step last gave, or nil.
func (f *Flow) Summary() json.RawMessage { return f.json(f.open().Outline().Summary) }

// Took is the time from the flow's start to its end, or else to now.
func (f *Flow) Took() time.Duration {
	if f.state.Status.Ended() {
		return f.state.FinishedAt.Sub(f.facts.CreatedAt)
	}
	return f.world.now.Sub(f.facts.CreatedAt)
}

// Waits lists what the flow waits for. A task's reason is "task".
func (f *Flow) Waits() ([]flow.Wait, error) {
	waits, err := f.open().Waits(maxWaits)
	for _, number := range slices.Sorted(maps.Keys(f.tasks)) {
		if t := f.tasks[number]; t.Activity != "" {
			waits = append(waits, flow.Wait{Step: t.Step, Reason: "task", Detail: t.Activity})
		}
	}
	return waits, err
}

// WhyNotEnded explains a main flow that is still live after RunToEnd.
func (w *World) WhyNotEnded() string {
	const shown = 5
	if !w.Idle() {
		return fmt.Sprintf("the flow still runs after %d years", MaxYears)
	}
	var reasons []string
	for _, f := range w.flows {
		if f.Status() == flow.Paused {
			reasons = append(reasons, cmp.Or(f.Path, "it")+" is paused")
		}
		waits, _ := f.Waits() // a flow that cannot be read has ended the run already
		for _, wait := range waits {
			reasons = append(reasons, fmt.Sprintf("step %s waits for the %s", f.pathOf(wait.Step), wait.Awaited()))
		}
	}
	if len(reasons) > shown {
		reasons = append(reasons[:shown], "and more")
	}
	return "the flow would never end: " + strings.Join(reasons, "; ")
}

// entry is a line of one flow's history.
type entry struct {
	flow *Flow
	*flow.Entry
}

// History returns the last entries of all flows and generations, oldest first, and how many come before them.
// Steps have their paths from the main flow down, and a child's own entries that of the step which started it.
func (w *World) History(limit int) (entries []wire.HistoryEntry, earlier int) {
	earlier = max(len(w.history)-limit, 0)
	for i, e := range w.history[earlier:] {
		f := e.flow
		entries = append(entries, wire.HistoryEntry{
			Seq: int64(earlier + i + 1), Type: string(e.Type), Step: f.pathOf(e.Step), At: e.At, StartedAt: e.StartedAt, Until: e.Until,
			Attempt: e.Attempt, Deferrals: e.Deferrals, Worker: e.Worker, Name: e.Name, Masked: e.Masked, RetryIfError: e.RetryIfError,
			Input: f.json(e.Input), Output: f.json(e.Output), Error: failureOf(f.json(e.Error)),
		})
	}
	return entries, earlier
}

// Compensated lists the paths of the steps whose compensation has succeeded, in that order.
func (w *World) Compensated() (paths []string) {
	for _, e := range w.history {
		if e.Type == flow.EntryStepCompensated {
			paths = append(paths, e.flow.pathOf(e.Step))
		}
	}
	return paths
}

func failureOf(raw json.RawMessage) (failure *wire.Failure) {
	if raw != nil {
		_ = json.Unmarshal(raw, &failure) // the core wrote it
	}
	return failure
}
