package flow

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
)

// MaxInlineBytes is the size of the largest JSON that a Value holds itself.
const MaxInlineBytes = 256

// hashBytes of SHA-256 tell payloads apart, even when somebody seeks a collision.
const hashBytes = 24

// Value is JSON when that is small, and otherwise a reference to a payload:
// "#", its generation unless that is the first, and its hash. The empty Value is absent.
type Value string

const null Value = "null"

// IsRef reports whether v names a payload.
func (v Value) IsRef() bool { return v != "" && v[0] == '#' }

func hashText(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:hashBytes])
}

// cachedPayload is a payload that a Machine has met. One that it only saw named has no body.
type cachedPayload struct {
	body   []byte
	stored bool
}

// value makes a Value of raw, keeping a large one as a payload.
func (m *Machine) value(raw json.RawMessage) Value {
	if m.generation == 0 || len(raw) <= MaxInlineBytes {
		return m.valueUnder("#", raw)
	}
	return m.valueUnder(string(PayloadsEnd(m.generation)), raw)
}

// PayloadsEnd sorts after the payloads of a generation and of those before it, and before all others.
func PayloadsEnd(generation int) Value { return Value(fmt.Sprintf("#~%016x", generation+1)) }

// lastingPrefix begins the payloads that belong to no generation.
const lastingPrefix = "#~~"

// lastingValue is value for JSON that stays when its generation is removed.
func (m *Machine) lastingValue(raw json.RawMessage) Value { return m.valueUnder(lastingPrefix, raw) }

func (m *Machine) valueUnder(prefix string, raw json.RawMessage) Value {
	switch {
	case len(raw) == 0:
		return null
	case len(raw) <= MaxInlineBytes:
		return Value(raw)
	}
	m.spendBytes(len(raw))
	v := Value(prefix + hashText(raw))
	m.cachePayload(v, cachedPayload{body: raw, stored: m.payloads[v].stored})
	return v
}

// json returns the JSON that v stands for.
func (m *Machine) json(v Value) json.RawMessage {
	if v == "" {
		v = null
	}
	if !v.IsRef() {
		return json.RawMessage(v)
	}
	if body := m.payloads[v].body; body != nil {
		return body
	}
	body := must(m.reader.Payload(v))
	if body == nil {
		abort(fmt.Errorf("payload %s is missing", v))
	}
	m.spendRead(len(body))
	m.cachePayload(v, cachedPayload{body: body, stored: true})
	return body
}

// noteStored remembers references found in stored state, so that their
// payloads are not written again.
func (m *Machine) noteStored(values ...Value) {
	for _, v := range values {
		if v.IsRef() {
			m.cachePayload(v, cachedPayload{body: m.payloads[v].body, stored: true})
		}
	}
}

func (m *Machine) cachePayload(v Value, p cachedPayload) {
	if m.payloads == nil {
		m.payloads = map[Value]cachedPayload{}
	}
	m.payloads[v] = p
}

func (m *Machine) newPayloads() map[Value][]byte {
	var fresh map[Value][]byte
	for v, p := range m.payloads {
		if p.stored {
			continue
		}
		if fresh == nil {
			fresh = map[Value][]byte{}
		}
		fresh[v] = p.body
	}
	return fresh
}
