package flow

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// generations is what a flow that continues keeps in its header.
type generations struct {
	earlierVersions []earlierVersion // of this generation, by revision

	generation   int    // how many have ended
	seqBefore    int64  // of the last history entry of those
	numberBefore int64  // of their last task, timer or call
	nextVersion  int32  // while the root closes for a continue step: the version that it chose
	sweptTo      string // while the last generation's records are deleted: the last key, or the kind to begin with

	generationBegan instant // only of a traced flow, from its second generation on
}

// sweptKinds are the records that end with their generation, in key order. Any other kind carries over.
var sweptKinds = []string{checkpointRecord, chunkRecord, listRecord, partRecord, stepRecord, undoRecord}

// sweepRecords is how many records one transition deletes.
const sweepRecords = 128

// generationPrefix keeps the keys and children of each generation apart. The first has none.
func (m *Machine) generationPrefix() string {
	if m.generation == 0 {
		return ""
	}
	return "g" + strconv.Itoa(m.generation+1) + ":"
}

// continuing reports whether the root's outcome leads to another generation.
func (m *Machine) continuing() bool { return m.nextVersion != 0 && m.onExitPath(&m.root) }

// nextGeneration starts the root's work again, once all beneath it has ended. The flow's
// deadline and the limits that it holds go on.
func (m *Machine) nextGeneration() {
	old := m.root
	if m.generation == 0 && !m.keepUnreadSignals() {
		m.yield(&m.root)
		return
	}
	if m.nextDefinition == nil {
		var ok bool
		if _, m.nextDefinition, ok = m.findVersion(&m.root, m.nextVersion); !ok {
			return
		}
	}
	m.keepFirstStart()
	m.endSpan(&m.root)
	m.emit(EndGeneration{Generation: m.generation + 1, FirstSeq: m.seqBefore + 1, LastSeq: m.lastSeq})
	m.useVersion(m.nextVersion, m.nextDefinition)
	m.generations = generations{generation: m.generation + 1, seqBefore: m.lastSeq, numberBefore: m.lastNumber, sweptTo: sweptKinds[0]}
	m.nextDefinition, m.beganGeneration = nil, true
	if m.flow.Traced {
		m.generationBegan = instantOf(m.now)
	}
	m.bulk = 0
	m.signals, m.lastFanOut, m.earlierFanOut = 0, Progress{}, Progress{}

	// Payloads go with their generation, so what carries over is stored again.
	m.keepCompensationFailures()
	m.input = m.value(m.json(old.value))
	if m.flow.Input = m.input; m.summary != "" {
		m.summary = m.value(m.json(m.summary))
	}
	m.record(Entry{Type: EntryFlowStarted, Input: m.input})

	for key, cached := range m.cache {
		if slices.Contains(sweptKinds, key[:1]) && (cached.node != nil || cached.body != nil) {
			m.remove(key)
		}
	}
	m.top = node{key: listRecord}
	m.startDeadline(m.startNode(&node{
		key: stepRecord, phase: ready, flags: flagUndoScope | old.flags&flagMasked, replayState: replayState{run: m.run(), firstRun: m.run(), floor: m.run()},
		stepFields: stepFields{startedAt: old.startedAt, hold: old.hold, held: old.held},
	}))
}

// sweep deletes some of the last generation's records. The root begins once there are none.
func (m *Machine) sweep() {
	kind, after := m.sweptTo[:1], m.sweptTo
	if after == kind {
		after = ""
	}
	records := must(m.reader.Records(kind, after, sweepRecords))
	m.spendRead(0)
	for _, r := range records {
		m.work += transitionWork
		m.spendBytes(len(r.Body))
		m.cache[r.Key], m.sweptTo = cachedRecord{changed: true}, r.Key
	}
	if len(records) < sweepRecords {
		m.sweptTo = ""
		if next := slices.Index(sweptKinds, kind) + 1; next < len(sweptKinds) {
			m.sweptTo = sweptKinds[next]
		}
	}
	m.push(&m.root)
}

// keepUnreadSignals moves some of the first generation's unread signals out of its
// payloads, and reports whether none is left. Later generations store signals whole.
func (m *Machine) keepUnreadSignals() bool {
	if m.mailboxes == 0 {
		return true
	}
	moved := 0
	for _, key := range slices.Sorted(slices.Values(m.keysOf(signalRecord))) {
		var signal storedSignal
		if !m.read(key, &signal) || !Value(signal.value).IsRef() || strings.HasPrefix(signal.value, lastingPrefix) {
			continue
		}
		if moved >= payload.MaxBytes {
			return false
		}
		body := m.json(Value(signal.value))
		moved += len(body) + readWork*bytesPerWork
		signal.value = string(m.lastingValue(body))
		m.write(key, &signal)
	}
	return true
}

// firstStart is the version and input that a flow was started with. It is zero while they are still the flow's.
type firstStart struct {
	firstVersion int32
	firstInput   Value
}

// keepFirstStart must be called before the flow's version or input changes.
func (m *Machine) keepFirstStart() {
	if m.firstVersion == 0 {
		m.setFirstStart(m.json(m.flow.Input))
	}
}

func (m *Machine) setFirstStart(input json.RawMessage) {
	if m.firstVersion == 0 {
		m.firstVersion = m.flow.Version
	}
	m.firstInput = m.lastingValue(input)
	m.needFormat(2)
}

// useVersion puts the flow on a version of its definition.
func (m *Machine) useVersion(version int32, d *definition.Definition) {
	m.keepFirstStart()
	m.flow.Version, m.flow.Definition, m.newVersion = version, d, version
	m.needFormat(d.Format)
}

// Outline is what State.Data tells of a flow without its definition or records.
type Outline struct {
	Generation int   // from 1
	SeqBefore  int64 // of the last history entry of earlier generations
	Summary    Value

	FirstVersion int32 // zero if the version and input are still those of the first start
	FirstInput   Value

	numberBefore int64
}

// IsEarlier reports whether a task belongs to an earlier generation.
func (o Outline) IsEarlier(task int64) bool { return task%compensationBase <= o.numberBefore }

// ReadOutline reads State.Data.
func ReadOutline(data []byte) (Outline, error) {
	m := new(Machine)
	err := m.guard(func() { decode(data, &m.header) })
	return m.Outline(), err
}

// Outline describes the flow as the Machine has it.
func (m *Machine) Outline() Outline {
	return Outline{m.generation + 1, m.seqBefore, m.summary, m.firstVersion, m.firstInput, m.numberBefore}
}
