-- The window of each key that still takes events. Only a key's newest can.
-- name: OpenWindows :many
SELECT w.id, w.due_at, w.size, w.bytes, w.waiting, w.key
FROM (SELECT unnest(@keys::text[]) AS key) k,
LATERAL (SELECT n.id, n.due_at, n.size, n.bytes, n.waiting, n.closed, n.key FROM sluice_window n
         WHERE n.trigger_id = @trigger_id AND n.key = k.key ORDER BY n.id DESC LIMIT 1) w
WHERE NOT w.closed;

-- name: ListWindows :many
SELECT w.id, w.due_at, w.size, w.waiting, w.key FROM sluice_window w
WHERE w.trigger_id = (SELECT t.id FROM sluice_trigger t WHERE t.namespace_id = @namespace_id AND t.name = @name AND NOT t.deleted)
  AND w.id > @after
ORDER BY w.id LIMIT @max_rows;

-- name: PutWindows :exec
INSERT INTO sluice_window (trigger_id, revision, waiting, id, due_at, size, bytes, closed, key)
SELECT @trigger_id::bigint, @revision::integer, false, unnest(@id::bigint[]), unnest(@due_at::bigint[]), unnest(@size::integer[]),
       unnest(@bytes::integer[]), unnest(@closed::boolean[]), unnest(@key::text[])
ON CONFLICT (trigger_id, id) DO UPDATE SET due_at = excluded.due_at, size = excluded.size, bytes = excluded.bytes, closed = excluded.closed;

-- name: AddWindowEvents :exec
INSERT INTO sluice_window_event (trigger_id, namespace_id, window_id, position)
SELECT @trigger_id::bigint, @namespace_id::integer, unnest(@window_id::bigint[]), unnest(@position::bigint[]);

-- name: HasOldWindows :one
SELECT EXISTS (SELECT FROM sluice_window WHERE trigger_id = @trigger_id AND NOT closed AND revision > 0 AND revision < @revision);

-- name: CloseOldWindows :exec
UPDATE sluice_window SET closed = true, due_at = least(sluice_window.due_at, @now::bigint)
WHERE ctid = ANY (ARRAY(
    SELECT w.ctid FROM sluice_window w WHERE w.trigger_id = @trigger_id AND NOT w.closed AND w.revision > 0 AND w.revision < @revision LIMIT @max_rows));

-- name: DueWindows :many
SELECT w.id, w.revision, w.size, w.bytes, w.key,
       coalesce((SELECT p.id FROM sluice_window p WHERE p.trigger_id = w.trigger_id AND p.key = w.key AND p.id < w.id
                 ORDER BY p.id DESC LIMIT 1), 0)::bigint AS previous
FROM sluice_window w
WHERE w.trigger_id = @trigger_id AND w.due_at >= 0 AND w.due_at <= @due_by AND w.revision <= @max_revision
ORDER BY w.due_at, w.id LIMIT @max_rows;

-- name: WindowEvents :many
SELECT m.window_id, m.position, e.id, e.name, e.key, e.chain, e.data, e.masked
FROM (SELECT unnest(@ids::bigint[]) AS id) w,
LATERAL (SELECT n.window_id, n.position, n.namespace_id FROM sluice_window_event n WHERE n.trigger_id = @trigger_id AND n.window_id = w.id OFFSET 0) m,
LATERAL (SELECT x.id, x.name, x.key, x.chain, x.data, x.masked FROM sluice_event x WHERE x.namespace_id = m.namespace_id AND x.position = m.position LIMIT 1) e;

-- name: PostponeWindows :exec
UPDATE sluice_window w SET waiting = true, due_at = n.due_at
FROM (SELECT unnest(@id::bigint[]) AS id, unnest(@due_at::bigint[]) AS due_at) n
WHERE w.trigger_id = @trigger_id AND w.id = ANY (ARRAY[n.id]);

-- name: DeleteWindows :exec
WITH members AS (DELETE FROM sluice_window_event m WHERE m.trigger_id = @trigger_id AND m.window_id = ANY (@ids::bigint[]))
DELETE FROM sluice_window w WHERE w.trigger_id = @trigger_id AND w.id = ANY (@ids::bigint[]);
