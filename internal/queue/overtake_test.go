package queue

import (
	"context"
	"errors"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

// delayed is a connection whose caller gives up on a query that reaches the database later all the same.
type delayed struct {
	queuesql.DBTX
	arrive func() error
}

func (d *delayed) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	d.arrive = func() error {
		_, err := d.Exec(ctx, sql, args...)
		return err
	}
	return nil, errors.New("the connection broke")
}

func TestATryThatALaterOneOvertookLeasesNothing(t *testing.T) {
	for name, overtake := range map[string]func(*claimGroup, *claimBatch) error{
		"a repeat": func(g *claimGroup, b *claimBatch) error { return g.claim(b).err },
		"an undo": func(g *claimGroup, b *claimBatch) error {
			g.unanswered = &queuesql.LeasesOfClaimParams{Token: b.params.Token, Wanted: b.params.Wanted}
			return g.undoUnanswered(t.Context())
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t)
			g := newClaimGroup(f.Queue, request(1))
			b := &claimBatch{included: []*waiter{{Request: request(1)}}, firstOrdinals: []int32{0}, wanted: 1, maxBytes: MaxClaimBytes}
			tries := []*delayed{{DBTX: f.db.Plain()}, {DBTX: f.db.Plain()}}
			for _, try := range tries {
				equal(t, "a delayed try's success", g.send(f.ctx, try, b) == nil, false)
			}
			f.check(overtake(g, b))

			f.add("next") // as the transaction that carries a claim does
			for _, try := range tries {
				f.check(try.arrive())
			}
			f.expect("next")
		})
	}
}
