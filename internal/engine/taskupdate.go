package engine

import (
	"context"
	"encoding/json"
	"math"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
)

// A cancel, a pause and a resume each change all of a flow's tasks. One transaction
// changes tasksPerUpdate of them, and leaves the rest as a row in the flow's inbox.
const (
	tasksPerUpdate = 4096
	// taskUpdateWork is what that many count for in a batch, in the units of flow.Machine.Work.
	taskUpdateWork = maxBatchWork / 2
	// maxTaskUpdateWait is how long the caller waits for the rest.
	maxTaskUpdateWait = 8 * time.Second

	// The ids of those rows lie beyond any that the core gives out.
	cancelUpdateID = 1 << 62
	pauseUpdateID  = cancelUpdateID + 1
)

// taskUpdate is a change to the tasks of a flow that are numbered above After.
type taskUpdate struct {
	After int64 `json:"after"`
	// CancelThrough is the last task to cancel. If it is zero, the tasks are
	// paused or resumed instead, to match the flow at the time.
	CancelThrough int64 `json:"cancel_through,omitempty"`
}

func (u taskUpdate) inboxID() int64 {
	if u.CancelThrough > 0 {
		return cancelUpdateID
	}
	return pauseUpdateID
}

func (f *lockedFlow) addTaskUpdate(body []byte) error {
	var u taskUpdate
	if err := json.Unmarshal(body, &u); err != nil {
		return err
	}
	if f.taskUpdates == nil {
		f.taskUpdates = map[int64]taskUpdate{}
	}
	f.taskUpdates[u.inboxID()] = u
	return nil
}

// updateTasks takes the next part of each update that a flow's changes call for, or that its inbox held.
func (b *batch) updateTasks(f *lockedFlow, c *flow.Changes) error {
	// A cancel may not have reached these yet. The core will not compensate them, so they must not run meanwhile.
	for _, seq := range f.records.idle {
		b.writes.end = append(b.writes.end, queue.Ending{TaskID: queue.TaskID{Flow: f.row.UID, Seq: seq}, Verb: queue.VerbCancelled})
	}
	var updates []taskUpdate
	for _, effect := range c.Effects {
		if end, ok := effect.(flow.EndActivities); ok && end.Through > 0 {
			updates = []taskUpdate{{CancelThrough: end.Through}}
		}
	}
	if f.pauseMayHaveChanged(c) {
		updates = append(updates, taskUpdate{})
	}
	// A new update begins at the first task, so it takes the place of one that is under way.
	for _, u := range updates {
		delete(f.taskUpdates, u.inboxID())
	}
	for _, u := range f.taskUpdates {
		updates = append(updates, u)
	}
	for _, u := range updates {
		if err := b.updateNextTasks(f, u, c.State.Halted); err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) updateNextTasks(f *lockedFlow, u taskUpdate, paused bool) (err error) {
	w, last := &b.writes, int64(math.MaxInt64)
	if u.CancelThrough > 0 {
		last = u.CancelThrough
	}
	tasks := queue.TaskRange{Flow: f.row.UID, After: u.After, Through: last}
	if f.records.spilled { // records that fit in the flow's row stand for few tasks
		if tasks, err = b.queue.Shorten(b.ctx, b.tx, tasks, tasksPerUpdate); err != nil {
			return err
		}
	}
	switch {
	case u.CancelThrough > 0:
		w.endActivities = append(w.endActivities, tasks)
	case paused:
		w.paused = append(w.paused, tasks)
	default:
		w.resumed = append(w.resumed, tasks)
	}
	if tasks.Through == last {
		if f.records.spilled {
			w.deleteFromInbox(f.row.UID, u.inboxID())
		}
		return nil
	}
	b.work += taskUpdateWork
	for _, i := range f.commands {
		b.commands[i].tasksLeft = true
	}
	u.After = tasks.Through
	body, err := payload.Marshal(u)
	p := &w.saveTaskUpdates
	p.FlowUID, p.NamespaceID = append(p.FlowUID, f.row.UID), append(p.NamespaceID, f.row.NamespaceID)
	p.ID, p.Body = append(p.ID, u.inboxID()), append(p.Body, body)
	w.inboxDue = true
	return err
}

// finishTaskUpdates works through what a cancel, pause or resume has left, so that it holds for
// every task once the caller is answered. If this fails or takes too long, a worker finishes it.
func (e *Engine) finishTaskUpdates(ctx context.Context, uid uuid.UUID) {
	ctx, cancel := context.WithTimeout(ctx, maxTaskUpdateWait)
	defer cancel()
	for {
		c := &command{uid: uid, inbox: &inboxRequest{timers: []int64{cancelUpdateID, pauseUpdateID}, continued: true}}
		if e.do(ctx, c) != nil || !c.tasksLeft {
			return
		}
	}
}
