package cli

import (
	"github.com/sluiceflow/sluice/client"
)

type triggersCmd struct {
	List    triggersList    `cmd:"" default:"1" help:"List triggers."`
	Get     triggersGet     `cmd:"" help:"Show a trigger."`
	Windows triggersWindows `cmd:"" help:"List a trigger's open windows."`
	Pause   triggersPause   `cmd:"" help:"Let events pass without starting flows."`
	Resume  triggersResume  `cmd:"" help:"Let a paused trigger go on."`
	Delete  triggersDelete  `cmd:"" help:"Delete a trigger."`
}

func triggerState(t client.Trigger) string {
	if t.Paused {
		return "paused"
	}
	return "active"
}

type triggersList struct{}

func (triggersList) Run(v *server) error {
	return printList(v, listing[client.Trigger]{
		columns: "NAME,EVENT,DEFINITION,OVERLAP,STATE,LAST ERROR", empty: "No triggers. Make one from a file with `sluice apply`.",
		row: func(t client.Trigger) []string {
			return []string{t.Name, t.Event, t.Start.Definition, t.Overlap, triggerState(t), optional(t.LastError, refusalCode)}
		},
	}, func(cursor string, size int) (*client.TriggerList, error) {
		return v.api.ListTriggers(v.ctx, &client.ListTriggersParams{Cursor: cursor, Limit: size})
	})
}

type triggersGet struct{ named }

func (c *triggersGet) Run(v *server) error {
	t, err := v.api.GetTrigger(v.ctx, c.Name)
	return v.show(err, func() {
		v.out.facts([][]string{
			{"Trigger", t.Name}, {"State", triggerState(*t)}, {"Event", t.Event}, {"If", string(t.If)}, {"Key", optional(t.Key, cell)},
			{"Window", optional(t.Window, func(w client.TriggerWindow) string { return string(client.MustJSON(w)) })},
			{"Overlap", t.Overlap}, {"Last error", optional(t.LastError, refusalText)}, {"ETag", t.ETag},
		})
		printValue(v.out, "Start", client.MustJSON(t.Start))
	})
}

type triggersWindows struct{ named }

func (c *triggersWindows) Run(v *server) error {
	return printList(v, listing[client.OpenWindow]{
		columns: "KEY,EVENTS,OPENED,DUE", empty: "No open windows.",
		row: func(w client.OpenWindow) []string {
			due := "after an earlier flow"
			if w.DueAt != nil {
				due = relativeTime(*w.DueAt)
			}
			return []string{cell(w.Key), number(int64(w.Size)), relativeTime(w.OpenedAt), due}
		},
	}, func(cursor string, size int) (*client.OpenWindowList, error) {
		return v.api.ListWindows(v.ctx, c.Name, &client.ListWindowsParams{Cursor: cursor, Limit: size})
	})
}

type triggersPause struct{ named }

func (c *triggersPause) Run(v *server) error {
	return v.confirm(pauseTrigger(v, c.Name, true), "Paused trigger %s.", c.Name)
}

type triggersResume struct{ named }

func (c *triggersResume) Run(v *server) error {
	return v.confirm(pauseTrigger(v, c.Name, false), "Resumed trigger %s.", c.Name)
}

func pauseTrigger(v *server, name string, paused bool) error {
	return editStored(v, func() (client.TriggerSpec, string, error) {
		t, err := v.api.GetTrigger(v.ctx, name)
		if err != nil {
			return client.TriggerSpec{}, "", err
		}
		return client.TriggerSpec{Event: t.Event, If: t.If, Key: t.Key, Start: t.Start, Window: t.Window, Overlap: t.Overlap, Paused: paused}, t.ETag, nil
	}, func(api *client.Client, spec client.TriggerSpec) error {
		_, _, err := api.PutTrigger(v.ctx, name, spec, nil)
		return err
	})
}

type triggersDelete struct {
	named
	matchFlag
}

func (c *triggersDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteTrigger(v.ctx, c.Name), "Deleted trigger %s.", c.Name)
}
