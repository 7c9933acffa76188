-- A plan made while a table is empty takes a scan of any whole index to be free.
-- So lookups in these files are subqueries with LIMIT, or repeat their keys with
-- ANY, and test finished_at with num_nonnulls, which offers no partial index.

-- name: ReadPages :many
-- One statement, so that the flow's status, the trimming and the events agree.
SELECT n.i::integer AS i, f.replays, (f.finished_at IS NOT NULL)::boolean AS ended,
       coalesce(s.last_id, 0)::bigint AS last_id, kept.after::bigint AS trimmed_through,
       (s.buffered_in IS NOT NULL AND s.buffered_in IS DISTINCT FROM (SELECT era FROM stream_era))::boolean AS crashed,
       page.ids::bigint[] AS ids, page.types::text[] AS types, page.data::bytea[] AS data
FROM (SELECT unnest(@indexes::integer[]) AS i, unnest(@uids::uuid[]) AS uid, unnest(@afters::bigint[]) AS after) n
JOIN LATERAL (SELECT replays, finished_at, erased FROM flow WHERE uid = n.uid LIMIT 1) f ON NOT f.erased
LEFT JOIN LATERAL (SELECT last_id, trimmed_through, ttl_ms, buffered_in FROM stream WHERE flow_uid = n.uid LIMIT 1) s ON true
CROSS JOIN LATERAL (
    SELECT CASE WHEN s.ttl_ms > 0 AND extract(epoch FROM now() - f.finished_at) * 1000 >= s.ttl_ms
                THEN s.last_id ELSE coalesce(s.trimmed_through, 0) END AS after
) kept
CROSS JOIN LATERAL (
    SELECT array_agg(p.id) AS ids, array_agg(p.type) AS types, array_agg(p.data) AS data
    FROM (SELECT e.id, e.type, e.data,
                 sum(octet_length(e.data)) OVER (ORDER BY e.id) - octet_length(e.data) AS bytes_before
          FROM stream_event e
          WHERE e.flow_uid = n.uid AND e.id > greatest(n.after, kept.after)
          ORDER BY e.id LIMIT @max_events::integer) p
    WHERE p.bytes_before < @max_bytes::integer
) page;

-- name: ReadMarks :many
-- Each mark changes whenever there could be something new to tell a reader.
SELECT f.uid,
       concat_ws(' ', (SELECT s.last_id FROM stream s WHERE s.flow_uid = f.uid), (SELECT era FROM stream_era))::text AS events,
       concat_ws(' ', f.xmin, (
           SELECT sum(hashtext(shown.progress::text))
           FROM (SELECT t.progress FROM task t WHERE t.flow_uid = f.uid AND t.state <> 'held' ORDER BY t.seq LIMIT @max_tasks::integer) shown))::text AS progress
FROM flow f
WHERE f.uid = ANY (@uids::uuid[]);

-- name: ReadOutcome :one
SELECT status, fn.value_json(uid, output)::bytea AS output, fn.value_json(uid, error)::bytea AS error
FROM flow
WHERE uid = @uid AND replays = @replays AND num_nonnulls(finished_at) = 1 AND NOT erased;
