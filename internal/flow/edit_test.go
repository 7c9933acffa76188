package flow

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// editor makes later versions of a random definition, as a person with a bug to fix might.
type editor struct {
	*generator
	names int // given out so far
}

func asObjects(list any) (steps []object) {
	items, _ := list.([]any)
	for _, item := range items {
		steps = append(steps, item.(object))
	}
	return steps
}

func parsed(text []byte) (tree object) {
	check(0, json.Unmarshal(text, &tree))
	return tree
}

// copied returns a value as it reads back from JSON.
func copied(v any) any { return parsed(check(json.Marshal(object{"v": v})))["v"] }

// holder is a member that holds a list of steps.
type holder struct {
	in   object
	key  string
	name string // what it adds to paths
}

func (h holder) steps() []object { return asObjects(h.in[h.key]) }

// holdersOf returns the lists directly within a step or a definition.
func holdersOf(step object) (all []holder) {
	for _, key := range []string{"steps", "graph"} {
		if step[key] != nil {
			all = append(all, holder{step, key, ""})
		}
	}
	for _, key := range []string{catchSegment, compensateSegment} {
		if step[key] != nil {
			all = append(all, holder{step, key, key})
		}
	}
	for _, key := range []string{"loop", "for_each"} {
		if inner, ok := step[key].(object); ok {
			all = append(all, holder{inner, "steps", ""})
		}
	}
	for _, c := range asObjects(step["switch"]) {
		all = append(all, holder{c, "steps", ""})
	}
	if parallel, ok := step["parallel"].(object); ok {
		branches := parallel["branches"].(object)
		for _, name := range slices.Sorted(maps.Keys(branches)) {
			all = append(all, holder{branches, name, name})
		}
	}
	return all
}

// edit changes one list of a definition. The result may be invalid.
func (e *editor) edit(tree object) {
	var all []holder
	var undoers []bool
	var gather func(step object, undoer bool)
	gather = func(step object, undoer bool) {
		for _, h := range holdersOf(step) {
			within := undoer || h.key == compensateSegment
			all, undoers = append(all, h), append(undoers, within)
			for _, inner := range h.steps() {
				gather(inner, within)
			}
		}
	}
	gather(tree, false)
	chosen := e.IntN(len(all))
	h, steps := all[chosen], all[chosen].steps()
	e.inUndoer, e.literal = undoers[chosen], false
	defer func() { e.inUndoer, e.literal = false, true }()
	i, j := e.IntN(len(steps)), e.IntN(len(steps))
	switch step, n := steps[i], e.IntN(12); {
	case n < 3:
		e.names++
		steps = slices.Insert(steps, e.IntN(len(steps)+1), e.step(fmt.Sprint("e", e.names), 1))
	case n < 4 && len(steps) > 1:
		steps = slices.Delete(steps, i, i+1)
	case n < 6:
		steps[i], steps[j] = steps[j], steps[i]
	case n < 7:
		steps[i] = e.step(step["name"].(string), 1)
	case n < 9:
		e.toggle(step, pick(e.Rand, catchSegment, compensateSegment))
	default:
		e.reshape(step)
	}
	if h.key == "graph" {
		e.rewire(steps)
	}
	h.in[h.key] = copied(steps)
}

func (e *editor) toggle(step object, key string) {
	if step[key] != nil && e.oneIn(2) || e.inUndoer && key == compensateSegment {
		delete(step, key)
		return
	}
	e.inUndoer = e.inUndoer || key == compensateSegment
	step[key] = e.list(-1, 2)
}

// reshape changes the order and the number of a step's cases or branches.
func (e *editor) reshape(step object) {
	if cases := asObjects(step["switch"]); len(cases) > 0 {
		step["switch"] = slices.Insert(cases, 0, object{"when": fmt.Sprintf("${input == %d}", e.IntN(1000)+2), "steps": e.list(0, 2)})
	}
	if parallel, ok := step["parallel"].(object); ok {
		branches, name := parallel["branches"].(object), pick(e.Rand, "A", "a", "ab", "b", "c")
		if branches[name] == nil {
			branches[name] = e.list(0, 2)
		} else {
			delete(branches, name)
		}
	}
}

// rewire drops the needs of a graph's steps that are gone, and adds one.
func (e *editor) rewire(steps []object) {
	needer, needed := pick(e.Rand, steps...), pick(e.Rand, steps...)["name"]
	for _, step := range steps {
		needs, _ := step["needs"].([]any)
		if step["name"] == needer["name"] && step["name"] != needed {
			needs = append(needs, needed)
		}
		step["needs"] = slices.DeleteFunc(needs, func(name any) bool {
			return !slices.ContainsFunc(steps, func(other object) bool { return other["name"] == name })
		})
	}
}

// addGraphs turns some groups into graphs, which have the most to renumber in a move.
func (e *editor) addGraphs(step object) {
	for _, h := range holdersOf(step) {
		for _, inner := range h.steps() {
			e.addGraphs(inner)
			if steps := asObjects(inner["steps"]); steps != nil && e.oneIn(2) {
				steps = append(steps, copied(e.step("g", 0)).(object))
				e.rewire(steps)
				e.rewire(steps)
				inner["graph"] = copied(steps)
				delete(inner, "steps")
			}
		}
	}
}

// addReads has some steps read an earlier one, as they begin or as they end.
func (e *editor) addReads(step object, visible []any) {
	for _, h := range holdersOf(step) {
		seen := slices.Clip(visible)
		for _, inner := range h.steps() {
			if h.key == "graph" { // whose other steps hide their names
				needs, _ := inner["needs"].([]any)
				seen = slices.Clip(needs)
			}
			if len(seen) > 0 && e.oneIn(4) {
				name := pick(e.Rand, seen...)
				if inner["if"] == nil && e.oneIn(2) {
					inner["if"] = fmt.Sprintf("${size([steps.%s]) == 1}", name)
				} else if _, exits := inner["return"]; !exits && inner["continue"] == nil {
					inner["output"] = fmt.Sprintf("${size([steps.%s]) == 1}", name)
				}
			}
			e.addReads(inner, seen)
			seen = append(slices.Clip(seen), inner["name"])
		}
	}
}

// stepsAt returns each step of a definition that a path can name. The cases of a switch may have several.
func stepsAt(step object, path string) (found []object) {
	for _, h := range holdersOf(step) {
		rest, within := strings.CutPrefix(withoutIndexes(path), h.name+".")
		if !within && h.name != "" {
			continue
		}
		name, below, deeper := strings.Cut(rest, ".")
		for _, inner := range h.steps() {
			if inner["name"] == name && deeper {
				found = append(found, stepsAt(inner, below)...)
			} else if inner["name"] == name {
				found = append(found, inner)
			}
		}
	}
	return found
}
