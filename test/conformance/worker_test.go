package conformance

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/sluiceflow/sluice/worker"
)

// runGoWorker is the Go worker of the suite. doc.go says what it must do.
func runGoWorker() error {
	lease, leaseErr := time.ParseDuration(os.Getenv("LEASE_MS") + "ms")
	grace, graceErr := time.ParseDuration(os.Getenv("GRACE_MS") + "ms")
	if err := errors.Join(leaseErr, graceErr); err != nil {
		return err
	}
	w := worker.New(worker.Options{Lease: lease, Grace: grace})
	worker.Register(w, "copy", func(_ context.Context, input json.RawMessage) (json.RawMessage, error) { return input, nil })
	worker.Register(w, "obey", obey)
	worker.Register(w, "watch", watch)
	for name, flow := range map[string]func(*worker.Flow, json.RawMessage) ([]any, error){
		"steps": steps, "handles": handles, "twice": twice, "changes": changes, "gathers": gathers,
	} {
		worker.RegisterFlow(w, name, flow)
	}
	worker.RegisterFlow(w, "acts", acts)
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	return w.Run(ctx)
}

func ask(ctx context.Context, what, body string) (string, error) {
	task := worker.TaskOf(ctx)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, os.Getenv("ASK_URL")+"/"+task.FlowID+"/"+what, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header.Set("Idempotency-Key", task.IdempotencyKey)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = reply.Body.Close() }()
	text, err := io.ReadAll(reply.Body)
	if err == nil && reply.StatusCode != http.StatusOK {
		return "", &worker.Error{Message: what + " was refused", Category: string(text)}
	}
	return string(text), err
}

func step(f *worker.Flow, name, body string) (string, error) {
	return worker.Step(f, name, func(ctx context.Context) (string, error) {
		worker.TaskOf(ctx).AddUsage("tokens", 1)
		return ask(ctx, name, body)
	})
}

func obey(ctx context.Context, _ any) (any, error) {
	task := worker.TaskOf(ctx)
	order, err := ask(ctx, "order", "")
	task.AddUsage("tokens", 2)
	if err := errors.Join(err, task.Stream(order)); err != nil {
		return nil, err
	}
	switch order {
	case "cause":
		declined := &worker.Error{Message: "the card was declined", Category: "declined", NotRetryable: true, Details: map[string]int{"code": 51}}
		return nil, fmt.Errorf("charging failed: %w", declined)
	case "plain":
		return nil, errors.New("something broke")
	case "defer":
		return nil, &worker.Deferral{Delay: time.Millisecond}
	case "nan":
		return math.NaN(), nil
	case "large":
		return strings.Repeat("x", 5<<20), nil
	}
	return task.Attempt, nil
}

func watch(ctx context.Context, _ any) (string, error) {
	_, err := ask(ctx, "begun", "")
	if err := errors.Join(err, worker.TaskOf(ctx).Progress("watching")); err != nil {
		return "", err
	}
	<-ctx.Done()
	return ask(context.WithoutCancel(ctx), "interrupted", "")
}

func steps(f *worker.Flow, _ json.RawMessage) ([]any, error) {
	a, err := step(f, "a", "")
	if err != nil {
		return nil, err
	}
	b, err := step(f, "b", "")
	return []any{a, b}, err
}

func handles(f *worker.Flow, _ json.RawMessage) ([]any, error) {
	_, failure := step(f, "a", "")
	if _, err := worker.Sleep(f, "nap", time.Millisecond).Get(); err != nil {
		return nil, err
	}
	b, err := step(f, "b", "")
	return []any{worker.CategoryOf(failure), b}, err
}

func twice(f *worker.Flow, _ json.RawMessage) ([]any, error) {
	a, err := step(f, "a", "")
	_, failure := step(f, "a", "")
	return []any{a, worker.CategoryOf(failure)}, err
}

func changes(f *worker.Flow, _ json.RawMessage) ([]any, error) {
	first, firstErr := step(f, map[string]string{"1": "removed", "2": "added"}[os.Getenv("CODE_VERSION")], "")
	kept, keptErr := step(f, "kept", "")
	_, err := worker.WaitSignal[any](f, "go", "go", 0).Get()
	return []any{first, kept}, errors.Join(firstErr, keptErr, err)
}

func gathers(f *worker.Flow, input json.RawMessage) ([]any, error) {
	winner, year := "go", worker.Sleep(f, "year", 365*24*time.Hour)
	if worker.Race(f, "race", year, worker.WaitSignal[any](f, "go", "go", 0)) == year {
		winner = "year"
	}
	_, late := worker.WaitSignal[any](f, "late", "never", time.Millisecond).Get()
	both, err := worker.Collect(f, []*worker.Future[any]{worker.Call[any](f, "call", "copy", input), worker.Child[any](f, "child", "copy", input)})
	return append([]any{winner, worker.CategoryOf(late)}, both...), err
}

type acting struct {
	URL  string `json:"url"`
	Text string `json:"text"`
	Seen []any  `json:"seen"`
}

func acts(f *worker.Flow, input acting) ([]any, error) {
	if input.Seen != nil {
		return input.Seen, nil
	}
	id, text := worker.TaskOf(f.Context()).FlowID, map[string]string{"text": input.Text}
	noteErr := worker.Annotate(f, "note", worker.Annotation{Labels: map[string]string{"stage": "asking"}, RemoveLabels: []string{"old"}, Summary: text})
	link, linkErr := worker.SignalURL(f, "link", worker.Link{Signal: "decision", Payload: input.Text, Title: "Approve"})
	_, mailErr := step(f, "mail", link)
	decision, waitErr := worker.WaitSignal[string](f, "decision", "decision", 0).Get()
	_, tellErr := worker.Publish(f, "tell", "decided", id, decision)
	event, toldErr := worker.WaitEvent[string](f, "told", "decided", id, 0).Get()
	secrets := []worker.Secret{{Name: "pay", Header: "Authorization", Prefix: "Bearer "}}
	reply, payErr := worker.HTTP[string](f, "pay", worker.Request{URL: input.URL, Body: text, Secrets: secrets}).Get()
	if err := errors.Join(noteErr, linkErr, mailErr, waitErr, tellErr, toldErr, payErr); err != nil {
		return nil, err
	}
	_, err := worker.HTTP[string](f, "refused", worker.Request{URL: input.URL + "-refused"}).Get()
	refusal, ok := errors.AsType[*worker.Error](err)
	if !ok {
		return nil, errors.New("the second request was not refused")
	}
	return nil, worker.ContinueAsNew(f, "again", worker.Next{Input: acting{Seen: []any{event.Data, reply.Status, reply.Body, refusal.Details}}})
}
