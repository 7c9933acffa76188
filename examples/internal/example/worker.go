package example

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/sluiceflow/sluice/worker"
)

// WithWorker runs w for as long as the story takes. A worker of your own is
// usually a program by itself, whose main ends with w.Run.
func WithWorker(ctx context.Context, w *worker.Worker, story func(context.Context) error) error {
	both, ctx := errgroup.WithContext(ctx)
	working, stop := context.WithCancel(ctx)
	defer stop()
	both.Go(func() error { return w.Run(working) })
	both.Go(func() error {
		defer stop()
		return story(ctx)
	})
	return both.Wait()
}
