package definition

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

// scope is what the templates at one place may read, and where that place is.
type scope struct {
	variables []string
	steps     *visibleSteps
	reads     *[]Read // of the step being compiled, or else of the definition
	step      string  // pointer of the step being compiled
	depth     int     // lists around it
	pathBytes int     // at most, in the path of the step around it

	compensating bool // it is inside a compensate list
}

// visibleSteps holds the names in one list, and leads to the list around it.
// A list is compiled in order, so a name is here only once its step is over.
type visibleSteps struct {
	names map[string]bool
	outer *visibleSteps

	graph    *Graph // in place of names, for a step of a graph
	position int    // of that step
}

var (
	globalVariables = []string{"input", "flow", "steps", "now", "signal_url"}
	taskVariables   = []string{"attempt", "tier", "idempotency_key"}
	flowMembers     = []string{"id", "labels", "scheduled_at"}

	// variablePlaces says where each variable that is not everywhere can be read.
	variablePlaces = map[string]string{
		"secrets":         "in the request of an http step",
		"result":          "in a step's output and compensate, and in an http step's usage",
		EventVariable:     "in the if of a wait for an event",
		"error":           "in a catch list and in retry_if",
		"attempt":         "in an http or activity step, with its limits and output",
		"tier":            "in an http or activity step, with its limits and output",
		"idempotency_key": "in an http or activity step, and in catch and compensate lists",
		"index":           "in the steps of a for_each or loop",
		"state":           "in the steps, next and until of a loop that does not rename it with as",
		DefaultItemName:   "in the steps of a for_each that does not rename it with as",
	}
)

func (s scope) with(variables ...string) scope {
	s.variables = slices.Concat(s.variables, variables)
	return s
}

// under returns the scope of a list whose path has so many more bytes.
func (s scope) under(pathBytes int) scope {
	s.pathBytes += pathBytes
	return s
}

// find reports whether a step's value can be read, and whether the step is in a graph around the scope.
func (s scope) find(step string) (visible, inGraph bool) {
	for list := s.steps; list != nil; list = list.outer {
		if list.names[step] {
			return true, false
		}
		if list.graph == nil {
			continue
		}
		if position, found := list.graph.Position(step); found {
			return list.graph.Reaches(list.position, position), true
		}
	}
	return false, false
}

func (s scope) sees(step string) bool {
	visible, _ := s.find(step)
	return visible
}

// maxSuggestions is the most names that are searched for a misspelt one.
const maxSuggestions = 100

// stepNames lists the nearest lists' steps, as far as maxSuggestions allows.
func (s scope) stepNames() (names []string) {
	for list := s.steps; list != nil && len(names)+len(list.names) <= maxSuggestions; list = list.outer {
		for name := range list.names {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// checkRefs reports what t reads that is not in scope.
func (c *compiler) checkRefs(n node, t *expr.Template, s scope) {
	if s.noteReads(n, t); c.stored {
		return
	}
	reported := map[expr.Ref]bool{}
	for _, ref := range t.Refs() {
		if c.stopped() || reported[ref] {
			continue
		}
		if why := s.refuses(ref); why != "" {
			reported[ref] = true
			c.report(n.pointer+ref.Pointer, "%s", why)
		}
	}
}

func (s scope) refuses(ref expr.Ref) (why string) {
	name, member := ref.Variable, ref.Member
	switch {
	case !slices.Contains(s.variables, name):
		return s.refusesVariable(name)
	case member == "":
	case name == "flow" && !slices.Contains(flowMembers, member):
		return fmt.Sprintf("flow has no %s; it has %s", payload.Quote(member), strings.Join(flowMembers, ", "))
	case name == "steps" && !s.sees(member):
		if _, inGraph := s.find(member); inGraph {
			return fmt.Sprintf("a step of a graph can read only the steps that it needs, directly or through others; add %s to its needs", member)
		}
		why = fmt.Sprintf("there is no step %s in scope", payload.Quote(member))
		if near := payload.Nearest(member, s.stepNames()); near != "" {
			return fmt.Sprintf("%s; did you mean steps.%s?", why, near)
		}
		return why + "; a step sees only earlier steps of its own list and of the lists around it, and its own value is result"
	}
	return why
}

func (s scope) refusesVariable(name string) string {
	switch {
	case len(s.variables) == 1:
		return fmt.Sprintf("a policy can read only input, not %s", payload.Quote(name))
	case variablePlaces[name] != "":
		return fmt.Sprintf("%s is not in scope here; it can be read only %s", name, variablePlaces[name])
	case s.sees(name):
		return fmt.Sprintf("there is no variable %q; write steps.%s for that step's value", name, name)
	}
	if near := payload.Nearest(name, s.variables); near != "" {
		return fmt.Sprintf("there is no variable %s; did you mean %s?", payload.Quote(name), near)
	}
	return fmt.Sprintf("there is no variable %s; in scope here are %s (write $${ for a literal ${)",
		payload.Quote(name), strings.Join(slices.Compact(slices.Sorted(slices.Values(s.variables))), ", "))
}
