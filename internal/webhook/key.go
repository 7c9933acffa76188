package webhook

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// key identifies a delivery: one flow, and which of its endings.
type key struct {
	flowUID uuid.UUID
	replays int32
}

const (
	keyBytes = len(uuid.UUID{}) + 4
	idPrefix = "msg_"
)

func (k key) appendTo(packed []byte) []byte {
	return binary.BigEndian.AppendUint32(append(packed, k.flowUID[:]...), uint32(k.replays))
}

func unpackKey(packed []byte) key {
	return key{uuid.UUID(packed[:keyBytes-4]), int32(binary.BigEndian.Uint32(packed[keyBytes-4:]))}
}

func (k key) compare(other key) int {
	return cmp.Or(bytes.Compare(k.flowUID[:], other.flowUID[:]), cmp.Compare(k.replays, other.replays))
}

// id is the delivery's public name, and its webhook-id header.
func (k key) id() string { return idPrefix + hex.EncodeToString(k.appendTo(nil)) }

func parseID(id string) (key, bool) {
	digits, prefixed := strings.CutPrefix(id, idPrefix)
	packed, err := hex.DecodeString(digits)
	if !prefixed || err != nil || len(packed) != keyBytes {
		return key{}, false
	}
	return unpackKey(packed), true
}

// maxPerJob bounds the deliveries in one job, and keeps its row under the size
// at which PostgreSQL would compress it.
const maxPerJob = 64

// sendArgs is the job that attempts some deliveries to one origin. A job costs
// more than a request, so first attempts share one.
type sendArgs struct {
	Origin string `json:"origin"`
	Turn   int32  `json:"turn"`
	Keys   []byte `json:"keys"` // packed, because River would index each element of an array
}

func (sendArgs) Kind() string { return "send_webhooks" }

func newSendArgs(origin string, turn int32, keys ...key) sendArgs {
	packed := make([]byte, 0, len(keys)*keyBytes)
	for _, k := range keys {
		packed = k.appendTo(packed)
	}
	return sendArgs{Origin: origin, Turn: turn, Keys: packed}
}

// columns gives the keys as a query takes them.
func (a sendArgs) columns() (flowUIDs []uuid.UUID, replays []int32) {
	for packed := range slices.Chunk(a.Keys, keyBytes) {
		k := unpackKey(packed)
		flowUIDs, replays = append(flowUIDs, k.flowUID), append(replays, k.replays)
	}
	return flowUIDs, replays
}
