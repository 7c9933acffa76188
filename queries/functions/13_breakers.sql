-- Circuit breakers. A limit's figures may have one, which each key gets for itself.
--
-- Only a retryable failure writes a note. What became of a probe is read from its lease's
-- receipt. So an attempt that succeeds costs nothing, and no way of ending a probe is missed.
-- The functions that write need the admission lock.

-- How long a breaker that is due a probe stays open if no task comes. Receipts are kept as long.
CREATE FUNCTION fn.breaker_memory() RETURNS interval LANGUAGE sql IMMUTABLE
RETURN interval '1 day';

-- 'closed'; 'open'; 'half_open' if the next task is to be a probe; 'probing' until that has ended. b may be null.
CREATE FUNCTION fn.breaker_state(b sluice_breaker, clock timestamptz) RETURNS text LANGUAGE plpgsql STABLE AS $$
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

-- Narrows what the rest of a limit allows a key to what its breaker does.
CREATE FUNCTION fn.check_breaker(INOUT s fn.key_status, clock timestamptz) LANGUAGE plpgsql STABLE AS $$
DECLARE
    b sluice_breaker;
BEGIN
    SELECT * INTO b FROM sluice_breaker WHERE key = s.key;
    CASE fn.breaker_state(b, clock)
    WHEN 'open' THEN
        s.opens_at := greatest(b.open_until, s.opens_at);
        s.why := format('the breaker of limit "%s" is open after repeated failures', fn.display_name(s.key));
    WHEN 'probing' THEN
        s.opens_at := 'infinity'; -- the probe frees a slot, however it ends
        s.why := format('the breaker of limit "%s" is open until its probe has a result', fn.display_name(s.key));
    WHEN 'half_open' THEN
        s.room := least(s.room, 1);
    ELSE
        NULL;
    END CASE;
END $$;

-- Follows the admission of tasks, the first of which has this claim token. A hold has no result, so it is never the probe.
CREATE FUNCTION fn.breaker_admitted(of_key text, token bigint, clock timestamptz) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    b sluice_breaker;
    t task;
BEGIN
    SELECT * INTO b FROM sluice_breaker WHERE key = of_key;
    IF b.open_until IS NULL THEN
        RETURN;
    ELSIF fn.breaker_state(b, clock) = 'closed' THEN
        DELETE FROM sluice_breaker WHERE key = of_key;
        RETURN;
    END IF;
    SELECT * INTO t FROM fn.leased_by(token, 1);
    UPDATE sluice_breaker
    SET probe_flow = t.flow_uid, probe_seq = t.seq, probe_epoch = t.epoch, probe_at = t.claimed_at, forget_at = clock + fn.breaker_memory()
    WHERE key = of_key AND t.activity <> '';
END $$;

-- Applies the notes of a key's retryable failures: when they came, and when their attempts were claimed.
CREATE FUNCTION fn.count_failures(of_key text, times timestamptz[], claims timestamptz[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    figures jsonb := fn.figures_of(of_key) -> 'breaker';
    enough  integer := figures ->> 'failures';
    per     interval := (figures ->> 'per_ms')::bigint * interval '1 ms';
    latest  timestamptz := (SELECT max(t) FROM unnest(times) t);
    b       sluice_breaker;
    opens   boolean;
    until   timestamptz;
BEGIN
    SELECT * INTO b FROM sluice_breaker WHERE key = of_key;
    opens := coalesce(b.probe_at = ANY (claims), false);
    IF figures IS NULL OR NOT opens AND fn.breaker_state(b, clock_timestamp()) <> 'closed' THEN
        RETURN; -- attempts that began before it opened say nothing new
    END IF;
    times := ARRAY(SELECT t FROM unnest(b.failures || times) t ORDER BY t);
    IF opens OR EXISTS (SELECT FROM generate_series(enough, cardinality(times)) i WHERE times[i] - times[i - enough + 1] <= per) THEN
        until := latest + (figures ->> 'open_ms')::bigint * interval '1 ms';
        times := '{}';
        -- The first release knows no breaker, but it honors a hold-back.
        UPDATE limit_use SET held_until = greatest(held_until, until) WHERE ctid = fn.limit_use_row(of_key);
    END IF;
    INSERT INTO sluice_breaker (key, failures, open_until, forget_at)
    VALUES (of_key, ARRAY(SELECT t FROM unnest(times) t WHERE t >= latest - per), until, coalesce(until + fn.breaker_memory(), latest + per))
    ON CONFLICT (key) DO UPDATE SET failures = excluded.failures, open_until = excluded.open_until, forget_at = excluded.forget_at,
                                    probe_flow = NULL, probe_seq = NULL, probe_epoch = NULL, probe_at = NULL;
END $$;

-- Closes a key's breaker, forgets its failures and ends its hold-back.
CREATE FUNCTION fn.release_key(of_key text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM sluice_breaker WHERE key = of_key;
    UPDATE limit_use SET held_until = '-infinity' WHERE ctid = fn.limit_use_row(of_key);
    PERFORM fn.open_lines(of_key, '-infinity');
END $$;

-- Closes the breakers that a changed or deleted limit no longer has.
CREATE FUNCTION fn.drop_removed_breakers(rule_id text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    b record;
BEGIN
    FOR b IN
        DELETE FROM sluice_breaker WHERE key >= rule_id || ':' AND key < rule_id || ';' AND fn.figures_of(key) -> 'breaker' IS NULL
        RETURNING key, open_until
    LOOP
        UPDATE limit_use SET held_until = '-infinity' WHERE ctid = fn.limit_use_row(b.key) AND held_until = b.open_until;
    END LOOP;
END $$;

-- The keys in a range whose breakers are not closed, in order.
CREATE FUNCTION fn.open_breakers(first_key text, keys_end text) RETURNS TABLE (key text, open_until timestamptz) LANGUAGE sql STABLE AS $$
    SELECT b.key, b.open_until FROM sluice_breaker b
    WHERE b.key >= first_key AND b.key < keys_end AND b.open_until IS NOT NULL
      AND fn.breaker_state(b, now()) <> 'closed' AND fn.figures_of(b.key) ? 'breaker'
    ORDER BY b.key
$$;
