package jobs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivertype"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type probe struct{ Name string }

func (probe) Kind() string { return "probe" }

func newClient(d *db.DB, work func(context.Context, *river.Job[probe]) error) *Client {
	c := New(d, slog.New(slog.DiscardHandler))
	if work != nil {
		Register(c, river.WorkFunc(work))
	}
	return c
}

// reporting is a worker that tells which jobs it ran.
func reporting() (chan string, func(context.Context, *river.Job[probe]) error) {
	ran := make(chan string, 100)
	return ran, func(_ context.Context, job *river.Job[probe]) error {
		ran <- job.Args.Name
		return nil
	}
}

func run(t *testing.T, c *Client, grace time.Duration) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- c.Run(ctx, grace) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return stop
}

func insert(t *testing.T, c *Client, queue Queue, jobs ...Job) {
	t.Helper()
	if err := c.db.Tx(t.Context(), func(tx *db.Tx) error { return c.Insert(t.Context(), tx, queue, jobs...) }); err != nil {
		t.Fatal(err)
	}
}

func count(t *testing.T, d *db.DB, where string) (n int) {
	t.Helper()
	if err := d.Pool.QueryRow(t.Context(), "SELECT count(*) FROM river_job WHERE "+where).Scan(&n); err != nil {
		t.Fatal(err)
	}
	return n
}

func waitForJobs(t *testing.T, d *db.DB, n int, where string) {
	t.Helper()
	pgtest.Eventually(t, fmt.Sprintf("%d jobs with %s", n, where), func() bool { return count(t, d, where) == n })
}

func wantRun(t *testing.T, ran chan string, want string) {
	t.Helper()
	select {
	case got := <-ran:
		if got != want {
			t.Fatalf("ran %s, want %s", got, want)
		}
	case <-time.After(pgtest.Patience):
		t.Fatalf("%s never ran", want)
	}
}

// With the poll out of reach only a hint can bring a job, and each insert
// follows the last fetch closely, where River would drop its own notice.
func TestEveryInsertWakesAWorkerWithoutThePoll(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	ran, work := reporting()
	worker, api := newClient(pgtest.Connect(t, url), work), newClient(pgtest.Connect(t, url), nil)
	listener, unsubscribe := listenForHints(worker.db)
	defer unsubscribe()
	config := worker.config(time.Second)
	config.FetchPollInterval, config.LeaderElectionDisabled = time.Hour, true
	client, err := river.NewClient(newDriver(worker.db, listener), config)
	if err == nil {
		err = client.Start(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { <-client.Stopped() })

	for i := range 40 {
		insert(t, []*Client{worker, api}[i%2], []Queue{Deliveries, Upkeep}[i/20], Job{Args: probe{fmt.Sprint(i)}})
		wantRun(t, ran, fmt.Sprint(i))
	}
	insert(t, api, Deliveries, Job{Args: probe{"delayed"}, Delay: 100 * time.Millisecond},
		Job{Args: probe{"delayed"}, At: time.Now().Add(300 * time.Millisecond)})
	wantRun(t, ran, "delayed")
	wantRun(t, ran, "delayed")
	if count(t, api.db, "attempted_at < scheduled_at") > 0 {
		t.Error("a job ran early")
	}
}

func TestRiverHoldsNoListeningConnection(t *testing.T) {
	t.Parallel()
	ran, work := reporting()
	c := newClient(pgtest.Open(t), work)
	run(t, c, time.Second)
	insert(t, c, Upkeep, Job{Args: probe{"one"}})
	wantRun(t, ran, "one")
	var listens bool
	const query = `SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND query ~* '^LISTEN.*river')`
	if err := c.db.Pool.QueryRow(t.Context(), query).Scan(&listens); err != nil || listens {
		t.Errorf("listening, which a transaction pooler breaks: %v, %v", listens, err)
	}
}

func TestFetchThatHangsIsGivenUp(t *testing.T) {
	t.Parallel()
	d := pgtest.Open(t)
	blocker, err := d.Pool.Begin(t.Context())
	if err == nil {
		defer func() { _ = blocker.Rollback(t.Context()) }()
		_, err = blocker.Exec(t.Context(), "LOCK TABLE river_job")
	}
	if err != nil {
		t.Fatal(err)
	}
	fetcher, _ := newDriver(d, nil).GetExecutor().(executor)
	fetcher.fetchTimeout = 50 * time.Millisecond
	if _, err := fetcher.JobGetAvailable(t.Context(), &riverdriver.JobGetAvailableParams{MaxToLock: 1}); !db.Retryable(err) {
		t.Errorf("got %v", err)
	}
}

func TestShortDelaySkipsRiversScheduler(t *testing.T) {
	t.Parallel()
	c := newClient(pgtest.Open(t), nil)
	insert(t, c, Upkeep,
		Job{Args: probe{"soon"}, Delay: 4 * time.Second}, Job{Args: probe{"soon"}, At: time.Now().Add(-time.Hour)},
		Job{Args: probe{"later"}, Delay: time.Hour}, Job{Args: probe{"later"}, At: time.Now().Add(time.Hour)})
	if count(t, c.db, "(args->>'Name', state) IN (('soon', 'available'), ('later', 'scheduled'))") != 4 {
		t.Error("a job was inserted in the wrong state")
	}
}

func TestJobOfARolledBackTransactionIsNotQueued(t *testing.T) {
	t.Parallel()
	c, abandon := newClient(pgtest.Open(t), nil), errors.New("abandon")
	err := c.db.Tx(t.Context(), func(tx *db.Tx) error {
		var one int
		return errors.Join(c.Insert(t.Context(), tx, Upkeep, Job{Args: probe{}}), tx.QueryRow(t.Context(), "SELECT 1").Scan(&one), abandon)
	})
	if !errors.Is(err, abandon) || count(t, c.db, "true") != 0 {
		t.Errorf("got %v", err)
	}
}

func TestNULInAFailureBlocksNoJob(t *testing.T) {
	t.Parallel()
	c := newClient(pgtest.Open(t), func(_ context.Context, job *river.Job[probe]) error {
		switch job.Args.Name {
		case "error":
			return errors.New("bad\x00byte")
		case "panic":
			panic("bad\x00byte")
		}
		return nil
	})
	insert(t, c, Upkeep, Job{Args: probe{"error"}}, Job{Args: probe{"panic"}}, Job{Args: probe{"fine"}})
	run(t, c, time.Second)
	waitForJobs(t, c.db, 2, "errors[1]->>'error' LIKE '%bad_byte'")
	waitForJobs(t, c.db, 0, "args->>'Name' = 'fine' AND state <> 'completed'")
}

func TestDatabaseFaultSpendsNoAttempt(t *testing.T) {
	t.Parallel()
	var runs atomic.Int32
	attempts := make(chan string, 1)
	c := newClient(pgtest.Open(t), func(_ context.Context, job *river.Job[probe]) error {
		if runs.Add(1) == 1 {
			return io.ErrUnexpectedEOF
		}
		attempts <- fmt.Sprint("attempt ", job.Attempt)
		return nil
	})
	insert(t, c, Deliveries, Job{Args: probe{}})
	run(t, c, time.Second)
	wantRun(t, attempts, "attempt 1")
}

func TestDeadProcessesJobRunsAgainAndFinishedJobsAreDeleted(t *testing.T) {
	t.Parallel()
	ran, work := reporting()
	c := newClient(pgtest.Open(t), work)
	insert(t, c, Deliveries, Job{Args: probe{"orphan"}}, Job{Args: probe{"finished"}})
	_, err := c.db.Pool.Exec(t.Context(), `
		UPDATE river_job SET state = 'running', attempt = 1, attempted_at = now() - interval '46 seconds';
		UPDATE river_job SET state = 'completed', finalized_at = now() - interval '1 second' WHERE args->>'Name' = 'finished'`)
	if err != nil {
		t.Fatal(err)
	}
	run(t, c, time.Second)
	wantRun(t, ran, "orphan")
	waitForJobs(t, c.db, 0, "args->>'Name' = 'finished'")
}

func TestRescueFitsInTwoMinutes(t *testing.T) {
	const riversRescuer, riversScheduler, poll = 30 * time.Second, 5 * time.Second, time.Second
	config := newClient(&db.DB{}, nil).config(0)
	retry := time.Until(config.RetryPolicy.NextRetry(&rivertype.JobRow{Attempt: 10}))
	if worst := config.RescueStuckJobsAfter + riversRescuer + retry + riversScheduler + poll; worst > 2*time.Minute {
		t.Errorf("a tenth kill delays a job by %s", worst)
	}
}

func TestPeriodicJobRunsApartFromDeliveries(t *testing.T) {
	t.Parallel()
	queues := make(chan string, 1)
	c := newClient(pgtest.Open(t), func(_ context.Context, job *river.Job[probe]) error {
		queues <- job.Queue
		return nil
	})
	c.Every(time.Hour, probe{})
	run(t, c, time.Second)
	wantRun(t, queues, string(Upkeep))
}

func TestStopHandsBackUnfinishedJobsAndOutwaitsNone(t *testing.T) {
	t.Parallel()
	began := make(chan string, 1)
	c := newClient(pgtest.Open(t), func(ctx context.Context, job *river.Job[probe]) error {
		began <- job.Args.Name
		if job.Args.Name == "deaf" {
			ctx = t.Context()
		}
		<-ctx.Done()
		return fmt.Errorf("stopped\x00: %w", ctx.Err())
	})
	stop := run(t, c, 0)
	for _, name := range []string{"obedient", "deaf"} {
		insert(t, c, Deliveries, Job{Args: probe{name}})
		wantRun(t, began, name)
	}
	stop()
	waitForJobs(t, c.db, 1, "args->>'Name' = 'obedient' AND state = 'available' AND attempt = 0")
}

func TestRiversLogIsQuiet(t *testing.T) {
	var out bytes.Buffer
	log := slog.New(newQuietHandler(slog.NewTextHandler(&out, nil)))
	log.Info("chatter")
	for i := range 5 {
		log.With("poll", i).Error("cannot fetch")
	}
	log.Warn("something else")
	log.Error("cannot elect", "err", "begin: "+context.DeadlineExceeded.Error())
	if strings.Count(out.String(), "\n") != 3 || strings.Count(out.String(), "level=ERROR") != 1 {
		t.Errorf("logged:\n%s", &out)
	}
}
