package engine_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

func brief(lengthMs int64) client.Claim {
	return client.Claim{Activities: []string{"job"}, LeaseMs: &lengthMs}
}

func TestALateReportIsRefusedAndTheSecondResultStands(t *testing.T) {
	a := deploy(t)
	id := a.Begin(`{"definition":"job"}`)
	first := a.ClaimAs(brief(100))
	second := a.Claim("job")
	equal(t, "the attempt after a reclaim", second.Attempt, 1)
	equal(t, "the idempotency key", second.IdempotencyKey, first.IdempotencyKey)

	err := a.Client.CompleteTask(t.Context(), first.Lease, client.Completion{Output: json.RawMessage(`"first"`)})
	equal(t, "the reason", wantProblem(t, err, "lease_lost", "").Reason, "taken_over")
	a.Complete(second, `"second"`)
	equal(t, "the output", string(a.Flow(id).Output), `"second"`)
}

func TestRepeatedReportsRecordOneOutcome(t *testing.T) {
	a := deploy(t, apptest.Options{FullPool: true})
	id := a.Begin(`{"definition":"job"}`)
	task := a.Claim("job")
	var all sync.WaitGroup
	for range 10 {
		all.Go(func() {
			if err := a.Client.CompleteTask(t.Context(), task.Lease, client.Completion{Output: json.RawMessage("1")}); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	equal(t, "the outcomes", count(a.History(id), "step_completed"), 1)
	wantProblem(t, a.Client.FailTask(t.Context(), task.Lease, client.TaskFailure{Message: "too late"}), "lease_lost", "")
}

func TestACancelRacingAResultHasOneWinner(t *testing.T) {
	a := deploy(t, apptest.Options{FullPool: true})
	for range 20 {
		id := a.Begin(`{"definition":"job"}`)
		task := a.Claim("job")
		var cancelling sync.WaitGroup
		cancelling.Go(func() { _, _ = a.Client.CancelFlow(t.Context(), id, client.Cancel{}) })
		err := a.Client.CompleteTask(t.Context(), task.Lease, client.Completion{Output: json.RawMessage("1")})
		cancelling.Wait()
		if err == nil {
			a.Await(id, client.Completed)
			continue
		}
		equal(t, "the reason", wantProblem(t, err, "lease_lost", "").Reason, "cancelled")
		a.Await(id, client.Cancelled)
	}
}

func TestOnlyTheWinnerOfARaceIsAcknowledged(t *testing.T) {
	a := deploy(t, apptest.Options{FullPool: true})
	a.Define("race", `{"steps":[{"name":"r","parallel":{"need":"any","branches":{"x":[{"name":"a","activity":{"name":"job"}}],"y":[{"name":"a","activity":{"name":"job"}}]}}}]}`)
	for range 10 {
		a.Begin(`{"definition":"race"}`)
		answers := make(chan error)
		for _, task := range []client.Task{a.Claim("job"), a.Claim("job")} {
			go func() { answers <- a.Client.CompleteTask(t.Context(), task.Lease, client.Completion{}) }()
		}
		equal(t, "the two answers", client.Code(<-answers)+client.Code(<-answers), "lease_lost")
	}
}

func TestAnOversizedOutputFailsItsStepOnce(t *testing.T) {
	a := deploy(t)
	id := a.Begin(`{"definition":"job","policy":{"retry_policy":{}}}`)
	task := a.Claim("job")
	for range 2 {
		err := a.Client.CompleteTask(t.Context(), task.Lease, client.Completion{Output: json.RawMessage(`"` + strings.Repeat("x", 5<<20) + `"`)})
		wantProblem(t, err, "too_large", "4 MiB")
	}
	equal(t, "the category", a.Await(id, client.Failed).Error.Category, "too_large")
}

func TestExpiredLeasesTimeOutOrAreReclaimedUpToABound(t *testing.T) {
	a := deploy(t)
	slow := a.Begin(`{"definition":"job","policy":{"timeout_policy":{"attempt_timeout_ms":50}}}`)
	task := a.Claim("job")
	equal(t, "the category", a.Await(slow, client.Failed).Error.Category, "timeout")
	err := a.Client.CompleteTask(t.Context(), task.Lease, client.Completion{})
	equal(t, "the reason", wantProblem(t, err, "lease_lost", "").Reason, "timed_out")

	poisoned := a.Begin(`{"definition":"job","policy":{"max_reclaim_count":1}}`)
	a.ClaimAs(brief(50))
	a.ClaimAs(brief(50))
	equal(t, "the category", a.Await(poisoned, client.Failed).Error.Category, "max_reclaims_exceeded")
}

func TestCheckpointsReachEveryLaterClaim(t *testing.T) {
	a := deploy(t)
	a.Begin(`{"definition":"job","policy":{"retry_policy":{"backoff":{"type":"fixed","delay_ms":1}}}}`)
	task := a.Claim("job")
	for _, value := range []string{"1", "2"} {
		saved, err := a.Client.SaveCheckpoint(t.Context(), task.Lease, client.NewCheckpoint{Name: "n", Value: json.RawMessage(value)})
		a.Must(err)
		equal(t, "the checkpoint", string(saved.Value), "1")
	}
	for _, handBack := range []func(lease string) error{
		func(lease string) error { return a.Client.ReleaseTask(t.Context(), lease, client.Release{}) },
		func(lease string) error { return a.Client.DeferTask(t.Context(), lease, client.Deferral{DelayMs: 1}) },
		func(lease string) error {
			return a.Client.FailTask(t.Context(), lease, client.TaskFailure{Message: "again"})
		},
	} {
		a.Must(handBack(task.Lease))
		task = a.Claim("job")
		equal(t, "the checkpoint", string(task.Checkpoints["n"].Value), "1")
	}
	equal(t, "the attempt", task.Attempt, 2)
}
