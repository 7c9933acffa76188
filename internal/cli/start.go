package cli

import (
	"time"

	"github.com/sluiceflow/sluice/client"
)

// startFlags are common to a start and a schedule's starts.
type startFlags struct {
	Input     jsonArg           `short:"i" placeholder:"JSON" help:"The input: JSON, @FILE, or @- for standard input."`
	InputType string            `placeholder:"TYPE" help:"A free label for the input's type."`
	Version   *int32            `placeholder:"N" help:"The definition's version. By default, the newest."`
	Label     map[string]string `short:"l" mapsep:"none" placeholder:"KEY=VALUE" help:"A label to find the flow by. Repeatable."`
	Webhook   string            `placeholder:"URL" help:"Where to report the flow's end."`
	Policy    jsonArg           `placeholder:"JSON" help:"Overrides of the definition's policy: JSON or @FILE."`
}

func (f *startFlags) start(s *shell, definition string) (start client.Start, err error) {
	start = client.Start{Definition: definition, Version: f.Version, InputType: f.InputType, Labels: f.Label}
	if f.Webhook != "" {
		start.Webhook = &client.Webhook{URL: f.Webhook}
	}
	if start.Input, err = s.readJSON("--input", f.Input); err == nil {
		start.Policy, err = s.readJSON("--policy", f.Policy)
	}
	return start, err
}

type startCmd struct {
	Name string  `arg:"" help:"The definition."`
	ID   *string `name:"id" xor:"id" placeholder:"ID" help:"The flow's id. Starting it again with the same input starts nothing."`
	startFlags
	IdempotencyKey string       `xor:"id" placeholder:"KEY" help:"Makes a repeat harmless, in place of --id."`
	Coalesce       string       `xor:"id" placeholder:"KEY" help:"Join a flow with this key that has not begun."`
	CoalesceDelay  durationFlag `placeholder:"DURATION" help:"How long such a flow waits for others to join."`
	followFlags
}

func (c *startCmd) Run(v *server) error {
	if c.CoalesceDelay != 0 && c.Coalesce == "" {
		return misuse("--coalesce-delay needs --coalesce")
	}
	start, err := c.start(v.shell, c.Name)
	if err != nil {
		return err
	}
	start.ID = c.ID
	if c.Coalesce != "" {
		start.Coalesce = &client.Coalesce{Key: c.Coalesce, DelayMs: time.Duration(c.CoalesceDelay).Milliseconds()}
	}
	flow, created, err := v.api.StartFlow(v.ctx, start, &client.StartFlowParams{IdempotencyKey: c.IdempotencyKey})
	if err != nil {
		return err
	}
	if !v.JSON && !created {
		v.err.line("Flow %s was started before, and is %s.", flow.ID, flow.Status)
	}
	if !c.follows() {
		// The id alone, for id=$(sluice start …).
		return v.confirm(nil, "%s", flow.ID)
	}
	if !v.JSON && created {
		v.err.line("Started flow %s.", flow.ID)
	}
	f := newFollower(v, flow)
	if start.Coalesce == nil {
		start.ID = &flow.ID
		f.start = &start
	}
	return f.follow(c.followFlags)
}
