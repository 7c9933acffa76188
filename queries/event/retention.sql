-- name: NowMicros :one
SELECT fn.now_micros()::bigint;

-- name: NamespacesWithOldEvents :many
SELECT n.id FROM namespace n
WHERE (SELECT true FROM sluice_event e WHERE e.namespace_id = n.id AND e.position < @before ORDER BY e.position LIMIT 1)
   OR (SELECT true FROM sluice_event_effect x WHERE x.namespace_id = n.id AND x.position < @before ORDER BY x.position LIMIT 1);

-- Looks at a page of old events, and removes those that no trigger, window or wait still needs.
-- name: ExpireEvents :one
WITH page AS (
    SELECT p.uid, p.topic, p.position FROM (
        SELECT e.uid, e.topic, e.position, sum(length(e.data)) OVER (ORDER BY e.position ROWS UNBOUNDED PRECEDING) - length(e.data) AS bytes_before
        FROM sluice_event e WHERE e.namespace_id = @namespace_id AND e.position > @after AND e.position < @before
        ORDER BY e.position LIMIT @max_rows) p
    WHERE p.bytes_before < @max_bytes::bigint
), gone AS (
    DELETE FROM sluice_event e WHERE e.uid = ANY (ARRAY(
        SELECT p.uid FROM page p
        WHERE (SELECT true FROM sluice_trigger_event q WHERE q.namespace_id = @namespace_id AND q.position = p.position LIMIT 1) IS NULL
          AND (SELECT true FROM sluice_window_event m WHERE m.namespace_id = @namespace_id AND m.position = p.position LIMIT 1) IS NULL
          AND (SELECT true FROM sluice_subscription s WHERE s.topic = p.topic AND s.woken = ANY (ARRAY[false, true]) AND s.after < p.position LIMIT 1) IS NULL))
    RETURNING e.uid, e.position, e.name, e.key
), kept AS (
    INSERT INTO sluice_expired_event (uid, position, name, key)
    SELECT g.uid, g.position, g.name, g.key FROM gone g WHERE g.position > @ids_taken_after::bigint AND NOT starts_with(g.name, 'flow.')
    ON CONFLICT DO NOTHING)
SELECT coalesce(max(p.position), 0)::bigint AS last FROM page p;

-- Deletes some effects of events that are gone, and returns the last position that it reached.
-- name: DeleteOrphanEffects :one
WITH gone AS (
    DELETE FROM sluice_event_effect WHERE ctid = ANY (ARRAY(
        SELECT x.ctid FROM sluice_event_effect x
        WHERE x.namespace_id = @namespace_id AND x.position >= @first AND x.position < @before
          AND (SELECT true FROM sluice_event e WHERE e.namespace_id = x.namespace_id AND e.position = x.position) IS NULL
        ORDER BY x.position LIMIT @max_rows))
    RETURNING position)
SELECT coalesce(max(g.position), 0)::bigint AS last FROM gone g;

-- name: FreeEventIDs :one
WITH gone AS (
    DELETE FROM sluice_expired_event WHERE ctid = ANY (ARRAY(
        SELECT x.ctid FROM sluice_expired_event x WHERE x.position >= @first AND x.position < @before ORDER BY x.position LIMIT @max_rows))
    RETURNING position)
SELECT coalesce(max(g.position), 0)::bigint AS last FROM gone g;

-- Looks at each last flow once an hour, and forgets those that are gone.
-- name: CheckLastFlows :one
WITH due AS (
    SELECT l.trigger_id, l.key, (SELECT true FROM flow f WHERE f.uid = l.flow_uid) IS NULL AS gone FROM sluice_trigger_flow l
    WHERE l.checked_at < now() - interval '1 hour' ORDER BY l.checked_at LIMIT @max_rows FOR UPDATE OF l SKIP LOCKED
), forgotten AS (
    DELETE FROM sluice_trigger_flow l USING due d WHERE d.gone AND l.trigger_id = ANY (ARRAY[d.trigger_id]) AND l.key = d.key
), kept AS (
    UPDATE sluice_trigger_flow l SET checked_at = now() FROM due d WHERE NOT d.gone AND l.trigger_id = ANY (ARRAY[d.trigger_id]) AND l.key = d.key)
SELECT count(*) FROM due;

-- Removes earlier texts, and deleted triggers, once no event or window goes by them.
-- name: CollectTriggers :exec
WITH spent AS (
    DELETE FROM sluice_trigger_revision WHERE ctid = ANY (ARRAY(
        SELECT r.ctid FROM sluice_trigger t JOIN sluice_trigger_revision r ON r.trigger_id = t.id AND r.revision < t.revision
        WHERE coalesce((SELECT q.revision FROM sluice_trigger_event q WHERE q.trigger_id = t.id ORDER BY q.position LIMIT 1), t.revision) > r.revision
          AND coalesce((SELECT w.revision FROM sluice_window w WHERE w.trigger_id = t.id ORDER BY w.id LIMIT 1), t.revision) > r.revision
        LIMIT @max_rows)))
DELETE FROM sluice_trigger d WHERE d.deleted AND NOT EXISTS (SELECT FROM sluice_trigger_revision v WHERE v.trigger_id = d.id);
