package activity

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// freeReplyBytes of each reply are read without asking. The number of slots bounds them.
	freeReplyBytes = 32 << 10
	// conversionCopies is how often a body is in memory while it becomes a step's value.
	conversionCopies = 6
)

// ReplyMemory bounds the bytes of http steps' replies. A reply that finds no room is left
// unread on its connection until there is, so its call is never made again for that.
//
// A reply draws on three pools in order, and waits only for a later one than those it
// holds. So replies cannot block each other for ever.
type ReplyMemory struct {
	// growing is taken bit by bit, and never waited for. So a slow reply holds only what it has sent.
	growing *pace.Pool
	// whole has room for all that a reply may still become, once it cannot grow.
	whole *pace.Pool
	// results is held from a reply's conversion until its commit. No server can prolong that.
	results *pace.Pool
}

// NewReplyMemory returns room for so many bytes in all.
func NewReplyMemory(bytes int) *ReplyMemory {
	return &ReplyMemory{growing: pace.NewPool(bytes / 6), whole: pace.NewPool(bytes / 3), results: pace.NewPool(bytes / 2)}
}

// Used is how many bytes are taken.
func (m *ReplyMemory) Used() int { return m.growing.Used() + m.whole.Used() + m.results.Used() }

// replyRoom is one reply's part of a ReplyMemory.
type replyRoom struct {
	growing, whole, result pace.Share
	reserved               bool // whole has room for all of it
}

func (m *ReplyMemory) roomFor(holder pace.Holder) *replyRoom {
	return &replyRoom{growing: m.growing.Share(holder), whole: m.whole.Share(holder), result: m.results.Share(holder)}
}

// read reads up to limit bytes, and takes room for them first.
func (r *replyRoom) read(ctx context.Context, reader io.Reader, limit int) ([]byte, error) {
	body := make([]byte, 0, min(limit, 512))
	for len(body) < limit {
		if len(body) == cap(body) {
			size, err := r.grow(ctx, 2*len(body), limit)
			if err != nil {
				return body, err
			}
			body = append(make([]byte, 0, size), body...)
		}
		n, err := reader.Read(body[len(body):cap(body)])
		if body = body[:len(body)+n]; errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return body, err
		}
	}
	return body, nil
}

// addWindow takes room for a decoder's window, before anything is read. It takes the
// reply's own room with it, because a reply may not wait for a pool that it holds.
func (r *replyRoom) addWindow(ctx context.Context, windowBytes, limit int) error {
	if windowBytes == 0 {
		return nil
	}
	if err := r.whole.Await(ctx, windowBytes+limit); err != nil {
		return noRoom(err)
	}
	r.reserved = true
	return nil
}

// grow takes room for a buffer of the wanted size, or else waits for one of the limit. It returns the size.
func (r *replyRoom) grow(ctx context.Context, wanted, limit int) (int, error) {
	if wanted = min(wanted, limit); wanted <= freeReplyBytes || r.reserved || r.growing.TryResize(wanted) {
		return wanted, nil
	}
	if err := r.whole.Await(ctx, limit); err != nil {
		return 0, noRoom(err)
	}
	r.growing.Release()
	return limit, nil
}

// convert waits for room to turn a reply of so many bytes into a result, and then keeps only the result's.
func (r *replyRoom) convert(ctx context.Context, bytes int, convert func() []byte) ([]byte, error) {
	if err := r.result.Await(ctx, conversionCopies*bytes); err != nil {
		return nil, noRoom(err)
	}
	result := convert()
	r.growing.Release()
	r.whole.Release()
	r.result.TryResize(min(len(result), r.result.Amount()))
	return result, nil
}

func (r *replyRoom) release() {
	r.growing.Release()
	r.whole.Release()
	r.result.Release()
}

func noRoom(err error) error {
	return fmt.Errorf("the worker's memory was full of other replies: %w", err)
}
