package expr

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/payload"
)

const token = "s3cr3t t/ken"

func vault(name string) (string, bool, error) {
	value, found := map[string]string{"pay": token, "z": "second-secret", "creds": `{"password":"hunter22"}`}[name]
	return value, found, nil
}

// prepared evaluates a request and passes it through JSON, as a task's input is.
func prepared(t *testing.T, source string, scope Scope) (request Request, stored string) {
	t.Helper()
	template, faults := CompileRequest([]byte(source))
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	made, err := template.EvalRequest(scope, nil)
	if err != nil {
		t.Fatal(err)
	}
	raw, err := payload.Marshal(made)
	if err == nil {
		err = payload.Decode(raw, &request)
	}
	if err != nil {
		t.Fatal(err)
	}
	return request, string(raw)
}

func TestLaterExpressionsInAURLAreEncoded(t *testing.T) {
	scope := withInput(`{"base":"https://a.test/x?y=1","v":"a b/ü?&=+#%","up":".."}`)
	for url, want := range map[string]string{
		`${input.base}`:                     `https://a.test/x?y=1`,
		`${input.base}&q=${input.v}`:        `https://a.test/x?y=1&q=a%20b%2F%C3%BC%3F%26%3D%2B%23%25`,
		`https://a.test/${input.up}/${1.5}`: `https://a.test/%2E%2E/1.5`,
		`${input.base}${secrets.pay}${"/"}`: `https://a.test/x?y=1s3cr3t%20t%2Fken%2F`,
		`${secrets.pay}/${input.up}`:        token + `/%2E%2E`,
	} {
		request, _ := prepared(t, `{"url":`+string(quoted(url))+`,"body":{"url":"x${'/'}"}}`, scope)
		if got, _, err := request.Finish(vault); err != nil || string(got) != `{"url":"`+want+`","body":{"url":"x/"}}` {
			t.Errorf("%s: got %s, %v", url, got, err)
		}
	}
}

func TestSecretsAreReadOnlyByFinish(t *testing.T) {
	request, stored := prepared(t, `{
		"headers": {"A": "Bearer ${secrets.pay} ${signal_url('x')}", "B/": "${secrets[input.key]}"},
		"body": ["${input.big}", "${[secrets.?no.orValue(steps.a.id), input.o.a.b, now]}"]}`, sample())
	const held = `"variables":{"input":{"key":"z","o":{"a":{"b":-0}}},"steps":{"a":{"id":7}}}`
	if !strings.Contains(stored, held) || !strings.Contains(string(request.Fields), `"Bearer ${secrets.pay} ${signal_url('x')}"`) {
		t.Errorf("stored %s", stored)
	}
	got, sensitive, err := request.Finish(vault)
	const want = `{"headers":{"A":"Bearer ` + token + ` https://sluice.test/x/","B/":"second-secret"},"body":[` + bigInteger + `,[7,-0,"2027-03-14T07:30:00Z"]]}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	if want := []string{"s3cr3t%20t%2Fken", "s3cr3t+t%2Fken", "second-secret", token}; !slices.Equal(sensitive, want) {
		t.Errorf("sensitive: %q", sensitive)
	}
}

func TestDataThatLooksLikeASecretIsNotEvaluated(t *testing.T) {
	request, _ := prepared(t, `{"a":"${input}","b":"${input}${secrets.z}","c":"$${secrets.pay}"}`, withInput(`"${secrets.pay}"`))
	got, _, err := request.Finish(vault)
	if want := `{"a":"${secrets.pay}","b":"${secrets.pay}second-secret","c":"${secrets.pay}"}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestARequestWithoutSecretsHoldsNothing(t *testing.T) {
	if _, stored := prepared(t, `{"url":"${input.s}"}`, sample()); stored != `{"fields":{"url":"héllo"}}` {
		t.Errorf("stored %s", stored)
	}
}

func TestAFullPayloadFitsInARequest(t *testing.T) {
	full := string(quoted(strings.Repeat("x", payload.MaxBytes-2)))
	if request, _ := prepared(t, `{"url":"https://a.test","body":"${input}"}`, withInput(full)); len(request.Fields) < payload.MaxBytes {
		t.Error("the body was lost")
	}
	template, _ := CompileRequest([]byte(`{"body":["${input}"]}`))
	_, err := template.EvalRequest(withInput(full), nil)
	if e := wantError(t, err, CategoryTooLarge, "4 MiB"); e.Pointer != "/body" {
		t.Errorf("pointer %q", e.Pointer)
	}
}

func TestWhatIsMadeOfASecretIsSensitive(t *testing.T) {
	for text, want := range map[string]string{
		`${"Basic " + base64.encode("u:" + secrets.z)}`:      "dTpzZWNvbmQtc2VjcmV0",
		`${json.decode(secrets.creds).password}`:             "hunter22",
		`${[secrets.z].map(s, s.upperAscii())}`:              "SECOND-SECRET",
		`${cel.bind(s, secrets.z, {"k": s.substring(3)})}`:   "ond-secret",
		`${{"a": "application/json", "b": secrets.z + "!"}}`: "second-secret",
	} {
		request, _ := prepared(t, `{"body":`+string(quoted(text))+`}`, sample())
		_, sensitive, err := request.Finish(vault)
		if err != nil || !slices.Contains(sensitive, want) || slices.Contains(sensitive, "application/json") {
			t.Errorf("%s: got %q, %v", text, sensitive, err)
		}
	}
}

func TestErrorsNeverShowASecret(t *testing.T) {
	for text, words := range map[string]string{
		`${timestamp(secrets.pay)}`:                   "timestamp failed",
		`${input.o[secrets.pay.substring(1)]}`:        "input.o has no item",
		`${secrets[secrets.pay]}`:                     "no secret has the name given",
		`${json.decode(secrets.pay)}`:                 "cannot read",
		`${{secrets.pay: 1}.x}`:                       `no field "x"`,
		`${{secrets.pay: 1, secrets.pay: 2}}`:         "key twice",
		`${"a".matches(secrets.pay + "(")}`:           "not a regular expression",
		`${now.getHours(secrets.pay)}`:                "getHours failed",
		`${secrets.pay}${secrets.nope}`:               `no secret has the name "nope"`,
		`${secrets.pay}${secrets["no-" + input.key]}`: `given, "no-z"`,
	} {
		request, _ := prepared(t, `{"body":`+string(quoted(text))+`}`, sample())
		_, _, err := request.Finish(vault)
		if e := wantError(t, err, CategoryExpression, words); strings.Contains(e.Message, "cr3t") || e.Pointer != "/body" {
			t.Errorf("%s: %+v", text, e)
		}
	}
}

func TestALookupsErrorComesBackUnchanged(t *testing.T) {
	away := errors.New("the database is away")
	request, _ := prepared(t, `{"body":"${secrets.a == '' || true}"}`, sample())
	if _, _, err := request.Finish(func(string) (string, bool, error) { return "", false, away }); !errors.Is(err, away) {
		t.Errorf("got %v", err)
	}
	if _, _, err := (Request{Fields: json.RawMessage("1"), Held: request.Held}).Finish(vault); err == nil {
		t.Error("fields that are no object were finished")
	}
}
