package client

import (
	"context"
	"iter"

	"github.com/sluiceflow/sluice/internal/wire"
)

// Flows yields every flow that passes the filter, newest first. Its Limit is the size of a page.
func (c *Client) Flows(ctx context.Context, filter ListFlowsParams) iter.Seq2[FlowSummary, error] {
	return All(func(cursor string) (*FlowList, error) {
		filter.Cursor = cursor
		return c.ListFlows(ctx, &filter)
	})
}

// History yields a flow's whole history, oldest first.
func (c *Client) History(ctx context.Context, id string) iter.Seq2[HistoryEntry, error] {
	return All(func(cursor string) (*HistoryList, error) {
		return c.ListHistory(ctx, id, &ListHistoryParams{Cursor: cursor})
	})
}

// GenerationHistory yields the history of one generation of a flow that continues, oldest first.
func (c *Client) GenerationHistory(ctx context.Context, id string, generation int) iter.Seq2[HistoryEntry, error] {
	return All(func(cursor string) (*HistoryList, error) {
		return c.ListHistory(ctx, id, &ListHistoryParams{Generation: generation, Cursor: cursor})
	})
}

// All yields the items of any list, calling fetch for one page after another. An error is the last thing it yields.
func All[P ~wire.Page[T], T any](fetch func(cursor string) (*P, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for cursor := new(""); cursor != nil; {
			fetched, err := fetch(*cursor)
			if err != nil {
				var none T
				yield(none, err)
				return
			}
			list := wire.Page[T](*fetched)
			for _, item := range list.Items {
				if !yield(item, nil) {
					return
				}
			}
			cursor = list.NextCursor
		}
	}
}
