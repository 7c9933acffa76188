-- +goose Up

-- Whose turn it is: how a claim deals tasks among classes, namespaces and lanes.

-- A range of places on one route that a claim may take from.
CREATE TYPE stretch AS (
    route      bytea,
    since      bytea,
    until      bytea,
    visible_by bytea -- a place's last part; only a route with another locality has an early one
);

-- A claim under way. It serves several workers at once: each has a run of slots.
CREATE TYPE claim AS (
    token       bigint,
    first_slots integer[],
    workers     text[],
    leases_ms   bigint[],
    granted     integer,
    bytes_left  bigint,
    effort      integer,   -- bounds the steps that grant nothing
    again       boolean,   -- it passed over something, so an empty answer does not mean an empty queue
    turns       jsonb,     -- who was served last: the class, each class's namespace, each rank's lane
    passed      bytea[],   -- places whose tasks others have locked
    locked_out  integer[], -- namespaces whose admission lock others hold
    class       bytea,     -- the class being served, and below, its part of the queue
    stretches   stretch[],
    lines       stretch[]  -- its routes that have open lines; null if none has
);

-- +goose StatementBegin
CREATE FUNCTION ready_tasks(stretches stretch[], passed bytea[], lo bytea, hi bytea, most integer)
RETURNS TABLE (task_row tid, place bytea, weight integer) LANGUAGE sql STABLE AS $$
    SELECT t.ctid, t.place, t.weight FROM unnest(stretches) s, LATERAL (
        SELECT ctid, place, weight FROM task
        WHERE state = 'ready' AND route = s.route AND place >= greatest(s.since, lo) AND place < least(s.until, hi)
          AND substr(place, 17) <= s.visible_by AND place <> ALL (passed)
        ORDER BY place LIMIT most) t
    WHERE s.since < hi AND s.until > lo
    ORDER BY t.place LIMIT most
$$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION first_line(c claim, lo bytea, hi bytea) RETURNS gate_line LANGUAGE plpgsql AS $$
DECLARE
    found_line gate_line;
BEGIN
    IF c.lines IS NOT NULL THEN
        SELECT l.* INTO found_line FROM unnest(c.lines) s, LATERAL (
            SELECT * FROM gate_line
            WHERE opens_at IS NULL AND route = s.route AND place >= lo AND place < hi
              AND substr(place, 17) <= s.visible_by AND place <> ALL (c.passed) AND namespace_id <> ALL (c.locked_out)
            ORDER BY place LIMIT 1) l
        ORDER BY l.place LIMIT 1;
    END IF;
    RETURN found_line;
END $$;
-- +goose StatementEnd

-- The first place in a range at which a ready task or an open line stands.
-- +goose StatementBegin
CREATE FUNCTION first_place(c claim, lo bytea, hi bytea) RETURNS bytea LANGUAGE plpgsql AS $$
DECLARE
    ready bytea;
BEGIN
    SELECT place INTO ready FROM ready_tasks(c.stretches, c.passed, lo, hi, 1);
    IF c.lines IS NULL THEN
        RETURN ready;
    END IF;
    RETURN least(ready, (first_line(c, lo, hi)).place);
END $$;
-- +goose StatementEnd

-- The namespaces (width 4) or lanes (width 16) with work, in the order of their turns.
-- +goose StatementBegin
CREATE FUNCTION next_turns(c claim, lo bytea, hi bytea, served bytea, width integer, most integer) RETURNS bytea[] LANGUAGE plpgsql AS $$
DECLARE
    turns  bytea[] := '{}';
    since  bytea := coalesce(past(served), lo);
    prefix bytea;
BEGIN
    WHILE cardinality(turns) < most LOOP
        prefix := substr(first_place(c, since, hi), 1, width);
        IF prefix IS NOT NULL THEN
            turns := turns || prefix;
            since := past(prefix);
        ELSE
            EXIT WHEN served IS NULL;
            since := lo;
            hi := past(served);
            served := NULL;
        END IF;
    END LOOP;
    RETURN turns;
END $$;
-- +goose StatementEnd

-- Leases those of some tasks, given in order, that are still in the given state and that nobody has locked.
-- +goose StatementBegin
CREATE FUNCTION grant_leases(INOUT c claim, task_rows tid[], places bytea[], waiting task_state, clock timestamptz) LANGUAGE plpgsql AS $$
DECLARE
    last  bytea := places[cardinality(places)];
    tasks integer;
    bytes bigint;
BEGIN
    WITH locked AS (
        SELECT ctid, place, weight FROM task WHERE ctid = ANY (task_rows) AND state = waiting FOR NO KEY UPDATE SKIP LOCKED
    ), slots AS (
        SELECT ctid, c.granted - 1 + (row_number() OVER w)::integer AS slot, sum(weight) OVER w - weight AS bytes_before
        FROM locked WINDOW w AS (ORDER BY place ROWS UNBOUNDED PRECEDING)
    ), leased AS (
        UPDATE task t
        SET state = 'running', epoch = epoch + 1, claim_token = c.token + s.slot, claimed_at = clock,
            worker = c.workers[width_bucket(s.slot, c.first_slots)],
            lease_ms = c.leases_ms[width_bucket(s.slot, c.first_slots)],
            lease_until = clock + c.leases_ms[width_bucket(s.slot, c.first_slots)] * interval '1 ms',
            timeout_at = clock + timeout_ms * interval '1 ms', usage = NULL, progress = NULL
        FROM slots s WHERE t.ctid = s.ctid AND s.bytes_before < c.bytes_left
        RETURNING t.weight)
    SELECT count(*), coalesce(sum(weight), 0) INTO tasks, bytes FROM leased;

    c.granted := c.granted + tasks;
    c.bytes_left := c.bytes_left - bytes;
    IF tasks > 0 AND c.class IS NOT NULL THEN -- it was a turn
        c.turns := c.turns || jsonb_build_object(
            'class', c.class, c.class, substr(last, 1, 4), c.class || rank_of(last), lane_of(last));
    END IF;
    IF c.bytes_left <= 0 THEN
        c.effort := 0;
    ELSIF tasks < cardinality(task_rows) THEN
        c.passed := c.passed || places;
        c.effort := c.effort - 1 - cardinality(places) / 8;
        c.again := true;
    END IF;
END $$;
-- +goose StatementEnd

-- Gives the gate whose turn it is in a line its turn. Its first tasks take all
-- their limits; or the line shuts; or the gate moves behind the key that is full.
-- +goose StatementBegin
CREATE FUNCTION admit(INOUT c claim, l gate_line, wanted integer) LANGUAGE plpgsql AS $$
DECLARE
    granted_before integer := c.granted;
    lane_end       bytea := past(lane_of(l.place));
    g              gate;
    rival          bytea;
    task_rows      tid[];
    places         bytea[];
    clock          timestamptz;
    verdicts       verdict[];
    v              verdict;
    tightest       verdict;
BEGIN
    c.effort := c.effort - 1;
    IF NOT try_lock_admission(l.namespace_id) THEN
        c.locked_out := c.locked_out || l.namespace_id;
        c.again := true;
        RETURN;
    END IF;
    SELECT * INTO g FROM gate WHERE line_key = l.key AND route = l.route AND place = l.place LIMIT 1;
    IF NOT FOUND THEN
        RETURN; -- it was served before we had the lock
    END IF;

    -- It takes no more than its turn: one if other lanes stand in the line, and none that came after a rival.
    IF wanted > 1 AND (lane_of(l.head) < lane_of(l.place) OR EXISTS (
        SELECT FROM gate WHERE line_key = l.key AND route = l.route AND place > lane_end AND place < past(rank_of(l.place))))
    THEN
        wanted := 1;
    END IF;
    IF wanted > 1 THEN
        SELECT place INTO rival FROM gate WHERE line_key = l.key AND route = l.route AND place > l.place ORDER BY place LIMIT 1;
        rival := least(rival, first_place(c, past(l.place), lane_end));
    END IF;
    rival := least(rival, lane_end, lane_of(l.place) || (SELECT visible_by FROM unnest(c.lines) WHERE route = l.route));
    SELECT array_agg(ctid), array_agg(place) INTO task_rows, places FROM (
        SELECT ctid, place FROM task WHERE state = 'gated' AND gate_id = g.id AND place BETWEEN g.place AND rival
        ORDER BY place LIMIT wanted) t;
    IF places[1] IS DISTINCT FROM g.place THEN
        PERFORM advance_gate(g, g.place, NULL); -- its first task has left
        RETURN;
    END IF;

    -- Only now: what was spent before these tasks were queued must count against them.
    PERFORM fold_key_notes(l.namespace_id);
    clock := clock_timestamp();
    verdicts := judge_all(l.namespace_id, g.keys, clock);
    FOREACH v IN ARRAY verdicts LOOP
        IF tightest.key IS NULL OR (v.room, v.key <> l.key) < (tightest.room, true) THEN
            tightest := v;
        END IF;
    END LOOP;

    IF tightest.room > 0 THEN
        c := grant_leases(c, task_rows[:tightest.room], places[:tightest.room], 'gated', clock);
        IF c.granted = granted_before THEN
            RETURN;
        END IF;
        c.effort := c.effort + (c.bytes_left > 0)::integer;
        FOREACH v IN ARRAY verdicts LOOP
            CONTINUE WHEN kind_of(v.key) <> 'limit';
            PERFORM occupy(v, c.granted - granted_before, clock);
        END LOOP;
        PERFORM advance_gate(g, g.place, lane_of(g.place));
        IF tightest.key <> l.key OR tightest.room > c.granted - granted_before THEN
            RETURN;
        END IF;
        tightest := judge(l.key, clock);
    END IF;

    IF tightest.key = l.key THEN
        UPDATE gate_line SET opens_at = tightest.opens_at WHERE key = l.key AND route = l.route;
    ELSE
        UPDATE gate SET line_key = tightest.key WHERE id = g.id RETURNING * INTO g;
        PERFORM aim_line(l.key, l.route, NULL), join_line(g, tightest.opens_at);
    END IF;
END $$;
-- +goose StatementEnd

-- Takes from the front of one lane: its ready tasks as far as the first open line, or else that line.
-- +goose StatementBegin
CREATE FUNCTION serve_lane(INOUT c claim, lane bytea, wanted integer) LANGUAGE plpgsql AS $$
DECLARE
    l         gate_line := first_line(c, lane, past(lane));
    until     bytea := coalesce(l.place, past(lane));
    task_rows tid[];
    places    bytea[];
BEGIN
    SELECT array_agg(task_row), array_agg(place) INTO task_rows, places FROM ready_tasks(c.stretches, c.passed, lane, until, wanted);
    IF task_rows IS NOT NULL THEN
        c := grant_leases(c, task_rows, places, 'ready', clock_timestamp());
    ELSIF l.key IS NOT NULL THEN
        c := admit(c, l, wanted);
    ELSE
        c.effort := c.effort - 1;
    END IF;
END $$;
-- +goose StatementEnd

-- Deals tasks evenly among the namespaces in a range (width 4), or among the lanes
-- of one namespace's highest priority (width 16).
-- +goose StatementBegin
CREATE FUNCTION serve(INOUT c claim, lo bytea, hi bytea, width integer, wanted integer) LANGUAGE plpgsql AS $$
DECLARE
    goal      integer := c.granted + wanted;
    task_rows tid[];
    places    bytea[];
    head      bytea;
    most      integer;
    turns     bytea[];
    prefix    bytea;
BEGIN
    WHILE c.granted < goal AND c.effort > 0 LOOP
        IF c.lines IS NULL THEN
            SELECT array_agg(task_row), array_agg(place) INTO task_rows, places
            FROM ready_tasks(c.stretches, c.passed, lo, hi, goal - c.granted + 1);
            IF cardinality(places) <= goal - c.granted THEN
                c := grant_leases(c, task_rows, places, 'ready', clock_timestamp()); -- there is room for all
                EXIT WHEN NOT c.again;
                CONTINUE;
            END IF;
            head := places[1];
        ELSE
            head := first_place(c, lo, hi);
        END IF;
        EXIT WHEN head IS NULL;
        IF first_place(c, past(lane_of(head)), hi) IS NULL THEN
            c := serve_lane(c, lane_of(head), goal - c.granted); -- alone, so it needs no turns
            CONTINUE;
        END IF;

        -- A line shows one lane at a time, so beside lines the turns are taken singly.
        most := CASE WHEN c.lines IS NULL THEN goal - c.granted ELSE 1 END;
        IF width = 4 THEN
            turns := next_turns(c, lo, hi, (c.turns ->> c.class::text)::bytea, width, most);
        ELSE
            turns := next_turns(c, rank_of(head), past(rank_of(head)), (c.turns ->> (c.class || rank_of(head))::text)::bytea, width, most);
        END IF;
        FOREACH prefix IN ARRAY turns LOOP
            EXIT WHEN c.effort <= 0;
            IF width = 4 THEN
                c := serve(c, prefix, past(prefix), 16, most / cardinality(turns));
            ELSE
                c := serve_lane(c, prefix, most / cardinality(turns));
            END IF;
        END LOOP;
    END LOOP;
END $$;
-- +goose StatementEnd

-- Deals tasks evenly among the classes.
-- +goose StatementBegin
CREATE FUNCTION serve_classes(INOUT c claim, stretches stretch[], lines stretch[], lo bytea, hi bytea, width integer, wanted integer)
LANGUAGE plpgsql AS $$
DECLARE
    served  bytea := coalesce(c.turns ->> 'class', '')::bytea;
    classes bytea[];
    share   integer;
    goal    integer;
    class   bytea;
    s       stretch;
BEGIN
    classes := ARRAY(SELECT k FROM (SELECT DISTINCT substr(route, 1, 1) AS k FROM unnest(stretches)) d ORDER BY k <= served, k);
    WHILE c.granted < wanted AND c.effort > 0 AND classes <> '{}' LOOP
        -- Classes may be after the same few slots of a limit, so beside lines they take single turns too.
        share := CASE WHEN lines IS NOT NULL AND cardinality(classes) > 1 THEN 1
                      ELSE greatest((wanted - c.granted) / cardinality(classes), 1) END;
        FOREACH class IN ARRAY classes LOOP
            EXIT WHEN c.granted = wanted;
            c.class := class;
            c.stretches := NULL;
            c.lines := NULL;
            FOREACH s IN ARRAY stretches LOOP
                CONTINUE WHEN substr(s.route, 1, 1) <> class;
                c.stretches := c.stretches || s;
            END LOOP;
            FOREACH s IN ARRAY coalesce(lines, '{}') LOOP
                CONTINUE WHEN substr(s.route, 1, 1) <> class;
                c.lines := c.lines || s;
            END LOOP;
            goal := c.granted + share;
            c := serve(c, lo, hi, width, share);
            IF c.granted < goal THEN
                classes := array_remove(classes, class);
            END IF;
        END LOOP;
    END LOOP;
END $$;
-- +goose StatementEnd
