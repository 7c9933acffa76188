package engine

import (
	"bytes"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/fault"
)

const (
	purposeSignal = "signal"
	purposeStream = "stream"
	uidBytes      = len(uuid.UUID{})
)

var errBadLink = fault.New(fault.NotFound, "not_found", "this link is not one that Sluice handed out; check that it was copied whole")

// SignalLink is what a signal URL allows.
type SignalLink struct {
	UID     uuid.UUID
	Name    string
	Payload json.RawMessage // nil when the sender chooses it
}

func (e *Engine) signalURLs(uid uuid.UUID) func(string, json.RawMessage) string {
	return func(name string, fixed json.RawMessage) string {
		data := append(uid[:], name...)
		// JSON holds no NUL, so the last one always divides.
		data = append(append(data, 0), fixed...)
		return e.publicURL + "/s/" + e.keys.Sign(purposeSignal, data)
	}
}

// OpenSignalLink reads the token of a signal URL.
func (e *Engine) OpenSignalLink(token string) (SignalLink, error) {
	data, ok := e.keys.Verify(purposeSignal, token)
	divide := bytes.LastIndexByte(data, 0)
	if !ok || divide < uidBytes {
		return SignalLink{}, errBadLink
	}
	link := SignalLink{UID: uuid.UUID(data[:uidBytes]), Name: string(data[uidBytes:divide])}
	if fixed := data[divide+1:]; len(fixed) > 0 {
		link.Payload = fixed
	}
	return link, nil
}

func (e *Engine) streamURL(uid uuid.UUID) string {
	return e.publicURL + "/streams/" + e.keys.Sign(purposeStream, uid[:])
}

// OpenStreamLink reads the token of a stream URL, and returns its flow's uid.
func (e *Engine) OpenStreamLink(token string) (uuid.UUID, error) {
	data, ok := e.keys.Verify(purposeStream, token)
	if !ok || len(data) != uidBytes {
		return uuid.Nil, errBadLink
	}
	return uuid.UUID(data), nil
}
