package http

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	headerTimeout  = 10 * time.Second
	maxHeaderBytes = 64 << 10
	// idleTimeout outlasts that of common clients and proxies, so that they close first.
	idleTimeout = 2 * time.Minute
	// shutdownTimeout lets a request that is under way reach its own timeout.
	shutdownTimeout = workTimeout + 2*time.Second
)

// Serve answers requests until ctx ends, then gives those under way a bounded time to finish.
// It has closed the listener when it returns.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, logger *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		// Neither cuts a long poll short: net/http lifts the first once the body
		// is read, and a call moves the second just before it writes.
		ReadTimeout:  transferTimeout,
		WriteTimeout: transferTimeout,
		IdleTimeout:  idleTimeout,
		ErrorLog:     slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
	}
	bounded := newBoundedListener(listener, pace.Memory())
	bounded.watch(server)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(bounded) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	var closing error
	if server.Shutdown(grace) != nil {
		logger.Warn("closing connections that did not finish in time")
		closing = server.Close()
	}
	// Shutdown does not wait for a server that had yet to begin, which closes the listener later.
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return closing
}
