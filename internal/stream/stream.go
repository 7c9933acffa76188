// Package stream keeps the frames that a flow's tasks write, and follows them
// for readers.
//
// A stream is a log of events with rising ids. Writers lock the
// stream's row, never the flow's, so ids commit in order and "everything after
// this id" is all that a reader needs to remember.
package stream

import (
	"encoding/json"
	"log/slog"
	"sync"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/queue"
)

// The types of event.
const (
	Open     = "open"     // not for the wire: the stream exists and the position is good
	Frame    = "frame"    // {step, attempt, data}
	Reset    = "reset"    // {step, attempt, keep}: discard that step's frames after the first keep
	Progress = "progress" // {step, progress}
	Summary  = "summary"  // {summary}
	Trimmed  = "trimmed"  // {detail}: events before this one are no longer kept
	Lost     = "lost"     // {detail}: buffered frames before this one may be missing
	End      = "end"      // {status, output, error}
)

// Event is one thing to tell a reader.
type Event struct {
	ID   string // where to resume; empty for an event that is not stored
	Type string
	Data json.RawMessage // on one line, and shared between readers
	More bool            // another event follows at once, so this one need not be flushed
}

// Streams writes and reads the streams of one database.
type Streams struct {
	db       *db.DB
	queue    *queue.Queue
	engine   *engine.Engine
	log      *slog.Logger
	appends  *db.Batcher[call, struct{}]
	reads    *db.Batcher[position, *page]
	outcomes singleflight.Group
	queries  *semaphore.Weighted // of maxQueries
	watcher  *db.Watcher[*feed]

	mu    sync.Mutex
	feeds map[uuid.UUID]*feed

	frames  prometheus.Counter
	readers prometheus.Gauge
	gaps    *prometheus.CounterVec
}

// New makes the streams of one process. They cost nothing until they are used.
func New(d *db.DB, q *queue.Queue, e *engine.Engine, registerer prometheus.Registerer, log *slog.Logger) *Streams {
	metrics := promauto.With(registerer)
	s := &Streams{
		db: d, queue: q, engine: e, log: log, feeds: map[uuid.UUID]*feed{}, queries: semaphore.NewWeighted(maxQueries),
		frames: metrics.NewCounter(prometheus.CounterOpts{
			Name: "sluice_stream_frames_total", Help: "Frames appended to streams.",
		}),
		readers: metrics.NewGauge(prometheus.GaugeOpts{
			Name: "sluice_stream_readers", Help: "Readers that are following a stream.",
		}),
		gaps: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "sluice_stream_gaps_total", Help: "Times that a reader was told of frames trimmed or lost.",
		}, []string{"reason"}),
	}
	// A series that starts at zero lets increase() see its first event.
	s.gaps.WithLabelValues(Trimmed)
	s.gaps.WithLabelValues(Lost)
	s.appends = db.NewBatcher(db.BatchOptions[call]{Size: call.size}, s.write)
	s.reads = db.NewBatcher(db.BatchOptions[position]{MaxRows: maxPagesPerQuery}, s.read)
	s.watcher = db.NewWatcher(d, s.poll)
	return s
}

// framesTopic is the hint that a flow's stream has grown.
func framesTopic(flow uuid.UUID) string { return "stream:" + flow.String() }
