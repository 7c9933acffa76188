package tenant

import (
	"context"
	"encoding/base64"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
)

// RotationOverlap is how long a replaced webhook secret goes on signing.
const RotationOverlap = 24 * time.Hour

// WebhookSecret returns the secret that a namespace's receivers verify with.
func (s *Store) WebhookSecret(ctx context.Context, namespace int32) (string, error) {
	seed, err := s.queries.GetWebhookSeed(ctx, namespace)
	if err != nil {
		return "", err
	}
	return WebhookSecrets{s.queries, s.derived}.Of(ctx, namespace, seed)
}

// RotateWebhookSecret returns a new secret. The one that it replaces signs
// beside it for RotationOverlap; any older one stops at once.
func (s *Store) RotateWebhookSecret(ctx context.Context, namespace int32) (secret string, _ error) {
	err := s.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		key, err := s.writingKey(ctx, queries)
		if err != nil {
			return err
		}
		seeds, err := queries.RotateWebhookSeed(ctx, tenantsql.RotateWebhookSeedParams{ID: namespace, OverlapMs: RotationOverlap.Milliseconds()})
		if err != nil {
			return err
		}
		id := derivedID{namespace, seeds.WebhookSeed}
		secret = webhookSecretText(id.derive(key))
		kept := []uuid.UUID{etagSeed, *seeds.PreviousWebhookSeed}
		if err := queries.DeleteOtherDerivedSecrets(ctx, tenantsql.DeleteOtherDerivedSecretsParams{NamespaceID: namespace, Kept: kept}); err != nil {
			return err
		}
		if err := id.create(ctx, queries, key); err != nil {
			return err
		}
		return Audit(ctx, tx, nil)
	})
	return secret, err
}

// WebhookSecrets turns the seeds in the namespace table into secrets. It is safe for concurrent use.
type WebhookSecrets struct {
	queries *tenantsql.Queries
	derived *derivedCache
}

// NewWebhookSecrets reads a database that Open has accepted the keys for.
func NewWebhookSecrets(d *db.DB, keys *Keyring) WebhookSecrets {
	return WebhookSecrets{tenantsql.New(d.Direct), newDerivedCache(keys)}
}

// Of returns a seed's secret. It asks the database only the first time.
func (w WebhookSecrets) Of(ctx context.Context, namespace int32, seed uuid.UUID) (string, error) {
	value, err := w.derived.get(ctx, w.queries, derivedID{namespace, seed})
	if err != nil {
		return "", err
	}
	return webhookSecretText(value), nil
}

func webhookSecretText(value []byte) string {
	return "whsec_" + base64.StdEncoding.EncodeToString(value)
}
