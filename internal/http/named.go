package http

import (
	"context"
)

// putNamed handles the PUT of a limit, a budget or a schedule. put decodes the body.
func putNamed[T any](put func(context.Context, int32, string, []byte) (T, bool, error)) func(*call) error {
	return func(c *call) error {
		body, err := c.readObject()
		if err != nil {
			return err
		}
		return c.replyStored(put(c.ctx, c.caller.Namespace, c.param("name"), body))
	}
}

// deleteNamed handles the DELETE of whatever has a {name} in its path.
func deleteNamed(remove func(context.Context, int32, string) error) func(*call) error {
	return func(c *call) error {
		return c.noContent(remove(c.ctx, c.caller.Namespace, c.param("name")))
	}
}
