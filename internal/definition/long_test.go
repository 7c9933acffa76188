package definition

import (
	"fmt"
	"strings"
	"testing"
)

func TestGraphsExitsAndOptionsAreRefusedWhereTheyCannotWork(t *testing.T) {
	for steps, want := range map[string]string{
		`{name: g, graph: [{name: a, needs: [b], set: 1}, {name: b, needs: [a], set: 1}]}`: "a needs b needs a",
		`{name: g, graph: [{name: a, needs: [a], set: 1}]}`:                                "a needs a",
		`{name: g, graph: [{name: fetch, set: 1}, {name: b, needs: [fetcj], set: 1}]}`:     "did you mean fetch?",
		`{name: x, set: 1}, {name: g, graph: [{name: b, needs: [x], set: 1}]}`:             `no step "x"`,
		`{name: g, graph: [{name: a, set: 1}, {name: b, set: "${steps.a}"}]}`:              "add a to its needs",
		`{name: g, graph: [{name: a, set: 1}, {name: a, set: 1}]}`:                         "also named",
		`{name: g, graph: [7]}`: "must be an object",
		`{name: g, graph: [{name: a, steps: [{name: b, needs: [], set: 1}]}]}`:         "directly in a graph",
		`{name: a, set: 1, compensate: [{name: g, steps: [{name: r, return: null}]}]}`: "inside compensate",
		`{name: a, set: 1, compensate: [{name: c, continue: {}}]}`:                     "inside compensate",
		`{name: a, return: 1, output: 2}`:                                              "cannot have output",
		`{name: a, sleep: 1s, return: null}`:                                           "sleep and return",
		`{name: a, continue: {version: 0}}`:                                            "version must be",
		`{name: a, sleep: 1s, retry_if: true}`:                                         "only for http and activity",
		`{name: a, annotate: {}}`:                                                      "needs labels",
		`{name: a, annotate: {labels: {plan: [1]}}}`:                                   "must be text",
		`{name: a, loop: {as: input, steps: []}}`:                                      "already has a meaning",
		`{name: a, loop: {as: sum, steps: [], next: "${state}"}}`:                      "does not rename it",
	} {
		_, err := Parse([]byte("steps: [" + steps + "]"))
		if faults := faultsOf(err); len(faults) != 1 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("%s gives %v, not %q", steps, faults, want)
		}
	}
	if _, err := ParseAwaited([]byte(`[{"name":"g","steps":[{"name":"r","return":1}]}]`)); !strings.Contains(fmt.Sprint(err), "cannot await return") {
		t.Errorf("an awaited return gives %v", err)
	}
}

func TestWhatIsProbablyWrongIsWarnedOf(t *testing.T) {
	const race = "steps: [{name: p, parallel: {need: %s, branches: {a: [{name: w, wait: {signal: x}}], b: [{name: w, %s}]}}}]"
	for text, want := range map[string]string{
		"steps: []\ninput_schema: {properties: {a: {default: 1}}}":                       "2 /input_schema/properties/a/default",
		"steps: []\ninput_schema: {properties: {default: {const: {default: 1}}}}":        "",
		"steps: []\napply_defaults: true\ninput_schema: {properties: {a: {default: 1}}}": "",
		"steps: []\napply_defaults: true\ninput_schema: {anyOf: [{default: 1}]}":         "3 /input_schema/anyOf/0/default",
		"steps: [{name: a, loop: {steps: [{name: b, loop: {steps: []}}]}}]":              "1 /steps/0/loop/steps/0/loop",
		"steps: [{name: a, loop: {as: outer, steps: [{name: b, loop: {steps: []}}]}}]":   "",
		fmt.Sprintf(race, "any", "wait: {signal: y}"):                                    "1 /steps/0/parallel/branches/b/0/wait",
		fmt.Sprintf(race, "all", "wait: {signal: x}"):                                    "1 /steps/0/parallel/branches/b/0/wait",
		fmt.Sprintf(race, "all", "wait: {signal: y}"):                                    "",
		fmt.Sprintf(race, "any", "sleep: 1h"):                                            "",
	} {
		got := ""
		for _, w := range mustParse(t, text).Warnings {
			got += fmt.Sprint(w.Line, " ", w.Pointer)
		}
		if got != want {
			t.Errorf("%s\nwarns of %q, not %q", text, got, want)
		}
	}
}

func TestDefaultsFillOnlyWhatIsAbsent(t *testing.T) {
	for _, c := range [][3]string{
		{`{properties: {a: {default: 1}, b: {default: 731902846571930467.50}}}`, `{"a":null}`, `{"a":null,"b":731902846571930467.50}`},
		{`{properties: {a: {default: 1}}}`, `null`, `{"a":1}`},
		{`{properties: {a: {default: 1}}}`, `[]`, `[]`},
		{`{default: 5}`, `null`, `5`},
		{`{properties: {o: {properties: {a: {default: 1}}}}}`, `{}`, `{}`},
		{`{properties: {o: {default: {}, properties: {a: {default: 1}}}}}`, `{}`, `{"o":{"a":1}}`},
		{`{items: {$ref: "#/$defs/row"}, $defs: {row: {allOf: [{properties: {n: {default: 1}}}]}}}`, `[{},{"n":2}]`, `[{"n":1},{"n":2}]`},
		{`{properties: {next: {default: {}, $ref: "#"}}}`, `{}`, `{"next":{}}`},
	} {
		got, err := mustParse(t, "steps: []\napply_defaults: true\ninput_schema: "+c[0]).AcceptInput([]byte(c[1]))
		if err != nil || string(got) != c[2] {
			t.Errorf("%s fills %s to %s, %v; want %s", c[0], c[1], got, err, c[2])
		}
	}
	d := mustParse(t, "steps: []\napply_defaults: true\ninput_schema: {items: {properties: {a: {default: "+strings.Repeat("x", 100_000)+"}}}}")
	if _, err := d.AcceptInput([]byte("[" + strings.Repeat("{},", 100_000) + "{}]")); err == nil {
		t.Error("defaults made an input of 10 GB")
	}
}

func TestOnlyWhatTheFirstReleaseLacksRaisesTheFormat(t *testing.T) {
	for members, want := range map[string]int{
		`for_each: {items: [], as: row, steps: []}, limits: [{name: l, key: k}]`:                          FirstFormat,
		`switch: [{when: "${!(input.?a.orValue(1) in [1]) || -input.b[0] < 2}", steps: []}]`:              FirstFormat,
		`set: "${input.map(x, math.greatest(x, 1)).sortBy(x, x).exists(x, '%.2f'.format([x]) == '')}"`:    FirstFormat,
		`set: "${[timestamp('2030-01-01T00:00:00Z') + duration('1h'), signal_url('a', 1), input[?'a']]}"`: FirstFormat,
		`wait: {signal: s, timeout: 3d}`:               FirstFormat,
		`loop: {as: sum, steps: []}`:                   Format,
		`activity: {name: x}, retry_if: true`:          Format,
		`return: null`:                                 Format,
		`http: {url: "http://a", parse: json}`:         Format,
		`http: "${{'url': input, 'body_base64': ''}}"`: Format,
		`set: "${duration('P1D')}"`:                    Format,
		`set: "${sum(input)}"`:                         Format,
		`set: "${default(input.a, 1)}"`:                Format,
		`set: "${input.fold(a, b, 0, a + b)}"`:         Format,
		`set: "${regex.replace('a', 'b', 'c')}"`:       Format,
		`set: "${'%05d'.format([1])}"`:                 Format,
		`set: "${timestamp('2030-01-01')}"`:            Format,
	} {
		parsed := mustParse(t, "steps: [{name: a, "+members+"}]")
		if loaded, err := Load(parsed.JSON); err != nil || parsed.Format != want || loaded.Format != want {
			t.Errorf("%s has format %d, not %d: %v", members, parsed.Format, want, err)
		}
	}
}
