-- "Ended" is spelled with num_nonnulls, so that no plan made on an empty table
-- takes the whole of flow_by_finish in place of a lookup.

-- name: TryLock :one
-- The key spells "retain" in ASCII.
SELECT pg_try_advisory_xact_lock(x'72657461696e'::bigint)::boolean AS taken, now()::timestamptz AS now;

-- name: ReadCursor :one
SELECT finished_at, flow_uid FROM retention_cursor WHERE name = @name;

-- name: SaveCursor :exec
INSERT INTO retention_cursor (name, finished_at, flow_uid) VALUES (@name, @finished_at, @flow_uid)
ON CONFLICT (name) DO UPDATE SET finished_at = excluded.finished_at, flow_uid = excluded.flow_uid;

-- name: ScanEnded :many
SELECT f.uid, f.finished_at::timestamptz AS finished_at
FROM flow f
WHERE f.finished_at < @before::timestamptz AND (f.finished_at, f.uid) > (sqlc.arg(after)::timestamptz, sqlc.arg(after_uid)::uuid)
ORDER BY f.finished_at, f.uid
LIMIT @max_flows::integer;

-- name: ListDueRechecks :many
SELECT flow_uid FROM retention_recheck WHERE check_at <= now() ORDER BY check_at LIMIT @max_flows::integer;

-- name: LockErased :many
SELECT uid FROM flow WHERE erased ORDER BY uid LIMIT @max_flows::integer FOR UPDATE SKIP LOCKED;

-- name: LockFlows :many
SELECT uid FROM flow WHERE uid = ANY (@uids::uuid[]) FOR UPDATE SKIP LOCKED;

-- name: CheckNeeded :many
-- Ended flows with no parent left. A child is checked once its parent has gone,
-- so the walk down from here sees every relative that remains.
SELECT f.uid, f.finished_at::timestamptz AS finished_at,
       greatest(f.dedup_until, (SELECT max(s.dedup_until) FROM folded_start s WHERE s.flow_uid = f.uid))::timestamptz AS dedup_until,
       (CASE WHEN f.dedup_until > now() OR f.finished_at > @before::timestamptz THEN false ELSE
            fn.has_pending_delivery(f.uid)
            -- A child is about to start, or this flow to run again.
            OR (SELECT true FROM inbox i WHERE i.flow_uid = f.uid AND i.kind IN ('call_child', 'parent_called') LIMIT 1) IS NOT NULL
            OR fn.has_live_descendant(f.uid)
        END)::boolean AS needed
FROM flow f
WHERE f.uid = ANY (@uids::uuid[]) AND num_nonnulls(f.finished_at) = 1 AND NOT f.erased
  AND (f.parent_uid IS NULL OR (SELECT true FROM flow p WHERE p.uid = f.parent_uid) IS NULL);

-- name: DeleteRechecks :exec
DELETE FROM retention_recheck WHERE flow_uid = ANY (@uids::uuid[]);

-- name: InsertRechecks :exec
INSERT INTO retention_recheck (flow_uid, check_at) SELECT unnest(@uids::uuid[]), unnest(@check_ats::timestamptz[]);

-- name: MarkErased :exec
UPDATE flow SET erased = true, id = NULL, idempotency_key = NULL, coalesce_key = NULL
WHERE uid = ANY (@uids::uuid[]) AND NOT erased;

-- name: DeleteParts :one
-- It also queues the flows' ended children to be checked.
WITH records AS (
    DELETE FROM record WHERE ctid = ANY (ARRAY(
        SELECT r.ctid FROM record r WHERE r.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
), payloads AS (
    DELETE FROM payload WHERE ctid = ANY (ARRAY(
        SELECT p.ctid FROM payload p WHERE p.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
), histories AS (
    DELETE FROM history WHERE ctid = ANY (ARRAY(
        SELECT h.ctid FROM history h WHERE h.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
), messages AS (
    DELETE FROM inbox WHERE ctid = ANY (ARRAY(
        SELECT i.ctid FROM inbox i WHERE i.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
), folded AS (
    DELETE FROM folded_start WHERE ctid = ANY (ARRAY(
        SELECT s.ctid FROM folded_start s WHERE s.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
), children AS (
    INSERT INTO retention_recheck (flow_uid, check_at)
    SELECT c.uid, now() FROM flow c
    WHERE c.parent_uid = ANY (@uids::uuid[]) AND num_nonnulls(c.finished_at) = 1 AND NOT c.erased
      AND (SELECT true FROM retention_recheck k WHERE k.flow_uid = c.uid) IS NULL
    LIMIT @max_rows::integer
    RETURNING 1
)
SELECT greatest((SELECT count(*) FROM records), (SELECT count(*) FROM payloads), (SELECT count(*) FROM histories),
                (SELECT count(*) FROM messages), (SELECT count(*) FROM folded))::bigint AS most_rows,
       (SELECT count(*) FROM children)::bigint AS children;

-- name: DeleteFlows :exec
WITH rechecks AS (DELETE FROM retention_recheck WHERE flow_uid = ANY (@uids::uuid[]))
DELETE FROM flow WHERE uid = ANY (@uids::uuid[]);

-- name: CollectDefinitions :exec
-- A flow may need any version that it has had, and only its state lists those. So a deleted version
-- stays while a flow of its name is older than the deletion. The oldest flow of each status shows that.
-- A name's highest version stays, emptied, so that no number is ever used twice.
WITH unused AS (
    SELECT d.namespace_id, d.name, d.version,
           EXISTS (SELECT FROM sluice_definition n WHERE n.namespace_id = d.namespace_id AND n.name = d.name AND n.version > d.version) AS superseded,
           d.body = '' AS emptied
    FROM sluice_definition d
    WHERE d.deleted_at < now() - sqlc.arg(grace_ms)::bigint * interval '1 millisecond'
      AND (d.body = '' OR (
          SELECT true FROM unnest(ARRAY['running', 'paused', 'completed', 'failed', 'cancelled']) s (status),
          -- Only flow_by_definition has this order, so each status costs one lookup.
          LATERAL (SELECT f.definition, f.created_at FROM flow f
                   WHERE f.namespace_id = d.namespace_id AND f.definition >= d.name AND (f.definition, f.status) >= (d.name, s.status)
                   ORDER BY f.definition, f.status, f.uid LIMIT 1) oldest
          WHERE oldest.definition = d.name AND oldest.created_at < d.deleted_at + sqlc.arg(grace_ms)::bigint * interval '1 millisecond'
          LIMIT 1) IS NULL)
), gone AS (
    DELETE FROM sluice_definition d USING unused u
    WHERE u.superseded AND d.namespace_id = u.namespace_id AND d.name = u.name AND d.version = u.version
)
UPDATE sluice_definition d SET body = '', source = '', description = ''
FROM unused u
WHERE NOT u.superseded AND NOT u.emptied AND d.namespace_id = u.namespace_id AND d.name = u.name AND d.version = u.version;
