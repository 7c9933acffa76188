package db

import (
	"context"
	"slices"
)

type namespaceKey struct{}

// ForNamespace says whose work ctx is for, so that a Batcher can share itself out.
// All work that has no namespace counts as one more.
func ForNamespace(ctx context.Context, namespace int32) context.Context {
	if namespaceOf(ctx) == namespace {
		return ctx
	}
	return context.WithValue(ctx, namespaceKey{}, namespace)
}

func namespaceOf(ctx context.Context) int32 {
	namespace, _ := ctx.Value(namespaceKey{}).(int32)
	return namespace
}

// fairQueue is a bounded queue in which namespaces take turns. One namespace may fill
// it, and then loses its newest items to any that has less.
type fairQueue[T interface{ bytes() int }] struct {
	maxRows, maxBytes int

	rows, bytes int
	byNamespace map[int32]*backlog[T]
	turns       []*backlog[T] // the same backlogs, with the next to be served first
}

// backlog is what one namespace has queued, oldest first.
type backlog[T any] struct {
	namespace int32
	items     []T
	bytes     int
}

// push adds an item, and calls refuse for whatever has to go: the item itself, or others.
func (q *fairQueue[T]) push(namespace int32, item T, refuse func(T)) {
	own := q.byNamespace[namespace]
	if own == nil {
		own = &backlog[T]{namespace: namespace}
		q.byNamespace[namespace], q.turns = own, append(q.turns, own)
	}
	own.items = append(own.items, item)
	q.count(own, +1, item)
	for q.rows > q.maxRows {
		refuse(q.dropFromLargest(own, func(b *backlog[T]) int { return len(b.items) }))
	}
	for q.bytes > q.maxBytes && q.rows > 1 {
		refuse(q.dropFromLargest(own, func(b *backlog[T]) int { return b.bytes }))
	}
}

// dropFromLargest removes the newest item of the largest backlog. In a tie, that is own.
func (q *fairQueue[T]) dropFromLargest(own *backlog[T], size func(*backlog[T]) int) T {
	largest := own
	for _, b := range q.turns {
		if size(b) > size(largest) {
			largest = b
		}
	}
	last := len(largest.items) - 1
	item := largest.items[last]
	largest.items = slices.Delete(largest.items, last, last+1)
	if q.count(largest, -1, item); last == 0 {
		delete(q.byNamespace, largest.namespace)
		q.turns = slices.DeleteFunc(q.turns, func(b *backlog[T]) bool { return b == largest })
	}
	return item
}

// peek returns the item that pop would. The queue must not be empty.
func (q *fairQueue[T]) peek() T { return q.turns[0].items[0] }

// pop removes the oldest item of the namespace whose turn it is.
func (q *fairQueue[T]) pop() T {
	b := q.turns[0]
	item := b.items[0]
	clear(b.items[:1])
	b.items = b.items[1:]
	q.count(b, -1, item)
	switch {
	case len(b.items) == 0:
		delete(q.byNamespace, b.namespace)
		q.turns = q.turns[1:]
	case len(q.turns) > 1:
		q.turns = append(q.turns[1:], b)
	}
	return item
}

func (q *fairQueue[T]) count(b *backlog[T], sign int, item T) {
	q.rows += sign
	q.bytes += sign * item.bytes()
	b.bytes += sign * item.bytes()
}
