package flow

import (
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// PublishEvent publishes an event, unless its id is taken.
type PublishEvent struct {
	ID, Name, Key string
	Data          json.RawMessage
	Masked        bool // as in Published
}

func (PublishEvent) effect() {}

// publishStep publishes an event, which commits with the step.
type publishStep struct{ defaults }

func (publishStep) begin(m *Machine, n *node) {
	action := actionOf[*definition.Publish](m, n)
	e := PublishEvent{ID: m.idempotencyKey(n)}
	var ok bool
	if e.Name, ok = eval(m, n, &action.Name); !ok {
		return
	}
	if e.Key, ok = eval(m, n, &action.Key); !ok {
		return
	}
	if e.Data, ok = eval(m, n, &action.Data); !ok || !m.fits(n, "the event's data", e.Data) {
		return
	}
	e.Masked = (n.is(flagMasked) || m.isAwaitedAfterMask(n)) && (holdsMask(e.Data) || holdsMask([]byte(e.Key)))
	m.work += readWork
	m.spendBytes(len(e.Data))
	m.emit(e)
	m.succeed(n, must(payload.Marshal(map[string]string{"id": e.ID})))
}
