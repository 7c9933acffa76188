-- The claim. Begin with claim_tasks, at the end, which calls the stages in order.

-- One claim, sent for several waiters at once.
CREATE TYPE fn.claim_batch AS (
    token          bigint,    -- random, and the same in each try
    try            integer,   -- from 0; the earlier tries got no reply, and may have committed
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
    deferred_since timestamptz, -- tasks deferred to before this have been woken, and lines closed until then opened
    live_xacts     text,        -- a fn.live_xacts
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

-- Finds the routes that the filter matches, and wakes their deferred tasks that are due.
CREATE FUNCTION fn.match_routes(f fn.claim_filter, deferred_since timestamptz, live fn.live_xacts)
RETURNS fn.matched_routes LANGUAGE plpgsql AS $$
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
               coalesce((SELECT true FROM fn.lines_on(m.id, false, live.idle_lines, 1) LIMIT 1),
                        (SELECT true FROM fn.lines_on(m.id, true, live.active_lines, 1) LIMIT 1),
                        (SELECT true FROM fn.gate_notes_on(m.id, live.notes, 1) LIMIT 1), false) AS has_gates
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

-- Applies notes, and opens the lines of some routes whose time has come, from since on.
-- It skips a namespace whose admission lock is taken.
CREATE FUNCTION fn.update_gates(INOUT c fn.claim, routes bytea[], namespace integer, since timestamptz) LANGUAGE plpgsql AS $$
DECLARE
    max_read  constant integer := 256;
    clock     timestamptz := clock_timestamp();
    notes     int8multirange := (c.live).notes;
    id        integer;
    due_lines tid[];
    rows_read bigint;
BEGIN
    FOR id, due_lines, rows_read IN
        SELECT namespace_id, array_agg(line_row) FILTER (WHERE line_row IS NOT NULL), sum(count(*)) OVER () FROM (
            SELECT namespace_id, NULL::tid AS line_row FROM fn.all_key_notes(notes, max_read) WHERE namespace = 0
            UNION ALL
            SELECT n.namespace_id, NULL FROM unnest(routes) r, fn.gate_notes_on(r, notes, max_read) n WHERE namespace = 0
            UNION ALL
            SELECT namespace, NULL FROM fn.key_notes_of(namespace, notes, 1) WHERE namespace <> 0
            UNION ALL
            SELECT namespace, NULL FROM fn.gate_notes_of(namespace, notes, 1) WHERE namespace <> 0
            UNION ALL
            SELECT l.* FROM unnest(routes) r, LATERAL (
                SELECT namespace_id, ctid FROM gate_line WHERE route = r AND opens_at BETWEEN since AND clock ORDER BY opens_at LIMIT max_read) l
        ) outdated GROUP BY namespace_id
    LOOP
        IF NOT fn.try_lock_admission(id) THEN
            c.locked_namespaces := c.locked_namespaces || id;
            c.incomplete := true;
            CONTINUE;
        END IF;
        IF due_lines IS NOT NULL THEN
            -- "greatest" keeps the planner on the rows' ids. A line that has changed meanwhile is left to the next claim.
            UPDATE gate_line SET opens_at = NULL, xact = DEFAULT WHERE ctid = ANY (due_lines) AND greatest(opens_at, clock) = clock;
        END IF;
        c.incomplete := fn.apply_notes(id, notes) OR c.incomplete OR rows_read >= max_read;
    END LOOP;
END $$;

-- Drops from c.live the transactions that have no live row left, and sets c.few_lines.
-- began is a snapshot from before the routes were matched.
CREATE FUNCTION fn.narrow_live_xacts(INOUT c fn.claim, routes bytea[], began pg_snapshot) LANGUAGE plpgsql AS $$
DECLARE
    few        constant integer := 32;
    unfinished int8multirange := fn.unfinished_xacts(began);
    live       fn.live_xacts := c.live;
    active     int8multirange;
BEGIN
    SELECT count(*) <= few, coalesce(range_agg(int8range(xact, xact + 1)), '{}') INTO c.few_lines, active
    FROM unnest(routes) r, LATERAL (SELECT xact FROM fn.lines_on(r, true, live.active_lines, few + 1) LIMIT few + 1) l;
    live.active_lines := unfinished + CASE WHEN c.few_lines THEN active ELSE fn.xacts_from(lower(active)) END;
    live.idle_lines := unfinished + fn.xacts_from((SELECT min(l.xact) FROM unnest(routes) r, fn.lines_on(r, false, live.idle_lines, 1) l));
    live.notes := fn.narrow_note_xacts(live.notes, unfinished);
    c.live := live;
END $$;

-- Those of the ranges whose route has an open line, or null. If many lines are open, each
-- range is split to leave out the dead index entries in the lane of its first line.
CREATE FUNCTION fn.with_open_lines(c fn.claim, ranges fn.place_range[], namespace_prefix bytea) RETURNS fn.place_range[] LANGUAGE plpgsql AS $$
DECLARE
    line_ranges fn.place_range[];
    r           fn.place_range;
    head        bytea;
BEGIN
    FOREACH r IN ARRAY ranges LOOP
        c.line_ranges := ARRAY[fn.whole_route(r.route)];
        head := (fn.first_open_line(c, namespace_prefix, fn.end_of(namespace_prefix))).place;
        CONTINUE WHEN head IS NULL;
        line_ranges := line_ranges || CASE WHEN c.few_lines THEN ARRAY[r] ELSE ARRAY[
            (r.route, r.since, fn.lane_of(head), r.visible_by), (r.route, head, r.until, r.visible_by)]::fn.place_range[] END;
    END LOOP;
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

-- The first place within some ranges at which a line has a gate, or null.
CREATE FUNCTION fn.next_gate_place(l gate_line, ranges fn.place_range[]) RETURNS bytea LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT fn.first_gate_place(l, greatest(r.since, l.head), r.until) FROM unnest(ranges) r WHERE r.route = l.route ORDER BY 1 LIMIT 1);
END $$;

-- A line shows only the gate whose turn it is. If that gate's group is skipped, the turn
-- passes to a gate in line_ranges, or else the group would hide all the others in the line.
CREATE FUNCTION fn.pass_skipped_turns(c fn.claim, line_ranges fn.place_range[], groups bytea[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    max_lines constant integer := 16; -- for each route and group
    on_route  bytea;
    skipped   bytea;
    since     bytea;
    line_row  tid;
    l         gate_line;
BEGIN
    FOR on_route, skipped IN
        SELECT DISTINCT r.route, substr(g, 2) FROM unnest(line_ranges) r, unnest(groups) g WHERE fn.class_of(g) = fn.class_of(r.route)
    LOOP
        c.line_ranges := ARRAY[fn.whole_route(on_route)];
        since := skipped;
        FOR i IN 1..max_lines LOOP
            l := fn.first_open_line(c, since, fn.end_of(skipped));
            EXIT WHEN l.key IS NULL;
            since := fn.end_of(l.place);
            CONTINUE WHEN fn.next_gate_place(l, line_ranges) IS NULL OR NOT fn.try_lock_admission(l.namespace_id);
            -- The line is read again, because its gates may have moved before we had the lock.
            line_row := fn.line_row(l.key, l.route);
            SELECT * INTO l FROM gate_line WHERE ctid = line_row;
            UPDATE gate_line SET place = coalesce(fn.next_gate_place(l, line_ranges), place), xact = DEFAULT WHERE ctid = line_row;
        END LOOP;
    END LOOP;
END $$;

-- When time alone will next make a task claimable, or null: a deferred task falls due,
-- a line opens, or a task stops waiting for the locality that it prefers.
CREATE FUNCTION fn.next_wake_up(routes fn.matched_routes, namespace_prefix bytea, locality_wait_ms integer, since timestamptz)
RETURNS timestamptz LANGUAGE plpgsql AS $$
DECLARE
    max_read constant integer := 1000;
    wake_at  timestamptz := routes.next_due;
    r        fn.place_range;
BEGIN
    FOREACH r IN ARRAY coalesce(routes.ranges, '{}') LOOP
        IF r.route = ANY (routes.gated) THEN
            wake_at := least(wake_at, (
                SELECT opens_at FROM gate_line WHERE route = r.route AND opens_at >= since AND opens_at < 'infinity'
                ORDER BY opens_at LIMIT 1));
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

-- Waits for any other try of a claim that is running, and says whether this one is still wanted.
-- A try is not once a later one has overtaken it: nobody would hear of the tasks that it leased.
-- That is likeliest for a claim that ends another transaction, whose other statements go first.
CREATE FUNCTION fn.begin_try(of_token bigint, try integer) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(of_token);
    IF EXISTS (SELECT FROM claim_retry WHERE token = of_token AND last_try > try) THEN
        RETURN false;
    END IF;
    IF try > 0 THEN
        INSERT INTO claim_retry (token, last_try) VALUES (of_token, try) ON CONFLICT (token) DO UPDATE SET last_try = try;
        DELETE FROM claim_retry WHERE token = ANY (ARRAY(
            SELECT token FROM claim_retry WHERE tried_at < now() - interval '1 day' FOR UPDATE SKIP LOCKED));
    END IF;
    RETURN true;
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
    live_xacts text,     -- likewise for the cursor, and only in the first row; null if unchanged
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
                                  0, batch.max_bytes, max_effort, false, remembered.turns, '{}', '{}',
                                  fn.parse_live_xacts(remembered.live_xacts), true, NULL, NULL, NULL);
    began            pg_snapshot := pg_current_snapshot();
    routes           fn.matched_routes;
    ranges           fn.place_range[];
    line_ranges      fn.place_range[];
BEGIN
    IF NOT fn.begin_try(batch.token, batch.try) THEN
        RETURN;
    END IF;
    -- If an earlier try leased tasks, they are the answer.
    IF batch.try > 0 THEN
        SELECT count(*), count(*) > 0 INTO c.granted, c.incomplete FROM fn.leased_by(batch.token, batch.wanted);
    END IF;

    IF c.granted = 0 THEN
        routes := fn.match_routes(filter, remembered.deferred_since, c.live);
        IF routes.gated IS NOT NULL THEN
            c := fn.update_gates(c, routes.gated, filter.namespace, remembered.deferred_since);
        END IF;
        IF routes.gated IS NOT NULL OR lower((c.live).idle_lines) = 0 THEN -- or they have yet to be narrowed
            c := fn.narrow_live_xacts(c, routes.gated, began);
            live_xacts := c.live::text;
        END IF;
        IF routes.gated IS NOT NULL THEN
            line_ranges := fn.with_open_lines(c, routes.ranges, namespace_prefix);
        END IF;
        ranges := routes.ranges;
        IF remembered.live_routes IS NOT NULL AND NOT routes.woke_late THEN
            ranges := fn.without_dead_entries(ranges, remembered);
        END IF;
        IF filter.skipped_groups IS NOT NULL THEN
            ranges := fn.without_groups(ranges, filter.skipped_groups);
            line_ranges := fn.without_groups(line_ranges, filter.skipped_groups);
            PERFORM fn.pass_skipped_turns(c, line_ranges, filter.skipped_groups);
        END IF;
        IF line_ranges IS NULL THEN
            c := fn.lease_ready_tasks(c, ranges, namespace_prefix, batch.wanted);
        ELSE
            c := fn.lease_in_turns(c, ranges, line_ranges, namespace_prefix, batch.wanted);
            -- A line may have moved into the places that with_open_lines left out.
            c.incomplete := c.incomplete OR NOT c.few_lines AND c.granted BETWEEN 1 AND batch.wanted - 1;
        END IF;
        wake_at := CASE WHEN c.granted < batch.wanted AND c.effort_left > 0
                        THEN fn.next_wake_up(routes, namespace_prefix, filter.locality_wait_ms, remembered.deferred_since)
                        ELSE routes.next_due END;
    END IF;

    incomplete := c.incomplete OR c.effort_left <= 0;
    woke_late := routes.woke_late IS TRUE;
    gated := routes.gated IS NOT NULL;
    clock := clock_timestamp();
    IF c.granted > 0 THEN
        RETURN QUERY
        SELECT incomplete, woke_late, gated, wake_at, clock, CASE WHEN t.claim_token = batch.token THEN c.turns END,
               CASE WHEN t.claim_token = batch.token THEN live_xacts END,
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
