package cli

import (
	"time"

	"github.com/sluiceflow/sluice/client"
)

type auditCmd struct {
	Action string   `placeholder:"ACTION" help:"Only this action, such as limit.put, or this kind, such as limit."`
	Target string   `placeholder:"NAME" help:"Only changes of what has this name or id."`
	Key    string   `placeholder:"NAME" help:"Only changes made with the API key of this name."`
	After  timeFlag `placeholder:"TIME" help:"Only changes from this time on."`
	Before timeFlag `placeholder:"TIME" help:"Only changes before this time."`
	paging
}

func (c *auditCmd) Run(v *server) error {
	return printList(v, listing[client.AuditEntry]{
		columns: "AT,KEY,ACTION,TARGET,DETAIL", empty: "No changes.", paging: c.paging,
		row: func(e client.AuditEntry) []string {
			return []string{e.At.Format(time.RFC3339), e.Key, e.Action, e.Target, cell(string(e.Detail))}
		},
	}, func(cursor string, size int) (*client.AuditList, error) {
		return v.api.ListAudit(v.ctx, &client.ListAuditParams{
			Action: c.Action, Target: c.Target, Key: c.Key, After: time.Time(c.After), Before: time.Time(c.Before), Cursor: cursor, Limit: size,
		})
	})
}
