package wire

import "time"

// The defaults and bounds of the worker protocol that both of its sides must know.
const (
	// DefaultLease is the length of a lease when a claim names none.
	DefaultLease = 30 * time.Second
	// DefaultCategory is a failure's category when its report names none.
	DefaultCategory = "application"
	// MaxMessageBytes is the length to which a failure's message is cut.
	MaxMessageBytes = 16 << 10
	// MinDeferral is the shortest time for which a task is deferred.
	MinDeferral = time.Millisecond
	// MaxDeferral is the longest.
	MaxDeferral = 24 * time.Hour
	// MaxUnanswered is how many earlier exchanges one may name as unanswered.
	MaxUnanswered = 16
)

// The bounds of the window of GET /v1/stats.
const (
	MinStatsWindow = time.Minute
	MaxStatsWindow = 30 * 24 * time.Hour
)
