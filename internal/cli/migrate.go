package cli

import (
	"errors"
	"strings"

	"github.com/sluiceflow/sluice/client"
)

type migrateCmd struct {
	flowsArg
	Version *int32 `placeholder:"N" help:"The version to move to. By default, the newest."`
}

func (c *migrateCmd) Run(v *server) error {
	single := c.flowsArg
	single.DryRun = false // the call for one flow has a dry run of its own
	id, ok := single.one()
	if !ok {
		return c.operate(v, client.ActionMigrate, client.Migration{Version: c.Version})
	}
	flow, err := v.api.MigrateFlow(v.ctx, id, client.Migration{Version: c.Version, DryRun: c.DryRun})
	return v.show(v.listProblems(err), func() {
		if c.DryRun {
			v.out.line("Flow %s can be moved. It stays on version %d.", flow.ID, flow.Version)
		} else {
			v.out.line("Flow %s is on version %d.", flow.ID, flow.Version)
		}
		v.showPassedOver(flow.PassedOver)
	})
}

// listProblems prints each reason for which a move is refused, when the error's one line cannot hold them all.
func (v *server) listProblems(err error) error {
	refusal, ok := errors.AsType[*client.Problem](err)
	if !ok || len(refusal.Problems) < 2 {
		return err
	}
	for _, problem := range refusal.Problems {
		v.err.line("%s", problem.Detail)
	}
	return errors.New("the flow cannot move to that version, for the reasons above")
}

func (v *server) showPassedOver(steps []string) {
	if len(steps) > 0 {
		v.out.line("These steps lie behind it, and do not run: %s", strings.Join(steps, ", "))
	}
}
