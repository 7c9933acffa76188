-- What lists, counts and statistics know of flows.

-- A step's path without its item and iteration numbers, as flow.GeneralStep gives it.
CREATE FUNCTION fn.general_step(path text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN regexp_replace(path, '\[[0-9]*\]', '', 'g');

-- For flow.synopsis_of. SQL has no quicker hash of bytes than that of an array.
CREATE FUNCTION fn.state_hash(state bytea) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN hash_array_extended(ARRAY[state], 0);

-- 'limit' or 'budget', for the full key that opens last. Null if all have room.
CREATE FUNCTION fn.blocking_rule_type(keys text[]) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
    k      text;
    s      fn.key_status;
    latest fn.key_status;
BEGIN
    FOREACH k IN ARRAY keys LOOP
        s := fn.check_key(k, now());
        IF s.room = 0 AND (latest.key IS NULL OR s.opens_at > latest.opens_at) THEN
            latest := s;
        END IF;
    END LOOP;
    RETURN fn.rule_type_of(latest.key);
END $$;

-- The reason that waiting_on gives for a task. It must agree with queue.waitOf and engine.explainPause.
-- paused_by_definition says that the task is paused although its flow is not.
CREATE FUNCTION fn.task_wait_reason(
    state task_state, is_due boolean, paused boolean, paused_by_definition boolean, keys text[], activity text, has_worker boolean)
RETURNS text LANGUAGE sql STABLE AS $$
    SELECT CASE
        WHEN state = 'running' THEN 'running'
        WHEN state = 'timed' AND NOT is_due THEN 'deferred'
        WHEN paused_by_definition THEN 'paused'
        WHEN paused THEN 'queued'
        ELSE coalesce(
            CASE WHEN state IN ('gated', 'timed') AND keys IS NOT NULL THEN fn.blocking_rule_type(keys) END,
            CASE WHEN activity = '' THEN 'limit' WHEN has_worker THEN 'queued' ELSE 'no_worker' END)
    END
$$;

-- What a live flow waits for: the core's waits, its definition's pause and its first 100 tasks. Give the namespace as
-- a parameter of the statement, so that the routes with a worker are found once for all flows.
CREATE FUNCTION fn.waits_of(namespace integer, owner uuid, of_definition text, status text, synopsis jsonb)
RETURNS TABLE (reason text, step text) LANGUAGE sql STABLE AS $$
    SELECT w ->> 'reason', w ->> 'step' FROM jsonb_array_elements(synopsis -> 'waits') w
    UNION ALL
    SELECT 'paused', ''
    WHERE of_definition IN (SELECT name FROM sluice_definition_pause WHERE namespace_id = namespace AND paused_at IS NOT NULL)
      AND synopsis -> 'cancelling' IS NULL
      AND (status <> 'running' OR (SELECT true FROM task WHERE flow_uid = owner AND state = 'paused' LIMIT 1) IS NULL)
    UNION ALL
    SELECT fn.task_wait_reason(t.state, t.visible_at <= now(), t.paused, t.paused AND status = 'running', t.keys, t.activity,
                               t.route IN (SELECT r.id FROM route r WHERE fn.has_worker(namespace, r.activity, r.id))),
           fn.general_step(t.step)
    FROM (SELECT * FROM task WHERE flow_uid = owner AND state <> 'held' ORDER BY seq LIMIT 100) t
$$;

-- The starts and endings in a span of time, by the minute. The uids are those of the flows created in it.
-- Each bin of durations is 1.41 times as wide as the one before. The orders choose the indexes.
CREATE FUNCTION fn.flow_stats(after timestamptz, through timestamptz, first_uid uuid, past_uid uuid)
RETURNS TABLE (namespace_id integer, at timestamptz, definition text, kind text, bin integer, flows bigint, total_ms double precision)
LANGUAGE sql STABLE AS $$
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
