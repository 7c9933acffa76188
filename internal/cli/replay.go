package cli

import (
	"strings"

	"github.com/sluiceflow/sluice/client"
)

type replayCmd struct {
	flowsArg
	From     string   `placeholder:"start" help:"With \"start\", run every step again."`
	FromStep string   `placeholder:"PATH" help:"Run this step and all after it again."`
	Version  *int32   `placeholder:"N" help:"Replay on this version. By default, the flow's own."`
	Output   []string `sep:"none" placeholder:"PATH=JSON" help:"Count a failed step as having succeeded with this value, or @FILE. Repeatable."`
	Plan     bool     `help:"List the steps that would run again, and change nothing."`
	followFlags
}

func (c *replayCmd) Run(v *server) error {
	outputs, err := c.readOutputs(v)
	if err != nil {
		return err
	}
	body := client.Replay{From: c.From, FromStep: c.FromStep, Version: c.Version, Outputs: outputs}
	id, ok := c.one()
	switch {
	case !ok && (c.Plan || c.follows()):
		return misuse("--plan, --wait, --watch and --timeout are for one flow's id alone; a replay of many shows its progress, and takes --dry-run")
	case !ok:
		return c.operate(v, client.ActionReplay, body)
	case c.Plan:
		return c.showPlan(v, id, body)
	}
	flow, err := v.api.ReplayFlow(v.ctx, id, body)
	if err == nil && c.follows() {
		return newFollower(v, flow).follow(c.followFlags)
	}
	return v.show(v.listProblems(err), func() { v.out.line("Replayed flow %s. Its status is now %s.", flow.ID, flow.Status) })
}

func (c *replayCmd) readOutputs(v *server) (_ *client.StepOutputs, err error) {
	if len(c.Output) == 0 {
		return nil, nil
	}
	outputs := client.StepOutputs{}
	for _, pair := range c.Output {
		path, value, found := strings.Cut(pair, "=")
		if !found {
			return nil, misuse("--output: write the step's path, = and its JSON, as in charge=null, not %q", pair)
		}
		if outputs[path], err = v.readJSON("the output of "+path, &value); err != nil {
			return nil, err
		}
	}
	return &outputs, nil
}

func (c *replayCmd) showPlan(v *server, id string, body client.Replay) error {
	if c.follows() {
		return misuse("--plan changes nothing, so there is nothing to wait for or to watch")
	}
	plan, err := v.api.PlanReplay(v.ctx, id, body)
	return v.show(v.listProblems(err), func() {
		if plan.Total == 0 {
			v.out.line("No step would run again.")
		}
		for _, path := range plan.Steps {
			v.out.line("%s", path)
		}
		if more := plan.Total - len(plan.Steps); more > 0 {
			v.out.line("… and %d more.", more)
		}
		v.showPassedOver(plan.PassedOver)
	})
}
