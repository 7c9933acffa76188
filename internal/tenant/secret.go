package tenant

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// MaxSecretBytes bounds a secret's value.
const MaxSecretBytes = 64 << 10

// PutSecret stores a value under a name, and reports whether the name is new.
func (s *Store) PutSecret(ctx context.Context, namespace int32, name, value string) (secret wire.Secret, created bool, err error) {
	if err := payload.CheckName("secret", name); err != nil {
		return wire.Secret{}, false, err
	}
	if value == "" {
		return wire.Secret{}, false, fault.Field("/value", "a secret needs a value that is not empty")
	}
	if len(value) > MaxSecretBytes {
		return wire.Secret{}, false, fault.New(fault.TooLarge, "too_large",
			"the secret has %d bytes; the limit is %d KiB", len(value), MaxSecretBytes>>10).At("/value")
	}
	row, err := s.queries.PutSecret(ctx, tenantsql.PutSecretParams{
		NamespaceID: namespace, Name: name, Sealed: s.keys.Encrypt(secretContext(namespace, name), []byte(value)),
	})
	return secretOf(tenantsql.GetSecretRow(row)), row.Version == 1, err
}

// Secret describes one secret, without its value.
func (s *Store) Secret(ctx context.Context, namespace int32, name string) (wire.Secret, error) {
	row, err := querySecret(name, func() (tenantsql.GetSecretRow, error) {
		return s.queries.GetSecret(ctx, tenantsql.GetSecretParams{NamespaceID: namespace, Name: name})
	})
	return secretOf(row), err
}

// Secrets lists up to limit secrets whose names sort after the given one.
func (s *Store) Secrets(ctx context.Context, namespace int32, after string, limit int) ([]wire.Secret, error) {
	if after != "" && !isName(after) {
		return nil, fault.ErrBadCursor
	}
	rows, err := s.queries.ListSecrets(ctx, tenantsql.ListSecretsParams{NamespaceID: namespace, After: after, MaxRows: int64(limit)})
	secrets := make([]wire.Secret, len(rows))
	for i, row := range rows {
		secrets[i] = secretOf(tenantsql.GetSecretRow(row))
	}
	return secrets, err
}

func secretOf(row tenantsql.GetSecretRow) wire.Secret {
	return wire.Secret{Name: row.Name, Version: row.Version, CreatedAt: row.CreatedAt.UTC(), UpdatedAt: row.UpdatedAt.UTC()}
}

// DeleteSecret deletes a secret.
func (s *Store) DeleteSecret(ctx context.Context, namespace int32, name string) error {
	_, err := querySecret(name, func() (string, error) {
		return s.queries.DeleteSecret(ctx, tenantsql.DeleteSecretParams{NamespaceID: namespace, Name: name})
	})
	return err
}

// Reveal returns a secret's current value, for the http activity alone. An
// absent secret is a NotFound fault.
func (s *Store) Reveal(ctx context.Context, namespace int32, name string) (string, error) {
	sealed, err := querySecret(name, func() ([]byte, error) {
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

// querySecret runs a query for one secret. An invalid name or no row is a NotFound fault.
func querySecret[Row any](name string, query func() (Row, error)) (row Row, err error) {
	if !isName(name) {
		return row, fault.Missing("secret", name)
	}
	if row, err = query(); errors.Is(err, pgx.ErrNoRows) {
		return row, fault.Missing("secret", name)
	}
	return row, err
}

// secretContext ties an encrypted value to its row. See Keyring.Encrypt.
func secretContext(namespace int32, name string) string {
	return fmt.Sprintf("secret/%d/%s", namespace, name)
}
