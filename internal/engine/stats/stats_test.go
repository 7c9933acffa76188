package stats

import (
	"fmt"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/wire"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// storeFlows stores $3 flows of definition $2, which started from $4 ago, 10 ms apart.
// Every tenth was cancelled. Of the others, one in fifty took 8 s and the rest 100 ms.
const storeFlows = `
INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, id, definition, status,
                  input_type, webhook_url, traceparent, policy, input, state)
SELECT (lpad(to_hex((1000 * extract(epoch FROM at))::bigint), 12, '0') || '7000' || substr(md5($2 || n), 1, 16))::uuid, $1, 1, 1, at, at,
       at + CASE WHEN n % 50 = 1 THEN interval '8 s' ELSE interval '100 ms' END, $2 || n, $2,
       CASE WHEN n % 10 = 0 THEN 'cancelled' ELSE 'completed' END, '', '', '', '{}', 'null', ''
FROM generate_series(1, $3::integer) n, LATERAL (SELECT date_trunc('second', now()) - $4::interval + n * interval '10 ms' AS at) t`

func atOnce(read func() error) error { return read() }

func TestFiguresAreTheSameBeforeAndAfterTheyAreAddedUp(t *testing.T) {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t))
	const many = maxRollUpFlows + 500
	p.Exec(storeFlows, enginetest.Namespace, "busy", many, "30 minutes")
	p.Exec(storeFlows, enginetest.Namespace, "fresh", 10, "20 seconds")
	p.Exec(storeFlows, enginetest.Namespace, "old", 20, "3 days")
	p.Exec(storeFlows, enginetest.Namespace+1, "foreign", 10, "10 minutes")
	p.Exec(`INSERT INTO sluice_flow_stats VALUES (60, $1, now() - interval '1 day', 'expired', 'started', 0, 1, 0)`, enginetest.Namespace)
	p.Exec(`INSERT INTO schedule (namespace_id, name, cron, timezone, start, overlap, catch_up, paused, last_error)
		SELECT $1, 's' || n, '', '', '', 'allow', 'all', n = 2, CASE WHEN n < 3 THEN '{"at":"2030-01-01T00:00:00Z","code":"not_found","detail":"gone"}'::bytea END
		FROM generate_series(1, 3) n`, enginetest.Namespace)
	p.Exec(`INSERT INTO delivery (flow_uid, replays, namespace_id, created_at, next_attempt_at, failures, version, status, flow_id, definition,
			flow_status, url, traceparent, labels, output, error)
		SELECT gen_random_uuid(), 0, $1, now(), CASE WHEN status = 'pending' THEN now() END, failures, 1, status, '', '', '', '', '', '', '', ''
		FROM (VALUES ('failed', 9), ('failed', 9), ('pending', 1), ('pending', 0), ('delivered', 1)) d (status, failures)`, enginetest.Namespace)

	get := func(window time.Duration, definition string) wire.Stats {
		stats, err := New(p.DB, p.Engine, p.Log).Get(t.Context(), Query{enginetest.Namespace, window, definition}, atOnce)
		p.Must(err)
		var started int64
		for _, b := range stats.Buckets {
			started += b.Started
		}
		if last := stats.Buckets[len(stats.Buckets)-1].At; started != stats.Total.Started || !stats.Exact || stats.At.Sub(last).Milliseconds() > stats.BucketMs {
			t.Errorf("over %v, the buckets up to %v have %d starts of %+v, and exact is %v", window, last, started, stats.Total, stats.Exact)
		}
		return stats
	}
	check := func(when string) {
		want := func(what string, got any, want string) {
			if fmt.Sprint(got) != want {
				t.Errorf("%s: %s: got %v, want %s", when, what, got, want)
			}
		}
		hour, week := get(time.Hour, ""), get(7*24*time.Hour, "")
		want("the hour's starts and endings", []int64{hour.Total.Started, hour.Total.Completed, hour.Total.Cancelled}, "[10510 9459 1051]")
		want("the definitions", []any{len(hour.Definitions), hour.Definitions[0].Definition, len(week.Definitions)}, "[2 busy 3]")
		want("the week's starts", week.Total.Started, "10530")
		want("the mean and the percentiles", *get(6*time.Hour, "busy").Total.DurationMs, "{276 100 100 8000}")
		want("the deliveries", hour.Deliveries, "{2 1}")
		want("the schedules", []any{len(hour.FailingSchedules), hour.FailingSchedules[0].Name, hour.FailingSchedules[0].Error.Code}, "[1 s1 not_found]")
	}
	check("before")

	s, transactions := New(p.DB, p.Engine, p.Log), 0
	for more := true; more; transactions++ {
		var err error
		more, err = s.rollUp(t.Context())
		p.Must(err)
	}
	if expired := p.Count("sluice_flow_stats WHERE definition = 'expired'"); transactions < 2 || expired > 0 {
		t.Errorf("it took %d transactions, and left %d expired rows", transactions, expired)
	}
	first, err := s.Get(t.Context(), Query{Namespace: enginetest.Namespace, Window: time.Hour}, atOnce)
	p.Must(err)
	p.Exec("DELETE FROM flow WHERE definition <> 'fresh'")
	check("after")
	if again, err := s.Get(t.Context(), Query{Namespace: enginetest.Namespace, Window: time.Hour}, atOnce); err != nil || again.At.Equal(first.At) {
		t.Errorf("cheap figures were reused: %v", err)
	}
}
