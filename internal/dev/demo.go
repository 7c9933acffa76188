package dev

import (
	"context"
	_ "embed" // for the demo's definition
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
)

const (
	anyPort = "127.0.0.1:0"
	// demoTimeout bounds the flow and its webhook, which take two seconds.
	demoTimeout = 2 * time.Minute
)

//go:embed demo.yaml
var demoDefinition []byte

// Demo runs one flow through to its verified webhook, tells the story on out,
// and leaves nothing behind. With a databaseURL it works in a schema of its own there.
func Demo(ctx context.Context, databaseURL string, out, log io.Writer) (err error) {
	folder, err := os.MkdirTemp("", "sluice-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	if databaseURL == "" {
		fmt.Fprintln(out, "Starting Sluice on a throwaway PostgreSQL.")
	} else {
		var drop func() error
		if databaseURL, drop, err = borrowSchema(ctx, databaseURL); err != nil {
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
			Folder: folder, Settings: app.Settings{DatabaseURL: databaseURL, LogLevel: "error"}, API: app.APISettings{Listen: anyPort},
			Log: log, Ready: func(server Server) { ready <- server },
		})
	})
	parts.Go(func() error {
		select {
		case <-serving.Done():
			return serving.Err()
		case server := <-ready:
			if err := runOrder(serving, server, out); err != nil {
				return err
			}
			stop()
			return nil
		}
	})
	return parts.Wait()
}

// runOrder is what a user's own program would do.
func runOrder(ctx context.Context, server Server, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, demoTimeout)
	defer cancel()
	c, err := client.New(server.URL, server.APIKey)
	if err != nil {
		return err
	}
	secret, err := c.GetWebhookSecret(ctx)
	if err != nil {
		return err
	}
	if _, _, err := c.PutDefinition(ctx, "order", demoDefinition, nil); err != nil {
		return err
	}

	listener, err := net.Listen("tcp", anyPort)
	if err != nil {
		return err
	}
	shop := newShop(secret.Secret, out)
	service := &http.Server{Handler: shop.routes(), ReadHeaderTimeout: demoTimeout}
	go func() { _ = service.Serve(listener) }()
	defer func() { _ = service.Shutdown(ctx) }()
	shopURL := "http://" + listener.Addr().String()

	fmt.Fprint(out, "Flow order:1042 charges a card and ships a parcel, through a shop that is having a bad day.\n\n")
	_, err = c.Start(ctx, client.Start{
		ID: new("order:1042"), Definition: "order", Webhook: &client.Webhook{URL: shopURL + "/hooks"},
		Input: fmt.Appendf(nil, `{"shop": %q, "total": 1999}`, shopURL),
	})
	if err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return fmt.Errorf("waiting for the webhook: %w", ctx.Err())
	case hook := <-shop.hooks:
		if hook.err != nil {
			return hook.err
		}
		fmt.Fprintf(out, "\nWebhook %s, signature verified:\n%s\n", hook.event.Type, hook.body)
		if hook.event.Data.Status != client.Completed {
			return fmt.Errorf("the demo's flow ended as %s", hook.event.Data.Status)
		}
		fmt.Fprint(out, "\nNext, run `sluice dev` and write a flow of your own.\n")
		return nil
	}
}
