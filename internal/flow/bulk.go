package flow

// inBulk is 1 during a run that an operation began by a replay, its own or an ancestor's. The first
// release drops it, which costs the flow only its lane.
type inBulk int

func bulkIf(on bool) inBulk {
	if on {
		return 1
	}
	return 0
}

// laneKey is the fairness key under which a task queues. Flows that are replayed in bulk
// get a key beside their own, so that other flows take turns with them and never queue behind them all.
func (m *Machine) laneKey(fairnessKey string) string {
	if m.bulk == 0 {
		return fairnessKey
	}
	return fairnessKey + "\x00bulk" // no user's key holds a NUL
}
