package operation

import (
	"time"

	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/engine"
)

const (
	// Under per_second, a pass acts on the flows of one tick, and at least one.
	tick = 50 * time.Millisecond
	// maxCatchUp is how much of a late start a paced operation makes up for. More would be a burst.
	maxCatchUp = 20 * time.Millisecond

	// While others start busyStarts flows a second, an operation rests for as long as it works.
	// While they start fewer it rests in proportion, so alone it never does.
	busyStarts = 500
)

func (p *pass) batchSize() int {
	if p.perSecond == 0 {
		return p.batch
	}
	return int(max(1, min(float64(p.batch), p.perSecond*tick.Seconds())))
}

// othersLoad says how busy others keep the database, from 0 to 1.
func (p *pass) othersLoad() (float64, error) {
	started, err := p.sql.CountFlowsAfter(p.ctx, operationsql.CountFlowsAfterParams{After: engine.FirstUID(p.state.Now.Add(-time.Second)), MaxRows: busyStarts})
	return float64(started) / busyStarts, err
}

// dueAfter returns when the next pass may begin, by the database's clock.
func (p *pass) dueAfter(took time.Duration, othersLoad float64) time.Time {
	rested := p.state.Now.Add(time.Duration(float64(took) * (1 + othersLoad)))
	if p.perSecond == 0 {
		return rested
	}
	from := later(*p.state.DueAt, p.state.Now.Add(-maxCatchUp))
	return later(rested, from.Add(time.Duration(float64(p.acted)/p.perSecond*float64(time.Second))))
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
