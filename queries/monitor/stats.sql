-- name: StatsCursor :one
SELECT through, now()::timestamptz AS now FROM sluice_flow_stats_cursor WHERE id = 1;

-- name: LockStatsCursor :many
SELECT through, now()::timestamptz AS now FROM sluice_flow_stats_cursor WHERE id = 1 FOR UPDATE SKIP LOCKED;

-- name: SaveStatsCursor :exec
UPDATE sluice_flow_stats_cursor SET through = @through WHERE id = 1;

-- name: StatsReach :one
-- How far from a time it is to the latest time, or to so many starts or endings if that is nearer.
SELECT least(@latest::timestamptz,
             (SELECT s.created_at FROM flow s WHERE s.uid >= @first_uid::uuid ORDER BY s.uid OFFSET @max_flows::bigint LIMIT 1),
             (SELECT e.finished_at FROM flow e WHERE e.finished_at > sqlc.arg(after)::timestamptz
              ORDER BY e.finished_at OFFSET @max_flows::bigint LIMIT 1))::timestamptz;

-- name: AddStats :exec
INSERT INTO sluice_flow_stats (span_seconds, namespace_id, at, definition, kind, bin, flows, total_ms)
SELECT span.seconds, s.namespace_id, date_bin(span.seconds * interval '1 second', s.at, 'epoch'), s.definition, s.kind, s.bin,
       sum(s.flows), sum(s.total_ms)
FROM fn.flow_stats(sqlc.arg(after)::timestamptz, @through::timestamptz, @first_uid::uuid, @past_uid::uuid)
         s (namespace_id, at, definition, kind, bin, flows, total_ms),
     (SELECT unnest(@span_seconds::integer[]) AS seconds, unnest(@kept_from::timestamptz[]) AS kept_from) span
WHERE s.at >= span.kept_from
GROUP BY 1, 2, 3, 4, 5, 6
ON CONFLICT (span_seconds, namespace_id, at, definition, kind, bin)
DO UPDATE SET flows = sluice_flow_stats.flows + excluded.flows, total_ms = sluice_flow_stats.total_ms + excluded.total_ms;

-- name: DeleteOldStats :exec
DELETE FROM sluice_flow_stats WHERE ctid = ANY (ARRAY(
    SELECT old.ctid FROM (SELECT id FROM namespace WHERE id > 0) n,
    LATERAL (SELECT s.ctid FROM sluice_flow_stats s
             WHERE s.span_seconds = @span_seconds AND s.namespace_id = n.id AND s.at < @before::timestamptz LIMIT @max_rows::bigint) old
    LIMIT @max_rows::bigint));

-- name: StoredStats :many
-- It reads the newest max_rows rows, and "rows" says how many each result stands for.
SELECT date_bin(sqlc.arg(bucket_ms)::bigint * interval '1 ms', s.at, 'epoch')::timestamptz AS at, s.definition, s.kind, s.bin,
       sum(s.flows)::bigint AS flows, sum(s.total_ms)::float8 AS total_ms, count(*) AS rows
FROM (SELECT * FROM sluice_flow_stats x
      WHERE x.span_seconds = @span_seconds AND x.namespace_id = @namespace_id AND x.at >= @since::timestamptz
        AND @definition::text IN ('', x.definition)
      ORDER BY x.at DESC LIMIT @max_rows::bigint) s
GROUP BY 1, 2, 3, 4;

-- name: RecentStats :many
-- Other namespaces' flows come as one row, since reading them is part of the cost.
SELECT (CASE WHEN wanted THEN at ELSE 'epoch' END)::timestamptz AS at, (CASE WHEN wanted THEN definition ELSE '' END)::text AS definition,
       (CASE WHEN wanted THEN kind ELSE '' END)::text AS kind, (CASE WHEN wanted THEN bin ELSE 0 END)::integer AS bin,
       sum(flows)::bigint AS flows, sum(total_ms)::float8 AS total_ms
FROM (SELECT s.at, s.definition, s.kind, s.bin, s.flows, s.total_ms,
             s.namespace_id = @namespace_id::integer AND @definition::text IN ('', s.definition) AS wanted
      FROM fn.flow_stats(sqlc.arg(after)::timestamptz, @through::timestamptz, @first_uid::uuid, @past_uid::uuid)
           s (namespace_id, at, definition, kind, bin, flows, total_ms)) recent
GROUP BY 1, 2, 3, 4;

-- name: TaskBacklog :many
-- It reads up to max_read tasks of all namespaces. Those of others, and holds that have their limits, come with no reason.
WITH groups AS (
    SELECT t.namespace_id = @namespace_id::integer AND t.state <> 'held' AS wanted,
           t.activity, t.route, t.state, t.visible_at <= now() AS is_due, t.paused, t.keys,
           t.paused AND (SELECT f.status = 'running' FROM flow f WHERE f.uid = t.flow_uid) AS paused_by_definition, count(*) AS tasks,
           min(CASE WHEN t.state = 'running' THEN t.claimed_at ELSE t.queued_at END) AS since
    FROM (SELECT * FROM task LIMIT @max_read::bigint) t GROUP BY 1, 2, 3, 4, 5, 6, 7, 8)
SELECT (CASE WHEN wanted THEN activity ELSE '' END)::text AS activity,
       (CASE WHEN wanted THEN fn.task_wait_reason(state, is_due, paused, paused_by_definition, keys, activity,
                 route IN (SELECT r.id FROM route r WHERE fn.has_worker(@namespace_id::integer, r.activity, r.id)))
             ELSE '' END)::text AS reason,
       sum(tasks)::bigint AS tasks, min(since)::timestamptz AS since
FROM groups GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2;

-- name: FailingDeliveries :one
SELECT (SELECT count(*) FROM (SELECT FROM delivery d WHERE d.namespace_id = @namespace_id AND d.status = 'failed' LIMIT @max_read::bigint) f) AS failed,
       count(*) FILTER (WHERE p.failures > 0) AS retrying, count(*) AS pending
FROM (SELECT x.failures FROM delivery x WHERE x.namespace_id = @namespace_id AND x.status = 'pending' LIMIT @max_read::bigint) p;

-- name: ScheduleErrors :many
SELECT name, (CASE WHEN NOT paused THEN last_error END)::bytea AS last_error FROM schedule
WHERE namespace_id = @namespace_id ORDER BY name LIMIT @max_read::bigint;
