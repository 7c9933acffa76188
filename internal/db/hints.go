package db

import (
	"context"
	"crypto/rand"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/time/rate"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	maxNotifyBytes = 7900 // PostgreSQL allows just under 8,000
	maxUnsentHints = 50000
	// A quiet process sends each hint at once; a busy one gathers them.
	notifyEvery = 10 * time.Millisecond
	notifyBurst = 20
	// A listener that has heard nothing for this long checks its connection.
	listenerQuiet  = 20 * time.Second
	reconnectPause = 500 * time.Millisecond
)

const notify = `SELECT pg_notify('sluice', m) FROM unnest($1::text[]) m`

// Hints tells this process and the others that something is worth a look. A
// hint can be lost, so whoever waits for one also polls.
type Hints struct {
	pool    *pgxpool.Pool
	timeout time.Duration // of a NOTIFY
	log     *slog.Logger
	sender  string // marks our own notifications, which were delivered directly
	rate    *rate.Limiter
	wake    chan struct{}
	cancel  context.CancelFunc
	done    sync.WaitGroup

	mu          sync.Mutex
	subscribers map[string]map[*func()]struct{}
	unsent      map[string]struct{}
}

func startHints(pool *pgxpool.Pool, listen bool, log *slog.Logger) *Hints {
	ctx, cancel := context.WithCancel(context.Background())
	h := &Hints{
		pool: pool, timeout: pool.Config().PingTimeout, log: log, sender: rand.Text()[:10], wake: make(chan struct{}, 1), cancel: cancel,
		rate:        rate.NewLimiter(rate.Every(notifyEvery), notifyBurst),
		subscribers: map[string]map[*func()]struct{}{}, unsent: map[string]struct{}{},
	}
	h.done.Go(func() { h.send(ctx) })
	if listen {
		h.done.Go(func() { h.listen(ctx) })
	}
	return h
}

func (h *Hints) stop() {
	h.cancel()
	h.done.Wait()
}

// Subscribe calls f, which must not block, at each hint on topic. It is also
// called when hints may have been missed. Subscribe first, then read.
func (h *Hints) Subscribe(topic string, f func()) (cancel func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.subscribers[topic] == nil {
		h.subscribers[topic] = map[*func()]struct{}{}
	}
	h.subscribers[topic][&f] = struct{}{}
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.subscribers[topic], &f)
		if len(h.subscribers[topic]) == 0 {
			delete(h.subscribers, topic)
		}
	}
}

// Notify sends a hint. Call it after the commit: NOTIFY inside a transaction
// makes all commits queue for one lock. A topic is short and has no line break.
func (h *Hints) Notify(topics ...string) {
	if len(topics) == 0 {
		return
	}
	h.deliver(topics...)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		if len(h.unsent) < maxUnsentHints {
			h.unsent[topic] = struct{}{}
		}
	}
	pace.Wake(h.wake)
}

// deliver calls this process's subscribers.
func (h *Hints) deliver(topics ...string) {
	var due []*func()
	h.mu.Lock()
	for _, topic := range topics {
		for f := range h.subscribers[topic] {
			due = append(due, f)
		}
	}
	h.mu.Unlock()
	for _, f := range due {
		(*f)()
	}
}

func (h *Hints) send(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.wake:
		}
		if h.rate.Wait(ctx) != nil {
			return
		}
		if messages := h.takeUnsent(); len(messages) > 0 {
			ctx, cancel := context.WithTimeout(ctx, h.timeout)
			_, _ = h.pool.Exec(ctx, notify, messages)
			cancel()
		}
	}
}

// takeUnsent makes messages of the unsent topics: the sender, then a topic a line.
func (h *Hints) takeUnsent() (messages []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	defer clear(h.unsent)
	var lines []byte
	for topic := range h.unsent {
		if len(lines)+len(topic) > maxNotifyBytes {
			messages, lines = append(messages, h.sender+string(lines)), lines[:0]
		}
		lines = append(append(lines, '\n'), topic...)
	}
	if len(lines) > 0 {
		messages = append(messages, h.sender+string(lines))
	}
	return messages
}

func (h *Hints) listen(ctx context.Context) {
	for {
		err := h.listenOnce(ctx)
		if !pace.Sleep(ctx, reconnectPause) {
			return
		}
		h.log.Debug("listening for hints again", "error", err)
	}
}

// The first release listens with the same statement less its comment, and pg_stat_activity shows which is which.
const listenStatement = "LISTEN sluice -- since release 2"

// CountFirstReleaseProcesses counts those that are connected as our role. It misses any behind a pooler.
const CountFirstReleaseProcesses = `SELECT count(*) FROM pg_stat_activity
	WHERE datname = current_database() AND usename = session_user AND query = 'LISTEN sluice'`

func (h *Hints) listenOnce(ctx context.Context) error {
	conn, err := pgx.ConnectConfig(ctx, h.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	subscribe := func() error {
		ctx, cancel := context.WithTimeout(ctx, connectTimeout)
		defer cancel()
		_, err := conn.Exec(ctx, listenStatement)
		return err
	}
	if err := subscribe(); err != nil {
		return err
	}
	h.deliver(h.topics()...)
	for {
		quiet, cancel := context.WithTimeout(ctx, listenerQuiet)
		message, err := conn.WaitForNotification(quiet)
		cancel()
		if pgconn.Timeout(err) && ctx.Err() == nil {
			err = subscribe()
		}
		if err != nil {
			return err
		}
		if message != nil && !strings.HasPrefix(message.Payload, h.sender) {
			h.deliver(strings.Split(message.Payload, "\n")[1:]...)
		}
	}
}

func (h *Hints) topics() (all []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for topic := range h.subscribers {
		all = append(all, topic)
	}
	return all
}
