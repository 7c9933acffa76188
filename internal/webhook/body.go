package webhook

import (
	"bytes"
	"context"
	"io"
	"sync"

	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// A delivery with up to smallBytes of output, error and labels is loaded with its row, and its
	// slot stands for its memory. A larger one takes from the sender's pool before it is loaded.
	smallBytes = 8 << 10
	// bodyCopies is how often a message is in memory at most: as stored, as a body, and twice while it is signed.
	bodyCopies = 4
)

// newBodyPool returns the memory for large messages, which is 64 MiB by default.
func newBodyPool() *pace.Pool { return pace.NewPool(pace.Memory() / 100 * 16) }

// loadLarge waits for the memory of a large message, and fills in its values.
func (s *Sender) loadLarge(ctx, wait context.Context, d *dueDelivery, memory *pace.Share) error {
	if memory.Await(wait, bodyCopies*int(d.StoredBytes)) != nil {
		return context.Cause(wait)
	}
	values, err := s.queries.LoadValues(ctx, webhooksql.LoadValuesParams{FlowUID: d.FlowUID, Replays: d.Replays})
	d.Labels, d.Output, d.Error = values.Labels, values.Output, values.Error
	return err
}

// largeBody gives its memory back once it has been sent, so a receiver that is slow to answer holds none.
type largeBody struct {
	mu     sync.Mutex // net/http reads and closes it in goroutines of its own
	rest   *bytes.Reader
	memory pace.Share
}

func (b *largeBody) Read(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.rest == nil {
		return 0, io.ErrClosedPipe
	}
	return b.rest.Read(p)
}

func (b *largeBody) Close() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.rest = nil
	b.memory.Release()
	return nil
}
