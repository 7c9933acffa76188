package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/payload"
)

// flowsArg chooses the flows of a command: one by its id, or many by an operation.
type flowsArg struct {
	ID *string `arg:"" optional:"" help:"The flow's id. Leave it out to choose flows by a filter."`
	bulkFlags
}

// bulkFlags choose many flows, and say how to act on them.
type bulkFlags struct {
	filterFlags
	IDsFrom   *string  `group:"Many flows" name:"ids-from" placeholder:"FILE" help:"The ids in a file, one a line, or - for standard input."`
	Yes       bool     `group:"Many flows" short:"y" help:"Do not ask first."`
	PerSecond *float64 `group:"Many flows" placeholder:"N" help:"Act on at most this many flows a second."`
	DryRun    bool     `group:"Many flows" help:"Say what would happen, and change nothing."`
	NoWait    bool     `group:"Many flows" help:"Print the operation's id, and leave it running."`
}

func (b *bulkFlags) choosesMany() bool { return b.given() || b.IDsFrom != nil }

// one returns the flow's id if the call for a single flow can do all that the command asks.
func (a *flowsArg) one() (id string, ok bool) {
	if a.ID == nil || a.choosesMany() || a.DryRun || a.NoWait || a.PerSecond != nil {
		return "", false
	}
	return *a.ID, true
}

// operate carries the command out by an operation. options may be nil.
func (a *flowsArg) operate(v *server, action client.OperationAction, options any) error {
	return a.operateOnce(v, action, options, "")
}

// operateOnce is operate under an idempotency key.
func (a *flowsArg) operateOnce(v *server, action client.OperationAction, options any, key string) (err error) {
	request := client.NewOperation{Action: action, PerSecond: a.PerSecond, DryRun: a.DryRun}
	if options != nil {
		if request.Options, err = client.JSON(options); err != nil {
			return err
		}
	}
	chosen, err := a.choose(v, &request)
	switch {
	case err != nil:
		return err
	case chosen.Total == 0 && chosen.Exact && !v.JSON:
		v.err.line("No flows match, so there is nothing to do.")
		return nil
	case a.ID == nil && !a.DryRun:
		if err := a.announce(v, action, chosen); err != nil {
			return err
		}
	}
	// An interrupt must not hide the id of an operation that has been stored.
	op, _, err := v.api.CreateOperation(context.WithoutCancel(v.ctx), request, &client.CreateOperationParams{IdempotencyKey: key})
	if err != nil || a.NoWait {
		return v.show(err, func() { v.out.line("%s", op.ID) })
	}
	return v.followOperation(op)
}

// choose fills in the request's flows, and counts them.
func (a *flowsArg) choose(v *server, request *client.NewOperation) (*client.FlowCounts, error) {
	switch {
	case a.ID == nil && !a.choosesMany():
		return nil, misuse("give a flow's id, or choose flows with a filter such as --status and --definition")
	case a.ID != nil && a.choosesMany(), a.IDsFrom != nil && a.given():
		return nil, misuse("give only one of a flow's id, a filter and --ids-from")
	case a.ID != nil:
		request.IDs = []string{*a.ID}
	case a.IDsFrom != nil:
		text, err := v.read(*a.IDsFrom)
		if err == nil {
			text, err = payload.ToUTF8(text)
		}
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(text)) {
			if id := strings.TrimRight(line, "\r\n"); id != "" {
				request.IDs = append(request.IDs, id)
			}
		}
	default:
		filter, err := a.filter()
		if err != nil {
			return nil, err
		}
		request.Filter = &filter
		return v.api.CountFlows(v.ctx, countParams(filter))
	}
	return &client.FlowCounts{Total: int64(len(request.IDs)), Exact: true}, nil
}

// announce says how many flows the command will touch, and asks whether to go on.
func (b *bulkFlags) announce(v *server, action client.OperationAction, chosen *client.FlowCounts) error {
	count := flowCount(chosen.Total)
	if !chosen.Exact {
		count = "at least " + count
	}
	plan := fmt.Sprintf("This will %s %s.", action, count)
	switch action {
	case client.ActionResend:
		plan = fmt.Sprintf("This will resend the failed and pending webhooks of %s.", count)
	case client.ActionDelete:
		plan = fmt.Sprintf("This will delete %s and their descendants, for good.", count)
	default:
	}
	if b.Yes || chosen.Total == 0 && chosen.Exact {
		v.err.line("%s", plan)
		return nil
	}
	v.err.text(plan + " Go on? [y/N] ")
	answer, err := v.readAnswer()
	if answer == "" || !isTerminal(v.in) {
		v.err.line("") // no terminal has echoed a line break
	}
	switch word := strings.ToLower(strings.TrimSpace(answer)); {
	case err != nil:
		return err
	case answer == "":
		return misuse("nothing was changed, since no answer came; add --yes to go on without the question")
	case word != "y" && word != "yes":
		return &exitError{exitRefused, "nothing was changed"}
	}
	return nil
}

func flowCount(n int64) string {
	if n == 1 {
		return "1 flow"
	}
	return number(n) + " flows"
}

type retryCmd struct{ flowsArg }

func (c *retryCmd) Run(v *server) error { return c.operate(v, client.ActionRetry, nil) }

type resendCmd struct{ flowsArg }

func (c *resendCmd) Run(v *server) error { return c.operate(v, client.ActionResend, nil) }
