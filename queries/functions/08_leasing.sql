-- How a claim finds and leases the tasks of one lane. 09_turns.sql chooses the lanes.
--
-- Throughout, lo and hi bound the places to look at: lo is inclusive and hi is exclusive.

-- A claim under way. Each function that changes it takes it and returns it.
CREATE TYPE fn.claim AS (
    -- The nth task leased, counted from 0, has the ordinal n and the claim_token token + n.
    token             bigint,
    -- For each waiter: the ordinal at which its tasks begin, its name and its leases' length.
    first_ordinals    integer[],
    workers           text[],
    leases_ms         bigint[],

    granted           integer,   -- tasks leased so far
    bytes_left        bigint,    -- no task is added once this is used up
    effort_left       integer,   -- falls with each gate served, and with work that leases nothing; at 0 the claim stops
    incomplete        boolean,   -- it skipped something, so the queue may hold more than it found
    turns             jsonb,     -- who was served last: 'class' → class, class → namespace, class and rank → lane,
                                 -- and for a fairness key with several lanes, class and key → lane
    skipped_places    bytea[],   -- where it met tasks that others have locked
    locked_namespaces integer[], -- whose admission lock others hold
    live              fn.live_xacts,
    few_lines         boolean,   -- so few lines are open that each search can read them all

    -- The class whose turn it is; null while no turns are taken.
    class             bytea,
    ranges            fn.place_range[], -- where that class's ready tasks are
    line_ranges       fn.place_range[]  -- its routes that have open lines; null if none has
);

-- The first ready tasks in some ranges, in order.
CREATE FUNCTION fn.ready_tasks(ranges fn.place_range[], skipped_places bytea[], lo bytea, hi bytea, most integer)
RETURNS TABLE (task_row tid, place bytea, weight integer) LANGUAGE sql STABLE AS $$
    SELECT t.ctid, t.place, t.weight FROM unnest(ranges) r, LATERAL (
        SELECT ctid, place, weight FROM task
        WHERE state = 'ready' AND route = r.route AND place >= greatest(r.since, lo) AND place < least(r.until, hi)
          AND fn.time_of(place) <= r.visible_by AND place <> ALL (skipped_places)
        ORDER BY place LIMIT most) t
    WHERE r.since < hi AND r.until > lo
    ORDER BY t.place LIMIT most
$$;

CREATE FUNCTION fn.first_open_line(c fn.claim, lo bytea, hi bytea) RETURNS gate_line LANGUAGE plpgsql AS $$
DECLARE
    found_line gate_line;
BEGIN
    IF c.line_ranges IS NULL THEN
        RETURN NULL;
    ELSIF c.few_lines THEN
        SELECT l.* INTO found_line FROM unnest(c.line_ranges) r, fn.lines_on(r.route, true, (c.live).active_lines, 2147483647) l
        WHERE l.place >= greatest(r.since, lo) AND l.place < least(r.until, hi) AND fn.time_of(l.place) <= r.visible_by
          AND l.place <> ALL (c.skipped_places) AND l.namespace_id <> ALL (c.locked_namespaces)
        ORDER BY l.place LIMIT 1;
    ELSE
        SELECT l.* INTO found_line FROM unnest(c.line_ranges) r, LATERAL (
            SELECT * FROM gate_line
            WHERE opens_at IS NULL AND route = r.route AND place >= greatest(r.since, lo) AND place < least(r.until, hi)
              AND fn.time_of(place) <= r.visible_by AND place <> ALL (c.skipped_places) AND namespace_id <> ALL (c.locked_namespaces)
            ORDER BY place LIMIT 1) l
        ORDER BY l.place LIMIT 1;
    END IF;
    RETURN found_line;
END $$;

-- The first place that has a ready task or an open line, or null.
CREATE FUNCTION fn.first_place(c fn.claim, lo bytea, hi bytea) RETURNS bytea LANGUAGE plpgsql AS $$
DECLARE
    ready bytea;
BEGIN
    SELECT place INTO ready FROM fn.ready_tasks(c.ranges, c.skipped_places, lo, hi, 1);
    IF c.line_ranges IS NULL THEN
        RETURN ready;
    END IF;
    RETURN least(ready, (fn.first_open_line(c, lo, hi)).place);
END $$;

-- Leases some tasks, which are given in order. It skips those that are locked or no longer in from_state.
CREATE FUNCTION fn.grant_leases(INOUT c fn.claim, task_rows tid[], places bytea[], from_state task_state, clock timestamptz)
LANGUAGE plpgsql AS $$
DECLARE
    last  bytea := places[cardinality(places)];
    tasks integer;
    bytes bigint;
BEGIN
    WITH locked AS (
        SELECT ctid, place, weight FROM task WHERE ctid = ANY (task_rows) AND state = from_state FOR NO KEY UPDATE SKIP LOCKED
    ), numbered AS (
        SELECT ctid, c.granted - 1 + (row_number() OVER w)::integer AS ordinal, sum(weight) OVER w - weight AS bytes_before
        FROM locked WINDOW w AS (ORDER BY place ROWS UNBOUNDED PRECEDING)
    ), leased AS (
        -- width_bucket finds the waiter to whom an ordinal belongs.
        UPDATE task t
        SET state = 'running', epoch = epoch + 1, claim_token = c.token + n.ordinal, claimed_at = clock,
            worker = c.workers[width_bucket(n.ordinal, c.first_ordinals)],
            lease_ms = c.leases_ms[width_bucket(n.ordinal, c.first_ordinals)],
            lease_until = clock + c.leases_ms[width_bucket(n.ordinal, c.first_ordinals)] * interval '1 ms',
            timeout_at = clock + timeout_ms * interval '1 ms', usage = NULL, progress = NULL
        FROM numbered n WHERE t.ctid = n.ctid AND n.bytes_before < c.bytes_left
        RETURNING t.weight)
    SELECT count(*), coalesce(sum(weight), 0) INTO tasks, bytes FROM leased;

    c.granted := c.granted + tasks;
    c.bytes_left := c.bytes_left - bytes;
    IF tasks > 0 AND c.class IS NOT NULL THEN
        c.turns := c.turns || jsonb_build_object(
            'class', c.class, c.class, fn.namespace_of(last), c.class || fn.rank_of(last), fn.lane_of(last));
    END IF;
    IF c.bytes_left <= 0 THEN
        c.effort_left := 0;
    ELSIF tasks < cardinality(task_rows) THEN
        c.skipped_places := c.skipped_places || places;
        c.effort_left := c.effort_left - 1 - cardinality(places) / 8; -- a long list slows every later seek
        c.incomplete := true;
    END IF;
END $$;

-- Serves the gate whose turn it is in an open line. If all of its keys have room, its first tasks
-- are leased. If the line's key is full, the line closes. If another is, the gate moves to that key's line.
CREATE FUNCTION fn.lease_from_line(INOUT c fn.claim, l gate_line, wanted integer) LANGUAGE plpgsql AS $$
DECLARE
    granted_before integer := c.granted;
    lane_end       bytea := fn.end_of(fn.lane_of(l.place));
    g              gate;
    last_place     bytea; -- the gate's tasks beyond this would overtake others
    task_rows      tid[];
    places         bytea[];
    clock          timestamptz;
    statuses       fn.key_status[];
    s              fn.key_status;
    tightest       fn.key_status;
BEGIN
    c.effort_left := c.effort_left - 1;
    IF NOT fn.try_lock_admission(l.namespace_id) THEN
        c.locked_namespaces := c.locked_namespaces || l.namespace_id;
        c.incomplete := true;
        RETURN;
    END IF;
    SELECT * INTO g FROM gate WHERE line_key = l.key AND route = l.route AND place = l.place LIMIT 1;
    IF NOT FOUND THEN
        RETURN; -- another claim served it before we had the lock
    END IF;

    IF wanted > 1 THEN
        SELECT * INTO l FROM gate_line WHERE ctid = fn.line_row(l.key, l.route); -- it may have changed before we had the lock
        l.place := g.place;
    END IF;
    -- If other lanes of its rank stand in the line, the gate's turn is one task.
    IF wanted > 1 AND (fn.lane_of(l.head) < fn.lane_of(l.place) OR fn.first_gate_place(l, lane_end, fn.end_of(fn.rank_of(l.place))) IS NOT NULL)
    THEN
        wanted := 1;
    END IF;
    -- Within its lane, it stops at the next gate, line or ready task.
    IF wanted > 1 THEN
        last_place := least(fn.first_gate_place(l, fn.end_of(l.place), lane_end), fn.first_place(c, fn.end_of(l.place), lane_end));
    END IF;
    last_place := least(last_place, lane_end,
                        fn.lane_of(l.place) || (SELECT visible_by FROM unnest(c.line_ranges) WHERE route = l.route LIMIT 1));
    SELECT array_agg(ctid), array_agg(place) INTO task_rows, places FROM (
        SELECT ctid, place FROM task WHERE state = 'gated' AND gate_id = g.id AND place BETWEEN g.place AND last_place
        ORDER BY place LIMIT wanted) t;
    IF places[1] IS DISTINCT FROM g.place THEN
        PERFORM fn.advance_gate(g, g.place, NULL); -- its first task has left
        RETURN;
    END IF;

    -- Notes are read after the tasks, so that every charge made before a task was queued counts against it.
    PERFORM fn.apply_key_notes(l.namespace_id, (c.live).notes);
    clock := clock_timestamp();
    statuses := fn.check_keys(l.namespace_id, g.keys, clock);
    FOREACH s IN ARRAY statuses LOOP
        -- The key with the least room. In a tie the line's own key wins, which saves moving the gate.
        IF tightest.key IS NULL OR (s.room, s.key <> l.key) < (tightest.room, true) THEN
            tightest := s;
        END IF;
    END LOOP;

    IF tightest.room > 0 THEN
        c := fn.grant_leases(c, task_rows[:tightest.room], places[:tightest.room], 'gated', clock);
        IF c.granted = granted_before THEN
            RETURN;
        END IF;
        FOREACH s IN ARRAY statuses LOOP
            CONTINUE WHEN fn.rule_type_of(s.key) <> 'limit';
            PERFORM fn.record_admissions(s, c.granted - granted_before, c.token + granted_before, clock);
        END LOOP;
        PERFORM fn.advance_gate(g, g.place, fn.lane_of(g.place));
        IF tightest.key <> l.key OR tightest.room > c.granted - granted_before THEN
            RETURN;
        END IF;
        tightest := fn.check_key(l.key, clock); -- these tasks have filled the line's key
    END IF;

    IF tightest.key = l.key THEN
        UPDATE gate_line SET opens_at = tightest.opens_at, xact = DEFAULT WHERE ctid = fn.line_row(l.key, l.route);
    ELSE
        UPDATE gate SET line_key = tightest.key WHERE ctid = fn.gate_row(g.id) RETURNING * INTO g;
        PERFORM fn.refresh_line(l.key, l.route, g.place, NULL, NULL), fn.join_line(g, tightest.opens_at);
    END IF;
END $$;

-- Leases from the front of a lane: the ready tasks before its first open line, or else from that line.
CREATE FUNCTION fn.lease_from_lane(INOUT c fn.claim, lane bytea, wanted integer) LANGUAGE plpgsql AS $$
DECLARE
    l         gate_line := fn.first_open_line(c, lane, fn.end_of(lane));
    until     bytea := coalesce(l.place, fn.end_of(lane));
    task_rows tid[];
    places    bytea[];
BEGIN
    SELECT array_agg(task_row), array_agg(place) INTO task_rows, places FROM fn.ready_tasks(c.ranges, c.skipped_places, lane, until, wanted);
    IF task_rows IS NOT NULL THEN
        c := fn.grant_leases(c, task_rows, places, 'ready', clock_timestamp());
    ELSIF l.key IS NOT NULL THEN
        c := fn.lease_from_line(c, l, wanted);
    ELSE
        c.effort_left := c.effort_left - 1;
    END IF;
END $$;
