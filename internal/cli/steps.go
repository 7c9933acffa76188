package cli

import "github.com/sluiceflow/sluice/client"

type stepCmd struct {
	Items    itemsCmd        `cmd:"" help:"Count the items of a for_each, and list those that failed."`
	Complete completeStepCmd `cmd:"" help:"End a step with a value. This also skips a step, or cuts a sleep short."`
	Fail     failStepCmd     `cmd:"" help:"Fail a step with no retry, so that its catch runs."`
	Retry    retryStepCmd    `cmd:"" help:"End a step's backoff or deferral now."`
}

type stepArg struct {
	flowArg
	Path string `arg:"" help:"The step's path, such as rows[3].send."`
}

type completeStepCmd struct {
	stepArg
	Output     jsonArg `arg:"" optional:"" help:"JSON, @FILE, or @- for standard input. By default, null."`
	Compensate bool    `help:"Its work was done elsewhere, so undo it if the flow is abandoned."`
}

func (c *completeStepCmd) Run(v *server) error {
	output, err := v.readJSON("the output", c.Output)
	if err != nil {
		return err
	}
	flow, err := v.api.CompleteStep(v.ctx, c.ID, c.Path, client.StepCompletion{Output: output, Compensate: c.Compensate})
	return v.show(err, func() { v.out.line("Completed step %s. Flow %s is %s.", c.Path, flow.ID, flow.Status) })
}

type failStepCmd struct {
	stepArg
	Category string `placeholder:"NAME" help:"The error's category. By default, manual."`
	Message  string `placeholder:"TEXT" help:"The error's message."`
}

func (c *failStepCmd) Run(v *server) error {
	flow, err := v.api.FailStep(v.ctx, c.ID, c.Path, client.StepFailure{Category: c.Category, Message: c.Message})
	return v.show(err, func() { v.out.line("Failed step %s. Flow %s is %s.", c.Path, flow.ID, flow.Status) })
}

type retryStepCmd struct{ stepArg }

func (c *retryStepCmd) Run(v *server) error {
	_, err := v.api.RetryStep(v.ctx, c.ID, c.Path)
	return v.confirm(err, "Step %s of flow %s has no backoff or deferral left.", c.Path, c.ID)
}
