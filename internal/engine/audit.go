package engine

import (
	"context"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// auditEntry is an audited request that a shared transaction has carried out.
type auditEntry struct {
	change *tenant.Change
	detail tenant.Detail
}

func writeAudit(ctx context.Context, tx *db.Tx, entries []auditEntry) error {
	for _, entry := range entries {
		if err := entry.change.Audit(ctx, tx, "", entry.detail); err != nil {
			return err
		}
	}
	return nil
}
