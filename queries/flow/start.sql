-- name: Clock :one
SELECT clock_timestamp()::timestamptz;

-- A flow is left out when its id or a key is taken, or when the definition that
-- the caller had cached is not the one to use any more.
-- name: InsertFlows :many
INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, parent_uid, id, definition,
                  status, idempotency_key, coalesce_key, input_type, webhook_url, traceparent, labels, origin, policy,
                  input, output, error, state, records)
SELECT n.uid, n.namespace_id, n.version, @format::smallint, n.created_at, n.dedup_until,
       CASE WHEN n.status <> 'running' THEN n.created_at END,
       nullif(n.parent_uid, '00000000-0000-0000-0000-000000000000'), n.id, n.definition, n.status,
       nullif(n.idempotency_key, ''), nullif(n.coalesce_key, ''), n.input_type, n.webhook_url, n.traceparent,
       nullif(n.labels, '')::jsonb, n.origin, n.policy, n.input, n.output, n.error, n.state, n.records
FROM (SELECT unnest(@uid::uuid[]) AS uid, unnest(@namespace_id::integer[]) AS namespace_id,
             unnest(@version::integer[]) AS version, unnest(@pinned::boolean[]) AS pinned,
             unnest(@created_at::timestamptz[]) AS created_at, unnest(@dedup_until::timestamptz[]) AS dedup_until,
             unnest(@parent_uid::uuid[]) AS parent_uid, unnest(@id::text[]) AS id,
             unnest(@definition::text[]) AS definition, unnest(@status::text[]) AS status,
             unnest(@idempotency_key::text[]) AS idempotency_key, unnest(@coalesce_key::text[]) AS coalesce_key,
             unnest(@input_type::text[]) AS input_type, unnest(@webhook_url::text[]) AS webhook_url,
             unnest(@traceparent::text[]) AS traceparent, unnest(@labels::text[]) AS labels,
             unnest(@origin::bytea[]) AS origin, unnest(@policy::bytea[]) AS policy, unnest(@input::bytea[]) AS input,
             unnest(@output::bytea[]) AS output, unnest(@error::bytea[]) AS error, unnest(@state::bytea[]) AS state,
             unnest(@records::bytea[]) AS records) n
WHERE n.version = (
    SELECT d.version FROM definition d
    WHERE d.namespace_id = n.namespace_id AND d.name = n.definition AND d.deleted_at IS NULL
      AND d.version <= CASE WHEN n.pinned THEN n.version ELSE 2147483647 END
    ORDER BY d.version DESC LIMIT 1)
ON CONFLICT DO NOTHING
RETURNING uid;

-- name: FlowByID :one
SELECT uid, id, definition, version, input_type, fn.value_json(uid, input)::bytea AS input, parent_uid
FROM flow WHERE namespace_id = @namespace_id AND id = @id::text;

-- name: FlowByIdempotencyKey :one
SELECT uid, id, definition, version, input_type, fn.value_json(uid, input)::bytea AS input, parent_uid
FROM flow WHERE namespace_id = @namespace_id AND idempotency_key = @idempotency_key::text;

-- name: FlowByCoalesceKey :one
SELECT uid, id FROM flow
WHERE namespace_id = @namespace_id AND coalesce_key = @coalesce_key::text;

-- name: FreeIdempotencyKey :exec
UPDATE flow SET idempotency_key = NULL
WHERE namespace_id = @namespace_id AND idempotency_key = @idempotency_key::text AND dedup_until < clock_timestamp();
