package queue

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

func TestTheBacklogIsWhatMoreWorkersCouldTake(t *testing.T) {
	f := start(t)
	backlog := func(series int32) string {
		rows, err := queuesql.New(f.db.Plain()).CountBacklog(t.Context(), queuesql.CountBacklogParams{MaxGates: maxBacklogGates, MaxSeries: series})
		f.check(err)
		var parts []string
		for _, r := range rows {
			if parts = append(parts, fmt.Sprintf("%s:%d+%d", r.Activity, r.Claimable, r.Running)); (r.AgeSeconds > 0) != (r.Claimable > 0) {
				t.Errorf("the age does not fit the backlog: %+v", r)
			}
		}
		slices.Sort(parts)
		return strings.Join(parts, " ")
	}
	claimOne := func(name string) Task {
		r := request(1)
		r.Activities = []string{name}
		return f.claim(r)[0]
	}
	f.limit("closed", `{"concurrency": 0}`)
	f.limit("one", `{"concurrency": 1}`)
	f.limit("two", `{"concurrency": 2}`)
	f.limit("three", `{"concurrency": 3}`)
	f.add("a b c d e f g", activity("free"))
	f.add("a b", activity("held"), limited("closed"))
	f.add("a b c", activity("full"), limited("one"))
	for _, customer := range []string{"x", "y", "z"} {
		f.add("a b c", activity("shared"), limited("three", "two:"+customer))
	}
	f.add("a b c", activity("narrow"), limited("three", "two:w"))
	f.add("hold", activity(""), limited("two:hold"))
	claimOne("free")
	claimOne("full")
	f.requeue(claimOne("free"), Requeuing{After: time.Hour})

	equal(t, "the backlog", backlog(maxBacklogSeries), "free:5+1 full:0+1 held:0+0 narrow:2+0 shared:3+0")
	equal(t, "the backlog in two series", backlog(2), ":2+1 free:5+1 shared:3+0")
}
