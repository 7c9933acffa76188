package operation

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// action is what an operation does to each flow, with its options read.
type action struct {
	fits func(flow.Status) bool // any other flow is skipped
	// act acts on flows that the pass has locked, and returns an outcome for each.
	act   func(p *pass, members []*member) ([]engine.Outcome, error)
	event flow.Event // for applyEvent

	childrenFirst bool // newest first, and before any flow that has no parent
	waitsOnParent bool // it must not overtake a parent in the set that is busy
	readsAllOpen  bool // so a wide flow needs a transaction of its own
	dryRun        bool // its options ask for one
}

func live(s flow.Status) bool { return !s.Ended() }

// actions read the options of each action. key names the API key that asks.
var actions = map[wire.OperationAction]func(options []byte, key string) (action, error){
	wire.ActionReplay:  readReplay,
	wire.ActionCancel:  readCancel,
	wire.ActionSignal:  readSignal,
	wire.ActionMigrate: readMigration,
	wire.ActionPause:   withoutOptions(action{fits: live, act: applyEvent, event: flow.PauseRequested{}}),
	wire.ActionResume:  withoutOptions(action{fits: live, act: applyEvent, event: flow.ResumeRequested{}}),
	wire.ActionRetry: func(options []byte, key string) (action, error) {
		return withoutOptions(action{fits: live, act: applyEvent, event: flow.RetryAllRequested{Key: key}})(options, key)
	},
	// A child that went with its parent could not be told from one that somebody else had deleted.
	wire.ActionDelete: withoutOptions(action{fits: flow.Status.Ended, act: erase, childrenFirst: true}),
	wire.ActionResend: withoutOptions(action{fits: func(flow.Status) bool { return true }, act: resend}),
}

func readAction(name wire.OperationAction, options json.RawMessage, key string) (action, error) {
	read, known := actions[name]
	if !known {
		var names []string
		for _, known := range slices.Sorted(maps.Keys(actions)) {
			names = append(names, string(known))
		}
		return action{}, fault.Field("/action", "action must be one of %s, not %s", strings.Join(names, ", "), payload.Quote(string(name)))
	}
	if payload.IsNull(options) {
		options = []byte("{}")
	}
	a, err := read(options, key)
	return a, fault.Under("/options", err)
}

func withoutOptions(a action) func([]byte, string) (action, error) {
	return func(options []byte, _ string) (action, error) { return a, payload.Decode(options, &struct{}{}) }
}

// readReplay puts children first, since only an ancestor that has not been replayed yet can say whether it will reach them.
func readReplay(options []byte, key string) (action, error) {
	var body wire.Replay
	if err := payload.Decode(options, &body); err != nil {
		return action{}, err
	}
	event, err := engine.ReplayEvent(body, key)
	if err == nil && event.FromStart && event.FromStep != "" {
		err = fault.Field("/from_step", `from_step cannot go with from: "start", which runs every step again`)
	}
	event.Bulk = true
	return action{fits: flow.Status.Ended, act: applyEvent, event: event, childrenFirst: true, readsAllOpen: event.Version != 0 || len(event.Outputs) > 0}, err
}

// readCancel lets no child overtake its parent, which would then fail with child_cancelled.
func readCancel(options []byte, _ string) (action, error) {
	var body wire.Cancel
	err := payload.Decode(options, &body)
	return action{fits: live, act: applyEvent, event: flow.CancelRequested{Force: body.Force}, waitsOnParent: true}, err
}

func readSignal(options []byte, _ string) (action, error) {
	var body wire.SignalOptions
	if err := payload.Decode(options, &body); err != nil {
		return action{}, err
	}
	if err := definition.CheckSignalName(body.Name); err != nil {
		return action{}, fault.Field("/name", "the signal's name %v", err)
	}
	event := flow.SignalArrived{Name: body.Name, Payload: payload.OrNull(body.Payload)}
	return action{fits: live, act: applyEvent, event: event}, fault.Under("/payload", payload.CheckSize("the signal's payload", event.Payload))
}

func readMigration(options []byte, key string) (action, error) {
	var body wire.Migration
	if err := payload.Decode(options, &body); err != nil {
		return action{}, err
	}
	event, err := engine.MigrationEvent(body, key)
	return action{fits: live, act: applyEvent, event: event, readsAllOpen: true, dryRun: body.DryRun}, err
}

func applyEvent(p *pass, members []*member) ([]engine.Outcome, error) {
	changes := make([]engine.Change, len(members))
	for i, m := range members {
		changes[i] = engine.Change{UID: m.FlowUID, Event: p.event}
		if retry, ok := p.event.(flow.RetryAllRequested); ok {
			retry.After = string(m.ResumeAfter)
			changes[i].Event = retry
		}
	}
	return p.engine.ApplyAll(p.ctx, p.tx, changes, p.dryRun)
}

func resend(p *pass, members []*member) ([]engine.Outcome, error) {
	resent, err := p.outbox.ResendAll(p.ctx, p.tx, uidsOf(members), p.dryRun)
	outcomes := make([]engine.Outcome, len(members))
	for i, m := range members {
		outcomes[i].Changed = slices.Contains(resent, m.FlowUID)
	}
	return outcomes, err
}
