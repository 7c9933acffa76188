package workertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
	"github.com/sluiceflow/sluice/worker"
)

// Replayed is what today's code made of a real flow's saved steps.
type Replayed struct {
	Output json.RawMessage // if the function returned one
	Error  *client.Failure // if it failed
	Next   []string        // the steps with no saved outcome at which it stopped
	Unused []string        // the saved steps that it never named
}

// ReplayOptions may be left out.
type ReplayOptions struct {
	// Step is the path of the function's step in the flow's definition. By default it is the first that saved or awaited something.
	Step string
}

// Replay runs a registered function once over the steps that a real flow saved. history is what
// `sluice history ID --json` prints, or a JSON list of its entries. No step's function runs.
//
// The error says how the code would go wrong for that flow: it comes to a step that the flow never ran while
// saved ones are left over or after the flow had completed, it fails where the flow did not, or its output differs.
func (h *Harness) Replay(name string, history []byte, options ...ReplayOptions) (Replayed, error) {
	h.t.Helper()
	var o ReplayOptions
	if len(options) > 0 {
		o = options[0]
	}
	past, err := readHistory(history, o.Step)
	h.must(err)
	if h.must(h.api.start()); !h.api.serves(name) {
		h.t.Fatalf("workertest: no function is registered as %q", name)
	}
	var replayed Replayed
	unused := maps.Clone(past.Checkpoints)
	past.Activity = name
	h.must(h.api.run(&lease{
		Task:  past.Task,
		named: func(name string) { delete(unused, name) },
		step: func(name string) Outcome {
			replayed.Next = append(replayed.Next, name)
			return Fails(&worker.Deferral{Delay: time.Second}) // it ends the run, and is no outcome of the step
		},
		save: func(_ string, winner json.RawMessage) (wire.Checkpoint, error) {
			return wire.Checkpoint{Value: winner}, nil
		},
		end: func(event flow.Event) error { replayed.take(event); return nil },
	}))
	replayed.Unused = slices.Sorted(maps.Keys(unused))
	return replayed, past.judge(replayed)
}

func (r *Replayed) take(event flow.Event) {
	switch e := event.(type) {
	case flow.TaskSucceeded:
		r.Output = payload.OrNull(e.Output)
	case flow.TaskFailed:
		r.Error = &client.Failure{Category: e.Failure.Category, Message: e.Failure.Message, Details: e.Failure.Details}
	case flow.TaskAwaited:
		for _, step := range e.Steps {
			r.Next = append(r.Next, step.Name)
		}
	}
}

// pastTask is a real flow's task as it last stood.
type pastTask struct {
	wire.Task
	output  json.RawMessage // nil unless it completed
	failure *wire.Failure   // of its last attempt
}

func readHistory(text []byte, step string) (*pastTask, error) {
	var history wire.HistoryList
	text, err := payload.ToUTF8(text) // PowerShell saves a command's output as UTF-16
	if err == nil && bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		err = json.Unmarshal(text, &history.Items)
	} else if err == nil {
		err = json.Unmarshal(text, &history)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the history is not what `sluice history ID --json` prints: %w", err)
	case history.NextCursor != nil:
		return nil, fmt.Errorf("the history is only its first %d entries; get all of them with `sluice history ID --json`", len(history.Items))
	}
	saves := func(e wire.HistoryEntry) bool {
		return e.Type == string(flow.EntryCheckpointSaved) || e.Type == string(flow.EntryTaskSuspended)
	}
	first := slices.IndexFunc(history.Items, func(e wire.HistoryEntry) bool { return step == "" && saves(e) })
	if first < 0 {
		first = slices.IndexFunc(history.Items, func(e wire.HistoryEntry) bool { return e.Attempt > 0 && (step == "" || e.Step == step) })
	}
	if first < 0 {
		return nil, fmt.Errorf("none of the history's %d entries is of a task%s", len(history.Items), strings.TrimSuffix(" at step "+step, " at step "))
	}
	past := &pastTask{Task: wire.Task{FlowID: "replay", Step: history.Items[first].Step, IdempotencyKey: "replay", Checkpoints: map[string]wire.Checkpoint{}}}
	for _, e := range history.Items {
		past.read(e)
	}
	return past, nil
}

func (p *pastTask) read(e wire.HistoryEntry) {
	kind := flow.EntryType(e.Type)
	name, within := strings.CutPrefix(e.Step, p.Step+".")
	switch {
	case kind == flow.EntryFlowStarted:
		p.Input = e.Input
	case kind == flow.EntryFlowReplayed:
		p.output, p.failure = nil, nil
		maps.DeleteFunc(p.Checkpoints, func(_ string, c wire.Checkpoint) bool { return e.Name == "start" || c.Error != nil })
	case within && !strings.ContainsAny(name, ".[") && (kind == flow.EntryStepCompleted || kind == flow.EntryStepFailed || kind == flow.EntryStepSkipped):
		p.Checkpoints[name] = wire.Checkpoint{Value: e.Output, Error: e.Error}
	case e.Step == p.Step && e.Attempt > 0:
		if p.Attempt, p.failure = e.Attempt, e.Error; e.Input != nil {
			p.Input = e.Input
		}
		switch kind {
		case flow.EntryCheckpointSaved:
			p.Checkpoints[e.Name] = wire.Checkpoint{Value: e.Output}
		case flow.EntryStepCompleted:
			p.output = payload.OrNull(e.Output)
		default:
		}
	}
}

func (p *pastTask) judge(r Replayed) error {
	next := strings.Join(r.Next, ", ")
	switch {
	case len(r.Next) > 0 && len(r.Unused) > 0:
		return fmt.Errorf("the code would run %s, and has not used the saved %s; a step that is renamed or added runs in flows that are past it",
			next, strings.Join(r.Unused, ", "))
	case len(r.Next) > 0 && p.output != nil:
		return fmt.Errorf("the code would run %s, which the flow completed without", next)
	case r.Error != nil && (p.failure == nil || p.failure.Category != r.Error.Category):
		return fmt.Errorf("the code fails where the flow did not: %w", r.Error)
	case r.Output != nil && p.output != nil && !payload.Equal(r.Output, p.output):
		return fmt.Errorf("the code returns %.300s, and the flow returned %.300s", r.Output, p.output)
	}
	return nil
}
