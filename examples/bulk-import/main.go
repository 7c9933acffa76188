// Bulk-import stores 20,000 rows, reports those that failed, and runs only those again.
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/examples/internal/example"
	"github.com/sluiceflow/sluice/worker"
)

//go:embed import.yaml
var definition []byte

var size = flag.Int("rows", 20_000, "how many rows to import")

type report struct {
	Failures []struct {
		ID     int
		Reason string
	}
}

func main() {
	flag.Parse()
	example.Main(func(ctx context.Context, c *client.Client) error {
		db := newDatabase()
		w := worker.New(worker.Options{})
		worker.Register(w, "example-store-row", func(_ context.Context, r row) (any, error) {
			err := db.upsert(r)
			if errors.Is(err, errUnknownCountry) {
				return nil, worker.NotRetryable(err) // another attempt would fare no better
			}
			return nil, err
		})
		return example.WithWorker(ctx, w, func(ctx context.Context) error { return story(ctx, c, db) })
	})
}

func story(ctx context.Context, c *client.Client, db *database) error {
	if _, _, err := c.PutDefinition(ctx, "example-import", definition, nil); err != nil {
		return err
	}
	rows, bad := sampleRows(*size)

	example.Scene("Importing %d rows. The database is busy now and then, and does not know every country.", len(rows))
	flow, err := c.Start(ctx, client.Start{Definition: "example-import", Input: client.MustJSON(map[string]any{"rows": rows})})
	if err != nil {
		return err
	}
	first, err := follow(ctx, c, flow.ID)
	if err != nil {
		return err
	}
	var reported []int
	for i, failure := range first.Failures {
		if reported = append(reported, failure.ID); i < 3 {
			example.Say("report", "row %d: %s", failure.ID, failure.Reason)
		}
	}

	example.Scene("Someone adds the country, and replays the flow.")
	db.addCountry(newCountry)
	db.takeTried()
	if _, err := c.ReplayFlow(ctx, flow.ID, client.Replay{}); err != nil {
		return err
	}
	second, err := follow(ctx, c, flow.ID)
	if err != nil {
		return err
	}

	example.Scene("By what the database saw:")
	return errors.Join(
		example.Check("the report named the bad rows, and none that a retry had mended", reported, bad),
		example.Check("the replay tried those rows and no others", db.takeTried(), bad),
		example.Check("nothing failed the second time", len(second.Failures), 0),
		example.Check("every row is stored", db.count(), len(rows)),
	)
}

// follow prints the import's progress until it ends, and returns its report.
func follow(ctx context.Context, c *client.Client, id string) (r report, err error) {
	for event, err := range c.Stream(ctx, id, "") {
		if err != nil {
			return r, err
		}
		if event.Type == "progress" {
			var e struct {
				Progress struct{ Total, Succeeded, Failed int }
			}
			if err := json.Unmarshal(event.Data, &e); err != nil {
				return r, err
			}
			example.Say("progress", "%d of %d stored, %d failed", e.Progress.Succeeded, e.Progress.Total, e.Progress.Failed)
		}
	}
	flow, err := c.Wait(ctx, id)
	if err != nil {
		return r, err
	}
	if err := flow.Result(&r); err != nil {
		return r, err
	}
	example.Say("sluice", "the flow %s, with %d failures", flow.Status, len(r.Failures))
	return r, nil
}
