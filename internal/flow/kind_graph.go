package flow

import (
	"math/big"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// graphStep runs each of its steps in a list of its own, whose ordinal is the step's
// position. Its record says which have ended, so that finding those that can begin reads no other.
type graphStep struct {
	defaults
	finished positions // have succeeded or were skipped
	ready    positions // have all that they need, and have not been started
}

// positions is a stored set of small numbers.
type positions struct{ bits big.Int }

func (p *positions) has(i int) bool { return p.bits.Bit(i) == 1 }
func (p *positions) add(i int)      { p.bits.SetBit(&p.bits, i, 1) }

func (p *positions) takeLowest() (i int, found bool) {
	if p.bits.Sign() == 0 {
		return 0, false
	}
	i = int(p.bits.TrailingZeroBits()) //nolint:gosec // below MaxGraphSteps
	p.bits.SetBit(&p.bits, i, 0)
	return i, true
}

func (p *positions) field(c *codec, field protowire.Number) {
	packed := string(p.bits.Bytes())
	if text(c, field, &packed); !c.writing {
		p.bits.SetBytes([]byte(packed))
	}
}

func (g *graphStep) fields(c *codec) {
	g.finished.field(c, 100)
	g.ready.field(c, 101)
}

func (g *graphStep) begin(m *Machine, n *node) {
	graph := actionOf[*definition.Graph](m, n)
	if m.migrated() && n.is(flagRevisit) {
		m.renumberGraph(n, m.graphLists(n), graph)
	}
	for i, needs := range graph.Needs {
		if len(needs) == 0 {
			g.ready.add(i)
		}
	}
}

func (g *graphStep) proceed(m *Machine, n *node) {
	if i, found := g.ready.takeLowest(); found {
		m.touch(n)
		g.start(m, n, i)
	} else if n.live == 0 {
		g.join(m, n)
	}
}

func (g *graphStep) start(m *Machine, n *node, position int) {
	// After a move to another version, a step may have begun before those that it needs.
	if key, _ := m.listPlace(n, roleGraphStep, position); m.migrated() && (g.finished.has(position) || m.begunList(key, roleGraphStep) != nil) {
		return
	}
	list := m.startFanned(n, roleGraphStep, position, "", false)
	if !n.is(flagRevisit) {
		return
	}
	// For a replay, the steps that it needs are the steps before it.
	for _, need := range actionOf[*definition.Graph](m, n).Needs[position] {
		before := m.list(n, roleGraphStep, need)
		list.newestRun, list.floorAfter = max(list.newestRun, before.newestRun), max(list.floorAfter, before.floorAfter)
	}
}

func (*graphStep) listRole() role { return roleGraphStep }

func (g *graphStep) listClosed(m *Machine, n, list *node) {
	switch list.outcome {
	case failed:
		m.failWith(n, list.failure)
	case succeeded:
		graph := actionOf[*definition.Graph](m, n)
		g.finished.add(list.ordinal)
		for _, next := range graph.Dependents[list.ordinal] {
			if !slices.ContainsFunc(graph.Needs[next], func(need int) bool { return !g.finished.has(need) }) {
				g.ready.add(next)
			}
		}
		n.changed = true
	default:
	}
}

// join makes the graph's value from those of its steps.
func (*graphStep) join(m *Machine, n *node) {
	steps, lists := actionOf[*definition.Graph](m, n).Steps, series(listRecord, n.path)
	value := []byte{'{'}
	for i, step := range steps {
		if i%scanRecords == 0 {
			m.prefetch(lists, i, min(i+scanRecords, len(steps)))
		}
		if value = m.appendMember(value, step.Name, m.get(numbered(lists, i)).value); len(value) > payload.MaxBytes {
			break
		}
	}
	if value = append(value, '}'); m.fits(n, "the value of its steps", value) {
		m.succeed(n, value)
	}
}

func (*graphStep) onlyComputes() bool { return true }
