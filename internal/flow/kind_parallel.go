package flow

import (
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// parallelStep runs its branches side by side, until enough have succeeded or too many have failed.
type parallelStep struct {
	defaults
	quorum
	next int // the branch to start next
}

func (p *parallelStep) fields(c *codec) {
	number(c, 9, &p.next)
	number(c, 33, &p.total)
	number(c, 35, &p.spare)
	number(c, 36, &p.succeeded)
	number(c, 37, &p.failed)
}

func (p *parallelStep) begin(m *Machine, n *node) {
	action := actionOf[*definition.Parallel](m, n)
	if need, ok := eval(m, n, &action.Need); ok {
		p.total, p.spare = len(action.Branches), len(action.Branches)-need
	}
}

func (p *parallelStep) proceed(m *Machine, n *node) {
	switch {
	case p.succeeded >= p.total-p.spare: // only a move to another version leaves it so
		p.join(m, n)
	case p.next < p.total:
		if m.touch(n); !m.migrated() || p.begun(m, n, p.next) == nil {
			m.startFanned(n, roleBranch, p.next, "", p.spare > 0)
		}
		p.next++
	}
}

// begun returns a branch's list, if this run has begun it. A move to another version leaves those in any order.
func (p *parallelStep) begun(m *Machine, n *node, branch int) *node {
	if branch >= p.next && !m.migrated() {
		return nil
	}
	key, _ := m.listPlace(n, roleBranch, branch)
	return m.begunList(key, roleBranch)
}

func (*parallelStep) listRole() role { return roleBranch }

func (p *parallelStep) listClosed(m *Machine, n, branch *node) {
	p.count(m, n, branch)
	if branch.outcome == succeeded && p.succeeded >= p.total-p.spare {
		p.join(m, n)
	}
}

// join makes a parallel's value from the branches that have succeeded.
func (p *parallelStep) join(m *Machine, n *node) {
	value := []byte{'{'}
	for i, branch := range actionOf[*definition.Parallel](m, n).Branches {
		list := p.begun(m, n, i)
		if list == nil || list.outcome != succeeded {
			continue
		}
		if value = m.appendMember(value, branch.Name, list.value); len(value) > payload.MaxBytes {
			break
		}
	}
	if value = append(value, '}'); m.fits(n, "the value of its branches", value) {
		m.succeed(n, value)
	}
}

// appendMember adds to a JSON object that has not been closed.
func (m *Machine) appendMember(object []byte, name string, v Value) []byte {
	if len(object) > len("{") {
		object = append(object, ',')
	}
	object = append(append(object, must(payload.Marshal(name))...), ':')
	return append(object, m.json(v)...)
}
