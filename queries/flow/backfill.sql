-- name: LockBackfill :many
SELECT status, namespace_id, after_uid, flows_read, flows_filled FROM sluice_backfill
WHERE id = 1 AND due_at <= now() FOR UPDATE SKIP LOCKED;

-- name: SaveBackfill :exec
UPDATE sluice_backfill
SET status = @status, namespace_id = @namespace_id, after_uid = @after_uid, flows_read = @flows_read, flows_filled = @flows_filled,
    due_at = now() + sqlc.arg(rest_ms)::bigint * interval '1 ms'
WHERE id = 1;

-- name: ScanSynopses :many
-- Reads up to max_read flows of a status, after a given one, namespace by namespace.
SELECT n.id AS namespace_id, f.uid, f.outdated::boolean AS outdated
FROM (SELECT id FROM namespace WHERE id >= @namespace_id::integer ORDER BY id OFFSET 0) n,
LATERAL (SELECT x.uid,
                NOT x.erased AND CASE WHEN x.finished_at IS NULL THEN x.synopsis_of IS DISTINCT FROM fn.state_hash(x.state)
                                      ELSE x.error IS NOT NULL AND x.error_replays IS DISTINCT FROM x.replays END AS outdated
         FROM flow x
         WHERE x.namespace_id = n.id AND x.status <= @status::text
           AND (x.status, x.uid) > (@status::text, CASE WHEN n.id = @namespace_id::integer THEN @after_uid::uuid ELSE '00000000-0000-0000-0000-000000000000' END)
         ORDER BY x.status, x.uid LIMIT @max_read::bigint) f
LIMIT @max_read::bigint;

-- name: SaveSynopses :exec
UPDATE flow SET
    synopsis = n.synopsis, synopsis_of = fn.state_hash(flow.state),
    error_replays = CASE WHEN flow.error IS NOT NULL THEN flow.replays END,
    error_category = n.synopsis #>> '{error,category}', error_step = fn.general_step(n.synopsis #>> '{error,step}')
FROM (SELECT unnest(@uid::uuid[]) AS uid, nullif(unnest(@synopsis::text[]), '')::jsonb AS synopsis) n
WHERE flow.uid = ANY (ARRAY[n.uid]);
