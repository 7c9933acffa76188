package stream

import (
	"context"
	"encoding/json"
	"hash/maphash"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/streamsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
)

// progressSpacing is the least time between two readings of a flow's progress
// that hints cause. Progress is a state, so only its latest value matters.
const progressSpacing = 50 * time.Millisecond

const maxSharedProgressBytes = 16 << 10

// feed is what one process's readers of a flow share.
type feed struct {
	flow         uuid.UUID
	stopWatching func()
	marks        streamsql.ReadMarksRow // what the last poll saw; only poll uses it

	mu      sync.Mutex
	readers map[chan<- struct{}]struct{}

	hints    atomic.Int32  // of progress, within the present spacing
	outdated atomic.Bool   // progress must be read again
	loading  chan struct{} // a mutex for the fields below; a channel, so that waiting can be cancelled
	readings int           // raised whenever progress is found outdated
	endings  int32         // how many of the flow's endings a reader has seen
	progress *progress     // nil unless it is current and small
}

// progress is a flow's summary and progress at one time. It is never changed.
type progress struct {
	reading int             // counts the feed's readings
	items   [][]byte        // the summary, and then each step's progress
	has     map[uint64]bool // the hashes of the items
}

func (p *progress) withoutItems() *progress { return &progress{reading: p.reading, has: p.has} }

var hashSeed = maphash.MakeSeed()

func hashOf(item []byte) uint64 { return maphash.Bytes(hashSeed, item) }

func summaryItem(summary json.RawMessage) []byte {
	return slices.Concat([]byte(`{"summary":`), summary, []byte("}"))
}

// noProgress is what a new reader knows.
var noProgress = &progress{reading: -1, has: map[uint64]bool{hashOf(summaryItem(payload.OrNull(nil))): true}}

// join has wake signalled whenever the flow may have something new.
func (s *Streams) join(flow uuid.UUID, wake chan<- struct{}) *feed {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.feeds[flow]
	if f == nil {
		f = &feed{flow: flow, readers: map[chan<- struct{}]struct{}{}, loading: make(chan struct{}, 1)}
		f.stopWatching = s.watcher.Watch(f, map[string]func(){
			framesTopic(flow):         f.wake,
			engine.TopicEnded(flow):   f.progressed,
			queue.TopicProgress(flow): f.progressHinted,
		})
		s.feeds[flow] = f
	}
	f.outdated.Store(true) // a new reader must get the current progress
	f.mu.Lock()
	f.readers[wake] = struct{}{}
	f.mu.Unlock()
	s.readers.Inc()
	return f
}

func (s *Streams) leave(f *feed, wake chan<- struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f.mu.Lock()
	defer f.mu.Unlock()
	s.readers.Dec()
	if delete(f.readers, wake); len(f.readers) == 0 {
		delete(s.feeds, f.flow)
		f.stopWatching()
	}
}

func (f *feed) wake() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for reader := range f.readers {
		pace.Wake(reader)
	}
}

func (f *feed) progressed() {
	f.outdated.Store(true)
	f.wake()
}

// progressHinted acts on a hint at once, and on those close behind it together.
func (f *feed) progressHinted() {
	if f.hints.Add(1) > 1 {
		return
	}
	f.progressed()
	time.AfterFunc(progressSpacing, func() {
		if f.hints.Swap(0) > 1 {
			f.progressHinted()
		}
	})
}

// currentProgress returns the flow's progress, or nil if known is still current. Small
// progress is read once for all of a feed's readers. Each reads large progress for itself,
// so that a feed holds no memory that nobody is charged for.
func (s *Streams) currentProgress(ctx context.Context, f *feed, known *progress, endings int32) (*progress, error) {
	select {
	case f.loading <- struct{}{}:
		defer func() { <-f.loading }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// A reader may see an ending before its hint, and must not send it without the last summary.
	if f.outdated.Swap(false) || endings > f.endings {
		f.endings = max(f.endings, endings)
		f.readings++
		f.progress = nil
	}
	if known.reading == f.readings {
		return nil, nil
	}
	if f.progress != nil {
		return f.progress, nil
	}
	now, err := s.readProgress(ctx, f)
	if err == nil && sizeOf(now.items) <= maxSharedProgressBytes {
		f.progress = now
	}
	return now, err
}

func (s *Streams) readProgress(ctx context.Context, f *feed) (*progress, error) {
	if err := s.queries.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.queries.Release(1)
	state, err := s.engine.State(ctx, f.flow)
	if err != nil {
		return nil, err
	}
	summary := summaryItem(state.Annotation)
	now := &progress{reading: f.readings, items: [][]byte{summary}, has: map[uint64]bool{hashOf(summary): true}}
	for _, step := range slices.Sorted(maps.Keys(state.Progress)) {
		item, err := payload.Marshal(struct {
			Step     string          `json:"step"`
			Progress json.RawMessage `json:"progress"`
		}{step, state.Progress[step]})
		if err != nil {
			return nil, err
		}
		now.items, now.has[hashOf(item)] = append(now.items, item), true
	}
	return now, nil
}

// poll covers lost hints, and changes that send none, with one query for all the feeds.
func (s *Streams) poll(feeds []*feed) {
	flows := make([]uuid.UUID, len(feeds))
	for i, f := range feeds {
		flows[i] = f.flow
	}
	rows, err := streamsql.New(s.db.Direct).ReadMarks(context.Background(), streamsql.ReadMarksParams{Uids: flows, MaxTasks: engine.MaxWaits})
	if err != nil {
		if !db.Retryable(err) {
			s.log.Error("could not poll the streams that have readers", "error", err)
		}
		return
	}
	marksOf := make(map[uuid.UUID]streamsql.ReadMarksRow, len(rows))
	for _, marks := range rows {
		marksOf[marks.UID] = marks
	}
	for _, f := range feeds {
		marks, exists := marksOf[f.flow]
		switch {
		case exists && marks.Progress != f.marks.Progress:
			f.progressed()
		case !exists || marks.Events != f.marks.Events:
			f.wake()
		}
		f.marks = marks
	}
}
