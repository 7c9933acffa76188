package conformance

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// scene is one scenario's view of a stage. It follows one flow at a time.
type scene struct {
	*testing.T
	*stage
	id string
}

func (s *scene) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// prepare defines the next flow as one step, of which it is given the members in YAML.
func (s *scene) prepare(members string, args ...any) {
	s.Helper()
	s.id = strings.ToLower(rand.Text())
	s.define(s.id, fmt.Sprintf(members, args...))
}

func (s *scene) define(name, members string) {
	s.Helper()
	_, _, err := s.client.PutDefinition(s.Context(), name, json.RawMessage(`{steps: [{name: run, `+members+`}], output: "${steps.run}"}`), nil)
	s.must(err)
}

func (s *scene) start(input string) {
	s.Helper()
	_, err := s.client.Start(s.Context(), client.Start{ID: &s.id, Definition: s.id, Input: json.RawMessage(input), Labels: client.Labels{"old": "x"}})
	s.must(err)
}

// on gives the answers to the flow's next questions of a name.
func (s *scene) on(what string, answers ...answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answers["/"+s.id+"/"+what] = answers
}

func (s *scene) questions(what string) []question {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.asked["/"+s.id+"/"+what])
}

func (s *scene) awaitQuestion(what string) question {
	s.Helper()
	pgtest.Eventually(s, "the worker asks for "+what, func() bool { return len(s.questions(what)) > 0 })
	return s.questions(what)[0]
}

// askedWithOneKey checks that a question came so often, always with the same idempotency key, and returns that.
func (s *scene) askedWithOneKey(what string, times int) string {
	s.Helper()
	var keys []string
	for _, q := range s.questions(what) {
		keys = append(keys, q.header.Get("Idempotency-Key"))
	}
	if len(keys) != times || len(slices.Compact(slices.Clone(keys))) != 1 || keys[0] == "" {
		s.Fatalf("%s was asked with the keys %q; want %d times one key", what, keys, times)
	}
	return keys[0]
}

func (s *scene) ended() *client.Flow {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), pgtest.LongPatience)
	defer cancel()
	f, err := s.client.Wait(ctx, s.id)
	s.must(err)
	return f
}

func (s *scene) completes(output string) *client.Flow {
	s.Helper()
	f := s.ended()
	if f.Status != client.Completed {
		s.Fatalf("the flow is %s: %+v", f.Status, f.Error)
	}
	s.sameJSON("the output", f.Output, output)
	return f
}

func (s *scene) fails(category string, phrases ...string) (details []byte) {
	s.Helper()
	f := s.ended()
	if f.Error == nil || f.Error.Category != category || slices.ContainsFunc(phrases, func(p string) bool { return !strings.Contains(f.Error.Message, p) }) {
		s.Fatalf("the flow is %s with %+v; want %s and %q", f.Status, f.Error, category, phrases)
	}
	return f.Error.Details
}

func (s *scene) sameJSON(what string, got []byte, want string) {
	s.Helper()
	if !payload.Equal(got, []byte(want)) {
		s.Errorf("%s is %s, want %s", what, got, want)
	}
}

// entries counts those of a type in the flow's history.
func (s *scene) entries(kind string) (count int) {
	s.Helper()
	for entry, err := range s.client.History(s.Context(), s.id) {
		if s.must(err); entry.Type == kind {
			count++
		}
	}
	return count
}
