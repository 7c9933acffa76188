package http

import (
	"bytes"

	"github.com/sluiceflow/sluice/internal/payload"
)

// decodeReport is decode for a worker's call on a lease. Half of a surrogate pair becomes U+FFFD
// there, because the work is done and a refusal would lose it. In an id it is still refused.
func (c *call) decodeReport(v any, required ...string) error {
	body, err := c.readText()
	if err != nil {
		return err
	}
	mended := payload.ReplaceLoneSurrogates(body)
	if err := decodeObject(mended, v, required...); err != nil || bytes.Equal(mended, body) {
		return err
	}
	if !bytes.Equal(idsOf(mended), idsOf(body)) {
		return payload.Decode(body, v) // which says where
	}
	return nil
}

// idsOf joins the parts of a report that tell one thing from another: a checkpoint's
// name, the dimensions of its usage, and the ids of awaited child flows.
func idsOf(report []byte) []byte {
	ids := bytes.Join([][]byte{payload.Member(report, "name"), payload.Member(report, "usage")}, nil)
	if steps := payload.Member(report, "steps"); payload.IsArray(steps) {
		for step := range payload.Items(steps) {
			ids = append(ids, payload.Member(payload.Member(step, "flow"), "id")...)
		}
	}
	return ids
}
