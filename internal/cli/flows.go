package cli

import (
	"time"

	"github.com/sluiceflow/sluice/client"
)

type listCmd struct {
	Status     string   `short:"s" placeholder:"STATUS" help:"running, paused, completed, failed or cancelled."`
	Definition string   `short:"d" placeholder:"NAME" help:"Only flows of this definition."`
	Label      []string `short:"l" sep:"none" placeholder:"KEY=VALUE" help:"Only flows with this label. Repeatable."`
	Parent     string   `placeholder:"ID" help:"Only this flow's children."`
	IDPrefix   string   `name:"id-prefix" placeholder:"TEXT" help:"Only ids that begin so."`
	Since      timeFlag `placeholder:"TIME" help:"Started after a time, or a duration ago such as 2h."`
	Before     timeFlag `placeholder:"TIME" help:"Started before a time, or a duration ago."`
	paging
}

func (c *listCmd) Run(v *server) error {
	return printList(v, listing[client.FlowSummary]{
		columns: "ID,DEFINITION,STATUS,STARTED,TOOK,LABELS", empty: "No flows.", paging: c.paging,
		row: func(f client.FlowSummary) []string {
			return []string{f.ID, f.Definition, string(f.Status), relativeTime(f.CreatedAt), took(f.CreatedAt, f.FinishedAt), cell(labels(f.Labels))}
		},
	}, func(cursor string, size int) (*client.FlowList, error) {
		return v.api.ListFlows(v.ctx, &client.ListFlowsParams{
			Status: client.FlowStatus(c.Status), Definition: c.Definition, Label: c.Label, Parent: c.Parent, IDPrefix: c.IDPrefix,
			CreatedAfter: time.Time(c.Since), CreatedBefore: time.Time(c.Before), Cursor: cursor, Limit: size,
		})
	})
}

type signalCmd struct {
	flowArg
	Name           string  `arg:"" help:"The signal's name."`
	Payload        jsonArg `arg:"" optional:"" help:"JSON, @FILE, or @- for standard input. By default, null."`
	IdempotencyKey string  `placeholder:"KEY" help:"Makes a repeat harmless."`
}

func (c *signalCmd) Run(v *server) error {
	body, err := v.readJSON("the payload", c.Payload)
	if err != nil {
		return err
	}
	err = v.api.SignalFlow(v.ctx, c.ID, c.Name, body, &client.SignalFlowParams{IdempotencyKey: c.IdempotencyKey})
	return v.confirm(err, "Sent signal %s to flow %s.", c.Name, c.ID)
}

type cancelCmd struct {
	flowArg
	Force bool `help:"Skip or abandon compensation."`
}

func (c *cancelCmd) Run(v *server) error {
	flow, err := v.api.CancelFlow(v.ctx, c.ID, client.Cancel{Force: c.Force})
	if err == nil && !flow.Status.Ended() {
		return v.confirm(nil, "Flow %s is being cancelled. Follow it to its end with: %s", c.ID, suggest("watch", c.ID))
	}
	return v.showStatus(flow, err)
}

func (v *server) showStatus(flow *client.Flow, err error) error {
	return v.show(err, func() { v.out.line("Flow %s is %s.", flow.ID, flow.Status) })
}

type pauseCmd struct{ flowArg }

func (c *pauseCmd) Run(v *server) error { return v.showStatus(v.api.PauseFlow(v.ctx, c.ID)) }

type resumeCmd struct{ flowArg }

func (c *resumeCmd) Run(v *server) error { return v.showStatus(v.api.ResumeFlow(v.ctx, c.ID)) }

type deleteCmd struct{ flowArg }

func (c *deleteCmd) Run(v *server) error {
	return v.confirm(v.api.DeleteFlow(v.ctx, c.ID), "Deleted flow %s.", c.ID)
}
