-- The claim. Begin with claim_tasks, at the end, which calls the stages in order.

-- One claim, sent for several waiters at once.
CREATE TYPE fn.claim_batch AS (
    token          bigint,    -- random, and the same in each try
    repeat         boolean,   -- an earlier try got no reply, and may have committed
    wanted         integer,   -- tasks, for all the waiters together
    max_bytes      integer,
    first_ordinals integer[], -- these three are as in fn.claim
    workers        text[],
    leases_ms      bigint[]
);

-- Which tasks the waiters can take.
CREATE TYPE fn.claim_filter AS (
    namespace        integer, -- 0 for all
    activities       text[],  -- {""} for holds
    capabilities     text[],
    locality         text,
    isolation        text,
    skipped_groups   bytea[], -- each a class and the start of a place; null for none
    locality_wait_ms integer  -- how long a task waits for a worker in the locality that it prefers
);

-- What the caller remembers from its earlier claims: see internal/queue/cursor.go.
CREATE TYPE fn.claim_cursor AS (
    turns          jsonb,      -- as in fn.claim
    deferred_since timestamptz, -- tasks deferred to before this have been woken
    -- For routes with many dead index entries: the ranges of places that are left without those.
    live_routes    bytea[],
    live_since     bytea[],
    live_until     bytea[]
);

CREATE TYPE fn.matched_routes AS (
    ranges    fn.place_range[], -- one for each route, with all of its places; null if there is no route
    gated     bytea[],          -- the routes that may have gates; null if none may
    next_due  timestamptz,      -- when the next deferred task falls due
    woke_late boolean           -- a task that was just woken may lie outside the cursor's live ranges
);

CREATE FUNCTION fn.last_namespace(namespace integer) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN CASE WHEN namespace = 0 THEN 2147483647 ELSE namespace END;

-- Finds the routes that the filter matches, and wakes their deferred tasks that are due.
CREATE FUNCTION fn.match_routes(f fn.claim_filter, deferred_since timestamptz) RETURNS fn.matched_routes LANGUAGE plpgsql AS $$
DECLARE
    max_woken constant integer := 1000;
    late      constant interval := '200 ms'; -- must be less than commitMargin in internal/queue/cursor.go
    clock     timestamptz := clock_timestamp();
    ranges    fn.place_range[];
    gated     bytea[];
    next_due  timestamptz;
    woke_late boolean := false;
    r         record;
BEGIN
    FOR r IN
        SELECT m.id, m.elsewhere,
               (SELECT visible_at FROM task WHERE state = 'timed' AND route = m.id AND visible_at >= deferred_since
                ORDER BY visible_at LIMIT 1) AS due,
               -- Open and closed lines have an index each.
               coalesce((SELECT true FROM gate_note
                         WHERE route = m.id AND namespace_id BETWEEN f.namespace AND fn.last_namespace(f.namespace) LIMIT 1),
                        (SELECT true FROM gate_line WHERE route = m.id AND opens_at IS NULL LIMIT 1),
                        (SELECT true FROM gate_line WHERE route = m.id AND opens_at IS NOT NULL LIMIT 1), false) AS has_gates
        FROM (SELECT DISTINCT id, locality NOT IN ('', f.locality) AS elsewhere FROM route
              WHERE activity = ANY (f.activities) AND capabilities <@ f.capabilities AND isolation IN ('', f.isolation)) m
    LOOP
        ranges := ranges || (r.id, '', fn.end_of(''), timestamptz_send(
            CASE WHEN r.elsewhere THEN clock - f.locality_wait_ms * interval '1 ms' ELSE 'infinity' END))::fn.place_range;
        IF r.due <= clock THEN
            IF fn.wake_deferred(r.id, deferred_since, max_woken) = max_woken OR r.due < clock - late THEN
                woke_late := true;
            END IF;
            r.has_gates := true; -- the woken tasks may have limits or budgets
            SELECT visible_at INTO r.due FROM task
            WHERE state = 'timed' AND route = r.id AND visible_at >= r.due ORDER BY visible_at LIMIT 1;
        END IF;
        next_due := least(next_due, r.due);
        IF r.has_gates THEN
            gated := gated || r.id;
        END IF;
    END LOOP;
    RETURN (ranges, gated, next_due, woke_late)::fn.matched_routes;
END $$;

-- Brings the gates and lines of some routes up to date. It skips a namespace whose admission lock is taken.
CREATE FUNCTION fn.update_gates(INOUT c fn.claim, routes bytea[], namespace integer) LANGUAGE plpgsql AS $$
DECLARE
    max_read  constant integer := 64;
    clock     timestamptz := clock_timestamp();
    id        integer;
    rows_read bigint;
BEGIN
    FOR id, rows_read IN
        SELECT namespace_id, sum(count(*)) OVER () FROM (
            (SELECT namespace_id FROM key_note WHERE namespace_id BETWEEN namespace AND fn.last_namespace(namespace) LIMIT max_read)
            UNION ALL
            SELECT n.namespace_id FROM unnest(routes) r, LATERAL (
                (SELECT namespace_id FROM gate_note
                 WHERE route = r AND namespace_id BETWEEN namespace AND fn.last_namespace(namespace) LIMIT max_read)
                UNION ALL
                (SELECT namespace_id FROM gate_line WHERE route = r AND opens_at <= clock LIMIT max_read)) n
        ) outdated GROUP BY namespace_id
    LOOP
        IF fn.try_lock_admission(id) THEN
            c.incomplete := fn.apply_notes(id, routes) OR c.incomplete OR rows_read >= max_read;
        ELSE
            c.locked_namespaces := c.locked_namespaces || id;
            c.incomplete := true;
        END IF;
    END LOOP;
END $$;

-- Those of the ranges whose route has an open line, or null.
CREATE FUNCTION fn.with_open_lines(ranges fn.place_range[], namespace_prefix bytea) RETURNS fn.place_range[] LANGUAGE plpgsql AS $$
DECLARE
    line_ranges fn.place_range[];
BEGIN
    SELECT array_agg(r) INTO line_ranges FROM unnest(ranges) r
    WHERE (SELECT true FROM gate_line
           WHERE opens_at IS NULL AND route = r.route AND place >= namespace_prefix AND place < fn.end_of(namespace_prefix) LIMIT 1);
    RETURN line_ranges;
END $$;

-- Replaces the range of each route that the cursor knows with that route's live ranges.
CREATE FUNCTION fn.without_dead_entries(ranges fn.place_range[], remembered fn.claim_cursor) RETURNS fn.place_range[] LANGUAGE plpgsql AS $$
DECLARE
    live fn.place_range[];
    r    fn.place_range;
    i    integer;
BEGIN
    FOREACH r IN ARRAY coalesce(ranges, '{}') LOOP
        IF array_position(remembered.live_routes, r.route) IS NULL THEN
            live := live || r;
            CONTINUE;
        END IF;
        FOREACH i IN ARRAY array_positions(remembered.live_routes, r.route) LOOP
            live := live || (r.route, remembered.live_since[i], remembered.live_until[i], r.visible_by)::fn.place_range;
        END LOOP;
    END LOOP;
    RETURN live;
END $$;

-- Cuts some groups out of the ranges.
CREATE FUNCTION fn.without_groups(ranges fn.place_range[], groups bytea[]) RETURNS fn.place_range[] LANGUAGE plpgsql AS $$
DECLARE
    kept    fn.place_range[];
    r       fn.place_range;
    skipped bytea;
BEGIN
    groups := ARRAY(SELECT unnest(groups) ORDER BY 1);
    FOREACH r IN ARRAY coalesce(ranges, '{}') LOOP
        FOREACH skipped IN ARRAY groups LOOP
            CONTINUE WHEN fn.class_of(skipped) <> fn.class_of(r.route);
            skipped := substr(skipped, 2);
            IF r.since < least(skipped, r.until) THEN
                kept := kept || (r.route, r.since, least(skipped, r.until), r.visible_by)::fn.place_range;
            END IF;
            r.since := greatest(r.since, fn.end_of(skipped));
        END LOOP;
        IF r.since < r.until THEN
            kept := kept || r;
        END IF;
    END LOOP;
    RETURN kept;
END $$;

-- A line shows only the gate whose turn it is. If that gate's group is skipped, the turn
-- passes to a gate in line_ranges, or else the group would hide all the others in the line.
CREATE FUNCTION fn.pass_skipped_turns(line_ranges fn.place_range[], groups bytea[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    max_lines constant integer := 16; -- for each route and group
    passed    record;
BEGIN
    FOR passed IN
        SELECT l.key, l.route, l.namespace_id, other.place
        FROM (SELECT DISTINCT route FROM unnest(line_ranges)) routes, unnest(groups) g, LATERAL (
            SELECT * FROM gate_line
            WHERE opens_at IS NULL AND route = routes.route AND place >= substr(g, 2) AND place < fn.end_of(substr(g, 2))
            ORDER BY place LIMIT max_lines) l, LATERAL (
            SELECT first.place FROM unnest(line_ranges) r, LATERAL (
                SELECT place FROM gate WHERE line_key = l.key AND route = l.route AND place >= greatest(r.since, l.head) AND place < r.until
                ORDER BY place LIMIT 1) first
            WHERE r.route = l.route ORDER BY first.place LIMIT 1) other
        WHERE fn.class_of(g) = fn.class_of(routes.route)
    LOOP
        CONTINUE WHEN NOT fn.try_lock_admission(passed.namespace_id);
        -- The gate is looked up again, because it may have moved before we had the lock.
        UPDATE gate_line SET place = passed.place
        WHERE key = passed.key AND route = passed.route
          AND (SELECT true FROM gate WHERE line_key = passed.key AND route = passed.route AND place = passed.place LIMIT 1);
    END LOOP;
END $$;

-- When time alone will next make a task claimable, or null: a deferred task falls due,
-- a line opens, or a task stops waiting for the locality that it prefers.
CREATE FUNCTION fn.next_wake_up(routes fn.matched_routes, namespace_prefix bytea, locality_wait_ms integer)
RETURNS timestamptz LANGUAGE plpgsql AS $$
DECLARE
    max_read constant integer := 1000;
    wake_at  timestamptz := routes.next_due;
    r        fn.place_range;
BEGIN
    FOREACH r IN ARRAY coalesce(routes.ranges, '{}') LOOP
        IF r.route = ANY (routes.gated) THEN
            wake_at := least(wake_at, (
                SELECT opens_at FROM gate_line WHERE route = r.route AND opens_at < 'infinity' ORDER BY opens_at LIMIT 1));
        END IF;
        IF r.visible_by < timestamptz_send('infinity') THEN
            wake_at := least(wake_at, locality_wait_ms * interval '1 ms' + (
                SELECT min(visible_at) FROM (
                    SELECT visible_at FROM task
                    WHERE state = 'ready' AND route = r.route AND place >= namespace_prefix AND place < fn.end_of(namespace_prefix)
                    LIMIT max_read) t));
        END IF;
    END LOOP;
    RETURN wake_at;
END $$;

-- The tasks that a claim has leased.
CREATE FUNCTION fn.leased_by(token bigint, wanted integer) RETURNS SETOF task LANGUAGE sql STABLE AS $$
    SELECT * FROM task WHERE state = 'running' AND claim_token >= token AND claim_token < token + wanted
$$;

-- No worker runs a hold. So the holds that a claim has leased lose their expiry, and their flows are told.
CREATE FUNCTION fn.grant_holds(token bigint, wanted integer) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    WITH holds AS (
        UPDATE task SET state = 'held', lease_until = NULL
        WHERE state = 'running' AND claim_token >= token AND claim_token < token + wanted
        RETURNING flow_uid, namespace_id, seq, step)
    INSERT INTO inbox (flow_uid, namespace_id, kind, body)
    SELECT flow_uid, namespace_id, 'hold_granted', convert_to(json_build_object('task', seq, 'step', step)::text, 'UTF8') FROM holds;
END $$;

-- Leases up to batch.wanted tasks. It skips whatever is locked.
--
-- The result is the claim's summary, left-joined to its tasks: a row for each task, in the order
-- of their ordinals, or one row with null task columns if there are none.
CREATE FUNCTION fn.claim_tasks(batch fn.claim_batch, filter fn.claim_filter, remembered fn.claim_cursor)
RETURNS TABLE (
    -- The summary.
    incomplete boolean,  -- the queue may hold more than was found, so claim again soon
    woke_late boolean,   -- as in fn.matched_routes
    gated boolean,       -- a key that gains room may make more tasks claimable
    wake_at timestamptz, -- when time alone may do so
    clock timestamptz,
    turns jsonb,         -- for the next claim's cursor; it can be large, so only the task with ordinal 0 carries it
    -- The task.
    ordinal integer, flow_uid uuid, seq bigint, epoch integer, namespace_id integer, step text, activity text,
    route bytea, place bytea, input bytea, metadata bytea, has_checkpoints boolean,
    visible_at timestamptz, claimed_at timestamptz, timeout_ms bigint)
LANGUAGE plpgsql
-- The stages inherit these settings. txSettings in internal/db/tx.go gives the reasons.
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
SET enable_hashjoin = off SET enable_mergejoin = off SET bytea_output = hex AS $$
DECLARE
    max_effort       constant integer := 256;
    namespace_prefix bytea := CASE WHEN filter.namespace = 0 THEN ''::bytea ELSE int4send(filter.namespace) END;
    c                fn.claim := (batch.token, batch.first_ordinals, batch.workers, batch.leases_ms,
                                  0, batch.max_bytes, max_effort, false, remembered.turns, '{}', '{}', NULL, NULL, NULL);
    routes           fn.matched_routes;
    ranges           fn.place_range[];
    line_ranges      fn.place_range[];
BEGIN
    -- A repeat waits here for an earlier try that is still running. If that leased tasks, they are the answer.
    PERFORM pg_advisory_xact_lock(batch.token);
    IF batch.repeat THEN
        SELECT count(*), count(*) > 0 INTO c.granted, c.incomplete FROM fn.leased_by(batch.token, batch.wanted);
    END IF;

    IF c.granted = 0 THEN
        routes := fn.match_routes(filter, remembered.deferred_since);
        IF routes.gated IS NOT NULL THEN
            c := fn.update_gates(c, routes.gated, filter.namespace);
            line_ranges := fn.with_open_lines(routes.ranges, namespace_prefix);
        END IF;
        ranges := routes.ranges;
        IF remembered.live_routes IS NOT NULL AND NOT routes.woke_late THEN
            ranges := fn.without_dead_entries(ranges, remembered);
        END IF;
        IF filter.skipped_groups IS NOT NULL THEN
            ranges := fn.without_groups(ranges, filter.skipped_groups);
            line_ranges := fn.without_groups(line_ranges, filter.skipped_groups);
            PERFORM fn.pass_skipped_turns(line_ranges, filter.skipped_groups);
        END IF;
        IF line_ranges IS NULL THEN
            c := fn.lease_ready_tasks(c, ranges, namespace_prefix, batch.wanted);
        ELSE
            c := fn.lease_in_turns(c, ranges, line_ranges, namespace_prefix, batch.wanted);
        END IF;
        wake_at := CASE WHEN c.granted < batch.wanted AND c.effort_left > 0
                        THEN fn.next_wake_up(routes, namespace_prefix, filter.locality_wait_ms) ELSE routes.next_due END;
    END IF;

    incomplete := c.incomplete OR c.effort_left <= 0;
    woke_late := routes.woke_late IS TRUE;
    gated := routes.gated IS NOT NULL;
    clock := clock_timestamp();
    IF c.granted > 0 THEN
        RETURN QUERY
        SELECT incomplete, woke_late, gated, wake_at, clock, CASE WHEN t.claim_token = batch.token THEN c.turns END,
               (t.claim_token - batch.token)::integer, t.flow_uid, t.seq, t.epoch, t.namespace_id, t.step, t.activity,
               t.route, t.place, t.input, t.brief, t.has_checkpoints, t.visible_at, t.claimed_at, t.timeout_ms
        FROM fn.leased_by(batch.token, batch.wanted) t ORDER BY t.claim_token;
    END IF;
    IF c.granted = 0 OR NOT FOUND THEN -- an earlier try's tasks may just have been cancelled
        RETURN NEXT;
    ELSIF filter.activities = '{""}' THEN
        PERFORM fn.grant_holds(batch.token, batch.wanted);
    END IF;
END $$;
