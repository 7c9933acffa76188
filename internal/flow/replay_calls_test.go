package flow

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/definition"
)

// checkCalls asks about each child alone, so that the most items are left out, and expects the whole plan's answer.
func (s *intervener) checkCalls(e ReplayRequested, plan ReplayPlan) {
	if plan.Total > len(plan.Steps) {
		return
	}
	for _, child := range s.flows {
		path := child.Origin.ParentStep
		if child.Origin.ParentID != s.f.ID || awaited(path) {
			continue
		}
		m := s.open(s.f)
		_, called := check(m.PlanCalls(e, []string{child.ID}))[child.ID]
		s.wantUnchanged(m)
		planned := slices.Contains(plan.Steps, path) && child.ID == m.childID(&node{path: path})
		// Another version may have a step of another kind at that path.
		if called && !planned || planned && !called && e.Version == 0 && !m.migrated() {
			s.t.Fatalf("%+v: PlanCalls says %t of %s, and the plan has %v", e, called, child.ID, plan.Steps)
		}
		if called {
			s.done["planned call"]++
		}
	}
}

func TestAReplayReachesTheAwaitedChildrenThatItDoesNotKeep(t *testing.T) {
	w := newWorld(t)
	w.define("good", `steps: [{name: a, set: 1}]`)
	w.define("bad", `steps: [{name: a, fail: {category: down, message: no}}]`)
	f := w.start(`steps: [{name: code, activity: {name: code}}]`, "null")
	var children []string
	for _, name := range []string{"good", "bad"} {
		steps := check(definition.ParseAwaited(json.RawMessage(fmt.Sprintf(`[{"name": %q, "flow": {"definition": %[1]q}}]`, name))))
		w.apply(f, TaskAwaited{TaskRef: f.liveTasks()[0].ref(), Steps: steps})
		w.pass(0)
	}
	w.apply(f, TaskFailed{TaskRef: f.liveTasks()[0].ref(), Failure: Failure{Category: "down"}})
	for _, child := range w.flows {
		if child != f {
			children = append(children, child.ID)
		}
	}
	for fromStart, want := range map[bool]string{false: "map[bad:false]", true: "map[bad:true good:true]"} {
		calls := check(w.open(f).PlanCalls(ReplayRequested{FromStart: fromStart}, children))
		if got := strings.ReplaceAll(fmt.Sprint(calls), "f:code.", ""); got != want {
			t.Errorf("from the start %t: got %s, want %s", fromStart, got, want)
		}
	}
}
