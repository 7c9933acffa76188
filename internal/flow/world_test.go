package flow

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/policy"
)

var epoch = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// world stands in for the engine. It stores what Machines give it, carries
// messages between flows, and fails the test at any effect that makes no sense.
type world struct {
	t           testing.TB
	now         time.Time
	definitions map[string]*definition.Definition
	flows       []*storedFlow
	messages    []message
	allowance   func() int // of each Machine, if not the usual
	traced      bool
	observe     func(*storedFlow, Changes)
	eventLog
}

type message struct {
	to    string
	event Event
	call  *CallChild // with no event: start the child, or call it again
	from  *storedFlow
}

type storedTask struct {
	CreateTask
	leased bool
}

// storedFlow is one flow's rows, and its Reader.
type storedFlow struct {
	Flow
	state    State
	records  map[string][]byte
	sorted   []string // the keys of records, or nil
	payloads map[Value][]byte
	history  []Entry
	tasks    map[int64]*storedTask
	timers   map[int64]SetTimer
	cost     cost

	subscriptions map[int64]*subscription
	taken         map[int64]bool // the positions of events
}

type cost struct{ machines, reads, misses, readBytes, writes, writtenBytes, mostWrites int }

func newWorld(t testing.TB) *world {
	return &world{t: t, now: epoch, definitions: map[string]*definition.Definition{}}
}

func (w *world) define(name, source string) {
	w.t.Helper()
	d, err := definition.Parse([]byte(source))
	if err != nil {
		w.t.Fatalf("%v\n%s", err, source)
	}
	w.definitions[name] = d
}

// create stores a flow that has yet to get Started.
func (w *world) create(id, name string, input, start json.RawMessage) *storedFlow {
	var overrides policy.Overrides
	if len(start) > 0 {
		var faults []*fault.Error
		if overrides, faults = policy.Parse(start, policy.StartLevel); len(faults) > 0 {
			w.t.Fatal(faults[0])
		}
	}
	frozen, err := w.definitions[name].FreezePolicy(overrides, input, nil)
	if err != nil {
		w.t.Fatal(err)
	}
	f := &storedFlow{
		Flow: Flow{
			UID: uuid.NewSHA1(uuid.Nil, []byte(id)), ID: id, Definition: w.definitions[name], Version: 1, Policy: frozen, CreatedAt: w.now, Traced: w.traced,
			Labels:    map[string]string{"tenant": "acme"},
			SignalURL: func(l Link) string { return "https://s.test/" + l.Name + "/" + string(l.Payload) },
		},
		records: map[string][]byte{}, payloads: map[Value][]byte{}, tasks: map[int64]*storedTask{}, timers: map[int64]SetTimer{},
		subscriptions: map[int64]*subscription{}, taken: map[int64]bool{},
	}
	f.FindVersion = func(version int32) (int32, *definition.Definition, error) { return w.findVersion(name, version) }
	f.LoadVersion = func(version int32) (*definition.Definition, error) {
		_, d, err := f.FindVersion(version)
		return d, err
	}
	w.flows = append(w.flows, f)
	return f
}

// findVersion looks among NAME, which is version 1, and NAME@2, NAME@3 and so on.
func (w *world) findVersion(name string, wanted int32) (version int32, d *definition.Definition, err error) {
	for next := w.definitions[name]; next != nil && (wanted == 0 || version < wanted); next = w.definitions[fmt.Sprint(name, "@", version+1)] {
		version, d = version+1, next
	}
	if wanted != 0 && version != wanted {
		err = fault.New(fault.NotFound, "not_found", "there is no version %d", wanted)
	}
	return version, d, err
}

// start runs a definition as the flow "f".
func (w *world) start(source, input string) *storedFlow {
	w.t.Helper()
	w.define("main", source)
	f := w.create("f", "main", json.RawMessage(input), nil)
	w.apply(f, Started{Input: json.RawMessage(input)})
	return f
}

func (w *world) flow(id string) *storedFlow {
	if i := slices.IndexFunc(w.flows, func(f *storedFlow) bool { return f.ID == id }); i >= 0 {
		return w.flows[i]
	}
	return nil
}

func (f *storedFlow) Record(key string) ([]byte, error) {
	body, found := f.records[key]
	f.cost.reads++
	f.cost.readBytes += len(body)
	if !found {
		f.cost.misses++
	}
	return body, nil
}

func (f *storedFlow) Records(prefix, after string, limit int) (records []Record, _ error) {
	if f.sorted == nil {
		f.sorted = slices.Sorted(maps.Keys(f.records))
	}
	f.cost.reads++
	i, _ := slices.BinarySearch(f.sorted, max(prefix, after+"\x00"))
	for ; i < len(f.sorted) && len(records) < limit && strings.HasPrefix(f.sorted[i], prefix); i++ {
		records = append(records, Record{f.sorted[i], f.records[f.sorted[i]]})
		f.cost.readBytes += len(f.records[f.sorted[i]])
	}
	return records, nil
}

func (f *storedFlow) Payload(v Value) ([]byte, error) {
	f.cost.reads++
	f.cost.readBytes += len(f.payloads[v])
	return f.payloads[v], nil
}

func (f *storedFlow) Idle(task int64) (bool, error) {
	return f.tasks[task] != nil && !f.tasks[task].leased, nil
}

func (f *storedFlow) json(v Value) json.RawMessage {
	if v.IsRef() {
		return f.payloads[v]
	}
	return json.RawMessage(v)
}

func (f *storedFlow) liveTasks() []*storedTask {
	return slices.SortedFunc(maps.Values(f.tasks), func(a, b *storedTask) int { return cmp.Compare(a.Task, b.Task) })
}

func (t *storedTask) ref() TaskRef { return TaskRef{Task: t.Task, Step: t.Step, Worker: "w1"} }

func (w *world) open(f *storedFlow) *Machine { return Open(f.Flow, f.state, f, w.now, false) }

// apply is try for events that may well be refused.
func (w *world) apply(f *storedFlow, events ...Event) {
	w.t.Helper()
	_ = w.try(f, events...)
}

// try gives events to one Machine, stores what comes of them, and returns the last refusal.
func (w *world) try(f *storedFlow, events ...Event) (refusal error) {
	w.t.Helper()
	m := w.open(f)
	if w.allowance != nil {
		m.allowance = w.allowance()
	}
	for _, event := range events {
		if fired, ok := event.(TimerFired); ok {
			delete(f.timers, fired.Timer)
		}
		if err := m.Apply(event); errors.Is(err, ErrStale) || fault.As(err) != nil {
			refusal = err
		} else if err != nil {
			w.t.Fatalf("%s: %#v: %v", f.ID, event, err)
		}
	}
	changes, err := m.Finish()
	if err != nil {
		w.t.Fatal(err)
	}
	w.store(f, changes)
	for key, s := range m.cache {
		if s.node != nil && !bytes.Equal(encode(s.node), f.records[key]) {
			w.t.Fatalf("%s: node %q was changed but not written: %+v", f.ID, key, *s.node)
		}
	}
	if w.observe != nil {
		w.observe(f, changes)
	}
	for _, effect := range changes.Effects {
		w.carryOut(f, effect, events)
	}
	if f.state.Status.Ended() && len(f.tasks)+len(f.timers)+len(f.subscriptions)+m.waits+m.fanOuts > 0 {
		w.t.Fatalf("%s ended with tasks %v, timers %v, subscriptions %v, %d waits and %d fan-outs", f.ID, f.tasks, f.timers, f.subscriptions, m.waits, m.fanOuts)
	}
	return refusal
}

func (w *world) store(f *storedFlow, c Changes) {
	f.state, f.Input = c.State, cmp.Or(c.Input, f.Input)
	f.Events = flowEvents{w, f} // a flow's first Machine has none
	if c.Labels != nil {
		f.Labels = c.Labels
	}
	if c.Version != 0 {
		f.Version, f.Definition, _ = f.FindVersion(c.Version)
	}
	f.cost.machines++
	f.cost.writes += len(c.Records)
	f.cost.mostWrites = max(f.cost.mostWrites, len(c.Records))
	f.cost.writtenBytes += len(c.State.Data)
	for _, r := range c.Records {
		f.cost.writtenBytes += len(r.Body)
		if _, existed := f.records[r.Key]; !existed || r.Body == nil {
			f.sorted = nil
		}
		if f.records[r.Key] = r.Body; r.Body == nil {
			delete(f.records, r.Key)
		}
	}
	for v, body := range c.Payloads {
		f.payloads[v] = body
		f.cost.writtenBytes += len(body)
	}
	for _, e := range c.History {
		if f.history = append(f.history, e); e.Seq != int64(len(f.history)) {
			w.t.Fatalf("%s: entry %d has seq %d", f.ID, len(f.history), e.Seq)
		}
		for _, v := range []Value{e.Input, e.Output, e.Error} {
			if v != "" && (len(v) > MaxInlineBytes || !json.Valid(f.json(v))) {
				w.t.Fatalf("%s: entry %+v has a bad value", f.ID, e)
			}
		}
	}
}

func (w *world) carryOut(f *storedFlow, effect Effect, events []Event) {
	expect := func(ok bool) {
		if !ok {
			w.t.Fatalf("%s: %#v makes no sense after %#v", f.ID, effect, events)
		}
	}
	switch e := effect.(type) {
	case CreateTask:
		expect(f.tasks[e.Task] == nil && e.Class != "" && (e.Activity == "" || json.Valid(f.json(e.Input))))
		f.tasks[e.Task] = &storedTask{CreateTask: e}
	case EndTask:
		expect(f.tasks[e.Task] != nil)
		delete(f.tasks, e.Task)
	case EndActivities:
		maps.DeleteFunc(f.tasks, func(n int64, t *storedTask) bool { return n <= e.Through && t.Activity != "" })
	case RequeueTask:
		expect(f.tasks[e.Task] != nil)
		f.tasks[e.Task].leased = false
	case EndDeferral:
		expect(f.tasks[e.Task] != nil || len(events) > 1)
	case SetTimer:
		f.timers[e.Timer] = e
	case WithdrawTimer:
		_, set := f.timers[e.Timer]
		expect(set || slices.ContainsFunc(events, func(event Event) bool {
			fired, ok := event.(TimerFired)
			return ok && fired.Timer == e.Timer
		}))
		delete(f.timers, e.Timer)
	case EndGeneration:
		// As retention would, at the earliest.
		maps.DeleteFunc(f.payloads, func(v Value, _ []byte) bool { return v < PayloadsEnd(e.Generation) })
	case CallChild:
		w.messages = append(w.messages, message{to: e.ID, call: &e, from: f})
	case CancelChild:
		w.messages = append(w.messages, message{to: e.ID, event: ParentCancelled{Call: e.Call, Force: e.Force}})
	case ReportToParent:
		w.messages = append(w.messages, message{to: f.Origin.ParentID, event: e.Report})
	default:
		expect(w.carryOutForEvents(f, effect))
	}
}

// deliver delivers a message, or an earlier one to the same flow.
func (w *world) deliver(i int) {
	i = slices.IndexFunc(w.messages, func(m message) bool { return m.to == w.messages[i].to })
	m := w.messages[i]
	w.messages = slices.Delete(w.messages, i, i+1)
	f, call := w.flow(m.to), m.call
	if call == nil {
		if f != nil {
			w.apply(f, m.event)
		}
		return
	}
	input := m.from.json(call.Input)
	switch {
	case w.definitions[call.Definition] == nil:
		refusal := ChildEnded{Call: call.Call, Step: call.Step, Status: Failed, Failure: &Failure{Category: "not_found", Message: "no such definition"}}
		w.messages = append(w.messages, message{to: m.from.ID, event: refusal})
		return
	case f == nil:
		f = w.create(call.ID, call.Definition, input, call.Policy)
		f.Origin = Origin{
			ParentID: m.from.ID, ParentStep: call.Step, Detached: call.Detach, Depth: m.from.Origin.Depth + 1,
			Held: call.Held, Charged: call.Charged, MaskedInput: call.Masked,
		}
		w.apply(f, Started{Input: input, Call: call.Call})
	default:
		w.apply(f, ParentCalled{Call: call.Call, FromStart: call.FromStart, Detach: call.Detach, Input: input})
	}
	if call.Detach {
		w.messages = append(w.messages, message{to: m.from.ID, event: ChildStarted{Call: call.Call, Step: call.Step}})
	}
}

// nextTimer returns the earliest timer of any flow.
func (w *world) nextTimer() (owner *storedFlow, next SetTimer) {
	for _, f := range w.flows {
		for _, timer := range f.timers {
			if owner == nil || timer.At.Before(next.At) || timer.At.Equal(next.At) && owner == f && timer.Timer < next.Timer {
				owner, next = f, timer
			}
		}
	}
	return owner, next
}

// pass lets time go by, delivering every message and firing every timer on the way.
func (w *world) pass(d time.Duration) {
	for end := w.now.Add(d); ; {
		if len(w.messages) > 0 {
			w.deliver(0)
			continue
		}
		f, timer := w.nextTimer()
		if f == nil || timer.At.After(end) {
			w.now = end
			return
		}
		if timer.At.After(w.now) {
			w.now = timer.At
		}
		w.apply(f, TimerFired{Timer: timer.Timer, Tag: timer.Tag})
	}
}

// echo answers tasks with their input, a batch to a Machine, until the flow has none.
func (w *world) echo(f *storedFlow, batch int) {
	for w.pass(0); len(f.tasks) > 0; w.pass(0) {
		for tasks := range slices.Chunk(f.liveTasks(), batch) {
			var events []Event
			for _, task := range tasks {
				events = append(events, TaskSucceeded{TaskRef: task.ref(), Output: f.json(task.Input)})
			}
			w.apply(f, events...)
		}
	}
}

// numbers returns the JSON list of the numbers below n.
func numbers(n int) string {
	list := []byte{'['}
	for i := range n {
		list = fmt.Appendf(list, "%d,", i)
	}
	return string(closeArray(list))
}
