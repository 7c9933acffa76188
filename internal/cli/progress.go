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
	to      *printer
	redraws bool

	last    string
	shownAt time.Time
}

func (p *progressLine) show(op *client.Operation) {
	switch line := progressBar(op); {
	case line == p.last:
	case p.redraws:
		fmt.Fprintf(p.to, "\r%-*s", len(p.last), line)
		p.last = line
	case time.Since(p.shownAt) >= logEvery || op.Status != client.OperationRunning:
		p.to.line("%s", line)
		p.last, p.shownAt = line, time.Now()
	}
}

func (p *progressLine) end() {
	if p.redraws && p.last != "" {
		p.to.line("")
	}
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
