package flow

import (
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Salts that keep a step's other seeds apart from its idempotency key and its jitter, which use 0 and up.
const (
	saltUUID = -1 - iota
	saltLink
	saltQuestion
)

const (
	linkIDBytes = 9
	// maxShownAnswerBytes bounds what is kept of an answer's payload, to show on the link's page.
	maxShownAnswerBytes = 2048
)

// Link is a signal URL, before it is signed.
type Link struct {
	expr.SignalLink
	ID         []byte // the same on every attempt of a step, and new for another step, iteration or replay
	QuestionID []byte // the same for a question's links in one run of the flow; nil without a question
}

// SignalURL makes a link that sends this flow a signal.
func (s *exprScope) SignalURL(asked expr.SignalLink) (string, error) {
	if err := definition.CheckSignalName(asked.Name); err != nil {
		return "", &expr.Error{Category: CategoryExpression, Message: "signal_url's name " + err.Error()}
	}
	id := s.m.seed(s.at.path, s.m.run(), saltLink)
	link := Link{SignalLink: asked, ID: id[:linkIDBytes]}
	if asked.Question != "" {
		question := s.m.seed(asked.Question, s.m.run(), saltQuestion)
		link.QuestionID = question[:linkIDBytes]
	}
	return s.m.flow.SignalURL(link), nil
}

// Seed leaves out the run, so that a replay works out the same UUIDs.
func (s *exprScope) Seed() ([]byte, error) {
	seed := s.m.seed(s.at.path, 0, saltUUID)
	return seed[:], nil
}

// LinkUse says who sends a link's signal, and so what happens if the link has been answered.
type LinkUse int

// The uses of a link. Whichever it is, a question is answered only once.
const (
	ByProgram  LinkUse = iota // it sends again
	FirstPress                // of the page's button: it sends nothing
	PressAgain                // of the page's other button: it sends if a step waits for the signal
)

// LinkUsed carries a signal from a signal URL.
type LinkUsed struct {
	Signal     SignalArrived
	Link       string // tells the link from others; a question's links all have the same
	IsQuestion bool
	IsFixed    bool // the link fixes the payload
	Use        LinkUse
}

func (LinkUsed) event() {}

// ErrAnswered refuses the use of a link.
var ErrAnswered = fault.New(fault.Conflict, "already_answered", "this link, or another for the same question, has been answered; nothing was sent")

// Answer is the first signal that a link, or any link of its question, sent.
type Answer struct {
	Name string
	// Payload is its JSON, cut if it is long. It is empty if the sender chose the
	// payload, which is not for others who have the link to see.
	Payload string
	At      time.Time
}

// storedAnswer holds no Value, because it outlasts the flow's payloads.
type storedAnswer struct {
	name, shown, hash string
	at                instant
}

func (a *storedAnswer) fields(c *codec) {
	text(c, 1, &a.name)
	text(c, 2, &a.shown)
	text(c, 3, &a.hash)
	number(c, 4, &a.at)
}

// answerKey is among the keys of signals, and differs from them since no signal's name is empty.
func answerKey(link string) string { return signalKey(SignalArrived{IdempotencyKey: link}) }

func (m *Machine) linkUsed(e LinkUsed) error {
	if m.isRepeated(e.Signal) {
		return nil
	}
	var first storedAnswer
	answered := m.signalKeys > 0 && m.read(answerKey(e.Link), &first)
	hash := hashText(e.Signal.Payload)
	switch {
	case !answered:
	case e.IsQuestion && e.Use == ByProgram && first.name == e.Signal.Name && first.hash == hash:
		return nil // a retry after a lost reply
	case e.IsQuestion, e.Use == FirstPress, e.Use == PressAgain && !m.waitsFor(e.Signal.Name):
		return ErrAnswered
	}
	if err := m.signalArrived(e.Signal); err != nil || answered {
		return err
	}
	first = storedAnswer{name: e.Signal.Name, hash: hash, at: instantOf(m.now)}
	if e.IsFixed {
		first.shown = payload.CleanText(string(e.Signal.Payload), maxShownAnswerBytes)
	}
	m.signalKeys++
	m.insert(answerKey(e.Link), &first)
	return nil
}

// waitsFor reports whether a signal sent now would end a wait.
func (m *Machine) waitsFor(name string) bool {
	box := m.mailbox(name)
	return box.first != "" && box.signals.empty()
}

// LinkState is what a link's page shows.
type LinkState struct {
	Answer  *Answer // nil until there is one
	Waiting bool    // a step waits for the link's signal
	Ended   bool    // the flow has
}

// LinkState looks up a link, named as in LinkUsed, that sends a signal.
func (m *Machine) LinkState(link, signal string) (state LinkState, err error) {
	err = m.guard(func() {
		state = LinkState{Waiting: m.waitsFor(signal), Ended: m.state.Status.Ended()}
		if first := new(storedAnswer); m.signalKeys > 0 && m.read(answerKey(link), first) {
			state.Answer = &Answer{Name: first.name, Payload: first.shown, At: first.at.time()}
		}
	})
	return state, err
}
