package flow

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/google/uuid"
)

// seed is what makes a step's key and its jitter its own, and the same on every machine.
func (m *Machine) seed(path string, keyRun, salt int) [sha256.Size]byte {
	data := append(make([]byte, 0, 128), m.flow.UID[:]...)
	data = binary.AppendVarint(binary.AppendVarint(data, int64(keyRun)), int64(salt))
	return sha256.Sum256(append(append(data, m.generationPrefix()...), path...))
}

// idempotencyKey has the form of a random UUID, which some services insist on.
// For a compensate list it is the key of the work that the list undoes.
func (m *Machine) idempotencyKey(n *node) string {
	path := n.path
	if n.role == roleCompensate {
		path = n.ownerPath()
	}
	seed := m.seed(path, n.keyRun, 0)
	key := uuid.UUID(seed[:len(uuid.Nil)])
	key[6], key[8] = key[6]&0x0f|0x40, key[8]&0x3f|0x80
	return key.String()
}
