// Package queue decides which task runs next, and who may write its result.
//
// Methods that take a *db.Tx run in the engine's transaction, which must
// already have locked the flows concerned. The rest never lock a flow.
//
// A call of Claim becomes a waiter (waiter.go) in a claim group (group.go), which sends one
// claim batch at a time (batch.go). Fairness, limits and budgets are decided by the SQL
// functions in queries/functions. docs/contribute/queue.md defines the words.
package queue

import (
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/policy"
)

// AllNamespaces stands for the built-in worker, which serves every namespace.
const AllNamespaces int32 = 0

// TaskID names a task. Its flow numbers it.
type TaskID struct {
	Flow uuid.UUID
	Seq  int64
}

// LimitKey is one key of one limit.
type LimitKey struct {
	Name string
	Key  string
}

// NewTask is work to queue. Without an activity it is a hold: it takes its
// limits, tells its flow so, and keeps them until it is ended.
type NewTask struct {
	TaskID
	Namespace      int32
	Step           string
	Activity       string
	Class          policy.Class
	Priority       int32
	FairnessKey    string
	Host           string // that an http task calls
	Routing        policy.Routing
	Limits         []LimitKey
	Budgets        []string
	Charged        []string      // budgets that are charged, but do not hold it back
	Timeout        time.Duration // from the claim; zero for none
	Input          []byte        // a value, whose payload row must be written first
	InputJSON      []byte        // what Input stands for, if that is at hand
	Metadata       []byte        // which the queue does not read
	HasCheckpoints bool
	Paused         bool // its flow is paused
}

// Ending deletes a task. Verb goes on the receipt if a lease was on it.
type Ending struct {
	TaskID
	Verb Verb
}

// Requeuing ends a task's lease and queues it again. Without a delay it keeps
// its place. If its flow has been paused, it waits for Resume.
type Requeuing struct {
	TaskID
	Verb       Verb
	After      time.Duration
	HoldLimits bool // also hold back its limit keys for that long
}
