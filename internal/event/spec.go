package event

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Bounds on triggers.
const (
	MaxTriggers       = 1000 // in a namespace
	MaxSpecBytes      = 64 << 10
	MaxChain          = 16 // triggers, each set off by the flow of the one before
	DefaultWindowSize = 1000
	MaxWindowSize     = 10_000
	MaxWindowTime     = 366 * 24 * time.Hour
)

const (
	overlapAllow  = "allow"
	overlapSkip   = "skip"
	overlapCancel = "cancel"
	// overlapAwaited is skip for a window that has waited for the last flow to end. It is never skipped.
	overlapAwaited = "awaited"

	triggerLabel = "trigger"
)

var ownEvents = []string{"flow.completed", "flow.failed", "flow.cancelled"}

// triggerSpec is one revision of a trigger, compiled.
type triggerSpec struct {
	wire.TriggerSpec
	condition, key, id, input, labels template
}

// CheckTrigger refuses what is wrong with a trigger's JSON whatever is stored.
func CheckTrigger(body []byte) error {
	_, err := parseTrigger(body)
	return cmp.Or(checkSpecSize("trigger", body), err)
}

// parseTrigger checks a trigger's JSON and fills in its defaults.
func parseTrigger(body []byte) (*triggerSpec, error) {
	s := new(triggerSpec)
	if err := payload.Decode(body, &s.TriggerSpec); err != nil {
		return nil, err
	}
	s.Overlap = cmp.Or(s.Overlap, overlapAllow)
	if !slices.Contains([]string{overlapAllow, overlapSkip, overlapCancel}, s.Overlap) {
		return nil, fault.Field("/overlap", "overlap must be allow, skip or cancel, not %s", payload.Quote(s.Overlap))
	}
	if err := cmp.Or(checkPattern(s.Event), checkWindow(s.Window)); err != nil {
		return nil, err
	}
	if s.Start.Definition == "" {
		return nil, fault.Field("/start/definition", "a trigger needs a start with the name of a definition")
	}
	variables := []string{"event"}
	if s.Window != nil {
		variables = append(variables, "events")
	}
	var ts templates
	s.condition = ts.compile("/if", s.If, "event")
	s.key = ts.compileText("/key", s.Key, "event")
	s.id = ts.compileText("/start/id", s.Start.ID, variables...)
	s.input = ts.compile("/start/input", s.Start.Input, variables...)
	s.labels = ts.compile("/start/labels", payload.Member(payload.Member(body, "start"), "labels"), variables...)
	if ts.err == nil && s.condition.given() {
		if _, constant := s.condition.compiled.Constant(); constant && !payload.IsBool(s.If) {
			return nil, fault.Field("/if", "if must be true or false, or a ${…} that gives one, not %s", payload.Describe(s.If))
		}
	}
	return s, ts.err
}

func checkPattern(pattern string) error {
	prefix, isPrefix := strings.CutSuffix(pattern, "*")
	if err := definition.CheckEventNameForm(prefix); err != nil && pattern != "*" {
		return fault.Field("/event", "event is a name, or the start of one and *; the name %v", err)
	}
	matches := func(own string) bool { return own == pattern || isPrefix && strings.HasPrefix(own, prefix) }
	if strings.HasPrefix(pattern, definition.OwnEventPrefix) && !slices.ContainsFunc(ownEvents, matches) {
		return fault.Field("/event", "%s matches none of Sluice's own events, which are %s", payload.Quote(pattern), strings.Join(ownEvents, ", "))
	}
	return nil
}

func checkWindow(w *wire.TriggerWindow) error {
	if w == nil {
		return nil
	}
	w.MaxSize = cmp.Or(w.MaxSize, DefaultWindowSize)
	switch most := MaxWindowTime.Milliseconds(); {
	case w.QuietMs < 0 || w.QuietMs > most:
		return fault.Field("/window/quiet_ms", "quiet_ms must be from 1 to %d", most)
	case w.MaxWaitMs < 0 || w.MaxWaitMs > most:
		return fault.Field("/window/max_wait_ms", "max_wait_ms must be from 1 to %d", most)
	case w.QuietMs == 0 && w.MaxWaitMs == 0:
		return fault.Field("/window", "a window needs quiet_ms, max_wait_ms or both, so that it closes")
	case w.MaxSize < 1 || w.MaxSize > MaxWindowSize:
		return fault.Field("/window/max_size", "max_size must be from 1 to %d", MaxWindowSize)
	}
	return nil
}

// cause is an event that a trigger handles.
type cause struct {
	flow.Published
	chain string // the triggers that led to it, with spaces between
}

func scopeOf(causes ...cause) scope {
	return scope{
		"event":  sync.OnceValue(causes[len(causes)-1].JSON),
		"events": sync.OnceValue(func() json.RawMessage { return listOf(causes, cause.JSON) }),
	}
}

func listOf(causes []cause, item func(cause) json.RawMessage) json.RawMessage {
	var list []byte
	for _, c := range causes {
		list = append(append(list, ','), item(c)...)
	}
	list[0] = '['
	return append(list, ']')
}

// admit reports whether an event passes the trigger's if, and returns the key that it goes by.
func (s *triggerSpec) admit(c cause) (key string, passes bool, err error) {
	variables := scopeOf(c)
	if s.condition.given() {
		raw, err := s.condition.eval(variables)
		if err == nil && !payload.IsBool(raw) {
			err = s.condition.failure("", "must give true or false, not "+payload.Describe(raw))
		}
		if err != nil || string(raw) == "false" {
			return "", false, err
		}
	}
	if len(strings.Fields(c.chain)) >= MaxChain {
		return "", false, fault.New(fault.Invalid, "chain_too_deep",
			"the event comes from a chain of %d triggers, which is the limit; look for a loop among %s", MaxChain, c.chain)
	}
	if key, err = s.key.text(variables, c.Key); err != nil {
		return "", false, err
	}
	if err := definition.CheckEventKey(key); err != nil {
		return "", false, s.key.failure("", err.Error())
	}
	return key, true, nil
}

// fixedStart is the part of a start that no event changes.
func (s *triggerSpec) fixedStart() engine.Start {
	start := engine.Start{Definition: s.Start.Definition, Version: s.Start.Version, InputType: s.Start.InputType, Policy: s.Start.Policy}
	if s.Start.Webhook != nil {
		start.WebhookURL = &s.Start.Webhook.URL
	}
	return start
}

// sampleStart is fixedStart with all that is known of the id and the labels before there is an event.
func (s *triggerSpec) sampleStart() engine.Start {
	start := s.fixedStart()
	if s.Start.ID != nil && !strings.Contains(*s.Start.ID, "${") {
		start.ID = s.Start.ID
	}
	start.Labels = map[string]string{triggerLabel: ""}
	for name, value := range s.Start.Labels {
		start.Labels[name], _, _ = strings.Cut(value, "${")
	}
	return start
}

// startFor returns the start for an event, or for a window's events.
func (s *triggerSpec) startFor(name string, causes []cause) (start engine.Start, err error) {
	variables, last := scopeOf(causes...), causes[len(causes)-1]
	longest := slices.MaxFunc(causes, func(a, b cause) int { return len(strings.Fields(a.chain)) - len(strings.Fields(b.chain)) })
	start = s.fixedStart()
	start.Triggers, start.EventsAfter = append(strings.Fields(longest.chain), name), last.Position
	start.MaskedInput = slices.ContainsFunc(causes, func(c cause) bool { return c.Masked })
	switch {
	case s.input.given():
		start.Input, err = s.input.eval(variables)
	case s.Window != nil:
		start.Input = listOf(causes, func(c cause) json.RawMessage { return c.Data })
	default:
		start.Input = last.Data
	}
	if err == nil && s.id.given() {
		start.ID = new(string)
		*start.ID, err = s.id.text(variables, "")
	}
	if err == nil {
		start.Labels, err = s.labelsFor(name, variables)
	}
	return start, err
}

func (s *triggerSpec) labelsFor(name string, variables scope) (map[string]string, error) {
	labels := map[string]string{}
	if s.labels.given() {
		raw, err := s.labels.eval(variables)
		if err != nil {
			return nil, err
		}
		for quoted, value := range payload.Members(raw) {
			label := payload.Unquote(quoted)
			if payload.IsNull(value) {
				continue
			}
			if labels[label], err = s.labels.asText("/"+label, value); err != nil {
				return nil, err
			}
		}
	}
	labels[triggerLabel] = name
	return labels, nil
}
