package tenant

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
)

// The database has one key, which every process must have as either of its two. Stored values
// are encrypted with that one, so every process can read them. Rotation changes which it is.

// ErrWrongSecretKey stops a process that could not decrypt what the others have stored.
var ErrWrongSecretKey = errors.New("SLUICE_SECRET_KEY is not this database's key")

var (
	errNeitherKey = fmt.Errorf("%w, and nor is SLUICE_PREVIOUS_SECRET_KEY; give this process the keys that the others have. "+
		"To change the key, first give the new one to every process as SLUICE_PREVIOUS_SECRET_KEY", ErrWrongSecretKey)
	errNeedsBothKeys = fmt.Errorf("%w alone, because a rotation is still encrypting secrets again; "+
		"give the new key as SLUICE_SECRET_KEY and the old one as SLUICE_PREVIOUS_SECRET_KEY until `sluice secret-key` says that it may go", ErrWrongSecretKey)
)

// rotatedMark follows the stored fingerprint of any key but a database's first. The first release
// then knows no key and refuses to start, which it must: it would derive other webhook secrets.
const rotatedMark = "rotated"

// bareFingerprint is a stored fingerprint without its mark.
func bareFingerprint(stored []byte) []byte { return bytes.TrimSuffix(stored, []byte(rotatedMark)) }

// databaseKeys are a process's keys, by what they are to the database.
type databaseKeys struct {
	present *Keyring
	old     *Keyring // nil unless a rotation is encrypting
}

func (k *Keyring) forDatabase(row tenantsql.SecretKey) (keys databaseKeys, _ error) {
	keys.present = k.find(bareFingerprint(row.Fingerprint))
	if row.Encrypting {
		keys.old = k.find(bareFingerprint(row.OldFingerprint))
	}
	switch {
	case keys.present == nil && keys.old == nil:
		return keys, errNeitherKey
	case row.Encrypting && (keys.present == nil || keys.old == nil):
		return keys, errNeedsBothKeys
	}
	return keys, nil
}

// CheckSecretKey refuses keys that are not the database's. It writes nothing and needs
// no migration, so a process that has the wrong database does not upgrade it.
func CheckSecretKey(ctx context.Context, d *db.DB, keys *Keyring) error {
	const installed = `SELECT count(*) = 2 FROM pg_tables WHERE schemaname = current_schema() AND tablename IN ('sluice_migration', 'secret_key')`
	// The first release has only the first of these columns.
	const read = `SELECT fingerprint, (to_jsonb(k) ->> 'old_fingerprint')::bytea, coalesce((to_jsonb(k) ->> 'encrypting')::boolean, false) FROM secret_key k`
	ctx, cancel := context.WithTimeout(ctx, db.TxTimeout)
	defer cancel()
	var (
		exists bool
		row    tenantsql.SecretKey
	)
	err := d.Plain().QueryRow(ctx, installed).Scan(&exists)
	if exists {
		err = d.Plain().QueryRow(ctx, read).Scan(&row.Fingerprint, &row.OldFingerprint, &row.Encrypting)
	}
	switch {
	case errors.Is(err, pgx.ErrNoRows) || err == nil && !exists:
		return nil
	case err != nil:
		return fmt.Errorf("check SLUICE_SECRET_KEY: %w", err)
	}
	_, err = keys.forDatabase(row)
	return err
}

// checkKeys returns an ErrWrongSecretKey if the process lacks a key that the database now needs.
func (s *Store) checkKeys(ctx context.Context) error {
	row, err := s.queries.GetSecretKey(ctx)
	if err == nil {
		_, err = s.keys.forDatabase(row)
	}
	return err
}

// writingKey returns the key to encrypt with. It stays the database's until the transaction ends.
func (s *Store) writingKey(ctx context.Context, queries *tenantsql.Queries) (*Keyring, error) {
	row, err := queries.ShareSecretKey(ctx)
	if err != nil {
		return nil, err
	}
	keys, err := s.keys.forDatabase(row)
	return keys.present, err
}
