package http_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestABreakerOpensProbesAndCloses(t *testing.T) {
	a := newAPI(t)
	const breaker = `{"breaker":{"failures":2,"per_ms":3600000,"open_ms":3600000}}`
	a.do("PUT /v1/limits/vendor", `{"breaker":{"failures":2,"per_ms":1}}`).want(422).has("pointer", "/breaker/open_ms")
	etag := a.do("PUT /v1/limits/vendor", breaker).want(201).get("etag")
	a.do("PUT /v1/definitions/call", `{"steps":[{"name":"a","activity":{"name":"job"},"limits":[{"name":"vendor","key":"${input}"}]}]}`).want(201)
	started := 0
	start := func(key string, flows int) {
		for range flows {
			started++
			a.do("POST /v1/flows", fmt.Sprintf(`{"definition":"call","id":"f%d","input":%q}`, started, key)).want(201)
		}
	}
	none := func() {
		t.Helper()
		a.do("POST /v1/tasks/claim", `{"worker":"w","activities":["job"]}`).want(200).has("tasks", "[]")
	}
	fail := func(lease string, retryable bool) {
		a.do(lease+"/fail", fmt.Sprintf(`{"category":"down","message":"no","retryable":%t}`, retryable)).want(200)
	}
	state := func(want string) {
		t.Helper()
		a.do("GET /v1/limits/vendor?key=acme", "").want(200).has("keys.0.breaker", want, "keys.0.held_until", "", "etag", etag)
	}
	// probe lets open_ms pass, and takes the one task that then goes.
	probe := func() (lease, flow string) {
		t.Helper()
		a.sql(`UPDATE sluice_breaker SET open_until = now(); UPDATE limit_use SET held_until = now();
			UPDATE gate_line SET opens_at = NULL, xact = DEFAULT`)
		got := a.do("POST /v1/tasks/claim", `{"worker":"w","activities":["job"],"max_tasks":5,"wait_ms":60000,"lease_ms":600000}`).want(200).has("tasks.1", "")
		none()
		state("half_open")
		return "POST /v1/leases/" + got.get("tasks.0.lease"), got.get("tasks.0.flow_id")
	}
	trip := func() {
		t.Helper()
		start("acme", 2)
		first, second := a.claim(), a.claim()
		fail(first, true)
		state("")
		fail(second, true)
		state("open")
	}

	start("acme", 3)
	straggler := a.claim()
	fail(a.claim(), false)
	fail(a.claim(), true)
	state("")
	a.sql(`UPDATE sluice_breaker SET failures = ARRAY[now() - interval '2 hours']`)
	trip()
	start("acme", 5) // f6 to f10
	none()
	a.do("GET /v1/flows/f6", "").want(200, "breaker", "is open").has("waiting_on.0.reason", "limit")
	a.do("GET /v1/limits", "").has("items.0.open_breakers", "1", "items.0.waiting", "5")
	a.do("GET /v1/blocked-keys", "").want(200).has("items.0.type", "breaker", "items.0.name", "vendor", "items.0.key", "acme", "next_cursor", "null")
	resp, err := http.Get(a.app.MetricsURL + "/metrics")
	a.app.Must(err)
	defer resp.Body.Close()
	if scraped, _ := io.ReadAll(resp.Body); !strings.Contains(string(scraped), `sluice_limit_open_breakers{limit="vendor",namespace="default"} 1`) {
		t.Error("the metric does not show the open breaker")
	}
	start("other", 1)
	a.do(a.claim()+"/complete", `{}`).want(200)

	lease, _ := probe()
	fail(straggler, true) // it is not the probe, so it decides nothing
	state("half_open")
	fail(lease, true)
	state("open")
	none()

	_, flow := probe()
	a.do("POST /v1/flows/"+flow+"/cancel", "").want(200)
	lease = a.claim()
	none()
	a.do(lease+"/release", "").want(200)
	lease = a.claim()
	none()
	a.do(lease+"/complete", `{}`).want(200)
	state("")
	a.claim()
	a.claim()

	trip()
	start("acme", 2)
	lease, _ = probe()
	fail(lease, false)
	state("")
	a.claim()

	trip()
	start("acme", 1)
	none()
	a.do("POST /v1/limits/vendor/release", `{"key":"acme"}`).want(200).has("keys.0.breaker", "", "in_use", "3")
	a.do(a.claim()+"/defer", `{"delay_ms":3600000,"hold_limits":true}`).want(200)
	start("acme", 1)
	none()
	a.do("POST /v1/limits/vendor/release", `{"key":"acme"}`).want(200)
	a.claim()

	trip()
	start("acme", 1)
	none()
	a.do("PUT /v1/limits/vendor", `{"concurrency":100}`).want(200).has("open_breakers", "")
	a.claim()
	a.do("GET /v1/blocked-keys", "").has("items", "[]")
	a.do("POST /v1/limits/absent/release", "").want(404)
}

func TestTimeoutsOpenABreakerAndAProbeGoesWhenItsTimeComes(t *testing.T) {
	a := newAPI(t)
	a.do("PUT /v1/limits/vendor", `{"concurrency":1,"overrides":{"":{"breaker":{"failures":1,"per_ms":1,"open_ms":200}}}}`).want(201)
	a.do("PUT /v1/definitions/call", `{"steps":[{"name":"a","activity":{"name":"job"},"limits":[{"name":"vendor"}]}]}`).want(201)
	a.do("POST /v1/flows", `{"definition":"call","id":"slow","policy":{"timeout_policy":{"attempt_timeout_ms":50}}}`).want(201)
	a.start("call", "next")
	a.claim()
	a.ended("slow").has("error.category", "timeout")
	lease := a.claim()
	a.do("GET /v1/limits/vendor", "").has("keys.0.breaker", "half_open")
	a.do(lease+"/complete", `{}`).want(200)
	a.do("GET /v1/limits/vendor", "").has("open_breakers", "")
}

func TestKeysAreMatchedAndPagedWithSpentOnesFirst(t *testing.T) {
	a := newAPI(t)
	a.do("PUT /v1/budgets/llm", `{"dimensions":{"tokens":{"hard":100}},"overrides":{"k001":{"dimensions":{"tokens":{"hard":1000}}},"zz":{"dimensions":{"tokens":{"hard":1}}}}}`).want(201)
	a.sql(`INSERT INTO budget_use SELECT '1:budget:llm:' || key, 'tokens', amount, 'infinity' FROM (
		SELECT 'k' || to_char(n, 'FM000'), CASE n WHEN 1 THEN 500 ELSE 1 END FROM generate_series(1, 120) n
		UNION ALL VALUES ('', 1), ('zeta', 100), ('zz', 1)) u (key, amount)`)
	first := a.do("GET /v1/budgets/llm", "").want(200).
		has("keys.0.key", "zeta", "keys.1.key", "zz", "keys.2.key", "", "keys.99.key", "k097", "keys.100", "", "exhausted_keys", "2", "more_keys", "true")
	a.do("GET /v1/budgets/llm?cursor="+first.get("next_cursor"), "").has("keys.0.key", "k098", "keys.22.key", "k120", "keys.23", "", "more_keys", "false")
	a.do("GET /v1/budgets/llm?match=K11", "").has("keys.0.key", "k110", "keys.10", "", "exhausted_keys", "2")
	a.do("GET /v1/budgets/llm?cursor=x", "").want(422).has("code", "invalid_cursor")
	a.do("GET /v1/budgets/llm?key=a&match=a", "").want(422)
	blocked := a.do("GET /v1/blocked-keys?limit=1", "").has("items.0.type", "budget", "items.0.key", "zeta", "items.1", "")
	a.do("GET /v1/blocked-keys?cursor="+blocked.get("next_cursor"), "").has("items.0.key", "zz", "next_cursor", "null")

	a.do("PUT /v1/limits/vendor", `{"concurrency":0}`).want(201)
	a.do("PUT /v1/definitions/call", `{"steps":[{"name":"a","activity":{"name":"job"},"limits":[{"name":"vendor","key":"${input}"}]}]}`).want(201)
	for _, key := range []string{"acme", "acme", "initech"} {
		a.do("POST /v1/flows", `{"definition":"call","input":"`+key+`"}`).want(201)
	}
	pgtest.Eventually(t, "all three wait", func() bool { return a.do("GET /v1/limits/vendor", "").get("waiting") == "3" })
	a.do("GET /v1/limits/vendor?match=acm", "").has("keys.0.key", "acme", "keys.0.waiting", "2", "keys.1", "", "waiting", "3")
	a.do("GET /v1/limits/vendor?match=vendor", "").has("keys", "[]", "waiting", "3")
}
