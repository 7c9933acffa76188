package http

import (
	"context"
	"reflect"
)

// putNamed handles the PUT of a named object. put decodes the body.
func putNamed[T any](put func(context.Context, int32, string, []byte) (T, bool, error)) func(*call) error {
	return func(c *call) error {
		body, err := c.readObject()
		if err != nil {
			return err
		}
		return c.replyNamed(put(c.ctx, c.caller.Namespace, c.param("name"), body))
	}
}

// getNamed handles the GET of a named object.
func getNamed[T any](get func(context.Context, int32, string) (T, error)) func(*call) error {
	return func(c *call) error {
		object, err := get(c.ctx, c.caller.Namespace, c.param("name"))
		return c.replyNamed(object, false, err)
	}
}

// replyNamed is replyStored for a struct with the field ETag, which it repeats as a header.
// The types are generated, so they share no method for it.
func (c *call) replyNamed(object any, created bool, err error) error {
	if etag := reflect.ValueOf(object).FieldByName("ETag").String(); err == nil && etag != "" {
		c.w.Header().Set("ETag", etag)
	}
	return c.replyStored(object, created, err)
}

// deleteNamed handles the DELETE of whatever has a {name} in its path.
func deleteNamed(remove func(context.Context, int32, string) error) func(*call) error {
	return func(c *call) error {
		return c.noContent(remove(c.ctx, c.caller.Namespace, c.param("name")))
	}
}

// putOrCheck is putNamed for a route that takes dry_run.
func putOrCheck[T any](put func(context.Context, int32, string, []byte) (T, bool, error), check func(context.Context, int32, string, []byte) (T, error)) func(*call) error {
	return func(c *call) error {
		dryRun := c.query.flag("dry_run")
		if c.query.err != nil {
			return c.query.err
		}
		if !dryRun {
			return putNamed(put)(c)
		}
		body, err := c.readObject()
		if err != nil {
			return err
		}
		return c.reply(check(c.ctx, c.caller.Namespace, c.param("name"), body))
	}
}
