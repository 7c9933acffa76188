package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// exchangeAPI gives its tasks to the first claim, and leaves exchanges to a function. It needs no network, so it can run in a bubble.
type exchangeAPI struct {
	tasks    []wire.Task
	exchange func(wire.Exchange) (*wire.ExchangeResult, error) // nil with no error is a 404

	mu    sync.Mutex
	calls []string // the last part of each path
}

func tasksNamed(leases ...string) (tasks []wire.Task) {
	for _, lease := range leases {
		tasks = append(tasks, wire.Task{Lease: lease, LeaseMs: time.Hour.Milliseconds(), Activity: "work", FlowID: lease})
	}
	return tasks
}

func accepted(e wire.Exchange, next ...string) *wire.ExchangeResult {
	return &wire.ExchangeResult{Results: slices.Repeat([]wire.ReportResult{{Status: http.StatusOK}}, len(e.Reports)), Tasks: tasksNamed(next...)}
}

func (a *exchangeAPI) RoundTrip(r *http.Request) (*http.Response, error) {
	verb := path.Base(r.URL.Path)
	a.mu.Lock()
	a.calls = append(a.calls, verb)
	tasks := a.tasks
	a.tasks = nil
	a.mu.Unlock()

	w := httptest.NewRecorder()
	var answer any = wire.ClaimResult{Tasks: tasks}
	switch {
	case verb == "claim" && tasks == nil:
		<-r.Context().Done()
		return nil, r.Context().Err()
	case verb == "exchange":
		var e wire.Exchange
		if err := json.NewDecoder(r.Body).Decode(&e); err != nil {
			return nil, err
		}
		result, err := a.exchange(e)
		if answer = result; err != nil {
			return nil, err
		} else if result == nil {
			w.WriteHeader(http.StatusNotFound)
		}
	}
	err := json.NewEncoder(w).Encode(answer)
	return w.Result(), err
}

// run runs a worker with a slot for each task, for less than a claim's wait. It returns the calls and the tasks that ran.
func (a *exchangeAPI) run(t *testing.T, work func(lease string)) (calls, ran string) {
	w := New(Options{APIKey: "key", URL: "http://api.invalid", Slots: len(a.tasks), HTTPClient: &http.Client{Transport: a}, Logger: slog.New(slog.DiscardHandler)})
	var leases []string
	w.Handle("work", func(ctx context.Context, _ json.RawMessage) (any, error) {
		work(TaskOf(ctx).FlowID)
		a.mu.Lock()
		defer a.mu.Unlock()
		leases = append(leases, TaskOf(ctx).FlowID)
		return nil, nil
	})
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	if err := w.Run(ctx); err != nil {
		t.Fatal(err)
	}
	return strings.Join(a.calls, " "), strings.Join(leases, " ")
}

func TestNextTaskComesWithTheReportEvenIfAnAnswerIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sent []wire.Exchange
		a := &exchangeAPI{tasks: tasksNamed("a"), exchange: func(e wire.Exchange) (*wire.ExchangeResult, error) {
			switch sent = append(sent, e); len(sent) {
			case 1:
				return nil, io.ErrUnexpectedEOF
			case 2:
				return accepted(e, "b"), nil
			}
			return accepted(e), nil
		}}
		if calls, ran := a.run(t, func(string) {}); calls != "claim exchange exchange exchange claim" || ran != "a b" {
			t.Fatalf("the calls were %q, and %q ran", calls, ran)
		}
		if first, second := sent[0], sent[1]; *first.Claim.MaxTasks != 1 || second.ID == first.ID || !slices.Equal(second.Unanswered, []string{first.ID}) || sent[2].Unanswered != nil {
			t.Errorf("the exchanges were %+v", sent)
		}
	})
}

func TestReportsShareAnExchangeOnlyWhileOthersAreUnderWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, sent := time.Now(), make(chan string, 6)
		a := &exchangeAPI{tasks: tasksNamed("1ms", "2ms", "3ms", "4ms", "5ms"), exchange: func(e wire.Exchange) (*wire.ExchangeResult, error) {
			sent <- fmt.Sprint(len(e.Reports), " at ", time.Since(began))
			time.Sleep(time.Second)
			return accepted(e), nil
		}}
		a.run(t, func(lease string) {
			takes, _ := time.ParseDuration(lease)
			time.Sleep(takes)
		})
		if got, want := []string{<-sent, <-sent, <-sent}, []string{"1 at 1ms", "1 at 2ms", "3 at 26ms"}; !slices.Equal(got, want) {
			t.Errorf("reports went as %q, want %q", got, want)
		}
	})
}

func TestReportGoesOnItsOwnRouteIfTheExchangeWillNotTakeIt(t *testing.T) {
	busy := &wire.ExchangeResult{Results: []wire.ReportResult{{Status: http.StatusServiceUnavailable, Problem: &wire.Problem{Code: "busy"}}}}
	for result, exchanges := range map[*wire.ExchangeResult]int{busy: 2, nil: 1} {
		synctest.Test(t, func(t *testing.T) {
			a := &exchangeAPI{tasks: tasksNamed("1s", "2s"), exchange: func(wire.Exchange) (*wire.ExchangeResult, error) { return result, nil }}
			calls, _ := a.run(t, func(lease string) {
				takes, _ := time.ParseDuration(lease)
				time.Sleep(takes)
			})
			if strings.Count(calls, "exchange") != exchanges || strings.Count(calls, "complete") != 2 {
				t.Errorf("the calls were %q, want %d exchanges and 2 completions", calls, exchanges)
			}
		})
	}
}

func TestTaskThatComesWithAReportDuringAShutdownIsHandedBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var last wire.Exchange
		a := &exchangeAPI{tasks: tasksNamed("a"), exchange: func(e wire.Exchange) (*wire.ExchangeResult, error) {
			if last = e; e.Claim == nil {
				return accepted(e), nil
			}
			time.Sleep(2 * time.Second)
			return accepted(e, "b"), nil
		}}
		_, ran := a.run(t, func(string) { time.Sleep(9 * time.Second) })
		if report := last.Reports[0]; ran != "a" || report.Lease != "b" || report.Release == nil || last.Claim != nil {
			t.Errorf("%q ran, and the last exchange was %+v", ran, last)
		}
	})
}
