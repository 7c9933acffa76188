package retention

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/stream"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	noDedup  = `{"dedup_window_ms":0}`
	briefest = time.Microsecond
)

// worker is a process with retention.
type worker struct {
	*enginetest.Process
	*Retention
}

func newWorker(t *testing.T, keep time.Duration) worker {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t))
	p.Define("quick", `{policy: {dedup_window_ms: 0}, steps: [{name: a, set: 1}]}`)
	p.Define("slow", `{policy: {dedup_window_ms: 0}, steps: [{name: work, activity: {name: work}}]}`)
	return worker{p, Register(p.Jobs, p.DB, p.Queue, Options{Keep: keep, Metrics: p.Metrics, Logger: p.Log})}
}

func (w worker) strings(sql string) []string {
	w.T.Helper()
	rows, _ := w.DB.Pool.Query(w.T.Context(), sql)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	w.Must(err)
	return values
}

func (w worker) passLeaves(want string) {
	w.T.Helper()
	w.Must(w.Pass(w.T.Context()))
	if got := w.strings("SELECT coalesce(id, 'erased') FROM flow ORDER BY id"); !slices.Equal(got, strings.Fields(want)) {
		w.T.Fatalf("a pass left %v, want [%s]", got, want)
	}
}

// later makes every recheck due, as if time had passed.
func (w worker) later() { w.Exec("UPDATE retention_recheck SET check_at = now()") }

func (w worker) awaitEnd(id string) {
	pgtest.Eventually(w.T, id+" to end", func() bool { return w.Count("flow WHERE id = $1 AND finished_at IS NOT NULL", id) == 1 })
}

func TestOnlyOldEndedFlowsGo(t *testing.T) {
	w := newWorker(t, time.Hour)
	w.Start("live", "slow", "")
	w.Start("old", "quick", "")
	w.Start("recent", "quick", "")
	w.Exec("UPDATE flow SET created_at = now() - interval '1 year'")
	w.Exec("UPDATE flow SET finished_at = now() - interval '61 minutes' WHERE id = 'old'")
	w.passLeaves("live recent")
	w.Start("old", "slow", "") // its id is free again
	if n := w.Metric("sluice_retention_flows_deleted_total"); n != 1 {
		t.Errorf("counted %v deletions, want 1", n)
	}
}

func TestLargeFlowLeavesNoRowInAnyTable(t *testing.T) {
	w := newWorker(t, briefest)
	w.Define("big", `{steps: [{name: rows, for_each: {items: "${lists.range(40)}", steps: [{name: work, activity: {name: work}}]}}]}`)
	streams := stream.New(w.DB, w.Queue, w.Engine, w.Metrics, w.Log)
	w.Must(w.Engine.StartAll(t.Context(), enginetest.Namespace, []engine.Start{{
		ID: new("big"), Definition: "big", Policy: json.RawMessage(noDedup), WebhookURL: new("http://127.0.0.1/never-sent"),
	}})[0].Err)
	for i := range 40 {
		h := w.Claim("work")
		w.Must(streams.Append(t.Context(), h.Namespace, h.Lease, 1, []json.RawMessage{[]byte("1")}))
		w.Complete(h, fmt.Sprintf(`"%0300d"`, i))
	}
	w.awaitEnd("big")
	w.passLeaves("big") // for its pending delivery

	w.Exec("UPDATE delivery SET status = 'failed', next_attempt_at = NULL")
	w.later()
	w.batchSize.Store(1)
	_, err := w.runBatch(t.Context(), (*batch).dueRechecks)
	w.Must(err)
	if hidden, left := w.Count("flow WHERE erased AND id IS NULL"), w.Count("stream_event"); hidden != 1 || left != 40-rowsPerFlow {
		t.Fatalf("one small batch left %d erased flows and %d frames", hidden, left)
	}
	w.passLeaves("")
	for _, table := range w.strings("SELECT table_name::text FROM information_schema.columns WHERE column_name = 'flow_uid'") {
		if n := w.Count(table); n != 0 && table != "retention_cursor" {
			t.Errorf("%s still has %d rows", table, n)
		}
	}
}

func TestOpenDedupWindowIsNotAskedAboutUntilItCloses(t *testing.T) {
	w := newWorker(t, briefest)
	w.Start("f", "quick", `{"dedup_window_ms":3600000}`)
	w.passLeaves("f")
	if w.Count("retention_recheck h JOIN flow f ON f.uid = h.flow_uid WHERE h.check_at = f.dedup_until") != 1 {
		t.Fatal("the flow is not held until its window closes")
	}
	w.Exec("UPDATE flow SET dedup_until = now()")
	w.passLeaves("f")
	w.later()
	w.passLeaves("")
}

func TestFamilyStaysWhileAnyOfItIsLive(t *testing.T) {
	w := newWorker(t, briefest)
	const policy = `policy: {dedup_window_ms: 0}, `
	w.Define("middle", `{`+policy+`steps: [{name: far, flow: {definition: slow, detach: true}}]}`)
	w.Define("root", `{`+policy+`steps: [{name: done, flow: {definition: quick}}, {name: gate, activity: {name: gate}}, {name: mid, flow: {definition: middle}}]}`)
	w.Start("r", "root", "")
	gate := w.Claim("gate")
	w.passLeaves("r r:done")

	w.Complete(gate, "0")
	grandchild := w.Claim("work")
	w.awaitEnd("r")
	w.passLeaves("r r:done r:mid r:mid:far")

	w.Complete(grandchild, "0")
	w.later()
	w.passLeaves("")
}

func TestReplayedOrLockedFlowIsSpared(t *testing.T) {
	w := newWorker(t, briefest)
	replayed := w.Start("replayed", "slow", "")
	w.Complete(w.Claim("work"), "0")
	tx, err := w.DB.Pool.Begin(t.Context())
	w.Must(err)
	_, err = tx.Exec(t.Context(), "SELECT FROM flow FOR NO KEY UPDATE")
	w.Must(err)
	w.passLeaves("replayed")
	w.Must(tx.Rollback(t.Context()))

	_, err = w.Engine.Replay(t.Context(), replayed, flow.ReplayRequested{FromStart: true})
	w.Must(err)
	w.later()
	w.passLeaves("replayed")
	w.Complete(w.Claim("work"), "0")
	w.passLeaves("")
}

func TestEndingThatCommitsLateIsNotMissed(t *testing.T) {
	w := newWorker(t, briefest)
	w.Start("first", "quick", "")
	w.passLeaves("")
	w.Start("late", "quick", "")
	w.Exec("UPDATE flow SET finished_at = now() - $1::interval", commitLag+time.Second)
	w.passLeaves("")
}

func TestOnePassClearsABacklogOfSeveralBatches(t *testing.T) {
	w := newWorker(t, briefest)
	for range 3 {
		for _, started := range w.Engine.StartAll(t.Context(), enginetest.Namespace, slices.Repeat([]engine.Start{{Definition: "quick"}}, maxBatch-100)) {
			w.Must(started.Err)
		}
	}
	w.passLeaves("")
}

func TestJobsDeleteTheRowsOfAnErasedFlow(t *testing.T) {
	w := newWorker(t, time.Hour)
	w.RunJobs()
	w.Start("kept", "quick", "")
	pgtest.Eventually(t, "the first pass", func() bool { return w.Metric("sluice_retention_caught_up_timestamp_seconds") > 0 })
	w.Must(w.Engine.Delete(t.Context(), w.Start("erased", "quick", `{"dedup_window_ms":3600000}`)))
	pgtest.Eventually(t, "its rows to go", func() bool { return w.Count("flow") == 1 && w.Count("history") == 1 })
}

func TestDeletedDefinitionGoesOnceUnusedButKeepsItsNumbers(t *testing.T) {
	w := newWorker(t, briefest)
	uid := w.Start("f", "slow", "")
	w.Define("slow", `{steps: [{name: work, activity: {name: work}}, {name: a, set: 2}]}`)
	_, err := w.Engine.Migrate(t.Context(), uid, flow.MigrationRequested{})
	w.Must(err)
	w.Define("slow", `{steps: [{name: a, set: 3}]}`)
	w.Must(w.Catalog.Delete(t.Context(), enginetest.Namespace, "slow"))
	leaves := func(want string) {
		t.Helper()
		w.Must(w.CollectDefinitions(t.Context()))
		got := w.strings("SELECT concat(name, version, CASE WHEN source = '' THEN '-emptied' END) FROM definition ORDER BY 1")
		if strings.Join(got, " ") != want {
			t.Fatalf("got %v, want %s", got, want)
		}
	}
	leaves("quick1 slow1 slow2 slow3")
	aDayPasses := func() {
		w.Exec("UPDATE definition SET deleted_at = deleted_at - interval '1 day'")
		w.Exec("UPDATE flow SET created_at = created_at - interval '1 day'")
	}
	aDayPasses()
	leaves("quick1 slow1 slow2 slow3") // the flow has moved from version 1, and may still read it
	w.Complete(w.Claim("work"), "0")
	w.passLeaves("")
	leaves("quick1 slow3-emptied")
	w.Define("slow", `{steps: [{name: a, set: 3}]}`)
	leaves("quick1 slow4")

	w.Must(w.Catalog.Delete(t.Context(), enginetest.Namespace, "slow"))
	aDayPasses()
	w.Define("slow", `{steps: [{name: a, set: 5}]}`)
	w.Start("later", "slow", "")
	leaves("quick1 slow5") // a flow from after the deletion keeps nothing
}

func TestPassThatRunsOutOfTimeRunsAgainAtOnce(t *testing.T) {
	w := newWorker(t, briefest)
	w.Start("f", "quick", "")
	w.passLength = -time.Second
	snooze, ok := errors.AsType[*river.JobSnoozeError](w.work(t.Context()))
	if !ok || snooze.Duration != 0 || w.Metric("sluice_retention_failures_total") != 0 {
		t.Fatalf("with a flow left, the job ended with %v", snooze)
	}
	w.passLength = passLength
	if err := w.work(t.Context()); err != nil || w.Count("flow") != 0 {
		t.Errorf("the next run ended with %v, and left %d flows", err, w.Count("flow"))
	}
}
