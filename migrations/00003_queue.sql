-- +goose Up

-- A task's place is its claim order as one string of bytes, so that each step of
-- a turn is one index seek:
--
--   namespace (4) | rank (4) | fairness key (8) | visible at (8)
--
-- The rank is the priority, reversed. The first three parts are the task's lane.
CREATE FUNCTION lane_of(place bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(place, 1, 16);

CREATE FUNCTION rank_of(place bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(place, 1, 8);

-- Sorts after every place that begins with prefix, and before all later ones.
CREATE FUNCTION past(prefix bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN prefix || '\xffffffffffffffffffffffffffffffffffffffffffffffffff'::bytea;

-- A route is an activity, a class and routing requirements. Its id is a hash
-- whose first byte is the class. Rows may repeat: a unique index would make
-- transactions that use a new route wait for each other, out of lock order.
CREATE TABLE route (
    id           bytea NOT NULL,
    activity     text COLLATE "C" NOT NULL, -- empty for holds
    capabilities text[] NOT NULL,
    locality     text NOT NULL,
    isolation    text NOT NULL,
    used_at      timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX route_by_activity ON route (activity, id);

CREATE TYPE task_state AS ENUM (
    'timed',   -- deferred until visible_at
    'gated',   -- has limits or budgets, so it is claimed through its gate
    'ready',
    'running',
    'held',    -- a hold that has its limits
    'paused'
);

CREATE TABLE task (
    flow_uid        uuid NOT NULL,
    seq             bigint NOT NULL,
    queued_at       timestamptz NOT NULL,
    visible_at      timestamptz NOT NULL,
    timeout_ms      bigint, -- from each claim
    claim_token     bigint, -- the claim's token plus the task's slot in it
    claimed_at      timestamptz,
    lease_ms        bigint,
    lease_until     timestamptz, -- not indexed, so a renewal touches no index
    timeout_at      timestamptz,
    namespace_id    integer NOT NULL,
    epoch           integer NOT NULL DEFAULT 0,
    weight          integer NOT NULL, -- bytes that it adds to a claim's answer
    state           task_state NOT NULL,
    paused          boolean NOT NULL, -- its flow is; it may still be running
    has_checkpoints boolean NOT NULL,
    gate_id         uuid,
    route           bytea NOT NULL,
    place           bytea NOT NULL,
    step            text NOT NULL,
    activity        text NOT NULL,
    worker          text NOT NULL DEFAULT '',
    keys            text[], -- of its limits and budgets
    charged         text[], -- keys of budgets that it spends, but need not pass
    input           bytea NOT NULL, -- value
    brief           bytea NOT NULL,
    progress        bytea,
    usage           jsonb, -- the lease's running totals
    PRIMARY KEY (flow_uid, seq)
) WITH (fillfactor = 80, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000,
        autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false);

-- One index a state, so that a claim never passes over work that it cannot take.
--
-- This table is often empty when it is vacuumed, and the planner then believes
-- that reading a whole index is free. Statements that go by primary key are
-- written to leave it no such plan: they join on flow_uid = ANY (ARRAY[…]), which
-- offers no sort order, and never compare state with a single constant.
CREATE INDEX task_ready ON task (route, place) WHERE state = 'ready';
CREATE INDEX task_gated ON task (gate_id, place) WHERE state = 'gated';
CREATE INDEX task_timed ON task (route, visible_at) WHERE state = 'timed';
CREATE INDEX task_running ON task (claim_token) WHERE state = 'running';

-- The state of a task whose time has come.
CREATE FUNCTION due_state(paused boolean, gate_id uuid) RETURNS task_state LANGUAGE sql IMMUTABLE
RETURN CASE WHEN paused THEN 'paused'::task_state WHEN gate_id IS NULL THEN 'ready' ELSE 'gated' END;

-- How each lease ended, so that a repeated write is recognised and a late one is told why.
CREATE TABLE receipt (
    flow_uid     uuid NOT NULL,
    seq          bigint NOT NULL,
    epoch        integer NOT NULL,
    namespace_id integer NOT NULL,
    written_at   timestamptz NOT NULL DEFAULT now(),
    verb         text NOT NULL,
    PRIMARY KEY (flow_uid, seq, epoch)
);

-- Who has asked for work lately. Namespace 0 is the built-in worker's.
CREATE TABLE worker (
    namespace_id integer NOT NULL,
    id           uuid NOT NULL, -- a hash of the columns below
    name         text NOT NULL,
    activities   text[] NOT NULL,
    capabilities text[] NOT NULL,
    locality     text NOT NULL,
    isolation    text NOT NULL,
    seen_at      timestamptz NOT NULL,
    PRIMARY KEY (namespace_id, id)
) WITH (fillfactor = 70);

-- Whether a worker that could take a route's tasks has asked for work in the last minute.
CREATE FUNCTION has_worker(namespace integer, for_activity text, on_route bytea) RETURNS boolean LANGUAGE sql STABLE
RETURN EXISTS (
    SELECT FROM route r, worker w
    WHERE r.activity = for_activity AND r.id = on_route
      AND w.namespace_id IN (0, namespace) AND w.seen_at > now() - interval '1 minute'
      AND for_activity = ANY (w.activities) AND r.capabilities <@ w.capabilities AND r.isolation IN ('', w.isolation));

-- Moves a bounded number of a route's deferred tasks, due from since on, into the queue.
-- +goose StatementBegin
CREATE FUNCTION wake_timed(on_route bytea, since timestamptz, most integer) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    clock timestamptz := clock_timestamp();
    woken integer;
BEGIN
    UPDATE task SET state = due_state(paused, gate_id)
    WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM task
        WHERE state = 'timed' AND route = on_route AND visible_at BETWEEN since AND clock
        ORDER BY visible_at LIMIT most FOR NO KEY UPDATE SKIP LOCKED));
    GET DIAGNOSTICS woken = ROW_COUNT;
    RETURN woken;
END $$;
-- +goose StatementEnd

-- Renews the live leases among those given, and returns their positions in the
-- arrays. It never waits for a lock: a lease that is left out may be live too.
-- +goose StatementBegin
CREATE FUNCTION renew_leases(flows uuid[], seqs bigint[], epochs integer[], namespaces integer[], progresses bytea[], usages text[])
RETURNS TABLE (item bigint, lease_ms bigint) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
SET enable_hashjoin = off SET enable_mergejoin = off AS $$
DECLARE
    locked bigint[];
    clock  timestamptz;
BEGIN
    locked := ARRAY(
        SELECT r.item FROM unnest(flows, seqs, epochs, namespaces) WITH ORDINALITY r (flow, seq, epoch, namespace, item),
        LATERAL (SELECT FROM task t
                 WHERE t.flow_uid = r.flow AND t.seq = r.seq AND t.epoch = r.epoch AND r.namespace IN (0, t.namespace_id)
                 FOR NO KEY UPDATE SKIP LOCKED) t);
    clock := clock_timestamp();
    FOR item, lease_ms IN
        UPDATE task t
        SET lease_until = clock + t.lease_ms * interval '1 ms', progress = coalesce(r.progress, t.progress)
        FROM unnest(flows, seqs, progresses) WITH ORDINALITY r (flow, seq, progress, item)
        WHERE r.item = ANY (locked) AND t.flow_uid = ANY (ARRAY[r.flow]) AND t.seq = r.seq
          AND t.lease_until > clock AND least(t.lease_until, t.timeout_at) > clock
        RETURNING r.item, t.lease_ms
    LOOP
        IF usages[item] <> '' THEN
            PERFORM record_usage(flows[item], seqs[item], epochs[item], usages[item]::jsonb);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;
-- +goose StatementEnd
