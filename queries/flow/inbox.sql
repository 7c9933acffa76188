-- name: DueInbox :many
SELECT flow_uid, id, namespace_id, kind, due_at, statement_timestamp()::timestamptz AS now FROM inbox
WHERE due_at >= @floor AND due_at <= statement_timestamp() + make_interval(secs => @ahead_seconds::float8)
ORDER BY due_at LIMIT @max_rows;

-- When each namespace's first row is due, by one seek a namespace. It finds none until its index is built.
-- This and InboxPages compare whole keys, which no other index can serve.
-- name: InboxHeads :many
WITH RECURSIVE head (namespace_id, due_at) AS (
    SELECT -1, NULL::timestamptz FROM pg_catalog.pg_index WHERE indexrelid = to_regclass('inbox_by_namespace') AND indisvalid
    UNION ALL
    SELECT i.namespace_id, i.due_at FROM head, LATERAL (
        SELECT n.namespace_id, n.due_at FROM inbox n
        WHERE n.namespace_id <> -1 AND (n.namespace_id, n.due_at) >= (head.namespace_id + 1, sqlc.arg(floor)::timestamptz)
        ORDER BY n.namespace_id, n.due_at LIMIT 1) i)
SELECT h.namespace_id::integer AS namespace_id, h.due_at::timestamptz AS due_at, statement_timestamp()::timestamptz AS now
FROM head h WHERE h.namespace_id >= 0 ORDER BY h.due_at LIMIT @max_rows;

-- name: InboxPages :many
SELECT i.flow_uid, i.id, i.namespace_id, i.kind, i.due_at, statement_timestamp()::timestamptz AS now
FROM (SELECT unnest(@namespace_id::integer[]) AS namespace_id, unnest(@after_due::timestamptz[]) AS due_at,
             unnest(@after_flow::uuid[]) AS flow_uid, unnest(@max_rows::integer[]) AS max_rows) page,
LATERAL (SELECT n.flow_uid, n.id, n.namespace_id, n.kind, n.due_at FROM inbox n
         WHERE n.namespace_id <> -1 AND n.namespace_id <= page.namespace_id
           AND (n.namespace_id, n.due_at, n.flow_uid) > (page.namespace_id, page.due_at, page.flow_uid)
         ORDER BY n.namespace_id, n.due_at, n.flow_uid LIMIT page.max_rows) i
ORDER BY i.due_at, i.flow_uid;

-- The flows' oldest messages, up to a count for each flow and, past the first, a size for them all.
-- The flows are served in the order given.
-- name: GetMessages :many
SELECT m.flow_uid, m.id, m.kind, m.body
FROM (
    SELECT i.flow_uid, i.id, i.kind, i.body, sum(length(i.body)) OVER (ORDER BY f.place, i.id DESC) - length(i.body) AS bytes_before
    FROM (SELECT unnest(@uids::uuid[]) AS uid, generate_subscripts(@uids::uuid[], 1) AS place) f,
    LATERAL (SELECT flow_uid, id, kind, body FROM inbox WHERE flow_uid = f.uid AND id < 0 ORDER BY id DESC LIMIT @max_rows) i) m
WHERE m.bytes_before < @max_bytes::bigint
ORDER BY m.id DESC;

-- name: GetInbox :many
SELECT i.flow_uid, i.id, i.kind, i.body
FROM (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@id::bigint[]) AS id) wanted
JOIN inbox i ON i.flow_uid = ANY (ARRAY[wanted.flow_uid]) AND i.id = wanted.id;

-- name: LockCalls :many
SELECT i.flow_uid, i.id
FROM (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@id::bigint[]) AS id) wanted
JOIN inbox i ON i.flow_uid = ANY (ARRAY[wanted.flow_uid]) AND i.id = wanted.id
FOR UPDATE OF i SKIP LOCKED;

-- An id of zero marks a message from another flow, which takes the next from the sequence.
-- name: PutInbox :exec
INSERT INTO inbox (flow_uid, namespace_id, id, due_at, kind, body)
SELECT n.flow_uid, n.namespace_id, coalesce(nullif(n.id, 0), nextval('inbox_message_id')), greatest(n.due_at, clock_timestamp()), n.kind, n.body
FROM (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@namespace_id::integer[]) AS namespace_id, unnest(@id::bigint[]) AS id,
             unnest(@due_at::timestamptz[]) AS due_at, unnest(@kind::text[]) AS kind, unnest(@body::bytea[]) AS body) n;

-- name: SaveTaskUpdates :exec
INSERT INTO inbox (flow_uid, namespace_id, id, kind, body)
SELECT unnest(@flow_uid::uuid[]), unnest(@namespace_id::integer[]), unnest(@id::bigint[]), 'task_update', unnest(@body::bytea[])
ON CONFLICT (flow_uid, id) DO UPDATE SET body = excluded.body, due_at = excluded.due_at;

-- name: DeleteInbox :exec
DELETE FROM inbox i
USING (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@id::bigint[]) AS id) gone
WHERE i.flow_uid = ANY (ARRAY[gone.flow_uid]) AND i.id = gone.id;

-- No flow is locked, so it must not wait for a row.
-- name: PostponeInbox :exec
UPDATE inbox SET due_at = now() + make_interval(secs => @seconds::float8)
WHERE ctid = ANY (ARRAY(
    SELECT i.ctid FROM (SELECT unnest(@ids::bigint[]) AS id) wanted,
    LATERAL (SELECT n.ctid FROM inbox n WHERE n.flow_uid = @flow_uid AND n.id = wanted.id FOR NO KEY UPDATE SKIP LOCKED) i));

-- name: PayloadSizes :many
SELECT p.ref, octet_length(p.body)::integer AS bytes
FROM (SELECT unnest(@refs::bytea[]) AS ref) wanted,
LATERAL (SELECT ref, body FROM payload WHERE flow_uid = @flow_uid AND ref = wanted.ref LIMIT 1) p;

-- A call that no child has taken up is answered at once, as cancelled.
-- name: WithdrawCalls :exec
WITH withdrawn AS (
    DELETE FROM inbox i
    USING (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@id::bigint[]) AS id) c
    WHERE i.flow_uid = ANY (ARRAY[c.flow_uid]) AND i.id = c.id
    RETURNING i.flow_uid, i.namespace_id, i.body)
INSERT INTO inbox (flow_uid, namespace_id, kind, body) SELECT w.flow_uid, w.namespace_id, 'call_withdrawn', w.body FROM withdrawn w;

-- Runs after WithdrawCalls, which waits for a start under way, so it sees that child.
-- name: CancelChildren :exec
INSERT INTO inbox (flow_uid, namespace_id, kind, body)
SELECT child.uid, c.namespace_id, 'parent_cancelled', c.body
FROM (SELECT unnest(@parent_uid::uuid[]) AS parent_uid, unnest(@namespace_id::integer[]) AS namespace_id,
             unnest(@id::text[]) AS id, unnest(@body::bytea[]) AS body) c,
LATERAL (SELECT uid, parent_uid FROM flow WHERE namespace_id = c.namespace_id AND id = c.id LIMIT 1) child
WHERE child.parent_uid = c.parent_uid;
