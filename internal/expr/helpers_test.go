package expr

import (
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	// A seed on the command line is parsed later, and wins.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// testScope holds variables by name, and steps under "steps.NAME".
type testScope struct {
	values map[string]string
	err    error
	asked  []string
}

func (s *testScope) Var(name string) (json.RawMessage, error) {
	s.asked = append(s.asked, name)
	if value, ok := s.values[name]; ok {
		return json.RawMessage(value), s.err
	}
	return nil, s.err
}

func (s *testScope) Step(name string) (json.RawMessage, error) { return s.Var("steps." + name) }

func (s *testScope) StepNames() (names []string, _ error) {
	for _, key := range slices.Sorted(maps.Keys(s.values)) {
		if name, ok := strings.CutPrefix(key, "steps."); ok {
			names = append(names, name)
		}
	}
	return names, s.err
}

func (*testScope) Now() time.Time {
	return time.Date(2027, time.March, 14, 8, 30, 0, 0, time.FixedZone("", 3600))
}

func (s *testScope) SignalURL(link SignalLink) (string, error) {
	return "https://sluice.test/" + link.Name + "/" + string(link.Payload) + link.Title + link.Question, s.err
}

func (s *testScope) Seed() ([]byte, error) { return []byte("seed"), s.err }

func withInput(input string) *testScope {
	return &testScope{values: map[string]string{"input": input}}
}

func sample() *testScope {
	return &testScope{values: map[string]string{
		"input": `{"n":41,"price":2.5,"big":123456789012345678901234567890,"long":0.1000000000000000000000001,"five":5.0,` +
			`"huge":1e999999999999,"s":"héllo","nul":"a\u0000b","none":null,"list":[3,1.50,2],"o":{"z":1,"a":{"b":-0}},` +
			`"k\u0065y":"z","code":"${1+1}"}`,
		"steps.a": `{"id":7,"other":8}`, "steps.skipped": "null",
		"package": `{"name":"p"}`, "list": "[1]", "math": "2",
	}}
}

func quoted(s string) json.RawMessage {
	raw, _ := json.Marshal(s)
	return raw
}

func mustCompile(t testing.TB, raw json.RawMessage) *Template {
	t.Helper()
	template, faults := Compile(raw)
	if len(faults) > 0 {
		t.Fatalf("%.200s: %v", raw, faults)
	}
	return template
}

func eval(t testing.TB, text string, scope Scope) (string, error) {
	t.Helper()
	value, err := mustCompile(t, quoted(text)).Eval(scope, nil)
	return string(value), err
}

func wantError(t *testing.T, err error, category, words string) Error {
	t.Helper()
	e, ok := errors.AsType[*Error](err)
	if !ok || e.Category != category || !strings.Contains(e.Message, words) {
		t.Fatalf("got %#v, want an error of category %s that says %q", err, category, words)
	}
	return *e
}
