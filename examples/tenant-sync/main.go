// Tenant-sync copies contacts from a CRM on a schedule, and again after changes:
// within a rate limit, one sync at a time for each tenant, and one sync for a whole burst.
package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"net/http/httptest"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
)

var (
	//go:embed sync.yaml
	syncOne []byte
	//go:embed sync-all.yaml
	syncAll []byte
)

const schedule = "example-nightly-sync"

// crmRate is what the CRM allows each tenant.
var crmRate = client.Rate{Count: 2, PerMs: 1000}

type input struct {
	CRM    string `json:"crm"`
	App    string `json:"app"`
	Tenant string `json:"tenant,omitempty"`
}

func main() { example.Main(story) }

func story(ctx context.Context, c *client.Client) error {
	crm, app := newCRM(), newApp()
	crmServer, appServer := httptest.NewServer(crm.routes()), httptest.NewServer(app.routes())
	defer crmServer.Close()
	defer appServer.Close()
	services := input{CRM: crmServer.URL, App: appServer.URL}

	if err := setUp(ctx, c, services); err != nil {
		return err
	}
	// The stand-ins will be gone by tonight.
	defer func() { _ = c.DeleteSchedule(context.WithoutCancel(ctx), schedule) }()

	example.Scene("Rather than wait for the night, run the schedule now.")
	nightly, _, err := c.RunSchedule(ctx, schedule)
	if err != nil {
		return err
	}
	nightlyEnded := make(chan error, 1)
	go func() { nightlyEnded <- finish(ctx, c, nightly.ID) }()

	// Halfway through acme's sync, contacts that it has already copied change.
	select {
	case <-crm.halfway:
	case err := <-nightlyEnded:
		return cmp.Or(err, errors.New("acme's sync never got halfway"))
	}
	defer crm.resume()
	flows := map[string]bool{}
	for i := range burst {
		crm.edit("acme", i)
		flow, err := onChange(ctx, c, services, "acme")
		if err != nil {
			return err
		}
		flows[flow.ID] = true
	}
	example.Say("crm", "%d of acme's contacts change; the %d starts make %d flow, which waits its turn", burst, burst, len(flows))
	crm.resume()

	if err := <-nightlyEnded; err != nil {
		return err
	}
	for id := range flows {
		if err := finish(ctx, c, id); err != nil {
			return err
		}
	}

	example.Scene("By what the CRM and the app saw:")
	return errors.Join(
		example.Check("the burst became one more sync, which did not overlap the first", crm.pagesRead("acme"), []int{1, 2, 3, 4, 1, 2, 3, 4}),
		example.Check("the other tenant was synced once", crm.pagesRead("globex"), []int{1, 2, 3}),
		example.Check("no request came sooner than the rate allows", crm.earlyRequests(), 0),
		example.Check("the app has every contact, with every change", app.snapshot(), crm.snapshot()),
	)
}

func setUp(ctx context.Context, c *client.Client, services input) error {
	if _, _, err := c.PutLimit(ctx, "example-one-sync", client.LimitSpec{Concurrency: new(int64(1))}); err != nil {
		return err
	}
	if _, _, err := c.PutLimit(ctx, "example-crm-rate", client.LimitSpec{Rate: &crmRate}); err != nil {
		return err
	}
	if _, _, err := c.PutDefinition(ctx, "example-sync", syncOne, nil); err != nil {
		return err
	}
	if _, _, err := c.PutDefinition(ctx, "example-sync-all", syncAll, nil); err != nil {
		return err
	}
	s, _, err := c.PutSchedule(ctx, schedule, client.ScheduleSpec{
		Cron: "30 2 * * *", Timezone: "Europe/Paris", Overlap: "skip",
		Start: client.ScheduledStart{Definition: "example-sync-all", Input: client.MustJSON(services)},
	})
	if err != nil {
		return err
	}
	example.Scene("The schedule's next tick is at %s.", s.NextAt.Format(time.RFC1123))
	return nil
}

// onChange is what the handler of the CRM's webhook would do, for every change.
func onChange(ctx context.Context, c *client.Client, in input, tenant string) (*client.Flow, error) {
	in.Tenant = tenant
	return c.Start(ctx, client.Start{
		Definition: "example-sync",
		Input:      client.MustJSON(in),
		Coalesce:   &client.Coalesce{Key: tenant, DelayMs: 500},
	})
}

func finish(ctx context.Context, c *client.Client, id string) error {
	flow, err := c.Wait(ctx, id)
	if err != nil {
		return err
	}
	example.Say("sluice", "%s %s: %s", flow.Definition, flow.Status, flow.Output)
	return flow.Err()
}
