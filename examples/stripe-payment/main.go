// Stripe-payment ships an order once a signed payment has come, whether that is before or after the flow waits for it.
package main

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"net/http"
	"sync/atomic"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
	"github.com/sluiceflow/sluice/worker"
)

//go:embed order.yaml
var definition []byte

const name = "example-stripe"

func main() { example.Main(story) }

func story(ctx context.Context, c *client.Client) error {
	provider, err := setUp(ctx, c)
	if err != nil {
		return err
	}
	var shipped atomic.Int32
	stockFound := make(chan struct{})
	w := worker.New(worker.Options{})
	worker.Register(w, "example-reserve", func(ctx context.Context, _ string) (bool, error) {
		select {
		case <-stockFound:
			example.Say("shop", "has reserved the stock")
			return true, nil
		case <-ctx.Done():
			return false, ctx.Err()
		}
	})
	worker.Register(w, "example-ship", func(context.Context, string) (int32, error) {
		example.Say("shop", "ships the order")
		return shipped.Add(1), nil
	})
	return example.WithWorker(ctx, w, func(ctx context.Context) error {
		example.Scene("The customer pays while the shop is still looking for stock.")
		order := rand.Text()
		flow, err := c.Start(ctx, client.Start{Definition: name, Input: client.MustJSON(map[string]any{"order": order, "cents": 1999})})
		if err != nil {
			return err
		}
		full := payment("pi_full", order, 1999)
		forged, errForged := stripe{provider.url, "a guess"}.send(ctx, "a payment with the wrong signature", payment("pi_forged", order, 1999))
		_, errDeposit := provider.send(ctx, "a deposit", payment("pi_deposit", order, 500))
		_, errFull := provider.send(ctx, "the full payment", full)
		repeat, errRepeat := provider.send(ctx, "the same again", full)
		if err := errors.Join(errForged, errDeposit, errFull, errRepeat); err != nil {
			return err
		}
		close(stockFound)
		var intent string
		if flow, err = c.Wait(ctx, flow.ID); err == nil {
			err = flow.Result(&intent)
		}
		if err != nil {
			return err
		}
		events, err := c.ListEvents(ctx, &client.ListEventsParams{Key: order})
		if err != nil {
			return err
		}

		example.Scene("By what Stripe and the shop saw:")
		return errors.Join(
			example.Check("the order took the full payment, which came before its wait", intent, "pi_full"),
			example.Check("it shipped once", shipped.Load(), 1),
			example.Check("the wrong signature was refused", forged, http.StatusUnauthorized),
			example.Check("the repeat was acknowledged, and only two events were stored", []int{repeat, len(events.Items)}, []int{http.StatusOK, 2}),
		)
	})
}

// setUp registers the definition and the source. With the real Stripe, give it the source's URL, and store the secret that it shows.
func setUp(ctx context.Context, c *client.Client) (stripe, error) {
	secret := "whsec_" + rand.Text()
	if _, _, err := c.PutDefinition(ctx, name, definition, nil); err != nil {
		return stripe{}, err
	}
	if _, _, err := c.PutSecret(ctx, "example_stripe", client.SecretValue{Value: secret}); err != nil {
		return stripe{}, err
	}
	source, _, err := c.PutSource(ctx, name, client.SourceSpec{
		Verify: "stripe", Secret: "example_stripe",
		Event: &client.SourceEvent{Key: new("${body.data.object.?metadata.?order.orValue('')}")},
	}, nil)
	if err != nil {
		return stripe{}, err
	}
	return stripe{source.URL, secret}, nil
}
