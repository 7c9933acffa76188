-- name: GetDelivery :one
SELECT * FROM delivery WHERE flow_uid = @flow_uid AND replays = @replays;

-- name: PreferIndexOrder :exec
-- Or statistics that know of few rows in a status would have all of its rows sorted.
SELECT set_config('enable_sort', 'off', true), set_config('enable_seqscan', 'off', true);

-- name: ListDeliveries :many
-- The index leads with the status, so each status gives its own newest rows.
SELECT d.*
FROM (SELECT unnest(@statuses::text[]) AS status) wanted
CROSS JOIN LATERAL (
    SELECT x.* FROM delivery x
    WHERE x.namespace_id = @namespace_id AND x.status = wanted.status AND x.created_at <= @before_at::timestamptz
      AND (x.created_at < @before_at::timestamptz OR (x.flow_uid, x.replays) < (@before_uid::uuid, @before_replays::integer))
    ORDER BY x.created_at DESC, x.flow_uid DESC, x.replays DESC
    LIMIT @max_rows::bigint
) d
ORDER BY d.created_at DESC, d.flow_uid DESC, d.replays DESC
LIMIT @max_rows::bigint;

-- name: ListFlowDeliveries :many
SELECT d.* FROM delivery d
WHERE d.flow_uid = (SELECT f.uid FROM flow f WHERE f.namespace_id = @namespace_id AND f.id = @flow_id::text)
  AND d.replays < @before_replays AND array_position(@statuses::text[], d.status) IS NOT NULL
ORDER BY d.replays DESC
LIMIT @max_rows::bigint;

-- name: Resend :one
UPDATE delivery SET status = 'pending', turn = turn + 1, failures = 0, next_attempt_at = now()
WHERE flow_uid = @flow_uid AND replays = @replays
RETURNING *;

-- name: MeasureBacklog :one
SELECT count(*) AS pending, coalesce(extract(epoch FROM now() - min(d.created_at)), 0)::float8 AS oldest_seconds
FROM namespace n
CROSS JOIN LATERAL (
    SELECT x.created_at FROM delivery x WHERE x.namespace_id = n.id AND x.status = 'pending'
    ORDER BY x.created_at LIMIT @max_rows::bigint
) d;
