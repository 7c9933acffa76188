package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

// What a token is signed for. A signal URL without options keeps the first release's token, which
// that release's api can answer, and has its id in the query. One with options is a single token.
const (
	purposeSignal        = "signal"
	purposeSignalID      = "signal id"
	purposeSignalOptions = "signal with options"
	purposeStream        = "stream"
)

const uidBytes = len(uuid.UUID{})

// LinkIDParameter is the query parameter of a signal URL that holds its id.
const LinkIDParameter = "link"

var errBadLink = fault.New(fault.NotFound, "not_found", "this link is not one that Sluice handed out; check that it was copied whole")

// SignalLink is what a signal URL allows.
type SignalLink struct {
	UID uuid.UUID `json:"-"`
	// The JSON names are short because the URL carries them.
	Name       string          `json:"n"`
	Payload    json.RawMessage `json:"p,omitzero"` // nil when the sender chooses it
	Title      string          `json:"t,omitzero"`
	Question   string          `json:"q,omitzero"`
	QuestionID []byte          `json:"a,omitzero"`
	ID         []byte          `json:"i"` // nil in the first release's links
}

// identity is the same for the links that share an answer.
func (l SignalLink) identity() string {
	if l.Question != "" {
		return "question " + string(l.QuestionID)
	}
	return "link " + string(l.Payload) + "\x00" + l.Name + "\x00" + string(l.ID)
}

func (e *Engine) signalURLs(uid uuid.UUID) func(flow.Link) string {
	return func(l flow.Link) string {
		if l.Title != "" || l.Question != "" {
			link := SignalLink{Name: l.Name, Payload: l.Payload, Title: l.Title, Question: l.Question, QuestionID: l.QuestionID, ID: l.ID}
			data, _ := payload.Marshal(link) // it is text and checked JSON
			return e.publicURL + "/s/" + e.keys.Sign(purposeSignalOptions, slices.Concat(uid[:], data))
		}
		// JSON holds no NUL, so the last one always divides.
		data := slices.Concat(uid[:], []byte(l.Name), []byte{0}, l.Payload)
		return e.publicURL + "/s/" + e.keys.Sign(purposeSignal, data) + "?" + LinkIDParameter + "=" + e.keys.Sign(purposeSignalID, l.ID)
	}
}

// OpenSignalLink reads the token of a signal URL, and its id, which may be empty.
func (e *Engine) OpenSignalLink(token, id string) (link SignalLink, _ error) {
	if data, ok := e.keys.Verify(purposeSignalOptions, token); ok {
		link.UID = uuid.UUID(data[:uidBytes])
		err := json.Unmarshal(data[uidBytes:], &link)
		return link, err
	}
	data, ok := e.keys.Verify(purposeSignal, token)
	if ok && id != "" {
		link.ID, ok = e.keys.Verify(purposeSignalID, id)
	}
	divide := bytes.LastIndexByte(data, 0)
	if !ok || divide < uidBytes {
		return SignalLink{}, errBadLink
	}
	link.UID, link.Name = uuid.UUID(data[:uidBytes]), string(data[uidBytes:divide])
	if fixed := data[divide+1:]; len(fixed) > 0 {
		link.Payload = fixed
	}
	return link, nil
}

// UseLink sends a link's signal, as Signal does. It may also answer flow.ErrAnswered.
func (e *Engine) UseLink(ctx context.Context, link SignalLink, use flow.LinkUse, value json.RawMessage, idempotencyKey string) error {
	if err := CheckIdempotencyKey(idempotencyKey); err != nil {
		return err
	}
	if err := payload.CheckSize("the signal's payload", value); err != nil {
		return err
	}
	return e.do(ctx, &command{uid: link.UID, bytes: len(value), event: flow.LinkUsed{
		Signal: flow.SignalArrived{Name: link.Name, Payload: value, IdempotencyKey: idempotencyKey},
		Link:   link.identity(), IsQuestion: link.Question != "", IsFixed: link.Payload != nil, Use: use,
	}})
}

// LinkState says whether a link has been answered, and whether an answer is wanted.
func (e *Engine) LinkState(ctx context.Context, link SignalLink) (state flow.LinkState, _ error) {
	err := e.inspect(ctx, link.UID, func(m *flow.Machine) (err error) {
		state, err = m.LinkState(link.identity(), link.Name)
		return err
	})
	return state, err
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
