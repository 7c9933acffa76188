package cli

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func textOf(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAFailedTestShowsItsDifferenceItsHistoryAndWhatNoTestReached(t *testing.T) {
	t.Parallel()
	u, folder := offline(t), folderOf(t, map[string]string{
		"nap.yaml":      "steps:\n  - {name: nap, sleep: 30d}\n  - {name: say, set: \"a\\e<\", catch: []}",
		"nap.test.yaml": "tests:\n  - {name: good}\n  - {name: bad <1>, expect: {output: b}}",
		"odd.test.yaml": "definition: nap.yaml\ntests: [{naem: x}]",
	})
	report := filepath.Join(folder, "out", "junit.xml")
	c := u.begin("test", folder, "--junit", report).exits(exitRefused)
	contains(t, c.out.String(), "nap.test.yaml: good (30d)", "nap.test.yaml: bad <1>", `nap.test.yaml:3: output: expected "b", got "a\u001b<"`,
		"30d nap completed", "2 of 2 steps and 0 of 1 branches", "nap.yaml:3: the catch of step say never ran", "1 passed, 1 failed; 1 of the files")
	contains(t, c.err.String(), `odd.test.yaml:2: unknown field "naem"`)

	var all junitSuite
	if err := xml.Unmarshal([]byte(textOf(t, report)), &all); err != nil || all.Tests != 3 || all.Failures != 1 || all.Errors != 1 {
		t.Fatalf("%v in %s", err, textOf(t, report))
	}
	contains(t, all.Suites[0].Cases[1].Failure.Details, `expected "b"`, "30d nap completed")

	definition := filepath.Join(folder, "nap.yaml")
	contains(t, u.ok("test", definition, "--run", "good", "--json"), `"passed":true,"took_ms":2592000000`, `"branches":{"reached":0,"total":1}`)
	u.begin("test", definition, "--run", "good", "--require-coverage").exits(exitRefused)
	u.refuses(exitRefused, "no test's name matches", "test", definition, "--run", "none")
	u.refuses(exitRefused, "there is no *.test.yaml", "test", t.TempDir())
	contains(t, u.begin("validate", folder).exits(exitRefused).out.String(), "nap.test.yaml: ok", "nap.yaml: ok")
}

func TestTheManualsFirstTestPasses(t *testing.T) {
	t.Parallel()
	files := map[string]string{}
	for _, block := range strings.Split(textOf(t, "../../docs/build/testing.md"), "```yaml\n# ")[1:] {
		name, rest, _ := strings.Cut(block, "\n")
		files[name], _, _ = strings.Cut(rest, "```")
	}
	contains(t, offline(t).ok("test", folderOf(t, files)), "2 passed")
}

// incident meets a retry, a deferral, secrets, items, a child, a signal and an event, and then fails and compensates.
const incident = `
policy: {retry_policy: {max_retries: 2, backoff: {type: fixed, delay_ms: 5}}}
steps:
  - name: login
    http: {url: "${input.url}/login", headers: {Authorization: "${secrets.pay}"}, body: {password: "${input.password}"}}
    compensate: [{name: logout, http: {url: "${input.url}/logout", body: "${result.body.access_token}"}}]
  - name: rows
    for_each:
      items: [1, 2]
      steps: [{name: copy, activity: {name: echo, input: "${item}"}, output: "${result * 2}"}]
  - {name: child, flow: {definition: child, input: "${signal_url('go')}"}}
  - {name: go, wait: {signal: go}}
  - {name: paid, wait: {event: paid, key: 7}}
  - name: ship
    activity: {name: ship, input: "${[steps.rows, steps.go, steps.paid.data]}"}
    catch: [{name: why, fail: {category: "${error.category}_${steps.rows[1]}_${steps.go}_${steps.paid.data}"}}]`

func TestARealFlowBecomesATestThatPassesAndHoldsNoSecret(t *testing.T) {
	u := online(t)
	var calls atomic.Int32
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1) == 1 {
			http.Error(w, "busy", http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Set-Cookie", "session=hidden-cookie")
		fmt.Fprintf(w, `{"access_token": "hidden-token", "echo": %q, "id": 731902846571930467}`, r.Header.Get("Authorization"))
	}))
	defer service.Close()
	folder := folderOf(t, map[string]string{
		"incident.yaml": incident, "child.yaml": `steps: [{name: link, set: "${input}"}]`, "child.test.yaml": "tests: [{name: it ends}]",
	})
	equal(t, u.ok("apply", folder), "child: version 1 created\nincident: version 1 created\n")
	u.refuses(exitRefused, "only test files", "apply", filepath.Join(folder, "child.test.yaml"))
	u.ok("secrets", "set", "pay", "hidden-stored-secret")
	id := u.Begin(fmt.Sprintf(`{"definition": "incident", "policy": {"priority": 3}, "input": {"url": %q, "password": "hidden-password"}}`, service.URL))
	record := func(name string) string {
		path := filepath.Join(folder, name)
		if said := u.begin("test", "--from", id, path).exits(exitOK).err.String(); strings.Contains(said, "does not pass") {
			t.Fatalf("%s\n%s", said, textOf(t, path))
		}
		if said := u.ok("test", path); strings.Contains(said, "warning") {
			t.Errorf("%s\n%s", said, textOf(t, path))
		}
		return textOf(t, path)
	}

	u.AwaitWait(id, "signal")
	contains(t, record("waiting.test.yaml"), "status: running", "run_for:")
	u.ok("signal", id, "go", "5")
	u.ok("publish", "paid", "6", "--key", "7")
	u.Must(u.Client.DeferTask(t.Context(), u.Claim("ship").Lease, client.Deferral{DelayMs: 20}))
	u.Must(u.Client.FailTask(t.Context(), u.Claim("ship").Lease, client.TaskFailure{Category: "lost", Message: "no van", Retryable: new(false), Details: json.RawMessage(`[1]`)}))
	u.Await(id, client.Failed)
	text := record("incident.test.yaml")
	t.Log(text)
	contains(t, text, "category: lost_4_5_6", "compensated: [login]", "policy: {priority: 3}", "731902846571930467", "retryable: false", "/s/redacted-")
	if strings.Contains(text, "hidden") {
		t.Errorf("a secret is in the test:\n%s", text)
	}
	u.refuses(exitRefused, "exists already", "test", "--from", id, folder)
}
