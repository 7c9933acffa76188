-- name: DueInbox :many
SELECT flow_uid, id, kind, due_at, statement_timestamp()::timestamptz AS now FROM inbox
WHERE due_at >= @floor AND due_at <= statement_timestamp() + make_interval(secs => @ahead_seconds::float8)
  AND flow_uid <> ALL(@except_flows::uuid[])
ORDER BY due_at LIMIT @max_rows;

-- The flows' oldest messages, up to a count for each flow and, past the first, a size for them all.
-- name: GetMessages :many
SELECT m.flow_uid, m.id, m.kind, m.body
FROM (
    SELECT i.flow_uid, i.id, i.kind, i.body, sum(length(i.body)) OVER (ORDER BY i.id DESC) - length(i.body) AS bytes_before
    FROM (SELECT unnest(@uids::uuid[]) AS uid) f,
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
INSERT INTO inbox (flow_uid, id, due_at, kind, body)
SELECT n.flow_uid, coalesce(nullif(n.id, 0), nextval('inbox_message_id')), greatest(n.due_at, clock_timestamp()), n.kind, n.body
FROM (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@id::bigint[]) AS id, unnest(@due_at::timestamptz[]) AS due_at,
             unnest(@kind::text[]) AS kind, unnest(@body::bytea[]) AS body) n;

-- name: DeleteInbox :exec
DELETE FROM inbox i
USING (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@id::bigint[]) AS id) gone
WHERE i.flow_uid = ANY (ARRAY[gone.flow_uid]) AND i.id = gone.id;

-- No flow is locked, so it must not wait for a row. "Due" is spelled so as to use no index on due_at.
-- name: PostponeInbox :exec
UPDATE inbox SET due_at = now() + make_interval(secs => @seconds::float8)
WHERE ctid = ANY (ARRAY(
    SELECT i.ctid FROM inbox i
    WHERE i.flow_uid = @flow_uid AND greatest(i.due_at, now()) = now() FOR NO KEY UPDATE SKIP LOCKED));

-- name: ClearInbox :exec
DELETE FROM inbox WHERE flow_uid = ANY(@uids::uuid[]);

-- A call that no child has taken up is answered at once, as cancelled.
-- name: WithdrawCalls :exec
WITH withdrawn AS (
    DELETE FROM inbox i
    USING (SELECT unnest(@flow_uid::uuid[]) AS flow_uid, unnest(@id::bigint[]) AS id) c
    WHERE i.flow_uid = ANY (ARRAY[c.flow_uid]) AND i.id = c.id
    RETURNING i.flow_uid, i.id, i.body)
INSERT INTO inbox (flow_uid, kind, body) SELECT w.flow_uid, 'call_withdrawn', w.body FROM withdrawn w;

-- Runs after WithdrawCalls, which waits for a start under way, so it sees that child.
-- name: CancelChildren :exec
INSERT INTO inbox (flow_uid, kind, body)
SELECT child.uid, 'parent_cancelled', c.body
FROM (SELECT unnest(@parent_uid::uuid[]) AS parent_uid, unnest(@namespace_id::integer[]) AS namespace_id,
             unnest(@id::text[]) AS id, unnest(@body::bytea[]) AS body) c,
LATERAL (SELECT uid, parent_uid FROM flow WHERE namespace_id = c.namespace_id AND id = c.id LIMIT 1) child
WHERE child.parent_uid = c.parent_uid;
