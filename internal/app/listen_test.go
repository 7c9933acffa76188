package app

import (
	"log/slog"
	"net"
	"testing"
	"time"
)

// A start that ends just as the stand-in begins must still get a port that accepts.
func TestAnsweringUnavailableHandsThePortBackWheneverItIsStopped(t *testing.T) {
	api, err := bind("SLUICE_LISTEN", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	l := listeners{api: api}
	defer l.close()
	for round := range 500 {
		l.answerUnavailable(time.Duration(round%5)*time.Microsecond, t.Context().Err, slog.New(slog.DiscardHandler))()
		caller, err := net.Dial("tcp", api.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		accepted, err := api.Accept()
		_ = caller.Close()
		if err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
		_ = accepted.Close()
	}
}
