package flowtest

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// minQueued is the shortest wait for a worker that a recording writes.
	minQueued = 50 * time.Millisecond
	// maxCalibrations bounds the trial runs of a recording. One is enough for each failure in a row that was not retried.
	maxCalibrations = 8
)

// writtenAnswer is an answer as a recording writes it.
type writtenAnswer struct {
	Queued  string                     `json:"queued,omitzero"`
	Takes   string                     `json:"takes,omitzero"`
	Status  int                        `json:"status,omitzero"`
	Headers map[string]json.RawMessage `json:"headers,omitempty"`
	Body    json.RawMessage            `json:"body,omitzero"`
	Base64  json.RawMessage            `json:"body_base64,omitzero"`
	Masked  bool                       `json:"masked,omitzero"`
	Output  json.RawMessage            `json:"output,omitzero"`
	Value   json.RawMessage            `json:"value,omitzero"`
	Error   *writtenError              `json:"error,omitzero"`
	Crash   bool                       `json:"crash,omitzero"`
	Defer   string                     `json:"defer,omitzero"`

	began      time.Duration // since the flow's start
	notRetried bool          // a failure that ended its step or its tier
	guessed    bool          // the history has no entry for it
	isChild    bool
}

type writtenError struct {
	Category           string          `json:"category"`
	Step               string          `json:"step,omitzero"`
	Message            string          `json:"message,omitzero"`
	Details            json.RawMessage `json:"details,omitzero"`
	Retryable          *bool           `json:"retryable,omitzero"`
	MayHaveTakenEffect bool            `json:"may_have_taken_effect,omitzero"`
}

func (r *recorder) readCall(p place, e wire.HistoryEntry) {
	isChild := p.Kind == definition.KindFlow
	if f := e.Error; f != nil && !r.mended[e.Step] {
		ownDeadline := f.Category == flow.CategoryDeadline && !isChild
		if neverCalled := f.Category == flow.CategoryExpression && e.Worker == "" && e.Name == ""; neverCalled || ownDeadline {
			return // the core will fail it again
		}
	}
	a := &writtenAnswer{began: r.since(e.StartedAt), isChild: isChild}
	if e.Worker == "" && !isChild {
		a.began = r.since(e.At) // nobody had claimed it, so its start is that of the step
	} else if took := e.At.Sub(e.StartedAt); took >= time.Millisecond {
		a.Takes = durationText(took)
	}
	switch {
	case e.Type == string(flow.EntryTaskReclaimed):
		a.Crash = true
	case e.Type == string(flow.EntryTaskDeferred):
		a.Defer = durationText(e.Until.Sub(e.At))
	case e.Error != nil:
		a.setFailure(e.Error, p.Kind == definition.KindHTTP)
		a.notRetried = e.Until.IsZero()
	case p.Output.Given() || r.mended[e.Step]: // the history has only what the output made of the result
		a.Value = payload.OrNull(e.Output)
	case p.Kind == definition.KindHTTP:
		a.setReply(e.Output)
	default:
		a.Output = payload.OrNull(e.Output)
	}
	r.addAnswer(e.Step, a)
}

func (r *recorder) addAnswer(path string, a *writtenAnswer) {
	if _, known := r.answers[path]; !known {
		r.paths = append(r.paths, path)
	}
	r.answers[path] = append(r.answers[path], a)
}

func (a *writtenAnswer) setFailure(f *wire.Failure, isHTTP bool) {
	if isHTTP && f.Status >= 300 {
		a.Status, a.Body = f.Status, f.Body
		if f.Body != nil { // an excerpt is text, whatever the reply was
			a.Headers = map[string]json.RawMessage{"content-type": json.RawMessage(`"text/plain"`)}
		}
		return
	}
	a.Error = &writtenError{Category: f.Category, Message: f.Message, Details: f.Details}
}

func (a *writtenAnswer) setReply(output json.RawMessage) {
	var reply struct {
		Status  int
		Headers map[string]json.RawMessage
		Cookies json.RawMessage
		Body    json.RawMessage
		Base64  json.RawMessage `json:"body_base64"`
		Masked  bool
	}
	if json.Unmarshal(output, &reply) != nil || reply.Status == 0 {
		a.Value = payload.OrNull(output)
		return
	}
	delete(reply.Headers, "content-encoding") // the body has been decoded
	if reply.Cookies != nil && reply.Headers != nil {
		reply.Headers["set-cookie"] = reply.Cookies
	}
	a.Status, a.Headers, a.Base64, a.Masked = reply.Status, reply.Headers, reply.Base64, reply.Masked
	if a.Base64 == nil && !payload.IsNull(reply.Body) {
		a.Body = reply.Body
	}
}

// calibrate fills in what a history does not say, by running the test: how long each task waited
// for a worker, which failures were not retryable, and which calls had no answer.
func (r *recorder) calibrate(ctx context.Context, path string) error {
	for step, answers := range r.answers {
		if last := answers[len(answers)-1]; last.Error != nil && r.undone[step] {
			last.Error.MayHaveTakenEffect = true
		}
	}
	file, wrong := new(Suite).load(path, r.file(), r.subject)
	if file == nil {
		return problems(wrong)
	}
	for range maxCalibrations {
		for step, answers := range r.answers {
			r.answers[step] = slices.DeleteFunc(answers, func(a *writtenAnswer) bool { return a.guessed })
		}
		trial := &calibration{recorder: r, run: file.newRun(ctx, file.Tests[0]), previous: map[string]*call{}}
		trial.run.answerTo = trial.answerTo
		if trial.run.result(); !trial.changed {
			break
		}
	}
	return nil
}

// calibration is one trial run.
type calibration struct {
	*recorder
	run      *run
	previous map[string]*call // by path
	changed  bool             // it has found out something that changes the flow's course
}

func (t *calibration) answerTo(c *call) *answer {
	answers, previous := t.answers[c.path], t.previous[c.path]
	if t.previous[c.path] = c; previous != nil && c.nth <= len(answers) {
		before := answers[c.nth-1]
		if retried := string(previous.Tier) == string(c.Tier); retried && before.notRetried && before.Error != nil && before.Error.Retryable == nil {
			before.Error.Retryable, t.changed = new(false), true
		}
	}
	var a *writtenAnswer
	if c.nth < len(answers) {
		a = answers[c.nth]
		a.Queued = ""
		if queued := a.began - t.run.world.Elapsed(); queued >= minQueued {
			a.Queued = durationText(queued)
		}
	} else {
		// Nobody had claimed it, unless it was compensated for what it may have done.
		a = &writtenAnswer{Queued: foreverText, guessed: true}
		if t.undone[c.path] || c.Definition != "" {
			a.Queued, a.Takes = "", foreverText
		}
		t.addAnswer(c.path, a)
	}
	return new(reader).answer(node{Raw: mustMarshal(a)})
}
