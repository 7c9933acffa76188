-- name: BeginEra :exec
INSERT INTO stream_era DEFAULT VALUES ON CONFLICT DO NOTHING;

-- name: CommitAsynchronously :exec
SELECT set_config('synchronous_commit', 'off', true);

-- name: ReadWritingFlows :many
-- The policy is needed only to create the stream.
SELECT f.uid, f.replays,
       (CASE WHEN (SELECT true FROM stream s WHERE s.flow_uid = f.uid) IS NULL THEN f.policy END)::bytea AS policy
FROM flow f
WHERE f.uid = ANY (@uids::uuid[])
ORDER BY f.uid;

-- name: CreateStreams :exec
INSERT INTO stream (flow_uid, max_frames, ttl_ms, durable)
SELECT unnest(@uids::uuid[]), unnest(@max_frames::bigint[]), unnest(@ttls_ms::bigint[]), unnest(@durables::boolean[])
ON CONFLICT DO NOTHING;

-- name: LockStreams :many
SELECT flow_uid, last_id, frames, max_frames, durable,
       (buffered_in IS NOT NULL)::boolean AS buffered,
       (buffered_in IS NOT NULL AND buffered_in IS DISTINCT FROM (SELECT era FROM stream_era))::boolean AS crashed
FROM stream
WHERE flow_uid = ANY (@uids::uuid[])
ORDER BY flow_uid
FOR NO KEY UPDATE;

-- name: SaveStreams :exec
UPDATE stream s
SET last_id = n.last_id, frames = n.frames,
    buffered_in = CASE WHEN n.buffered THEN (SELECT era FROM stream_era) END,
    expiry_check_at = CASE WHEN s.ttl_ms > 0 THEN coalesce(s.expiry_check_at, now()) END
FROM (SELECT unnest(@uids::uuid[]) AS uid, unnest(@last_ids::bigint[]) AS last_id,
             unnest(@frames::bigint[]) AS frames, unnest(@buffered::boolean[]) AS buffered) n
WHERE s.flow_uid = n.uid AND s.flow_uid = ANY (@uids::uuid[]);

-- name: InsertEvents :exec
INSERT INTO stream_event (flow_uid, id, frame, type, data)
SELECT unnest(@uids::uuid[]), unnest(@ids::bigint[]), unnest(@frames::bigint[]), unnest(@types::text[]), unnest(@data::bytea[]);

-- name: Trim :exec
-- Starting from trimmed_through keeps the scans off rows that await vacuum.
WITH cut AS MATERIALIZED (
    SELECT s.flow_uid, s.trimmed_through,
           (SELECT k.id FROM stream_event k
            WHERE k.flow_uid = s.flow_uid AND k.id > s.trimmed_through AND k.frame > s.frames - s.max_frames
            ORDER BY k.id LIMIT 1) AS first_kept
    FROM stream s
    WHERE s.flow_uid = ANY (@uids::uuid[])
), gone AS (
    DELETE FROM stream_event WHERE ctid = ANY (ARRAY(
        SELECT old.place FROM cut CROSS JOIN LATERAL (
            SELECT e.ctid AS place FROM stream_event e
            WHERE e.flow_uid = cut.flow_uid AND e.id > cut.trimmed_through AND e.id < cut.first_kept
            OFFSET 0) old))
    RETURNING flow_uid, id
)
UPDATE stream SET trimmed_through = g.id
FROM (SELECT flow_uid, max(id) AS id FROM gone GROUP BY flow_uid) g
WHERE stream.flow_uid = g.flow_uid AND stream.flow_uid = ANY (@uids::uuid[]);

-- name: ReadWriters :many
SELECT * FROM stream_writer WHERE ctid = ANY (ARRAY(
    SELECT (SELECT w.ctid FROM stream_writer w WHERE w.flow_uid = n.uid AND w.step_hash = n.step_hash)
    FROM (SELECT unnest(@uids::uuid[]) AS uid, unnest(@step_hashes::bytea[]) AS step_hash) n));

-- name: ReadCallsOfLease :one
SELECT w.calls FROM stream_writer w
WHERE w.flow_uid = @flow_uid AND w.task = @task AND w.epoch = @epoch
  AND (SELECT f.namespace_id FROM flow f WHERE f.uid = w.flow_uid) = @namespace_id::integer;

-- name: SaveWriters :exec
INSERT INTO stream_writer (flow_uid, step_hash, task, epoch, attempt, replays, frames, kept, calls)
SELECT unnest(@uids::uuid[]), unnest(@step_hashes::bytea[]), unnest(@tasks::bigint[]), unnest(@epochs::integer[]),
       unnest(@attempts::integer[]), unnest(@replays::integer[]), unnest(@frames::bigint[]), unnest(@kept::bigint[]),
       unnest(@calls::text[])::bigint[]
ON CONFLICT (flow_uid, step_hash) DO UPDATE
SET task = excluded.task, epoch = excluded.epoch, attempt = excluded.attempt, replays = excluded.replays,
    frames = excluded.frames, kept = excluded.kept, calls = excluded.calls;
