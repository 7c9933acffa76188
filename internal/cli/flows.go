package cli

import (
	"github.com/sluiceflow/sluice/client"
)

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
