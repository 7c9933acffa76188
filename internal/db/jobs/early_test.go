package jobs

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/riverqueue/river"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// running is a client that is ready to begin jobs.
func running(t *testing.T, work func(context.Context, *river.Job[probe]) error) (c *Client, stop func()) {
	t.Parallel()
	c = newClient(pgtest.Open(t), work)
	stop = run(t, c, 0)
	pgtest.Eventually(t, "the client runs", c.early.idle)
	return c, stop
}

func begin(t *testing.T, c *Client, name string) {
	t.Helper()
	if err := c.db.Tx(t.Context(), func(tx *db.Tx) error { return c.Begin(t.Context(), tx, Deliveries, probe{name}) }); err != nil {
		t.Fatal(err)
	}
}

// holding is a worker that tells who started a job, and then waits for its outcome.
func holding() (started chan string, outcomes chan error, work func(context.Context, *river.Job[probe]) error) {
	started, outcomes = make(chan string, 10), make(chan error)
	return started, outcomes, func(ctx context.Context, job *river.Job[probe]) error {
		if len(job.AttemptedBy) > 0 {
			started <- job.Args.Name + " by River"
		} else {
			started <- job.Args.Name + " early"
		}
		select {
		case err := <-outcomes:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func TestBegunJobIsStoredThenTakenThenDeleted(t *testing.T) {
	started, outcomes, work := holding()
	c, _ := running(t, work)
	begin(t, c, "a")
	wantRun(t, started, "a early")
	waitForJobs(t, c.db, 1, "state = 'running' AND attempted_at IS NOT NULL AND attempted_by IS NULL")
	outcomes <- nil
	waitForJobs(t, c.db, 0, "true")
}

func TestBegunJobThatFailsGoesToRiver(t *testing.T) {
	started, outcomes, work := holding()
	c, _ := running(t, work)
	begin(t, c, "a")
	wantRun(t, started, "a early")
	outcomes <- errors.New("no")
	wantRun(t, started, "a by River")
}

func TestBusyOrStoppedClientLeavesItsJobsToRiver(t *testing.T) {
	started, _, work := holding()
	c, stop := running(t, work)
	for range maxEarly {
		begin(t, c, "a")
		wantRun(t, started, "a early")
	}
	begin(t, c, "b")
	wantRun(t, started, "b by River")
	stop()
	begin(t, c, "c")
	if due := count(t, c.db, "state = 'available' AND scheduled_at <= now()"); due != maxEarly+2 {
		t.Errorf("%d jobs are due for another process, want %d", due, maxEarly+2)
	}
}

func TestRiverRunsABegunJobThatItsProcessNeverStarted(t *testing.T) {
	started, _, work := holding()
	c, _ := running(t, work)
	// As after a slow transaction whose commit's reply was lost.
	if err := c.db.Tx(t.Context(), func(tx *db.Tx) error {
		_, _ = tx.Exec(t.Context(), "SELECT pg_sleep(1)")
		_, err := tx.Exec(t.Context(), insertEarly, string(Deliveries), "probe", `{"Name": "a"}`)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	wantRun(t, started, "a by River")
	if count(t, c.db, "scheduled_at < created_at + interval '"+(headStart+time.Second).String()+"'") > 0 {
		t.Error("the head start counted from the transaction's beginning")
	}
}
