package definition

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// outcome evaluates a field, as its value or as "category pointer message".
func outcome[T any](f *Field[T], input string) any {
	value, err := f.Eval(inputScope(input), nil)
	if failed, ok := errors.AsType[*expr.Error](err); ok {
		return failed.Category + " " + failed.Pointer + " " + failed.Message
	} else if err != nil {
		return err.Error()
	}
	return value
}

func wantJSON(t *testing.T, want string, got ...any) {
	t.Helper()
	if raw, err := json.Marshal(got); err != nil || !payload.Equal(raw, []byte(want)) {
		t.Errorf("got  %s, %v\nwant %s", raw, err, want)
	}
}

func stepOf(t *testing.T, members string) *Step {
	t.Helper()
	return mustParse(t, oneStep(members)).Steps[1]
}

func actionOf[T Action](t *testing.T, members string) T {
	t.Helper()
	return stepOf(t, members).Action.(T)
}

func TestAbsentFieldsGiveTheirDefaults(t *testing.T) {
	s := stepOf(t, `for_each: {items: [], steps: []}`)
	each, loop := s.Action.(*ForEach), actionOf[*Loop](t, `loop: {steps: []}`)
	wantJSON(t, `[true, false, null, "item", 32, -1, true, null, false, 10000, 2, null]`,
		outcome(&s.If, ""), s.Output.Given(), outcome(&s.Limits, ""),
		each.As, outcome(&each.Concurrency, ""), outcome(&each.MaxFailures, ""), outcome(&each.Collect, ""),
		outcome(&loop.State, ""), outcome(&loop.Until, ""), outcome(&loop.MaxIterations, ""),
		outcome(&actionOf[*Parallel](t, `parallel: {branches: {a: [], b: []}}`).Need, ""),
		outcome(&actionOf[*Wait](t, `wait: {signal: a}`).Timeout, ""))
}

func TestComputedFieldsAreCheckedLikeConstants(t *testing.T) {
	each := actionOf[*ForEach](t, `for_each: {items: "${input}", concurrency: "${input}", steps: []}`)
	wantJSON(t, `[4, 32, "expression /for_each/concurrency must be a whole number from 1 to 2147483647, not 0",
		[731902846571930467], "expression /for_each/items must be a list, not an object"]`,
		outcome(&each.Concurrency, "4.0"), outcome(&each.Concurrency, "null"), outcome(&each.Concurrency, "0"),
		outcome(&each.Items, "[731902846571930467]"), outcome(&each.Items, "{}"))
	if got, _ := outcome(&each.Items, "[0"+strings.Repeat(",0", MaxItems)+"]").(string); !strings.HasPrefix(got, "too_large ") {
		t.Errorf("one item too many gives %q", got)
	}

	s := stepOf(t, `sleep: "${input}", limits: [{name: a, key: "${input}"}, {name: a}]`)
	wantJSON(t, `[{"For": 90000000000, "Until": null}, {"For": 0, "Until": "2030-01-31T08:00:00Z"},
		[{"name": "a", "key": "7"}, {"name": "a", "key": ""}], [{"name": "a", "key": ""}],
		"expression /limits has an entry that has a key that must be valid UTF-8 without a NUL character"]`,
		outcome(&s.Action.(*Sleep).Length, `"1m30s"`), outcome(&s.Action.(*Sleep).Length, `"2030-01-31t09:00:00+01:00"`),
		outcome(&s.Limits, "7"), outcome(&s.Limits, "null"), outcome(&s.Limits, `"\u0000"`))
}

func TestAKindsWholeObjectMayBeOneExpression(t *testing.T) {
	child := actionOf[*Child](t, `flow: "${input}"`)
	const given = `{"definition":"d","input":[1]}`
	wantJSON(t, `["d", 0, [1], "expression /flow has a definition that must be text, not null"]`,
		outcome(&child.Definition, given), outcome(&child.Version, given), outcome(&child.Input, given), outcome(&child.Definition, "{}"))
}

func TestARaisedErrorKeepsWhatItWasCaughtWith(t *testing.T) {
	wantJSON(t, `[{"Category": "client_error", "Message": "m", "Details": null, "Step": "a.b", "Status": 404, "Body": "x", "CompensationFailures": null}]`,
		outcome(&actionOf[*Fail](t, `fail: "${input}"`).Raised, `{"category":"client_error","message":"m","step":"a.b","status":404,"body":"x"}`))
}

func TestAnHTTPStepUsesTierOnlyIfItsRequestOrLimitsReadIt(t *testing.T) {
	wantJSON(t, `[false, true, true]`,
		actionOf[*HTTP](t, `http: {url: "http://a/tier"}`).UsesTier,
		actionOf[*HTTP](t, `http: {url: "http://a", body: "${tier.model}"}`).UsesTier,
		actionOf[*HTTP](t, `http: {url: "http://a"}, limits: [{name: "${tier.provider}"}]`).UsesTier)
}

func TestUsageAndNullMembersAreKeptOutOfTheRequest(t *testing.T) {
	h := actionOf[*HTTP](t, `http: {url: "http://a", usage: {tokens: "${input}", calls: 1}, body: null}`)
	request, _ := h.Request.Constant()
	wantJSON(t, `[{"url": "http://a"}, {"calls": 1, "tokens": 2.5}, {"calls": 1},
		"expression /http/usage has a tokens that must be a finite number from 0 up, not 1e999"]`,
		request, outcome(&h.Usage, "2.5"), outcome(&h.Usage, "null"), outcome(&h.Usage, "1e999"))
}

func TestFreezingFillsTemplatesFromTheInput(t *testing.T) {
	d := mustParse(t, `{steps: [], policy: {priority: 1, class: background, fairness_key: "${input.t}", budget_ids: ["a:$${x}", "b:${input.t}"]}}`)
	start, _ := policy.Parse(json.RawMessage(`{"priority":2,"budget_ids":["c:${input.t}"]}`), policy.StartLevel)
	frozen, err := d.FreezePolicy(start, json.RawMessage(`{"t":42}`), nil)
	wantJSON(t, `[{"priority": 2, "class": "background", "fairness_key": "42", "budget_ids": ["a:${x}", "b:42", "c:${input.t}"]}, null]`, frozen, err)

	for _, input := range []string{``, `{}`, `{"t":[]}`, `{"t":"\u0000"}`} {
		_, err := d.FreezePolicy(start, json.RawMessage(input), nil)
		if f := fault.As(err); f == nil || f.Kind != fault.Invalid || !strings.Contains(f.Detail, "policy") {
			t.Errorf("%s gives %v", input, err)
		}
	}
}

func TestALoadedDefinitionChecksInputs(t *testing.T) {
	d, err := Load(mustParse(t, `{steps: [], input_schema: {type: object, properties: {n: {type: integer}}}}`).JSON)
	if err != nil || d.CheckInput(json.RawMessage(`{"n":1}`)) != nil {
		t.Fatal("a good input was refused", err)
	}
	for input, pointer := range map[string]string{``: "/input", `{"n":"1"}`: "/input/n"} {
		if f := fault.As(d.CheckInput(json.RawMessage(input))); f == nil || f.Code != "invalid_input" || f.Pointer != pointer {
			t.Errorf("%s gives %#v", input, f)
		}
	}
}

func TestLoadOpensWhatRegistrationWouldRefuse(t *testing.T) {
	d, err := Load([]byte(`{"retired":1,"policy":{"delay_until":5},"steps":[{"name":"a-b","set":1},{"name":"c","sleep":"soon"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	wantJSON(t, `["a-b", 1, {"delay_until": 5}]`, d.Steps[0].Name, outcome(&d.Steps[0].Action.(*Set).Value, ""), d.Policy.Fixed)
	if got, _ := outcome(&d.Steps[1].Action.(*Sleep).Length, "").(string); !strings.HasPrefix(got, "expression /sleep") {
		t.Errorf("the faulty step gives %q", got)
	}
}

func TestAwaitedStepsAreLiteralAndCanBeStored(t *testing.T) {
	steps, err := ParseAwaited(json.RawMessage(`[{"name":"call-1","activity":{"name":"a","input":"${nope} $${x}"},"policy":{"fairness_key":"${k}"}}]`))
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := LoadAwaited(steps[0].JSON)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []*Step{steps[0], loaded} {
		wantJSON(t, `["call-1", "${nope} $${x}", {"fairness_key": "${k}"}]`, s.Name, outcome(&s.Action.(*Activity).Input, ""), s.Policy.Fixed)
	}
	for text, pointer := range map[string]string{
		``: "/steps", `null`: "/steps", `[]`: "/steps", `[{"name":"a.b","set":1}]`: "/steps/0/name",
		`[{"name":"a","sleep":"${x}"}]`: "/steps/0/sleep", `[{"name":"a","set":1},{"name":"a","set":1}]`: "/steps/1/name",
	} {
		if _, err := ParseAwaited(json.RawMessage(text)); fault.As(err) == nil || fault.As(err).Pointer != pointer {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
