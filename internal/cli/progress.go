package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
)

const (
	barWidth = 24
	// logEvery is the least time between two lines of progress where they cannot be redrawn.
	logEvery = 2 * time.Second
)

// progressLine shows an operation's progress: as one line that is redrawn on a terminal, and elsewhere as a log.
type progressLine struct {
	to *printer

	last    string
	shownAt time.Time
}

func (p *progressLine) show(op *client.Operation) {
	line, columns := progressBar(op), terminalWidth(p.to.to)
	if columns > 0 {
		line = fitProgress(line, columns-1)
	}
	switch {
	case line == p.last:
	case columns > 0:
		fmt.Fprintf(p.to, "\r%-*s", min(len(p.last), columns-1), line)
		p.last = line
	case time.Since(p.shownAt) >= logEvery || op.Status != client.OperationRunning:
		p.to.line("%s", line)
		p.last, p.shownAt = line, time.Now()
	}
}

func (p *progressLine) end() {
	if terminalWidth(p.to.to) > 0 && p.last != "" {
		p.to.line("")
	}
}

// fitProgress leaves out the bar, and then the end, of a line that is too wide. One that wraps could not be redrawn.
func fitProgress(line string, width int) string {
	if _, figures, hasBar := strings.Cut(line, "] "); hasBar && len(line) > width {
		line = figures
	}
	return line[:min(len(line), width)]
}

func dealtWith(op *client.Operation) int64 { return op.Done + op.Skipped + op.Failed }

func progressBar(op *client.Operation) string {
	if op.Selecting {
		return fmt.Sprintf("Choosing the flows: %d so far", op.Total)
	}
	filled, percent := int64(barWidth), int64(100)
	if op.Total > 0 {
		filled, percent = barWidth*dealtWith(op)/op.Total, 100*dealtWith(op)/op.Total
	}
	line := fmt.Sprintf("[%-*s] %3d%%  %d/%d", barWidth, strings.Repeat("#", int(filled)), percent, dealtWith(op), op.Total)
	if op.Skipped > 0 {
		line += fmt.Sprintf(", %d skipped", op.Skipped)
	}
	if op.Failed > 0 {
		line += fmt.Sprintf(", %d failed", op.Failed)
	}
	return line
}
