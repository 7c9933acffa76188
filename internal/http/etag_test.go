package http_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

// namedBodies has a body for each kind of named object, with a place for a number.
var namedBodies = map[string]string{
	"definitions": `{"steps":[{"name":"a","set":%d}]}`,
	"limits":      `{"concurrency":%d}`,
	"budgets":     `{"dimensions":{"tokens":{"hard":%d}}}`,
	"schedules":   `{"cron":"0 0 1 1 *","start":{"definition":"echo","input":%d}}`,
	"secrets":     `{"value":"v%d"}`,
	"connections": `{"type":"oauth2_client_credentials","token_url":"http://127.0.0.1/token","client_id":"c%d","client_secret":"client"}`,
	"triggers":    `{"event":"e%d","start":{"definition":"echo"}}`,
	"sources":     `{"verify":"none","event":{"name":"e%d"}}`,
}

func TestEveryNamedObjectHonorsPreconditions(t *testing.T) {
	a := newAPI(t, apptest.Options{FullPool: true})
	a.do("PUT /v1/secrets/client", `{"value":"v"}`).want(201)
	for _, route := range describedRoutes(t) {
		if route.method != "PUT" {
			continue
		}
		kind := strings.Split(route.path, "/")[2]
		if namedBodies[kind] == "" {
			t.Fatalf("namedBodies has no body for PUT %s", route.path)
		}
		path, body := " /v1/"+kind+"/x", func(n int) string { return fmt.Sprintf(namedBodies[kind], n) }
		etag := func(got answer) string { return got.has("etag", got.header.Get("ETag")).get("etag") }
		refused := func(got answer) { got.want(412).has("code", "precondition_failed") }

		refused(a.do("PUT"+path, body(1), "If-Match", "*"))
		first := etag(a.do("PUT"+path, body(1), "If-None-Match", "*").want(201))
		a.do("PUT"+path, body(1), "If-None-Match", "*").want(200).has("etag", first)
		refused(a.do("PUT"+path, body(2), "If-None-Match", "*"))
		for _, wrong := range []string{`"other"`, "W/" + first, ""} {
			refused(a.do("PUT"+path, body(2), "If-Match", wrong))
		}
		if got := etag(a.do("GET"+path, "").want(200)); got != first || !strings.HasPrefix(first, `"`) {
			t.Errorf("%s has the ETag %s after refused changes, and had %s", path, got, first)
		}

		var winner atomic.Int32
		var editors sync.WaitGroup
		for n := 2; n < 6; n++ {
			editors.Go(func() {
				if got := a.do("PUT"+path, body(n), "If-Match", `"other", `+first); got.status >= 300 {
					refused(got)
				} else if winner.Swap(int32(n)) != 0 {
					t.Errorf("two editors replaced one version of %s", path)
				}
			})
		}
		editors.Wait()
		second := etag(a.do("PUT"+path, body(int(winner.Load())), "If-Match", first).want(200))

		refused(a.do("DELETE"+path, "", "If-Match", first))
		refused(a.do("DELETE"+path, "", "If-None-Match", "*"))
		a.do("DELETE"+path, "", "If-Match", second).want(204)
		a.do("DELETE"+path, "", "If-Match", second).want(404)
		refused(a.do("PUT"+path, body(1), "If-Match", second))
		// Refusals and repeats have left no entry.
		a.do("GET /v1/audit?target=x&action="+strings.TrimSuffix(kind, "s"), "").want(200).has("items.2.key", "operator", "items.3", "")
	}
}

func TestUseKeepsAnETagAndWhatHasLostItsDefinitionCanBePaused(t *testing.T) {
	a := newAPI(t)
	const schedule = `{"cron":"0 0 1 1 *","start":{"definition":"%s"%s},"paused":%t}`
	const trigger = `{"event":"e","start":{"definition":"%s"},"paused":%t}`
	etag := a.do("PUT /v1/schedules/s", fmt.Sprintf(schedule, "echo", `,"labels":{}`, false)).want(201).get("etag")
	a.do("PUT /v1/triggers/t", fmt.Sprintf(trigger, "echo", false)).want(201)
	a.do("POST /v1/schedules/s/run", "").want(201)
	a.do("DELETE /v1/definitions/echo", "").want(204)

	a.do("PUT /v1/schedules/s", fmt.Sprintf(schedule, "echo", "", true), "If-Match", etag).want(200).has("paused", "true", "next_at", "null")
	a.do("PUT /v1/schedules/s", fmt.Sprintf(schedule, "echo", "", false)).want(422, "there is no definition")
	a.do("PUT /v1/schedules/s", fmt.Sprintf(schedule, "typo", "", true)).want(422, "there is no definition")
	a.do("PUT /v1/triggers/t", fmt.Sprintf(trigger, "echo", true)).want(200).has("paused", "true")
	a.do("PUT /v1/triggers/t", fmt.Sprintf(trigger, "typo", true)).want(422, "there is no definition")
}
