//go:build linux

package chaos

import (
	"strings"

	"github.com/sluiceflow/sluice/client"
)

// kind is a definition, with its share of the load. Its output lists the tokens
// that the service gave to the steps in yields.
type kind struct {
	name   string
	share  int
	yields []string
	source string
}

// limits are tight enough that the load keeps waiters behind each.
var limits = map[string]client.LimitSpec{
	"slots":  {Concurrency: new(int64(3))},
	"pace":   {Rate: &client.Rate{Count: 4, PerMs: 120}},
	"tenant": {Concurrency: new(int64(2))},
}

// In a source, CALL opens a request to the service, up to the middle of its body.
var mix = []kind{
	{"one", 40, []string{"a"}, `
steps:
  - {name: a, CALL Step: a, Millis: "${input.?millis.orValue(0)}"}}}
output: ["${steps.a}"]`},

	{"sequence", 12, []string{"a", "b", "c"}, `
steps:
  - {name: a, CALL Step: a}}}
  - {name: b, CALL Step: b, After: "${steps.a}", Millis: "${input.millis}"}}}
  - {name: c, CALL Step: c, After: "${steps.b}"}}}
output: ["${steps.a}", "${steps.b}", "${steps.c}"]`},

	{"retried", 6, []string{"a"}, `
steps:
  - {name: a, CALL Step: a, Failures: 2}}}
output: ["${steps.a}"]`},

	{"limited", 10, []string{"a"}, `
steps:
  - {name: a, limits: [{name: slots, key: "${input.key}"}, {name: pace}], CALL Step: a, Millis: "${input.millis}"}}}
output: ["${steps.a}"]`},

	{"held", 3, []string{"a"}, `
limits: [{name: tenant, key: "${input.key}"}]
steps:
  - {name: nap, sleep: 10ms}
  - {name: a, CALL Step: a}}}
output: ["${steps.a}"]`},

	{"fan", 3, []string{"each[0].a", "each[1].a", "each[2].a", "each[3].a", "each[4].a"}, `
steps:
  - name: each
    for_each:
      items: [0, 1, 2, 3, 4]
      concurrency: 3
      steps:
        - {name: a, CALL Step: "each[${index}].a"}}}
output: ${steps.each}`},

	{"parent", 5, []string{"a"}, `
steps:
  - {name: child, flow: {definition: one, input: "${input}"}}
output: ${steps.child}`},

	{"signalled", 5, nil, `
steps:
  - {name: first, wait: {signal: go}}
  - {name: second, wait: {signal: go}}
output: ["${steps.first}", "${steps.second}"]`},

	{"saga", 5, []string{"a", "b"}, `
steps:
  - {name: a, CALL Step: a}}, compensate: [{name: undo, CALL Step: a.compensate.undo, After: "${idempotency_key}"}}}]}
  - {name: b, limits: [{name: slots, key: "${input.key}"}], CALL Step: b, After: "${steps.a}", Millis: "${input.millis}"}},
     compensate: [{name: undo, CALL Step: b.compensate.undo, After: "${idempotency_key}"}}}]}
output: ["${steps.a}", "${steps.b}"]`},

	// Each generation takes a signal and makes a call, whose result races the next signal and, in half of the flows, a cancel.
	{"continued", 6, nil, `
steps:
  - {name: past, set: "${input.?past.orValue([])}"}
  - {name: mail, wait: {signal: go}}
  - {name: a, CALL Step: "${steps.mail}", Millis: "${input.millis}"}},
     compensate: [{name: undo, CALL Step: "${steps.mail}.compensate.undo", After: "${idempotency_key}"}}}]}
  - {name: all, set: "${steps.past + [steps.mail, steps.a]}"}
  - {name: done, if: "${size(steps.all) == 6}", return: "${steps.all}"}
  - {name: again, continue: {input: {millis: "${input.millis}", past: "${steps.all}"}}}`},

	{"relayed", 6, []string{"a"}, `
steps:
  - {name: a, activity: {name: relay, input: {Millis: "${input.millis}"}}}
output: ["${steps.a}"]`},

	{"by-hand", 4, nil, `
steps:
  - {name: a, activity: {name: by-hand, input: "${input}"}}
output: ["${steps.a}"]`},

	{"parked", 1, nil, `
steps:
  - {name: a, activity: {name: unserved}}`},
}

// withCalls makes a definition of a source in which CALL stands for a request.
func (c *cluster) withCalls(source string) string {
	const retries = "\npolicy: {retry_policy: {max_retries: 10, backoff: {type: fixed, delay_ms: 20}}}"
	request := `output: "${result.body}", http: {url: "` + c.service.url + `/call", body: {Flow: "${flow.id}", Attempt: "${attempt}",`
	return strings.ReplaceAll(source, "CALL", request) + retries
}

// define registers the mix and its limits, and gives the service the webhook secret.
func (c *cluster) define() {
	c.t.Helper()
	for _, k := range mix {
		c.put(k.name, c.withCalls(k.source))
		if moved[k.name] {
			c.put(k.name, c.withCalls(shifted(k.source)))
		}
	}
	for name, spec := range limits {
		_, _, err := c.client.PutLimit(c.t.Context(), name, spec)
		must(c.t, err)
	}
	secret, err := c.client.GetWebhookSecret(c.t.Context())
	must(c.t, err)
	c.service.mu.Lock()
	defer c.service.mu.Unlock()
	c.service.secret = secret.Secret
}
