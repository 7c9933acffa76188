package engine

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
)

const clockSyncEvery = 10 * time.Second

// clock tells the database's time without asking it, for a start, which runs the
// core before its transaction. It errs on the early side, so that no flow is
// created in the future.
type clock struct {
	db *db.DB

	mu      sync.Mutex
	reading time.Time // the database's clock,
	readAt  time.Time // and ours at that moment
	askedAt time.Time
	last    time.Time
}

func (c *clock) sync(ctx context.Context) error {
	sent := time.Now()
	reading, err := flowsql.New(c.db.Direct).Clock(ctx)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// The reading was taken after sent, so a clock that was past it then is fast.
	if c.readAt.IsZero() || c.at(sent).After(reading) || c.at(time.Now()).Before(reading) {
		c.reading, c.readAt = reading.UTC(), time.Now()
	}
	return nil
}

// ObserveTime tells the engine a time that the database has passed, so that no flow it starts from now on seems older.
func (e *Engine) ObserveTime(at time.Time) { e.clock.observe(at) }

// observe catches up with a time that the database has told somebody else.
func (c *clock) observe(reading time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := time.Now(); c.at(now).Before(reading) {
		c.reading, c.readAt = reading.UTC(), now
	}
}

func (c *clock) at(local time.Time) time.Time { return c.reading.Add(local.Sub(c.readAt)) }

// next returns the time, in microseconds, and never the same one twice.
func (c *clock) next() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.askedAt) > clockSyncEvery {
		c.askedAt = time.Now()
		go func() { _ = c.sync(context.Background()) }()
	}
	now := c.at(time.Now()).Truncate(time.Microsecond)
	if !now.After(c.last) && c.last.Sub(now) < time.Second {
		now = c.last.Add(time.Microsecond)
	}
	c.last = now
	return now
}

// newUID makes a version 7 UUID that sorts exactly as its time does, so that one
// index orders flows and filters them by time.
func newUID(at time.Time) uuid.UUID {
	uid := FirstUID(at)
	_, _ = rand.Read(uid[8:])
	uid[8] = uid[8]&0x3f | 0x80
	return uid
}

// FirstUID is below the uid of every flow created at or after a time.
func FirstUID(at time.Time) (uid uuid.UUID) {
	micros := uint64(max(at.UnixMicro(), 0))
	binary.BigEndian.PutUint64(uid[:], micros/1000<<16|0x7000|micros%1000*4)
	return uid
}
