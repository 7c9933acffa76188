// Package example is the examples' scaffolding: a server to talk to, and a way to
// tell the story. A program of your own needs neither.
package example

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/cli/dev"
)

// Where client and worker programs look for their server.
const (
	urlVariable = "SLUICE_URL"
	keyVariable = "SLUICE_API_KEY"
)

var began time.Time

// Main runs a story against the server in the environment, or else against a
// throwaway one. It exits with status 1 if the story fails or is interrupted.
func Main(story func(context.Context, *client.Client) error) {
	// A worker warns of each failed attempt, and these stories are full of them on purpose.
	slog.SetLogLoggerLevel(slog.LevelError)
	// A closed terminal or pipe must not kill the program before it has cleaned up.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	err := withServer(ctx, func(ctx context.Context, server dev.Server) error {
		c, err := client.New(server.URL, server.APIKey)
		if err != nil {
			return err
		}
		began = time.Now()
		return story(ctx, c)
	})
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func withServer(ctx context.Context, use func(context.Context, dev.Server) error) error {
	given := dev.Server{URL: os.Getenv(urlVariable), APIKey: os.Getenv(keyVariable)}
	switch {
	case given.URL != "" && given.APIKey != "":
		fmt.Printf("Using Sluice at %s.\n", given.URL)
		return use(ctx, given)
	case given != dev.Server{}:
		return fmt.Errorf("set both %s and %s to use your own server, or neither for a throwaway one", urlVariable, keyVariable)
	}
	return dev.Throwaway(ctx, "", os.Stdout, os.Stderr, func(ctx context.Context, server dev.Server) error {
		if err := errors.Join(os.Setenv(urlVariable, server.URL), os.Setenv(keyVariable, server.APIKey)); err != nil {
			return err
		}
		return use(ctx, server)
	})
}

// Scene prints a heading.
func Scene(format string, args ...any) { fmt.Printf("\n"+format+"\n", args...) }

// Say prints what someone did, and when.
func Say(who, format string, args ...any) {
	fmt.Printf("%6.1fs  %-10s %s\n", time.Since(began).Seconds(), who, fmt.Sprintf(format, args...))
}

// Check prints a claim if got and want read the same, and otherwise returns an error.
func Check(claim string, got, want any) error {
	if fmt.Sprint(got) != fmt.Sprint(want) {
		return fmt.Errorf("it is not true that %s: got %v, want %v", claim, got, want)
	}
	fmt.Printf("     ok  %s\n", claim)
	return nil
}
