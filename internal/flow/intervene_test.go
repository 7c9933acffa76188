package flow

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
)

// TestSimulationWithInterventions is TestSimulation for a flow that is also moved
// between random edits of its definition, mended, and replayed with every option.
func TestSimulationWithInterventions(t *testing.T) {
	done := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+(*seeds+2)/3; seed++ { // each costs three of the others
		t.Run(fmt.Sprint(seed), func(t *testing.T) { intervene(t, seed, done) })
	}
	t.Log(done)
	for _, what := range []string{"moved", "move refused", "mended", "replayed", "replayed on another version", "planned step", "planned call"} {
		if done[what] == 0 && *seeds >= 100 {
			t.Errorf("no simulation had this: %s", what)
		}
	}
}

type intervener struct {
	*simulation
	audit
	f    *storedFlow
	done map[string]int
}

const simulatedVersions = 5

func intervene(t *testing.T, seed uint64, done map[string]int) {
	s := &intervener{simulation: &simulation{world: newWorld(t), generator: &generator{Rand: rand.New(rand.NewPCG(seed, 1))}}, done: done}
	finished := false
	defer func() {
		if !finished {
			s.explain(seed)
		}
	}()
	s.define("kid", `steps: [{name: a, activity: {name: x}}]`)
	s.child = "kid"
	s.defineVersions()
	if s.oneIn(2) {
		s.allowance = func() int { return pick(s.Rand, MachineWork, -eventWork+1+s.IntN(400)) }
	}
	s.audit = audit{ran: map[string]bool{}}
	s.observe = func(f *storedFlow, c Changes) {
		if f.ID != "f" {
			return
		}
		s.f = f
		if err := errors.Join(s.enter(f, c), s.checkTakes(f, c)); err != nil {
			t.Fatal(err)
		}
	}
	s.apply(s.create("f", "main", json.RawMessage("1"), nil), Started{Input: json.RawMessage("1")})
	for range 4 {
		for range s.IntN(60) {
			if s.oneIn(4) {
				s.intervention()
			} else {
				s.disturb()
			}
		}
		s.finish()
		s.replay()
	}
	s.finish()
	finished = true
}

func (s *intervener) explain(seed uint64) {
	s.t.Logf("repeat this, and see the history, with: go test ./internal/flow -run SimulationWithInterventions -seed %d -seeds 1", seed)
	if *seeds > 1 {
		return
	}
	if s.f != nil {
		for _, e := range s.f.history {
			s.t.Logf("%s", fields(fmt.Sprint(e.Seq, " ", e.Type, " ", e.Step), "name", e.Name, "version", e.Version, "error", fmt.Sprintf("%.90s", s.f.json(e.Error))))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.definitions)) {
		s.t.Logf("%s: %s", name, strings.ReplaceAll(string(s.definitions[name].JSON), strings.Repeat("v", 2*MaxInlineBytes), "v…"))
	}
}

func (s *intervener) defineVersions() {
	e, text := &editor{generator: s.generator}, []byte(s.definition())
	s.literal = true
	for version := 1; version <= simulatedVersions; {
		tree := parsed(text)
		for range min(version-1, 1+s.IntN(4)) {
			e.edit(tree)
		}
		if version == 1 {
			tree["steps"] = append(tree["steps"].([]any), object{"name": "t", "steps": copied(s.list(1, 3))})
			e.addGraphs(tree)
		}
		plain := check(json.Marshal(tree))
		e.addReads(tree, nil)
		if d, err := definition.Parse(check(json.Marshal(tree))); err == nil {
			s.definitions[strings.TrimSuffix(fmt.Sprint("main@", version), "@1")], text = d, plain
			version++
		}
	}
}

func (s *intervener) version() int32 { return 1 + s.Int32N(simulatedVersions) }

func (s *intervener) intervention() {
	if s.f.state.Status.Ended() {
		s.replay()
		return
	}
	if s.oneIn(2) {
		e := MigrationRequested{Version: s.version()}
		m := s.open(s.f)
		_, planned := m.PlanMigration(e.Version)
		s.wantUnchanged(m)
		s.ask(e, planned, "moved", "move refused")
		return
	}
	paths := []string{"s0", "nowhere"}
	for _, task := range s.f.liveTasks() {
		paths = append(paths, task.Step, task.Step)
	}
	for _, wait := range check(s.open(s.f).Waits(10)) {
		paths = append(paths, wait.Step, wait.Step)
	}
	by := Mending{Step: pick(s.Rand, paths...)}
	e := pick[Event](s.Rand, CompleteRequested{by, s.payload(), s.oneIn(2)}, FailRequested{Mending: by}, RetryRequested{by}, RetryAllRequested{})
	s.ask(e, s.open(s.f).Apply(e), "mended", "mending refused")
}

// ask applies an event whose refusal, if any, is known beforehand. One that is refused must change nothing.
func (s *intervener) ask(e Event, expected error, accepted, refused string) bool {
	if expected != nil && fault.As(expected) == nil {
		s.t.Fatalf("%#v: %v", e, expected)
	}
	if expected != nil {
		m := s.open(s.f)
		if err := m.Apply(e); err == nil || err.Error() != expected.Error() {
			s.t.Fatalf("%#v was answered with %v, and its dry run with %v", e, err, expected)
		}
		s.wantUnchanged(m)
		s.done[refused]++
		return false
	}
	if err := s.try(s.f, e); err != nil {
		s.t.Fatalf("%#v was refused, and its dry run was not: %v", e, err)
	}
	s.checkWaiting(s.f)
	s.done[accepted]++
	return true
}

func (s *intervener) wantUnchanged(m *Machine) {
	if got, want := check(m.Finish()), check(s.open(s.f).Finish()); !reflect.DeepEqual(got, want) {
		s.t.Fatalf("a refusal or a dry run changed the flow: %+v", got)
	}
}

func (s *intervener) replay() {
	e, accepted := ReplayRequested{FromStart: s.oneIn(8)}, "replayed"
	if s.oneIn(2) {
		e.Version, accepted = s.version(), "replayed on another version"
	}
	if entry := pick(s.Rand, s.f.history...); s.oneIn(2) {
		e.FromStep = entry.Step
	}
	for _, entry := range s.f.history[max(len(s.f.history)-10, 0):] {
		if entry.Type == EntryStepFailed && s.oneIn(4) {
			e.Outputs = map[string]json.RawMessage{entry.Step: s.payload()}
		}
	}
	m := s.open(s.f)
	plan, err := m.PlanReplay(e)
	s.wantUnchanged(m)
	if err == nil {
		s.checkCalls(e, plan)
	}
	s.plan = &plan
	if s.ask(e, err, accepted, "replay refused") {
		s.done["planned step"] += plan.Total
	}
	s.plan = nil
}

// audit judges a flow by its history and its definition's JSON.
type audit struct {
	plan *ReplayPlan // of the replay that is being asked for

	tree     object          // the present version
	ran      map[string]bool // steps that have had an outcome in this generation
	ended    map[string]bool // steps that have succeeded in this run
	failed   map[string]bool // steps that have failed in this run
	owed     map[string]bool // steps that have succeeded in this run and not been compensated
	planned  map[string]bool // steps that this run was to run again, each until it has; nil if that is not known
	ranFirst map[string]bool // ran, as this run began
	troubled bool            // something has failed or been stopped in this run, or a switch may have gone another way
	moved    bool            // ever
	unread   bool            // this run may read a step that was passed over: it is a replay, and no move has checked it
	forced   bool
	signals  int // received, and not taken
	previous Entry
}

func (a *audit) enter(f *storedFlow, c Changes) error {
	for _, e := range c.History {
		if err := a.entry(f, e); err != nil {
			return fmt.Errorf("%s %s (seq %d): %w", e.Type, e.Step, e.Seq, err)
		}
		a.previous = e
	}
	for _, effect := range c.Effects {
		if task, ok := effect.(CreateTask); ok && a.ended[task.Step] && !awaited(task.Step) && f.tasks[task.Task] == nil && !endsIn(c.Effects, task.Task) {
			return fmt.Errorf("%s has ended, and has a new task", task.Step)
		}
	}
	unread := 0
	for key := range f.records {
		if strings.HasPrefix(key, signalRecord) {
			unread++
		}
	}
	if unread != a.signals {
		return fmt.Errorf("%d signals are stored, and the history leaves %d unread", unread, a.signals)
	}
	return nil
}

func endsIn(effects []Effect, task int64) bool {
	return slices.Contains(effects, Effect(EndTask{task}))
}

func (a *audit) beginRun() {
	a.ended, a.failed, a.owed = map[string]bool{}, map[string]bool{}, map[string]bool{}
	a.planned, a.troubled, a.forced = nil, false, false
}

func (a *audit) entry(f *storedFlow, e Entry) error {
	switch e.Type {
	case EntryFlowStarted:
		a.beginRun()
		a.tree, a.ran, a.unread = parsed(f.Definition.JSON), map[string]bool{}, false
	case EntryFlowReplayed:
		a.beginRun()
		if a.unread, a.ranFirst = a.moved, maps.Clone(a.ran); a.plan != nil && a.plan.Total == len(a.plan.Steps) {
			a.planned = map[string]bool{}
			for _, path := range a.plan.Steps {
				a.planned[path] = true
			}
		}
	case EntryFlowMigrated:
		a.tree, a.moved = parsed(check(f.LoadVersion(e.Version)).JSON), true
		if a.previous.Type != EntryFlowReplayed || a.plan == nil {
			a.planned = nil
		}
	case EntryCancelRequested:
		a.troubled, a.forced = true, a.forced || e.Name == "force"
	case EntrySignalReceived:
		a.signals++
	case EntryStepCompleted, EntryStepFailed, EntryStepSkipped, EntryStepCancelled:
		return a.stepEnded(f, e)
	case EntryStepCompensated, EntryCompensationFailed:
		delete(a.owed, e.Step)
	case EntryFlowFailed, EntryFlowCancelled:
		if len(a.owed) > 0 && !a.forced {
			return fmt.Errorf("%v were never compensated", a.owed)
		}
	case EntryFlowCompleted:
		for path, due := range a.planned {
			if due && !a.troubled && !a.mayVary(path) {
				return fmt.Errorf("the plan said that %s would run again", path)
			}
		}
	default:
	}
	return nil
}

// mayVary reports whether a step lies where a plan has to guess: beneath a switch or a race, or in a list that runs only when called for.
func (a *audit) mayVary(path string) bool {
	for above := parentPath(path); above != ""; above = parentPath(above) {
		if slices.ContainsFunc(stepsAt(a.tree, above), func(step object) bool {
			parallel, isParallel := step["parallel"].(object)
			return step["switch"] != nil || isParallel && parallel["need"] != "all"
		}) {
			return true
		}
	}
	return awaited(path) || compensates(path) || strings.Contains(path, "."+catchSegment+".")
}

func (a *audit) stepEnded(f *storedFlow, e Entry) error {
	path, mended := e.Step, a.previous.Type == EntryStepMended && a.previous.Name != MendRetry && a.previous.Step == e.Step
	failure := string(f.json(e.Error))
	inExpression := strings.HasPrefix(failure, `{"category":"expression"`)
	if (e.Name == "a" || e.Name == "b") && !mended && (e.Type == EntryStepCompleted || inExpression) {
		a.signals--
	}
	if inExpression && strings.Contains(failure, "size([steps.") && !a.unread {
		return errors.New("it read a step that has no value: " + failure)
	}
	if awaited(path) {
		return nil
	}
	if a.ended[path] {
		return errors.New("it had ended")
	}
	texts := stepsAt(a.tree, path)
	all := func(test func(object) bool) bool {
		return len(texts) > 0 && !slices.ContainsFunc(texts, func(step object) bool { return !test(step) })
	}
	isTask := all(func(step object) bool { return step["activity"] != nil || step["http"] != nil })
	if _, planned := a.planned[path]; planned {
		a.planned[path] = false
	} else if a.planned != nil && isTask && a.ranFirst[path] && e.Attempt > 0 && !a.mayVary(path) {
		return errors.New("it ran again, and the plan did not say so")
	}
	exits := slices.ContainsFunc(texts, func(step object) bool {
		_, returns := step["return"]
		_, continues := step["continue"]
		return returns || continues
	})
	a.troubled = a.troubled || e.Type != EntryStepCompleted || exits
	a.ran[path] = e.Type != EntryStepSkipped
	switch e.Type {
	case EntryStepFailed:
		a.failed[path] = true
	case EntryStepSkipped:
		a.ended[path] = true
	case EntryStepCompleted:
		// A replay's output for a step is lost if other work takes the step's place.
		a.ended[path] = !mended || a.plan == nil || !a.mayVary(path) && len(texts) > 0
		if isTask && !mended && !a.failed[path] && !compensates(path) && all(func(step object) bool { return step[compensateSegment] != nil }) {
			a.owed[path] = true
		}
		for within := range a.owed {
			if rest, ok := strings.CutPrefix(within, path); ok && a.failed[path] && strings.IndexAny(rest, ".[") == 0 && !strings.HasPrefix(rest, ".catch.") {
				return fmt.Errorf("its failure was caught, and %s was not compensated", within)
			}
		}
	default:
	}
	return nil
}
