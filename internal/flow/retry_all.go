package flow

import "slices"

// retriesPerEvent is how many steps' records one RetryAllRequested looks at.
const retriesPerEvent = 512

// RetryAllRequested is RetryRequested for every step. One event looks at a bounded number of
// steps, so send another, with the Machine's RetriedThrough as After, until that is empty.
type RetryAllRequested struct {
	After string
	Key   string // the name of the API key that asks
}

func (RetryAllRequested) event() {}

// RetriedThrough says where the Machine's last RetryAllRequested stopped. It is empty if no step is left.
func (m *Machine) RetriedThrough() string { return m.retriedThrough }

func (m *Machine) retryAll(e RetryAllRequested) error {
	if err := m.checkLive(); err != nil {
		return err
	}
	if m.retriedThrough = ""; m.sweptTo != "" {
		return nil // the records are the last generation's
	}
	records := must(m.reader.Records(stepRecord, e.After, retriesPerEvent))
	m.spendRead(0)
	var waiting []*node
	var around []string
	for _, r := range records {
		m.work += rowWork
		m.spendBytes(len(r.Body))
		if !m.has(r.Key) {
			m.cache[r.Key] = cachedRecord{body: r.Body}
		}
		if n := m.find(r.Key); n != nil && n.run == m.run() && n.phase == working && n.live == 0 {
			waiting, around = append(waiting, n), append(around, ancestorKeys(n.path)...)
		}
	}
	m.readAhead(slices.Compact(slices.Sorted(slices.Values(around))))
	for _, n := range waiting {
		if m.whyNotOpen(n) == "" {
			m.retryNow(n, Mending{n.path, e.Key})
		}
	}
	if len(records) == retriesPerEvent {
		m.retriedThrough = records[len(records)-1].Key
	}
	m.allowance = max(m.allowance, m.Work()+MachineWork)
	return nil
}
