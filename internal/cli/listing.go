package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sluiceflow/sluice/internal/wire"
)

// listing says how to show one kind of list.
type listing[T any] struct {
	columns string // separated by commas
	row     func(T) []string
	empty   string // what to say in place of an empty table
	paging  paging // everything, unless it has a Limit
}

// paging are the flags of a list that can be very long.
type paging struct {
	Limit  uint   `default:"50" placeholder:"50" help:"The most items to show. 0 shows all."`
	Cursor string `help:"Go on from the next_cursor of an earlier list."`
}

// printList reads page after page. Under --json it prints them as one, without holding them.
func printList[P ~wire.Page[T], T any](v *server, l listing[T], fetch func(cursor string, size int) (*P, error)) error {
	rows := [][]string{strings.Split(l.columns, ",")}
	cursor, shown, opening := &l.paging.Cursor, uint(0), `{"items":[`
	for cursor != nil && (l.paging.Limit == 0 || shown < l.paging.Limit) {
		size := uint(wire.MaxPageItems)
		if l.paging.Limit > 0 {
			size = min(size, l.paging.Limit-shown)
		}
		fetched, err := fetch(*cursor, int(size))
		if err != nil {
			return err
		}
		typed := wire.Page[T](*fetched)
		if v.JSON {
			fmt.Fprint(v.out, opening)
			opening = ""
			if err := printItems(v, shown > 0); err != nil {
				return err
			}
		} else {
			for _, item := range typed.Items {
				rows = append(rows, l.row(item))
			}
		}
		cursor, shown = typed.NextCursor, shown+uint(len(typed.Items))
	}
	switch {
	case v.JSON:
		next, err := json.Marshal(cursor)
		fmt.Fprintf(v.out, "],\"next_cursor\":%s}\n", next)
		return err
	case shown == 0:
		v.err.line("%s", l.empty)
	default:
		v.out.table(rows)
	}
	if cursor != nil {
		v.err.line("There are more: raise --limit, or add --cursor=%s", shellWord(*cursor))
	}
	return nil
}

func printItems(v *server, comma bool) error {
	items, err := v.lastItems()
	for _, item := range items {
		if comma {
			fmt.Fprint(v.out, ",")
		}
		comma = true
		fmt.Fprint(v.out, compact(item))
	}
	return err
}

// lastItems returns the items of the latest page, as they came.
func (v *server) lastItems() ([]json.RawMessage, error) {
	var raw wire.Page[json.RawMessage]
	err := json.Unmarshal(v.last.get(), &raw)
	return raw.Items, err
}
