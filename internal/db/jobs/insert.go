package jobs

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/riverqueue/river"

	"github.com/sluiceflow/sluice/internal/db"
)

// Job is one job to insert. Jobs are never unique, because River would drop an
// insert made while its twin runs.
type Job struct {
	Args  river.JobArgs // River indexes them, so keep them to ids
	At    time.Time     // when it is due; zero is now, by the database's clock
	Delay time.Duration // added to At
}

// River moves scheduled jobs on only every 5 s. One that is due sooner than
// this is inserted as available, which River still does not fetch early.
const shortDelay = 10 * time.Second

// Waits are rounded up to this, so jobs that are due together share a wake-up.
const wakeStep = 50 * time.Millisecond

// Plain SQL, because River's own insert costs the transaction a round trip and
// sends a NOTIFY from inside it, which makes all commits queue for one lock.
// The attempts are as many as the column holds: no fault may use them up.
var insertJobs = fmt.Sprintf(`
INSERT INTO river_job (queue, kind, args, max_attempts, scheduled_at, state)
SELECT $1, kind, args::jsonb, %d, due,
       (CASE WHEN due < now() + interval '%d milliseconds' THEN 'available' ELSE 'scheduled' END)::river_job_state
FROM unnest($2::text[], $3::text[], $4::timestamptz[], $5::bigint[]) AS job (kind, args, at, delay_ms),
     LATERAL (SELECT coalesce(at, now()) + delay_ms * interval '1 millisecond' AS due) d`,
	math.MaxInt16, shortDelay.Milliseconds())

// Insert queues jobs in the transaction that causes them, and wakes a worker
// once it has committed.
func (c *Client) Insert(ctx context.Context, tx *db.Tx, queue Queue, jobs ...Job) error {
	if len(jobs) == 0 {
		return nil
	}
	var (
		kinds    = make([]string, len(jobs))
		args     = make([]string, len(jobs))
		ats      = make([]*time.Time, len(jobs))
		delaysMs = make([]int64, len(jobs))
		wakes    = map[time.Duration]bool{}
	)
	for i, job := range jobs {
		encoded, err := encode(job.Args)
		if err != nil {
			return err
		}
		kinds[i], args[i], delaysMs[i] = job.Args.Kind(), encoded, job.Delay.Milliseconds()
		wait := job.Delay
		if !job.At.IsZero() {
			ats[i], wait = &job.At, time.Until(job.At.Add(job.Delay))
		}
		if wait < shortDelay {
			wakes[(max(wait, 0) + wakeStep - 1).Truncate(wakeStep)] = true
		}
	}
	if _, err := tx.Exec(ctx, insertJobs, string(queue), kinds, args, ats, delaysMs); err != nil {
		return err
	}
	for wait := range wakes {
		if wait == 0 {
			tx.Hint(queue.topic())
		} else {
			tx.AfterCommit(func() { c.wake(queue, wait) })
		}
	}
	return nil
}

func encode(args river.JobArgs) (string, error) {
	encoded, err := json.Marshal(args)
	if err != nil {
		return "", fmt.Errorf("encode a %s job: %w", args.Kind(), err)
	}
	return string(encoded), nil
}

// wake tells the workers to fetch after a wait, sparing a job the poll's delay.
func (c *Client) wake(queue Queue, wait time.Duration) {
	notify := func() { c.db.Hints.Notify(queue.topic()) }
	if wait == 0 {
		notify()
		return
	}
	time.AfterFunc(wait, notify)
}

func (q Queue) topic() string { return "jobs:" + string(q) }
