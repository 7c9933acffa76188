package cli

import (
	"time"

	"github.com/sluiceflow/sluice/client"
)

type publishCmd struct {
	Name string  `arg:"" help:"The event's name."`
	Data jsonArg `arg:"" optional:"" help:"Its data: JSON, @FILE, or @- for standard input."`
	Key  string  `short:"k" placeholder:"KEY" help:"What it is about, such as an order's id."`
	ID   *string `name:"id" placeholder:"ID" help:"Makes a repeat harmless."`
}

func (c *publishCmd) Run(v *server) error {
	data, err := v.readJSON("the data", c.Data)
	if err != nil {
		return err
	}
	event, created, err := v.api.PublishEvent(v.ctx, client.NewEvent{Name: c.Name, Key: c.Key, Data: data, ID: c.ID})
	if err != nil {
		return err
	}
	if !v.JSON && !created {
		v.err.line("Event %s was published before.", event.ID)
	}
	return v.confirm(nil, "%s", event.ID)
}

type eventsCmd struct {
	List eventsList `cmd:"" default:"withargs" help:"List events, newest first."`
	Get  eventsGet  `cmd:"" help:"Show an event, and what it did."`
}

type eventsList struct {
	Name   string   `placeholder:"NAME" help:"Only events of this name."`
	Key    string   `short:"k" placeholder:"KEY" help:"Only events with this key."`
	After  timeFlag `placeholder:"TIME" help:"Only events from this time on."`
	Before timeFlag `placeholder:"TIME" help:"Only events before this time."`
	paging
}

func (c *eventsList) Run(v *server) error {
	return printList(v, listing[client.PublishedEvent]{
		columns: "ID,NAME,KEY,PUBLISHED,DATA", empty: "No events.", paging: c.paging,
		row: func(e client.PublishedEvent) []string {
			return []string{e.ID, e.Name, cell(e.Key), relativeTime(e.At), cell(compact(e.Data))}
		},
	}, func(cursor string, size int) (*client.EventList, error) {
		return v.api.ListEvents(v.ctx, &client.ListEventsParams{
			Name: c.Name, Key: c.Key, After: time.Time(c.After), Before: time.Time(c.Before), Cursor: cursor, Limit: size,
		})
	})
}

type eventsGet struct {
	ID string `arg:"" name:"id" help:"The event's id."`
}

func (c *eventsGet) Run(v *server) error {
	e, err := v.api.GetEvent(v.ctx, c.ID)
	return v.show(err, func() {
		facts := [][]string{{"Event", e.ID}, {"Name", e.Name}, {"Key", e.Key}, {"Published", timestamp(e.At)}, {"Effects", pairs(e.EffectCounts, number)}}
		if e.PendingTriggers > 0 {
			facts = append(facts, []string{"Triggers to come", number(e.PendingTriggers)})
		}
		v.out.facts(facts)
		printValue(v.out, "Data", e.Data)
		rows := [][]string{{"EFFECT", "TRIGGER", "FLOW", "DETAIL"}}
		for _, effect := range e.Effects {
			rows = append(rows, []string{effect.Kind, cell(effect.Trigger), cell(effect.FlowID), effect.Detail})
		}
		if v.out.section(rows); len(e.Effects) == 0 && e.PendingTriggers == 0 {
			v.err.line("No trigger matched its name, and no wait has taken it.")
		}
	})
}

func refusalCode(r client.EventRefusal) string { return r.Code }

func refusalText(r client.EventRefusal) string { return r.Detail + " (" + relativeTime(r.At) + ")" }
