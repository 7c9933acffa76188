// Order-saga places two orders. The second one's charge times out, and is refunded all the same.
package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http/httptest"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
)

//go:embed order.yaml
var definition []byte

type order struct {
	Shop  string `json:"shop"`
	SKU   string `json:"sku"`
	Card  string `json:"card"`
	Cents int    `json:"cents"`
}

func main() { example.Main(story) }

func story(ctx context.Context, c *client.Client) error {
	shop := newShop()
	server := httptest.NewServer(shop)
	defer server.Close()

	if _, _, err := c.PutSecret(ctx, "example_payments", client.SecretValue{Value: paymentsKey}); err != nil {
		return err
	}
	if _, _, err := c.PutDefinition(ctx, "example-order", definition, nil); err != nil {
		return err
	}

	example.Scene("The first order goes well.")
	good, err := place(ctx, c, order{Shop: server.URL, SKU: "kettle", Card: "good-card", Cents: 1999})
	if err != nil {
		return err
	}
	if err := good.Err(); err != nil {
		return err
	}

	example.Scene("For the second, the payment provider takes the money and never answers.")
	bad, err := place(ctx, c, order{Shop: server.URL, SKU: "toaster", Card: silentCard, Cents: 4500})
	if err != nil {
		return err
	}
	if bad.Error == nil {
		return fmt.Errorf("the second order should have failed, but it is %s", bad.Status)
	}

	example.Scene("By the shop's own books:")
	shop.mu.Lock()
	defer shop.mu.Unlock()
	return errors.Join(
		example.Check("the second order failed because its charge timed out", bad.Error.Step+" "+bad.Error.Category, "charge timeout"),
		example.Check("each card was charged once, retry or not", shop.charged, map[string]int{"good-card": 1999, silentCard: 4500}),
		example.Check("the charge that timed out was refunded", shop.refunded, map[string]int{silentCard: 4500}),
		example.Check("the toaster is back in stock", shop.released, []string{"toaster"}),
		example.Check("only the kettle was shipped", shop.shipped, []string{"kettle"}),
	)
}

// place runs one order to its end, however it ends.
func place(ctx context.Context, c *client.Client, o order) (*client.Flow, error) {
	flow, err := c.Run(ctx, client.Start{Definition: "example-order", Input: client.MustJSON(o)})
	if err != nil {
		return nil, err
	}
	if flow.Error != nil {
		example.Say("sluice", "the order %s: %v", flow.Status, flow.Error)
	} else {
		example.Say("sluice", "the order %s: %s", flow.Status, flow.Output)
	}
	return flow, nil
}
