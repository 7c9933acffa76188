package queue

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Bounds on a claim.
const (
	MaxClaim       = 1000     // tasks in one answer
	MaxClaimBytes  = 16 << 20 // no task is added once an answer's inputs have reached this
	MaxActivities  = 256
	MaxWorkerBytes = 256
	// LocalityWait is how long a task waits for a worker in the locality that it prefers.
	LocalityWait = 2 * time.Second
)

// Request asks for tasks. Its defaults are the caller's to fill in.
type Request struct {
	Namespace    int32
	Worker       string
	Activities   []string
	Capabilities []string
	Locality     string
	Isolation    string
	Max          int // at most MaxClaim are given
	Wait         time.Duration
	LeaseLength  time.Duration
	// MaxBytes lowers MaxClaimBytes, unless it is zero. Waiters that share a batch pool theirs.
	MaxBytes int
	// Room, if set, gives Max and MaxBytes anew whenever a claim is made for the request, since a worker's room grows while it waits.
	Room func() (tasks, bytes int)
	// Skip names Groups whose tasks are left out. A request with any does not wait.
	Skip []string

	next *NextClaim // set by NextClaim.Request
}

// checked returns r with its lists as sorted sets, or a fault that points into the claim's body.
func (r Request) checked() (Request, error) {
	switch {
	case r.Worker == "":
		return r, fault.Field("/worker", "name the worker, so that history can say who ran each task")
	case len(r.Activities) == 0:
		return r, fault.Field("/activities", "list at least one activity that this worker runs")
	case len(r.Activities) > MaxActivities:
		return r, fault.Field("/activities", "there are %d activities; the limit is %d", len(r.Activities), MaxActivities)
	case r.Max < 1:
		return r, fault.Field("/max_tasks", "max_tasks must be 1 or more")
	case r.Wait < 0:
		return r, fault.Field("/wait_ms", "wait_ms must be 0 or more")
	case r.LeaseLength < time.Millisecond:
		return r, fault.Field("/lease_ms", "lease_ms must be 1 or more")
	}
	for _, err := range []error{
		payload.CheckText("/worker", r.Worker, MaxWorkerBytes),
		payload.CheckText("/locality", r.Locality, policy.MaxAttributeBytes),
		payload.CheckText("/isolation_level", r.Isolation, policy.MaxAttributeBytes),
	} {
		if err != nil {
			return r, err
		}
	}
	for i, activity := range r.Activities {
		err := payload.CheckName("activity", activity)
		if activity == "http" && r.Namespace != AllNamespaces {
			err = fault.Field("", "the activity \"http\" is built in, and only Sluice's own workers run it")
		}
		if err != nil {
			return r, fault.Under(fmt.Sprintf("/activities/%d", i), err)
		}
	}
	capabilities, err := policy.CheckCapabilities(r.Capabilities)
	if err != nil {
		return r, fault.Under("/capabilities", err)
	}
	r.Capabilities = append([]string{}, capabilities...)
	r.Activities = slices.Compact(slices.Sorted(slices.Values(r.Activities)))
	r.Max, r.MaxBytes = min(r.Max, MaxClaim), min(r.MaxBytes, MaxClaimBytes)
	if len(r.Skip) > 0 {
		r.Wait = 0
	}
	return r, nil
}

// room is how many tasks the request can take now, and the bytes of input at which it takes no more.
func (r *Request) room() (tasks, bytes int) {
	if r.Room != nil {
		tasks, bytes = r.Room()
	}
	return max(tasks, r.Max), max(bytes, cmp.Or(r.MaxBytes, MaxClaimBytes))
}

// matches reports whether a claim could take a new task at once, were it ready. fn.match_routes is the same rule in SQL.
func (r *Request) matches(t *NewTask) bool {
	return (r.Namespace == AllNamespaces || r.Namespace == t.Namespace) && slices.Contains(r.Activities, t.Activity) &&
		(t.Routing.Isolation == "" || t.Routing.Isolation == r.Isolation) && (t.Routing.Locality == "" || t.Routing.Locality == r.Locality) &&
		!slices.ContainsFunc(t.Routing.Capabilities, func(c string) bool { return !slices.Contains(r.Capabilities, c) })
}

// groupKey is the same for requests that can take the same tasks.
func (r Request) groupKey() string {
	hash := digest(slices.Concat([]string{strconv.Itoa(int(r.Namespace)), r.Locality, r.Isolation}, r.Activities, []string{""}, r.Capabilities)...)
	return string(hash[:])
}
