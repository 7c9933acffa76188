package db

import (
	"context"
	"errors"
	"io"
	"net"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/puddle/v2"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
)

var duringOutage = pace.Backoff{First: 100 * time.Millisecond, Longest: time.Second}

// Retryable reports whether err is a passing fault of the database or of the
// way to it, as opposed to a fault of the statement or its data. The write may
// have landed all the same.
func Retryable(err error) bool {
	if err == nil {
		return false
	}
	if f := fault.As(err); f != nil {
		return f.Kind == fault.Unavailable
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		_, known := outageOfCode(server.Code)
		return known
	}
	if _, ok := errors.AsType[net.Error](err); ok {
		return true
	}
	return pgconn.SafeToRetry(err) || pgconn.Timeout(err) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, puddle.ErrClosedPool) ||
		errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

// deadlocked reports a transaction that was rolled back to let another through.
func deadlocked(err error) bool {
	server, ok := errors.AsType[*pgconn.PgError](err)
	return ok && server.Code == "40P01"
}

func lockNotAvailable(err error) bool {
	server, ok := errors.AsType[*pgconn.PgError](err)
	return ok && server.Code == "55P03"
}

// Retry calls f until it succeeds, fails for good, or ctx ends, and returns its
// last error. f must be safe to repeat after it has taken effect.
func Retry(ctx context.Context, f func() error) error {
	return duringOutage.Retry(ctx, Retryable, f)
}
