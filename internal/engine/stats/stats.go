// Package stats gives the figures of a namespace's overview. Workers add up starts and endings in
// the background, so a flow pays nothing for them, and a reader need only count the last minute's.
package stats

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// An answer is reused for this many times as long as it took, so its readers cost the database 2.5% of a core.
	reuseFactor = 40
	// A process that is short of CPU takes long over little work. So reuse is bounded by the rows read, too.
	reusePerRow = time.Millisecond
	// minRowsToReuse keeps the figures of a small installation always fresh.
	minRowsToReuse = 1000
	maxKeptAnswers = 64
)

// Query says which figures are wanted.
type Query struct {
	Namespace  int32
	Window     time.Duration // how far back from now
	Definition string        // empty for all
}

// Stats reads figures, and adds them up.
type Stats struct {
	db     *db.DB
	engine *engine.Engine
	log    *slog.Logger

	mu      sync.Mutex
	answers map[Query]*answer
}

type answer struct {
	turn    chan struct{} // held to use the other fields, so that readers share one reading
	stats   wire.Stats
	staleAt time.Time
}

// New makes Stats. Get works at once; Run does the background work.
func New(d *db.DB, e *engine.Engine, log *slog.Logger) *Stats {
	return &Stats{db: d, engine: e, log: log, answers: map[Query]*answer{}}
}

// Get returns the figures, which the caller must not change. Costly ones may be from a while ago.
// If they must be read, that goes through inTurn, which may make it wait, repeat it or refuse it.
func (s *Stats) Get(ctx context.Context, q Query, inTurn func(read func() error) error) (wire.Stats, error) {
	if err := payload.CheckText("/definition", q.Definition, engine.MaxLabelValueBytes); err != nil {
		return wire.Stats{}, err
	}
	a := s.answerTo(q)
	select {
	case a.turn <- struct{}{}:
		defer func() { <-a.turn }()
	case <-ctx.Done():
		return wire.Stats{}, ctx.Err()
	}
	if time.Now().Before(a.staleAt) {
		return a.stats, nil
	}
	err := inTurn(func() error {
		began, r := time.Now(), reading{Query: q, stats: wire.Stats{Exact: true}}
		if err := r.run(ctx, s.db, s.engine); err != nil {
			return err
		}
		if a.stats = r.stats; r.rows >= minRowsToReuse {
			a.staleAt = time.Now().Add(min(reuseFactor*time.Since(began), time.Duration(r.rows)*reusePerRow))
		}
		return nil
	})
	return a.stats, err
}

func (s *Stats) answerTo(q Query) *answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.answers[q] == nil {
		// A map's order is random, so this drops any one.
		maps.DeleteFunc(s.answers, func(Query, *answer) bool { return len(s.answers) >= maxKeptAnswers })
		s.answers[q] = &answer{turn: make(chan struct{}, 1)}
	}
	return s.answers[q]
}
