package expr

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/payload"
)

func TestTemplatesFillAnyJSON(t *testing.T) {
	template := mustCompile(t, []byte(`{"z": [1.50, "${input.n}", {"${key}": "\u0024{input.o}"}], "e": "\u00e9", "a": [], "b": "n=$\u007Binput.n}"}`))
	const want = `{"z":[1.50,41,{"${key}":{"z":1,"a":{"b":-0}}}],"e":"\u00e9","a":[],"b":"n=41"}`
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got, err := template.Eval(sample(), nil); err != nil || string(got) != want {
				t.Errorf("got %s, %v", got, err)
			}
		})
	}
	group.Wait()
}

func TestAnErrorPointsAtItsString(t *testing.T) {
	_, err := mustCompile(t, []byte(`{"a/b": ["${1}", "${input.x}"]}`)).Eval(sample(), nil)
	if e := wantError(t, err, CategoryExpression, `"x"`); e.Pointer != "/a~1b/1" {
		t.Errorf("pointer %q", e.Pointer)
	}
}

func TestConstantsNeedNoScope(t *testing.T) {
	for template, want := range map[*Template]string{
		mustCompile(t, nil):                        "null",
		mustCompile(t, []byte(`["$${a}", 1e400]`)): `["${a}",1e400]`,
		Literal([]byte(`"${a}"`)):                  `"${a}"`,
	} {
		value, err := template.Eval(nil, nil)
		if fixed, ok := template.Constant(); !ok || err != nil || string(fixed) != want || string(value) != want {
			t.Errorf("got %s and %s, %v; want %s", fixed, value, err, want)
		}
	}
	if _, ok := mustCompile(t, quoted("${1}")).Constant(); ok {
		t.Error("an expression counted as a constant")
	}
}

func TestCompilingFindsMistakes(t *testing.T) {
	for text, words := range map[string]string{
		`${input.a`:                      "no closing }",
		`${"}`:                           "no closing }",
		`${ }`:                           "empty",
		`${1 +}`:                         "syntax error at character 4",
		`${len(input)}`:                  "did you mean size?",
		`${sise(input)}`:                 "unknown function sise; did you mean size?",
		`${json.decod("1")}`:             "did you mean json.decode?",
		`${input.map(x)}`:                "a macro is written like",
		`${sets.contains([1], [1])}`:     "unknown function sets.contains",
		`${yaml.parse("a")}`:             "unknown function yaml.parse",
		`${trim("a")}`:                   "write x.trim()",
		`${signal_url()}`:                "write signal_url(a) or signal_url(a, b)",
		`${Foo{a: 1}}`:                   "no message types",
		`${secrets}`:                     "cannot be read whole",
		`${signal_url("a") + secrets.b}`: "its own ${…}",

		"${" + strings.Repeat("1+", maxExpressionBytes) + "1}":             "over the limit",
		"${" + strings.Repeat("[", 2000) + strings.Repeat("]", 2000) + "}": "limit",
	} {
		template, faults := Compile([]byte(`{"at":` + string(quoted(text)) + `}`))
		if len(faults) != 1 || faults[0].Pointer != "/at" || !strings.Contains(faults[0].Message, words) {
			t.Errorf("%.50s: got %v, want %q", text, faults, words)
		}
		if _, err := template.Eval(sample(), nil); err == nil {
			t.Errorf("%.50s was evaluated", text)
		}
	}
}

func TestKeysAboveAnExpressionAreBounded(t *testing.T) {
	key := strings.Repeat("k", maxExpressionPointerBytes)
	mustCompile(t, []byte(`{"`+key+`":["$1"],"a":"$\u007B1}"}`))
	if _, faults := Compile([]byte(`{"` + key + `":["${1}","${2}"]}`)); len(faults) != 1 || !strings.Contains(faults[0].Message, "shorten them") {
		t.Errorf("got %.200v", faults)
	}
}

func TestRefsListFreeVariables(t *testing.T) {
	template, faults := Compile([]byte(`{
		"a": "${steps.x.y} ${steps['y z']} ${steps.?w} ${has(steps.v)} ${steps.x} ${steps[row]}",
		"b": ["${x.map(x, x.id + math.abs(package.n))} ${cel.bind(y, now, y)} ${type(map) == int}"],
		"c": "${nope(secrets.key)}"}`))
	want := []Ref{
		{"/a", "steps", "x"}, {"/a", "steps", "y z"}, {"/a", "steps", "w"}, {"/a", "steps", "v"}, {"/a", "steps", ""}, {"/a", "row", ""},
		{"/b/0", "x", ""}, {"/b/0", "package", "n"}, {"/b/0", "now", ""}, {"/b/0", "map", ""},
		{"/c", "secrets", "key"},
	}
	if got := template.Refs(); !slices.Equal(got, want) || len(faults) != 1 {
		t.Errorf("got %v with faults %v", got, faults)
	}
}

func TestOnlyWhatIsReadIsLookedUp(t *testing.T) {
	scope := sample()
	if _, err := eval(t, `${true ? [1, 2].map(x, steps.a.id) : input}`, scope); err != nil || !slices.Equal(scope.asked, []string{"steps.a"}) {
		t.Errorf("asked for %v: %v", scope.asked, err)
	}
}

func TestTheScopesErrorsComeBackUnchanged(t *testing.T) {
	away := errors.New("the database is away")
	for _, text := range []string{`${input}`, `${input.a || true}`, `${[1].exists(x, steps.a.?b.hasValue())}`, `${steps}`, `${signal_url("a")}`} {
		if _, err := eval(t, text, &testScope{err: away}); err != away { //nolint:errorlint // not even wrapped
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func FuzzTemplate(f *testing.F) {
	for _, cases := range results {
		for _, c := range cases {
			f.Add(c[0])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		template, faults := Compile(quoted(text))
		template.Refs()
		value, err := template.Eval(sample(), NewMeter(true))
		if _, failed := errors.AsType[*Error](err); failed || errors.Is(err, ErrCostly) {
			return
		}
		if normal, invalid := payload.Normalize(value); err != nil || len(faults) > 0 || invalid != nil || string(normal) != string(value) {
			t.Fatalf("got %s, %v, %v, with faults %v", value, err, invalid, faults)
		}
		if again, _ := template.Eval(sample(), nil); string(again) != string(value) {
			t.Fatalf("got %s, then %s", value, again)
		}
		escaped, ok := mustCompile(t, quoted(strings.ReplaceAll(text, "${", "$${"))).Constant()
		if !ok || !payload.Equal(escaped, quoted(text)) {
			t.Fatalf("escaping gave %s", escaped)
		}
	})
}
