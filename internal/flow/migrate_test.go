package flow

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/fault"
)

// intervention returns the event of one of these commands, or carries out one that is none:
//
//	migrate [VERSION]
//	rerun JSON, which is a ReplayRequested
//	plan JSON, the same
//	mend STEP complete|compensate OUTPUT, mend STEP fail [CATEGORY], mend STEP retry
func (p *player) intervention(f *storedFlow, verb, rest string) Event {
	switch verb {
	case "migrate":
		version, _ := strconv.ParseInt(rest, 10, 32)
		passedOver, err := p.open(f).PlanMigration(int32(version))
		if p.sayProblems(f, err) {
			return nil
		}
		if len(passedOver) > 0 {
			p.say(f, "passes over %v", passedOver)
		}
		return MigrationRequested{Version: int32(version), Key: "ops"}
	case "rerun", "plan":
		e := ReplayRequested{Key: "ops"}
		if err := json.Unmarshal([]byte(rest), &e); err != nil {
			p.t.Fatal(err)
		}
		plan, err := p.open(f).PlanReplay(e)
		if p.sayProblems(f, err) {
			return nil
		}
		if p.say(f, "would run again %v", plan.Steps); len(plan.PassedOver) > 0 {
			p.say(f, "passes over %v", plan.PassedOver)
		}
		if verb == "plan" {
			return nil
		}
		return e
	}
	words := append(strings.SplitN(rest, " ", 3), "")
	by := Mending{Step: words[0], Key: "ops"}
	switch words[1] {
	case "fail":
		return FailRequested{Mending: by, Category: words[2]}
	case "retry":
		return RetryRequested{by}
	}
	return CompleteRequested{by, json.RawMessage(words[2]), words[1] == "compensate"}
}

func (p *player) sayProblems(f *storedFlow, err error) bool {
	refusal := fault.As(err)
	if refusal == nil {
		check(0, err)
		return false
	}
	problems, _ := refusal.Fields["problems"].([]Problem)
	if len(problems) == 0 {
		p.say(f, "refused %s: %v", refusal.Code, err)
	}
	for _, problem := range problems {
		p.say(f, "refused at %q: %s", problem.Step, problem.Detail)
	}
	return true
}

func TestMovingAWideFlowReadsInScansAndWritesOnlyWhatMoves(t *testing.T) {
	const items = 5000
	text := func(before, after string) string {
		return fmt.Sprintf(`steps: [{name: rows, for_each: {items: "${input}", concurrency: %d, steps: [%s{name: a, activity: {name: x}}%s]}}]`, items, before, after)
	}
	w := newWorld(t)
	f := w.start(text("", ""), numbers(items))
	w.pass(0)
	w.define("main@2", text("", ", {name: b, set: 2}"))
	w.define("main@3", text("{name: z, set: 0}, ", `, {name: b, set: "${item}"}`))
	for _, move := range []struct {
		version int32
		writes  int
	}{{2, 0}, {3, items}} {
		f.cost = cost{}
		if err := w.try(f, MigrationRequested{Version: move.version}); err != nil || f.cost.reads > items/100 || f.cost.writes != move.writes {
			t.Errorf("the move to version %d cost %+v (%v), want %d writes and few reads", move.version, f.cost, err, move.writes)
		}
	}
	if w.echo(f, 100); string(f.json(f.state.Output)) != numbers(items) {
		t.Errorf("the flow is %s with %.100s", f.state.Status, f.json(f.state.Output))
	}

	f.cost = cost{}
	plan := check(w.open(f).PlanReplay(ReplayRequested{FromStart: true}))
	if plan.Total != 2*items || len(plan.Steps) != MaxNamedSteps || f.cost.reads > items+items/2 {
		t.Errorf("the plan has %d steps, names %d and cost %+v", plan.Total, len(plan.Steps), f.cost)
	}
}

func TestAMoveNamesEachStepOfAWideFlowThatItPassesOver(t *testing.T) {
	const rows = `{name: rows, for_each: {items: "${input}", concurrency: 2000, steps: [%s{name: a, wait: {signal: go}}]}}`
	text := func(added string) string {
		return fmt.Sprintf("steps: [{name: both, parallel: {branches: {left: [%[1]s], right: [%[1]s]}}}]", fmt.Sprintf(rows, added))
	}
	w := newWorld(t)
	f := w.start(text(""), numbers(2000))
	w.pass(0)
	w.define("main@2", text("{name: z, set: 0}, "))
	if got := check(w.open(f).PlanMigration(0)); len(got) != 2*MaxNamedRepeats || got[MaxNamedRepeats] != "both.right.rows[0].z" {
		t.Errorf("it names %d steps: %.200v", len(got), fmt.Sprint(got))
	}
}
