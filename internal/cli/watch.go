package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// History is not in the stream, so it is polled: often while things happen, then less.
	busyPoll = 250 * time.Millisecond
	idlePoll = 2 * time.Second
)

type watchCmd struct {
	flowArg
	Timeout durationFlag `placeholder:"DURATION" help:"Stop watching after this long. The flow goes on."`
}

func (c *watchCmd) Run(v *server) error {
	flow, err := v.api.GetFlow(v.ctx, c.ID, nil)
	if err != nil {
		return err
	}
	return newFollower(v, flow).follow(followFlags{Watch: true, Timeout: c.Timeout})
}

// watcher merges a flow's history, waits and stream into one log.
type watcher struct {
	*follower
	cursor  string // of history: the seq of the last entry shown
	writing string // the step whose text has the current line, if any
	midLine bool
}

type streamed struct {
	client.Event
	err error
}

func (f *follower) watch(ctx context.Context) error {
	w := &watcher{follower: f}
	defer w.endText()
	if _, err := w.showNewHistory(ctx); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	events := w.subscribe(ctx)
	pause := busyPoll
	poll := time.NewTimer(pause)
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-poll.C:
			news, err := w.poll(ctx)
			if err != nil {
				return err
			}
			if pause = min(2*pause, idlePoll); news {
				pause = busyPoll
			}
			poll.Reset(pause)
		case event := <-events:
			if event.err != nil {
				return event.err
			}
			if event.Type == "end" {
				return w.finish(ctx, event.Event)
			}
			w.showEvent(event.Event)
		}
	}
}

func (w *watcher) subscribe(ctx context.Context) <-chan streamed {
	events, stream := make(chan streamed), w.patient.Stream(ctx, w.flow.ID, "")
	go func() {
		for event, err := range stream {
			select {
			case events <- streamed{event, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return events
}

// finish takes the outcome from the stream, since the flow may have been replayed by now.
func (w *watcher) finish(ctx context.Context, end client.Event) error {
	if _, err := w.showNewHistory(ctx); err != nil {
		return err
	}
	w.emit(end.Type, end.Data, func() {})
	w.flow = &client.Flow{ID: w.flow.ID}
	return json.Unmarshal(end.Data, w.flow)
}

// poll shows new history and new waits, and reports whether there were any.
func (w *watcher) poll(ctx context.Context) (news bool, err error) {
	if news, err = w.showNewHistory(ctx); err != nil || w.JSON {
		return news, err
	}
	state, err := w.patient.GetFlowState(ctx, w.flow.ID)
	if err != nil {
		return false, err
	}
	w.flow.Status, w.flow.WaitingOn = state.Status, state.WaitingOn
	for _, wait := range w.newWaits() {
		// Retries and deferrals show in the history, and the other two are normal.
		if !slices.Contains([]string{"retry", "deferred", "queued", "running"}, wait.Reason) {
			news = true
			w.log(time.Now(), wait.Step, strings.TrimSpace(wait.words+". "+wait.advice))
		}
	}
	return news, nil
}

func (w *watcher) showNewHistory(ctx context.Context) (news bool, err error) {
	for {
		list, err := w.patient.ListHistory(ctx, w.flow.ID, &client.ListHistoryParams{Cursor: w.cursor, Limit: wire.MaxPageItems})
		if err != nil {
			return false, err
		}
		raw, err := w.lastItems()
		if err != nil {
			return false, err
		}
		for i, e := range list.Items {
			news, w.cursor = true, number(e.Seq)
			w.emit("history", raw[i], func() { w.log(e.At, e.Step, strings.TrimSpace(eventName(e)+" "+entryDetail(e))) })
		}
		if list.NextCursor == nil {
			return news, nil
		}
	}
}

// emit prints one JSON line under --json, and otherwise calls forPeople.
func (w *watcher) emit(event string, data json.RawMessage, forPeople func()) {
	if w.JSON {
		w.out.json(fmt.Appendf(nil, `{"event":%q,"data":%s}`, event, data))
	} else {
		forPeople()
	}
}

func (w *watcher) showEvent(event client.Event) {
	w.emit(event.Type, event.Data, func() {
		var e struct {
			Step, Detail            string
			Data, Progress, Summary json.RawMessage
			Keep                    int64
		}
		var text string
		switch err := json.Unmarshal(event.Data, &e); {
		case err == nil && event.Type == "frame" && json.Unmarshal(e.Data, &text) == nil && e.Data[0] == '"':
			w.write(e.Step, text)
		case err == nil && event.Type == "frame":
			w.log(time.Now(), e.Step, "frame "+compact(e.Data))
		case err == nil && event.Type == "progress":
			w.log(time.Now(), e.Step, "progress "+progress(e.Progress))
		case err == nil && event.Type == "summary":
			w.log(time.Now(), e.Step, "summary "+cell(compact(e.Summary)))
		case event.Type == "reset" && e.Keep > 0:
			w.log(time.Now(), e.Step, fmt.Sprintf("goes back to a checkpoint; its frames after the first %d are void", e.Keep))
		case event.Type == "reset":
			w.log(time.Now(), e.Step, "starts over; its earlier frames are void")
		default:
			w.log(time.Now(), e.Step, event.Type+": "+e.Detail)
		}
	})
}

// write runs a step's text frames together, as an LLM's tokens are meant to be read.
func (w *watcher) write(step, text string) {
	if w.writing != step {
		w.log(time.Now(), step, "writes:")
		w.writing = step
	}
	// Every line is marked, so that no text can pass for a line of the log.
	for line := range strings.Lines(text) {
		if !w.midLine {
			w.out.text("  | ")
		}
		w.out.text(line)
		w.midLine = !strings.HasSuffix(line, "\n")
	}
}

func (w *watcher) endText() {
	if w.midLine {
		w.out.line("")
	}
	w.writing, w.midLine = "", false
}

func (w *watcher) log(at time.Time, step, what string) {
	w.endText()
	w.out.line("%s  %-12s  %s", timeOfDay(at), cmp.Or(step, "(flow)"), what)
}
