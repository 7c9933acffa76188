// Testall runs `go test` with its arguments against one shared PostgreSQL. It
// prints the output of what fails, and names every test that was skipped.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// minParallelTests is how many tests of a package may run at once, however few cores there are.
const minParallelTests = 6

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "testall:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer cancel()
	args := []string{
		"test", "-json",
		"-count=1", // or results would be cached although the programs that tests build had changed
		// Test binaries that are kept are linked again only after a change.
		"-o=bin/test/", "-ldflags=-s -w",
		// Tests spend much of their time waiting, so more of them fit than there are cores.
		fmt.Sprint("-p=", runtime.GOMAXPROCS(0)+1),
		fmt.Sprint("-parallel=", max(runtime.GOMAXPROCS(0), minParallelTests)),
	}
	tests := exec.CommandContext(ctx, "go", append(args, os.Args[1:]...)...)
	tests.Cancel = func() error { return tests.Process.Signal(os.Interrupt) }
	tests.Stderr = os.Stderr
	tests.Env = append([]string{"GOGC=400"}, os.Environ()...) // or small heaps would be collected many times a second; a later entry wins
	scratch, err := os.MkdirTemp("", "sluice-test-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	tests.Env = append(tests.Env, pgtest.ScratchVariable+"="+scratch)
	if os.Getenv(pgtest.URLVariable) == "" {
		url, stop, err := pgtest.StartShared(ctx)
		if err != nil {
			return err
		}
		defer stop()
		tests.Env = append(tests.Env, pgtest.URLVariable+"="+url)
	}
	events, err := tests.StdoutPipe()
	if err != nil {
		return err
	}
	if err := tests.Start(); err != nil {
		return err
	}
	skipped := report(events, os.Stdout)
	if err := tests.Wait(); err != nil {
		return err
	}
	if skipped > 0 && os.Getenv("CI") != "" {
		return errors.New("a test was skipped, and CI skips nothing")
	}
	return nil
}
