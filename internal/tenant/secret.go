package tenant

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// MaxSecretBytes bounds a secret's value.
const MaxSecretBytes = 64 << 10

// Secret describes a secret, without its value.
type Secret struct {
	Name      string
	Version   int32 // one when it is new, and raised by each put
	CreatedAt time.Time
	UpdatedAt time.Time
}

// PutSecret stores a value under a name, and reports whether the name is new.
func (s *Store) PutSecret(ctx context.Context, namespace int32, name, value string) (secret Secret, created bool, err error) {
	if err := payload.CheckName("secret", name); err != nil {
		return Secret{}, false, err
	}
	if value == "" {
		return Secret{}, false, fault.Field("/value", "a secret needs a value that is not empty")
	}
	if len(value) > MaxSecretBytes {
		return Secret{}, false, fault.New(fault.TooLarge, "too_large",
			"the secret has %d bytes; the limit is %d KiB", len(value), MaxSecretBytes>>10).At("/value")
	}
	row, err := s.queries.PutSecret(ctx, tenantsql.PutSecretParams{
		NamespaceID: namespace, Name: name, Sealed: s.keys.Encrypt(secretContext(namespace, name), []byte(value)),
	})
	return Secret(row), row.Version == 1, err
}

// Secret describes one secret.
func (s *Store) Secret(ctx context.Context, namespace int32, name string) (Secret, error) {
	row, err := onSecret(name, func() (tenantsql.GetSecretRow, error) {
		return s.queries.GetSecret(ctx, tenantsql.GetSecretParams{NamespaceID: namespace, Name: name})
	})
	return Secret(row), err
}

// Secrets lists a namespace's secrets by name.
func (s *Store) Secrets(ctx context.Context, namespace int32, cursor string, limit int) ([]Secret, string, error) {
	if !isNameCursor(cursor) {
		return nil, "", fault.ErrBadCursor
	}
	rows, err := s.queries.ListSecrets(ctx, tenantsql.ListSecretsParams{NamespaceID: namespace, After: cursor, MaxRows: int64(limit) + 1})
	if err != nil {
		return nil, "", err
	}
	items, next := page(rows, limit, func(row tenantsql.ListSecretsRow) (Secret, string) { return Secret(row), row.Name })
	return items, next, nil
}

// DeleteSecret deletes a secret.
func (s *Store) DeleteSecret(ctx context.Context, namespace int32, name string) error {
	_, err := onSecret(name, func() (string, error) {
		return s.queries.DeleteSecret(ctx, tenantsql.DeleteSecretParams{NamespaceID: namespace, Name: name})
	})
	return err
}

// Reveal returns a secret's current value, for the http activity alone. An
// absent secret is a NotFound fault.
func (s *Store) Reveal(ctx context.Context, namespace int32, name string) (string, error) {
	sealed, err := onSecret(name, func() ([]byte, error) {
		return s.queries.GetSealedSecret(ctx, tenantsql.GetSealedSecretParams{NamespaceID: namespace, Name: name})
	})
	if err != nil {
		return "", err
	}
	value, err := s.keys.Decrypt(secretContext(namespace, name), sealed)
	if err != nil {
		return "", fmt.Errorf("secret %q: %w", name, err)
	}
	return string(value), nil
}

// onSecret runs a query for one secret, which is missing if there is no row or can be none.
func onSecret[Row any](name string, query func() (Row, error)) (row Row, err error) {
	if !isName(name) {
		return row, fault.Missing("secret", name)
	}
	if row, err = query(); errors.Is(err, pgx.ErrNoRows) {
		return row, fault.Missing("secret", name)
	}
	return row, err
}

func secretContext(namespace int32, name string) string {
	return fmt.Sprintf("secret/%d/%s", namespace, name)
}
