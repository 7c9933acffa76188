package tenant

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Principal is who a request comes from. Its Roles are shared: do not change them.
type Principal struct {
	Namespace     int32
	NamespaceName string
	KeyName       string
	Roles         []wire.Role
	Operator      bool // holds SLUICE_API_KEY
}

var operator = Principal{
	Namespace: DefaultNamespace, NamespaceName: DefaultNamespaceName,
	KeyName: "operator", Roles: []wire.Role{wire.RoleAdmin}, Operator: true,
}

// Can reports whether the principal has the role, or is an admin.
func (p Principal) Can(role wire.Role) bool {
	return slices.Contains(p.Roles, role) || slices.Contains(p.Roles, wire.RoleAdmin)
}

// Need returns a Forbidden fault unless the principal has the role or is an admin.
func (p Principal) Need(role wire.Role) error {
	if p.Can(role) {
		return nil
	}
	return fault.New(fault.Forbidden, "forbidden", "this needs a key with the role %s, and the key %q has only %s",
		role, p.KeyName, strings.Join(retype[string](p.Roles), ", "))
}

// NeedOperator returns a Forbidden fault that names the action, unless the principal is the operator.
func (p Principal) NeedOperator(action string) error {
	if p.Operator {
		return nil
	}
	return fault.New(fault.Forbidden, "forbidden", "only the operator's key, SLUICE_API_KEY, may %s", action)
}

var errUnknownKey = fault.New(fault.Unauthenticated, "unauthenticated",
	"the API key is missing, wrong or revoked; send a current one as `Authorization: Bearer KEY`")

// keyHash is all that is stored of a key. Keys are long and random, so a slow
// hash would add nothing.
type keyHash = [sha256.Size]byte

// Authenticate finds who holds a key. A bad key is an Unauthenticated fault.
// Any other error is the database's, and says nothing about the key.
func (s *Store) Authenticate(ctx context.Context, key string) (Principal, error) {
	hash := sha256.Sum256([]byte(key))
	if s.operator != nil && subtle.ConstantTimeCompare(hash[:], s.operator[:]) == 1 {
		return operator, nil
	}
	if !strings.HasPrefix(key, keyPrefix) {
		return Principal{}, errUnknownKey
	}
	principal, err := s.principals.get(ctx, hash)
	if err != nil {
		return Principal{}, fmt.Errorf("look up an API key: %w", err)
	}
	if principal == nil {
		return Principal{}, errUnknownKey
	}
	return *principal, nil
}

// findPrincipal returns nil for an unknown key.
func (s *Store) findPrincipal(ctx context.Context, hash keyHash) (*Principal, error) {
	row, err := s.queries.FindKey(ctx, hash[:])
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return &Principal{
		Namespace: row.NamespaceID, NamespaceName: row.NamespaceName,
		KeyName: row.Name, Roles: retype[wire.Role](row.Roles),
	}, nil
}

func retype[To, From ~string](words []From) []To {
	out := make([]To, len(words))
	for i, word := range words {
		out[i] = To(word)
	}
	return out
}
