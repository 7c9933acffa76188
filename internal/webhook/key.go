package webhook

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/hex"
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
