package main

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"runtime/pprof"
	"strconv"
	"syscall"

	"github.com/sluiceflow/sluice/worker"
)

// goWorkerArgument makes this program a user's Go worker.
const goWorkerArgument = "be-go-worker"

func goWorker(l *lab) *exec.Cmd {
	self, err := os.Executable()
	l.check(err)
	return exec.CommandContext(l.ctx, self, goWorkerArgument)
}

func runGoWorker() error {
	steps, err := strconv.Atoi(os.Getenv("BENCH_STEPS"))
	if err != nil {
		return err
	}
	if name := os.Getenv("BENCH_PROFILE"); name != "" {
		file, err := os.Create(name + ".pprof")
		if err == nil {
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}

	type order struct {
		Order    int64  `json:"order"`
		Customer string `json:"customer"`
		Note     string `json:"note"`
	}
	w := worker.New(worker.Options{})
	worker.Register(w, "copy", func(_ context.Context, o order) (order, error) { return o, nil })
	worker.RegisterFlow(w, "copies", func(f *worker.Flow, o order) (_ order, err error) {
		for i := 0; i < steps && err == nil; i++ {
			o, err = worker.Step(f, "s"+strconv.Itoa(i), func(context.Context) (order, error) { return o, nil })
		}
		return o, err
	})
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	return w.Run(ctx)
}
