package client

import "net/http"

// precondition is a header that each PUT and DELETE of a client carries.
type precondition struct{ header, value string }

// IfMatch returns a client whose Put and Delete methods change an object only if it still has this ETag.
// Otherwise they fail with the [Code] "precondition_failed". It shares c's connections.
//
//	limit, err := c.GetLimit(ctx, "vendor", nil)
//	…
//	_, _, err = c.IfMatch(limit.ETag).PutLimit(ctx, "vendor", spec)
func (c *Client) IfMatch(etag string) *Client { return c.on(precondition{"If-Match", etag}) }

// IfAbsent returns a client whose Put methods only create. If another object has the name, they fail with
// the [Code] "precondition_failed". It shares c's connections.
func (c *Client) IfAbsent() *Client { return c.on(precondition{"If-None-Match", "*"}) }

func (c *Client) on(p precondition) *Client {
	conditional := &Client{url: c.url, key: c.key, http: c.http, patience: c.patience, precondition: p}
	conditional.answered.Store(c.answered.Load())
	return conditional
}

// addTo also sends an empty ETag, which matches nothing. Leaving it out would let anything be replaced.
func (p precondition) addTo(r *request) {
	if p.header != "" && (r.method == http.MethodPut || r.method == http.MethodDelete) {
		r.header.Set(p.header, p.value)
	}
}
