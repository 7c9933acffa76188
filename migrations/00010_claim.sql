-- +goose Up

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
RETURNS TABLE (task_row tid, place bytea) LANGUAGE sql STABLE AS $$
    SELECT t.ctid, t.place FROM unnest(stretches) s, LATERAL (
        SELECT ctid, place FROM task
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
    IF tasks > 0 THEN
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

-- Settles the namespaces that have notes or due lines for these routes, unless someone else is at it.
-- +goose StatementBegin
CREATE FUNCTION settle_routes(INOUT c claim, routes bytea[], first_namespace integer, last_namespace integer) LANGUAGE plpgsql AS $$
DECLARE
    max_read constant integer := 64;
    clock    timestamptz := clock_timestamp();
    id       integer;
    rows     bigint;
BEGIN
    FOR id, rows IN
        SELECT namespace_id, sum(count(*)) OVER () FROM (
            (SELECT namespace_id FROM key_note WHERE namespace_id BETWEEN first_namespace AND last_namespace LIMIT max_read)
            UNION ALL
            SELECT n.namespace_id FROM unnest(routes) r, LATERAL (
                (SELECT namespace_id FROM gate_note
                 WHERE route = r AND namespace_id BETWEEN first_namespace AND last_namespace LIMIT max_read)
                UNION ALL
                (SELECT namespace_id FROM gate_line WHERE route = r AND opens_at <= clock LIMIT max_read)) n
        ) unsettled GROUP BY namespace_id
    LOOP
        IF try_lock_admission(id) THEN
            c.again := settle(id, routes) OR c.again OR rows >= max_read;
        ELSE
            c.locked_out := c.locked_out || id;
            c.again := true;
        END IF;
    END LOOP;
END $$;
-- +goose StatementEnd

-- The claim. It skips whatever is locked. It answers with a row for each task, in the order
-- of their slots, and then a row with slot -1 whose brief is a JSON summary.
--
-- The skip arrays are the stretches of busy routes that are left once the caller has
-- cut out what it knows to be dead index entries. Timed tasks are sought from
-- timed_since for the same reason. With repeat, it first looks for an earlier try's tasks.
-- +goose StatementBegin
CREATE FUNCTION claim_tasks(
    token bigint, repeat boolean, namespace integer,
    activities text[], has_capabilities text[], in_locality text, has_isolation text, locality_ms integer,
    wanted integer, max_bytes integer, first_slots integer[], workers text[], leases_ms bigint[],
    turns jsonb, skip_routes bytea[], skip_since bytea[], skip_until bytea[], timed_since timestamptz)
RETURNS TABLE (
    slot integer, flow_uid uuid, seq bigint, epoch integer, namespace_id integer, step text, activity text,
    route bytea, place bytea, input bytea, brief bytea, has_checkpoints boolean,
    visible_at timestamptz, claimed_at timestamptz, timeout_ms bigint)
LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
SET enable_hashjoin = off SET enable_mergejoin = off SET bytea_output = hex AS $$
#variable_conflict use_column
DECLARE
    max_effort constant integer := 256;
    max_woken  constant integer := 1000;
    late       constant interval := '200 ms'; -- a task woken this late may lie in what the caller has cut out
    clock      timestamptz := clock_timestamp();
    head_start interval := locality_ms * interval '1 ms';
    lo         bytea := CASE WHEN namespace = 0 THEN ''::bytea ELSE int4send(namespace) END;
    last_ns    integer := CASE WHEN namespace = 0 THEN 2147483647 ELSE namespace END;
    c          claim := (token, first_slots, workers, leases_ms, 0, max_bytes, max_effort, false, turns, '{}', '{}', NULL, NULL, NULL);
    r          record;
    routes     stretch[];
    stretches  stretch[];
    lines      stretch[];
    gated      bytea[];
    wake_at    timestamptz;
    woken      integer;
    behind     boolean := false;
BEGIN
    PERFORM pg_advisory_xact_lock(token); -- only a repeat can wait here, for a try that is still running
    IF repeat THEN
        SELECT count(*) INTO c.granted FROM task WHERE state = 'running' AND claim_token >= token AND claim_token < token + wanted;
        c.again := c.granted > 0;
    END IF;

    FOR r IN
        SELECT m.id, m.elsewhere,
               (SELECT visible_at FROM task WHERE state = 'timed' AND route = m.id AND visible_at >= timed_since
                ORDER BY visible_at LIMIT 1) AS next_timed,
               coalesce((SELECT true FROM gate_note WHERE route = m.id AND namespace_id BETWEEN namespace AND last_ns LIMIT 1),
                        (SELECT true FROM gate_line WHERE route = m.id AND opens_at IS NULL LIMIT 1),
                        (SELECT true FROM gate_line WHERE route = m.id AND opens_at IS NOT NULL LIMIT 1), false) AS gated
        FROM (SELECT DISTINCT id, locality NOT IN ('', in_locality) AS elsewhere FROM route
              WHERE activity = ANY (activities) AND capabilities <@ has_capabilities AND isolation IN ('', has_isolation)) m
        WHERE NOT c.again
    LOOP
        routes := routes || (r.id, '', past(''), timestamptz_send(CASE WHEN r.elsewhere THEN clock - head_start ELSE 'infinity' END))::stretch;
        IF r.next_timed <= clock THEN
            woken := wake_timed(r.id, timed_since, max_woken);
            behind := behind OR woken = max_woken OR r.next_timed < clock - late;
            r.gated := true; -- some of them may be
            SELECT visible_at INTO r.next_timed FROM task
            WHERE state = 'timed' AND route = r.id AND visible_at >= r.next_timed ORDER BY visible_at LIMIT 1;
        END IF;
        wake_at := least(wake_at, r.next_timed);
        IF r.gated THEN
            gated := gated || r.id;
        END IF;
    END LOOP;

    IF gated IS NOT NULL THEN
        c := settle_routes(c, gated, namespace, last_ns);
        SELECT array_agg(s) INTO lines FROM unnest(routes) s
        WHERE (SELECT true FROM gate_line WHERE opens_at IS NULL AND route = s.route AND place >= lo AND place < past(lo) LIMIT 1);
    END IF;
    stretches := routes;
    IF skip_routes <> '{}' AND NOT behind THEN
        SELECT array_agg((s.route, coalesce(k.since, s.since), coalesce(k.until, s.until), s.visible_by)::stretch) INTO stretches
        FROM unnest(routes) s LEFT JOIN unnest(skip_routes, skip_since, skip_until) k (route, since, until) USING (route);
    END IF;
    c := serve_classes(c, stretches, lines, lo, past(lo), CASE WHEN namespace = 0 THEN 4 ELSE 16 END, wanted);

    -- When time alone will bring more: a line opens, or another locality's head start runs out.
    IF c.granted < wanted AND c.effort > 0 THEN
        FOR i IN 1 .. coalesce(cardinality(routes), 0) LOOP
            IF routes[i].route = ANY (gated) THEN
                wake_at := least(wake_at, (
                    SELECT opens_at FROM gate_line WHERE route = routes[i].route AND opens_at < 'infinity' ORDER BY opens_at LIMIT 1));
            END IF;
            IF routes[i].visible_by < timestamptz_send('infinity') THEN
                wake_at := least(wake_at, head_start + (
                    SELECT min(visible_at) FROM (
                        SELECT visible_at FROM task
                        WHERE state = 'ready' AND route = routes[i].route AND place >= lo AND place < past(lo) LIMIT max_woken) t));
            END IF;
        END LOOP;
    END IF;

    IF c.granted > 0 THEN
        RETURN QUERY
        SELECT (claim_token - token)::integer, flow_uid, seq, epoch, namespace_id, step, activity, route, place, input, brief,
               has_checkpoints, visible_at, claimed_at, coalesce(timeout_ms, 0)
        FROM task WHERE state = 'running' AND claim_token >= token AND claim_token < token + wanted ORDER BY claim_token;
    END IF;
    IF c.granted > 0 AND activities = '{""}' THEN
        WITH holds AS (
            UPDATE task SET state = 'held', lease_until = NULL
            WHERE state = 'running' AND claim_token >= token AND claim_token < token + wanted
            RETURNING flow_uid, seq, step)
        INSERT INTO inbox (flow_uid, kind, body)
        SELECT flow_uid, 'hold_granted', convert_to(json_build_object('task', seq, 'step', step)::text, 'UTF8') FROM holds;
    END IF;
    clock := clock_timestamp();
    RETURN QUERY SELECT -1, '00000000-0000-0000-0000-000000000000'::uuid, 0::bigint, 0, 0, '', '', ''::bytea, ''::bytea, ''::bytea,
        convert_to(json_build_object(
            'again', c.again OR c.effort <= 0, 'behind', behind, 'gated', gated IS NOT NULL, 'turns', c.turns,
            'wake_us', (1e6 * extract(epoch FROM wake_at - clock))::bigint)::text, 'UTF8'),
        false, clock, clock, 0::bigint;
END $$;
-- +goose StatementEnd
