-- name: FindFlow :one
SELECT uid FROM flow WHERE namespace_id = @namespace_id AND id = @id::text;

-- name: GetFlow :one
SELECT sqlc.embed(flow), clock_timestamp()::timestamptz AS now,
       coalesce((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = flow.namespace_id AND p.name = flow.definition), 'epoch')::timestamptz AS paused_at
FROM flow WHERE uid = @uid AND NOT erased;

-- name: LiveFlows :many
SELECT uid FROM flow WHERE uid = ANY(@uids::uuid[]) AND finished_at IS NULL;
