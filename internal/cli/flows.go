package cli

import (
	"github.com/sluiceflow/sluice/client"
)

// signalCmd's arguments are all optional, since with a filter there is no id and the others move up.
type signalCmd struct {
	flowsArg
	Name           *string `arg:"" optional:"" help:"The signal's name."`
	Payload        jsonArg `arg:"" optional:"" help:"JSON, @FILE, or @- for standard input. By default, null."`
	IdempotencyKey string  `placeholder:"KEY" help:"Makes a repeat harmless."`
}

func (c *signalCmd) Run(v *server) error {
	if c.choosesMany() && c.Payload == nil {
		c.ID, c.Name, c.Payload = nil, c.ID, c.Name
	}
	if c.Name == nil {
		return misuse("give a flow's id and a signal's name, or a filter and a signal's name (see `sluice signal --help`)")
	}
	body, err := v.readJSON("the payload", c.Payload)
	if err != nil {
		return err
	}
	id, ok := c.one()
	if !ok {
		return c.operateOnce(v, client.ActionSignal, client.SignalOptions{Name: *c.Name, Payload: body}, c.IdempotencyKey)
	}
	err = v.api.SignalFlow(v.ctx, id, *c.Name, body, &client.SignalFlowParams{IdempotencyKey: c.IdempotencyKey})
	return v.confirm(err, "Sent signal %s to flow %s.", *c.Name, id)
}

type cancelCmd struct {
	flowsArg
	Force bool `help:"Skip or abandon compensation."`
}

func (c *cancelCmd) Run(v *server) error {
	id, ok := c.one()
	if !ok {
		return c.operate(v, client.ActionCancel, client.Cancel{Force: c.Force})
	}
	flow, err := v.api.CancelFlow(v.ctx, id, client.Cancel{Force: c.Force})
	if err == nil && !flow.Status.Ended() {
		return v.confirm(nil, "Flow %s is being cancelled. Follow it to its end with: %s", id, suggest("watch", id))
	}
	return v.showStatus(flow, err)
}

func (v *server) showStatus(flow *client.Flow, err error) error {
	return v.show(err, func() { v.out.line("Flow %s is %s.", flow.ID, flow.Status) })
}

type pauseCmd struct{ flowsArg }

func (c *pauseCmd) Run(v *server) error {
	if id, ok := c.one(); ok {
		return v.showStatus(v.api.PauseFlow(v.ctx, id))
	}
	return c.operate(v, client.ActionPause, nil)
}

type resumeCmd struct{ flowsArg }

func (c *resumeCmd) Run(v *server) error {
	if id, ok := c.one(); ok {
		return v.showStatus(v.api.ResumeFlow(v.ctx, id))
	}
	return c.operate(v, client.ActionResume, nil)
}

type deleteCmd struct{ flowsArg }

func (c *deleteCmd) Run(v *server) error {
	if id, ok := c.one(); ok {
		return v.confirm(v.api.DeleteFlow(v.ctx, id), "Deleted flow %s.", id)
	}
	return c.operate(v, client.ActionDelete, nil)
}
