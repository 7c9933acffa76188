package runner_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// tenants is a queue in memory with an endless backlog for each of its floods. They take turns.
type tenants struct {
	*source
	floods []flood // guarded by source.mu, as are the rest
	turn   int
	made   int
	done   map[string]int // by flood
}

type flood struct {
	name  string // class/namespace/key/host, in which * differs from task to task
	takes time.Duration
	input json.RawMessage
}

func (s *tenants) Claim(_ context.Context, claim runner.Claim) (tasks []*runner.Task, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.claims = append(s.claims, claim.MaxTasks)
	for bytes, passed := 0, 0; len(tasks) < claim.MaxTasks && bytes < claim.MaxBytes && passed < len(s.floods); {
		s.turn, s.made = (s.turn+1)%len(s.floods), s.made+1
		f := s.floods[s.turn]
		task := &runner.Task{Task: wire.Task{Activity: "work", FlowID: f.name, Step: f.takes.String(), Input: f.input, LeaseMs: 30_000}}
		parts := strings.Split(strings.ReplaceAll(f.name, "*", fmt.Sprint(s.made)), "/")
		for i := range parts {
			task.Groups[i] = strings.Join(parts[:i+1], "/")
		}
		if slices.ContainsFunc(task.Groups[:], func(g string) bool { return slices.Contains(claim.Skip, g) }) {
			passed++
			continue
		}
		tasks, bytes, passed = append(tasks, task), bytes+len(f.input), 0
	}
	return tasks, nil
}

func (s *tenants) Report(_ context.Context, task *runner.Task, _ runner.Report) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.done[task.FlowID]++
	return nil
}

func (s *tenants) completed(name string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.done[name]
}

const maxInputBytes = 64 << 20

func withTenants(t *testing.T, test func(*testing.T, *tenants, *runner.Runner)) {
	synctest.Test(t, func(t *testing.T) {
		s := &tenants{source: newSource(), done: map[string]int{}}
		work := runner.Activity{Run: func(ctx context.Context, l *runner.Lease) (json.RawMessage, error) {
			d, _ := time.ParseDuration(l.Step)
			return takes(d).Run(ctx, l)
		}}
		r, err := runner.New(s, map[string]runner.Activity{"work": work}, runner.Options{KeepReserve: true, MaxInputBytes: maxInputBytes})
		if err != nil {
			t.Fatal(err)
		}
		var running sync.WaitGroup
		running.Go(func() { _ = r.Run(t.Context()) })
		t.Cleanup(running.Wait)
		test(t, s, r)
	})
}

func TestSlowTasksLeaveRoomForEveryKindOfNeighbour(t *testing.T) {
	large := make(json.RawMessage, 4<<20)
	for _, c := range []struct {
		floods    string
		neighbour string
	}{
		{"a/a/a/a", "a/a/a/b"},
		{"a/a/a/a a/a/a/b a/a/a/c", "a/a/a/d"},
		{"a/a/a/*", "a/a/b/a"},
		{"a/a/*/*", "a/b/a/a"},
		{"a/a/*/* b/a/*/* c/a/*/*", "a/b/a/a"},
		{"a/a/a/a a/b/a/a a/c/a/a a/d/a/a a/e/a/a", "a/f/a/a"},
		{"a/*/*/*", "b/a/a/a"},
	} {
		inputs := []json.RawMessage{nil}
		if !strings.Contains(c.floods, " ") && c.floods != "a/*/*/*" { // the reserve of bytes holds only a few of the largest
			inputs = append(inputs, large)
		}
		for _, input := range inputs {
			withTenants(t, func(t *testing.T, s *tenants, r *runner.Runner) {
				for name := range strings.FieldsSeq(c.floods) {
					record(s.source, &s.floods, flood{name, 20 * time.Second, input})
					pass(time.Second)
				}
				record(s.source, &s.floods, flood{c.neighbour, 10 * time.Millisecond, nil})
				pass(200 * time.Millisecond)
				if got := s.completed(c.neighbour); got < 3 {
					t.Errorf("beside %s with inputs of %d bytes, %s ran %d tasks in 200 ms; %+v", c.floods, len(input), c.neighbour, got, r.Stats())
				}
			})
		}
	}
}

func TestALoneTenantGetsNineTenthsOfTheSlotsAndCausesFewClaims(t *testing.T) {
	withTenants(t, func(t *testing.T, s *tenants, r *runner.Runner) {
		record(s.source, &s.floods, flood{name: "a/a/a/a", takes: 20 * time.Second})
		pass(10 * time.Second)
		if busy, claims := r.Busy(), len(read(s.source, &s.claims)); busy != 231 || claims > 110 {
			t.Errorf("%d slots are busy after %d claims", busy, claims)
		}
	})
}

func TestInputsStayWithinTheirBound(t *testing.T) {
	withTenants(t, func(t *testing.T, s *tenants, r *runner.Runner) {
		input := make(json.RawMessage, 3<<20)
		record(s.source, &s.floods, flood{"*/*/*/*", time.Second, input})
		for range 30 {
			pass(110 * time.Millisecond)
			if held := r.Stats().InputBytes; held < maxInputBytes/2 || held >= maxInputBytes+len(input) {
				t.Fatalf("the inputs hold %d bytes", held)
			}
		}
	})
}

func TestQuickTasksGetAnEqualShareOnceSlowOnesEnd(t *testing.T) {
	withTenants(t, func(t *testing.T, s *tenants, _ *runner.Runner) {
		for i := range 20 { // of many lengths, so that they do not end together
			record(s.source, &s.floods, flood{name: "a/slow/a/a", takes: 20*time.Second + time.Duration(i)*301*time.Millisecond})
		}
		pass(time.Second)
		record(s.source, &s.floods, flood{name: "a/quick/a/a", takes: time.Second})
		pass(40 * time.Second)
		before := s.completed("a/quick/a/a")
		pass(10 * time.Second)
		if slots := (s.completed("a/quick/a/a") - before) / 10; slots < 100 {
			t.Errorf("the quick tasks had %d slots", slots)
		}
	})
}
