package cli

import (
	"cmp"
	"time"

	"github.com/sluiceflow/sluice/client"
)

const defaultOpenFor = 30 * time.Second

type breakerFlags struct {
	Breaker   *rate        `xor:"breaker" placeholder:"N/DURATION" help:"Hold a key's tasks back after so many retryable failures, such as 5/1m."`
	OpenFor   durationFlag `xor:"open" placeholder:"30s" help:"How long an open breaker waits before it lets a probe go."`
	NoBreaker bool         `xor:"breaker,open" help:"Remove the breaker."`
}

// breaker returns what the flags make of a key's own breaker. Without one, they start from the limit's.
func (f breakerFlags) breaker(own, limits *client.Breaker) (*client.Breaker, error) {
	switch {
	case f.NoBreaker:
		return nil, nil
	case f.Breaker == nil && f.OpenFor == 0:
		return own, nil
	case f.Breaker == nil && own == nil && limits == nil:
		return nil, misuse("there is no breaker yet, so give --breaker too, as in --breaker 5/1m")
	}
	b := *cmp.Or(own, limits, &client.Breaker{OpenMs: defaultOpenFor.Milliseconds()})
	if f.Breaker != nil {
		b.Failures, b.PerMs = f.Breaker.Count, f.Breaker.PerMs
	}
	b.OpenMs = cmp.Or(time.Duration(f.OpenFor).Milliseconds(), b.OpenMs)
	return &b, nil
}

func showBreaker(b client.Breaker) string {
	return showRate(client.Rate{Count: b.Failures, PerMs: b.PerMs}) + ", open for " + exactDuration(b.OpenMs)
}

func openBreakers(l client.Limit) string {
	if l.Breaker == nil && l.OpenBreakers == 0 {
		return none
	}
	return number(l.OpenBreakers)
}

func breakerState(use client.LimitUse) string {
	if !use.ProbeAt.IsZero() {
		return use.Breaker + ", probe " + relativeTime(use.ProbeAt)
	}
	return cell(use.Breaker)
}

type limitsRelease struct {
	named
	Key string `placeholder:"KEY" help:"By default the empty key, which a step has if it names none."`
}

func (c *limitsRelease) Run(v *server) error {
	_, err := v.api.ReleaseLimit(v.ctx, c.Name, client.LimitRelease{Key: c.Key})
	return v.confirm(err, "Released %s of limit %s.", keyName(c.Key), c.Name)
}

type limitsBlocked struct{ paging }

func (c *limitsBlocked) Run(v *server) error {
	return printList(v, listing[client.BlockedKey]{
		columns: "TYPE,NAME,KEY,UNTIL,WHY", empty: "No breaker is open, and no budget is spent.", paging: c.paging,
		row: func(k client.BlockedKey) []string {
			return []string{k.Type, k.Name, keyName(k.Key), relativeTime(k.Until), cell(k.Detail)}
		},
	}, func(cursor string, size int) (*client.BlockedKeyList, error) {
		return v.api.ListBlockedKeys(v.ctx, &client.ListBlockedKeysParams{Cursor: cursor, Limit: size})
	})
}
