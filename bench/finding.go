package main

import (
	"flag"
	"fmt"
	"net/url"
	"time"

	"github.com/sluiceflow/sluice/client"
)

var findingScale = flag.Float64("finding-scale", 1, "with finding: the share of its flows to store")

func init() {
	register("finding", "lists, counts and an open overview of 50,000 failed flows, alone and beside 1,000,000", finding)
}

// storeOutage stores copies of two flows, as the first release would have: with nothing to find them by. They are
// spread over five days. One in 21 is a copy of the failed flow, on version 2. Without $2, only those are stored.
const storeOutage = `
INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, id, definition, status,
                  input_type, webhook_url, traceparent, labels, policy, input, output, error, state, records)
SELECT (lpad(to_hex((1000 * extract(epoch FROM at))::bigint), 12, '0') || rpad('7', 20, '0'))::uuid, namespace_id, 1 + failed::integer, format,
       at, at, at + interval '1 ms' * (n % 997), definition || ':' || n, definition, status, '', '', '',
       jsonb_build_object('customer', (n % 20000)::text, 'kind', definition), policy, input, output,
       CASE WHEN failed THEN convert_to(format('{"category":"cause%s","message":"the service is down","step":"rows[%s].step%s"}', n % 4, n % 50, n % 5), 'UTF8') END,
       state, records
FROM generate_series(1, 21 * $1::integer) n,
     LATERAL (SELECT n % 21 = 0 AS failed, date_trunc('hour', now()) - interval '121 hours' + n * interval '120 hours' / (21 * $1) AS at) t
     JOIN flow ON (status = 'failed') = failed
WHERE failed OR $2 ORDER BY n`

func finding(l *lab) {
	failed := int(50_000 * *findingScale)
	alone := l.deployOutage(failed, false)
	defer alone.close()
	beside := l.deployOutage(failed, true)
	defer beside.close()

	ago := func(d time.Duration) string { return url.QueryEscape(time.Now().Add(-d).Format(time.RFC3339)) }
	for _, query := range []string{
		"status=failed", "error_category=cause1", "step=rows.step2", "waiting=signal", "version=2", "definition=doomed", "label=kind=doomed",
		"id_prefix=doomed:", "id_contains=doomed", "created_before=" + ago(48*time.Hour), "finished_after=" + ago(96*time.Hour), "finished_before=" + ago(48*time.Hour),
	} {
		compareReads(alone, beside, "/v1/flows?"+query, 2)
	}
	compareReads(alone, beside, "/v1/flow-counts?status=failed&group_by=error_category,step", 3)
	compareReads(alone, beside, "/v1/flow-counts?error_category=cause1&group_by=step", 3)
	// These have to read the other flows too.
	for _, path := range []string{"/v1/flows?id_contains=:1042", "/v1/flow-counts?group_by=status", "/v1/flow-counts?group_by=error_category,step"} {
		fmt.Printf("GET %s takes %.0f ms beside the stored flows\n", path, beside.timeRead(path))
	}
	beside.flowBesideReads("/v1/flow-counts?group_by=status")

	beside.startMany(failed, client.Start{Definition: "stuck"})
	const byWait = "/v1/flow-counts?live=true&group_by=waiting,step"
	for _, path := range []string{byWait, byWait + "&activity=nobody"} {
		fmt.Printf("GET %s takes %.0f ms with %d flows stuck\n", path, beside.timeRead(path), failed)
	}
	beside.watchOverview(3 * failed)
}

// deployOutage stores the flows, and waits for a worker to backfill them and add them up.
func (l *lab) deployOutage(failed int, withOthers bool) *sluice {
	s := l.deploy(0)
	s.define("instant", `steps: [{name: a, set: 1}]`)
	s.define("doomed", `steps: [{name: a, fail: {}}]`)
	s.define("asks", `steps: [{name: a, wait: {signal: go}}]`)
	s.define("stuck", `steps: [{name: a, activity: {name: nobody}}]`)
	s.runFlow("instant", "null")
	s.startMany(1, client.Start{Definition: "doomed"})
	_, err := s.pool.Exec(l.ctx, storeOutage, failed, withOthers)
	l.check(err)
	s.startMany(200, client.Start{Definition: "asks"})

	stored := time.Now()
	s.run("worker", []string{"SLUICE_RETENTION=720h"})
	var took []float64
	s.await("the backfill has ended", func() bool {
		began := time.Now()
		s.runFlow("instant", "null")
		took = append(took, millis(time.Since(began)))
		return scalar[bool](l, s.pool, "SELECT status = '' AND due_at > $1 FROM sluice_backfill", stored)
	})
	fmt.Printf("the backfill of %d failed flows among %d takes %.0f s; a flow meanwhile takes %.1f ms at the median, and %.0f ms at most\n",
		failed, s.count("flow"), time.Since(stored).Seconds(), quantile(took, 0.5), quantile(took, 1))
	s.await("the statistics are added up", func() bool {
		return s.count("sluice_flow_stats_cursor WHERE through > now() - interval '5 minutes'") == 1
	})
	counts, err := s.client.CountFlows(l.ctx, &client.CountFlowsParams{Status: client.Failed, GroupBy: "error_category,step"})
	l.check(err)
	if !counts.Exact || counts.Total != int64(failed+1) || len(counts.Items) != 21 {
		l.check(fmt.Errorf("the failed flows were counted as %+v", counts))
	}
	s.vacuum()
	return s
}

// timeRead is the median time of a request, in milliseconds.
func (s *sluice) timeRead(path string) float64 {
	var took []float64
	for began := time.Now(); len(took) < 3 || time.Since(began) < *runTime/20; {
		began := time.Now()
		s.check(s.get(s.ctx, path))
		took = append(took, millis(time.Since(began)))
	}
	return quantile(took, 0.5)
}

func compareReads(alone, beside *sluice, path string, goal float64) {
	ms := alternate(func() float64 { return alone.timeRead(path) }, func() float64 { return beside.timeRead(path) })
	fmt.Printf("GET %s takes %.1f ms alone and %.1f ms beside: %.2f× (goal %.0f×)\n", path, ms[0], ms[1], ms[1]/ms[0], goal)
}
