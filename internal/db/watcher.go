package db

import (
	"sync"
	"time"
)

// Watcher serves goroutines that wait for rows to change. Hints wake them at once.
// A hint can be lost, so it also polls, with one call for everything that is watched.
// An idle Watcher has no goroutine, and needs no closing.
type Watcher[T any] struct {
	db   *DB
	poll func([]T)

	mu      sync.Mutex
	watched map[*T]struct{}
	polling bool
}

// NewWatcher makes a Watcher around poll, which wakes the waiters of those items
// that have changed. Calls of poll do not overlap.
func NewWatcher[T any](d *DB, poll func([]T)) *Watcher[T] {
	return &Watcher[T]{db: d, poll: poll, watched: map[*T]struct{}{}}
}

// Watch subscribes to hints by topic, and has item polled, until stop is called.
// Watch first, then read.
func (w *Watcher[T]) Watch(item T, onHint map[string]func()) (stop func()) {
	var subscriptions []func()
	for topic, f := range onHint {
		subscriptions = append(subscriptions, w.db.Hints.Subscribe(topic, f))
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.watched[&item] = struct{}{}
	if !w.polling {
		w.polling = true
		go w.run()
	}
	return func() {
		for _, unsubscribe := range subscriptions {
			unsubscribe()
		}
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.watched, &item)
	}
}

func (w *Watcher[T]) run() {
	for {
		time.Sleep(w.db.PollInterval())
		items := w.nextPoll()
		if len(items) == 0 {
			return
		}
		w.poll(items)
	}
}

// nextPoll lists what is watched. With nothing, it records that polling ends.
func (w *Watcher[T]) nextPoll() []T {
	w.mu.Lock()
	defer w.mu.Unlock()
	items := make([]T, 0, len(w.watched))
	for item := range w.watched {
		items = append(items, *item)
	}
	w.polling = len(items) > 0
	return items
}
