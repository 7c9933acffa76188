package pace

import (
	"slices"
	"time"
)

const (
	// rescanPauseFactor keeps a repeated scan to about a fortieth of the time.
	rescanPauseFactor = 40
	// maxRescanPause bounds how late whatever the scan looks for is found.
	maxRescanPause = 10 * time.Second
)

// Rescan spaces out a repeated scan that slows down as dead rows pile up, as they do
// while a snapshot is open. The zero value is ready to use.
type Rescan struct {
	took [4]time.Duration // the latest scans; one slow scan says only that the machine was busy
}

// Took records how long a scan took.
func (r *Rescan) Took(d time.Duration) {
	copy(r.took[1:], r.took[:])
	r.took[0] = d
}

// Extra is how much to add to the usual period between scans. It is a whole number of periods.
func (r *Rescan) Extra(period time.Duration) time.Duration {
	return min(rescanPauseFactor*slices.Min(r.took[:]), maxRescanPause-period).Truncate(period)
}
