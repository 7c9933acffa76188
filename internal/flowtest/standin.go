package flowtest

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// forever is the time of a call that is never claimed, or never answered.
const (
	forever     = duration.Max
	foreverText = "forever"
)

// standIn answers the calls of some steps. Each step's calls take the answers in order, and the last repeats.
type standIn struct {
	*pattern
	answers []*answer
}

// standIns are those of a file or of a test.
type standIns struct {
	byText map[string]*standIn
	all    []*standIn // the most exact first
}

func (s standIns) find(path string) *standIn {
	if exact := s.byText[path]; exact != nil {
		return exact
	}
	segments := segmentsOf(path)
	if i := slices.IndexFunc(s.all, func(s *standIn) bool { return s.matches(segments) }); i >= 0 {
		return s.all[i]
	}
	return nil
}

// The kinds of answer, named after their fields. An answer with none succeeds with nothing.
const (
	answerOutput = "output"
	answerReply  = "status, headers or body"
	answerValue  = "value"
	answerError  = "error"
	answerCrash  = "crash"
	answerDefer  = "defer"
)

// answer is the outcome of one call.
type answer struct {
	pointer       string
	kind          string
	queued, takes time.Duration

	json     json.RawMessage // an output or a value
	reply    world.Reply
	masked   bool
	failure  flow.TaskFailed
	deferral time.Duration
}

func (r *reader) standIns(n node) standIns {
	names, all := r.entries(n, "an object of steps and their answers")
	s := standIns{byText: map[string]*standIn{}}
	for _, name := range names {
		given := all[name]
		one, answers := &standIn{pattern: r.pattern(name, given.Pointer, true)}, []node{given}
		if payload.IsArray(given.Raw) {
			answers = r.list(given)
		}
		if len(answers) == 0 {
			r.add(given.Pointer, "the list of answers for %s is empty", name)
		}
		for _, a := range answers {
			one.answers = append(one.answers, r.answer(a))
		}
		s.byText[name], s.all = one, append(s.all, one)
	}
	slices.SortStableFunc(s.all, func(a, b *standIn) int { return comparePatterns(a.pattern, b.pattern) })
	return s
}

func (r *reader) answer(n node) *answer {
	a := &answer{pointer: n.Pointer}
	if !payload.IsObject(n.Raw) {
		r.mustBe(n, "an answer, such as {output: 42}, {status: 503}, {error: {message: no}} or just {}")
		return a
	}
	m := r.object(n, "output", "status", "headers", "body", "body_base64", "error", "takes", "queued", "crash", "defer", "value", "masked")
	kinds := m.given(answerOutput, answerValue, answerError, answerDefer)
	if len(m.given("status", "headers", "body", "body_base64", "masked")) > 0 {
		kinds = append(kinds, answerReply)
	}
	if r.flag(m[answerCrash]) {
		kinds = append(kinds, answerCrash)
	}
	if len(kinds) > 1 {
		r.add(n.Pointer, "an answer has one outcome, and this has %s as well as %s; for one after the other, make a list", kinds[0], kinds[1])
	}
	a.kind, a.queued, a.takes = cmp.Or(kinds...), r.wait(m["queued"]), r.wait(m["takes"])
	switch a.kind {
	case answerOutput, answerValue:
		a.json = r.payload(m[a.kind])
	case answerReply:
		a.reply, a.masked = r.reply(m), r.flag(m["masked"])
	case answerError:
		a.failure = r.failure(m[a.kind])
	case answerDefer:
		a.deferral = r.duration(m[a.kind])
	}
	return a
}

func (r *reader) wait(n node) time.Duration {
	if string(n.Raw) == `"`+foreverText+`"` {
		return forever
	}
	return r.duration(n)
}

func (r *reader) reply(m members) world.Reply {
	reply := world.Reply{Status: r.integer(m["status"], 200, 999), Header: http.Header{}}
	names, headers := r.entries(m["headers"], "an object")
	for _, name := range names {
		values := []node{headers[name]}
		if payload.IsArray(values[0].Raw) {
			values = r.list(values[0])
		}
		for _, value := range values {
			if payload.IsBool(value.Raw) {
				reply.Header.Add(name, string(value.Raw))
			} else {
				reply.Header.Add(name, r.text(value))
			}
		}
	}
	reply.SetBody(m["body"].Raw)
	if encoded := m["body_base64"]; encoded.Raw != nil {
		var err error
		if reply.Body, err = base64.StdEncoding.DecodeString(r.text(encoded)); err != nil {
			r.add(encoded.Pointer, "body_base64 is not base64: %v", err)
		}
		if m["body"].Raw != nil {
			r.add(encoded.Pointer, "a reply has body or body_base64, and this has both")
		}
		if reply.Header.Get("Content-Type") == "" {
			reply.Header.Set("Content-Type", "application/octet-stream")
		}
	}
	return reply
}

// finalCategories are those that a server never retries.
var finalCategories = []string{
	"client_error", flow.CategoryTooLarge, flow.CategoryExpression, flow.CategoryAdmission, flow.CategoryBudgetExceeded,
}

func (r *reader) failure(n node) flow.TaskFailed {
	m := r.object(n, "category", "message", "details", "retryable", "may_have_taken_effect")
	category := cmp.Or(r.text(m["category"]), wire.DefaultCategory)
	failed := flow.TaskFailed{
		Failure: flow.Failure{
			Category: category, Details: r.payload(m["details"]),
			Message: cmp.Or(r.text(m["message"]), "the stand-in failed with "+strings.ReplaceAll(category, "_", " ")),
		},
		Retryable: !slices.Contains(finalCategories, category), MayHaveTakenEffect: r.boolean(m["may_have_taken_effect"]),
	}
	if retryable := r.boolean(m["retryable"]); retryable != nil {
		failed.Retryable = *retryable
	}
	return failed
}
