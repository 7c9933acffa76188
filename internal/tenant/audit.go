package tenant

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// DefaultAuditRetention is how long an audit entry is kept, unless a setting says otherwise.
	DefaultAuditRetention = 365 * 24 * time.Hour

	// maxAuditRead is how many entries one page looks through.
	maxAuditRead = 20_000
	// maxAuditDeleted bounds one statement of a sweep.
	maxAuditDeleted = 5000
)

var endOfAudit = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// AuditFilter narrows the audit log. A zero field matches everything.
type AuditFilter struct {
	KeyName, Target string
	Action          string    // a whole action, or the part before its dot
	After, Before   time.Time // After is inclusive
}

// AuditLog returns up to limit entries, newest first. A page is short if few of the entries that it read match.
func (s *Store) AuditLog(ctx context.Context, namespace int32, f AuditFilter, cursor string, limit int) (entries []wire.AuditEntry, next string, err error) {
	p := tenantsql.ListAuditParams{
		NamespaceID: namespace, KeyName: f.KeyName, Action: f.Action, Target: f.Target,
		Since: f.After, BeforeAt: endOfAudit, MaxRead: maxAuditRead, MaxRows: int32(limit + 1),
	}
	if !f.Before.IsZero() {
		p.BeforeAt = f.Before
	}
	if cursor != "" {
		at, id, ok := parseAuditCursor(cursor)
		if !ok {
			return nil, "", fault.ErrBadCursor
		}
		if at.Before(p.BeforeAt) {
			p.BeforeAt, p.BeforeID = at, id
		}
	}
	rows, err := s.queries.ListAudit(ctx, p)
	for i, row := range rows {
		if i == limit {
			return entries, auditCursor(rows[i-1]), err
		}
		if row.Matches {
			entries = append(entries, wire.AuditEntry{At: row.At.UTC(), Key: row.KeyName, Action: row.Action, Target: row.Target, Detail: row.Detail})
		}
		if row.LastRead {
			next = auditCursor(row)
		}
	}
	return entries, next, err
}

func auditCursor(row tenantsql.ListAuditRow) string {
	return fmt.Sprintf("%d-%d", row.At.UnixMicro(), row.ID)
}

func parseAuditCursor(cursor string) (at time.Time, id int64, ok bool) {
	first, second, _ := strings.Cut(cursor, "-")
	micros, badTime := strconv.ParseInt(first, 10, 64)
	id, badID := strconv.ParseInt(second, 10, 64)
	return time.UnixMicro(micros), id, badTime == nil && badID == nil
}

// SweepAudit deletes the audit entries that are older than keep.
func SweepAudit(ctx context.Context, d *db.DB, keep time.Duration) error {
	for {
		deleted, err := tenantsql.New(d.Direct).DeleteOldAuditEntries(ctx, tenantsql.DeleteOldAuditEntriesParams{KeepMs: keep.Milliseconds(), MaxRows: maxAuditDeleted})
		if err != nil || len(deleted) < maxAuditDeleted {
			return err
		}
	}
}
