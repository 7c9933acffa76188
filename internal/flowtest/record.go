package flowtest

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Incident is a real flow, as the API shows it.
type Incident struct {
	Flow       *wire.Flow
	History    []wire.HistoryEntry // of its present generation
	Definition []byte              // the text of its version
	Now        time.Time           // when it was read
}

// Recording is a test file that has been made of an Incident.
type Recording struct {
	Text     []byte
	Redacted []string  // the names of the fields whose values were replaced
	Notes    []string  // what the test leaves out
	Failures []Problem // of the test, against the flow's own version
}

// The fields of a test file that a recording writes, in its order.
type (
	writtenFile struct {
		Definition string        `json:"definition"`
		Tests      []writtenTest `json:"tests"`
	}
	writtenTest struct {
		Name      string            `json:"name"`
		ID        string            `json:"id"`
		StartTime time.Time         `json:"start_time"`
		Labels    map[string]string `json:"labels,omitempty"`
		Policy    json.RawMessage   `json:"policy,omitzero"`
		Input     json.RawMessage   `json:"input,omitzero"`
		StandIns  json.RawMessage   `json:"stand_ins,omitzero"`
		Send      []writtenSend     `json:"send,omitempty"`
		RunFor    string            `json:"run_for,omitzero"`
		Expect    writtenExpect     `json:"expect"`
	}
	writtenSend struct {
		At       string          `json:"at"`
		Signal   string          `json:"signal,omitzero"`
		Payload  json.RawMessage `json:"payload,omitzero"`
		Event    string          `json:"event,omitzero"`
		Key      string          `json:"key,omitzero"`
		ID       string          `json:"id,omitzero"`
		Data     json.RawMessage `json:"data,omitzero"`
		Command  string          `json:"command,omitzero"`
		Force    bool            `json:"force,omitzero"`
		Step     string          `json:"step,omitzero"`
		Value    json.RawMessage `json:"value,omitzero"`
		Category string          `json:"category,omitzero"`
		Message  string          `json:"message,omitzero"`
	}
	writtenExpect struct {
		Status      flow.Status     `json:"status"`
		Output      json.RawMessage `json:"output,omitzero"`
		Error       *writtenError   `json:"error,omitzero"`
		CallCounts  map[string]int  `json:"call_counts,omitempty"`
		Compensated []string        `json:"compensated,omitempty"`
	}
)

// recorder turns a history into a test.
type recorder struct {
	Incident
	subject *subject
	places  map[string][]place // by the step's name
	test    writtenTest
	notes   []string

	paths     []string // of the calls, in the order of the history
	answers   map[string][]*writtenAnswer
	ended     map[string]bool // a later entry of the step is that of its catch list
	mended    map[string]bool
	undone    map[string]bool // it was compensated, well or badly
	published map[string]bool // the ids of the events that the flow published, or that the test sends
}

// Record writes a test in which a flow meets what a real one met. path is where the file will
// be, and definitionPath is what it calls its definition's file.
func Record(ctx context.Context, incident Incident, path, definitionPath string) (*Recording, error) {
	if len(incident.History) == 0 || incident.History[0].Type != string(flow.EntryFlowStarted) {
		return nil, fmt.Errorf("the history of flow %q does not begin with its start", incident.Flow.ID)
	}
	d, err := newSubject(definitionPath, incident.Definition)
	if err != nil {
		return nil, err
	}
	r := &recorder{
		Incident: incident, subject: d, places: map[string][]place{}, answers: map[string][]*writtenAnswer{},
		ended: map[string]bool{}, mended: map[string]bool{}, undone: map[string]bool{}, published: map[string]bool{},
	}
	for _, p := range d.places() {
		r.places[p.Name] = append(r.places[p.Name], p)
	}
	r.readHistory()
	if err := r.calibrate(ctx, path); err != nil {
		return nil, err
	}
	r.test.StandIns, r.test.Expect.CallCounts = r.standIns(), r.callCounts()

	recording := &Recording{Notes: r.notes}
	var clean json.RawMessage
	clean, recording.Redacted = redact(r.file())
	if recording.Text, err = toYAML(clean); err != nil {
		return nil, err
	}
	file, wrong := new(Suite).load(path, recording.Text, d)
	if recording.Failures = wrong; file != nil {
		recording.Failures = file.Run(ctx, file.Tests[0]).Failures
	}
	return recording, ctx.Err()
}

func (r *recorder) file() json.RawMessage {
	return mustMarshal(writtenFile{r.subject.path, []writtenTest{r.test}})
}

func (r *recorder) since(at time.Time) time.Duration { return max(at.Sub(r.test.StartTime), 0) }

func (r *recorder) send(at time.Time, s writtenSend) {
	// Rounding up keeps it behind whatever came just before.
	s.At = durationText((r.since(at) + time.Millisecond - 1).Truncate(time.Millisecond))
	r.test.Send = append(r.test.Send, s)
}

func (r *recorder) readHistory() {
	first := r.History[0]
	r.test = writtenTest{
		Name: "as flow " + r.Flow.ID + " went", ID: r.Flow.ID, StartTime: first.At.UTC(), Labels: r.Flow.Labels,
		Policy: r.startPolicy(first.Input), Input: first.Input, Expect: writtenExpect{Status: flow.Status(r.Flow.Status)},
	}
	if r.Flow.Generation > 1 {
		r.notes = append(r.notes, fmt.Sprintf("the test is of generation %d alone", r.Flow.Generation))
	}
	for i, e := range r.History {
		if !r.readEntry(e) {
			continue
		}
		if i < len(r.History)-1 {
			r.notes = append(r.notes, "the flow was replayed, and the test goes up to its first ending")
		}
		return
	}
	last := r.History[len(r.History)-1].At
	r.test.RunFor = durationText(max(r.since(r.Now), r.since(last)) + time.Millisecond)
}

// readEntry reports whether the entry ends the flow.
func (r *recorder) readEntry(e wire.HistoryEntry) (ends bool) {
	expect := &r.test.Expect
	switch flow.EntryType(e.Type) {
	case flow.EntryFlowCompleted, flow.EntryFlowFailed, flow.EntryFlowCancelled:
		expect.Status, expect.Output = flow.Status(strings.TrimPrefix(e.Type, "flow_")), e.Output
		if e.Error != nil {
			expect.Error = &writtenError{Category: e.Error.Category, Step: e.Error.Step}
		}
		return true
	case flow.EntrySignalReceived:
		r.send(e.At, writtenSend{Signal: e.Name, Payload: e.Input})
	case flow.EntryCancelRequested:
		r.send(e.At, writtenSend{Command: "cancel", Force: e.Name == "force"})
	case flow.EntryFlowPaused:
		r.send(e.At, writtenSend{Command: "pause"})
	case flow.EntryFlowResumed:
		r.send(e.At, writtenSend{Command: "resume"})
	case flow.EntryFlowMigrated:
		r.notes = append(r.notes, fmt.Sprintf("the flow moved from version %d to %d, and the test runs one text throughout", e.FromVersion, e.Version))
	case flow.EntryStepMended:
		r.mended[e.Step] = e.Name != flow.MendRetry
	case flow.EntryStepCompensated, flow.EntryCompensationFailed:
		if r.undone[e.Step] = true; e.Error == nil && r.placeOf(e) != nil {
			expect.Compensated = append(expect.Compensated, e.Step)
		}
	case flow.EntryStepCompleted, flow.EntryStepFailed, flow.EntryAttemptFailed, flow.EntryTaskReclaimed, flow.EntryTaskDeferred:
		if p := r.placeOf(e); p != nil && !r.ended[e.Step] {
			r.ended[e.Step] = strings.HasPrefix(e.Type, "step_")
			r.readStep(*p, e)
		}
	default:
	}
	return false
}

// placeOf returns nil for a step that a task awaited. The cases of a switch may have steps of one name.
func (r *recorder) placeOf(e wire.HistoryEntry) *place {
	path := segmentsOf(e.Step)
	var best *place
	for _, p := range r.places[path[len(path)-1].name] {
		isTask := p.isCall() && p.Kind != definition.KindFlow
		agrees := isTask == (e.Attempt > 0) && (!isTask || (p.Kind == definition.KindHTTP) == (payload.Member(e.Input, "url") != nil))
		if len(p.path) == len(path) && p.fits(path) && (best == nil || agrees) {
			best = &p
		}
	}
	return best
}

func (r *recorder) readStep(p place, e wire.HistoryEntry) {
	completed := e.Type == string(flow.EntryStepCompleted)
	wait, isWait := p.Action.(*definition.Wait)
	takesEvents := isWait && slices.ContainsFunc(wait.Options, func(o definition.WaitOption) bool { return o.Event.Given() })
	switch {
	case p.isCall():
		r.readCall(p, e)
	case r.mended[e.Step] && e.Error != nil:
		r.send(e.At, writtenSend{Command: "fail", Step: e.Step, Category: e.Error.Category, Message: e.Error.Message})
	case !completed:
	case r.mended[e.Step], takesEvents && p.Output.Given(): // the history has only what the output made of the event
		r.send(e.At, writtenSend{Command: "complete", Step: e.Step, Value: e.Output})
	case p.Kind == definition.KindPublish && payload.IsString(payload.Member(e.Output, "id")):
		r.published[payload.Unquote(payload.Member(e.Output, "id"))] = true
	case takesEvents:
		var event wire.PublishedEvent
		if json.Unmarshal(e.Output, &event) == nil && event.ID != "" && !r.published[event.ID] { // a signal has no id
			r.send(event.At, writtenSend{Event: event.Name, Key: event.Key, ID: event.ID, Data: event.Data})
		}
	}
}

// startPolicy returns the members of the flow's policy that its definition does not explain.
// Writing them all would override whatever is mended in the definition.
func (r *recorder) startPolicy(input json.RawMessage) json.RawMessage {
	frozen, err := r.subject.FreezePolicy(policy.Overrides{}, payload.OrNull(input), nil)
	if err != nil {
		return nil
	}
	resolved := frozen.Resolve()
	return difference(r.Flow.Policy, mustMarshal(&resolved))
}

// difference returns what an object has that another lacks, or nil.
func difference(all, known json.RawMessage) json.RawMessage {
	extra := map[string]json.RawMessage{}
	for name, member := range (node{Raw: all}).Children() {
		switch other := payload.Member(known, name); {
		case name == "enclosing_deadline_ms" || other != nil && payload.Equal(member.Raw, other):
		case payload.IsObject(member.Raw) && payload.IsObject(other):
			extra[name] = difference(member.Raw, other)
		default:
			extra[name] = member.Raw
		}
	}
	if maps.DeleteFunc(extra, func(_ string, value json.RawMessage) bool { return value == nil }); len(extra) == 0 {
		return nil
	}
	return mustMarshal(extra)
}

func (r *recorder) standIns() json.RawMessage {
	var written []string
	for _, path := range r.paths {
		var value any = r.answers[path]
		switch len(r.answers[path]) {
		case 0:
			continue
		case 1:
			value = r.answers[path][0]
		}
		written = append(written, fmt.Sprintf("%s:%s", mustMarshal(path), mustMarshal(value)))
	}
	if len(written) == 0 {
		return nil
	}
	return json.RawMessage("{" + strings.Join(written, ",") + "}")
}

// callCounts counts by each step's name, since side by side the order of calls is open.
func (r *recorder) callCounts() map[string]int {
	counts := map[string]int{}
	for path, answers := range r.answers {
		for _, a := range answers {
			refused := a.Error != nil && isRefusal(a.Error.Category) && !a.isChild
			if a.Queued != foreverText && !refused {
				counts[lastName(path)]++
			}
		}
	}
	return counts
}
