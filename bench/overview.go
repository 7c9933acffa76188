package main

import (
	"context"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/client"
)

// The habits of the console's overview, from internal/console/web/overview.
const (
	statsEvery         = 5 * time.Second
	attentionEvery     = 10 * time.Second
	causesWithExamples = 6
	blockedKeysPerPage = 200
	maxBlockedPages    = 10
)

// storeBudgetUse gives the one budget $1 keys, of which one in 10,000 is spent.
const storeBudgetUse = `
INSERT INTO budget_use (key, dimension, amount, resets_at)
SELECT id || ':tenant' || n, 'tokens', CASE WHEN n % 10000 = 1 THEN 1000 ELSE n % 1000 END, 'infinity' FROM rule, generate_series(1, $1::integer) n`

// watchOverview prints what an open overview costs PostgreSQL, beside so many keys of a budget.
func (s *sluice) watchOverview(budgetKeys int) {
	_, _, err := s.client.PutBudget(s.ctx, "llm", client.BudgetSpec{Dimensions: map[string]client.BudgetLevels{"tokens": {Hard: new(1000.0)}}})
	s.check(err)
	_, err = s.pool.Exec(s.ctx, storeBudgetUse, budgetKeys)
	s.check(err)
	s.vacuum()
	share := func(span time.Duration) float64 {
		before := s.postgresCPU()
		s.sleep(span)
		return 100 * (s.postgresCPU() - before).Seconds() / span.Seconds()
	}
	idle := share(2 * *runTime)
	for _, window := range []time.Duration{time.Hour, 7 * 24 * time.Hour} {
		before := s.postgresCPU()
		s.openOverview(window)
		opening := s.postgresCPU() - before
		stop := s.refreshOverview(window)
		open := share(10 * *runTime)
		stop()
		fmt.Printf("an overview of %.0f h costs PostgreSQL %.0f ms to open; it then uses %.1f%% of a core, against %.1f%% (goal: under 5%% more)\n",
			window.Hours(), millis(opening), open, idle)
	}
}

// openOverview makes the requests that an overview makes only once: who has signed in, and a flow of each of the largest causes.
func (s *sluice) openOverview(window time.Duration) {
	s.check(s.get(s.ctx, "/v1/whoami"))
	stats, err := s.client.GetStats(s.ctx, &client.GetStatsParams{WindowMs: window.Milliseconds()})
	s.check(err)
	for _, cause := range stats.Failures[:min(len(stats.Failures), causesWithExamples)] {
		_, err := s.client.ListFlows(s.ctx, &client.ListFlowsParams{
			Status: client.Failed, Definition: cause.Definition, ErrorCategory: cause.ErrorCategory, Step: cause.Step, FinishedAfter: stats.From, Limit: 1,
		})
		s.check(err)
	}
}

// refreshOverview makes the requests that an overview repeats.
func (s *sluice) refreshOverview(window time.Duration) (stop func()) {
	poll := func(read func(context.Context) (rest time.Duration, err error)) func() {
		return s.repeat(1, func(ctx context.Context) error {
			rest, err := read(ctx)
			select {
			case <-ctx.Done():
			case <-time.After(rest):
			}
			return err
		})
	}
	stops := []func(){
		poll(func(ctx context.Context) (time.Duration, error) {
			return statsEvery, s.get(ctx, fmt.Sprint("/v1/stats?window_ms=", window.Milliseconds()))
		}),
		poll(func(ctx context.Context) (time.Duration, error) {
			return attentionEvery, s.get(ctx, "/v1/operations?status=running")
		}),
		poll(s.readBlockedKeys),
	}
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// readBlockedKeys rests longer for each page that it reads.
func (s *sluice) readBlockedKeys(ctx context.Context) (rest time.Duration, _ error) {
	params := client.ListBlockedKeysParams{Limit: blockedKeysPerPage}
	for range maxBlockedPages {
		rest += attentionEvery
		page, err := s.client.ListBlockedKeys(ctx, &params)
		if err != nil || page.NextCursor == nil {
			return rest, err
		}
		params.Cursor = *page.NextCursor
	}
	return rest, nil
}
