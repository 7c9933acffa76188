package cli

import (
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/wire"
)

type statsCmd struct {
	Window     durationFlag `short:"w" default:"1h" placeholder:"1h" help:"How far back to look, up to 30d."`
	Definition string       `short:"d" placeholder:"NAME" help:"Only flows of this definition."`
}

func (c *statsCmd) Run(v *server) error {
	if window := time.Duration(c.Window); window < wire.MinStatsWindow || window > wire.MaxStatsWindow {
		return misuse("--window must be from %s to %s", duration.Format(wire.MinStatsWindow), duration.Format(wire.MaxStatsWindow))
	}
	stats, err := v.api.GetStats(v.ctx, &client.GetStatsParams{WindowMs: time.Duration(c.Window).Milliseconds(), Definition: c.Definition})
	return v.show(err, func() {
		t := stats.Total
		v.out.line("Since %s: %d started, %d completed, %d failed, %d cancelled. %d are live.",
			timestamp(stats.From), t.Started, t.Completed, t.Failed, t.Cancelled, stats.Live)
		printSection(v.out, stats.Definitions, []string{"DEFINITION", "STARTED", "COMPLETED", "FAILED", "CANCELLED", "MEDIAN", "P99"},
			func(d client.DefinitionStats) []string {
				return []string{
					d.Definition, number(d.Started), number(d.Completed), number(d.Failed), number(d.Cancelled),
					optional(d.DurationMs, func(ms client.Durations) string { return roughDuration(time.Duration(ms.P50) * time.Millisecond) }),
					optional(d.DurationMs, func(ms client.Durations) string { return roughDuration(time.Duration(ms.P99) * time.Millisecond) }),
				}
			})
		printSection(v.out, stats.Failures, []string{"FAILED", "DEFINITION", "ERROR_CATEGORY", "STEP"}, func(f client.FailureCause) []string {
			return []string{number(f.Count), f.Definition, f.ErrorCategory, groupCell(f.Step)}
		})
		printSection(v.out, stats.Waiting, []string{"FLOWS", "WAITING"}, func(w client.WaitingFlows) []string {
			return []string{number(w.Count), w.Reason}
		})
		printSection(v.out, stats.Backlog, []string{"TASKS", "ACTIVITY", "WAITING", "OLDEST"}, func(b client.TaskBacklog) []string {
			return []string{number(b.Count), cell(b.Activity), b.Reason, relativeTime(b.Since)}
		})
		printSection(v.out, stats.FailingSchedules, []string{"FAILING SCHEDULE", "ERROR"}, func(s client.FailingSchedule) []string {
			return []string{s.Name, cell(s.Error.Detail)}
		})
		if d := stats.Deliveries; d.Failed+d.Retrying > 0 {
			v.out.line("\nDeliveries: %d have failed, and %d are being retried.", d.Failed, d.Retrying)
		}
		if !stats.Exact {
			v.err.line("Some figures may be too low: not everything could be counted.")
		}
	})
}

func printSection[T any](p *printer, items []T, columns []string, row func(T) []string) {
	rows := [][]string{columns}
	for _, item := range items {
		rows = append(rows, row(item))
	}
	p.section(rows)
}
