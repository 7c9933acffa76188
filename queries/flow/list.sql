-- Statistics mislead the planner about a rare status, a new namespace or an old definition.
-- So lists choose their index themselves: they order by its columns, and forbid sorting.
-- name: ForbidSorting :exec
SELECT set_config('enable_sort', 'off', true), set_config('enable_incremental_sort', 'off', true),
       set_config('enable_seqscan', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true);

-- name: ScanFlows :many
-- Reads up to max_read flows from one source, newest first. It returns those that match,
-- the one at which it gave up, and those that show it to have left the range.
-- A row comparison, unlike "=", keeps the columns in the order, which only one index has.
SELECT uid, id, definition, version, status, origin, replays, created_at, finished_at,
       (CASE WHEN in_range AND matches THEN labels END)::jsonb AS labels,
       in_range::boolean AS in_range, matches::boolean AS matches, (position = @max_read::bigint)::boolean AS gave_up
FROM (
    SELECT f.uid, f.id, f.definition, f.version, f.status, f.origin, f.replays, f.created_at, f.finished_at, f.labels,
           row_number() OVER (ROWS UNBOUNDED PRECEDING) AS position,
           f.uid >= @low::uuid AND (@source::text <> 'definition' OR f.status = @status::text) AS in_range,
           f.namespace_id = @namespace_id::integer AND NOT f.erased
               AND (@status::text = '' OR f.status = @status::text)
               AND (@definition::text = '' OR f.definition = @definition::text)
               AND (sqlc.narg(labels)::jsonb IS NULL OR (f.labels @> sqlc.narg(labels)::jsonb) IS TRUE)
               AND (sqlc.narg(parent_uid)::uuid IS NULL OR (f.parent_uid = sqlc.narg(parent_uid)::uuid) IS TRUE)
               AND f.id ^@ @id_prefix::text AS matches
    FROM (
        (SELECT s.* FROM flow s
         WHERE @source::text = 'status' AND s.namespace_id = @namespace_id::integer
           AND s.status >= @status::text AND (s.status, s.uid) < (@status::text, @high::uuid)
         ORDER BY s.status DESC, s.uid DESC LIMIT @max_read::bigint)
        UNION ALL
        (SELECT d.* FROM flow d
         WHERE @source::text = 'definition' AND d.namespace_id = @namespace_id::integer
           AND d.definition >= @definition::text AND (d.definition, d.status, d.uid) < (@definition::text, @status::text, @high::uuid)
         ORDER BY d.definition DESC, d.status DESC, d.uid DESC LIMIT @max_read::bigint)
        UNION ALL
        (SELECT p.* FROM flow p
         WHERE @source::text = 'parent'
           AND p.parent_uid >= sqlc.narg(parent_uid)::uuid AND (p.parent_uid, p.uid) < (sqlc.narg(parent_uid)::uuid, @high::uuid)
         ORDER BY p.parent_uid DESC, p.uid DESC LIMIT @max_read::bigint)
        UNION ALL
        (SELECT u.* FROM (SELECT unnest(@uids::uuid[]) AS uid) wanted, LATERAL (SELECT x.* FROM flow x WHERE x.uid = wanted.uid LIMIT 1) u)
    ) f
) scanned
WHERE matches OR NOT in_range OR position = @max_read::bigint
LIMIT @max_rows::bigint;

-- name: FlowsWithLabels :many
-- Of all namespaces, as the index is, so that max_rows bounds the reading.
SELECT uid FROM flow WHERE labels @> @labels::jsonb LIMIT @max_rows::bigint;

-- name: FlowsWithIDPrefix :many
-- The bound "past" follows every id that has the prefix.
SELECT uid FROM flow WHERE namespace_id = @namespace_id AND id >= @id_prefix::text AND id < @past::text ORDER BY id LIMIT @max_rows::bigint;
