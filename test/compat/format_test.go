package compat

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// newerDefinitions each use something that the release lacks, call the service once, and give the flow's input.
var newerDefinitions = map[string]string{
	"graph":    `steps: [{name: g, graph: [CALL]}]` + "\noutput: ${input}",
	"return":   `steps: [CALL, {name: r, return: "${input}"}, {name: never, fail: {}}]`,
	"continue": `steps: [{name: c, if: "${!has(flow.labels.again)}", steps: [{name: a, annotate: {labels: {again: x}}}, {name: c, continue: {}}]}, CALL]` + "\noutput: ${input}",
	"function": `steps: [CALL, {name: s, set: "${default(input.absent, input)}"}]`,
	"option":   `steps: [CALL, {name: l, loop: {as: kept, state: "${input}", steps: [], until: true}, output: "${result}"}]`,
	"upload":   `steps: [{name: call, http: {url: "SERVICE/${flow.id}", body_base64: aGk=}}]` + "\noutput: ${input}",
	"event":    `steps: [CALL, {name: p, publish: {name: e, key: "${flow.id}", data: "${input}"}}, {name: w, wait: {event: e, key: "${flow.id}"}, output: "${result.data}"}]`,
	// Without its default, the input would not fit.
	"defaults": "apply_defaults: true\ninput_schema: {required: [plan], properties: {plan: {default: 1}}}\nsteps: [CALL]\n" +
		`output: {id: "${input.id}", text: "${input.text}"}`,
}

const newerCall = `{name: call, http: {url: "SERVICE/${flow.id}"}}`

// The release's worker is at first the only one, so it meets every task, timer, call and tick before today's does.
func TestTheReleaseLeavesAloneWhatItDoesNotKnow(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	old := d.apis[0]
	d.serving = []*process{today.startAPI(t, d.databaseURL)}
	s := newScene(t, "newer", d, baton{})

	var ids []string
	for name, source := range newerDefinitions {
		s.define(name, strings.Replace(source, "CALL", newerCall, 1))
		s.define("parent_"+name, `steps: [{name: c, flow: {definition: `+name+`, input: "${input}"}}]`)
		s.want("the release's answer to a start of "+name, s.statusOf(old, http.MethodPost, "/v1/flows", `{"definition":"`+name+`","input":{}}`), 503)
		_, err := s.api().Start(s.ctx, client.Start{ID: &name, Definition: name, Input: json.RawMessage(input)})
		s.must(err)
		_, err = old.client.Start(s.ctx, client.Start{ID: new("parent_" + name), Definition: "parent_" + name, Input: json.RawMessage(input)})
		s.must(err)
		ids, s.effects = append(ids, name, "parent_"+name), append(s.effects, name, "parent_"+name+":c")
	}
	s.want("the release's answer to a signal", s.statusOf(old, http.MethodPost, "/v1/flows/graph/signals/go", "1"), 503)
	_, err := old.client.ListDefinitions(s.ctx, nil)
	s.must(err)

	s.define("newer", `steps: [{name: work, activity: {name: NAME}}, {name: r, return: "${steps.work}"}]`)
	s.start("newer")
	s.want("the release's answer to a claim", s.statusOf(old, http.MethodPost, "/v1/tasks/claim", `{"worker":"w","activities":["newer"]}`), 503)

	s.define("plain", `steps: []`)
	d.worker.stop()
	tick, plainTick := s.missTick("graph"), s.missTick("plain")
	d.worker = release.startWorker(t, d.databaseURL) // a worker looks at the schedules as it starts
	ids, s.effects = append(ids, tick), append(s.effects, tick)
	pgtest.Eventually(t, "the release's worker has handed tasks back", func() bool {
		return s.rowsOf(`SELECT FROM task WHERE activity = 'http' AND epoch > 1`) > 0
	})
	pgtest.Eventually(t, "the release's worker has tried the ticks, which it does together", func() bool {
		return s.rowsOf(`SELECT FROM schedule WHERE last_flow_id = $1`, plainTick) > 0
	})
	s.service.wantEffects(t)

	today.startWorker(t, d.databaseURL)
	s.complete(s.claim("work"), input)
	s.awaitOutput("newer", input)
	s.wantHistory("task_reclaimed")
	for _, id := range ids[:len(ids)-1] {
		s.awaitOutput(id, input)
	}
	d.worker.stop() // it could go on taking the job that starts ticks
	pgtest.Eventually(t, "the tick has its flow", func() bool { return s.rowsOf(`SELECT FROM flow WHERE id = $1`, tick) > 0 })
	s.awaitOutput(tick, input)
	s.service.wantEffects(t, s.effects...)
	s.want("the flows of the first format", s.rowsOf(`SELECT FROM flow WHERE format = 1`), len(newerDefinitions)+1) // the parents, and the plain tick
}

// missTick makes a schedule for a definition, with one tick due, and returns the id of that tick's flow.
func (s *scene) missTick(definition string) string {
	missed := time.Now().UTC().Add(-12 * time.Hour).Truncate(time.Minute)
	_, _, err := s.api().PutSchedule(s.ctx, definition, client.ScheduleSpec{
		Cron: fmt.Sprintf("%d %d * * *", missed.Minute(), missed.Hour()), CatchUp: "all",
		Start: client.ScheduledStart{Definition: definition, Input: json.RawMessage(input)},
	})
	s.must(err)
	s.rowsOf("UPDATE schedule SET next_at = $1 WHERE name = $2", missed, definition)
	return "sched:" + definition + ":" + missed.Format("20060102T150405Z")
}

// statusOf makes one request, which the client would repeat.
func (s *scene) statusOf(api *process, method, path, body string) int {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.ctx, method, api.url+path, strings.NewReader(body))
	s.must(err)
	request.Header.Set("Authorization", "Bearer "+apptest.Key)
	request.Header.Set("Content-Type", "application/json")
	reply, err := (&http.Client{Timeout: pgtest.Patience}).Do(request)
	s.must(err)
	s.must(reply.Body.Close())
	return reply.StatusCode
}
