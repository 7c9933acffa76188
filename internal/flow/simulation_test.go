package flow

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
)

var (
	seeds     = flag.Uint64("seeds", 100, "how many simulations to run")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first simulation")
)

// TestSimulation runs random definitions through random, repeated and late
// events. The world checks each effect, and a ledger for each flow the rest.
func TestSimulation(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seeds && !t.Failed(); seed++ {
		simulate(t, seed)
	}
}

type simulation struct {
	*world
	*generator
	ledgers map[*storedFlow]*ledger
	sent    []message // for sending again
}

func simulate(t *testing.T, seed uint64) {
	s := &simulation{world: newWorld(t), generator: &generator{Rand: rand.New(rand.NewPCG(seed, 0)), mixesWaits: true}, ledgers: map[*storedFlow]*ledger{}}
	finished := false
	defer func() {
		if !finished {
			t.Logf("repeat this with: go test ./internal/flow -run Simulation -seed %d -seeds 1", seed)
		}
	}()
	s.define("kid", s.definition())
	s.child, s.reruns = "kid", false
	source := s.definition()
	reruns, switches := s.reruns, s.switches
	s.literal = true
	s.traced = seed%2 == 0
	spans := map[*storedFlow]spanLedger{}
	s.observe = func(f *storedFlow, c Changes) {
		if s.ledgers[f] == nil {
			s.ledgers[f] = newLedger(f.ID == "f" && !reruns, !switches)
			spans[f] = newSpanLedger()
		}
		var spanFault error
		if s.traced {
			spanFault = spans[f].enter(c)
		}
		if err := errors.Join(s.ledgers[f].enter(f, c), s.checkTakes(f, c), spanFault); err != nil {
			for _, e := range f.history {
				t.Log(e.Seq, e.Type, e.Step, e.Name)
			}
			t.Fatalf("%s: %v\n%s", f.ID, err, f.Definition.JSON)
		}
	}
	if s.oneIn(2) { // as if the flow were so wide that everything took continuations
		s.allowance = func() int { return pick(s.Rand, MachineWork, -eventWork+1+s.IntN(400)) }
	}
	f := s.start(source, "1")
	for range 3 {
		for range s.IntN(80) {
			s.disturb()
		}
		s.finish()
		s.apply(f, ReplayRequested{FromStart: s.oneIn(4)})
	}
	s.finish()
	finished = true
}

// disturb does one thing that the world might do.
func (s *simulation) disturb() {
	f := pick(s.Rand, s.flows[0], pick(s.Rand, s.flows...))
	switch n := s.IntN(20); {
	case n < 5 && len(s.messages) > 0:
		s.deliver(s.IntN(len(s.messages)))
	case n == 5 && len(s.sent) > 0:
		m := pick(s.Rand, s.sent...)
		s.apply(s.flow(m.to), m.event)
	case n == 7:
		s.publishSomething()
	case n == 6:
		s.now = s.now.Add(pick(s.Rand, time.Second, 5*time.Second))
	default:
		var events []Event
		for range 1 + s.IntN(3) {
			if event := s.event(f); event != nil {
				events = append(events, event)
				s.sent = append(s.sent, message{to: f.ID, event: event})
			}
		}
		s.apply(f, events...)
		s.checkWaiting(f)
	}
}

func (s *simulation) event(f *storedFlow) Event {
	switch n := s.IntN(100); {
	case n < 1:
		return CancelRequested{Force: s.oneIn(3)}
	case n < 3:
		return PauseRequested{}
	case n < 9:
		return ResumeRequested{}
	case n < 10:
		return ReplayRequested{FromStart: s.oneIn(4)}
	case n < 18:
		return SignalArrived{Name: pick(s.Rand, "a", "b"), Payload: s.payload(), IdempotencyKey: pick(s.Rand, "", "", "k"), At: s.now}
	case n < 45 || len(f.tasks) == 0:
		var due []int64
		for number, timer := range f.timers {
			if !timer.At.After(s.now) {
				due = append(due, number)
			}
		}
		if slices.Sort(due); len(due) == 0 {
			return nil
		}
		timer := f.timers[pick(s.Rand, due...)]
		return TimerFired{Timer: timer.Timer, Tag: timer.Tag}
	}
	return s.taskEvent(pick(s.Rand, f.liveTasks()...))
}

func (s *simulation) payload() json.RawMessage {
	return pick(s.Rand, json.RawMessage("1"), json.RawMessage(numbers(MaxInlineBytes)))
}

func (s *simulation) taskEvent(task *storedTask) Event {
	ref := task.ref()
	n := s.IntN(24)
	switch {
	case n == 0:
		return TaskRefused{ref, CategoryAdmission, "no"}
	case task.Activity == "":
		return HoldGranted{ref}
	}
	task.leased = true
	switch {
	case n < 5:
		failure := Failure{Category: pick(s.Rand, "application", CategoryNetwork), Message: "no"}
		return TaskFailed{ref, failure, s.oneIn(2), pick(s.Rand, 0, 0, time.Second), nil}
	case n < 9:
		return pick[Event](s.Rand, TaskTimedOut{ref}, LeaseExpired{ref}, TaskReleased{ref}, TaskDeferred{ref, time.Second, false}, nil)
	case n < 10 && task.Activity != "http":
		return CheckpointSaved{ref, fmt.Sprint("n", s.IntN(4)), s.payload()}
	case n < 13 && task.Activity != "http":
		s.inUndoer = strings.Contains(task.Step, compensateSegment)
		steps := []object{s.step(fmt.Sprint("n", s.IntN(2)), 1), s.step(fmt.Sprint("n", 2+s.IntN(2)), 0)}
		return TaskAwaited{ref, check(definition.ParseAwaited(check(json.Marshal(steps)))), s.oneIn(2)}
	}
	return TaskSucceeded{ref, s.payload()}
}

// checkWaiting checks that a live flow is making progress or shows what it waits for.
func (s *simulation) checkWaiting(f *storedFlow) {
	m := s.open(f)
	waits, progress := check(m.Waits(1000)), check(m.Progress(1000))
	if len(waits) != m.waits || len(progress) < m.fanOuts {
		s.t.Fatalf("%s shows %d of %d waits and %d of %d fan-outs", f.ID, len(waits), m.waits, len(progress), m.fanOuts)
	}
	s.checkTally(m, waits)
	for _, task := range f.tasks {
		if task.Activity != "" || m.get(stepRecord+task.Step).phase == holding {
			return
		}
	}
	if f.state.Status == Running && len(waits) == 0 && m.continuation == 0 {
		s.t.Fatalf("%s is running and waits for nothing\n%s", f.ID, f.Definition.JSON)
	}
}

// finish gives every flow what it waits for, after which all must have ended.
func (s *simulation) finish() {
	for range 2000 {
		s.pass(time.Second)
		live := slices.DeleteFunc(slices.Clone(s.flows), func(f *storedFlow) bool { return f.state.Status.Ended() })
		if len(live) == 0 {
			return
		}
		s.answerEventWaits(live)
		for _, f := range live {
			s.checkWaiting(f)
			events := []Event{ResumeRequested{}}
			for _, task := range f.liveTasks() {
				events = append(events, HoldGranted{task.ref()}, TaskSucceeded{task.ref(), s.payload()})
			}
			for _, wait := range check(s.open(f).Waits(10)) {
				if wait.Reason == waitSignal {
					events = append(events, SignalArrived{Name: wait.Detail})
				}
			}
			s.apply(f, events...)
		}
	}
	for _, f := range s.flows {
		s.t.Logf("%s is %s and waits for %v", f.ID, f.state.Status, check(s.open(f).Waits(10)))
	}
	s.t.Fatal("a flow does not end")
}
