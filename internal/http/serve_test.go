package http_test

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"testing"

	"github.com/sluiceflow/sluice/internal/http"
)

func TestServeIsDoneWithItsListenerWhenItReturns(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for range 100 {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		if err := http.Serve(ended, listener, http.Starting(ended.Err), slog.New(slog.DiscardHandler)); err != nil {
			t.Fatal(err)
		}
		if err := listener.Close(); !errors.Is(err, net.ErrClosed) {
			t.Fatalf("the listener was still open: closing it gave %v", err)
		}
	}
}
