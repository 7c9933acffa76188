package webhook

import (
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// retryDelays has the wait after each failed attempt. One more failure ends the delivery.
var retryDelays = []time.Duration{
	time.Second, 5 * time.Second, 30 * time.Second, 5 * time.Minute, 30 * time.Minute,
	2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

// jitter lengthens a wait by up to a fifth, and never shortens it.
func jitter(wait time.Duration) time.Duration { return wait + rand.N(wait/5+1) }

// outcome is an attempt and what follows from it.
type outcome struct {
	key
	generation int32
	receiver   receiverID
	flowID     string
	attempt    wire.DeliveryAttempt
	status     wire.DeliveryStatus
	delay      time.Duration // before the next attempt, when still pending
}

// outcomeOf decides whether a delivery has ended, or when it is attempted again.
func (s *Sender) outcomeOf(args sendArgs, d dueDelivery, r result) outcome {
	o := outcome{key: key{d.FlowUID, d.Replays}, generation: args.Generation, receiver: args.receiver(), flowID: d.FlowID, attempt: r.DeliveryAttempt}
	switch {
	case r.delivered():
		o.status = wire.DeliveryDelivered
	case r.Status == http.StatusGone || int(d.Failures) >= len(s.retryDelays):
		o.status = wire.DeliveryFailed
	default:
		o.status, o.delay = wire.DeliveryPending, max(jitter(s.retryDelays[d.Failures]), r.retryAfter)
	}
	return o
}
