package definition

import (
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/expr"
)

// Read is a template's use of steps.NAME.
type Read struct {
	Step  string // the name that it reads
	Field string // a pointer within the step that reads, such as /http/body/amount
}

// In reports whether the read is in one of these fields, or beneath it.
func (r Read) In(fields ...string) bool {
	return slices.ContainsFunc(fields, func(field string) bool { return r.Field == field || strings.HasPrefix(r.Field, field+"/") })
}

// AfterBody reports whether the read is in a field that also sees the steps of its loop.
func (r Read) AfterBody() bool { return r.In("/loop/next", "/loop/until") }

func (s scope) noteReads(n node, t *expr.Template) {
	for _, ref := range t.Refs() {
		if ref.Variable == "steps" && ref.Member != "" && s.reads != nil {
			*s.reads = append(*s.reads, Read{Step: ref.Member, Field: strings.TrimPrefix(n.pointer, s.step) + ref.Pointer})
		}
	}
}

// HoldsSteps reports whether the step's kind runs other steps. Its catch and compensate lists do not count.
func (s *Step) HoldsSteps() bool {
	_, leaf := s.Action.(interface{ holdsNoSteps() })
	return s.Action != nil && !leaf
}

func (noLists) holdsNoSteps() {}

// Lists returns each list that the step's kind has in its text: every branch, case or step of a graph, or else the one body.
func (s *Step) Lists() []List {
	count := 1
	switch action := s.Action.(type) {
	case *Parallel:
		return action.Branches
	case *Switch:
		count = len(action.Cases)
	case *Graph:
		count = len(action.Steps)
	}
	if !s.HoldsSteps() {
		return nil
	}
	lists := make([]List, count)
	for i := range lists {
		lists[i] = s.Action.List(i)
	}
	return lists
}
