package queue

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"time"

	"github.com/google/uuid"
)

// Where each part of a place ends. The layout is explained in queries/functions/03_places.sql.
const (
	namespaceEnd   = 4
	rankEnd        = 8
	fairnessKeyEnd = 13
	laneEnd        = 16
	routeBytes     = 8
)

// postgresEpoch is the zero of PostgreSQL's binary timestamps.
var postgresEpoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func laneOf(t *NewTask) []byte {
	lane := make([]byte, laneEnd)
	binary.BigEndian.PutUint32(lane, uint32(t.Namespace))
	binary.BigEndian.PutUint32(lane[namespaceEnd:], uint32(math.MaxInt32-int64(t.Priority)))
	if t.FairnessKey != "" {
		hash := digest(t.FairnessKey)
		copy(lane[rankEnd:], hash[:])
	}
	// Tasks that wait for a limit share a lane whatever they call, and so keep their order.
	if t.Host != "" && len(t.Limits) == 0 {
		hash := digest(t.Host)
		copy(lane[fairnessKeyEnd:], hash[:])
	}
	return lane
}

func placeAt(lane string, at time.Time) string {
	return string(binary.BigEndian.AppendUint64([]byte(lane), uint64(at.Sub(postgresEpoch).Microseconds())))
}

// digest hashes a list of strings so that no two lists give the same bytes.
func digest(parts ...string) uuid.UUID {
	text := make([]byte, 0, 128)
	for _, part := range parts {
		text = append(binary.AppendUvarint(text, uint64(len(part))), part...)
	}
	sum := sha256.Sum256(text)
	return uuid.UUID(sum[:16])
}
