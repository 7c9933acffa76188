package cli

import (
	"strconv"

	"github.com/sluiceflow/sluice/client"
)

type itemsCmd struct {
	stepArg
	paging
}

func (c *itemsCmd) Run(v *server) error {
	if !v.JSON {
		counts, err := v.api.CountItems(v.ctx, c.ID, c.Path)
		if err != nil {
			return err
		}
		v.out.line("%d of %d done, %d running, %d failed", counts.Succeeded, counts.Total, counts.Running, counts.Failed)
	}
	return printList(v, listing[client.FailedItem]{
		columns: "ITEM,STEP,ERROR", empty: "No item has failed.", paging: c.paging,
		row: func(item client.FailedItem) []string {
			return []string{strconv.Itoa(item.Index), item.Error.Step, cell(item.Error.Category + ": " + item.Error.Message)}
		},
	}, func(cursor string, size int) (*client.FailedItemList, error) {
		return v.api.ListFailedItems(v.ctx, c.ID, c.Path, &client.ListFailedItemsParams{Cursor: cursor, Limit: size})
	})
}
