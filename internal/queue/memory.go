package queue

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// A claimed task leaves a dead index entry until the next vacuum, or for as long
	// as an old snapshot is open. Claims seek past those in the busiest lanes.
	busyLaneTasks = 256
	maxBusyLanes  = 16
	maxLanes      = 1024
	laneMemory    = 5 * time.Minute
	// A task's place is fixed before its transaction commits, so positions stay this far behind the clock.
	commitMargin = 250 * time.Millisecond
	timedMargin  = 5 * time.Second
	// A task that still turns up behind a position is found by the next rescan.
	rescanEvery = time.Second

	maxTurnBytes = 16 << 10
)

// pastAll sorts after every place.
var pastAll = strings.Repeat("\xff", laneEnd)

// memory is what a kind carries from one claim to the next: whose turn it is,
// and where in each busy lane the live tasks begin.
type memory struct {
	turns      json.RawMessage
	claimed    map[string]int // route and lane → tasks, until it counts as busy
	busy       map[string]*position
	timedSince time.Time
	rescanAt   time.Time
}

type position struct {
	place  string
	usedAt time.Time
}

func (m *memory) skips() bool { return len(m.busy) > 0 }

// recall fills in a claim.
func (m *memory) recall(p *queuesql.ClaimParams) {
	if m.turns == nil {
		m.turns = json.RawMessage("{}")
	}
	p.Turns, p.TimedSince = m.turns, m.timedSince

	// Each route with busy lanes is cut into the stretches between their dead beginnings.
	lanes := slices.Sorted(maps.Keys(m.busy))
	stretch := func(route, since, until string) {
		p.SkipRoutes = append(p.SkipRoutes, []byte(route))
		p.SkipSince, p.SkipUntil = append(p.SkipSince, []byte(since)), append(p.SkipUntil, []byte(until))
	}
	since := ""
	for i, key := range lanes {
		route := key[:routeBytes]
		stretch(route, since, key[routeBytes:])
		since = m.busy[key].place
		if i+1 == len(lanes) || !strings.HasPrefix(lanes[i+1], route) {
			stretch(route, since, pastAll)
			since = ""
		}
	}
}

// rescan makes the next claim find whatever lies behind a remembered position.
func (m *memory) rescan(ctx context.Context, q *Queue) error {
	maps.DeleteFunc(m.busy, func(_ string, at *position) bool { return time.Since(at.usedAt) > laneMemory })
	next := time.Now().Add(pace.UntilBeat(rescanEvery))
	if err := m.seekPositions(ctx, q); err != nil {
		return err
	}
	m.timedSince, m.rescanAt = time.Time{}, next
	return nil
}

func (m *memory) seekPositions(ctx context.Context, q *Queue) error {
	if !m.skips() {
		return nil
	}
	lanes := slices.Collect(maps.Keys(m.busy))
	places, err := transact(ctx, q, func(sql *queuesql.Queries) ([][]byte, error) {
		return sql.FirstPlaces(ctx, queuesql.FirstPlacesParams{
			MarginMs: int32(commitMargin.Milliseconds()),
			Routes:   column(lanes, func(key string) []byte { return []byte(key[:routeBytes]) }),
			Lanes:    column(lanes, func(key string) []byte { return []byte(key[routeBytes:]) }),
		})
	})
	for i, place := range places {
		m.busy[lanes[i]].place = string(place)
	}
	return err
}

// learn takes in a claim's answer. clock is the database's.
func (m *memory) learn(rows []queuesql.ClaimRow, s summary, clock time.Time) {
	m.turns = trimTurns(s.Turns)
	m.timedSince = clock.Add(-timedMargin)
	if s.Behind {
		m.rescanAt = time.Time{}
	}

	now := time.Now()
	if m.claimed == nil || len(m.claimed) > maxLanes {
		m.claimed = map[string]int{}
	}
	for len(rows) > 0 {
		run := 1
		for run < len(rows) && sameLane(&rows[0], &rows[run]) {
			run++
		}
		last := rows[run-1]
		rows = rows[run:]
		lane := string(last.Place[:laneEnd])
		key := string(last.Route) + lane
		at := m.busy[key]
		if at == nil {
			if m.claimed[key] += run; m.claimed[key] < busyLaneTasks {
				continue
			}
			at = m.makeBusy(key)
		}
		at.usedAt = now
		if !s.Again { // otherwise it may have passed over a locked task
			at.place = max(at.place, min(string(last.Place), placeAt(lane, clock.Add(-commitMargin))))
		}
	}
}

func sameLane(a, b *queuesql.ClaimRow) bool {
	return string(a.Route) == string(b.Route) && string(a.Place[:laneEnd]) == string(b.Place[:laneEnd])
}

// makeBusy starts to keep a lane's position, if need be instead of the one used longest ago.
func (m *memory) makeBusy(key string) *position {
	if m.busy == nil {
		m.busy = map[string]*position{}
	}
	if len(m.busy) == maxBusyLanes {
		delete(m.busy, slices.MinFunc(slices.Collect(maps.Keys(m.busy)), func(a, b string) int {
			return m.busy[a].usedAt.Compare(m.busy[b].usedAt)
		}))
	}
	delete(m.claimed, key)
	m.busy[key] = &position{place: key[routeBytes:]}
	return m.busy[key]
}

// trimTurns bounds the turns by forgetting those of a random half of the ranks,
// which start again from their first lanes. Those of classes have short names, and stay.
func trimTurns(turns json.RawMessage) json.RawMessage {
	var served map[string]string
	if len(turns) <= maxTurnBytes || json.Unmarshal(turns, &served) != nil {
		return turns
	}
	keep := len(served) / 2
	maps.DeleteFunc(served, func(among, _ string) bool { return len(among) > rankEnd && len(served) > keep })
	trimmed, _ := json.Marshal(served)
	return trimmed
}
