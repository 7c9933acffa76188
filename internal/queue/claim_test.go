package queue

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// waiters starts n waiting claims, and returns once a claim has found nothing for each.
func (f *fixture) waiters(ctx context.Context, n int, r Request) <-chan answer {
	answers := make(chan answer, n)
	r.Wait = pgtest.Patience
	for i := range n {
		r := r
		r.Worker, r.LeaseLength = fmt.Sprint("w", i), time.Duration(i+1)*time.Minute
		go func() {
			tasks, err := f.Claim(ctx, r)
			answers <- answer{tasks, err}
		}()
	}
	pgtest.Eventually(f.t, "the waiters", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		waiting := 0
		for _, g := range f.groups {
			for _, w := range g.waiters {
				if w.foundNothing && !w.included {
					waiting++
				}
			}
		}
		return waiting >= n
	})
	return answers
}

func TestAThousandWaitersShareOnePollAndEachGetsItsOwnLease(t *testing.T) {
	f := start(t)
	const n = 1000
	answers := f.waiters(f.ctx, n, request(1))
	before, began := f.db.Pool.Stat().AcquireCount(), time.Now()
	pgtest.Eventually(t, "a poll", func() bool { return f.db.Pool.Stat().AcquireCount() > before })
	if queries, polls := f.db.Pool.Stat().AcquireCount()-before, int64(time.Since(began)/time.Second)+2; queries > 2*polls {
		t.Fatalf("%d queries in the time of %d polls", queries, polls)
	}

	connect(t, f.url, Options{}).add(strings.Repeat("a ", n))
	for range n {
		a := <-answers
		f.check(a.err)
		equal(t, "tasks", len(a.tasks), 1)
	}
	equal(t, "workers with a lease of their own length",
		f.number(`SELECT count(DISTINCT worker) FROM task WHERE worker = 'w' || lease_ms / 60000 - 1`), n)
	workers, err := f.Workers(f.ctx, 1)
	f.check(err)
	equal(t, "workers, and the first's tasks", fmt.Sprint(len(workers), workers[0].Running), "1000 1")
}

func TestWhateverMakesWorkSendsItsHint(t *testing.T) {
	f := start(t)
	heard := map[string]*atomic.Bool{"task": {}, "freed": {}}
	for topic, name := range map[string]string{taskTopic(1, "work"): "task", topicAnyTask: "task", keyFreedTopic(1): "freed", topicAnyKey: "freed"} {
		defer f.db.Hints.Subscribe(topic, func() { heard[name].Store(true) })()
	}
	sends := func(what, name string, do func()) {
		heard[name].Store(false)
		do()
		equal(t, what+" sends "+name, heard[name].Load(), true)
	}
	sends("a change", "freed", func() { f.limit("api", `{"concurrency": 9}`) })
	sends("queueing", "task", func() { f.add("a b c d e f", limited("api")) })
	tasks := f.expect("a b c d e f")
	sends("a result", "freed", func() { f.complete(tasks[0]) })
	sends("a cancel", "freed", func() { f.cancel(tasks[1].Lease.TaskID) })
	sends("a deferral", "freed", func() { f.requeue(tasks[2], Requeuing{Verb: VerbDefer, After: time.Hour}) })
	sends("a release", "task", func() { f.requeue(tasks[3], Requeuing{Verb: VerbRelease}) })
	sends("a reclaim", "task", func() { f.expire(tasks[4]); f.requeue(tasks[4], Requeuing{}) })
	sends("handing back", "task", func() { f.check(f.HandBack(f.ctx, []Lease{tasks[5].Lease})) })
}

func TestAnEmptyClaimSaysWhenTimeWillBringMore(t *testing.T) {
	f := start(t)
	g := newClaimGroup(f.Queue, request(1))
	g.filter.Capabilities = []string{}
	wakesIn := func() time.Duration {
		r := g.claim(&claimBatch{included: []*waiter{{Request: g.filter}}, firstOrdinals: []int32{0}, wanted: 1})
		f.check(r.err)
		if r.wakeIn == nil {
			return 0
		}
		return r.wakeIn.Round(time.Hour)
	}
	equal(t, "with no task, the wake-up", wakesIn(), 0)
	f.add("deferred")
	f.requeue(f.expect("deferred")[0], Requeuing{Verb: VerbDefer, After: 5 * time.Hour})
	equal(t, "the deferral's wake-up", wakesIn(), 5*time.Hour)
	f.limit("slow", `{"rate": {"count": 1, "per_ms": 7200000}}`)
	f.add("a b", limited("slow"))
	f.expect("a")
	equal(t, "the window's wake-up", wakesIn(), 2*time.Hour)
}

func TestAWaitEndsWithItsTimeItsCallerOrTheQueue(t *testing.T) {
	f := start(t)
	r := request(1)
	r.Wait = 20 * time.Millisecond
	f.expectFor(r, "")

	ctx, cancel := context.WithCancel(f.ctx)
	answers := f.waiters(ctx, 1, r)
	cancel()
	if a := <-answers; !errors.Is(a.err, context.Canceled) {
		t.Fatalf("got %+v", a)
	}
	answers = f.waiters(f.ctx, 1, r)
	f.Close()
	if a := <-answers; a.err != nil || len(a.tasks) > 0 {
		t.Fatalf("got %+v", a)
	}
}

func TestTasksClaimedForACallerThatLeftAreHandedBack(t *testing.T) {
	f := start(t)
	f.add("a b")
	ctx, cancel := context.WithCancel(f.ctx)
	left := make(chan error)
	f.tx(func(tx *db.Tx) error {
		_, err := tx.Exec(f.ctx, `LOCK TABLE route`)
		f.check(errors.Join(err, tx.QueryRow(f.ctx, `SELECT`).Scan()))
		go func() {
			_, err := f.Claim(ctx, request(1))
			left <- err
		}()
		pgtest.Eventually(t, "the claim", func() bool {
			return f.number(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`) > 0
		})
		cancel()
		equal(t, "the error", <-left, context.Canceled)
		return nil
	})
	equal(t, "a's epoch", f.expect("a b")[0].Lease.Epoch, 2)
}

// loseReply serves the database through a proxy that drops the first reply to contain marker.
func loseReply(t *testing.T, database, marker string) (proxied string, lost *atomic.Bool) {
	config, err := pgconn.ParseConfig(database)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	lost = new(atomic.Bool)
	relay := func(client net.Conn) {
		defer func() { _ = client.Close() }()
		network, address := pgconn.NetworkAddress(config.Host, config.Port) // nested in Dial, it crashes go vet
		server, err := net.Dial(network, address)
		if err != nil {
			return
		}
		closeServer := sync.OnceValue(server.Close)
		defer func() { _ = closeServer() }()
		go func() {
			_, _ = io.Copy(server, client)
			_ = closeServer()
		}()
		for reply := make([]byte, 1<<16); ; {
			n, err := server.Read(reply)
			if err != nil || bytes.Contains(reply[:n], []byte(marker)) && !lost.Swap(true) {
				return
			}
			_, _ = client.Write(reply[:n])
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client)
		}
	}()
	u := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: listener.Addr().String(),
		Path: config.Database, RawQuery: "sslmode=disable",
	}
	return u.String(), lost
}

func TestAClaimWhoseReplyIsLostGivesTheSameLeases(t *testing.T) {
	f := start(t)
	f.add("lost-once b c")
	proxied, lost := loseReply(t, f.url, "lost-once")
	tasks := connect(t, proxied, Options{}).expectFor(request(2), "lost-once b")
	equal(t, "a reply was lost", lost.Load(), true)
	equal(t, "the epoch", tasks[0].Lease.Epoch, 1)
	f.expect("c")
}

func TestAnAnswerResolvesLargeInputsAndIsBoundedInBytes(t *testing.T) {
	f := start(t)
	const size = 3 << 20
	f.add("a b c d e f g h", func(t *NewTask) {
		t.Input = []byte("#hash")
		f.exec(`INSERT INTO payload VALUES ($1, $2, convert_to(repeat('1', $3), 'UTF8'))`, t.Flow, t.Input, size)
	})
	equal(t, "the input's size", len(f.expect("a b c d e f")[5].Input), size)
	f.expect("g h")
}

func TestABadRequestIsRefusedWithItsPointer(t *testing.T) {
	f := start(t)
	for pointer, spoil := range map[string]func(*Request){
		"/worker":          func(r *Request) { r.Worker = "a\x00" },
		"/activities":      func(r *Request) { r.Activities = nil },
		"/activities/0":    func(r *Request) { r.Activities = []string{""} },
		"/activities/1":    func(r *Request) { r.Activities = []string{"echo", "http"} },
		"/capabilities/0":  func(r *Request) { r.Capabilities = []string{""} },
		"/locality":        func(r *Request) { r.Locality = "\xff" },
		"/isolation_level": func(r *Request) { r.Isolation = strings.Repeat("x", 257) },
		"/max_tasks":       func(r *Request) { r.Max = 0 },
		"/wait_ms":         func(r *Request) { r.Wait = -1 },
		"/lease_ms":        func(r *Request) { r.LeaseLength = 0 },
	} {
		r := request(1)
		spoil(&r)
		_, err := f.Claim(f.ctx, r)
		refusedAt(t, pointer, err, pointer)
	}
}

func TestTheLongestTimesDoNotWrap(t *testing.T) {
	f := start(t)
	const longest = time.Duration(1<<63 - 1)
	f.add("a", func(t *NewTask) { t.Timeout = longest })
	r := request(1)
	r.Wait, r.LeaseLength = longest, longest
	task := f.expectFor(r, "a")[0]
	renewed, err := f.Renew(f.ctx, Renewal{Lease: task.Lease})
	if err != nil || renewed < longest/2 || task.TimeoutAt.Before(task.ClaimedAt) {
		t.Fatalf("got %+v, %+v, %v", task, renewed, err)
	}
	f.requeue(task, Requeuing{Verb: VerbDefer, After: longest})
	f.expect("")
}
