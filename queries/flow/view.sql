-- name: FindFlow :one
SELECT uid FROM flow WHERE namespace_id = @namespace_id AND id = @id::text;

-- name: GetFlow :one
SELECT sqlc.embed(flow), clock_timestamp()::timestamptz AS now FROM flow WHERE uid = @uid AND NOT erased;

-- name: LiveFlows :many
SELECT uid FROM flow WHERE uid = ANY(@uids::uuid[]) AND finished_at IS NULL;

-- One index range a status, merged, so that one index serves with and without that filter.
-- name: ListFlows :many
SELECT f.uid, f.id, f.definition, f.version, f.status, f.labels, f.origin, f.replays, f.created_at, f.finished_at
FROM (SELECT unnest(@statuses::text[]) AS status) s,
LATERAL (
    SELECT uid, id, definition, version, status, labels, origin, replays, created_at, finished_at FROM flow
    WHERE namespace_id = @namespace_id AND status = s.status AND NOT erased AND uid >= @low AND uid < @high
      AND (@definition::text = '' OR definition = @definition::text)
      AND (sqlc.narg(labels)::jsonb IS NULL OR labels @> sqlc.narg(labels)::jsonb)
      AND (sqlc.narg(parent_uid)::uuid IS NULL OR parent_uid = sqlc.narg(parent_uid)::uuid)
      AND (@id_prefix::text = '' OR id ^@ @id_prefix::text)
    ORDER BY uid DESC LIMIT @max_rows) f
ORDER BY f.uid DESC LIMIT @max_rows;

-- name: GetHistory :many
SELECT entries FROM history WHERE flow_uid = @flow_uid AND last_seq > @after ORDER BY last_seq LIMIT @max_rows;

-- It begins at the row that holds the entry "through", or else at the last.
-- name: GetEarlierHistory :many
SELECT h.entries FROM history h
WHERE h.flow_uid = @flow_uid AND h.last_seq <= coalesce(
    (SELECT min(l.last_seq) FROM history l WHERE l.flow_uid = @flow_uid AND l.last_seq >= @through::bigint), @through::bigint)
ORDER BY h.last_seq DESC LIMIT @max_rows;
