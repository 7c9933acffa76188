package db

import (
	"context"
	"log/slog"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

// RunInBackground calls step at intervals until ctx ends, and logs a fault that is not an outage as a warning.
// While step reports that more is left, it only rests for as long as step took, which leaves the database half of its time.
func RunInBackground(ctx context.Context, every time.Duration, log *slog.Logger, warning string, step func(context.Context) (more bool, err error)) {
	for ctx.Err() == nil {
		began := time.Now()
		more, err := step(ctx)
		if err != nil && ctx.Err() == nil && !Retryable(err) {
			log.Warn(warning, "error", err)
		}
		if more && err == nil {
			pace.Sleep(ctx, min(time.Since(began), every))
		} else {
			pace.Sleep(ctx, pace.UntilTick(every))
		}
	}
}
