package tenant

import (
	"cmp"
	"context"
	"fmt"

	"github.com/sluiceflow/sluice/internal/db"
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
	etag, err := s.secretETag(ctx, s.queries, namespace, name, []byte(value))
	if err != nil {
		return wire.Secret{}, false, err
	}
	err = s.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		repeat, err := s.namedSecret(ctx, queries, namespace, name).BeginPut(ctx, tx, etag)
		if err != nil {
			return err
		}
		if repeat {
			secret, err = s.readSecret(ctx, queries, namespace, name)
			return err
		}
		key, err := s.writingKey(ctx, queries)
		if err != nil {
			return err
		}
		row, err := queries.PutSecret(ctx, tenantsql.PutSecretParams{
			NamespaceID: namespace, Name: name, Sealed: key.Encrypt(secretContext(namespace, name), []byte(value)),
		})
		secret, created = secretOf(tenantsql.ListSecretsRow(row)), row.Version == 1
		return err
	})
	secret.ETag = etag
	return secret, created, err
}

// Secret describes one secret, without its value.
func (s *Store) Secret(ctx context.Context, namespace int32, name string) (wire.Secret, error) {
	return queryNamed("secret", name, func() (wire.Secret, error) { return s.readSecret(ctx, s.queries, namespace, name) })
}

func (s *Store) readSecret(ctx context.Context, queries *tenantsql.Queries, namespace int32, name string) (wire.Secret, error) {
	row, err := queries.GetSecret(ctx, tenantsql.GetSecretParams{NamespaceID: namespace, Name: name})
	if err != nil {
		return wire.Secret{}, err
	}
	value, err := s.keys.Decrypt(secretContext(namespace, name), row.Sealed)
	if err != nil {
		value = row.Sealed // a damaged secret can still be replaced or deleted
	}
	secret := secretOf(tenantsql.ListSecretsRow{Name: row.Name, Version: row.Version, CreatedAt: row.CreatedAt, UpdatedAt: row.UpdatedAt})
	secret.ETag, err = s.secretETag(ctx, queries, namespace, name, value)
	return secret, err
}

// secretETag is keyed, because a plain hash would let whoever sees it try guesses at the value.
func (s *Store) secretETag(ctx context.Context, queries *tenantsql.Queries, namespace int32, name string, value []byte) (string, error) {
	key, err := s.derived.get(ctx, queries, derivedID{namespace, etagSeed})
	if err != nil {
		return "", err
	}
	return quoteETag(newMAC(key).sum(name, value)), nil
}

func (s *Store) namedSecret(ctx context.Context, queries *tenantsql.Queries, namespace int32, name string) Named {
	return Named{Namespace: namespace, Kind: "secret", Name: name, ETag: func() (string, error) {
		secret, err := s.readSecret(ctx, queries, namespace, name)
		return secret.ETag, err
	}}
}

// Secrets lists up to limit secrets whose names sort after the given one.
func (s *Store) Secrets(ctx context.Context, namespace int32, after string, limit int) ([]wire.Secret, error) {
	if after != "" && !isName(after) {
		return nil, fault.ErrBadCursor
	}
	rows, err := s.queries.ListSecrets(ctx, tenantsql.ListSecretsParams{NamespaceID: namespace, After: after, MaxRows: int64(limit)})
	secrets := make([]wire.Secret, len(rows))
	for i, row := range rows {
		secrets[i] = secretOf(row)
	}
	return secrets, err
}

func secretOf(row tenantsql.ListSecretsRow) wire.Secret {
	return wire.Secret{Name: row.Name, Version: row.Version, CreatedAt: row.CreatedAt.UTC(), UpdatedAt: row.UpdatedAt.UTC()}
}

// DeleteSecret deletes a secret.
func (s *Store) DeleteSecret(ctx context.Context, namespace int32, name string) error {
	return s.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		if err := s.namedSecret(ctx, queries, namespace, name).BeginDelete(ctx, tx); err != nil {
			return err
		}
		return queries.DeleteSecret(ctx, tenantsql.DeleteSecretParams{NamespaceID: namespace, Name: name})
	})
}

// Reveal returns a secret's current value, for the http activity alone. An
// absent secret is a NotFound fault.
func (s *Store) Reveal(ctx context.Context, namespace int32, name string) (string, error) {
	sealed, err := queryNamed("secret", name, func() ([]byte, error) {
		return s.queries.GetSealedSecret(ctx, tenantsql.GetSealedSecretParams{NamespaceID: namespace, Name: name})
	})
	if err != nil {
		return "", err
	}
	return s.openSecret(ctx, namespace, name, sealed)
}

// openSecret returns ErrUndecryptable only if the secret is to blame, and not this process's keys.
func (s *Store) openSecret(ctx context.Context, namespace int32, name string, sealed []byte) (string, error) {
	value, err := s.keys.Decrypt(secretContext(namespace, name), sealed)
	if err != nil {
		return "", fmt.Errorf("secret %q: %w", name, cmp.Or(s.checkKeys(ctx), err))
	}
	return string(value), nil
}

// BrokenSecret is the fault that ErrUndecryptable is for a step. As a passing error it would defer the task for ever.
func BrokenSecret(name string) error {
	return fault.New(fault.Invalid, "broken_secret", "secret %q: %v; put it again", name, ErrUndecryptable)
}

// secretContext ties an encrypted value to its row. See Keyring.Encrypt.
func secretContext(namespace int32, name string) string {
	return fmt.Sprintf("secret/%d/%s", namespace, name)
}
