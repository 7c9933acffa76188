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
	return WebhookSecretOf(s.keys, seed), nil
}

// RotateWebhookSecret returns a new secret. The one that it replaces signs
// beside it for RotationOverlap; any older one stops at once.
func (s *Store) RotateWebhookSecret(ctx context.Context, namespace int32) (string, error) {
	var seed uuid.UUID
	err := s.db.Tx(ctx, func(tx *db.Tx) (err error) {
		seed, err = tenantsql.New(tx).RotateWebhookSeed(ctx, tenantsql.RotateWebhookSeedParams{ID: namespace, OverlapMs: RotationOverlap.Milliseconds()})
		if err != nil {
			return err
		}
		return Audit(ctx, tx, nil)
	})
	if err != nil {
		return "", err
	}
	return WebhookSecretOf(s.keys, seed), nil
}

// WebhookSecretOf derives the secret from a seed in the namespace table.
func WebhookSecretOf(keys *Keyring, seed uuid.UUID) string {
	return "whsec_" + base64.StdEncoding.EncodeToString(keys.Derive("webhook secret", seed[:]))
}
