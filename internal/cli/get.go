package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/payload"
)

// maxShownBytes is the largest input or output that get prints whole.
const maxShownBytes = 4 << 10

type getCmd struct {
	flowArg
	followFlags
}

func (c *getCmd) Run(v *server) error {
	flow, err := v.api.GetFlow(v.ctx, c.ID, nil)
	if err == nil && c.follows() {
		return newFollower(v, flow).follow(c.followFlags)
	}
	return v.show(err, func() { printFlow(v.out, flow) })
}

func printFlow(p *printer, f *client.Flow) {
	status := string(f.Status)
	if f.Stopping != "" {
		status += " (" + f.Stopping + ")"
	}
	rows := [][]string{
		{"Flow", f.ID},
		{"Definition", fmt.Sprintf("%s, version %d", f.Definition, f.Version)},
		{"Status", status},
		{"Started", timestamp(f.CreatedAt)},
		{"Took", took(f.CreatedAt, f.FinishedAt)},
		{"Parent", optional(f.Parent, func(id string) string { return id })},
		{"Labels", labels(f.Labels)},
		{"Webhook", optional(f.Webhook, func(w client.Webhook) string { return w.URL })},
	}
	if f.Generation > 1 {
		rows = append(rows, []string{"Generation", strconv.Itoa(f.Generation)})
	}
	if f.UnreadSignals > 0 {
		rows = append(rows, []string{"Unread signals", number(f.UnreadSignals)})
	}
	if f.Replays > 0 {
		rows = append(rows, []string{"Replays", number(f.Replays)})
	}
	for _, step := range sortedKeys(f.Progress) {
		rows = append(rows, []string{"Progress", step + ": " + progress(f.Progress[step])})
	}
	p.facts(rows)
	printValue(p, "Summary", f.Summary)
	printValue(p, "Input", f.Input)
	printValue(p, "Output", f.Output)
	notUndone := f.CompensationFailures
	if f.Error != nil {
		printFailure(p, "Error", f.Error)
		notUndone = f.Error.CompensationFailures // which the first release's api has too
	}
	for _, failure := range notUndone {
		printFailure(p, "Compensation that failed", &failure)
	}
	if len(f.Uncompensated) > 0 {
		p.text("\nNot undone, because the cancel was forced\n")
	}
	for _, step := range f.Uncompensated {
		p.line("  %s", step)
	}
	if f.Status == client.Failed {
		p.line("")
		p.line("See every attempt: %s", suggest("history", f.ID))
		p.line("Once the cause is mended, run what failed again: %s", suggest("replay", f.ID))
	}
	printWaits(p, explainWaits(f))
}

func took(from time.Time, to *time.Time) string {
	return optional(to, func(to time.Time) string { return roughDuration(to.Sub(from)) })
}

func printValue(p *printer, title string, raw json.RawMessage) {
	if payload.IsNull(raw) {
		return
	}
	p.text("\n" + title + "\n")
	if len(raw) > maxShownBytes {
		p.line("  %s (%d bytes; --json has them all)", cell(compact(raw)), len(raw))
		return
	}
	p.indented("  ", raw)
}

func printFailure(p *printer, title string, f *client.Failure) {
	p.text("\n" + title + "\n")
	p.line("  %s", payload.CleanText(f.Error(), maxShownBytes))
	if !payload.IsNull(f.Body) {
		reply := compact(f.Body)
		if payload.IsString(f.Body) {
			reply = payload.Unquote(f.Body)
		}
		p.line("  reply: %s", payload.CleanText(reply, maxShownBytes))
	}
	if !payload.IsNull(f.Details) {
		p.line("  details: %s", payload.CleanText(compact(f.Details), maxShownBytes))
	}
}

func printWaits(p *printer, waits []wait) {
	if len(waits) > 0 {
		p.text("\nWaiting\n")
	}
	for i, w := range waits {
		since := ""
		if !w.Since.IsZero() {
			since = " (" + roughDuration(time.Since(w.Since)) + " so far)"
		}
		p.line("  %s %s%s.", cmp.Or(w.Step, "The flow"), w.words, since)
		if w.more > 0 {
			p.line("  At least %d more steps wait like this.", w.more)
		}
		if w.advice != "" && (i+1 == len(waits) || waits[i+1].advice != w.advice) {
			p.line("    %s", w.advice)
		}
	}
}

// progress puts a for_each's counts in words. Any other value is a worker's own.
func progress(raw json.RawMessage) string {
	var counts struct {
		Step      string `json:"step"`
		Total     *int   `json:"total"`
		Running   int    `json:"running"`
		Succeeded *int   `json:"succeeded"`
		Failed    int    `json:"failed"`
	}
	if payload.Decode(raw, &counts) != nil || counts.Total == nil || counts.Succeeded == nil {
		return cell(compact(raw))
	}
	return fmt.Sprintf("%d of %d done, %d running, %d failed", *counts.Succeeded, *counts.Total, counts.Running, counts.Failed)
}
