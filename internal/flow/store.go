package flow

import (
	"maps"
	"slices"
	"strings"
)

// scanRecords is how many records one read of a series asks for.
const scanRecords = 1024

// cachedRecord is a record that a Machine has read or written. With neither body nor
// node, the record does not exist.
type cachedRecord struct {
	body    []byte
	node    *node // the body decoded, and from then on the truth
	changed bool
	unsaved bool // made by this Machine, so deleting it needs no write
}

func (m *Machine) load(key string) cachedRecord {
	s, ok := m.cache[key]
	if !ok {
		s.body = must(m.reader.Record(key))
		m.spendRead(len(s.body))
		m.cache[key] = s
	}
	return s
}

// read decodes a record into s, and reports whether it exists.
func (m *Machine) read(key string, s stored) bool {
	body := m.load(key).body
	decode(body, s)
	return body != nil
}

// insert writes a record that does not exist, or that is never deleted.
func (m *Machine) insert(key string, s stored) {
	old, known := m.cache[key]
	m.put(key, s, !known || old.unsaved || old.body == nil && !old.changed)
}

// write writes a record that may exist.
func (m *Machine) write(key string, s stored) {
	old, known := m.cache[key]
	m.put(key, s, old.unsaved || known && old.body == nil && !old.changed)
}

func (m *Machine) put(key string, s stored, unsaved bool) {
	body := encode(s)
	m.spendBytes(len(body))
	m.cache[key] = cachedRecord{body: body, changed: true, unsaved: unsaved}
}

func (m *Machine) remove(key string) { m.cache[key] = cachedRecord{changed: !m.cache[key].unsaved} }

// prefetch reads in one go the records of a series numbered from up to end, or
// as many as one scan gives, unless the Machine has them all.
func (m *Machine) prefetch(series string, from, end int) {
	for from < end && m.has(numbered(series, from)) {
		from++
	}
	if end-from < 2 {
		return
	}
	after := ""
	if from > 0 {
		after = numbered(series, from-1)
	}
	m.scan(series, after, min(end-from, scanRecords))
}

// prefetchSparse is prefetch for a range that one scan covers, and that may have gaps, as
// the steps of a graph do. It notes which records are absent, so that none costs a read.
func (m *Machine) prefetchSparse(series string, from, end int) {
	m.prefetch(series, from, end)
	for i := from; i < end-1; i++ { // prefetch leaves a lone last record unread
		if key := numbered(series, i); !m.has(key) {
			m.cache[key] = cachedRecord{}
		}
	}
}

func (m *Machine) has(key string) bool {
	_, ok := m.cache[key]
	return ok
}

// scan reads part of a series, and returns the key to go on after, if any.
func (m *Machine) scan(series, after string, limit int) (last string) {
	records := must(m.reader.Records(series, after, limit))
	m.spendRead(0)
	for _, r := range records {
		m.work += rowWork
		m.spendBytes(len(r.Body))
		if last = r.Key; !m.has(last) {
			m.cache[last] = cachedRecord{body: r.Body}
		}
	}
	if len(records) < limit {
		return ""
	}
	return last
}

// keysOf reads a whole series and returns its keys.
func (m *Machine) keysOf(series string) []string {
	for after := m.scan(series, "", scanRecords); after != ""; {
		after = m.scan(series, after, scanRecords)
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(m.cache)), func(key string) bool {
		return !strings.HasPrefix(key, series)
	})
}

func (m *Machine) changedRecords() []Record {
	var records []Record
	for key, s := range m.cache {
		switch {
		case s.node != nil && s.node.changed:
			records = append(records, Record{key, encode(s.node)})
		case s.changed:
			records = append(records, Record{key, s.body})
		}
	}
	slices.SortFunc(records, func(a, b Record) int { return strings.Compare(a.Key, b.Key) })
	return records
}
