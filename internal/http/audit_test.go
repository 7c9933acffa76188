package http_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/app"
	server "github.com/sluiceflow/sluice/internal/http"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func (a api) sql(statement string) {
	a.t.Helper()
	conn, err := pgx.Connect(a.t.Context(), a.app.DatabaseURL)
	a.app.Must(err)
	defer conn.Close(a.t.Context())
	_, err = conn.Exec(a.t.Context(), statement)
	a.app.Must(err)
}

// Each change is tried twice. The first time its entry cannot be written, so it must fail and leave all as it was.
func TestEveryAdminChangeCommitsWithItsAuditEntry(t *testing.T) {
	a := newAPI(t)
	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer receiver.Close()
	const steps = `{"steps":[{"name":"a","wait":{"signal":"go"}},{"name":"b","activity":{"name":"job"},"policy":{"retry_policy":{"max_retries":1,"backoff":{"type":"fixed","delay_ms":3600000}}}}]%s}`
	a.do("PUT /v1/definitions/two", fmt.Sprintf(steps, "")).want(201)
	a.do("POST /v1/flows", `{"definition":"two","id":"f","webhook":{"url":"`+receiver.URL+`"}}`).want(201)
	a.do("PUT /v1/definitions/two", fmt.Sprintf(steps, `,"output":1`)).want(201)

	a.do("PUT /v1/secrets/client", `{"value":"v"}`).want(201)

	tested := map[string]bool{}
	change := func(pattern, target, body string, step ...string) {
		t.Helper()
		tested[pattern] = true
		request := strings.NewReplacer("{id}", target, "{name}", target, "{path}", strings.Join(step, "")).Replace(pattern)
		before := a.do("GET /v1/audit?limit=1", "").get("items.0.at")
		a.sql(`ALTER TABLE sluice_audit ADD CONSTRAINT broken CHECK (false) NOT VALID`)
		a.do(request, body).want(500)
		a.sql(`ALTER TABLE sluice_audit DROP CONSTRAINT broken`)
		got := a.do(request, body)
		if got.status >= 300 {
			t.Fatalf("%s answered %d %s", request, got.status, got.body)
		}
		if target == "" {
			target = got.get("id")
		}
		a.do("GET /v1/audit?limit=2", "").want(200).
			has("items.0.key", "operator", "items.0.action", server.Actions[pattern], "items.0.target", target, "items.1.at", before)
	}
	for kind, body := range namedBodies {
		change("PUT /v1/"+kind+"/{name}", "x", fmt.Sprintf(body, 731902))
	}
	change("POST /v1/definitions/{name}/pause", "x", "")
	change("POST /v1/definitions/{name}/resume", "x", "")
	change("POST /v1/limits/{name}/release", "x", `{"key":"acme"}`)
	change("POST /v1/schedules/{name}/run", "x", "")
	for kind := range namedBodies {
		change("DELETE /v1/"+kind+"/{name}", "x", "")
	}
	change("POST /v1/flows/{id}/pause", "f", "")
	change("POST /v1/flows/{id}/resume", "f", "")
	change("POST /v1/flows/{id}/migrate", "f", "")
	change("POST /v1/flows/{id}/steps/{path}/complete", "f", `{"output":731902}`, "a")
	a.do(a.claim()+"/fail", `{"category":"server_error","message":"down","retryable":true}`).want(200)
	change("POST /v1/flows/{id}/steps/{path}/retry", "f", "", "b")
	change("POST /v1/flows/{id}/steps/{path}/fail", "f", "", "b")
	var delivery string
	pgtest.Eventually(t, "the webhook is delivered", func() bool {
		delivery = a.do("GET /v1/deliveries?status=delivered", "").get("items.0.id")
		return delivery != ""
	})
	change("POST /v1/deliveries/{id}/resend", delivery, "")
	change("POST /v1/flows/{id}/replay", "f", "")
	change("POST /v1/flows/{id}/cancel", "f", `{"force":true}`)
	change("DELETE /v1/flows/{id}", "f", "")
	a.start("waits", "g")
	a.start("waits", "h")
	change("POST /v1/operations", "", `{"action":"signal","ids":["g","h"],"options":{"name":"other","payload":731902},"per_second":0.001}`)
	change("POST /v1/operations/{id}/cancel", a.do("GET /v1/operations", "").has("items.1", "").get("items.0.id"), "")
	change("POST /v1/webhook-secret/rotate", "default", "")
	change("POST /v1/namespaces", "other", `{"name":"other"}`)
	change("POST /v1/keys", "ada", `{"name":"ada","roles":["read"]}`)
	change("DELETE /v1/keys/{name}", "ada", "")

	for _, route := range describedRoutes(t) {
		pattern := route.method + " " + route.path
		switch action, listed := server.Actions[pattern]; {
		case !listed && route.method != "GET" && (route.role == "admin" || route.role == "operator"):
			t.Errorf("%s has no action in audit.go", pattern)
		case action != "" && !tested[pattern]:
			t.Errorf("this test makes no change by %s", pattern)
		}
	}
	log := a.do("GET /v1/audit", "").want(200, `"detail":{"step":"b"}`, `"detail":{"force":true}`).body
	if strings.Contains(log, "v731902") || strings.Contains(log, ":731902") || strings.Contains(log, "sluice_") {
		t.Errorf("the log holds a secret or a payload: %s", log)
	}
}

func TestTheAuditLogIsFilteredPagedAndSwept(t *testing.T) {
	a := newAPI(t)
	starter := a.withRoles("start")
	starter.start("waits", "f")
	starter.do("POST /v1/flows/f/cancel", "").want(200)
	starter.do("POST /v1/flows/f/cancel", "").want(200)
	a.do("PUT /v1/definitions/new?dry_run", definitions["echo"]).want(200)
	first := a.do("GET /v1/audit?limit=1", "").want(200).has("items.0.key", "k", "items.0.action", "flow.cancel")
	a.do("GET /v1/audit?limit=1&cursor="+first.get("next_cursor"), "").has("items.0.action", "key.create")
	a.do("GET /v1/audit?after="+first.get("items.0.at"), "").has("items.0.target", "f", "items.1", "", "next_cursor", "null")
	a.do("GET /v1/audit?before="+first.get("items.0.at"), "").has("items.0.target", "k")
	a.do("GET /v1/audit?action=flow.cancle", "").want(422, "flow.cancle")
	a.do("GET /v1/audit?cursor=x", "").want(422).has("code", "invalid_cursor")

	other := a.as(a.do("POST /v1/namespaces", `{"name":"other"}`).want(201).get("key"))
	a.do("POST /v1/keys", `{"name":"rescue","roles":["admin"],"namespace":"other"}`).want(201)
	other.do("GET /v1/audit", "").want(200).has("items.0.key", "operator", "items.0.target", "rescue", "items.1", "")

	// A page reads only so many entries, and the next goes on from there.
	a.sql(`INSERT INTO sluice_audit (namespace_id, key_name, action, target) SELECT 1, 'bot', 'flow.cancel', n FROM generate_series(1, 20001) n`)
	short := a.do("GET /v1/audit?key=k", "").want(200).has("items", "[]")
	a.do("GET /v1/audit?key=k&cursor="+short.get("next_cursor"), "").has("items.0.target", "f", "next_cursor", "null")

	a.sql(`UPDATE sluice_audit SET at = at - interval '2 hours' WHERE action = 'key.create'`)
	a.app.Worker.Stop()
	a.app.AddWorker(app.WorkerSettings{Retention: "2s", AuditRetention: "1h"})
	pgtest.Eventually(t, "the old entry is deleted", func() bool { return a.do("GET /v1/audit?target=k", "").get("items") == "[]" })
	a.do("GET /v1/audit?target=f", "").has("items.0.action", "flow.cancel")
}
