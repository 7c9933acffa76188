// Subscription bills a customer for fourteen months, and fixes a bug in the fourth without starting the flow again.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
	"github.com/sluiceflow/sluice/worker"
)

const name = "example-subscription"

//go:embed subscription.yaml
var fixed []byte

// buggy bills the plan that the year began with, whatever the customer has chosen since.
var buggy = bytes.Replace(fixed, []byte("input.prices[plan]"), []byte("input.prices[input.plan]"), 1)

type subscription struct {
	Plan    string         `json:"plan"`
	Prices  map[string]int `json:"prices"`
	Started string         `json:"started"`
	Month   string         `json:"month"`
}

type charge struct {
	Subscription string
	Period       time.Time
	Cents        int
}

func main() { example.Main(story) }

func story(ctx context.Context, c *client.Client) error {
	if _, _, err := c.PutDefinition(ctx, name, buggy, nil); err != nil {
		return err
	}
	var (
		mu     sync.Mutex
		billed []int // cents, by month
	)
	w := worker.New(worker.Options{})
	worker.Register(w, "example-charge", func(ctx context.Context, bill charge) (any, error) {
		mu.Lock()
		defer mu.Unlock()
		example.Say("payments", "%s: %d cents", bill.Period.Format("January 2006"), bill.Cents)
		billed = append(billed, bill.Cents)
		return nil, duringMonth(ctx, c, bill.Subscription, len(billed))
	})

	return example.WithWorker(ctx, w, func(ctx context.Context) error {
		example.Scene("A customer takes the basic plan, and a month lasts a tenth of a second.")
		input := subscription{Plan: "basic", Prices: map[string]int{"basic": 900, "pro": 2900}, Started: "2027-01-01", Month: "100ms"}
		flow, err := c.Run(ctx, client.Start{Definition: name, Input: client.MustJSON(input)})
		if err != nil {
			return err
		}
		if err := flow.Err(); err != nil {
			return err
		}

		example.Scene("By the payment provider's books:")
		mu.Lock()
		defer mu.Unlock()
		if err := example.Check("each of fourteen months was billed once", len(billed), 14); err != nil {
			return err
		}
		return errors.Join(
			example.Check("the bug billed March and April at the old plan", billed[:4], []int{900, 900, 900, 900}),
			example.Check("from May the same flow billed the plan chosen in February", billed[4:], slices.Repeat([]int{2900}, 10)),
			example.Check("its second year was a new generation", flow.Generation, 2),
			example.Check("it ended when the last paid month did", string(flow.Output), `{"paid_until":"2028-03-01T00:00:00Z"}`),
		)
	})
}

// duringMonth plays the customer and the developer. It runs while a month's charge is under way, which keeps the story in order.
func duringMonth(ctx context.Context, c *client.Client, id string, month int) error {
	switch month {
	case 2:
		example.Say("customer", "changes to the pro plan")
		return c.Signal(ctx, id, "plan", "pro")
	case 4:
		example.Scene("Somebody notices that the change of plan is not being billed.")
		if _, _, err := c.PutDefinition(ctx, name, fixed, nil); err != nil {
			return err
		}
		flow, err := c.MigrateFlow(ctx, id, client.Migration{})
		if err == nil {
			example.Say("developer", "registers a fix, and moves the running flow to version %d", flow.Version)
		}
		return err
	case 14:
		example.Say("customer", "ends the subscription")
		return c.Signal(ctx, id, "plan", "none")
	}
	return nil
}
