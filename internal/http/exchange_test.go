package http_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

const exchange = "POST /v1/tasks/exchange"

// claimOne is the claim member of an exchange, for one task of an activity.
func claimOne(activity string) string {
	return `"claim":{"worker":"w","activities":["` + activity + `"],"lease_ms":600000}`
}

// leaseOf starts a flow with one step of an activity of the same name, and claims its task.
func (a api) leaseOf(name string) string {
	a.t.Helper()
	a.do("PUT /v1/definitions/"+name, `{"steps":[{"name":"a","activity":{"name":"`+name+`"}}]}`).want(201)
	a.start(name, name)
	return a.do(exchange, `{`+claimOne(name)+`}`).want(200).get("tasks.0.lease")
}

func report(lease, verb, body string) string {
	return fmt.Sprintf(`{"lease":%q,%q:%s}`, lease, verb, body)
}

func reports(all ...string) string { return `"reports":[` + strings.Join(all, ",") + `]` }

func TestExchanges(t *testing.T) {
	shared := newAPI(t, apptest.Options{FullPool: true})
	run := func(name string, test func(a api)) {
		t.Run(name, func(t *testing.T) {
			a := shared
			a.t = t
			test(a)
		})
	}

	run("a wrong report fails alone, and all are safe to repeat", func(a api) {
		going, done, deep, ended := a.leaseOf("going"), a.leaseOf("done"), a.leaseOf("deep"), a.leaseOf("ended")
		a.do("POST /v1/leases/"+ended+"/release", "").want(200)
		cases := [][]string{
			{report(going, "heartbeat", `{"progress":1}`), "status", "200", "lease_ms", "600000"},
			{report(going, "checkpoint", `{"name":"c","value":731902846571930467}`), "status", "200", "checkpoint.value", "731902846571930467"},
			{report(going, "complete", `{"output":{"a":1,"a":2}}`), "status", "400", "problem.code", "invalid_json"},
			{report(going, "complete", "{\"output\":\"\xff\"}"), "status", "400"},
			{report(going, "complete", `{"result":1}`), "status", "422", "problem.pointer", "/result"},
			{report(going, "fail", `{}`), "status", "422", "problem.pointer", "/message"},
			{report(going, "heartbeat", `{"usage":{"tokens":-1}}`), "status", "422", "problem.pointer", "/usage/tokens"},
			{report(going, "frames", `{}`), "status", "422"},
			{`{"lease":"` + going + `","complete":{},"release":{}}`, "status", "422"},
			{`{"complete":{}}`, "status", "422"},
			{`7`, "status", "422"},
			{report("nonsense", "complete", `{}`), "status", "404"},
			{report(ended, "complete", `{}`), "status", "409", "problem.code", "lease_lost"},
			{report(ended, "heartbeat", `{}`), "status", "409"},
			{report(deep, "complete", `{"output":`+strings.Repeat("[", 2*payload.MaxDepth)+strings.Repeat("]", 2*payload.MaxDepth)+`}`), "status", "413"},
			{report(done, "complete", `{"output":"cut \ud83d"}`), "status", "200"},
		}
		var all []string
		for _, c := range cases {
			all = append(all, c[0])
		}
		for range 2 {
			answer := a.do(exchange, " {"+reports(all...)+"}").want(200).has("tasks", "[]")
			for i, c := range cases {
				for pair := c[1:]; len(pair) > 0; pair = pair[2:] {
					answer.has(fmt.Sprint("results.", i, ".", pair[0]), pair[1])
				}
			}
		}
		a.ended("done").has("output", "cut \ufffd")
		a.ended("deep").has("error.category", "too_large")
		a.do("GET /v1/flows/going", "").has("status", "running", "progress.a", "1")

		other := a.as(a.do("POST /v1/namespaces", `{"name":"other"}`).want(201).get("key"))
		other.do(exchange, "{"+reports(report(going, "complete", "{}"), report(going, "heartbeat", "{}"))+"}").
			has("results.0.status", "404", "results.1.status", "404")
	})

	run("a wrong request records nothing", func(a api) {
		complete := report(a.leaseOf("untouched"), "complete", "{}")
		for rest, pointer := range map[string]string{
			`"claim":{"activities":["job"]}`: "/claim/worker", `"id":` + stringOf(67): "/id", `"more":1`: "/more",
			`"unanswered":["a"` + strings.Repeat(`,"a"`, 16) + `]`: "/unanswered",
		} {
			a.do(exchange, "{"+reports(complete)+","+rest+"}").want(422).has("pointer", pointer)
		}
		a.do(exchange, "{"+reports(complete)+","+reports()+"}").want(400, "duplicate")
		a.do(exchange, `{"reports":{}}`).want(422).has("pointer", "/reports")
		a.do(exchange, "{"+reports(complete+strings.Repeat(",{}", 1000))+"}").want(413, "1000 reports")
		a.do("GET /v1/flows/untouched", "").has("status", "running")
	})

	run("the claim follows the reports, and a lost answer costs no task", func(a api) {
		a.do("PUT /v1/definitions/pair", `{"steps":[{"name":"a","activity":{"name":"pair"}},{"name":"b","activity":{"name":"pair"}}]}`).want(201)
		a.start("pair", "plain")
		a.do("POST /v1/flows", `{"definition":"pair","id":"urgent","policy":{"priority":9}}`).want(201)
		first := a.do(exchange, "{"+claimOne("pair")+"}").has("tasks.0.flow_id", "urgent").get("tasks.0.lease")
		body := "{" + reports(report(first, "complete", "{}")) + "," + claimOne("pair")

		lost := a.do(exchange, body+`,"id":"one"}`).has("tasks.0.flow_id", "urgent", "tasks.0.step", "b").get("tasks.0.lease")
		a.do(exchange, body+`,"id":"two","unanswered":["one","late"]}`).has("results.0.status", "200", "tasks.0.flow_id", "urgent", "tasks.0.step", "b")
		a.do("POST /v1/leases/"+lost+"/heartbeat", "").want(409)
		a.do(exchange, body+`,"id":"late"}`).has("tasks", "[]")
		a.do(exchange, "{"+claimOne("pair")+"}").has("tasks.0.flow_id", "plain")
		a.do("GET /v1/flows/urgent/history?type=task_reclaimed", "").has("items", "[]")
	})

	run("a locked flow holds up no other", func(a api) {
		stuck, free := a.leaseOf("stuck"), a.leaseOf("free")
		ctx := a.t.Context()
		conn, err := pgx.Connect(ctx, a.app.DatabaseURL)
		if err == nil {
			defer conn.Close(ctx)
			_, err = conn.Exec(ctx, `BEGIN; SELECT FROM flow f JOIN task t ON t.flow_uid = f.uid WHERE f.id = 'stuck' FOR UPDATE`)
		}
		if err != nil {
			a.t.Fatal(err)
		}
		a.do(exchange, "{"+reports(report(stuck, "complete", "{}"), report(stuck, "heartbeat", "{}"), report(free, "complete", "{}"))+"}").want(200).
			has("results.0.status", "503", "results.0.problem.code", "busy", "results.1.problem.code", "busy", "results.2.status", "200")
		if _, err := conn.Exec(ctx, "ROLLBACK"); err != nil {
			a.t.Fatal(err)
		}
		a.do(exchange, "{"+reports(report(stuck, "complete", "{}"))+"}").has("results.0.status", "200")
		a.ended("stuck").has("status", "completed")
	})
}
