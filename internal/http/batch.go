package http

import (
	"encoding/json"
	"net/http"

	"github.com/sluiceflow/sluice/internal/wire"
)

// batchItem is a wire.BatchItem that holds the result of the function problem.
type batchItem struct {
	wire.BatchItem
	Problem map[string]any `json:"problem,omitempty"`
}

// batchOutcome is what became of one start or event.
type batchOutcome struct {
	id      string
	created bool
	err     error
}

// answerBatch handles the list in a body's member. Each entry is decoded by itself, so that a wrong one fails alone.
func answerBatch[T any](c *call, member string, list json.RawMessage, limit int, decode func([]byte) (request T, id string, err error), store func([]T) []batchOutcome) error {
	texts, err := split(member, list, limit)
	if err != nil {
		return err
	}
	items := make([]batchItem, len(texts))
	var requests []T
	var places []int // of each request in items
	for i, text := range texts {
		if request, id, err := decode(text); err != nil {
			items[i] = c.showOutcome(batchOutcome{id: id, err: err})
		} else {
			requests, places = append(requests, request), append(places, i)
		}
	}

	c.allow(bulkTimeout)
	unavailable := 0
	for i, outcome := range store(requests) {
		if items[places[i]] = c.showOutcome(outcome); items[places[i]].Status == http.StatusServiceUnavailable {
			unavailable, err = unavailable+1, outcome.err
		}
	}
	// When nothing got through, the status says so, and ordinary clients try again.
	if err != nil && unavailable == len(requests) {
		return err
	}
	return c.reply(map[string]any{"items": items}, nil)
}

func (c *call) showOutcome(o batchOutcome) batchItem {
	if o.err == nil {
		return batchItem{BatchItem: wire.BatchItem{Status: storedStatus(o.created), ID: o.id}}
	}
	f := c.server.explain(c, o.err)
	return batchItem{BatchItem: wire.BatchItem{Status: statuses[f.Kind], ID: o.id}, Problem: problem(f)}
}
