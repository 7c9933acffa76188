package tenant

import (
	"cmp"
	"context"
	"sync/atomic"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Change is a request to change something: who asks, for what, and on what condition.
// It travels in a context to the transaction that makes the change, which writes its audit entry.
type Change struct {
	Namespace int32
	KeyName   string
	Action    string // such as limit.put
	Target    string // a name or an id
	Detail    Detail
	Precondition

	audited atomic.Bool // a change that takes several transactions has one entry
}

// Detail is what an audit entry says besides its action and target. It never holds a payload or a secret.
type Detail = map[string]any

type changeKey struct{}

// WithChange says which request ctx's work is for.
func WithChange(ctx context.Context, c *Change) context.Context {
	return context.WithValue(ctx, changeKey{}, c)
}

// ChangeOf returns the change that ctx is for, or nil for work that is not audited.
func ChangeOf(ctx context.Context) *Change {
	c, _ := ctx.Value(changeKey{}).(*Change)
	return c
}

// Audit queues the entry of ctx's change, if it has one, in the transaction that makes the change.
func Audit(ctx context.Context, tx *db.Tx, detail Detail) error {
	return AuditTarget(ctx, tx, "", detail)
}

// AuditTarget is Audit for a change whose request does not name its target.
func AuditTarget(ctx context.Context, tx *db.Tx, target string, detail Detail) error {
	return ChangeOf(ctx).Audit(ctx, tx, target, detail)
}

// Audit queues the change's entry. A target or a detail that is given replaces the change's own. c may be nil.
func (c *Change) Audit(ctx context.Context, tx *db.Tx, target string, detail Detail) error {
	if c == nil || c.audited.Load() {
		return nil
	}
	tx.AfterCommit(func() { c.audited.Store(true) })
	return c.auditIn(ctx, tx, c.Namespace, target, detail)
}

func (c *Change) auditIn(ctx context.Context, tx *db.Tx, namespace int32, target string, detail Detail) (err error) {
	entry := tenantsql.AddAuditEntryParams{NamespaceID: namespace, KeyName: c.KeyName, Action: c.Action, Target: cmp.Or(target, c.Target)}
	if detail == nil {
		detail = c.Detail
	}
	if len(detail) > 0 {
		if entry.Detail, err = payload.Marshal(detail); err != nil {
			return err
		}
	}
	return tenantsql.New(tx).AddAuditEntry(ctx, entry)
}
