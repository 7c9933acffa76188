-- name: LockAdmission :exec
-- It also applies the namespace's notes.
SELECT fn.maintain_admission(@namespace::integer, @live_xacts::text);

-- name: PutRule :one
INSERT INTO rule (id, figures, body) VALUES ($1, $2, $3)
ON CONFLICT (id) DO UPDATE SET figures = excluded.figures, body = excluded.body, updated_at = now()
RETURNING (xmax = 0)::boolean AS created;

-- name: RuleBody :one
SELECT body FROM rule WHERE id = $1;

-- name: DeleteRule :exec
DELETE FROM rule WHERE id = $1;

-- name: DeleteOverrides :exec
DELETE FROM rule_override WHERE key >= @rule::text || ':' AND key < @rule::text || ';';

-- name: PutOverrides :exec
INSERT INTO rule_override (key, figures) SELECT unnest(@keys::text[]), unnest(@figures::text[])::jsonb;

-- name: RuleChanged :exec
SELECT fn.rule_changed(@namespace::integer, @rule::text, @period_before_ms::bigint);

-- name: ResetPeriod :one
SELECT coalesce((SELECT figures ->> 'reset_every_ms' FROM rule WHERE id = $1), '0')::bigint AS period_ms;

-- name: Rules :many
SELECT id, body, updated_at, coalesce(nullif(fn.next_reset(figures, now()), 'infinity'), 'epoch')::timestamptz AS resets_at
FROM rule WHERE id >= sqlc.arg(first)::text AND id <= @last::text ORDER BY id LIMIT @most;

-- name: KeyUse :many
-- The use of a rule's keys from first up to keys_end. The first row is always that of the key first, and its column known says
-- whether anything is stored about it. A page of the others that contain match follows: blocked, then held back, then busiest first.
WITH found AS (
    (SELECT key, in_use::bigint, 0::bigint AS waiting, false AS blocked, held_until > now() AS held FROM limit_use
     WHERE key >= sqlc.arg(first)::text AND key < @keys_end::text AND (in_use > 0 OR held_until > now()) LIMIT @max_read::integer)
    UNION ALL
    (SELECT idle.key, 0, 0, false, false FROM (
         (SELECT key FROM budget_use WHERE key >= sqlc.arg(first)::text AND key < @keys_end::text LIMIT @max_read::integer)
         UNION ALL
         (SELECT key FROM admission WHERE key >= sqlc.arg(first)::text AND key < @keys_end::text LIMIT @max_read::integer)) idle
     WHERE fn.key_contains(idle.key, sqlc.arg(rule)::text, sqlc.arg(match)::text) LIMIT @max_idle::integer)
    UNION ALL
    (SELECT k.key, 0, 1, false, false FROM gate_key k, LATERAL (SELECT FROM task WHERE state = 'gated' AND gate_id = k.gate_id OFFSET 0) t
     WHERE k.key >= sqlc.arg(first)::text AND k.key < @keys_end::text LIMIT @max_read::integer)
    UNION ALL
    SELECT s.key COLLATE "C", 0, 0, true, false FROM fn.spent_keys(sqlc.arg(rule)::text, sqlc.arg(first)::text, @keys_end::text, @max_read::integer) s (key)
    UNION ALL
    (SELECT o.key COLLATE "C", 0, 0, true, false FROM fn.open_breakers(sqlc.arg(first)::text, @keys_end::text) o (key) LIMIT @max_read::integer)
    UNION ALL
    SELECT sqlc.arg(first)::text, 0, 0, false, false
), counted AS (
    SELECT key, sum(in_use) AS in_use, sum(waiting) AS waiting, bool_or(blocked) AS blocked, bool_or(held) AS held, count(*) > 1 AS known,
           sum(sum(in_use)) OVER () AS all_in_use, sum(sum(waiting)) OVER () AS all_waiting, sum(bool_or(blocked)::integer) OVER () AS all_blocked
    FROM found GROUP BY key
), page AS (
    SELECT * FROM counted WHERE key = sqlc.arg(first)::text
    UNION ALL
    (SELECT * FROM counted WHERE key <> sqlc.arg(first)::text AND fn.key_contains(key, sqlc.arg(rule)::text, sqlc.arg(match)::text)
     ORDER BY blocked DESC, held DESC, in_use + waiting DESC, key OFFSET sqlc.arg(skip)::integer LIMIT @most::integer))
SELECT b.key::text AS key, b.in_use::bigint AS in_use, b.waiting::bigint AS waiting, b.blocked::boolean AS blocked, b.known::boolean AS known,
       b.all_in_use::bigint AS all_in_use, b.all_waiting::bigint AS all_waiting, b.all_blocked::bigint AS all_blocked,
       j.admitted::bigint AS admitted, (j.room = 0)::boolean AS full,
       coalesce((SELECT nullif(greatest(held_until, now()), now()) FROM limit_use WHERE key = b.key), 'epoch')::timestamptz AS held_until,
       coalesce((SELECT nullif(greatest(open_until, now()), now()) FROM sluice_breaker WHERE key = b.key AND b.blocked), 'epoch')::timestamptz AS probe_at,
       (SELECT coalesce(jsonb_object_agg(dimension, amount) FILTER (WHERE resets_at > now()), '{}')
        FROM budget_use WHERE key = b.key)::jsonb AS usage
FROM page b, fn.check_key(b.key, now()) j (key, room, opens_at, refusal, why, figures, admitted)
ORDER BY b.key <> sqlc.arg(first)::text, b.blocked DESC, b.held DESC, b.in_use + b.waiting DESC, b.key;
