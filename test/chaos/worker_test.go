//go:build linux

package chaos

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// With this lease nothing expires during a test, so a task that is let go of by mistake stays stuck.
const longLease = "SLUICE_LEASE=1h"

func TestKilledWorkersFlowIsFinishedByAnother(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	victim := c.addWorker(longLease)
	answer := c.service.holdCalls()
	c.begin("one", "order")
	c.service.awaitCalls(1, "order")
	victim.kill()
	answer()
	c.expireLeases()

	heir := c.addWorker(longLease)
	c.checkTakenOver("order", heir)
	c.service.awaitWebhook("order")
}

func TestFrozenWorkerThatWakesUpWritesNothing(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	// With its one slot taken, it cannot be frozen in the middle of a claim.
	frozen := c.addWorker(longLease, "SLUICE_SLOTS=1")
	answerFrozen := c.service.holdCalls()
	c.begin("one", "order")
	c.service.awaitCalls(1, "order")
	frozen.freeze()
	answerHeir := c.service.holdCalls()
	answerFrozen() // so it wakes up to a result
	c.expireLeases()

	heir := c.addWorker(longLease)
	pgtest.Eventually(t, "the heir holds the task", func() bool {
		var holder string
		_ = c.sql.QueryRow(t.Context(), `SELECT worker FROM task WHERE state = 'running'`).Scan(&holder)
		return heir.is(holder)
	})
	before := len(frozen.log())
	frozen.thaw()
	pgtest.Eventually(t, "the woken worker gives up", func() bool {
		return strings.Contains(frozen.log()[before:], "the result was not recorded")
	})
	answerHeir()
	c.checkTakenOver("order", heir)
}

// checkTakenOver checks that the heir's run, the last, is the one outcome, and cost no attempt.
func (c *cluster) checkTakenOver(id string, heir *process) {
	c.t.Helper()
	f := c.await(id, client.Completed)
	calls := c.service.callsOf(id)
	last := calls[len(calls)-1]
	if len(calls) < 2 || last.key != calls[0].key || last.Attempt != 1 || string(f.Output) != text([]string{last.token}) {
		c.t.Errorf("the output is %s after the calls %+v", f.Output, calls)
	}
	if outcomes := c.entries(id, "step_completed"); len(outcomes) != 1 || !heir.is(outcomes[0].Worker) {
		c.t.Errorf("the outcomes are %s; want one, from %s", text(outcomes), heir.name)
	}
}

func TestSIGTERMFinishesOrHandsBackTasksAtNoCost(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	// A reclaim or a failed attempt would end these flows.
	begin := func(id string) (answer func()) {
		answer = c.service.holdCalls()
		start := c.startOf("one", id, "{}")
		must(t, json.Unmarshal([]byte(`{"max_reclaim_count": 0, "retry_policy": {"max_retries": 0}}`), &start.Policy))
		_, err := c.client.Start(t.Context(), start)
		must(t, err)
		c.service.awaitCalls(1, id)
		return answer
	}

	hasty := c.addWorker(longLease, "SLUICE_SHUTDOWN_GRACE=0s")
	answer := begin("handed-back")
	hasty.terminate()
	hasty.awaitExit(0)
	answer()
	patient := c.addWorker(longLease, "SLUICE_SHUTDOWN_GRACE=1h")
	c.checkTakenOver("handed-back", patient)

	answer = begin("finished")
	patient.terminate()
	pgtest.Eventually(t, "the worker is shutting down", func() bool { return patient.probe("/readyz") != http.StatusOK })
	answer()
	patient.awaitExit(0)
	c.awaitOneRun("finished")
}

func TestSIGTERMEndsBothProcessesThoughTheDatabaseHangs(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	worker := c.addWorker(longLease, "SLUICE_LEASE_RENEWAL=50ms", "SLUICE_SHUTDOWN_GRACE=200ms")
	defer c.service.holdCalls()()
	c.service.awaitCalls(1, c.beginMany(5)...)

	for _, p := range []*process{c.api, worker} {
		p.link.hang()
	}
	go c.api.post("/v1/flows", c.startOf("one", "under-way", "{}"))
	for _, p := range []*process{c.api, worker} {
		pgtest.Eventually(t, p.name+" meets the hang", func() bool { return p.probe("/readyz") != http.StatusOK })
		p.terminate()
	}
	c.api.awaitExit(0)
	worker.awaitExit(0)
}
