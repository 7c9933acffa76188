-- name: PutConnection :one
-- What was known of the old spec's tokens is forgotten.
INSERT INTO sluice_connection (namespace_id, name, spec, secret_name) VALUES (@namespace_id, @name, @spec, @secret_name)
ON CONFLICT (namespace_id, name) DO UPDATE
SET spec = excluded.spec, secret_name = excluded.secret_name, updated_at = now(), turn = sluice_connection.turn + 1,
    token = NULL, requested_at = NULL, expires_at = NULL, next_request_at = now(), failure = NULL, held_until = NULL
RETURNING name, spec, created_at, updated_at, expires_at, failure;

-- name: GetConnection :one
SELECT name, spec, created_at, updated_at, expires_at, failure FROM sluice_connection WHERE namespace_id = @namespace_id AND name = @name;

-- name: ListConnections :many
SELECT name, spec, created_at, updated_at, expires_at, failure FROM sluice_connection
WHERE namespace_id = @namespace_id AND name > @after
ORDER BY name LIMIT @max_rows::bigint;

-- name: DeleteConnection :exec
DELETE FROM sluice_connection WHERE namespace_id = @namespace_id AND name = @name;

-- name: ReadToken :one
SELECT c.spec, c.secret_name, c.token, c.requested_at, c.expires_at, c.turn, c.next_request_at, c.failure, c.held_until,
       (SELECT s.sealed FROM secret s WHERE s.namespace_id = c.namespace_id AND s.name = c.secret_name)::bytea AS sealed_secret,
       now()::timestamptz AS now
FROM sluice_connection c WHERE c.namespace_id = @namespace_id AND c.name = @name;

-- name: BeginTokenRequest :one
UPDATE sluice_connection SET next_request_at = now() + sqlc.arg(lease_ms)::bigint * interval '1 ms'
WHERE namespace_id = @namespace_id AND name = @name AND turn = @turn AND next_request_at <= now()
RETURNING now()::timestamptz;

-- name: SaveToken :exec
UPDATE sluice_connection
SET token = @token, requested_at = @requested_at, expires_at = @expires_at, failure = NULL, held_until = NULL,
    turn = turn + 1, next_request_at = now() + sqlc.arg(gap_ms)::bigint * interval '1 ms'
WHERE namespace_id = @namespace_id AND name = @name AND turn = @turn;

-- name: SaveTokenFailure :exec
UPDATE sluice_connection
SET failure = @failure, held_until = now() + nullif(sqlc.arg(held_ms)::bigint, 0) * interval '1 ms',
    turn = turn + 1, next_request_at = now() + greatest(sqlc.arg(gap_ms)::bigint, sqlc.arg(held_ms)::bigint) * interval '1 ms'
WHERE namespace_id = @namespace_id AND name = @name AND turn = @turn;
