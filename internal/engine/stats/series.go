package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// figure is a number of starts, or of endings with one status and about one duration.
type figure struct {
	kind    string // "started", or the status
	bin     int32
	flows   int64
	totalMs float64
}

// tally adds figures up.
type tally struct {
	flows map[string]int64 // by kind
	bins  map[int32]figure // of completed flows
}

func (t *tally) add(f figure) {
	if t.flows == nil {
		t.flows, t.bins = map[string]int64{}, map[int32]figure{}
	}
	t.flows[f.kind] += f.flows
	if f.kind == string(wire.Completed) {
		t.bins[f.bin] = figure{flows: t.bins[f.bin].flows + f.flows, totalMs: t.bins[f.bin].totalMs + f.totalMs}
	}
}

func (t *tally) show() wire.Tally {
	return wire.Tally{
		Started: t.flows["started"], Completed: t.flows[string(wire.Completed)], Failed: t.flows[string(wire.Failed)],
		Cancelled: t.flows[string(wire.Cancelled)], DurationMs: t.durations(),
	}
}

func (t *tally) showAt(at time.Time) wire.StatsBucket {
	s := t.show()
	return wire.StatsBucket{At: at, Started: s.Started, Completed: s.Completed, Failed: s.Failed, Cancelled: s.Cancelled, DurationMs: s.DurationMs}
}

func (t *tally) size() (flows int64) {
	for _, n := range t.flows {
		flows += n
	}
	return flows
}

// durations gives as each percentile the mean of the bin that holds it.
func (t *tally) durations() *wire.Durations {
	completed := float64(t.flows[string(wire.Completed)])
	if completed == 0 {
		return nil
	}
	var (
		d              wire.Durations
		below, totalMs float64
	)
	percentiles := map[*int64]float64{&d.P50: 0.5, &d.P95: 0.95, &d.P99: 0.99}
	for _, number := range slices.Sorted(maps.Keys(t.bins)) {
		bin := t.bins[number]
		for field, share := range percentiles {
			if below < share*completed {
				*field = int64(math.Round(bin.totalMs / float64(bin.flows)))
			}
		}
		below, totalMs = below+float64(bin.flows), totalMs+bin.totalMs
	}
	d.Mean = int64(math.Round(totalMs / completed))
	return &d
}

// timeline is a tally with one more for each bucket that has any figure.
type timeline struct {
	tally
	buckets map[int]*tally
}

func (l *timeline) addTo(bucket int, f figure) {
	if l.buckets == nil {
		l.buckets = map[int]*tally{}
	}
	if l.buckets[bucket] == nil {
		l.buckets[bucket] = &tally{}
	}
	l.add(f)
	l.buckets[bucket].add(f)
}

// series sorts figures by time and by definition.
type series struct {
	from        time.Time
	width       time.Duration
	last        int // the bucket of the present
	all         timeline
	definitions map[string]*timeline
}

func newSeries(from, now time.Time, width time.Duration) *series {
	return &series{from: from, width: width, last: int(now.Sub(from) / width), definitions: map[string]*timeline{}}
}

func (s *series) add(at time.Time, definition string, f figure) {
	if at.Before(s.from) {
		return
	}
	if s.definitions[definition] == nil {
		s.definitions[definition] = &timeline{}
	}
	bucket := min(int(at.Sub(s.from)/s.width), s.last)
	s.all.addTo(bucket, f)
	s.definitions[definition].addTo(bucket, f)
}

func (s *series) timeOf(bucket int) time.Time { return s.from.Add(time.Duration(bucket) * s.width) }

func (s *series) show(stats *wire.Stats) {
	stats.Total = s.all.show()
	for bucket := range s.last + 1 {
		stats.Buckets = append(stats.Buckets, cmp.Or(s.all.buckets[bucket], &tally{}).showAt(s.timeOf(bucket)))
	}
	busiest := slices.SortedFunc(maps.Keys(s.definitions), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.definitions[b].size(), s.definitions[a].size()), cmp.Compare(a, b))
	})
	for _, name := range busiest[:min(len(busiest), maxListed)] {
		line := s.definitions[name]
		t := line.show()
		shown := wire.DefinitionStats{
			Definition: name, Started: t.Started, Completed: t.Completed, Failed: t.Failed, Cancelled: t.Cancelled, DurationMs: t.DurationMs,
		}
		for _, bucket := range slices.Sorted(maps.Keys(line.buckets)) {
			shown.Buckets = append(shown.Buckets, line.buckets[bucket].showAt(s.timeOf(bucket)))
		}
		stats.Definitions = append(stats.Definitions, shown)
	}
}
