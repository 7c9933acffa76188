package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sluiceflow/sluice/client"
)

// findFlags are filterFlags for a command in which --version can have no other meaning.
type findFlags struct {
	filterFlags
	Version *int32 `group:"Filters" placeholder:"N" help:"The same as --on-version."`
}

func (f findFlags) merged() filterFlags {
	f.OnVersion = cmp.Or(f.OnVersion, f.Version)
	return f.filterFlags
}

type listCmd struct {
	findFlags
	paging
}

func (c *listCmd) Run(v *server) error {
	filter, err := c.merged().withoutEmpty().filter()
	if err != nil {
		return err
	}
	return printList(v, listing[client.FlowSummary]{
		columns: "ID,DEFINITION,STATUS,STARTED,TOOK,LABELS,WHY", empty: "No flows.", paging: c.paging,
		row: func(f client.FlowSummary) []string {
			return []string{
				f.ID, f.Definition, string(f.Status), relativeTime(f.CreatedAt), took(f.CreatedAt, f.FinishedAt), cell(labels(f.Labels)), cell(why(f)),
			}
		},
	}, func(cursor string, size int) (*client.FlowList, error) {
		return v.api.ListFlows(v.ctx, listParams(filter, cursor, size))
	})
}

// why gives a flow's error, or its first wait.
func why(f client.FlowSummary) string {
	at := func(what, step string) string {
		if step == "" {
			return what
		}
		return what + " at " + step
	}
	switch {
	case f.Error != nil:
		return at(f.Error.Category, f.Error.Step) + ": " + f.Error.Message
	case len(f.WaitingOn) > 0:
		return at(f.WaitingOn[0].Reason, f.WaitingOn[0].Step)
	}
	return ""
}

type countCmd struct {
	GroupBy []string `short:"g" aliases:"by" placeholder:"NAME" help:"Any of status, definition, version, error_category, step and waiting."`
	findFlags
}

func (c *countCmd) Run(v *server) error {
	filter, err := c.merged().filter()
	if err != nil {
		return err
	}
	params := countParams(filter)
	params.GroupBy = strings.ReplaceAll(strings.Join(c.GroupBy, ","), "-", "_") // as the flags spell the names
	counts, err := v.api.CountFlows(v.ctx, params)
	return v.show(err, func() {
		if params.GroupBy == "" {
			v.out.line("%d", counts.Total)
		} else {
			printGroups(v, strings.FieldsFunc(params.GroupBy, func(r rune) bool { return r == ',' || r == ' ' }), counts)
		}
		if !counts.Exact {
			v.err.line("There may be more: not every flow could be counted. Narrow the filter, or after an upgrade wait for the backfill.")
		}
	})
}

func printGroups(v *server, names []string, counts *client.FlowCounts) {
	if counts.Total == 0 {
		v.err.line("No flows.")
		return
	}
	rows := [][]string{{"COUNT"}}
	for _, name := range names {
		rows[0] = append(rows[0], strings.ToUpper(name))
	}
	for _, item := range counts.Items {
		row := []string{number(item.Count)}
		for _, name := range names {
			row = append(row, groupCell(item.Group[name]))
		}
		rows = append(rows, row)
	}
	v.out.table(rows)
	v.err.line("%d in all.", counts.Total)
}

// groupCell cuts nothing short, so that a value can be copied into a filter.
func groupCell(value any) string {
	switch value := value.(type) {
	case nil:
		return none
	case float64:
		return amount(value)
	}
	return cmp.Or(fmt.Sprint(value), "(the flow)")
}
