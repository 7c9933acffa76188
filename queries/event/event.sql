-- name: Publish :many
SELECT p.stored_at::bigint AS position, p.woken::uuid[] AS woken, p.triggered::boolean AS triggered, p.more::boolean AS more
FROM fn.publish_events(@namespace_id::integer[], @id::text[], @name::text[], @key::text[], @data::bytea[]) p;

-- name: Advance :one
SELECT a.woken::integer AS woken, a.triggered::boolean AS triggered, a.more::boolean AS more FROM fn.advance_events(@namespace_id::integer) a;

-- name: LastPosition :one
SELECT coalesce((SELECT e.position FROM sluice_event e WHERE e.namespace_id = @namespace_id::integer ORDER BY e.position DESC LIMIT 1), 0)::bigint AS position,
       EXISTS (SELECT FROM sluice_staged_event s WHERE s.namespace_id = @namespace_id::integer) AS staged;

-- What there is to do: namespaces with staged events or a fan-out, as trigger 0, and triggers with events or windows.
-- Each queue is read by one seek for each of its owners.
-- name: FindWork :many
WITH RECURSIVE staged (id) AS (
    SELECT 0 UNION ALL
    SELECT (SELECT s.namespace_id FROM sluice_staged_event s WHERE s.namespace_id > staged.id ORDER BY s.namespace_id LIMIT 1)
    FROM staged WHERE staged.id IS NOT NULL
), fanning (id) AS (
    SELECT 0 UNION ALL
    SELECT (SELECT f.namespace_id FROM sluice_event_fanout f WHERE f.namespace_id > fanning.id ORDER BY f.namespace_id LIMIT 1)
    FROM fanning WHERE fanning.id IS NOT NULL
), queued (id) AS (
    SELECT 0::bigint UNION ALL
    SELECT (SELECT q.trigger_id FROM sluice_trigger_event q WHERE q.trigger_id > queued.id ORDER BY q.trigger_id LIMIT 1)
    FROM queued WHERE queued.id IS NOT NULL
)
SELECT staged.id::integer AS namespace_id, 0::bigint AS trigger_id, 0::bigint AS wait_micros FROM staged WHERE staged.id > 0
UNION ALL
SELECT fanning.id, 0, 0 FROM fanning WHERE fanning.id > 0
UNION ALL
SELECT t.namespace_id, t.id, 0 FROM queued JOIN sluice_trigger t ON t.id = ANY (ARRAY[queued.id]) WHERE t.leased_until < now()
UNION ALL
SELECT t.namespace_id, t.id, t.due_at - fn.now_micros() FROM sluice_trigger t
WHERE t.due_at < (SELECT fn.now_micros()) + @ahead_micros::bigint AND t.leased_until < now();

-- name: GetEvent :one
SELECT e.position, e.id, e.name, e.key, e.data FROM sluice_event e WHERE e.uid = (SELECT fn.event_uid(@namespace_id::integer, @id::text));

-- name: GetExpiredEvent :one
SELECT x.position, x.name, x.key FROM sluice_expired_event x WHERE x.uid = (SELECT fn.event_uid(@namespace_id::integer, @id::text));

-- It is planned for the filters that it is given.
-- name: ListEvents :many
SELECT e.position, e.id, e.name, e.key, e.data FROM sluice_event e
WHERE e.namespace_id = @namespace_id AND e.position >= @low AND e.position < @high
  AND (@name::text = '' OR e.name = @name::text AND e.name <> '')
  AND (@key::text = '' OR e.key = @key::text AND e.key <> '')
ORDER BY e.position DESC LIMIT @max_rows;

-- name: ListEffects :many
SELECT f.kind, f.trigger_name, f.flow_id, f.detail
FROM (SELECT unnest(@kinds::text[]) AS kind) k,
LATERAL (SELECT x.kind, x.trigger_name, x.flow_id, x.detail FROM sluice_event_effect x
         WHERE x.namespace_id = @namespace_id AND x.position = @position AND x.kind = k.kind
         ORDER BY x.trigger_name, x.flow_uid LIMIT @max_rows) f;

-- name: CountEffects :many
SELECT x.kind, count(*) AS count FROM sluice_event_effect x WHERE x.namespace_id = @namespace_id AND x.position = @position GROUP BY x.kind;

-- name: CountPendingTriggers :one
SELECT count(*) FROM sluice_trigger_event WHERE namespace_id = @namespace_id AND position = @position;
