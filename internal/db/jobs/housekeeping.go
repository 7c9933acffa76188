package jobs

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/riverqueue/river"
)

const (
	housekeepingEvery = 10 * time.Minute
	// housekeepingTimeout bounds the build of an index, which first waits for older transactions to end.
	housekeepingTimeout = 24 * time.Hour
)

type housekeepingArgs struct{}

func (housekeepingArgs) Kind() string { return "housekeeping" }

type housekeeper struct {
	river.WorkerDefaults[housekeepingArgs]
	*Client
}

// KeepHouse has the client mend indexes, and report an application that uses Sluice's River tables.
// Call it before Run.
func (c *Client) KeepHouse() {
	Register(c, &housekeeper{Client: c})
	c.Every(housekeepingEvery, housekeepingArgs{})
}

func (*housekeeper) Timeout(*river.Job[housekeepingArgs]) time.Duration { return housekeepingTimeout }

func (h *housekeeper) Work(ctx context.Context, _ *river.Job[housekeepingArgs]) error {
	// A River client renews the rows of its queues every few minutes.
	const query = `SELECT ARRAY(SELECT name FROM river_queue WHERE name <> ALL ($1) AND updated_at > now() - interval '1 hour' ORDER BY 1)`
	var foreign []string
	if err := h.db.Plain().QueryRow(ctx, query, slices.Collect(maps.Keys(queueWorkers))).Scan(&foreign); err != nil {
		return err
	}
	if len(foreign) > 0 {
		h.log.Error("another program uses River's tables in Sluice's schema, so schedules may not fire and its jobs may be discarded; "+
			"give that program's River a schema of its own", "queues", foreign)
	}
	return h.db.MendIndexes(ctx)
}
