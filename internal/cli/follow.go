package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/client"
)

const (
	// --wait says what a flow is waiting for after each long poll, so the first is short.
	firstWait = 2 * time.Second
	laterWait = 15 * time.Second
	// pollPause keeps a server that answers early, as when it shuts down, from being flooded.
	pollPause = 100 * time.Millisecond
)

// followFlags let a command wait until its flow ends.
type followFlags struct {
	Wait    bool         `short:"w" help:"Wait for the end, and print the output. The exit code is the flow's."`
	Watch   bool         `help:"Like --wait, showing steps, frames and progress meanwhile."`
	Timeout durationFlag `placeholder:"DURATION" help:"Wait, but no longer than this. The flow goes on."`
}

func (f followFlags) follows() bool { return f.Wait || f.Watch || f.Timeout > 0 }

// follower waits for one flow to end.
type follower struct {
	*server
	flow  *client.Flow
	raw   []byte          // the flow as the API last gave it
	start *client.Start   // repeats the flow's start, for a key that may not read
	shown map[string]bool // the waits that have been shown and still apply
}

// newFollower takes the flow of the server's last answer.
func newFollower(v *server, flow *client.Flow) *follower {
	return &follower{server: v, flow: flow, raw: v.last.get()}
}

// follow prints the flow's outcome, and returns an error unless it completed.
func (f *follower) follow(flags followFlags) (err error) {
	ctx := f.ctx
	if flags.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(flags.Timeout))
		defer cancel()
	}
	if flags.Watch {
		err = f.watch(ctx)
	} else {
		err = f.wait(ctx)
	}
	if err != nil && ctx.Err() == nil {
		return err
	}
	if f.JSON && !flags.Watch {
		f.out.json(f.raw)
	}
	id := f.flow.ID
	switch {
	case err != nil:
		code := exitInterrupted
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			code = exitTimedOut
		}
		return &exitError{code, fmt.Sprintf("stopped waiting; flow %s goes on: see `%s`", id, suggest("get", id))}
	case f.flow.Status == client.Failed:
		return &exitError{exitFailed, f.flow.Err().Error()}
	case f.flow.Status == client.Cancelled:
		return &exitError{exitCancelled, fmt.Sprintf("flow %q was cancelled", id)}
	case !f.JSON:
		f.out.indented("", f.flow.Output)
	}
	return nil
}

func (f *follower) wait(ctx context.Context) error {
	for longPoll := firstWait; !f.flow.Status.Ended(); longPoll = laterWait {
		pause := time.After(pollPause)
		if err := f.refresh(ctx, longPoll); err != nil || f.flow.Status.Ended() {
			return err
		}
		for _, w := range f.newWaits() {
			if w.advice != "" && !f.JSON {
				f.err.line("%s %s. %s", cmp.Or(w.Step, "The flow"), w.words, w.advice)
			}
		}
		<-pause
	}
	return nil
}

// refresh reads the flow again, once it has ended or after longPoll.
func (f *follower) refresh(ctx context.Context, longPoll time.Duration) error {
	flow, err := f.patient.GetFlow(ctx, f.flow.ID, &client.GetFlowParams{WaitMs: longPoll.Milliseconds()})
	if client.Code(err) == "forbidden" && f.start != nil {
		flow, _, err = f.patient.StartFlow(ctx, *f.start, &client.StartFlowParams{WaitMs: longPoll.Milliseconds()})
	}
	if err == nil {
		f.flow, f.raw = flow, f.last.get()
	}
	return err
}

// newWaits returns the waits that the last call did not see.
func (f *follower) newWaits() (fresh []wait) {
	now := map[string]bool{}
	for _, w := range explainWaits(f.flow) {
		key := w.Step + " " + w.Reason
		if now[key] = true; !f.shown[key] {
			fresh = append(fresh, w)
		}
	}
	f.shown = now
	return fresh
}
