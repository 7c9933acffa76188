// Package workertest runs a flow as code inside a test, with no server and on a virtual clock.
//
//	h := workertest.New(t)
//	worker.RegisterFlow(h.Worker, "checkout", checkout)
//	h.On("ship", workertest.Returns("parcel-1"))
//	h.Start("checkout", Order{ID: 7})
//	h.Advance(23 * time.Hour)
//	h.Signal("cancel", nil)
//	err := h.Result(&output)
//
// The worker is a real one, and the rules are those of the server's own core. Tasks run one
// at a time, and take no virtual time. Limits, budgets and triggers do not exist here.
package workertest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/worker"
)

// Harness runs one flow. Call its methods from the test's goroutine. A mistake, such as a
// call for which there is neither a stand-in nor a function, fails the test.
type Harness struct {
	// Worker takes the functions under test. Register them before Start or Replay, and do not run it.
	Worker *worker.Worker

	t           testing.TB
	api         *api
	world       *world.World
	definitions map[string]*definition.Definition // those of Define
	wrappers    map[string]*definition.Definition // of one step, for registered functions

	standIns []standIn
	counts   map[string]int // of calls, by step name
	calls    []Call
}

// Options are those of a start. Every field may be left out.
type Options struct {
	ID     string // "test" by default
	Labels map[string]string
	// Policy is in YAML or JSON, such as "retry_policy: {max_retries: 3}". Without one, nothing is retried.
	Policy string
}

// Call is one run of a Step's function, or one call of an activity, a child or an http step.
type Call struct {
	Name  string          // of the step
	Input json.RawMessage // nil for a Step; for an http step, the request
	At    time.Duration   // since the start
}

// Event is an event that the flow has published.
type Event struct {
	Name, Key string
	Data      json.RawMessage
}

// New makes a harness that lasts until the test ends.
func New(t testing.TB) *Harness {
	h := &Harness{
		t: t, api: newAPI(t), counts: map[string]int{},
		definitions: map[string]*definition.Definition{}, wrappers: map[string]*definition.Definition{},
	}
	h.Worker = h.api.worker
	return h
}

func (h *Harness) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatalf("workertest: %v", err)
	}
}

func (h *Harness) encode(value any) json.RawMessage {
	h.t.Helper()
	raw, err := client.JSON(value)
	h.must(err)
	return raw
}

// Define adds a definition in YAML or JSON, for Start or for a child. A registered function needs none.
func (h *Harness) Define(name, text string) {
	h.t.Helper()
	d, err := definition.Parse([]byte(text))
	if err != nil {
		h.t.Fatalf("workertest: the definition %s: %v", name, err)
	}
	h.definitions[name] = d
}

// wrapperStep is the one step of the definition that a registered function gets.
const wrapperStep = "run"

func (h *Harness) definition(name string) (*definition.Definition, error) {
	if d := cmp.Or(h.definitions[name], h.wrappers[name]); d != nil {
		return d, nil
	}
	if !h.api.serves(name) {
		return nil, fmt.Errorf("no function is registered as %q, and Define has no definition of that name", name)
	}
	d, err := definition.Parse(fmt.Appendf(nil, `{"steps": [{"name": %q, "activity": {"name": %q, "input": "${input}", "secrets": {}, "connections": {}}}]}`, wrapperStep, name))
	h.wrappers[name] = d
	return d, err
}

// grant lets registered functions send the secrets and tokens that some steps use. A definition from Define keeps its own grants.
func (h *Harness) grant(steps []*definition.Step) {
	for _, d := range h.wrappers {
		activity, _ := d.Steps[0].Action.(*definition.Activity)
		for _, step := range steps {
			for _, use := range step.Secrets {
				activity.GrantsFor(use)[use.Name] = []string{"*"}
			}
		}
	}
}

// Start starts a registered function or a definition, and returns once the flow has to wait. The clock begins at the real time.
func (h *Harness) Start(name string, input any, options ...Options) {
	h.t.Helper()
	if h.world != nil {
		h.t.Fatal("workertest: a harness runs one flow; make another with New")
	}
	var o Options
	if len(options) > 0 {
		o = options[0]
	}
	start := world.Start{ID: cmp.Or(o.ID, "test"), Definition: name, Input: h.encode(input), Labels: o.Labels}
	if o.Policy != "" {
		doc, faults, err := source.Read([]byte(o.Policy))
		if h.must(err); len(faults) > 0 {
			h.t.Fatalf("workertest: the policy: %s", faults[0].Message)
		}
		start.Policy = doc.JSON
	}
	h.must(h.api.start())
	w := world.New(world.Options{
		Start: time.Now().Truncate(time.Millisecond), Definition: h.definition, TaskReady: h.taskReady, ChildCalled: h.childCalled,
	})
	h.must(w.Start(start))
	h.world = w
	h.Advance(0)
}

func (h *Harness) main() *world.Flow {
	h.t.Helper()
	if h.world == nil {
		h.t.Fatal("workertest: call Start first")
	}
	return h.world.Main()
}

// Advance moves the clock, and does all that is due up to and including the new time.
func (h *Harness) Advance(d time.Duration) {
	h.t.Helper()
	h.main()
	h.must(h.world.RunUntil(context.Background(), h.world.Elapsed()+min(max(d, 0), world.MaxTime)))
}

// Signal sends the flow a signal, and returns once the flow has to wait again.
func (h *Harness) Signal(name string, payload any) {
	h.t.Helper()
	h.must(h.main().Signal(name, h.encode(payload)))
	h.Advance(0)
}

// Publish publishes an event, and returns once the flow has to wait again.
func (h *Harness) Publish(name, key string, data any) {
	h.t.Helper()
	h.main()
	if err := definition.CheckEventName(name); err != nil {
		h.t.Fatalf("workertest: an event's name %v", err)
	}
	h.world.Publish(flow.Published{Name: name, Key: key, Data: h.encode(data)})
	h.Advance(0)
}

// Cancel cancels the flow.
func (h *Harness) Cancel() {
	h.t.Helper()
	h.must(h.main().Apply(flow.CancelRequested{}))
	h.Advance(0)
}

// Result skips time until the flow ends, and decodes its output into a pointer, which may be nil. If the flow
// has failed, the error wraps a [*client.Failure]. A flow that would never end fails the test.
func (h *Harness) Result(output any) error {
	h.t.Helper()
	main := h.main()
	if h.must(h.world.RunToEnd(context.Background())); !main.Status().Ended() {
		h.t.Fatalf("workertest: %s", h.world.WhyNotEnded())
	}
	ended := client.Flow{ID: main.ID(), Status: h.Status(), Output: main.Output(), Error: main.Failure()}
	if output == nil {
		return ended.Err()
	}
	return ended.Result(output)
}

// Status is where the flow stands.
func (h *Harness) Status() client.FlowStatus {
	h.t.Helper()
	return client.FlowStatus(h.main().Status())
}

// Elapsed is the virtual time from the flow's start to its end, or else to now.
func (h *Harness) Elapsed() time.Duration {
	h.t.Helper()
	return h.main().Took()
}

// Now is the time on the virtual clock.
func (h *Harness) Now() time.Time {
	h.t.Helper()
	h.main()
	return h.world.Now()
}

// WaitingOn names the steps that the flow waits for.
func (h *Harness) WaitingOn() (names []string) {
	h.t.Helper()
	waits, err := h.main().Waits()
	h.must(err)
	for _, wait := range waits {
		names = append(names, lastName(wait.Step))
	}
	return names
}

func lastName(path string) string { return path[strings.LastIndexByte(path, '.')+1:] }

// Calls lists the calls so far, in order, whether or not a stand-in answered them.
func (h *Harness) Calls() []Call { return slices.Clone(h.calls) }

// Published lists the events that the flow and its children have published.
func (h *Harness) Published() (events []Event) {
	h.t.Helper()
	h.main()
	for _, e := range h.world.Published() {
		events = append(events, Event{e.Name, e.Key, e.Data})
	}
	return events
}

// Frames lists all that the code has streamed, in failed attempts and in children too.
func (h *Harness) Frames() []json.RawMessage {
	h.api.mu.Lock()
	defer h.api.mu.Unlock()
	return slices.Clone(h.api.frames)
}

// Usage adds up what the code has charged to budgets, by dimension.
func (h *Harness) Usage() map[string]float64 {
	h.api.mu.Lock()
	defer h.api.mu.Unlock()
	return maps.Clone(h.api.usage)
}

// Labels are the flow's present labels.
func (h *Harness) Labels() map[string]string {
	h.t.Helper()
	return h.main().Labels()
}

// Summary is what the flow has last given as its summary, or null.
func (h *Harness) Summary() json.RawMessage {
	h.t.Helper()
	return payload.OrNull(h.main().Summary())
}
