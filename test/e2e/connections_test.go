package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

// provider issues tokens at /token. At any other path it echoes a request that has the newest.
type provider struct {
	*httptest.Server
	issued, calls, undone atomic.Int32
	revoked, down         atomic.Bool
}

const tokenStem = "oauth-token-number-"

// connect gives the user the connection crm.
func (u *user) connect(t *testing.T) *provider {
	p := new(provider)
	p.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		switch sent := r.Header.Get("Authorization"); {
		case r.URL.Path == "/token" && p.down.Load():
			w.WriteHeader(http.StatusBadGateway)
		case r.URL.Path == "/token":
			p.revoked.Store(false)
			_, _ = fmt.Fprintf(w, `{"access_token": "%s%d", "expires_in": 3600}`, tokenStem, p.issued.Add(1))
		case r.URL.Path == "/undo":
			p.undone.Add(1)
		default:
			p.calls.Add(1)
			w.Header().Set("Content-Type", "application/json")
			if r.URL.Path == "/never" || sent != "" && (p.revoked.Load() || sent != fmt.Sprint("Bearer ", tokenStem, p.issued.Load())) {
				w.WriteHeader(http.StatusUnauthorized)
			}
			_ = json.NewEncoder(w).Encode([]string{sent, string(body)})
		}
	}))
	t.Cleanup(p.Close)
	u.call(201, "PUT /v1/secrets/client", `{"value": "the-client-secret"}`)
	u.call(201, "PUT /v1/connections/crm", `{"type": "oauth2_client_credentials", "token_url": "`+p.URL+`/token", "client_id": "shop", "client_secret": "client"}`)
	return p
}

func (p *provider) want(t *testing.T, tokens, calls int32) {
	t.Helper()
	if p.issued.Load() != tokens || p.calls.Load() != calls {
		t.Errorf("%d tokens and %d calls, want %d and %d", p.issued.Load(), p.calls.Load(), tokens, calls)
	}
}

func TestATokenIsSharedRenewedOnceAfterA401AndKeptNowhere(t *testing.T) {
	u := join(t)
	p := u.connect(t)
	call := `{name: call, http: {url: "` + p.URL + `/${input}", auth: crm, body: 7}, output: "${[result.body, result.masked]}"}`
	fifty := "[" + strings.Repeat("0,", 49) + "0]"
	const echoed = `[["Bearer [secret]", "7"], true]`
	one := u.define(`{steps: [` + call + `], output: "${steps.call}"}`)
	u.completed(u.run(`{steps: [{name: all, for_each: {items: `+fifty+`, concurrency: 50, steps: [`+call+`]}}], output: "${steps.all[49]}"}`, `"input": "a"`), echoed)
	p.want(t, 1, 50)

	p.revoked.Store(true)
	u.completed(u.start(one, `"input": "a"`), echoed)
	p.want(t, 2, 52)
	u.like(u.failed(u.start(one, `"input": "never"`), "client_error"), `{"error": {"status": 401}}`)
	p.want(t, 3, 54)

	connection := u.get("/v1/connections/crm")
	if !connection.Get("token_expires_at").Time().After(connection.Get("created_at").Time()) || strings.Contains(connection.Raw+u.deployment.log.String(), tokenStem) {
		t.Errorf("the connection is %s, or the log shows its token", connection.Raw)
	}
	if tables := u.tablesWith(tokenStem); len(tables) > 0 {
		t.Errorf("a token is in %v", tables)
	}
}

func TestAStepWithoutATokenNamesTheConnectionIsRetriedAndIsNotCompensated(t *testing.T) {
	u := join(t)
	p := u.connect(t)
	run := func(connection, policy string) string {
		return u.run(`steps: [{name: call, http: {url: "` + p.URL + `", auth: ` + connection + `}, policy: ` + policy + `,
			compensate: [{name: undo, http: {url: "` + p.URL + `/undo"}}]}]`)
	}
	u.mentions(u.failed(run("absent", "{}"), "expression").Get("error.message"), `there is no connection "absent"`)

	p.down.Store(true)
	failure := u.failed(run("crm", "{}"), "server_error")
	u.mentions(failure.Get("error.message"), `connection "crm" has no token: POST `+p.URL+`/token answered 502`)
	u.like(failure, `{"error": {"details": {"connection": "crm"}}}`)
	u.like(u.get("/v1/connections/crm"), `{"last_error": {"category": "server_error", "retryable": true}}`)

	patient := run("crm", "{retry_policy: {max_retries: 1000, backoff: {type: fixed, delay_ms: 1}}}")
	u.becomes(flowPath(patient)+"/history?type=attempt_failed&limit=1", `{"items": [{"type": "attempt_failed"}]}`)
	p.down.Store(false)
	u.ended(patient, `{"status": "completed"}`)
	u.like(u.get("/v1/connections/crm"), `{"last_error": null}`)

	u.call(204, "DELETE /v1/secrets/client", "")
	u.mentions(u.failed(run("crm", "{}"), "expression").Get("error.message"), `connection "crm" has no token: there is no secret "client"`)
	if p.want(t, 1, 1); p.undone.Load() != 0 {
		t.Error("a call that was never made was undone")
	}
}

func TestOnlyADefinitionChoosesWhereATokenGoes(t *testing.T) {
	u := join(t)
	p := u.connect(t)
	fromData := u.run(`{steps: [{name: call, http: "${input}"}], output: "${steps.call.body}"}`, `"input": {"url": "`+p.URL+`", "auth": "crm"}`)
	u.completed(fromData, `["", ""]`)
	chosen := u.define(`{steps: [{name: call, http: {url: "` + p.URL + `", auth: "${input}"}}], output: "${steps.call.body}"}`)
	u.completed(u.start(chosen), `["", ""]`)
	u.mentions(u.failed(u.start(chosen, `"input": 1`), "expression").Get("error.message"), "auth must be the name of a connection")
	p.want(t, 0, 2)
	u.completed(u.start(chosen, `"input": "crm"`), `["Bearer [secret]", ""]`)

	u.run(`steps: [{name: code, activity: {name: code, secrets: {other: "*"}, connections: {crm: "` + p.URL + `"}}}]`)
	task := u.claim("code")
	await := func(status int, request string) string {
		return u.call(status, leasePath(task, "await"), `{"steps": [{"name": "call", "http": {`+request+`}}]}`).Raw
	}
	for request, want := range map[string]string{
		`"url": "` + p.URL + `", "auth": "other"`:                                    "`connections: {other: " + p.URL + "}`",
		`"url": "` + strings.Replace(p.URL, "http", "https", 1) + `", "auth": "crm"`: "may not send the connection",
		`"url": "` + p.URL + `", "auth": "crm", "headers": {"host": "other"}`:        "cannot set Host",
		`"url": "` + p.URL + `", "auth": "crm", "headers": {"authorization": "a"}`:   "remove one",
	} {
		if got := await(422, request); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", request, got)
		}
	}
	await(200, `"url": "`+p.URL+`", "auth": "crm"`)
	u.like(u.claim("code"), `{"checkpoints": {"call": {"value": {"body": ["Bearer [secret]", ""], "masked": true}}}}`)
}
