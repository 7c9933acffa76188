package upgrade

import (
	"encoding/json"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestFlowsThatTheFirstReleaseStoredAreMovedAndMended(t *testing.T) {
	t.Parallel()
	r := restore(t, "testdata/format-1")
	ctx, c := t.Context(), r.Client
	migrate := func(id, definition, steps, passedOver string) {
		r.Define(definition, "steps: "+steps)
		f, err := c.MigrateFlow(ctx, id, client.Migration{})
		r.Must(err)
		r.want("what "+id+" passes over", string(client.MustJSON(f.PassedOver)), passedOver)
	}

	migrate("fan", "fan", `[{name: z, set: 0}, {name: rows, for_each: {items: [], steps: [{name: last, wait: {signal: go}}, `+
		`{name: copy, set: again}, {name: new, set: "${[steps.copy, steps.last]}"}]}}, {name: n, set: "${steps.rows.slice(98, 100)}"}]`, `["z"]`)
	r.Must(c.Signal(ctx, "fan", "go", 5))
	r.want("the last items", string(r.Await("fan", client.Completed).Output), "[98,[99,5]]")

	migrate("saga", "saga", `[{name: a, set: 1, compensate: [{name: undo, activity: {name: saga}}, {name: tell, activity: {name: told, input: "${result}"}}]}]`, `[]`)
	_, err := c.CompleteStep(ctx, "saga", "a.compensate.undo", client.StepCompletion{})
	r.Must(err)
	r.Complete(r.Claim("told"), "null")
	r.want("the saga's failure", r.Await("saga", client.Failed).Error.Category, "declined")

	migrate("code", "job", `[{name: a, activity: {name: code}}, {name: b, set: "${[steps.a]}"}]`, `[]`)
	_, err = c.CompleteStep(ctx, "code", "a.answer", client.StepCompletion{Output: json.RawMessage("1")})
	r.Must(err)
	task := r.Claim("code")
	r.want("the checkpoints", string(task.Checkpoints["saved"].Value)+string(task.Checkpoints["answer"].Value), input+"1")
	r.Complete(task, "2")
	r.want("the output of code", string(r.Await("code", client.Completed).Output), "[2]")

	_, err = c.FailStep(ctx, "leased", "a", client.StepFailure{Category: "stuck"})
	r.Must(err)
	r.want("the old lease", client.Code(c.CompleteTask(ctx, r.Lease, client.Completion{})), "lease_lost")

	replayed, err := c.ReplayFlow(ctx, "failed", client.Replay{Version: new(int32(2)), Outputs: &client.StepOutputs{"a": json.RawMessage("3")}})
	r.Must(err)
	r.want("the output of the replay", string(replayed.Output), "[3]")
}
