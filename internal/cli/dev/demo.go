package dev

import (
	"context"
	_ "embed" // for the demo's definition
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/sluiceflow/sluice/client"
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
func Demo(ctx context.Context, databaseURL string, out, log io.Writer) error {
	return Throwaway(ctx, databaseURL, out, log, func(ctx context.Context, server Server) error {
		return runOrder(ctx, server, out)
	})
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
