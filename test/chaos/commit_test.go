//go:build linux

package chaos

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestTwentySimultaneousStartsMakeOneFlow(t *testing.T) {
	parallel(t)
	c := newCluster(t)
	c.fullPool = true
	c.serve()
	apis := []*process{c.api, c.addAPI()}
	c.addWorker()
	for _, id := range []string{"a", "b", "c", "d", "e"} {
		var all sync.WaitGroup
		together, statuses := make(chan struct{}), make(chan int, 20)
		for i := range 20 {
			all.Go(func() {
				<-together
				statuses <- among(apis, i).post("/v1/flows", c.startOf("one", id, "{}")).status
			})
		}
		close(together)
		all.Wait()
		got := map[int]int{}
		for range 20 {
			got[<-statuses]++
		}
		if got[http.StatusCreated] != 1 || got[http.StatusOK] != 19 {
			t.Errorf("the statuses for %s were %v; want one 201 and nineteen 200s", id, got)
		}
		c.awaitOneRun(id)
	}
}

func TestTaskLeasedWithAResultWhoseReplyIsLostStillRunsOnce(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.announceEffects()
	worker := c.addWorker(longLease)
	flows := 0
	c.put("limited-sequence", c.withCalls(`
steps:
  - {name: a, CALL Step: a}}}
  - {name: b, limits: [{name: slots, key: k}], CALL Step: b}}}
  - {name: c, limits: [{name: slots, key: k}], CALL Step: c}}}`))
	if a := c.api.send(http.MethodPut, "/v1/budgets/ample", strings.NewReader(`{"dimensions": {"tokens": {"hard": 100}}}`)); a.status != http.StatusCreated {
		t.Fatalf("the budget got %+v", a)
	}
	for _, way := range []struct {
		definition, policy string
		lost               commit
	}{
		{"sequence", `{}`, handoverCommit},
		{"limited-sequence", `{}`, sharedCommit},
		{"sequence", `{"budget_ids": ["ample"]}`, claimingCommit}, // a task that has a budget is never handed over
	} {
		trap := worker.link.loseReply(way.lost)
		pgtest.Eventually(t, fmt.Sprintf("a commit has the effects %q", way.lost), func() bool {
			flows++
			id := strconv.Itoa(flows)
			start := c.startOf(way.definition, id, `{"millis": 0}`)
			must(t, json.Unmarshal([]byte(way.policy), &start.Policy))
			_, err := c.client.Start(t.Context(), start)
			must(t, err)
			c.await(id, client.Completed)
			if calls, reclaims := c.service.callsOf(id), c.entries(id, "task_reclaimed"); len(calls) != 3 || len(reclaims) > 0 {
				t.Fatalf("three steps made the calls %+v, with the reclaims %+v", calls, reclaims)
			}
			select {
			case <-trap.sprung:
				return true
			default:
				return false
			}
		})
	}
}

func TestClaimThatCommitsAsAnOutageBeginsCostsNoReclaim(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.announceEffects()
	worker := c.addWorker(longLease)
	worker.link.trap.Store(&trap{commit: leaseCommit, sprung: make(chan struct{}), shuts: true})
	c.begin("one", "stranded")
	pgtest.Eventually(t, "the claim is given up", func() bool { return strings.Contains(worker.log(), "cannot claim tasks") })
	if leased := c.count(`SELECT count(*) FROM task WHERE state = 'running'`); leased != 1 {
		t.Fatalf("%d tasks are leased, want 1", leased)
	}
	worker.link.shut.Store(false)
	c.awaitOneRun("stranded")
	if reclaims := c.entries("stranded", "task_reclaimed"); len(reclaims) > 0 {
		t.Errorf("it was reclaimed: %+v", reclaims)
	}
}

func TestCommitWhoseReplyIsLostTakesEffectOnce(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.announceEffects()
	worker := c.addWorker(longLease)
	losing := func(p *process, to commit, during func()) {
		t.Logf("%s loses the reply to a commit with the effects %q", p.name, to)
		trap := p.link.loseReply(to)
		during()
		trap.await(t)
	}

	losing(c.api, startCommit, func() {
		c.begin("one", "start")
		c.awaitOneRun("start")
	})
	for id, to := range map[string]commit{"claim": leaseCommit, "result": resultCommit} {
		losing(worker, to, func() {
			c.begin("one", id)
			c.awaitOneRun(id)
		})
	}

	c.begin("signalled", "signal")
	losing(c.api, signalCommit, func() { must(t, c.client.Signal(t.Context(), "signal", "go", 1)) })
	must(t, c.client.Signal(t.Context(), "signal", "go", 2))
	if f := c.await("signal", client.Completed); string(f.Output) != "[1,2]" {
		t.Errorf("the signals arrived as %s", f.Output)
	}

	c.begin("by-hand", "over-http")
	var task client.Task
	losing(c.api, leaseCommit, func() { task = c.claim() })
	losing(c.api, resultCommit, func() {
		must(t, c.client.CompleteTask(t.Context(), task.Lease, client.Completion{Output: json.RawMessage("1")}))
	})
	if f := c.await("over-http", client.Completed); string(f.Output) != "[1]" {
		t.Errorf("the result arrived as %s", f.Output)
	}
	if flows := c.count(`SELECT count(*) FROM flow`); flows != 5 {
		t.Errorf("five starts made %d flows", flows)
	}
}
