-- +goose Up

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
    no_turns   boolean := false;
    bytes      bigint;
    s          stretch;
    i          integer;
    task_rows  tid[];
    places     bytea[];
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
        SELECT array_agg(u) INTO lines FROM unnest(routes) u
        WHERE (SELECT true FROM gate_line WHERE opens_at IS NULL AND route = u.route AND place >= lo AND place < past(lo) LIMIT 1);
    END IF;
    FOREACH s IN ARRAY coalesce(routes, '{}') LOOP
        IF behind OR array_position(skip_routes, s.route) IS NULL THEN
            stretches := stretches || s;
            CONTINUE;
        END IF;
        FOREACH i IN ARRAY array_positions(skip_routes, s.route) LOOP
            stretches := stretches || (s.route, skip_since[i], skip_until[i], s.visible_by)::stretch;
        END LOOP;
    END LOOP;

    -- Turns decide who is left waiting. So there are none when all that is ready fits, or is in one lane.
    IF lines IS NULL THEN
        SELECT array_agg(t.task_row), array_agg(t.place), sum(t.weight) INTO task_rows, places, bytes
        FROM ready_tasks(stretches, '{}', lo, past(lo), wanted + 1) t;
        no_turns := task_rows IS NULL OR cardinality(task_rows) <= wanted AND bytes <= max_bytes;
        IF NOT no_turns AND cardinality(routes) = 1 THEN
            c.stretches := stretches;
            c.class := substr(routes[1].route, 1, 1);
            no_turns := first_place(c, past(lane_of(places[1])), past(lo)) IS NULL;
        END IF;
    END IF;
    IF no_turns AND task_rows IS NOT NULL THEN
        c := grant_leases(c, task_rows[:wanted], places[:wanted], 'ready', clock_timestamp());
    END IF;
    IF NOT no_turns OR c.granted < wanted AND cardinality(task_rows) > wanted THEN -- or some were locked
        c := serve_classes(c, stretches, lines, lo, past(lo), CASE WHEN namespace = 0 THEN 4 ELSE 16 END, wanted);
    END IF;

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
