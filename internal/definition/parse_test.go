package definition

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

func mustParse(t *testing.T, text string) *Definition {
	t.Helper()
	d, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%.2000s", faultsOf(err), text)
	}
	return d
}

func faultsOf(err error) []Fault {
	if f := fault.As(err); f != nil && f.Code == "invalid_definition" && f.Kind == fault.Invalid {
		faults, _ := f.Fields["faults"].([]Fault)
		return faults
	}
	return nil
}

// oneStep makes a definition whose second step, s, has these members.
func oneStep(members string) string {
	return "steps: [{name: first, set: 1}, {name: s, " + members + "}]"
}

// wrongShapes are refused by Parse, at a pointer within the step, and by the schema.
var wrongShapes = [][3]string{
	{`if: true`, "", "needs a kind"},
	{`htpp: {}`, "/htpp", `did you mean "http"`},
	{`set: 1, retry: 3`, "/retry", "policy: {retry_policy: {max_retries: 3}}"},
	{`set: 1, timeout: 3s`, "/timeout", "policy: {timeout_policy: {attempt_timeout_ms"},
	{`activity: {name: a, timeout: 3s}`, "/activity/timeout", "beside the step's name, like policy"},
	{`wait: {signal: s}, timeout: 3s`, "/timeout", "is a field of wait"},
	{`set: 1, depends_on: [first]`, "/depends_on", `did you mean "needs"`},
	{`set: 1, sleep: 1s`, "/sleep", "one kind"},
	{`wait: null`, "/wait", "is empty"},
	{`set: 1, if: "input.x > 1"`, "/if", "true or false"},
	{`set: 1, catch: "${input}"`, "/catch", "list of steps"},
	{`set: 1, policy: {delay_until: 1900000000000}`, "/policy/delay_until", "whole flow"},
	{`set: 1, policy: {priority: "${input.p}"}`, "/policy/priority", "only templates"},
	{`set: 1, policy: {budget_ids: ["${input.b}", 4]}`, "/policy/budget_ids/1", "string"},
	{`set: 1, limits: [{key: "${input.k}"}]`, "/limits/0/name", `needs "name"`},
	{`set: 1, limits: [api]`, "/limits/0", "object with name, key"},
	{`set: 1, limits: [{name: "a b", key: "${input.k}"}]`, "/limits/0/name", "not usable"},
	{`sleep: 30`, "/sleep", "with its unit"},
	{`sleep: 3 days`, "/sleep", "units"},
	{`sleep: 2030-01-31`, "/sleep", "RFC 3339"},
	{`wait: {timeout: 1s}`, "/wait/signal", `needs "signal"`},
	{`wait: {signal: ""}`, "/wait/signal", "must be a name"},
	{`wait: {signal: a, timeout: -1s}`, "/wait/timeout", "negative"},
	{`activity: echo`, "/activity", "object with name, input"},
	{`activity: {name: echo, catch: []}`, "/activity/catch", "beside the step's name"},
	{`flow: {definition: d, version: 0}`, "/flow/version", "from 1"},
	{`flow: {definition: d, detach: yes}`, "/flow/detach", "true or false"},
	{`http: {method: GET}`, "/http/url", `needs "url"`},
	{`http: {url: example.com}`, "/http/url", "http://"},
	{`http: {url: "http://a", headers: [a]}`, "/http/headers", "object"},
	{`http: {url: "http://a", query: {a: {b: 1}}}`, "/http/query/a", "text"},
	{`http: {url: "http://a", accept_status: [404, 99]}`, "/http/accept_status/1", "100 to 599"},
	{`http: {url: "http://a", parse: xml}`, "/http/parse", "json or bytes"},
	{`http: {url: "http://a", multipart: {f: {body: a, file_name: b}}}`, "/http/multipart/f/file_name", "filename"},
	{`http: {url: "http://a", usage: {tokens: -1}}`, "/http/usage/tokens", "from 0"},
	{`parallel: {branches: {}}`, "/parallel/branches", "empty"},
	{`parallel: {branches: {a.b: []}}`, "/parallel/branches/a.b", "such as a_b"},
	{`parallel: {need: some, branches: {a: []}}`, "/parallel/need", "all, any"},
	{`for_each: {items: input.rows, steps: []}`, "/for_each/items", "must be a list"},
	{`for_each: {items: [], concurrency: 0, steps: []}`, "/for_each/concurrency", "from 1"},
	{`for_each: {items: [], max_failures: any, steps: []}`, "/for_each/max_failures", "all, or"},
	{`switch: []`, "/switch", "empty"},
	{`loop: {until: true}`, "/loop/steps", `needs "steps"`},
	{`steps: [{name: my-step, set: 1}]`, "/steps/0/name", "such as my_step"},
	{`steps: [{set: 1}]`, "/steps/0/name", `needs "name"`},
	{`steps: [null]`, "/steps/0", "must be an object"},
	{`fail: oops`, "/fail", "category, message"},
	{`fail: {category: "", message: "${input}"}`, "/fail/category", "empty"},
}

// wrongMeanings are beyond what a schema can see.
var wrongMeanings = [][3]string{
	{`set: {a: ["${1 +}"]}`, "/set/a/0", "1 +"},
	{`set: "${steps.frist}"`, "/set", "did you mean steps.first"},
	{`set: "${steps.s}"`, "/set", "only earlier steps"},
	{`set: "${first}"`, "/set", "write steps.first"},
	{`set: "${inptu.a}"`, "/set", "did you mean input"},
	{`set: "${flow.name}"`, "/set", "id, labels"},
	{`set: "${secrets.key}"`, "/set", "http step"},
	{`set: "${result}"`, "/set", "output and compensate"},
	{`set: "${attempt}"`, "/set", "http or activity"},
	{`set: 1, if: "${input.a} > 1"`, "/if", "would be text"},
	{`set: 1, compensate: [{name: c, set: "${error}"}]`, "/compensate/0/set", "catch list"},
	{`set: 1, catch: [{name: c, set: "${result}"}]`, "/catch/0/set", "not in scope"},
	{`set: 1, policy: {fairness_key: "${steps.first}"}`, "/policy/fairness_key", "only input"},
	{`sleep: 2030-02-30T00:00:00Z`, "/sleep", "RFC 3339"},
	{`activity: {name: http}`, "/activity/name", "reserved"},
	{`activity: {name: a, input: "${secrets.key}"}`, "/activity/input", "http step"},
	{`activity: {name: a}, if: "${attempt > 1}"`, "/if", "not in scope"},
	{`http: {url: "ftp://${input.host}"}`, "/http/url", "http://"},
	{`http: {url: "http:///path"}`, "/http/url", "host"},
	{`http: {url: "http://a", method: POTS}`, "/http/method", "HTTP method"},
	{`http: {url: "http://a", headers: {"a b": c}}`, "/http/headers/a b", "header name"},
	{`http: {url: "http://a", headers: {a: "b\nc"}}`, "/http/headers/a", "line break"},
	{`http: {url: "http://a", body: 1, form: {}}`, "/http/form", "not both"},
	{`http: {url: "http://a", body_base64: "", multipart: {}}`, "/http/multipart", "not both"},
	{`http: {url: "http://a", body_base64: "plain text"}`, "/http/body_base64", "standard base64"},
	{`http: {url: "http://a", multipart: {f: [{filename: a}]}}`, "/http/multipart/f/0", "either body or body_base64"},
	{`http: {url: "http://a", body: "${result}"}`, "/http/body", "not in scope"},
	{`http: {url: "http://a", usage: {n: "${size(secrets.k)}"}}`, "/http/usage/n", "secrets"},
	{`http: {url: "http://a"}, output: "${secrets.k}"`, "/output", "http step"},
	{`parallel: {need: 2, branches: {a: []}}`, "/parallel/need", "from 1 to 1"},
	{`parallel: {branches: {a: [{name: x, set: 1}], b: [{name: y, set: "${steps.x}"}]}}`, "/parallel/branches/b/0/set", `no step "x"`},
	{`for_each: {items: "${item}", steps: []}`, "/for_each/items", "not in scope"},
	{`for_each: {items: [], as: row, steps: [{name: a, set: "${item}"}]}`, "/for_each/steps/0/set", "rename"},
	{`for_each: {items: [], as: input, steps: []}`, "/for_each/as", "already has a meaning"},
	{`switch: [{steps: []}, {when: true, steps: []}]`, "/switch/0", "only the last"},
	{`loop: {state: "${state}", steps: []}`, "/loop/state", "not in scope"},
	{`steps: [{name: a, set: 1}], output: "${steps.a}"`, "/output", `no step "a"`},
	{`steps: [{name: a, set: 1}, {name: a, set: 2}]`, "/steps/1/name", "also named"},
	{`steps: [{name: catch, set: 1}]`, "/steps/0/name", "paths use"},
}

// rightSteps are accepted by both.
var rightSteps = []string{
	`set: null, if: null, catch: null, policy: null, limits: null`,
	`set: "$${nothing} ${[1].map(x, x + steps.first)} ${steps}"`,
	`sleep: 2030-01-31 09:00:00+01:00`,
	`http: "${input.request}"`,
	`http: {url: "http://a", parse: json, multipart: {a: 1, b: [x, {body_base64: "${input.b}", filename: b.pdf}], c: {body: {}}, d: null}}`,
	`http: {url: "${input.base}/a", method: post, headers: "${input.h}", query: {a: [1, 2], b: null}, accept_status: ["${input.s}"]}`,
	`http: {url: "https://a/${attempt}", headers: {a: "${secrets[tier.provider]}"}, usage: {n: "${result.body.n}"}}`,
	`activity: {name: "a-${input.n}"}, limits: [{name: "${tier.provider}", key: 7}], output: "${[result, tier]}"`,
	`wait: "${input}", limits: "${input.limits}"`,
	`flow: {definition: "${input.d}", version: "${input.v}", detach: "${input.x}"}`,
	`set: 1, compensate: [{name: a, set: "${[result, idempotency_key]}", catch: [{name: b, fail: "${error}"}]}]`,
	`loop: {steps: [{name: a, set: "${[state, index]}"}], next: "${steps.a}", until: "${steps.a == state}"}`,
	`for_each: {items: [], as: row, steps: [{name: first, for_each: {items: "${row}", steps: [{name: b, set: "${[row, item]}"}]}}]}`,
	`set: 1, policy: {fairness_key: "${input.t}", budget_ids: [a, "b:${input.t}"]}`,
}

func TestEachMistakeIsReportedOnceAtItsPointerWithItsFix(t *testing.T) {
	for _, c := range slices.Concat(wrongShapes, wrongMeanings) {
		_, err := Parse([]byte(oneStep(c[0])))
		if faults := faultsOf(err); len(faults) != 1 || faults[0].Pointer != "/steps/1"+c[1] || !strings.Contains(faults[0].Message, c[2]) {
			t.Errorf("%s gives %v; want %q at %s", c[0], faults, c[2], c[1])
		}
	}
}

func TestEveryFaultIsReportedInOrderOfLine(t *testing.T) {
	_, err := Parse([]byte(`output: ${steps.absent}
limit: x
input_schema: {type: text}
steps:
  - name: a
    set: .nan
  - name: a
    sleep: soon
    policy:
      class: urgent
`))
	var got []string
	for _, f := range faultsOf(err) {
		got = append(got, fmt.Sprint(f.Line, f.Pointer))
	}
	want := []string{"1/output", "2/limit", "3/input_schema/type", "6/steps/0/set", "7/steps/1/name", "8/steps/1/sleep", "10/steps/1/policy/class"}
	if !slices.Equal(got, want) || !strings.HasPrefix(err.Error(), "line 1: ") {
		t.Errorf("got %v: %v", got, err)
	}
}

func TestBoundsAreInclusive(t *testing.T) {
	nested := func(depth int, name string) string {
		return "steps: " + strings.Repeat("[{name: "+name+", steps: ", depth-1) + "[{name: " + name + ", set: 1}]" + strings.Repeat("}]", depth-1)
	}
	sized := func(n int) string { return oneStep("set: " + strings.Repeat("x", n-len(oneStep("set: ")))) }
	limits := func(n int) string { return oneStep("set: 1, limits: [" + strings.Repeat("{name: a},", n) + "]") }
	for want, c := range map[string][2]string{
		"nested 32":     {nested(MaxNesting, "a"), nested(MaxNesting+1, "a")},
		"limit is 128":  {nested(1, strings.Repeat("a", 128)), nested(1, strings.Repeat("a", 129))},
		"limit is 1023": {nested(8, strings.Repeat("a", 127)), nested(8, strings.Repeat("a", 128))},
		"limit is 16":   {limits(MaxLimits), limits(MaxLimits + 1)},
		"1 MiB":         {sized(MaxBytes), sized(MaxBytes + 1)},
	} {
		mustParse(t, c[0])
		if _, err := Parse([]byte(c[1])); err == nil || !strings.Contains(err.Error(), want) || fault.Is(err, fault.TooLarge) != (want == "1 MiB") {
			t.Errorf("got %v; want %q", err, want)
		}
	}
	_, err := Parse([]byte("steps: [" + strings.Repeat("1,", 5*MaxFaults) + "]"))
	if n := len(faultsOf(err)); n != MaxFaults {
		t.Errorf("%d faults", n)
	}
}

func TestFaultsUnderAHugeKeyStaySmall(t *testing.T) {
	_, err := Parse([]byte(`{"steps": [{"name": "a", "http": {"url": "http://a", "query": {"` + strings.Repeat("k", 100_000) + `": {}}}}]}`))
	if faults := faultsOf(err); len(faults) != 1 || faults[0].Pointer != "/steps/0/http/query" || len(faults[0].Message) > 2048 {
		t.Errorf("got %.200s", fmt.Sprint(faults))
	}
}

func TestAFileMeansTheSameHoweverItWasSaved(t *testing.T) {
	const asYAML = "description: Café 🚚\nsteps:\n  - name: a\n    set:\n      n: 1000\n      day: 2030-01-31\n      text: |\n        x\n        y\n"
	const asJSON = "{\n  \"description\": \"Café 🚚\",\n  \"steps\": [{\"name\": \"a\",\n  \"set\": {\"n\": 1000, \"day\": \"2030-01-31\", \"text\": \"x\\ny\\n\"}}]\n}\n"
	inUTF16 := func(text string, order binary.AppendByteOrder) string {
		var out []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			out = order.AppendUint16(out, unit)
		}
		return string(out)
	}
	want := mustParse(t, asJSON).JSON
	for _, text := range []string{asYAML, asJSON} {
		for name, saved := range map[string]string{
			"mark":      "\ufeff" + text,
			"CRLF":      strings.ReplaceAll(text, "\n", "\r\n"),
			"CR":        strings.ReplaceAll(text, "\n", "\r"),
			"UTF-16LE":  inUTF16("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), binary.LittleEndian),
			"UTF-16BE":  inUTF16(text, binary.BigEndian),
			"tabs":      strings.ReplaceAll(text, ": ", ":\t"),
			"exponent":  strings.ReplaceAll(text, "1000", "1.0E+3"),
			"blank top": "\n \n" + text,
		} {
			if got := mustParse(t, saved).JSON; !payload.Equal(got, want) {
				t.Errorf("%s gives %s", name, got)
			}
		}
	}
}

func FuzzAnyTextIsAcceptedOrRefusedCleanly(f *testing.F) {
	for _, c := range slices.Concat(wrongShapes, wrongMeanings) {
		f.Add([]byte(oneStep(c[0])))
	}
	for _, members := range rightSteps {
		f.Add([]byte(oneStep(members)))
	}
	for _, example := range examples(f) {
		f.Add([]byte(example))
	}
	f.Add([]byte(`{"steps": [{"name": "a", "wait": {"signal": "\u0024{input}"}}], "input_schema": {"enum": [1e9]}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		d, err := Parse(text)
		if err != nil {
			if fault.As(err) == nil || slices.ContainsFunc(faultsOf(err), func(f Fault) bool { return f.Line < 1 || f.Message == "" }) {
				t.Fatalf("an unclear refusal: %#v", err)
			}
			return
		}
		again, err := Parse(d.JSON)
		if err != nil || !json.Valid(d.JSON) || string(again.JSON) != string(d.JSON) {
			t.Fatalf("its JSON %s does not read back: %v", d.JSON, err)
		}
		if loaded, err := Load(d.JSON); err != nil || len(loaded.Steps) != len(d.Steps) {
			t.Fatalf("it does not load: %v", err)
		}
	})
}
