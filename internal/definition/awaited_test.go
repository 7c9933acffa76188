package definition

import (
	"fmt"
	"strings"
	"testing"
)

func TestMistakesInAnAwaitedLinkContinueOrSecretAreNamed(t *testing.T) {
	request := func(members string) string { return `"http":{"url":"http://a",` + members + `}` }
	for members, want := range map[string]string{
		`"signal_url":{}`: `needs "signal"`,
		`"signal_url":{"signal":"a","payload":"` + strings.Repeat("x", maxLinkBytes) + `"}`: "limit is 4 KiB",
		`"continue":{}`: "await a continue_as_new step",
		`"steps":[{"name":"b","continue_as_new":{}}]`:                                  "cannot be inside another step",
		`"activity":{"name":"b","secrets":{"pay":"*"}}`:                                "only a definition can grant",
		request(`"secrets":[{"name":"pay"}]`):                                          "exactly one of header, query and field",
		request(`"secrets":[{"name":"a\"] + secrets[\"b","query":"k"}]`):               "the secret name",
		request(`"secrets":[{"name":"pay","field":"k"}]`):                              "needs a form, or a body",
		request(`"query":5,"secrets":[{"name":"pay","query":"k"}]`):                    "must be an object",
		request(`"headers":["${"],"secrets":[{"name":"pay","header":"k"}]`):            "must be an object",
		request(`"form":"${a","secrets":[{"name":"pay","field":"k"}]`):                 "must be an object",
		request(`"headers":{"a":"1"},"secrets":[{"name":"pay","header":"A"}]`):         "headers already has",
		request(`"headers":{"host":"b"},"secrets":[{"name":"pay","header":"A"}]`):      "cannot set Host",
		request(`"secrets":[{"name":"pay","header":"HOST","prefix":"evil.example."}]`): "cannot be the Host",
	} {
		if _, err := ParseAwaited([]byte(`[{"name":"a",` + members + `}]`)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.100s gives %v", members, err)
		}
	}
}

func TestADefinitionGrantsSecretsForWrittenOriginsOnly(t *testing.T) {
	for _, members := range []string{
		`activity: {name: a, secrets: {pay: "https://pay.example/v1"}}`,
		`activity: {name: a, secrets: {pay: "${input.origin}"}}`,
		`activity: {name: a, secrets: {pay: "https://*.example"}}`,
		`activity: {name: a, secrets: [pay]}`,
		`http: {url: "http://a", secrets: []}`,
		`signal_url: {signal: a}`,
	} {
		if _, err := Parse([]byte("steps: [{name: a, " + members + "}]")); err == nil {
			t.Errorf("%s is accepted", members)
		}
	}
	if d := mustParse(t, `steps: [{name: a, activity: {name: a, secrets: {pay: ["https://a.example/", "*"]}}}]`); d.Format != Format {
		t.Errorf("a grant has format %d, which the first release would run", d.Format)
	}
}

func TestAGrantCoversOnlyTheHostThatItNames(t *testing.T) {
	grants := Grants{"pay": {"https://api.billing.example"}}
	for address, want := range map[string]bool{
		"https://API.Billing.example:443/v1":        true,
		"http://api.billing.example":                false,
		"https://api.billing.example:8443":          false,
		"https://api.billing.example@other.example": false,
		"https://api.b\u0130lling.example":          false, // its lower case is i, but DNS gets another name
		"https://api.b%C4%B0lling.example":          false,
	} {
		steps, err := ParseAwaited([]byte(`[{"name":"a","http":{"url":"` + address + `","secrets":[{"name":"pay","header":"A"}]}}]`))
		if err != nil {
			t.Fatal(err)
		}
		if got := grants.Allows(steps[0].Secrets[0]); got != want {
			t.Errorf("%s is allowed: %v", address, got)
		}
	}
}
