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
CREATE TYPE public.sluice_c3ae2ad7edbd_live_xacts AS (
	server numeric,
	notes int8multirange,
	active_lines int8multirange,
	idle_lines int8multirange
);
CREATE TYPE public.sluice_c3ae2ad7edbd_place_range AS (
	route bytea,
	since bytea,
	until bytea,
	visible_by bytea
);
CREATE TYPE public.sluice_c3ae2ad7edbd_claim AS (
	token bigint,
	first_ordinals integer[],
	workers text[],
	leases_ms bigint[],
	granted integer,
	bytes_left bigint,
	effort_left integer,
	incomplete boolean,
	turns jsonb,
	skipped_places bytea[],
	locked_namespaces integer[],
	live public.sluice_c3ae2ad7edbd_live_xacts,
	few_lines boolean,
	class bytea,
	ranges public.sluice_c3ae2ad7edbd_place_range[],
	line_ranges public.sluice_c3ae2ad7edbd_place_range[]
);
CREATE TYPE public.sluice_c3ae2ad7edbd_claim_batch AS (
	token bigint,
	try integer,
	wanted integer,
	max_bytes integer,
	first_ordinals integer[],
	workers text[],
	leases_ms bigint[]
);
CREATE TYPE public.sluice_c3ae2ad7edbd_claim_cursor AS (
	turns jsonb,
	deferred_since timestamp with time zone,
	live_xacts text,
	live_routes bytea[],
	live_since bytea[],
	live_until bytea[]
);
CREATE TYPE public.sluice_c3ae2ad7edbd_claim_filter AS (
	namespace integer,
	activities text[],
	capabilities text[],
	locality text,
	isolation text,
	skipped_groups bytea[],
	locality_wait_ms integer
);
CREATE TYPE public.sluice_c3ae2ad7edbd_event_work AS (
	woken uuid[],
	triggered boolean,
	more boolean
);
CREATE TYPE public.sluice_c3ae2ad7edbd_key_status AS (
	key text,
	room integer,
	opens_at timestamp with time zone,
	refusal text,
	why text,
	figures jsonb,
	admitted bigint
);
CREATE TYPE public.sluice_c3ae2ad7edbd_matched_routes AS (
	ranges public.sluice_c3ae2ad7edbd_place_range[],
	gated bytea[],
	next_due timestamp with time zone,
	woke_late boolean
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
    turns jsonb DEFAULT '{}'::jsonb NOT NULL,
    xact bigint DEFAULT ((pg_current_xact_id())::text)::bigint NOT NULL,
    gate_places bytea[]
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
ALTER TABLE ONLY public.route REPLICA IDENTITY FULL;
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
    UPDATE gate_line SET opens_at = opens, head = least(head, g.place) WHERE key = g.line_key AND route = g.route;
    IF NOT FOUND THEN
        INSERT INTO gate_line (key, route, namespace_id, opens_at, head, place)
        VALUES (g.line_key, g.route, g.namespace_id, opens, g.place, g.place);
    END IF;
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
CREATE FUNCTION public.set_line_xact() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.xact := pg_current_xact_id()::text::bigint;
    NEW.gate_places := NULL;
    RETURN NEW;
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
CREATE FUNCTION public.sluice_c3ae2ad7edbd_admission_lock_id() RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN 1936487781;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_advance_events(ns integer) RETURNS TABLE(woken integer, triggered boolean, more boolean)
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_woken constant integer := 512;
    work   sluice_c3ae2ad7edbd_event_work := ROW('{}', false, false);
    fanout record;
    wake   record;
BEGIN
    PERFORM pg_advisory_xact_lock(sluice_c3ae2ad7edbd_event_lock_class(), ns);
    work := sluice_c3ae2ad7edbd_store_staged_events(ns, work);
    FOR fanout IN SELECT * FROM sluice_event_fanout f WHERE f.namespace_id = ns ORDER BY f.position LIMIT max_woken LOOP
        EXIT WHEN cardinality(work.woken) >= max_woken;
        CONTINUE WHEN sluice_c3ae2ad7edbd_now_micros() - fanout.woke_at < 1000000 AND EXISTS (
            SELECT FROM sluice_subscription s WHERE s.topic = fanout.topic AND s.woken AND s.after >= fanout.last_resume OFFSET max_woken / 2);
        wake := sluice_c3ae2ad7edbd_wake_subscriptions(ns, fanout.topic, fanout.resume, fanout.position, max_woken - cardinality(work.woken));
        work.woken := work.woken || wake.flows;
        IF wake.resume IS NULL THEN
            DELETE FROM sluice_event_fanout f WHERE f.namespace_id = ns AND f.position = fanout.position;
        ELSE
            UPDATE sluice_event_fanout f SET resume = wake.resume, last_resume = f.resume, woke_at = sluice_c3ae2ad7edbd_now_micros()
            WHERE f.namespace_id = ns AND f.position = fanout.position;
        END IF;
    END LOOP;
    RETURN QUERY SELECT cardinality(work.woken), work.triggered, work.more OR EXISTS (SELECT FROM sluice_event_fanout f WHERE f.namespace_id = ns);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_advance_gate(g public.gate, since bytea, served bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    moved_to bytea;
BEGIN
    SELECT place INTO moved_to FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= since ORDER BY place LIMIT 1;
    IF moved_to = g.place OR moved_to IS NULL AND sluice_c3ae2ad7edbd_is_parked(g.place) THEN
        RETURN;
    END IF;
    moved_to := coalesce(moved_to, sluice_c3ae2ad7edbd_parked_place(clock_timestamp()));
    UPDATE gate SET place = moved_to WHERE ctid = sluice_c3ae2ad7edbd_gate_row(g.id);
    PERFORM sluice_c3ae2ad7edbd_refresh_line(g.line_key, g.route, g.place, moved_to, served);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_all_gate_notes(xacts int8multirange, most integer) RETURNS TABLE(namespace_id integer)
    LANGUAGE sql STABLE
    AS $$
    SELECT n.namespace_id FROM unnest(xacts) x, LATERAL (
        SELECT namespace_id FROM gate_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_all_key_notes(xacts int8multirange, most integer) RETURNS TABLE(namespace_id integer)
    LANGUAGE sql STABLE
    AS $$
    SELECT n.namespace_id FROM unnest(xacts) x, LATERAL (
        SELECT namespace_id FROM key_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;
CREATE TABLE public.key_note (
    namespace_id integer NOT NULL,
    freed integer DEFAULT 0 NOT NULL,
    noted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    held_until timestamp with time zone,
    key text NOT NULL COLLATE pg_catalog."C",
    flow_uid uuid,
    step text,
    dimension text COLLATE pg_catalog."C",
    amount numeric,
    xact bigint DEFAULT ((pg_current_xact_id())::text)::bigint NOT NULL,
    failed_claim timestamp with time zone
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
ALTER TABLE ONLY public.key_note REPLICA IDENTITY FULL;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_apply_charge(note public.key_note) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    figures jsonb := sluice_c3ae2ad7edbd_figures_of(note.key);
    soft    numeric := figures #>> ARRAY['dimensions', note.dimension, 'soft'];
    ends_at timestamptz := sluice_c3ae2ad7edbd_next_reset(figures, note.noted_at); -- the charge's period
    use_row tid := sluice_c3ae2ad7edbd_budget_use_row(note.key, note.dimension);
    total   numeric;
BEGIN
    IF figures IS NULL THEN
        RETURN;
    END IF;
    UPDATE budget_use SET amount = note.amount + CASE WHEN resets_at > note.noted_at THEN amount ELSE 0 END, resets_at = ends_at
    WHERE ctid = use_row AND greatest(resets_at, ends_at) = ends_at -- a late note from an earlier period counts for nothing
    RETURNING amount INTO total;
    IF NOT FOUND THEN
        INSERT INTO budget_use VALUES (note.key, note.dimension, note.amount, ends_at) ON CONFLICT DO NOTHING RETURNING amount INTO total;
    END IF;
    IF total >= soft AND (total - note.amount < soft OR total = note.amount) THEN
        UPDATE rule SET soft_reached = soft_reached + 1 WHERE id = sluice_c3ae2ad7edbd_rule_id_of(note.key);
        INSERT INTO inbox (flow_uid, namespace_id, kind, body) VALUES (note.flow_uid, note.namespace_id, 'soft_budget_reached', convert_to(
            json_build_object('step', note.step, 'budget', sluice_c3ae2ad7edbd_display_name(note.key), 'dimension', note.dimension)::text, 'UTF8'));
    END IF;
    IF total >= (figures #>> ARRAY['dimensions', note.dimension, 'hard'])::numeric AND figures ->> 'on_exhausted' = 'fail' THEN
        INSERT INTO refusal VALUES (note.namespace_id, note.key) ON CONFLICT DO NOTHING;
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_apply_key_notes(namespace integer, xacts int8multirange) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    notes  key_note[];
    change record;
BEGIN
    WITH taken AS (DELETE FROM key_note n WHERE ctid = ANY (ARRAY(SELECT note_row FROM sluice_c3ae2ad7edbd_key_notes_of(namespace, xacts, NULL))) RETURNING n)
    SELECT array_agg(n) INTO notes FROM taken;
    IF notes IS NULL THEN
        RETURN;
    END IF;
    FOR change IN
        SELECT key, sum(freed)::integer AS freed, max(held_until) AS held_until,
               array_agg(noted_at) FILTER (WHERE failed_claim IS NOT NULL) AS failures,
               array_agg(failed_claim) FILTER (WHERE failed_claim IS NOT NULL) AS failed_claims
        FROM unnest(notes) WHERE amount IS NULL GROUP BY key
    LOOP
        UPDATE limit_use SET in_use = in_use - change.freed, held_until = greatest(held_until, change.held_until)
        WHERE ctid = sluice_c3ae2ad7edbd_limit_use_row(change.key);
        IF change.failures IS NOT NULL THEN
            PERFORM sluice_c3ae2ad7edbd_count_failures(change.key, change.failures, change.failed_claims);
        END IF;
        PERFORM sluice_c3ae2ad7edbd_open_lines(change.key, 'infinity');
    END LOOP;
    PERFORM sluice_c3ae2ad7edbd_apply_charge(n) FROM unnest(notes) n WHERE amount IS NOT NULL ORDER BY noted_at;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_apply_notes(namespace integer, xacts int8multirange) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_notes constant integer := 4096;
    max_gates constant integer := 256;
    noted     record;
    g         gate;
    applied   tid[];
    gates     integer := 0;
BEGIN
    PERFORM sluice_c3ae2ad7edbd_apply_key_notes(namespace, xacts);
    FOR noted IN
        SELECT gate_id, route, keys, (array_agg(place ORDER BY place))[1] AS place, array_agg(note_row) AS notes
        FROM (SELECT * FROM sluice_c3ae2ad7edbd_gate_notes_of(namespace, xacts, max_notes) LIMIT max_notes) n
        GROUP BY gate_id, route, keys ORDER BY 4 LIMIT max_gates
    LOOP
        SELECT * INTO g FROM gate WHERE ctid = sluice_c3ae2ad7edbd_gate_row(noted.gate_id);
        IF NOT FOUND THEN
            PERFORM sluice_c3ae2ad7edbd_create_gate((noted.gate_id, namespace, noted.route, noted.place, NULL, noted.keys));
        ELSIF noted.place <= g.place THEN
            PERFORM sluice_c3ae2ad7edbd_advance_gate(g, noted.place, NULL);
        END IF;
        applied := applied || noted.notes;
        gates := gates + 1;
    END LOOP;
    IF applied IS NOT NULL THEN
        DELETE FROM gate_note WHERE ctid = ANY (applied);
    END IF;
    RETURN gates = max_gates OR coalesce(cardinality(applied), 0) = max_notes;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_begin_try(of_token bigint, try integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.sluice_c3ae2ad7edbd_blocking_rule_type(keys text[]) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    k      text;
    s      sluice_c3ae2ad7edbd_key_status;
    latest sluice_c3ae2ad7edbd_key_status;
BEGIN
    FOREACH k IN ARRAY keys LOOP
        s := sluice_c3ae2ad7edbd_check_key(k, now());
        IF s.room = 0 AND (latest.key IS NULL OR s.opens_at > latest.opens_at) THEN
            latest := s;
        END IF;
    END LOOP;
    RETURN sluice_c3ae2ad7edbd_rule_type_of(latest.key);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_breaker_admitted(of_key text, token bigint, clock timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    b sluice_breaker;
    t task;
BEGIN
    SELECT * INTO b FROM sluice_breaker WHERE key = of_key;
    IF b.open_until IS NULL THEN
        RETURN;
    ELSIF sluice_c3ae2ad7edbd_breaker_state(b, clock) = 'closed' THEN
        DELETE FROM sluice_breaker WHERE key = of_key;
        RETURN;
    END IF;
    SELECT * INTO t FROM sluice_c3ae2ad7edbd_leased_by(token, 1);
    UPDATE sluice_breaker
    SET probe_flow = t.flow_uid, probe_seq = t.seq, probe_epoch = t.epoch, probe_at = t.claimed_at, forget_at = clock + sluice_c3ae2ad7edbd_breaker_memory()
    WHERE key = of_key AND t.activity <> '';
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_breaker_memory() RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN '1 day'::interval;
CREATE TABLE public.sluice_breaker (
    key text NOT NULL COLLATE pg_catalog."C",
    failures timestamp with time zone[] NOT NULL,
    open_until timestamp with time zone,
    probe_flow uuid,
    probe_seq bigint,
    probe_epoch integer,
    probe_at timestamp with time zone,
    forget_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');
CREATE FUNCTION public.sluice_c3ae2ad7edbd_breaker_state(b public.sluice_breaker, clock timestamp with time zone) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    ended_by text;
BEGIN
    IF b.open_until IS NULL OR b.forget_at <= clock THEN
        RETURN 'closed';
    ELSIF b.open_until > clock THEN
        RETURN 'open';
    ELSIF b.probe_flow IS NULL THEN
        RETURN 'half_open';
    ELSIF (SELECT lease_until IS NOT NULL AND epoch = b.probe_epoch FROM task WHERE flow_uid = b.probe_flow AND seq = b.probe_seq) THEN
        RETURN 'probing';
    END IF;
    SELECT verb INTO ended_by FROM receipt WHERE flow_uid = b.probe_flow AND seq = b.probe_seq AND epoch = b.probe_epoch;
    IF ended_by IN ('fail', 'timed_out') THEN
        PERFORM FROM key_note WHERE namespace_id = split_part(b.key, ':', 1)::integer AND key = b.key AND failed_claim = b.probe_at LIMIT 1;
        IF FOUND THEN
            RETURN 'probing'; -- that note will open it again
        END IF;
    END IF;
    RETURN CASE WHEN ended_by IN ('complete', 'await', 'fail') THEN 'closed' ELSE 'half_open' END;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_budget_use_row(of_key text, of_dimension text) RETURNS tid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT ctid FROM budget_use WHERE key = of_key AND dimension BETWEEN of_dimension AND of_dimension
            ORDER BY dimension DESC LIMIT 1);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_change_subscriptions(locked integer[], gone_flows uuid[], gone_ids bigint[], namespaces integer[], flows uuid[], ids bigint[], steps text[], names text[], keys text[], afters bigint[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(sluice_c3ae2ad7edbd_event_lock_class(), l.ns) FROM (SELECT DISTINCT unnest(locked) AS ns ORDER BY 1) l;
    DELETE FROM sluice_subscription s USING unnest(gone_flows, gone_ids) g (flow_uid, id)
    WHERE s.flow_uid = ANY (ARRAY[g.flow_uid]) AND s.id = g.id;
    IF coalesce(cardinality(ids), 0) = 0 THEN
        RETURN false;
    END IF;
    WITH wanted AS MATERIALIZED (
        SELECT n.*, (SELECT true FROM sluice_event e WHERE e.topic = n.topic AND e.position > n.after ORDER BY e.position LIMIT 1) IS NOT NULL AS woken
        FROM (SELECT g.*, sluice_c3ae2ad7edbd_topic_of(g.ns, g.name, g.key) AS topic
              FROM unnest(namespaces, flows, ids, steps, names, keys, afters) g (ns, flow_uid, id, step, name, key, after) OFFSET 0) n
    ), made AS (
        INSERT INTO sluice_subscription (flow_uid, id, topic, after, woken, step) SELECT w.flow_uid, w.id, w.topic, w.after, w.woken, w.step FROM wanted w)
    INSERT INTO inbox (flow_uid, namespace_id, kind, body)
    SELECT w.flow_uid, w.ns, 'event_arrived', sluice_c3ae2ad7edbd_event_message(w.id, w.step) FROM wanted w WHERE w.woken;
    RETURN FOUND;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_charge(namespace integer, flow uuid, for_step text, keys text[], amounts jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO key_note (namespace_id, key, flow_uid, step, dimension, amount)
    SELECT namespace, k, flow, for_step, a.key, a.value::numeric
    FROM unnest(keys) k, jsonb_each(amounts) a
    WHERE sluice_c3ae2ad7edbd_rule_type_of(k) = 'budget' AND a.value::numeric > 0;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_check_breaker(INOUT s public.sluice_c3ae2ad7edbd_key_status, clock timestamp with time zone) RETURNS public.sluice_c3ae2ad7edbd_key_status
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    b sluice_breaker;
BEGIN
    SELECT * INTO b FROM sluice_breaker WHERE key = s.key;
    CASE sluice_c3ae2ad7edbd_breaker_state(b, clock)
    WHEN 'open' THEN
        s.opens_at := greatest(b.open_until, s.opens_at);
        s.why := format('the breaker of limit "%s" is open after repeated failures', sluice_c3ae2ad7edbd_display_name(s.key));
    WHEN 'probing' THEN
        s.opens_at := 'infinity'; -- the probe frees a slot, however it ends
        s.why := format('the breaker of limit "%s" is open until its probe has a result', sluice_c3ae2ad7edbd_display_name(s.key));
    WHEN 'half_open' THEN
        s.room := least(s.room, 1);
    ELSE
        NULL;
    END CASE;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_check_key(of_key text, clock timestamp with time zone) RETURNS public.sluice_c3ae2ad7edbd_key_status
    LANGUAGE plpgsql STABLE
    AS $_$
DECLARE
    s           sluice_c3ae2ad7edbd_key_status := (of_key, 2147483647, NULL, NULL, '', sluice_c3ae2ad7edbd_figures_of(of_key), 0);
    concurrency integer := s.figures ->> 'concurrency';
    rate        integer := s.figures #>> '{rate,count}';
    per         interval := (s.figures #>> '{rate,per_ms}')::bigint * interval '1 ms';
    used        limit_use;
    oldest      admission;
    spent       record;
BEGIN
    IF s.figures IS NULL THEN
        s.opens_at := 'infinity';
        s.refusal := 'admission';
        s.why := format('there is no %1$s "%2$s" in this namespace; create it with PUT /v1/%1$ss/%2$s',
                        sluice_c3ae2ad7edbd_rule_type_of(of_key), split_part(of_key, ':', 3));
    ELSIF sluice_c3ae2ad7edbd_rule_type_of(of_key) = 'budget' THEN
        SELECT d.key AS dimension, d.value ->> 'hard' AS hard, coalesce(u.amount, 0) AS amount INTO spent
        FROM jsonb_each(s.figures -> 'dimensions') d
        LEFT JOIN LATERAL (SELECT amount, resets_at FROM budget_use WHERE ctid = sluice_c3ae2ad7edbd_budget_use_row(of_key, d.key) LIMIT 1) u
            ON u.resets_at > clock
        WHERE coalesce(u.amount, 0) >= (d.value ->> 'hard')::numeric LIMIT 1;
        IF FOUND THEN
            s.opens_at := sluice_c3ae2ad7edbd_next_reset(s.figures, clock);
            s.refusal := CASE WHEN s.figures ->> 'on_exhausted' = 'fail' THEN 'budget_exceeded' END;
            s.why := format('budget "%s" is spent: %s of %s %s', sluice_c3ae2ad7edbd_display_name(of_key), trim_scale(spent.amount), spent.hard, spent.dimension);
        END IF;
    ELSE
        SELECT * INTO used FROM limit_use WHERE ctid = sluice_c3ae2ad7edbd_limit_use_row(of_key);
        IF rate IS NOT NULL THEN
            -- Admissions are numbered, so the count in a window is the difference between its ends.
            SELECT * INTO oldest FROM admission WHERE key = of_key AND admitted_at >= clock - per ORDER BY admitted_at LIMIT 1;
            IF FOUND THEN
                SELECT last_number - oldest.first_number + 1 INTO s.admitted
                FROM admission WHERE key = of_key ORDER BY admitted_at DESC LIMIT 1;
            END IF;
        END IF;
        s.room := least(s.room, concurrency - coalesce(used.in_use, 0), rate - s.admitted);
        IF used.held_until > clock THEN
            s.opens_at := used.held_until;
            s.why := format('limit "%s" is held back after a deferral', sluice_c3ae2ad7edbd_display_name(of_key));
        ELSIF coalesce(used.in_use, 0) >= concurrency THEN
            s.opens_at := 'infinity';
            s.why := format('limit "%s" has %s of %s slots in use', sluice_c3ae2ad7edbd_display_name(of_key), coalesce(used.in_use, 0), concurrency);
        ELSIF s.admitted >= rate THEN
            s.opens_at := coalesce(oldest.admitted_at + per + interval '1 us', 'infinity');
            s.why := format('limit "%s" allows %s in %s ms', sluice_c3ae2ad7edbd_display_name(of_key), rate, s.figures #>> '{rate,per_ms}');
        END IF;
        IF s.figures ? 'breaker' THEN
            s := sluice_c3ae2ad7edbd_check_breaker(s, clock);
        END IF;
    END IF;
    IF s.opens_at IS NOT NULL THEN
        s.room := 0;
    END IF;
    RETURN s;
END $_$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_check_keys(namespace integer, keys text[], clock timestamp with time zone) RETURNS public.sluice_c3ae2ad7edbd_key_status[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    k        text;
    s        sluice_c3ae2ad7edbd_key_status;
    statuses sluice_c3ae2ad7edbd_key_status[];
BEGIN
    FOREACH k IN ARRAY keys LOOP
        s := sluice_c3ae2ad7edbd_check_key(k, clock);
        IF s.refusal IS NOT NULL THEN
            INSERT INTO refusal VALUES (namespace, k) ON CONFLICT DO NOTHING;
        END IF;
        statuses := statuses || s;
    END LOOP;
    RETURN statuses;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_claim_tasks(batch public.sluice_c3ae2ad7edbd_claim_batch, filter public.sluice_c3ae2ad7edbd_claim_filter, remembered public.sluice_c3ae2ad7edbd_claim_cursor) RETURNS TABLE(incomplete boolean, woke_late boolean, gated boolean, wake_at timestamp with time zone, clock timestamp with time zone, turns jsonb, live_xacts text, ordinal integer, flow_uid uuid, seq bigint, epoch integer, namespace_id integer, step text, activity text, route bytea, place bytea, input bytea, metadata bytea, has_checkpoints boolean, visible_at timestamp with time zone, claimed_at timestamp with time zone, timeout_ms bigint)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET bytea_output TO 'hex'
    AS $$
DECLARE
    max_effort       constant integer := 256;
    namespace_prefix bytea := CASE WHEN filter.namespace = 0 THEN ''::bytea ELSE int4send(filter.namespace) END;
    c                sluice_c3ae2ad7edbd_claim := (batch.token, batch.first_ordinals, batch.workers, batch.leases_ms,
                                  0, batch.max_bytes, max_effort, false, remembered.turns, '{}', '{}',
                                  sluice_c3ae2ad7edbd_parse_live_xacts(remembered.live_xacts), true, NULL, NULL, NULL);
    began            pg_snapshot := pg_current_snapshot();
    routes           sluice_c3ae2ad7edbd_matched_routes;
    ranges           sluice_c3ae2ad7edbd_place_range[];
    line_ranges      sluice_c3ae2ad7edbd_place_range[];
BEGIN
    IF NOT sluice_c3ae2ad7edbd_begin_try(batch.token, batch.try) THEN
        RETURN;
    END IF;
    -- If an earlier try leased tasks, they are the answer.
    IF batch.try > 0 THEN
        SELECT count(*), count(*) > 0 INTO c.granted, c.incomplete FROM sluice_c3ae2ad7edbd_leased_by(batch.token, batch.wanted);
    END IF;
    IF c.granted = 0 THEN
        routes := sluice_c3ae2ad7edbd_match_routes(filter, remembered.deferred_since, c.live);
        IF routes.gated IS NOT NULL THEN
            c := sluice_c3ae2ad7edbd_update_gates(c, routes.gated, filter.namespace, remembered.deferred_since);
        END IF;
        IF routes.gated IS NOT NULL OR lower((c.live).idle_lines) = 0 THEN -- or they have yet to be narrowed
            c := sluice_c3ae2ad7edbd_narrow_live_xacts(c, routes.gated, began);
            live_xacts := c.live::text;
        END IF;
        IF routes.gated IS NOT NULL THEN
            line_ranges := sluice_c3ae2ad7edbd_with_open_lines(c, routes.ranges, namespace_prefix);
        END IF;
        ranges := routes.ranges;
        IF remembered.live_routes IS NOT NULL AND NOT routes.woke_late THEN
            ranges := sluice_c3ae2ad7edbd_without_dead_entries(ranges, remembered);
        END IF;
        IF filter.skipped_groups IS NOT NULL THEN
            ranges := sluice_c3ae2ad7edbd_without_groups(ranges, filter.skipped_groups);
            line_ranges := sluice_c3ae2ad7edbd_without_groups(line_ranges, filter.skipped_groups);
            PERFORM sluice_c3ae2ad7edbd_pass_skipped_turns(c, line_ranges, filter.skipped_groups);
        END IF;
        IF line_ranges IS NULL THEN
            c := sluice_c3ae2ad7edbd_lease_ready_tasks(c, ranges, namespace_prefix, batch.wanted);
        ELSE
            c := sluice_c3ae2ad7edbd_lease_in_turns(c, ranges, line_ranges, namespace_prefix, batch.wanted);
            -- A line may have moved into the places that with_open_lines left out.
            c.incomplete := c.incomplete OR NOT c.few_lines AND c.granted BETWEEN 1 AND batch.wanted - 1;
        END IF;
        wake_at := CASE WHEN c.granted < batch.wanted AND c.effort_left > 0
                        THEN sluice_c3ae2ad7edbd_next_wake_up(routes, namespace_prefix, filter.locality_wait_ms, remembered.deferred_since)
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
        FROM sluice_c3ae2ad7edbd_leased_by(batch.token, batch.wanted) t ORDER BY t.claim_token;
    END IF;
    IF c.granted = 0 OR NOT FOUND THEN -- an earlier try's tasks may just have been cancelled
        RETURN NEXT;
    ELSIF filter.activities = '{""}' THEN
        PERFORM sluice_c3ae2ad7edbd_grant_holds(batch.token, batch.wanted);
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_class_of(route bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(route, 1, 1);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_count_failures(of_key text, times timestamp with time zone[], claims timestamp with time zone[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    figures jsonb := sluice_c3ae2ad7edbd_figures_of(of_key) -> 'breaker';
    enough  integer := figures ->> 'failures';
    per     interval := (figures ->> 'per_ms')::bigint * interval '1 ms';
    latest  timestamptz := (SELECT max(t) FROM unnest(times) t);
    b       sluice_breaker;
    opens   boolean;
    until   timestamptz;
BEGIN
    SELECT * INTO b FROM sluice_breaker WHERE key = of_key;
    opens := coalesce(b.probe_at = ANY (claims), false);
    IF figures IS NULL OR NOT opens AND sluice_c3ae2ad7edbd_breaker_state(b, clock_timestamp()) <> 'closed' THEN
        RETURN; -- attempts that began before it opened say nothing new
    END IF;
    times := ARRAY(SELECT t FROM unnest(b.failures || times) t ORDER BY t);
    IF opens OR EXISTS (SELECT FROM generate_series(enough, cardinality(times)) i WHERE times[i] - times[i - enough + 1] <= per) THEN
        until := latest + (figures ->> 'open_ms')::bigint * interval '1 ms';
        times := '{}';
        -- The first release knows no breaker, but it honors a hold-back.
        UPDATE limit_use SET held_until = greatest(held_until, until) WHERE ctid = sluice_c3ae2ad7edbd_limit_use_row(of_key);
    END IF;
    INSERT INTO sluice_breaker (key, failures, open_until, forget_at)
    VALUES (of_key, ARRAY(SELECT t FROM unnest(times) t WHERE t >= latest - per), until, coalesce(until + sluice_c3ae2ad7edbd_breaker_memory(), latest + per))
    ON CONFLICT (key) DO UPDATE SET failures = excluded.failures, open_until = excluded.open_until, forget_at = excluded.forget_at,
                                    probe_flow = NULL, probe_seq = NULL, probe_epoch = NULL, probe_at = NULL;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_create_gate(g public.gate) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    opens timestamptz;
BEGIN
    SELECT place INTO g.place FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= g.place ORDER BY place LIMIT 1;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SELECT s.key, s.opens_at INTO g.line_key, opens FROM unnest(sluice_c3ae2ad7edbd_check_keys(g.namespace_id, g.keys, clock_timestamp())) s
    ORDER BY s.room > 0, (SELECT true FROM gate_key WHERE key = s.key AND cardinality(g.keys) > 1 LIMIT 1), length(s.key) LIMIT 1;
    INSERT INTO gate VALUES (g.*);
    INSERT INTO gate_key SELECT unnest(g.keys), g.id;
    PERFORM sluice_c3ae2ad7edbd_join_line(g, opens);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_delete_if_parked(of_id uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    gate_row tid := sluice_c3ae2ad7edbd_gate_row(of_id);
    g        gate;
    k        text;
BEGIN
    SELECT * INTO g FROM gate WHERE ctid = gate_row;
    IF sluice_c3ae2ad7edbd_is_parked(g.place) THEN
        DELETE FROM gate WHERE ctid = gate_row;
        FOREACH k IN ARRAY g.keys LOOP
            DELETE FROM gate_key WHERE key = k AND gate_id = g.id;
        END LOOP;
        PERFORM sluice_c3ae2ad7edbd_refresh_line(g.line_key, g.route, g.place, NULL, NULL);
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_delete_parked_gates(parked_for interval) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_gates constant integer := 256;
    since     bytea := sluice_c3ae2ad7edbd_parked_place(clock_timestamp() - parked_for);
    namespace integer;
    ids       uuid[];
BEGIN
    SELECT namespace_id, array_agg(id) INTO namespace, ids
    FROM (SELECT namespace_id, id FROM gate WHERE sluice_c3ae2ad7edbd_is_parked(place) AND place >= since ORDER BY place LIMIT max_gates) parked
    GROUP BY namespace_id ORDER BY count(*) DESC LIMIT 1;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    PERFORM sluice_c3ae2ad7edbd_lock_admission(namespace);
    PERFORM sluice_c3ae2ad7edbd_delete_if_parked(id) FROM unnest(ids) id;
    RETURN true;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_display_name(key text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN regexp_replace(regexp_replace(key, '^[^:]*:[^:]*:'::text, ''::text), '^([^:]*):$'::text, '\1'::text);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_drop_removed_breakers(rule_id text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    b record;
BEGIN
    FOR b IN
        DELETE FROM sluice_breaker WHERE key >= rule_id || ':' AND key < rule_id || ';' AND sluice_c3ae2ad7edbd_figures_of(key) -> 'breaker' IS NULL
        RETURNING key, open_until
    LOOP
        UPDATE limit_use SET held_until = '-infinity' WHERE ctid = sluice_c3ae2ad7edbd_limit_use_row(b.key) AND held_until = b.open_until;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_drop_unused_sets(unused_for interval) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    own_schema oid := (SELECT oid FROM pg_namespace WHERE nspname = current_schema());
    unused     text;
    command    text;
BEGIN
    -- The row's lock makes a process that starts with this set wait, and then install it again.
    FOR unused IN SELECT prefix FROM function_set WHERE used_at < now() - unused_for FOR UPDATE SKIP LOCKED LOOP
        BEGIN
            FOREACH command IN ARRAY ARRAY[
                (SELECT 'DROP FUNCTION ' || string_agg(oid::regprocedure::text, ', ') FROM pg_proc
                 WHERE pronamespace = own_schema AND starts_with(proname, unused)),
                (SELECT 'DROP TYPE ' || string_agg(oid::regtype::text, ', ') FROM pg_type
                 WHERE typnamespace = own_schema AND starts_with(typname, unused))]
            LOOP
                CONTINUE WHEN command IS NULL;
                EXECUTE command;
            END LOOP;
            DELETE FROM function_set WHERE prefix = unused;
        EXCEPTION WHEN dependent_objects_still_exist OR insufficient_privilege THEN
            -- Somebody's view uses the set, or another role owns it. Neither should stop an upgrade.
            RAISE WARNING 'Sluice keeps the unused functions %*: %', unused, SQLERRM;
        END;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_due_state(paused boolean, gate_id uuid) RETURNS public.task_state
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN paused THEN 'paused'::public.task_state WHEN (gate_id IS NULL) THEN 'ready'::public.task_state ELSE 'gated'::public.task_state END;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_end_of(prefix bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN (prefix || '\xffffffffffffffffffffffffffffffffffffffffffffffffff'::bytea);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_event_lock_class() RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$ SELECT 1936483702 $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_event_message(id bigint, step text) RETURNS bytea
    LANGUAGE sql STABLE
    AS $$
    SELECT convert_to(json_build_object('subscription', id, 'step', step)::text, 'UTF8')
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_event_uid(ns integer, id text) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT encode(substr(sha256(convert_to(ns::text || ' ' || id, 'UTF8')), 1, 16), 'hex')::uuid
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_fairness_key_of(place bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(place, 1, 13);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_figures_of(of_key text) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN coalesce((SELECT figures FROM rule_override WHERE key = of_key), (SELECT figures FROM rule WHERE id = sluice_c3ae2ad7edbd_rule_id_of(of_key)));
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_first_gate_place(l public.gate_line, lo bytea, hi bytea) RETURNS bytea
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    first_place bytea;
    p           bytea;
BEGIN
    IF l.gate_places IS NULL THEN
        RETURN (SELECT place FROM gate
                WHERE line_key = l.key AND route = l.route AND place >= lo AND place < least(hi, '\xff') ORDER BY place LIMIT 1);
    END IF;
    FOREACH p IN ARRAY l.gate_places LOOP
        IF p >= lo AND p < coalesce(first_place, hi) THEN
            first_place := p;
        END IF;
    END LOOP;
    RETURN first_place;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_first_open_line(c public.sluice_c3ae2ad7edbd_claim, lo bytea, hi bytea) RETURNS public.gate_line
    LANGUAGE plpgsql
    AS $$
DECLARE
    found_line gate_line;
BEGIN
    IF c.line_ranges IS NULL THEN
        RETURN NULL;
    ELSIF c.few_lines THEN
        SELECT l.* INTO found_line FROM unnest(c.line_ranges) r, sluice_c3ae2ad7edbd_lines_on(r.route, true, (c.live).active_lines, 2147483647) l
        WHERE l.place >= greatest(r.since, lo) AND l.place < least(r.until, hi) AND sluice_c3ae2ad7edbd_time_of(l.place) <= r.visible_by
          AND l.place <> ALL (c.skipped_places) AND l.namespace_id <> ALL (c.locked_namespaces)
        ORDER BY l.place LIMIT 1;
    ELSE
        SELECT l.* INTO found_line FROM unnest(c.line_ranges) r, LATERAL (
            SELECT * FROM gate_line
            WHERE opens_at IS NULL AND route = r.route AND place >= greatest(r.since, lo) AND place < least(r.until, hi)
              AND sluice_c3ae2ad7edbd_time_of(place) <= r.visible_by AND place <> ALL (c.skipped_places) AND namespace_id <> ALL (c.locked_namespaces)
            ORDER BY place LIMIT 1) l
        ORDER BY l.place LIMIT 1;
    END IF;
    RETURN found_line;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_first_place(c public.sluice_c3ae2ad7edbd_claim, lo bytea, hi bytea) RETURNS bytea
    LANGUAGE plpgsql
    AS $$
DECLARE
    ready bytea;
BEGIN
    SELECT place INTO ready FROM sluice_c3ae2ad7edbd_ready_tasks(c.ranges, c.skipped_places, lo, hi, 1);
    IF c.line_ranges IS NULL THEN
        RETURN ready;
    END IF;
    RETURN least(ready, (sluice_c3ae2ad7edbd_first_open_line(c, lo, hi)).place);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_flow_stats(after timestamp with time zone, through timestamp with time zone, first_uid uuid, past_uid uuid) RETURNS TABLE(namespace_id integer, at timestamp with time zone, definition text, kind text, bin integer, flows bigint, total_ms double precision)
    LANGUAGE sql STABLE
    AS $$
    SELECT f.namespace_id, date_bin('1 minute', f.created_at, 'epoch'), f.definition, 'started', 0, count(*), 0::float8
    FROM (SELECT * FROM flow s WHERE s.uid >= first_uid AND s.uid < past_uid ORDER BY s.uid OFFSET 0) f
    GROUP BY 1, 2, 3
    UNION ALL
    SELECT f.namespace_id, date_bin('1 minute', f.finished_at, 'epoch'), f.definition, f.status,
           floor(2 * ln(1 + took.ms) / ln(2::float8))::integer, count(*), sum(took.ms)
    FROM (SELECT * FROM flow e WHERE e.finished_at > after AND e.finished_at <= through ORDER BY e.finished_at OFFSET 0) f,
    LATERAL (SELECT CASE WHEN f.status = 'completed' THEN greatest(1000 * date_part('epoch', f.finished_at - f.created_at), 0) ELSE 0 END AS ms) took
    GROUP BY 1, 2, 3, 4, 5
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_folded_into(namespace integer, key text) RETURNS uuid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT s.flow_uid FROM folded_start s
            WHERE s.namespace_id = namespace AND s.idempotency_key = key AND greatest(s.dedup_until, now()) = s.dedup_until
              AND (SELECT NOT f.erased FROM flow f WHERE f.uid = s.flow_uid));
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_gate_notes_of(namespace integer, xacts int8multirange, most integer) RETURNS TABLE(note_row tid, gate_id uuid, route bytea, place bytea, keys text[])
    LANGUAGE sql STABLE
    AS $$
    SELECT n.* FROM unnest(xacts) x, LATERAL (
        SELECT ctid, gate_id, route, place, keys FROM gate_note
        WHERE namespace_id = namespace AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_gate_notes_on(on_route bytea, xacts int8multirange, most integer) RETURNS TABLE(namespace_id integer)
    LANGUAGE sql STABLE
    AS $$
    SELECT n.namespace_id FROM unnest(xacts) x, LATERAL (
        SELECT namespace_id FROM gate_note WHERE route = on_route AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_gate_places_after(l public.gate_line, moved_from bytea, moved_to bytea) RETURNS bytea[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_places constant integer := 32;
    places     bytea[] := l.gate_places;
    i          integer := array_position(places, moved_from);
BEGIN
    IF places IS NOT NULL THEN
        places := CASE WHEN i IS NULL THEN places ELSE places[:i - 1] || places[i + 1:] END;
        places := CASE WHEN NOT sluice_c3ae2ad7edbd_is_parked(moved_to) THEN places || moved_to ELSE places END;
    ELSIF pg_current_xact_id()::text::bigint % max_places = 0 THEN -- now and then, see whether they are few again
        places := ARRAY(SELECT place FROM gate WHERE line_key = l.key AND route = l.route AND place >= l.head AND place < '\xff'
                        ORDER BY place LIMIT max_places + 1);
    END IF;
    RETURN CASE WHEN cardinality(places) <= max_places THEN places END;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_gate_row(of_id uuid) RETURNS tid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT ctid FROM gate WHERE id BETWEEN of_id AND of_id ORDER BY id DESC LIMIT 1);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_general_step(path text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN regexp_replace(path, '\[[0-9]*\]'::text, ''::text, 'g'::text);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_grant_holds(token bigint, wanted integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH holds AS (
        UPDATE task SET state = 'held', lease_until = NULL
        WHERE state = 'running' AND claim_token >= token AND claim_token < token + wanted
        RETURNING flow_uid, namespace_id, seq, step)
    INSERT INTO inbox (flow_uid, namespace_id, kind, body)
    SELECT flow_uid, namespace_id, 'hold_granted', convert_to(json_build_object('task', seq, 'step', step)::text, 'UTF8') FROM holds;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_grant_leases(INOUT c public.sluice_c3ae2ad7edbd_claim, task_rows tid[], places bytea[], from_state public.task_state, clock timestamp with time zone) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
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
            'class', c.class, c.class, sluice_c3ae2ad7edbd_namespace_of(last), c.class || sluice_c3ae2ad7edbd_rank_of(last), sluice_c3ae2ad7edbd_lane_of(last));
    END IF;
    IF c.bytes_left <= 0 THEN
        c.effort_left := 0;
    ELSIF tasks < cardinality(task_rows) THEN
        c.skipped_places := c.skipped_places || places;
        c.effort_left := c.effort_left - 1 - cardinality(places) / 8; -- a long list slows every later seek
        c.incomplete := true;
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_has_live_descendant(ancestor uuid) RETURNS boolean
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
CREATE FUNCTION public.sluice_c3ae2ad7edbd_has_pending_delivery(owner uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM delivery WHERE flow_uid = owner AND next_attempt_at IS NOT NULL);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_has_worker(namespace integer, for_activity text, on_route bytea) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (
        SELECT FROM route r, worker w
        WHERE r.activity = for_activity AND r.id = on_route
          AND w.namespace_id IN (0, namespace) AND w.seen_at > now() - interval '1 minute'
          AND for_activity = ANY (w.activities) AND r.capabilities <@ w.capabilities AND r.isolation IN ('', w.isolation))
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_is_parked(place bytea) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (place >= '\xff'::bytea);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_join_line(g public.gate, opens timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE gate_line SET opens_at = opens, xact = DEFAULT WHERE ctid = sluice_c3ae2ad7edbd_line_row(g.line_key, g.route);
    IF FOUND THEN
        PERFORM sluice_c3ae2ad7edbd_refresh_line(g.line_key, g.route, NULL, g.place, NULL);
    ELSE
        INSERT INTO gate_line (key, route, namespace_id, opens_at, head, place, gate_places)
        VALUES (g.line_key, g.route, g.namespace_id, opens, g.place, g.place, ARRAY[g.place]);
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_key_contains(key text, rule_id text, wanted text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN (strpos(lower((substr(key, (length(rule_id) + 2)) COLLATE "C")), lower((wanted COLLATE "C"))) > 0);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_key_notes_of(namespace integer, xacts int8multirange, most integer) RETURNS TABLE(note_row tid)
    LANGUAGE sql STABLE
    AS $$
    SELECT n.ctid FROM unnest(xacts) x, LATERAL (
        SELECT ctid FROM key_note WHERE namespace_id = namespace AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lane_of(place bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(place, 1, 16);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lease_from_class(INOUT c public.sluice_c3ae2ad7edbd_claim, lo bytea, wanted integer) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
DECLARE
    hi        bytea := sluice_c3ae2ad7edbd_end_of(lo);
    goal      integer := c.granted + wanted;
    task_rows tid[];
    places    bytea[];
    head      bytea; -- the first place with work
    within    bytea; -- what the groups that take turns have in common
    width     integer;
    most      integer;
    turns     bytea[];
    prefix    bytea;
BEGIN
    WHILE c.granted < goal AND c.effort_left > 0 LOOP
        IF c.line_ranges IS NULL THEN
            SELECT array_agg(task_row), array_agg(place) INTO task_rows, places
            FROM sluice_c3ae2ad7edbd_ready_tasks(c.ranges, c.skipped_places, lo, hi, goal - c.granted + 1);
            IF cardinality(places) <= goal - c.granted THEN -- there is room for all, so no turns are needed
                c := sluice_c3ae2ad7edbd_grant_leases(c, task_rows, places, 'ready', clock_timestamp());
                EXIT WHEN NOT c.incomplete;
                CONTINUE;
            END IF;
            head := places[1];
        ELSE
            head := sluice_c3ae2ad7edbd_first_place(c, lo, hi);
        END IF;
        EXIT WHEN head IS NULL;
        IF sluice_c3ae2ad7edbd_first_place(c, sluice_c3ae2ad7edbd_end_of(sluice_c3ae2ad7edbd_lane_of(head)), hi) IS NULL THEN -- only one lane has work
            c := sluice_c3ae2ad7edbd_lease_from_lane(c, sluice_c3ae2ad7edbd_lane_of(head), goal - c.granted);
            CONTINUE;
        END IF;
        -- A line shows only one of its lanes at a time. So if there are lines, we look again after each task.
        most := CASE WHEN c.line_ranges IS NULL THEN goal - c.granted ELSE 1 END;
        within := CASE WHEN lo = sluice_c3ae2ad7edbd_namespace_of(head) THEN sluice_c3ae2ad7edbd_rank_of(head) ELSE lo END;
        width := length(CASE lo WHEN '' THEN sluice_c3ae2ad7edbd_namespace_of(head) WHEN sluice_c3ae2ad7edbd_namespace_of(head) THEN sluice_c3ae2ad7edbd_fairness_key_of(head) ELSE sluice_c3ae2ad7edbd_lane_of(head) END);
        turns := sluice_c3ae2ad7edbd_next_turns(c, within, (c.turns ->> (c.class || within)::text)::bytea, width, most);
        FOREACH prefix IN ARRAY turns LOOP
            EXIT WHEN c.effort_left <= 0;
            IF length(prefix) < length(sluice_c3ae2ad7edbd_lane_of(head)) THEN
                c := sluice_c3ae2ad7edbd_lease_from_class(c, prefix, most / cardinality(turns));
                CONTINUE;
            END IF;
            c := sluice_c3ae2ad7edbd_lease_from_lane(c, prefix, most / cardinality(turns));
            IF lo = sluice_c3ae2ad7edbd_fairness_key_of(prefix) THEN
                c.turns := c.turns || jsonb_build_object(c.class || lo, prefix);
            END IF;
        END LOOP;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lease_from_lane(INOUT c public.sluice_c3ae2ad7edbd_claim, lane bytea, wanted integer) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
DECLARE
    l         gate_line := sluice_c3ae2ad7edbd_first_open_line(c, lane, sluice_c3ae2ad7edbd_end_of(lane));
    until     bytea := coalesce(l.place, sluice_c3ae2ad7edbd_end_of(lane));
    task_rows tid[];
    places    bytea[];
BEGIN
    SELECT array_agg(task_row), array_agg(place) INTO task_rows, places FROM sluice_c3ae2ad7edbd_ready_tasks(c.ranges, c.skipped_places, lane, until, wanted);
    IF task_rows IS NOT NULL THEN
        c := sluice_c3ae2ad7edbd_grant_leases(c, task_rows, places, 'ready', clock_timestamp());
    ELSIF l.key IS NOT NULL THEN
        c := sluice_c3ae2ad7edbd_lease_from_line(c, l, wanted);
    ELSE
        c.effort_left := c.effort_left - 1;
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lease_from_line(INOUT c public.sluice_c3ae2ad7edbd_claim, l public.gate_line, wanted integer) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
DECLARE
    granted_before integer := c.granted;
    lane_end       bytea := sluice_c3ae2ad7edbd_end_of(sluice_c3ae2ad7edbd_lane_of(l.place));
    g              gate;
    last_place     bytea; -- the gate's tasks beyond this would overtake others
    task_rows      tid[];
    places         bytea[];
    clock          timestamptz;
    statuses       sluice_c3ae2ad7edbd_key_status[];
    s              sluice_c3ae2ad7edbd_key_status;
    tightest       sluice_c3ae2ad7edbd_key_status;
BEGIN
    c.effort_left := c.effort_left - 1;
    IF NOT sluice_c3ae2ad7edbd_try_lock_admission(l.namespace_id) THEN
        c.locked_namespaces := c.locked_namespaces || l.namespace_id;
        c.incomplete := true;
        RETURN;
    END IF;
    SELECT * INTO g FROM gate WHERE line_key = l.key AND route = l.route AND place = l.place LIMIT 1;
    IF NOT FOUND THEN
        RETURN; -- another claim served it before we had the lock
    END IF;
    IF wanted > 1 THEN
        SELECT * INTO l FROM gate_line WHERE ctid = sluice_c3ae2ad7edbd_line_row(l.key, l.route); -- it may have changed before we had the lock
        l.place := g.place;
    END IF;
    -- If other lanes of its rank stand in the line, the gate's turn is one task.
    IF wanted > 1 AND (sluice_c3ae2ad7edbd_lane_of(l.head) < sluice_c3ae2ad7edbd_lane_of(l.place) OR sluice_c3ae2ad7edbd_first_gate_place(l, lane_end, sluice_c3ae2ad7edbd_end_of(sluice_c3ae2ad7edbd_rank_of(l.place))) IS NOT NULL)
    THEN
        wanted := 1;
    END IF;
    -- Within its lane, it stops at the next gate, line or ready task.
    IF wanted > 1 THEN
        last_place := least(sluice_c3ae2ad7edbd_first_gate_place(l, sluice_c3ae2ad7edbd_end_of(l.place), lane_end), sluice_c3ae2ad7edbd_first_place(c, sluice_c3ae2ad7edbd_end_of(l.place), lane_end));
    END IF;
    last_place := least(last_place, lane_end,
                        sluice_c3ae2ad7edbd_lane_of(l.place) || (SELECT visible_by FROM unnest(c.line_ranges) WHERE route = l.route LIMIT 1));
    SELECT array_agg(ctid), array_agg(place) INTO task_rows, places FROM (
        SELECT ctid, place FROM task WHERE state = 'gated' AND gate_id = g.id AND place BETWEEN g.place AND last_place
        ORDER BY place LIMIT wanted) t;
    IF places[1] IS DISTINCT FROM g.place THEN
        PERFORM sluice_c3ae2ad7edbd_advance_gate(g, g.place, NULL); -- its first task has left
        RETURN;
    END IF;
    -- Notes are read after the tasks, so that every charge made before a task was queued counts against it.
    PERFORM sluice_c3ae2ad7edbd_apply_key_notes(l.namespace_id, (c.live).notes);
    clock := clock_timestamp();
    statuses := sluice_c3ae2ad7edbd_check_keys(l.namespace_id, g.keys, clock);
    FOREACH s IN ARRAY statuses LOOP
        -- The key with the least room. In a tie the line's own key wins, which saves moving the gate.
        IF tightest.key IS NULL OR (s.room, s.key <> l.key) < (tightest.room, true) THEN
            tightest := s;
        END IF;
    END LOOP;
    IF tightest.room > 0 THEN
        c := sluice_c3ae2ad7edbd_grant_leases(c, task_rows[:tightest.room], places[:tightest.room], 'gated', clock);
        IF c.granted = granted_before THEN
            RETURN;
        END IF;
        FOREACH s IN ARRAY statuses LOOP
            CONTINUE WHEN sluice_c3ae2ad7edbd_rule_type_of(s.key) <> 'limit';
            PERFORM sluice_c3ae2ad7edbd_record_admissions(s, c.granted - granted_before, c.token + granted_before, clock);
        END LOOP;
        PERFORM sluice_c3ae2ad7edbd_advance_gate(g, g.place, sluice_c3ae2ad7edbd_lane_of(g.place));
        IF tightest.key <> l.key OR tightest.room > c.granted - granted_before THEN
            RETURN;
        END IF;
        tightest := sluice_c3ae2ad7edbd_check_key(l.key, clock); -- these tasks have filled the line's key
    END IF;
    IF tightest.key = l.key THEN
        UPDATE gate_line SET opens_at = tightest.opens_at, xact = DEFAULT WHERE ctid = sluice_c3ae2ad7edbd_line_row(l.key, l.route);
    ELSE
        UPDATE gate SET line_key = tightest.key WHERE ctid = sluice_c3ae2ad7edbd_gate_row(g.id) RETURNING * INTO g;
        PERFORM sluice_c3ae2ad7edbd_refresh_line(l.key, l.route, g.place, NULL, NULL), sluice_c3ae2ad7edbd_join_line(g, tightest.opens_at);
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lease_in_turns(INOUT c public.sluice_c3ae2ad7edbd_claim, ranges public.sluice_c3ae2ad7edbd_place_range[], line_ranges public.sluice_c3ae2ad7edbd_place_range[], namespace_prefix bytea, wanted integer) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
DECLARE
    served  bytea := coalesce(c.turns ->> 'class', '')::bytea;
    classes bytea[]; -- those that may have more, in the order of their turns
    share   integer;
    goal    integer;
    class   bytea;
    r       sluice_c3ae2ad7edbd_place_range;
BEGIN
    classes := ARRAY(SELECT k FROM (SELECT DISTINCT sluice_c3ae2ad7edbd_class_of(route) AS k FROM unnest(ranges)) d ORDER BY k <= served, k);
    WHILE c.granted < wanted AND c.effort_left > 0 AND classes <> '{}' LOOP
        -- Classes may compete for the last slots of a limit. So if there are lines, a turn is one task.
        share := CASE WHEN line_ranges IS NOT NULL AND cardinality(classes) > 1 THEN 1
                      ELSE greatest((wanted - c.granted) / cardinality(classes), 1) END;
        FOREACH class IN ARRAY classes LOOP
            EXIT WHEN c.granted = wanted;
            c.class := class;
            c.ranges := NULL;
            c.line_ranges := NULL;
            FOREACH r IN ARRAY ranges LOOP
                CONTINUE WHEN sluice_c3ae2ad7edbd_class_of(r.route) <> class;
                c.ranges := c.ranges || r;
            END LOOP;
            FOREACH r IN ARRAY coalesce(line_ranges, '{}') LOOP
                CONTINUE WHEN sluice_c3ae2ad7edbd_class_of(r.route) <> class;
                c.line_ranges := c.line_ranges || r;
            END LOOP;
            goal := c.granted + share;
            c := sluice_c3ae2ad7edbd_lease_from_class(c, namespace_prefix, share);
            IF c.granted < goal THEN
                classes := array_remove(classes, class);
            END IF;
        END LOOP;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lease_ready_tasks(INOUT c public.sluice_c3ae2ad7edbd_claim, ranges public.sluice_c3ae2ad7edbd_place_range[], namespace_prefix bytea, wanted integer) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
DECLARE
    task_rows tid[];
    places    bytea[];
    bytes     bigint;
    no_turns  boolean;
BEGIN
    SELECT array_agg(task_row), array_agg(place), sum(weight) INTO task_rows, places, bytes
    FROM sluice_c3ae2ad7edbd_ready_tasks(ranges, '{}', namespace_prefix, sluice_c3ae2ad7edbd_end_of(namespace_prefix), wanted + 1);
    IF task_rows IS NULL THEN
        RETURN;
    END IF;
    no_turns := cardinality(task_rows) <= wanted AND bytes <= c.bytes_left;
    IF NOT no_turns AND ranges[1].route = ranges[cardinality(ranges)].route THEN -- one route, since a route's ranges are adjacent
        c.ranges := ranges;
        c.class := sluice_c3ae2ad7edbd_class_of(ranges[1].route);
        no_turns := sluice_c3ae2ad7edbd_first_place(c, sluice_c3ae2ad7edbd_end_of(sluice_c3ae2ad7edbd_lane_of(places[1])), sluice_c3ae2ad7edbd_end_of(namespace_prefix)) IS NULL;
    END IF;
    IF no_turns THEN
        c := sluice_c3ae2ad7edbd_grant_leases(c, task_rows[:wanted], places[:wanted], 'ready', clock_timestamp());
    END IF;
    IF NOT no_turns OR c.granted < wanted AND cardinality(task_rows) > wanted THEN -- or some were locked, and more are ready
        c := sluice_c3ae2ad7edbd_lease_in_turns(c, ranges, NULL, namespace_prefix, wanted);
    END IF;
END $$;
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
CREATE FUNCTION public.sluice_c3ae2ad7edbd_leased_by(token bigint, wanted integer) RETURNS SETOF public.task
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM task WHERE state = 'running' AND claim_token >= token AND claim_token < token + wanted
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_limit_use_row(of_key text) RETURNS tid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT ctid FROM limit_use WHERE key BETWEEN of_key AND of_key ORDER BY key DESC LIMIT 1);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_line_entry(route bytea, active boolean, xact bigint) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN ((route || int4send((active)::integer)) || int8send(xact));
CREATE FUNCTION public.sluice_c3ae2ad7edbd_line_row(of_key text, on_route bytea) RETURNS tid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT ctid FROM gate_line WHERE key = of_key AND route = on_route ORDER BY xact DESC LIMIT 1);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lines_on(on_route bytea, active boolean, xacts int8multirange, most integer) RETURNS SETOF public.gate_line
    LANGUAGE sql STABLE
    AS $$
    SELECT l.* FROM unnest(xacts) x, LATERAL (
        SELECT g.* FROM gate_line g, LATERAL (SELECT sluice_c3ae2ad7edbd_line_entry(route, opens_at IS NULL AND place < '\xff', xact) AS entry) e
        WHERE entry >= sluice_c3ae2ad7edbd_line_entry(on_route, active, lower(x)) AND entry < sluice_c3ae2ad7edbd_line_entry(on_route, active, upper(x))
        ORDER BY entry LIMIT most) l
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_lock_admission(namespace integer) RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock(public.sluice_c3ae2ad7edbd_admission_lock_id(), namespace);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_maintain_admission(namespace integer, kept_xacts text) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
DECLARE
    refusals_left integer := 500;
    more          boolean;
    change        rule_change;
    k             text;
BEGIN
    PERFORM sluice_c3ae2ad7edbd_lock_admission(namespace);
    more := sluice_c3ae2ad7edbd_apply_notes(namespace, (sluice_c3ae2ad7edbd_parse_live_xacts(kept_xacts)).notes);
    SELECT * INTO change FROM rule_change WHERE namespace_id = namespace LIMIT 1;
    IF FOUND THEN
        PERFORM sluice_c3ae2ad7edbd_recheck_keys(change);
        more := true;
    END IF;
    FOR k IN SELECT key FROM refusal WHERE namespace_id = namespace LIMIT refusals_left LOOP
        refusals_left := refusals_left - greatest(sluice_c3ae2ad7edbd_refuse_tasks(namespace, k, refusals_left), 1);
        EXIT WHEN refusals_left = 0;
    END LOOP;
    RETURN more OR refusals_left = 0;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_match_routes(f public.sluice_c3ae2ad7edbd_claim_filter, deferred_since timestamp with time zone, live public.sluice_c3ae2ad7edbd_live_xacts) RETURNS public.sluice_c3ae2ad7edbd_matched_routes
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_woken constant integer := 1000;
    late      constant interval := '200 ms'; -- must be less than commitMargin in internal/queue/cursor.go
    clock     timestamptz := clock_timestamp();
    ranges    sluice_c3ae2ad7edbd_place_range[];
    gated     bytea[];
    next_due  timestamptz;
    woke_late boolean := false;
    r         record;
BEGIN
    FOR r IN
        SELECT m.id, m.elsewhere,
               (SELECT visible_at FROM task WHERE state = 'timed' AND route = m.id AND visible_at >= deferred_since
                ORDER BY visible_at LIMIT 1) AS due,
               coalesce((SELECT true FROM sluice_c3ae2ad7edbd_lines_on(m.id, false, live.idle_lines, 1) LIMIT 1),
                        (SELECT true FROM sluice_c3ae2ad7edbd_lines_on(m.id, true, live.active_lines, 1) LIMIT 1),
                        (SELECT true FROM sluice_c3ae2ad7edbd_gate_notes_on(m.id, live.notes, 1) LIMIT 1), false) AS has_gates
        FROM (SELECT DISTINCT id, locality NOT IN ('', f.locality) AS elsewhere FROM route
              WHERE activity = ANY (f.activities) AND capabilities <@ f.capabilities AND isolation IN ('', f.isolation)) m
    LOOP
        ranges := ranges || (r.id, '', sluice_c3ae2ad7edbd_end_of(''), timestamptz_send(
            CASE WHEN r.elsewhere THEN clock - f.locality_wait_ms * interval '1 ms' ELSE 'infinity' END))::sluice_c3ae2ad7edbd_place_range;
        IF r.due <= clock THEN
            IF sluice_c3ae2ad7edbd_wake_deferred(r.id, deferred_since, max_woken) = max_woken OR r.due < clock - late THEN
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
    RETURN (ranges, gated, next_due, woke_late)::sluice_c3ae2ad7edbd_matched_routes;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_namespace_of(place bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(place, 1, 4);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_namespaces_to_maintain(kept_xacts text, OUT namespaces integer[], OUT rules_changed boolean, OUT live_xacts text) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_read   constant integer := 4096;
    unfinished int8multirange := sluice_c3ae2ad7edbd_unfinished_xacts(pg_current_snapshot());
    live       sluice_c3ae2ad7edbd_live_xacts := sluice_c3ae2ad7edbd_parse_live_xacts(kept_xacts);
BEGIN
    live.notes := sluice_c3ae2ad7edbd_narrow_note_xacts(live.notes, unfinished);
    live_xacts := live::text;
    namespaces := ARRAY(SELECT namespace_id FROM rule_change ORDER BY namespace_id LIMIT max_read);
    rules_changed := namespaces <> '{}';
    namespaces := ARRAY(
        SELECT unnest(namespaces)
        UNION SELECT namespace_id FROM sluice_c3ae2ad7edbd_all_key_notes(live.notes, max_read)
        UNION SELECT namespace_id FROM sluice_c3ae2ad7edbd_all_gate_notes(live.notes, max_read)
        UNION (SELECT namespace_id FROM refusal ORDER BY namespace_id LIMIT max_read));
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_narrow_live_xacts(INOUT c public.sluice_c3ae2ad7edbd_claim, routes bytea[], began pg_snapshot) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
DECLARE
    few        constant integer := 32;
    unfinished int8multirange := sluice_c3ae2ad7edbd_unfinished_xacts(began);
    live       sluice_c3ae2ad7edbd_live_xacts := c.live;
    active     int8multirange;
BEGIN
    SELECT count(*) <= few, coalesce(range_agg(int8range(xact, xact + 1)), '{}') INTO c.few_lines, active
    FROM unnest(routes) r, LATERAL (SELECT xact FROM sluice_c3ae2ad7edbd_lines_on(r, true, live.active_lines, few + 1) LIMIT few + 1) l;
    live.active_lines := unfinished + CASE WHEN c.few_lines THEN active ELSE sluice_c3ae2ad7edbd_xacts_from(lower(active)) END;
    live.idle_lines := unfinished + sluice_c3ae2ad7edbd_xacts_from((SELECT min(l.xact) FROM unnest(routes) r, sluice_c3ae2ad7edbd_lines_on(r, false, live.idle_lines, 1) l));
    live.notes := sluice_c3ae2ad7edbd_narrow_note_xacts(live.notes, unfinished);
    c.live := live;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_narrow_note_xacts(xacts int8multirange, unfinished int8multirange) RETURNS int8multirange
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN unfinished + xacts * sluice_c3ae2ad7edbd_xacts_from((
        SELECT min(n.xact) FROM unnest(xacts) x, LATERAL (
            (SELECT xact FROM key_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT 1)
            UNION ALL
            (SELECT xact FROM gate_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT 1)) n));
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_next_gate_place(l public.gate_line, ranges public.sluice_c3ae2ad7edbd_place_range[]) RETURNS bytea
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT sluice_c3ae2ad7edbd_first_gate_place(l, greatest(r.since, l.head), r.until) FROM unnest(ranges) r WHERE r.route = l.route ORDER BY 1 LIMIT 1);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_next_reset(figures jsonb, moment timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN COALESCE((date_bin(((((figures ->> 'reset_every_ms'::text))::bigint)::double precision * '00:00:00.001'::interval), moment, '1970-01-01 00:00:00+00'::timestamp with time zone) + ((((figures ->> 'reset_every_ms'::text))::bigint)::double precision * '00:00:00.001'::interval)), 'infinity'::timestamp with time zone);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_next_turns(c public.sluice_c3ae2ad7edbd_claim, within bytea, served bytea, width integer, most integer) RETURNS bytea[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    by_key boolean := width = length(sluice_c3ae2ad7edbd_fairness_key_of(sluice_c3ae2ad7edbd_end_of(within)));
    turns  bytea[] := '{}';
    since  bytea := coalesce(sluice_c3ae2ad7edbd_end_of(substr(served, 1, width)), within);
    hi     bytea := sluice_c3ae2ad7edbd_end_of(within);
    last   bytea;
    place  bytea;
BEGIN
    -- Among keys it looks once more, to see whether the last has a second lane.
    WHILE cardinality(turns) < most OR by_key AND length(last) > width LOOP
        place := sluice_c3ae2ad7edbd_first_place(c, since, hi);
        IF substr(place, 1, width) = substr(last, 1, width) THEN
            last := substr(place, 1, width);
            turns[cardinality(turns)] := last;
            since := sluice_c3ae2ad7edbd_end_of(last);
        ELSIF cardinality(turns) = most THEN
            EXIT;
        ELSIF place IS NOT NULL THEN
            last := CASE WHEN by_key THEN sluice_c3ae2ad7edbd_lane_of(place) ELSE substr(place, 1, width) END;
            turns := turns || last;
            since := sluice_c3ae2ad7edbd_end_of(last);
        ELSE
            EXIT WHEN served IS NULL;
            -- Wrap around, once.
            since := within;
            hi := sluice_c3ae2ad7edbd_end_of(substr(served, 1, width));
            served := NULL;
        END IF;
    END LOOP;
    RETURN turns;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_next_wake_up(routes public.sluice_c3ae2ad7edbd_matched_routes, namespace_prefix bytea, locality_wait_ms integer, since timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_read constant integer := 1000;
    wake_at  timestamptz := routes.next_due;
    r        sluice_c3ae2ad7edbd_place_range;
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
                    WHERE state = 'ready' AND route = r.route AND place >= namespace_prefix AND place < sluice_c3ae2ad7edbd_end_of(namespace_prefix)
                    LIMIT max_read) t));
        END IF;
    END LOOP;
    RETURN wake_at;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_now_micros() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_open_breakers(first_key text, keys_end text) RETURNS TABLE(key text, open_until timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
    SELECT b.key, b.open_until FROM sluice_breaker b
    WHERE b.key >= first_key AND b.key < keys_end AND b.open_until IS NOT NULL
      AND sluice_c3ae2ad7edbd_breaker_state(b, now()) <> 'closed' AND sluice_c3ae2ad7edbd_figures_of(b.key) ? 'breaker'
    ORDER BY b.key
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_open_lines(of_key text, closed_until timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    before   bytea := '\xff'; -- sorts after every route
    line_row tid;
    opens    timestamptz;
BEGIN
    LOOP
        SELECT ctid, route, opens_at INTO line_row, before, opens FROM gate_line
        WHERE key = of_key AND route < before ORDER BY route DESC, xact DESC LIMIT 1;
        EXIT WHEN NOT FOUND;
        IF opens >= closed_until THEN
            UPDATE gate_line SET opens_at = NULL, xact = DEFAULT WHERE ctid = line_row;
        END IF;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_parked_place(since timestamp with time zone) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN (public.sluice_c3ae2ad7edbd_end_of('\x'::bytea) || int8send((- ((EXTRACT(epoch FROM since) * (1000000)::numeric))::bigint)));
CREATE FUNCTION public.sluice_c3ae2ad7edbd_parse_live_xacts(kept text) RETURNS public.sluice_c3ae2ad7edbd_live_xacts
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    server constant numeric := extract(epoch FROM pg_postmaster_start_time());
    live   sluice_c3ae2ad7edbd_live_xacts := nullif(kept, '')::sluice_c3ae2ad7edbd_live_xacts;
BEGIN
    IF live.server = server THEN
        RETURN live;
    END IF;
    RETURN (server, sluice_c3ae2ad7edbd_xacts_from(0), sluice_c3ae2ad7edbd_xacts_from(0), sluice_c3ae2ad7edbd_xacts_from(0))::sluice_c3ae2ad7edbd_live_xacts;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_pass_skipped_turns(c public.sluice_c3ae2ad7edbd_claim, line_ranges public.sluice_c3ae2ad7edbd_place_range[], groups bytea[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_lines constant integer := 16; -- for each route and group
    on_route  bytea;
    skipped   bytea;
    since     bytea;
    line_row  tid;
    l         gate_line;
BEGIN
    FOR on_route, skipped IN
        SELECT DISTINCT r.route, substr(g, 2) FROM unnest(line_ranges) r, unnest(groups) g WHERE sluice_c3ae2ad7edbd_class_of(g) = sluice_c3ae2ad7edbd_class_of(r.route)
    LOOP
        c.line_ranges := ARRAY[sluice_c3ae2ad7edbd_whole_route(on_route)];
        since := skipped;
        FOR i IN 1..max_lines LOOP
            l := sluice_c3ae2ad7edbd_first_open_line(c, since, sluice_c3ae2ad7edbd_end_of(skipped));
            EXIT WHEN l.key IS NULL;
            since := sluice_c3ae2ad7edbd_end_of(l.place);
            CONTINUE WHEN sluice_c3ae2ad7edbd_next_gate_place(l, line_ranges) IS NULL OR NOT sluice_c3ae2ad7edbd_try_lock_admission(l.namespace_id);
            -- The line is read again, because its gates may have moved before we had the lock.
            line_row := sluice_c3ae2ad7edbd_line_row(l.key, l.route);
            SELECT * INTO l FROM gate_line WHERE ctid = line_row;
            UPDATE gate_line SET place = coalesce(sluice_c3ae2ad7edbd_next_gate_place(l, line_ranges), place), xact = DEFAULT WHERE ctid = line_row;
        END LOOP;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_publish_events(namespaces integer[], ids text[], names text[], keys text[], bodies bytea[]) RETURNS TABLE(stored_at bigint, woken uuid[], triggered boolean, more boolean)
    LANGUAGE plpgsql
    AS $$
DECLARE
    work      sluice_c3ae2ad7edbd_event_work := ROW('{}', false, false);
    positions bigint[] := '{}';
    part      record;
    stored    record;
BEGIN
    FOR part IN SELECT n.ns, min(n.i)::integer AS low, max(n.i)::integer AS high
                FROM unnest(namespaces) WITH ORDINALITY n (ns, i) GROUP BY n.ns ORDER BY n.ns
    LOOP
        PERFORM pg_advisory_xact_lock(sluice_c3ae2ad7edbd_event_lock_class(), part.ns);
        work := sluice_c3ae2ad7edbd_store_staged_events(part.ns, work);
        stored := sluice_c3ae2ad7edbd_store_events(part.ns, ids[part.low:part.high], names[part.low:part.high], keys[part.low:part.high],
                                  array_fill(''::text, ARRAY[part.high - part.low + 1]), bodies[part.low:part.high], '{}', work);
        work := stored.work;
        positions := positions || ARRAY(
            SELECT coalesce((SELECT e.position FROM sluice_event e WHERE e.namespace_id = part.ns AND e.position = stored.base + i), 0)
            FROM generate_series(1, part.high - part.low + 1) i ORDER BY i);
    END LOOP;
    RETURN QUERY SELECT p.at, CASE WHEN p.i = 1 THEN work.woken END, work.triggered, work.more
                 FROM unnest(positions) WITH ORDINALITY p (at, i) ORDER BY p.i;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_rank_of(place bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(place, 1, 8);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_ready_tasks(ranges public.sluice_c3ae2ad7edbd_place_range[], skipped_places bytea[], lo bytea, hi bytea, most integer) RETURNS TABLE(task_row tid, place bytea, weight integer)
    LANGUAGE sql STABLE
    AS $$
    SELECT t.ctid, t.place, t.weight FROM unnest(ranges) r, LATERAL (
        SELECT ctid, place, weight FROM task
        WHERE state = 'ready' AND route = r.route AND place >= greatest(r.since, lo) AND place < least(r.until, hi)
          AND sluice_c3ae2ad7edbd_time_of(place) <= r.visible_by AND place <> ALL (skipped_places)
        ORDER BY place LIMIT most) t
    WHERE r.since < hi AND r.until > lo
    ORDER BY t.place LIMIT most
$$;
CREATE TABLE public.rule_change (
    namespace_id integer NOT NULL,
    rule_id text NOT NULL COLLATE pg_catalog."C",
    next_key text NOT NULL COLLATE pg_catalog."C"
);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_recheck_keys(change public.rule_change) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_keys constant integer := 500;
    figures  jsonb := (SELECT figures FROM rule WHERE id = change.rule_id); -- null if it was deleted
    keys     text[];
BEGIN
    keys := ARRAY(SELECT key FROM gate_key WHERE key >= change.next_key AND key < change.rule_id || ';' -- the character after ':'
                  ORDER BY key LIMIT max_keys);
    IF figures IS NULL OR figures ->> 'on_exhausted' = 'fail' THEN
        INSERT INTO refusal SELECT DISTINCT change.namespace_id, k FROM unnest(keys) k ON CONFLICT DO NOTHING;
    END IF;
    IF figures IS NOT NULL THEN
        PERFORM sluice_c3ae2ad7edbd_open_lines(k, '-infinity') FROM (SELECT DISTINCT unnest(keys)) page (k);
    END IF;
    DELETE FROM rule_change WHERE namespace_id = change.namespace_id AND rule_id = change.rule_id;
    IF cardinality(keys) = max_keys THEN
        INSERT INTO rule_change VALUES (change.namespace_id, change.rule_id, keys[max_keys] || E'\x01'); -- the next possible key
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_record_admissions(s public.sluice_c3ae2ad7edbd_key_status, tasks integer, token bigint, clock timestamp with time zone) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    latest admission;
BEGIN
    UPDATE limit_use SET in_use = in_use + tasks WHERE ctid = sluice_c3ae2ad7edbd_limit_use_row(s.key);
    IF NOT FOUND THEN
        INSERT INTO limit_use (key, in_use) VALUES (s.key, tasks);
    END IF;
    IF s.figures ? 'breaker' THEN
        PERFORM sluice_c3ae2ad7edbd_breaker_admitted(s.key, token, clock);
    END IF;
    IF s.figures ? 'rate' THEN
        SELECT * INTO latest FROM admission WHERE key = s.key ORDER BY admitted_at DESC LIMIT 1;
        clock := greatest(clock, latest.admitted_at + interval '1 us'); -- in case the clock has stepped back
        INSERT INTO admission (key, admitted_at, first_number, last_number, forget_at) VALUES (
            s.key, clock, coalesce(latest.last_number, 0) + 1, coalesce(latest.last_number, 0) + tasks,
            clock + (s.figures #>> '{rate,per_ms}')::bigint * interval '1 ms');
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_record_usage(flow uuid, task_seq bigint, lease_epoch integer, totals jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    t     record;
    risen jsonb; -- the totals that have risen
    added jsonb; -- and by how much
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
        PERFORM sluice_c3ae2ad7edbd_charge(t.namespace_id, flow, t.step, t.keys, added);
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_refresh_line(of_key text, on_route bytea, moved_from bytea, moved_to bytea, served bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_line_turn_bytes constant integer := 1000; -- beyond this the line forgets whose turn it was
    line_row            tid := sluice_c3ae2ad7edbd_line_row(of_key, on_route);
    before              gate_line;
    l                   gate_line;
    since               bytea;
BEGIN
    SELECT * INTO before FROM gate_line WHERE ctid = line_row;
    l := before;
    since := least(l.head, moved_to);
    l.head := since;
    l.gate_places := sluice_c3ae2ad7edbd_gate_places_after(l, moved_from, moved_to);
    l.head := sluice_c3ae2ad7edbd_first_gate_place(l, since, '\xff');
    IF l.head IS NULL THEN
        l.gate_places := '{}';
        SELECT place INTO l.head FROM gate
        WHERE line_key = of_key AND route = on_route AND place >= greatest(since, '\xff') ORDER BY place LIMIT 1;
    END IF;
    IF l.head IS NULL THEN
        DELETE FROM gate_line WHERE ctid = line_row;
        RETURN;
    END IF;
    IF served IS NOT NULL THEN
        l.turns := CASE WHEN pg_column_size(l.turns) > max_line_turn_bytes THEN '{}' ELSE l.turns END
            || jsonb_build_object(sluice_c3ae2ad7edbd_rank_of(served), served);
    END IF;
    -- Within the first gate's rank, the turn goes to the lane after the one served last, or else to the first.
    l.place := coalesce(sluice_c3ae2ad7edbd_first_gate_place(
        l, sluice_c3ae2ad7edbd_end_of(coalesce((l.turns ->> sluice_c3ae2ad7edbd_rank_of(l.head)::text)::bytea, sluice_c3ae2ad7edbd_rank_of(l.head))), sluice_c3ae2ad7edbd_end_of(sluice_c3ae2ad7edbd_rank_of(l.head))), l.head);
    IF l IS DISTINCT FROM before THEN
        UPDATE gate_line SET head = l.head, turns = l.turns, place = l.place, gate_places = l.gate_places, xact = DEFAULT
        WHERE ctid = line_row;
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_refuse_tasks(namespace integer, of_key text, most integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
    s       sluice_c3ae2ad7edbd_key_status := sluice_c3ae2ad7edbd_check_key(of_key, clock_timestamp());
    g       gate;
    tasks   integer;
    refused integer := 0;
BEGIN
    FOR g IN
        SELECT waiting.* FROM (SELECT gate_id FROM gate_key WHERE key = of_key AND s.refusal IS NOT NULL LIMIT most) k,
        LATERAL (SELECT * FROM gate WHERE ctid = sluice_c3ae2ad7edbd_gate_row(k.gate_id) LIMIT 1) waiting
    LOOP
        WITH gone AS (
            DELETE FROM task WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= g.place
                ORDER BY place LIMIT most - refused FOR UPDATE SKIP LOCKED))
            RETURNING flow_uid, namespace_id, seq, step)
        INSERT INTO inbox (flow_uid, namespace_id, kind, body)
        SELECT flow_uid, namespace_id, 'task_refused',
               convert_to(json_build_object('task', seq, 'step', step, 'category', s.refusal, 'message', s.why)::text, 'UTF8')
        FROM gone;
        GET DIAGNOSTICS tasks = ROW_COUNT;
        PERFORM sluice_c3ae2ad7edbd_advance_gate(g, g.place, NULL);
        PERFORM sluice_c3ae2ad7edbd_delete_if_parked(g.id); -- create_gate lists the key again for the next task
        refused := refused + tasks;
        EXIT WHEN refused = most;
    END LOOP;
    IF s.refusal IS NULL OR NOT EXISTS (SELECT FROM gate_key WHERE key = of_key) THEN
        DELETE FROM refusal WHERE namespace_id = namespace AND key = of_key;
    END IF;
    RETURN refused;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_release_key(of_key text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM sluice_breaker WHERE key = of_key;
    UPDATE limit_use SET held_until = '-infinity' WHERE ctid = sluice_c3ae2ad7edbd_limit_use_row(of_key);
    PERFORM sluice_c3ae2ad7edbd_open_lines(of_key, '-infinity');
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_renew_leases(flows uuid[], seqs bigint[], epochs integer[], namespaces integer[], progresses bytea[], usages text[]) RETURNS TABLE(item bigint, lease_ms bigint)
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
            PERFORM sluice_c3ae2ad7edbd_record_usage(flows[item], seqs[item], epochs[item], usages[item]::jsonb);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_rule_changed(namespace integer, rule_id text, period_before bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    first_key text := rule_id || ':';
    keys_end  text := rule_id || ';';
    changed   rule; -- null if it was deleted
BEGIN
    PERFORM sluice_c3ae2ad7edbd_drop_removed_breakers(rule_id);
    PERFORM sluice_c3ae2ad7edbd_recheck_keys((namespace, rule_id, first_key));
    SELECT * INTO changed FROM rule WHERE id = rule_id;
    IF changed.id IS NULL THEN
        DELETE FROM budget_use WHERE key >= first_key AND key < keys_end;
    ELSIF coalesce((changed.figures ->> 'reset_every_ms')::bigint, 0) <> period_before THEN
        -- What has been spent in the present period carries over into a period of another length.
        DELETE FROM budget_use WHERE key >= first_key AND key < keys_end AND resets_at <= clock_timestamp();
        UPDATE budget_use SET resets_at = sluice_c3ae2ad7edbd_next_reset(changed.figures, clock_timestamp()) WHERE key >= first_key AND key < keys_end;
    END IF;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_rule_id_of(key text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN ((((split_part(key, ':'::text, 1) || ':'::text) || split_part(key, ':'::text, 2)) || ':'::text) || split_part(key, ':'::text, 3));
CREATE FUNCTION public.sluice_c3ae2ad7edbd_rule_type_of(key text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN split_part(key, ':'::text, 2);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_spent_keys(rule_id text, first_key text, keys_end text, most integer) RETURNS SETOF text
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    lowest jsonb; -- hard level of each dimension, so that few keys need their own looked up
BEGIN
    first_key := greatest(first_key COLLATE "C", rule_id || ':');
    keys_end := least(keys_end COLLATE "C", rule_id || ';');
    IF sluice_c3ae2ad7edbd_rule_type_of(rule_id) <> 'budget' OR first_key >= keys_end COLLATE "C" THEN
        RETURN;
    END IF;
    SELECT jsonb_object_agg(dimension, hard) INTO lowest FROM (
        SELECT d.key AS dimension, min((d.value ->> 'hard')::numeric) AS hard
        FROM (SELECT figures FROM rule WHERE id = rule_id
              UNION ALL SELECT figures FROM rule_override WHERE key >= first_key AND key < keys_end) r, jsonb_each(r.figures -> 'dimensions') d
        GROUP BY d.key) levels;
    RETURN QUERY
    SELECT DISTINCT u.key FROM (SELECT * FROM budget_use WHERE key >= first_key AND key < keys_end LIMIT most) u
    WHERE CASE WHEN u.resets_at > now() AND u.amount >= (lowest ->> u.dimension)::numeric
               THEN u.amount >= (sluice_c3ae2ad7edbd_figures_of(u.key) #>> ARRAY['dimensions', u.dimension, 'hard'])::numeric END;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_stage_endings(namespaces integer[], flows uuid[], names text[], keys text[], chains text[], masks boolean[], heads bytea[], outputs bytea[], errors bytea[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO sluice_staged_event (namespace_id, id, name, key, chain, masked, data)
    SELECT g.ns, gen_random_uuid()::text, g.name, g.key, g.chain, g.masked,
           g.head || sluice_c3ae2ad7edbd_value_json(g.flow_uid, g.output) || ',"error":'::bytea || sluice_c3ae2ad7edbd_value_json(g.flow_uid, g.error) || '}'::bytea
    FROM unnest(namespaces, flows, names, keys, chains, masks, heads, outputs, errors) g (ns, flow_uid, name, key, chain, masked, head, output, error)
    WHERE (SELECT true FROM sluice_trigger t
           WHERE t.namespace_id = g.ns AND t.event ^@ 'flow.' AND NOT t.paused AND NOT t.deleted
             AND sluice_c3ae2ad7edbd_trigger_matches(t.name, t.event, g.name, g.chain) LIMIT 1);
    RETURN FOUND;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_state_hash(state bytea) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN hash_array_extended(ARRAY[state], (0)::bigint);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_store_events(ns integer, ids text[], names text[], keys text[], chains text[], bodies bytea[], masks boolean[], INOUT work public.sluice_c3ae2ad7edbd_event_work, OUT base bigint) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_woken constant integer := 256;
    event record;
    wake  record;
BEGIN
    IF ids IS NULL THEN
        RETURN;
    END IF;
    base := greatest(sluice_c3ae2ad7edbd_now_micros(), (SELECT e.position FROM sluice_event e WHERE e.namespace_id = ns ORDER BY e.position DESC LIMIT 1));
    WITH stored AS (
        INSERT INTO sluice_event (uid, topic, position, namespace_id, id, name, key, chain, data, masked)
        SELECT n.uid, sluice_c3ae2ad7edbd_topic_of(ns, n.name, n.key), base + n.place, ns, n.id, n.name, n.key, n.chain, n.data, n.masked IS TRUE
        FROM (SELECT g.*, sluice_c3ae2ad7edbd_event_uid(ns, g.id) AS uid
              FROM unnest(ids, names, keys, chains, bodies, masks) WITH ORDINALITY g (id, name, key, chain, data, masked, place) OFFSET 0) n
        -- One snapshot for both tables, since retention moves a row from one to the other.
        WHERE (SELECT true FROM sluice_event e WHERE e.uid = n.uid) IS NULL
          AND (SELECT true FROM sluice_expired_event x WHERE x.uid = n.uid) IS NULL
        ON CONFLICT (uid) DO NOTHING
        RETURNING position, name, chain
    ), triggers AS MATERIALIZED (
        SELECT t.id, t.name, t.event, t.revision, t.paused FROM sluice_trigger t WHERE t.namespace_id = ns AND NOT t.deleted
    ), matched AS MATERIALIZED (
        SELECT t.id, t.name, t.revision, t.paused, s.position FROM triggers t JOIN stored s ON sluice_c3ae2ad7edbd_trigger_matches(t.name, t.event, s.name, s.chain)
    ), passed AS (
        INSERT INTO sluice_event_effect (namespace_id, position, kind, trigger_name, flow_uid, flow_id, detail)
        SELECT ns, m.position, 'skipped', m.name, '00000000-0000-0000-0000-000000000000', '', 'the trigger was paused' FROM matched m WHERE m.paused
    ), queued AS (
        INSERT INTO sluice_trigger_event (trigger_id, position, namespace_id, revision)
        SELECT m.id, m.position, ns, m.revision FROM matched m WHERE NOT m.paused)
    SELECT work.triggered OR EXISTS (SELECT FROM matched m WHERE NOT m.paused) INTO work.triggered;
    -- A subscription from before the topic's previous event is that event's to wake. So no event passes over their dead rows.
    FOR event IN
        SELECT e.topic, e.position, e.previous
        FROM (SELECT n.topic, n.position, coalesce((
                  SELECT p.position FROM sluice_event p WHERE p.topic = n.topic AND p.position < n.position ORDER BY p.position DESC LIMIT 1), 0) AS previous
              FROM sluice_event n WHERE n.namespace_id = ns AND n.position > base ORDER BY n.position OFFSET 0) e
        WHERE (SELECT true FROM sluice_subscription s
               WHERE s.topic = e.topic AND NOT s.woken AND s.after >= e.previous AND s.after < e.position LIMIT 1)
    LOOP
        wake := sluice_c3ae2ad7edbd_wake_subscriptions(ns, event.topic, event.previous, event.position, greatest(max_woken - cardinality(work.woken), 0));
        work.woken := work.woken || wake.flows;
        IF wake.resume IS NOT NULL THEN
            INSERT INTO sluice_event_fanout (namespace_id, position, topic, resume, last_resume, woke_at)
            VALUES (ns, event.position, event.topic, wake.resume, event.previous, base);
            work.more := true;
        END IF;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_store_staged_events(ns integer, INOUT work public.sluice_c3ae2ad7edbd_event_work) RETURNS public.sluice_c3ae2ad7edbd_event_work
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_rows  constant integer := 1000;
    max_bytes constant integer := 8388608;
    taken record;
BEGIN
    IF NOT EXISTS (SELECT FROM sluice_staged_event s WHERE s.namespace_id = ns) THEN
        RETURN;
    END IF;
    WITH gone AS (
        DELETE FROM sluice_staged_event WHERE ctid = ANY (ARRAY(
            SELECT page.ctid FROM (
                SELECT s.ctid, sum(length(s.data)) OVER (ORDER BY s.number ROWS UNBOUNDED PRECEDING) - length(s.data) AS bytes_before
                FROM sluice_staged_event s WHERE s.namespace_id = ns ORDER BY s.number LIMIT max_rows) page
            WHERE page.bytes_before < max_bytes))
        RETURNING *)
    SELECT array_agg(g.id) AS ids, array_agg(g.name) AS names, array_agg(g.key) AS keys, array_agg(g.chain) AS chains,
           array_agg(g.data) AS bodies, array_agg(g.masked) AS masks, count(*) = max_rows OR sum(length(g.data)) >= max_bytes AS filled
    INTO taken FROM (SELECT * FROM gone ORDER BY number) g;
    work.more := work.more OR taken.filled IS TRUE;
    work := (sluice_c3ae2ad7edbd_store_events(ns, taken.ids, taken.names, taken.keys, taken.chains, taken.bodies, taken.masks, work)).work;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_task_wait_reason(state public.task_state, is_due boolean, paused boolean, paused_by_definition boolean, keys text[], activity text, has_worker boolean) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE
        WHEN state = 'running' THEN 'running'
        WHEN state = 'timed' AND NOT is_due THEN 'deferred'
        WHEN paused_by_definition THEN 'paused'
        WHEN paused THEN 'queued'
        ELSE coalesce(
            CASE WHEN state IN ('gated', 'timed') AND keys IS NOT NULL THEN sluice_c3ae2ad7edbd_blocking_rule_type(keys) END,
            CASE WHEN activity = '' THEN 'limit' WHEN has_worker THEN 'queued' ELSE 'no_worker' END)
    END
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_time_of(place bytea) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    RETURN substr(place, 17);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_topic_of(ns integer, name text, key text) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT sluice_c3ae2ad7edbd_event_uid(ns, name || ' ' || key)
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_trigger_matches(trigger_name text, pattern text, name text, chain text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT (pattern = name OR right(pattern, 1) = '*' AND starts_with(name, left(pattern, -1)))
       AND (NOT starts_with(name, 'flow.') OR starts_with(pattern, 'flow.') AND trigger_name <> ALL (string_to_array(chain, ' ')))
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_try_lock_admission(namespace integer) RETURNS boolean
    LANGUAGE sql
    RETURN pg_try_advisory_xact_lock(public.sluice_c3ae2ad7edbd_admission_lock_id(), namespace);
CREATE FUNCTION public.sluice_c3ae2ad7edbd_unfinished_xacts(s pg_snapshot) RETURNS int8multirange
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    recent constant bigint := pg_snapshot_xmax(s)::text::bigint - 64; -- one range for all of these saves seeks
BEGIN
    RETURN (SELECT range_agg(int8range(xact, CASE WHEN xact < recent THEN xact + 1 ELSE 9223372036854775807 END))
            FROM (SELECT pg_snapshot_xip(s) UNION ALL VALUES (pg_snapshot_xmax(s)), (pg_current_xact_id_if_assigned())) running (id),
            LATERAL (SELECT id::text::bigint AS xact) n
            WHERE id IS NOT NULL);
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_update_gates(INOUT c public.sluice_c3ae2ad7edbd_claim, routes bytea[], namespace integer, since timestamp with time zone) RETURNS public.sluice_c3ae2ad7edbd_claim
    LANGUAGE plpgsql
    AS $$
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
            SELECT namespace_id, NULL::tid AS line_row FROM sluice_c3ae2ad7edbd_all_key_notes(notes, max_read) WHERE namespace = 0
            UNION ALL
            SELECT n.namespace_id, NULL FROM unnest(routes) r, sluice_c3ae2ad7edbd_gate_notes_on(r, notes, max_read) n WHERE namespace = 0
            UNION ALL
            SELECT namespace, NULL FROM sluice_c3ae2ad7edbd_key_notes_of(namespace, notes, 1) WHERE namespace <> 0
            UNION ALL
            SELECT namespace, NULL FROM sluice_c3ae2ad7edbd_gate_notes_of(namespace, notes, 1) WHERE namespace <> 0
            UNION ALL
            SELECT l.* FROM unnest(routes) r, LATERAL (
                SELECT namespace_id, ctid FROM gate_line WHERE route = r AND opens_at BETWEEN since AND clock ORDER BY opens_at LIMIT max_read) l
        ) outdated GROUP BY namespace_id
    LOOP
        IF NOT sluice_c3ae2ad7edbd_try_lock_admission(id) THEN
            c.locked_namespaces := c.locked_namespaces || id;
            c.incomplete := true;
            CONTINUE;
        END IF;
        IF due_lines IS NOT NULL THEN
            -- "greatest" keeps the planner on the rows' ids. A line that has changed meanwhile is left to the next claim.
            UPDATE gate_line SET opens_at = NULL, xact = DEFAULT WHERE ctid = ANY (due_lines) AND greatest(opens_at, clock) = clock;
        END IF;
        c.incomplete := sluice_c3ae2ad7edbd_apply_notes(id, notes) OR c.incomplete OR rows_read >= max_read;
    END LOOP;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_value_json(owner uuid, value bytea) RETURNS bytea
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF substr(value, 1, 1) = '#' THEN
        RETURN (SELECT body FROM payload WHERE flow_uid = owner AND ref = value);
    END IF;
    RETURN value;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_waits_of(namespace integer, owner uuid, of_definition text, status text, synopsis jsonb) RETURNS TABLE(reason text, step text)
    LANGUAGE sql STABLE
    AS $$
    SELECT w ->> 'reason', w ->> 'step' FROM jsonb_array_elements(synopsis -> 'waits') w
    UNION ALL
    SELECT 'paused', ''
    WHERE of_definition IN (SELECT name FROM sluice_definition_pause WHERE namespace_id = namespace AND paused_at IS NOT NULL)
      AND synopsis -> 'cancelling' IS NULL
      AND (status <> 'running' OR (SELECT true FROM task WHERE flow_uid = owner AND state = 'paused' LIMIT 1) IS NULL)
    UNION ALL
    SELECT sluice_c3ae2ad7edbd_task_wait_reason(t.state, t.visible_at <= now(), t.paused, t.paused AND status = 'running', t.keys, t.activity,
                               t.route IN (SELECT r.id FROM route r WHERE sluice_c3ae2ad7edbd_has_worker(namespace, r.activity, r.id))),
           sluice_c3ae2ad7edbd_general_step(t.step)
    FROM (SELECT * FROM task WHERE flow_uid = owner AND state <> 'held' ORDER BY seq LIMIT 100) t
$$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_wake_deferred(on_route bytea, since timestamp with time zone, most integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
    clock timestamptz := clock_timestamp();
    woken integer;
BEGIN
    UPDATE task SET state = sluice_c3ae2ad7edbd_due_state(paused, gate_id)
    WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM task
        WHERE state = 'timed' AND route = on_route AND visible_at BETWEEN since AND clock
        ORDER BY visible_at LIMIT most FOR NO KEY UPDATE SKIP LOCKED));
    GET DIAGNOSTICS woken = ROW_COUNT;
    RETURN woken;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_wake_subscriptions(ns integer, of_topic uuid, low bigint, high bigint, most integer, OUT flows uuid[], OUT resume bigint) RETURNS record
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH woken AS (
        UPDATE sluice_subscription SET woken = true
        WHERE ctid = ANY (ARRAY(
            SELECT s.ctid FROM sluice_subscription s
            WHERE s.topic = of_topic AND NOT s.woken AND s.after >= low AND s.after < high ORDER BY s.after LIMIT most))
        RETURNING flow_uid, id, step, after
    ), sent AS (
        INSERT INTO inbox (flow_uid, namespace_id, kind, body)
        SELECT w.flow_uid, ns, 'event_arrived', sluice_c3ae2ad7edbd_event_message(w.id, w.step) FROM woken w ORDER BY w.flow_uid, w.id)
    SELECT coalesce(array_agg(w.flow_uid), '{}'), CASE WHEN count(*) = most THEN coalesce(max(w.after), low) END
    INTO flows, resume FROM woken w;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_whole_route(route bytea) RETURNS public.sluice_c3ae2ad7edbd_place_range
    LANGUAGE sql STABLE
    RETURN ROW(route, '\x'::bytea, public.sluice_c3ae2ad7edbd_end_of('\x'::bytea), timestamptz_send('infinity'::timestamp with time zone))::public.sluice_c3ae2ad7edbd_place_range;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_with_open_lines(c public.sluice_c3ae2ad7edbd_claim, ranges public.sluice_c3ae2ad7edbd_place_range[], namespace_prefix bytea) RETURNS public.sluice_c3ae2ad7edbd_place_range[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    line_ranges sluice_c3ae2ad7edbd_place_range[];
    r           sluice_c3ae2ad7edbd_place_range;
    head        bytea;
BEGIN
    FOREACH r IN ARRAY ranges LOOP
        c.line_ranges := ARRAY[sluice_c3ae2ad7edbd_whole_route(r.route)];
        head := (sluice_c3ae2ad7edbd_first_open_line(c, namespace_prefix, sluice_c3ae2ad7edbd_end_of(namespace_prefix))).place;
        CONTINUE WHEN head IS NULL;
        line_ranges := line_ranges || CASE WHEN c.few_lines THEN ARRAY[r] ELSE ARRAY[
            (r.route, r.since, sluice_c3ae2ad7edbd_lane_of(head), r.visible_by), (r.route, head, r.until, r.visible_by)]::sluice_c3ae2ad7edbd_place_range[] END;
    END LOOP;
    RETURN line_ranges;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_without_dead_entries(ranges public.sluice_c3ae2ad7edbd_place_range[], remembered public.sluice_c3ae2ad7edbd_claim_cursor) RETURNS public.sluice_c3ae2ad7edbd_place_range[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    live sluice_c3ae2ad7edbd_place_range[];
    r    sluice_c3ae2ad7edbd_place_range;
    i    integer;
BEGIN
    FOREACH r IN ARRAY coalesce(ranges, '{}') LOOP
        IF array_position(remembered.live_routes, r.route) IS NULL THEN
            live := live || r;
            CONTINUE;
        END IF;
        FOREACH i IN ARRAY array_positions(remembered.live_routes, r.route) LOOP
            live := live || (r.route, remembered.live_since[i], remembered.live_until[i], r.visible_by)::sluice_c3ae2ad7edbd_place_range;
        END LOOP;
    END LOOP;
    RETURN live;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_without_groups(ranges public.sluice_c3ae2ad7edbd_place_range[], groups bytea[]) RETURNS public.sluice_c3ae2ad7edbd_place_range[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    kept    sluice_c3ae2ad7edbd_place_range[];
    r       sluice_c3ae2ad7edbd_place_range;
    skipped bytea;
BEGIN
    groups := ARRAY(SELECT unnest(groups) ORDER BY 1);
    FOREACH r IN ARRAY coalesce(ranges, '{}') LOOP
        FOREACH skipped IN ARRAY groups LOOP
            CONTINUE WHEN sluice_c3ae2ad7edbd_class_of(skipped) <> sluice_c3ae2ad7edbd_class_of(r.route);
            skipped := substr(skipped, 2);
            IF r.since < least(skipped, r.until) THEN
                kept := kept || (r.route, r.since, least(skipped, r.until), r.visible_by)::sluice_c3ae2ad7edbd_place_range;
            END IF;
            r.since := greatest(r.since, sluice_c3ae2ad7edbd_end_of(skipped));
        END LOOP;
        IF r.since < r.until THEN
            kept := kept || r;
        END IF;
    END LOOP;
    RETURN kept;
END $$;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_worker_retention() RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN '01:00:00'::interval;
CREATE FUNCTION public.sluice_c3ae2ad7edbd_xacts_from(xact bigint) RETURNS int8multirange
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (xact IS NULL) THEN '{}'::int8multirange ELSE int8multirange(int8range(xact, '9223372036854775807'::bigint)) END;
CREATE FUNCTION public.sluice_publish(namespace text, name text, key text DEFAULT ''::text, data text DEFAULT NULL::text, id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET standard_conforming_strings TO 'on'
    SET search_path TO 'public', 'pg_temp'
    AS $_$
DECLARE
    owner    integer := (SELECT n.id FROM namespace n WHERE n.name = sluice_publish.namespace);
    quoted   constant text := '"(?:[^"\\]|\\.)*"';
    problem  text;
    brackets text;
    bare     text;
BEGIN
    key := coalesce(key, '');
    data := coalesce(data, 'null');
    id := coalesce(id, gen_random_uuid()::text);
    problem := CASE
        WHEN owner IS NULL THEN format('there is no namespace %L', namespace)
        WHEN name IS NULL OR name COLLATE "C" !~ '^[A-Za-z0-9_.-]+$' OR length(name) > 256
            THEN 'the name must be 1 to 256 ASCII letters, digits, _, - and .'
        WHEN name ^@ 'flow.' THEN 'names that begin with flow. are Sluice''s own'
        WHEN octet_length(key) > 512 THEN 'the key is over the limit of 512 bytes'
        WHEN octet_length(id) > 1023 OR length(regexp_replace(id, '[\U00010000-\U0010FFFF]', '..', 'g')) NOT BETWEEN 1 AND 400
            THEN 'the id must be 1 to 400 UTF-16 code units and at most 1,023 bytes'
        WHEN id IN ('.', '..') OR id ~ '^ | $|[/\\?#\u0001-\u001f\u007f-\u009f]'
            THEN 'the id cannot be . or .., begin or end with a space, or hold /, \, ?, # or a control character'
        WHEN octet_length(data) > 16777216 THEN 'the data is over the limit of 4 MiB'
    END;
    IF problem IS NULL THEN
        -- jsonb refuses what is not JSON, and drops a repeated member, which the count of colons shows.
        bare := regexp_replace(replace(data, '\u0000', '\ufffd')::jsonb::text, quoted, '', 'g');
        data := regexp_replace(data, '(' || quoted || ')|[ \t\r\n]+', '\1', 'g');
        brackets := translate(regexp_replace(bare, '[^][{}]+', '', 'g'), '{}', '[]');
        FOR depth IN 1..256 LOOP
            EXIT WHEN brackets = '';
            brackets := replace(brackets, '[]', '');
        END LOOP;
        problem := CASE
            WHEN octet_length(data) > 4194304 THEN 'the data is over the limit of 4 MiB'
            WHEN brackets <> '' THEN 'the data nests over 256 deep'
            WHEN regexp_replace(bare, '[^:]+', '', 'g') <> regexp_replace(regexp_replace(data, quoted, '', 'g'), '[^:]+', '', 'g')
                THEN 'the data has an object that repeats a member'
        END;
    END IF;
    IF problem IS NOT NULL THEN
        RAISE 'sluice_publish: %', problem USING ERRCODE = 'invalid_parameter_value';
    END IF;
    INSERT INTO sluice_staged_event (namespace_id, id, name, key, chain, data)
    VALUES (owner, sluice_publish.id, sluice_publish.name, sluice_publish.key, '', convert_to(sluice_publish.data, 'UTF8'));
    RETURN id;
END $_$;
CREATE FUNCTION public.sluice_refuse_newer_definition(name text) RETURNS bytea
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RAISE 'definition % needs a newer release of Sluice than this process', name USING ERRCODE = 'lock_not_available';
END $$;
CREATE FUNCTION public.sluice_write_definition() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO sluice_definition (namespace_id, name, version, body, source, description)
        VALUES (NEW.namespace_id, NEW.name, NEW.version, NEW.body, NEW.source, NEW.description);
    ELSE
        UPDATE sluice_definition SET body = NEW.body, source = NEW.source, description = NEW.description, deleted_at = NEW.deleted_at
        WHERE namespace_id = OLD.namespace_id AND name = OLD.name AND version = OLD.version;
    END IF;
    RETURN NEW;
END $$;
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
CREATE TABLE public.claim_retry (
    token bigint NOT NULL,
    last_try integer NOT NULL,
    tried_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sluice_definition (
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    body bytea NOT NULL,
    source bytea NOT NULL,
    description text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    deleted_at timestamp with time zone,
    format smallint DEFAULT 1 NOT NULL
);
CREATE VIEW public.definition AS
 SELECT sluice_definition.namespace_id,
    sluice_definition.name,
    sluice_definition.version,
        CASE
            WHEN ((sluice_definition.format = 1) OR (sluice_definition.body = '\x'::bytea)) THEN sluice_definition.body
            ELSE public.sluice_refuse_newer_definition(sluice_definition.name)
        END AS body,
    sluice_definition.source,
    sluice_definition.description,
    sluice_definition.created_at,
    sluice_definition.deleted_at
   FROM public.sluice_definition;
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
    failed_compensations integer DEFAULT 0 NOT NULL,
    tracestate text DEFAULT ''::text NOT NULL,
    unread_signals integer DEFAULT 0 NOT NULL,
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
    tracestate text DEFAULT ''::text NOT NULL,
    synopsis jsonb,
    synopsis_of bigint,
    error_replays integer,
    error_category text,
    error_step text,
    CONSTRAINT finished_when_ended CHECK (((finished_at IS NULL) = (status = ANY (ARRAY['running'::text, 'paused'::text])))),
    CONSTRAINT named_until_erased CHECK (((id IS NULL) = erased)),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['running'::text, 'paused'::text, 'completed'::text, 'failed'::text, 'cancelled'::text])))
)
WITH (fillfactor='45', toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.folded_start (
    namespace_id integer NOT NULL,
    idempotency_key text NOT NULL COLLATE pg_catalog."C",
    flow_uid uuid NOT NULL,
    dedup_until timestamp with time zone NOT NULL
);
CREATE TABLE public.function_set (
    prefix text NOT NULL COLLATE pg_catalog."C",
    used_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.gate_key (
    key text NOT NULL COLLATE pg_catalog."C",
    gate_id uuid NOT NULL
);
CREATE TABLE public.gate_note (
    gate_id uuid NOT NULL,
    namespace_id integer NOT NULL,
    route bytea NOT NULL,
    place bytea NOT NULL,
    keys text[] NOT NULL,
    xact bigint DEFAULT ((pg_current_xact_id())::text)::bigint NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
ALTER TABLE ONLY public.gate_note REPLICA IDENTITY FULL;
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
    body bytea NOT NULL,
    namespace_id integer DEFAULT 0 NOT NULL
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
    old_fingerprint bytea,
    rotated_at timestamp with time zone,
    encrypting boolean DEFAULT false NOT NULL,
    at_part integer DEFAULT 0 NOT NULL,
    at_namespace integer DEFAULT 0 NOT NULL,
    at_name text DEFAULT ''::text NOT NULL,
    encrypted bigint DEFAULT 0 NOT NULL,
    unreadable bigint DEFAULT 0 NOT NULL,
    CONSTRAINT one_row CHECK (sole)
);
CREATE TABLE public.sluice_audit (
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    id bigint NOT NULL,
    namespace_id integer NOT NULL,
    key_name text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    detail bytea
);
ALTER TABLE public.sluice_audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sluice_audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sluice_backfill (
    id integer DEFAULT 1 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    status text DEFAULT ''::text NOT NULL,
    namespace_id integer DEFAULT 0 NOT NULL,
    after_uid uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    flows_read bigint DEFAULT 0 NOT NULL,
    flows_filled bigint DEFAULT 0 NOT NULL,
    CONSTRAINT sluice_backfill_id_check CHECK ((id = 1))
);
CREATE TABLE public.sluice_connection (
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    spec bytea NOT NULL,
    secret_name text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    token bytea,
    requested_at timestamp with time zone,
    expires_at timestamp with time zone,
    turn bigint DEFAULT 0 NOT NULL,
    next_request_at timestamp with time zone DEFAULT now() NOT NULL,
    failure bytea,
    held_until timestamp with time zone
);
CREATE TABLE public.sluice_definition_pause (
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    paused_at timestamp with time zone,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    swept_to uuid,
    sweeper uuid NOT NULL,
    leased_until timestamp with time zone NOT NULL
);
CREATE TABLE public.sluice_derived_secret (
    namespace_id integer NOT NULL,
    seed uuid NOT NULL,
    sealed bytea NOT NULL
);
CREATE TABLE public.sluice_event (
    uid uuid NOT NULL,
    topic uuid NOT NULL,
    "position" bigint NOT NULL,
    namespace_id integer NOT NULL,
    id text NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    chain text NOT NULL,
    data bytea NOT NULL,
    masked boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.sluice_event_effect (
    namespace_id integer NOT NULL,
    "position" bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    trigger_name text NOT NULL COLLATE pg_catalog."C",
    flow_uid uuid NOT NULL,
    flow_id text NOT NULL,
    detail text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.sluice_event_fanout (
    namespace_id integer NOT NULL,
    "position" bigint NOT NULL,
    topic uuid NOT NULL,
    resume bigint NOT NULL,
    last_resume bigint NOT NULL,
    woke_at bigint NOT NULL
);
CREATE TABLE public.sluice_expired_event (
    uid uuid NOT NULL,
    "position" bigint NOT NULL,
    name text NOT NULL,
    key text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.sluice_flow_stats (
    span_seconds integer NOT NULL,
    namespace_id integer NOT NULL,
    at timestamp with time zone NOT NULL,
    definition text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    bin integer NOT NULL,
    flows bigint NOT NULL,
    total_ms double precision NOT NULL
)
WITH (fillfactor='80', autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.sluice_flow_stats_cursor (
    id integer DEFAULT 1 NOT NULL,
    through timestamp with time zone NOT NULL,
    CONSTRAINT sluice_flow_stats_cursor_id_check CHECK ((id = 1))
);
CREATE TABLE public.sluice_generation (
    flow_uid uuid NOT NULL,
    generation bigint NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    ended_at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.sluice_halted_flow (
    namespace_id integer NOT NULL,
    definition text NOT NULL COLLATE pg_catalog."C",
    flow_uid uuid NOT NULL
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
CREATE TABLE public.sluice_operation (
    id uuid NOT NULL,
    namespace_id integer NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    due_at timestamp with time zone,
    total bigint DEFAULT 0 NOT NULL,
    done bigint DEFAULT 0 NOT NULL,
    skipped bigint DEFAULT 0 NOT NULL,
    failed bigint DEFAULT 0 NOT NULL,
    next_turn bigint NOT NULL,
    per_second double precision NOT NULL,
    dry_run boolean NOT NULL,
    status text DEFAULT 'running'::text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL,
    key_name text NOT NULL,
    idempotency_key text COLLATE pg_catalog."C",
    request_hash bytea NOT NULL,
    list_cursor text,
    filter bytea,
    options bytea,
    problems bytea[] DEFAULT '{}'::bytea[] NOT NULL,
    CONSTRAINT finished_when_ended CHECK (((finished_at IS NULL) = (status = 'running'::text))),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['running'::text, 'completed'::text, 'cancelled'::text])))
);
CREATE TABLE public.sluice_operation_member (
    operation_id uuid NOT NULL,
    flow_uid uuid NOT NULL,
    turn bigint NOT NULL,
    replays integer NOT NULL,
    alone boolean DEFAULT false NOT NULL,
    changed boolean DEFAULT false NOT NULL,
    resume_after bytea DEFAULT '\x'::bytea NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='20000');
CREATE TABLE public.sluice_process (
    id uuid NOT NULL,
    name text NOT NULL,
    program text NOT NULL,
    key bytea NOT NULL,
    previous_key bytea,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.sluice_source (
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL COLLATE pg_catalog."C",
    spec bytea NOT NULL,
    last_refusal bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.sluice_staged_event (
    namespace_id integer NOT NULL,
    number bigint NOT NULL,
    staged_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    key text NOT NULL,
    chain text NOT NULL,
    data bytea NOT NULL,
    masked boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0');
ALTER TABLE public.sluice_staged_event ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sluice_staged_event_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sluice_subscription (
    flow_uid uuid NOT NULL,
    id bigint NOT NULL,
    topic uuid NOT NULL,
    after bigint NOT NULL,
    woken boolean NOT NULL,
    step text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE public.sluice_trigger (
    id bigint NOT NULL,
    namespace_id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    event text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    paused boolean NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    progress bigint DEFAULT 0 NOT NULL,
    due_at bigint,
    leased_until timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    last_error bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.sluice_trigger_event (
    trigger_id bigint NOT NULL,
    "position" bigint NOT NULL,
    namespace_id integer NOT NULL,
    revision integer NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0');
CREATE TABLE public.sluice_trigger_flow (
    trigger_id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    flow_uid uuid NOT NULL,
    checked_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.sluice_trigger ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sluice_trigger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sluice_trigger_revision (
    trigger_id bigint NOT NULL,
    revision integer NOT NULL,
    spec bytea NOT NULL
);
CREATE TABLE public.sluice_window (
    trigger_id bigint NOT NULL,
    id bigint NOT NULL,
    due_at bigint NOT NULL,
    revision integer NOT NULL,
    size integer NOT NULL,
    bytes integer NOT NULL,
    closed boolean NOT NULL,
    waiting boolean NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.sluice_window_event (
    trigger_id bigint NOT NULL,
    window_id bigint NOT NULL,
    "position" bigint NOT NULL,
    namespace_id integer NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05');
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
    calls bigint[] NOT NULL,
    frames bigint DEFAULT 0 NOT NULL,
    kept bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='70');
ALTER TABLE ONLY public.river_job ALTER COLUMN id SET DEFAULT nextval('public.river_job_id_seq'::regclass);
ALTER TABLE ONLY public.river_notification ALTER COLUMN id SET DEFAULT nextval('public.river_notification_id_seq'::regclass);
INSERT INTO public.api_key VALUES (1, '01a2ca32-ad2e-79fe-8cd4-b8de66928d06', 'reader', '{read}', '\xdae1a5fac48e9b4a6f837f80c8797471466d6506af34c29fdfe34fea69ac75b2', '2026-12-31 03:44:08.498994+00');
INSERT INTO public.budget_use VALUES ('1:budget:tokens:acme', 'tokens', 12, 'infinity');
INSERT INTO public.delivery VALUES ('01a2ca32-b2d3-7e74-bab5-28427d7fc502', 0, 1, '2026-12-31 03:44:10.041018+00', '2026-12-31 03:44:40.098968+00', 1, 1, 1, 'pending', 'undelivered', 'echo', 'completed', 'RECEIVER_URL', '', '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x6e756c6c', '{"\\x7b226174223a22323032362d31322d33315430333a34343a31302e3039313430385a222c226475726174696f6e5f6d73223a302c226572726f72223a2274686520726563656976657220616e737765726564203530333b206f6e6c792032787820636f756e7473222c22737461747573223a3530337d"}', 0, '', 0);
INSERT INTO public.flow VALUES ('01a2ca32-a3b1-7000-a1ad-056cca190254', 1, 1, 0, 2, false, '2026-12-31 03:44:06.065+00', '2027-01-01 03:44:06.065+00', NULL, NULL, 'early-event', 'early-event', 'running', NULL, NULL, '', '', '', NULL, '\x7b226576656e74735f6166746572223a317d', '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08041802220f100c2008400250d0adfbdcbaf9b1062a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c50d0adfbdcbaf9b106b201067369676e616cba0102676fc001d0adfbdcbaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 6091641444659579373, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a40c-7c94-9b4f-18844fa90543', 1, 1, 0, 2, false, '2026-12-31 03:44:06.156805+00', '2027-01-01 03:44:06.156805+00', NULL, NULL, 'graph', 'graph', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08041804220f100c20084002508ac886ddbaf9b1062a060802100c40026802900102a2060f0a067369676e616c1203672e621802', '\x076c67000000000009081018023201314802076c670000000001080810100c280240020371676f0a1a03672e622203672e6202736719100c4002508ac886ddbaf9b106b202021002c00204a20601010473672e610818023201318001020473672e6226100c508ac886ddbaf9b106800104b201067369676e616cba0102676fc0018ac886ddbaf9b106', '', '{"waits": [{"step": "g.b", "reason": "signal"}]}', 8701189525658543011, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a454-7028-8f7d-bd9d810e9488', 1, 1, 0, 2, false, '2026-12-31 03:44:06.22801+00', '2027-01-01 03:44:06.22801+00', NULL, NULL, 'token', 'token', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08041802220f100c2008400250d4a08fddbaf9b1062a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c50d4a08fddbaf9b106b201067369676e616cba0102676fc001d4a08fddbaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 4920539515378852766, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a46f-7774-bb03-c13f0aeaa6e0', 1, 1, 0, 2, false, '2026-12-31 03:44:06.255477+00', '2027-01-01 03:44:06.255477+00', NULL, NULL, 'event', 'event', 'running', NULL, NULL, '', '', '', NULL, '\x7b226576656e74735f6166746572223a317d', '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080410041802220f100c2008400250eacd92ddbaf9b1062a060802100c40026802900102a2060c0a056576656e741201611802', '\x0c710070616964006576656e74061a016122016102736155100c50eacd92ddbaf9b106b201056576656e74ba010470616964c001eacd92ddbaf9b106820a2e0a0b0070616964006576656e74221422247b6576656e742e6461746120213d20307d2228d4ef95ddbaf9b1063004', '', '{"waits": [{"step": "a", "reason": "event"}]}', 98400222807146252, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a47b-780c-8b17-55f5a8afa330', 1, 1, 0, 2, false, '2026-12-31 03:44:06.267515+00', '2027-01-01 03:44:06.267515+00', NULL, NULL, 'any', 'any', 'running', NULL, NULL, '', '', '', NULL, '\x7b226576656e74735f6166746572223a317d', '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080410041804220f100c2008400250f68994ddbaf9b1062a730802100c32697b226964223a2233796c616a78706f7a6666376676706532733566633663347179222c226e616d65223a2270616964222c226b6579223a22616e79222c2264617461223a312c226174223a22323032362d31322d33315430333a34343a30362e3239393734345a227d40024802680290010482052d0a20464939493652347a4151342d5972694c776356357a7167757a497665344d7634100218c08198ddbaf9b106a2060c0a056576656e741201621802', '\x0a71007061696400616e79061a01622201620371676f061a01622201620273616d180232697b226964223a2233796c616a78706f7a6666376676706532733566633663347179222c226e616d65223a2270616964222c226b6579223a22616e79222c2264617461223a312c226174223a22323032362d31322d33315430333a34343a30362e3239393734345a227d02736243100c280250f2c398ddbaf9b106b201056576656e74ba0108676f2c2070616964c001f2c398ddbaf9b106820a040a02676f820a0f0a09007061696400616e7928023004', '', '{"waits": [{"step": "b", "reason": "event"}]}', -2852664310480095823, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a461-7ad4-bf71-01b0822316f6', 1, 1, 0, 2, false, '2026-12-31 03:44:06.241693+00', '2027-01-01 03:44:06.241693+00', NULL, NULL, 'question', 'question', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08041806220f100c2008400250baf690ddbaf9b1062a2b0802100c32212361643162496a62547a3173517075745361734f7036374d697261756e74635651400248026802800102880102900104a2060d0a067369676e616c1201621802', '\x216b48557259334230486c67376450756738363055387a7234396e734e4251473538320a02676f1201311a2061346179635f38305f4f47646134424f5f316f5f56306574704f71694c78314a208a88e8debaf9b106086d676f00000000000e0a0131108a88e8debaf9b10618060471656e64061a01622201620371676f02100202736125180232212361643162496a62547a3173517075745361734f7036374d697261756e7463565102736226100c280250baf690ddbaf9b106b201067369676e616cba0103656e64c001baf690ddbaf9b106', '', '{"waits": [{"step": "b", "reason": "signal"}]}', -3938248213900337613, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', 1, 1, 0, 2, false, '2026-12-31 03:44:06.110487+00', '2027-01-01 03:44:06.110487+00', NULL, NULL, 'generations', 'generations', 'running', NULL, NULL, '', '', '', '{"plan": "gold"}', NULL, '\x7b7d', '\x237e30303030303030303030303030303033517164397831304267537277576f71665544494576464d304868566f727a5250', NULL, NULL, '\x08041818220f100c2008400250aef480ddbaf9b1062a060802100c40026802880106900104800404880416a00402aa0423237e7e7a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44b2040132a2060d0a067369676e616c1201611802', '\x216b2d6343694a42355a49504e4b68374c7350575256516857564732695368307653040a02676f216b5577564f465a477861504545354d6c5f587068626738645959394f7765326b44070a056561726c79216b674e7466674d767975447331453251712d37334f43477278395a344252345538040a02676f0b6d6561726c7900000000000e0a013310e2c69eddbaf9b106180406716561726c790210020371676f061a016122016102736123100c50c8b3a2ddbaf9b106b201067369676e616cba0102676fc001c8b3a2ddbaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 5670300899163813672, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a42e-753c-85fb-05270db47ef9', 1, 2, 0, 2, false, '2026-12-31 03:44:06.190335+00', '2027-01-01 03:44:06.190335+00', NULL, NULL, 'moved', 'moved', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080418062212100c2008400250fed38addbaf9b1069803022a0b0802100c320131400248026802900102a00402aa0423237e7e7a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44e204020802a2060d0a067369676e616c1201621802', '\x0371676f061a01622201620273610e1802208001320131ba030322013102736225100c280250fed38addbaf9b106b201067369676e616cba0102676fc001fed38addbaf9b106077573007fffffff030a0161', '', '{"waits": [{"step": "b", "reason": "signal"}]}', -2410440060286950602, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a439-7324-9488-3d0f938095d6', 1, 1, 1, 2, false, '2026-12-31 03:44:06.201201+00', '2027-01-01 03:44:06.201201+00', NULL, NULL, 'rerun', 'rerun', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080418102213100c2088084002508cd7b6ddbaf9b106c003022a110802100c20800832013140024802c003026802800104880104900102a2060d0a067369676e616c1201621802', '\x216b58384a7566734a654669765345685335507239575a71504c4e6469304d526f5f040a02676f216b694345524e6b37534f39795f47505a5f3435304d345654306e34695679424257040a02676f0371676f061a016222016202736105180232013102736237100c2080182802508cd7b6ddbaf9b106b201067369676e616cba0102676fc0018cd7b6ddbaf9b106c00302d00302d803029005029805020273630b1802280432055b312c325d', '', '{"waits": [{"step": "b", "reason": "signal"}]}', 302866426043144165, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a52a-72f8-9a1e-36d1c1e6219d', 1, 1, 0, 1, false, '2026-12-31 03:44:06.44219+00', '2027-01-01 03:44:06.44219+00', NULL, NULL, 'mended', 'mended', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021806220f100c20084002509cb3a9ddbaf9b1062a2b0802100c3221237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44400248026802900102a2060d0a067369676e616c1201621802', '\x0371676f061a01622201620273612718023221237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44600202736225100c280250bce9afddbaf9b106b201067369676e616cba0102676fc001bce9afddbaf9b106', '', '{"waits": [{"step": "b", "reason": "signal"}]}', 6567800490923311715, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a5d9-7f38-b372-7cfaee4c2307', 1, 1, 0, 1, false, '2026-12-31 03:44:06.617974+00', '2027-01-01 03:44:06.617974+00', NULL, NULL, 'halted-queued', 'halted', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250ecedbeddbaf9b1062a060802100c4002', '\x02736132100c50ecedbeddbaf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, 2449302319611208032, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a5ee-7f60-a213-4c50954acbc5', 1, 1, 0, 1, false, '2026-12-31 03:44:06.638984+00', '2027-01-01 03:44:06.638984+00', NULL, NULL, 'halted-new', 'halted', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021802220d100620085090b6c1ddbaf9b1062a006002', '\x06700000000000030a0173', '', NULL, 8174432566673411136, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b175-7db8-a835-d2de2c366c34', 1, 1, 0, 1, false, '2026-12-31 03:44:09.589878+00', '2027-01-01 03:44:09.589878+00', NULL, NULL, 'budget', 'echo', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b226275646765745f696473223a5b22746f6b656e733a61636d65225d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250ecd1a9e0baf9b1062a060802100c4002', '\x02736132100c50ecd1a9e0baf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, -7496068418285948728, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-a618-70f4-99e8-4e2c00adffc2', 1, 1, 0, 2, false, '2026-12-31 03:44:06.680061+00', '2027-01-01 03:44:06.680061+00', NULL, NULL, 'breaker', 'breaker', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080410061804220f100c2008400250fab7c6ddbaf9b1062a060802100c4002', '\x02736135100c50fab7c6ddbaf9b106580660046a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44e00102', '', NULL, -4787155619954317110, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-aac0-742c-8cf2-054e7b6aa9be', 1, 1, 0, 2, false, '2026-12-31 03:44:07.872267+00', '2027-01-01 03:44:07.872267+00', '2026-12-31 03:44:07.963245+00', NULL, 'first-token', 'token', 'completed', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x74727565', NULL, '\x08041002180a2204180220082a06080218024804800102880102', '\x216b526f73646a6a6b6232394f76656a677a3658326f62366b37386b704b72426f65040a02676f0273611c1802321822687474703a2f2f3132372e302e302e313a3337323833220273620c180228023204747275656002', '', NULL, -7826495207885780969, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-ab5a-7f50-953c-a075b4e6d619', 1, 1, 0, 2, false, '2026-12-31 03:44:08.02698+00', '2027-01-01 03:44:08.02698+00', NULL, NULL, 'awaiting', 'awaiting', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080410061804220f100c2008400250c8edeadebaf9b1062a060802100c40026804900106a206110a056576656e741206612e706169641802a206130a056576656e741208612e6569746865721802', '\x096361006569746865720220040763610070616964022002076c6100000000007b080a100c20083a6e7b226e616d65223a2270616964222c2277616974223a7b226576656e74223a2270616964222c226b6579223a226177616974696e67222c226966223a22247b6576656e742e64617461203e3d20766172732e6c656173747d222c2276617273223a7b226c65617374223a327d7d7d4002880302076c61000000000153080a100c200828023a447b226e616d65223a22656974686572222c2277616974223a7b22616e79223a5b7b227369676e616c223a22676f227d2c7b226576656e74223a226e65766572227d5d7d7d40028803020871006e6576657200141a08612e6569746865722208612e6569746865720f710070616964006177616974696e67101a06612e706169642206612e706169640371676f141a08612e6569746865722208612e6569746865720273612a100c20808004400450c8edeadebaf9b10660026a046e756c6cb202021004c00204f802048803029003040973612e6569746865724a100c508eebeedebaf9b106800104b201056576656e74ba0109676f2c206e65766572c0018eebeedebaf9b106820a040a02676f820a140a07006e657665720028c6edeadebaf9b10630060773612e7061696467100c508eebeedebaf9b106800102b201056576656e74ba010470616964c0018eebeedebaf9b106820a3d0a0e0070616964006177616974696e672220366462666466373130613664623037393038666161396636616636333732306228c6edeadebaf9b1063004', '', '{"waits": [{"step": "a.paid", "reason": "event"}, {"step": "a.either", "reason": "event"}]}', -7394831148151458688, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b1f5-70dc-9e3d-f471134c10e4', 1, 1, 0, 1, false, '2026-12-31 03:44:09.717055+00', '2027-01-01 03:44:09.717055+00', '2026-12-31 03:44:09.753536+00', NULL, 'failed', 'job', 'failed', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, '\x7b2263617465676f7279223a226170706c69636174696f6e222c226d657373616765223a22666f722061207265706c6179222c2273746570223a2261227d', '\x0802100218062204180420082a0408021804', '\x02736144180460027a3e7b2263617465676f7279223a226170706c69636174696f6e222c226d657373616765223a22666f722061207265706c6179222c2273746570223a2261227d', '', '{"error": {"step": "a", "message": "for a replay", "category": "application"}}', -1064223417164322004, 0, 'application', 'a');
INSERT INTO public.flow VALUES ('01a2ca32-b21c-7a30-8f5b-8af5d5364f70', 1, 1, 0, 1, false, '2026-12-31 03:44:09.756652+00', '2027-01-01 03:44:09.756652+00', NULL, NULL, 'code', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021806220f100c2008400250d8ffbde0baf9b1062a060802100c40026802900102a206140a067369676e616c1208612e616e737765721802', '\x09636100616e73776572022002086361007361766564be030abb037b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d076c61000000000035080a100c20083a287b226e616d65223a22616e73776572222c2277616974223a7b227369676e616c223a22676f227d7d40028803020371676f141a08612e616e737765722208612e616e737765720273614e100c20808004400250d8ffbde0baf9b10660026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44b202021002c00202e80202f002f606f802028803029003020973612e616e7377657226100c50baf3c2e0baf9b106800102b201067369676e616cba0102676fc001baf3c2e0baf9b106', '', '{"waits": [{"step": "a.answer", "reason": "signal"}]}', 6172222215458484572, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-abdb-77c4-975d-c5a209127943', 1, 1, 0, 1, false, '2026-12-31 03:44:08.155497+00', '2027-01-01 03:44:08.155497+00', NULL, NULL, 'overlap-1', 'gathered', 'running', NULL, NULL, '', '', '', '{"trigger": "overlap"}', '\x7b227472696767657273223a5b226f7665726c6170225d2c226576656e74735f6166746572223a313739383638383634383037333839307d', '\x7b7d', '\x5b315d', NULL, NULL, '\x08021802220f100c2008400250d2c5fadebaf9b1062a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c50d2c5fadebaf9b106b201067369676e616cba0102676fc001d2c5fadebaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 7719195114018324533, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-ad43-7ea8-ba81-4eb63485c630', 1, 1, 0, 1, false, '2026-12-31 03:44:08.515938+00', '2027-01-01 03:44:08.515938+00', NULL, NULL, 'signal', 'signal', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021802220f100c2008400250c4c5a6dfbaf9b1062a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c50c4c5a6dfbaf9b106b201067369676e616cba0102676fc001c4c5a6dfbaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 4930552985003983493, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-ad7f-78c0-afde-a8f5245a4708', 1, 1, 0, 1, false, '2026-12-31 03:44:08.57556+00', '2027-01-01 03:44:08.57556+00', NULL, NULL, 'hold', 'hold', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c200840025090e9addfbaf9b1062a060802100c40026802900102a2060f0a067369676e616c1203612e621802', '\x026c61060802100c40020371676f0a1a03612e622203612e620273611a100c200840025090e9addfbaf9b106a00102aa01050a036f6e650473612e6223100c50f4b5c2dfbaf9b106b201067369676e616cba0102676fc001f4b5c2dfbaf9b106', '', '{"waits": [{"step": "a.b", "reason": "signal"}]}', -2681930828864106596, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-ae5f-7934-9139-379f83b21756', 1, 1, 0, 1, false, '2026-12-31 03:44:08.799589+00', '2027-01-01 03:44:08.799589+00', NULL, NULL, 'secret', 'secret', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021802220f100c2008400250ca95c9dfbaf9b1062a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c50ca95c9dfbaf9b106b201067369676e616cba0102676fc001ca95c9dfbaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 7298122120770016463, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-ad5f-7580-abca-f1f78bca3218', 1, 1, 0, 1, false, '2026-12-31 03:44:08.543352+00', '2027-01-01 03:44:08.543352+00', NULL, NULL, 'buffered', 'buffered', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021804220f100c2008400250f0f1a9dfbaf9b1062a060802100c40026802800102880102900104a2060d0a067369676e616c1201611802', '\x216b2d4e586250634a30374d5735674e78366e46626d75314e4f66646b594632524a070a056561726c790b6d6561726c7900000000002e0a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c4410de8df2dfbaf9b106180406716561726c790210020371676f061a016122016102736123100c50f0f1a9dfbaf9b106b201067369676e616cba0102676fc001f0f1a9dfbaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 8713461130087766501, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-afb0-7068-8483-4dbf08af8e59', 1, 1, 0, 1, false, '2026-12-31 03:44:09.136026+00', '2027-01-01 03:44:09.136026+00', NULL, NULL, 'held-back', 'hold', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250b49ef2dfbaf9b1062a060802100c4002', '\x027361181008200850b49ef2dfbaf9b106a00102aa01050a036f6e65', '', NULL, 8155518284055861458, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-afd0-7c50-a29b-7169bd6bc174', 1, 1, 0, 1, false, '2026-12-31 03:44:09.168788+00', '2027-01-01 03:44:09.168788+00', NULL, NULL, 'limit', 'limit', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250a89ef6dfbaf9b1062a060802100c4002', '\x02736132100c50a89ef6dfbaf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, -6560669332156526717, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-afe4-7a54-9eff-ea658383fea8', 1, 1, 0, 1, false, '2026-12-31 03:44:09.188661+00', '2027-01-01 03:44:09.188661+00', NULL, NULL, 'child', 'child', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250ead4f8dfbaf9b1062a060802100c40026802a2060e0a056368696c6412036b69641802', '\x04736b696432100c50ead4f8dfbaf9b1066a046e756c6c980102b201056368696c64ba01096368696c643a6b6964c001ead4f8dfbaf9b106', '', '{"waits": [{"step": "kid", "reason": "child"}]}', -1110418261349394392, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-aff2-76b0-a418-8fb17bdf1af5', 1, 1, 0, 1, false, '2026-12-31 03:44:09.202428+00', '2027-01-01 03:44:09.202428+00', NULL, '01a2ca32-afe4-7a54-9eff-ea658383fea8', 'child:kid', 'signal', 'running', NULL, NULL, '', '', '', NULL, '\x7b22706172656e745f6964223a226368696c64222c22706172656e745f73746570223a226b6964222c226465707468223a317d', '\x7b7d', '\x6e756c6c', NULL, NULL, '\x08021802220f100c2008400250f8abfadfbaf9b1062a060802100c40026802900102a00102a80102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c50f8abfadfbaf9b106b201067369676e616cba0102676fc001f8abfadfbaf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 5631692560516259387, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b245-7b24-b422-cb4184e4f20d', 1, 1, 0, 1, false, '2026-12-31 03:44:09.797713+00', '2027-01-01 03:44:09.797713+00', NULL, NULL, 'leased', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b2273747265616d5f706f6c696379223a7b226475726162696c6974795f6d6f6465223a2264757261626c65227d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250a281c3e0baf9b1062a060802100c4002', '\x02736132100c50a281c3e0baf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, -2524916847719434918, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 1, 1, 0, 1, false, '2026-12-31 03:44:08.825399+00', '2027-01-01 03:44:08.825399+00', NULL, NULL, 'fan', 'fan', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210c801189003220f100c2008400250eea8ccdfbaf9b1062a060802100c400268027002900102a206150a067369676e616c1209726f77732e6c6173741802', NULL, '', '{"waits": [{"step": "rows.last", "reason": "signal"}]}', 8226244400403477249, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b02c-7bd4-944b-391eb7c09b6c', 1, 1, 0, 1, false, '2026-12-31 03:44:09.260757+00', '2027-01-01 03:44:09.260757+00', NULL, NULL, 'saga', 'saga', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021806225510101804200850aabb81e0baf9b1067a317b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f222c2273746570223a2262227d980302aa030d6c612e636f6d70656e736174652a3c0802180432013148027a317b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f222c2273746570223a2262227d', '\x0d6c612e636f6d70656e736174650f080e100c200c3a01314002b20301730273610e1802208001320131ba03032201311273612e636f6d70656e736174652e756e646f1e100c200450aabb81e0baf9b10658828080808080800160026a046e756c6c02736237180428027a317b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f222c2273746570223a2262227d077573007fffffff030a0161', '', NULL, -869364779347684774, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b04c-7c88-8979-c0668840260f', 1, 1, 0, 1, false, '2026-12-31 03:44:09.292802+00', '2027-01-01 03:44:09.292802+00', NULL, NULL, 'unclaimed', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c200840025084b085e0baf9b1062a060802100c4002', '\x02736132100c5084b085e0baf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, -4827422548118863517, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b071-7a08-ae29-a2820db34058', 1, 1, 0, 1, false, '2026-12-31 03:44:09.329642+00', '2027-01-01 03:44:09.329642+00', NULL, NULL, 'link', 'link', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021804220f100c2008400250d4ef89e0baf9b1062a2b0802100c3221236e71644d476830512d51544d434250483964303831594c6e36362d724274766d400248026802900102a2060d0a067369676e616c1201621802', '\x0371676f061a01622201620273612718023221236e71644d476830512d51544d434250483964303831594c6e36362d724274766d600202736225100c280250e0e78ee0baf9b106b201067369676e616cba0102676fc001e0e78ee0baf9b106', '', '{"waits": [{"step": "b", "reason": "signal"}]}', 1511600039785413919, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b0de-7ca8-a82c-acbbc32f5499', 1, 1, 0, 1, false, '2026-12-31 03:44:09.43881+00', '2027-01-01 03:44:09.43881+00', NULL, NULL, 'paused', 'job', 'paused', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021804220f100c2008400250b49997e0baf9b1062a060802100c4002', '\x02736132100c50b49997e0baf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, 6470189560842231387, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b0f8-7cd0-9626-c5b1749093f2', 1, 1, 0, 1, false, '2026-12-31 03:44:09.46482+00', '2027-01-01 03:44:09.46482+00', '2026-12-31 03:44:09.579586+00', NULL, 'spender', 'job', 'completed', NULL, NULL, '', '', '', NULL, NULL, '\x7b226275646765745f696473223a5b22746f6b656e733a61636d65225d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x6e756c6c', NULL, '\x0802100218062204180220082a06080218024802', '\x0273610a180232046e756c6c6002', '', NULL, -1690766858836206450, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b29a-73e8-bbc8-dfd284928ce5', 1, 1, 0, 1, false, '2026-12-31 03:44:09.88225+00', '2076-12-18 03:44:09.88225+00', '2026-12-31 03:44:09.908062+00', NULL, '01a2ca32-b29a-73e8-bbc8-dfd284928ce5', 'echo', 'completed', 'once', NULL, '', '', '', NULL, NULL, '\x7b2264656475705f77696e646f775f6d73223a313537363830303030303030307d', '\x6e756c6c', '\x6e756c6c', NULL, '\x0802100218062204180220082a06080218024802', '\x0273610a180232046e756c6c6002', '', NULL, -1690766858836206450, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b2d3-7e74-bab5-28427d7fc502', 1, 1, 0, 1, false, '2026-12-31 03:44:09.939925+00', '2027-01-01 03:44:09.939925+00', '2026-12-31 03:44:10.041018+00', NULL, 'undelivered', 'echo', 'completed', NULL, NULL, '', 'RECEIVER_URL', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, '\x0802100218062204180220082a06080218024802', '\x0273612718023221237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c446002', '', NULL, -1690766858836206450, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b3aa-7bd4-b65f-2307425cfa84', 1, 1, 0, 1, false, '2026-12-31 03:44:10.154757+00', '2027-01-01 03:44:10.154757+00', NULL, NULL, 'bulk-2', 'bulk', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021802220f100c20084002508acceee0baf9b1062a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c508acceee0baf9b106b201067369676e616cba0102676fc0018acceee0baf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', -406526917366422683, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b3b1-7344-97c7-90ff939af968', 1, 1, 0, 1, false, '2026-12-31 03:44:10.161209+00', '2027-01-01 03:44:10.161209+00', NULL, NULL, 'bulk-3', 'bulk', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x08021802220f100c2008400250f2b0efe0baf9b1062a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c50f2b0efe0baf9b106b201067369676e616cba0102676fc001f2b0efe0baf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 5910743669272742245, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b3a3-7668-a23d-4d7b03e2a094', 1, 1, 0, 1, false, '2026-12-31 03:44:10.14741+00', '2027-01-01 03:44:10.14741+00', '2026-12-31 03:44:10.222954+00', NULL, 'bulk-1', 'bulk', 'completed', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x37', NULL, '\x080218082204180220082a06080218024802800102', '\x027361051802320137', '', NULL, 6572575721484025333, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b71d-7bcc-8f55-d9d379f79cc5', 1, 1, 0, 1, false, '2026-12-31 03:44:11.037755+00', '2027-01-01 03:44:11.037755+00', NULL, NULL, 'orphaned', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250f6b0dae1baf9b1062a060802100c4002', '\x02736132100c50f6b0dae1baf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, -3992556502856395734, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b752-72cc-9524-763c272d2a56', 1, 1, 0, 1, false, '2026-12-31 03:44:11.090179+00', '2027-01-01 03:44:11.090179+00', NULL, NULL, 'deferred', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021804220f100c200840025086e4e0e1baf9b1062a060802100c4002', '\x0273613f100c5086e4e0e1baf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44f80102c00788b4b8febaf9b106', '', NULL, 8619831554067904743, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b7a4-7c74-9771-6e2a12905dff', 1, 1, 0, 1, false, '2026-12-31 03:44:11.172797+00', '2027-01-01 03:44:11.172797+00', NULL, NULL, 'retry', 'job', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b2272657472795f706f6c696379223a7b226261636b6f6666223a7b2274797065223a226669786564222c2264656c61795f6d73223a33303030307d7d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210041804220f100c2008400250faeeeae1baf9b1062a060802100c40026802a2060c0a0572657472791201611802', '\x0273614e100c50faeeeae1baf9b10660047004b201057265747279ba011d617474656d70742031206661696c65643a206170706c69636174696f6ec0019cc7f0e1baf9b106c8019cd5befebaf9b106e00102', '', '{"waits": [{"step": "a", "reason": "retry"}]}', 8150171241897890981, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b7db-76d4-b690-2ed9dd16da64', 1, 1, 0, 1, false, '2026-12-31 03:44:11.227437+00', '2027-01-01 03:44:11.227437+00', NULL, NULL, 'sleep', 'sleep', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250dac4f1e1baf9b1062a060802100c40026802a2060c0a05736c6565701201611802', '\x02736129100c50dac4f1e1baf9b1067002b20105736c656570c001dac4f1e1baf9b106c801dad2bffebaf9b106', '', '{"waits": [{"step": "a", "reason": "sleep"}]}', 6474457337849745835, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b7df-72b8-8749-e1d4fd0e0995', 1, 1, 0, 1, false, '2026-12-31 03:44:11.231174+00', '2027-01-01 03:44:11.231174+00', NULL, NULL, 'deadline', 'signal', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b2274696d656f75745f706f6c696379223a7b22657865637574696f6e5f646561646c696e655f6d73223a33303030307d7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802221c100c20084002508cfff1e1baf9b10688018c8dc0febaf9b1069001022a060802100c40026802900102a2060d0a067369676e616c1201611802', '\x0371676f061a016122016102736123100c508cfff1e1baf9b106b201067369676e616cba0102676fc0018cfff1e1baf9b106', '', '{"waits": [{"step": "a", "reason": "signal"}]}', 2504143923976672002, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b7ec-77ac-b340-cd8f98787b8e', 1, 1, 0, 1, false, '2026-12-31 03:44:11.244491+00', '2027-01-01 03:44:11.244491+00', NULL, NULL, 'queued', 'echo', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c200840025096cff3e1baf9b1062a060802100c4002', '\x02736132100c5096cff3e1baf9b106580260026a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '', NULL, 1833886651506577277, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b7fd-7f2c-885b-2e8da2a27af8', 1, 1, 0, 1, false, '2026-12-31 03:44:11.261971+00', '2027-01-01 03:44:11.261971+00', NULL, NULL, 'call', 'call', 'running', NULL, NULL, '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802220f100c2008400250a6e0f5e1baf9b1062a060802100c40026802a2060e0a056368696c6412036b69641802', '\x04736b69644e100c50a6e0f5e1baf9b1066a21237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44980102b201056368696c64ba010863616c6c3a6b6964c001a6e0f5e1baf9b106', '', '{"waits": [{"step": "kid", "reason": "child"}]}', -715690943111349546, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b800-79ec-a592-521ecf2ceb93', 1, 1, 0, 1, false, '2026-12-31 03:44:11.264635+00', '2027-01-01 03:44:11.264635+00', NULL, NULL, '01a2ca32-b800-79ec-a592-521ecf2ceb93', 'echo', 'running', '7IALCJY6KHH43HNC4MJYSIC7T3', 'echo/k', '', '', '', NULL, NULL, '\x7b7d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', NULL, NULL, '\x080210021802222b1004200850f689f6e1baf9b1067002b2010564656c6179c001f689f6e1baf9b106c801f697c4febaf9b1062a006802a206090a0564656c61791802', '\x', '', '{"waits": [{"step": "", "reason": "delay"}]}', -8475194684609318854, NULL, NULL, NULL);
INSERT INTO public.flow VALUES ('01a2ca32-b82b-7db4-84c8-318f8d5b4c7c', 1, 1, 0, 1, false, '2026-12-31 03:44:11.307877+00', '2076-12-18 03:44:11.307877+00', NULL, NULL, '01a2ca32-b82b-7db4-84c8-318f8d5b4c7c', 'identity', 'running', 'JVKJ6Y333FYD4X6B2BTUSOQVIM', 'identity/k', '', '', '', NULL, NULL, '\x7b2264656475705f77696e646f775f6d73223a313537363830303030303030307d', '\x31', NULL, NULL, '\x080210021802222b1004200850caadfbe1baf9b1067002b2010564656c6179c001caadfbe1baf9b106c801cabbc9febaf9b1062a006802a206090a0564656c61791802', '\x', '', '{"waits": [{"step": "", "reason": "delay"}]}', 1529374296643014863, NULL, NULL, NULL);
INSERT INTO public.folded_start VALUES (1, 'folded', '01a2ca32-b82b-7db4-84c8-318f8d5b4c7c', '2076-12-18 03:44:11.322419+00');
INSERT INTO public.function_set VALUES ('sluice_c3ae2ad7edbd_', '2026-12-31 03:44:05.630801+00');
INSERT INTO public.gate VALUES ('90712bd2-50c2-a3f3-c079-ec37c7ff90e7', 1, '\x01ff3ded4fae298b', '\x000000017fffffff0000000000000000000306e49ab27b48', '1:limit:vendor:k', '{1:limit:vendor:k}');
INSERT INTO public.gate VALUES ('f82122e8-ef17-a735-4171-4f8b058ffa76', 1, '\x01709e80c88487a2', '\x000000017fffffff0000000000000000000306e49ac66af8', '1:limit:one:', '{1:limit:one:}');
INSERT INTO public.gate VALUES ('1e2ddfc2-8137-0d06-c221-ccb0800f6574', 1, '\x01fbaf2b2578100c', '\x000000017fffffff0000000000000000000306e49ac6fc82', '1:limit:shut:k', '{1:limit:shut:k}');
INSERT INTO public.gate VALUES ('47ce4d81-a311-1c66-9c19-ec737e4213f1', 1, '\x01077d853c21ade4', '\xfffffffffffffffffffffffffffffffffffffffffffffffffffff99c1a29fb58c6', '1:budget:tokens:acme', '{1:budget:tokens:acme}');
INSERT INTO public.gate VALUES ('031fc7eb-aff6-c2ab-b737-807efd71c281', 1, '\x01fbaf2b2578100c', '\x000000017fffffff0000000000000000000306e49acd5c79', '1:budget:tokens:acme', '{1:budget:tokens:acme}');
INSERT INTO public.gate_key VALUES ('1:limit:vendor:k', '90712bd2-50c2-a3f3-c079-ec37c7ff90e7');
INSERT INTO public.gate_key VALUES ('1:limit:one:', 'f82122e8-ef17-a735-4171-4f8b058ffa76');
INSERT INTO public.gate_key VALUES ('1:limit:shut:k', '1e2ddfc2-8137-0d06-c221-ccb0800f6574');
INSERT INTO public.gate_key VALUES ('1:budget:tokens:acme', '47ce4d81-a311-1c66-9c19-ec737e4213f1');
INSERT INTO public.gate_key VALUES ('1:budget:tokens:acme', '031fc7eb-aff6-c2ab-b737-807efd71c281');
INSERT INTO public.gate_line VALUES ('1:limit:vendor:k', '\x01ff3ded4fae298b', 1, NULL, '\x000000017fffffff0000000000000000000306e49ab27b48', '\x000000017fffffff0000000000000000000306e49ab27b48', '{"\\x000000017fffffff": "\\x000000017fffffff0000000000000000"}', 8497, '{"\\x000000017fffffff0000000000000000000306e49ab27b48"}');
INSERT INTO public.gate_line VALUES ('1:limit:one:', '\x01709e80c88487a2', 1, 'infinity', '\x000000017fffffff0000000000000000000306e49ac66af8', '\x000000017fffffff0000000000000000000306e49ac66af8', '{"\\x000000017fffffff": "\\x000000017fffffff0000000000000000"}', 8868, '{"\\x000000017fffffff0000000000000000000306e49ac66af8"}');
INSERT INTO public.gate_line VALUES ('1:limit:shut:k', '\x01fbaf2b2578100c', 1, 'infinity', '\x000000017fffffff0000000000000000000306e49ac6fc82', '\x000000017fffffff0000000000000000000306e49ac6fc82', '{}', 8902, '{"\\x000000017fffffff0000000000000000000306e49ac6fc82"}');
INSERT INTO public.gate_line VALUES ('1:budget:tokens:acme', '\x01077d853c21ade4', 1, NULL, '\xfffffffffffffffffffffffffffffffffffffffffffffffffffff99c1a29fb58c6', '\xfffffffffffffffffffffffffffffffffffffffffffffffffffff99c1a29fb58c6', '{"\\x000000017fffffff": "\\x000000017fffffff0000000000000000"}', 9019, '{}');
INSERT INTO public.gate_line VALUES ('1:budget:tokens:acme', '\x01fbaf2b2578100c', 1, 'infinity', '\x000000017fffffff0000000000000000000306e49acd5c79', '\x000000017fffffff0000000000000000000306e49acd5c79', '{}', 9039, '{"\\x000000017fffffff0000000000000000000306e49acd5c79"}');
INSERT INTO public.history VALUES ('01a2ca32-a3b1-7000-a1ad-056cca190254', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3036355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3131303438375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a40c-7c94-9b4f-18844fa90543', 2, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3135363830355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d2c7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22672e61222c226174223a22323032362d31322d33315430333a34343a30362e3135363830355a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3135363830355a222c226f7574707574223a2231227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a42e-753c-85fb-05270db47ef9', 2, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3139303333355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d2c7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3139303333355a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3139303333355a222c226f7574707574223a2231227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a439-7324-9488-3d0f938095d6', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3230313230315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a454-7028-8f7d-bd9d810e9488', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e32323830315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a461-7ad4-bf71-01b0822316f6', 2, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3234313639335a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d2c7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3234313639335a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3234313639335a222c226f7574707574223a222361643162496a62547a3173517075745361734f7036374d697261756e74635651227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a46f-7774-bb03-c13f0aeaa6e0', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3235353437375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a47b-780c-8b17-55f5a8afa330', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3236373531355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a47b-780c-8b17-55f5a8afa330', 2, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3330333939335a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3236373531355a222c226e616d65223a22676f2c2070616964222c226f7574707574223a227b5c2269645c223a5c2233796c616a78706f7a66663766767065327335666336633471795c222c5c226e616d655c223a5c22706169645c222c5c226b65795c223a5c22616e795c222c5c22646174615c223a312c5c2261745c223a5c22323032362d31322d33315430333a34343a30362e3239393734345a5c227d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', 2, '\x5b7b22736571223a322c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30362e3335333332395a222c226e616d65223a226561726c79222c22696e707574223a2233227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', 7, '\x5b7b22736571223a332c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c226e616d65223a22676f222c22696e707574223a2231227d2c7b22736571223a342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3131303438375a222c226e616d65223a22676f222c226f7574707574223a2231227d2c7b22736571223a352c2274797065223a22737465705f636f6d706c65746564222c2273746570223a226e6f7465222c226174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c226f7574707574223a226e756c6c227d2c7b22736571223a362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22616761696e222c226174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c226f7574707574223a226e756c6c227d2c7b22736571223a372c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c22696e707574223a22237e30303030303030303030303030303032393333422d6c52682d765f73506d435172456338377232543761587252487277227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', 12, '\x5b7b22736571223a382c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30362e3338343836385a222c226e616d65223a22676f222c22696e707574223a2232227d2c7b22736571223a392c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3338343836385a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3336343631395a222c226e616d65223a22676f222c226f7574707574223a2232227d2c7b22736571223a31302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a226e6f7465222c226174223a22323032362d31322d33315430333a34343a30362e3338343836385a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3338343836385a222c226f7574707574223a226e756c6c227d2c7b22736571223a31312c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22616761696e222c226174223a22323032362d31322d33315430333a34343a30362e3338343836385a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3338343836385a222c226f7574707574223a226e756c6c227d2c7b22736571223a31322c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3338343836385a222c22696e707574223a22237e30303030303030303030303030303033517164397831304267537277576f71665544494576464d304868566f727a5250227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a42e-753c-85fb-05270db47ef9', 3, '\x5b7b22736571223a332c2274797065223a22666c6f775f6d69677261746564222c226174223a22323032362d31322d33315430333a34343a30362e3430393439345a222c226b6579223a226f70657261746f72222c2266726f6d5f76657273696f6e223a312c2276657273696f6e223a327d5d');
INSERT INTO public.history VALUES ('01a2ca32-a52a-72f8-9a1e-36d1c1e6219d', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e34343231395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a52a-72f8-9a1e-36d1c1e6219d', 3, '\x5b7b22736571223a322c2274797065223a22737465705f6d656e646564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3439343831345a222c226e616d65223a22636f6d706c657465222c226b6579223a226f70657261746f72227d2c7b22736571223a332c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3439343831345a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e34343231395a222c22617474656d7074223a312c22696e707574223a226e756c6c222c226f7574707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a439-7324-9488-3d0f938095d6', 3, '\x5b7b22736571223a322c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30362e3532363536335a222c226e616d65223a22676f222c22696e707574223a2231227d2c7b22736571223a332c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3532363536335a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3230313230315a222c226e616d65223a22676f222c226f7574707574223a2231227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a439-7324-9488-3d0f938095d6', 7, '\x5b7b22736571223a342c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30362e3532383739345a222c226e616d65223a22676f222c22696e707574223a2232227d2c7b22736571223a352c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2262222c226174223a22323032362d31322d33315430333a34343a30362e3532383739345a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3532363536335a222c226e616d65223a22676f222c226f7574707574223a2232227d2c7b22736571223a362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2263222c226174223a22323032362d31322d33315430333a34343a30362e3532383739345a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e3532383739345a222c226f7574707574223a225b312c325d227d2c7b22736571223a372c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d33315430333a34343a30362e3532383739345a222c226f7574707574223a225b312c325d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a439-7324-9488-3d0f938095d6', 8, '\x5b7b22736571223a382c2274797065223a22666c6f775f7265706c61796564222c2273746570223a2262222c226174223a22323032362d31322d33315430333a34343a30362e3535303938325a222c226b6579223a226f70657261746f72227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a5d9-7f38-b372-7cfaee4c2307', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3631373937345a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a5ee-7f60-a213-4c50954acbc5', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3633383938345a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a618-70f4-99e8-4e2c00adffc2', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30362e3638303036315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a618-70f4-99e8-4e2c00adffc2', 2, '\x5b7b22736571223a322c2274797065223a22617474656d70745f6661696c6564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30362e3738383037395a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30362e37333835345a222c22756e74696c223a22323032362d31322d33315430333a34343a30372e3738383037395a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226572726f72223a227b5c2263617465676f72795c223a5c226170706c69636174696f6e5c222c5c226d6573736167655c223a5c22646f776e5c222c5c22737465705c223a5c22615c227d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-aac0-742c-8cf2-054e7b6aa9be', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30372e3837323236375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-aac0-742c-8cf2-054e7b6aa9be', 3, '\x5b7b22736571223a322c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30372e3837353730395a222c226e616d65223a22676f222c22696e707574223a225c22687474703a2f2f3132372e302e302e313a33373238335c22227d2c7b22736571223a332c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30372e3837353730395a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30372e3837323236375a222c226e616d65223a22676f222c226f7574707574223a225c22687474703a2f2f3132372e302e302e313a33373238335c22227d5d');
INSERT INTO public.history VALUES ('01a2ca32-aac0-742c-8cf2-054e7b6aa9be', 5, '\x5b7b22736571223a342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2262222c226174223a22323032362d31322d33315430333a34343a30372e3936333234355a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30372e3838353239315a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a227b5c2275726c5c223a5c22687474703a2f2f3132372e302e302e313a33373238332f746f6b656e2d636865636b5c222c5c22617574685c223a5c2263726d5c227d222c226f7574707574223a2274727565227d2c7b22736571223a352c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d33315430333a34343a30372e3936333234355a222c226f7574707574223a2274727565227d5d');
INSERT INTO public.history VALUES ('01a2ca32-a461-7ad4-bf71-01b0822316f6', 3, '\x5b7b22736571223a332c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30382e3030343130315a222c226e616d65223a22676f222c22696e707574223a2231227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ab5a-7f50-953c-a075b4e6d619', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30382e30323639385a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ab5a-7f50-953c-a075b4e6d619', 2, '\x5b7b22736571223a322c2274797065223a227461736b5f73757370656e646564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30382e3035393539315a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3033393830355a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ca32-abdb-77c4-975d-c5a209127943', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30382e3135353439375a222c22696e707574223a225b315d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ad43-7ea8-ba81-4eb63485c630', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30382e3531353933385a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ad5f-7580-abca-f1f78bca3218', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30382e3534333335325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ad7f-78c0-afde-a8f5245a4708', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30382e35373535365a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae5f-7934-9139-379f83b21756', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30382e3739393538395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30382e3832353339395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ad5f-7580-abca-f1f78bca3218', 2, '\x5b7b22736571223a322c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a30392e3133343935395a222c226e616d65223a226561726c79222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-afb0-7068-8483-4dbf08af8e59', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3133363032365a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-afd0-7c50-a29b-7169bd6bc174', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3136383738385a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-afe4-7a54-9eff-ea658383fea8', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3138383636315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b02c-7bd4-944b-391eb7c09b6c', 3, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3236303735375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d2c7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30392e3236303735375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e3236303735375a222c226f7574707574223a2231227d2c7b22736571223a332c2274797065223a22737465705f6661696c6564222c2273746570223a2262222c226174223a22323032362d31322d33315430333a34343a30392e3236303735375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e3236303735375a222c226572726f72223a227b5c2263617465676f72795c223a5c226465636c696e65645c222c5c226d6573736167655c223a5c226e6f5c222c5c22737465705c223a5c22625c227d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b04c-7c88-8979-c0668840260f', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3239323830325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b071-7a08-ae29-a2820db34058', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3332393634325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b0de-7ca8-a82c-acbbc32f5499', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e34333838315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b0de-7ca8-a82c-acbbc32f5499', 2, '\x5b7b22736571223a322c2274797065223a22666c6f775f706175736564222c226174223a22323032362d31322d33315430333a34343a30392e3434383731325a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b0f8-7cd0-9626-c5b1749093f2', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e34363438325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b0f8-7cd0-9626-c5b1749093f2', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30392e3537393538365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e3534353731355a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226f7574707574223a226e756c6c227d2c7b22736571223a332c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d33315430333a34343a30392e3537393538365a222c226f7574707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3836313833375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2230222c226f7574707574223a2230227d2c7b22736571223a332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3836313833375a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 65, '\x5b7b22736571223a342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2231222c226f7574707574223a2231227d2c7b22736571223a352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2232222c226f7574707574223a2232227d2c7b22736571223a372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2233222c226f7574707574223a2233227d2c7b22736571223a392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a31302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2234222c226f7574707574223a2234227d2c7b22736571223a31312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a31322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2235222c226f7574707574223a2235227d2c7b22736571223a31332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a31342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2236222c226f7574707574223a2236227d2c7b22736571223a31352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a31362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2237222c226f7574707574223a2237227d2c7b22736571223a31372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a31382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2238222c226f7574707574223a2238227d2c7b22736571223a31392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a32302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a2239222c226f7574707574223a2239227d2c7b22736571223a32312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a32322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223130222c226f7574707574223a223130227d2c7b22736571223a32332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a32342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223131222c226f7574707574223a223131227d2c7b22736571223a32352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a32362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223132222c226f7574707574223a223132227d2c7b22736571223a32372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a32382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223133222c226f7574707574223a223133227d2c7b22736571223a32392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a33302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223134222c226f7574707574223a223134227d2c7b22736571223a33312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a33322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223135222c226f7574707574223a223135227d2c7b22736571223a33332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a33342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223136222c226f7574707574223a223136227d2c7b22736571223a33352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a33362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223137222c226f7574707574223a223137227d2c7b22736571223a33372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a33382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223138222c226f7574707574223a223138227d2c7b22736571223a33392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a34302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b31395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223139222c226f7574707574223a223139227d2c7b22736571223a34312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b31395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a34322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223230222c226f7574707574223a223230227d2c7b22736571223a34332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a34342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223231222c226f7574707574223a223231227d2c7b22736571223a34352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a34362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223232222c226f7574707574223a223232227d2c7b22736571223a34372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a34382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223233222c226f7574707574223a223233227d2c7b22736571223a34392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a35302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223234222c226f7574707574223a223234227d2c7b22736571223a35312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a35322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223235222c226f7574707574223a223235227d2c7b22736571223a35332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a35342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223236222c226f7574707574223a223236227d2c7b22736571223a35352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a35362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223237222c226f7574707574223a223237227d2c7b22736571223a35372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a35382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223238222c226f7574707574223a223238227d2c7b22736571223a35392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a36302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b32395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223239222c226f7574707574223a223239227d2c7b22736571223a36312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b32395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a36322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223330222c226f7574707574223a223330227d2c7b22736571223a36332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d2c7b22736571223a36342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3834303732355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223331222c226f7574707574223a223331227d2c7b22736571223a36352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3837333133325a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 67, '\x5b7b22736571223a36362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3930303935345a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3836353431355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223332222c226f7574707574223a223332227d2c7b22736571223a36372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3930303935345a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 129, '\x5b7b22736571223a36382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223539222c226f7574707574223a223539227d2c7b22736571223a36392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a37302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223536222c226f7574707574223a223536227d2c7b22736571223a37312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a37322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223537222c226f7574707574223a223537227d2c7b22736571223a37332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a37342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223538222c226f7574707574223a223538227d2c7b22736571223a37352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a37362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223631222c226f7574707574223a223631227d2c7b22736571223a37372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a37382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223630222c226f7574707574223a223630227d2c7b22736571223a37392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a38302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223632222c226f7574707574223a223632227d2c7b22736571223a38312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a38322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223633222c226f7574707574223a223633227d2c7b22736571223a38332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a38342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223433222c226f7574707574223a223433227d2c7b22736571223a38352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a38362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223333222c226f7574707574223a223333227d2c7b22736571223a38372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a38382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223334222c226f7574707574223a223334227d2c7b22736571223a38392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a39302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223335222c226f7574707574223a223335227d2c7b22736571223a39312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a39322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223336222c226f7574707574223a223336227d2c7b22736571223a39332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a39342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223337222c226f7574707574223a223337227d2c7b22736571223a39352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a39362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223338222c226f7574707574223a223338227d2c7b22736571223a39372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a39382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b33395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223339222c226f7574707574223a223339227d2c7b22736571223a39392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b33395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3130302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223430222c226f7574707574223a223430227d2c7b22736571223a3130312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3130322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223431222c226f7574707574223a223431227d2c7b22736571223a3130332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3130342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223432222c226f7574707574223a223432227d2c7b22736571223a3130352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3130362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223439222c226f7574707574223a223439227d2c7b22736571223a3130372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3130382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223434222c226f7574707574223a223434227d2c7b22736571223a3130392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3131302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223435222c226f7574707574223a223435227d2c7b22736571223a3131312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3131322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223436222c226f7574707574223a223436227d2c7b22736571223a3131332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3131342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223437222c226f7574707574223a223437227d2c7b22736571223a3131352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3131362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b34385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223438222c226f7574707574223a223438227d2c7b22736571223a3131372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b34385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3131382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223532222c226f7574707574223a223532227d2c7b22736571223a3131392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3132302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223530222c226f7574707574223a223530227d2c7b22736571223a3132312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3132322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223531222c226f7574707574223a223531227d2c7b22736571223a3132332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3132342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223533222c226f7574707574223a223533227d2c7b22736571223a3132352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3132362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223534222c226f7574707574223a223534227d2c7b22736571223a3132372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d2c7b22736571223a3132382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b35355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3838313033375a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223535222c226f7574707574223a223535227d2c7b22736571223a3132392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b35355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3931363136375a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 131, '\x5b7b22736571223a3133302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30382e3937383632335a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3930373339325a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223634222c226f7574707574223a223634227d2c7b22736571223a3133312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30382e3937383632335a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 193, '\x5b7b22736571223a3133322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223837222c226f7574707574223a223837227d2c7b22736571223a3133332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3133342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223636222c226f7574707574223a223636227d2c7b22736571223a3133352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3133362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223637222c226f7574707574223a223637227d2c7b22736571223a3133372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3133382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223638222c226f7574707574223a223638227d2c7b22736571223a3133392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3134302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223639222c226f7574707574223a223639227d2c7b22736571223a3134312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3134322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223730222c226f7574707574223a223730227d2c7b22736571223a3134332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3134342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223731222c226f7574707574223a223731227d2c7b22736571223a3134352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3134362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223736222c226f7574707574223a223736227d2c7b22736571223a3134372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3134382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223733222c226f7574707574223a223733227d2c7b22736571223a3134392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3135302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223734222c226f7574707574223a223734227d2c7b22736571223a3135312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3135322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223735222c226f7574707574223a223735227d2c7b22736571223a3135332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3135342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223738222c226f7574707574223a223738227d2c7b22736571223a3135352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3135362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223737222c226f7574707574223a223737227d2c7b22736571223a3135372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3135382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223739222c226f7574707574223a223739227d2c7b22736571223a3135392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3136302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223830222c226f7574707574223a223830227d2c7b22736571223a3136312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3136322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223831222c226f7574707574223a223831227d2c7b22736571223a3136332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3136342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223832222c226f7574707574223a223832227d2c7b22736571223a3136352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3136362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223833222c226f7574707574223a223833227d2c7b22736571223a3136372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3136382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223834222c226f7574707574223a223834227d2c7b22736571223a3136392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3137302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223835222c226f7574707574223a223835227d2c7b22736571223a3137312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3137322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223836222c226f7574707574223a223836227d2c7b22736571223a3137332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3137342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39315d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223931222c226f7574707574223a223931227d2c7b22736571223a3137352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39315d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3137362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223838222c226f7574707574223a223838227d2c7b22736571223a3137372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3137382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b38395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223839222c226f7574707574223a223839227d2c7b22736571223a3137392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b38395d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3138302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39305d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223930222c226f7574707574223a223930227d2c7b22736571223a3138312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39305d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3138322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39335d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223933222c226f7574707574223a223933227d2c7b22736571223a3138332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39335d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3138342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223932222c226f7574707574223a223932227d2c7b22736571223a3138352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3138362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39345d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223934222c226f7574707574223a223934227d2c7b22736571223a3138372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39345d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3138382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223935222c226f7574707574223a223935227d2c7b22736571223a3138392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3139302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b37325d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223732222c226f7574707574223a223732227d2c7b22736571223a3139312c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b37325d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d2c7b22736571223a3139322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b36355d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e3936383036395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223635222c226f7574707574223a223635227d2c7b22736571223a3139332c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b36355d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3030383537365a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 195, '\x5b7b22736571223a3139342c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39365d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3034333539325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30382e39393235395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223936222c226f7574707574223a223936227d2c7b22736571223a3139352c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39365d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3034333539325a227d5d');
INSERT INTO public.history VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 200, '\x5b7b22736571223a3139362c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39375d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3036333933365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e3032313539395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223937222c226f7574707574223a223937227d2c7b22736571223a3139372c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39375d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3036333933365a227d2c7b22736571223a3139382c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39385d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3036333933365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e3032313539395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223938222c226f7574707574223a223938227d2c7b22736571223a3139392c2274797065223a22737465705f736b6970706564222c2273746570223a22726f77735b39385d2e6c617374222c226174223a22323032362d31322d33315430333a34343a30392e3036333933365a227d2c7b22736571223a3230302c2274797065223a22737465705f636f6d706c65746564222c2273746570223a22726f77735b39395d2e636f7079222c226174223a22323032362d31322d33315430333a34343a30392e3036333933365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e3032313539395a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a223939222c226f7574707574223a223939227d5d');
INSERT INTO public.history VALUES ('01a2ca32-aff2-76b0-a418-8fb17bdf1af5', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3230323432385a222c22696e707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b071-7a08-ae29-a2820db34058', 2, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30392e3337303039365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e33343731335a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a22236e71644d476830512d51544d434250483964303831594c6e36362d724274766d222c226f7574707574223a22236e71644d476830512d51544d434250483964303831594c6e36362d724274766d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b29a-73e8-bbc8-dfd284928ce5', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30392e3930383036325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e3839363932385a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a226e756c6c222c226f7574707574223a226e756c6c227d2c7b22736571223a332c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d33315430333a34343a30392e3930383036325a222c226f7574707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b175-7db8-a835-d2de2c366c34', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3538393837385a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b1f5-70dc-9e3d-f471134c10e4', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3731373035355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b1f5-70dc-9e3d-f471134c10e4', 3, '\x5b7b22736571223a322c2274797065223a22737465705f6661696c6564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30392e3735333533365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e37333234395a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226572726f72223a227b5c2263617465676f72795c223a5c226170706c69636174696f6e5c222c5c226d6573736167655c223a5c22666f722061207265706c61795c222c5c22737465705c223a5c22615c227d227d2c7b22736571223a332c2274797065223a22666c6f775f6661696c6564222c226174223a22323032362d31322d33315430333a34343a30392e3735333533365a222c226572726f72223a227b5c2263617465676f72795c223a5c226170706c69636174696f6e5c222c5c226d6573736167655c223a5c22666f722061207265706c61795c222c5c22737465705c223a5c22615c227d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b21c-7a30-8f5b-8af5d5364f70', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3735363635325a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b21c-7a30-8f5b-8af5d5364f70', 2, '\x5b7b22736571223a322c2274797065223a22636865636b706f696e745f7361766564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30392e3737363036335a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c226e616d65223a227361766564222c226f7574707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b21c-7a30-8f5b-8af5d5364f70', 3, '\x5b7b22736571223a332c2274797065223a227461736b5f73757370656e646564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a30392e3739363832395a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a30392e37373431345a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b245-7b24-b422-cb4184e4f20d', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3739373731335a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b29a-73e8-bbc8-dfd284928ce5', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e38383232355a222c22696e707574223a226e756c6c227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b2d3-7e74-bab5-28427d7fc502', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a30392e3933393932355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b2d3-7e74-bab5-28427d7fc502', 3, '\x5b7b22736571223a322c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a31302e3034313031385a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a31302e3031313132355a222c22617474656d7074223a312c22776f726b6572223a22766d3a3135343238222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226f7574707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d2c7b22736571223a332c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d33315430333a34343a31302e3034313031385a222c226f7574707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b3a3-7668-a23d-4d7b03e2a094', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31302e31343734315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b3aa-7bd4-b65f-2307425cfa84', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31302e3135343735375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b3b1-7344-97c7-90ff939af968', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31302e3136313230395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b3a3-7668-a23d-4d7b03e2a094', 4, '\x5b7b22736571223a322c2274797065223a227369676e616c5f7265636569766564222c226174223a22323032362d31322d33315430333a34343a31302e3232323935345a222c226e616d65223a22676f222c22696e707574223a2237227d2c7b22736571223a332c2274797065223a22737465705f636f6d706c65746564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a31302e3232323935345a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a31302e31343734315a222c226e616d65223a22676f222c226f7574707574223a2237227d2c7b22736571223a342c2274797065223a22666c6f775f636f6d706c65746564222c226174223a22323032362d31322d33315430333a34343a31302e3232323935345a222c226f7574707574223a2237227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b71d-7bcc-8f55-d9d379f79cc5', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3033373735355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b752-72cc-9524-763c272d2a56', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3039303137395a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b752-72cc-9524-763c272d2a56', 2, '\x5b7b22736571223a322c2274797065223a227461736b5f6465666572726564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a31312e3136383133325a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a31312e3131383635365a222c22756e74696c223a22323032362d31322d33315430333a34343a34312e3136383133325a222c22617474656d7074223a312c22646566657272616c73223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b7a4-7c74-9771-6e2a12905dff', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3137323739375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b7a4-7c74-9771-6e2a12905dff', 2, '\x5b7b22736571223a322c2274797065223a22617474656d70745f6661696c6564222c2273746570223a2261222c226174223a22323032362d31322d33315430333a34343a31312e3231393430365a222c22737461727465645f6174223a22323032362d31322d33315430333a34343a31312e3139323738315a222c22756e74696c223a22323032362d31322d33315430333a34343a34312e3231393430365a222c22617474656d7074223a312c22776f726b6572223a22746573746572222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44222c226572726f72223a227b5c2263617465676f72795c223a5c226170706c69636174696f6e5c222c5c226d6573736167655c223a5c22616761696e5c222c5c22737465705c223a5c22615c227d227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b7db-76d4-b690-2ed9dd16da64', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3232373433375a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b7df-72b8-8749-e1d4fd0e0995', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3233313137345a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b7ec-77ac-b340-cd8f98787b8e', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3234343439315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b7fd-7f2c-885b-2e8da2a27af8', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3236313937315a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b800-79ec-a592-521ecf2ceb93', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3236343633355a222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d5d');
INSERT INTO public.history VALUES ('01a2ca32-b82b-7db4-84c8-318f8d5b4c7c', 1, '\x5b7b22736571223a312c2274797065223a22666c6f775f73746172746564222c226174223a22323032362d31322d33315430333a34343a31312e3330373837375a222c22696e707574223a2231227d5d');
INSERT INTO public.inbox VALUES ('01a2ca32-b7a4-7c74-9771-6e2a12905dff', 2, '2026-12-31 03:44:41.219406+00', 'timer_fired', '\x7b2274696d6572223a322c22746167223a2261227d', 1);
INSERT INTO public.inbox VALUES ('01a2ca32-b7db-76d4-b690-2ed9dd16da64', 1, '2026-12-31 03:44:41.227437+00', 'timer_fired', '\x7b2274696d6572223a312c22746167223a2261227d', 1);
INSERT INTO public.inbox VALUES ('01a2ca32-b7df-72b8-8749-e1d4fd0e0995', 1, '2026-12-31 03:44:41.231174+00', 'timer_fired', '\x7b2274696d6572223a312c22746167223a22227d', 1);
INSERT INTO public.inbox VALUES ('01a2ca32-b7fd-7f2c-885b-2e8da2a27af8', 1, '2026-12-31 03:44:11.263443+00', 'call_child', '\x7b2263616c6c223a312c2273746570223a226b6964222c226964223a2263616c6c3a6b6964222c22646566696e6974696f6e223a226563686f222c22696e707574223a22237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44227d', 1);
INSERT INTO public.inbox VALUES ('01a2ca32-b800-79ec-a592-521ecf2ceb93', 1, '2026-12-31 03:44:41.264635+00', 'timer_fired', '\x7b2274696d6572223a312c22746167223a22227d', 1);
INSERT INTO public.inbox VALUES ('01a2ca32-b82b-7db4-84c8-318f8d5b4c7c', 1, '2026-12-31 03:44:41.307877+00', 'timer_fired', '\x7b2274696d6572223a312c22746167223a22227d', 1);
INSERT INTO public.limit_use VALUES ('1:limit:vendor:k', 0, '2036-12-28 03:44:06.796095+00');
INSERT INTO public.limit_use VALUES ('1:limit:one:', 1, '-infinity');
INSERT INTO public.namespace OVERRIDING SYSTEM VALUE VALUES (1, 'default', '2026-12-31 03:42:25.473008+00', 'b2d3723b-2be8-4fbf-b61d-36fea6334631', NULL, NULL);
INSERT INTO public.payload VALUES ('01a2ca32-a3b1-7000-a1ad-056cca190254', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a40c-7c94-9b4f-18844fa90543', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a42e-753c-85fb-05270db47ef9', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a439-7324-9488-3d0f938095d6', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a454-7028-8f7d-bd9d810e9488', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a461-7ad4-bf71-01b0822316f6', '\x2361643162496a62547a3173517075745361734f7036374d697261756e74635651', '\x5b22687474703a2f2f3132372e302e302e313a34363130352f732f41614c4b4d7152686574535f6351477767694d57396e736962694936496d647649697769634349364d53776963534936496c4268655438694c434a68496a6f6952325647626c464c5531646161305a774969776961534936496d497662555655524756616330464457534a39764133384746524c396e387053644154613232734e67222c22687474703a2f2f3132372e302e302e313a34363130352f732f41614c4b4d7152686574535f6351477767694d57396e736962694936496d647649697769634349364d69776963534936496c4268655438694c434a68496a6f6952325647626c464c5531646161305a774969776961534936496d497662555655524756616330464457534a394e797a457672466c71774c3961726d756d5771785f67225d');
INSERT INTO public.payload VALUES ('01a2ca32-a461-7ad4-bf71-01b0822316f6', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a46f-7774-bb03-c13f0aeaa6e0', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a47b-780c-8b17-55f5a8afa330', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', '\x23393333422d6c52682d765f73506d435172456338377232543761587252487277', '\x5b312c7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d5d');
INSERT INTO public.payload VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', '\x237e7e7a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', '\x237e30303030303030303030303030303032393333422d6c52682d765f73506d435172456338377232543761587252487277', '\x5b312c7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d5d');
INSERT INTO public.payload VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', '\x237e30303030303030303030303030303032517164397831304267537277576f71665544494576464d304868566f727a5250', '\x5b322c5b312c7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d5d5d');
INSERT INTO public.payload VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', '\x237e30303030303030303030303030303033517164397831304267537277576f71665544494576464d304868566f727a5250', '\x5b322c5b312c7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d5d5d');
INSERT INTO public.payload VALUES ('01a2ca32-a42e-753c-85fb-05270db47ef9', '\x237e7e7a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a52a-72f8-9a1e-36d1c1e6219d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a5d9-7f38-b372-7cfaee4c2307', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a5ee-7f60-a213-4c50954acbc5', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-a618-70f4-99e8-4e2c00adffc2', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-aac0-742c-8cf2-054e7b6aa9be', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-ab5a-7f50-953c-a075b4e6d619', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-ad43-7ea8-ba81-4eb63485c630', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-ad5f-7580-abca-f1f78bca3218', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-ad7f-78c0-afde-a8f5245a4708', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-ae5f-7934-9139-379f83b21756', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-afb0-7068-8483-4dbf08af8e59', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-afd0-7c50-a29b-7169bd6bc174', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-afe4-7a54-9eff-ea658383fea8', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b02c-7bd4-944b-391eb7c09b6c', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b04c-7c88-8979-c0668840260f', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b071-7a08-ae29-a2820db34058', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b071-7a08-ae29-a2820db34058', '\x236e71644d476830512d51544d434250483964303831594c6e36362d724274766d', '\x22687474703a2f2f3132372e302e302e313a34363130352f732f41614c4b4d724278656769754b614b4344624e415747647641487369615751694f6a637a4d546b774d6a67304e6a55334d546b7a4d4451324e7977696447563464434936496d4663645441774d44426977366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471634f7077366e4471534a39356c52735843525177596f6c39616b4c4872434254673f6c696e6b3d5466506e305258557174482d5135756c5564344d58386c6a416e64737a436a41595122');
INSERT INTO public.payload VALUES ('01a2ca32-b0de-7ca8-a82c-acbbc32f5499', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b0f8-7cd0-9626-c5b1749093f2', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b175-7db8-a835-d2de2c366c34', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b1f5-70dc-9e3d-f471134c10e4', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b21c-7a30-8f5b-8af5d5364f70', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b245-7b24-b422-cb4184e4f20d', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b2d3-7e74-bab5-28427d7fc502', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b3a3-7668-a23d-4d7b03e2a094', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b3aa-7bd4-b65f-2307425cfa84', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b3b1-7344-97c7-90ff939af968', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b71d-7bcc-8f55-d9d379f79cc5', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b752-72cc-9524-763c272d2a56', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b7a4-7c74-9771-6e2a12905dff', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b7db-76d4-b690-2ed9dd16da64', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b7df-72b8-8749-e1d4fd0e0995', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b7ec-77ac-b340-cd8f98787b8e', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b7fd-7f2c-885b-2e8da2a27af8', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.payload VALUES ('01a2ca32-b800-79ec-a592-521ecf2ceb93', '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d');
INSERT INTO public.receipt VALUES ('01a2ca32-a618-70f4-99e8-4e2c00adffc2', 1, 1, 1, '2026-12-31 03:44:06.786016+00', 'fail');
INSERT INTO public.receipt VALUES ('01a2ca32-aac0-742c-8cf2-054e7b6aa9be', 1, 1, 1, '2026-12-31 03:44:07.952403+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ab5a-7f50-953c-a075b4e6d619', 1, 1, 1, '2026-12-31 03:44:08.058486+00', 'await');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 1, 1, 1, '2026-12-31 03:44:08.845644+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 2, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 3, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 4, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 5, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 6, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 7, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 8, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 9, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 10, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 11, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 12, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 13, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 14, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 15, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 16, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 17, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 18, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 19, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 20, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 21, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 22, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 23, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 24, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 25, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 26, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 27, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 28, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 29, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 30, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 31, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 32, 1, 1, '2026-12-31 03:44:08.870213+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 33, 1, 1, '2026-12-31 03:44:08.897907+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 60, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 57, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 58, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 59, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 62, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 61, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 63, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 64, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 44, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 34, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 35, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 36, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 37, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 38, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 39, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 40, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 41, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 42, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 43, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 50, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 45, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 46, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 47, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 48, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 49, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 53, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 51, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 52, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 54, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 55, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 56, 1, 1, '2026-12-31 03:44:08.910707+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 65, 1, 1, '2026-12-31 03:44:08.961275+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 88, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 67, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 68, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 69, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 70, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 71, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 72, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 77, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 74, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 75, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 76, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 79, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 78, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 80, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 81, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 82, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 83, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 84, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 85, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 86, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 87, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 92, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 89, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 90, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 91, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 94, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 93, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 95, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 96, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 73, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 66, 1, 1, '2026-12-31 03:44:08.996426+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 97, 1, 1, '2026-12-31 03:44:09.041541+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 98, 1, 1, '2026-12-31 03:44:09.057687+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 99, 1, 1, '2026-12-31 03:44:09.057687+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', 100, 1, 1, '2026-12-31 03:44:09.057687+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-b071-7a08-ae29-a2820db34058', 1, 1, 1, '2026-12-31 03:44:09.365071+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-b0f8-7cd0-9626-c5b1749093f2', 1, 1, 1, '2026-12-31 03:44:09.576517+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-b29a-73e8-bbc8-dfd284928ce5', 1, 1, 1, '2026-12-31 03:44:09.90106+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-b1f5-70dc-9e3d-f471134c10e4', 1, 1, 1, '2026-12-31 03:44:09.738683+00', 'fail');
INSERT INTO public.receipt VALUES ('01a2ca32-b21c-7a30-8f5b-8af5d5364f70', 1, 1, 1, '2026-12-31 03:44:09.796421+00', 'await');
INSERT INTO public.receipt VALUES ('01a2ca32-b2d3-7e74-bab5-28427d7fc502', 1, 1, 1, '2026-12-31 03:44:10.037948+00', 'complete');
INSERT INTO public.receipt VALUES ('01a2ca32-b752-72cc-9524-763c272d2a56', 1, 1, 1, '2026-12-31 03:44:11.167745+00', 'defer');
INSERT INTO public.receipt VALUES ('01a2ca32-b7a4-7c74-9771-6e2a12905dff', 1, 1, 1, '2026-12-31 03:44:11.213845+00', 'fail');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x69726f77730000000000', '\x0a01300a01310a01320a01330a01340a01350a01360a01370a01380a01390a0231300a0231310a0231320a0231330a0231340a0231350a0231360a0231370a0231380a0231390a0232300a0232310a0232320a0232330a0232340a0232350a0232360a0232370a0232380a0232390a0233300a0233310a0233320a0233330a0233340a0233350a0233360a0233370a0233380a0233390a0234300a0234310a0234320a0234330a0234340a0234350a0234360a0234370a0234380a0234390a0235300a0235310a0235320a0235330a0235340a0235350a0235360a0235370a0235380a0235390a0236300a0236310a0236320a0236330a0236340a0236350a0236360a0236370a0236380a0236390a0237300a0237310a0237320a0237330a0237340a0237350a0237360a0237370a0237380a0237390a0238300a0238310a0238320a0238330a0238340a0238350a0238360a0238370a0238380a0238390a0239300a0239310a0239320a0239330a0239340a0239350a0239360a0239370a0239380a023939');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000000', '\x080618023201303a01304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000001', '\x0806180228023201313a01314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000002', '\x0806180228043201323a01324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000003', '\x0806180228063201333a01334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000004', '\x0806180228083201343a01344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000005', '\x08061802280a3201353a01354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000006', '\x08061802280c3201363a01364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000007', '\x08061802280e3201373a01374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000008', '\x0806180228103201383a01384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000009', '\x0806180228123201393a01394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000000a', '\x080618022814320231303a0231304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000000b', '\x080618022816320231313a0231314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000000c', '\x080618022818320231323a0231324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000000d', '\x08061802281a320231333a0231334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000000e', '\x08061802281c320231343a0231344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000000f', '\x08061802281e320231353a0231354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000010', '\x080618022820320231363a0231364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000011', '\x080618022822320231373a0231374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000012', '\x080618022824320231383a0231384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000013', '\x080618022826320231393a0231394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000014', '\x080618022828320232303a0232304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000015', '\x08061802282a320232313a0232314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000016', '\x08061802282c320232323a0232324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000017', '\x08061802282e320232333a0232334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000018', '\x080618022830320232343a0232344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000019', '\x080618022832320232353a0232354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000001a', '\x080618022834320232363a0232364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000001b', '\x080618022836320232373a0232374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000001c', '\x080618022838320232383a0232384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000001d', '\x08061802283a320232393a0232394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000001e', '\x08061802283c320233303a0233304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000001f', '\x08061802283e320233313a0233314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b305d2e636f7079', '\x18023201306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31305d2e636f7079', '\x1802320231306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31315d2e636f7079', '\x1802320231316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31325d2e636f7079', '\x1802320231326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31335d2e636f7079', '\x1802320231336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31345d2e636f7079', '\x1802320231346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31355d2e636f7079', '\x1802320231356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31365d2e636f7079', '\x1802320231366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31375d2e636f7079', '\x1802320231376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31385d2e636f7079', '\x1802320231386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000020', '\x080618022840320233323a0233324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000021', '\x080618022842320233333a0233334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000022', '\x080618022844320233343a0233344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000023', '\x080618022846320233353a0233354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000024', '\x080618022848320233363a0233364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000025', '\x08061802284a320233373a0233374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000026', '\x08061802284c320233383a0233384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000027', '\x08061802284e320233393a0233394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000028', '\x080618022850320234303a0234304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000029', '\x080618022852320234313a0234314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000002a', '\x080618022854320234323a0234324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000002b', '\x080618022856320234333a0234334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000002c', '\x080618022858320234343a0234344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000002d', '\x08061802285a320234353a0234354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000002e', '\x08061802285c320234363a0234364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000002f', '\x08061802285e320234373a0234374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000030', '\x080618022860320234383a0234384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000031', '\x080618022862320234393a0234394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000032', '\x080618022864320235303a0235304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000033', '\x080618022866320235313a0235314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31395d2e636f7079', '\x1802320231396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b31395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b315d2e636f7079', '\x18023201316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32305d2e636f7079', '\x1802320232306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32315d2e636f7079', '\x1802320232316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32325d2e636f7079', '\x1802320232326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32335d2e636f7079', '\x1802320232336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32345d2e636f7079', '\x1802320232346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32355d2e636f7079', '\x1802320232356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32365d2e636f7079', '\x1802320232366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32375d2e636f7079', '\x1802320232376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32385d2e636f7079', '\x1802320232386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32395d2e636f7079', '\x1802320232396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b32395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b325d2e636f7079', '\x18023201326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33305d2e636f7079', '\x1802320233306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33315d2e636f7079', '\x1802320233316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b335d2e636f7079', '\x18023201336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b345d2e636f7079', '\x18023201346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b355d2e636f7079', '\x18023201356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b365d2e636f7079', '\x18023201366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b375d2e636f7079', '\x18023201376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b385d2e636f7079', '\x18023201386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b395d2e636f7079', '\x18023201396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33325d2e636f7079', '\x1802320233326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000034', '\x080618022868320235323a0235324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000035', '\x08061802286a320235333a0235334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000036', '\x08061802286c320235343a0235344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000037', '\x08061802286e320235353a0235354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000038', '\x080618022870320235363a0235364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000039', '\x080618022872320235373a0235374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000003a', '\x080618022874320235383a0235384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33335d2e636f7079', '\x1802320233336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33345d2e636f7079', '\x1802320233346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33355d2e636f7079', '\x1802320233356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33365d2e636f7079', '\x1802320233366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33375d2e636f7079', '\x1802320233376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33385d2e636f7079', '\x1802320233386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33395d2e636f7079', '\x1802320233396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34305d2e636f7079', '\x1802320234306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34315d2e636f7079', '\x1802320234316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34325d2e636f7079', '\x1802320234326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34335d2e636f7079', '\x1802320234336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34345d2e636f7079', '\x1802320234346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34355d2e636f7079', '\x1802320234356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34365d2e636f7079', '\x1802320234366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34375d2e636f7079', '\x1802320234376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34385d2e636f7079', '\x1802320234386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34395d2e636f7079', '\x1802320234396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35305d2e636f7079', '\x1802320235306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35315d2e636f7079', '\x1802320235316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35325d2e636f7079', '\x1802320235326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35335d2e636f7079', '\x1802320235336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35345d2e636f7079', '\x1802320235346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35355d2e636f7079', '\x1802320235356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35365d2e636f7079', '\x1802320235366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000003b', '\x080618022876320235393a0235394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000003c', '\x080618022878320236303a0236304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000003d', '\x08061802287a320236313a0236314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000003e', '\x08061802287c320236323a0236324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000003f', '\x08061802287e320236333a0236334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b33395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b34395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35375d2e636f7079', '\x1802320235376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35385d2e636f7079', '\x1802320235386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35395d2e636f7079', '\x1802320235396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b35395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36305d2e636f7079', '\x1802320236306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36315d2e636f7079', '\x1802320236316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36325d2e636f7079', '\x1802320236326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36335d2e636f7079', '\x1802320236336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000041', '\x08061802288201320236353a0236354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000042', '\x08061802288401320236363a0236364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000043', '\x08061802288601320236373a0236374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000044', '\x08061802288801320236383a0236384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000045', '\x08061802288a01320236393a0236394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000046', '\x08061802288c01320237303a0237304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000047', '\x08061802288e01320237313a0237314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000048', '\x08061802289001320237323a0237324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000049', '\x08061802289201320237333a0237334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000004a', '\x08061802289401320237343a0237344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000004b', '\x08061802289601320237353a0237354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000004c', '\x08061802289801320237363a0237364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000004d', '\x08061802289a01320237373a0237374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000004e', '\x08061802289c01320237383a0237384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000004f', '\x08061802289e01320237393a0237394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000050', '\x0806180228a001320238303a0238304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000051', '\x0806180228a201320238313a0238314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000052', '\x0806180228a401320238323a0238324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000053', '\x0806180228a601320238333a0238334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000054', '\x0806180228a801320238343a0238344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000040', '\x08061802288001320236343a0236344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36345d2e636f7079', '\x1802320236346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000055', '\x0806180228aa01320238353a0238354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000056', '\x0806180228ac01320238363a0238364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000057', '\x0806180228ae01320238373a0238374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000058', '\x0806180228b001320238383a0238384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000059', '\x0806180228b201320238393a0238394804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000005a', '\x0806180228b401320239303a0239304804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000005b', '\x0806180228b601320239313a0239314804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000005c', '\x0806180228b801320239323a0239324804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000005d', '\x0806180228ba01320239333a0239334804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000005e', '\x0806180228bc01320239343a0239344804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f7773000000005f', '\x0806180228be01320239353a0239354804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36355d2e636f7079', '\x1802320236356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36365d2e636f7079', '\x1802320236366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36375d2e636f7079', '\x1802320236376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36385d2e636f7079', '\x1802320236386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36395d2e636f7079', '\x1802320236396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b36395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37305d2e636f7079', '\x1802320237306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37315d2e636f7079', '\x1802320237316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37325d2e636f7079', '\x1802320237326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37335d2e636f7079', '\x1802320237336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37345d2e636f7079', '\x1802320237346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37355d2e636f7079', '\x1802320237356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37365d2e636f7079', '\x1802320237366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37375d2e636f7079', '\x1802320237376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37385d2e636f7079', '\x1802320237386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37395d2e636f7079', '\x1802320237396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b37395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38305d2e636f7079', '\x1802320238306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38315d2e636f7079', '\x1802320238316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38325d2e636f7079', '\x1802320238326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38335d2e636f7079', '\x1802320238336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38345d2e636f7079', '\x1802320238346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38355d2e636f7079', '\x1802320238356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38365d2e636f7079', '\x1802320238366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38375d2e636f7079', '\x1802320238376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38385d2e636f7079', '\x1802320238386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38395d2e636f7079', '\x1802320238396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b38395d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39305d2e636f7079', '\x1802320239306002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39315d2e636f7079', '\x1802320239316002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39325d2e636f7079', '\x1802320239326002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39335d2e636f7079', '\x1802320239336002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39345d2e636f7079', '\x1802320239346002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39355d2e636f7079', '\x1802320239356002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000060', '\x0806180228c001320239363a0239364804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39365d2e636f7079', '\x1802320239366002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000061', '\x0806180228c201320239373a0239374804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000062', '\x0806180228c401320239383a0239384804');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x6c726f77730000000063', '\x0806100c28c601320239393a02393940024802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f7773', '\x100c20808008400248c80150eea8ccdfbaf9b1068802c801900240a002c601b202021002c002c801c80202d002c801d802be04');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39305d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39315d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39325d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39335d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39345d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39355d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39365d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x71676f', '\x1a0d726f77735b39395d2e6c617374220d726f77735b39395d2e6c617374');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39375d2e636f7079', '\x1802320239376002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39375d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39385d2e636f7079', '\x1802320239386002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39385d2e6c617374', '\x180220102802');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39395d2e636f7079', '\x1802320239396002');
INSERT INTO public.record VALUES ('01a2ca32-ae79-763c-a9fb-17e3523ce022', '\x73726f77735b39395d2e6c617374', '\x100c28025080b8e9dfbaf9b106b201067369676e616cba0102676fc00180b8e9dfbaf9b106');
INSERT INTO public.river_job VALUES (1, 'completed', 1, 1, '2026-12-31 03:44:08.860001+00', '2026-12-31 03:44:07.892763+00', '2026-12-31 03:44:08.876054+00', '2026-12-31 03:44:07.886335+00', 1, '{}', '{vm_2026_12_31T03_44_05_648124}', NULL, 'schedule_tick', '{"periodic": true}', 'upkeep', '{}', NULL, NULL);
INSERT INTO public.river_job VALUES (2, 'completed', 1, 1, '2026-12-31 03:44:08.860001+00', '2026-12-31 03:44:07.892763+00', '2026-12-31 03:44:08.900484+00', '2026-12-31 03:44:07.886335+00', 1, '{}', '{vm_2026_12_31T03_44_05_648124}', NULL, 'housekeeping', '{"periodic": true}', 'upkeep', '{}', NULL, NULL);
INSERT INTO public.river_job VALUES (4, 'completed', 1, 1, '2026-12-31 03:44:08.860001+00', '2026-12-31 03:44:07.892763+00', '2026-12-31 03:44:08.876205+00', '2026-12-31 03:44:07.886335+00', 1, '{}', '{vm_2026_12_31T03_44_05_648124}', NULL, 'collect_definitions', '{"periodic": true}', 'upkeep', '{}', NULL, NULL);
INSERT INTO public.river_job VALUES (3, 'completed', 1, 1, '2026-12-31 03:44:08.860001+00', '2026-12-31 03:44:07.892763+00', '2026-12-31 03:44:09.126271+00', '2026-12-31 03:44:07.886335+00', 1, '{}', '{vm_2026_12_31T03_44_05_648124}', NULL, 'retention', '{"periodic": true}', 'upkeep', '{}', NULL, NULL);
INSERT INTO public.river_job VALUES (6, 'scheduled', 0, 32767, NULL, '2026-12-31 03:44:10.098968+00', NULL, '2026-12-31 03:44:40.098968+00', 1, '{"keys": "AaLKMrLTfnS6tShCfX/FAgAAAAA=", "turn": 1, "origin": "http://127.0.0.1:37283", "namespace": 1}', NULL, NULL, 'send_webhooks', '{}', 'deliveries', '{}', NULL, NULL);
INSERT INTO public.river_migration VALUES ('main', 1, '2026-12-31 03:42:25.162321+00');
INSERT INTO public.river_migration VALUES ('main', 2, '2026-12-31 03:42:25.188393+00');
INSERT INTO public.river_migration VALUES ('main', 3, '2026-12-31 03:42:25.245112+00');
INSERT INTO public.river_migration VALUES ('main', 4, '2026-12-31 03:42:25.276981+00');
INSERT INTO public.river_migration VALUES ('main', 5, '2026-12-31 03:42:25.321802+00');
INSERT INTO public.river_migration VALUES ('main', 6, '2026-12-31 03:42:25.395543+00');
INSERT INTO public.river_migration VALUES ('main', 7, '2026-12-31 03:42:25.419154+00');
INSERT INTO public.river_migration VALUES ('main', 8, '2026-12-31 03:42:25.45685+00');
INSERT INTO public.river_queue VALUES ('upkeep', '2026-12-31 03:44:05.690418+00', '{}', NULL, '2026-12-31 03:44:05.690418+00');
INSERT INTO public.river_queue VALUES ('deliveries', '2026-12-31 03:44:05.693524+00', '{}', NULL, '2026-12-31 03:44:05.693524+00');
INSERT INTO public.route VALUES ('\x01b07ce1a977c305', 'nobody', '{}', '', '', '2026-12-31 03:44:06.442429+00');
INSERT INTO public.route VALUES ('\x01496b78438bf61e', 'halted-queued', '{}', '', '', '2026-12-31 03:44:06.618811+00');
INSERT INTO public.route VALUES ('\x01ff3ded4fae298b', 'breaker', '{}', '', '', '2026-12-31 03:44:06.680346+00');
INSERT INTO public.route VALUES ('\x0196fb10da5fde47', 'http', '{}', '', '', '2026-12-31 03:44:07.87562+00');
INSERT INTO public.route VALUES ('\x01ec03301817f4be', 'awaiting', '{}', '', '', '2026-12-31 03:44:08.029778+00');
INSERT INTO public.route VALUES ('\x01709e80c88487a2', '', '{}', '', '', '2026-12-31 03:44:08.575827+00');
INSERT INTO public.route VALUES ('\x01fbaf2b2578100c', 'echo', '{}', '', '', '2026-12-31 03:44:08.828291+00');
INSERT INTO public.route VALUES ('\x0160c8b630f46d82', 'saga', '{}', '', '', '2026-12-31 03:44:09.266868+00');
INSERT INTO public.route VALUES ('\x01fb02c1de74c29c', 'unclaimed', '{}', '', '', '2026-12-31 03:44:09.293081+00');
INSERT INTO public.route VALUES ('\x014d1b8e1e7ae4fe', 'paused', '{}', '', '', '2026-12-31 03:44:09.441102+00');
INSERT INTO public.route VALUES ('\x01077d853c21ade4', 'spender', '{}', '', '', '2026-12-31 03:44:09.465271+00');
INSERT INTO public.route VALUES ('\x0151dd11568445d9', 'failed', '{}', '', '', '2026-12-31 03:44:09.717333+00');
INSERT INTO public.route VALUES ('\x0146f023ed4be09d', 'code', '{}', '', '', '2026-12-31 03:44:09.756914+00');
INSERT INTO public.route VALUES ('\x0157bcafba0c3bec', 'leased', '{}', '', '', '2026-12-31 03:44:09.79976+00');
INSERT INTO public.route VALUES ('\x01c2eafa8a75047e', 'orphaned', '{}', '', '', '2026-12-31 03:44:11.042956+00');
INSERT INTO public.route VALUES ('\x01324be19f8a0a0b', 'deferred', '{}', '', '', '2026-12-31 03:44:11.090464+00');
INSERT INTO public.route VALUES ('\x012c2e0cddf11f33', 'retry', '{}', '', '', '2026-12-31 03:44:11.174909+00');
INSERT INTO public.rule VALUES ('1:limit:vendor', '{"breaker": {"per_ms": 60000, "open_ms": 315360000000, "failures": 1}}', '\x7b22627265616b6572223a7b226661696c75726573223a312c226f70656e5f6d73223a3331353336303030303030302c227065725f6d73223a36303030307d7d', 0, '2026-12-31 03:44:06.64434+00');
INSERT INTO public.rule VALUES ('1:limit:shut', '{"concurrency": 0}', '\x7b22636f6e63757272656e6379223a307d', 0, '2026-12-31 03:44:08.338211+00');
INSERT INTO public.rule VALUES ('1:limit:one', '{"concurrency": 1}', '\x7b22636f6e63757272656e6379223a317d', 0, '2026-12-31 03:44:08.421309+00');
INSERT INTO public.rule VALUES ('1:budget:tokens', '{"dimensions": {"tokens": {"hard": 10}}, "on_exhausted": "defer"}', '\x7b2264696d656e73696f6e73223a7b22746f6b656e73223a7b2268617264223a31307d7d2c226f6e5f657868617573746564223a226465666572227d', 0, '2026-12-31 03:44:08.435629+00');
INSERT INTO public.schedule VALUES (1, 'nightly', '0 3 * * *', 'Europe/Paris', '\x7b22646566696e6974696f6e223a226563686f227d', 'allow', 'latest', true, NULL, NULL, NULL, NULL, '2026-12-31 03:44:08.475631+00', '2026-12-31 03:44:08.475631+00');
INSERT INTO public.secret VALUES (1, 'client', '\x47a29e4b552ab8c69703a69d4c0f8facb39a793aa0cfc39c7bce01eee3759c8ee16b5ea1a74f5002ca69393ee6', 1, '2026-12-31 03:44:04.94548+00', '2026-12-31 03:44:04.94548+00');
INSERT INTO public.secret VALUES (1, 'source', '\x6ba70fd838532ce2b63b0167060526b00f7ecce60637e9e765668f77c1b4321fbd16d378de88ccb94b7e66ae2e', 1, '2026-12-31 03:44:04.957031+00', '2026-12-31 03:44:04.957031+00');
INSERT INTO public.secret VALUES (1, 'pay', '\x396576d195efc972d5fdb0fb6464f99f21d071923d24abeef361a7a1d19c3f46a41caede2c8a35aa25a9b3', 1, '2026-12-31 03:44:08.457166+00', '2026-12-31 03:44:08.457166+00');
INSERT INTO public.secret_key VALUES (true, '\x4f10f75ead4767c94695045a9a0c088a0b684a327c81f539a569f120de57ba09726f7461746564', '\x49c462f478b7150d3fd2c04e78975f9a03f8f1c1fea3e8ccb9b91713ecea4f18', '2026-12-31 03:44:05.186597+00', false, 3, 0, '', 2, 0);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:04.952181+00', 1, 1, 'operator', 'secret.put', 'client', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:04.957637+00', 2, 1, 'operator', 'secret.put', 'source', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.693561+00', 3, 1, 'operator', 'definition.put', 'early-event', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.797881+00', 4, 1, 'operator', 'definition.put', 'halted', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.807041+00', 5, 1, 'operator', 'definition.put', 'bulk', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.810839+00', 6, 1, 'operator', 'definition.put', 'any', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.828611+00', 7, 1, 'operator', 'definition.put', 'generations', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.831427+00', 8, 1, 'operator', 'definition.put', 'moved', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.841371+00', 9, 1, 'operator', 'definition.put', 'breaker', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.844279+00', 10, 1, 'operator', 'definition.put', 'token', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.851526+00', 11, 1, 'operator', 'definition.put', 'event', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.870219+00', 12, 1, 'operator', 'definition.put', 'mended', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.877692+00', 13, 1, 'operator', 'definition.put', 'rerun', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.886116+00', 14, 1, 'operator', 'definition.put', 'question', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.893254+00', 15, 1, 'operator', 'definition.put', 'awaiting', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.89515+00', 16, 1, 'operator', 'definition.put', 'gathered', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.902814+00', 17, 1, 'operator', 'definition.put', 'graph', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.915207+00', 18, 1, 'operator', 'definition.put', 'identity', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.938788+00', 19, 1, 'operator', 'trigger.put', 'window', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.975685+00', 20, 1, 'operator', 'trigger.put', 'overlap', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.981947+00', 21, 1, 'operator', 'trigger.put', 'idle', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:05.992856+00', 22, 1, 'operator', 'trigger.put', 'backlog', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.001722+00', 23, 1, 'operator', 'trigger.put', 'hook', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.019897+00', 24, 1, 'operator', 'trigger.put', 'ending', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.041753+00', 25, 1, 'operator', 'source.put', 'hook', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.054534+00', 26, 1, 'operator', 'connection.put', 'crm', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.404873+00', 27, 1, 'operator', 'definition.put', 'moved', '\x7b2276657273696f6e223a327d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.413361+00', 28, 1, 'operator', 'flow.migrate', 'moved', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.433537+00', 29, 1, 'operator', 'definition.delete', 'moved', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.512226+00', 30, 1, 'operator', 'flow.complete_step', 'mended', '\x7b2273746570223a2261227d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.576443+00', 31, 1, 'operator', 'flow.replay', 'rerun', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.631483+00', 32, 1, 'operator', 'definition.pause', 'halted', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:06.651381+00', 33, 1, 'operator', 'limit.put', 'vendor', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.257424+00', 34, 1, 'operator', 'definition.put', 'echo', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.272899+00', 35, 1, 'operator', 'definition.put', 'job', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.277402+00', 36, 1, 'operator', 'definition.put', 'sleep', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.282247+00', 37, 1, 'operator', 'definition.put', 'signal', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.285612+00', 38, 1, 'operator', 'definition.put', 'child', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.294466+00', 39, 1, 'operator', 'definition.put', 'call', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.296053+00', 40, 1, 'operator', 'definition.put', 'saga', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.30454+00', 41, 1, 'operator', 'definition.put', 'fan', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.312218+00', 42, 1, 'operator', 'definition.put', 'buffered', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.323218+00', 43, 1, 'operator', 'definition.put', 'link', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.325845+00', 44, 1, 'operator', 'definition.put', 'limit', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.3309+00', 45, 1, 'operator', 'definition.put', 'hold', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.333871+00', 46, 1, 'operator', 'definition.put', 'secret', '\x7b2276657273696f6e223a317d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.359464+00', 47, 1, 'operator', 'limit.put', 'shut', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.424743+00', 48, 1, 'operator', 'limit.put', 'one', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.437938+00', 49, 1, 'operator', 'budget.put', 'tokens', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.459903+00', 50, 1, 'operator', 'secret.put', 'pay', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.48415+00', 51, 1, 'operator', 'schedule.put', 'nightly', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:08.499868+00', 52, 1, 'operator', 'key.create', 'reader', '\x7b226964223a2230316132636133322d616432652d373966652d386364342d623864653636393238643036222c22726f6c6573223a5b2272656164225d7d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:09.454178+00', 53, 1, 'operator', 'flow.pause', 'paused', NULL);
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:10.186672+00', 54, 1, 'operator', 'operation.create', '01a2ca32-b3bd-7127-96ab-263adef915ad', '\x7b22616374696f6e223a227369676e616c222c22696473223a327d');
INSERT INTO public.sluice_audit OVERRIDING SYSTEM VALUE VALUES ('2026-12-31 03:44:11.304623+00', 55, 1, 'operator', 'operation.create', '01a2ca32-b817-7af1-9c3a-ddef26f2d611', '\x7b22616374696f6e223a227369676e616c222c2266696c746572223a7b2269645f707265666978223a2262756c6b2d33227d7d');
INSERT INTO public.sluice_backfill VALUES (1, '2026-12-31 03:44:09.001588+00', '', 0, '00000000-0000-0000-0000-000000000000', 0, 0);
INSERT INTO public.sluice_breaker VALUES ('1:limit:vendor:k', '{}', '2036-12-28 03:44:06.796095+00', NULL, NULL, NULL, NULL, '2036-12-29 03:44:06.796095+00');
INSERT INTO public.sluice_connection VALUES (1, 'crm', '\x7b22636c69656e745f6964223a2273686f70222c22636c69656e745f736563726574223a22636c69656e74222c22746f6b656e5f75726c223a2252454345495645525f55524c2f746f6b656e222c2274797065223a226f61757468325f636c69656e745f63726564656e7469616c73227d', 'client', '2026-12-31 03:44:06.052218+00', '2026-12-31 03:44:06.052218+00', '\x46d2acd935c3b0270e08db55053fce73390ce2cb62c9df65074185d3a95ac1b2c71525bff716403855e12385cd8d50115a24fdbae5054609918bc4df61b20eb8bd36cb6f55bbabd6fb04d924', '2026-12-31 03:44:07.929547+00', '2026-12-31 03:44:08.929547+00', 1, '2026-12-31 03:44:08.436009+00', NULL, NULL);
INSERT INTO public.sluice_definition VALUES (1, 'early-event', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c2277616974223a7b226576656e74223a2270616964222c226b6579223a22247b666c6f772e69647d227d2c226f7574707574223a22247b726573756c742e646174617d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c20776169743a207b6576656e743a20706169642c206b65793a2022247b666c6f772e69647d227d2c206f75747075743a2022247b726573756c742e646174617d227d5d', '', '2026-12-31 03:44:05.685553+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'halted', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a22247b666c6f772e69647d222c22696e707574223a22247b696e7075747d227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a2022247b666c6f772e69647d222c20696e7075743a2022247b696e7075747d227d7d5d', '', '2026-12-31 03:44:05.790032+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'bulk', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d5d', '', '2026-12-31 03:44:05.806361+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'any', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b22616e79223a5b7b227369676e616c223a22676f227d2c7b226576656e74223a2270616964222c226b6579223a22616e79227d5d7d7d2c7b226e616d65223a2262222c2277616974223a7b22616e79223a5b7b227369676e616c223a22676f227d2c7b226576656e74223a2270616964222c226b6579223a22616e79227d5d7d7d2c7b226e616d65223a2263222c2277616974223a7b22616e79223a5b7b227369676e616c223a22676f227d2c7b226576656e74223a2270616964222c226b6579223a22616e79227d5d7d7d2c7b226e616d65223a2264222c22736574223a22247b5b73746570732e612e646174612c2073746570732e622e646174612c2073746570732e632e646174615d7d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b616e793a205b7b7369676e616c3a20676f7d2c207b6576656e743a20706169642c206b65793a20616e797d5d7d7d2c207b6e616d653a20622c20776169743a207b616e793a205b7b7369676e616c3a20676f7d2c207b6576656e743a20706169642c206b65793a20616e797d5d7d7d2c202020202020202020207b6e616d653a20632c20776169743a207b616e793a205b7b7369676e616c3a20676f7d2c207b6576656e743a20706169642c206b65793a20616e797d5d7d7d2c207b6e616d653a20642c207365743a2022247b5b73746570732e612e646174612c2073746570732e622e646174612c2073746570732e632e646174615d7d227d5d', '', '2026-12-31 03:44:05.809336+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'generations', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a226e6f7465222c22616e6e6f74617465223a7b226c6162656c73223a7b22706c616e223a22676f6c64227d2c2273756d6d617279223a22247b73746570732e617d227d7d2c7b226e616d65223a22616761696e222c226966223a22247b73746570732e6120213d202773746f70277d222c22636f6e74696e7565223a7b22696e707574223a22247b5b73746570732e612c20696e7075745d7d227d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a226561726c79227d7d2c7b226e616d65223a22656e64222c2272657475726e223a22247b5b696e7075745b305d2c20696e7075745b315d5b305d2c2073746570732e625d7d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a206e6f74652c20616e6e6f746174653a207b6c6162656c733a207b706c616e3a20676f6c647d2c2073756d6d6172793a2022247b73746570732e617d227d7d2c2020202020202020202020202020202020207b6e616d653a20616761696e2c2069663a2022247b73746570732e6120213d202773746f70277d222c20636f6e74696e75653a207b696e7075743a2022247b5b73746570732e612c20696e7075745d7d227d7d2c2020202020202020202020202020202020207b6e616d653a20622c20776169743a207b7369676e616c3a206561726c797d7d2c207b6e616d653a20656e642c2072657475726e3a2022247b5b696e7075745b305d2c20696e7075745b315d5b305d2c2073746570732e625d7d227d5d', '', '2026-12-31 03:44:05.82289+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'breaker', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a22627265616b6572222c22696e707574223a22247b696e7075747d227d2c226c696d697473223a5b7b226e616d65223a2276656e646f72222c226b6579223a226b227d5d2c2272657472795f6966223a22247b747275657d227d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a20627265616b65722c20696e7075743a2022247b696e7075747d227d2c206c696d6974733a205b7b6e616d653a2076656e646f722c206b65793a206b7d5d2c2072657472795f69663a2022247b747275657d227d5d', '', '2026-12-31 03:44:05.837015+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'token', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c2268747470223a7b2275726c223a22247b73746570732e617d2f746f6b656e2d636865636b222c2261757468223a2263726d227d2c226f7574707574223a22247b726573756c742e626f64797d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c20687474703a207b75726c3a2022247b73746570732e617d2f746f6b656e2d636865636b222c20617574683a2063726d7d2c206f75747075743a2022247b726573756c742e626f64797d227d5d', '', '2026-12-31 03:44:05.843519+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'event', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b226576656e74223a2270616964222c226b6579223a22247b666c6f772e69647d222c226966223a22247b6576656e742e6461746120213d20307d227d2c226f7574707574223a22247b726573756c742e646174617d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b6576656e743a20706169642c206b65793a2022247b666c6f772e69647d222c2069663a2022247b6576656e742e6461746120213d20307d227d2c206f75747075743a2022247b726573756c742e646174617d227d5d', '', '2026-12-31 03:44:05.847264+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'mended', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226e6f626f6479227d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2263222c22736574223a22247b73746570732e617d227d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206e6f626f64797d7d2c207b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20632c207365743a2022247b73746570732e617d227d5d', '', '2026-12-31 03:44:05.869325+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'rerun', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2263222c22736574223a22247b5b73746570732e612c2073746570732e625d7d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20632c207365743a2022247b5b73746570732e612c2073746570732e625d7d227d5d', '', '2026-12-31 03:44:05.872481+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'question', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c22736574223a5b22247b7369676e616c5f75726c2827676f272c20312c207b277175657374696f6e273a20275061793f277d297d222c22247b7369676e616c5f75726c2827676f272c20322c207b277175657374696f6e273a20275061793f277d297d225d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22656e64227d7d2c7b226e616d65223a2263222c2277616974223a7b227369676e616c223a22676f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c207365743a205b22247b7369676e616c5f75726c2827676f272c20312c207b277175657374696f6e273a20275061793f277d297d222c2022247b7369676e616c5f75726c2827676f272c20322c207b277175657374696f6e273a20275061793f277d297d225d7d2c2020202020202020202020202020207b6e616d653a20622c20776169743a207b7369676e616c3a20656e647d7d2c207b6e616d653a20632c20776169743a207b7369676e616c3a20676f7d7d5d', '', '2026-12-31 03:44:05.880303+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'awaiting', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226177616974696e67227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206177616974696e677d7d5d', '', '2026-12-31 03:44:05.887958+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'gathered', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c22736574223a22247b696e7075747d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c207365743a2022247b696e7075747d227d5d', '', '2026-12-31 03:44:05.894115+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'graph', 1, '\x7b227374657073223a5b7b226e616d65223a2267222c226772617068223a5b7b226e616d65223a2261222c22736574223a317d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2263222c226e65656473223a5b2261222c2262225d2c22736574223a22247b73746570732e61202b2073746570732e627d227d5d7d2c7b226e616d65223a2263222c22736574223a22247b73746570732e672e637d227d5d7d', '\x73746570733a205b7b6e616d653a20672c2067726170683a205b7b6e616d653a20612c207365743a20317d2c207b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20632c206e656564733a205b612c20625d2c207365743a2022247b73746570732e61202b2073746570732e627d227d5d7d2c2020202020202020202020207b6e616d653a20632c207365743a2022247b73746570732e672e637d227d5d', '', '2026-12-31 03:44:05.902225+00', NULL, 2);
INSERT INTO public.sluice_definition VALUES (1, 'identity', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c22736574223a22247b696e7075747d227d5d7d', '\x73746570733a205b7b6e616d653a20612c207365743a2022247b696e7075747d227d5d', '', '2026-12-31 03:44:05.910993+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'moved', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c22736574223a312c22636f6d70656e73617465223a5b7b226e616d65223a22756e646f222c226163746976697479223a7b226e616d65223a22756e646f2d6d6f766564227d7d5d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c207365743a20312c20636f6d70656e736174653a205b7b6e616d653a20756e646f2c2061637469766974793a207b6e616d653a20756e646f2d6d6f7665647d7d5d7d2c207b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d5d', '', '2026-12-31 03:44:05.829715+00', '2026-12-31 03:44:06.430803+00', 1);
INSERT INTO public.sluice_definition VALUES (1, 'moved', 2, '\x7b227374657073223a5b7b226e616d65223a2261222c22736574223a317d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2263222c226661696c223a7b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c207365743a20317d2c207b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20632c206661696c3a207b63617465676f72793a206465636c696e65642c206d6573736167653a206e6f7d7d5d', '', '2026-12-31 03:44:06.402794+00', '2026-12-31 03:44:06.430803+00', 1);
INSERT INTO public.sluice_definition VALUES (1, 'echo', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b696e7075747d227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b696e7075747d227d7d5d', '', '2026-12-31 03:44:08.25676+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'job', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a22247b666c6f772e69647d222c22696e707574223a22247b696e7075747d227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a2022247b666c6f772e69647d222c20696e7075743a2022247b696e7075747d227d7d5d', '', '2026-12-31 03:44:08.266613+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'sleep', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c22736c656570223a22333073227d2c7b226e616d65223a2262222c22736574223a22247b696e7075747d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20736c6565703a203330737d2c207b6e616d653a20622c207365743a2022247b696e7075747d227d5d', '', '2026-12-31 03:44:08.273929+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'signal', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d5d', '', '2026-12-31 03:44:08.28169+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'child', 1, '\x7b227374657073223a5b7b226e616d65223a226b6964222c22666c6f77223a7b22646566696e6974696f6e223a227369676e616c227d7d5d7d', '\x73746570733a205b7b6e616d653a206b69642c20666c6f773a207b646566696e6974696f6e3a207369676e616c7d7d5d', '', '2026-12-31 03:44:08.283011+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'call', 1, '\x7b227374657073223a5b7b226e616d65223a226b6964222c22666c6f77223a7b22646566696e6974696f6e223a226563686f222c22696e707574223a22247b696e7075747d227d7d5d7d', '\x73746570733a205b7b6e616d653a206b69642c20666c6f773a207b646566696e6974696f6e3a206563686f2c20696e7075743a2022247b696e7075747d227d7d5d', '', '2026-12-31 03:44:08.286424+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'saga', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c22736574223a312c22636f6d70656e73617465223a5b7b226e616d65223a22756e646f222c226163746976697479223a7b226e616d65223a2273616761227d7d5d7d2c7b226e616d65223a2262222c226661696c223a7b2263617465676f7279223a226465636c696e6564222c226d657373616765223a226e6f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c207365743a20312c20636f6d70656e736174653a205b7b6e616d653a20756e646f2c2061637469766974793a207b6e616d653a20736167617d7d5d7d2c207b6e616d653a20622c206661696c3a207b63617465676f72793a206465636c696e65642c206d6573736167653a206e6f7d7d5d', '', '2026-12-31 03:44:08.295681+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'fan', 1, '\x7b227374657073223a5b7b226e616d65223a22726f7773222c22666f725f65616368223a7b226974656d73223a22247b6c697374732e72616e676528313030297d222c227374657073223a5b7b226e616d65223a22636f7079222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b6974656d7d227d7d2c7b226e616d65223a226c617374222c226966223a22247b6974656d203d3d2039397d222c2277616974223a7b227369676e616c223a22676f227d7d5d7d7d2c7b226e616d65223a226e222c22736574223a22247b73746570732e726f77732e73697a6528297d227d5d7d', '\x73746570733a205b7b6e616d653a20726f77732c20666f725f656163683a207b6974656d733a2022247b6c697374732e72616e676528313030297d222c2073746570733a205b7b6e616d653a20636f70792c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b6974656d7d227d7d2c202020202020202020207b6e616d653a206c6173742c2069663a2022247b6974656d203d3d2039397d222c20776169743a207b7369676e616c3a20676f7d7d5d7d7d2c207b6e616d653a206e2c207365743a2022247b73746570732e726f77732e73697a6528297d227d5d', '', '2026-12-31 03:44:08.303915+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'buffered', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a226561726c79227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c20776169743a207b7369676e616c3a206561726c797d7d5d', '', '2026-12-31 03:44:08.3058+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'link', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b7369676e616c5f75726c2827676f272c20696e707574297d227d7d2c7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b7369676e616c5f75726c2827676f272c20696e707574297d227d7d2c207b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d5d', '', '2026-12-31 03:44:08.314511+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'limit', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c226163746976697479223a7b226e616d65223a226563686f222c22696e707574223a22247b696e7075747d227d2c226c696d697473223a5b7b226e616d65223a2273687574222c226b6579223a226b227d5d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2061637469766974793a207b6e616d653a206563686f2c20696e7075743a2022247b696e7075747d227d2c206c696d6974733a205b7b6e616d653a20736875742c206b65793a206b7d5d7d5d', '', '2026-12-31 03:44:08.325476+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'hold', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c227374657073223a5b7b226e616d65223a2262222c2277616974223a7b227369676e616c223a22676f227d7d5d2c226c696d697473223a5b7b226e616d65223a226f6e65227d5d7d5d7d', '\x73746570733a205b7b6e616d653a20612c2073746570733a205b7b6e616d653a20622c20776169743a207b7369676e616c3a20676f7d7d5d2c206c696d6974733a205b7b6e616d653a206f6e657d5d7d5d', '', '2026-12-31 03:44:08.326688+00', NULL, 1);
INSERT INTO public.sluice_definition VALUES (1, 'secret', 1, '\x7b227374657073223a5b7b226e616d65223a2261222c2277616974223a7b227369676e616c223a22676f227d7d2c7b226e616d65223a2262222c2268747470223a7b2275726c223a22247b73746570732e617d222c2268656164657273223a7b22582d536563726574223a22247b736563726574732e7061797d227d7d2c226f7574707574223a22247b726573756c742e626f64797d227d5d7d', '\x73746570733a205b7b6e616d653a20612c20776169743a207b7369676e616c3a20676f7d7d2c207b6e616d653a20622c20687474703a207b75726c3a2022247b73746570732e617d222c20686561646572733a207b582d5365637265743a2022247b736563726574732e7061797d227d7d2c206f75747075743a2022247b726573756c742e626f64797d227d5d', '', '2026-12-31 03:44:08.332335+00', NULL, 1);
INSERT INTO public.sluice_definition_pause VALUES (1, 'halted', '2026-12-31 03:44:06.63036+00', '2026-12-31 03:44:06.63036+00', NULL, '3c6944f4-1afe-4a87-8fc8-271169220830', '2026-12-31 03:44:21.638049+00');
INSERT INTO public.sluice_derived_secret VALUES (1, '00000000-0000-0000-0000-000000000000', '\x716fce31978192d5451b0b5070931f58b3bd7b8a5d3d9879f02f1af1d1817688d2f65d721c47dd06bfe731f7df7bace3913c6711bbb248a6a46f00d5');
INSERT INTO public.sluice_derived_secret VALUES (1, 'b2d3723b-2be8-4fbf-b61d-36fea6334631', '\xb2d38fcfa14e347660799f8a19325e8eaa4e0fa3ed970704179fb1f7fc341578ae0b7795c14a2c2c28ffb468bf67f643f9f86710061118b1718818f8');
INSERT INTO public.sluice_event VALUES ('891d934f-d503-7c77-5eb3-2585c8d6c310', '19086f4d-fced-67c2-9e8e-22e90167eaaa', 1798688646282218, 1, 'cpx5nlczzabm47s6q462lsiqvu', 'paid', 'event', '', '\x30', false);
INSERT INTO public.sluice_event VALUES ('747ac6b8-d215-fddc-d515-ef8a810302e1', 'dc7b92e9-16b1-ed69-10a6-c0af0845df81', 1798688646296767, 1, 'b634fq4hrcsalws4urtbg6wvhg', 'paid', 'early-event', '', '\x7b226964223a3733313930323834363537313933303436372c2274657874223a22615c753030303062c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9227d', false);
INSERT INTO public.sluice_event VALUES ('0e49a7cb-979f-e5ab-545d-c288342c9d10', 'ed1f330e-7328-621c-cbed-0ac9d720f74f', 1798688646299744, 1, '3ylajxpozff7fvpe2s5fc6c4qy', 'paid', 'any', '', '\x31', false);
INSERT INTO public.sluice_event VALUES ('d82b267e-6428-c0e3-d2fe-74317de039ce', '2d469e34-492f-e975-dae3-a24f20568680', 1798688648073890, 1, 'xotmdkylxolxqfqvverdvpiosc', 'overlap', '', '', '\x31', false);
INSERT INTO public.sluice_event VALUES ('37d89d9d-549d-cd85-f3d2-4373fba550b7', '2d469e34-492f-e975-dae3-a24f20568680', 1798688648216519, 1, 'yvi62lgdyjigi4ojavsppj7hou', 'overlap', '', '', '\x32', false);
INSERT INTO public.sluice_event VALUES ('17073672-3990-e227-4c78-ccb68da46fa9', 'fbd5d989-78b5-e3da-fbab-e64405b4afe1', 1798688648247827, 1, 'nomg3vno2gsxhjr2ogt3lm7z4e', 'idle', '', '', '\x31', false);
INSERT INTO public.sluice_event VALUES ('77c6967a-0281-38ee-1c2f-39daf1e47532', '71396a8f-4a94-d7f1-ace5-787a873aab2c', 1798688650066122, 1, 'bjmtjvkbgzpw5rbb2wllsk3btq', 'window', '', '', '\x31', false);
INSERT INTO public.sluice_event VALUES ('b38b8b8c-f797-cda1-8997-4ad484278c2e', '71396a8f-4a94-d7f1-ace5-787a873aab2c', 1798688650069276, 1, '5ej4ox3xgds3gecsnafbsivoou', 'window', '', '', '\x32', false);
INSERT INTO public.sluice_event VALUES ('f8d180a1-09da-69ea-b6ed-2e161444f61f', '7d27a996-cf60-bcda-2805-44f658ac026b', 1798688651336582, 1, '9839e4e0-8a89-4df0-8bed-ccdb2417f8d4', 'flow.completed', 'bulk', '', '\x7b226964223a2262756c6b2d31222c22646566696e6974696f6e223a2262756c6b222c2276657273696f6e223a312c22737461747573223a22636f6d706c65746564222c226c6162656c73223a7b7d2c227265706c617973223a302c226f7574707574223a372c226572726f72223a6e756c6c7d', false);
INSERT INTO public.sluice_event VALUES ('ac1dae62-bb31-e80f-4292-c814f2b43425', '31edca0a-a5a0-5545-74d9-b0a950b249fe', 1798688651336897, 1, 'weh6driichvk4oettbslzimhvh', 'backlog', '', '', '\x31', false);
INSERT INTO public.sluice_event_effect VALUES (1, 1798688646299744, 'woke', '', '01a2ca32-a47b-780c-8b17-55f5a8afa330', 'any', 'a');
INSERT INTO public.sluice_event_effect VALUES (1, 1798688648073890, 'collected', 'overlap', '00000000-0000-0000-0000-000000000000', '', 'in the window of key ""');
INSERT INTO public.sluice_event_effect VALUES (1, 1798688648073890, 'started', 'overlap', '01a2ca32-abdb-77c4-975d-c5a209127943', 'overlap-1', '');
INSERT INTO public.sluice_event_effect VALUES (1, 1798688648216519, 'collected', 'overlap', '00000000-0000-0000-0000-000000000000', '', 'in the window of key ""');
INSERT INTO public.sluice_event_effect VALUES (1, 1798688648247827, 'skipped', 'idle', '00000000-0000-0000-0000-000000000000', '', 'the trigger was paused');
INSERT INTO public.sluice_event_effect VALUES (1, 1798688650066122, 'collected', 'window', '00000000-0000-0000-0000-000000000000', '', 'in the window of key ""');
INSERT INTO public.sluice_event_effect VALUES (1, 1798688650069276, 'collected', 'window', '00000000-0000-0000-0000-000000000000', '', 'in the window of key ""');
INSERT INTO public.sluice_flow_stats_cursor VALUES (1, '2026-12-31 03:43:05.735774+00');
INSERT INTO public.sluice_generation VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', 1, 1, 6, '2026-12-31 03:44:06.364619+00');
INSERT INTO public.sluice_generation VALUES ('01a2ca32-a3de-779c-b89a-6e58ed2931e3', 2, 7, 11, '2026-12-31 03:44:06.384868+00');
INSERT INTO public.sluice_halted_flow VALUES (1, 'halted', '01a2ca32-a5d9-7f38-b372-7cfaee4c2307');
INSERT INTO public.sluice_halted_flow VALUES (1, 'halted', '01a2ca32-a5ee-7f60-a213-4c50954acbc5');
INSERT INTO public.sluice_migration VALUES (1, 0, true, '2026-12-31 03:42:25.118931');
INSERT INTO public.sluice_migration VALUES (2, 1, true, '2026-12-31 03:42:25.473008');
INSERT INTO public.sluice_migration VALUES (3, 2, true, '2026-12-31 03:42:25.510276');
INSERT INTO public.sluice_migration VALUES (4, 3, true, '2026-12-31 03:42:25.56316');
INSERT INTO public.sluice_migration VALUES (5, 4, true, '2026-12-31 03:42:25.610801');
INSERT INTO public.sluice_migration VALUES (6, 5, true, '2026-12-31 03:42:25.764377');
INSERT INTO public.sluice_migration VALUES (7, 6, true, '2026-12-31 03:42:25.807517');
INSERT INTO public.sluice_migration VALUES (8, 7, true, '2026-12-31 03:42:25.854029');
INSERT INTO public.sluice_migration VALUES (9, 8, true, '2026-12-31 03:42:25.891638');
INSERT INTO public.sluice_migration VALUES (10, 9, true, '2026-12-31 03:42:25.955015');
INSERT INTO public.sluice_migration VALUES (11, 10, true, '2026-12-31 03:42:25.998811');
INSERT INTO public.sluice_migration VALUES (12, 11, true, '2026-12-31 03:42:26.019227');
INSERT INTO public.sluice_migration VALUES (13, 12, true, '2026-12-31 03:42:26.071476');
INSERT INTO public.sluice_migration VALUES (14, 13, true, '2026-12-31 03:42:26.095099');
INSERT INTO public.sluice_migration VALUES (15, 14, true, '2026-12-31 03:42:26.104104');
INSERT INTO public.sluice_migration VALUES (16, 17, true, '2026-12-31 03:42:26.267087');
INSERT INTO public.sluice_migration VALUES (17, 18, true, '2026-12-31 03:42:26.291039');
INSERT INTO public.sluice_migration VALUES (18, 19, true, '2026-12-31 03:42:26.319018');
INSERT INTO public.sluice_migration VALUES (19, 20, true, '2026-12-31 03:42:26.331373');
INSERT INTO public.sluice_migration VALUES (20, 22, true, '2026-12-31 03:42:26.350468');
INSERT INTO public.sluice_migration VALUES (21, 23, true, '2026-12-31 03:42:26.435557');
INSERT INTO public.sluice_migration VALUES (22, 25, true, '2026-12-31 03:42:26.454836');
INSERT INTO public.sluice_migration VALUES (23, 26, true, '2026-12-31 03:42:26.497235');
INSERT INTO public.sluice_migration VALUES (24, 27, true, '2026-12-31 03:42:26.512034');
INSERT INTO public.sluice_migration VALUES (25, 28, true, '2026-12-31 03:42:26.524028');
INSERT INTO public.sluice_migration VALUES (26, 29, true, '2026-12-31 03:42:26.532263');
INSERT INTO public.sluice_migration VALUES (27, 30, true, '2026-12-31 03:42:26.542198');
INSERT INTO public.sluice_migration VALUES (28, 31, true, '2026-12-31 03:42:26.559678');
INSERT INTO public.sluice_operation VALUES ('01a2ca32-b3bd-7127-96ab-263adef915ad', 1, '2026-12-31 03:44:10.174276+00', NULL, '2026-12-31 03:44:39.591401+00', 2, 1, 0, 0, 0, 0.034, false, 'running', 'signal', 'operator', 'BKJGKN5ECJ7WFFW5SZPNA3ADVG', '\x8daf99d85d7b76cdfa58becd989a4c75a3c0692280fa18969010fa781768815a', NULL, NULL, '\x7b226e616d65223a22676f222c227061796c6f6164223a377d', '{}');
INSERT INTO public.sluice_operation VALUES ('01a2ca32-b817-7af1-9c3a-ddef26f2d611', 1, '2026-12-31 03:44:11.303898+00', NULL, '2026-12-31 03:44:11.303898+00', 1, 0, 0, 0, -9223372036854775808, 0, false, 'running', 'signal', 'operator', '2ZPICMJTLUDLTOZBITVF7SBJYK', '\x1241d62575f537271854315a8193c537accea29c695ed2f43733aaca5f19e26b', NULL, '\x7b2269645f707265666978223a2262756c6b2d33227d', '\x7b226e616d65223a22676f222c227061796c6f6164223a377d', '{}');
INSERT INTO public.sluice_operation_member VALUES ('01a2ca32-b3bd-7127-96ab-263adef915ad', '01a2ca32-b3aa-7bd4-b65f-2307425cfa84', 0, 0, false, false, '\x');
INSERT INTO public.sluice_operation_member VALUES ('01a2ca32-b817-7af1-9c3a-ddef26f2d611', '01a2ca32-b3b1-7344-97c7-90ff939af968', 0, 0, false, false, '\x');
INSERT INTO public.sluice_source VALUES (1, 'hook', '3N6TSRVEBRWBWPXFI3NADGIKED', '\x7b22616c676f726974686d223a22736861323536222c22656e636f64696e67223a22686578222c22686561646572223a22582d5369676e6174757265222c22736563726574223a22736f75726365222c22766572696679223a22686d6163227d', NULL, '2026-12-31 03:44:06.041221+00', '2026-12-31 03:44:06.041221+00');
INSERT INTO public.sluice_staged_event OVERRIDING SYSTEM VALUE VALUES (1, 7, '2026-12-31 03:44:11.369888+00', '5f66858a-497d-40d3-82f1-b74cc99edfc4', 'backlog', '', '', '\x32', false);
INSERT INTO public.sluice_subscription VALUES ('01a2ca32-a46f-7774-bb03-c13f0aeaa6e0', 2, '19086f4d-fced-67c2-9e8e-22e90167eaaa', 1798688646282218, false, 'a');
INSERT INTO public.sluice_subscription VALUES ('01a2ca32-a47b-780c-8b17-55f5a8afa330', 2, 'ed1f330e-7328-621c-cbed-0ac9d720f74f', 1798688646299744, false, 'b');
INSERT INTO public.sluice_subscription VALUES ('01a2ca32-ab5a-7f50-953c-a075b4e6d619', 2, '41f825b3-3dfb-7910-b273-0359c9cd144e', 1798688648026979, false, 'a.paid');
INSERT INTO public.sluice_subscription VALUES ('01a2ca32-ab5a-7f50-953c-a075b4e6d619', 3, '65af8160-0982-d191-05fa-ec0a85cc1471', 1798688648026979, false, 'a.either');
INSERT INTO public.sluice_trigger OVERRIDING SYSTEM VALUE VALUES (3, 1, 'idle', 'idle', 1, true, false, 1, NULL, '1970-01-01 00:00:00+00', NULL, '2026-12-31 03:44:05.98169+00', '2026-12-31 03:44:05.98169+00');
INSERT INTO public.sluice_trigger OVERRIDING SYSTEM VALUE VALUES (4, 1, 'backlog', 'backlog', 1, false, false, 1, NULL, '1970-01-01 00:00:00+00', NULL, '2026-12-31 03:44:05.992637+00', '2026-12-31 03:44:05.992637+00');
INSERT INTO public.sluice_trigger OVERRIDING SYSTEM VALUE VALUES (5, 1, 'hook', 'hook', 1, false, false, 1, NULL, '1970-01-01 00:00:00+00', NULL, '2026-12-31 03:44:06.001547+00', '2026-12-31 03:44:06.001547+00');
INSERT INTO public.sluice_trigger OVERRIDING SYSTEM VALUE VALUES (6, 1, 'ending', 'flow.completed', 1, false, false, 6, NULL, '1970-01-01 00:00:00+00', NULL, '2026-12-31 03:44:06.019078+00', '2026-12-31 03:44:06.019078+00');
INSERT INTO public.sluice_trigger OVERRIDING SYSTEM VALUE VALUES (1, 1, 'window', 'window', 1, false, false, 2, 1798688680069276, '1970-01-01 00:00:00+00', NULL, '2026-12-31 03:44:05.931282+00', '2026-12-31 03:44:05.931282+00');
INSERT INTO public.sluice_trigger OVERRIDING SYSTEM VALUE VALUES (2, 1, 'overlap', 'overlap', 1, false, false, 35, 1798688650426023, '1970-01-01 00:00:00+00', NULL, '2026-12-31 03:44:05.975328+00', '2026-12-31 03:44:05.975328+00');
INSERT INTO public.sluice_trigger_event VALUES (6, 1798688651336582, 1, 1);
INSERT INTO public.sluice_trigger_event VALUES (4, 1798688651336897, 1, 1);
INSERT INTO public.sluice_trigger_flow VALUES (2, '', '01a2ca32-abdb-77c4-975d-c5a209127943', '2026-12-31 03:44:08.155675+00');
INSERT INTO public.sluice_trigger_revision VALUES (1, 1, '\x7b226576656e74223a2277696e646f77222c226f7665726c6170223a22616c6c6f77222c227374617274223a7b22646566696e6974696f6e223a226964656e74697479222c226964223a2277696e646f77227d2c2277696e646f77223a7b226d61785f73697a65223a313030302c2271756965745f6d73223a33303030307d7d');
INSERT INTO public.sluice_trigger_revision VALUES (2, 1, '\x7b226576656e74223a226f7665726c6170222c226f7665726c6170223a22736b6970222c227374617274223a7b22646566696e6974696f6e223a226761746865726564222c226964223a226f7665726c61702d247b6576656e742e646174617d227d2c2277696e646f77223a7b226d61785f73697a65223a313030302c2271756965745f6d73223a317d7d');
INSERT INTO public.sluice_trigger_revision VALUES (3, 1, '\x7b226576656e74223a2269646c65222c226f7665726c6170223a22616c6c6f77222c227374617274223a7b22646566696e6974696f6e223a226964656e74697479222c226964223a2269646c652d247b6576656e742e646174617d227d7d');
INSERT INTO public.sluice_trigger_revision VALUES (4, 1, '\x7b226576656e74223a226261636b6c6f67222c226f7665726c6170223a22616c6c6f77222c227374617274223a7b22646566696e6974696f6e223a226964656e74697479222c226964223a226261636b6c6f672d247b6576656e742e646174617d227d7d');
INSERT INTO public.sluice_trigger_revision VALUES (5, 1, '\x7b226576656e74223a22686f6f6b222c226f7665726c6170223a22616c6c6f77222c227374617274223a7b22646566696e6974696f6e223a226964656e74697479222c226964223a22686f6f6b227d7d');
INSERT INTO public.sluice_trigger_revision VALUES (6, 1, '\x7b226576656e74223a22666c6f772e636f6d706c65746564222c226966223a22247b6576656e742e6b6579203d3d20276772617068277d222c226f7665726c6170223a22616c6c6f77222c227374617274223a7b22646566696e6974696f6e223a226964656e74697479222c226964223a22656e64696e67222c22696e707574223a22247b6576656e742e646174612e6f75747075747d227d7d');
INSERT INTO public.sluice_window VALUES (1, 1798688650066122, 1798688680069276, 1, 2, 210, false, false, '');
INSERT INTO public.sluice_window VALUES (2, 1798688648216519, 1798688650426023, 1, 1, 106, false, true, '');
INSERT INTO public.sluice_window_event VALUES (2, 1798688648216519, 1798688648216519, 1);
INSERT INTO public.sluice_window_event VALUES (1, 1798688650066122, 1798688650066122, 1);
INSERT INTO public.sluice_window_event VALUES (1, 1798688650066122, 1798688650069276, 1);
INSERT INTO public.stream VALUES ('01a2ca32-b245-7b24-b422-cb4184e4f20d', 1, 0, 1, 10000, 0, NULL, true, NULL);
INSERT INTO public.stream_era VALUES (true, '916a4665-6910-4022-baa9-24a9aa8b2b81');
INSERT INTO public.stream_event VALUES ('01a2ca32-b245-7b24-b422-cb4184e4f20d', 1, 1, 'frame', '\x7b2273746570223a2261222c22617474656d7074223a312c2264617461223a227265636f72646564206672616d65227d');
INSERT INTO public.stream_writer VALUES ('01a2ca32-b245-7b24-b422-cb4184e4f20d', '\xca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb', 1, 1, 1, 0, '{1,1}', 1, 0);
INSERT INTO public.task VALUES ('01a2ca32-a5d9-7f38-b372-7cfaee4c2307', 1, '2026-12-31 03:44:06.62463+00', '2026-12-31 03:44:06.62463+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 539, 'paused', true, false, NULL, '\x01496b78438bf61e', '\x000000017fffffff0000000000000000000306e49aa01576', 'a', 'halted-queued', '', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a2268616c7465642d717565756564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2264613766643365352d316230312d346163332d396333612d623236316634653461373737227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-a618-70f4-99e8-4e2c00adffc2', 3, '2026-12-31 03:44:07.830344+00', '2026-12-31 03:44:07.830344+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 555, 'gated', false, true, '90712bd2-50c2-a3f3-c079-ec37c7ff90e7', '\x01ff3ded4fae298b', '\x000000017fffffff0000000000000000000306e49ab27b48', 'a', 'breaker', '', '{1:limit:vendor:k}', NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22627265616b6572222c22617474656d7074223a322c226964656d706f74656e63795f6b6579223a2265616331333635662d373036372d343730652d383932632d383330353834653363356137222c226e6f5f636865636b706f696e7473223a747275657d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-ad7f-78c0-afde-a8f5245a4708', 1, '2026-12-31 03:44:08.576657+00', '2026-12-31 03:44:08.576657+00', NULL, 3647002580173269916, '2026-12-31 03:44:08.682461+00', 0, NULL, NULL, 1, 1, 51, 'held', false, false, 'f82122e8-ef17-a735-4171-4f8b058ffa76', '\x01709e80c88487a2', '\x000000017fffffff0000000000000000000306e49abdde91', 'a', '', '', '{1:limit:one:}', NULL, '\x', '\x7b22666c6f775f6964223a22686f6c64222c22617474656d7074223a302c226964656d706f74656e63795f6b6579223a22227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-afb0-7068-8483-4dbf08af8e59', 1, '2026-12-31 03:44:09.136888+00', '2026-12-31 03:44:09.136888+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 56, 'gated', false, false, 'f82122e8-ef17-a735-4171-4f8b058ffa76', '\x01709e80c88487a2', '\x000000017fffffff0000000000000000000306e49ac66af8', 'a', '', '', '{1:limit:one:}', NULL, '\x', '\x7b22666c6f775f6964223a2268656c642d6261636b222c22617474656d7074223a302c226964656d706f74656e63795f6b6579223a22227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-afd0-7c50-a29b-7169bd6bc174', 1, '2026-12-31 03:44:09.174146+00', '2026-12-31 03:44:09.174146+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 531, 'gated', false, false, '1e2ddfc2-8137-0d06-c221-ccb0800f6574', '\x01fbaf2b2578100c', '\x000000017fffffff0000000000000000000306e49ac6fc82', 'a', 'echo', '', '{1:limit:shut:k}', NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226c696d6974222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2232616662663633622d386132612d346338312d626362352d646530303330366164303165227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b02c-7bd4-944b-391eb7c09b6c', 281474976710657, '2026-12-31 03:44:09.267946+00', '2026-12-31 03:44:09.267946+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 91, 'ready', false, false, NULL, '\x0160c8b630f46d82', '\x000000017fffffff0000000000000000000306e49ac86aea', 'a.compensate.undo', 'saga', '', NULL, NULL, '\x6e756c6c', '\x7b22666c6f775f6964223a2273616761222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2265353265323263622d303234352d343833342d623661392d393332386664613731653433227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b04c-7c88-8979-c0668840260f', 1, '2026-12-31 03:44:09.303109+00', '2026-12-31 03:44:09.303109+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 535, 'ready', false, false, NULL, '\x01fb02c1de74c29c', '\x000000017fffffff0000000000000000000306e49ac8f445', 'a', 'unclaimed', '', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22756e636c61696d6564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2236613732323836392d343139362d346662302d383165632d393334343030616633663662227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b0de-7ca8-a82c-acbbc32f5499', 1, '2026-12-31 03:44:09.443724+00', '2026-12-31 03:44:09.443724+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 532, 'paused', true, false, NULL, '\x014d1b8e1e7ae4fe', '\x000000017fffffff0000000000000000000306e49acb198c', 'a', 'paused', '', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22706175736564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2266653430333961622d373434332d343837352d393333332d333734376534336135316330227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b175-7db8-a835-d2de2c366c34', 1, '2026-12-31 03:44:09.591929+00', '2026-12-31 03:44:09.591929+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 532, 'gated', false, false, '031fc7eb-aff6-c2ab-b737-807efd71c281', '\x01fbaf2b2578100c', '\x000000017fffffff0000000000000000000306e49acd5c79', 'a', 'echo', '', '{1:budget:tokens:acme}', NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22627564676574222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2237323235313639332d323833662d346236332d396339642d393739396534316430356664227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b245-7b24-b422-cb4184e4f20d', 1, '2026-12-31 03:44:09.800492+00', '2026-12-31 03:44:09.800492+00', NULL, 3937638922107573956, '2026-12-31 03:44:09.807998+00', 1576800000000, '2076-12-18 03:44:09.807998+00', NULL, 1, 1, 532, 'running', false, false, NULL, '\x0157bcafba0c3bec', '\x000000017fffffff0000000000000000000306e49ad08b2c', 'a', 'leased', 'tester', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226c6561736564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2232383132373234312d646661372d346261302d396438332d323661303565646662303866227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b71d-7bcc-8f55-d9d379f79cc5', 1, '2026-12-31 03:44:11.0718+00', '2026-12-31 03:44:11.0718+00', NULL, 3849861023713512206, '2026-12-31 03:44:11.082845+00', 30000, '2026-12-31 03:44:41.082845+00', NULL, 1, 1, 534, 'running', false, false, NULL, '\x01c2eafa8a75047e', '\x000000017fffffff0000000000000000000306e49ae3f138', 'a', 'orphaned', 'tester', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226f727068616e6564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2237373261386331392d363039372d343462662d393565332d613036316437326534646362227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b752-72cc-9524-763c272d2a56', 1, '2026-12-31 03:44:11.171825+00', '2026-12-31 03:44:41.171802+00', NULL, 1877312601765360213, '2026-12-31 03:44:11.118656+00', 30000, NULL, NULL, 1, 1, 534, 'timed', false, false, NULL, '\x01324be19f8a0a0b', '\x000000017fffffff0000000000000000000306e49caf3b5a', 'a', 'deferred', 'tester', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a226465666572726564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2237383735396461352d333934322d343565392d396664662d613830393137633262636630227d', NULL, NULL);
INSERT INTO public.task VALUES ('01a2ca32-b7ec-77ac-b340-cd8f98787b8e', 1, '2026-12-31 03:44:11.25428+00', '2026-12-31 03:44:11.25428+00', NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 532, 'ready', false, false, NULL, '\x01fbaf2b2578100c', '\x000000017fffffff0000000000000000000306e49ae6ba08', 'a', 'echo', '', NULL, NULL, '\x237a5a5064354f314a6e77784e434865576567726b2d7a6669744b676868526c44', '\x7b22666c6f775f6964223a22717565756564222c22617474656d7074223a312c226964656d706f74656e63795f6b6579223a2265613130623835352d313738322d343465362d386463332d303635313836623435316236227d', NULL, NULL);
INSERT INTO public.worker VALUES (0, '57d88663-5a70-d44c-509d-ef5db3c87960', 'vm:15428', '{echo,http}', '{}', '', '', '2026-12-31 03:44:05.668443+00');
INSERT INTO public.worker VALUES (1, 'e3758058-1ddb-c94a-21b9-e2d5e35bd871', 'tester', '{breaker}', '{}', '', '', '2026-12-31 03:44:06.69105+00');
INSERT INTO public.worker VALUES (1, '1ec6f441-c801-8bcb-7508-321ca7cf7de9', 'tester', '{awaiting}', '{}', '', '', '2026-12-31 03:44:08.037786+00');
INSERT INTO public.worker VALUES (1, '3abb7c56-4e21-080b-3b8c-dd4084b299a9', 'tester', '{spender}', '{}', '', '', '2026-12-31 03:44:09.473451+00');
INSERT INTO public.worker VALUES (1, 'f3383ec8-9dd1-d757-2c6e-86d6c3f480ae', 'tester', '{failed}', '{}', '', '', '2026-12-31 03:44:09.728146+00');
INSERT INTO public.worker VALUES (1, '658b121b-57b3-9d68-1594-adbda93eff8a', 'tester', '{code}', '{}', '', '', '2026-12-31 03:44:09.772737+00');
INSERT INTO public.worker VALUES (1, '564b8481-26f6-4a1c-bede-2de473aa831f', 'tester', '{leased}', '{}', '', '', '2026-12-31 03:44:09.801405+00');
INSERT INTO public.worker VALUES (1, '9e935348-1829-83f8-3355-0e068ce76854', 'tester', '{orphaned}', '{}', '', '', '2026-12-31 03:44:11.074402+00');
INSERT INTO public.worker VALUES (1, '2fecacc4-e593-e78d-9aaa-485e15406e30', 'tester', '{deferred}', '{}', '', '', '2026-12-31 03:44:11.104938+00');
INSERT INTO public.worker VALUES (1, '24201f43-4dd7-7fec-be0a-c7bb9c8d7b26', 'tester', '{retry}', '{}', '', '', '2026-12-31 03:44:11.191335+00');
SELECT pg_catalog.setval('public.inbox_message_id', -3, true);
SELECT pg_catalog.setval('public.namespace_id_seq', 1, true);
SELECT pg_catalog.setval('public.river_job_id_seq', 6, true);
SELECT pg_catalog.setval('public.river_notification_id_seq', 1, false);
SELECT pg_catalog.setval('public.sluice_audit_id_seq', 55, true);
SELECT pg_catalog.setval('public.sluice_migration_id_seq', 28, true);
SELECT pg_catalog.setval('public.sluice_staged_event_number_seq', 7, true);
SELECT pg_catalog.setval('public.sluice_trigger_id_seq', 6, true);
ALTER TABLE ONLY public.admission
    ADD CONSTRAINT admission_pkey PRIMARY KEY (key, admitted_at);
ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_pkey PRIMARY KEY (namespace_id, id);
ALTER TABLE ONLY public.budget_use
    ADD CONSTRAINT budget_use_pkey PRIMARY KEY (key, dimension);
ALTER TABLE ONLY public.claim_retry
    ADD CONSTRAINT claim_retry_pkey PRIMARY KEY (token);
ALTER TABLE ONLY public.sluice_definition
    ADD CONSTRAINT definition_pkey PRIMARY KEY (namespace_id, name, version);
ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_pkey PRIMARY KEY (flow_uid, replays);
ALTER TABLE ONLY public.flow
    ADD CONSTRAINT flow_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.folded_start
    ADD CONSTRAINT folded_start_pkey PRIMARY KEY (namespace_id, idempotency_key);
ALTER TABLE ONLY public.function_set
    ADD CONSTRAINT function_set_pkey PRIMARY KEY (prefix);
ALTER TABLE ONLY public.gate_key
    ADD CONSTRAINT gate_key_pkey PRIMARY KEY (key, gate_id);
ALTER TABLE ONLY public.gate_line
    ADD CONSTRAINT gate_line_pkey PRIMARY KEY (key, route, xact);
ALTER TABLE ONLY public.gate
    ADD CONSTRAINT gate_pkey PRIMARY KEY (line_key, route, place, id);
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
ALTER TABLE ONLY public.rule_change
    ADD CONSTRAINT rule_change_pkey PRIMARY KEY (namespace_id, rule_id);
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
ALTER TABLE ONLY public.sluice_audit
    ADD CONSTRAINT sluice_audit_pkey PRIMARY KEY (namespace_id, at, id);
ALTER TABLE ONLY public.sluice_backfill
    ADD CONSTRAINT sluice_backfill_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sluice_breaker
    ADD CONSTRAINT sluice_breaker_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.sluice_connection
    ADD CONSTRAINT sluice_connection_pkey PRIMARY KEY (namespace_id, name);
ALTER TABLE ONLY public.sluice_definition_pause
    ADD CONSTRAINT sluice_definition_pause_pkey PRIMARY KEY (namespace_id, name);
ALTER TABLE ONLY public.sluice_derived_secret
    ADD CONSTRAINT sluice_derived_secret_pkey PRIMARY KEY (namespace_id, seed);
ALTER TABLE ONLY public.sluice_event_effect
    ADD CONSTRAINT sluice_event_effect_pkey PRIMARY KEY (namespace_id, "position", kind, trigger_name, flow_uid);
ALTER TABLE ONLY public.sluice_event_fanout
    ADD CONSTRAINT sluice_event_fanout_pkey PRIMARY KEY (namespace_id, "position");
ALTER TABLE ONLY public.sluice_event
    ADD CONSTRAINT sluice_event_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.sluice_expired_event
    ADD CONSTRAINT sluice_expired_event_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.sluice_flow_stats_cursor
    ADD CONSTRAINT sluice_flow_stats_cursor_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sluice_flow_stats
    ADD CONSTRAINT sluice_flow_stats_pkey PRIMARY KEY (span_seconds, namespace_id, at, definition, kind, bin);
ALTER TABLE ONLY public.sluice_generation
    ADD CONSTRAINT sluice_generation_pkey PRIMARY KEY (flow_uid, generation);
ALTER TABLE ONLY public.sluice_halted_flow
    ADD CONSTRAINT sluice_halted_flow_pkey PRIMARY KEY (namespace_id, definition, flow_uid);
ALTER TABLE ONLY public.sluice_migration
    ADD CONSTRAINT sluice_migration_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sluice_operation_member
    ADD CONSTRAINT sluice_operation_member_pkey PRIMARY KEY (operation_id, turn);
ALTER TABLE ONLY public.sluice_operation
    ADD CONSTRAINT sluice_operation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sluice_process
    ADD CONSTRAINT sluice_process_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sluice_source
    ADD CONSTRAINT sluice_source_pkey PRIMARY KEY (namespace_id, name);
ALTER TABLE ONLY public.sluice_source
    ADD CONSTRAINT sluice_source_token_key UNIQUE (token);
ALTER TABLE ONLY public.sluice_staged_event
    ADD CONSTRAINT sluice_staged_event_pkey PRIMARY KEY (namespace_id, number);
ALTER TABLE ONLY public.sluice_subscription
    ADD CONSTRAINT sluice_subscription_pkey PRIMARY KEY (flow_uid, id);
ALTER TABLE ONLY public.sluice_trigger_event
    ADD CONSTRAINT sluice_trigger_event_pkey PRIMARY KEY (trigger_id, "position");
ALTER TABLE ONLY public.sluice_trigger_flow
    ADD CONSTRAINT sluice_trigger_flow_pkey PRIMARY KEY (trigger_id, key);
ALTER TABLE ONLY public.sluice_trigger
    ADD CONSTRAINT sluice_trigger_namespace_id_name_key UNIQUE (namespace_id, name);
ALTER TABLE ONLY public.sluice_trigger
    ADD CONSTRAINT sluice_trigger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sluice_trigger_revision
    ADD CONSTRAINT sluice_trigger_revision_pkey PRIMARY KEY (trigger_id, revision);
ALTER TABLE ONLY public.sluice_window_event
    ADD CONSTRAINT sluice_window_event_pkey PRIMARY KEY (trigger_id, window_id, "position");
ALTER TABLE ONLY public.sluice_window
    ADD CONSTRAINT sluice_window_pkey PRIMARY KEY (trigger_id, id);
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
CREATE INDEX flow_ended_by_version ON public.flow USING btree (namespace_id, version, status, uid) WHERE ((finished_at IS NOT NULL) AND (version IS NOT NULL));
CREATE INDEX flow_erased ON public.flow USING btree (uid) WHERE erased;
CREATE INDEX flow_live_scheduled ON public.flow USING btree (namespace_id, id) WHERE ((finished_at IS NULL) AND (parent_uid IS NULL) AND (id ^@ 'sched:'::text));
CREATE INDEX flow_with_error ON public.flow USING btree (namespace_id, uid) INCLUDE (finished_at, version, replays, error_replays, status, definition, error_category, error_step) WHERE ((error IS NOT NULL) AND (NOT erased));
CREATE INDEX folded_start_by_flow ON public.folded_start USING btree (flow_uid, dedup_until);
CREATE INDEX gate_by_id ON public.gate USING btree (id) WITH (deduplicate_items=off);
CREATE INDEX gate_line_by_xact ON public.gate_line USING btree ((((route || int4send((((opens_at IS NULL) AND (place < '\xff'::bytea)))::integer)) || int8send(xact)))) WITH (deduplicate_items=off);
CREATE INDEX gate_note_by_namespace_xact ON public.gate_note USING btree (namespace_id, xact) WITH (deduplicate_items=off) WHERE (namespace_id IS NOT NULL);
CREATE INDEX gate_note_by_route_xact ON public.gate_note USING btree (route, xact) WITH (deduplicate_items=off) WHERE (route IS NOT NULL);
CREATE INDEX gate_note_by_xact ON public.gate_note USING btree (xact) WITH (deduplicate_items=off) WHERE (xact >= 0);
CREATE INDEX gate_parked ON public.gate USING btree (place) WHERE (place >= '\xff'::bytea);
CREATE INDEX inbox_by_due ON public.inbox USING btree (due_at);
CREATE INDEX inbox_by_namespace ON public.inbox USING btree (namespace_id, due_at, flow_uid) WHERE (namespace_id <> '-1'::integer);
CREATE INDEX key_note_by_namespace_xact ON public.key_note USING btree (namespace_id, xact) WITH (deduplicate_items=off) WHERE (namespace_id IS NOT NULL);
CREATE INDEX key_note_by_xact ON public.key_note USING btree (xact) WITH (deduplicate_items=off) WHERE (xact >= 0);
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
CREATE INDEX schedule_by_namespace ON public.schedule USING btree (namespace_id, next_at) WHERE (next_at IS NOT NULL);
CREATE INDEX sluice_audit_by_age ON public.sluice_audit USING btree (at) WHERE (id > 0);
CREATE INDEX sluice_audit_by_target ON public.sluice_audit USING btree (namespace_id, target, at, id) WHERE (target <> ''::text);
CREATE INDEX sluice_breaker_opened ON public.sluice_breaker USING btree (key) WHERE (open_until IS NOT NULL);
CREATE INDEX sluice_definition_pause_unswept ON public.sluice_definition_pause USING btree (leased_until) WHERE (swept_to IS NOT NULL);
CREATE INDEX sluice_event_by_key ON public.sluice_event USING btree (namespace_id, key, "position") WHERE (key <> ''::text);
CREATE INDEX sluice_event_by_name ON public.sluice_event USING btree (namespace_id, name, "position") WHERE (name <> ''::text);
CREATE UNIQUE INDEX sluice_event_by_position ON public.sluice_event USING btree (namespace_id, "position");
CREATE INDEX sluice_event_by_topic ON public.sluice_event USING btree (topic, "position");
CREATE INDEX sluice_expired_event_by_position ON public.sluice_expired_event USING btree ("position");
CREATE INDEX sluice_generation_by_end ON public.sluice_generation USING btree (ended_at);
CREATE INDEX sluice_operation_by_due ON public.sluice_operation USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX sluice_operation_by_finish ON public.sluice_operation USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE UNIQUE INDEX sluice_operation_by_idempotency_key ON public.sluice_operation USING btree (namespace_id, idempotency_key) WHERE (idempotency_key IS NOT NULL);
CREATE INDEX sluice_operation_by_status ON public.sluice_operation USING btree (namespace_id, status, id) WHERE (status IS NOT NULL);
CREATE INDEX sluice_operation_member_by_flow ON public.sluice_operation_member USING btree (flow_uid);
CREATE INDEX sluice_subscription_by_topic ON public.sluice_subscription USING btree (topic, woken, after);
CREATE INDEX sluice_trigger_by_due ON public.sluice_trigger USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX sluice_trigger_event_by_event ON public.sluice_trigger_event USING btree (namespace_id, "position");
CREATE INDEX sluice_trigger_flow_by_check ON public.sluice_trigger_flow USING btree (checked_at);
CREATE INDEX sluice_trigger_on_endings ON public.sluice_trigger USING btree (namespace_id) WHERE ((event ^@ 'flow.'::text) AND (NOT paused) AND (NOT deleted));
CREATE INDEX sluice_window_by_due ON public.sluice_window USING btree (trigger_id, due_at, id) WHERE (due_at >= 0);
CREATE INDEX sluice_window_by_key ON public.sluice_window USING btree (trigger_id, key, id) WHERE (key IS NOT NULL);
CREATE INDEX sluice_window_event_by_event ON public.sluice_window_event USING btree (namespace_id, "position");
CREATE INDEX sluice_window_open ON public.sluice_window USING btree (trigger_id, revision) WHERE ((NOT closed) AND (revision > 0));
CREATE INDEX stream_buffered ON public.stream USING btree (buffered_in) WHERE (buffered_in IS NOT NULL);
CREATE INDEX stream_by_expiry ON public.stream USING btree (expiry_check_at) WHERE (expiry_check_at IS NOT NULL);
CREATE INDEX task_gated ON public.task USING btree (gate_id, place) WHERE (state = 'gated'::public.task_state);
CREATE INDEX task_ready ON public.task USING btree (route, place) WHERE (state = 'ready'::public.task_state);
CREATE INDEX task_running ON public.task USING btree (claim_token) WHERE (state = 'running'::public.task_state);
CREATE INDEX task_timed ON public.task USING btree (route, visible_at) WHERE (state = 'timed'::public.task_state);
CREATE TRIGGER note_ended AFTER DELETE ON public.task FOR EACH ROW WHEN ((old.gate_id IS NOT NULL)) EXECUTE FUNCTION public.note_task();
CREATE TRIGGER note_moved AFTER UPDATE OF state ON public.task FOR EACH ROW WHEN (((new.gate_id IS NOT NULL) AND (new.state <> ALL (ARRAY['running'::public.task_state, 'held'::public.task_state])))) EXECUTE FUNCTION public.note_task();
CREATE TRIGGER note_queued AFTER INSERT ON public.task FOR EACH ROW WHEN ((new.gate_id IS NOT NULL)) EXECUTE FUNCTION public.note_task();
CREATE TRIGGER set_line_xact BEFORE UPDATE ON public.gate_line FOR EACH ROW WHEN ((new.xact <> ((pg_current_xact_id())::text)::bigint)) EXECUTE FUNCTION public.set_line_xact();
CREATE TRIGGER sluice_write_definition INSTEAD OF INSERT OR UPDATE ON public.definition FOR EACH ROW EXECUTE FUNCTION public.sluice_write_definition();
ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
ALTER TABLE ONLY public.sluice_definition
    ADD CONSTRAINT definition_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
ALTER TABLE ONLY public.schedule
    ADD CONSTRAINT schedule_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
ALTER TABLE ONLY public.secret
    ADD CONSTRAINT secret_namespace_id_fkey FOREIGN KEY (namespace_id) REFERENCES public.namespace(id);
