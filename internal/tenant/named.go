package tenant

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Named is an object that PUT creates or replaces, and DELETE removes.
type Named struct {
	Namespace  int32
	Kind, Name string
	// ETag reads the stored object's, in the transaction of the change. It gives pgx.ErrNoRows if there is none.
	ETag func() (string, error)
}

// Lock keeps others from changing the object until tx ends, and returns its ETag, or "" if there is no object.
func (n Named) Lock(ctx context.Context, tx *db.Tx) (string, error) {
	if err := tenantsql.New(tx).LockName(ctx, tenantsql.LockNameParams{NamespaceID: n.Namespace, Kind: n.Kind, Name: n.Name}); err != nil {
		return "", err
	}
	etag, err := n.ETag()
	if errors.Is(err, pgx.ErrNoRows) {
		return "", nil
	}
	return etag, err
}

// Check refuses a change of an object with the stored ETag, if the precondition of ctx's change rules it out.
func (n Named) Check(ctx context.Context, stored string) error {
	return preconditionOf(ctx).check(n, stored)
}

func preconditionOf(ctx context.Context) Precondition {
	if c := ChangeOf(ctx); c != nil {
		return c.Precondition
	}
	return Precondition{}
}

// BeginPut comes before the write of an object whose ETag will be next. It locks the name, checks the
// precondition and queues the audit entry. Putting what is stored changes nothing, and so passes any
// precondition and has no entry. repeat is set if it had one: it is most likely a request that was sent again.
func (n Named) BeginPut(ctx context.Context, tx *db.Tx, next string) (repeat bool, err error) {
	stored, err := n.Lock(ctx, tx)
	if err != nil || stored == next {
		return preconditionOf(ctx).given(), err
	}
	if err := n.Check(ctx, stored); err != nil {
		return false, err
	}
	return false, Audit(ctx, tx, nil)
}

// BeginDelete is BeginPut for a delete. An absent object is a NotFound fault, whatever the precondition.
func (n Named) BeginDelete(ctx context.Context, tx *db.Tx) error {
	if !isName(n.Name) {
		return fault.Missing(n.Kind, n.Name)
	}
	stored, err := n.Lock(ctx, tx)
	if err != nil {
		return err
	}
	if stored == "" {
		return fault.Missing(n.Kind, n.Name)
	}
	if err := n.Check(ctx, stored); err != nil {
		return err
	}
	return Audit(ctx, tx, nil)
}

// queryNamed runs a query for one named object. An invalid name or no row is a NotFound fault.
func queryNamed[Row any](kind, name string, query func() (Row, error)) (row Row, err error) {
	if !isName(name) {
		return row, fault.Missing(kind, name)
	}
	if row, err = query(); errors.Is(err, pgx.ErrNoRows) {
		return row, fault.Missing(kind, name)
	}
	return row, err
}

// isName reports whether anything could have this name. Lookups check it first,
// because PostgreSQL answers text such as a NUL with an error instead of no rows.
func isName(name string) bool { return payload.CheckName("name", name) == nil }
