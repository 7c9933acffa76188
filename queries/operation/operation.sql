-- name: Insert :many
INSERT INTO sluice_operation (id, namespace_id, due_at, next_turn, per_second, dry_run, action, key_name, idempotency_key, request_hash,
                              list_cursor, filter, options)
VALUES (@id, @namespace_id, now(), @next_turn, @per_second, @dry_run, @action, @key_name, sqlc.narg(idempotency_key), @request_hash,
        '', @filter, @options)
ON CONFLICT DO NOTHING
RETURNING id;

-- name: ByIdempotencyKey :many
SELECT id, request_hash, options FROM sluice_operation WHERE namespace_id = @namespace_id AND idempotency_key = @idempotency_key::text;

-- name: CountRunning :one
SELECT count(*) FROM sluice_operation WHERE namespace_id = @namespace_id AND status = 'running';

-- name: Get :one
SELECT * FROM sluice_operation WHERE id = @id;

-- name: List :many
-- The index leads with the status, so each status gives its own newest rows.
SELECT o.*
FROM (SELECT unnest(@statuses::text[]) AS status) wanted
CROSS JOIN LATERAL (
    SELECT x.* FROM sluice_operation x
    WHERE x.namespace_id = @namespace_id AND x.status >= wanted.status AND (x.status, x.id) < (wanted.status, @before::uuid)
    ORDER BY x.status DESC, x.id DESC LIMIT @max_rows::bigint
) o
ORDER BY o.id DESC LIMIT @max_rows::bigint;

-- name: Cancel :many
-- It waits for a pass that is under way, so no flow is acted on once it has committed.
UPDATE sluice_operation SET status = 'cancelled', finished_at = clock_timestamp(), due_at = now(), list_cursor = NULL
WHERE id = @id AND status || '' = 'running'
RETURNING id;

-- name: ListDueOperations :many
SELECT id, namespace_id FROM sluice_operation WHERE due_at < now() + sqlc.arg(within_micros)::bigint * interval '1 us'
ORDER BY due_at LIMIT @max_rows::bigint;

-- name: Lock :many
SELECT status, list_cursor, next_turn, (total - done - skipped - failed)::bigint AS remaining, cardinality(problems)::integer AS problems,
       due_at, clock_timestamp()::timestamptz AS now
FROM sluice_operation WHERE id = @id FOR NO KEY UPDATE SKIP LOCKED;

-- name: SaveSelection :many
-- It returns nothing if another process has added that page, or the operation has been cancelled.
UPDATE sluice_operation SET list_cursor = sqlc.narg(next_cursor), total = total + @added::bigint, due_at = now()
WHERE id = @id AND list_cursor = @list_cursor::text
RETURNING total, now()::timestamptz AS now;

-- name: SaveProgress :exec
UPDATE sluice_operation SET
    done = done + @done::bigint, skipped = skipped + @skipped::bigint, failed = failed + @failed::bigint, next_turn = @next_turn,
    problems = CASE WHEN cardinality(@problems::bytea[]) > 0 THEN problems || @problems::bytea[] ELSE problems END,
    due_at = @due_at::timestamptz
WHERE id = @id;

-- name: Finish :exec
UPDATE sluice_operation
SET status = CASE status WHEN 'running' THEN 'completed' ELSE status END, finished_at = coalesce(finished_at, clock_timestamp()), due_at = NULL
WHERE id = @id;

-- name: MeasureOperations :one
SELECT count(*) AS running, coalesce(sum(total - done - skipped - failed), 0)::bigint AS remaining,
       greatest(extract(epoch FROM now() - min(due_at)), 0)::float8 AS stalled_seconds
FROM sluice_operation WHERE due_at > '-infinity' AND status || '' = 'running';

-- name: DeleteEnded :many
DELETE FROM sluice_operation WHERE id = ANY (ARRAY(
    SELECT o.id FROM sluice_operation o
    WHERE o.finished_at < now() - sqlc.arg(keep_micros)::bigint * interval '1 us' AND o.due_at IS NULL LIMIT @max_rows::bigint))
RETURNING id;
