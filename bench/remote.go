package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/worker"
)

const jobFlow = `{"steps":[{"name":"a","activity":{"name":"job","input":"${input}"}}]}`

// work runs a Go worker over HTTP for the activity "job".
func (s *sluice) work(slots int, job func(context.Context, json.RawMessage) (json.RawMessage, error)) (stop func()) {
	w := worker.New(worker.Options{URL: "http://" + s.address, APIKey: s.key, Slots: slots, Logger: slog.New(slog.DiscardHandler)})
	worker.Register(w, "job", job)
	return s.repeat(1, w.Run)
}

func claims(l *lab) {
	const waiting, tasks = 1000, 30_000
	s := l.deploy(1)
	defer s.close()
	s.define("job", jobFlow)

	quiet := s.transactionRate()
	arrived := make(chan struct{}, 1)
	stop := l.repeat(waiting, func(ctx context.Context) error {
		claimed, err := s.client.ClaimTasks(ctx, client.Claim{Worker: "waiter", Activities: []string{"job"}, WaitMs: 60_000})
		if err != nil || len(claimed.Tasks) == 0 {
			return err
		}
		arrived <- struct{}{}
		return s.client.CompleteTask(ctx, claimed.Tasks[0].Lease, client.Completion{})
	})
	rate := s.transactionRate()
	open, busy := s.connections()
	fmt.Printf("%d waiting claims: %d connections in all, %d in use; %.1f transactions a second, against %.1f with none\n", waiting, open, busy, rate, quiet)
	took := s.delays(arrived, func() error {
		_, err := s.client.Start(l.ctx, client.Start{Definition: "job"})
		return err
	})
	stop()
	fmt.Printf("from sending a start to a waiting worker having its task: %.1f ms at the median\n", took)

	perSecond := alternate(func() float64 {
		s.startMany(tasks, client.Start{Definition: "job"})
		began := time.Now()
		var ran atomic.Int64
		stop := s.work(0, func(_ context.Context, in json.RawMessage) (json.RawMessage, error) { ran.Add(1); return in, nil })
		defer stop()
		l.await("the tasks have run", func() bool { return ran.Load() >= tasks && s.count("task") == 0 })
		return tasks / time.Since(began).Seconds()
	})
	fmt.Printf("a Go worker over HTTP completes %.0f tasks a second\n", perSecond[0])
}

// delays is the median milliseconds from calling cause until arrived.
func (l *lab) delays(arrived <-chan struct{}, cause func() error) float64 {
	var took []float64
	for range 200 {
		l.sleep(15 * time.Millisecond)
		began := time.Now()
		l.check(cause())
		select {
		case <-arrived:
		case <-l.ctx.Done():
		}
		took = append(took, millis(time.Since(began)))
	}
	return quantile(took, 0.5)
}

func streams(l *lab) {
	const readers = 1000
	s := l.deploy(1)
	defer s.close()
	s.define("job", jobFlow)
	s.define("wait", `{"steps":[{"name":"a","wait":{"signal":"never"}}]}`)

	quiet := s.transactionRate()
	for range readers {
		f, err := s.client.Start(l.ctx, client.Start{Definition: "wait"})
		l.check(err)
		reply, err := http.Get(f.StreamURL)
		l.check(err)
		defer func() { _ = reply.Body.Close() }()
		if reply.StatusCode != http.StatusOK {
			l.check(errors.New("a stream was answered " + reply.Status))
		}
	}
	rate := s.transactionRate()
	open, busy := s.connections()
	fmt.Printf("%d open streams: %d connections in all, %d in use; %.1f transactions a second, against %.1f with none\n", readers, open, busy, rate, quiet)

	for _, mode := range []string{"buffered", "durable"} {
		fmt.Printf("from sending a %s frame to its reader having it: %.1f ms at the median\n", mode, s.frameDelay(mode))
	}
}

func (s *sluice) frameDelay(mode string) float64 {
	f, err := s.client.Start(s.ctx, client.Start{Definition: "job", Policy: json.RawMessage(`{"stream_policy":{"durability_mode":"` + mode + `"}}`)})
	s.check(err)
	claimed, err := s.client.ClaimTasks(s.ctx, client.Claim{Worker: "streamer", Activities: []string{"job"}, WaitMs: 10_000, LeaseMs: new(int64(600_000))})
	s.check(err)
	arrived := make(chan struct{}, 1)
	defer s.repeat(1, func(ctx context.Context) error {
		for event, err := range s.client.Stream(ctx, f.ID, "") {
			if err != nil {
				return err
			}
			if event.Type == "frame" {
				arrived <- struct{}{}
			}
		}
		return nil
	})()
	frames := client.Frames{Frames: []client.Payload{json.RawMessage(`"token"`)}}
	return s.delays(arrived, func() error {
		frames.Seq++
		return s.client.AppendFrames(s.ctx, claimed.Tasks[0].Lease, frames)
	})
}
