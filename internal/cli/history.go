package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/payload"
)

type historyCmd struct {
	flowArg
	Generation int `placeholder:"N" help:"An earlier generation of a flow that continues."`
}

func (c *historyCmd) Run(v *server) error {
	return printList(v, listing[client.HistoryEntry]{
		columns: "TIME,STEP,EVENT,WORKER,DETAIL", empty: "No history.",
		row: func(e client.HistoryEntry) []string {
			return []string{e.At.Local().Format("Jan 02 ") + timeOfDay(e.At), cmp.Or(e.Step, "(flow)"), eventName(e), cell(e.Worker), entryDetail(e)}
		},
	}, func(cursor string, size int) (*client.HistoryList, error) {
		return v.api.ListHistory(v.ctx, c.ID, &client.ListHistoryParams{Generation: c.Generation, Cursor: cursor, Limit: size})
	})
}

// eventName is an entry's type in words, less what the step's column says already.
func eventName(e client.HistoryEntry) string {
	name := e.Type
	for _, subject := range []string{"flow_", "step_", "task_"} {
		name = strings.TrimPrefix(name, subject)
	}
	return strings.ReplaceAll(name, "_", " ")
}

func entryDetail(e client.HistoryEntry) string {
	var notes, parts []string
	if e.Attempt > 1 || e.Type == "attempt_failed" {
		notes = append(notes, fmt.Sprintf("attempt %d", e.Attempt))
	}
	if took := e.At.Sub(e.StartedAt); !e.StartedAt.IsZero() && took > 0 {
		notes = append(notes, roughDuration(took))
	}
	if !e.Until.IsZero() {
		notes = append(notes, "again in "+roughDuration(e.Until.Sub(e.At)))
	}
	if e.Masked {
		notes = append(notes, "a secret in the reply was masked")
	}
	if e.RetryIfError != "" {
		notes = append(notes, "retry_if failed: "+cell(e.RetryIfError))
	}
	if len(notes) > 0 {
		parts = append(parts, "("+strings.Join(notes, ", ")+")")
	}
	if e.Name != "" {
		parts = append(parts, strings.TrimSpace(e.Name+" "+e.Dimension))
	}
	if e.Version != 0 {
		parts = append(parts, fmt.Sprintf("from version %d to %d", e.FromVersion, e.Version))
	}
	if e.Key != "" {
		parts = append(parts, "by key "+cell(e.Key))
	}
	switch {
	case e.Error != nil:
		parts = append(parts, cell(e.Error.Category+": "+e.Error.Message))
	case !payload.IsNull(e.Output):
		parts = append(parts, cell(outputDetail(e.Output)))
	case !payload.IsNull(e.Input) && e.Attempt == 0:
		parts = append(parts, cell(compact(e.Input)))
	}
	return strings.Join(parts, " ")
}
