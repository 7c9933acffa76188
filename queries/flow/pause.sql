-- name: DefinitionPausedAt :one
SELECT paused_at::timestamptz FROM sluice_definition_pause WHERE namespace_id = @namespace_id AND name = @name AND paused_at IS NOT NULL;

-- It begins a sweep, which the caller holds.
-- name: SetDefinitionPaused :one
INSERT INTO sluice_definition_pause AS p (namespace_id, name, paused_at, swept_to, sweeper, leased_until)
VALUES (@namespace_id, @name, CASE WHEN @paused::boolean THEN now() END, '00000000-0000-0000-0000-000000000000', @sweeper,
        now() + make_interval(secs => @lease_seconds::float8))
ON CONFLICT (namespace_id, name) DO UPDATE
SET paused_at = CASE WHEN @paused::boolean THEN coalesce(p.paused_at, now()) END, changed_at = now(),
    swept_to = excluded.swept_to, sweeper = excluded.sweeper, leased_until = excluded.leased_until
RETURNING paused_at;

-- name: TakeSweep :one
UPDATE sluice_definition_pause SET sweeper = @sweeper, leased_until = now() + make_interval(secs => @lease_seconds::float8)
WHERE ctid = (SELECT ctid FROM sluice_definition_pause WHERE swept_to IS NOT NULL AND leased_until <= now()
              ORDER BY leased_until LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
RETURNING namespace_id, name, (paused_at IS NOT NULL)::boolean AS paused, swept_to::uuid AS swept_to,
          extract(epoch FROM now() - changed_at)::float8 AS age_seconds;

-- It finds no row if another sweep has taken this one's place.
-- name: SaveSweep :one
UPDATE sluice_definition_pause SET swept_to = sqlc.narg(swept_to), leased_until = now() + make_interval(secs => @lease_seconds::float8)
WHERE namespace_id = @namespace_id AND name = @name AND sweeper = @sweeper
RETURNING true;

-- name: ReleaseSweep :exec
UPDATE sluice_definition_pause SET leased_until = now() WHERE namespace_id = @namespace_id AND name = @name AND sweeper = @sweeper;

-- name: ForgetPause :exec
DELETE FROM sluice_definition_pause WHERE namespace_id = @namespace_id AND name = @name;

-- The transactions that are starting or advancing flows. Given some, it returns those of them that still are.
-- name: FlowWriters :many
SELECT DISTINCT l.virtualtransaction::text FROM pg_catalog.pg_locks l
WHERE l.relation = to_regclass('flow') AND l.mode IN ('RowShareLock', 'RowExclusiveLock')
  AND l.database = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())
  AND (sqlc.arg(among)::text[] IS NULL OR l.virtualtransaction = ANY (sqlc.arg(among)::text[]));

-- A page of a definition's running flows. One with no task that could be claimed learns of the pause at its next event.
-- name: FlowsToHalt :many
SELECT f.uid, ((SELECT true FROM task t WHERE t.flow_uid = f.uid AND NOT t.paused LIMIT 1) IS NOT NULL)::boolean AS has_task
FROM flow f
WHERE f.namespace_id = @namespace_id AND f.definition = @definition
  AND (f.status, f.uid) > ('running', sqlc.arg(after)::uuid) AND f.status <= 'running' -- this leaves only one index with the order
ORDER BY f.status, f.uid LIMIT @max_rows;

-- name: HaltedFlows :many
SELECT flow_uid FROM sluice_halted_flow
WHERE namespace_id = @namespace_id AND definition = @definition AND flow_uid > sqlc.arg(after)::uuid
ORDER BY flow_uid LIMIT @max_rows;

-- name: AddHaltedFlows :exec
INSERT INTO sluice_halted_flow (namespace_id, definition, flow_uid)
SELECT unnest(@namespace_id::integer[]), unnest(@definition::text[]), unnest(@flow_uid::uuid[])
ON CONFLICT DO NOTHING;

-- name: RemoveHaltedFlows :exec
DELETE FROM sluice_halted_flow
WHERE ctid = ANY (ARRAY(
    SELECT h.ctid
    FROM (SELECT unnest(@namespace_id::integer[]) AS namespace_id, unnest(@definition::text[]) AS definition, unnest(@flow_uid::uuid[]) AS flow_uid) gone,
    LATERAL (SELECT ctid FROM sluice_halted_flow
             WHERE namespace_id = gone.namespace_id AND definition = gone.definition AND flow_uid = gone.flow_uid FOR UPDATE SKIP LOCKED) h));
