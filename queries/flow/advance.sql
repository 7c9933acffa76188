-- A flow that another transaction holds is skipped, so that it holds up no batch-mate.
-- name: LockFlows :many
SELECT sqlc.embed(flow), clock_timestamp()::timestamptz AS now,
       EXISTS (SELECT FROM sluice_trigger t WHERE t.event ^@ 'flow.' AND NOT t.paused AND NOT t.deleted) AS has_ending_triggers,
       ((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = flow.namespace_id AND p.name = flow.definition) IS NOT NULL)::boolean AS definition_paused
FROM flow
WHERE uid = ANY(@uids::uuid[]) AND NOT erased
FOR NO KEY UPDATE SKIP LOCKED;

-- name: ExistingFlows :many
SELECT uid FROM flow WHERE uid = ANY(@uids::uuid[]) AND NOT erased;

-- name: AllowLongEvaluation :exec
SELECT set_config('idle_in_transaction_session_timeout', '25s', true);

-- Joins say "= ANY (ARRAY[x])" because with a plain "=", a plan made while the table
-- was tiny walks its whole index, and is kept while the table grows.
-- name: UpdateFlows :exec
UPDATE flow SET
    format = n.format, version = n.version, status = n.status, replays = n.replays, output = n.output, error = n.error,
    state = n.state, records = n.records, input = coalesce(n.input, flow.input),
    labels = CASE WHEN n.labels = '' THEN flow.labels ELSE nullif(n.labels, '{}')::jsonb END,
    finished_at = CASE WHEN n.status NOT IN ('running', 'paused') THEN n.finished_at END,
    synopsis = n.synopsis, synopsis_of = fn.state_hash(n.state), error_replays = CASE WHEN n.error IS NOT NULL THEN n.replays END,
    error_category = n.synopsis #>> '{error,category}', error_step = fn.general_step(n.synopsis #>> '{error,step}'),
    coalesce_key = CASE WHEN NOT n.begun THEN flow.coalesce_key END
FROM (SELECT unnest(@uid::uuid[]) AS uid, unnest(@status::text[]) AS status, unnest(@replays::integer[]) AS replays,
             unnest(@format::smallint[]) AS format, unnest(@version::integer[]) AS version, unnest(@labels::text[]) AS labels,
             unnest(@begun::boolean[]) AS begun, unnest(@finished_at::timestamptz[]) AS finished_at,
             unnest(@input::bytea[]) AS input, unnest(@output::bytea[]) AS output, unnest(@error::bytea[]) AS error,
             unnest(@state::bytea[]) AS state, unnest(@records::bytea[]) AS records,
             nullif(unnest(@synopsis::text[]), '')::jsonb AS synopsis) n
WHERE flow.uid = ANY (ARRAY[n.uid]);

-- name: GetRecords :many
SELECT r.flow_uid, r.key, r.body
FROM (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@key::bytea[]) AS key) wanted
JOIN record r ON r.flow_uid = ANY (ARRAY[wanted.flow_uid]) AND r.key = wanted.key;

-- name: ScanRecords :many
SELECT key, body FROM record
WHERE flow_uid = @flow_uid AND key >= @low AND key < @high
ORDER BY key LIMIT @max_rows;

-- name: PutRecords :exec
INSERT INTO record (flow_uid, key, body)
SELECT unnest(@flow_uid::uuid[]), unnest(@key::bytea[]), unnest(@body::bytea[])
ON CONFLICT (flow_uid, key) DO UPDATE SET body = excluded.body;

-- name: DeleteRecords :exec
DELETE FROM record r
USING (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@key::bytea[]) AS key) gone
WHERE r.flow_uid = ANY (ARRAY[gone.flow_uid]) AND r.key = gone.key;

-- name: GetPayload :many
SELECT body FROM payload WHERE flow_uid = @flow_uid AND ref = @ref;

-- name: PutPayloads :exec
INSERT INTO payload (flow_uid, ref, body)
SELECT unnest(@flow_uid::uuid[]), unnest(@ref::bytea[]), unnest(@body::bytea[])
ON CONFLICT DO NOTHING;

-- name: AppendHistory :exec
INSERT INTO history (flow_uid, last_seq, entries)
SELECT unnest(@flow_uid::uuid[]), unnest(@last_seq::bigint[]), unnest(@entries::bytea[]);
