package engine

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/queue"
)

// MaxWaits bounds the waits of each sort, tasks and others, that a flow shows.
const MaxWaits = 100

// Summary is a flow without its payloads.
type Summary struct {
	UID        uuid.UUID
	ID         string
	Definition string
	Version    int32
	Status     flow.Status
	Labels     map[string]string
	Parent     string // empty for none
	Replays    int32
	CreatedAt  time.Time
	FinishedAt *time.Time
}

// Flow is a flow as callers see it.
type Flow struct {
	Summary
	Input, Output, Error json.RawMessage // never empty
	Generation           int
	Annotation           json.RawMessage // the summary that an annotate step gave it, or null
	UnreadSignals        int             // once it has ended
	InputType            string
	Policy               policy.Policy
	WebhookURL           string
	StreamURL            string
	Progress             map[string]json.RawMessage // by step
	WaitingOn            []flow.Wait
	CompensationFailures []flow.Failure
	Stopping             string   // see flow.Machine.Stopping
	Uncompensated        []string // the steps that a forced cancel left as they were
	PassedOver           []string // nil, except in the answer to a migration
}

// Get describes a flow.
func (e *Engine) Get(ctx context.Context, uid uuid.UUID) (Flow, error) {
	f, _, err := e.read(ctx, e.db.Direct, uid)
	if err != nil {
		return Flow{}, err
	}
	if flow.Status(f.row.Status).Ended() && !flow.HasCompensationFailures(f.row.State) && !flow.MayHaveUnreadSignals(f.row.State) &&
		!flow.WasForced(f.row.State) {
		return e.describe(ctx, f, &valueReader{conn: e.db.Direct, uid: uid})
	}
	var view Flow
	// A live flow's row, records and tasks must be seen at one moment, or it could seem to wait for nothing.
	err = e.db.Snapshot(ctx, func(tx *db.Tx) error {
		now, m, err := e.open(ctx, tx, uid)
		if err != nil {
			return err
		}
		if view, err = e.describe(ctx, now, &valueReader{conn: tx, uid: uid}); err != nil {
			return err
		}
		if view.CompensationFailures, err = m.CompensationFailures(); err != nil {
			return err
		}
		if view.Status.Ended() {
			if view.Uncompensated, err = m.Uncompensated(flow.MaxCompensationFailures); err != nil {
				return err
			}
			view.UnreadSignals, err = m.UnreadSignals()
			return err
		}
		return e.addLive(ctx, tx, &view, now, m)
	})
	return view, err
}

// State fills in only a flow's Status, Stopping, Generation, Annotation, Progress and WaitingOn, and so reads no large payload.
func (e *Engine) State(ctx context.Context, uid uuid.UUID) (Flow, error) {
	view := Flow{Summary: Summary{UID: uid}}
	err := e.db.Snapshot(ctx, func(tx *db.Tx) error {
		f, m, err := e.open(ctx, tx, uid)
		if err != nil {
			return err
		}
		outline, values := m.Outline(), valueReader{conn: tx, uid: uid}
		view.Status, view.Generation, view.Annotation = flow.Status(f.row.Status), outline.Generation, values.json(ctx, outline.Summary)
		if values.err != nil {
			return values.err
		}
		return e.addLive(ctx, tx, &view, f, m)
	})
	return view, err
}

func (e *Engine) read(ctx context.Context, conn flowsql.DBTX, uid uuid.UUID) (*storedFlow, time.Time, error) {
	row, err := flowsql.New(conn).GetFlow(ctx, uid)
	if errors.Is(err, pgx.ErrNoRows) {
		err = errFlowGone
	}
	if err != nil {
		return nil, time.Time{}, err
	}
	e.clock.observe(row.Now) // so that a child is younger than its parent
	f, err := decodeFlow(&row.Flow)
	if err == nil {
		f.definitionPausedAt = db.TimeOrZero(row.PausedAt)
	}
	return f, row.Now, err
}

// open readies the core to be asked about a flow, without locking it.
func (e *Engine) open(ctx context.Context, tx *db.Tx, uid uuid.UUID) (*storedFlow, *flow.Machine, error) {
	read, now, err := e.read(ctx, tx, uid)
	if err != nil {
		return nil, nil, err
	}
	f, err := e.load(ctx, tx, read.row)
	if err != nil {
		return nil, nil, err
	}
	f.definitionPausedAt = read.definitionPausedAt
	return f, f.open(new(flow.Machine), now, true), nil
}

func (e *Engine) inspect(ctx context.Context, uid uuid.UUID, ask func(*flow.Machine) error) error {
	return e.db.Snapshot(ctx, func(tx *db.Tx) error {
		_, m, err := e.open(ctx, tx, uid)
		if err != nil {
			return err
		}
		return ask(m)
	})
}

func (e *Engine) describe(ctx context.Context, f *storedFlow, values *valueReader) (Flow, error) {
	row := f.row
	outline, err := outlineOf(row.Format, row.State)
	if err != nil {
		return Flow{}, err
	}
	view := Flow{
		Summary: Summary{
			UID: row.UID, ID: f.facts.ID, Definition: row.Definition, Version: row.Version, Status: flow.Status(row.Status),
			Labels: f.facts.Labels, Parent: f.facts.Origin.ParentID, Replays: row.Replays,
			CreatedAt: f.facts.CreatedAt, FinishedAt: db.InUTC(row.FinishedAt),
		},
		Input:      values.json(ctx, flow.Value(row.Input)),
		Output:     values.json(ctx, flow.Value(row.Output)),
		Error:      values.json(ctx, flow.Value(row.Error)),
		Generation: outline.Generation, Annotation: values.json(ctx, outline.Summary),
		InputType: row.InputType, Policy: f.facts.Policy.Resolve(), WebhookURL: row.WebhookURL, StreamURL: e.streamURL(row.UID),
	}
	return view, values.err
}

// describeNew describes a flow as it was inserted, without a query.
func (e *Engine) describeNew(p *pendingStart) (Flow, error) {
	view, err := e.describe(context.Background(), p.storedFlow, &valueReader{known: p.changes.Payloads})
	if err == nil {
		view.CompensationFailures, err = p.machine.CompensationFailures()
	}
	if err != nil || view.Status.Ended() {
		return view, err
	}
	if err := view.addCore(p.machine); err != nil {
		return view, err
	}
	for _, effect := range p.changes.Effects {
		if task, ok := effect.(flow.CreateTask); ok && len(view.WaitingOn) < MaxWaits {
			view.addTask(queue.FirstWait(task.Step, task.Activity, view.CreatedAt))
		}
	}
	if p.facts.DefinitionPaused {
		view.WaitingOn = withPause(p.row, view.WaitingOn, view.CreatedAt)
	}
	return view, nil
}

// addLive adds what the core and the queue are waiting for, and how far they have come.
func (e *Engine) addLive(ctx context.Context, tx *db.Tx, view *Flow, f *storedFlow, m *flow.Machine) error {
	if err := view.addCore(m); err != nil {
		return err
	}
	tasks, err := e.queue.Waits(ctx, tx, view.UID, MaxWaits)
	for _, t := range tasks {
		view.addTask(explainPause(f.row, t))
	}
	if !m.Cancelling() {
		view.WaitingOn = withPause(f.row, view.WaitingOn, f.definitionPausedAt)
	}
	return err
}

func (f *Flow) addTask(t queue.Wait) {
	f.WaitingOn = append(f.WaitingOn, taskWait(t))
	f.addProgress(t.Step, t.Progress)
}

func taskWait(t queue.Wait) flow.Wait {
	return flow.Wait{Step: t.Step, Reason: t.Reason, Detail: t.Detail, Since: t.Since.UTC(), Until: t.Until.UTC()}
}

func (f *Flow) addCore(m *flow.Machine) (err error) {
	f.Stopping = m.Stopping()
	if f.WaitingOn, err = m.Waits(MaxWaits); err != nil {
		return err
	}
	forEaches, err := m.Progress(MaxWaits)
	for _, p := range forEaches {
		counts, err := payload.Marshal(p)
		if err != nil {
			return err
		}
		f.addProgress(p.Step, counts)
	}
	return err
}

func (f *Flow) addProgress(step string, progress json.RawMessage) {
	if len(progress) == 0 {
		return
	}
	if f.Progress == nil {
		f.Progress = map[string]json.RawMessage{}
	}
	f.Progress[step] = progress
}
