package cli

import (
	"cmp"
	"fmt"

	"github.com/sluiceflow/sluice/client"
)

// maxShownProblems is how many of an operation's problems follow its summary. `operations get` shows all.
const maxShownProblems = 5

type operationsCmd struct {
	List   operationsList   `cmd:"" default:"withargs" help:"List operations, newest first."`
	Get    operationsGet    `cmd:"" help:"Show an operation, and the flows that it failed on."`
	Watch  operationsWatch  `cmd:"" help:"Show an operation's progress until it ends."`
	Cancel operationsCancel `cmd:"" help:"Stop an operation. What it has done stands."`
}

type operationsList struct {
	Status string `short:"s" placeholder:"STATUS" help:"running, completed or cancelled."`
	paging
}

func (c *operationsList) Run(v *server) error {
	return printList(v, listing[client.Operation]{
		columns: "ID,ACTION,STATUS,FLOWS,DONE,SKIPPED,FAILED,KEY,CREATED", empty: "No operations.", paging: c.paging,
		row: func(op client.Operation) []string {
			return []string{
				op.ID, actionOf(&op), string(op.Status), number(op.Total), number(op.Done), number(op.Skipped), number(op.Failed),
				cell(op.Key), relativeTime(op.CreatedAt),
			}
		},
	}, func(cursor string, size int) (*client.OperationList, error) {
		return v.api.ListOperations(v.ctx, &client.ListOperationsParams{Status: client.OperationStatus(c.Status), Cursor: cursor, Limit: size})
	})
}

func actionOf(op *client.Operation) string {
	if op.DryRun {
		return string(op.Action) + " (dry run)"
	}
	return string(op.Action)
}

type operationArg struct {
	ID string `arg:"" help:"The operation's id."`
}

type operationsGet struct{ operationArg }

func (c *operationsGet) Run(v *server) error {
	op, err := v.api.GetOperation(v.ctx, c.ID)
	return v.show(err, func() {
		var filter, options, perSecond string
		if op.Filter != nil {
			filter = compact(client.MustJSON(op.Filter))
		}
		if op.Options != nil {
			options = cell(compact(op.Options))
		}
		if op.PerSecond != 0 {
			perSecond = amount(op.PerSecond)
		}
		v.out.facts([][]string{
			{"Operation", op.ID}, {"Action", actionOf(op)}, {"Filter", filter}, {"Options", options}, {"Per second", perSecond},
			{"Status", string(op.Status)}, {"Progress", progressBar(op)}, {"Key", op.Key},
			{"Created", timestamp(op.CreatedAt)}, {"Finished", optional(op.FinishedAt, timestamp)},
		})
		v.showProblems(op.Problems)
	})
}

func (v *server) showProblems(problems []client.OperationProblem) {
	rows := [][]string{{"FLOW", "CODE", "DETAIL"}}
	for _, p := range problems {
		rows = append(rows, []string{cmp.Or(p.FlowID, none), p.Code, cell(p.Detail)})
	}
	v.out.section(rows)
}

type operationsWatch struct{ operationArg }

func (c *operationsWatch) Run(v *server) error {
	op, err := v.api.GetOperation(v.ctx, c.ID)
	if err != nil {
		return err
	}
	return v.followOperation(op)
}

type operationsCancel struct{ operationArg }

func (c *operationsCancel) Run(v *server) error {
	op, err := v.api.CancelOperation(v.ctx, c.ID)
	return v.show(err, func() { v.out.line("%s", summarize(op)) })
}

// followOperation shows the progress of the server's last answer to its end. It returns an error unless all went well.
func (v *server) followOperation(op *client.Operation) (err error) {
	id := op.ID
	if op.Status == client.OperationRunning {
		v.err.line("Operation %s is running.", id)
		bar := &progressLine{to: v.err}
		op, err = v.patient.WaitOperation(v.ctx, id, bar.show)
		bar.end()
	}
	if err != nil {
		v.err.line("The operation goes on.")
		v.err.line("  To watch it: %s", suggest("operations watch", id))
		v.err.line("  To stop it:  %s", suggest("operations cancel", id))
		return err
	}
	err = v.show(nil, func() {
		v.out.line("%s", summarize(op))
		v.showProblems(op.Problems[:min(len(op.Problems), maxShownProblems)])
	})
	switch {
	case op.Status == client.OperationCancelled:
		return &exitError{exitCancelled, fmt.Sprintf("operation %s was cancelled", id)}
	case op.Failed > 0:
		return &exitError{exitFailed, fmt.Sprintf("the %s was refused for %s: see `%s`", op.Action, flowCount(op.Failed), suggest("operations get", id))}
	}
	return err
}

func summarize(op *client.Operation) string {
	text := fmt.Sprintf("Operation %s is %s: %d done, %d skipped, %d failed", op.ID, op.Status, op.Done, op.Skipped, op.Failed)
	if op.DryRun {
		text = fmt.Sprintf("Dry run, so nothing changed: %d would be done, %d skipped, %d refused", op.Done, op.Skipped, op.Failed)
	}
	if left := op.Total - dealtWith(op); left > 0 {
		text += fmt.Sprintf(", %d not reached", left)
	}
	return text + "."
}
