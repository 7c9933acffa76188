// Package worker runs Go functions as Sluice activities, and as whole flows.
//
//	w := worker.New(worker.Options{}) // reads SLUICE_URL and SLUICE_API_KEY
//	worker.Register(w, "ship-order", func(ctx context.Context, order Order) (Parcel, error) {
//		return carrier.Book(ctx, order, worker.TaskOf(ctx).IdempotencyKey)
//	})
//	err := w.Run(ctx)
//
// An activity runs at least once, and exactly one outcome is recorded. Its
// context ends when the attempt times out, the flow is cancelled, the lease is
// lost or the grace period of a shutdown is over.
package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"time"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Options configures a [Worker]. Every field may be left out.
type Options struct {
	// URL is the api's address: SLUICE_URL, or else http://127.0.0.1:8080.
	URL string
	// APIKey needs the work role. The default is SLUICE_API_KEY.
	APIKey string
	// Name shows in a flow's history. The default is the host name and process id.
	Name string

	// Slots is the most tasks that run at once. The default is 256.
	Slots int
	// Lease is how long a task waits before it goes to another worker if this one
	// dies. It is renewed while the task runs. The default is 30 seconds.
	Lease time.Duration
	// Grace is how long running tasks may go on once Run's context has ended. The
	// default is 20 seconds; a negative value interrupts them as soon as the open
	// claim is safely over, which takes 250 ms to about 2 seconds.
	Grace time.Duration

	// Capabilities, Locality and IsolationLevel are matched against a policy's
	// routing_requirements.
	Capabilities   []string
	Locality       string
	IsolationLevel string

	// HTTPClient makes the calls. Its Timeout, if any, must allow a claim to wait
	// for 20 seconds.
	HTTPClient *http.Client
	// Logger defaults to slog.Default.
	Logger *slog.Logger
}

// Worker claims and runs the tasks of the activities registered with it.
// Register everything before calling [Worker.Run].
type Worker struct {
	opts       Options
	activities map[string]binder
	mistakes   []error
}

// binder makes an activity once there is an api for it to talk to.
type binder func(*apiSource) runner.Activity

// New makes a worker. Mistakes in the options are reported by [Worker.Run].
func New(opts Options) *Worker {
	return &Worker{opts: opts, activities: make(map[string]binder)}
}

func (w *Worker) add(name string, bind binder) {
	err := payload.CheckName("activity", name)
	switch {
	case name == "http" || name == "echo":
		err = fmt.Errorf("the activity %q is built in; choose another name", name)
	case w.activities[name] != nil:
		err = fmt.Errorf("the activity %q is registered twice", name)
	}
	if err != nil {
		w.mistakes = append(w.mistakes, err)
	}
	w.activities[name] = bind
}

// Run works until ctx ends. Then it stops claiming, lets running tasks finish
// within the grace period, hands the rest back and returns nil.
//
// While the api cannot be reached, Run logs that once and keeps trying. It
// returns an error only for what waiting will not mend, such as a wrong key.
func (w *Worker) Run(ctx context.Context) error {
	if err := errors.Join(w.mistakes...); err != nil {
		return err
	}
	client := w.opts.HTTPClient
	if client == nil {
		client = newHTTPClient(cmp.Or(w.opts.Slots, runner.DefaultSlots))
		defer client.CloseIdleConnections()
	}
	api, err := connect(
		cmp.Or(w.opts.URL, os.Getenv("SLUICE_URL"), "http://127.0.0.1:8080"),
		cmp.Or(w.opts.APIKey, os.Getenv("SLUICE_API_KEY")), client)
	if err != nil {
		return err
	}
	source := &apiSource{connection: api, identity: wire.Claim{
		Worker: cmp.Or(w.opts.Name, runner.DefaultName()), Capabilities: w.opts.Capabilities,
		Locality: w.opts.Locality, IsolationLevel: w.opts.IsolationLevel,
	}}
	activities := make(map[string]runner.Activity, len(w.activities))
	for name, bind := range w.activities {
		activities[name] = bind(source)
	}
	r, err := runner.New(source, activities, runner.Options{
		Slots: w.opts.Slots, Lease: w.opts.Lease, Grace: w.opts.Grace, Logger: w.opts.Logger,
	})
	if err != nil {
		return err
	}
	return r.Run(ctx)
}

// newHTTPClient keeps a connection for each slot and one for the claim. Frames and large results
// each take one, and net/http's default would keep two and open the others anew every time.
func newHTTPClient(slots int) *http.Client {
	return &http.Client{Transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: slots + 1,
		IdleConnTimeout:     30 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 10 * time.Second},
	}}
}
