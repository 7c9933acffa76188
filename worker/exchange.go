package worker

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// The bounds of one exchange.
	maxExchangeReports = 256
	maxExchangeBytes   = 1 << 20
	// A larger report goes on its own route, where it holds up no other.
	maxSharedReportBytes = 64 << 10

	// maxExchanges are under way at once, so that the api works on one while we work on another.
	maxExchanges = 2
	// An exchange that takes longer than stallAfter no longer counts among them, so a far or slow api gets more.
	stallAfter = 25 * time.Millisecond
	// refusalPause is how long reports go on their own routes after an api refused an exchange, as the first release's does.
	refusalPause = time.Minute
)

// errSendAlone says that a report must go on its own route.
var errSendAlone = errors.New("the report cannot go in an exchange")

// exchanger is group commit for reports: those that arrive while others are being
// sent share the next request. There is no timer, so a lone report goes at once.
type exchanger struct {
	mu         sync.Mutex
	queue      []*pendingReport
	senders    int
	unanswered []string // the ids of failed exchanges that had a claim
	refusedAt  time.Time
}

// pendingReport is a report and its caller. exchanger.mu guards the fields after done.
type pendingReport struct {
	report wire.Report
	bytes  int
	slot   *runner.Slot // nil unless it frees one
	done   chan struct{}

	exchange *exchange // once it is taken from the queue
	left     bool      // its caller has gone
	result   wire.ReportResult
	err      error
}

// exchange is one request.
type exchange struct {
	ctx     context.Context // ends when the last caller has gone
	cancel  context.CancelFunc
	body    wire.Exchange
	reports []*pendingReport
	filling []*pendingReport // those whose slots it claims for
	callers int
}

// send returns the result of a report, or errSendAlone.
func (x *exchanger) send(ctx context.Context, s *apiSource, report wire.Report, slot *runner.Slot) (wire.ReportResult, error) {
	p := &pendingReport{report: report, bytes: sizeOf(report), slot: slot, done: make(chan struct{})}
	x.mu.Lock()
	if p.bytes > maxSharedReportBytes || !x.refusedAt.IsZero() && time.Since(x.refusedAt) < refusalPause {
		x.mu.Unlock()
		return wire.ReportResult{}, errSendAlone
	}
	x.queue = append(x.queue, p)
	x.startSender(s)
	x.mu.Unlock()

	select {
	case <-p.done:
		return p.result, p.err
	case <-ctx.Done():
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if p.left = true; p.exchange != nil {
		if p.exchange.callers--; p.exchange.callers == 0 {
			p.exchange.cancel()
		}
	}
	return wire.ReportResult{}, &client.UnreachableError{URL: s.url, Err: ctx.Err()}
}

// sizeOf is roughly a report's bytes as JSON.
func sizeOf(r wire.Report) int {
	const otherBytes = 256
	switch {
	case r.Complete != nil:
		return otherBytes + len(r.Complete.Output)
	case r.Checkpoint != nil:
		return otherBytes + len(r.Checkpoint.Value)
	case r.Heartbeat != nil:
		return otherBytes + len(r.Heartbeat.Progress)
	case r.Fail != nil:
		return otherBytes + len(r.Fail.Message) + len(r.Fail.Details)
	case r.Await != nil:
		return otherBytes + len(r.Await.Steps)
	}
	return otherBytes
}

// startSender needs x.mu.
func (x *exchanger) startSender(s *apiSource) {
	if len(x.queue) > 0 && x.senders < maxExchanges {
		x.senders++
		go x.drain(s)
	}
}

// drain sends exchanges until the queue is empty, or one stalls.
func (x *exchanger) drain(s *apiSource) {
	for {
		runtime.Gosched() // tasks that have just begun may be about to report
		e := x.take(s)
		if e == nil {
			return
		}
		stall := time.AfterFunc(stallAfter, func() {
			x.mu.Lock()
			defer x.mu.Unlock()
			x.senders--
			x.startSender(s)
		})
		x.call(s, e)
		if !stall.Stop() {
			return
		}
	}
}

// take makes the next exchange, or counts the sender out if there is none.
func (x *exchanger) take(s *apiSource) *exchange {
	x.mu.Lock()
	defer x.mu.Unlock()
	e, taken := &exchange{}, 0
	var claim runner.Claim
	for bytes := 0; taken < len(x.queue) && len(e.reports) < maxExchangeReports && bytes < maxExchangeBytes; taken++ {
		p := x.queue[taken]
		if p.left {
			continue
		}
		p.exchange, bytes = e, bytes+p.bytes
		e.reports, e.body.Reports = append(e.reports, p), append(e.body.Reports, p.report)
		if p.slot != nil {
			if one, ok := p.slot.Claim(); ok {
				claim, e.filling = one, append(e.filling, p)
			}
		}
	}
	x.queue = slices.Delete(x.queue, 0, taken)
	if e.callers = len(e.reports); e.callers == 0 {
		x.senders--
		return nil
	}
	if claim.MaxTasks = len(e.filling); claim.MaxTasks > 0 {
		e.body.Claim, e.body.ID = new(s.claimBody(claim)), rand.Text()
	}
	e.body.Unanswered, x.unanswered = x.unanswered, nil
	e.ctx, e.cancel = context.WithCancel(context.Background())
	return e
}

// call sends an exchange and answers its callers.
func (x *exchanger) call(s *apiSource, e *exchange) {
	defer e.cancel()
	sentAt := time.Now()
	var result *wire.ExchangeResult
	a, err := s.call(e.ctx, func(ctx context.Context) (err error) {
		result, err = s.client.ExchangeTasks(ctx, e.body)
		return err
	})
	if err == nil && len(result.Results) != len(e.reports) {
		err = fmt.Errorf("%s answered %d reports with %d results", s.url, len(e.reports), len(result.Results))
	}

	x.mu.Lock()
	defer x.mu.Unlock()
	if err == nil {
		x.fill(e, tasksOf(result.Tasks, a.header), sentAt)
	} else if x.giveUp(append(e.body.Unanswered, e.body.ID)...); !mayPass(a, err) {
		// Each report's own route will say whether the fault is in it.
		if err = errSendAlone; a.code != 0 {
			x.refusedAt = time.Now()
		}
	}
	for i, p := range e.reports {
		if p.err = err; err == nil {
			p.result, p.err = result.Results[i], s.errorOf(result.Results[i])
		}
		close(p.done)
	}
}

// fill starts an exchange's tasks in the slots of its reports. It needs x.mu.
func (x *exchanger) fill(e *exchange, tasks []*runner.Task, sentAt time.Time) {
	present := slices.DeleteFunc(e.filling, func(p *pendingReport) bool { return p.left })
	if len(present) == 0 && len(tasks) > 0 {
		x.giveUp(e.body.ID)
		return
	}
	for i, task := range tasks {
		task.SentAt = sentAt
		present[min(i, len(present)-1)].slot.Fill(task) // the runner hands back any that finds no room
	}
}

// giveUp has the next exchange tell the api that these answers never came. It needs x.mu.
func (x *exchanger) giveUp(ids ...string) {
	x.unanswered = slices.DeleteFunc(append(x.unanswered, ids...), func(id string) bool { return id == "" })
	// The oldest are kept. Those after them most likely met an outage, and leased nothing.
	x.unanswered = x.unanswered[:min(len(x.unanswered), wire.MaxUnanswered)]
}

// mayPass reports whether a request that failed as a whole is worth repeating as it is.
func mayPass(a answer, err error) bool {
	_, unreachable := errors.AsType[*client.UnreachableError](err)
	return unreachable || errors.Is(err, context.Canceled) || slices.Contains([]int{
		http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout,
	}, a.code)
}

// errorOf is what the report's own route would have made of its result.
func (s *apiSource) errorOf(result wire.ReportResult) error {
	switch problem := result.Problem; {
	case result.Status == http.StatusOK:
		return nil
	case problem == nil || problem.Code == "busy":
		return errSendAlone
	default:
		return s.classify(answer{code: result.Status, status: fmt.Sprint(result.Status, " ", http.StatusText(result.Status))}, problem)
	}
}
