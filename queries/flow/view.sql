-- name: FindFlow :one
SELECT uid FROM flow WHERE namespace_id = @namespace_id AND id = @id::text;

-- name: GetFlow :one
SELECT sqlc.embed(flow), clock_timestamp()::timestamptz AS now FROM flow WHERE uid = @uid AND NOT erased;

-- name: LiveFlows :many
SELECT uid FROM flow WHERE uid = ANY(@uids::uuid[]) AND finished_at IS NULL;

-- name: GetHistory :many
-- No row is added once the rows before it have reached max_bytes.
SELECT entries FROM (
    SELECT entries, sum(octet_length(entries)) OVER (ORDER BY last_seq) - octet_length(entries) AS bytes_before
    FROM history WHERE flow_uid = @flow_uid AND last_seq > @after ORDER BY last_seq LIMIT @max_rows) h
WHERE bytes_before < @max_bytes::bigint;

-- name: GetEarlierHistory :many
-- It begins at the row that holds the entry "through", or else at the last.
SELECT entries FROM (
    SELECT h.entries, sum(octet_length(h.entries)) OVER (ORDER BY h.last_seq DESC) - octet_length(h.entries) AS bytes_before
    FROM history h
    WHERE h.flow_uid = @flow_uid AND h.last_seq <= coalesce(
        (SELECT min(l.last_seq) FROM history l WHERE l.flow_uid = @flow_uid AND l.last_seq >= @through::bigint), @through::bigint)
    ORDER BY h.last_seq DESC LIMIT @max_rows) earlier
WHERE bytes_before < @max_bytes::bigint;

-- name: LockFamily :many
WITH RECURSIVE family AS (
    SELECT @uid::uuid AS uid
    UNION ALL
    SELECT child.uid FROM family, LATERAL (SELECT uid FROM flow WHERE parent_uid = family.uid OFFSET 0) child)
SELECT f.uid, f.id, f.status FROM flow f
WHERE f.uid = ANY(ARRAY(SELECT uid FROM family)) AND NOT f.erased
ORDER BY f.uid FOR NO KEY UPDATE;

-- name: HasPendingCall :one
SELECT EXISTS (SELECT FROM inbox WHERE flow_uid = ANY(@uids::uuid[]) AND kind IN ('call_child', 'parent_called'));

-- name: EraseFlows :exec
UPDATE flow SET erased = true, id = NULL, idempotency_key = NULL, coalesce_key = NULL WHERE uid = ANY(@uids::uuid[]);
