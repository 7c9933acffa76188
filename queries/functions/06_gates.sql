-- How tasks wait for limits and budgets. These functions need the admission lock.
--
-- A gate is the waiting tasks that share a route, a lane and a set of keys: when one is
-- blocked, all are. A gate stands in the line of one of its keys. A line is closed while
-- its key has no room, and claims see an open line as they see a ready task.

-- Points a line at the gate whose turn it is, or deletes the line if it has no gates.
-- served is the lane that has just had a turn, or null.
CREATE FUNCTION fn.refresh_line(of_key text, on_route bytea, served bytea) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    max_line_turn_bytes constant integer := 1000; -- beyond this the line forgets whose turn it was
    l                   gate_line;
BEGIN
    SELECT * INTO l FROM gate_line WHERE key = of_key AND route = on_route;
    SELECT place INTO l.head FROM gate
    WHERE line_key = of_key AND route = on_route AND place >= l.head ORDER BY place LIMIT 1;
    IF NOT FOUND THEN
        DELETE FROM gate_line WHERE key = of_key AND route = on_route;
        RETURN;
    END IF;
    IF served IS NOT NULL THEN
        l.turns := CASE WHEN pg_column_size(l.turns) > max_line_turn_bytes THEN '{}' ELSE l.turns END
            || jsonb_build_object(fn.rank_of(served), served);
    END IF;
    -- Within the first gate's rank, the turn goes to the lane after the one served last, or else to the first.
    UPDATE gate_line SET head = l.head, turns = l.turns, place = coalesce((
        SELECT place FROM gate
        WHERE line_key = of_key AND route = on_route
          AND place > fn.end_of((l.turns ->> fn.rank_of(l.head)::text)::bytea) AND place < fn.end_of(fn.rank_of(l.head))
        ORDER BY place LIMIT 1), l.head)
    WHERE key = of_key AND route = on_route;
END $$;

-- Puts a gate in the line of its line_key, which is created if need be. opens is null for an open line.
CREATE FUNCTION fn.join_line(g gate, opens timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO gate_line AS l (key, route, namespace_id, opens_at, head, place)
    VALUES (g.line_key, g.route, g.namespace_id, opens, g.place, g.place)
    ON CONFLICT (key, route) DO UPDATE SET opens_at = opens, head = least(l.head, g.place);
    PERFORM fn.refresh_line(g.line_key, g.route, NULL);
END $$;

-- Moves a gate to the place of its first task at since or later, or deletes the gate if there is none.
CREATE FUNCTION fn.advance_gate(g gate, since bytea, served bytea) RETURNS void LANGUAGE plpgsql AS $$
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
    PERFORM fn.refresh_line(g.line_key, g.route, served);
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
    ORDER BY s.room > 0, (SELECT true FROM gate_key WHERE key = s.key LIMIT 1), length(s.key) LIMIT 1;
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
        LATERAL (SELECT * FROM gate WHERE id = k.gate_id LIMIT 1) waiting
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
        refused := refused + tasks;
        EXIT WHEN refused = most;
    END LOOP;
    IF s.refusal IS NULL OR NOT EXISTS (SELECT FROM gate_key WHERE key = of_key) THEN
        DELETE FROM refusal WHERE namespace_id = namespace AND key = of_key;
    END IF;
    RETURN refused;
END $$;
