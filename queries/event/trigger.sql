-- Makes the row if there is none, as deleted, and locks it.
-- name: ReserveTrigger :one
INSERT INTO sluice_trigger (namespace_id, name, event, revision, paused, deleted) VALUES (@namespace_id, @name, '', 0, false, true)
ON CONFLICT (namespace_id, name) DO UPDATE SET progress = sluice_trigger.progress + 1
RETURNING id, revision, deleted;

-- name: CountTriggers :one
SELECT count(*) FROM sluice_trigger WHERE namespace_id = @namespace_id AND NOT deleted;

-- name: GetRevision :one
SELECT spec FROM sluice_trigger_revision WHERE trigger_id = @trigger_id AND revision = @revision;

-- name: AddRevision :exec
INSERT INTO sluice_trigger_revision (trigger_id, revision, spec) VALUES (@trigger_id, @revision, @spec);

-- name: UpdateTrigger :one
UPDATE sluice_trigger SET event = @event, revision = @revision, paused = @paused, deleted = false, due_at = 0, updated_at = now(),
    created_at = CASE WHEN deleted THEN now() ELSE created_at END, last_error = CASE WHEN revision = @revision THEN last_error END
WHERE id = @id
RETURNING last_error, created_at, updated_at;

-- name: DeleteTrigger :one
UPDATE sluice_trigger SET deleted = true, paused = false, revision = revision + 1, progress = progress + 1, due_at = 0
WHERE namespace_id = @namespace_id AND name = @name AND NOT deleted
RETURNING id;

-- Waits for publishes that may have read a trigger as it was, so that a trigger's events have rising revisions.
-- name: LockEvents :exec
SELECT pg_advisory_xact_lock_shared(fn.event_lock_class(), @namespace_id::integer);

-- name: ListTriggers :many
SELECT t.name, t.paused, t.last_error, t.created_at, t.updated_at, r.spec
FROM sluice_trigger t JOIN sluice_trigger_revision r ON r.trigger_id = ANY (ARRAY[t.id]) AND r.revision = t.revision
WHERE t.namespace_id = @namespace_id AND t.name >= @first AND t.name <> @skipped AND NOT t.deleted
ORDER BY t.name LIMIT @max_rows;

-- name: LeaseTrigger :one
UPDATE sluice_trigger SET leased_until = clock_timestamp() + make_interval(secs => @seconds::float8)
WHERE id = @id AND leased_until < clock_timestamp()
RETURNING name, revision, paused, progress, (due_at IS NOT NULL)::boolean AS has_windows, fn.now_micros()::bigint AS now;

-- name: ReleaseTrigger :exec
UPDATE sluice_trigger SET leased_until = 'epoch' WHERE id = @id AND progress = @progress;

-- It finds no row if anything has been written since the lease was taken.
-- name: FenceTrigger :one
UPDATE sluice_trigger SET progress = progress + 1, leased_until = 'epoch' WHERE id = @id AND progress = @progress RETURNING id;

-- name: NoteTriggerError :exec
UPDATE sluice_trigger SET last_error = @last_error WHERE id = @id;

-- A paused trigger keeps the windows of its present text. Open windows of an earlier text are due at once, to be closed.
-- name: ScheduleTrigger :exec
UPDATE sluice_trigger t SET due_at = CASE
    WHEN (SELECT true FROM sluice_window w WHERE w.trigger_id = t.id AND NOT w.closed AND w.revision > 0 AND w.revision < t.revision LIMIT 1) THEN 0
    ELSE (SELECT w.due_at FROM sluice_window w WHERE w.trigger_id = t.id AND w.due_at >= 0 AND (NOT t.paused OR w.revision < t.revision)
          ORDER BY w.due_at LIMIT 1) END
WHERE t.id = @id;

-- A trigger's next events, with their sizes, so that a pass can take room before it loads them.
-- name: NextTriggerEvents :many
SELECT q.revision, q.position,
       coalesce((SELECT length(e.data) FROM sluice_event e WHERE e.namespace_id = q.namespace_id AND e.position = q.position), 0)::integer AS bytes
FROM sluice_trigger_event q WHERE q.trigger_id = @trigger_id AND q.position > @after ORDER BY q.position LIMIT @max_rows;

-- name: EventsAt :many
SELECT e.position, e.id, e.name, e.key, e.chain, e.data, e.masked
FROM (SELECT unnest(@positions::bigint[]) AS position) p,
LATERAL (SELECT x.position, x.id, x.name, x.key, x.chain, x.data, x.masked FROM sluice_event x
         WHERE x.namespace_id = @namespace_id AND x.position = p.position LIMIT 1) e
ORDER BY e.position;

-- name: DeleteTriggerEvents :exec
DELETE FROM sluice_trigger_event WHERE trigger_id = @trigger_id AND position >= @first AND position <= @last;

-- Deletes those of Sluice's own events that no trigger has wanted.
-- name: DropUnwantedEvents :exec
DELETE FROM sluice_event e
WHERE e.namespace_id = @namespace_id AND e.position = ANY (@positions::bigint[])
  AND (SELECT true FROM sluice_trigger_event q WHERE q.namespace_id = e.namespace_id AND q.position = e.position LIMIT 1) IS NULL
  AND (SELECT true FROM sluice_event_effect x WHERE x.namespace_id = e.namespace_id AND x.position = e.position LIMIT 1) IS NULL;

-- name: AddEffects :exec
INSERT INTO sluice_event_effect (namespace_id, trigger_name, position, kind, flow_uid, flow_id, detail)
SELECT @namespace_id::integer, @trigger_name::text, unnest(@position::bigint[]), unnest(@kind::text[]), unnest(@flow_uid::uuid[]),
       unnest(@flow_id::text[]), unnest(@detail::text[]);

-- name: LiveLastFlows :many
SELECT k.key::text AS key, f.uid, f.id::text AS id
FROM (SELECT unnest(@keys::text[]) AS key) k,
LATERAL (SELECT t.flow_uid FROM sluice_trigger_flow t WHERE t.trigger_id = @trigger_id::bigint AND t.key = k.key LIMIT 1) l,
LATERAL (SELECT n.uid, n.id, n.finished_at FROM flow n WHERE n.uid = l.flow_uid LIMIT 1) f
WHERE f.finished_at IS NULL;

-- name: PutLastFlows :exec
INSERT INTO sluice_trigger_flow (trigger_id, key, flow_uid)
SELECT @trigger_id::bigint, unnest(@key::text[]), unnest(@flow_uid::uuid[])
ON CONFLICT (trigger_id, key) DO UPDATE SET flow_uid = excluded.flow_uid;

-- name: FlowsByID :many
SELECT f.uid, w.id::text AS id, (f.finished_at IS NULL)::boolean AS live
FROM (SELECT unnest(@ids::text[]) AS id) w,
LATERAL (SELECT n.uid, n.finished_at FROM flow n WHERE n.namespace_id = @namespace_id AND n.id = w.id LIMIT 1) f;

-- Those of some events that a flow's waits have taken.
-- name: TakenBy :many
SELECT w.position::bigint AS position FROM (SELECT unnest(@positions::bigint[]) AS position) w
WHERE (SELECT true FROM sluice_event_effect x
       WHERE x.namespace_id = @namespace_id AND x.position = w.position AND x.kind = 'woke' AND x.trigger_name = '' AND x.flow_uid = @flow_uid);
