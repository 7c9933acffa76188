-- name: FindFlow :one
SELECT uid FROM flow WHERE namespace_id = @namespace_id AND id = @id::text;

-- name: GetFlow :one
SELECT sqlc.embed(flow), clock_timestamp()::timestamptz AS now FROM flow WHERE uid = @uid AND NOT erased;

-- name: LiveFlows :many
SELECT uid FROM flow WHERE uid = ANY(@uids::uuid[]) AND finished_at IS NULL;
