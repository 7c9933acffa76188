package http

import (
	"context"

	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/wire"
)

// getWithKeys handles the GET of a limit or a budget, which may choose the keys to show.
func getWithKeys[T any](get func(context.Context, int32, string, queue.KeyFilter) (T, error)) func(*call) error {
	return func(c *call) error {
		keys := queue.KeyFilter{Match: c.query.text("match"), Cursor: c.query.text("cursor")}
		if c.query.values.Has("key") { // the empty key is a key
			keys.Key = new(c.query.text("key"))
		}
		if c.query.err != nil {
			return c.query.err
		}
		if keys.Key != nil && keys.Match+keys.Cursor != "" {
			return badParameter("key asks for one key, so it cannot go with match or cursor")
		}
		rule, err := get(c.ctx, c.caller.Namespace, c.param("name"), keys)
		return c.replyNamed(rule, false, err)
	}
}

func (s *Server) releaseLimit(c *call) error {
	var body wire.LimitRelease
	if err := c.decode(&body); err != nil {
		return err
	}
	return c.reply(s.Queue.ReleaseKey(c.ctx, c.caller.Namespace, c.param("name"), body.Key))
}

func (s *Server) listBlockedKeys(c *call) error {
	return list(c, func(cursor string, limit int) ([]wire.BlockedKey, string, error) {
		return s.Queue.BlockedKeys(c.ctx, c.caller.Namespace, cursor, limit)
	})
}

func (s *Server) listLimits(c *call) error {
	return list(c, keyset(c, s.Queue.ListLimits, func(l wire.Limit) string { return l.Name }))
}

func (s *Server) listBudgets(c *call) error {
	return list(c, keyset(c, s.Queue.ListBudgets, func(b wire.Budget) string { return b.Name }))
}
