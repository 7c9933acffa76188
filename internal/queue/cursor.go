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
	// A lane is busy once this many of its tasks have been claimed.
	busyLaneTasks   = 256
	maxBusyLanes    = 16
	maxCountedLanes = 1024
	// A busy lane that has given no task for this long is forgotten.
	busyLaneExpiry = 5 * time.Minute
	// A task gets its place before its transaction commits, so a bookmark stays this far behind the clock.
	commitMargin = 250 * time.Millisecond
	// deferredMargin is the same for deferredSince.
	deferredMargin = 5 * time.Second
	// A task that commits later still, and so turns up behind the cursor, is found by the next rescan.
	rescanEvery = time.Second

	maxTurnBytes = 16 << 10
)

// endOfPlaces sorts after every place.
var endOfPlaces = strings.Repeat("\xff", laneEnd)

// cursor is what a claim group carries from one claim to the next: whose turn it is, and
// which index entries to skip. A claimed task leaves a dead entry until the next vacuum, or
// for as long as an old snapshot is open. Without a cursor, each claim would read them all.
type cursor struct {
	turns         json.RawMessage      // the SQL's own record: see the type fn.claim
	claimed       map[string]int       // route and lane → tasks claimed, until the lane is busy
	busy          map[string]*bookmark // by route and lane
	deferredSince time.Time            // tasks deferred to before this have been woken, and lines closed until then opened
	xacts         liveXacts
	rescanAt      time.Time
	rescanBegan   time.Time // zero once a claim has completed the rescan
	rescans       pace.Rescan
}

// bookmark is where a busy lane's live tasks begin.
type bookmark struct {
	place  string
	usedAt time.Time
}

func (c *cursor) skipsEntries() bool { return len(c.busy) > 0 }

// addTo fills in the cursor's part of a claim.
func (c *cursor) addTo(p *queuesql.ClaimParams) {
	if c.turns == nil {
		c.turns = json.RawMessage("{}")
	}
	p.Turns, p.DeferredSince, p.LiveXacts = c.turns, c.deferredSince, c.xacts.get()

	// A route's live ranges leave out each busy lane's places before its bookmark.
	lanes := slices.Sorted(maps.Keys(c.busy))
	addRange := func(route, since, until string) {
		p.LiveRoutes = append(p.LiveRoutes, []byte(route))
		p.LiveSince, p.LiveUntil = append(p.LiveSince, []byte(since)), append(p.LiveUntil, []byte(until))
	}
	since := ""
	for i, key := range lanes {
		route := key[:routeBytes]
		addRange(route, since, key[routeBytes:])
		since = c.busy[key].place
		if i+1 == len(lanes) || !strings.HasPrefix(lanes[i+1], route) {
			addRange(route, since, endOfPlaces)
			since = ""
		}
	}
}

// rescan moves the cursor back, so that the next claim finds any task that has turned up behind it.
func (c *cursor) rescan(ctx context.Context, q *Queue) error {
	maps.DeleteFunc(c.busy, func(_ string, at *bookmark) bool { return time.Since(at.usedAt) > busyLaneExpiry })
	began := time.Now()
	if err := c.resetBookmarks(ctx, q); err != nil {
		return err
	}
	c.deferredSince, c.rescanBegan = time.Time{}, began
	return nil
}

// resetBookmarks reads each busy lane from its beginning.
func (c *cursor) resetBookmarks(ctx context.Context, q *Queue) error {
	if !c.skipsEntries() {
		return nil
	}
	lanes := slices.Collect(maps.Keys(c.busy))
	places, err := transact(ctx, q, func(sql *queuesql.Queries) ([][]byte, error) {
		return sql.FirstPlaces(ctx, queuesql.FirstPlacesParams{
			MarginMs: int32(commitMargin.Milliseconds()),
			Routes:   column(lanes, func(key string) []byte { return []byte(key[:routeBytes]) }),
			Lanes:    column(lanes, func(key string) []byte { return []byte(key[routeBytes:]) }),
		})
	})
	for i, place := range places {
		c.busy[lanes[i]].place = string(place)
	}
	return err
}

// advance moves the cursor past the tasks that a claim has leased.
func (c *cursor) advance(summary *queuesql.ClaimRow, tasks []queuesql.ClaimRow) {
	if summary.Turns != nil {
		c.turns = trimTurns(summary.Turns)
	}
	c.xacts.set(summary.LiveXacts)
	if !summary.Incomplete || !summary.Gated { // otherwise it may have left lines closed
		c.deferredSince = summary.Clock.Add(-deferredMargin)
	}
	if !c.rescanBegan.IsZero() {
		c.rescans.Took(time.Since(c.rescanBegan))
		c.rescanAt, c.rescanBegan = time.Now().Add(pace.UntilTick(rescanEvery)+c.rescans.Extra(rescanEvery)), time.Time{}
	}
	if summary.WokeLate {
		c.rescanAt = time.Time{}
	}

	now := time.Now()
	if c.claimed == nil || len(c.claimed) > maxCountedLanes {
		c.claimed = map[string]int{}
	}
	for len(tasks) > 0 {
		run := 1
		for run < len(tasks) && sameLane(&tasks[0], &tasks[run]) {
			run++
		}
		last := &tasks[run-1]
		tasks = tasks[run:]
		lane := string(last.Place[:laneEnd])
		key := string(last.Route) + lane
		at := c.busy[key]
		if at == nil {
			if c.claimed[key] += run; c.claimed[key] < busyLaneTasks {
				continue
			}
			at = c.addBookmark(key)
		}
		at.usedAt = now
		if !summary.Incomplete { // otherwise it may have skipped a locked task
			at.place = max(at.place, min(string(last.Place), placeAt(lane, summary.Clock.Add(-commitMargin))))
		}
	}
}

func sameLane(a, b *queuesql.ClaimRow) bool {
	return string(a.Route) == string(b.Route) && string(a.Place[:laneEnd]) == string(b.Place[:laneEnd])
}

// addBookmark makes a lane busy. At the bound, it replaces the one used longest ago.
func (c *cursor) addBookmark(key string) *bookmark {
	if c.busy == nil {
		c.busy = map[string]*bookmark{}
	}
	if len(c.busy) == maxBusyLanes {
		delete(c.busy, slices.MinFunc(slices.Collect(maps.Keys(c.busy)), func(a, b string) int {
			return c.busy[a].usedAt.Compare(c.busy[b].usedAt)
		}))
	}
	delete(c.claimed, key)
	c.busy[key] = &bookmark{place: key[routeBytes:]}
	return c.busy[key]
}

// trimTurns bounds the turns. It forgets about half of the ranks, at random, and those begin
// again at their first lanes. The entries for classes, whose names are shorter than a rank, stay.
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
