package worker

import (
	"testing"
	"time"
)

// SetStrayPatience changes strayPatience for a test that is not parallel.
func SetStrayPatience(t *testing.T, patience time.Duration) {
	was := strayPatience
	strayPatience = patience
	t.Cleanup(func() { strayPatience = was })
}
