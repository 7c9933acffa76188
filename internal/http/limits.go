package http

import (
	"context"

	"github.com/sluiceflow/sluice/internal/wire"
)

// getByKey handles the GET of a limit or a budget, which may ask for the use of one key.
func getByKey[T any](get func(context.Context, int32, string, *string) (T, error)) func(*call) error {
	return func(c *call) error {
		var key *string
		if c.query.values.Has("key") { // the empty key is a key
			key = new(c.query.text("key"))
		}
		if c.query.err != nil {
			return c.query.err
		}
		rule, err := get(c.ctx, c.caller.Namespace, c.param("name"), key)
		return c.replyNamed(rule, false, err)
	}
}

func (s *Server) listLimits(c *call) error {
	return list(c, keyset(c, s.Queue.ListLimits, func(l wire.Limit) string { return l.Name }))
}

func (s *Server) listBudgets(c *call) error {
	return list(c, keyset(c, s.Queue.ListBudgets, func(b wire.Budget) string { return b.Name }))
}
