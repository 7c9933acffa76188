package queue

import (
	"cmp"
	"context"
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/wire"
)

// maxUsesPerPage is how many figures of budgets' keys one page of BlockedKeys looks through.
const maxUsesPerPage = 100_000

// BlockedKeys lists up to limit keys that admit nothing for a reason that a person should know: first
// those of spent budgets, then those with open breakers. A page may be short before the end.
func (q *Queue) BlockedKeys(ctx context.Context, namespace int32, cursor string, limit int) (keys []wire.BlockedKey, next string, err error) {
	budgets, limits := budgetRule.prefix(namespace), limitRule.prefix(namespace)
	own := strings.TrimSuffix(budgets, string(budgetRule)+":") // what a cursor leaves out
	from, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || !utf8.Valid(from) || strings.Contains(string(from), "\x00") || cursor != "" && !strings.Contains(string(from), ":") {
		return nil, "", fault.ErrBadCursor
	}
	p := queuesql.BlockedKeysParams{Budgets: budgets, Limits: limits, First: own + string(from), Most: int32(limit + 1)}
	var unread string // the first key that this page cannot look at
	rows, err := transact(ctx, q, func(sql *queuesql.Queries) (_ []queuesql.BlockedKeysRow, err error) {
		unread, err = sql.BudgetKeyAt(ctx, queuesql.BudgetKeyAtParams{First: max(p.First, budgets), KeysEnd: budgets + "~", Skip: maxUsesPerPage})
		if err != nil {
			return nil, err
		}
		p.KeysEnd = cmp.Or(unread, limits+"~")
		return sql.BlockedKeys(ctx, p)
	})
	if len(rows) > limit {
		rows, unread = rows[:limit], rows[limit].Key
	}
	return column(rows, blockedKeyOf), base64.RawURLEncoding.EncodeToString([]byte(strings.TrimPrefix(unread, own))), err
}

func blockedKeyOf(row queuesql.BlockedKeysRow) wire.BlockedKey {
	parts := strings.SplitN(row.Key, ":", 4)
	k := wire.BlockedKey{Type: "budget", Name: parts[2], Key: parts[3], Detail: row.Why, Until: db.TimeOrZero(row.OpensAt)}
	if ruleType(parts[1]) == limitRule {
		k.Type, k.Detail = "breaker", cmp.Or(k.Detail, "the breaker is open, and the next task will be its probe")
	}
	return k
}
