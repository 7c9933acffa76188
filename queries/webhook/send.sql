-- name: InsertDeliveries :exec
INSERT INTO delivery (flow_uid, replays, namespace_id, created_at, next_attempt_at, version, flow_id, definition,
                      flow_status, url, traceparent, tracestate, labels, output, error, failed_compensations, unread_signals)
SELECT unnest(@flow_uids::uuid[]), unnest(@replays::integer[]), unnest(@namespace_ids::integer[]),
       unnest(@ats::timestamptz[]), now(), unnest(@versions::integer[]), unnest(@flow_ids::text[]),
       unnest(@definitions::text[]), unnest(@flow_statuses::text[]), unnest(@urls::text[]),
       unnest(@traceparents::text[]), unnest(@tracestates::text[]),
       unnest(@labels::bytea[]), unnest(@outputs::bytea[]), unnest(@errors::bytea[]),
       unnest(@failed_compensations::integer[]), unnest(@unread_signals::integer[])
ON CONFLICT (flow_uid, replays) DO NOTHING;

-- name: LoadDeliveries :many
-- Output, error and labels come along only when they are small; LoadValues fetches the others.
-- The seeds are read afresh each time, so a rotation counts from its commit.
SELECT d.flow_uid, d.replays, d.created_at, d.failures, d.version, d.flow_id, d.definition, d.flow_status, d.failed_compensations,
       d.url, d.traceparent, d.tracestate, d.unread_signals, stored.bytes::bigint AS stored_bytes,
       (CASE WHEN stored.bytes <= @small_bytes::bigint THEN d.labels END)::bytea AS labels,
       (CASE WHEN stored.bytes <= @small_bytes::bigint THEN fn.value_json(d.flow_uid, d.output) END)::bytea AS output,
       (CASE WHEN stored.bytes <= @small_bytes::bigint THEN fn.value_json(d.flow_uid, d.error) END)::bytea AS error,
       d.namespace_id, n.webhook_seed, n.previous_webhook_seed,
       coalesce(n.previous_seed_until > now(), false)::boolean AS previous_seed_signs
FROM (SELECT unnest(@flow_uids::uuid[]) AS flow_uid, unnest(@replays::integer[]) AS replays) wanted
-- OFFSET 0 keeps the lookup by primary key, whatever the statistics say.
CROSS JOIN LATERAL (
    SELECT x.* FROM delivery x
    WHERE x.flow_uid = wanted.flow_uid AND x.replays = wanted.replays AND x.turn = @turn OFFSET 0
) d
CROSS JOIN LATERAL (
    SELECT octet_length(d.labels) + coalesce(sum(octet_length(p.body)), 0) AS bytes FROM payload p
    WHERE (substr(d.output, 1, 1) = '#' OR substr(d.error, 1, 1) = '#')
      AND p.flow_uid = d.flow_uid AND p.ref = ANY (ARRAY[d.output, d.error])
) stored
JOIN namespace n ON n.id = ANY (ARRAY[d.namespace_id]);

-- name: LoadValues :one
SELECT labels, fn.value_json(flow_uid, output)::bytea AS output, fn.value_json(flow_uid, error)::bytea AS error
FROM delivery WHERE flow_uid = @flow_uid AND replays = @replays;

-- name: RecordAttempts :many
-- Answers the rows that it changed, by their position (from one) in the arrays.
UPDATE delivery d
SET status = a.status,
    turn = d.turn + 1,
    failures = d.failures + (a.status <> 'delivered')::integer,
    next_attempt_at = CASE WHEN a.status = 'pending' THEN now() + a.delay_ms * interval '1 millisecond' END,
    attempts = d.attempts[greatest(cardinality(d.attempts) + 2 - @max_attempts::integer, 1):] || a.attempt
FROM (SELECT unnest(@flow_uids::uuid[]) AS flow_uid, unnest(@replays::integer[]) AS replays,
             unnest(@turns::integer[]) AS turn, unnest(@statuses::text[]) AS status,
             unnest(@delays_ms::bigint[]) AS delay_ms, unnest(@attempts::bytea[]) AS attempt,
             generate_subscripts(@turns::integer[], 1) AS position) a
-- With a plain "=", a plan made while the table is tiny walks its whole index.
WHERE d.flow_uid = ANY (ARRAY[a.flow_uid]) AND d.replays = a.replays AND d.turn = a.turn
RETURNING a.position::integer;

-- name: DeleteDeliveries :exec
DELETE FROM delivery WHERE flow_uid = ANY (@flow_uids::uuid[]);
