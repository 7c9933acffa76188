-- name: ListDueGenerations :many
-- For each flow, the latest of the generations that are due first. Removing it removes those before it.
SELECT flow_uid, max(generation)::bigint AS generation, max(last_seq)::bigint AS last_seq, max(ended_at)::timestamptz AS ended_at,
       count(*) AS generations
FROM (SELECT flow_uid, generation, last_seq, ended_at FROM sluice_generation
      WHERE ended_at < @before::timestamptz ORDER BY ended_at LIMIT @max_generations::integer) due
GROUP BY flow_uid;

-- name: DeleteGenerationParts :one
-- Ended children lose their parent, and are then checked like any other flow. Live ones go with a later generation.
WITH due AS MATERIALIZED (
    SELECT unnest(@uids::uuid[]) AS uid, unnest(@last_seqs::bigint[]) AS last_seq, unnest(@payloads_ends::bytea[]) AS payloads_end,
           unnest(@children_ends::uuid[]) AS children_end
), histories AS (
    DELETE FROM history WHERE ctid = ANY (ARRAY(
        SELECT old.place FROM due, LATERAL (
            SELECT h.ctid AS place FROM history h WHERE h.flow_uid = due.uid AND h.last_seq <= due.last_seq OFFSET 0) old
        LIMIT @max_rows::integer))
    RETURNING 1
), payloads AS (
    DELETE FROM payload WHERE ctid = ANY (ARRAY(
        SELECT old.place FROM due, LATERAL (
            SELECT p.ctid AS place FROM payload p
            WHERE p.flow_uid = due.uid AND p.ref < due.payloads_end
              -- The flow may have ended and been replayed, and that ending's webhook can be sent again.
              AND (SELECT true FROM delivery d WHERE d.flow_uid = due.uid AND p.ref IN (d.output, d.error) LIMIT 1) IS NULL
            OFFSET 0) old
        LIMIT @max_rows::integer))
    RETURNING 1
), children AS (
    UPDATE flow SET parent_uid = NULL WHERE uid = ANY (ARRAY(
        SELECT old.uid FROM due, LATERAL (
            SELECT c.uid FROM flow c
            WHERE c.parent_uid = due.uid AND c.uid < due.children_end AND coalesce(c.finished_at, 'infinity') < @before::timestamptz
            FOR NO KEY UPDATE SKIP LOCKED) old
        LIMIT @max_rows::integer))
    RETURNING uid
), rechecks AS (
    INSERT INTO retention_recheck (flow_uid, check_at) SELECT children.uid, now() FROM children ON CONFLICT DO NOTHING
)
SELECT greatest((SELECT count(*) FROM histories), (SELECT count(*) FROM payloads))::bigint AS most_rows,
       (SELECT count(*) FROM children)::bigint AS children;

-- name: DeleteGenerations :exec
DELETE FROM sluice_generation WHERE ctid = ANY (ARRAY(
    SELECT old.place FROM (SELECT unnest(@uids::uuid[]) AS uid, unnest(@generations::bigint[]) AS generation) due,
    LATERAL (SELECT g.ctid AS place FROM sluice_generation g WHERE g.flow_uid = due.uid AND g.generation <= due.generation OFFSET 0) old));

-- name: DeleteGenerationsOfFlows :one
WITH gone AS (
    DELETE FROM sluice_generation WHERE ctid = ANY (ARRAY(
        SELECT g.ctid FROM sluice_generation g WHERE g.flow_uid = ANY (@uids::uuid[]) LIMIT @max_rows::integer))
    RETURNING 1
)
SELECT count(*) FROM gone;
