package world

import (
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
)

func TestSkippingToTheEndOfAFlowThatAlwaysContinuesIsRefused(t *testing.T) {
	w := New(Options{Start: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), Definition: func(string) (*definition.Definition, error) {
		return definition.Parse([]byte("steps: [{name: a, sleep: 1s}, {name: b, continue: {}}]"))
	}})
	if err := w.Start(Start{ID: "f"}); err != nil {
		t.Fatal(err)
	}
	w.after(0, func() error { // spares the test all but the last few
		w.generations += MaxGenerationsToEnd - 5
		return nil
	})
	if err := w.RunToEnd(t.Context()); err == nil || !strings.Contains(err.Error(), "run_for") || w.Elapsed() != 6*time.Second {
		t.Errorf("after %v: %v", w.Elapsed(), err)
	}
}
