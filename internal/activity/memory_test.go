package activity

import (
	"bytes"
	"context"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

// counted is an endless reply that adds what is read of it to a total.
type counted struct{ total *atomic.Int64 }

func (c counted) Read(p []byte) (int, error) {
	c.total.Add(int64(len(p)))
	return len(p), nil
}

func TestRepliesWaitForRoomAndAreAllRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const replies, size, memoryBytes = 100, 256 << 10, 6 << 20
		memory := NewReplyMemory(memoryBytes)
		var held atomic.Int64
		var all sync.WaitGroup
		for i := range replies {
			all.Go(func() {
				room := memory.roomFor(pace.Holder{Namespace: int32(i % 3)})
				defer room.release()
				body, err := room.read(t.Context(), io.LimitReader(counted{&held}, size), 2*size)
				if err == nil {
					body, err = room.convert(t.Context(), len(body), func() []byte { return body })
				}
				if err != nil || len(body) != size {
					t.Errorf("read %d bytes: %v", len(body), err)
				}
				time.Sleep(time.Second) // the commit
				if now := held.Add(-size) + size; now > memoryBytes+replies*freeReplyBytes {
					t.Errorf("%d bytes were in memory", now)
				}
			})
		}
		if all.Wait(); memory.Used() != 0 {
			t.Errorf("%d bytes were not given back", memory.Used())
		}
	})
}

// stalled is a reply that sends nothing more.
type stalled struct{ ctx context.Context }

func (s stalled) Read([]byte) (int, error) {
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}

func TestStalledLargeRepliesHoldUpNeitherSmallOnesNorAnotherHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit = 4 << 20
		memory, start := NewReplyMemory(120<<20), make([]byte, limit/2)
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		var all sync.WaitGroup
		for range 200 {
			all.Go(func() {
				room := memory.roomFor(pace.Holder{Name: "slow"})
				defer room.release()
				_, _ = room.read(ctx, io.MultiReader(bytes.NewReader(start), stalled{ctx}), limit)
			})
		}
		synctest.Wait()
		for host, size := range map[string]int{"slow": freeReplyBytes - 1, "other": limit - 1} {
			room := memory.roomFor(pace.Holder{Name: host})
			body, err := room.read(ctx, strings.NewReader(strings.Repeat("x", size)), limit)
			if err == nil {
				_, err = room.convert(ctx, len(body), func() []byte { return body })
			}
			if room.release(); err != nil || ctx.Err() != nil {
				t.Errorf("a reply of %d bytes from %s waited: %v", size, host, err)
			}
		}
		stop()
		if all.Wait(); memory.Used() != 0 {
			t.Errorf("%d bytes were not given back", memory.Used())
		}
	})
}
