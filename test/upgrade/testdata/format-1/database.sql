SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.stretch AS (
	route bytea,
	since bytea,
	until bytea,
	visible_by bytea
);
CREATE TYPE public.claim AS (
	token bigint,
	first_slots integer[],
	workers text[],
	leases_ms bigint[],
	granted integer,
	bytes_left bigint,
	effort integer,
	again boolean,
	turns jsonb,
	passed bytea[],
	locked_out integer[],
	class bytea,
	stretches public.stretch[],
	lines public.stretch[]
);
CREATE TYPE public.river_job_state AS ENUM (
    'available',
    'cancelled',
    'completed',
    'discarded',
    'pending',
    'retryable',
    'running',
    'scheduled'
);
CREATE TYPE public.task_state AS ENUM (
    'timed',
    'gated',
    'ready',
    'running',
    'held',
    'paused'
);
CREATE TYPE public.verdict AS (
	key text,
	room integer,
	opens_at timestamp with time zone,
	refuses text,
	why text,
	figures jsonb,
	admitted bigint
);
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.gate_line (
    key text NOT NULL COLLATE pg_catalog."C",
    route bytea NOT NULL,
    namespace_id integer NOT NULL,
    opens_at timestamp with time zone,
    head bytea NOT NULL,
    place bytea NOT NULL,
    turns jsonb DEFAULT '{}'::jsonb NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE FUNCTION public.admit(INOUT c public.claim, l public.gate_line, wanted integer) RETURNS public.claim
    LANGUAGE plpgsql
    AS $$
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
CREATE TABLE public.gate (
    id uuid NOT NULL,
    namespace_id integer NOT NULL,
    route bytea NOT NULL,
    place bytea NOT NULL,
    line_key text NOT NULL COLLATE pg_catalog."C",
    keys text[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE FUNCTION public.advance_gate(g public.gate, since bytea, served bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    first_task bytea;
    k          text;
BEGIN
    SELECT place INTO first_task FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= since ORDER BY place LIMIT 1;
    IF first_task = g.place THEN
        RETURN;
    ELSIF first_task IS NULL THEN
        DELETE FROM gate WHERE id = g.id;
        FOREACH k IN ARRAY g.keys LOOP
            DELETE FROM gate_key WHERE key = k AND gate_id = g.id;
        END LOOP;
    ELSE
        UPDATE gate SET place = first_task WHERE id = g.id;
        IF first_task < g.place THEN
            UPDATE gate_line SET head = least(head, first_task) WHERE key = g.line_key AND route = g.route;
        END IF;
    END IF;
    PERFORM aim_line(g.line_key, g.route, served);
END $$;
CREATE FUNCTION public.aim_line(of_key text, on_route bytea, served bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_turn_bytes constant integer := 1000;
    l              gate_line;
BEGIN
    SELECT * INTO l FROM gate_line WHERE key = of_key AND route = on_route;
    SELECT place INTO l.head FROM gate
    WHERE line_key = of_key AND route = on_route AND place >= l.head ORDER BY place LIMIT 1;
    IF NOT FOUND THEN
        DELETE FROM gate_line WHERE key = of_key AND route = on_route;
        RETURN;
    END IF;
    IF served IS NOT NULL THEN
        l.turns := CASE WHEN pg_column_size(l.turns) > max_turn_bytes THEN '{}' ELSE l.turns END
            || jsonb_build_object(rank_of(served), served);
    END IF;
    UPDATE gate_line SET head = l.head, turns = l.turns, place = coalesce((
        SELECT place FROM gate
        WHERE line_key = of_key AND route = on_route
          AND place > past((l.turns ->> rank_of(l.head)::text)::bytea) AND place < past(rank_of(l.head))
        ORDER BY place LIMIT 1), l.head)
    WHERE key = of_key AND route = on_route;
END $$;
CREATE FUNCTION public.charge(namespace integer, flow uuid, step text, keys text[], amounts jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO key_note (namespace_id, key, flow_uid, step, dimension, amount)
    SELECT namespace, k, flow, charge.step, a.key, a.value::numeric
    FROM unnest(keys) k, jsonb_each(amounts) a
    WHERE kind_of(k) = 'budget' AND a.value::numeric > 0;
END $$;
CREATE FUNCTION public.claim_tasks(token bigint, repeat boolean, namespace integer, activities text[], has_capabilities text[], in_locality text, has_isolation text, locality_ms integer, wanted integer, max_bytes integer, first_slots integer[], workers text[], leases_ms bigint[], turns jsonb, skip_routes bytea[], skip_since bytea[], skip_until bytea[], timed_since timestamp with time zone) RETURNS TABLE(slot integer, flow_uid uuid, seq bigint, epoch integer, namespace_id integer, step text, activity text, route bytea, place bytea, input bytea, brief bytea, has_checkpoints boolean, visible_at timestamp with time zone, claimed_at timestamp with time zone, timeout_ms bigint)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET bytea_output TO 'hex'
    AS $$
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
CREATE FUNCTION public.create_gate(g public.gate) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    opens timestamptz;
BEGIN
    SELECT place INTO g.place FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= g.place ORDER BY place LIMIT 1;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SELECT v.key, v.opens_at INTO g.line_key, opens FROM unnest(judge_all(g.namespace_id, g.keys, clock_timestamp())) v
    ORDER BY v.room > 0, (SELECT true FROM gate_key WHERE key = v.key LIMIT 1), length(v.key) LIMIT 1;
    INSERT INTO gate VALUES (g.*);
    INSERT INTO gate_key SELECT unnest(g.keys), g.id;
    PERFORM join_line(g, opens);
END $$;
CREATE FUNCTION public.due_state(paused boolean, gate_id uuid) RETURNS public.task_state
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN paused THEN 'paused'::public.task_state WHEN (gate_id IS NULL) THEN 'ready'::public.task_state ELSE 'gated'::public.task_state END;
CREATE FUNCTION public.figures_of(of_key text) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN coalesce((SELECT figures FROM rule_override WHERE key = of_key), (SELECT figures FROM rule WHERE id = rule_of(of_key)));
END $$;
CREATE FUNCTION public.first_line(c public.claim, lo bytea, hi bytea) RETURNS public.gate_line
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.first_place(c public.claim, lo bytea, hi bytea) RETURNS bytea
    LANGUAGE plpgsql
    AS $$
DECLARE
    ready bytea;
BEGIN
    SELECT place INTO ready FROM ready_tasks(c.stretches, c.passed, lo, hi, 1);
    IF c.lines IS NULL THEN
        RETURN ready;
    END IF;
    RETURN least(ready, (first_line(c, lo, hi)).place);
END $$;
CREATE FUNCTION public.fold_key_notes(namespace integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    notes  key_note[];
    change record;
    used   limit_use;
BEGIN
    WITH folded AS (DELETE FROM key_note n WHERE namespace_id = namespace RETURNING n)
    SELECT array_agg(n) INTO notes FROM folded;
    IF notes IS NULL THEN
        RETURN;
    END IF;
    FOR change IN
        SELECT key, sum(freed)::integer AS freed, max(held_until) AS held_until FROM unnest(notes) WHERE amount IS NULL GROUP BY key
    LOOP
        UPDATE limit_use SET in_use = in_use - change.freed, held_until = greatest(held_until, change.held_until)
        WHERE key = change.key RETURNING * INTO used;
        IF used.in_use = 0 AND used.held_until <= clock_timestamp() THEN
            DELETE FROM limit_use WHERE key = change.key;
        END IF;
        UPDATE gate_line SET opens_at = NULL WHERE key = change.key AND opens_at IS NOT DISTINCT FROM 'infinity';
    END LOOP;
    PERFORM spend(n) FROM unnest(notes) n WHERE amount IS NOT NULL ORDER BY noted_at;
END $$;
CREATE FUNCTION public.grant_leases(INOUT c public.claim, task_rows tid[], places bytea[], waiting public.task_state, clock timestamp with time zone) RETURNS public.claim
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.has_live_descendant(ancestor uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN EXISTS (
        WITH RECURSIVE family AS (
            SELECT uid, finished_at FROM flow WHERE parent_uid = ancestor
            UNION ALL
            -- OFFSET keeps this a lookup, even in a plan made while the table is empty.
            SELECT child.uid, child.finished_at
            FROM family, LATERAL (SELECT uid, finished_at FROM flow WHERE parent_uid = family.uid OFFSET 0) child
        )
        SELECT FROM family WHERE finished_at IS NULL);
END $$;
CREATE FUNCTION public.has_pending_delivery(owner uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM delivery WHERE flow_uid = owner AND next_attempt_at IS NOT NULL);
END $$;
CREATE TABLE public.route (
    id bytea NOT NULL,
    activity text NOT NULL COLLATE pg_catalog."C",
    capabilities text[] NOT NULL,
    locality text NOT NULL,
    isolation text NOT NULL,
    used_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.worker (
    namespace_id integer NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    activities text[] NOT NULL,
    capabilities text[] NOT NULL,
    locality text NOT NULL,
    isolation text NOT NULL,
    seen_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');
CREATE FUNCTION public.has_worker(namespace integer, for_activity text, on_route bytea) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM public.route r, public.worker w WHERE ((r.activity = has_worker.for_activity) AND (r.id = has_worker.on_route) AND (w.namespace_id = ANY (ARRAY[0, has_worker.namespace])) AND (w.seen_at > (now() - '00:01:00'::interval)) AND (has_worker.for_activity = ANY (w.activities)) AND (r.capabilities <@ w.capabilities) AND ((r.isolation = ''::text) OR (r.isolation = w.isolation)))));
CREATE FUNCTION public.join_line(g public.gate, opens timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO gate_line AS l (key, route, namespace_id, opens_at, head, place)
    VALUES (g.line_key, g.route, g.namespace_id, opens, g.place, g.place)
    ON CONFLICT (key, route) DO UPDATE SET opens_at = opens, head = least(l.head, g.place);
    PERFORM aim_line(g.line_key, g.route, NULL);
END $$;
CREATE FUNCTION public.judge(of_key text, clock timestamp with time zone) RETURNS public.verdict
    LANGUAGE plpgsql STABLE
    AS $_$
DECLARE
    v           verdict := (of_key, 2147483647, NULL, NULL, '', figures_of(of_key), 0);
    concurrency integer := v.figures ->> 'concurrency';
    rate        integer := v.figures #>> '{rate,count}';
    per         interval := (v.figures #>> '{rate,per_ms}')::bigint * interval '1 ms';
    used        limit_use;
    oldest      admission;
    spent       record;
BEGIN
    IF v.figures IS NULL THEN
        v.opens_at := 'infinity';
        v.refuses := 'admission';
        v.why := format('there is no %1$s "%2$s" in this namespace; create it with PUT /v1/%1$ss/%2$s',
                        kind_of(of_key), split_part(of_key, ':', 3));
    ELSIF kind_of(of_key) = 'budget' THEN
        SELECT d.key AS dimension, d.value ->> 'hard' AS hard, coalesce(u.amount, 0) AS amount INTO spent
        FROM jsonb_each(v.figures -> 'dimensions') d
        LEFT JOIN LATERAL (SELECT amount, resets_at FROM budget_use WHERE key = of_key AND dimension = d.key LIMIT 1) u
            ON u.resets_at > clock
        WHERE coalesce(u.amount, 0) >= (d.value ->> 'hard')::numeric LIMIT 1;
        IF FOUND THEN
            v.opens_at := next_reset(v.figures, clock);
            v.refuses := CASE WHEN v.figures ->> 'on_exhausted' = 'fail' THEN 'budget_exceeded' END;
            v.why := format('budget "%s" is spent: %s of %s %s', label_of(of_key), trim_scale(spent.amount), spent.hard, spent.dimension);
        END IF;
    ELSE
        SELECT * INTO used FROM limit_use WHERE key = of_key;
        IF rate IS NOT NULL THEN
            SELECT * INTO oldest FROM admission WHERE key = of_key AND admitted_at >= clock - per ORDER BY admitted_at LIMIT 1;
            IF FOUND THEN
                SELECT last_number - oldest.first_number + 1 INTO v.admitted
                FROM admission WHERE key = of_key ORDER BY admitted_at DESC LIMIT 1;
            END IF;
        END IF;
        v.room := least(v.room, concurrency - coalesce(used.in_use, 0), rate - v.admitted);
        IF used.held_until > clock THEN
            v.opens_at := used.held_until;
            v.why := format('limit "%s" is held back after a deferral', label_of(of_key));
        ELSIF coalesce(used.in_use, 0) >= concurrency THEN
            v.opens_at := 'infinity';
            v.why := format('limit "%s" has %s of %s slots in use', label_of(of_key), coalesce(used.in_use, 0), concurrency);
        ELSIF v.admitted >= rate THEN
            v.opens_at := coalesce(oldest.admitted_at + per + interval '1 us', 'infinity');
            v.why := format('limit "%s" allows %s in %s ms', label_of(of_key), rate, v.figures #>> '{rate,per_ms}');
        END IF;
    END IF;
    IF v.opens_at IS NOT NULL THEN
        v.room := 0;
    END IF;
    RETURN v;
END $_$;
CREATE FUNCTION public.judge_all(namespace integer, keys text[], clock timestamp with time zone) RETURNS public.verdict[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    k        text;
    v        verdict;
    verdicts verdict[];
BEGIN
    FOREACH k IN ARRAY keys LOOP
        v := judge(k, clock);
        IF v.refuses IS NOT NULL THEN
            INSERT INTO refusal VALUES (namespace, k) ON CONFLICT DO NOTHING;
        END IF;
        verdicts := verdicts || v;
    END LOOP;
    RETURN verdicts;
END $$;
CREATE FUNCTION public.kind_of(key text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN split_part(key, ':'::text, 2);
CREATE FUNCTION public.label_of(key text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN regexp_replace(regexp_replace(key, '^[^:]*:[^:]*:'::text, ''::text), '^([^:]*):$'::text, '\1'::text);
CREATE FUNCTION public.lane_of(place bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(place, 1, 16);
CREATE FUNCTION public.lock_admission(namespace integer) RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock(1936487781, namespace);
CREATE FUNCTION public.next_reset(figures jsonb, moment timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN COALESCE((date_bin(((((figures ->> 'reset_every_ms'::text))::bigint)::double precision * '00:00:00.001'::interval), moment, '1970-01-01 00:00:00+00'::timestamp with time zone) + ((((figures ->> 'reset_every_ms'::text))::bigint)::double precision * '00:00:00.001'::interval)), 'infinity'::timestamp with time zone);
CREATE FUNCTION public.next_turns(c public.claim, lo bytea, hi bytea, served bytea, width integer, most integer) RETURNS bytea[]
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.note_task() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    t task := CASE WHEN TG_OP = 'DELETE' THEN OLD ELSE NEW END;
BEGIN
    IF OLD.state IN ('running', 'held') THEN
        INSERT INTO key_note (namespace_id, key, freed)
        SELECT t.namespace_id, key, 1 FROM unnest(t.keys) key WHERE kind_of(key) = 'limit';
    END IF;
    IF OLD.state = 'gated' OR NEW.state = 'gated' THEN
        INSERT INTO gate_note VALUES (t.gate_id, t.namespace_id, t.route, t.place, t.keys);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.occupy(v public.verdict, tasks integer, clock timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    latest admission;
BEGIN
    INSERT INTO limit_use AS u (key, in_use) VALUES (v.key, tasks) ON CONFLICT (key) DO UPDATE SET in_use = u.in_use + tasks;
    IF v.figures ? 'rate' THEN
        SELECT * INTO latest FROM admission WHERE key = v.key ORDER BY admitted_at DESC LIMIT 1;
        clock := greatest(clock, latest.admitted_at + interval '1 us'); -- should the clock step back
        INSERT INTO admission VALUES (
            v.key, clock, coalesce(latest.last_number, 0) + 1, coalesce(latest.last_number, 0) + tasks,
            clock + (v.figures #>> '{rate,per_ms}')::bigint * interval '1 ms');
    END IF;
END $$;
CREATE FUNCTION public.past(prefix bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN (prefix || '\xffffffffffffffffffffffffffffffffffffffffffffffffff'::bytea);
CREATE FUNCTION public.rank_of(place bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(place, 1, 8);
CREATE FUNCTION public.ready_tasks(stretches public.stretch[], passed bytea[], lo bytea, hi bytea, most integer) RETURNS TABLE(task_row tid, place bytea, weight integer)
    LANGUAGE sql STABLE
    AS $$
    SELECT t.ctid, t.place, t.weight FROM unnest(stretches) s, LATERAL (
        SELECT ctid, place, weight FROM task
        WHERE state = 'ready' AND route = s.route AND place >= greatest(s.since, lo) AND place < least(s.until, hi)
          AND substr(place, 17) <= s.visible_by AND place <> ALL (passed)
        ORDER BY place LIMIT most) t
    WHERE s.since < hi AND s.until > lo
    ORDER BY t.place LIMIT most
$$;
CREATE FUNCTION public.record_usage(flow uuid, task_seq bigint, lease_epoch integer, totals jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    t      record;
    risen  jsonb;
    added  jsonb;
BEGIN
    SELECT namespace_id, step, keys || charged AS keys, coalesce(usage, '{}') AS usage INTO t FROM task
    WHERE flow_uid = flow AND seq = task_seq AND epoch = lease_epoch AND lease_until IS NOT NULL AND keys || charged IS NOT NULL;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SELECT jsonb_object_agg(key, value), jsonb_object_agg(key, value::numeric - before) INTO risen, added
    FROM jsonb_each(totals), coalesce((t.usage -> key)::numeric, 0) before
    WHERE value::numeric > before;
    IF risen IS NOT NULL THEN
        UPDATE task SET usage = t.usage || risen WHERE flow_uid = flow AND seq = task_seq;
        PERFORM charge(t.namespace_id, flow, t.step, t.keys, added);
    END IF;
END $$;
CREATE FUNCTION public.refuse(namespace integer, of_key text, most integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
    v       verdict := judge(of_key, clock_timestamp());
    g       gate;
    tasks   integer;
    refused integer := 0;
BEGIN
    FOR g IN
        SELECT waiting.* FROM (SELECT gate_id FROM gate_key WHERE key = of_key AND v.refuses IS NOT NULL LIMIT most) k,
        LATERAL (SELECT * FROM gate WHERE id = k.gate_id LIMIT 1) waiting
    LOOP
        WITH gone AS (
            DELETE FROM task WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= g.place
                ORDER BY place LIMIT most - refused FOR UPDATE SKIP LOCKED))
            RETURNING flow_uid, seq, step)
        INSERT INTO inbox (flow_uid, kind, body)
        SELECT flow_uid, 'task_refused',
               convert_to(json_build_object('task', seq, 'step', step, 'category', v.refuses, 'message', v.why)::text, 'UTF8')
        FROM gone;
        GET DIAGNOSTICS tasks = ROW_COUNT;
        PERFORM advance_gate(g, g.place, NULL);
        refused := refused + tasks;
        EXIT WHEN refused = most;
    END LOOP;
    IF v.refuses IS NULL OR NOT EXISTS (SELECT FROM gate_key WHERE key = of_key) THEN
        DELETE FROM refusal WHERE namespace_id = namespace AND key = of_key;
    END IF;
    RETURN refused;
END $$;
CREATE FUNCTION public.renew_leases(flows uuid[], seqs bigint[], epochs integer[], namespaces integer[], progresses bytea[], usages text[]) RETURNS TABLE(item bigint, lease_ms bigint)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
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
CREATE FUNCTION public.river_job_state_in_bitmask(bitmask bit, state public.river_job_state) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE state
        WHEN 'available' THEN get_bit(bitmask, 7)
        WHEN 'cancelled' THEN get_bit(bitmask, 6)
        WHEN 'completed' THEN get_bit(bitmask, 5)
        WHEN 'discarded' THEN get_bit(bitmask, 4)
        WHEN 'pending'   THEN get_bit(bitmask, 3)
        WHEN 'retryable' THEN get_bit(bitmask, 2)
        WHEN 'running'   THEN get_bit(bitmask, 1)
        WHEN 'scheduled' THEN get_bit(bitmask, 0)
        ELSE 0
    END = 1;
$$;
CREATE FUNCTION public.rule_changed(namespace integer, rule_id text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    first_key text := rule_id || ':';
    past_keys text := rule_id || ';';
    now_rule  rule;
BEGIN
    SELECT * INTO now_rule FROM rule WHERE id = rule_id;
    IF now_rule.id IS NULL OR now_rule.figures ->> 'on_exhausted' = 'fail' THEN
        INSERT INTO refusal SELECT DISTINCT namespace, key FROM gate_key WHERE key >= first_key AND key < past_keys
        ON CONFLICT DO NOTHING;
    END IF;
    IF now_rule.id IS NOT NULL THEN
        UPDATE gate_line SET opens_at = NULL WHERE key >= first_key AND key < past_keys AND coalesce(opens_at, '-infinity') > '-infinity';
    END IF;
    -- What has been spent in the present period carries over into a period of another length.
    DELETE FROM budget_use
    WHERE key >= first_key AND key < past_keys AND (now_rule.id IS NULL OR resets_at <= clock_timestamp());
    UPDATE budget_use SET resets_at = next_reset(now_rule.figures, clock_timestamp())
    WHERE key >= first_key AND key < past_keys AND resets_at <> next_reset(now_rule.figures, clock_timestamp());
END $$;
CREATE FUNCTION public.rule_of(key text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN ((((split_part(key, ':'::text, 1) || ':'::text) || split_part(key, ':'::text, 2)) || ':'::text) || split_part(key, ':'::text, 3));
CREATE FUNCTION public.serve(INOUT c public.claim, lo bytea, hi bytea, width integer, wanted integer) RETURNS public.claim
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.serve_classes(INOUT c public.claim, stretches public.stretch[], lines public.stretch[], lo bytea, hi bytea, width integer, wanted integer) RETURNS public.claim
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.serve_lane(INOUT c public.claim, lane bytea, wanted integer) RETURNS public.claim
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.settle(namespace integer, routes bytea[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_notes constant integer := 4096;
    max_gates constant integer := 256;
    clock     timestamptz := clock_timestamp();
    noted     record;
    g         gate;
    folded    tid[];
    gates     integer := 0;
    opened    integer;
BEGIN
    PERFORM fold_key_notes(namespace);
    FOR noted IN
        SELECT gate_id, route, keys, (array_agg(place ORDER BY place))[1] AS place, array_agg(ctid) AS notes
        FROM (SELECT ctid, * FROM gate_note WHERE namespace_id = namespace LIMIT max_notes) n
        GROUP BY gate_id, route, keys ORDER BY 4 LIMIT max_gates
    LOOP
        SELECT * INTO g FROM gate WHERE id = noted.gate_id;
        IF NOT FOUND THEN
            PERFORM create_gate((noted.gate_id, namespace, noted.route, noted.place, NULL, noted.keys));
        ELSIF noted.place <= g.place THEN
            PERFORM advance_gate(g, noted.place, NULL);
        END IF;
        folded := folded || noted.notes;
        gates := gates + 1;
    END LOOP;
    IF folded IS NOT NULL THEN
        DELETE FROM gate_note WHERE ctid = ANY (folded);
    END IF;
    UPDATE gate_line SET opens_at = NULL WHERE ctid = ANY (ARRAY(
        SELECT l.ctid FROM unnest(routes) r,
        LATERAL (SELECT ctid FROM gate_line WHERE route = r AND opens_at <= clock AND namespace_id = namespace LIMIT max_gates) l));
    GET DIAGNOSTICS opened = ROW_COUNT;
    RETURN greatest(gates, opened) >= max_gates OR coalesce(cardinality(folded), 0) = max_notes;
END $$;
CREATE FUNCTION public.settle_routes(INOUT c public.claim, routes bytea[], first_namespace integer, last_namespace integer) RETURNS public.claim
    LANGUAGE plpgsql
    AS $$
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
CREATE TABLE public.key_note (
    namespace_id integer NOT NULL,
    freed integer DEFAULT 0 NOT NULL,
    noted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    held_until timestamp with time zone,
    key text NOT NULL COLLATE pg_catalog."C",
    flow_uid uuid,
    step text,
    dimension text COLLATE pg_catalog."C",
    amount numeric
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE FUNCTION public.spend(note public.key_note) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    figures jsonb := figures_of(note.key);
    soft    numeric := figures #>> ARRAY['dimensions', note.dimension, 'soft'];
    total   numeric;
BEGIN
    IF figures IS NULL THEN
        RETURN;
    END IF;
    INSERT INTO budget_use AS u VALUES (note.key, note.dimension, note.amount, next_reset(figures, note.noted_at))
    ON CONFLICT (key, dimension) DO UPDATE
    SET amount = note.amount + CASE WHEN u.resets_at > note.noted_at THEN u.amount ELSE 0 END, resets_at = excluded.resets_at
    WHERE u.resets_at <= excluded.resets_at -- a late note from an earlier period counts for nothing
    RETURNING amount INTO total;
    IF total >= soft AND (total - note.amount < soft OR total = note.amount) THEN
        UPDATE rule SET soft_reached = soft_reached + 1 WHERE id = rule_of(note.key);
        INSERT INTO inbox (flow_uid, kind, body) VALUES (note.flow_uid, 'soft_budget_reached', convert_to(
            json_build_object('step', note.step, 'budget', label_of(note.key), 'dimension', note.dimension)::text, 'UTF8'));
    END IF;
    IF total >= (figures #>> ARRAY['dimensions', note.dimension, 'hard'])::numeric AND figures ->> 'on_exhausted' = 'fail' THEN
        INSERT INTO refusal VALUES (note.namespace_id, note.key) ON CONFLICT DO NOTHING;
    END IF;
END $$;
CREATE FUNCTION public.tend(namespace integer) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
DECLARE
    effort integer := 500;
    more   boolean;
    k      text;
BEGIN
    PERFORM lock_admission(namespace);
    more := settle(namespace, NULL);
    FOR k IN SELECT key FROM refusal WHERE namespace_id = namespace LIMIT effort LOOP
        effort := effort - greatest(refuse(namespace, k, effort), 1);
        EXIT WHEN effort = 0;
    END LOOP;
    RETURN more OR effort = 0;
END $$;
CREATE FUNCTION public.try_lock_admission(namespace integer) RETURNS boolean
    LANGUAGE sql
    RETURN pg_try_advisory_xact_lock(1936487781, namespace);
CREATE FUNCTION public.value_json(owner uuid, value bytea) RETURNS bytea
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF substr(value, 1, 1) = '#' THEN
        RETURN (SELECT body FROM payload WHERE flow_uid = owner AND ref = value);
    END IF;
    RETURN value;
END $$;
CREATE FUNCTION public.wake_timed(on_route bytea, since timestamp with time zone, most integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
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
CREATE TABLE public.admission (
    key text NOT NULL COLLATE pg_catalog."C",
    admitted_at timestamp with time zone NOT NULL,
    first_number bigint NOT NULL,
    last_number bigint NOT NULL,
    forget_at timestamp with time zone NOT NULL
);
CREATE TABLE public.api_key (
    namespace_id integer NOT NULL,
    id uuid NOT NULL,
    name text NOT NULL,
    roles text[] NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT roles_are_known CHECK (((cardinality(roles) > 0) AND (roles <@ '{read,start,work,admin}'::text[])))
);
CREATE TABLE public.budget_use (
    key text NOT NULL COLLATE pg_catalog."C",
    dimension text NOT NULL COLLATE pg_catalog."C",
    amount numeric NOT NULL,
    resets_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.definition (
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    body bytea NOT NULL,
    source bytea NOT NULL,
    description text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    deleted_at timestamp with time zone
);
CREATE TABLE public.delivery (
    flow_uid uuid NOT NULL,
    replays integer NOT NULL,
    namespace_id integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    next_attempt_at timestamp with time zone,
    turn integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    version integer NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL COLLATE pg_catalog."C",
    flow_id text NOT NULL,
    definition text NOT NULL,
    flow_status text NOT NULL,
    url text NOT NULL,
    traceparent text NOT NULL,
    labels bytea NOT NULL,
    output bytea NOT NULL,
    error bytea NOT NULL,
    attempts bytea[] DEFAULT '{}'::bytea[] NOT NULL,
    CONSTRAINT due_while_pending CHECK (((next_attempt_at IS NOT NULL) = (status = 'pending'::text))),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.flow (
    uid uuid NOT NULL,
    namespace_id integer NOT NULL,
    version integer NOT NULL,
    replays integer DEFAULT 0 NOT NULL,
    format smallint NOT NULL,
    erased boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    dedup_until timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    parent_uid uuid,
    id text COLLATE pg_catalog."C",
    definition text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    idempotency_key text COLLATE pg_catalog."C",
    coalesce_key text COLLATE pg_catalog."C",
    input_type text NOT NULL,
    webhook_url text NOT NULL,
    traceparent text NOT NULL,
    labels jsonb,
    origin bytea,
    policy bytea NOT NULL,
    input bytea NOT NULL,
    output bytea,
    error bytea,
    state bytea NOT NULL,
    records bytea,
    CONSTRAINT finished_when_ended CHECK (((finished_at IS NULL) = (status = ANY (ARRAY['running'::text, 'paused'::text])))),
    CONSTRAINT named_until_erased CHECK (((id IS NULL) = erased)),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['running'::text, 'paused'::text, 'completed'::text, 'failed'::text, 'cancelled'::text])))
)
WITH (fillfactor='45', toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.gate_key (
    key text NOT NULL COLLATE pg_catalog."C",
    gate_id uuid NOT NULL
);
CREATE TABLE public.gate_note (
    gate_id uuid NOT NULL,
    namespace_id integer NOT NULL,
    route bytea NOT NULL,
    place bytea NOT NULL,
    keys text[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE TABLE public.history (
    flow_uid uuid NOT NULL,
    last_seq bigint NOT NULL,
    entries bytea NOT NULL
);
CREATE SEQUENCE public.inbox_message_id
    START WITH -1
    INCREMENT BY -1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.inbox (
    flow_uid uuid NOT NULL,
    id bigint DEFAULT nextval('public.inbox_message_id'::regclass) NOT NULL,
    due_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    kind text NOT NULL,
    body bytea NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0');
CREATE TABLE public.limit_use (
    key text NOT NULL COLLATE pg_catalog."C",
    in_use integer NOT NULL,
    held_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT freed_once CHECK ((in_use >= 0))
)
WITH (fillfactor='50');
CREATE TABLE public.namespace (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    webhook_seed uuid DEFAULT gen_random_uuid() NOT NULL,
    previous_webhook_seed uuid,
    previous_seed_until timestamp with time zone,
    CONSTRAINT previous_seed_expires CHECK (((previous_webhook_seed IS NULL) = (previous_seed_until IS NULL)))
);
ALTER TABLE public.namespace ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.namespace_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.payload (
    flow_uid uuid NOT NULL,
    ref bytea NOT NULL,
    body bytea NOT NULL
);
ALTER TABLE ONLY public.payload ALTER COLUMN body SET COMPRESSION lz4;
CREATE TABLE public.receipt (
    flow_uid uuid NOT NULL,
    seq bigint NOT NULL,
    epoch integer NOT NULL,
    namespace_id integer NOT NULL,
    written_at timestamp with time zone DEFAULT now() NOT NULL,
    verb text NOT NULL
);
CREATE TABLE public.record (
    flow_uid uuid NOT NULL,
    key bytea NOT NULL,
    body bytea NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.refusal (
    namespace_id integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.retention_cursor (
    name text NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    flow_uid uuid NOT NULL
);
CREATE TABLE public.retention_recheck (
    flow_uid uuid NOT NULL,
    check_at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.river_job (
    id bigint NOT NULL,
    state public.river_job_state DEFAULT 'available'::public.river_job_state NOT NULL,
    attempt smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    attempted_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finalized_at timestamp with time zone,
    scheduled_at timestamp with time zone DEFAULT now() NOT NULL,
    priority smallint DEFAULT 1 NOT NULL,
    args jsonb NOT NULL,
    attempted_by text[],
    errors jsonb[],
    kind text NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    queue text DEFAULT 'default'::text NOT NULL,
    tags character varying(255)[] DEFAULT '{}'::character varying[] NOT NULL,
    unique_key bytea,
    unique_states bit(8),
    CONSTRAINT finalized_or_finalized_at_null CHECK ((((finalized_at IS NULL) AND (state <> ALL (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))) OR ((finalized_at IS NOT NULL) AND (state = ANY (ARRAY['cancelled'::public.river_job_state, 'completed'::public.river_job_state, 'discarded'::public.river_job_state]))))),
    CONSTRAINT kind_length CHECK (((char_length(kind) > 0) AND (char_length(kind) < 128))),
    CONSTRAINT max_attempts_is_positive CHECK ((max_attempts > 0)),
    CONSTRAINT priority_in_range CHECK (((priority >= 1) AND (priority <= 4))),
    CONSTRAINT queue_length CHECK (((char_length(queue) > 0) AND (char_length(queue) < 128)))
);
CREATE SEQUENCE public.river_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.river_job_id_seq OWNED BY public.river_job.id;
CREATE UNLOGGED TABLE public.river_leader (
    elected_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    leader_id text NOT NULL,
    name text DEFAULT 'default'::text NOT NULL,
    CONSTRAINT leader_id_length CHECK (((char_length(leader_id) > 0) AND (char_length(leader_id) < 128))),
    CONSTRAINT name_length CHECK ((name = 'default'::text))
);
CREATE TABLE public.river_migration (
    line text NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT line_length CHECK (((char_length(line) > 0) AND (char_length(line) < 128))),
    CONSTRAINT version_gte_1 CHECK ((version >= 1))
);
CREATE TABLE public.river_notification (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (((length(topic) > 0) AND (length(topic) < 128)))
);
CREATE SEQUENCE public.river_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.river_notification_id_seq OWNED BY public.river_notification.id;
CREATE TABLE public.river_queue (
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    paused_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.rule (
    id text NOT NULL COLLATE pg_catalog."C",
    figures jsonb NOT NULL,
    body bytea NOT NULL,
    soft_reached bigint DEFAULT 0 NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.rule_override (
    key text NOT NULL COLLATE pg_catalog."C",
    figures jsonb NOT NULL
);
CREATE TABLE public.schedule (
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    cron text NOT NULL,
    timezone text NOT NULL,
    start bytea NOT NULL,
    overlap text NOT NULL,
    catch_up text NOT NULL,
    paused boolean NOT NULL,
    next_at timestamp with time zone,
    last_at timestamp with time zone,
    last_flow_id text COLLATE pg_catalog."C",
    last_error bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT catch_up_is_known CHECK ((catch_up = ANY (ARRAY['latest'::text, 'all'::text, 'none'::text]))),
    CONSTRAINT never_due_while_paused CHECK (((NOT paused) OR (next_at IS NULL))),
    CONSTRAINT overlap_is_known CHECK ((overlap = ANY (ARRAY['allow'::text, 'skip'::text])))
);
CREATE TABLE public.secret (
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    sealed bytea NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.secret_key (
    sole boolean DEFAULT true NOT NULL,
    fingerprint bytea NOT NULL,
    CONSTRAINT one_row CHECK (sole)
);
CREATE TABLE public.sluice_migration (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.sluice_migration ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.sluice_migration_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.stream (
    flow_uid uuid NOT NULL,
    last_id bigint DEFAULT 0 NOT NULL,
    trimmed_through bigint DEFAULT 0 NOT NULL,
    frames bigint DEFAULT 0 NOT NULL,
    max_frames bigint NOT NULL,
    ttl_ms bigint NOT NULL,
    expiry_check_at timestamp with time zone,
    durable boolean NOT NULL,
    buffered_in uuid,
    CONSTRAINT durable_is_never_buffered CHECK (((NOT durable) OR (buffered_in IS NULL))),
    CONSTRAINT trimmed_within CHECK ((trimmed_through <= last_id))
)
WITH (fillfactor='70');
CREATE UNLOGGED TABLE public.stream_era (
    sole boolean DEFAULT true NOT NULL,
    era uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT one_row CHECK (sole)
);
CREATE TABLE public.stream_event (
    flow_uid uuid NOT NULL,
    id bigint NOT NULL,
    frame bigint NOT NULL,
    type text NOT NULL,
    data bytea NOT NULL,
    CONSTRAINT type_is_known CHECK ((type = ANY (ARRAY['frame'::text, 'reset'::text, 'lost'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.stream_writer (
    flow_uid uuid NOT NULL,
    step_hash bytea NOT NULL,
    task bigint NOT NULL,
    epoch integer NOT NULL,
    attempt integer NOT NULL,
    replays integer NOT NULL,
    calls bigint[] NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.task (
    flow_uid uuid NOT NULL,
    seq bigint NOT NULL,
    queued_at timestamp with time zone NOT NULL,
    visible_at timestamp with time zone NOT NULL,
    timeout_ms bigint,
    claim_token bigint,
    claimed_at timestamp with time zone,
    lease_ms bigint,
    lease_until timestamp with time zone,
    timeout_at timestamp with time zone,
    namespace_id integer NOT NULL,
    epoch integer DEFAULT 0 NOT NULL,
    weight integer NOT NULL,
    state public.task_state NOT NULL,
    paused boolean NOT NULL,
    has_checkpoints boolean NOT NULL,
    gate_id uuid,
    route bytea NOT NULL,
    place bytea NOT NULL,
    step text NOT NULL,
    activity text NOT NULL,
    worker text DEFAULT ''::text NOT NULL,
    keys text[],
    charged text[],
    input bytea NOT NULL,
    brief bytea NOT NULL,
    progress bytea,
    usage jsonb
)
WITH (fillfactor='80', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
ALTER TABLE ONLY public.river_job ALTER COLUMN id SET DEFAULT nextval('public.river_job_id_seq'::regclass);
ALTER TABLE ONLY public.river_notification ALTER COLUMN id SET DEFAULT nextval('public.river_notification_id_seq'::regclass);
INSERT INTO public.api_key VALUES (1, '01a2ad01-4020-7dd5-9b97-723ab3ab1717', 'reader', '{read}', '\x7500e04cecb577536f98394fe57a90d466ddecade9754f40bd2fec922c89ad7f', '2026-12-25 11:41:10.049252+00');
INSERT INTO public.budget_use VALUES ('1:budget:tokens:acme', 'tokens', 12, 'infinity');
INSERT INTO public.definition VALUES (1, 'call', 1, '\x7b227374657073223a5b7b226e616d65223a226b6964222c22666c6f77223a7b22646566696e6974696f6e223a226563686f222c22696e707574223a22247b696e7075747d227d7d5d7d', '\x73746570733a205b7b6e616d653a206b69642c20666c6f773a207b646566696e6974696f6e3a206563686f2c20696e7075743a2022247b696e7075747d227d7d5d', '', '2026-12-25 11:41:09.973766+00', NULL);
INSERT INTO public.definition VALUES (1, 'limit', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b696e7075747d227d2c226c696d697473223a5b7b226e616d65223a2273687574222c226b6579223a226b227d5d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b696e7075747d227d2c206c696d6974733a205b7b6e616d653a20736875742c206b65793a206b7d5d7d5d', '', '2026-12-25 11:41:09.979775+00', NULL);
INSERT INTO public.definition VALUES (1, 'echo', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b696e7075747d227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b696e7075747d227d7d5d', '', '2026-12-25 11:41:09.980535+00', NULL);
INSERT INTO public.definition VALUES (1, 'job', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a22247b666c6f772e69647d222c22696e707574223a22247b696e7075747d227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a2022247b666c6f772e69647d222c20696e7075743a2022247b696e7075747d227d7d5d', '', '2026-12-25 11:41:09.981939+00', NULL);
INSERT INTO public.definition VALUES (1, 'link', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b7369676e616c5f75726c2827676f272c20696e707574297d227d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b7369676e616c5f75726c2827676f272c20696e707574297d227d7d2c207b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d5d', '', '2026-12-25 11:41:09.982963+00', NULL);
INSERT INTO public.definition VALUES (1, 'hold', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c227374657073223a5b7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d5d2c226c696d697473223a5b7b226e616d65223a226f6e65227d5d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2073746570733a205b7b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d5d2c206c696d6974733a205b7b6e616d653a206f6e657d5d7d5d', '', '2026-12-25 11:41:09.983565+00', NULL);
INSERT INTO public.definition VALUES (1, 'secret', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c2268747470223a7b2275726c223a22247b73746570732e617d222c2268656164657273223a7b22582d536563726574223a22247b736563726574732e7061797d227d7d2c226f7574707574223a22247b726573756c742e626f64797d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c20687474703a207b75726c3a2022247b73746570732e617d222c20686561646572733a207b582d5365637265743a2022247b736563726574732e7061797d227d7d2c206f75747075743a2022247b726573756c742e626f64797d227d5d', '', '2026-12-25 11:41:09.984452+00', NULL);
INSERT INTO public.definition VALUES (1, 'saga', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c22736574223a312c22636f6d70656e73617465223a5b7b226e616d65223a22756e646f222c226163746976697479223a7b226e616d65223a2273616761227d7d5d7d2c7b226e616d65223a2262222c226661696c223a7b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c207365743a20312c20636f6d70656e736174653a205b7b6e616d653a20756e646f2c2061637469766974793a207b6e616d653a20736167617d7d5d7d2c207b6e616d653a20622c206661696c3a207b63617465676f72793a206465636c696e65642c206d6573736167653a206e6f7d7d5d', '', '2026-12-25 11:41:09.984976+00', NULL);
INSERT INTO public.definition VALUES (1, 'fan', 1, '\x7b227374657073223a5b7b226e616d65223a22726f7773222c22666f725f65616368223a7b226974656d73223a22247b6c697374732e72616e676528313030297d222c227374657073223a5b7b226e616d65223a22636f7079222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b6974656d7d227d7d2c7b226e616d65223a226c617374222c226966223a22247b6974656d203d3d2039397d222c2277616974223a7b227369676e616c223a22676f227d7d5d7d7d2c7b226e616d65223a226e222c22736574223a22247b73746570732e726f77732e73697a6528297d227d5d7d', '\x73746570733a205b7b6e616d653a20726f77732c20666f725f656163683a207b6974656d733a2022247b6c697374732e72616e676528313030297d222c2073746570733a205b7b6e616d653a20636f70792c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b6974656d7d227d7d2c202020202020202020207b6e616d653a206c6173742c2069663a2022247b6974656d203d3d2039397d222c20776169743a207b7369676e616c3a20676f7d7d5d7d7d2c207b6e616d653a206e2c207365743a2022247b73746570732e726f77732e73697a6528297d227d5d', '', '2026-12-25 11:41:09.988809+00', NULL);
INSERT INTO public.definition VALUES (1, 'sleep', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c22736c656570223a22333073227d2c7b226e616d65223a2262222c22736574223a22247b696e7075747d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20736c6565703a203330737d2c207b6e616d653a20622c207365743a2022247b696e7075747d227d5d', '', '2026-12-25 11:41:09.990781+00', NULL);
INSERT INTO public.definition VALUES (1, 'signal', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d5d', '', '2026-12-25 11:41:09.992696+00', NULL);
INSERT INTO public.definition VALUES (1, 'buffered', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a226561726c79227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c20776169743a207b7369676e616c3a206561726c797d7d5d', '', '2026-12-25 11:41:09.994107+00', NULL);
INSERT INTO public.definition VALUES (1, 'child', 1, '\x7b227374657073223a5b7b226e616d65223a226b6964222c22666c6f77223a7b22646566696e6974696f6e223a227369676e616c227d7d5d7d', '\x73746570733a205b7b6e616d653a206b69642c20666c6f773a207b646566696e6974696f6e3a207369676e616c7d7d5d', '', '2026-12-25 11:41:09.99827+00', NULL);
INSERT INTO public.delivery VALUES ('01a2ad01-41cf-73bc-ba71-d4b4ad7d02c1', 0, 1, '2026-12-25 11:41:10.486373+00', '2026-12-25 11:41:40.497335+00', 1, 1, 1, 'pending', 'undelivered', 'echo', 'completed', 'RECEIVER_URL', '', '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x6e756c6c', '{"\\x7b226174223a22323032362d31322d32355431313a34313a31302e3439353838385a222c226475726174696f6e5f6d73223a302c22737461747573223a3530332c226572726f72223a2274686520726563656976657220616e737765726564203530333b206f6e6c792032787820636f756e7473227d"}');
INSERT INTO public.flow VALUES ('01a2ad01-4023-799c-9469-f632dddc9e79', 1, 1, 0, 1, false, '2026-12-25 11:41:10.051615+00', '2026-12-26 11:41:10.051615+00', NULL, NULL, 'signal', 'signal', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021802220f100c2008400250beac94cef9dcb1062a060802100c40026802900102', '\x0371676f061a016122016102736123100c50beac94cef9dcb106b201067369676e616cba0102676fc001beac94cef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-402f-7df0-b68b-448a22f11598', 1, 1, 0, 1, false, '2026-12-25 11:41:10.063892+00', '2026-12-26 11:41:10.063892+00', NULL, NULL, 'hold', 'hold', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250a8ec95cef9dcb1062a060802100c40026802900102', '\x026c61060802100c40020371676f0a1a03612e622203612e620273611a100c2008400250a8ec95cef9dcb106a00102aa01050a036f6e650473612e6223100c509e839bcef9dcb106b201067369676e616cba0102676fc0019e839bcef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-4065-76ac-a52f-fb8a44cee731', 1, 1, 0, 1, false, '2026-12-25 11:41:10.117427+00', '2026-12-26 11:41:10.117427+00', NULL, NULL, 'secret', 'secret', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021802220f100c2008400250e6b09ccef9dcb1062a060802100c40026802900102', '\x0371676f061a016122016102736123100c50e6b09ccef9dcb106b201067369676e616cba0102676fc001e6b09ccef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-402c-71b0-8620-7de08a797438', 1, 1, 0, 1, false, '2026-12-25 11:41:10.060108+00', '2026-12-26 11:41:10.060108+00', NULL, NULL, 'buffered', 'buffered', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021804220f100c200840025098b195cef9dcb1062a060802100c40026802800102880102900104', '\x216b6e376b465432745838733663584c7265746c51387650694a3262376961613037070a056561726c790b6d6561726c790000000000230a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c4406716561726c790210020371676f061a016122016102736123100c5098b195cef9dcb106b201067369676e616cba0102676fc00198b195cef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-4185-7e5c-afd5-feb6fca7ec75', 1, 1, 0, 1, false, '2026-12-25 11:41:10.405919+00', '2026-12-26 11:41:10.405919+00', NULL, NULL, 'budget', 'echo', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b226275646765745f696473223a5b22746f6b656e733a61636d65225d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250beccbfcef9dcb1062a060802100c4002', '\x02736132100c50beccbfcef9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44');
INSERT INTO public.flow VALUES ('01a2ad01-419a-7084-b68b-9f4bf01f3739', 1, 1, 0, 1, false, '2026-12-25 11:41:10.426033+00', '2026-12-26 11:41:10.426033+00', '2026-12-25 11:41:10.433262+00', NULL, 'failed', 'job', 'failed', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, '\x7b2263617465676f7279223a226170706c69636174696f6e222c226d657373616765223a22666f722061207265706c6179222c2273746570223a2261227d', '\x0802100218062204180420082a0408021804', '\x02736144180460027a3e7b2263617465676f7279223a226170706c69636174696f6e222c226d657373616765223a22666f722061207265706c6179222c2273746570223a2261227d');
INSERT INTO public.flow VALUES ('01a2ad01-41a2-7e68-b224-a2b3f8c495b6', 1, 1, 0, 1, false, '2026-12-25 11:41:10.434922+00', '2026-12-26 11:41:10.434922+00', NULL, NULL, 'code', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021806220f100c2008400250d491c3cef9dcb1062a060802100c40026802900102', '\x09636100616e73776572022002086361007361766564be030abb037b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d076c61000000000035080a100c20083a287b226e616d65223a22616e73776572222c2277616974223a7b227369676e616c223a22676f227d7d40028803020371676f141a08612e616e737765722208612e616e737765720273614e100c20808004400250d491c3cef9dcb10660026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44b202021002c00202e80202f002f606f802028803029003020973612e616e7377657226100c50e896c4cef9dcb106800102b201067369676e616cba0102676fc001e896c4cef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 1, 1, 0, 1, false, '2026-12-25 11:41:10.121111+00', '2026-12-26 11:41:10.121111+00', NULL, NULL, 'fan', 'fan', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210c801189003220f100c2008400250aeea9ccef9dcb1062a060802100c400268027002900102', NULL);
INSERT INTO public.flow VALUES ('01a2ad01-4114-7520-93e2-b3c50a9a894f', 1, 1, 0, 1, false, '2026-12-25 11:41:10.292328+00', '2026-12-26 11:41:10.292328+00', NULL, NULL, 'held-back', 'hold', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250d0ddb1cef9dcb1062a060802100c4002', '\x027361181008200850d0ddb1cef9dcb106a00102aa01050a036f6e65');
INSERT INTO public.flow VALUES ('01a2ad01-411f-778c-81ea-0cc8826c46f7', 1, 1, 0, 1, false, '2026-12-25 11:41:10.303483+00', '2026-12-26 11:41:10.303483+00', NULL, NULL, 'limit', 'limit', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250f68bb3cef9dcb1062a060802100c4002', '\x02736132100c50f68bb3cef9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44');
INSERT INTO public.flow VALUES ('01a2ad01-412a-7b08-82ef-424503effcc2', 1, 1, 0, 1, false, '2026-12-25 11:41:10.314706+00', '2026-12-26 11:41:10.314706+00', NULL, NULL, 'child', 'child', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250a4bbb4cef9dcb1062a060802100c40026802', '\x04736b696432100c50a4bbb4cef9dcb1066a046e756c6c980102b201056368696c64ba01096368696c643a6b6964c001a4bbb4cef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-4130-7934-9d9c-1586f48a8760', 1, 1, 0, 1, false, '2026-12-25 11:41:10.320589+00', '2026-12-26 11:41:10.320589+00', NULL, '01a2ad01-412a-7b08-82ef-424503effcc2', 'child:kid', 'signal', 'running', NULL, NULL, '', '', '', NULL, '\x7b22706172656e745f6964223a226368696c64222c22706172656e745f73746570223a226b6964222c226465707468223a317d', '\x7b7d', '\x6e756c6c', NULL, NULL, '\x08021802220f100c20084002509a97b5cef9dcb1062a060802100c40026802900102a00102a80102', '\x0371676f061a016122016102736123100c509a97b5cef9dcb106b201067369676e616cba0102676fc0019a97b5cef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-413e-7f8c-ab1c-9b4c202f1077', 1, 1, 0, 1, false, '2026-12-25 11:41:10.334995+00', '2026-12-26 11:41:10.334995+00', NULL, NULL, 'saga', 'saga', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021806225510101804200850a6f8b6cef9dcb1067a317b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f222c2273746570223a2262227d980302aa030d6c612e636f6d70656e736174652a3c0802180432013148027a317b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f222c2273746570223a2262227d', '\x0d6c612e636f6d70656e736174650f080e100c200c3a01314002b20301730273610e1802208001320131ba03032201311273612e636f6d70656e736174652e756e646f1e100c200450a6f8b6cef9dcb10658828080808080800160026a046e756c6c02736237180428027a317b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f222c2273746570223a2262227d077573007fffffff030a0161');
INSERT INTO public.flow VALUES ('01a2ad01-4145-72f8-a259-6f8a7c2bf341', 1, 1, 0, 1, false, '2026-12-25 11:41:10.34119+00', '2026-12-26 11:41:10.34119+00', NULL, NULL, 'unclaimed', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c20084002508cd9b7cef9dcb1062a060802100c4002', '\x02736132100c508cd9b7cef9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44');
INSERT INTO public.flow VALUES ('01a2ad01-414a-786c-8c17-bff26c2db324', 1, 1, 0, 1, false, '2026-12-25 11:41:10.346539+00', '2026-12-26 11:41:10.346539+00', NULL, NULL, 'link', 'link', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021804220f100c2008400250d6acb8cef9dcb1062a2b0802100c32212341766d375a614155467374585249414c4f45674653304955582d7251507a4938400248026802900102', '\x0371676f061a016222016202736127180232212341766d375a614155467374585249414c4f45674653304955582d7251507a4938600202736225100c280250e2a5b9cef9dcb106b201067369676e616cba0102676fc001e2a5b9cef9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-415e-71e0-b693-a75961e99b10', 1, 1, 0, 1, false, '2026-12-25 11:41:10.36612+00', '2026-12-26 11:41:10.36612+00', NULL, NULL, 'paused', 'job', 'paused', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021804220f100c2008400250d0debacef9dcb1062a060802100c4002', '\x02736132100c50d0debacef9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44');
INSERT INTO public.flow VALUES ('01a2ad01-4166-76f4-bc0c-face1d1ac7aa', 1, 1, 0, 1, false, '2026-12-25 11:41:10.374445+00', '2026-12-26 11:41:10.374445+00', '2026-12-25 11:41:10.398138+00', NULL, 'spender', 'job', 'completed', NULL, NULL, '', '', '', NULL, NULL, '\x7b226275646765745f696473223a5b22746f6b656e733a61636d65225d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x6e756c6c', NULL, '\x0802100218062204180220082a06080218024802', '\x0273610a180232046e756c6c6002');
INSERT INTO public.flow VALUES ('01a2ad01-41ac-788c-ba19-f020d30fef93', 1, 1, 0, 1, false, '2026-12-25 11:41:10.444547+00', '2026-12-26 11:41:10.444547+00', NULL, NULL, 'leased', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b2273747265616d5f706f6c696379223a7b226475726162696c6974795f6d6f6465223a2264757261626c65227d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c200840025086a8c4cef9dcb1062a060802100c4002', '\x02736132100c5086a8c4cef9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44');
INSERT INTO public.flow VALUES ('01a2ad01-41bd-79e8-a935-dd8f5a6db489', 1, 1, 0, 1, false, '2026-12-25 11:41:10.461634+00', '2076-12-12 11:41:10.461634+00', '2026-12-25 11:41:10.474544+00', NULL, '01a2ad01-41bd-79e8-a935-dd8f5a6db489', 'echo', 'completed', 'once', NULL, '', '', '', NULL, NULL, '\x7b2264656475705f77696e646f775f6d73223a313537363830303030303030307d', '\x6e756c6c', '\x6e756c6c', NULL, '\x0802100218062204180220082a06080218024802', '\x0273610a180232046e756c6c6002');
INSERT INTO public.flow VALUES ('01a2ad01-41cf-73bc-ba71-d4b4ad7d02c1', 1, 1, 0, 1, false, '2026-12-25 11:41:10.479239+00', '2026-12-26 11:41:10.479239+00', '2026-12-25 11:41:10.486373+00', NULL, 'undelivered', 'echo', 'completed', NULL, NULL, '', 'RECEIVER_URL', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, '\x0802100218062204180220082a06080218024802', '\x0273612718023221237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c446002');
INSERT INTO public.flow VALUES ('01a2ad01-45c1-7e88-be99-aa2901a419e2', 1, 1, 0, 1, false, '2026-12-25 11:41:11.48993+00', '2026-12-26 11:41:11.48993+00', NULL, NULL, 'orphaned', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c200840025094f6c3cff9dcb1062a060802100c4002', '\x02736132100c5094f6c3cff9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44');
INSERT INTO public.flow VALUES ('01a2ad01-45d9-77dc-a7f8-fcf3078eee2d', 1, 1, 0, 1, false, '2026-12-25 11:41:11.513503+00', '2026-12-26 11:41:11.513503+00', NULL, NULL, 'deferred', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021804220f100c2008400250bee6c6cff9dcb1062a060802100c4002', '\x02736135100c50bee6c6cff9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44f80102');
INSERT INTO public.flow VALUES ('01a2ad01-45e4-7108-8266-2143ec53b9c7', 1, 1, 0, 1, false, '2026-12-25 11:41:11.524066+00', '2026-12-26 11:41:11.524066+00', NULL, NULL, 'retry', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b2272657472795f706f6c696379223a7b226261636b6f6666223a7b2274797065223a226669786564222c2264656c61795f6d73223a33303030307d7d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210041804220f100c2008400250c48bc8cff9dcb1062a060802100c40026802', '\x0273614e100c50c48bc8cff9dcb10660047004b201057265747279ba011d617474656d70742031206661696c65643a206170706c69636174696f6ec001b8e8c8cff9dcb106c801b8f696ecf9dcb106e00102');
INSERT INTO public.flow VALUES ('01a2ad01-45ec-7210-8dcb-af4cecae7288', 1, 1, 0, 1, false, '2026-12-25 11:41:11.532132+00', '2026-12-26 11:41:11.532132+00', NULL, NULL, 'sleep', 'sleep', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250c889c9cff9dcb1062a060802100c40026802', '\x02736129100c50c889c9cff9dcb1067002b20105736c656570c001c889c9cff9dcb106c801c89797ecf9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-45ed-7dc8-9c9c-67f63a7dd183', 1, 1, 0, 1, false, '2026-12-25 11:41:11.533882+00', '2026-12-26 11:41:11.533882+00', NULL, NULL, 'deadline', 'signal', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b2274696d656f75745f706f6c696379223a7b22657865637574696f6e5f646561646c696e655f6d73223a33303030307d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802221c100c2008400250f4a4c9cff9dcb1068801f4b297ecf9dcb1069001022a060802100c40026802900102', '\x0371676f061a016122016102736123100c50f4a4c9cff9dcb106b201067369676e616cba0102676fc001f4a4c9cff9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-45f4-70dc-aecd-c41efb3104f7', 1, 1, 0, 1, false, '2026-12-25 11:41:11.540055+00', '2026-12-26 11:41:11.540055+00', NULL, NULL, 'queued', 'echo', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250ae85cacff9dcb1062a060802100c4002', '\x02736132100c50ae85cacff9dcb106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44');
INSERT INTO public.flow VALUES ('01a2ad01-45f9-7724-8980-31e4252074e0', 1, 1, 0, 1, false, '2026-12-25 11:41:11.545457+00', '2026-12-26 11:41:11.545457+00', NULL, NULL, 'call', 'call', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250e2d9cacff9dcb1062a060802100c40026802', '\x04736b69644e100c50e2d9cacff9dcb1066a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44980102b201056368696c64ba010863616c6c3a6b6964c001e2d9cacff9dcb106');
INSERT INTO public.flow VALUES ('01a2ad01-45fc-70f4-bc74-14afe9f55e92', 1, 1, 0, 1, false, '2026-12-25 11:41:11.548061+00', '2026-12-26 11:41:11.548061+00', NULL, NULL, '01a2ad01-45fc-70f4-bc74-14afe9f55e92', 'echo', 'running', 'ORFCDJFB6WKPS7MRLNYO7ZEQXW', 'echo/k', '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802222b1004200850ba82cbcff9dcb1067002b2010564656c6179c001ba82cbcff9dcb106c801ba9099ecf9dcb1062a006802', '\x');
INSERT INTO public.gate VALUES ('f82122e8-ef17-a735-4171-4f8b058ffa76', 1, '\x01709e80c88487a2', '\x000000017fffffff00000000000000000003067291ae5bec', '1:limit:one:', '{1:limit:one:}');
INSERT INTO public.gate VALUES ('1e2ddfc2-8137-0d06-c221-ccb0800f6574', 1, '\x01fbaf2b2578100c', '\x000000017fffffff00000000000000000003067291ae8744', '1:limit:shut:k', '{1:limit:shut:k}');
INSERT INTO public.gate VALUES ('031fc7eb-aff6-c2ab-b737-807efd71c281', 1, '\x01fbaf2b2578100c', '\x000000017fffffff00000000000000000003067291b01bd2', '1:budget:tokens:acme', '{1:budget:tokens:acme}');
INSERT INTO public.gate_key VALUES ('1:limit:one:', 'f82122e8-ef17-a735-4171-4f8b058ffa76');
INSERT INTO public.gate_key VALUES ('1:limit:shut:k', '1e2ddfc2-8137-0d06-c221-ccb0800f6574');
INSERT INTO public.gate_key VALUES ('1:budget:tokens:acme', '031fc7eb-aff6-c2ab-b737-807efd71c281');
INSERT INTO public.gate_line VALUES ('1:limit:one:', '\x01709e80c88487a2', 1, 'infinity', '\x000000017fffffff00000000000000000003067291ae5bec', '\x000000017fffffff00000000000000000003067291ae5bec', '{}');
INSERT INTO public.gate_line VALUES ('1:limit:shut:k', '\x01fbaf2b2578100c', 1, 'infinity', '\x000000017fffffff00000000000000000003067291ae8744', '\x000000017fffffff00000000000000000003067291ae8744', '{}');
INSERT INTO public.gate_line VALUES ('1:budget:tokens:acme', '\x01fbaf2b2578100c', 1, 'infinity', '\x000000017fffffff00000000000000000003067291b01bd2', '\x000000017fffffff00000000000000000003067291b01bd2', '{}');
INSERT INTO public.history VALUES ('01a2ad01-4023-799c-9469-f632dddc9e79', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3035313631355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-402c-71b0-8620-7de08a797438', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3036303130385a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-402f-7df0-b68b-448a22f11598', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3036333839325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4065-76ac-a52f-fb8a44cee731', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3131373432375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3132313131315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3133333232315a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223133222c226f7574707574223a223133227d2c7b22736571223a332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3133333232315a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 65, '\x5b7b22736571223a342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223134222c226f7574707574223a223134227d2c7b22736571223a352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223135222c226f7574707574223a223135227d2c7b22736571223a372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2230222c226f7574707574223a2230227d2c7b22736571223a392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a31302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223136222c226f7574707574223a223136227d2c7b22736571223a31312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a31322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2231222c226f7574707574223a2231227d2c7b22736571223a31332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a31342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223137222c226f7574707574223a223137227d2c7b22736571223a31352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a31362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2232222c226f7574707574223a2232227d2c7b22736571223a31372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a31382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223138222c226f7574707574223a223138227d2c7b22736571223a31392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a32302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2233222c226f7574707574223a2233227d2c7b22736571223a32312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a32322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223139222c226f7574707574223a223139227d2c7b22736571223a32332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a32342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2234222c226f7574707574223a2234227d2c7b22736571223a32352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a32362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223230222c226f7574707574223a223230227d2c7b22736571223a32372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a32382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2235222c226f7574707574223a2235227d2c7b22736571223a32392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a33302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223231222c226f7574707574223a223231227d2c7b22736571223a33312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a33322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2236222c226f7574707574223a2236227d2c7b22736571223a33332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a33342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223232222c226f7574707574223a223232227d2c7b22736571223a33352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a33362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2237222c226f7574707574223a2237227d2c7b22736571223a33372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a33382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2238222c226f7574707574223a2238227d2c7b22736571223a33392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a34302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a2239222c226f7574707574223a2239227d2c7b22736571223a34312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a34322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223233222c226f7574707574223a223233227d2c7b22736571223a34332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a34342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223234222c226f7574707574223a223234227d2c7b22736571223a34352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a34362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223130222c226f7574707574223a223130227d2c7b22736571223a34372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a34382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223235222c226f7574707574223a223235227d2c7b22736571223a34392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a35302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223131222c226f7574707574223a223131227d2c7b22736571223a35312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a35322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223236222c226f7574707574223a223236227d2c7b22736571223a35332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a35342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223237222c226f7574707574223a223237227d2c7b22736571223a35352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a35362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223238222c226f7574707574223a223238227d2c7b22736571223a35372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a35382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223239222c226f7574707574223a223239227d2c7b22736571223a35392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a36302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223330222c226f7574707574223a223330227d2c7b22736571223a36312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a36322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223331222c226f7574707574223a223331227d2c7b22736571223a36332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d2c7b22736571223a36342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3132343633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223132222c226f7574707574223a223132227d2c7b22736571223a36352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3134363537395a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 67, '\x5b7b22736571223a36362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3136323636335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3134313633385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223332222c226f7574707574223a223332227d2c7b22736571223a36372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3136323636335a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 69, '\x5b7b22736571223a36382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138313537365a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223438222c226f7574707574223a223438227d2c7b22736571223a36392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138313537365a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 131, '\x5b7b22736571223a37302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223439222c226f7574707574223a223439227d2c7b22736571223a37312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a37322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223530222c226f7574707574223a223530227d2c7b22736571223a37332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a37342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223531222c226f7574707574223a223531227d2c7b22736571223a37352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a37362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223532222c226f7574707574223a223532227d2c7b22736571223a37372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a37382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223533222c226f7574707574223a223533227d2c7b22736571223a37392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a38302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223534222c226f7574707574223a223534227d2c7b22736571223a38312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a38322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223535222c226f7574707574223a223535227d2c7b22736571223a38332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a38342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223536222c226f7574707574223a223536227d2c7b22736571223a38352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a38362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223537222c226f7574707574223a223537227d2c7b22736571223a38372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a38382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223538222c226f7574707574223a223538227d2c7b22736571223a38392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a39302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223539222c226f7574707574223a223539227d2c7b22736571223a39312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a39322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223630222c226f7574707574223a223630227d2c7b22736571223a39332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a39342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223631222c226f7574707574223a223631227d2c7b22736571223a39352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a39362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223632222c226f7574707574223a223632227d2c7b22736571223a39372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a39382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223633222c226f7574707574223a223633227d2c7b22736571223a39392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3130302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223634222c226f7574707574223a223634227d2c7b22736571223a3130312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3130322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223430222c226f7574707574223a223430227d2c7b22736571223a3130332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3130342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223333222c226f7574707574223a223333227d2c7b22736571223a3130352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3130362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223334222c226f7574707574223a223334227d2c7b22736571223a3130372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3130382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223335222c226f7574707574223a223335227d2c7b22736571223a3130392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3131302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223336222c226f7574707574223a223336227d2c7b22736571223a3131312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3131322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223337222c226f7574707574223a223337227d2c7b22736571223a3131332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3131342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223338222c226f7574707574223a223338227d2c7b22736571223a3131352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3131362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223339222c226f7574707574223a223339227d2c7b22736571223a3131372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3131382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223434222c226f7574707574223a223434227d2c7b22736571223a3131392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3132302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223431222c226f7574707574223a223431227d2c7b22736571223a3132312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3132322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223432222c226f7574707574223a223432227d2c7b22736571223a3132332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3132342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223433222c226f7574707574223a223433227d2c7b22736571223a3132352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3132362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223436222c226f7574707574223a223436227d2c7b22736571223a3132372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3132382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223435222c226f7574707574223a223435227d2c7b22736571223a3132392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d2c7b22736571223a3133302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e31373237325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223437222c226f7574707574223a223437227d2c7b22736571223a3133312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3138353930325a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 133, '\x5b7b22736571223a3133322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3139343638375a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3138343134315a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223635222c226f7574707574223a223635227d2c7b22736571223a3133332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3139343638375a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 135, '\x5b7b22736571223a3133342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233323939395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223937222c226f7574707574223a223937227d2c7b22736571223a3133352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233323939395a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 197, '\x5b7b22736571223a3133362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223638222c226f7574707574223a223638227d2c7b22736571223a3133372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3133382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223636222c226f7574707574223a223636227d2c7b22736571223a3133392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3134302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223637222c226f7574707574223a223637227d2c7b22736571223a3134312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3134322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223730222c226f7574707574223a223730227d2c7b22736571223a3134332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3134342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223639222c226f7574707574223a223639227d2c7b22736571223a3134352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3134362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223731222c226f7574707574223a223731227d2c7b22736571223a3134372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3134382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223737222c226f7574707574223a223737227d2c7b22736571223a3134392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3135302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223732222c226f7574707574223a223732227d2c7b22736571223a3135312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3135322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223733222c226f7574707574223a223733227d2c7b22736571223a3135332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3135342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223734222c226f7574707574223a223734227d2c7b22736571223a3135352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3135362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223735222c226f7574707574223a223735227d2c7b22736571223a3135372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3135382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223736222c226f7574707574223a223736227d2c7b22736571223a3135392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3136302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223830222c226f7574707574223a223830227d2c7b22736571223a3136312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3136322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223738222c226f7574707574223a223738227d2c7b22736571223a3136332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3136342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223739222c226f7574707574223a223739227d2c7b22736571223a3136352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3136362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223831222c226f7574707574223a223831227d2c7b22736571223a3136372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3136382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223832222c226f7574707574223a223832227d2c7b22736571223a3136392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3137302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223839222c226f7574707574223a223839227d2c7b22736571223a3137312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38395d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3137322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223833222c226f7574707574223a223833227d2c7b22736571223a3137332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3137342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223834222c226f7574707574223a223834227d2c7b22736571223a3137352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3137362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223835222c226f7574707574223a223835227d2c7b22736571223a3137372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3137382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223836222c226f7574707574223a223836227d2c7b22736571223a3137392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3138302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38375d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223837222c226f7574707574223a223837227d2c7b22736571223a3138312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38375d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3138322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223838222c226f7574707574223a223838227d2c7b22736571223a3138332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3138342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39325d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223932222c226f7574707574223a223932227d2c7b22736571223a3138352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39325d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3138362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39305d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223930222c226f7574707574223a223930227d2c7b22736571223a3138372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39305d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3138382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39315d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223931222c226f7574707574223a223931227d2c7b22736571223a3138392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39315d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3139302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39345d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223934222c226f7574707574223a223934227d2c7b22736571223a3139312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39345d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3139322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39335d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223933222c226f7574707574223a223933227d2c7b22736571223a3139332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39335d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3139342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39355d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223935222c226f7574707574223a223935227d2c7b22736571223a3139352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39355d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d2c7b22736571223a3139362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39365d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3231363030345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223936222c226f7574707574223a223936227d2c7b22736571223a3139372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39365d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3233393631335a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 199, '\x5b7b22736571223a3139382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39385d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3234353939355a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3233383139395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223938222c226f7574707574223a223938227d2c7b22736571223a3139392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39385d2e6c617374222c226174223a22323032362d31322d32355431313a34313a31302e3234353939355a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 200, '\x5b7b22736571223a3230302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39395d2e636f7079222c226174223a22323032362d31322d32355431313a34313a31302e3234373537315a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3234343134395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a223939222c226f7574707574223a223939227d5d');
INSERT INTO public.history VALUES ('01a2ad01-402c-71b0-8620-7de08a797438', 2, '\x5b7b22736571223a322c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d32355431313a34313a31302e3239303631335a222c226e616d65223a226561726c79222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4114-7520-93e2-b3c50a9a894f', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3239323332385a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-411f-778c-81ea-0cc8826c46f7', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3330333438335a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-412a-7b08-82ef-424503effcc2', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3331343730365a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4130-7934-9d9c-1586f48a8760', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3332303538395a222c22696e707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ad01-413e-7f8c-ab1c-9b4c202f1077', 3, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3333343939355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d2c7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3333343939355a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3333343939355a222c226f7574707574223a2231227d2c7b22736571223a332c2274797065223a22737465705f6661696c6564222c2273746570223a2262222c226174223a22323032362d31322d32355431313a34313a31302e3333343939355a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3333343939355a222c226572726f72223a227b5c2263617465676f72795c223a5c226465636c696e65645c222c5c226d6573736167655c223a5c226e6f5c222c5c22737465705c223a5c22625c227d227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4145-72f8-a259-6f8a7c2bf341', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e33343131395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-414a-786c-8c17-bff26c2db324', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3334363533395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-414a-786c-8c17-bff26c2db324', 2, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3335343238395a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3334393133385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a222341766d375a614155467374585249414c4f45674653304955582d7251507a4938222c226f7574707574223a222341766d375a614155467374585249414c4f45674653304955582d7251507a4938227d5d');
INSERT INTO public.history VALUES ('01a2ad01-415e-71e0-b693-a75961e99b10', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e33363631325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-415e-71e0-b693-a75961e99b10', 2, '\x5b7b22736571223a322c2274797065223a22666c6f775f706175736564222c226174223a22323032362d31322d32355431313a34313a31302e3337313133345a227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4166-76f4-bc0c-face1d1ac7aa', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3337343434355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4166-76f4-bc0c-face1d1ac7aa', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3339383133385a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3338383530345a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226f7574707574223a226e756c6c227d2c7b22736571223a332c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d32355431313a34313a31302e3339383133385a222c226f7574707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ad01-4185-7e5c-afd5-feb6fca7ec75', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3430353931395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-419a-7084-b68b-9f4bf01f3739', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3432363033335a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-419a-7084-b68b-9f4bf01f3739', 3, '\x5b7b22736571223a322c2274797065223a22737465705f6661696c6564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3433333236325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3433303238335a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226572726f72223a227b5c2263617465676f72795c223a5c226170706c69636174696f6e5c222c5c226d6573736167655c223a5c22666f722061207265706c61795c222c5c22737465705c223a5c22615c227d227d2c7b22736571223a332c2274797065223a22666c6f775f6661696c6564222c226174223a22323032362d31322d32355431313a34313a31302e3433333236325a222c226572726f72223a227b5c2263617465676f72795c223a5c226170706c69636174696f6e5c222c5c226d6573736167655c223a5c22666f722061207265706c61795c222c5c22737465705c223a5c22615c227d227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41a2-7e68-b224-a2b3f8c495b6', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3433343932325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41a2-7e68-b224-a2b3f8c495b6', 2, '\x5b7b22736571223a322c2274797065223a22636865636b706f696e745f7361766564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3434313837315a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c226e616d65223a227361766564222c226f7574707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41a2-7e68-b224-a2b3f8c495b6', 3, '\x5b7b22736571223a332c2274797065223a227461736b5f73757370656e646564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3434333434345a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3433393334365a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41ac-788c-ba19-f020d30fef93', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3434343534375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41bd-79e8-a935-dd8f5a6db489', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3436313633345a222c22696e707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41bd-79e8-a935-dd8f5a6db489', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3437343534345a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3436353437375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a226e756c6c222c226f7574707574223a226e756c6c227d2c7b22736571223a332c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d32355431313a34313a31302e3437343534345a222c226f7574707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41cf-73bc-ba71-d4b4ad7d02c1', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31302e3437393233395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-41cf-73bc-ba71-d4b4ad7d02c1', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31302e3438363337335a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31302e3438323930345a222c22617474656d7074223a312c22776f726b6572223a22766d3a3131333338222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226f7574707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d2c7b22736571223a332c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d32355431313a34313a31302e3438363337335a222c226f7574707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45c1-7e88-be99-aa2901a419e2', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e34383939335a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45d9-77dc-a7f8-fcf3078eee2d', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e3531333530335a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45d9-77dc-a7f8-fcf3078eee2d', 2, '\x5b7b22736571223a322c2274797065223a227461736b5f6465666572726564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31312e35323039375a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31312e3531383634335a222c22756e74696c223a22323032362d31322d32355431313a34313a34312e35323039375a222c22617474656d7074223a312c22646566657272616c73223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45e4-7108-8266-2143ec53b9c7', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e3532343036365a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45e4-7108-8266-2143ec53b9c7', 2, '\x5b7b22736571223a322c2274797065223a22617474656d70745f6661696c6564222c2273746570223a2261222c226174223a22323032362d31322d32355431313a34313a31312e3533303031325a222c22737461727465645f6174223a22323032362d31322d32355431313a34313a31312e3532373930345a222c22756e74696c223a22323032362d31322d32355431313a34313a34312e3533303031325a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226572726f72223a227b5c2263617465676f72795c223a5c226170706c69636174696f6e5c222c5c226d6573736167655c223a5c22616761696e5c222c5c22737465705c223a5c22615c227d227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45ec-7210-8dcb-af4cecae7288', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e3533323133325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45ed-7dc8-9c9c-67f63a7dd183', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e3533333838325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45f4-70dc-aecd-c41efb3104f7', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e3534303035355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45f9-7724-8980-31e4252074e0', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e3534353435375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ad01-45fc-70f4-bc74-14afe9f55e92', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d32355431313a34313a31312e3534383036315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.inbox VALUES ('01a2ad01-45e4-7108-8266-2143ec53b9c7', 2, '2026-12-25 11:41:41.530012+00', 'timer_fired', '\x7b2274696d6572223a322c22746167223a2261227d');
INSERT INTO public.inbox VALUES ('01a2ad01-45ec-7210-8dcb-af4cecae7288', 1, '2026-12-25 11:41:41.532132+00', 'timer_fired', '\x7b2274696d6572223a312c22746167223a2261227d');
INSERT INTO public.inbox VALUES ('01a2ad01-45ed-7dc8-9c9c-67f63a7dd183', 1, '2026-12-25 11:41:41.533882+00', 'timer_fired', '\x7b2274696d6572223a312c22746167223a22227d');
INSERT INTO public.inbox VALUES ('01a2ad01-45f9-7724-8980-31e4252074e0', 1, '2026-12-25 11:41:11.546798+00', 'call_child', '\x7b2263616c6c223a312c2273746570223a226b6964222c226964223a2263616c6c3a6b6964222c22646566696e6974696f6e223a226563686f222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d');
INSERT INTO public.inbox VALUES ('01a2ad01-45fc-70f4-bc74-14afe9f55e92', 1, '2026-12-25 11:41:41.548061+00', 'timer_fired', '\x7b2274696d6572223a312c22746167223a22227d');
INSERT INTO public.limit_use VALUES ('1:limit:one:', 1, '-infinity');
INSERT INTO public.namespace OVERRIDING SYSTEM VALUE VALUES (1, 'default', '2026-12-25 11:41:09.652373+00', 'c7672ca1-e330-4716-8791-b0c4b97b5169', NULL, NULL);
INSERT INTO public.payload VALUES ('01a2ad01-4023-799c-9469-f632dddc9e79', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-402c-71b0-8620-7de08a797438', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-402f-7df0-b68b-448a22f11598', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-4065-76ac-a52f-fb8a44cee731', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-4114-7520-93e2-b3c50a9a894f', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-411f-778c-81ea-0cc8826c46f7', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-412a-7b08-82ef-424503effcc2', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-413e-7f8c-ab1c-9b4c202f1077', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-4145-72f8-a259-6f8a7c2bf341', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-414a-786c-8c17-bff26c2db324', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-414a-786c-8c17-bff26c2db324', '\x2341766d375a614155467374585249414c4f45674653304955582d7251507a4938', '\x22687474703a2f2f3132372e302e302e313a34343032392f732f41614b744155464b6547794d46375f796243327a4a47647641487369615751694f6a637a4d546b774d6a67304e6a55334d546b7a4d4451324e7977696447563464434936496d4663645441774d44426977366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471534a39644a7a61583338537354797676663758766a3073745122');
INSERT INTO public.payload VALUES ('01a2ad01-415e-71e0-b693-a75961e99b10', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-4166-76f4-bc0c-face1d1ac7aa', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-4185-7e5c-afd5-feb6fca7ec75', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-419a-7084-b68b-9f4bf01f3739', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-41a2-7e68-b224-a2b3f8c495b6', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-41ac-788c-ba19-f020d30fef93', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-41cf-73bc-ba71-d4b4ad7d02c1', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45c1-7e88-be99-aa2901a419e2', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45d9-77dc-a7f8-fcf3078eee2d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45e4-7108-8266-2143ec53b9c7', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45ec-7210-8dcb-af4cecae7288', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45ed-7dc8-9c9c-67f63a7dd183', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45f4-70dc-aecd-c41efb3104f7', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45f9-7724-8980-31e4252074e0', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ad01-45fc-70f4-bc74-14afe9f55e92', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 14, 1, 1, '2026-12-25 11:41:10.127451+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 15, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 16, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 1, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 17, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 2, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 18, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 3, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 19, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 4, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 20, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 5, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 21, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 6, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 22, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 7, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 23, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 8, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 9, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 10, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 24, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 25, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 11, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 26, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 12, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 27, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 28, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 29, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 30, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 31, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 32, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 13, 1, 1, '2026-12-25 11:41:10.144223+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 33, 1, 1, '2026-12-25 11:41:10.161812+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 49, 1, 1, '2026-12-25 11:41:10.180804+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 50, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 51, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 52, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 53, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 54, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 55, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 56, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 57, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 58, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 59, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 60, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 61, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 62, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 63, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 64, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 65, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 41, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 34, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 35, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 36, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 37, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 38, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 39, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 40, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 45, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 42, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 43, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 44, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 47, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 46, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 48, 1, 1, '2026-12-25 11:41:10.185074+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 66, 1, 1, '2026-12-25 11:41:10.193527+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 98, 1, 1, '2026-12-25 11:41:10.227866+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 69, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 67, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 68, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 71, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 70, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 72, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 78, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 73, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 74, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 75, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 76, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 77, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 81, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 79, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 80, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 82, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 83, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 90, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 84, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 85, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 86, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 87, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 88, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 89, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 93, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 91, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 92, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 95, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 94, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 96, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 97, 1, 1, '2026-12-25 11:41:10.238952+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 99, 1, 1, '2026-12-25 11:41:10.245441+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', 100, 1, 1, '2026-12-25 11:41:10.247161+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-414a-786c-8c17-bff26c2db324', 1, 1, 1, '2026-12-25 11:41:10.351628+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-4166-76f4-bc0c-face1d1ac7aa', 1, 1, 1, '2026-12-25 11:41:10.39538+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-419a-7084-b68b-9f4bf01f3739', 1, 1, 1, '2026-12-25 11:41:10.432716+00', 'fail');
INSERT INTO public.receipt VALUES ('01a2ad01-41a2-7e68-b224-a2b3f8c495b6', 1, 1, 1, '2026-12-25 11:41:10.442983+00', 'await');
INSERT INTO public.receipt VALUES ('01a2ad01-41bd-79e8-a935-dd8f5a6db489', 1, 1, 1, '2026-12-25 11:41:10.467346+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-41cf-73bc-ba71-d4b4ad7d02c1', 1, 1, 1, '2026-12-25 11:41:10.485787+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ad01-45d9-77dc-a7f8-fcf3078eee2d', 1, 1, 1, '2026-12-25 11:41:11.520446+00', 'defer');
INSERT INTO public.receipt VALUES ('01a2ad01-45e4-7108-8266-2143ec53b9c7', 1, 1, 1, '2026-12-25 11:41:11.529445+00', 'fail');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x69726f77730000000000', '\x0a01300a01310a01320a01330a01340a01350a01360a01370a01380a01390a0231300a0231310a0231320a0231330a0231340a0231350a0231360a0231370a0231380a0231390a0232300a0232310a0232320a0232330a0232340a0232350a0232360a0232370a0232380a0232390a0233300a0233310a0233320a0233330a0233340a0233350a0233360a0233370a0233380a0233390a0234300a0234310a0234320a0234330a0234340a0234350a0234360a0234370a0234380a0234390a0235300a0235310a0235320a0235330a0235340a0235350a0235360a0235370a0235380a0235390a0236300a0236310a0236320a0236330a0236340a0236350a0236360a0236370a0236380a0236390a0237300a0237310a0237320a0237330a0237340a0237350a0237360a0237370a0237380a0237390a0238300a0238310a0238320a0238330a0238340a0238350a0238360a0238370a0238380a0238390a0239300a0239310a0239320a0239330a0239340a0239350a0239360a0239370a0239380a023939');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000000', '\x080618023201303a01304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000001', '\x0806180228023201313a01314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000002', '\x0806180228043201323a01324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000003', '\x0806180228063201333a01334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000004', '\x0806180228083201343a01344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000005', '\x08061802280a3201353a01354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000006', '\x08061802280c3201363a01364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000007', '\x08061802280e3201373a01374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000008', '\x0806180228103201383a01384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000009', '\x0806180228123201393a01394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000000a', '\x080618022814320231303a0231304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000000b', '\x080618022816320231313a0231314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000000c', '\x080618022818320231323a0231324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000000d', '\x08061802281a320231333a0231334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000000e', '\x08061802281c320231343a0231344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000000f', '\x08061802281e320231353a0231354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000010', '\x080618022820320231363a0231364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000011', '\x080618022822320231373a0231374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000012', '\x080618022824320231383a0231384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000013', '\x080618022826320231393a0231394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000014', '\x080618022828320232303a0232304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000015', '\x08061802282a320232313a0232314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000016', '\x08061802282c320232323a0232324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000017', '\x08061802282e320232333a0232334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000018', '\x080618022830320232343a0232344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000019', '\x080618022832320232353a0232354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000001a', '\x080618022834320232363a0232364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000001b', '\x080618022836320232373a0232374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000001c', '\x080618022838320232383a0232384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000001d', '\x08061802283a320232393a0232394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000001e', '\x08061802283c320233303a0233304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000001f', '\x08061802283e320233313a0233314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b305d2e636f7079', '\x18023201306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31305d2e636f7079', '\x1802320231306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31315d2e636f7079', '\x1802320231316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31325d2e636f7079', '\x1802320231326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31335d2e636f7079', '\x1802320231336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31345d2e636f7079', '\x1802320231346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31355d2e636f7079', '\x1802320231356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31365d2e636f7079', '\x1802320231366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31375d2e636f7079', '\x1802320231376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31385d2e636f7079', '\x1802320231386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000020', '\x080618022840320233323a0233324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000021', '\x080618022842320233333a0233334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000030', '\x080618022860320234383a0234384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000022', '\x080618022844320233343a0233344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000023', '\x080618022846320233353a0233354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000024', '\x080618022848320233363a0233364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000025', '\x08061802284a320233373a0233374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000026', '\x08061802284c320233383a0233384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000027', '\x08061802284e320233393a0233394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000028', '\x080618022850320234303a0234304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000029', '\x080618022852320234313a0234314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000002a', '\x080618022854320234323a0234324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000002b', '\x080618022856320234333a0234334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000002c', '\x080618022858320234343a0234344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000002d', '\x08061802285a320234353a0234354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000002e', '\x08061802285c320234363a0234364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000002f', '\x08061802285e320234373a0234374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000031', '\x080618022862320234393a0234394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000032', '\x080618022864320235303a0235304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000033', '\x080618022866320235313a0235314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000034', '\x080618022868320235323a0235324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000035', '\x08061802286a320235333a0235334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000036', '\x08061802286c320235343a0235344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31395d2e636f7079', '\x1802320231396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b31395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b315d2e636f7079', '\x18023201316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32305d2e636f7079', '\x1802320232306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32315d2e636f7079', '\x1802320232316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32325d2e636f7079', '\x1802320232326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32335d2e636f7079', '\x1802320232336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32345d2e636f7079', '\x1802320232346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32355d2e636f7079', '\x1802320232356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32365d2e636f7079', '\x1802320232366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32375d2e636f7079', '\x1802320232376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32385d2e636f7079', '\x1802320232386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32395d2e636f7079', '\x1802320232396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b32395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b325d2e636f7079', '\x18023201326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33305d2e636f7079', '\x1802320233306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33315d2e636f7079', '\x1802320233316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b335d2e636f7079', '\x18023201336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b345d2e636f7079', '\x18023201346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b355d2e636f7079', '\x18023201356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b365d2e636f7079', '\x18023201366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b375d2e636f7079', '\x18023201376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b385d2e636f7079', '\x18023201386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b395d2e636f7079', '\x18023201396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33325d2e636f7079', '\x1802320233326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34385d2e636f7079', '\x1802320234386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000037', '\x08061802286e320235353a0235354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000038', '\x080618022870320235363a0235364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000039', '\x080618022872320235373a0235374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000040', '\x08061802288001320236343a0236344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33335d2e636f7079', '\x1802320233336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33345d2e636f7079', '\x1802320233346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33355d2e636f7079', '\x1802320233356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33365d2e636f7079', '\x1802320233366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33375d2e636f7079', '\x1802320233376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33385d2e636f7079', '\x1802320233386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33395d2e636f7079', '\x1802320233396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34305d2e636f7079', '\x1802320234306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34315d2e636f7079', '\x1802320234316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34325d2e636f7079', '\x1802320234326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34335d2e636f7079', '\x1802320234336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34345d2e636f7079', '\x1802320234346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34355d2e636f7079', '\x1802320234356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34365d2e636f7079', '\x1802320234366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34375d2e636f7079', '\x1802320234376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34395d2e636f7079', '\x1802320234396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35305d2e636f7079', '\x1802320235306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35315d2e636f7079', '\x1802320235316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35325d2e636f7079', '\x1802320235326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35335d2e636f7079', '\x1802320235336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35345d2e636f7079', '\x1802320235346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35355d2e636f7079', '\x1802320235356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35365d2e636f7079', '\x1802320235366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35375d2e636f7079', '\x1802320235376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35385d2e636f7079', '\x1802320235386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000041', '\x08061802288201320236353a0236354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36355d2e636f7079', '\x1802320236356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000003a', '\x080618022874320235383a0235384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000003b', '\x080618022876320235393a0235394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000003c', '\x080618022878320236303a0236304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000003d', '\x08061802287a320236313a0236314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000003e', '\x08061802287c320236323a0236324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000003f', '\x08061802287e320236333a0236334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b33395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b34395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35395d2e636f7079', '\x1802320235396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b35395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36305d2e636f7079', '\x1802320236306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36315d2e636f7079', '\x1802320236316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36325d2e636f7079', '\x1802320236326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36335d2e636f7079', '\x1802320236336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36345d2e636f7079', '\x1802320236346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000042', '\x08061802288401320236363a0236364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000043', '\x08061802288601320236373a0236374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000044', '\x08061802288801320236383a0236384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000045', '\x08061802288a01320236393a0236394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000046', '\x08061802288c01320237303a0237304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000047', '\x08061802288e01320237313a0237314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000048', '\x08061802289001320237323a0237324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000049', '\x08061802289201320237333a0237334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000004a', '\x08061802289401320237343a0237344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000004b', '\x08061802289601320237353a0237354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000004c', '\x08061802289801320237363a0237364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000004d', '\x08061802289a01320237373a0237374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000004e', '\x08061802289c01320237383a0237384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000004f', '\x08061802289e01320237393a0237394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000050', '\x0806180228a001320238303a0238304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000051', '\x0806180228a201320238313a0238314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000052', '\x0806180228a401320238323a0238324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000053', '\x0806180228a601320238333a0238334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000054', '\x0806180228a801320238343a0238344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000055', '\x0806180228aa01320238353a0238354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000056', '\x0806180228ac01320238363a0238364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000061', '\x0806180228c201320239373a0239374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39375d2e636f7079', '\x1802320239376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000057', '\x0806180228ae01320238373a0238374804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000058', '\x0806180228b001320238383a0238384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000059', '\x0806180228b201320238393a0238394804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000005a', '\x0806180228b401320239303a0239304804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000005b', '\x0806180228b601320239313a0239314804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000005c', '\x0806180228b801320239323a0239324804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000005d', '\x0806180228ba01320239333a0239334804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000005e', '\x0806180228bc01320239343a0239344804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f7773000000005f', '\x0806180228be01320239353a0239354804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000060', '\x0806180228c001320239363a0239364804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36365d2e636f7079', '\x1802320236366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36375d2e636f7079', '\x1802320236376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36385d2e636f7079', '\x1802320236386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36395d2e636f7079', '\x1802320236396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b36395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37305d2e636f7079', '\x1802320237306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37315d2e636f7079', '\x1802320237316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37325d2e636f7079', '\x1802320237326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37335d2e636f7079', '\x1802320237336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37345d2e636f7079', '\x1802320237346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37355d2e636f7079', '\x1802320237356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37365d2e636f7079', '\x1802320237366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37375d2e636f7079', '\x1802320237376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37385d2e636f7079', '\x1802320237386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37395d2e636f7079', '\x1802320237396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b37395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38305d2e636f7079', '\x1802320238306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38315d2e636f7079', '\x1802320238316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38325d2e636f7079', '\x1802320238326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38335d2e636f7079', '\x1802320238336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38345d2e636f7079', '\x1802320238346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38355d2e636f7079', '\x1802320238356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38365d2e636f7079', '\x1802320238366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38375d2e636f7079', '\x1802320238376002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38385d2e636f7079', '\x1802320238386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38395d2e636f7079', '\x1802320238396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b38395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39305d2e636f7079', '\x1802320239306002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39315d2e636f7079', '\x1802320239316002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39325d2e636f7079', '\x1802320239326002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39335d2e636f7079', '\x1802320239336002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39345d2e636f7079', '\x1802320239346002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39355d2e636f7079', '\x1802320239356002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39365d2e636f7079', '\x1802320239366002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000062', '\x0806180228c401320239383a0239384804');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f7773', '\x100c20808008400248c80150aeea9ccef9dcb1068802c801900240a002c601b202021002c002c801c80202d002c801d802be04');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39385d2e636f7079', '\x1802320239386002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x6c726f77730000000063', '\x0806100c28c601320239393a02393940024802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x71676f', '\x1a0d726f77735b39395d2e6c617374220d726f77735b39395d2e6c617374');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39395d2e636f7079', '\x1802320239396002');
INSERT INTO public.record VALUES ('01a2ad01-4069-71bc-8816-2396133a3839', '\x73726f77735b39395d2e6c617374', '\x100c280250a6a2accef9dcb106b201067369676e616cba0102676fc001a6a2accef9dcb106');
INSERT INTO public.river_job VALUES (2, 'scheduled', 0, 32767, NULL, '2026-12-25 11:41:10.497335+00', NULL, '2026-12-25 11:41:40.497335+00', 1, '{"keys": "AaKtAUHPc7y6cdS0rX0CwQAAAAA=", "turn": 1, "origin": "http://127.0.0.1:44591"}', NULL, NULL, 'send_webhooks', '{}', 'deliveries', '{}', NULL, NULL);
INSERT INTO public.river_migration VALUES ('main', 1, '2026-12-25 11:41:09.577792+00');
INSERT INTO public.river_migration VALUES ('main', 2, '2026-12-25 11:41:09.583584+00');
INSERT INTO public.river_migration VALUES ('main', 3, '2026-12-25 11:41:09.595967+00');
INSERT INTO public.river_migration VALUES ('main', 4, '2026-12-25 11:41:09.597873+00');
INSERT INTO public.river_migration VALUES ('main', 5, '2026-12-25 11:41:09.605379+00');
INSERT INTO public.river_migration VALUES ('main', 6, '2026-12-25 11:41:09.621656+00');
INSERT INTO public.river_migration VALUES ('main', 7, '2026-12-25 11:41:09.626422+00');
INSERT INTO public.river_migration VALUES ('main', 8, '2026-12-25 11:41:09.640106+00');
INSERT INTO public.river_queue VALUES ('upkeep', '2026-12-25 11:41:10.000675+00', '{}', NULL, '2026-12-25 11:41:10.000675+00');
INSERT INTO public.river_queue VALUES ('deliveries', '2026-12-25 11:41:10.00409+00', '{}', NULL, '2026-12-25 11:41:10.00409+00');
INSERT INTO public.route VALUES ('\x01709e80c88487a2', '', '{}', '', '', '2026-12-25 11:41:10.06415+00');
INSERT INTO public.route VALUES ('\x01fbaf2b2578100c', 'echo', '{}', '', '', '2026-12-25 11:41:10.121636+00');
INSERT INTO public.route VALUES ('\x0160c8b630f46d82', 'saga', '{}', '', '', '2026-12-25 11:41:10.335338+00');
INSERT INTO public.route VALUES ('\x01fb02c1de74c29c', 'unclaimed', '{}', '', '', '2026-12-25 11:41:10.341684+00');
INSERT INTO public.route VALUES ('\x014d1b8e1e7ae4fe', 'paused', '{}', '', '', '2026-12-25 11:41:10.366382+00');
INSERT INTO public.route VALUES ('\x01077d853c21ade4', 'spender', '{}', '', '', '2026-12-25 11:41:10.374991+00');
INSERT INTO public.route VALUES ('\x0151dd11568445d9', 'failed', '{}', '', '', '2026-12-25 11:41:10.426262+00');
INSERT INTO public.route VALUES ('\x0146f023ed4be09d', 'code', '{}', '', '', '2026-12-25 11:41:10.435143+00');
INSERT INTO public.route VALUES ('\x0157bcafba0c3bec', 'leased', '{}', '', '', '2026-12-25 11:41:10.444726+00');
INSERT INTO public.route VALUES ('\x01c2eafa8a75047e', 'orphaned', '{}', '', '', '2026-12-25 11:41:11.501832+00');
INSERT INTO public.route VALUES ('\x01324be19f8a0a0b', 'deferred', '{}', '', '', '2026-12-25 11:41:11.513824+00');
INSERT INTO public.route VALUES ('\x012c2e0cddf11f33', 'retry', '{}', '', '', '2026-12-25 11:41:11.524392+00');
INSERT INTO public.rule VALUES ('1:limit:shut', '{"concurrency": 0}', '\x7b22636f6e63757272656e6379223a307d', 0, '2026-12-25 11:41:10.006203+00');
INSERT INTO public.rule VALUES ('1:limit:one', '{"concurrency": 1}', '\x7b22636f6e63757272656e6379223a317d', 0, '2026-12-25 11:41:10.029218+00');
INSERT INTO public.rule VALUES ('1:budget:tokens', '{"dimensions": {"tokens": {"hard": 10}}, "on_exhausted": "defer"}', '\x7b2264696d656e73696f6e73223a7b22746f6b656e73223a7b2268617264223a31307d7d2c226f6e5f657868617573746564223a226465666572227d', 0, '2026-12-25 11:41:10.033052+00');
INSERT INTO public.schedule VALUES (1, 'nightly', '0 3 * * *', 'Europe/Paris', '\x7b22646566696e6974696f6e223a226563686f227d', 'allow', 'latest', true, NULL, NULL, NULL, NULL, '2026-12-25 11:41:10.047263+00', '2026-12-25 11:41:10.047263+00');
INSERT INTO public.secret VALUES (1, 'pay', '\x1650a013b3f12dee8cf9da7631d31a6b6070fae71db1da0745f28a764036b85fbc9a59b92c79bd8957ba95', 1, '2026-12-25 11:41:10.037571+00', '2026-12-25 11:41:10.037571+00');
INSERT INTO public.secret_key VALUES (true, '\x4f10f75ead4767c94695045a9a0c088a0b684a327c81f539a569f120de57ba09');
INSERT INTO public.sluice_migration VALUES (1, 0, true, '2026-12-25 11:41:09.643359');
INSERT INTO public.sluice_migration VALUES (2, 1, true, '2026-12-25 11:41:09.652373');
INSERT INTO public.sluice_migration VALUES (3, 2, true, '2026-12-25 11:41:09.669906');
INSERT INTO public.sluice_migration VALUES (4, 3, true, '2026-12-25 11:41:09.689949');
INSERT INTO public.sluice_migration VALUES (5, 4, true, '2026-12-25 11:41:09.704681');
INSERT INTO public.sluice_migration VALUES (6, 5, true, '2026-12-25 11:41:09.73195');
INSERT INTO public.sluice_migration VALUES (7, 6, true, '2026-12-25 11:41:09.736206');
INSERT INTO public.sluice_migration VALUES (8, 7, true, '2026-12-25 11:41:09.741577');
INSERT INTO public.sluice_migration VALUES (9, 8, true, '2026-12-25 11:41:09.744422');
INSERT INTO public.sluice_migration VALUES (10, 9, true, '2026-12-25 11:41:09.748493');
INSERT INTO public.sluice_migration VALUES (11, 10, true, '2026-12-25 11:41:09.755803');
INSERT INTO public.sluice_migration VALUES (12, 11, true, '2026-12-25 11:41:09.759136');
INSERT INTO public.stream VALUES ('01a2ad01-41ac-788c-ba19-f020d30fef93', 1, 0, 1, 10000, 0, NULL, true, NULL);
INSERT INTO public.stream_era VALUES (true, '13101681-edb5-4ba8-9633-bf2914263e33');
INSERT INTO public.stream_event VALUES ('01a2ad01-41ac-788c-ba19-f020d30fef93', 1, 1, 'frame', '\x7b2273746570223a2261222c22617474656d7074223a312c2264617461223a227265636f72646564206672616d65227d');
INSERT INTO public.stream_writer VALUES ('01a2ad01-41ac-788c-ba19-f020d30fef93', '\xca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb', 1, 1, 1, 0, '{1,1}');
INSERT INTO public.task VALUES ('01a2ad01-402f-7df0-b68b-448a22f11598', 1, '2026-12-25 11:41:10.066494+00', '2026-12-25 11:41:10.066494+00', NULL, 2289513807303868417, '2026-12-25 11:41:10.090311+00', 0, NULL, NULL, 1, 1, 51, 'held', false, false, 'f82122e8-ef17-a735-4171-4f8b058ffa76', '\x01709e80c88487a2', '\x000000017fffffff00000000000000000003067291aae53e', 'a', '', '', '{1:limit:one:}', NULL, '\x', '\x7b22666c6f775f6964223a22686f6c64222c22617474656d7074223a302c226964656d706f74656e63795f6b6579223a22227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-4114-7520-93e2-b3c50a9a894f', 1, '2026-12-25 11:41:10.293484+00', '2026-12-25 11:41:10.293484+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 56, 'gated', false, false, 'f82122e8-ef17-a735-4171-4f8b058ffa76', '\x01709e80c88487a2', '\x000000017fffffff00000000000000000003067291ae5bec', 'a', '', '', '{1:limit:one:}', NULL, '\x', '\x7b22666c6f775f6964223a2268656c642d6261636b222c22617474656d7074223a302c226964656d706f74656e63795f6b6579223a22227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-411f-778c-81ea-0cc8826c46f7', 1, '2026-12-25 11:41:10.30458+00', '2026-12-25 11:41:10.30458+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 531, 'gated', false, false, '1e2ddfc2-8137-0d06-c221-ccb0800f6574', '\x01fbaf2b2578100c', '\x000000017fffffff00000000000000000003067291ae8744', 'a', 'echo', '', '{1:limit:shut:k}', NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226c696d6974222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2237623332353463342d626563342d346133652d623130632d626339353037646235373334227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-413e-7f8c-ab1c-9b4c202f1077', 281474976710657, '2026-12-25 11:41:10.336316+00', '2026-12-25 11:41:10.336316+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 91, 'ready', false, false, NULL, '\x0160c8b630f46d82', '\x000000017fffffff00000000000000000003067291af033c', 'a.compensate.undo', 'saga', '', NULL, NULL, '\x6e756c6c', '\x7b22666c6f775f6964223a2273616761222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2236326466633032302d306364352d343231632d623061332d653832383037373866643865227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-4145-72f8-a259-6f8a7c2bf341', 1, '2026-12-25 11:41:10.342489+00', '2026-12-25 11:41:10.342489+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 535, 'ready', false, false, NULL, '\x01fb02c1de74c29c', '\x000000017fffffff00000000000000000003067291af1b59', 'a', 'unclaimed', '', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22756e636c61696d6564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2239346434346430322d393033622d343364302d396231302d623366363162623062366138227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-415e-71e0-b693-a75961e99b10', 1, '2026-12-25 11:41:10.36955+00', '2026-12-25 11:41:10.36955+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 532, 'paused', true, false, NULL, '\x014d1b8e1e7ae4fe', '\x000000017fffffff00000000000000000003067291af850e', 'a', 'paused', '', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22706175736564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2232306533643935362d653062332d343262392d623036332d643831336539663033343539227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-4185-7e5c-afd5-feb6fca7ec75', 1, '2026-12-25 11:41:10.408146+00', '2026-12-25 11:41:10.408146+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 532, 'gated', false, false, '031fc7eb-aff6-c2ab-b737-807efd71c281', '\x01fbaf2b2578100c', '\x000000017fffffff00000000000000000003067291b01bd2', 'a', 'echo', '', '{1:budget:tokens:acme}', NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22627564676574222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2230373533316261322d653166322d343534342d386162342d393365643462333337656530227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-41ac-788c-ba19-f020d30fef93', 1, '2026-12-25 11:41:10.445839+00', '2026-12-25 11:41:10.445839+00', NULL, 3240964873076779262, '2026-12-25 11:41:10.448322+00', 1576800000000, '2076-12-12 11:41:10.448322+00', NULL, 1, 1, 532, 'running', false, false, NULL, '\x0157bcafba0c3bec', '\x000000017fffffff00000000000000000003067291b0af0f', 'a', 'leased', 'tester', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226c6561736564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2266633666343833322d376330372d343032342d616262612d663734393439393864353739227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-45c1-7e88-be99-aa2901a419e2', 1, '2026-12-25 11:41:11.50595+00', '2026-12-25 11:41:11.50595+00', NULL, 589912664427602067, '2026-12-25 11:41:11.510388+00', 30000, '2026-12-25 11:41:41.510388+00', NULL, 1, 1, 534, 'running', false, false, NULL, '\x01c2eafa8a75047e', '\x000000017fffffff00000000000000000003067291c0dc1e', 'a', 'orphaned', 'tester', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226f727068616e6564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2233323064373231332d353365312d343738372d613939362d373831333466303263346434227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-45d9-77dc-a7f8-fcf3078eee2d', 1, '2026-12-25 11:41:11.522814+00', '2026-12-25 11:41:41.522796+00', NULL, 1734573503426338195, '2026-12-25 11:41:11.518643+00', 30000, NULL, NULL, 1, 1, 534, 'timed', false, false, NULL, '\x01324be19f8a0a0b', '\x000000017fffffff000000000000000000030672938ae16c', 'a', 'deferred', 'tester', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226465666572726564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2264663566626634322d656335342d343432322d386535362d633438373935363537306235227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ad01-45f4-70dc-aecd-c41efb3104f7', 1, '2026-12-25 11:41:11.5426+00', '2026-12-25 11:41:11.5426+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 532, 'ready', false, false, NULL, '\x01fbaf2b2578100c', '\x000000017fffffff00000000000000000003067291c16b48', 'a', 'echo', '', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22717565756564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2230343436383564622d343039632d343839642d386531372d386133396231366631646562227d', NULL, NULL);
INSERT INTO public.worker VALUES (0, 'da7aa8d5-386e-4872-64f9-68a5dcdd0e1f', 'vm:11338', '{echo,http}', '{}', '', '', '2026-12-25 11:41:09.99154+00');
INSERT INTO public.worker VALUES (1, '3abb7c56-4e21-080b-3b8c-dd4084b299a9', 'tester', '{spender}', '{}', '', '', '2026-12-25 11:41:10.377261+00');
INSERT INTO public.worker VALUES (1, 'f3383ec8-9dd1-d757-2c6e-86d6c3f480ae', 'tester', '{failed}', '{}', '', '', '2026-12-25 11:41:10.42833+00');
INSERT INTO public.worker VALUES (1, '658b121b-57b3-9d68-1594-adbda93eff8a', 'tester', '{code}', '{}', '', '', '2026-12-25 11:41:10.437911+00');
INSERT INTO public.worker VALUES (1, '564b8481-26f6-4a1c-bede-2de473aa831f', 'tester', '{leased}', '{}', '', '', '2026-12-25 11:41:10.447189+00');
INSERT INTO public.worker VALUES (1, '9e935348-1829-83f8-3355-0e068ce76854', 'tester', '{orphaned}', '{}', '', '', '2026-12-25 11:41:11.509213+00');
INSERT INTO public.worker VALUES (1, '2fecacc4-e593-e78d-9aaa-485e15406e30', 'tester', '{deferred}', '{}', '', '', '2026-12-25 11:41:11.51679+00');
INSERT INTO public.worker VALUES (1, '24201f43-4dd7-7fec-be0a-c7bb9c8d7b26', 'tester', '{retry}', '{}', '', '', '2026-12-25 11:41:11.526897+00');
SELECT pg_catalog.setval('public.inbox_message_id', -1, true);
SELECT pg_catalog.setval('public.namespace_id_seq', 1, true);
SELECT pg_catalog.setval('public.river_job_id_seq', 2, true);
SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);
SELECT pg_catalog.setval('public.sluice_migration_id_seq', 12, true);
ALTER TABLE ONLY public.admission
    ADD CONSTRAINT admission_pkey PRIMARY KEY (key, admitted_at);
ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_pkey PRIMARY KEY (namespace_id, id);
ALTER TABLE ONLY public.budget_use
    ADD CONSTRAINT budget_use_pkey PRIMARY KEY (key, dimension);
ALTER TABLE ONLY public.definition
    ADD CONSTRAINT definition_pkey PRIMARY KEY (namespace_id, name, version);
ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_pkey PRIMARY KEY (flow_uid, replays);
ALTER TABLE ONLY public.flow
    ADD CONSTRAINT flow_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.gate_key
    ADD CONSTRAINT gate_key_pkey PRIMARY KEY (key, gate_id);
ALTER TABLE ONLY public.gate_line
    ADD CONSTRAINT gate_line_pkey PRIMARY KEY (key, route);
ALTER TABLE ONLY public.gate
    ADD CONSTRAINT gate_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (flow_uid, last_seq);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (flow_uid, id);
ALTER TABLE ONLY public.limit_use
    ADD CONSTRAINT limit_use_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.namespace
    ADD CONSTRAINT namespace_name_key UNIQUE (name);
ALTER TABLE ONLY public.namespace
    ADD CONSTRAINT namespace_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payload
    ADD CONSTRAINT payload_pkey PRIMARY KEY (flow_uid, ref);
ALTER TABLE ONLY public.receipt
    ADD CONSTRAINT receipt_pkey PRIMARY KEY (flow_uid, seq, epoch);
ALTER TABLE ONLY public.record
    ADD CONSTRAINT record_pkey PRIMARY KEY (flow_uid, key);
ALTER TABLE ONLY public.refusal
    ADD CONSTRAINT refusal_pkey PRIMARY KEY (namespace_id, key);
ALTER TABLE ONLY public.retention_cursor
    ADD CONSTRAINT retention_cursor_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.retention_recheck
    ADD CONSTRAINT retention_recheck_pkey PRIMARY KEY (flow_uid);
ALTER TABLE ONLY public.river_job
    ADD CONSTRAINT river_job_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.river_leader
    ADD CONSTRAINT river_leader_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.river_migration
    ADD CONSTRAINT river_migration_pkey1 PRIMARY KEY (line, version);
ALTER TABLE ONLY public.river_notification
    ADD CONSTRAINT river_notification_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.river_queue
    ADD CONSTRAINT river_queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.rule_override
    ADD CONSTRAINT rule_override_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.rule
    ADD CONSTRAINT rule_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (namespace_id, name);
ALTER TABLE ONLY public.secret_key
    ADD CONSTRAINT secret_key_pkey PRIMARY KEY (sole);
ALTER TABLE ONLY public.secret
    ADD CONSTRAINT secret_pkey PRIMARY KEY (namespace_id, name);
ALTER TABLE ONLY public.sluice_migration
    ADD CONSTRAINT sluice_migration_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stream_era
    ADD CONSTRAINT stream_era_pkey PRIMARY KEY (sole);
ALTER TABLE ONLY public.stream_event
    ADD CONSTRAINT stream_event_pkey PRIMARY KEY (flow_uid, id);
ALTER TABLE ONLY public.stream
    ADD CONSTRAINT stream_pkey PRIMARY KEY (flow_uid);
ALTER TABLE ONLY public.stream_writer
    ADD CONSTRAINT stream_writer_pkey PRIMARY KEY (flow_uid, step_hash);
ALTER TABLE ONLY public.task
    ADD CONSTRAINT task_pkey PRIMARY KEY (flow_uid, seq);
ALTER TABLE ONLY public.worker
    ADD CONSTRAINT worker_pkey PRIMARY KEY (namespace_id, id);
CREATE INDEX admission_by_age ON public.admission USING btree (forget_at);
CREATE INDEX budget_use_by_reset ON public.budget_use USING btree (resets_at);
CREATE INDEX delivery_by_status ON public.delivery USING btree (namespace_id, status, created_at);
CREATE UNIQUE INDEX flow_by_coalesce_key ON public.flow USING btree (namespace_id, coalesce_key) WHERE (coalesce_key IS NOT NULL);
CREATE INDEX flow_by_definition ON public.flow USING btree (namespace_id, definition, status, uid) WHERE (definition IS NOT NULL);
CREATE INDEX flow_by_finish ON public.flow USING btree (finished_at, uid) WHERE (finished_at IS NOT NULL);
CREATE UNIQUE INDEX flow_by_id ON public.flow USING btree (namespace_id, id);
CREATE UNIQUE INDEX flow_by_idempotency_key ON public.flow USING btree (namespace_id, idempotency_key) WHERE (idempotency_key IS NOT NULL);
CREATE INDEX flow_by_label ON public.flow USING gin (labels jsonb_path_ops) WHERE (labels IS NOT NULL);
CREATE INDEX flow_by_parent ON public.flow USING btree (parent_uid, uid) WHERE (parent_uid IS NOT NULL);
CREATE INDEX flow_by_status ON public.flow USING btree (namespace_id, status, uid) WHERE (status IS NOT NULL);
CREATE INDEX flow_erased ON public.flow USING btree (uid) WHERE erased;
CREATE INDEX gate_in_line ON public.gate USING btree (line_key, route, place);
CREATE INDEX gate_note_by_route ON public.gate_note USING btree (route, namespace_id) WITH (deduplicate_items=off);
CREATE INDEX inbox_by_due ON public.inbox USING btree (due_at);
CREATE INDEX key_note_by_namespace ON public.key_note USING btree (namespace_id) WITH (deduplicate_items=off);
CREATE INDEX line_open ON public.gate_line USING btree (route, place) WHERE (opens_at IS NULL);
CREATE INDEX line_shut ON public.gate_line USING btree (route, opens_at) WITH (deduplicate_items=off) WHERE (opens_at IS NOT NULL);
CREATE INDEX retention_recheck_by_due ON public.retention_recheck USING btree (check_at);
CREATE INDEX river_job_args_index ON public.river_job USING gin (args);
CREATE INDEX river_job_kind ON public.river_job USING btree (kind);
CREATE INDEX river_job_metadata_index ON public.river_job USING gin (metadata);
CREATE INDEX river_job_prioritized_fetching_index ON public.river_job USING btree (state, queue, priority, scheduled_at, id);
CREATE INDEX river_job_state_and_finalized_at_index ON public.river_job USING btree (state, finalized_at) WHERE (finalized_at IS NOT NULL);
CREATE UNIQUE INDEX river_job_unique_idx ON public.river_job USING btree (unique_key) WHERE ((unique_key IS NOT NULL) AND (unique_states IS NOT NULL) AND public.river_job_state_in_bitmask(unique_states, state));
CREATE INDEX river_notification_created_at_idx ON public.river_notification USING btree (created_at);
CREATE INDEX river_notification_topic_id_idx ON public.river_notification USING btree (topic, id);
CREATE INDEX route_by_activity ON public.route USING btree (activity, id);
CREATE INDEX schedule_by_due ON public.schedule USING btree (next_at) WHERE (next_at IS NOT NULL);
CREATE INDEX stream_buffered ON public.stream USING btree (buffered_in) WHERE (buffered_in IS NOT NULL);
CREATE INDEX stream_by_expiry ON public.stream USING btree (expiry_check_at) WHERE (expiry_check_at IS NOT NULL);
CREATE INDEX task_gated ON public.task USING btree (gate_id, place) WHERE (state = 'gated'::public.task_state);
CREATE INDEX task_ready ON public.task USING btree (route, place) WHERE (state = 'ready'::public.task_state);
CREATE INDEX task_running ON public.task USING btree (claim_token) WHERE (state = 'running'::public.task_state);
CREATE INDEX task_timed ON public.task USING btree (route, visible_at) WHERE (state = 'timed'::public.task_state);
CREATE TRIGGER note_ended AFTER DELETE ON public.task FOR EACH ROW WHEN ((old.gate_id IS NOT NULL)) EXECUTE FUNCTION public.note_task();
CREATE TRIGGER note_moved AFTER UPDATE OF state ON public.task FOR EACH ROW WHEN (((new.gate_id IS NOT NULL) AND (new.state <> ALL (ARRAY['running'::public.task_state, 'held'::public.task_state])))) EXECUTE FUNCTION public.note_task();
CREATE TRIGGER note_queued AFTER INSERT ON public.task FOR EACH ROW WHEN ((new.gate_id IS NOT NULL)) EXECUTE FUNCTION public.note_task();
ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
ALTER TABLE ONLY public.definition
    ADD CONSTRAINT definition_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
ALTER TABLE ONLY public.schedule
    ADD CONSTRAINT schedule_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
ALTER TABLE ONLY public.secret
    ADD CONSTRAINT secret_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
