-- What a flow's transactions do to its stream. The rest is in queries/stream.

-- name: KeepFrames :exec
-- Each lease has saved a checkpoint, so the frames that it has written outlast a reset.
UPDATE stream_writer SET kept = frames WHERE ctid = ANY (ARRAY(
    SELECT (SELECT w.ctid FROM stream_writer w
            WHERE w.flow_uid = n.uid AND w.step_hash = sha256(convert_to(n.step, 'UTF8'))
              AND w.task = n.task AND w.epoch = n.epoch AND w.kept < w.frames)
    FROM (SELECT unnest(@uids::uuid[]) AS uid, unnest(@steps::text[]) AS step,
                 unnest(@tasks::bigint[]) AS task, unnest(@epochs::integer[]) AS epoch) n));

-- name: KeepNoFrames :exec
-- Each step has lost its checkpoints, so it will write all of its frames again.
UPDATE stream_writer SET kept = 0 WHERE ctid = ANY (ARRAY(
    SELECT (SELECT w.ctid FROM stream_writer w
            WHERE w.flow_uid = n.uid AND w.step_hash = sha256(convert_to(n.step, 'UTF8')) AND w.kept > 0)
    FROM (SELECT unnest(@uids::uuid[]) AS uid, unnest(@steps::text[]) AS step) n));
