// Package schedule starts flows at the times of a cron expression. Each such time
// is a tick, and starts at most one flow.
package schedule

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/riverqueue/river"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/schedulesql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Schedule is the API's schedule, with its start exactly as it was put.
type Schedule struct {
	wire.Schedule
	Start json.RawMessage `json:"start"`
}

// Schedules stores schedules and fires their ticks.
type Schedules struct {
	db      *db.DB
	engine  *engine.Engine
	jobs    *jobs.Client
	log     *slog.Logger
	upSince time.Time // when this process started

	ticks    *prometheus.CounterVec
	lateness prometheus.Histogram
}

// New makes the schedules of one process. Ticks fire only where the jobs client is run.
func New(d *db.DB, e *engine.Engine, client *jobs.Client, registerer prometheus.Registerer, log *slog.Logger) *Schedules {
	metrics := promauto.With(registerer)
	s := &Schedules{
		db: d, engine: e, jobs: client, log: log, upSince: time.Now(),
		ticks: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_schedule_ticks_total", Help: "Schedule ticks, by outcome: started, skipped, missed or refused.",
		}, []string{"outcome"}),
		lateness: metrics.NewHistogram(prometheus.HistogramOpts{
			Name: "sluice_schedule_lateness_seconds", Help: "How long after its tick a scheduled flow was started.",
			Buckets: []float64{0.1, 0.5, 1, 5, 30, 120, 3600},
		}),
	}
	for _, outcome := range []string{started, skipped, missed, refused} {
		s.ticks.WithLabelValues(outcome)
	}
	jobs.Register(client, river.WorkFunc(s.runJob))
	client.Every(pollInterval, tickArgs{})
	return s
}

// Put checks a request body, and creates or replaces the schedule.
func (s *Schedules) Put(ctx context.Context, namespace int32, name string, body []byte) (_ Schedule, created bool, err error) {
	if err := payload.CheckName("schedule", name); err != nil {
		return Schedule{}, false, err
	}
	spec, expression, err := parseSpec(body)
	if err != nil {
		return Schedule{}, false, err
	}
	now, err := schedulesql.New(s.db.Direct).Now(ctx)
	if err != nil {
		return Schedule{}, false, err
	}
	next, ok := expression.Next(now)
	if !ok {
		return Schedule{}, false, errNeverFires
	}
	// Check the start of the next tick, so that a mistake shows now.
	start, err := startAt(name, spec.Overlap, spec.Start, next)
	if err == nil {
		err = s.engine.CheckStart(ctx, namespace, start)
	}
	if f := fault.As(err); fault.Is(err, fault.NotFound) {
		err = fault.Field(f.Pointer, "%s", f.Detail) // a 404 would seem to be about the schedule
	}
	// A schedule whose start has since become impossible is the one that most needs pausing.
	if err != nil && (!spec.Paused || !s.hasStart(ctx, namespace, name, spec.Start)) {
		return Schedule{}, false, fault.Under("/start", err)
	}
	params := schedulesql.PutParams{
		NamespaceID: namespace, Name: name, Cron: spec.Cron, Timezone: spec.Timezone, Start: spec.Start,
		Overlap: spec.Overlap, CatchUp: spec.CatchUp, Paused: spec.Paused,
	}
	if !spec.Paused {
		params.NextAt = &next
	}
	row := schedulesql.Schedule{Cron: spec.Cron, Timezone: spec.Timezone, Start: spec.Start, Overlap: spec.Overlap, CatchUp: spec.CatchUp, Paused: spec.Paused}
	etag, err := etagOf(row)
	if err != nil {
		return Schedule{}, false, err
	}
	err = s.db.Tx(ctx, func(tx *db.Tx) (err error) {
		if _, err := named(ctx, tx, namespace, name).BeginPut(ctx, tx, etag); err != nil {
			return err
		}
		if row, err = schedulesql.New(tx).Put(ctx, params); err != nil || row.NextAt == nil {
			return err
		}
		return s.queueJobIfSoon(ctx, tx, *row.NextAt, now)
	})
	if err != nil {
		return Schedule{}, false, err
	}
	schedule, err := scheduleOf(row)
	return schedule, row.CreatedAt.Equal(row.UpdatedAt), err
}

// hasStart reports whether a schedule is stored with this start, however its JSON is written.
func (s *Schedules) hasStart(ctx context.Context, namespace int32, name string, start json.RawMessage) bool {
	stored, err := s.Get(ctx, namespace, name)
	return err == nil && payload.Equal(plainStart(stored.Start), plainStart(start))
}

func named(ctx context.Context, tx *db.Tx, namespace int32, name string) tenant.Named {
	return tenant.Named{Namespace: namespace, Kind: "schedule", Name: name, ETag: func() (string, error) {
		row, err := schedulesql.New(tx).Get(ctx, schedulesql.GetParams{NamespaceID: namespace, Name: name})
		if err != nil {
			return "", err
		}
		return etagOf(row)
	}}
}

func etagOf(row schedulesql.Schedule) (string, error) {
	set, err := payload.Marshal([]any{row.Cron, row.Timezone, json.RawMessage(row.Start), row.Overlap, row.CatchUp, row.Paused})
	return tenant.ETag(set), err
}

// Get returns one schedule.
func (s *Schedules) Get(ctx context.Context, namespace int32, name string) (Schedule, error) {
	if payload.CheckName("schedule", name) != nil {
		return Schedule{}, fault.Missing("schedule", name)
	}
	row, err := schedulesql.New(s.db.Direct).Get(ctx, schedulesql.GetParams{NamespaceID: namespace, Name: name})
	if errors.Is(err, pgx.ErrNoRows) {
		return Schedule{}, fault.Missing("schedule", name)
	} else if err != nil {
		return Schedule{}, err
	}
	return scheduleOf(row)
}

// List returns up to limit schedules whose names come after the given one.
func (s *Schedules) List(ctx context.Context, namespace int32, after string, limit int) ([]Schedule, error) {
	if after != "" && payload.CheckName("schedule", after) != nil {
		return nil, fault.ErrBadCursor
	}
	rows, err := schedulesql.New(s.db.Direct).List(ctx, schedulesql.ListParams{NamespaceID: namespace, After: after, MaxRows: int32(limit)})
	if err != nil {
		return nil, err
	}
	schedules := make([]Schedule, len(rows))
	for i, row := range rows {
		if schedules[i], err = scheduleOf(row); err != nil {
			return nil, err
		}
	}
	return schedules, nil
}

// Delete removes a schedule. The flows that it started go on.
func (s *Schedules) Delete(ctx context.Context, namespace int32, name string) error {
	return s.db.Tx(ctx, func(tx *db.Tx) error {
		if err := named(ctx, tx, namespace, name).BeginDelete(ctx, tx); err != nil {
			return err
		}
		return schedulesql.New(tx).Delete(ctx, schedulesql.DeleteParams{NamespaceID: namespace, Name: name})
	})
}

func scheduleOf(row schedulesql.Schedule) (Schedule, error) {
	etag, err := etagOf(row)
	if err != nil {
		return Schedule{}, err
	}
	s := Schedule{Start: row.Start, Schedule: wire.Schedule{
		Name: row.Name, Cron: row.Cron, Timezone: row.Timezone, Overlap: row.Overlap, CatchUp: row.CatchUp, Paused: row.Paused,
		NextAt: db.InUTC(row.NextAt), LastAt: db.InUTC(row.LastAt), LastFlowID: row.LastFlowID,
		CreatedAt: row.CreatedAt.UTC(), UpdatedAt: row.UpdatedAt.UTC(), ETag: etag,
	}}
	if row.LastError != nil {
		if err := json.Unmarshal(row.LastError, &s.LastError); err != nil {
			return Schedule{}, fmt.Errorf("read the last error of schedule %s: %w", row.Name, err)
		}
	}
	return s, nil
}
