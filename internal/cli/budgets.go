package cli

import (
	"cmp"
	"time"

	"github.com/sluiceflow/sluice/client"
)

type budgetsCmd struct {
	List   budgetsList   `cmd:"" default:"1" help:"List budgets."`
	Get    budgetsGet    `cmd:"" help:"Show a budget, and its use by key."`
	Set    budgetsSet    `cmd:"" help:"Create or change a budget."`
	Delete budgetsDelete `cmd:"" help:"Delete a budget. Steps that name it then fail."`
}

func allowance(dimensions map[string]client.BudgetLevels) string {
	return pairs(dimensions, func(l client.BudgetLevels) string {
		if l.Soft == nil {
			return optional(l.Hard, amount)
		}
		return optional(l.Hard, amount) + " (soft " + amount(*l.Soft) + ")"
	})
}

type budgetsList struct{}

func (budgetsList) Run(v *server) error {
	return printList(v, listing[client.Budget]{
		columns: "NAME,ALLOWANCE,USED WITH NO KEY,WHEN SPENT,RESETS,WAITING", empty: "No budgets. Make one with `sluice budgets set`.",
		row: func(b client.Budget) []string {
			return []string{b.Name, allowance(b.Dimensions), pairs(b.Usage, amount), b.OnExhausted, relativeTime(b.ResetsAt), number(b.Waiting)}
		},
	}, func(cursor string, size int) (*client.BudgetList, error) {
		return v.api.ListBudgets(v.ctx, &client.ListBudgetsParams{Cursor: cursor, Limit: size})
	})
}

type budgetsGet struct {
	named
	keyFlags
}

func (c *budgetsGet) Run(v *server) error {
	b, err := v.api.GetBudget(v.ctx, c.Name, &client.GetBudgetParams{Key: c.Key, Match: c.Match, Cursor: c.Cursor})
	return v.show(err, func() { printBudget(v.out, b) })
}

func printBudget(p *printer, b *client.Budget) {
	p.facts([][]string{
		{"Budget", b.Name}, {"Allowance", allowance(b.Dimensions)}, {"When spent", b.OnExhausted},
		{"Period", optional(b.ResetEveryMs, exactDuration)}, {"Resets", timestamp(b.ResetsAt)}, {"Waiting", number(b.Waiting)}, {"ETag", b.ETag},
	})
	overrides := [][]string{{"OVERRIDE", "ALLOWANCE"}}
	for _, key := range sortedKeys(b.Overrides) {
		overrides = append(overrides, []string{keyName(key), allowance(b.Overrides[key].Dimensions)})
	}
	p.section(overrides)
	keys := [][]string{{"KEY", "USED", "STATE", "WAITING"}}
	for _, use := range b.Keys {
		state := "open"
		if use.Exhausted {
			state = "spent"
		}
		keys = append(keys, []string{keyName(use.Key), pairs(use.Usage, amount), state, number(use.Waiting)})
	}
	printKeys(p, keys, b.MoreKeys, b.NextCursor)
}

type budgetsSet struct {
	named
	Hard        map[string]float64 `placeholder:"DIMENSION=N" help:"Where admission stops, such as tokens=1000000. Repeatable."`
	Soft        map[string]float64 `placeholder:"DIMENSION=N" help:"Where a warning is raised. Repeatable."`
	ResetEvery  durationFlag       `placeholder:"DURATION" help:"The period, such as 1d. By default, there is no reset."`
	OnExhausted string             `placeholder:"fail|defer" help:"What becomes of tasks once it is spent."`
	Key         string             `placeholder:"KEY" help:"Set --hard and --soft for one key only."`
	baseFlags
}

func (c *budgetsSet) Run(v *server) error {
	if len(c.Hard)+len(c.Soft) == 0 && (c.Key != "" || c.ResetEvery == 0 && c.OnExhausted == "" && c.File == "") {
		return misuse("give --hard, --soft or --file, as in --hard tokens=1000000")
	}
	return edit(v, c.baseFlags, func() (client.BudgetSpec, string, error) {
		b, err := v.api.GetBudget(v.ctx, c.Name, nil)
		if err != nil {
			return client.BudgetSpec{}, "", err
		}
		return client.BudgetSpec{Dimensions: b.Dimensions, OnExhausted: b.OnExhausted, Overrides: b.Overrides, ResetEveryMs: b.ResetEveryMs}, b.ETag, nil
	}, func(api *client.Client, spec client.BudgetSpec) error {
		b, _, err := api.PutBudget(v.ctx, c.Name, c.change(spec))
		return v.show(err, func() { printBudget(v.out, b) })
	})
}

func (c *budgetsSet) change(spec client.BudgetSpec) client.BudgetSpec {
	spec.OnExhausted = cmp.Or(c.OnExhausted, spec.OnExhausted)
	if c.ResetEvery > 0 {
		spec.ResetEveryMs = new(time.Duration(c.ResetEvery).Milliseconds())
	}
	if c.Key == "" {
		spec.Dimensions = c.levels(spec.Dimensions)
	} else {
		spec.Overrides = with(spec.Overrides, c.Key, client.BudgetOverride{Dimensions: c.levels(spec.Overrides[c.Key].Dimensions)})
	}
	return spec
}

func (c *budgetsSet) levels(dimensions map[string]client.BudgetLevels) map[string]client.BudgetLevels {
	for name, hard := range c.Hard {
		dimensions = with(dimensions, name, client.BudgetLevels{Hard: &hard, Soft: dimensions[name].Soft})
	}
	for name, soft := range c.Soft {
		dimensions = with(dimensions, name, client.BudgetLevels{Hard: dimensions[name].Hard, Soft: &soft})
	}
	return dimensions
}

type budgetsDelete struct {
	named
	matchFlag
}

func (c *budgetsDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteBudget(v.ctx, c.Name), "Deleted budget %s.", c.Name)
}
