package flow

import (
	"encoding/binary"
	"strconv"
	"strings"
)

// The first byte of a record's key says what it holds. A series of records
// adds a NUL and then a name or a number, so that one scan reads it in order.
const (
	stepRecord       = "s" // path
	listRecord       = "l" // path; or the owner's path and a number
	chunkRecord      = "i" // a for_each's path and a number: some of its items
	partRecord       = "r" // a for_each's path and a number: some of its results
	checkpointRecord = "c" // a task's path and a name
	undoRecord       = "u" // a scope's key and a number
	mailboxRecord    = "q" // a signal's name, or a topic
	signalRecord     = "m" // a signal's name and a number
	signalKeyRecord  = "k" // the hash of a signal's name and idempotency key, or of a link that was answered
	backlogRecord    = "w" // a number
	parkedRecord     = "p" // a number
	failuresRecord   = "f" // a number: a compensation that failed
)

const numberBytes = 4

func series(kind, owner string) string { return kind + owner + "\x00" }

func numbered(series string, number int) string {
	var suffix [numberBytes]byte
	binary.BigEndian.PutUint32(suffix[:], uint32(number)) //nolint:gosec // nothing is numbered that high
	return series + string(suffix[:])
}

func joinPath(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + "." + name
}

func parentPath(path string) string { return path[:max(strings.LastIndexByte(path, '.'), 0)] }

func itemPath(owner string, index int) string { return owner + "[" + strconv.Itoa(index) + "]" }

// listKeyAt returns the key of the list whose steps lie under path.
func listKeyAt(path string) string {
	if owner, index, ok := splitItemPath(path); ok {
		return numbered(series(listRecord, owner), index)
	}
	return listRecord + path
}

func splitItemPath(path string) (owner string, index int, ok bool) {
	open := strings.LastIndexByte(path, '[')
	if open < 0 || !strings.HasSuffix(path, "]") {
		return path, 0, false
	}
	index, err := strconv.Atoi(path[open+1 : len(path)-1])
	return path[:open], index, err == nil
}

// Keys lists records that applying the event is likely to read, for the engine
// to fetch in one go. Some may not exist.
func Keys(event Event) []string {
	switch e := event.(type) {
	case TimerFired:
		return ancestorKeys(e.Tag)
	case EventArrived:
		return ancestorKeys(e.Step)
	case ChildStarted:
		return ancestorKeys(e.Step)
	case ChildEnded:
		return ancestorKeys(e.Step)
	case SignalArrived:
		if e.IdempotencyKey != "" {
			return []string{mailboxRecord + e.Name, signalKey(e)}
		}
		return []string{mailboxRecord + e.Name}
	case LinkUsed:
		return append(Keys(e.Signal), answerKey(e.Link))
	case CheckpointSaved:
		return append(ancestorKeys(e.Step), checkpointKey(e.Step, e.Name))
	case TaskAwaited:
		keys := ancestorKeys(e.Step)
		for _, step := range e.Steps {
			keys = append(keys, checkpointKey(e.Step, step.Name))
		}
		return keys
	case taskEvent:
		return ancestorKeys(e.ref().Step)
	}
	return nil
}

// ancestorKeys lists a step and whatever may lie above it.
func ancestorKeys(path string) []string {
	if path == "" {
		return nil
	}
	keys := []string{stepRecord + path}
	for path = parentPath(path); path != ""; path = parentPath(path) {
		owner, _, _ := splitItemPath(path)
		keys = append(keys, listKeyAt(path), stepRecord+owner)
	}
	return keys
}
