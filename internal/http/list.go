package http

import "context"

// page is the shape of every list.
type page[T any] struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"next_cursor"`
}

// pager fetches one page, and the cursor of the next, which is empty at the end.
type pager[T any] = func(cursor string, limit int) (items []T, next string, err error)

// list answers with the page that limit and cursor ask for.
func list[From, To any](c *call, show func(From) To, fetch pager[From]) error {
	cursor, limit := c.query.page()
	if c.query.err != nil {
		return c.query.err
	}
	items, next, err := fetch(cursor, limit)
	return c.reply(page[To]{convert(items, show), orNull(next)}, err)
}

// byName pages through things whose cursor is the last name seen.
func byName[T any](c *call, after func(context.Context, int32, string, int) ([]T, error), name func(T) string) pager[T] {
	return func(cursor string, limit int) ([]T, string, error) {
		items, err := after(c.ctx, c.caller.Namespace, cursor, limit+1)
		items, next := cut(items, limit, name)
		return items, next, err
	}
}

// cut makes a page of items, of which one more than limit shows that another follows.
func cut[T any](items []T, limit int, cursor func(T) string) (page []T, next string) {
	if len(items) <= limit {
		return items, ""
	}
	return items[:limit], cursor(items[limit-1])
}

func convert[From, To any](items []From, show func(From) To) []To {
	shown := make([]To, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return shown
}

func asIs[T any](v T) T { return v }

// orNull makes null of a zero value.
func orNull[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}

// orElse gives an optional field's value, or its default.
func orElse[T any](given *T, absent T) T {
	if given == nil {
		return absent
	}
	return *given
}
