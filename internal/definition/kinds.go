package definition

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sluiceflow/sluice/internal/payload"

	"github.com/sluiceflow/sluice/internal/expr"
)

// The most bytes that an item's and an iteration's number add to a path.
const (
	itemPathBytes      = len("[99999]")
	iterationPathBytes = len("[2147483647]")
)

func (c *compiler) kind(step *Step, n node, s scope) {
	switch step.Kind {
	case KindHTTP:
		step.HTTP = c.http(n, s, step.Limits.template)
	case KindActivity:
		r := c.record(n, s, "name", "input")
		step.Activity = &Activity{
			Name:  member(c, r, "name", s, parseActivityName),
			Input: member(c, r, "input", s, anything),
		}
	case KindSet:
		step.Set = c.value(n, s)
	case KindSleep:
		step.Sleep = field(c, n, s, Sleep{}, parseSleep)
	case KindWait:
		r := c.record(n, s, "signal", "timeout")
		step.Wait = &Wait{
			Signal:  member(c, r, "signal", s, parseSignalName),
			Timeout: member(c, r, "timeout", s, parseTimeout),
		}
	case KindFlow:
		r := c.record(n, s, "definition", "version", "input", "detach")
		step.Flow = &Child{
			Definition: member(c, r, "definition", s, nameOf("definition")),
			Version:    member(c, r, "version", s, optional(0, parseVersion)),
			Input:      member(c, r, "input", s, anything),
			Detach:     member(c, r, "detach", s, optional(false, parseBool)),
		}
	case KindParallel:
		step.Parallel = c.parallel(n, s)
	case KindForEach:
		step.ForEach = c.forEach(n, s)
	case KindSwitch:
		step.Switch = c.cases(n, s)
	case KindLoop:
		step.Loop = c.loop(n, s)
	case KindSteps:
		step.Steps = c.body(n, s)
	case KindFail:
		step.Fail = c.fail(n, s)
	}
}

func (c *compiler) parallel(n node, s scope) *Parallel {
	o := c.object(n, []string{"branches", "need"})
	p := new(Parallel)
	if given := c.need(o, "branches"); given.given() {
		branches := c.entries(given)
		if branches.ok() && len(branches.names) == 0 {
			c.report(given.pointer, "branches is empty; give each branch a name and a list of steps")
		}
		for _, name := range branches.names {
			branch := branches.get(name)
			branch.name = "branch " + payload.Quote(name)
			c.refuse(node{name: "a branch's name", pointer: branch.pointer}, c.checkName(name))
			if !branch.given() {
				c.refuse(branch, wrongType("a list of steps", nil))
			}
			if len(name) <= MaxNameBytes || c.stored {
				p.Branches = append(p.Branches, Branch{name, c.body(branch, s.under(len(".")+len(name)))})
			}
		}
	}
	all := max(len(p.Branches), 1)
	p.Need = field(c, o.get("need"), s, all, optional(all, needOf(all)))
	return p
}

func (c *compiler) forEach(n node, s scope) *ForEach {
	o := c.object(n, []string{"items", "as", "concurrency", "steps", "max_failures", "collect"})
	f := &ForEach{
		As:          DefaultItemName,
		Items:       whole(c, c.need(o, "items"), s, nil, parseItems),
		Concurrency: whole(c, o.get("concurrency"), s, DefaultConcurrency, optional(DefaultConcurrency, parsePositive)),
		MaxFailures: field(c, o.get("max_failures"), s, NoTolerance, optional(NoTolerance, parseMaxFailures)),
		Collect:     whole(c, o.get("collect"), s, true, optional(true, parseBool)),
	}
	if as, ok := c.text(o.get("as")); ok {
		f.As = as
		c.refuse(o.get("as"), checkItemName(as))
	}
	f.Steps = c.body(c.need(o, "steps"), s.with(f.As, "index").under(itemPathBytes))
	return f
}

func checkItemName(name string) error {
	switch {
	case !identifier.MatchString(name) || len(name) > MaxNameBytes:
		return notIdentifier(name)
	case name == DefaultItemName:
		return nil
	case slices.Contains(everywhere, name) || homes[name] != "" || expr.IsKeyword(name):
		return fmt.Errorf("cannot be %s, which already has a meaning in expressions; choose another, such as the_%s", name, name)
	}
	return nil
}

func (c *compiler) cases(n node, s scope) (cases []Case) {
	items := c.items(n, "a list of {when, steps}")
	if n.starts('[') && len(items) == 0 {
		c.refuse(n, errors.New("is empty; give it a list of {when, steps}"))
	}
	for i, item := range items {
		o := c.object(item, []string{"when", "steps"})
		if o.ok() && !o.get("when").given() && i < len(items)-1 {
			c.report(item.pointer, "only the last entry of a switch may omit when, since none after it could be chosen")
		}
		cases = append(cases, Case{whole(c, o.get("when"), s, true, parseBool), c.body(c.need(o, "steps"), s)})
	}
	return cases
}

func (c *compiler) loop(n node, s scope) *Loop {
	o := c.object(n, []string{"state", "steps", "next", "until", "max_iterations"})
	l := &Loop{
		State:         c.value(o.get("state"), s),
		MaxIterations: whole(c, o.get("max_iterations"), s, DefaultMaxIterations, optional(DefaultMaxIterations, parsePositive)),
	}
	l.Steps, s = c.list(c.need(o, "steps"), s.with("state", "index").under(iterationPathBytes))
	l.Next = c.value(o.get("next"), s)
	l.Until = whole(c, o.get("until"), s, false, parseBool)
	return l
}

func (c *compiler) fail(n node, s scope) Field[Raised] {
	if c.computed(n) {
		return whole(c, n, s, Raised{}, parseRaised)
	}
	before := len(c.faults)
	o := c.object(n, []string{"category", "message", "details"})
	precheck(c, o.get("category"), parseCategory)
	precheck(c, o.get("message"), parseText)
	return rest(c, n, s, before, parseRaised)
}
