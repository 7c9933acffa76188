package compat

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// The scenarios in this file cover the kinds of step.

func timersFire(s *scene) {
	s.begin(`
policy: {timeout_policy: {execution_deadline_ms: 7200000}}
steps:
  - {name: first, wait: {signal: go, timeout: 1h}}
  - name: all
    parallel:
      branches:
        sleep:
          - {name: nap, sleep: 50ms}
          - {name: woke, http: {url: SERVICE/woke, body: rested}, output: "${result.body}"}
        timeout:
          - {name: never, wait: {signal: never, timeout: 50ms}, catch: [{name: why, set: "${error.category}"}]}
        deadline:
          - name: group
            steps: [{name: long, sleep: 1h}]
            policy: {timeout_policy: {execution_deadline_ms: 50}}
            catch: [{name: why, set: "${error.category}"}]`)
	before := s.awaitWait(s.name, "first", "signal")
	s.handOver()
	after := s.awaitWait(s.name, "first", "signal")
	s.want("the wait's times", []time.Time{after.Since, after.Until}, []time.Time{before.Since, before.Since.Add(time.Hour)})
	s.handOver(func() { s.signal(s.name, "go", "null") })
	s.awaitOutput(s.name, `{"sleep":"rested","timeout":"wait_timeout","deadline":"deadline_exceeded"}`)
	s.want("when the first step began", s.history("step_completed")[0].StartedAt, before.Since)
	s.effects = []string{"woke"}
}

func signalsKeepTheirOrder(s *scene) {
	s.begin(`
policy: {max_signals_per_execution: 6}
steps:
  - {name: ask, activity: {name: NAME, input: "${signal_url('link', input)}"}}
  - name: waiters
    for_each: {items: [0, 1, 2], steps: [{name: one, wait: {signal: turn}}]}
  - {name: early, wait: {signal: early}}
  - {name: later, wait: {signal: early}}
  - {name: link, wait: {signal: link}}
  - {name: last, activity: {name: NAME}}
output: ${[steps.waiters, steps.early, steps.later, steps.link]}`)
	sendOnce := func() {
		s.must(s.api().SignalFlow(s.ctx, s.name, "early", json.RawMessage(input), &client.SignalFlowParams{IdempotencyKey: "once"}))
	}
	sendOnce()
	ask := s.claim("ask")
	s.complete(ask, "null")
	s.awaitWait(s.name, "waiters[2].one", "signal")
	s.handOver()
	sendOnce()
	s.signal(s.name, "early", `"second"`)
	s.signal(s.name, "turn", `"a"`)
	s.open(http.MethodPost, decode[string](s, string(ask.Input)))
	s.handOver()
	s.signal(s.name, "turn", `"b"`)
	s.signal(s.name, "turn", `"c"`)
	s.want("a seventh signal", client.Code(s.api().Signal(s.ctx, s.name, "turn", nil)), "signal_limit_exceeded")
	s.complete(s.claim("last"), "null")
	s.awaitOutput(s.name, `[["a","b","c"],`+input+`,"second",`+input+`]`)
}

func aLargeForEachRunsEachItemOnce(s *scene) {
	const items, concurrency, stages, failEvery = 280, 40, 4, 50
	s.begin(fmt.Sprintf(`
steps:
  - {name: first, wait: {signal: go}}
  - name: rows
    for_each:
      items: ${lists.range(%d).map(i, i * 2)}
      concurrency: %d
      max_failures: all
      steps:
        - name: reserve
          http: {url: "SERVICE/reserve/${index}", body: "${item}"}
          output: ${result.body}
          compensate: [{name: undo, http: {url: "SERVICE/undo/${result.body}"}}]
        - {name: work, activity: {name: NAME, input: "${steps.reserve}"}, output: "${result + item}"}
output: ${[steps.rows.results, steps.rows.failures.map(f, [f.index, f.error.category])]}`, items, concurrency))
	const spilled = "SELECT FROM flow WHERE id = $1 AND records IS NULL"
	s.want("flows whose records are rows, at first", s.rowsOf(spilled, s.name), 0)
	s.handOver(func() { s.signal(s.name, "go", "null") })

	for stage := range stages {
		for left := items / stages; left > 0; {
			for _, task := range s.claimAs(client.Claim{MaxTasks: &left, WaitMs: pgtest.Patience.Milliseconds()}) {
				if index := decode[int](s, string(task.Input)) / 2; index%failEvery == 0 {
					s.fail(task, "odd")
				} else {
					s.complete(task, strconv.Itoa(index))
				}
				left--
			}
		}
		if stage < stages-1 {
			s.handOver()
			s.want("flows whose records are rows", s.rowsOf(spilled, s.name), 1)
		}
	}

	var results, failures []string
	for index := range items {
		s.effects = append(s.effects, fmt.Sprint("reserve/", index))
		results = append(results, strconv.Itoa(3*index))
		if index%failEvery == 0 {
			results[index] = "null"
			failures = append(failures, fmt.Sprintf(`[%d,"odd"]`, index))
			s.effects = append(s.effects, fmt.Sprint("undo/", 2*index))
		}
	}
	s.awaitOutput(s.name, "[["+strings.Join(results, ",")+"],["+strings.Join(failures, ",")+"]]")
}

func aParallelStepCountsItsBranches(s *scene) {
	s.begin(`
steps:
  - name: race
    parallel:
      need: 2
      branches:
        early: [{name: a, wait: {signal: early}}]
        broken: [{name: a, wait: {signal: broken}}, {name: b, fail: {category: broken, message: no}}]
        late: [{name: a, wait: {signal: late}}]
        loser:
          - {name: a, set: 7, compensate: [{name: undo, activity: {name: NAME, input: "${result}"}}]}
          - {name: b, sleep: 1h}
  - {name: after, http: {url: SERVICE/after}}
output: ${steps.race}`)
	s.signal(s.name, "early", input)
	s.handOver()
	s.signal(s.name, "broken", "null")
	s.handOver()
	s.signal(s.name, "late", "2")
	s.handOver()
	undo := s.claim("race.loser.a.compensate.undo")
	s.want("what the loser undoes", undo.Input, "7")
	s.service.wantEffects(s.t)
	s.complete(undo, "null")
	s.awaitOutput(s.name, `{"early":`+input+`,"late":2}`)
	s.wantHistory("step_cancelled", "race.loser.b")
	s.effects = []string{"after"}
}

func aLoopKeepsItsStateAndItsCase(s *scene) {
	s.begin(`
steps:
  - name: turns
    loop:
      state: []
      steps:
        - {name: skipped, if: "${index < 0}", http: {url: SERVICE/skipped}}
        - name: pick
          switch:
            - when: ${index % 2 == 0}
              steps: [{name: even, activity: {name: NAME}}, {name: value, set: "even ${steps.even}"}]
            - steps: [{name: odd, activity: {name: NAME}}, {name: value, set: "odd ${steps.odd}"}]
        - {name: note, http: {url: "SERVICE/note/${index}"}}
      next: ${state + [[index, steps.pick, steps.skipped]]}
      until: ${state.size() == 3}`)
	for i, step := range []string{"turns[0].pick.even", "turns[1].pick.odd", "turns[2].pick.even"} {
		task := s.claim(step)
		s.handOver()
		s.complete(task, strconv.Itoa(10+i))
	}
	s.awaitOutput(s.name, `[[0,"even 10",null],[1,"odd 11",null],[2,"even 12",null]]`)
	s.effects = []string{"note/0", "note/1", "note/2"}
}

func childrenReportAndAreCancelled(s *scene) {
	s.define("child", `
steps:
  - {name: begin, http: {url: "SERVICE/begin/${input}"}, compensate: [{name: undo, http: {url: "SERVICE/undo/${input}"}}]}
  - {name: answer, wait: {signal: go}}
  - {name: refuse, if: "${steps.answer == false}", fail: {category: refused, message: no}}
output: ${steps.answer}`)
	s.define(s.name, `
steps:
  - {name: free, flow: {definition: child, input: free, detach: true}}
  - {name: good, flow: {definition: child, input: good}}
  - {name: bad, flow: {definition: child, input: bad}, catch: [{name: why, set: "${error.category}"}]}
  - {name: report, activity: {name: NAME, input: "${[steps.free.id, steps.good, steps.bad]}"}}
  - {name: last, flow: {definition: child, input: last}}`)
	s.handOver(func() { s.start(s.name) })
	s.awaitWait("children:good", "answer", "signal")
	s.handOver(func() { s.signal("children:good", "go", input) })
	s.awaitWait("children:bad", "answer", "signal")
	s.handOver(func() { s.signal("children:bad", "go", "false") })
	report := s.claim("report")
	s.want("the children's values", report.Input, `["children:free",`+input+`,"refused"]`)
	s.complete(report, "null")
	s.awaitWait("children:last", "answer", "signal")
	s.handOver(s.cancel)
	s.awaitEnd(s.name, client.Cancelled)
	s.want("the awaited child", s.flow("children:last").Status, client.Cancelled)
	s.signal("children:free", "go", "1")
	s.awaitOutput("children:free", "1")
	s.effects = []string{"begin/free", "begin/good", "begin/bad", "undo/bad", "begin/last", "undo/last"}
}
