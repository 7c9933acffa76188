package dev

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/sluiceflow/sluice/internal/app"
)

// Throwaway runs a server for as long as use takes, says so on out, and leaves
// nothing behind. With a databaseURL it works in a schema of its own there.
func Throwaway(ctx context.Context, databaseURL string, out, log io.Writer, use func(context.Context, Server) error) (err error) {
	folder, err := os.MkdirTemp("", "sluice-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	settings := app.Settings{DatabaseURL: databaseURL, LogLevel: "error"}
	if databaseURL == "" {
		fmt.Fprintln(out, "Starting Sluice on a throwaway PostgreSQL.")
	} else {
		var drop func() error
		if settings.Schema, drop, err = createSchema(ctx, databaseURL); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, drop()) }()
		fmt.Fprintln(out, "Starting Sluice in a throwaway schema at DATABASE_URL.")
	}

	serving, stop := context.WithCancel(ctx)
	defer stop()
	parts, serving := errgroup.WithContext(serving)
	ready := make(chan Server, 1)
	parts.Go(func() error {
		return Run(serving, Options{
			Folder: folder, Settings: settings, API: app.APISettings{Listen: anyPort},
			Log: log, Ready: func(server Server) { ready <- server },
		})
	})
	parts.Go(func() error {
		select {
		case <-serving.Done():
			return serving.Err()
		case server := <-ready:
			if err := use(serving, server); err != nil {
				return err
			}
			stop()
			return nil
		}
	})
	return parts.Wait()
}
