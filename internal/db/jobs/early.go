package jobs

import (
	"context"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// headStart is how long River leaves a job to the process that inserted it, and
	// so what a commit whose reply is lost adds to the job's wait.
	headStart = 5 * time.Second
	// takeAfter is when a job that is still at work is marked as running, as a fetch
	// would have. After a crash it then waits for River's rescue, like any other.
	takeAfter = 250 * time.Millisecond
	// maxEarly leaves a busy process's jobs to River, which fetches many at once and shares them out.
	maxEarly = 2
)

// River's fetch fills in attempted_by. From then on the job is River's.
var (
	insertEarly = fmt.Sprintf(`INSERT INTO river_job (queue, kind, args, max_attempts, scheduled_at, state)
		VALUES ($1, $2, $3::text::jsonb, %d, clock_timestamp() + interval '%d milliseconds', 'available') RETURNING id`, math.MaxInt16, headStart.Milliseconds())
	takeEarly     = `UPDATE river_job SET state = 'running', attempt = 1, attempted_at = now() WHERE id = $1 AND attempted_by IS NULL`
	handBackEarly = `UPDATE river_job SET state = 'available', scheduled_at = now() WHERE id = $1 AND attempted_by IS NULL`
	deleteEarly   = `DELETE FROM river_job WHERE id = $1 AND attempted_by IS NULL`
)

type workFunc func(context.Context, river.JobArgs) error

// early is the jobs that a process works without waiting for River to fetch them.
type early struct {
	workers map[string]workFunc // by kind
	work    sync.WaitGroup

	mu      sync.Mutex
	ctx     context.Context // nil unless the client runs
	running int
}

// Begin is Insert for one job that somebody waits for. A running client with
// little else to do works it as soon as tx has committed.
func (c *Client) Begin(ctx context.Context, tx *db.Tx, queue Queue, args river.JobArgs) error {
	if !c.early.idle() || c.early.workers[args.Kind()] == nil {
		return c.Insert(ctx, tx, queue, Job{Args: args})
	}
	encoded, err := encode(args)
	if err != nil {
		return err
	}
	var id int64
	tx.QueueRow(&id, insertEarly, string(queue), args.Kind(), encoded)
	tx.AfterCommit(func() {
		c.early.start(func(ctx context.Context) { c.workEarly(ctx, queue, id, args) })
	})
	return nil
}

func (e *early) idle() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.ctx != nil && e.running < maxEarly
}

func (e *early) start(work func(context.Context)) {
	e.mu.Lock()
	defer e.mu.Unlock()
	ctx := e.ctx
	if ctx == nil {
		return // it has stopped meanwhile, and the head start will run out
	}
	e.running++
	e.work.Go(func() {
		work(ctx)
		e.mu.Lock()
		defer e.mu.Unlock()
		e.running--
	})
}

// workEarly deletes a job that succeeds. Any other goes to River, with its rules for failure.
func (c *Client) workEarly(ctx context.Context, queue Queue, id int64, args river.JobArgs) {
	// Should one of these fail for good, River still comes to the job in time.
	write := func(ctx context.Context, sql string) {
		_ = db.Retry(ctx, func() error {
			_, err := c.db.Direct.Exec(ctx, sql, id)
			return err
		})
	}
	working, stop := context.WithTimeout(ctx, Timeout)
	taken := make(chan struct{})
	take := time.AfterFunc(takeAfter, func() {
		defer close(taken)
		write(working, takeEarly)
	})
	err := func() (err error) {
		defer fault.Contain(&err)
		return c.early.workers[args.Kind()](working, args)
	}()
	if stop(); !take.Stop() {
		<-taken
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), handBackTimeout)
	defer cancel()
	if err == nil {
		write(ctx, deleteEarly)
		return
	}
	write(ctx, handBackEarly)
	c.wake(queue, 0)
}

// run lets jobs begin until ctx ends, and then ends them as Client.Run says.
func (e *early) run(ctx context.Context, grace time.Duration) {
	work, cancel := context.WithCancel(context.WithoutCancel(ctx))
	e.mu.Lock()
	e.ctx = work
	e.mu.Unlock()
	<-ctx.Done()
	e.mu.Lock()
	e.ctx = nil
	e.mu.Unlock()

	pace.Within(grace, e.work.Wait)
	cancel()
	pace.Within(handBackTimeout, e.work.Wait)
}

func earlyWorker[Args river.JobArgs](worker river.Worker[Args]) workFunc {
	return func(ctx context.Context, args river.JobArgs) error {
		return worker.Work(ctx, &river.Job[Args]{JobRow: &rivertype.JobRow{Kind: args.Kind(), Attempt: 1}, Args: args.(Args)})
	}
}
