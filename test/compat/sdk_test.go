package compat

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/worker"
)

func TestTodaysGoWorkerRunsAgainstTheRelease(t *testing.T) {
	t.Parallel()
	release, _ := builds(t)
	d := deploy(t, release)
	s := newScene(t, "newworker", d, baton{})
	w := worker.New(worker.Options{URL: d.nextAPI().url, APIKey: apptest.Key, Lease: time.Hour, Logger: slog.New(slog.DiscardHandler)})
	worker.RegisterFlow(w, s.name, func(f *worker.Flow, in json.RawMessage) (json.RawMessage, error) {
		saved, err := worker.Step(f, "save", func(context.Context) (json.RawMessage, error) { return in, nil })
		if err != nil || worker.TaskOf(f.Context()).Attempt == 1 {
			return nil, errors.Join(err, errors.New("the first attempt fails"))
		}
		_, err = worker.Sleep(f, "nap", time.Millisecond).Get()
		return saved, err
	})
	stopped := make(chan error)
	go func() { stopped <- w.Run(t.Context()) }()
	t.Cleanup(func() { must(t, <-stopped) })

	s.begin(`{policy: {retry_policy: {backoff: {type: fixed, delay_ms: 1}}}, steps: [{name: run, activity: {name: NAME, input: "${input}"}}]}`)
	s.awaitOutput(s.name, input)
	s.wantHistory("task_reclaimed")
}
