package worker_test

import (
	"context"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/sluiceflow/sluice/worker"
)

type Order struct {
	ID      int64  `json:"id"`
	Address string `json:"address"`
}

func Example() {
	w := worker.New(worker.Options{})
	worker.Register(w, "ship-order", func(ctx context.Context, order Order) (string, error) {
		if order.Address == "" {
			return "", &worker.Error{Category: "bad_address", Message: "the address is empty", NotRetryable: true}
		}
		return "parcel-" + worker.TaskOf(ctx).IdempotencyKey, nil
	})

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := w.Run(ctx); err != nil {
		log.Print(err)
	}
}

func ExampleWithAdmission() {
	gpus := make(chan struct{}, 2)
	render := func(_ context.Context, scene string) (string, error) { return scene + ".png", nil }

	w := worker.New(worker.Options{})
	worker.Register(w, "render", render, worker.WithAdmission(func(*worker.Task, string) (worker.Decision, error) {
		select {
		case gpus <- struct{}{}:
			return worker.Admit(func() { <-gpus }), nil
		default:
			return worker.Defer(time.Second), nil
		}
	}))
}

func ExampleRegisterFlow() {
	w := worker.New(worker.Options{})
	worker.RegisterFlow(w, "checkout", func(f *worker.Flow, order Order) (string, error) {
		receipt, err := worker.Step(f, "charge", func(ctx context.Context) (string, error) {
			return "receipt-" + worker.TaskOf(ctx).IdempotencyKey, nil
		})
		if err != nil {
			return "", err
		}
		cancelled := worker.WaitSignal[any](f, "cancelled", "cancel", 0)
		if worker.Race(f, "cooling_off", cancelled, worker.Sleep(f, "one_day", 24*time.Hour)) == cancelled {
			return worker.Child[string](f, "refund", "refund", receipt).Get()
		}
		return worker.Call[string](f, "ship", "ship-order", order).Get()
	})
}
