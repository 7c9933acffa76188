package queue

import (
	"slices"
)

// Groups names the class, namespace, fairness key and host that a task belongs to, each
// within the one before. A name is the class's byte and then the start of the task's place.
type Groups [4]string

func groupsOf(route, place []byte) Groups {
	lane := string(route[:1]) + string(place[:laneEnd])
	return Groups{lane[:1], lane[:1+namespaceEnd], lane[:1+fairnessKeyEnd], lane}
}

// nextWaiters returns the waiters that the next batch is for. One that skips
// groups gets a batch to itself, since the others want those groups' tasks.
func nextWaiters(waiters []*waiter) []*waiter {
	if i := slices.IndexFunc(waiters, func(w *waiter) bool { return len(w.Skip) > 0 }); i >= 0 {
		return []*waiter{waiters[i]}
	}
	return slices.Clone(waiters)
}
