-- name: Claim :many
-- A row for each task, with the claim's summary beside it. If there is none, the one row has no task.
SELECT c.incomplete::boolean AS incomplete, c.woke_late::boolean AS woke_late, c.gated::boolean AS gated,
       coalesce(c.wake_at, 'epoch')::timestamptz AS wake_at, c.clock::timestamptz AS clock, c.turns::jsonb AS turns,
       coalesce(c.live_xacts, '')::text AS live_xacts,
       (c.ordinal IS NOT NULL)::boolean AS has_task, coalesce(c.ordinal, 0)::integer AS ordinal,
       coalesce(c.flow_uid, '00000000-0000-0000-0000-000000000000')::uuid AS flow_uid, coalesce(c.seq, 0)::bigint AS seq,
       coalesce(c.epoch, 0)::integer AS epoch, coalesce(c.namespace_id, 0)::integer AS namespace_id,
       coalesce(c.step, '')::text AS step, coalesce(c.activity, '')::text AS activity,
       c.route::bytea AS route, c.place::bytea AS place, c.input::bytea AS input, c.metadata::bytea AS metadata,
       coalesce(c.has_checkpoints, false)::boolean AS has_checkpoints, coalesce(c.visible_at, 'epoch')::timestamptz AS visible_at,
       coalesce(c.claimed_at, 'epoch')::timestamptz AS claimed_at, coalesce(c.timeout_ms, 0)::bigint AS timeout_ms
FROM fn.claim_tasks(
    batch => ROW(@token::bigint, @try::integer, @wanted::integer, @max_bytes::integer,
                 @first_ordinals::integer[], @workers::text[], @leases_ms::bigint[]),
    filter => ROW(@namespace::integer, @activities::text[], @capabilities::text[], @locality::text, @isolation::text,
                  nullif(@skipped_groups::bytea[], '{}'), @locality_wait_ms::integer),
    remembered => ROW(@turns::jsonb, @deferred_since::timestamptz, @live_xacts::text,
                      @live_routes::bytea[], @live_since::bytea[], @live_until::bytea[])) c;

-- name: EndTriesOfClaim :exec
-- No try of the claim leases anything after this.
SELECT fn.begin_try(@token::bigint, 2147483647);

-- name: LeasesOfClaim :many
SELECT t.flow_uid::uuid AS flow_uid, t.seq::bigint AS seq, t.epoch::integer AS epoch FROM fn.leased_by(@token::bigint, @wanted::integer) t;

-- name: Inputs :many
SELECT fn.value_json(unnest(@flows::uuid[]), unnest(@inputs::bytea[]))::bytea;

-- name: FirstPlaces :many
-- For each lane, the place of its first ready task, or an earlier one: a task that was
-- queued in the last margin_ms may not have committed yet.
SELECT least(l.lane || timestamptz_send(now() - sqlc.arg(margin_ms)::integer * interval '1 ms'), (
    SELECT place FROM task WHERE state = 'ready' AND route = l.route AND place >= l.lane AND place < fn.end_of(l.lane)
    ORDER BY place LIMIT 1))::bytea
FROM (SELECT unnest(@routes::bytea[]) AS route, unnest(@lanes::bytea[]) AS lane) l;

-- name: RecordWorkers :exec
INSERT INTO worker (namespace_id, id, name, activities, capabilities, locality, isolation, seen_at)
SELECT @namespace::integer, w.id, w.name, @activities::text[], @capabilities::text[], @locality::text, @isolation::text, now()
FROM (SELECT unnest(@ids::uuid[]) AS id, unnest(@names::text[]) AS name) w ORDER BY w.id
ON CONFLICT (namespace_id, id) DO UPDATE SET seen_at = excluded.seen_at;

-- name: Workers :many
SELECT w.namespace_id, w.name, w.activities, w.capabilities, w.locality, w.isolation, w.seen_at FROM worker w
WHERE w.namespace_id IN (0, @namespace::integer) AND w.seen_at > now() - fn.worker_retention()
ORDER BY w.seen_at DESC LIMIT @most;

-- name: RunningByWorker :many
SELECT worker, activity, count(*) FROM task WHERE state = 'running' AND namespace_id = $1 GROUP BY worker, activity;
