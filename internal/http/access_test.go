package http_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/sluiceflow/sluice/internal/testkit/apicheck"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// described is a route of openapi.yaml, with its example for a body.
type described struct{ method, path, role, body string }

func describedRoutes(t *testing.T) (routes []described) {
	paths := apicheck.Document(t).Paths.Map()
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		for _, method := range []string{"PUT", "GET", "POST", "OPTIONS", "DELETE"} {
			if operation := paths[path].GetOperation(method); operation != nil {
				routes = append(routes, described{method, path, operation.Extensions["x-role"].(string), exampleBody(operation)})
			}
		}
	}
	return routes
}

func exampleBody(operation *openapi3.Operation) string {
	if operation.RequestBody != nil {
		if examples := operation.RequestBody.Value.Content["application/json"].Schema.Value.Examples; len(examples) > 0 {
			return text(examples[0])
		}
	}
	return ""
}

func (d described) request(id, name, lease string) string {
	return d.method + " " + strings.NewReplacer("{id}", id, "{name}", name, "{lease}", lease, "{token}", "x", "{path}", "rows").Replace(d.path)
}

func TestEveryRouteNeedsItsRole(t *testing.T) {
	a := newAPI(t)
	keys := map[string]api{}
	for _, role := range []string{"read", "start", "work", "admin"} {
		keys[role] = a.withRoles(role)
	}
	revoked := a.do("POST /v1/keys", `{"name":"old","roles":["admin"]}`).want(201).get("key")
	a.as(revoked).do("GET /v1/whoami", "").want(200).has("namespace", "default", "roles", `["admin"]`, "operator", "false")
	a.do("DELETE /v1/keys/old", "").want(204)

	for _, route := range describedRoutes(t) {
		request := route.request("x", "x", "x")
		for _, key := range []string{"", "wrong", revoked} {
			got := a.as(key).do(request, "")
			if route.role == "none" && got.status == 401 {
				t.Errorf("%s needs a key", request)
			} else if route.role != "none" && got.want(401).header.Get("WWW-Authenticate") != "Bearer" {
				t.Errorf("%s does not say how to authenticate", request)
			}
		}
		for role, holder := range keys {
			allowed := slices.Contains([]string{"none", "any", role}, route.role) || role == "admin" && route.role != "operator"
			if got := holder.do(request, ""); !allowed {
				got.want(403).has("code", "forbidden")
			} else if got.status == 401 || got.status == 403 || got.status >= 500 {
				t.Errorf("%s answered a %s key %d %s", request, role, got.status, got.body)
			}
		}
	}
}

// TestAnotherNamespaceSeesAndChangesNothing makes one of everything from the file's examples, all named "mine".
func TestAnotherNamespaceSeesAndChangesNothing(t *testing.T) {
	a := newAPI(t)
	routes := describedRoutes(t)
	// The examples name these.
	a.do("PUT /v1/definitions/order", definitions["echo"]).want(201)
	a.do("PUT /v1/secrets/crm", `{"value":"correct-horse"}`).want(201)
	for _, route := range routes {
		if route.method == "PUT" {
			a.do(route.request("", "mine", ""), route.body).want(201)
		}
	}
	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer receiver.Close()
	a.do("POST /v1/events", `{"name":"mine","id":"mine"}`).want(201)
	a.do("POST /v1/keys", `{"name":"mine","roles":["read"]}`).want(201)
	a.do("POST /v1/flows?wait_ms=60000", `{"id":"mine-ended","definition":"echo","webhook":{"url":"`+receiver.URL+`"}}`).want(201)
	var delivery string
	pgtest.Eventually(t, "the webhook is delivered", func() bool {
		delivery = a.do("GET /v1/deliveries?status=delivered", "").want(200).get("items.0.id")
		return delivery != ""
	})
	a.start("works", "mine")
	lease := strings.TrimPrefix(a.claim(), "POST /v1/leases/")
	a.start("works", "mine-queued")
	a.do("PUT /v1/definitions/rows", `{"steps":[{"name":"rows","for_each":{"items":[1],"steps":[{"name":"copy","set":1}]}}]}`).want(201)
	a.do("POST /v1/flows?wait_ms=60000", `{"id":"mine-rows","definition":"rows"}`).want(201)
	operation := a.do("POST /v1/operations", `{"action":"resume","ids":["mine"]}`).want(201).get("id")
	stranger := a.as(a.do("POST /v1/namespaces", `{"name":"other"}`).want(201).get("key"))

	walk := func(visit func(route described, request string)) {
		for _, route := range routes {
			id := "mine"
			if strings.HasPrefix(route.path, "/v1/deliveries") {
				id = delivery
			}
			if strings.HasPrefix(route.path, "/v1/operations") {
				id = operation
			}
			if strings.Contains(route.path, "{path}") && route.method == "GET" {
				id = "mine-rows"
			}
			if route.role != "none" && route.method != "PUT" && route.path != "/v1/tasks/claim" { // its example waits
				visit(route, route.request(id, "mine", lease))
			}
		}
	}
	walk(func(route described, request string) {
		if got := stranger.do(request, route.body); strings.Contains(route.path, "{") {
			got.want(404).has("code", "not_found")
		} else if strings.Contains(got.body, "mine") || got.status >= 500 {
			t.Errorf("%s showed another namespace %d %s", request, got.status, got.body)
		}
	})
	stranger.do("POST /v1/tasks/claim", `{"worker":"w","activities":["job"]}`).want(200).has("tasks", "[]")
	stranger.do("POST /v1/flows", `{"definition":"echo"}`).want(404)
	if secret := a.do("GET /v1/webhook-secret", "").want(200).get("secret"); stranger.do("GET /v1/webhook-secret", "").get("secret") == secret {
		t.Error("two namespaces share a webhook secret")
	}

	a.do("POST /v1/leases/"+lease+"/complete", `{"output":7}`).want(200)
	a.ended("mine").has("status", "completed", "output", "7")
	a.do("POST /v1/deliveries/"+delivery+"/resend", "").want(202)
	for _, method := range []string{"GET", "DELETE"} {
		walk(func(route described, request string) {
			if route.method == method {
				if got := a.do(request, ""); got.status >= 300 || strings.Contains(got.body, "correct-horse") {
					t.Errorf("%s answered its owner %d %s", request, got.status, got.body)
				}
			}
		})
	}
}

func TestAStartKeyGetsTheAnswerOfItsOwnStart(t *testing.T) {
	starter := newAPI(t).withRoles("start")
	starter.do("POST /v1/flows?wait_ms=60000", `{"id":"x","definition":"echo","input":[1]}`).want(201).has("status", "completed", "output", "[1]")
	starter.do("GET /v1/flows/x", "").want(403)
}
