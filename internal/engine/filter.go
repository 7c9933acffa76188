package engine

import (
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

var statuses = []string{string(flow.Running), string(flow.Paused), string(flow.Completed), string(flow.Failed), string(flow.Cancelled)}

var waitReasons = []string{
	"delay", "sleep", "signal", "event", "child", "retry", "deferred", "limit", "budget", "paused", "queued", "no_worker", "running",
}

// Filter chooses flows. A flow must pass every field that is set.
type Filter wire.FlowFilter

// ParseFilter reads a filter that flows will be acted on by. So that a slip never chooses more
// flows than were meant, it refuses an unknown or empty member, and a filter that sets nothing.
func ParseFilter(object []byte) (Filter, error) {
	var f Filter
	object, err := payload.Normalize(object)
	if err != nil {
		return f, err
	}
	if !payload.IsObject(object) {
		return f, fault.Field("", "the filter must be an object, not %s", payload.TypeName(object))
	}
	if err := payload.Decode(object, &f); err != nil {
		return f, err
	}
	if len(f.Labels) == 0 {
		f.Labels = nil
	}
	set, err := payload.Marshal(f)
	if err != nil {
		return f, err
	}
	for quoted, value := range payload.Members(object) {
		if name := payload.Unquote(quoted); payload.Member(set, name) == nil {
			return f, fault.Field(payload.Pointer("", name), "the filter's %s is %s, which is no condition; give it a value, or leave it out", name, value)
		}
	}
	if string(set) == "{}" {
		return f, fault.Field("", `the filter sets nothing, so it would choose every flow; give it a condition, such as {"status": "failed"}`)
	}
	return f, f.check()
}

// checkParameters is check for a filter that came in a URL, where a pointer would point at nothing.
func (f Filter) checkParameters() error {
	if refusal := fault.As(f.check()); refusal != nil {
		return fault.New(refusal.Kind, refusal.Code, "%s", refusal.Detail)
	}
	return nil
}

func (f Filter) check() error {
	if err := checkOneOf("status", string(f.Status), statuses); err != nil {
		return err
	}
	if err := checkOneOf("waiting", f.Waiting, waitReasons); err != nil {
		return err
	}
	if f.Version < 0 {
		return fault.Field("/version", "version is %d; it must be 1 or more", f.Version)
	}
	texts := []string{f.Definition, f.IDPrefix, f.IDContains, f.ErrorCategory, f.Step, f.Activity, f.BlockedBy}
	for name, value := range f.Labels {
		texts = append(texts, name, value)
	}
	for _, text := range texts {
		if payload.CheckText("", text, MaxLabelValueBytes) != nil {
			return fault.New(fault.Invalid, "invalid_request", "the filter %s must be at most %d bytes of UTF-8, without NUL", payload.Quote(text), MaxLabelValueBytes)
		}
	}
	return payload.CheckText("/parent", f.Parent, len(f.Parent))
}

func checkOneOf(name, value string, known []string) error {
	if value == "" || slices.Contains(known, value) {
		return nil
	}
	return fault.Field("/"+name, "%s is %s; it must be one of %s", name, payload.Quote(value), strings.Join(known, ", "))
}

// allows reports whether a flow with this status could pass.
func (f Filter) allows(status flow.Status) bool {
	switch {
	case f.Status != "" && string(f.Status) != string(status):
		return false
	case !status.Ended():
		return f.ErrorCategory == "" && !f.hasFinishTime()
	case f.Live || f.onlyWaiting():
		return false
	}
	return status != flow.Completed || !f.needsError()
}

func (f Filter) hasFinishTime() bool { return !f.FinishedAfter.IsZero() || !f.FinishedBefore.IsZero() }

// needsError reports whether an ended flow passes only if it has an error.
func (f Filter) needsError() bool { return f.ErrorCategory != "" || f.Step != "" }

// needsWait reports whether a live flow passes only by what it waits for.
func (f Filter) needsWait() bool { return f.onlyWaiting() || f.Step != "" }

// onlyWaiting reports whether a flow that waits for nothing cannot pass.
func (f Filter) onlyWaiting() bool { return f.Waiting != "" || f.Activity != "" || f.BlockedBy != "" }
