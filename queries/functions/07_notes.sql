-- Writing notes and applying them.
--
-- A transaction on a flow never changes a key, a gate or a line. It appends a note that
-- says what happened, mostly through the triggers on task. Notes are applied later, under
-- the namespace's admission lock. Nobody waits for that lock while holding another.

-- The first half of the admission lock's id. Every release must use the same number.
CREATE FUNCTION fn.admission_lock_id() RETURNS integer LANGUAGE sql IMMUTABLE
RETURN 1936487781;

CREATE FUNCTION fn.lock_admission(namespace integer) RETURNS void LANGUAGE sql
RETURN pg_advisory_xact_lock(fn.admission_lock_id(), namespace);

CREATE FUNCTION fn.try_lock_admission(namespace integer) RETURNS boolean LANGUAGE sql
RETURN pg_try_advisory_xact_lock(fn.admission_lock_id(), namespace);

-- Notes a charge of amounts, by dimension, to each budget among keys.
CREATE FUNCTION fn.charge(namespace integer, flow uuid, for_step text, keys text[], amounts jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO key_note (namespace_id, key, flow_uid, step, dimension, amount)
    SELECT namespace, k, flow, for_step, a.key, a.value::numeric
    FROM unnest(keys) k, jsonb_each(amounts) a
    WHERE fn.rule_type_of(k) = 'budget' AND a.value::numeric > 0;
END $$;

-- Charges what a lease's running totals add to its earlier ones. The caller has locked the task.
CREATE FUNCTION fn.record_usage(flow uuid, task_seq bigint, lease_epoch integer, totals jsonb) RETURNS void LANGUAGE plpgsql AS $$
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
        PERFORM fn.charge(t.namespace_id, flow, t.step, t.keys, added);
    END IF;
END $$;

-- Adds a charge to its budget, and tells its flow if that crosses the soft level.
CREATE FUNCTION fn.apply_charge(note key_note) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    figures jsonb := fn.figures_of(note.key);
    soft    numeric := figures #>> ARRAY['dimensions', note.dimension, 'soft'];
    total   numeric;
BEGIN
    IF figures IS NULL THEN
        RETURN;
    END IF;
    INSERT INTO budget_use AS u VALUES (note.key, note.dimension, note.amount, fn.next_reset(figures, note.noted_at))
    ON CONFLICT (key, dimension) DO UPDATE
    SET amount = note.amount + CASE WHEN u.resets_at > note.noted_at THEN u.amount ELSE 0 END, resets_at = excluded.resets_at
    WHERE u.resets_at <= excluded.resets_at -- a late note from an earlier period counts for nothing
    RETURNING amount INTO total;

    IF total >= soft AND (total - note.amount < soft OR total = note.amount) THEN
        UPDATE rule SET soft_reached = soft_reached + 1 WHERE id = fn.rule_id_of(note.key);
        INSERT INTO inbox (flow_uid, namespace_id, kind, body) VALUES (note.flow_uid, note.namespace_id, 'soft_budget_reached', convert_to(
            json_build_object('step', note.step, 'budget', fn.display_name(note.key), 'dimension', note.dimension)::text, 'UTF8'));
    END IF;
    IF total >= (figures #>> ARRAY['dimensions', note.dimension, 'hard'])::numeric AND figures ->> 'on_exhausted' = 'fail' THEN
        INSERT INTO refusal VALUES (note.namespace_id, note.key) ON CONFLICT DO NOTHING;
    END IF;
END $$;

-- Applies a namespace's freed slots, hold-backs and charges. It takes all of them,
-- because check_key would be wrong about a key with some left over.
CREATE FUNCTION fn.apply_key_notes(namespace integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    notes  key_note[];
    change record;
    used   limit_use;
BEGIN
    WITH taken AS (DELETE FROM key_note n WHERE namespace_id = namespace RETURNING n)
    SELECT array_agg(n) INTO notes FROM taken;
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
        -- Unlike "=", IS NOT DISTINCT FROM keeps the planner on the primary key.
        UPDATE gate_line SET opens_at = NULL WHERE key = change.key AND opens_at IS NOT DISTINCT FROM 'infinity';
    END LOOP;
    PERFORM fn.apply_charge(n) FROM unnest(notes) n WHERE amount IS NOT NULL ORDER BY noted_at;
END $$;

-- Applies a namespace's key notes and a bounded number of its gate notes. It also opens
-- those lines of the given routes whose time has come. It returns whether work may be left.
CREATE FUNCTION fn.apply_notes(namespace integer, routes bytea[]) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    max_notes constant integer := 4096;
    max_gates constant integer := 256;
    clock     timestamptz := clock_timestamp();
    noted     record;
    g         gate;
    applied   tid[];
    gates     integer := 0;
    opened    integer;
BEGIN
    PERFORM fn.apply_key_notes(namespace);
    FOR noted IN
        SELECT gate_id, route, keys, (array_agg(place ORDER BY place))[1] AS place, array_agg(ctid) AS notes
        FROM (SELECT ctid, * FROM gate_note WHERE namespace_id = namespace LIMIT max_notes) n
        GROUP BY gate_id, route, keys ORDER BY 4 LIMIT max_gates
    LOOP
        SELECT * INTO g FROM gate WHERE id = noted.gate_id;
        IF NOT FOUND THEN
            PERFORM fn.create_gate((noted.gate_id, namespace, noted.route, noted.place, NULL, noted.keys));
        ELSIF noted.place <= g.place THEN
            PERFORM fn.advance_gate(g, noted.place, NULL);
        END IF;
        applied := applied || noted.notes;
        gates := gates + 1;
    END LOOP;
    IF applied IS NOT NULL THEN
        DELETE FROM gate_note WHERE ctid = ANY (applied);
    END IF;

    UPDATE gate_line SET opens_at = NULL WHERE ctid = ANY (ARRAY(
        SELECT l.ctid FROM unnest(routes) r,
        LATERAL (SELECT ctid FROM gate_line WHERE route = r AND opens_at <= clock AND namespace_id = namespace LIMIT max_gates) l));
    GET DIAGNOSTICS opened = ROW_COUNT;
    RETURN greatest(gates, opened) >= max_gates OR coalesce(cardinality(applied), 0) = max_notes;
END $$;

-- Applies notes and fails refused tasks, which must happen even if no worker claims. It takes
-- the admission lock, does a bounded amount, and returns whether work may be left.
CREATE FUNCTION fn.maintain_admission(namespace integer) RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
SET enable_hashjoin = off SET enable_mergejoin = off AS $$
DECLARE
    refusals_left integer := 500;
    more          boolean;
    k             text;
BEGIN
    PERFORM fn.lock_admission(namespace);
    more := fn.apply_notes(namespace, NULL);
    FOR k IN SELECT key FROM refusal WHERE namespace_id = namespace LIMIT refusals_left LOOP
        refusals_left := refusals_left - greatest(fn.refuse_tasks(namespace, k, refusals_left), 1);
        EXIT WHEN refusals_left = 0;
    END LOOP;
    RETURN more OR refusals_left = 0;
END $$;
