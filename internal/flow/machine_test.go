package flow

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
)

// watched is a Reader that notes which records are read, and can fail.
type watched struct {
	*storedFlow
	keys []string
	err  error
}

func (r *watched) Record(key string) ([]byte, error) {
	r.keys = append(r.keys, key)
	return r.records[key], r.err
}

func TestReaderErrorAbortsTheMachine(t *testing.T) {
	f := newWorld(t).start(sequence(2), "1")
	away := errors.New("the database is away")
	m := Open(f.Flow, f.state, &watched{storedFlow: f, err: away}, epoch, false)
	applied := m.Apply(TaskSucceeded{TaskRef: f.liveTasks()[0].ref()})
	if _, finished := m.Finish(); !errors.Is(applied, away) || !errors.Is(finished, away) {
		t.Errorf("Apply gave %v and Finish %v", applied, finished)
	}
}

func TestCappedMachineGivesUpOnACostlyExpression(t *testing.T) {
	w := newWorld(t)
	w.define("main", `steps: [{name: a, set: "${size(input.map(x, x * 2))}"}]`)
	f, event := w.create("f", "main", nil, nil), Started{Input: json.RawMessage(numbers(100_000))}
	if err := Open(f.Flow, f.state, f, epoch, true).Apply(event); !errors.Is(err, ErrCostly) {
		t.Errorf("a capped Machine gave %v", err)
	}
	w.apply(f, event)
	w.pass(0)
	w.expect(f, Completed, "100000")
}

func TestStateOfALaterReleaseIsReadUnlessItsFormatIsNewer(t *testing.T) {
	w := newWorld(t)
	f := w.start(sequence(2), "1")
	later := protowire.AppendString(protowire.AppendTag(nil, 1000, protowire.BytesType), "new field")
	for key := range f.records {
		f.records[key] = append(f.records[key], later...)
	}
	f.state.Data = append(f.state.Data, later...)
	w.echo(f, 1)
	w.expect(f, Completed, "1")

	for name, data := range map[string][]byte{"newer": encode(future{}), "cut short": f.state.Data[:9]} {
		f.state.Data = data
		if err := w.open(f).Apply(ReplayRequested{}); err == nil || fault.As(err) != nil {
			t.Errorf("a state that is %s gave %v", name, err)
		}
	}
}

type future struct{}

func (future) fields(c *codec) { number(c, 1, new(Format+1)) }

func TestKeysNameEverythingAboveATask(t *testing.T) {
	f := newWorld(t).start(`steps: [{name: p, parallel: {branches: {a: [{name: g, steps: [`+echoItems+`]}]}}}]`, "[1,2]")
	event, reader := TaskSucceeded{TaskRef: f.liveTasks()[1].ref()}, &watched{storedFlow: f}
	if err := Open(f.Flow, f.state, reader, epoch, false).Apply(event); err != nil || len(reader.keys) != 7 {
		t.Fatalf("read %q: %v", reader.keys, err)
	}
	for _, key := range reader.keys {
		if !slices.Contains(Keys(event), key) {
			t.Errorf("Keys leaves out %q", key)
		}
	}
}

func TestChildThatCannotExistFailsItsStep(t *testing.T) {
	for _, c := range []struct {
		id       string
		depth    int
		category string
	}{
		{"f", MaxChildDepth - 1, ""},
		{"f", MaxChildDepth, CategoryTooLarge},
		{strings.Repeat("f", 396), 0, ""},
		{strings.Repeat("f", 397), 0, CategoryInvalidID},
	} {
		w := newWorld(t)
		w.define("main", "steps: [{name: kid, flow: {definition: main}}]")
		f := w.create(c.id, "main", nil, nil)
		f.Origin.Depth = c.depth
		w.apply(f, Started{})
		var got Failure
		if f.state.Status == Failed {
			got = w.open(f).failureOf(f.state.Error)
		}
		if got.Category != c.category || (len(w.messages) == 1) != (c.category == "") {
			t.Errorf("an id of %d bytes at depth %d gave %+v and %d calls", len(c.id), c.depth, got, len(w.messages))
		}
	}
}

func awaitSets(task *storedTask, names ...string) TaskAwaited {
	steps := make([]object, len(names))
	for i, name := range names {
		steps[i] = object{"name": name, "set": i}
	}
	return TaskAwaited{TaskRef: task.ref(), Steps: check(definition.ParseAwaited(check(json.Marshal(steps))))}
}

func TestCheckpointsAreBoundedInNumber(t *testing.T) {
	w := newWorld(t)
	f := w.start(sequence(1), "1")
	names := make([]string, MaxCheckpoints-1)
	for i := range names {
		names[i] = fmt.Sprint("n", i)
	}
	w.apply(f, awaitSets(f.liveTasks()[0], names...))
	w.pass(0)
	task := f.liveTasks()[0]
	if err := w.try(f, awaitSets(task, "a", "b")); !fault.Is(err, fault.TooLarge) {
		t.Errorf("awaiting one step too many gave %v", err)
	}
	if err := w.try(f, CheckpointSaved{TaskRef: task.ref(), Name: "last"}); err != nil {
		t.Errorf("the last checkpoint gave %v", err)
	}
	if err := w.try(f, CheckpointSaved{TaskRef: task.ref(), Name: "more"}); !fault.Is(err, fault.TooLarge) {
		t.Errorf("one checkpoint too many gave %v", err)
	}
	if all := check(w.open(f).Checkpoints(task.Step)); len(all) != MaxCheckpoints || string(all["n77"].Value) != "77" {
		t.Errorf("there are %d checkpoints, and n77 is %s", len(all), all["n77"].Value)
	}
}

func TestAwaitedTasksCannotNestForEver(t *testing.T) {
	w := newWorld(t)
	f := w.start(sequence(1), "1")
	steps := check(definition.ParseAwaited(fmt.Appendf(nil, `[{"name":%q,"activity":{"name":"x"}}]`, strings.Repeat("n", 100))))
	for range 20 {
		if err := w.try(f, TaskAwaited{TaskRef: f.liveTasks()[0].ref(), Steps: steps}); fault.Is(err, fault.TooLarge) {
			return
		}
	}
	t.Errorf("a path grew to %d bytes", len(f.liveTasks()[0].Step))
}

func TestCallThatMeetsAChildStillCancellingReplaysItAfterwards(t *testing.T) {
	w := newWorld(t)
	w.define("kid", "steps: [{name: a, set: 1, compensate: [{name: z, sleep: 1h}]}, {name: t, activity: {name: echo, input: 7}}]")
	f := w.start("steps: [{name: kid, flow: {definition: kid}}]", "")
	w.pass(0)
	kid := w.flow("f:kid")
	w.apply(f, CancelRequested{Force: true}, ReplayRequested{})
	w.apply(kid, CancelRequested{})
	w.apply(kid, ParentCalled{Call: w.messages[1].call.Call}, w.messages[0].event)
	w.messages = nil
	w.echo(kid, 1)
	w.expect(f, Completed, "7")
}

// A release that derived keys differently would repeat the calls that are being retried across the upgrade.
func TestIdempotencyKeysAreTheSameInEveryRelease(t *testing.T) {
	w := newWorld(t)
	f := w.start(`steps: [{name: charge, activity: {name: x}}]`, "1")
	first := f.liveTasks()[0]
	w.apply(f, TaskFailed{TaskRef: first.ref(), Failure: Failure{Category: "declined"}}, ReplayRequested{})
	got := first.IdempotencyKey + " " + f.liveTasks()[0].IdempotencyKey
	if want := "de82e385-faa0-4b4d-b193-e0f9388d6771 45d193f4-a15b-4064-b3a9-0d3591e87db5"; got != want {
		t.Errorf("the keys are %s, not %s", got, want)
	}
}
