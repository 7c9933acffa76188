package http

import (
	"bytes"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

var errEmptyBody = fault.New(fault.Malformed, "invalid_json", "the body is empty; send a JSON object")

// decode reads a JSON object into v. A missing body counts as {}, so the body is
// optional unless some member is required.
func (c *call) decode(v any, required ...string) error {
	body, err := c.readText()
	if err != nil {
		return err
	}
	return decodeObject(body, v, required...)
}

func decodeObject(body []byte, v any, required ...string) error {
	if body != nil {
		if err := payload.Decode(body, v); err != nil {
			return err
		}
	} else if len(required) > 0 {
		return errEmptyBody
	}
	return require(body, required...)
}

// readText returns the body in UTF-8, or nil if it is blank.
func (c *call) readText() ([]byte, error) {
	body, err := c.read()
	if err == nil {
		body, err = payload.ToUTF8(body)
	}
	if err != nil || len(bytes.TrimSpace(body)) == 0 {
		return nil, err
	}
	return body, nil
}

// require refuses a checked object in which one of the named members is absent or null.
func require(object []byte, names ...string) error {
	for _, name := range names {
		if payload.IsNull(payload.Member(object, name)) {
			return fault.Field("/"+name, "%s is required", name)
		}
	}
	return nil
}

// readJSON returns the body checked and compacted, or nil if it is blank.
func (c *call) readJSON() (json.RawMessage, error) {
	body, err := c.readText()
	if body == nil {
		return nil, err
	}
	return payload.Normalize(body)
}

// readObject is readJSON for a body that another package decodes, and that may not be blank.
func (c *call) readObject() (json.RawMessage, error) {
	body, err := c.readJSON()
	if body == nil && err == nil {
		err = errEmptyBody
	}
	return body, err
}

// decodeNothing accepts no body or an empty object, so that a field is never ignored.
func (c *call) decodeNothing() error { return c.decode(&struct{}{}) }

// optional returns nil for a raw member that is null.
func optional(raw json.RawMessage) json.RawMessage {
	if payload.IsNull(raw) {
		return nil
	}
	return raw
}

// split returns the items of a checked list. It counts as it goes, since a body
// of tiny items would decode to many times its size.
func split(name string, list json.RawMessage, limit int) (items []json.RawMessage, _ error) {
	if !payload.IsArray(list) {
		return nil, fault.Field("/"+name, "%s must be an array, not %s", name, payload.TypeName(list))
	}
	for item := range payload.Items(list) {
		if len(items) == limit {
			return nil, fault.New(fault.TooLarge, "too_large", "one request takes at most %d %s; send the rest in another", limit, name).At("/" + name)
		}
		items = append(items, item)
	}
	return items, nil
}

// millis converts without overflow. A negative number stays negative, so that the
// check of its field can refuse it.
func millis(ms int64) time.Duration {
	if ms < 0 {
		return -1
	}
	return duration.FromMillis(ms)
}
