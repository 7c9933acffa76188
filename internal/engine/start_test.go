package engine_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestPayloadsReachTheWebhookUnchanged(t *testing.T) {
	a := deploy(t)
	hooks := a.Receiver()
	for _, input := range []string{
		`null`, `{"id":731902846571930467}`, `[1e400,0.10000000000000000000000001,-0]`, `{"text":"a\u0000b","z":"<日本語&😀>","a":1}`,
		`"${input} stays text"`, `"#looks-like-a-reference"`, `{"big":"` + strings.Repeat("x", 300_000) + `"}`,
	} {
		id := a.Begin(fmt.Sprintf(`{"definition":"echo","input":%s,"webhook":{"url":%q}}`, input, hooks.URL))
		got := hooks.Next()
		equal(t, "the type", got.Type, "flow.completed")
		equal(t, "the id", got.Data.ID, id)
		equal(t, "the webhook's output", string(got.Data.Output), input)
		equal(t, "the flow's output", string(a.Flow(id).Output), input)
	}
	equal(t, "the copies stored of the large payload", countRows(t, a, "payload"), 1)
}

func TestSimultaneousStartsMakeOneFlow(t *testing.T) {
	a := deploy(t, apptest.Options{FullPool: true})
	apis := []*client.Client{a.Client, a.ClientFor(a.AddAPI().URL, a.Key)}
	for _, way := range []struct{ body, key string }{
		{`{"id":"one","definition":"wait"}`, ""},
		{`{"definition":"wait"}`, "key"},
		{`{"definition":"wait","coalesce":{"key":"k","delay_ms":3600000}}`, ""},
	} {
		var created atomic.Int32
		var all sync.WaitGroup
		ids := make([]string, 20)
		for i := range ids {
			all.Go(func() {
				f, isNew, err := start(t, apis[i%2], way.body, &client.StartFlowParams{IdempotencyKey: way.key})
				if err != nil {
					t.Error(err)
					return
				}
				if ids[i] = f.ID; isNew {
					created.Add(1)
				}
			})
		}
		all.Wait()
		equal(t, "the 201s of "+way.body, created.Load(), 1)
		equal(t, "the flows of "+way.body, len(slices.Compact(ids)), 1)
	}
	equal(t, "the flows stored", countRows(t, a, "flow"), 3)
}

func TestARepeatedStartIsComparedByValue(t *testing.T) {
	a := deploy(t)
	a.Begin(`{"id":"x","definition":"echo","input":{"n":9007199254740993,"l":[1,2]},"labels":{"first":"yes"}}`)
	f, created, err := start(t, a.Client, `{"id":"x","definition":"echo","version":1,"input":{"l":[1.0,2e0],"\u006e":9007199254740993},"labels":{"first":"no"}}`, nil)
	a.Must(err)
	equal(t, "created", created, false)
	equal(t, "the label", f.Labels["first"], "yes")

	const same = `"input":{"n":9007199254740993,"l":[1,2]}`
	for body, differs := range map[string]string{
		`"definition":"echo","input":{"n":9007199254740992,"l":[1,2]}`:          "different input",
		`"definition":"echo","input":{"n":9007199254740993,"l":[2,1]}`:          "different input",
		`"definition":"echo","input":{"n":9007199254740993,"l":[1,2],"m":null}`: "different input",
		`"definition":"wait",` + same:                                           "different definition",
		`"definition":"echo","version":2,` + same:                               "different version",
		`"definition":"echo","input_type":"t",` + same:                          "different input_type",
	} {
		_, _, err := start(t, a.Client, `{"id":"x",`+body+`}`, nil)
		wantProblem(t, err, "flow_id_conflict", differs)
	}
}

func TestARetriedStartOutlivesAStricterSchema(t *testing.T) {
	a := deploy(t)
	const body = `{"id":"x","definition":"echo","input":"text"}`
	a.Begin(body)
	a.Define("echo", `{"input_schema":{"type":"object"},"steps":[{"name":"a","set":1}]}`)

	f, _, err := start(t, a.Client, body, nil)
	a.Must(err)
	equal(t, "the version", f.Version, 1)
	_, _, err = start(t, a.Client, `{"id":"y","definition":"echo","input":"text"}`, nil)
	wantProblem(t, err, "invalid_input", "object")
	equal(t, "the flows stored", countRows(t, a, "flow"), 1)
}

func TestAnotherAPISeesADefinitionChangeAtOnce(t *testing.T) {
	a := deploy(t)
	other := a.ClientFor(a.AddAPI().URL, a.Key)
	for version, schema := range []string{`{"type":"string"}`, `{"type":"number"}`, `{}`} {
		a.Define("d", `{"input_schema":`+schema+`,"steps":[{"name":"a","set":1}]}`)
		f, _, err := start(t, other, `{"definition":"d","input":`+[]string{`"s"`, `1`, `1`}[version]+`}`, nil)
		a.Must(err)
		equal(t, "the version", int(f.Version), version+1)
	}
	a.Must(a.Client.DeleteDefinition(t.Context(), "d"))
	_, _, err := start(t, other, `{"definition":"d"}`, nil)
	wantProblem(t, err, "not_found", `"d"`)
}

func TestAFlowKeepsItsVersionWhenTheDefinitionGoes(t *testing.T) {
	a := deploy(t)
	id := a.Begin(`{"definition":"wait"}`)
	a.Define("wait", echoFlow)
	a.Must(a.Client.DeleteDefinition(t.Context(), "wait"))
	a.Must(a.ClientFor(a.AddAPI().URL, a.Key).Signal(t.Context(), id, "go", 7))
	equal(t, "the output", string(a.Await(id, client.Completed).Output), "7")

	again, _, err := a.Client.PutDefinition(t.Context(), "wait", json.RawMessage(echoFlow), nil)
	a.Must(err)
	equal(t, "the version after a delete", again.Version, 3)
}

func TestAnIdempotencyKeyHoldsForTheDedupWindow(t *testing.T) {
	a := deploy(t)
	long := &client.StartFlowParams{IdempotencyKey: "long"}
	_, _, err := start(t, a.Client, `{"definition":"echo","input":1}`, long)
	a.Must(err)
	_, _, err = start(t, a.Client, `{"definition":"echo","input":2}`, long)
	wantProblem(t, err, "flow_id_conflict", "Idempotency-Key")

	ids := map[string]bool{}
	pgtest.Eventually(t, "the key is free again", func() bool {
		f, _, err := start(t, a.Client, `{"definition":"echo","policy":{"dedup_window_ms":50}}`, &client.StartFlowParams{IdempotencyKey: "short"})
		a.Must(err)
		ids[f.ID] = true
		return len(ids) == 2
	})
}

func TestStartsCoalesceUntilTheFlowHasBegun(t *testing.T) {
	a := deploy(t)
	_, _, err := a.Client.PutLimit(t.Context(), "one", client.LimitSpec{Concurrency: new(int64(1))})
	a.Must(err)
	a.Define("sync", `{"limits":[{"name":"one"}],"steps":[{"name":"a","wait":{"signal":"go"}}]}`)
	const body = `{"definition":"sync","input":%d,"coalesce":{"key":"acme"}}`

	running := a.Begin(fmt.Sprintf(body, 1))
	a.AwaitWait(running, "signal")
	waiting := a.Begin(fmt.Sprintf(body, 2))
	if waiting == running {
		t.Fatal("a start folded into a flow that had begun")
	}
	equal(t, "the third start's flow", a.Begin(fmt.Sprintf(body, 3)), waiting)
	equal(t, "its input", string(a.Flow(waiting).Input), "2")

	a.Must(a.Client.Signal(t.Context(), running, "go", nil))
	a.AwaitWait(waiting, "signal")
	if a.Begin(fmt.Sprintf(body, 4)) == waiting {
		t.Fatal("a start folded into a flow that had got its limit")
	}
}

func TestAStartWithNoDelayStillFoldsIntoOneThatWaits(t *testing.T) {
	a := deploy(t)
	const now = `{"definition":"wait","coalesce":{"key":"k"}}`
	if first, second := a.Begin(now), a.Begin(now); first == second {
		t.Fatal("a start folded into a flow that began at once")
	}
	waiting := a.Begin(`{"definition":"wait","coalesce":{"key":"k","delay_ms":3600000}}`)
	equal(t, "the flow", a.Begin(now), waiting)
}

func TestOneBadStartFailsAloneInABatch(t *testing.T) {
	a := deploy(t, apptest.Options{NoWorker: true})
	var batch client.Batch
	a.Must(json.Unmarshal([]byte(`{"flows":[
		{"id":"b","definition":"echo"}, {"id":"a/b","definition":"echo"}, {"id":"b","definition":"echo"},
		{"id":"b","definition":"echo","input":1}, {"id":"c","definition":"none"}, {"id":"a","definition":"echo"},
		{"id":"d","definition":"echo","labels":{"k":"\u0000"}}, {"id":"e","definition":"echo","webhook":{"url":"ftp://x"}}]}`), &batch))
	result, err := a.Client.StartFlows(t.Context(), batch, nil)
	a.Must(err)
	var statuses []int
	for _, item := range result.Items {
		statuses = append(statuses, item.Status)
	}
	equal(t, "the statuses", fmt.Sprint(statuses), "[201 422 200 409 404 201 422 422]")
	equal(t, "the flows stored", countRows(t, a, "flow"), 2)
}

func TestOpposedBatchesDoNotDeadlock(t *testing.T) {
	a := deploy(t, apptest.Options{NoWorker: true, FullPool: true})
	var all sync.WaitGroup
	for i, c := range []*client.Client{a.Client, a.ClientFor(a.AddAPI().URL, a.Key)} {
		var batch client.Batch
		for n := range 200 {
			batch.Flows = append(batch.Flows, client.Start{ID: new(fmt.Sprint(n)), Definition: "wait"})
		}
		if i == 1 {
			slices.Reverse(batch.Flows)
		}
		all.Go(func() {
			result, err := c.StartFlows(t.Context(), batch, nil)
			if err != nil || slices.ContainsFunc(result.Items, func(item client.BatchItem) bool { return item.Status > 201 }) {
				t.Errorf("%v, %+v", err, result)
			}
		})
	}
	all.Wait()
	equal(t, "the flows stored", countRows(t, a, "flow"), 200)
}
