//go:build linux

package chaos

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// order is the ledger's page for one flow: what was asked for, and what Sluice
// acknowledged. What was called and delivered is with the service.
type order struct {
	id    string
	kind  *kind
	input input
	twice bool        // it is started at both apis at once
	moved atomic.Bool // a move to version 2 was acknowledged

	sync.Mutex
	created   int      // answers that said 201
	cancelled bool     // a cancel was acknowledged
	accepted  []string // outputs that were acknowledged
	leases    int
	stale     string // a lease that was left to expire
	cancel    sync.Once
}

type input struct {
	Millis int    `json:"millis"`
	Key    string `json:"key"`
	Late   string `json:"late"` // for a task done by hand: see work
}

const maxClients = 64

// load makes flows, and writes down what Sluice says of them.
type load struct {
	*cluster
	ctx     context.Context
	apis    []*client.Client
	turn    atomic.Uint32
	clients sync.WaitGroup
	busy    chan struct{}
	offered atomic.Int64 // orders that are not yet acknowledged

	orders []*order
	byID   sync.Map

	eventKeys  []string
	operations int

	lateWrites, repeats, moves atomic.Int64
}

func newLoad(c *cluster, apis []*process) *load {
	l := &load{cluster: c, ctx: c.t.Context(), busy: make(chan struct{}, maxClients)}
	c.t.Cleanup(l.clients.Wait)
	for _, api := range apis {
		l.apis = append(l.apis, api.client(0))
	}
	c.service.mu.Lock()
	c.service.onCall = l.raceWithCancel
	c.service.mu.Unlock()
	l.prepareEvents()
	l.prepareOperations()
	l.clients.Go(l.claimByHand)
	return l
}

// persist repeats a request, at one api after another, until it gets a verdict.
func (l *load) persist(request func(*client.Client) error) error {
	for {
		err := request(l.apis[int(l.turn.Add(1))%len(l.apis)])
		problem, answered := errors.AsType[*client.Problem](err)
		if err == nil || answered && problem.Status != http.StatusServiceUnavailable {
			return err
		}
		select {
		case <-l.ctx.Done():
			return err
		case <-time.After(50 * time.Millisecond):
		}
	}
}

// broke fails the test, unless it is already over.
func (l *load) broke(promise int, format string, args ...any) {
	if l.ctx.Err() == nil {
		l.t.Errorf("promise %d: %s", promise, fmt.Sprintf(format, args...))
	}
}

// offer starts n flows in the background, spread over a time.
func (l *load) offer(random *rand.Rand, n int, over time.Duration) {
	l.offerEvents(over)
	l.offerOperations(over)
	var deck []*kind
	for i := range mix {
		for range mix[i].share {
			deck = append(deck, &mix[i])
		}
	}
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	first := len(l.orders)
	for i := range n {
		o := &order{id: fmt.Sprint("flow-", first+i), kind: deck[i%len(deck)], twice: random.IntN(10) == 0, input: input{
			Millis: random.IntN(1 << random.IntN(9)), Key: fmt.Sprint("key", random.IntN(3)), Late: []string{"", "expired", "overtaken"}[random.IntN(3)],
		}}
		l.orders = append(l.orders, o)
		l.byID.Store(o.id, o)
	}
	orders, began := l.orders[first:], time.Now()
	l.offered.Add(int64(n))
	l.clients.Go(func() {
		for i, o := range orders {
			time.Sleep(time.Until(began.Add(over * time.Duration(i) / time.Duration(n))))
			l.busy <- struct{}{}
			l.clients.Go(func() {
				l.place(o)
				<-l.busy
				l.offered.Add(-1)
			})
		}
	})
}

func (l *load) awaitAcknowledged() { l.awaitBacklog(0) }

// awaitBacklog waits until at most so many orders are not yet acknowledged.
func (l *load) awaitBacklog(most int) {
	pgtest.Eventually(l.t, "starts and signals are acknowledged", func() bool { return l.offered.Load() <= int64(most) })
}

func (l *load) orderOf(flow string) *order {
	found, _ := l.byID.Load(flow)
	o, _ := found.(*order)
	return o
}

var signalsOf = map[string][]string{"signalled": {"first", "second"}, "continued": {"first", "second", "third"}}

// racesCancel reports whether the order is a continuing flow that is cancelled as its second generation ends.
func (o *order) racesCancel() bool { return o.kind.name == "continued" && o.input.Millis%2 == 1 }

func (l *load) place(o *order) {
	var second sync.WaitGroup
	if o.twice {
		second.Go(func() { l.start(o) })
	}
	l.start(o)
	second.Wait()
	if moved[o.kind.name] {
		second.Go(func() { l.migrate(o) })
		defer second.Wait()
	}
	for _, value := range signalsOf[o.kind.name] {
		err := l.persist(func(api *client.Client) error {
			return api.SignalFlow(l.ctx, o.id, "go", json.RawMessage(text(value)), &client.SignalFlowParams{IdempotencyKey: value})
		})
		if err != nil && (!o.racesCancel() || client.Code(err) != "flow_ended") {
			l.broke(1, "the %s signal to %s was refused: %v", value, o.id, err)
		}
	}
}

func (l *load) start(o *order) {
	var created bool
	start := l.startOf(o.kind.name, o.id, text(o.input))
	if moved[o.kind.name] {
		start.Version = new(int32(1))
	}
	err := l.persist(func(api *client.Client) (err error) {
		_, created, err = api.StartFlow(l.ctx, start, nil)
		return err
	})
	if err != nil {
		l.broke(2, "the start of %s was refused: %v", o.id, err)
	}
	o.Lock()
	defer o.Unlock()
	if created {
		o.created++
	}
}

// raceWithCancel cancels a saga, or a generation, while its last step's result is on the way.
func (l *load) raceWithCancel(c call) {
	if o := l.orderOf(c.Flow); o != nil && (o.kind.name == "saga" && c.Step == "b" || o.racesCancel() && c.Step == "second") && l.ctx.Err() == nil {
		o.cancel.Do(func() {
			// Whoever judges the order waits for the cancel's answer.
			o.Lock()
			go func() {
				defer o.Unlock()
				time.Sleep(time.Duration(c.Millis) * time.Millisecond)
				l.cancel(o)
			}()
		})
	}
}

// cancel needs the order's lock.
func (l *load) cancel(o *order) {
	var f *client.Flow
	err := l.persist(func(api *client.Client) (err error) {
		f, err = api.CancelFlow(l.ctx, o.id, client.Cancel{})
		return err
	})
	if err != nil && client.Code(err) != "flow_ended" {
		l.broke(3, "the cancel of %s was refused: %v", o.id, err)
	}
	o.cancelled = err == nil && f.Status != client.Completed
}

// claimByHand is a worker with no library, and so with nothing but Sluice to stop it from writing late.
func (l *load) claimByHand() {
	for l.ctx.Err() == nil {
		var claimed *client.ClaimResult
		err := l.persist(func(api *client.Client) (err error) {
			claimed, err = api.ClaimTasks(l.ctx, client.Claim{
				Worker: "by-hand", Activities: []string{"by-hand"}, MaxTasks: new(32), WaitMs: 1000, LeaseMs: new(shortLease.Milliseconds()),
			})
			return err
		})
		if err != nil {
			l.broke(8, "a claim was refused: %v", err)
			return
		}
		for _, task := range claimed.Tasks {
			l.clients.Go(func() { l.work(task) })
		}
	}
}

// work completes a task, twice. If its input says so, the first lease is first
// used too late: just after it has expired, or once the task is claimed again.
func (l *load) work(task client.Task) {
	o := l.orderOf(task.FlowID)
	o.Lock()
	o.leases++
	first, stale := o.leases == 1, o.stale
	if o.stale = ""; first && o.input.Late == "overtaken" {
		o.stale = task.Lease
	}
	o.Unlock()

	switch {
	case first && o.input.Late == "overtaken":
		return
	case first && o.input.Late == "expired":
		time.Sleep(shortLease + 10*time.Millisecond) // the lease began before its claim was answered
		l.writeLate(o, task.Lease)
		return
	case stale != "":
		l.writeLate(o, stale)
	}
	if err := l.complete(o, task.Lease); err == nil {
		l.repeats.Add(1)
		if err := l.complete(o, task.Lease); err != nil {
			l.broke(3, "the result of %s was acknowledged, and its repeat refused: %v", o.id, err)
		}
	} else if client.Code(err) != "lease_lost" {
		l.broke(3, "the result of %s was refused: %v", o.id, err)
	}
}

func (l *load) writeLate(o *order, lease string) {
	l.lateWrites.Add(1)
	if err := l.complete(o, lease); client.Code(err) != "lease_lost" {
		l.broke(4, "a write to %s under a lease that was %s got the error %v; want lease_lost", o.id, o.input.Late, err)
	}
}

// complete gives the lease itself as the output, which shows whose result was recorded.
func (l *load) complete(o *order, lease string) error {
	o.Lock()
	defer o.Unlock()
	err := l.persist(func(api *client.Client) error {
		return api.CompleteTask(l.ctx, lease, client.Completion{Output: json.RawMessage(text(lease))})
	})
	if err == nil {
		o.accepted = append(o.accepted, lease)
	}
	return err
}
