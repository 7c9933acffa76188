-- How tasks wait for limits and budgets. These functions need the admission lock.
--
-- A gate is the waiting tasks that share a route, a lane and a set of keys: when one is
-- blocked, all are. A gate stands in the line of one of its keys. A line is closed while
-- its key has no room, and claims see an open line as they see a ready task.

-- The place of a gate that has no tasks. It is beyond every claim's range, and so is a line of such gates.
-- A busy gate empties often. It is parked there instead of deleted, because only a scan of all its dead
-- versions shows that a row is absent. The latest to be parked sorts first, ahead of the dead ones.
CREATE FUNCTION fn.parked_place(since timestamptz) RETURNS bytea LANGUAGE sql STABLE
RETURN fn.end_of('') || int8send(-(extract(epoch FROM since) * 1000000)::bigint);

CREATE FUNCTION fn.is_parked(place bytea) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN place >= '\xff';

-- The first place from lo up to hi at which a line has a gate that is not parked, or null.
CREATE FUNCTION fn.first_gate_place(l gate_line, lo bytea, hi bytea) RETURNS bytea LANGUAGE plpgsql STABLE AS $$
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

-- A line's gate_places after a gate has moved. The list spares a seek through the dead entries of each lane.
CREATE FUNCTION fn.gate_places_after(l gate_line, moved_from bytea, moved_to bytea) RETURNS bytea[] LANGUAGE plpgsql AS $$
DECLARE
    max_places constant integer := 32;
    places     bytea[] := l.gate_places;
    i          integer := array_position(places, moved_from);
BEGIN
    IF places IS NOT NULL THEN
        places := CASE WHEN i IS NULL THEN places ELSE places[:i - 1] || places[i + 1:] END;
        places := CASE WHEN NOT fn.is_parked(moved_to) THEN places || moved_to ELSE places END;
    ELSIF pg_current_xact_id()::text::bigint % max_places = 0 THEN -- now and then, see whether they are few again
        places := ARRAY(SELECT place FROM gate WHERE line_key = l.key AND route = l.route AND place >= l.head AND place < '\xff'
                        ORDER BY place LIMIT max_places + 1);
    END IF;
    RETURN CASE WHEN cardinality(places) <= max_places THEN places END;
END $$;

-- Points a line at the gate whose turn it is, or deletes the line if it has no gates. It follows a gate's move:
-- moved_from is null if the gate has joined the line, and moved_to if it has left. served is the lane
-- that has just had a turn, or null.
CREATE FUNCTION fn.refresh_line(of_key text, on_route bytea, moved_from bytea, moved_to bytea, served bytea) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    max_line_turn_bytes constant integer := 1000; -- beyond this the line forgets whose turn it was
    line_row            tid := fn.line_row(of_key, on_route);
    before              gate_line;
    l                   gate_line;
    since               bytea;
BEGIN
    SELECT * INTO before FROM gate_line WHERE ctid = line_row;
    l := before;
    since := least(l.head, moved_to);
    l.head := since;
    l.gate_places := fn.gate_places_after(l, moved_from, moved_to);
    l.head := fn.first_gate_place(l, since, '\xff');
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
            || jsonb_build_object(fn.rank_of(served), served);
    END IF;
    -- Within the first gate's rank, the turn goes to the lane after the one served last, or else to the first.
    l.place := coalesce(fn.first_gate_place(
        l, fn.end_of(coalesce((l.turns ->> fn.rank_of(l.head)::text)::bytea, fn.rank_of(l.head))), fn.end_of(fn.rank_of(l.head))), l.head);
    IF l IS DISTINCT FROM before THEN
        UPDATE gate_line SET head = l.head, turns = l.turns, place = l.place, gate_places = l.gate_places, xact = DEFAULT
        WHERE ctid = line_row;
    END IF;
END $$;

-- Puts a gate in the line of its line_key, which is created if need be. opens is null for an open line.
CREATE FUNCTION fn.join_line(g gate, opens timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE gate_line SET opens_at = opens, xact = DEFAULT WHERE ctid = fn.line_row(g.line_key, g.route);
    IF FOUND THEN
        PERFORM fn.refresh_line(g.line_key, g.route, NULL, g.place, NULL);
    ELSE
        INSERT INTO gate_line (key, route, namespace_id, opens_at, head, place, gate_places)
        VALUES (g.line_key, g.route, g.namespace_id, opens, g.place, g.place, ARRAY[g.place]);
    END IF;
END $$;

-- Opens those of a key's lines that are closed until closed_until or later.
CREATE FUNCTION fn.open_lines(of_key text, closed_until timestamptz) RETURNS void LANGUAGE plpgsql AS $$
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

-- Moves a gate to the place of its first task at since or later, or parks it if there is none.
CREATE FUNCTION fn.advance_gate(g gate, since bytea, served bytea) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    moved_to bytea;
BEGIN
    SELECT place INTO moved_to FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= since ORDER BY place LIMIT 1;
    IF moved_to = g.place OR moved_to IS NULL AND fn.is_parked(g.place) THEN
        RETURN;
    END IF;
    moved_to := coalesce(moved_to, fn.parked_place(clock_timestamp()));
    UPDATE gate SET place = moved_to WHERE ctid = fn.gate_row(g.id);
    PERFORM fn.refresh_line(g.line_key, g.route, g.place, moved_to, served);
END $$;

CREATE FUNCTION fn.delete_if_parked(of_id uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    gate_row tid := fn.gate_row(of_id);
    g        gate;
    k        text;
BEGIN
    SELECT * INTO g FROM gate WHERE ctid = gate_row;
    IF fn.is_parked(g.place) THEN
        DELETE FROM gate WHERE ctid = gate_row;
        FOREACH k IN ARRAY g.keys LOOP
            DELETE FROM gate_key WHERE key = k AND gate_id = g.id;
        END LOOP;
        PERFORM fn.refresh_line(g.line_key, g.route, g.place, NULL, NULL);
    END IF;
END $$;

-- Deletes some of the gates that have been parked for a while, and says whether there were any.
-- It takes the admission lock of one namespace.
CREATE FUNCTION fn.delete_parked_gates(parked_for interval) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    max_gates constant integer := 256;
    since     bytea := fn.parked_place(clock_timestamp() - parked_for);
    namespace integer;
    ids       uuid[];
BEGIN
    SELECT namespace_id, array_agg(id) INTO namespace, ids
    FROM (SELECT namespace_id, id FROM gate WHERE fn.is_parked(place) AND place >= since ORDER BY place LIMIT max_gates) parked
    GROUP BY namespace_id ORDER BY count(*) DESC LIMIT 1;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    PERFORM fn.lock_admission(namespace);
    PERFORM fn.delete_if_parked(id) FROM unnest(ids) id;
    RETURN true;
END $$;

-- Creates a gate, unless its tasks have all left. It joins the line of a key that is full,
-- or else of one that other gates share. So when tasks have a common limit and one for
-- each customer, closing the common limit's line stops them all in one write.
CREATE FUNCTION fn.create_gate(g gate) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    opens timestamptz;
BEGIN
    SELECT place INTO g.place FROM task WHERE state = 'gated' AND gate_id = g.id AND place >= g.place ORDER BY place LIMIT 1;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    SELECT s.key, s.opens_at INTO g.line_key, opens FROM unnest(fn.check_keys(g.namespace_id, g.keys, clock_timestamp())) s
    ORDER BY s.room > 0, (SELECT true FROM gate_key WHERE key = s.key AND cardinality(g.keys) > 1 LIMIT 1), length(s.key) LIMIT 1;
    INSERT INTO gate VALUES (g.*);
    INSERT INTO gate_key SELECT unnest(g.keys), g.id;
    PERFORM fn.join_line(g, opens);
END $$;

-- Fails up to most of the tasks that wait on a key which refuses them, by a message to each
-- one's flow, and says how many. The key stays in refusal until no task waits on it.
CREATE FUNCTION fn.refuse_tasks(namespace integer, of_key text, most integer) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    s       fn.key_status := fn.check_key(of_key, clock_timestamp());
    g       gate;
    tasks   integer;
    refused integer := 0;
BEGIN
    FOR g IN
        SELECT waiting.* FROM (SELECT gate_id FROM gate_key WHERE key = of_key AND s.refusal IS NOT NULL LIMIT most) k,
        LATERAL (SELECT * FROM gate WHERE ctid = fn.gate_row(k.gate_id) LIMIT 1) waiting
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
        PERFORM fn.advance_gate(g, g.place, NULL);
        PERFORM fn.delete_if_parked(g.id); -- create_gate lists the key again for the next task
        refused := refused + tasks;
        EXIT WHEN refused = most;
    END LOOP;
    IF s.refusal IS NULL OR NOT EXISTS (SELECT FROM gate_key WHERE key = of_key) THEN
        DELETE FROM refusal WHERE namespace_id = namespace AND key = of_key;
    END IF;
    RETURN refused;
END $$;
