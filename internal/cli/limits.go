package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/sluiceflow/sluice/client"
)

type limitsCmd struct {
	List    limitsList    `cmd:"" default:"1" help:"List limits with their use."`
	Get     limitsGet     `cmd:"" help:"Show a limit, and its use by key."`
	Set     limitsSet     `cmd:"" help:"Create or change a limit."`
	Release limitsRelease `cmd:"" help:"Close a key's breaker, and end its hold-back."`
	Blocked limitsBlocked `cmd:"" help:"List open breakers, and the spent keys of budgets."`
	Delete  limitsDelete  `cmd:"" help:"Delete a limit. Steps that name it then fail."`
}

// rate is a count over a duration, such as 100/1m or 5/s.
type rate client.Rate

func (r *rate) Decode(c *kong.DecodeContext) error {
	var text string
	if err := c.Scan.PopValueInto("rate", &text); err != nil {
		return err
	}
	count, per, _ := strings.Cut(text, "/")
	if strings.IndexFunc(per, unicode.IsLetter) == 0 {
		per = "1" + per
	}
	n, badCount := strconv.ParseInt(count, 10, 64)
	d, badDuration := parseDuration(per)
	if badCount != nil || badDuration != nil {
		return fmt.Errorf("%q is not a rate such as 5/s or 100/10m", text)
	}
	*r = rate{Count: n, PerMs: d.Milliseconds()}
	return nil
}

func showRate(r client.Rate) string { return number(r.Count) + "/" + exactDuration(r.PerMs) }

type limitsList struct{}

func (limitsList) Run(v *server) error {
	return printList(v, listing[client.Limit]{
		columns: "NAME,CONCURRENCY,RATE,IN USE,WAITING,OPEN BREAKERS", empty: "No limits. Make one with `sluice limits set`.",
		row: func(l client.Limit) []string {
			return []string{l.Name, optional(l.Concurrency, number), optional(l.Rate, showRate), number(l.InUse), number(l.Waiting), openBreakers(l)}
		},
	}, func(cursor string, size int) (*client.LimitList, error) {
		return v.api.ListLimits(v.ctx, &client.ListLimitsParams{Cursor: cursor, Limit: size})
	})
}

// keyFlags choose the keys that are shown with a limit or a budget.
type keyFlags struct {
	Key    string `placeholder:"KEY" help:"Show only this key's use."`
	Match  string `placeholder:"TEXT" help:"Show only the keys that contain this."`
	Cursor string `help:"Show the keys after those of an earlier answer."`
}

type limitsGet struct {
	named
	keyFlags
}

func (c *limitsGet) Run(v *server) error {
	l, err := v.api.GetLimit(v.ctx, c.Name, &client.GetLimitParams{Key: c.Key, Match: c.Match, Cursor: c.Cursor})
	return v.show(err, func() { printLimit(v.out, l) })
}

func printLimit(p *printer, l *client.Limit) {
	p.facts([][]string{
		{"Limit", l.Name}, {"Concurrency", optional(l.Concurrency, number)}, {"Rate", optional(l.Rate, showRate)},
		{"Breaker", optional(l.Breaker, showBreaker)}, {"Open breakers", openBreakers(*l)},
		{"In use", number(l.InUse)}, {"Waiting", number(l.Waiting)}, {"ETag", l.ETag},
	})
	overrides := [][]string{{"OVERRIDE", "CONCURRENCY", "RATE", "BREAKER"}}
	for _, key := range sortedKeys(l.Overrides) {
		o := l.Overrides[key]
		overrides = append(overrides, []string{keyName(key), optional(o.Concurrency, number), optional(o.Rate, showRate), optional(o.Breaker, showBreaker)})
	}
	p.section(overrides)
	keys := [][]string{{"KEY", "IN USE", "ADMITTED", "WAITING", "HELD BACK UNTIL", "BREAKER"}}
	for _, use := range l.Keys {
		keys = append(keys, []string{keyName(use.Key), number(use.InUse), number(use.Admitted), number(use.Waiting), timestamp(use.HeldUntil), breakerState(use)})
	}
	printKeys(p, keys, l.MoreKeys, l.NextCursor)
}

func keyName(key string) string { return cmp.Or(key, "(no key)") }

func printKeys(p *printer, rows [][]string, more bool, cursor string) {
	p.section(rows)
	if cursor != "" {
		p.line("There are more keys: pick some with --key or --match, or add --cursor=%s", cursor)
	} else if more { // a server of the first release
		p.line("There are more keys: pick one with --key.")
	}
}

type limitsSet struct {
	named
	Concurrency *int64 `placeholder:"N" help:"The most at once, for each key. 0 holds everything."`
	Rate        *rate  `placeholder:"N/DURATION" help:"The most admissions in any window, such as 100/1m."`
	breakerFlags
	Key string `placeholder:"KEY" help:"Set these figures for one key only."`
	baseFlags
}

func (c *limitsSet) Run(v *server) error {
	if c.Concurrency == nil && c.Rate == nil && c.breakerFlags == (breakerFlags{}) && c.File == "" {
		return misuse("give --concurrency, --rate, --breaker or --file")
	}
	return edit(v, c.baseFlags, func() (client.LimitSpec, string, error) {
		l, err := v.api.GetLimit(v.ctx, c.Name, nil)
		if err != nil {
			return client.LimitSpec{}, "", err
		}
		return client.LimitSpec{Concurrency: l.Concurrency, Rate: l.Rate, Breaker: l.Breaker, Overrides: l.Overrides}, l.ETag, nil
	}, func(api *client.Client, spec client.LimitSpec) error {
		if err := c.change(&spec); err != nil {
			return err
		}
		l, _, err := api.PutLimit(v.ctx, c.Name, spec)
		return v.show(err, func() { printLimit(v.out, l) })
	})
}

func (c *limitsSet) change(spec *client.LimitSpec) (err error) {
	figures := client.LimitFigures{Concurrency: spec.Concurrency, Rate: spec.Rate, Breaker: spec.Breaker}
	if c.Key != "" {
		figures = spec.Overrides[c.Key]
	}
	figures.Concurrency, figures.Rate = cmp.Or(c.Concurrency, figures.Concurrency), cmp.Or((*client.Rate)(c.Rate), figures.Rate)
	figures.Breaker, err = c.breaker(figures.Breaker, spec.Breaker)
	switch {
	case c.Key == "":
		spec.Concurrency, spec.Rate, spec.Breaker = figures.Concurrency, figures.Rate, figures.Breaker
	case figures == client.LimitFigures{} && c.NoBreaker:
		delete(spec.Overrides, c.Key)
	default:
		spec.Overrides = with(spec.Overrides, c.Key, figures)
	}
	return err
}

type limitsDelete struct {
	named
	matchFlag
}

func (c *limitsDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteLimit(v.ctx, c.Name), "Deleted limit %s.", c.Name)
}
