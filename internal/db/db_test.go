package db_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	url := pgtest.EmptyURL(t)
	var all sync.WaitGroup
	for range 4 {
		d := pgtest.Connect(t, url)
		all.Go(func() {
			if err := d.Migrate(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
}

func TestAQueuedStatementsErrorUndoesTheTransaction(t *testing.T) {
	d, ctx := pgtest.Open(t), t.Context()
	for name, finish := range map[string]func(*db.Tx) error{
		"at the commit":     func(*db.Tx) error { return nil },
		"at the next query": func(tx *db.Tx) error { return tx.QueryRow(ctx, "SELECT 1").Scan(new(int)) },
		"at a query that commits": func(tx *db.Tx) error {
			tx.CommitWithNextQuery()
			return tx.QueryRow(ctx, "SELECT 1").Scan(new(int))
		},
		"although it is ignored": func(tx *db.Tx) error { _ = tx.QueryRow(ctx, "SELECT 1").Scan(new(int)); return nil },
	} {
		err := d.Tx(ctx, func(tx *db.Tx) error {
			tx.AfterCommit(func() { t.Errorf("%s: it counted as committed", name) })
			for range 2 {
				_, _ = tx.Exec(ctx, "INSERT INTO namespace (name) VALUES ('twice')")
			}
			return finish(tx)
		})
		var stored int
		must(t, d.Direct.QueryRow(ctx, "SELECT count(*) FROM namespace WHERE name = 'twice'").Scan(&stored))
		if err == nil || db.Retryable(err) || stored != 0 {
			t.Errorf("%s: error %v, %d rows", name, err, stored)
		}
	}
}

func TestAQueryTakesTheCommitAlongAndQueuedRowsAreRead(t *testing.T) {
	d, ctx := pgtest.Open(t), t.Context()
	var id, seen int
	announced := false
	must(t, d.Tx(ctx, func(tx *db.Tx) error {
		tx.AfterCommit(func() { announced = true })
		tx.QueueRow(&id, "INSERT INTO namespace (name) VALUES ('new') RETURNING id")
		tx.CommitWithNextQuery()
		must(t, tx.QueryRow(ctx, "SELECT 1").Scan(new(int)))
		return d.Direct.QueryRow(ctx, "SELECT id FROM namespace WHERE name = 'new'").Scan(&seen)
	}))
	if id == 0 || seen != id || !announced {
		t.Errorf("inserted %d, another connection saw %d, announced: %v", id, seen, announced)
	}
}

func TestPlannerSettingsLastForOneStatement(t *testing.T) {
	d := pgtest.Open(t)
	var direct, plain string
	must(t, d.Direct.QueryRow(t.Context(), "SELECT current_setting('enable_seqscan')").Scan(&direct))
	must(t, d.Pool.QueryRow(t.Context(), "SELECT current_setting('enable_seqscan')").Scan(&plain))
	if direct != "off" || plain != "on" {
		t.Errorf("enable_seqscan is %s directly and %s afterwards", direct, plain)
	}
}

func TestUUIDsKeepTheirValue(t *testing.T) {
	want := uuid.New()
	var (
		one    uuid.UUID
		many   []uuid.UUID
		absent = &want
		text   string
	)
	const query = "SELECT ($1::uuid[])[1], $1::uuid[], NULL::uuid, $2::uuid::text"
	must(t, pgtest.Open(t).Direct.QueryRow(t.Context(), query, []uuid.UUID{want}, &want).Scan(&one, &many, &absent, &text))
	if one != want || many[0] != want || absent != nil || text != want.String() {
		t.Errorf("got %v, %v, %v and %s for %v", one, many, absent, text, want)
	}
}

func TestAnOutageIsRetryableAndEnds(t *testing.T) {
	server := pgtest.Server(t)
	d, ctx := pgtest.Connect(t, server.URL()), t.Context()
	query := func() error { return d.Direct.QueryRow(ctx, "SELECT 1").Scan(new(int)) }
	must(t, query())
	must(t, server.Crash())
	for range 3 {
		if err := query(); !db.Retryable(err) {
			t.Fatalf("%v is not retryable", err)
		}
	}
	must(t, server.Restart(ctx))
	must(t, db.Retry(ctx, query))
}

func TestHintsReachAnotherProcess(t *testing.T) {
	url := pgtest.URL(t)
	sender, listener := pgtest.Connect(t, url), pgtest.Connect(t, url)
	pgtest.Eventually(t, "both listen", func() bool {
		var n int
		must(t, sender.Pool.QueryRow(t.Context(), "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN sluice%' AND state = 'idle'").Scan(&n))
		return n == 2
	})
	// More than fit in one notification. The last topic is first hinted after
	// a hint has arrived, so a listener's catching up cannot account for it.
	for _, topics := range []int{1, 500} {
		heard := make([]atomic.Bool, topics)
		for i := range topics {
			topic := fmt.Sprint(strings.Repeat("t", 40), topics, i)
			defer listener.Hints.Subscribe(topic, func() { heard[i].Store(true) })()
			sender.Hints.Notify(topic)
		}
		for i := range heard {
			pgtest.Eventually(t, "the hint arrives", heard[i].Load)
		}
	}

	// Hints arrive in order, so the second shows that the first was never sent.
	var undone, committed atomic.Bool
	defer listener.Hints.Subscribe("undone", func() { undone.Store(true) })()
	defer listener.Hints.Subscribe("committed", func() { committed.Store(true) })()
	for _, tx := range []struct{ topic, sql string }{{"undone", "SELECT 1 / 0"}, {"committed", "SELECT 1"}} {
		_ = sender.Tx(t.Context(), func(in *db.Tx) error {
			in.Hint(tx.topic)
			_, err := in.Exec(t.Context(), tx.sql)
			return err
		})
	}
	pgtest.Eventually(t, "a transaction's hint arrives", committed.Load)
	if undone.Load() {
		t.Error("a transaction that failed sent its hint")
	}
}

func TestRetryStopsAtALastingError(t *testing.T) {
	lasting, calls := errors.New("lasting"), 0
	err := db.Retry(t.Context(), func() error {
		if calls++; calls == 1 {
			return context.DeadlineExceeded
		}
		return lasting
	})
	if !errors.Is(err, lasting) || calls != 2 {
		t.Errorf("%v after %d calls", err, calls)
	}
}

func TestArraysArriveAsTheyWereSent(t *testing.T) {
	var got string
	const query = "SELECT concat_ws(' ', $1::bytea[], $2::text[], $3::int4[], $4::int8[], ($5::timestamptz[])[1] AT TIME ZONE 'UTC', $6::text[], $7::text[] IS NULL)"
	must(t, pgtest.Open(t).Direct.QueryRow(t.Context(), query,
		[][]byte{{0, 1}, nil, {}}, []string{"é", ""}, []int32{-1}, []int64{1 << 48},
		[]time.Time{time.Date(2027, 3, 14, 7, 30, 0, 1999, time.UTC), {}}, []string{}, []string(nil)).Scan(&got))
	if want := `{"\\x0001",NULL,"\\x"} {é,""} {-1} {281474976710656} 2027-03-14 07:30:00.000001 {} t`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
