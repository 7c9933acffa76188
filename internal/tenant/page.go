package tenant

import (
	"github.com/sluiceflow/sluice/internal/payload"
)

// page converts up to limit rows. A further row shows that there is a next page.
func page[Row, Item any](rows []Row, limit int, convert func(Row) (item Item, cursor string)) (items []Item, next string) {
	items = make([]Item, min(len(rows), limit))
	for i := range items {
		items[i], next = convert(rows[i])
	}
	if len(rows) <= limit {
		return items, ""
	}
	return items, next
}

func isNameCursor(cursor string) bool { return cursor == "" || isName(cursor) }

// isName keeps from PostgreSQL what it would refuse, and what nothing can be called.
func isName(name string) bool { return payload.CheckName("name", name) == nil }
