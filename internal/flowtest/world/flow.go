package world

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/tidwall/btree"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Start asks for a flow.
type Start struct {
	ID, Definition string
	Version        int32 // zero for 1
	Input, Policy  json.RawMessage
	Labels         map[string]string
}

// Flow is all that a server would store of one flow.
type Flow struct {
	// Path is that of the step that started it, from the main flow down. The main flow's is empty.
	Path string

	world    *World
	parent   *Flow
	facts    flow.Flow
	state    flow.State
	records  btree.Map[string, []byte]
	payloads map[flow.Value][]byte

	tasks         map[int64]*Task
	endedIdle     map[int64]bool // tasks that had no lease when a cancel deleted them
	paused        []func() error // claims that wait for a resume
	timers        map[int64]*action
	children      map[int64]*Child
	subscriptions map[int64]*subscription
	taken         map[int64]bool // positions of events
}

// Start starts the main flow. A *fault.Error is what the API would answer.
func (w *World) Start(s Start) error {
	_, err := w.start(s, nil, flow.Origin{}, 0)
	return err
}

func (w *World) start(s Start, parent *Flow, origin flow.Origin, call int64) (*Flow, error) {
	def, err := w.options.Definition(s.Definition)
	if err != nil {
		return nil, err
	}
	s.Input = payload.OrNull(s.Input)
	frozen, err := freezePolicy(def, s)
	if err != nil {
		return nil, err
	}
	origin.EventsAfter = w.events.lastWithin(w.now)
	f := &Flow{
		world: w, parent: parent, payloads: map[flow.Value][]byte{}, tasks: map[int64]*Task{}, endedIdle: map[int64]bool{},
		timers: map[int64]*action{}, children: map[int64]*Child{}, subscriptions: map[int64]*subscription{}, taken: map[int64]bool{},
	}
	version := cmp.Or(s.Version, 1)
	f.facts = flow.Flow{
		// The uid seeds keys, UUIDs and jitter, so every run of a test gives the same.
		UID: uuid.NewSHA1(uuid.Nil, []byte(s.ID)), ID: s.ID, Definition: def, Version: version, Policy: frozen, Labels: s.Labels,
		CreatedAt: w.now, Origin: origin, SignalURL: signalURL, Events: eventReader{f}, Trace: w.options.Trace,
		FindVersion: func(wanted int32) (int32, *definition.Definition, error) { return cmp.Or(wanted, version), def, nil },
		LoadVersion: func(int32) (*definition.Definition, error) { return def, nil },
	}
	if parent != nil {
		f.Path = parent.pathOf(origin.ParentStep)
	}
	w.flows = append(w.flows, f)
	return f, f.Apply(flow.Started{Input: s.Input, Call: call})
}

func freezePolicy(def *definition.Definition, s Start) (policy.Overrides, error) {
	if err := payload.CheckSize("the input", s.Input); err != nil {
		return policy.Overrides{}, fault.Under("/input", err)
	}
	overrides, faults := policy.Parse(s.Policy, policy.StartLevel)
	if len(faults) > 0 {
		return overrides, faults[0].At("/policy")
	}
	input, err := def.AcceptInput(s.Input)
	if err != nil {
		return overrides, err
	}
	return def.FreezePolicy(overrides, input, nil)
}

// signalURL leads nowhere, and shows what the link would send.
func signalURL(link flow.Link) string {
	address := "https://sluice.test/s/" + url.PathEscape(link.Name)
	if link.Payload != nil {
		address += "?payload=" + url.QueryEscape(string(link.Payload))
	}
	return address
}

// Find returns the newest flow with a Path, or nil.
func (w *World) Find(path string) *Flow {
	for i := len(w.flows) - 1; i >= 0; i-- {
		if w.flows[i].Path == path {
			return w.flows[i]
		}
	}
	return nil
}

func (f *Flow) pathOf(step string) string { return strings.Trim(f.Path+"."+step, ".") }

// Signal sends the flow a signal.
func (f *Flow) Signal(name string, value json.RawMessage) error {
	return f.Apply(flow.SignalArrived{Name: name, Payload: payload.OrNull(value), At: time.UnixMicro(f.world.events.stamp(f.world.now))})
}

// Apply gives the flow an event now. A *fault.Error is the core's refusal of it.
func (f *Flow) Apply(event flow.Event) error {
	f.world.updates++
	m := f.open()
	refusal := m.Apply(event)
	changes, err := m.Finish()
	if err != nil {
		return err
	}
	f.store(changes)
	for _, effect := range changes.Effects {
		if err := f.carryOut(effect); err != nil {
			return err
		}
	}
	if f.state.Status != flow.Paused {
		for _, claim := range f.paused {
			f.world.after(0, claim)
		}
		f.paused = nil
	}
	if errors.Is(refusal, flow.ErrStale) {
		return nil
	}
	return refusal
}

func (f *Flow) open() *flow.Machine {
	return flow.Open(f.facts, f.state, reader{f}, f.world.now, false)
}

// send is Apply for a message, which arrives after what is already due.
func (f *Flow) send(event flow.Event) *action {
	return f.world.after(0, func() error { return f.Apply(event) })
}

// entryBytes is about what an entry of the history takes.
const entryBytes = 512

func (f *Flow) store(c flow.Changes) {
	f.state, f.facts.Input, f.facts.Version = c.State, cmp.Or(c.Input, f.facts.Input), cmp.Or(c.Version, f.facts.Version)
	if c.Labels != nil {
		f.facts.Labels = c.Labels
	}
	for _, r := range c.Records {
		var old []byte
		if r.Body == nil {
			old, _ = f.records.Delete(r.Key)
		} else {
			old, _ = f.records.Set(r.Key, r.Body)
		}
		f.world.bytes += len(r.Body) - len(old)
	}
	for ref, body := range c.Payloads {
		f.world.bytes += len(body) - len(f.payloads[ref])
		f.payloads[ref] = body
	}
	for i := range c.History {
		f.world.history = append(f.world.history, entry{f, &c.History[i]})
		f.world.bytes += entryBytes
	}
}

func (f *Flow) carryOut(effect flow.Effect) error {
	w := f.world
	switch e := effect.(type) {
	case flow.CreateTask:
		f.createTask(e)
	case flow.EndTask:
		f.endTask(e.Task)
	case flow.EndActivities:
		f.endActivities(e.Through)
	case flow.RequeueTask:
		f.tasks[e.Task].queue(e.After)
	case flow.SetTimer:
		f.timers[e.Timer] = w.at(e.At, func() error {
			delete(f.timers, e.Timer)
			return f.Apply(flow.TimerFired{Timer: e.Timer, Tag: e.Tag})
		})
	case flow.WithdrawTimer:
		w.withdraw(f.timers[e.Timer])
		delete(f.timers, e.Timer)
	case flow.CallChild:
		f.callChild(e)
	case flow.CancelChild:
		f.cancelChild(e)
	case flow.ReportToParent:
		delete(f.parent.children, e.Report.Call)
		f.parent.send(e.Report)
	case flow.PublishEvent:
		published := w.Publish(flow.Published{ID: e.ID, Name: e.Name, Key: e.Key, Data: e.Data, Masked: e.Masked})
		w.events.bySteps = append(w.events.bySteps, published)
	case flow.Subscribe:
		f.subscribe(e)
	case flow.Unsubscribe:
		f.unsubscribe(e.Subscription)
	case flow.TakeEvent:
		f.taken[e.Position] = true
	case flow.EndGeneration:
		return w.generationEnded()
	case flow.ChargeBudgets, flow.EndFlow:
		// There are no budgets or webhooks here.
	default:
		return fmt.Errorf("a test cannot carry out the effect %T", effect)
	}
	return nil
}

// json returns the JSON of a value, or nil if it is absent.
func (f *Flow) json(v flow.Value) json.RawMessage {
	switch {
	case v == "":
		return nil
	case v.IsRef():
		return f.payloads[v]
	}
	return json.RawMessage(v)
}

// reader is the core's flow.Reader.
type reader struct{ *Flow }

func (r reader) Record(key string) ([]byte, error) {
	body, _ := r.records.Get(key)
	return body, nil
}

func (r reader) Records(prefix, after string, limit int) (records []flow.Record, _ error) {
	r.records.Ascend(max(prefix, after+"\x00"), func(key string, body []byte) bool {
		wanted := len(records) < limit && strings.HasPrefix(key, prefix)
		if wanted {
			records = append(records, flow.Record{Key: key, Body: body})
		}
		return wanted
	})
	return records, nil
}

func (r reader) Payload(v flow.Value) ([]byte, error) { return r.payloads[v], nil }

func (r reader) Idle(task int64) (bool, error) {
	if t := r.tasks[task]; t != nil {
		return t.claimedAt.IsZero(), nil
	}
	return r.endedIdle[task], nil
}
