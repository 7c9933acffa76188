package http

import (
	"context"
	"errors"

	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/wire"
)

type page[T any] = wire.Page[T]

// pager fetches one page, and the cursor of the next, which is empty at the end.
type pager[T any] = func(cursor string, limit int) (items []T, next string, err error)

// maxPageBytes bounds the rows that one page of several items is made from.
const maxPageBytes = 8 << 20

// list answers with the page that the query's limit and cursor ask for, or with a shorter one if its items are large.
func list[T any](c *call, fetch pager[T]) error {
	cursor, limit := c.query.page()
	if c.query.err != nil {
		return c.query.err
	}
	for {
		if c.account.Limit = maxPageBytes; limit == 1 {
			c.account.Limit = 0
		}
		items, next, err := fetch(cursor, limit)
		if !errors.Is(err, pace.ErrOverLimit) {
			return c.reply(page[T]{Items: items, NextCursor: orNull(next)}, err)
		}
		c.account.Forget()
		limit = max(limit/4, 1)
	}
}

// listConverted is list for items that are not wire types yet.
func listConverted[From, To any](c *call, show func(From) To, fetch pager[From]) error {
	return list(c, func(cursor string, limit int) ([]To, string, error) {
		items, next, err := fetch(cursor, limit)
		return convert(items, show), next, err
	})
}

// keyset makes a pager of a function that lists a namespace's items after a given
// one. It asks for one item more than the limit, to learn whether a page follows.
func keyset[T any](c *call, listAfter func(ctx context.Context, namespace int32, after string, limit int) ([]T, error), cursorOf func(T) string) pager[T] {
	return func(cursor string, limit int) ([]T, string, error) {
		items, err := listAfter(c.ctx, c.caller.Namespace, cursor, limit+1)
		if len(items) <= limit {
			return items, "", err
		}
		return items[:limit], cursorOf(items[limit-1]), err
	}
}
