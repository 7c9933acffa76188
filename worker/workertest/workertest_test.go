package workertest_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/worker"
	"github.com/sluiceflow/sluice/worker/workertest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const day = 24 * time.Hour

// shop has a flow as code, and notes its effects.
type shop struct {
	chargeStep string
	keys       []string
}

func (s *shop) register(w *worker.Worker) {
	worker.RegisterFlow(w, "checkout", func(f *worker.Flow, cents int64) (string, error) {
		receipt, err := worker.Step(f, s.chargeStep, func(ctx context.Context) (string, error) {
			s.keys = append(s.keys, worker.TaskOf(ctx).IdempotencyKey)
			return fmt.Sprint("paid ", cents), nil
		})
		if err != nil {
			return "", err
		}
		cancelled := worker.WaitSignal[any](f, "cancelled", "cancel", 0)
		if worker.Race(f, "cooling_off", cancelled, worker.Sleep(f, "month", 30*day)) == cancelled {
			return worker.Child[string](f, "refund", "refund", receipt).Get()
		}
		return worker.Call[string](f, "ship", "ship-order", cents).Get()
	})
	worker.RegisterFlow(w, "refund", func(_ *worker.Flow, receipt string) (string, error) { return "refunded: " + receipt, nil })
}

func newShop(t testing.TB) (*workertest.Harness, *shop) {
	h, s := workertest.New(t), &shop{chargeStep: "charge"}
	s.register(h.Worker)
	return h, s
}

func gives(t *testing.T, h *workertest.Harness, output string, elapsed time.Duration, calls ...string) {
	t.Helper()
	var got string
	var names []string
	err := h.Result(&got)
	for _, call := range h.Calls() {
		names = append(names, call.Name)
	}
	if err != nil || got != output || h.Elapsed() != elapsed || !slices.Equal(names, calls) {
		t.Errorf("got %q (%v) after %v and %v; want %q after %v and %v", got, err, h.Elapsed(), names, output, elapsed, calls)
	}
}

func TestTimeIsSkippedAndASignalCutsItShort(t *testing.T) {
	h, _ := newShop(t)
	h.On("sh*", workertest.Returns("parcel"))
	h.Start("checkout", 731902846571930467)
	if gives(t, h, "parcel", 30*day, "charge", "ship"); string(h.Calls()[1].Input) != "731902846571930467" {
		t.Errorf("the calls were %+v", h.Calls())
	}

	h, _ = newShop(t)
	h.Start("checkout", 5)
	if h.Advance(29 * day); !slices.Equal(h.WaitingOn(), []string{"cancelled", "month"}) {
		t.Errorf("it waits on %v", h.WaitingOn())
	}
	h.Signal("cancel", nil)
	gives(t, h, "refunded: paid 5", 29*day, "charge", "refund")
}

func TestFailuresAreRetriedAndACrashRunsAStepAgainWithItsKey(t *testing.T) {
	h, s := newShop(t)
	h.On("charge", workertest.Fails(errors.New("busy")), workertest.Fails(&worker.Deferral{Delay: time.Minute}), workertest.Crashes(), workertest.Runs())
	h.On("ship", workertest.Fails(errors.New("busy")), workertest.Returns("parcel"))
	h.Start("checkout", 5, workertest.Options{Policy: "retry_policy: {max_retries: 1}"})
	gives(t, h, "parcel", 30*day+62*time.Second, "charge", "charge", "charge", "charge", "ship", "ship")
	if len(s.keys) != 2 || s.keys[0] != s.keys[1] {
		t.Errorf("the real step ran with the keys %v", s.keys)
	}

	h, _ = newShop(t)
	h.On("refund", workertest.Fails(&worker.Error{Category: "too_late"}))
	h.Start("checkout", 5)
	h.Signal("cancel", nil)
	if failure, ok := errors.AsType[*client.Failure](h.Result(nil)); !ok || failure.Category != "too_late" {
		t.Errorf("it ended with %v", h.Result(nil))
	}
}

func TestEventsRequestsLinksAndLabelsCarryThroughAContinue(t *testing.T) {
	h := workertest.New(t)
	worker.RegisterFlow(h.Worker, "f", func(f *worker.Flow, round int) (string, error) {
		paid, _ := worker.WaitEventIf[int](f, "paid", "paid", "7", "${event.data >= vars.least}", map[string]any{"least": 10}, 0).Get()
		if err := worker.Annotate(f, "note", worker.Annotation{Labels: map[string]string{"round": fmt.Sprint(round)}, Summary: paid.Data}); err != nil {
			return "", err
		}
		if round == 1 {
			return "", worker.ContinueAsNew(f, "again", worker.Next{Input: 2})
		}
		link, _ := worker.SignalURL(f, "link", worker.Link{Signal: "ok"})
		request := worker.Request{URL: "https://pay.test", Body: link, Auth: "crm", Secrets: []worker.Secret{{Name: "pay", Header: "Key"}}}
		reply, err := worker.HTTP[string](f, "post", request).Get()
		if err == nil {
			_, err = worker.Publish(f, "tell", "done", "", reply.Body)
		}
		return link, err
	})
	h.On("post", workertest.Returns(workertest.Reply{Status: 429, Headers: map[string]string{"Retry-After": "30"}}),
		workertest.Returns(workertest.Reply{Status: 500}), workertest.Returns(workertest.Reply{Body: "ok"}))
	h.Start("f", 1, workertest.Options{Policy: "retry_policy: {}"})
	for _, cents := range []int{5, 11, 12} {
		h.Publish("paid", "7", cents)
	}
	gives(t, h, "https://sluice.test/s/ok", 31*time.Second, "post", "post", "post")
	if got := fmt.Sprintf("%s %s %s", h.Labels(), h.Summary(), h.Published()); got != `map[round:2] 12 [{done  "ok"}]` {
		t.Errorf("the labels, the summary and the events are %s", got)
	}
}

// doomed notes the first fatal error of a test.
type doomed struct {
	testing.TB
	said string
}

func (d *doomed) Fatalf(format string, args ...any) {
	d.said = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestWhatCannotGoOnFailsTheTestAndNamesTheStep(t *testing.T) {
	for want, body := range map[string]func(*worker.Flow) (any, error){
		`step run.a calls the activity "gone"`:  func(f *worker.Flow) (any, error) { return worker.Call[any](f, "a", "gone", 1).Get() },
		`no function is registered as "gone"`:   func(f *worker.Flow) (any, error) { return worker.Child[any](f, "a", "gone", 1).Get() },
		`step run.a waits for the signal "yes"`: func(f *worker.Flow) (any, error) { return worker.WaitSignal[any](f, "a", "yes", 0).Get() },
		`step run.a has no stand-in for its request`: func(f *worker.Flow) (any, error) {
			return worker.HTTP[any](f, "a", worker.Request{URL: "https://pay.test"}).Get()
		},
	} {
		d, ended := &doomed{TB: t}, make(chan struct{})
		h := workertest.New(d)
		worker.RegisterFlow(h.Worker, "f", func(f *worker.Flow, _ any) (any, error) { return body(f) })
		go func() {
			defer close(ended)
			h.Start("f", nil)
			_ = h.Result(nil)
		}()
		if <-ended; !strings.Contains(d.said, want) {
			t.Errorf("it should say %s, and says %q", want, d.said)
		}
	}
}

func TestReplayHoldsTodaysCodeToARealFlow(t *testing.T) {
	a := apptest.Start(t)
	w := worker.New(worker.Options{URL: a.URL, APIKey: a.Key})
	(&shop{chargeStep: "charge"}).register(w)
	stopped := make(chan error, 1)
	go func() { stopped <- w.Run(t.Context()) }()
	t.Cleanup(func() { a.Must(<-stopped) })
	for _, name := range []string{"checkout", "refund"} {
		a.Define(name, fmt.Sprintf(`steps: [{name: run, activity: {name: %s, input: "${input}"}}]`, name))
	}
	id := a.Begin(`{"definition": "checkout", "input": 5}`)
	a.AwaitWait(id, "signal")
	inFlight := client.MustJSON(client.HistoryList{Items: a.History(id)})
	a.Must(a.Client.Signal(t.Context(), id, "cancel", json.RawMessage("null")))
	a.Await(id, client.Completed)
	ended := client.MustJSON(a.History(id))

	h, s := newShop(t)
	if r, err := h.Replay("checkout", inFlight); err != nil || !slices.Equal(r.Next, []string{"cancelled", "month"}) {
		t.Errorf("in flight: %+v, %v", r, err)
	}
	if r, err := h.Replay("checkout", ended); err != nil || string(r.Output) != `"refunded: paid 5"` || len(r.Unused) > 0 {
		t.Errorf("ended: %+v, %v", r, err)
	}
	if _, err := h.Replay("refund", ended); err == nil || !strings.Contains(err.Error(), "fails where the flow did not: invalid_input") {
		t.Errorf("code that takes another type: %v", err)
	}
	s.chargeStep = "pay"
	if _, err := h.Replay("checkout", inFlight); err == nil || !strings.Contains(err.Error(), "would run pay, and has not used the saved charge") {
		t.Errorf("a renamed step: %v", err)
	}
	if len(s.keys) > 0 {
		t.Errorf("a replay ran a step's function %d times", len(s.keys))
	}
}

func TestAHarnessShowsFramesAndUsage(t *testing.T) {
	t.Parallel()
	h := workertest.New(t)
	worker.RegisterFlow(h.Worker, "talk", func(f *worker.Flow, _ any) (string, error) {
		for _, word := range []string{"a", "b"} {
			if _, err := worker.Step(f, word, func(ctx context.Context) (any, error) {
				worker.TaskOf(ctx).AddUsage("tokens", 2)
				return nil, worker.TaskOf(ctx).Stream(word)
			}); err != nil {
				return "", err
			}
			if _, err := worker.Sleep(f, "after_"+word, day).Get(); err != nil {
				return "", err
			}
		}
		return "said", nil
	})
	h.Start("talk", nil)
	gives(t, h, "said", 2*day, "a", "b")
	if got := fmt.Sprintf("%s %v", h.Frames(), h.Usage()); got != `["a" "b"] map[tokens:4]` {
		t.Errorf("got %s", got)
	}
}
