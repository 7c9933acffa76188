-- name: Now :one
SELECT clock_timestamp()::timestamptz;

-- name: Get :one
SELECT * FROM schedule WHERE namespace_id = @namespace_id AND name = @name;

-- name: List :many
SELECT * FROM schedule WHERE namespace_id = @namespace_id AND name > @after ORDER BY name LIMIT @max_rows::integer;

-- name: Put :one
-- A schedule whose times are unchanged keeps its place, so that putting it again loses no tick that is due.
INSERT INTO schedule AS s (namespace_id, name, cron, timezone, start, overlap, catch_up, paused, next_at)
VALUES (@namespace_id, @name, @cron, @timezone, @start, @overlap, @catch_up, @paused, sqlc.narg(next_at))
ON CONFLICT (namespace_id, name) DO UPDATE
SET cron = excluded.cron, timezone = excluded.timezone, start = excluded.start, overlap = excluded.overlap,
    catch_up = excluded.catch_up, paused = excluded.paused, updated_at = now(),
    next_at = CASE WHEN (s.cron, s.timezone, s.paused) = (excluded.cron, excluded.timezone, excluded.paused)
                   THEN coalesce(s.next_at, excluded.next_at) ELSE excluded.next_at END
RETURNING *;

-- name: Delete :exec
DELETE FROM schedule WHERE namespace_id = @namespace_id AND name = @name;

-- name: ListDue :many
-- Namespaces take turns, each with its most overdue schedule.
SELECT s.* FROM (
    SELECT d.namespace_id, d.name, row_number() OVER (PARTITION BY n.id ORDER BY d.next_at) AS turn
    FROM namespace n, LATERAL (
        SELECT x.namespace_id, x.name, x.next_at FROM schedule x
        WHERE x.namespace_id = n.id AND x.next_at <= @now::timestamptz ORDER BY x.next_at LIMIT @max_rows::integer) d
    ORDER BY turn, d.next_at LIMIT @max_rows::integer) due
JOIN schedule s ON s.namespace_id = ANY (ARRAY[due.namespace_id]) AND s.name = due.name
ORDER BY due.turn;

-- name: Soonest :one
SELECT next_at::timestamptz FROM schedule WHERE next_at IS NOT NULL ORDER BY next_at LIMIT 1;

-- name: Advance :one
-- Fails to match when another worker, or a put, has moved the schedule on. What
-- these ticks did not change is null, so that it keeps what a manual run has noted meanwhile.
UPDATE schedule
SET next_at = sqlc.narg(next_at), last_at = coalesce(sqlc.narg(last_at), last_at),
    last_flow_id = coalesce(sqlc.narg(last_flow_id), last_flow_id),
    last_error = coalesce(sqlc.narg(last_error), CASE WHEN sqlc.narg(last_flow_id) IS NULL THEN last_error END)
WHERE namespace_id = @namespace_id AND name = @name AND updated_at = @updated_at
  AND next_at IS NOT DISTINCT FROM @due_at::timestamptz -- unlike =, this cannot tempt a plan onto schedule_by_due
RETURNING name;

-- name: NoteRun :exec
UPDATE schedule SET last_at = @last_at::timestamptz, last_flow_id = sqlc.arg(last_flow_id)::text, last_error = NULL
WHERE namespace_id = @namespace_id AND name = @name;
