-- name: NoteFailures :exec
INSERT INTO key_note (namespace_id, key, failed_claim)
SELECT t.namespace_id, k.key, t.claimed_at
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq) f,
LATERAL (SELECT namespace_id, keys, claimed_at FROM task WHERE flow_uid = f.flow AND seq = f.seq LIMIT 1) t, unnest(t.keys) k (key)
WHERE fn.figures_of(k.key) -> 'breaker' IS NOT NULL;

-- name: ReleaseKey :exec
SELECT fn.release_key(@key::text);

-- name: DeleteOldBreakers :many
-- Also those that a probe has closed, before its receipt goes.
DELETE FROM sluice_breaker
WHERE ctid = ANY (ARRAY(
    SELECT b.ctid FROM sluice_breaker b WHERE b.forget_at < now() OR b.probe_flow IS NOT NULL AND fn.breaker_state(b, now()) = 'closed'
    ORDER BY b.key LIMIT $1 FOR UPDATE SKIP LOCKED))
RETURNING true;

-- name: BudgetKeyAt :one
-- The key of the row of budget_use that is so many past the first in a range, or the empty text.
SELECT coalesce((SELECT u.key FROM budget_use u WHERE u.key >= sqlc.arg(first)::text AND u.key < @keys_end::text
                 ORDER BY u.key OFFSET sqlc.arg(skip)::integer LIMIT 1), '')::text AS key;

-- name: BlockedKeys :many
-- The spent keys and open breakers from first up to keys_end. budgets and limits begin the ids of the namespace's rules.
SELECT b.key::text AS key, j.why::text AS why, coalesce(nullif(j.opens_at, 'infinity'), 'epoch')::timestamptz AS opens_at
FROM (
    SELECT f.key FROM (
        SELECT s.key FROM rule r, fn.spent_keys(r.id, sqlc.arg(first)::text, sqlc.arg(keys_end)::text, 2147483647) s (key)
        WHERE r.id >= sqlc.arg(budgets)::text AND r.id < sqlc.arg(budgets)::text || '~'
        UNION ALL
        (SELECT o.key FROM fn.open_breakers(greatest(sqlc.arg(first)::text COLLATE "C", sqlc.arg(limits)::text), sqlc.arg(keys_end)::text) o (key)
         LIMIT sqlc.arg(most)::integer)) f
    ORDER BY f.key COLLATE "C" LIMIT sqlc.arg(most)::integer) b,
fn.check_key(b.key, now()) j (key, room, opens_at, refusal, why)
ORDER BY b.key COLLATE "C";
