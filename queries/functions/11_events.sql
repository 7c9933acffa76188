-- Events. docs/contribute/events.md explains the design.
--
-- A namespace's event lock is held exclusively to give events their positions and to wake subscriptions,
-- and shared to make or withdraw a subscription. So positions rise in commit order, and of an event and a
-- subscription, the later sees the earlier. Take it last, for namespaces in rising order, and send the
-- commit along, so that it is never held while the server waits for a process.
CREATE FUNCTION fn.event_lock_class() RETURNS integer LANGUAGE sql IMMUTABLE AS $$ SELECT 1936483702 $$; -- "slev" in ASCII

CREATE FUNCTION fn.now_micros() RETURNS bigint LANGUAGE sql VOLATILE AS $$
    SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint
$$;

CREATE FUNCTION fn.event_uid(ns integer, id text) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT encode(substr(sha256(convert_to(ns::text || ' ' || id, 'UTF8')), 1, 16), 'hex')::uuid
$$;

CREATE FUNCTION fn.topic_of(ns integer, name text, key text) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT fn.event_uid(ns, name || ' ' || key)
$$;

-- Sluice's own events reach only a trigger that names them, and that is not among their causes.
CREATE FUNCTION fn.trigger_matches(trigger_name text, pattern text, name text, chain text) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT (pattern = name OR right(pattern, 1) = '*' AND starts_with(name, left(pattern, -1)))
       AND (NOT starts_with(name, 'flow.') OR starts_with(pattern, 'flow.') AND trigger_name <> ALL (string_to_array(chain, ' ')))
$$;

CREATE FUNCTION fn.event_message(id bigint, step text) RETURNS bytea LANGUAGE sql STABLE AS $$
    SELECT convert_to(json_build_object('subscription', id, 'step', step)::text, 'UTF8')
$$;

-- What giving events their positions has left for others to do.
CREATE TYPE fn.event_work AS (
    woken     uuid[],  -- flows that have been sent a message
    triggered boolean, -- a trigger has events to handle
    more      boolean  -- staged events or subscriptions are left
);

-- Wakes up to so many of a topic's subscriptions whose "after" is from low to below high. It returns their flows,
-- and where to resume if some may be left.
CREATE FUNCTION fn.wake_subscriptions(ns integer, of_topic uuid, low bigint, high bigint, most integer, OUT flows uuid[], OUT resume bigint)
LANGUAGE plpgsql AS $$
BEGIN
    WITH woken AS (
        UPDATE sluice_subscription SET woken = true
        WHERE ctid = ANY (ARRAY(
            SELECT s.ctid FROM sluice_subscription s
            WHERE s.topic = of_topic AND NOT s.woken AND s.after >= low AND s.after < high ORDER BY s.after LIMIT most))
        RETURNING flow_uid, id, step, after
    ), sent AS (
        INSERT INTO inbox (flow_uid, namespace_id, kind, body)
        SELECT w.flow_uid, ns, 'event_arrived', fn.event_message(w.id, w.step) FROM woken w ORDER BY w.flow_uid, w.id)
    SELECT coalesce(array_agg(w.flow_uid), '{}'), CASE WHEN count(*) = most THEN coalesce(max(w.after), low) END
    INTO flows, resume FROM woken w;
END $$;

-- Stores the events whose ids are free at base + their place, queues them for triggers, and wakes
-- subscriptions. It needs the event lock. The base is null if there are no events.
CREATE FUNCTION fn.store_events(ns integer, ids text[], names text[], keys text[], chains text[], bodies bytea[], masks boolean[],
                                INOUT work fn.event_work, OUT base bigint) LANGUAGE plpgsql AS $$
DECLARE
    max_woken constant integer := 256;
    event record;
    wake  record;
BEGIN
    IF ids IS NULL THEN
        RETURN;
    END IF;
    base := greatest(fn.now_micros(), (SELECT e.position FROM sluice_event e WHERE e.namespace_id = ns ORDER BY e.position DESC LIMIT 1));

    WITH stored AS (
        INSERT INTO sluice_event (uid, topic, position, namespace_id, id, name, key, chain, data, masked)
        SELECT n.uid, fn.topic_of(ns, n.name, n.key), base + n.place, ns, n.id, n.name, n.key, n.chain, n.data, n.masked IS TRUE
        FROM (SELECT g.*, fn.event_uid(ns, g.id) AS uid
              FROM unnest(ids, names, keys, chains, bodies, masks) WITH ORDINALITY g (id, name, key, chain, data, masked, place) OFFSET 0) n
        -- One snapshot for both tables, since retention moves a row from one to the other.
        WHERE (SELECT true FROM sluice_event e WHERE e.uid = n.uid) IS NULL
          AND (SELECT true FROM sluice_expired_event x WHERE x.uid = n.uid) IS NULL
        ON CONFLICT (uid) DO NOTHING
        RETURNING position, name, chain
    ), triggers AS MATERIALIZED (
        SELECT t.id, t.name, t.event, t.revision, t.paused FROM sluice_trigger t WHERE t.namespace_id = ns AND NOT t.deleted
    ), matched AS MATERIALIZED (
        SELECT t.id, t.name, t.revision, t.paused, s.position FROM triggers t JOIN stored s ON fn.trigger_matches(t.name, t.event, s.name, s.chain)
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
        wake := fn.wake_subscriptions(ns, event.topic, event.previous, event.position, greatest(max_woken - cardinality(work.woken), 0));
        work.woken := work.woken || wake.flows;
        IF wake.resume IS NOT NULL THEN
            INSERT INTO sluice_event_fanout (namespace_id, position, topic, resume, last_resume, woke_at)
            VALUES (ns, event.position, event.topic, wake.resume, event.previous, base);
            work.more := true;
        END IF;
    END LOOP;
END $$;

-- Gives the oldest staged events their positions. It needs the event lock.
CREATE FUNCTION fn.store_staged_events(ns integer, INOUT work fn.event_work) LANGUAGE plpgsql AS $$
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
    work := (fn.store_events(ns, taken.ids, taken.names, taken.keys, taken.chains, taken.bodies, taken.masks, work)).work;
END $$;

-- Publishes events, which come sorted by namespace. A namespace's staged events go first, since they were
-- acknowledged earlier. It returns each event's position, or 0 for a repeat, and the work in the first row.
CREATE FUNCTION fn.publish_events(namespaces integer[], ids text[], names text[], keys text[], bodies bytea[])
RETURNS TABLE (stored_at bigint, woken uuid[], triggered boolean, more boolean) LANGUAGE plpgsql AS $$
DECLARE
    work      fn.event_work := ROW('{}', false, false);
    positions bigint[] := '{}';
    part      record;
    stored    record;
BEGIN
    FOR part IN SELECT n.ns, min(n.i)::integer AS low, max(n.i)::integer AS high
                FROM unnest(namespaces) WITH ORDINALITY n (ns, i) GROUP BY n.ns ORDER BY n.ns
    LOOP
        PERFORM pg_advisory_xact_lock(fn.event_lock_class(), part.ns);
        work := fn.store_staged_events(part.ns, work);
        stored := fn.store_events(part.ns, ids[part.low:part.high], names[part.low:part.high], keys[part.low:part.high],
                                  array_fill(''::text, ARRAY[part.high - part.low + 1]), bodies[part.low:part.high], '{}', work);
        work := stored.work;
        positions := positions || ARRAY(
            SELECT coalesce((SELECT e.position FROM sluice_event e WHERE e.namespace_id = part.ns AND e.position = stored.base + i), 0)
            FROM generate_series(1, part.high - part.low + 1) i ORDER BY i);
    END LOOP;
    RETURN QUERY SELECT p.at, CASE WHEN p.i = 1 THEN work.woken END, work.triggered, work.more
                 FROM unnest(positions) WITH ORDINALITY p (at, i) ORDER BY p.i;
END $$;

-- Stores some of a namespace's staged events, and goes on with its fan-outs. A fan-out waits, for up to
-- a second, until most of the flows that it last woke have run, so that it never floods the inbox.
CREATE FUNCTION fn.advance_events(ns integer) RETURNS TABLE (woken integer, triggered boolean, more boolean) LANGUAGE plpgsql AS $$
DECLARE
    max_woken constant integer := 512;
    work   fn.event_work := ROW('{}', false, false);
    fanout record;
    wake   record;
BEGIN
    PERFORM pg_advisory_xact_lock(fn.event_lock_class(), ns);
    work := fn.store_staged_events(ns, work);
    FOR fanout IN SELECT * FROM sluice_event_fanout f WHERE f.namespace_id = ns ORDER BY f.position LIMIT max_woken LOOP
        EXIT WHEN cardinality(work.woken) >= max_woken;
        CONTINUE WHEN fn.now_micros() - fanout.woke_at < 1000000 AND EXISTS (
            SELECT FROM sluice_subscription s WHERE s.topic = fanout.topic AND s.woken AND s.after >= fanout.last_resume OFFSET max_woken / 2);
        wake := fn.wake_subscriptions(ns, fanout.topic, fanout.resume, fanout.position, max_woken - cardinality(work.woken));
        work.woken := work.woken || wake.flows;
        IF wake.resume IS NULL THEN
            DELETE FROM sluice_event_fanout f WHERE f.namespace_id = ns AND f.position = fanout.position;
        ELSE
            UPDATE sluice_event_fanout f SET resume = wake.resume, last_resume = f.resume, woke_at = fn.now_micros()
            WHERE f.namespace_id = ns AND f.position = fanout.position;
        END IF;
    END LOOP;
    RETURN QUERY SELECT cardinality(work.woken), work.triggered, work.more OR EXISTS (SELECT FROM sluice_event_fanout f WHERE f.namespace_id = ns);
END $$;

-- Withdraws subscriptions and makes others. One whose event is there already is woken at once, which the result reports.
CREATE FUNCTION fn.change_subscriptions(locked integer[], gone_flows uuid[], gone_ids bigint[],
    namespaces integer[], flows uuid[], ids bigint[], steps text[], names text[], keys text[], afters bigint[])
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(fn.event_lock_class(), l.ns) FROM (SELECT DISTINCT unnest(locked) AS ns ORDER BY 1) l;
    DELETE FROM sluice_subscription s USING unnest(gone_flows, gone_ids) g (flow_uid, id)
    WHERE s.flow_uid = ANY (ARRAY[g.flow_uid]) AND s.id = g.id;
    IF coalesce(cardinality(ids), 0) = 0 THEN
        RETURN false;
    END IF;
    WITH wanted AS MATERIALIZED (
        SELECT n.*, (SELECT true FROM sluice_event e WHERE e.topic = n.topic AND e.position > n.after ORDER BY e.position LIMIT 1) IS NOT NULL AS woken
        FROM (SELECT g.*, fn.topic_of(g.ns, g.name, g.key) AS topic
              FROM unnest(namespaces, flows, ids, steps, names, keys, afters) g (ns, flow_uid, id, step, name, key, after) OFFSET 0) n
    ), made AS (
        INSERT INTO sluice_subscription (flow_uid, id, topic, after, woken, step) SELECT w.flow_uid, w.id, w.topic, w.after, w.woken, w.step FROM wanted w)
    INSERT INTO inbox (flow_uid, namespace_id, kind, body)
    SELECT w.flow_uid, w.ns, 'event_arrived', fn.event_message(w.id, w.step) FROM wanted w WHERE w.woken;
    RETURN FOUND;
END $$;

-- Stages the event of each flow's ending that a trigger listens for, and reports whether there was any.
-- A head is the data up to its output.
CREATE FUNCTION fn.stage_endings(namespaces integer[], flows uuid[], names text[], keys text[], chains text[], masks boolean[],
                                 heads bytea[], outputs bytea[], errors bytea[])
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO sluice_staged_event (namespace_id, id, name, key, chain, masked, data)
    SELECT g.ns, gen_random_uuid()::text, g.name, g.key, g.chain, g.masked,
           g.head || fn.value_json(g.flow_uid, g.output) || ',"error":'::bytea || fn.value_json(g.flow_uid, g.error) || '}'::bytea
    FROM unnest(namespaces, flows, names, keys, chains, masks, heads, outputs, errors) g (ns, flow_uid, name, key, chain, masked, head, output, error)
    WHERE (SELECT true FROM sluice_trigger t
           WHERE t.namespace_id = g.ns AND t.event ^@ 'flow.' AND NOT t.paused AND NOT t.deleted
             AND fn.trigger_matches(t.name, t.event, g.name, g.chain) LIMIT 1);
    RETURN FOUND;
END $$;
