package flowtest

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/payload"
)

// runAll returns all that is said of a test file, a line each, with paths from its folder.
func runAll(t *testing.T, suite *Suite, path string, text []byte) string {
	t.Helper()
	file, said := suite.Load(path, text)
	if file != nil {
		for _, test := range file.Tests {
			result := file.Run(t.Context(), test)
			said = append(append(said, result.Failures...), result.Warnings...)
		}
	}
	return lines(filepath.Dir(path), said)
}

func lines(folder string, problems []Problem) (text string) {
	for _, p := range problems {
		text += strings.ReplaceAll(p.String(), folder+"/", "") + "\n"
	}
	return text
}

// beside writes a definition, and returns the path of its test file.
func beside(t *testing.T, definition string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "f.yaml"), []byte(definition), 0o600); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, "f.test.yaml")
}

func TestFlowsKeepTheRulesOfAServerHoweverTheFileWasSaved(t *testing.T) {
	const path = "testdata/rules.test.yaml"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	windows := "\ufeff" + strings.ReplaceAll(string(text), "\n", "\r\n")
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(windows)))
	for name, saved := range map[string][]byte{"as it is": text, "BOM and CRLF": []byte(windows), "UTF-16": wide} {
		var suite Suite
		if said := runAll(t, &suite, path, saved); said != "" {
			t.Fatalf("%s:\n%s", name, said)
		}
		if covered := suite.Coverage(); len(covered) != 2 || len(covered[0].Missed)+len(covered[1].Missed) > 0 {
			t.Errorf("%s: the tests reach all of both definitions, but the coverage is %+v", name, covered)
		}
	}
}

const order = `input_schema: {type: [object, "null"]}
steps:
  - name: rows
    for_each: {items: [1, 2], steps: [{name: store, activity: {name: db, input: "${item}"}}]}
  - {name: charge, http: {url: "https://pay.test"}, output: "${result.body}"}
  - {name: ok, if: "${input != null}", wait: {signal: ok}}
output: ${steps.charge}`

func TestMistakesAndFailuresNameTheirLineAndCause(t *testing.T) {
	path := beside(t, order)
	const head = "stand_ins: {store: {}, charge: {body: {id: 1, tags: [a]}}}\ntests:\n  - name: t\n    "
	for _, c := range [][2]string{
		{"", "1: the file is empty; it needs a list of tests"},
		{"tests: []", "1: the file needs a list of tests"},
		{"test:\n  - name: t", `1: unknown field "test"; did you mean "tests"?`},
		{"tests:\n\t- name: t", "2: this is not YAML"},
		{"definition: gone.yaml\ntests: [{name: t}]", "1: cannot read the definition gone.yaml: no such file"},
		{"tests:\n  - {name: t}\n  - {name: t}", `3: an earlier test is also named "t"`},
		{"tests:\n  - input: 1", "2: a test needs a name"},
		{head + "mocks: {}", `4: unknown field "mocks"; did you mean "stand_ins"?`},
		{head + "expect:\n      outpuq: 1", `5: unknown field "outpuq"; did you mean "output"?`},
		{head + "expect:\n    output: 1", "4: expect is empty"},
		{head + "expect: {status: done}", "4: status must be one of completed, failed"},
		{head + "expect: {output: 1, error: {}}", "4: only a completed flow has an output"},
		{head + "expect: {call_counts: {chrage: 0}}", `4: f.yaml has no step "chrage"; did you mean "charge"?`},
		{head + "stand_ins: {'store[1]': {}}", "4: no step has the path store[1]; that of store is rows[0].store"},
		{head + "stand_ins: {ok: {}}", "4: ok is a wait step"},
		{head + "stand_ins: {store: 5}", "4: store must be an answer"},
		{head + "stand_ins: {store: {output: 1, error: {}}}", "4: an answer has one outcome"},
		{head + "stand_ins: {store: {takes: 5}}", "4: takes must be a duration with its unit"},
		{head + "send: [{signal: ok, data: 1}]", "4: data does not go with signal"},
		{head + "send: [{at: 1h}]", "4: say what to send"},
		{head + "send: [{at: 2020-01-01T00:00:00Z, signal: ok}]", "4: at must be within 100 years after"},
		{head + "policy: {retry_policy: {max_retry: 1}}", `4: unknown field "max_retry"`},

		{"tests:\n  - name: t", `2: step rows[0].store has no stand-in for its activity "db"`},
		{"tests:\n  - name: t\n    stand_ins: {store: {}}", `2: step charge has no stand-in for its request to "https://pay.test"`},
		{head + "stand_ins: {charge: {output: 1}}", "4: charge is an http step"},
		{head + "input: 5", "4: the start was refused: the input does not fit"},
		{head + "input: 5\n    expect: {error: {category: other}}", `5: error.category: expected "other", got "invalid_input"`},
		{head + "input: {}", `3: status: expected completed, got running; the flow would never end: step ok waits for the signal "ok"`},
		{head + "stand_ins: {charge: {status: 500}}", "3: status: expected completed, got failed; step charge: server_error"},
		{head + "expect:\n      output:\n        id: 1\n        tags: [b]", `7: output.tags[0]: expected "b", got "a"`},
		{head + "expect: {output: {id: 1}}", `4: output.tags: expected nothing, got ["a"]`},
		{head + "expect: {output_includes: {id: '1'}}", `4: output.id: expected "1", got 1`},
		{head + "expect: {calls: [store, charge]}", "4: calls, number 2: expected charge, got rows[1].store"},
		{head + "expect: {calls: [store, {step: store, input: 3}, charge]}", "4: call 2 (rows[1].store): input: expected 3, got 2"},
		{head + "expect: {call_counts: {store: 1}}", "4: calls of store: expected 1, got 2"},
		{head + "expect: {compensated: [charge]}", "4: compensated, number 1: expected charge, got no more"},
		{head + "expect: {took: {min: 1s}}", "4: took: expected at least 1s, got 0s"},
		{head + "expect: {published: [{name: e}]}", "4: published: expected a list of 1, got one of 0"},
		{head + "stand_ins: {store: [{}, {}]}", "4: this answer for store was never used"},
		{head + "send: [{at: 1h, signal: ok}]", "4: this was not sent, because the flow ended at 0s"},
	} {
		if said := runAll(t, new(Suite), path, []byte(c[0])); !strings.Contains(said, "f.test.yaml:"+c[1]) {
			t.Errorf("%s\nshould say %s\nand says %s", c[0], c[1], said)
		}
	}
}

func TestAFlowThatNeverEndsIsStoppedAndABrokenDefinitionIsNamed(t *testing.T) {
	for definition, want := range map[string]string{
		"steps: [{name: a, sleep: 365d}, {name: b, continue: {}}]": "f.test.yaml:1: status: expected completed, got running; the flow still runs after 100 years",
		"steps: [{name: b, continue: {}}]":                         "f.test.yaml:1: the flow has continued 10000 times with no time passing",
		"steps: [{name: a, flow: {definition: gone}}]":             `f.test.yaml:1: step a starts "gone", and there is no gone.yaml beside f.yaml`,
		"steps:\n  - {name: a, slep: 1s}":                          `f.yaml:2: unknown field "slep"`,
	} {
		if said := runAll(t, new(Suite), beside(t, definition), []byte("tests: [{name: t}]")); !strings.HasPrefix(said, want) {
			t.Errorf("%s\nshould say %s\nand says %s", definition, want, said)
		}
	}
}

func TestCoverageNamesTheOutermostOfWhatNoTestReached(t *testing.T) {
	path := beside(t, `steps:
  - name: pick
    switch:
      - {when: "${input == 1}", steps: [{name: same, set: 1}]}
      - {when: "${input == 2}", steps: [{name: same, set: 2}]}
  - name: safe
    set: 1
    catch: []
    compensate: [{name: undo, set: 1}]
  - {name: never, if: "${false}", steps: [{name: inner, set: 1}]}`)
	var suite Suite
	said := runAll(t, &suite, path, []byte("tests: [{name: t, input: 1}]"))
	c := suite.Coverage()[0]
	said += fmt.Sprintln(c.Steps, c.Branches) + lines(filepath.Dir(path), c.Missed)
	if want := `{3 7} {2 6}
f.yaml:5: case 2 of step pick was never chosen
f.yaml:3: step pick never went on without choosing a case
f.yaml:8: the catch of step safe never ran
f.yaml:9: step safe.compensate.undo was never reached
f.yaml:10: the if of step never was never true
`; said != want {
		t.Errorf("got\n%swant\n%s", said, want)
	}
}

func TestWrittenYAMLReadsBackAsTheSameValue(t *testing.T) {
	const value = `{"<<":{"":[]},"texts":["007","1e3","no","Null","true","1d","a: b # c","${x}"," a\n\tb ","\u0085\u2028\u007f\u0000\ufeff","é😀","2030-01-01"],` +
		`"numbers":[731902846571930467123456789,1.10,-0,1e400],"1":null,"b":[true,{},[]]}`
	text, err := toYAML([]byte(value))
	if err != nil {
		t.Fatal(err)
	}
	if doc, faults, err := source.Read(text); err != nil || len(faults) > 0 || !payload.Equal(doc.JSON, []byte(value)) {
		t.Errorf("it does not read back (%v, %v):\n%s", faults, err, text)
	}
}

func TestCredentialsAreReplacedWhereverTheyShow(t *testing.T) {
	clean, _ := redact([]byte(`{"tests":[{"input":{"password":"pw","db":"postgres://ada:pw2@db/x","tokens":12,"name":"pw"},` +
		`"stand_ins":{"get_token":{"output":"hidden-1"},"login":{"body":{"accessToken":"hidden-2"},"headers":{"set-cookie":["a=hidden-3"]}},` +
		`"token":{"error":{"category":"denied","message":"bad hidden-2, {\"client_secret\": \"hidden-4\"} at /x?api_key=hidden-5"}}},` +
		`"expect":{"output":["https://s.example/s/hidden-6aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa?link=hidden-7","hidden-1","Bearer [secret]"]}}]}`))
	for _, secret := range []string{"hidden", `"password":"pw"`, "pw2"} {
		if strings.Contains(string(clean), secret) {
			t.Errorf("%s is left in %s", secret, clean)
		}
	}
	for _, kept := range []string{`"tokens":12,"name":"pw"`, `"category":"denied"`, "Bearer [secret]"} {
		if !strings.Contains(string(clean), kept) {
			t.Errorf("%s is gone from %s", kept, clean)
		}
	}
}
