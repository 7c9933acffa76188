package stream

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// api is a process with streams.
type api struct {
	*enginetest.Process
	*Streams
}

func join(t *testing.T, url string) api {
	p := enginetest.New(t, url)
	return api{p, New(p.DB, p.Queue, p.Engine, p.Metrics, p.Log)}
}

func newAPI(t *testing.T) api {
	t.Parallel()
	return join(t, pgtest.URL(t))
}

// talk starts a flow of one step and claims its task.
func (a api) talk(id, policy string) (uuid.UUID, engine.Holder) {
	a.Define("talk", `{steps: [{name: say, activity: {name: say}}]}`)
	return a.Start(id, "talk", policy), a.Claim("say")
}

func (a api) try(h engine.Holder, seq int64, frames ...string) error {
	raw := make([]json.RawMessage, len(frames))
	for i, frame := range frames {
		raw[i] = json.RawMessage(frame)
	}
	return a.Append(a.T.Context(), h.Namespace, h.Lease, seq, raw)
}

func (a api) say(h engine.Holder, seq int64, frames ...string) {
	a.T.Helper()
	a.Must(a.try(h, seq, frames...))
}

// listener is a reader that takes one event at a time.
type listener struct {
	t      testing.TB
	events chan Event
	done   chan error
	last   Event
	lastID string
}

func (a api) listen(flow uuid.UUID, lastID string) *listener {
	a.T.Helper()
	l := &listener{t: a.T, events: make(chan Event), done: make(chan error, 1), lastID: lastID}
	ctx := a.T.Context()
	go func() {
		l.done <- a.Follow(ctx, flow, lastID, func(e Event) error {
			select {
			case l.events <- e:
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}()
	l.expect(Open)
	return l
}

// next gives a frame's data, or any other event's type.
func (l *listener) next() string {
	l.t.Helper()
	select {
	case l.last = <-l.events:
	case err := <-l.done:
		l.t.Fatalf("the stream closed early: %v", err)
	case <-time.After(pgtest.Patience):
		l.t.Fatal("no event came")
	}
	if l.last.ID != "" {
		l.lastID = l.last.ID
	}
	if l.last.Type != Frame {
		return l.last.Type
	}
	var frame struct{ Data json.RawMessage }
	if err := json.Unmarshal(l.last.Data, &frame); err != nil {
		l.t.Fatal(err)
	}
	return string(frame.Data)
}

func (l *listener) expect(events string) *listener {
	l.t.Helper()
	for want := range strings.FieldsSeq(events) {
		if got := l.next(); got != want {
			l.t.Fatalf("got %.100s, want %.100s of: %.200s", got, want, events)
		}
	}
	return l
}

func (l *listener) withData(want string) {
	l.t.Helper()
	if string(l.last.Data) != want {
		l.t.Fatalf("got %s, want %s", l.last.Data, want)
	}
}

func wantFault(t *testing.T, err error, code, pointer string) {
	t.Helper()
	if f := fault.As(err); f == nil || f.Code != code || f.Pointer != pointer {
		t.Fatalf("got %#v, want %s at %q", err, code, pointer)
	}
}
