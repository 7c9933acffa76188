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
    ends_at timestamptz := fn.next_reset(figures, note.noted_at); -- the charge's period
    use_row tid := fn.budget_use_row(note.key, note.dimension);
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
        UPDATE rule SET soft_reached = soft_reached + 1 WHERE id = fn.rule_id_of(note.key);
        INSERT INTO inbox (flow_uid, namespace_id, kind, body) VALUES (note.flow_uid, note.namespace_id, 'soft_budget_reached', convert_to(
            json_build_object('step', note.step, 'budget', fn.display_name(note.key), 'dimension', note.dimension)::text, 'UTF8'));
    END IF;
    IF total >= (figures #>> ARRAY['dimensions', note.dimension, 'hard'])::numeric AND figures ->> 'on_exhausted' = 'fail' THEN
        INSERT INTO refusal VALUES (note.namespace_id, note.key) ON CONFLICT DO NOTHING;
    END IF;
END $$;

-- Applies a namespace's freed slots, hold-backs, failures and charges. It takes all of them,
-- because check_key would be wrong about a key with some left over.
CREATE FUNCTION fn.apply_key_notes(namespace integer, xacts int8multirange) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    notes  key_note[];
    change record;
BEGIN
    WITH taken AS (DELETE FROM key_note n WHERE ctid = ANY (ARRAY(SELECT note_row FROM fn.key_notes_of(namespace, xacts, NULL))) RETURNING n)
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
        WHERE ctid = fn.limit_use_row(change.key);
        IF change.failures IS NOT NULL THEN
            PERFORM fn.count_failures(change.key, change.failures, change.failed_claims);
        END IF;
        PERFORM fn.open_lines(change.key, 'infinity');
    END LOOP;
    PERFORM fn.apply_charge(n) FROM unnest(notes) n WHERE amount IS NOT NULL ORDER BY noted_at;
END $$;

-- Applies a namespace's key notes and a bounded number of its gate notes, and returns whether any may be left.
CREATE FUNCTION fn.apply_notes(namespace integer, xacts int8multirange) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    max_notes constant integer := 4096;
    max_gates constant integer := 256;
    noted     record;
    g         gate;
    applied   tid[];
    gates     integer := 0;
BEGIN
    PERFORM fn.apply_key_notes(namespace, xacts);
    FOR noted IN
        SELECT gate_id, route, keys, (array_agg(place ORDER BY place))[1] AS place, array_agg(note_row) AS notes
        FROM (SELECT * FROM fn.gate_notes_of(namespace, xacts, max_notes) LIMIT max_notes) n
        GROUP BY gate_id, route, keys ORDER BY 4 LIMIT max_gates
    LOOP
        SELECT * INTO g FROM gate WHERE ctid = fn.gate_row(noted.gate_id);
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
    RETURN gates = max_gates OR coalesce(cardinality(applied), 0) = max_notes;
END $$;

-- The namespaces for which maintain_admission has work, and the caller's next fn.live_xacts.
CREATE FUNCTION fn.namespaces_to_maintain(kept_xacts text, OUT namespaces integer[], OUT rules_changed boolean, OUT live_xacts text)
LANGUAGE plpgsql AS $$
DECLARE
    max_read   constant integer := 4096;
    unfinished int8multirange := fn.unfinished_xacts(pg_current_snapshot());
    live       fn.live_xacts := fn.parse_live_xacts(kept_xacts);
BEGIN
    live.notes := fn.narrow_note_xacts(live.notes, unfinished);
    live_xacts := live::text;
    namespaces := ARRAY(SELECT namespace_id FROM rule_change ORDER BY namespace_id LIMIT max_read);
    rules_changed := namespaces <> '{}';
    namespaces := ARRAY(
        SELECT unnest(namespaces)
        UNION SELECT namespace_id FROM fn.all_key_notes(live.notes, max_read)
        UNION SELECT namespace_id FROM fn.all_gate_notes(live.notes, max_read)
        UNION (SELECT namespace_id FROM refusal ORDER BY namespace_id LIMIT max_read));
END $$;

-- Applies notes and changes of rules, and fails refused tasks. These must happen even if no worker
-- claims. It takes the admission lock, does a bounded amount, and returns whether work may be left.
CREATE FUNCTION fn.maintain_admission(namespace integer, kept_xacts text) RETURNS boolean LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
SET enable_hashjoin = off SET enable_mergejoin = off AS $$
DECLARE
    refusals_left integer := 500;
    more          boolean;
    change        rule_change;
    k             text;
BEGIN
    PERFORM fn.lock_admission(namespace);
    more := fn.apply_notes(namespace, (fn.parse_live_xacts(kept_xacts)).notes);
    SELECT * INTO change FROM rule_change WHERE namespace_id = namespace LIMIT 1;
    IF FOUND THEN
        PERFORM fn.recheck_keys(change);
        more := true;
    END IF;
    FOR k IN SELECT key FROM refusal WHERE namespace_id = namespace LIMIT refusals_left LOOP
        refusals_left := refusals_left - greatest(fn.refuse_tasks(namespace, k, refusals_left), 1);
        EXIT WHEN refusals_left = 0;
    END LOOP;
    RETURN more OR refusals_left = 0;
END $$;
