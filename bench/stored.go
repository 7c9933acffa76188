package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

func init() {
	register("stored", "lists of 500,000 stored flows, and retention deleting them", stored)
}

const storedFlows = 500_000

// copyFlow stores copies of the one flow there is, which ended 20 days ago or more. One in a hundred
// has failed, none is paused, and the oldest hundred are of another definition.
const copyFlow = `
INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, id, definition, status,
                  input_type, webhook_url, traceparent, labels, policy, input, output, state, records)
SELECT (lpad(to_hex((1000 * extract(epoch FROM at))::bigint), 12, '0') || rpad('7', 20, '0'))::uuid, namespace_id, version, format, at, at, at,
       'order:' || n, CASE WHEN n <= 100 THEN 'retired' ELSE definition END, CASE WHEN n % 100 = 1 THEN 'failed' ELSE status END,
       '', '', '', jsonb_build_object('customer', (n % 20000)::text, 'tenant', (n % 50)::text, 'region', (n % 2)::text),
       policy, input, output, state, records
FROM flow, generate_series(1, $1::integer) n, LATERAL (SELECT now() - interval '30 days' + n * interval '1 second' AS at) t`

func stored(l *lab) {
	s := l.deploy(0)
	defer s.close()
	s.define("instant", `steps: [{name: a, set: 1}]`)
	s.runFlow("instant", "null")
	_, err := s.pool.Exec(l.ctx, "ALTER TABLE flow SET (autovacuum_enabled = false)")
	l.check(err)
	_, err = s.pool.Exec(l.ctx, copyFlow, storedFlows)
	l.check(err)
	_, err = s.pool.Exec(l.ctx, "ANALYZE flow")
	l.check(err)
	s.pool.Reset()

	for _, query := range []string{
		"", "status=paused", "status=failed", "definition=instant", "definition=retired", "definition=instant&status=cancelled",
		"label=customer=7", "label=region=1", "id_prefix=order:12345", "id_prefix=order:", "parent=order:1",
	} {
		const maxBuffers = 1000
		if read := s.buffersOfList(query); read > maxBuffers {
			l.check(fmt.Errorf("the list should read under %d buffers", maxBuffers))
		}
	}
	s.buffersOfList("label=tenant=7") // too common to look up, and too rare to fill a page soon
	s.flowBesideReads("/v1/flows?status=paused")
	s.deleteStored()
}

func (s *sluice) list(ctx context.Context, query string) error { return s.get(ctx, "/v1/flows?"+query) }

func (s *sluice) get(ctx context.Context, path string) error {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+s.address+path, nil)
	request.Header.Set("Authorization", "Bearer "+operatorKey)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if _, err = io.Copy(io.Discard, reply.Body); reply.StatusCode != http.StatusOK {
		return refusedRead{path, reply.StatusCode}
	}
	return err
}

type refusedRead struct {
	path   string
	status int
}

func (r refusedRead) Error() string { return fmt.Sprintf("GET %s answered %d", r.path, r.status) }

// ignoreOverload is for a flood of reads, some of which the api may shed.
func ignoreOverload(err error) error {
	if refused, _ := errors.AsType[refusedRead](err); refused.status == http.StatusServiceUnavailable {
		return nil
	}
	return err
}

func (s *sluice) buffersOfList(query string) int {
	total := func() int {
		s.restart() // a backend reports its counts when it ends
		return scalar[int](s.lab, s.pool,
			"SELECT heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read FROM pg_statio_user_tables WHERE relname = 'flow'")
	}
	before := total()
	s.check(s.list(s.ctx, query))
	read := total() - before
	fmt.Printf("GET /v1/flows?%s reads %d buffers\n", query, read)
	return read
}

func (s *sluice) flowBesideReads(path string) {
	median := func() float64 {
		var took []float64
		for range 50 {
			began := time.Now()
			s.runFlow("instant", "null")
			took = append(took, millis(time.Since(began)))
		}
		return quantile(took, 0.5)
	}
	alone := median()
	stop := s.repeat(32, func(ctx context.Context) error { return ignoreOverload(s.get(ctx, path)) })
	beside := median()
	stop()
	fmt.Printf("a flow takes %.1f ms alone, and %.1f ms beside 32 clients that read %s without pause\n", alone, beside, path)
}

func (s *sluice) deleteStored() {
	const longestIdle = 5 * time.Second
	s.run("worker", nil)
	began, cursor := time.Now(), ""
	var idle time.Duration
	progressed := began
	s.await("retention has deleted them", func() bool {
		now := scalar[string](s.lab, s.pool, "SELECT coalesce(max(finished_at)::text, '') FROM retention_cursor")
		if cursor != "" {
			idle = max(idle, time.Since(progressed))
		}
		if now != cursor {
			cursor, progressed = now, time.Now()
		}
		return s.count(fmt.Sprintf("flow WHERE namespace_id = 1 AND id = 'order:%d'", storedFlows)) == 0
	})
	left := s.count("flow WHERE id ^@ 'order:'")
	fmt.Printf("retention deletes %d flows in %.0f s, and pauses for %.1f s at most\n", storedFlows-left, time.Since(began).Seconds(), idle.Seconds())
	if left > 0 || idle > longestIdle {
		s.check(fmt.Errorf("retention should delete all without a pause of %s", longestIdle))
	}
}
