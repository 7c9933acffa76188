package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/worker"
)

var (
	seed  = flag.Uint64("seed", 1, "of the randomised test")
	crowd = flag.Int("crowd", 100, "flows in the randomised test")
)

// The concurrency of each key of these limits.
var capacity = map[string]int{"flows": 8, "groups": 3, "vendor": 2, "pool": 4}

// contender takes its limits in one order, so only a fault can make it wait for ever.
const contender = `
limits: [{name: flows, key: "${input.tenant}"}]
policy:
  fairness_key: ${input.tenant}
  retry_policy: {max_retries: 1, backoff: {type: fixed, delay_ms: 5}}
  timeout_policy: {attempt_timeout_ms: 400}
  max_reclaim_count: 1
steps:
  - name: group
    limits: [{name: groups, key: "${input.tenant}"}]
    parallel:
      need: ${input.need}
      branches:
        web:
          - name: call
            http: {url: "SERVICE/${input.web}/${attempt}"}
            limits: [{name: vendor, key: "${input.tenant}"}, {name: pool}]
            compensate: [{name: undo, activity: {name: echo}, limits: [{name: pool}]}]
        own:
          - name: call
            activity: {name: "${input.activity}", input: "${input.own}"}
            limits: [{name: pool}, {name: vendor, key: "${input.tenant}"}]`

func TestRandomTroubleNeverExceedsALimitLeaksASlotOrForgetsAWaiter(t *testing.T) {
	u := alone(t, apptest.Options{FullPool: true})
	random := rand.New(rand.NewPCG(*seed, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for name, n := range capacity {
		u.call(201, "PUT /v1/limits/"+name, fmt.Sprintf(`{"concurrency": %d}`, n))
	}
	vendor := u.serve(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/hang/1":
			<-r.Context().Done()
		case "/fail/1":
			w.WriteHeader(http.StatusBadGateway)
		}
	})
	definition := u.define(strings.Replace(contender, "SERVICE", vendor.URL, 1))
	second := u.deployment.AddWorker(app.WorkerSettings{Slots: "2"})
	u.work(worker.Options{Slots: 3}, troublesome)
	stopWorker := u.work(worker.Options{Slots: 1}, troublesome)

	ctx, cancel := context.WithCancel(t.Context())
	var watchers sync.WaitGroup
	defer watchers.Wait()
	defer cancel()
	conn := u.database()
	watchers.Go(func() { u.watchUse(ctx, conn) })
	watchers.Go(func() {
		for ctx.Err() == nil { // a worker that dies with every task that it takes
			u.poll("doomed", briefLease, `"max_tasks": 2, "wait_ms": 200`)
		}
	})

	var ids []string
	for n := range *crowd {
		input := fmt.Sprintf(`"input": {"tenant": %q, "need": %q, "web": %q, "activity": %q, "own": %q}`,
			pick("a", "b", "c"), pick("all", "all", "any"), pick("ok", "ok", "ok", "ok", "ok", "ok", "fail", "fail", "hang"),
			pick("work", "work", "work", "work", "work", "work", "echo", "echo", "doomed"), pick("ok", "ok", "ok", "ok", "fail", "defer", "hold", "hang"))
		deadline := pick("", "", "", "", fmt.Sprintf(`, "timeout_policy": {"execution_deadline_ms": %d}`, 1+random.IntN(2000)))
		ids = append(ids, u.start(definition, input, policy(fmt.Sprintf(`"class": %q, "priority": %d%s`,
			pick("interactive", "standard", "background"), random.IntN(2), deadline))))
		// Any flow, which refuses if it has ended; or the newest, which is live however slow the starts are.
		target := "POST " + flowPath(pick(ids[random.IntN(len(ids))], ids[n]))
		switch random.IntN(10) {
		case 0:
			u.send(target+"/cancel", "")
		case 1:
			u.send(target+"/cancel", `{"force": true}`)
		case 2:
			u.send(target+"/pause", "")
			u.send(target+"/resume", "")
		case 3:
			u.send(target+"/replay", "")
		}
		if n == *crowd/2 {
			second.Stop()
			stopWorker()
			u.deployment.AddWorker(app.WorkerSettings{Slots: "2"})
			u.work(worker.Options{}, troublesome)
		}
	}

	var attempts []attempt
	endings := map[string]int{}
	for _, id := range ids {
		f := u.ended(id, `{"waiting_on": []}`)
		endings[f.Get("status").Str]++
		for _, entry := range u.get(flowPath(id) + "/history?limit=1000").Get(`items.#(worker)#`).Array() {
			attempts = append(attempts, attempt{f.Get("input.tenant").Str, entry})
		}
	}
	if len(endings) != 3 || endings["running"] > 0 {
		t.Errorf("the flows ended as %v", endings)
	}
	u.checkOverlaps(attempts)
	for name := range capacity {
		u.like(u.get("/v1/limits/"+name), `{"in_use": 0, "waiting": 0}`)
	}

	// Every slot can still be taken.
	u.queue(u.define(`steps: [{name: last, activity: {name: last}, limits: [{name: pool}]}]`), capacity["pool"]+1, "x", "")
	for range capacity["pool"] {
		u.claim("last")
	}
	u.noTask("last")
}

func troublesome(w *worker.Worker) {
	var met sync.Map
	worker.Register(w, "work", func(ctx context.Context, how string) (any, error) {
		if _, again := met.LoadOrStore(worker.TaskOf(ctx).IdempotencyKey, true); again {
			return nil, nil
		}
		switch how {
		case "fail":
			return nil, errors.New("it broke")
		case "defer", "hold":
			return nil, &worker.Deferral{Delay: 20 * time.Millisecond, HoldLimits: how == "hold"}
		case "hang":
			<-ctx.Done()
		}
		return nil, ctx.Err()
	})
}

// watchUse counts the holders of each key from the tasks themselves, whatever the queue's own counters say.
func (u *user) watchUse(ctx context.Context, conn *pgx.Conn) {
	for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		var key string
		var holders int
		rows, _ := conn.Query(u.Context(), `SELECT key, count(*) FROM task, unnest(keys) key WHERE state IN ('running', 'held') GROUP BY key`)
		_, err := pgx.ForEachRow(rows, []any{&key, &holders}, func() error {
			for name, n := range capacity {
				if strings.Contains(key, name) && holders <= n {
					return nil
				}
			}
			return fmt.Errorf("%d tasks hold %q", holders, key)
		})
		if err != nil {
			u.Error(err)
			return
		}
	}
}

// attempt is the history entry that ended a lease.
type attempt struct {
	tenant string
	entry  gjson.Result
}

// checkOverlaps misses no moment, as sampling may: history has the time of every claim.
func (u *user) checkOverlaps(attempts []attempt) {
	type lease struct {
		from, to time.Time
		vendor   string
	}
	var leases []lease
	for _, a := range attempts {
		l := lease{from: a.entry.Get("started_at").Time(), to: a.entry.Get("at").Time()}
		if strings.HasSuffix(a.entry.Get("step").Str, ".call") {
			l.vendor = a.tenant
		}
		leases = append(leases, l)
	}
	for _, l := range leases {
		pool, vendor := 0, 0
		for _, other := range leases {
			if !other.from.After(l.from) && other.to.After(l.from) {
				if pool++; l.vendor != "" && other.vendor == l.vendor {
					vendor++
				}
			}
		}
		if pool > capacity["pool"] || vendor > capacity["vendor"] {
			u.Fatalf("at %s, %d leases held the pool and %d the vendor's key %q", l.from, pool, vendor, l.vendor)
		}
	}
}
