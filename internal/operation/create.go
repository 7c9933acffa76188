package operation

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Bounds on operations.
const (
	MaxIDs       = 50_000
	MaxRunning   = 100 // in one namespace
	MinPerSecond = 0.001

	// answerWithin is how long Create goes on choosing flows, or counting for a dry run, before it leaves the rest to workers.
	answerWithin = 3 * time.Second
)

// Request is wire.NewOperation with its filter as it was sent.
type Request struct {
	Action    wire.OperationAction `json:"action"`
	Filter    json.RawMessage      `json:"filter"`
	IDs       *[]string            `json:"ids"`
	Options   json.RawMessage      `json:"options"`
	PerSecond *float64             `json:"per_second"`
	DryRun    bool                 `json:"dry_run"`
}

// Caller says who asks for an operation.
type Caller struct {
	Namespace      int32
	KeyName        string
	IdempotencyKey string // empty for none
}

var errRepeated = errors.New("the idempotency key is taken")

// Create stores an operation, or returns the one that the same request made before.
func (o *Operations) Create(ctx context.Context, by Caller, r Request) (_ wire.Operation, created bool, err error) {
	began := time.Now()
	row, ids, err := r.check(by)
	if err != nil {
		return wire.Operation{}, false, err
	}
	id, found, err := o.findRepeat(ctx, row)
	if err == nil && !found {
		if id, err = row.ID, o.begin(ctx, row, ids, began.Add(answerWithin)); errors.Is(err, errRepeated) {
			id, found, err = o.findRepeat(ctx, row)
		}
	}
	if err != nil {
		return wire.Operation{}, false, err
	}
	// It is stored, so it must not be refused as overloaded, which says that nothing was.
	op, err := o.Get(pace.WithAccount(ctx, nil), by.Namespace, id.String())
	return op, !found, err
}

// check returns the operation's row, and its ids in order, each once.
func (r Request) check(by Caller) (row operationsql.InsertParams, ids []string, err error) {
	a, err := readAction(r.Action, r.Options, by.KeyName)
	if err != nil {
		return row, nil, err
	}
	row = operationsql.InsertParams{NamespaceID: by.Namespace, NextTurn: firstTurn, DryRun: r.DryRun || a.dryRun, Action: string(r.Action), KeyName: by.KeyName}
	if !payload.IsNull(r.Options) {
		row.Options = r.Options
	}
	if r.PerSecond != nil {
		if row.PerSecond = *r.PerSecond; row.PerSecond < MinPerSecond {
			return row, nil, fault.Field("/per_second", "per_second must be %v or more, not %v; leave it out for no limit", MinPerSecond, row.PerSecond)
		}
	}
	if by.IdempotencyKey != "" {
		if err := engine.CheckIdempotencyKey(by.IdempotencyKey); err != nil {
			return row, nil, err
		}
		row.IdempotencyKey = &by.IdempotencyKey
	}
	switch hasFilter := !payload.IsNull(r.Filter); {
	case hasFilter && r.IDs != nil:
		err = fault.Field("/ids", "give filter or ids, not both")
	case hasFilter:
		row.Filter, err = checkFilter(r.Filter)
	case r.IDs == nil:
		err = fault.Field("/filter", "give filter or ids, to say which flows to act on")
	case len(*r.IDs) == 0:
		err = fault.Field("/ids", "ids is empty; name at least one flow")
	case len(*r.IDs) > MaxIDs:
		err = fault.New(fault.TooLarge, "too_large", "one operation takes at most %d ids; use a filter, or send the rest in another", MaxIDs).At("/ids")
	default:
		ids = slices.Compact(slices.Sorted(slices.Values(*r.IDs)))
	}
	if err != nil {
		return row, nil, err
	}
	// The options are compared apart, since their members may come in any order.
	asked, err := payload.Marshal([]any{row.Action, row.Filter, ids, row.PerSecond, row.DryRun})
	if err != nil {
		return row, nil, err
	}
	hash := sha256.Sum256(asked)
	row.RequestHash = hash[:]
	row.ID, err = uuid.NewV7()
	return row, ids, err
}

// checkFilter returns a filter as it is stored.
func checkFilter(raw json.RawMessage) ([]byte, error) {
	filter, err := engine.ParseFilter(raw)
	if err != nil {
		return nil, fault.Under("/filter", err)
	}
	return payload.Marshal(filter)
}

func (o *Operations) findRepeat(ctx context.Context, row operationsql.InsertParams) (id uuid.UUID, found bool, err error) {
	if row.IdempotencyKey == nil {
		return id, false, nil
	}
	params := operationsql.ByIdempotencyKeyParams{NamespaceID: row.NamespaceID, IdempotencyKey: *row.IdempotencyKey}
	earlier, err := operationsql.New(o.db.Direct).ByIdempotencyKey(ctx, params)
	if err != nil || len(earlier) == 0 {
		return id, false, err
	}
	if id = earlier[0].ID; !bytes.Equal(earlier[0].RequestHash, row.RequestHash) || !payload.Equal(payload.OrNull(earlier[0].Options), payload.OrNull(row.Options)) {
		err = fault.New(fault.Conflict, "idempotency_key_conflict", "operation %s has this Idempotency-Key, and asks for something else; repeat that request, or use a new key", id)
	}
	return id, true, err
}

// begin stores the operation with its first flows, and goes on with it until the deadline for as long as it changes no flow.
func (o *Operations) begin(ctx context.Context, row operationsql.InsertParams, ids []string, deadline time.Time) error {
	r, err := o.newRunner(operationsql.SluiceOperation{
		ID: row.ID, NamespaceID: row.NamespaceID, Action: row.Action, KeyName: row.KeyName, Filter: row.Filter, Options: row.Options, DryRun: row.DryRun,
	})
	if err != nil {
		return err
	}
	var first selection
	if r.filter != nil {
		first, err = r.search(ctx, "")
	} else {
		first, err = r.lookUp(ctx, ids)
	}
	if err != nil {
		return err
	}
	if err := o.db.Tx(ctx, func(tx *db.Tx) error { return r.insert(ctx, tx, row, first) }); err != nil {
		return err
	}
	defer o.db.Hints.Notify(topicOperations)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	// Workers take over after any error.
	for r.onlyReads = true; ctx.Err() == nil; {
		if n, err := o.passes.Do(ctx, 0, r.advance); err != nil || n.leave {
			break
		}
	}
	return nil
}

func (r *runner) insert(ctx context.Context, tx *db.Tx, row operationsql.InsertParams, first selection) error {
	sql := operationsql.New(tx)
	switch inserted, err := sql.Insert(ctx, row); {
	case err != nil:
		return err
	case len(inserted) == 0:
		return errRepeated
	}
	switch running, err := sql.CountRunning(ctx, row.NamespaceID); {
	case err != nil:
		return err
	case running > MaxRunning:
		return fault.New(fault.Conflict, "too_many_operations", "this namespace has %d operations running; wait for one to end, or cancel one", MaxRunning)
	}
	if err := r.addMembers(ctx, tx, "", first); err != nil || row.DryRun {
		return err
	}
	detail := tenant.Detail{"action": row.Action, "ids": len(first.flows) + len(first.missing)}
	if row.Filter != nil {
		detail = tenant.Detail{"action": row.Action, "filter": json.RawMessage(row.Filter)}
	}
	return tenant.AuditTarget(ctx, tx, r.id.String(), detail)
}
