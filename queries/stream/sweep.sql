-- name: ListBuffered :many
SELECT flow_uid FROM stream WHERE buffered_in IS NOT NULL;

-- name: CheckExpiry :many
-- Frames of a live flow cannot expire sooner than one TTL from now.
WITH due AS (
    SELECT s.flow_uid,
           (SELECT f.finished_at FROM flow f WHERE f.uid = s.flow_uid) AS finished_at,
           least(s.ttl_ms, 1e13) * interval '1 millisecond' AS ttl
    FROM stream s
    WHERE s.expiry_check_at <= now()
    ORDER BY s.expiry_check_at LIMIT @max_streams::integer
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE stream s
SET expiry_check_at = coalesce(due.finished_at, now() + interval '1 second') + due.ttl,
    trimmed_through = CASE WHEN due.finished_at + due.ttl <= now() THEN s.last_id ELSE s.trimmed_through END
FROM due
WHERE s.flow_uid = due.flow_uid AND s.flow_uid = ANY (ARRAY(SELECT d.flow_uid FROM due d))
RETURNING s.flow_uid, (s.expiry_check_at <= now())::boolean AS expired;

-- name: FinishExpiry :exec
UPDATE stream SET expiry_check_at = NULL WHERE flow_uid = ANY (@uids::uuid[]);

-- name: DeleteEvents :one
WITH gone AS (
    DELETE FROM stream_event WHERE ctid = ANY (ARRAY(
        SELECT e.ctid FROM stream_event e WHERE e.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
)
SELECT count(*) FROM gone;

-- name: DeleteStreams :one
-- Streams are locked in the order that their writers use.
WITH streams AS (
    DELETE FROM stream WHERE stream.flow_uid = ANY (ARRAY(
        SELECT s.flow_uid FROM stream s WHERE s.flow_uid = ANY (@uids::uuid[]) ORDER BY s.flow_uid FOR UPDATE))
), writers AS (
    DELETE FROM stream_writer WHERE ctid = ANY (ARRAY(
        SELECT w.ctid FROM stream_writer w WHERE w.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
)
SELECT count(*) FROM writers;
