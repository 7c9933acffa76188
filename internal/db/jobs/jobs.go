// Package jobs is where River is set up: its queues, its timings, and the way
// round each of its traps. A job carries ids only, and must be harmless when it
// runs late or twice, because River has no fencing.
package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/sluiceflow/sluice/internal/db"
)

// Queue names a set of jobs with workers of its own.
type Queue string

// The queues. Deliveries are apart, so that neither kind waits behind the other.
const (
	Deliveries Queue = "deliveries"
	Upkeep     Queue = "upkeep" // schedule ticks, retention and housekeeping
)

// queueWorkers bounds the jobs that one process holds. Most delivery jobs hold
// only ids while they wait; internal/webhook bounds the requests.
var queueWorkers = map[Queue]int{Deliveries: 4096, Upkeep: 8}

// Timeout bounds a job whose worker names no timeout of its own, and is how
// long a dead process's job stays taken. River looks for those every 30 s and
// schedules every 5 s, so they run again well within two minutes.
const Timeout = 45 * time.Second

const (
	// A lone job is fetched at once. This only spaces fetches out under load.
	fetchCooldown = 2 * time.Millisecond
	// After the grace, for cancelled jobs to return and be handed back.
	handBackTimeout = 3 * time.Second
)

// Client inserts jobs and, once Run is called, works them. The api never calls
// Run, and its client costs nothing.
type Client struct {
	db       *db.DB
	log      *slog.Logger
	workers  *river.Workers
	periodic []*river.PeriodicJob
	early    early
}

// New makes a client with no workers.
func New(d *db.DB, log *slog.Logger) *Client {
	return &Client{db: d, log: log, workers: river.NewWorkers(), early: early{workers: map[string]workFunc{}}}
}

// Register adds the worker for one kind of job. Call it before Run.
func Register[Args river.JobArgs](c *Client, worker river.Worker[Args]) {
	river.AddWorker(c.workers, worker)
	var args Args
	c.early.workers[args.Kind()] = earlyWorker(worker)
}

// Every queues args on Upkeep at an interval, in one process among all, and
// whenever a process becomes River's leader. Runs are missed when a process
// dies, and a failed job is not retried, so each must do all that is due.
// Call it before Run.
func (c *Client) Every(interval time.Duration, args river.JobArgs) {
	job := func() (river.JobArgs, *river.InsertOpts) {
		return args, &river.InsertOpts{Queue: string(Upkeep), MaxAttempts: 1}
	}
	c.periodic = append(c.periodic,
		river.NewPeriodicJob(river.PeriodicInterval(interval), job, &river.PeriodicJobOpts{RunOnStart: true}))
}

// Run works jobs until ctx ends. Running jobs then have the grace to finish,
// after which they are cancelled and handed back for another process.
func (c *Client) Run(ctx context.Context, grace time.Duration) error {
	listener, unsubscribe := listenForHints(c.db)
	defer unsubscribe()
	client, err := river.NewClient(newDriver(c.db, listener), c.config(grace))
	if err != nil {
		return fmt.Errorf("set up jobs: %w", err)
	}
	err = db.Retry(ctx, func() error { return client.Start(ctx) })
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("start jobs: %w", err)
	}
	var begun sync.WaitGroup
	begun.Go(func() { c.early.run(ctx, grace) })
	defer begun.Wait()
	<-ctx.Done()

	stopCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace+handBackTimeout)
	defer cancel()
	if err := client.Stop(stopCtx); err != nil {
		c.log.Warn("some jobs were not handed back; another worker will run them within two minutes")
	}
	return nil
}

func (c *Client) config(grace time.Duration) *river.Config {
	queues := make(map[string]river.QueueConfig, len(queueWorkers))
	for queue, workers := range queueWorkers {
		queues[string(queue)] = river.QueueConfig{MaxWorkers: workers}
	}
	return &river.Config{
		Queues:               queues,
		Workers:              c.workers,
		PeriodicJobs:         c.periodic,
		Middleware:           []rivertype.Middleware{river.WorkerMiddlewareFunc(c.guard)},
		Schema:               c.db.Schema,
		ReindexerSchedule:    river.NeverSchedule(), // a reindex that meets a long snapshot leaves invalid indexes behind
		RetryPolicy:          retryPolicy{},
		Logger:               slog.New(newQuietHandler(c.log.Handler())),
		FetchCooldown:        fetchCooldown,
		FetchPollInterval:    c.db.PollInterval(), // for delayed jobs and lost hints
		FetchOnlyKnownKinds:  true,                // leaves a newer release's jobs to that release
		JobTimeout:           Timeout,
		RescueStuckJobsAfter: Timeout,
		SoftStopTimeout:      max(grace, time.Millisecond), // zero would mean for ever
		// River deletes finished jobs every 30 s. What they did is recorded elsewhere.
		CompletedJobRetentionPeriod: time.Millisecond,
		CancelledJobRetentionPeriod: time.Hour,
		DiscardedJobRetentionPeriod: time.Hour,
	}
}
