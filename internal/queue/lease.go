package queue

import (
	"encoding/base64"
	"encoding/binary"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/fault"
)

// Lease is one holder's expiring right to write to a task.
type Lease struct {
	TaskID
	Epoch int32
}

const leaseBytes = 16 + 8 + 4

var errNoLease = fault.New(fault.NotFound, "not_found", "there is no such lease in this namespace: use the `lease` of a claimed task, unchanged")

// String gives the lease's URL-safe form.
func (l Lease) String() string {
	b := append(make([]byte, 0, leaseBytes), l.Flow[:]...)
	b = binary.BigEndian.AppendUint64(b, uint64(l.Seq))
	b = binary.BigEndian.AppendUint32(b, uint32(l.Epoch))
	return base64.RawURLEncoding.EncodeToString(b)
}

// ParseLease undoes Lease.String. Anything else is a NotFound fault.
func ParseLease(s string) (Lease, error) {
	b, err := base64.RawURLEncoding.Strict().DecodeString(s)
	if err != nil || len(b) != leaseBytes {
		return Lease{}, errNoLease
	}
	return Lease{
		TaskID: TaskID{Flow: uuid.UUID(b[:16]), Seq: int64(binary.BigEndian.Uint64(b[16:]))},
		Epoch:  int32(binary.BigEndian.Uint32(b[24:])),
	}, nil
}

// Verb is how a lease ended.
type Verb string

// The verbs. A holder writes the first five, and the engine the rest.
const (
	VerbComplete  Verb = "complete"
	VerbFail      Verb = "fail"
	VerbDefer     Verb = "defer"
	VerbRelease   Verb = "release"
	VerbAwait     Verb = "await"
	VerbExpired   Verb = "expired"
	VerbTimedOut  Verb = "timed_out"
	VerbCancelled Verb = "cancelled"
)

// Reason is why a lease can write no more.
type Reason string

// The reasons.
const (
	Expired   Reason = "expired"
	TakenOver Reason = "taken_over"
	Cancelled Reason = "cancelled"
	TimedOut  Reason = "timed_out"
	Gone      Reason = "gone"
	Foreign   Reason = "foreign" // it is another namespace's
)

var explanations = map[Reason]string{
	Expired:   "it expired before it was renewed; send heartbeats more often, or claim with a longer lease_ms",
	TakenOver: "the task has been claimed again since",
	Cancelled: "its task was cancelled",
	TimedOut:  "the attempt ran past its timeout",
	Gone:      "its task has ended or was handed back",
}

// Fault is the Conflict `lease_lost`, with the reason as a member. A Foreign lease is not found.
func (r Reason) Fault() *fault.Error {
	if r == Foreign {
		return errNoLease
	}
	return fault.New(fault.Conflict, "lease_lost", "the lease is lost: %s. Stop working on the task", explanations[r]).
		With("reason", string(r))
}

// Write is what a lease's holder means to do. Verb is empty for a write that
// does not end the lease, such as a checkpoint.
type Write struct {
	Lease
	Namespace int32 // the caller's
	Verb      Verb
}

// Standing is Fence's answer about one Write. It is live, a repeat, or lost.
type Standing struct {
	Repeat bool   // this verb has already taken effect: answer as if it had now
	Lost   Reason // empty unless the write is refused
	Busy   bool   // TryFence only: the task is locked, so ask again

	// Current says that the lease is the task's latest, and has not been ended. It is live,
	// or else Expired or TimedOut and not yet reclaimed. Only then are the fields below set.
	Current   bool
	Step      string
	Activity  string
	Worker    string
	ClaimedAt time.Time
	Metadata  []byte
	Gated     bool // it has limits or budgets
}

// Live reports whether the write may go ahead.
func (s Standing) Live() bool { return s.Current && s.Lost == "" && !s.Busy }
