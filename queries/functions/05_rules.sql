-- What limits and budgets allow.
--
-- A rule is a limit or a budget. Its id is 'NAMESPACE:limit:NAME' or 'NAMESPACE:budget:NAME'.
-- A key is the rule's id, a colon, and the user's key.

-- 'limit' or 'budget'.
CREATE FUNCTION fn.rule_type_of(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN split_part(key, ':', 2);

CREATE FUNCTION fn.rule_id_of(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN split_part(key, ':', 1) || ':' || split_part(key, ':', 2) || ':' || split_part(key, ':', 3);

-- A key as users write it: NAME, or NAME:KEY.
CREATE FUNCTION fn.display_name(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN regexp_replace(regexp_replace(key, '^[^:]*:[^:]*:', ''), '^([^:]*):$', '\1');

-- Whether the user's part of a rule's key contains a text. ASCII letters match in either case.
CREATE FUNCTION fn.key_contains(key text, rule_id text, wanted text) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN strpos(lower(substr(key, length(rule_id) + 2) COLLATE "C"), lower(wanted COLLATE "C")) > 0;

-- What a key is allowed: its override, or else its rule's figures. Null when the rule does not exist.
CREATE FUNCTION fn.figures_of(of_key text) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((SELECT figures FROM rule_override WHERE key = of_key), (SELECT figures FROM rule WHERE id = fn.rule_id_of(of_key)));
END $$;

-- The end of the budget period in which a moment lies. Periods count from the Unix epoch.
CREATE FUNCTION fn.next_reset(figures jsonb, moment timestamptz) RETURNS timestamptz LANGUAGE sql STABLE
RETURN coalesce(
    date_bin((figures ->> 'reset_every_ms')::bigint * interval '1 ms', moment, 'epoch')
        + (figures ->> 'reset_every_ms')::bigint * interval '1 ms',
    'infinity');

CREATE TYPE fn.key_status AS (
    key      text,
    room     integer,     -- how many more tasks it admits now
    opens_at timestamptz, -- if it has no room: when it will, or infinity if time alone makes none
    refusal  text,        -- if its tasks must fail instead of waiting: the failure's category
    why      text,        -- if it has no room: the reason, for users
    figures  jsonb,
    admitted bigint       -- admissions in the rate's present window
);

-- Whether a key admits tasks, and if not, why. Every rule of limits and budgets is decided here.
CREATE FUNCTION fn.check_key(of_key text, clock timestamptz) RETURNS fn.key_status LANGUAGE plpgsql STABLE AS $$
DECLARE
    s           fn.key_status := (of_key, 2147483647, NULL, NULL, '', fn.figures_of(of_key), 0);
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
                        fn.rule_type_of(of_key), split_part(of_key, ':', 3));
    ELSIF fn.rule_type_of(of_key) = 'budget' THEN
        SELECT d.key AS dimension, d.value ->> 'hard' AS hard, coalesce(u.amount, 0) AS amount INTO spent
        FROM jsonb_each(s.figures -> 'dimensions') d
        LEFT JOIN LATERAL (SELECT amount, resets_at FROM budget_use WHERE ctid = fn.budget_use_row(of_key, d.key) LIMIT 1) u
            ON u.resets_at > clock
        WHERE coalesce(u.amount, 0) >= (d.value ->> 'hard')::numeric LIMIT 1;
        IF FOUND THEN
            s.opens_at := fn.next_reset(s.figures, clock);
            s.refusal := CASE WHEN s.figures ->> 'on_exhausted' = 'fail' THEN 'budget_exceeded' END;
            s.why := format('budget "%s" is spent: %s of %s %s', fn.display_name(of_key), trim_scale(spent.amount), spent.hard, spent.dimension);
        END IF;
    ELSE
        SELECT * INTO used FROM limit_use WHERE ctid = fn.limit_use_row(of_key);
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
            s.why := format('limit "%s" is held back after a deferral', fn.display_name(of_key));
        ELSIF coalesce(used.in_use, 0) >= concurrency THEN
            s.opens_at := 'infinity';
            s.why := format('limit "%s" has %s of %s slots in use', fn.display_name(of_key), coalesce(used.in_use, 0), concurrency);
        ELSIF s.admitted >= rate THEN
            s.opens_at := coalesce(oldest.admitted_at + per + interval '1 us', 'infinity');
            s.why := format('limit "%s" allows %s in %s ms', fn.display_name(of_key), rate, s.figures #>> '{rate,per_ms}');
        END IF;
        IF s.figures ? 'breaker' THEN
            s := fn.check_breaker(s, clock);
        END IF;
    END IF;
    IF s.opens_at IS NOT NULL THEN
        s.room := 0;
    END IF;
    RETURN s;
END $$;

-- The keys of a budget, from first_key up to keys_end, that have reached a hard level. It reads up to most of their figures.
CREATE FUNCTION fn.spent_keys(rule_id text, first_key text, keys_end text, most integer) RETURNS SETOF text LANGUAGE plpgsql STABLE AS $$
DECLARE
    lowest jsonb; -- hard level of each dimension, so that few keys need their own looked up
BEGIN
    first_key := greatest(first_key COLLATE "C", rule_id || ':');
    keys_end := least(keys_end COLLATE "C", rule_id || ';');
    IF fn.rule_type_of(rule_id) <> 'budget' OR first_key >= keys_end COLLATE "C" THEN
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
               THEN u.amount >= (fn.figures_of(u.key) #>> ARRAY['dimensions', u.dimension, 'hard'])::numeric END;
END $$;

-- Checks each key. Those whose tasks must fail are listed in refusal, for maintain_admission.
CREATE FUNCTION fn.check_keys(namespace integer, keys text[], clock timestamptz) RETURNS fn.key_status[] LANGUAGE plpgsql AS $$
DECLARE
    k        text;
    s        fn.key_status;
    statuses fn.key_status[];
BEGIN
    FOREACH k IN ARRAY keys LOOP
        s := fn.check_key(k, clock);
        IF s.refusal IS NOT NULL THEN
            INSERT INTO refusal VALUES (namespace, k) ON CONFLICT DO NOTHING;
        END IF;
        statuses := statuses || s;
    END LOOP;
    RETURN statuses;
END $$;

-- Counts admitted tasks against a limit key's concurrency, rate and breaker. token is the first one's claim token.
CREATE FUNCTION fn.record_admissions(s fn.key_status, tasks integer, token bigint, clock timestamptz) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    latest admission;
BEGIN
    UPDATE limit_use SET in_use = in_use + tasks WHERE ctid = fn.limit_use_row(s.key);
    IF NOT FOUND THEN
        INSERT INTO limit_use (key, in_use) VALUES (s.key, tasks);
    END IF;
    IF s.figures ? 'breaker' THEN
        PERFORM fn.breaker_admitted(s.key, token, clock);
    END IF;
    IF s.figures ? 'rate' THEN
        SELECT * INTO latest FROM admission WHERE key = s.key ORDER BY admitted_at DESC LIMIT 1;
        clock := greatest(clock, latest.admitted_at + interval '1 us'); -- in case the clock has stepped back
        INSERT INTO admission (key, admitted_at, first_number, last_number, forget_at) VALUES (
            s.key, clock, coalesce(latest.last_number, 0) + 1, coalesce(latest.last_number, 0) + tasks,
            clock + (s.figures #>> '{rate,per_ms}')::bigint * interval '1 ms');
    END IF;
END $$;

-- Has the tasks that wait on the next page of a changed rule's keys checked again. It needs the admission lock.
CREATE FUNCTION fn.recheck_keys(change rule_change) RETURNS void LANGUAGE plpgsql AS $$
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
        PERFORM fn.open_lines(k, '-infinity') FROM (SELECT DISTINCT unnest(keys)) page (k);
    END IF;
    DELETE FROM rule_change WHERE namespace_id = change.namespace_id AND rule_id = change.rule_id;
    IF cardinality(keys) = max_keys THEN
        INSERT INTO rule_change VALUES (change.namespace_id, change.rule_id, keys[max_keys] || E'\x01'); -- the next possible key
    END IF;
END $$;

-- Follows the writing or deleting of a rule, whose reset_every_ms was period_before (0 for none).
-- It rechecks the first page of waiting keys, and leaves the rest to maintain_admission.
CREATE FUNCTION fn.rule_changed(namespace integer, rule_id text, period_before bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    first_key text := rule_id || ':';
    keys_end  text := rule_id || ';';
    changed   rule; -- null if it was deleted
BEGIN
    PERFORM fn.drop_removed_breakers(rule_id);
    PERFORM fn.recheck_keys((namespace, rule_id, first_key));
    SELECT * INTO changed FROM rule WHERE id = rule_id;
    IF changed.id IS NULL THEN
        DELETE FROM budget_use WHERE key >= first_key AND key < keys_end;
    ELSIF coalesce((changed.figures ->> 'reset_every_ms')::bigint, 0) <> period_before THEN
        -- What has been spent in the present period carries over into a period of another length.
        DELETE FROM budget_use WHERE key >= first_key AND key < keys_end AND resets_at <= clock_timestamp();
        UPDATE budget_use SET resets_at = fn.next_reset(changed.figures, clock_timestamp()) WHERE key >= first_key AND key < keys_end;
    END IF;
END $$;
