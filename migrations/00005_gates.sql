-- +goose Up

-- How gates stand in lines. These functions run under the admission lock.

-- Points a line at the gate whose turn it is, or drops the line once it is empty.
-- served is the lane that has just had a turn, or null.
-- +goose StatementBegin
CREATE FUNCTION aim_line(of_key text, on_route bytea, served bytea) RETURNS void LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

-- Makes a line, if need be, for a gate that has just been given its key.
-- +goose StatementBegin
CREATE FUNCTION join_line(g gate, opens timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO gate_line AS l (key, route, namespace_id, opens_at, head, place)
    VALUES (g.line_key, g.route, g.namespace_id, opens, g.place, g.place)
    ON CONFLICT (key, route) DO UPDATE SET opens_at = opens, head = least(l.head, g.place);
    PERFORM aim_line(g.line_key, g.route, NULL);
END $$;
-- +goose StatementEnd

-- Moves a gate to its first task from since on, or drops it if there is none.
-- +goose StatementBegin
CREATE FUNCTION advance_gate(g gate, since bytea, served bytea) RETURNS void LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

-- Judges each key, and lists for refusal those that turn their tasks down.
-- +goose StatementBegin
CREATE FUNCTION judge_all(namespace integer, keys text[], clock timestamptz) RETURNS verdict[] LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

-- A new gate stands behind a key that is full, or else one that other gates share:
-- under a common limit and one for each customer, the common one can then stop all at once.
-- +goose StatementBegin
CREATE FUNCTION create_gate(g gate) RETURNS void LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

-- Folds in a namespace's notes, and opens the lines of some routes whose time has
-- come. The work is bounded; it reports whether some may be left.
-- +goose StatementBegin
CREATE FUNCTION settle(namespace integer, routes bytea[]) RETURNS boolean LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

-- Fails some of the tasks that wait on a key which turns them down, through their
-- flows' inboxes, and says how many. The key stays listed until none is left.
-- +goose StatementBegin
CREATE FUNCTION refuse(namespace integer, of_key text, most integer) RETURNS integer LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd

-- Does a bounded amount of the work that no claim can be counted on to do. It
-- takes the lock itself, and reports whether it stopped at a bound.
-- +goose StatementBegin
CREATE FUNCTION tend(namespace integer) RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
SET enable_hashjoin = off SET enable_mergejoin = off AS $$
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
-- +goose StatementEnd

-- Has every key of a rule judged again, after the rule was written or deleted.
-- +goose StatementBegin
CREATE FUNCTION rule_changed(namespace integer, rule_id text) RETURNS void LANGUAGE plpgsql AS $$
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
-- +goose StatementEnd
