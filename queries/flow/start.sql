-- name: Clock :one
SELECT clock_timestamp()::timestamptz;

-- Makes starts that share a name take turns until the transaction ends. The order avoids deadlocks.
-- name: LockStarts :exec
SELECT pg_advisory_xact_lock(l.key) FROM (SELECT DISTINCT hashtextextended(unnest(@names::text[]), 0) AS key ORDER BY 1) l;

-- One live flow of each schedule that has any. A prefix is "sched:NAME:", and ";" follows ":".
-- name: LiveScheduledFlows :many
SELECT s.place::integer AS place, live.id::text AS id
FROM (SELECT unnest(@namespace_id::integer[]) AS namespace_id, unnest(@prefix::text[]) AS prefix,
             generate_subscripts(@prefix::text[], 1) - 1 AS place) s,
LATERAL (SELECT f.id FROM flow f
         WHERE f.namespace_id = s.namespace_id AND f.id > s.prefix AND f.id < left(s.prefix, -1) || ';'
           AND f.finished_at IS NULL AND f.parent_uid IS NULL AND f.id ^@ 'sched:' AND f.id ~ '^sched:[^:]+:[0-9]{8}T[0-9]{6}Z$'
         ORDER BY f.id LIMIT 1) live;

-- A flow is left out when its id or a key is taken, or when the definition that
-- the caller had cached is not the one to use any more, or has been paused or resumed.
-- Each flow points, from 1, into the "assumed" arrays, so that a definition is checked once for all its flows.
-- name: InsertFlows :many
INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, parent_uid, id, definition,
                  status, idempotency_key, coalesce_key, input_type, webhook_url, traceparent, tracestate, labels, origin, policy,
                  input, output, error, state, records, synopsis, synopsis_of, error_replays, error_category, error_step)
SELECT n.uid, n.namespace_id, n.version, n.format, n.created_at, n.dedup_until,
       CASE WHEN n.status <> 'running' THEN n.created_at END,
       nullif(n.parent_uid, '00000000-0000-0000-0000-000000000000'), n.id, n.definition, n.status,
       nullif(n.idempotency_key, ''), nullif(n.coalesce_key, ''), n.input_type, n.webhook_url, n.traceparent, n.tracestate,
       nullif(n.labels, '')::jsonb, n.origin, n.policy, n.input, n.output, n.error, n.state, n.records,
       n.synopsis, fn.state_hash(n.state), CASE WHEN n.error IS NOT NULL THEN 0 END,
       n.synopsis #>> '{error,category}', fn.general_step(n.synopsis #>> '{error,step}')
FROM (SELECT unnest(@uid::uuid[]) AS uid, unnest(@namespace_id::integer[]) AS namespace_id,
             unnest(@version::integer[]) AS version, unnest(@format::smallint[]) AS format,
             unnest(@created_at::timestamptz[]) AS created_at, unnest(@dedup_until::timestamptz[]) AS dedup_until,
             unnest(@parent_uid::uuid[]) AS parent_uid, unnest(@id::text[]) AS id,
             unnest(@definition::text[]) AS definition, unnest(@status::text[]) AS status,
             unnest(@idempotency_key::text[]) AS idempotency_key, unnest(@coalesce_key::text[]) AS coalesce_key,
             unnest(@input_type::text[]) AS input_type, unnest(@webhook_url::text[]) AS webhook_url,
             unnest(@traceparent::text[]) AS traceparent, unnest(@tracestate::text[]) AS tracestate,
             unnest(@labels::text[]) AS labels,
             unnest(@origin::bytea[]) AS origin, unnest(@policy::bytea[]) AS policy, unnest(@input::bytea[]) AS input,
             unnest(@output::bytea[]) AS output, unnest(@error::bytea[]) AS error, unnest(@state::bytea[]) AS state,
             unnest(@records::bytea[]) AS records, nullif(unnest(@synopsis::text[]), '')::jsonb AS synopsis,
             unnest(@assumption::integer[]) AS assumption) n
WHERE (ARRAY(
    SELECT a.version = (
               SELECT d.version FROM sluice_definition d
               WHERE d.namespace_id = a.namespace_id AND d.name = a.definition AND d.deleted_at IS NULL
                 AND d.version <= CASE WHEN a.pinned THEN a.version ELSE 2147483647 END
               ORDER BY d.version DESC LIMIT 1)
           AND a.paused = ((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = a.namespace_id AND p.name = a.definition) IS NOT NULL)
    FROM (SELECT unnest(@assumed_namespace_id::integer[]) AS namespace_id, unnest(@assumed_definition::text[]) AS definition,
                 unnest(@assumed_version::integer[]) AS version, unnest(@assumed_pinned::boolean[]) AS pinned,
                 unnest(@assumed_paused::boolean[]) AS paused) a))[n.assumption]
  AND (n.idempotency_key = '' OR fn.folded_into(n.namespace_id, n.idempotency_key) IS NULL)
ON CONFLICT DO NOTHING
RETURNING uid;

-- name: FlowByID :one
SELECT uid, id, definition, version, input_type, fn.value_json(uid, input)::bytea AS input, parent_uid, format, state
FROM flow WHERE namespace_id = @namespace_id AND id = @id::text;

-- name: FlowByIdempotencyKey :one
SELECT uid, id, definition, version, input_type, fn.value_json(uid, input)::bytea AS input, parent_uid, format, state
FROM flow WHERE namespace_id = @namespace_id AND idempotency_key = @idempotency_key::text;

-- name: FlowByCoalesceKey :one
SELECT uid, id FROM flow
WHERE namespace_id = @namespace_id AND coalesce_key = @coalesce_key::text;

-- name: FlowByFoldedKey :one
SELECT uid, id, definition FROM flow WHERE uid = (SELECT fn.folded_into(@namespace_id::integer, @idempotency_key::text));

-- Gives an Idempotency-Key that no start holds to the flow that waits under a coalesce key, for that flow's dedup window.
-- name: FoldStart :one
WITH waiting AS (
    SELECT f.uid, f.id, f.dedup_until - f.created_at AS dedup_window FROM flow f
    WHERE f.namespace_id = @namespace_id AND f.coalesce_key = @coalesce_key::text
      AND fn.folded_into(@namespace_id, @idempotency_key::text) IS NULL
      AND (SELECT true FROM flow k WHERE k.namespace_id = @namespace_id AND k.idempotency_key = @idempotency_key::text) IS NULL
), noted AS (
    INSERT INTO folded_start (namespace_id, idempotency_key, flow_uid, dedup_until)
    SELECT @namespace_id, @idempotency_key::text, w.uid, clock_timestamp() + w.dedup_window FROM waiting w
    ON CONFLICT (namespace_id, idempotency_key) DO UPDATE SET flow_uid = excluded.flow_uid, dedup_until = excluded.dedup_until)
SELECT uid, id FROM waiting;

-- name: FreeIdempotencyKey :exec
UPDATE flow SET idempotency_key = NULL
WHERE namespace_id = @namespace_id AND idempotency_key = @idempotency_key::text AND dedup_until < clock_timestamp();
