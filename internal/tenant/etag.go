package tenant

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
)

const etagBytes = 12

// ETag names what a PUT has set, given as JSON. The order of members does not count. It is
// worked out and never stored, so it is also right for what another release has written.
func ETag(spec []byte) string {
	sorted := jsontext.Value(slices.Clone(spec))
	if sorted.Format(jsontext.ReorderRawObjects(true)) != nil {
		sorted = spec
	}
	hash := sha256.Sum256(sorted)
	return quoteETag(hash[:])
}

func quoteETag(hash []byte) string { return `"` + hex.EncodeToString(hash[:etagBytes]) + `"` }

// Precondition holds the values of a request's headers. Each is nil if its header is absent.
type Precondition struct{ IfMatch, IfNoneMatch []string }

func (p Precondition) given() bool { return p.IfMatch != nil || p.IfNoneMatch != nil }

// matches reports whether a header lists an ETag. The quotes may be missing, as a shell easily loses them.
func matches(header []string, etag string, allowWeak bool) bool {
	for listed := range strings.SplitSeq(strings.Join(header, ","), ",") {
		if listed = strings.TrimSpace(listed); allowWeak {
			listed = strings.TrimPrefix(listed, "W/")
		}
		if etag != "" && (listed == "*" || listed == etag || `"`+listed+`"` == etag) {
			return true
		}
	}
	return false
}

// check refuses a change of an object with this ETag, which is empty if there is no object.
func (p Precondition) check(n Named, etag string) error {
	var problem string
	switch {
	case p.IfMatch != nil && etag == "":
		problem = "does not exist, so If-Match cannot hold; it may have been deleted"
	case p.IfMatch != nil && !matches(p.IfMatch, etag, false):
		problem = "has changed since the ETag in If-Match was read; read it again, and make your change to that"
	case matches(p.IfNoneMatch, etag, true):
		problem = "exists already, which If-None-Match rules out; choose another name, or replace it with If-Match"
	default:
		return nil
	}
	return fault.New(fault.Precondition, "precondition_failed", "%s %q %s", n.Kind, n.Name, problem)
}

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
