-- Deferred tasks, leases and workers.

-- The state of a task that is neither deferred nor leased.
CREATE FUNCTION fn.due_state(paused boolean, gate_id uuid) RETURNS task_state LANGUAGE sql IMMUTABLE
RETURN CASE WHEN paused THEN 'paused'::task_state WHEN gate_id IS NULL THEN 'ready' ELSE 'gated' END;

-- Queues up to most of a route's deferred tasks that fell due at since or later, and says how many.
CREATE FUNCTION fn.wake_deferred(on_route bytea, since timestamptz, most integer) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    clock timestamptz := clock_timestamp();
    woken integer;
BEGIN
    UPDATE task SET state = fn.due_state(paused, gate_id)
    WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM task
        WHERE state = 'timed' AND route = on_route AND visible_at BETWEEN since AND clock
        ORDER BY visible_at LIMIT most FOR NO KEY UPDATE SKIP LOCKED));
    GET DIAGNOSTICS woken = ROW_COUNT;
    RETURN woken;
END $$;

-- Renews the live leases among those given, and returns their indexes in the arrays.
-- It skips locked tasks, so a lease that is missing from the result may be live too.
CREATE FUNCTION fn.renew_leases(flows uuid[], seqs bigint[], epochs integer[], namespaces integer[], progresses bytea[], usages text[])
RETURNS TABLE (item bigint, lease_ms bigint) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan
SET enable_hashjoin = off SET enable_mergejoin = off AS $$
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
            PERFORM fn.record_usage(flows[item], seqs[item], epochs[item], usages[item]::jsonb);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;

-- Whether a worker that could take a route's tasks has asked for work in the last minute.
CREATE FUNCTION fn.has_worker(namespace integer, for_activity text, on_route bytea) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM route r, worker w
        WHERE r.activity = for_activity AND r.id = on_route
          AND w.namespace_id IN (0, namespace) AND w.seen_at > now() - interval '1 minute'
          AND for_activity = ANY (w.activities) AND r.capabilities <@ w.capabilities AND r.isolation IN ('', w.isolation))
$$;

-- How long a worker stays listed after it last asked for work.
CREATE FUNCTION fn.worker_retention() RETURNS interval LANGUAGE sql IMMUTABLE
RETURN interval '1 hour';
