package definition

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindGraph runs each of its steps as soon as those that it needs have ended.
const KindGraph Kind = "graph"

// MaxGraphSteps bounds the steps directly in one graph.
const MaxGraphSteps = 5000

// Graph is a graph step. Its steps are known by their positions, as written.
type Graph struct {
	Steps      []*Step
	Needs      [][]int // for each step, those that it needs directly
	Dependents [][]int // for each step, those that need it directly

	positions map[string]int
	upstream  []big.Int // for each step, a bit for each that it needs, directly or through others
}

// List returns one step of the graph, as a list of its own.
func (g *Graph) List(ordinal int) List { return List{Steps: g.Steps[ordinal : ordinal+1]} }

// Position finds a step by its name.
func (g *Graph) Position(name string) (position int, found bool) {
	position, found = g.positions[name]
	return position, found
}

// Reaches reports whether one step needs another, directly or through others.
func (g *Graph) Reaches(from, to int) bool { return g.upstream[from].Bit(to) == 1 }

func compileGraph(c *compiler, _ *Step, n node, s scope) Action {
	g := &Graph{positions: map[string]int{}}
	items := c.items(n, "a list of steps")
	if len(items) > MaxGraphSteps {
		c.report(n.pointer, "graph has %d steps and the limit is %d; group some, or move them to a child flow", len(items), MaxGraphSteps)
		return g
	}
	// A step may need one that is written after it, so the names and needs come first.
	names := make([]string, len(items))
	for i, item := range items {
		if name := item.peek("name"); payload.IsString(name.raw) {
			names[i] = payload.Unquote(name.raw)
			if _, taken := g.positions[names[i]]; taken {
				c.report(name.pointer, "an earlier step of this graph is also named %s; give each its own name", payload.Quote(names[i]))
			}
			g.positions[names[i]] = i
		}
	}
	g.Needs, g.Dependents = make([][]int, len(items)), make([][]int, len(items))
	for i, item := range items {
		g.Needs[i] = c.needs(item.peek("needs"), g, names)
		for _, need := range g.Needs[i] {
			g.Dependents[need] = append(g.Dependents[need], i)
		}
	}
	if cycle := g.findUpstream(); cycle != nil {
		c.refuse(items[cycle[0]].peek("needs"), cycleError(cycle, names))
	}
	inner := c.nest(n, s, len(items))
	for i, item := range items {
		if c.stopped() {
			break
		}
		inner.steps = &visibleSteps{graph: g, position: i, outer: s.steps}
		g.Steps = append(g.Steps, c.step(item, inner))
	}
	return g
}

// peek returns a member of what may not be an object, and reports nothing.
func (n node) peek(name string) node {
	if !payload.IsObject(n.raw) {
		return n.member(name, nil)
	}
	return n.member(name, payload.Member(n.raw, name))
}

// needs returns the positions that a step's needs name, in order and without repeats.
func (c *compiler) needs(n node, g *Graph, names []string) (needs []int) {
	for _, entry := range c.items(n, "a list of the names of steps") {
		name, ok := c.text(entry)
		if position, found := g.positions[name]; ok && found {
			needs = append(needs, position)
		} else if near := payload.Nearest(name, names[:min(len(names), maxSuggestions)]); ok && near != "" {
			c.report(entry.pointer, "this graph has no step %s; did you mean %s?", payload.Quote(name), near)
		} else if ok {
			c.report(entry.pointer, "this graph has no step %s; a step can need only others of its own graph", payload.Quote(name))
		}
	}
	slices.Sort(needs)
	return slices.Compact(needs)
}

// findUpstream fills in upstream. It returns the steps of a cycle, if there is one.
func (g *Graph) findUpstream() (cycle []int) {
	g.upstream = make([]big.Int, len(g.Needs))
	entered, left := make([]bool, len(g.Needs)), make([]bool, len(g.Needs))
	var trail []int
	var visit func(step int)
	visit = func(step int) {
		if entered[step] {
			if !left[step] && cycle == nil {
				cycle = slices.Clone(trail[slices.Index(trail, step):])
			}
			return
		}
		entered[step], trail = true, append(trail, step)
		for _, need := range g.Needs[step] {
			visit(need)
			all := &g.upstream[step]
			all.SetBit(all.Or(all, &g.upstream[need]), need, 1)
		}
		left[step], trail = true, trail[:len(trail)-1]
	}
	for step := range g.Needs {
		visit(step)
	}
	return cycle
}

func cycleError(cycle []int, names []string) error {
	var chain []string
	for _, step := range append(cycle, cycle[0]) {
		chain = append(chain, names[step])
	}
	return errors.New("makes a cycle, so none of its steps could begin: " + strings.Join(chain, " needs "))
}
