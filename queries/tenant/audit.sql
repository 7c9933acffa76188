-- name: AddAuditEntry :exec
INSERT INTO sluice_audit (namespace_id, key_name, action, target, detail) VALUES (@namespace_id, @key_name, @action, @target, @detail);

-- name: ListAudit :many
-- Reads up to max_read entries, newest first. It returns those that match, and the last that it may read.
SELECT e.at::timestamptz AS at, e.id::bigint AS id, e.key_name::text AS key_name, e.action::text AS action, e.target::text AS target,
       e.detail::bytea AS detail, e.matches::boolean AS matches, (e.number = sqlc.arg(max_read)::integer)::boolean AS last_read
FROM (
    SELECT r.*, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS number,
           sqlc.arg(key_name)::text IN ('', r.key_name) AND sqlc.arg(action)::text IN ('', r.action, split_part(r.action, '.', 1)) AS matches
    FROM (
        (SELECT a.at, a.id, a.key_name, a.action, a.target, a.detail FROM sluice_audit a
         WHERE sqlc.arg(target)::text = '' AND a.namespace_id = @namespace_id
           AND a.at >= sqlc.arg(since)::timestamptz AND (a.at, a.id) < (sqlc.arg(before_at)::timestamptz, sqlc.arg(before_id)::bigint)
         ORDER BY a.at DESC, a.id DESC LIMIT sqlc.arg(max_read)::integer)
        UNION ALL
        (SELECT a.at, a.id, a.key_name, a.action, a.target, a.detail FROM sluice_audit a
         WHERE sqlc.arg(target)::text <> '' AND a.namespace_id = @namespace_id AND a.target <> '' AND a.target = sqlc.arg(target)::text
           AND a.at >= sqlc.arg(since)::timestamptz AND (a.at, a.id) < (sqlc.arg(before_at)::timestamptz, sqlc.arg(before_id)::bigint)
         ORDER BY a.at DESC, a.id DESC LIMIT sqlc.arg(max_read)::integer)) r) e
WHERE e.matches OR e.number = sqlc.arg(max_read)::integer
LIMIT sqlc.arg(max_rows)::integer;

-- name: DeleteOldAuditEntries :many
DELETE FROM sluice_audit
WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM sluice_audit WHERE id > 0 AND at < now() - sqlc.arg(keep_ms)::bigint * interval '1 ms'
    ORDER BY at LIMIT sqlc.arg(max_rows)::integer FOR UPDATE SKIP LOCKED))
RETURNING true;

-- name: LockName :exec
-- The first release takes the same lock for a definition.
SELECT pg_advisory_xact_lock(hashtextextended(sqlc.arg(kind)::text || '/' || sqlc.arg(name)::text, sqlc.arg(namespace_id)::integer));
