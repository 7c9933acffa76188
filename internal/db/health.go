package db

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// logOutageEvery spaces out the log's lines about one cause, which every poll would repeat.
	logOutageEvery = time.Minute
	// diskFullFor is how long Check fails after a write has found the disk full. A check cannot
	// find that out for itself: small writes go on working until a file has to grow.
	diskFullFor = 5 * time.Second
)

// health counts and logs the outages that any of a process's connections meets.
type health struct {
	log *slog.Logger

	mu   sync.Mutex
	seen map[Outage]outageRecord
}

type outageRecord struct {
	count            int64
	last             error
	lastAt, loggedAt time.Time
}

func newHealth(log *slog.Logger) *health { return &health{log: log, seen: map[Outage]outageRecord{}} }

// onServerError sees every error that the server sends, and says whether to keep the connection.
// One that cannot write is dropped, because the address may lead to a new primary by now.
func (h *health) onServerError(_ *pgconn.PgConn, err *pgconn.PgError) (keep bool) {
	if strings.EqualFold(err.Severity, "FATAL") {
		return false // if the cause lasts, the next connection meets it
	}
	outage, known := outageOfCode(err.Code)
	if known && outage != contended {
		h.note(err)
	}
	return outage != readOnly
}

// TraceConnectEnd implements pgx.ConnectTracer. The methods below only complete the interfaces.
func (h *health) TraceConnectEnd(_ context.Context, data pgx.TraceConnectEndData) {
	if data.Err != nil {
		h.note(data.Err)
	}
}

func (*health) TraceConnectStart(ctx context.Context, _ pgx.TraceConnectStartData) context.Context {
	return ctx
}

func (*health) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	return ctx
}

func (*health) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

func (h *health) note(err error) {
	if errors.Is(err, context.Canceled) {
		return
	}
	outage, now := OutageOf(err), time.Now()
	h.mu.Lock()
	record := h.seen[outage]
	record.count, record.last, record.lastAt = record.count+1, err, now
	due := now.Sub(record.loggedAt) >= logOutageEvery
	if due {
		record.loggedAt = now
	}
	h.seen[outage] = record
	h.mu.Unlock()
	if due {
		h.log.Warn(outage.Detail, "cause", outage.Cause, "error", err)
	}
}

func (h *health) record(outage Outage) outageRecord {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.seen[outage]
}

// OutageCount is how many of this process's connections and statements have failed for a reason.
func (d *DB) OutageCount(outage Outage) int64 { return d.health.record(outage).count }

// Check returns nil if the database answers and takes writes. OutageOf explains its error.
func (d *DB) Check(ctx context.Context) error {
	if full := d.health.record(diskFull); time.Since(full.lastAt) < diskFullFor {
		return full.last
	}
	// A read-only server refuses this, although it changes nothing and takes no transaction id.
	_, err := d.Plain().Exec(ctx, "UPDATE secret_key SET sole = sole WHERE false")
	if errors.Is(err, context.DeadlineExceeded) {
		d.health.note(err)
	}
	return err
}
