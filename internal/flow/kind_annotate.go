package flow

import (
	"maps"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// annotateStep changes the flow's labels and summary.
type annotateStep struct{ defaults }

func (annotateStep) begin(m *Machine, n *node) {
	a, ok := eval(m, n, &actionOf[*definition.Annotate](m, n).Annotation)
	if !ok {
		return
	}
	labels := map[string]string{}
	maps.Copy(labels, m.flow.Labels)
	for name, value := range a.Labels {
		if value == nil {
			delete(labels, name)
		} else {
			labels[name] = *value
		}
	}
	if len(labels) > definition.MaxLabels {
		m.fail(n, failuref(CategoryTooLarge, "%s would give the flow %d labels, and the limit is %d; remove some with null",
			describe(n), len(labels), definition.MaxLabels))
		return
	}
	if !maps.Equal(labels, m.flow.Labels) {
		m.flow.Labels, m.newLabels = labels, labels
	}
	m.newSummary = m.newSummary || a.Summary != nil
	switch {
	case a.Summary == nil:
	case payload.IsNull(a.Summary):
		m.summary = ""
	default:
		m.summary = m.value(a.Summary)
	}
	m.succeedWith(n, null)
}

func (annotateStep) onlyComputes() bool { return true }
