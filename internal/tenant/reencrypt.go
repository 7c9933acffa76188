package tenant

import (
	"context"
	"log/slog"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
)

// encryptBatchRows bounds one transaction of a rotation. Whoever stores a secret waits for it.
const encryptBatchRows = 100

// encryptedParts has all that is stored encrypted. Each function goes on from the batch's place, and returns
// how many rows it has read. A rotation stores its position in this list, so add to the end.
var encryptedParts = []func(*encryptBatch, context.Context) (int, error){
	(*encryptBatch).derivedSecrets,
	(*encryptBatch).secrets,
	(*encryptBatch).tokens,
}

// encryptBatch is one transaction that encrypts values again. Its place commits with them.
type encryptBatch struct {
	tenantsql.SaveRotationParams
	queries *tenantsql.Queries
	keys    *Keyring // reads with either
	present *Keyring
	log     *slog.Logger
}

func (p *Process) encryptBatch(ctx context.Context) error {
	return p.store.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		row, err := queries.LockSecretKey(ctx)
		if err != nil || !row.Encrypting {
			return err
		}
		known, err := p.store.keys.forDatabase(row)
		if err != nil {
			return err
		}
		b := encryptBatch{queries: queries, keys: p.store.keys, present: known.present, log: p.log, SaveRotationParams: tenantsql.SaveRotationParams{
			AtPart: row.AtPart, AtNamespace: row.AtNamespace, AtName: row.AtName, Encrypted: row.Encrypted, Unreadable: row.Unreadable,
		}}
		read, err := encryptedParts[b.AtPart](&b, ctx)
		if err != nil {
			return err
		}
		if read < encryptBatchRows {
			b.AtPart, b.AtNamespace, b.AtName = b.AtPart+1, 0, ""
		}
		if b.Encrypting = int(b.AtPart) < len(encryptedParts); !b.Encrypting {
			tx.AfterCommit(func() {
				p.log.Info("secrets are encrypted with the new key", "encrypted", b.Encrypted, "unreadable", b.Unreadable)
			})
		}
		return queries.SaveRotation(ctx, b.SaveRotationParams)
	})
}

func (b *encryptBatch) derivedSecrets(ctx context.Context) (int, error) {
	rows, err := b.queries.SeedsAfter(ctx, tenantsql.SeedsAfterParams{After: b.AtNamespace, MaxRows: encryptBatchRows})
	for _, row := range rows {
		b.AtNamespace = row.ID
		seeds := []uuid.UUID{etagSeed, row.WebhookSeed}
		if row.PreviousWebhookSeed != nil {
			seeds = append(seeds, *row.PreviousWebhookSeed)
		}
		for _, seed := range seeds {
			id := derivedID{row.ID, seed}
			value, err := id.load(ctx, b.queries, b.keys)
			if err == nil {
				err = id.store(ctx, b.queries, b.present, value)
			}
			if err != nil {
				return 0, err
			}
		}
	}
	return len(rows), err
}

func (b *encryptBatch) secrets(ctx context.Context) (int, error) {
	rows, err := b.queries.SealedSecretsAfter(ctx, tenantsql.SealedSecretsAfterParams{NamespaceID: b.AtNamespace, Name: b.AtName, MaxRows: encryptBatchRows})
	for _, row := range rows {
		b.AtNamespace, b.AtName = row.NamespaceID, row.Name
		sealed := b.reseal(secretContext(row.NamespaceID, row.Name), row.Sealed)
		if sealed == nil { // the old key is no help to it, so it holds nothing up
			b.Unreadable++
			b.log.Warn("neither key decrypts a secret; put it again", "namespace_id", row.NamespaceID, "secret", row.Name)
			continue
		}
		b.Encrypted++
		if err := b.queries.ResealSecret(ctx, tenantsql.ResealSecretParams{NamespaceID: row.NamespaceID, Name: row.Name, Was: row.Sealed, Sealed: sealed}); err != nil {
			return 0, err
		}
	}
	return len(rows), err
}

func (b *encryptBatch) tokens(ctx context.Context) (int, error) {
	rows, err := b.queries.SealedTokensAfter(ctx, tenantsql.SealedTokensAfterParams{NamespaceID: b.AtNamespace, Name: b.AtName, MaxRows: encryptBatchRows})
	for _, row := range rows {
		b.AtNamespace, b.AtName = row.NamespaceID, row.Name
		sealed := b.reseal(tokenContext(row.NamespaceID, row.Name), row.Sealed)
		if err := b.queries.ResealToken(ctx, tenantsql.ResealTokenParams{NamespaceID: row.NamespaceID, Name: row.Name, Was: row.Sealed, Sealed: sealed}); err != nil {
			return 0, err
		}
	}
	return len(rows), err
}

// reseal returns nil if neither key decrypts the value.
func (b *encryptBatch) reseal(context string, sealed []byte) []byte {
	plain, err := b.keys.Decrypt(context, sealed)
	if err != nil {
		return nil
	}
	return b.present.Encrypt(context, plain)
}
