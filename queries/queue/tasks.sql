-- name: StoreRoutes :exec
INSERT INTO route (id, activity, capabilities, locality, isolation)
SELECT r.id, r.activity, ARRAY(SELECT json_array_elements_text(r.capabilities::json)), r.locality, r.isolation
FROM (SELECT unnest(@ids::bytea[]) AS id, unnest(@activities::text[]) AS activity, unnest(@capabilities::text[]) AS capabilities,
             unnest(@localities::text[]) AS locality, unnest(@isolations::text[]) AS isolation) r
WHERE (SELECT true FROM route WHERE activity = r.activity AND id = r.id AND used_at > now() - interval '1 hour' LIMIT 1) IS NULL;

-- name: Enqueue :exec
-- Each task is a microsecond after the one before, which keeps a batch in order.
-- The first tasks, as many as there are workers, are leased as the first try of a claim with this token would lease them.
INSERT INTO task (flow_uid, seq, queued_at, visible_at, timeout_ms, namespace_id, weight, state, paused, has_checkpoints,
                  gate_id, route, place, step, activity, keys, charged, input, brief,
                  epoch, claim_token, claimed_at, worker, lease_ms, lease_until, timeout_at)
SELECT n.flow, n.seq, n.at, n.at, nullif(n.timeout_ms, 0), n.namespace,
       octet_length(n.metadata) + CASE WHEN substr(n.input, 1, 1) <> '#' THEN octet_length(n.input)
           ELSE coalesce((SELECT octet_length(body) FROM payload WHERE flow_uid = n.flow AND ref = n.input), 0) END,
       CASE WHEN n.lease_ms IS NULL THEN fn.due_state(n.paused, nullif(n.gate, '')::uuid) ELSE 'running' END, n.paused, n.has_checkpoints,
       nullif(n.gate, '')::uuid, n.route, n.lane || timestamptz_send(n.at), n.step, n.activity,
       string_to_array(nullif(n.keys, ''), E'\n'), string_to_array(nullif(n.charged, ''), E'\n'), n.input, n.metadata,
       num_nonnulls(n.lease_ms), CASE WHEN n.lease_ms IS NOT NULL THEN n.token END,
       CASE WHEN n.lease_ms IS NOT NULL THEN n.clock END, CASE WHEN n.lease_ms IS NOT NULL THEN n.worker ELSE '' END,
       n.lease_ms, n.clock + n.lease_ms * interval '1 ms',
       CASE WHEN n.lease_ms IS NOT NULL THEN n.clock + nullif(n.timeout_ms, 0) * interval '1 ms' END
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq, unnest(@namespaces::integer[]) AS namespace,
             unnest(@steps::text[]) AS step, unnest(@activities::text[]) AS activity, unnest(@routes::bytea[]) AS route,
             unnest(@lanes::bytea[]) AS lane, unnest(@gates::text[]) AS gate, unnest(@keys::text[]) AS keys,
             unnest(@timeouts_ms::bigint[]) AS timeout_ms, unnest(@inputs::bytea[]) AS input, unnest(@metadata::bytea[]) AS metadata,
             unnest(@has_checkpoints::boolean[]) AS has_checkpoints, unnest(@paused::boolean[]) AS paused, unnest(@charged::text[]) AS charged,
             unnest(@workers::text[]) AS worker, unnest(c.leases_ms) AS lease_ms, sqlc.arg(token)::bigint + generate_subscripts(@seqs::bigint[], 1) - 1 AS token,
             c.clock, generate_subscripts(@seqs::bigint[], 1) * interval '1 us' + c.clock AS at
      FROM (SELECT CASE WHEN @leases_ms::bigint[] IS NULL THEN NULL WHEN fn.begin_try(@token::bigint, 0) THEN @leases_ms::bigint[] END AS leases_ms,
                   clock_timestamp() AS clock) c) n;

-- name: HandedOverAt :one
SELECT t.claimed_at::timestamptz AS claimed_at FROM fn.leased_by(@token::bigint, 1) t;

-- name: EndTasks :exec
WITH ended AS (
    DELETE FROM task t
    USING (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq, unnest(@verbs::text[]) AS verb) e
    WHERE t.flow_uid = ANY (ARRAY[e.flow]) AND t.seq = e.seq
    RETURNING t.flow_uid, t.seq, t.epoch, t.namespace_id, t.state, e.verb::text AS verb)
INSERT INTO receipt (flow_uid, seq, epoch, namespace_id, verb)
SELECT flow_uid, seq, epoch, namespace_id, verb FROM ended WHERE state = 'running';

-- name: SeqsAfter :many
-- The numbers of a flow's tasks past the first few of a range. It compares whole keys, so that only the primary key can serve.
SELECT seq FROM task WHERE (flow_uid, seq) > (@flow::uuid, sqlc.arg(after)::bigint) AND flow_uid <= @flow::uuid
ORDER BY flow_uid, seq OFFSET @skip LIMIT 2;

-- name: EndActivities :exec
WITH ended AS (
    DELETE FROM task t
    USING (SELECT unnest(@flows::uuid[]) AS flow, unnest(@afters::bigint[]) AS after, unnest(@throughs::bigint[]) AS through) e
    WHERE t.flow_uid = ANY (ARRAY[e.flow]) AND t.seq > e.after AND t.seq <= e.through AND t.activity <> ''
    RETURNING t.flow_uid, t.seq, t.epoch, t.namespace_id, t.state)
INSERT INTO receipt (flow_uid, seq, epoch, namespace_id, verb)
SELECT flow_uid, seq, epoch, namespace_id, 'cancelled' FROM ended WHERE state = 'running';

-- name: RequeueTasks :exec
WITH requeued AS (
    UPDATE task t
    SET state = CASE WHEN r.after_ms > 0 THEN 'timed' ELSE fn.due_state(t.paused, t.gate_id) END,
        visible_at = CASE WHEN r.after_ms > 0 THEN r.due ELSE t.visible_at END,
        place = CASE WHEN r.after_ms > 0 THEN fn.lane_of(t.place) || timestamptz_send(r.due) ELSE t.place END,
        queued_at = clock_timestamp(), lease_until = NULL, timeout_at = NULL
    FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq, unnest(@verbs::text[]) AS verb,
                 unnest(@afters_ms::bigint[]) AS after_ms, unnest(@hold_limits::boolean[]) AS hold_limits,
                 unnest(@afters_ms::bigint[]) * interval '1 ms' + clock_timestamp() AS due) r
    WHERE t.flow_uid = ANY (ARRAY[r.flow]) AND t.seq = r.seq AND t.lease_until IS NOT NULL
    RETURNING t.flow_uid, t.seq, t.epoch, t.namespace_id, t.keys, r.verb::text AS verb, r.hold_limits::boolean AS hold_limits, r.due::timestamptz AS due
), held_back AS (
    INSERT INTO key_note (namespace_id, key, held_until)
    SELECT namespace_id, k.key, due FROM requeued, unnest(keys) k (key) WHERE hold_limits AND fn.rule_type_of(k.key) = 'limit')
INSERT INTO receipt (flow_uid, seq, epoch, namespace_id, verb)
SELECT flow_uid, seq, epoch, namespace_id, verb FROM requeued;

-- name: HandBack :exec
-- The caller has locked no flow, so waiting for a task would break the lock order.
-- It leaves no receipt, because no worker has seen these leases.
UPDATE task SET state = fn.due_state(paused, gate_id), lease_until = NULL, timeout_at = NULL
WHERE ctid = ANY (ARRAY(
    SELECT t.ctid
    FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq, unnest(@epochs::integer[]) AS epoch) l,
    LATERAL (SELECT ctid FROM task WHERE flow_uid = l.flow AND seq = l.seq AND epoch = l.epoch AND lease_until IS NOT NULL
             FOR NO KEY UPDATE SKIP LOCKED) t));

-- name: SetPaused :exec
UPDATE task t
SET paused = @paused::boolean,
    state = CASE WHEN state IN ('timed', 'running', 'held') THEN state ELSE fn.due_state(@paused::boolean, gate_id) END
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@afters::bigint[]) AS after, unnest(@throughs::bigint[]) AS through) r
WHERE t.flow_uid = ANY (ARRAY[r.flow]) AND t.seq > r.after AND t.seq <= r.through AND t.paused <> @paused::boolean;

-- name: MarkCheckpoints :exec
UPDATE task t SET has_checkpoints = true
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq) m
WHERE t.flow_uid = ANY (ARRAY[m.flow]) AND t.seq = m.seq AND NOT t.has_checkpoints;

-- name: LockIdleTasks :many
SELECT coalesce(
    (SELECT t.lease_until IS NULL FROM task t WHERE t.flow_uid = @flow_uid AND t.seq = asked.seq FOR UPDATE),
    (SELECT true FROM receipt r WHERE r.flow_uid = @flow_uid AND r.seq = asked.seq AND r.verb = 'cancelled' LIMIT 1) IS NULL)::boolean AS idle
FROM (SELECT unnest(@seqs::bigint[]) AS seq) asked;

-- name: RecordUsage :exec
SELECT fn.record_usage(unnest(@flows::uuid[]), unnest(@seqs::bigint[]), unnest(@epochs::integer[]), unnest(@totals::text[])::jsonb);

-- name: Charge :exec
SELECT fn.charge(unnest(@namespaces::integer[]), unnest(@flows::uuid[]), unnest(@steps::text[]),
              string_to_array(unnest(@keys::text[]), E'\n'), unnest(@amounts::text[])::jsonb);

-- name: Waits :many
-- A blocked task comes with the status of the key that opens last. Notes that are not applied yet are ignored.
SELECT t.flow_uid, t.seq, t.step, t.activity, t.state, t.paused, t.queued_at, t.visible_at, t.worker,
       t.claimed_at, t.timeout_at, (CASE WHEN @with_progress::boolean THEN t.progress END)::bytea AS progress,
       (t.state = 'timed' AND t.visible_at > now())::boolean AS deferred,
       coalesce(fn.rule_type_of(v.key), '')::text AS blocked_by, coalesce(v.why, '')::text AS why,
       coalesce(nullif(v.opens_at, 'infinity'), 'epoch')::timestamptz AS opens_at,
       coalesce(r.capabilities, '{}')::text[] AS capabilities, coalesce(r.isolation, '')::text AS isolation,
       fn.has_worker(t.namespace_id, t.activity, t.route)::boolean AS has_worker
FROM (SELECT unnest(@flows::uuid[]) AS uid) f
CROSS JOIN LATERAL (SELECT * FROM task WHERE flow_uid = f.uid AND state <> 'held' ORDER BY seq LIMIT @most) t
LEFT JOIN LATERAL (SELECT capabilities, isolation FROM route WHERE activity = t.activity AND id = t.route LIMIT 1) r ON true
LEFT JOIN LATERAL (
    SELECT j.key, j.why, j.opens_at FROM unnest(t.keys) k (key), fn.check_key(k.key, now()) j (key, room, opens_at, refusal, why)
    WHERE t.state IN ('gated', 'timed') AND j.room = 0 ORDER BY j.opens_at DESC LIMIT 1) v ON true
ORDER BY t.seq;
