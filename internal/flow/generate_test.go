package flow

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
)

type object = map[string]any

// generator makes random definitions that use every kind of step and every option.
type generator struct {
	*rand.Rand
	child    string // the definition that flow steps call, if any
	literal  bool   // for awaited steps
	reruns   bool   // it has made something after which a replay runs succeeded steps again
	switches bool   // it has made a switch at which a replay may take another case
	inUndoer bool
	exits    bool // it may make return and continue steps

	mixesWaits bool // it may make a wait for any of some signals and events
}

func pick[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) definition() string {
	g.exits = g.oneIn(2)
	d := object{"steps": g.list(3, 4), "policy": g.policy()}
	if g.oneIn(5) {
		d["limits"] = g.limits()
	}
	return string(check(json.Marshal(d)))
}

func (g *generator) policy() object {
	p := object{}
	if g.oneIn(3) {
		p["retry_policy"] = object{"max_retries": g.IntN(3), "backoff": object{"type": "fixed", "delay_ms": pick(g.Rand, 0, 1000)}}
	}
	if g.oneIn(5) {
		p["timeout_policy"] = object{"execution_deadline_ms": pick(g.Rand, 2000, 20_000, 200_000)}
	}
	if g.oneIn(8) {
		p["fallback_policy"] = object{"tiers": []object{{"provider": "a"}, {"provider": "b"}}}
	}
	if g.oneIn(8) {
		p["suspension_policy"] = object{"default_timeout_ms": 30_000, "timeout_behavior": pick(g.Rand, "fail", "cancel")}
	}
	return p
}

func (g *generator) limits() []object { return []object{{"name": "l", "key": fmt.Sprint(g.IntN(20))}} }

func (g *generator) list(depth, most int) []object {
	steps := make([]object, 1+g.IntN(most))
	for i := range steps {
		steps[i] = g.step(fmt.Sprint("s", i), depth)
	}
	return steps
}

func (g *generator) value() any {
	if g.literal {
		return 1
	}
	return pick[any](g.Rand, 1, "${input}", "${size(steps)}", strings.Repeat("v", 2*MaxInlineBytes))
}

func (g *generator) step(name string, depth int) object {
	step := object{"name": name}
	container := depth > 0 && g.oneIn(2)
	if container {
		g.container(step, depth-1)
	} else {
		g.leaf(step)
	}
	if g.oneIn(10) {
		step["if"] = g.oneIn(2)
	}
	if _, isTask := step["activity"]; isTask && !g.literal && g.oneIn(6) {
		step["retry_if"] = pick(g.Rand, "${attempt < 2}", "${error.absent}")
	}
	if g.exits && !g.literal && !g.inUndoer && g.oneIn(8) {
		return g.exit(name)
	}
	if wait, _ := step["wait"].(object); g.oneIn(12) && !g.literal && wait["any"] == nil { // the ledger reads what an any has taken
		step["output"] = pick(g.Rand, "${[result]}", "${result.absent}")
	}
	if g.oneIn(4) {
		step["policy"] = g.policy()
	}
	if g.oneIn(8) {
		step["limits"] = g.limits()
	}
	if depth >= 0 && g.oneIn(4) {
		step["catch"] = g.list(depth-1, 2)
	}
	if depth >= 0 && !g.inUndoer && g.oneIn(3) {
		g.reruns = g.reruns || container || step["catch"] != nil
		g.inUndoer = true
		step["compensate"] = g.list(depth-2, 2)
		g.inUndoer = false
	}
	return step
}

// exit makes a return or a continue. The input counts the generations, so that they come to an end.
func (g *generator) exit(name string) object {
	if g.oneIn(3) {
		return object{"name": name, "return": g.value()}
	}
	return object{"name": name, "if": "${type(input) == int && input < 4}", "continue": object{"input": "${input + 1}"}}
}

func (g *generator) leaf(step object) {
	switch n := g.IntN(19); {
	case n >= 16:
		g.eventStep(step)
	case n < 1:
		step["annotate"] = object{"labels": object{"mark": pick[any](g.Rand, "x", nil)}, "summary": g.value()}
	case n < 2:
		step["set"] = g.value()
	case n < 4:
		step["sleep"] = pick(g.Rand, "0s", "1s", "10s")
	case n < 6:
		step["wait"] = object{"signal": pick(g.Rand, "a", "b"), "timeout": pick[any](g.Rand, nil, "5s")}
	case n < 7:
		step["fail"] = object{"category": "raised", "message": "no"}
	case n < 9 && g.child != "":
		step["flow"] = object{"definition": g.child, "input": g.value(), "detach": g.oneIn(5)}
	case n < 11:
		step["http"] = object{"url": "https://x.test", "body": g.value()}
	default:
		step["activity"] = object{"name": "x", "input": g.value()}
	}
}

func (g *generator) container(step object, depth int) {
	switch g.IntN(6) {
	case 4:
		steps := g.list(depth, 4)
		for i, each := range steps {
			if i > 0 && !g.oneIn(3) {
				each["needs"] = []any{steps[g.IntN(i)]["name"], steps[g.IntN(i)]["name"]}
			}
			// The ledger takes steps named s to run in the order of their names.
			each["name"] = fmt.Sprint("g", i)
		}
		g.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
		step["graph"] = steps
	case 0:
		branches := object{"a": g.list(depth, 2), "b": g.list(depth, 2), "c": g.list(depth, 1)}
		step["parallel"] = object{"branches": branches, "need": pick[any](g.Rand, "all", "any", 2)}
	case 1:
		spare := pick[any](g.Rand, nil, nil, 1, "all")
		g.reruns = g.reruns || spare != nil
		step["for_each"] = object{
			"items": json.RawMessage(numbers(g.IntN(4))), "concurrency": 1 + g.IntN(3), "steps": g.list(depth, 2),
			"max_failures": spare, "collect": !g.oneIn(4),
		}
	case 2:
		when := any(g.oneIn(2))
		if !g.literal && g.oneIn(2) {
			when, g.reruns, g.switches = "${int(now) % 2 == 0}", true, true
		}
		step["switch"] = []object{{"when": when, "steps": g.list(depth, 2)}, {"steps": g.list(depth, 2)}}
	case 3:
		loop := object{"steps": g.list(depth, 2), "state": g.value(), "max_iterations": 2 + g.IntN(3), "until": true}
		if !g.literal {
			loop["until"], loop["next"] = "${index == 2}", "${[state]}"
		}
		step["loop"] = loop
	default:
		step["steps"] = g.list(depth, 3)
	}
}
