package http_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestSlowStatisticsLeaveConnectionsToOtherReads(t *testing.T) {
	a := newAPI(t, apptest.Options{FullPool: true})
	pool := pgtest.Connect(t, a.app.DatabaseURL).Pool
	holder, err := pool.Begin(t.Context())
	a.app.Must(err)
	var readers sync.WaitGroup
	defer readers.Wait()
	defer func() { _ = holder.Rollback(t.Context()) }()
	_, err = holder.Exec(t.Context(), "LOCK TABLE sluice_flow_stats")
	a.app.Must(err)
	for i := range 24 { // the readers of one window share a reading
		readers.Go(func() {
			if _, err := a.app.Client.GetStats(t.Context(), &client.GetStatsParams{Definition: fmt.Sprint("d", i%4)}); err != nil {
				t.Error(err)
			}
		})
	}
	stuck := func() (n int) {
		a.app.Must(pool.QueryRow(t.Context(), `SELECT count(*) FROM pg_locks WHERE NOT granted AND mode = 'AccessShareLock'
			AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`).Scan(&n))
		return n
	}
	pgtest.Eventually(t, "two readings to have begun", func() bool { return stuck() >= 2 })
	a.do("GET /v1/flows", "").want(200)
	if n := stuck(); n != 2 {
		t.Errorf("%d readings are under way", n)
	}
}

func TestFiltersOfFlowsAreCheckedAndAnswersFitTheirSchemas(t *testing.T) {
	a := newAPI(t)
	a.do("PUT /v1/definitions/doomed", `{"steps":[{"name":"a","fail":{"category":"down"}}]}`).want(201)
	a.start("doomed", "bad")
	a.start("works", "stuck")
	a.start("echo", "fine")
	a.ended("fine")

	for query, mention := range map[string]string{
		"eror_category=x": "error_category", "step=": "is empty", "waiting=signals": "no_worker", "version=0": "from 1", "live=false": "left out",
		"finished_after=yesterday": "RFC 3339", "step=a&step=b": "once", "status=faild": "failed",
	} {
		a.do("GET /v1/flows?"+query, "").want(422, mention)
		a.do("GET /v1/flow-counts?"+query, "").want(422, mention)
	}
	for _, query := range []string{"status=", "definition=", "label=", "parent=", "id_prefix=", "created_after="} {
		a.do("GET /v1/flows?"+query, "").want(200).has("items.2.id", "bad") // as the first release answers
		a.do("GET /v1/flow-counts?"+query, "").want(422, "is empty")
	}
	a.do("GET /v1/flow-counts?group_by=colour", "").want(422, "error_category")
	a.do("GET /v1/flow-counts?group_by=step,step", "").want(422, "twice")
	a.do("GET /v1/stats?window_ms=1", "").want(422, "60000")

	a.do("GET /v1/flows", "").want(200).has("items.0.error", "null", "items.0.waiting_on", "[]",
		"items.1.waiting_on.0.reason", "no_worker", "items.2.error.category", "down", "items.2.error.step", "a")
	a.do("GET /v1/flow-counts?group_by=status,definition,version,error_category,step,waiting", "").want(200).
		has("total", "3", "exact", "true", "items.0.group.step", "null", "items.1.group.version", "1", "items.2.group.waiting", "no_worker")
	a.do("GET /v1/flow-counts?parent=nobody", "").want(200).has("total", "0", "items", "[]")
	a.do("GET /v1/stats", "").want(200).has("total.started", "3", "total.failed", "1", "no_worker.0.activity", "job", "failing_schedules", "[]")
	a.do("GET /v1/stats?definition=echo&window_ms=2592000000", "").want(200).has("total.started", "1", "total.completed", "1", "live", "0")

	other := a.as(a.do("POST /v1/namespaces", `{"name":"other"}`).want(201).get("key"))
	other.do("GET /v1/flow-counts?group_by=step", "").want(200).has("total", "0")
	other.do("GET /v1/flows?error_category=down", "").want(200).has("items", "[]")
	other.do("GET /v1/stats", "").want(200).has("total.started", "0", "backlog", "[]", "failures", "[]")
}
