package queue

import (
	"errors"
	"strings"
	"testing"
)

// failOver makes a group's cursor one from another server, whose transaction ids were far ahead of this one's.
func (f *fixture) failOver(g *claimGroup) {
	const query = `SELECT jsonb_populate_record($1::text::fn.live_xacts, $2::jsonb)::text`
	ahead := strings.ReplaceAll(`{"server": 1, "notes": AHEAD, "active_lines": AHEAD, "idle_lines": AHEAD}`, "AHEAD", `"{[1000000000000,9223372036854775807)}"`)
	var text string
	f.check(f.db.Direct.QueryRow(f.ctx, query, g.cursor.xacts.get(), ahead).Scan(&text))
	g.cursor.xacts.set(text)
}

// claimOne is a claim as the group's dispatcher makes it, and returns the task's step.
func claimOne(g *claimGroup) (string, error) {
	r := g.claim(&claimBatch{included: []*waiter{{Request: request(1)}}, firstOrdinals: []int32{0}, wanted: 1, maxBytes: MaxClaimBytes})
	if r.granted == 0 {
		return "", errors.Join(r.err, errors.New("the claim found no task"))
	}
	return r.tasks[0][0].Step, nil
}

func TestTasksWithLimitsAreClaimedOnAServerWithLowerTransactionIds(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 10}`)
	filter, err := request(1).checked()
	f.check(err)
	g := newClaimGroup(f.Queue, filter)
	for _, step := range []string{"before", "after"} {
		f.add(step, limited("api:"+step))
		claimed, err := claimOne(g)
		f.check(err)
		equal(t, "the step claimed", claimed, step)
		f.failOver(g)
	}
}
