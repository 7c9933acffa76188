package schedule

import (
	"context"
	"fmt"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func minute(n int) time.Time { return time.Date(2020, 1, 1, 0, n, 0, 0, time.UTC) }

// everyMinute puts a schedule whose next tick is minute(0).
func (w worker) everyMinute(name, definition, options string) {
	w.put(name, fmt.Sprintf(`{"cron": "* * * * *", "start": {"definition": %q} %s}`, definition, options))
	w.Exec("UPDATE schedule SET next_at = $1 WHERE name = $2", minute(0), name)
}

// fireDue fires every tick up to now.
func (w worker) fireDue(ctx context.Context, now time.Time) error {
	for {
		if fired, err := w.fireBatch(ctx, now); !fired || err != nil {
			return err
		}
	}
}

func (w worker) tickAt(now time.Time) {
	w.T.Helper()
	w.Must(w.fireDue(w.T.Context(), now))
}

// wantFlows checks that a schedule has started the flows of these minutes, and no others.
func (w worker) wantFlows(name string, minutes ...int) {
	w.T.Helper()
	ids := []string{}
	for _, n := range minutes {
		ids = append(ids, flowID(name, minute(n)))
	}
	if all, wanted := w.Count("flow WHERE id LIKE $1", "sched:"+name+":%"), w.Count("flow WHERE id = ANY ($1)", ids); all != len(ids) || wanted != all {
		w.T.Fatalf("%s started %d flows, of which %d are among the %d wanted", name, all, wanted, len(ids))
	}
}

func TestThreeWorkersStartOneFlowATick(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	workers := []worker{join(t, url), join(t, url), join(t, url)}
	w := workers[0]
	w.everyMinute("s", "quick", "")
	for n := range 5 {
		var all errgroup.Group
		for _, w := range workers {
			all.Go(func() error { return w.fireDue(t.Context(), minute(n)) })
		}
		w.Must(all.Wait())
	}
	w.wantFlows("s", 0, 1, 2, 3, 4)
	counted := 0.0
	for _, w := range workers {
		counted += w.Metric("sluice_schedule_ticks_total", started)
	}
	if s := w.get("s"); counted != 5 || *s.LastFlowID != "sched:s:20200101T000400Z" || !s.LastAt.Equal(minute(4)) || !s.NextAt.Equal(minute(5)) {
		t.Errorf("counted %v ticks, and the schedule reads %+v", counted, s)
	}
	uid, err := w.Engine.Find(t.Context(), namespace, flowID("s", minute(3)))
	w.Must(err)
	if f, err := w.Engine.Get(t.Context(), uid); err != nil || string(f.Output) != `"2020-01-01T00:03:00Z"` {
		t.Errorf("flow.scheduled_at read %s, %v", f.Output, err)
	}
}

func TestJobsFindATickThatIsDueAndOneThatIsComing(t *testing.T) {
	w := newWorker(t)
	for name, offset := range map[string]string{"due": "-1 hour", "coming": "2 seconds"} {
		w.put(name, `{"cron": "0 0 29 2 *", "start": {"definition": "quick"}}`)
		w.Exec("UPDATE schedule SET next_at = now() + $1::interval WHERE name = $2", offset, name)
	}
	coming := *w.get("coming").NextAt
	w.RunJobs()
	pgtest.Eventually(t, "both flows", func() bool { return w.Count("flow") == 2 })
	if w.Count("flow WHERE id LIKE 'sched:coming:%' AND created_at > $1", coming.Add(-time.Second)) != 1 {
		t.Error("a flow started before its tick")
	}
}

func TestANamespacesTickIsInTheFirstBatchBehindAnothersBacklog(t *testing.T) {
	w := newWorker(t)
	w.everyMinute("s", "quick", "")
	w.Exec(`WITH other AS (INSERT INTO namespace (name) VALUES ('other') RETURNING id)
		INSERT INTO schedule (namespace_id, name, cron, timezone, start, overlap, catch_up, paused, next_at)
		SELECT other.id, 'many' || i, cron, timezone, start, overlap, catch_up, paused, $1 FROM schedule, other, generate_series(1, 500) i`, minute(-1))
	_, err := w.fireBatch(t.Context(), minute(0))
	w.Must(err)
	w.wantFlows("s", 0)
}

func TestCatchUp(t *testing.T) {
	w := newWorker(t)
	for _, mode := range []string{catchUpLatest, catchUpAll, catchUpNone} {
		w.everyMinute(mode, "quick", fmt.Sprintf(`, "catch_up": %q`, mode))
	}
	w.upSince = time.Now().Add(time.Hour) // it has only now come back, however long the test takes
	w.tickAt(minute(3).Add(50 * time.Second))
	w.tickAt(minute(4).Add(time.Second))
	w.wantFlows(catchUpLatest, 3, 4)
	w.wantFlows(catchUpAll, 0, 1, 2, 3, 4)
	w.wantFlows(catchUpNone, 4)
	if n := w.Metric("sluice_schedule_ticks_total", missed); n != 3+4 {
		t.Errorf("counted %v missed ticks, want 7", n)
	}

	w.upSince = time.Now().Add(-time.Hour) // late, but there was no downtime
	w.tickAt(minute(5).Add(50 * time.Second))
	w.wantFlows(catchUpNone, 4, 5)
}

func TestCatchUpMakesUpTheLastThousandAtMost(t *testing.T) {
	w := newWorker(t)
	w.everyMinute("s", "quick", `, "catch_up": "all"`)
	w.tickAt(minute(maxCatchUpTicks + 499))
	var want []int
	for n := range maxCatchUpTicks {
		want = append(want, 500+n)
	}
	w.wantFlows("s", want...)
}

func TestOverlap(t *testing.T) {
	w := newWorker(t)
	w.everyMinute("skip", "slow", `, "overlap": "skip"`)
	w.tickAt(minute(0))
	first := w.Claim("work")
	w.everyMinute("allow", "slow", "")
	w.tickAt(minute(1))
	w.tickAt(minute(2))
	w.Complete(first, "0")
	w.tickAt(minute(3))
	w.wantFlows("skip", 0, 3)
	w.wantFlows("allow", 1, 2, 3)
}

func TestPutKeepsADueTickButPauseDropsIt(t *testing.T) {
	w := newWorker(t)
	w.everyMinute("s", "quick", "")
	if s := w.put("s", `{"cron": "* * * * *", "catch_up": "all", "start": {"definition": "slow"}}`); !s.NextAt.Equal(minute(0)) {
		t.Fatalf("a put moved the next tick to %s", s.NextAt)
	}
	if s := w.put("s", `{"cron": "* * * * *", "paused": true, "start": {"definition": "quick"}}`); s.NextAt != nil {
		t.Fatalf("a paused schedule is due at %s", s.NextAt)
	}
	w.tickAt(time.Now().Add(time.Hour))
	w.wantFlows("s")
	before := time.Now()
	if s := w.put("s", `{"cron": "* * * * *", "start": {"definition": "quick"}}`); s.NextAt.Before(before) {
		t.Fatalf("a resumed schedule is due at %s", s.NextAt)
	}
}

func TestRefusedStartShowsAndBlocksNothing(t *testing.T) {
	w := newWorker(t)
	w.everyMinute("orphan", "slow", "")
	w.everyMinute("zoneless", "quick", "")
	w.everyMinute("sound", "quick", "")
	w.Must(w.Catalog.Delete(t.Context(), namespace, "slow"))
	w.Exec("UPDATE schedule SET timezone = 'Lost/Atlantis' WHERE name = 'zoneless'")
	w.tickAt(minute(0))
	for _, name := range []string{"orphan", "zoneless"} {
		if e := w.get(name).LastError; e == nil || !e.At.Equal(minute(0)) || e.Code == "internal" || e.Detail == "" {
			t.Fatalf("%s shows %+v", name, e)
		}
	}
	w.Define("slow", `{steps: [{name: a, set: 1}]}`)
	w.tickAt(minute(1))
	w.wantFlows("sound", 0, 1)
	w.wantFlows("orphan", 1)
	if e := w.get("orphan").LastError; e != nil {
		t.Errorf("the schedule still shows %+v", e)
	}
}

func TestDaylightSavingGivesOneFlowEachDay(t *testing.T) {
	w := newWorker(t)
	for i, day := range []time.Time{time.Date(2027, 3, 13, 0, 0, 0, 0, time.UTC), time.Date(2027, 11, 6, 0, 0, 0, 0, time.UTC)} {
		for _, hour := range []string{"1", "2"} {
			name := fmt.Sprint("s", i, hour)
			w.put(name, `{"cron": "30 `+hour+` * * *", "timezone": "America/New_York", "catch_up": "all", "start": {"definition": "quick"}}`)
			expression, err := parseCron("30 "+hour+" * * *", "America/New_York")
			w.Must(err)
			first, _ := expression.Next(day)
			w.Exec("UPDATE schedule SET next_at = $1", first)
			w.tickAt(day.AddDate(0, 0, 3))
			for d := range 3 {
				prefix := "sched:" + name + day.AddDate(0, 0, d).Format(":20060102")
				if n := w.Count("flow WHERE id LIKE $1", prefix+"%"); n != 1 {
					t.Errorf("%s has %d flows", prefix, n)
				}
			}
			w.Must(w.Delete(t.Context(), namespace, name))
		}
	}
}
