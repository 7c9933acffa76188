-- name: Claim :many
SELECT c.slot::integer AS slot, c.flow_uid::uuid AS flow_uid, c.seq::bigint AS seq, c.epoch::integer AS epoch,
       c.namespace_id::integer AS namespace_id, c.step::text AS step, c.activity::text AS activity,
       c.route::bytea AS route, c.place::bytea AS place, c.input::bytea AS input, c.brief::bytea AS brief,
       c.has_checkpoints::boolean AS has_checkpoints, c.visible_at::timestamptz AS visible_at,
       c.claimed_at::timestamptz AS claimed_at, c.timeout_ms::bigint AS timeout_ms
FROM claim_tasks(
    @token, @repeat, @namespace, @activities::text[], @capabilities::text[], @locality, @isolation, @locality_ms,
    @wanted, @max_bytes, @first_slots::integer[], @workers::text[], @leases_ms::bigint[],
    @turns, @skip_routes::bytea[], @skip_since::bytea[], @skip_until::bytea[], @timed_since) c;

-- name: LeasesOfClaim :many
SELECT flow_uid, seq, epoch FROM task
WHERE state = 'running' AND claim_token >= @first_token::bigint AND claim_token < @past_token::bigint;

-- name: Inputs :many
SELECT value_json(unnest(@flows::uuid[]), unnest(@inputs::bytea[]))::bytea;

-- name: FirstPlaces :many
-- For each lane, the place before which it has no ready task, nor soon will have.
SELECT least(l.lane || timestamptz_send(now() - sqlc.arg(margin_ms)::integer * interval '1 ms'), (
    SELECT place FROM task WHERE state = 'ready' AND route = l.route AND place >= l.lane AND place < past(l.lane)
    ORDER BY place LIMIT 1))::bytea
FROM (SELECT unnest(@routes::bytea[]) AS route, unnest(@lanes::bytea[]) AS lane) l;

-- name: SeeWorkers :exec
INSERT INTO worker (namespace_id, id, name, activities, capabilities, locality, isolation, seen_at)
SELECT @namespace::integer, w.id, w.name, @activities::text[], @capabilities::text[], @locality::text, @isolation::text, now()
FROM (SELECT unnest(@ids::uuid[]) AS id, unnest(@names::text[]) AS name) w ORDER BY w.id
ON CONFLICT (namespace_id, id) DO UPDATE SET seen_at = excluded.seen_at;

-- name: Workers :many
SELECT w.namespace_id, w.name, w.activities, w.capabilities, w.locality, w.isolation, w.seen_at FROM worker w
WHERE w.namespace_id IN (0, @namespace::integer) AND w.seen_at > now() - interval '1 hour'
ORDER BY w.seen_at DESC LIMIT @most;

-- name: RunningByWorker :many
SELECT worker, activity, count(*) FROM task WHERE state = 'running' AND namespace_id = $1 GROUP BY worker, activity;
