-- name: LockLeases :many
-- LeaseFacts without the receipts, which a statement that has waited for a lock may not see.
-- The last row's clock is read after all the locks are held.
SELECT clock_timestamp()::timestamptz AS now,
       coalesce(t.epoch, 0)::integer AS task_epoch, coalesce(t.namespace_id, 0)::integer AS namespace_id,
       (t.gate_id IS NOT NULL)::boolean AS gated, (t.lease_until IS NOT NULL)::boolean AS leased,
       coalesce(least(t.lease_until, t.timeout_at), 'epoch')::timestamptz AS ends_at,
       coalesce(t.timeout_at <= t.lease_until, false)::boolean AS ends_by_timeout,
       coalesce(t.claimed_at, 'epoch')::timestamptz AS claimed_at,
       coalesce(t.step, '')::text AS step, coalesce(t.activity, '')::text AS activity, coalesce(t.worker, '')::text AS worker,
       coalesce(t.brief, '')::bytea AS metadata, ''::text AS verb, false::boolean AS later_receipt
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq) l
LEFT JOIN LATERAL (
    SELECT epoch, namespace_id, gate_id, lease_until, timeout_at, claimed_at, step, activity, worker, brief
    FROM task WHERE flow_uid = l.flow AND seq = l.seq FOR UPDATE) t ON true;

-- name: TryLockTasks :many
-- A key-share lock keeps the task from ending, and lets renewals through.
SELECT (t.locked IS NOT NULL)::boolean AS locked
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq) l
LEFT JOIN LATERAL (SELECT true AS locked FROM task WHERE flow_uid = l.flow AND seq = l.seq FOR KEY SHARE SKIP LOCKED) t ON true;

-- name: Clock :one
SELECT clock_timestamp()::timestamptz;

-- name: LeaseFacts :many
-- One row for each lease, in order. Receipts are read only if the lease is not its task's current one.
SELECT (SELECT clock_timestamp())::timestamptz AS now,
       coalesce(t.epoch, 0)::integer AS task_epoch, coalesce(t.namespace_id, r.namespace_id, 0)::integer AS namespace_id,
       (t.gate_id IS NOT NULL)::boolean AS gated, (t.lease_until IS NOT NULL)::boolean AS leased,
       coalesce(least(t.lease_until, t.timeout_at), 'epoch')::timestamptz AS ends_at,
       coalesce(t.timeout_at <= t.lease_until, false)::boolean AS ends_by_timeout,
       coalesce(t.claimed_at, 'epoch')::timestamptz AS claimed_at,
       coalesce(t.step, '')::text AS step, coalesce(t.activity, '')::text AS activity, coalesce(t.worker, '')::text AS worker,
       coalesce(t.brief, '')::bytea AS metadata,
       coalesce(r.verb, '')::text AS verb, coalesce(r.later, false)::boolean AS later_receipt
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq, unnest(@epochs::integer[]) AS epoch) l
LEFT JOIN LATERAL (SELECT * FROM task WHERE flow_uid = l.flow AND seq = l.seq LIMIT 1) t ON true
LEFT JOIN LATERAL (
    SELECT verb, namespace_id, EXISTS (SELECT FROM receipt WHERE flow_uid = l.flow AND seq = l.seq AND epoch > l.epoch) AS later
    FROM receipt WHERE flow_uid = l.flow AND seq = l.seq AND epoch = l.epoch AND (t.lease_until IS NULL OR t.epoch <> l.epoch)
    LIMIT 1) r ON true;

-- name: RenewLeases :many
SELECT r.item::bigint AS item, r.lease_ms::bigint AS lease_ms
FROM fn.renew_leases(@flows::uuid[], @seqs::bigint[], @epochs::integer[], @namespaces::integer[], @progresses::bytea[], @usages::text[])
     r (item, lease_ms);

-- name: Overdue :many
SELECT flow_uid, seq, epoch FROM task WHERE state = 'running' AND least(lease_until, timeout_at) <= now() LIMIT $1;
