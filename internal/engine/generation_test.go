package engine_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

const counting = `
steps:
  - {name: note, annotate: {labels: {count: "${input.n}", first: null}, summary: "${input}"}}
  - {name: work, activity: {name: count}}
  - {name: again, if: "${input.n < 3}", continue: {input: {n: "${input.n + 1}", pad: "${input.pad}"}}}
output: %s`

func TestAFlowContinuesOnTheNewestVersionAndKeepsItsFirstStart(t *testing.T) {
	a := deploy(t)
	pad := strings.Repeat("x", 300)
	a.Define("counting", fmt.Sprintf(counting, "one"))
	first := `{"id":"c","definition":"counting","version":1,"labels":{"first":"yes"},"input":{"n":1,"pad":"` + pad + `"}}`
	a.Begin(first)
	a.Define("counting", fmt.Sprintf(counting, "two"))
	a.Complete(a.Claim("count"), "1")
	task := a.Claim("count")
	f := a.Flow("c")
	equal(t, "the flow", fmt.Sprintf("%s %d %d %v %s", f.Status, f.Generation, f.Version, f.Labels, f.Summary), `running 2 2 map[count:2] {"n":2,"pad":"`+pad+`"}`)
	equal(t, "the task's label", task.Labels["count"], "2")
	list, err := a.Client.ListFlows(t.Context(), &client.ListFlowsParams{Label: []string{"count=2"}})
	a.Must(err)
	equal(t, "the flows with the new label", len(list.Items), 1)

	_, created, err := start(t, a.Client, first, nil)
	a.Must(err)
	equal(t, "a repeat created a flow", created, false)
	_, _, err = start(t, a.Client, `{"id":"c","definition":"counting","version":2,"input":`+string(f.Input)+`}`, nil)
	wantProblem(t, err, "flow_id_conflict", "version (1, not 2) and input")

	a.Must(a.Client.DeleteDefinition(t.Context(), "counting"))
	a.Complete(task, "2")
	a.Complete(a.Claim("count"), "3")
	equal(t, "the output", string(a.Await("c", client.Completed).Output), `"two"`)

	seqs := func(params client.ListHistoryParams) (all string) {
		params.Limit = 3
		for entry, err := range client.All(func(cursor string) (*client.HistoryList, error) {
			params.Cursor = cmp.Or(cursor, params.Cursor)
			return a.Client.ListHistory(t.Context(), "c", &params)
		}) {
			a.Must(err)
			all += fmt.Sprint(entry.Seq, " ")
		}
		return strings.TrimSpace(all)
	}
	equal(t, "the present history", seqs(client.ListHistoryParams{}), "9 10 11 12 13")
	equal(t, "the present history, newest first", seqs(client.ListHistoryParams{Order: "newest"}), "13 12 11 10 9")
	equal(t, "the second generation", seqs(client.ListHistoryParams{Generation: 2}), "5 6 7 8")
	equal(t, "the second, newest first", seqs(client.ListHistoryParams{Generation: 2, Order: "newest"}), "8 7 6 5")
	equal(t, "what a follower reads", seqs(client.ListHistoryParams{Cursor: "6"}), "7 8 9 10 11 12 13")
	_, err = a.Client.ListHistory(t.Context(), "c", &client.ListHistoryParams{Generation: 4})
	wantProblem(t, err, "not_found", "it is in generation 3")
}

func TestAStreamSendsSummariesAndResetsAStepInTheNextGeneration(t *testing.T) {
	a := deploy(t)
	a.Define("talk", `
steps:
  - {name: answer, activity: {name: talk}}
  - {name: again, if: "${input == 1}", continue: {input: 2}}
  - {name: note, annotate: {summary: done}}`)
	id := a.Begin(`{"definition":"talk","input":1}`)
	for range 2 {
		task := a.Claim("talk")
		a.Must(a.Client.AppendFrames(t.Context(), task.Lease, client.Frames{Seq: 1, Frames: []client.Payload{client.MustJSON("hi")}}))
		a.Complete(task, "1")
	}
	var types []string
	for event, err := range a.Client.Stream(t.Context(), id, "") {
		if a.Must(err); event.Type == "summary" {
			equal(t, "the summary", string(event.Data), `{"summary":"done"}`)
		}
		types = append(types, event.Type)
	}
	equal(t, "the events", strings.Join(types, " "), "frame reset frame summary end")
}

func TestDefaultsAreAppliedBeforeTheSchemaAndThePolicy(t *testing.T) {
	a := deploy(t)
	const source = "input_schema: {required: [tenant], properties: {tenant: {default: acme}}}\npolicy: {fairness_key: '${input.tenant}'}\nsteps: []\n"
	for apply, warnings := range []int{1, 0} {
		version, _, err := a.Client.PutDefinition(t.Context(), "filled", fmt.Appendf(nil, "%sapply_defaults: %t", source, apply == 1), nil)
		a.Must(err)
		equal(t, "the warnings", len(*version.Warnings), warnings)
	}
	for _, wantCreated := range []bool{true, false} {
		f, created, err := start(t, a.Client, `{"id":"f","definition":"filled","input":{}}`, nil)
		a.Must(err)
		equal(t, "created", created, wantCreated)
		equal(t, "the input", string(f.Input), `{"tenant":"acme"}`)
	}
}
