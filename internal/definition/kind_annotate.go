package definition

import (
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindAnnotate changes the flow's labels and summary.
const KindAnnotate Kind = "annotate"

// Bounds on a flow's labels and summary.
const (
	MaxLabels          = 64
	MaxLabelNameBytes  = 128
	MaxLabelValueBytes = 1024
	MaxSummaryBytes    = 64 << 10
)

// Annotate is an annotate step.
type Annotate struct {
	noLists
	Annotation Field[Annotation]
}

// Annotation is what an annotate step changes.
type Annotation struct {
	Labels  map[string]*string // nil removes a label
	Summary json.RawMessage    // nil leaves it as it is, and null clears it
}

var annotateFields = []string{"labels", "summary"}

func compileAnnotate(c *compiler, _ *Step, n node, s scope) Action {
	if c.computed(n) {
		return &Annotate{Annotation: nonTextField(c, n, s, Annotation{}, parseAnnotation)}
	}
	before := len(c.faults)
	o := c.object(n, annotateFields)
	if o.ok() && len(o.names) == 0 {
		c.report(n.pointer, "annotate needs labels, a summary, or both")
	}
	for _, label := range c.writtenMembers(o.get("labels")) {
		c.refuse(node{name: "labels", pointer: label.pointer}, checkLabelName(label.name))
		precheck(c, label, parseLabelValue)
	}
	return &Annotate{Annotation: precheckedField(c, n, s, before, parseAnnotation)}
}

func parseAnnotation(raw json.RawMessage) (a Annotation, err error) {
	members, err := parseMembers(raw, annotateFields)
	if err != nil {
		return a, err
	}
	if a.Summary = payload.Member(raw, "summary"); len(a.Summary) > MaxSummaryBytes {
		return a, tooLarge{fmt.Errorf("has a summary of %d bytes, and the limit is %d KiB", len(a.Summary), MaxSummaryBytes>>10)}
	}
	a.Labels, err = optional(nil, parseLabels)(members["labels"])
	return a, err
}

func parseLabels(raw json.RawMessage) (map[string]*string, error) {
	if !payload.IsObject(raw) {
		return nil, fmt.Errorf("has labels that %w", wrongType("an object", raw))
	}
	labels := map[string]*string{}
	for key, value := range payload.Members(raw) {
		name := payload.Unquote(key)
		if err := checkLabelName(name); err != nil {
			return nil, err
		}
		if labels[name] = nil; payload.IsNull(value) {
			continue
		}
		text, err := parseLabelValue(value)
		if err != nil {
			return nil, fmt.Errorf("has a label %s that %w", payload.Quote(name), err)
		}
		labels[name] = &text
	}
	return labels, nil
}

func checkLabelName(name string) error {
	if name == "" || payload.CheckStorable(name, MaxLabelNameBytes) != nil {
		return fmt.Errorf("has the label name %s, which must be 1 to %d bytes, without NUL", payload.Quote(name), MaxLabelNameBytes)
	}
	return nil
}

var parseLabelValue = textThat(func(value string) error { return payload.CheckStorable(value, MaxLabelValueBytes) })
