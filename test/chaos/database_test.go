//go:build linux

package chaos

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestThreeSecondOutageRunsNoActivityTwice(t *testing.T) {
	parallel(t)
	c := newPrivateCluster(t).serve()
	c.addWorker(longLease, "SLUICE_LEASE_RENEWAL=500ms")
	answer := c.service.holdCalls()
	ids := c.beginMany(20)
	c.service.awaitCalls(1, ids...)

	c.crashDatabase()
	answer()
	time.Sleep(3 * time.Second)
	c.restartDatabase()
	for _, id := range ids {
		c.awaitOneRun(id)
	}
}

// checkAway checks that the api refuses in a way that tells the caller to come back, and that both processes live.
func (c *cluster) checkAway(worker *process) {
	c.t.Helper()
	answers := make(chan answer)
	go func() { answers <- c.api.post("/v1/flows", c.startOf("one", "refused", "{}")) }()
	go func() { answers <- c.api.send(http.MethodGet, "/v1/flows", nil) }()
	go func() { answers <- c.api.send(http.MethodGet, "/readyz", nil) }()
	go func() { answers <- worker.send(http.MethodGet, "/readyz", nil) }()
	for range 4 {
		if a := <-answers; !a.saysComeBack() || !strings.Contains(a.body, "database") {
			c.t.Errorf("got %+v; want 503 with Retry-After, naming the database", a)
		}
	}
	if c.api.probe("/healthz") != http.StatusOK || worker.probe("/healthz") != http.StatusOK {
		c.t.Error("a process says that it is not alive")
	}
}

func (c *cluster) checkWorks(id string) {
	c.t.Helper()
	c.begin("one", id)
	c.awaitOneRun(id)
	c.service.awaitWebhook(id)
}

func TestAPIAnswers503WhileTheDatabaseIsAwayAndBothRecover(t *testing.T) {
	parallel(t)
	c := newPrivateCluster(t).serve()
	worker := c.addWorker()
	c.crashDatabase()
	c.checkAway(worker)
	c.restartDatabase()
	c.checkWorks("after-crash")
}

func TestAPIAnswers503WhileTheDatabaseHangsAndBothRecover(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	worker := c.addWorker()
	resumeAPI, resumeWorker := c.api.link.hang(), worker.link.hang()
	c.checkAway(worker)
	resumeAPI()
	resumeWorker()
	c.checkWorks("after-hang")
}

func TestProcessesWaitForADatabaseThatIsAwayAtStart(t *testing.T) {
	parallel(t)
	c := newEmptyCluster(t)
	c.crashDatabase()
	api, worker := c.program("api").start(), c.program("worker").start()
	for _, p := range []*process{api, worker} {
		pgtest.Eventually(t, p.name+" is alive", func() bool { return p.probe("/healthz") == http.StatusOK })
	}
	c.checkAway(worker)
	c.restartDatabase()
	api.ready()
	c.define()
	c.checkWorks("first")
}

// As after a failover, or when a firewall forgets them: nothing closes, and new connections work.
func TestConnectionsThatGoSilentForGoodAreReplaced(t *testing.T) {
	parallel(t)
	c := newCluster(t)
	c.fullPool = true
	c.serve()
	worker := c.addWorker()
	c.checkWorks("before")
	c.api.link.hangOpen()
	worker.link.hangOpen()
	c.checkWorks("after")
}

func TestDatabaseRestartsWhileADeadWorkersTasksAreReclaimed(t *testing.T) {
	parallel(t)
	c := newPrivateCluster(t).serve()
	c.fullPool = true
	victim := c.addWorker(longLease)
	answer := c.service.holdCalls()
	ids := c.beginMany(100)
	c.service.awaitCalls(1, ids...)
	victim.kill()
	answer()

	// A reclaim writes receipts, so this lock stops it in mid-transaction.
	blocker, err := c.sql.Begin(t.Context())
	must(t, err)
	defer func() { _ = blocker.Rollback(t.Context()) }()
	_, err = blocker.Exec(t.Context(), `LOCK TABLE receipt IN SHARE MODE`)
	must(t, err)
	c.expireLeases()
	c.addWorker()
	c.addWorker()
	pgtest.Eventually(t, "a reclaim is under way", func() bool {
		return c.count(`SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%RequeueTasks%'`) > 0
	})
	c.restartDatabase()
	for _, id := range ids {
		c.await(id, client.Completed)
	}
}
