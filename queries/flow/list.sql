-- The statements that apply a filter are put together in internal/engine/search_sql.go.

-- Statistics mislead the planner about a rare status, a new namespace or an old definition.
-- So lists choose their index themselves: they order by its columns, and forbid sorting.
-- name: ForbidSorting :exec
SELECT set_config('enable_sort', 'off', true), set_config('enable_incremental_sort', 'off', true),
       set_config('enable_seqscan', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true),
       set_config('max_parallel_workers_per_gather', '0', true);

-- name: FlowsWithLabels :one
-- Of all namespaces, as the index is, so that max_rows bounds the reading.
SELECT ARRAY(SELECT uid FROM flow WHERE labels @> @labels::jsonb LIMIT @max_rows::bigint)::uuid[];

-- name: FlowsWithIDPrefix :one
-- The bound "past" follows every id that has the prefix.
SELECT ARRAY(SELECT uid FROM flow WHERE namespace_id = @namespace_id AND id >= @id_prefix::text AND id < @past::text
             ORDER BY id LIMIT @max_rows::bigint)::uuid[];

-- name: FlowsWithIDPart :many
-- Searches the index of ids alone. If it gives up, its last row says so.
SELECT (SELECT f.uid FROM flow f WHERE f.namespace_id = @namespace_id::integer AND f.id = ids.id)::uuid AS uid,
       (ids.position = @max_read::bigint)::boolean AS gave_up
FROM (SELECT i.id, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS position
      FROM (SELECT x.id FROM flow x WHERE x.namespace_id = @namespace_id::integer AND x.id >= '' ORDER BY x.id LIMIT @max_read::bigint) i) ids
WHERE strpos(ids.id, @part::text) > 0 OR ids.position = @max_read::bigint
LIMIT @max_rows::bigint;

-- name: FlowsFinishedBetween :one
-- Of all namespaces, like FlowsWithLabels.
SELECT ARRAY(SELECT uid FROM flow WHERE finished_at > sqlc.arg(after)::timestamptz AND finished_at < @before::timestamptz
             ORDER BY finished_at, uid LIMIT @max_rows::bigint)::uuid[];

-- name: CountErased :one
SELECT count(*) FROM (SELECT FROM flow WHERE erased LIMIT @max_rows::bigint) e;

-- name: ListedFlows :many
SELECT sqlc.embed(flow), (synopsis_of = fn.state_hash(state) IS TRUE)::boolean AS synopsis_is_current,
       coalesce((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = flow.namespace_id AND p.name = flow.definition), 'epoch')::timestamptz AS paused_at
FROM flow WHERE uid = ANY (@uids::uuid[]);

-- name: MatchedFlows :many
SELECT uid, replays, parent_uid FROM flow WHERE uid = ANY (@uids::uuid[]);
