-- +goose Up

-- A rule is a limit or a budget, named 'NAMESPACE:KIND:NAME'. Each of its keys is
-- that, a colon, and the user's key.
--
-- The engine's transactions only append notes. Every other table here changes
-- under its namespace's admission lock, for which nobody waits while holding
-- another lock.
CREATE FUNCTION lock_admission(namespace integer) RETURNS void LANGUAGE sql
RETURN pg_advisory_xact_lock(1936487781, namespace);

CREATE FUNCTION try_lock_admission(namespace integer) RETURNS boolean LANGUAGE sql
RETURN pg_try_advisory_xact_lock(1936487781, namespace);

CREATE FUNCTION kind_of(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN split_part(key, ':', 2);

CREATE FUNCTION rule_of(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN split_part(key, ':', 1) || ':' || split_part(key, ':', 2) || ':' || split_part(key, ':', 3);

-- A key as users write it: NAME, or NAME:KEY.
CREATE FUNCTION label_of(key text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN regexp_replace(regexp_replace(key, '^[^:]*:[^:]*:', ''), '^([^:]*):$', '\1');

CREATE TABLE rule (
    id           text COLLATE "C" PRIMARY KEY,
    figures      jsonb NOT NULL, -- for a key with no override
    body         bytea NOT NULL, -- JSON, as the API shows it
    soft_reached bigint NOT NULL DEFAULT 0,
    updated_at   timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE rule_override (
    key     text COLLATE "C" PRIMARY KEY,
    figures jsonb NOT NULL
);

-- A limit key that is in use or held back.
CREATE TABLE limit_use (
    key        text COLLATE "C" PRIMARY KEY,
    in_use     integer NOT NULL,
    held_until timestamptz NOT NULL DEFAULT '-infinity',
    CONSTRAINT freed_once CHECK (in_use >= 0)
) WITH (fillfactor = 50);

-- The admissions of a key with a rate, numbered, so that the count in a window
-- is the difference between its two ends.
CREATE TABLE admission (
    key          text COLLATE "C" NOT NULL,
    admitted_at  timestamptz NOT NULL,
    first_number bigint NOT NULL,
    last_number  bigint NOT NULL,
    forget_at    timestamptz NOT NULL,
    PRIMARY KEY (key, admitted_at)
);

CREATE INDEX admission_by_age ON admission (forget_at);

CREATE TABLE budget_use (
    key       text COLLATE "C" NOT NULL,
    dimension text COLLATE "C" NOT NULL,
    amount    numeric NOT NULL,
    resets_at timestamptz NOT NULL, -- from then on the amount counts as zero
    PRIMARY KEY (key, dimension)
) WITH (fillfactor = 70);

CREATE INDEX budget_use_by_reset ON budget_use (resets_at);

-- Something that happened to a key: a slot freed, a hold-back, or an amount spent.
CREATE TABLE key_note (
    namespace_id integer NOT NULL,
    freed        integer NOT NULL DEFAULT 0,
    noted_at     timestamptz NOT NULL DEFAULT clock_timestamp(),
    held_until   timestamptz,
    key          text COLLATE "C" NOT NULL,
    flow_uid     uuid,
    step         text,
    dimension    text COLLATE "C",
    amount       numeric
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = false);

CREATE INDEX key_note_by_namespace ON key_note (namespace_id) WITH (deduplicate_items = off);

-- A key that may be turning tasks down for good.
CREATE TABLE refusal (
    namespace_id integer NOT NULL,
    key          text COLLATE "C" NOT NULL,
    PRIMARY KEY (namespace_id, key)
);

-- A gate is the waiting tasks that share a route, a lane and a set of keys: when
-- one is blocked, all are. It stands in the line of one of its keys.
CREATE TABLE gate (
    id           uuid PRIMARY KEY,
    namespace_id integer NOT NULL,
    route        bytea NOT NULL,
    place        bytea NOT NULL, -- none of its tasks is before this, unless a note says so
    line_key     text COLLATE "C" NOT NULL,
    keys         text[] NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = false);

CREATE INDEX gate_in_line ON gate (line_key, route, place);

CREATE TABLE gate_key (
    key     text COLLATE "C" NOT NULL,
    gate_id uuid NOT NULL,
    PRIMARY KEY (key, gate_id)
);

-- A line is the gates of one route that wait on one key. Claims see an open line
-- as they see a ready task. A full key shuts its line in one write, however long
-- it is, and a freed slot opens it until a claim finds the key full again: so a
-- waiter that is cancelled, or that nobody can run, swallows no wake-up.
CREATE TABLE gate_line (
    key          text COLLATE "C" NOT NULL,
    route        bytea NOT NULL,
    namespace_id integer NOT NULL,
    opens_at     timestamptz, -- null while open; infinity until a slot is freed or the rule changes
    head         bytea NOT NULL, -- the place of its first gate
    place        bytea NOT NULL, -- the place of the gate whose turn it is
    turns        jsonb NOT NULL DEFAULT '{}', -- rank → the lane served last
    PRIMARY KEY (key, route)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = false);

CREATE INDEX line_open ON gate_line (route, place) WHERE opens_at IS NULL;
CREATE INDEX line_shut ON gate_line (route, opens_at) WITH (deduplicate_items = off) WHERE opens_at IS NOT NULL;

-- A task has joined or left a gate.
CREATE TABLE gate_note (
    gate_id      uuid NOT NULL,
    namespace_id integer NOT NULL,
    route        bytea NOT NULL,
    place        bytea NOT NULL,
    keys         text[] NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = false);

CREATE INDEX gate_note_by_route ON gate_note (route, namespace_id) WITH (deduplicate_items = off);

-- The notes are written by triggers, so no way of ending a task can leak a slot.
-- +goose StatementBegin
CREATE FUNCTION note_task() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    t task := CASE WHEN TG_OP = 'DELETE' THEN OLD ELSE NEW END;
BEGIN
    IF OLD.state IN ('running', 'held') THEN
        INSERT INTO key_note (namespace_id, key, freed)
        SELECT t.namespace_id, key, 1 FROM unnest(t.keys) key WHERE kind_of(key) = 'limit';
    END IF;
    IF OLD.state = 'gated' OR NEW.state = 'gated' THEN
        INSERT INTO gate_note VALUES (t.gate_id, t.namespace_id, t.route, t.place, t.keys);
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER note_queued AFTER INSERT ON task FOR EACH ROW
WHEN (NEW.gate_id IS NOT NULL) EXECUTE FUNCTION note_task();

CREATE TRIGGER note_moved AFTER UPDATE OF state ON task FOR EACH ROW
WHEN (NEW.gate_id IS NOT NULL AND NEW.state NOT IN ('running', 'held')) EXECUTE FUNCTION note_task();

CREATE TRIGGER note_ended AFTER DELETE ON task FOR EACH ROW
WHEN (OLD.gate_id IS NOT NULL) EXECUTE FUNCTION note_task();

-- +goose StatementBegin
CREATE FUNCTION charge(namespace integer, flow uuid, step text, keys text[], amounts jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO key_note (namespace_id, key, flow_uid, step, dimension, amount)
    SELECT namespace, k, flow, charge.step, a.key, a.value::numeric
    FROM unnest(keys) k, jsonb_each(amounts) a
    WHERE kind_of(k) = 'budget' AND a.value::numeric > 0;
END $$;
-- +goose StatementEnd

-- Charges what a lease's running totals add to its earlier ones. The task is locked.
-- +goose StatementBegin
CREATE FUNCTION record_usage(flow uuid, task_seq bigint, lease_epoch integer, totals jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    t      record;
    risen  jsonb;
    added  jsonb;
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
        PERFORM charge(t.namespace_id, flow, t.step, t.keys, added);
    END IF;
END $$;
-- +goose StatementEnd

-- Null when the rule does not exist.
-- +goose StatementBegin
CREATE FUNCTION figures_of(of_key text) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((SELECT figures FROM rule_override WHERE key = of_key), (SELECT figures FROM rule WHERE id = rule_of(of_key)));
END $$;
-- +goose StatementEnd

-- The end of the budget period in which a moment lies. Periods align to the epoch.
CREATE FUNCTION next_reset(figures jsonb, moment timestamptz) RETURNS timestamptz LANGUAGE sql STABLE
RETURN coalesce(
    date_bin((figures ->> 'reset_every_ms')::bigint * interval '1 ms', moment, 'epoch')
        + (figures ->> 'reset_every_ms')::bigint * interval '1 ms',
    'infinity');

CREATE TYPE verdict AS (
    key      text,
    room     integer,     -- how many more tasks it admits now
    opens_at timestamptz, -- without room: when time alone will make some
    refuses  text,        -- the failure's category, if its tasks are to fail
    why      text,
    figures  jsonb,
    admitted bigint       -- within the rate's window
);

-- What one key says to its waiters. All the rules of limits and budgets are here.
-- +goose StatementBegin
CREATE FUNCTION judge(of_key text, clock timestamptz) RETURNS verdict LANGUAGE plpgsql STABLE AS $$
DECLARE
    v           verdict := (of_key, 2147483647, NULL, NULL, '', figures_of(of_key), 0);
    concurrency integer := v.figures ->> 'concurrency';
    rate        integer := v.figures #>> '{rate,count}';
    per         interval := (v.figures #>> '{rate,per_ms}')::bigint * interval '1 ms';
    used        limit_use;
    oldest      admission;
    spent       record;
BEGIN
    IF v.figures IS NULL THEN
        v.opens_at := 'infinity';
        v.refuses := 'admission';
        v.why := format('there is no %1$s "%2$s" in this namespace; create it with PUT /v1/%1$ss/%2$s',
                        kind_of(of_key), split_part(of_key, ':', 3));
    ELSIF kind_of(of_key) = 'budget' THEN
        SELECT d.key AS dimension, d.value ->> 'hard' AS hard, coalesce(u.amount, 0) AS amount INTO spent
        FROM jsonb_each(v.figures -> 'dimensions') d
        LEFT JOIN LATERAL (SELECT amount, resets_at FROM budget_use WHERE key = of_key AND dimension = d.key LIMIT 1) u
            ON u.resets_at > clock
        WHERE coalesce(u.amount, 0) >= (d.value ->> 'hard')::numeric LIMIT 1;
        IF FOUND THEN
            v.opens_at := next_reset(v.figures, clock);
            v.refuses := CASE WHEN v.figures ->> 'on_exhausted' = 'fail' THEN 'budget_exceeded' END;
            v.why := format('budget "%s" is spent: %s of %s %s', label_of(of_key), trim_scale(spent.amount), spent.hard, spent.dimension);
        END IF;
    ELSE
        SELECT * INTO used FROM limit_use WHERE key = of_key;
        IF rate IS NOT NULL THEN
            SELECT * INTO oldest FROM admission WHERE key = of_key AND admitted_at >= clock - per ORDER BY admitted_at LIMIT 1;
            IF FOUND THEN
                SELECT last_number - oldest.first_number + 1 INTO v.admitted
                FROM admission WHERE key = of_key ORDER BY admitted_at DESC LIMIT 1;
            END IF;
        END IF;
        v.room := least(v.room, concurrency - coalesce(used.in_use, 0), rate - v.admitted);
        IF used.held_until > clock THEN
            v.opens_at := used.held_until;
            v.why := format('limit "%s" is held back after a deferral', label_of(of_key));
        ELSIF coalesce(used.in_use, 0) >= concurrency THEN
            v.opens_at := 'infinity';
            v.why := format('limit "%s" has %s of %s slots in use', label_of(of_key), coalesce(used.in_use, 0), concurrency);
        ELSIF v.admitted >= rate THEN
            v.opens_at := coalesce(oldest.admitted_at + per + interval '1 us', 'infinity');
            v.why := format('limit "%s" allows %s in %s ms', label_of(of_key), rate, v.figures #>> '{rate,per_ms}');
        END IF;
    END IF;
    IF v.opens_at IS NOT NULL THEN
        v.room := 0;
    END IF;
    RETURN v;
END $$;
-- +goose StatementEnd

-- Counts admissions against a limit key.
-- +goose StatementBegin
CREATE FUNCTION occupy(v verdict, tasks integer, clock timestamptz) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    latest admission;
BEGIN
    INSERT INTO limit_use AS u (key, in_use) VALUES (v.key, tasks) ON CONFLICT (key) DO UPDATE SET in_use = u.in_use + tasks;
    IF v.figures ? 'rate' THEN
        SELECT * INTO latest FROM admission WHERE key = v.key ORDER BY admitted_at DESC LIMIT 1;
        clock := greatest(clock, latest.admitted_at + interval '1 us'); -- should the clock step back
        INSERT INTO admission VALUES (
            v.key, clock, coalesce(latest.last_number, 0) + 1, coalesce(latest.last_number, 0) + tasks,
            clock + (v.figures #>> '{rate,per_ms}')::bigint * interval '1 ms');
    END IF;
END $$;
-- +goose StatementEnd

-- Adds an amount to its budget, and tells its flow if that crosses the soft level.
-- +goose StatementBegin
CREATE FUNCTION spend(note key_note) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    figures jsonb := figures_of(note.key);
    soft    numeric := figures #>> ARRAY['dimensions', note.dimension, 'soft'];
    total   numeric;
BEGIN
    IF figures IS NULL THEN
        RETURN;
    END IF;
    INSERT INTO budget_use AS u VALUES (note.key, note.dimension, note.amount, next_reset(figures, note.noted_at))
    ON CONFLICT (key, dimension) DO UPDATE
    SET amount = note.amount + CASE WHEN u.resets_at > note.noted_at THEN u.amount ELSE 0 END, resets_at = excluded.resets_at
    WHERE u.resets_at <= excluded.resets_at -- a late note from an earlier period counts for nothing
    RETURNING amount INTO total;

    IF total >= soft AND (total - note.amount < soft OR total = note.amount) THEN
        UPDATE rule SET soft_reached = soft_reached + 1 WHERE id = rule_of(note.key);
        INSERT INTO inbox (flow_uid, kind, body) VALUES (note.flow_uid, 'soft_budget_reached', convert_to(
            json_build_object('step', note.step, 'budget', label_of(note.key), 'dimension', note.dimension)::text, 'UTF8'));
    END IF;
    IF total >= (figures #>> ARRAY['dimensions', note.dimension, 'hard'])::numeric AND figures ->> 'on_exhausted' = 'fail' THEN
        INSERT INTO refusal VALUES (note.namespace_id, note.key) ON CONFLICT DO NOTHING;
    END IF;
END $$;
-- +goose StatementEnd

-- Folds in all of a namespace's key notes: a key cannot be judged on a part of them.
-- +goose StatementBegin
CREATE FUNCTION fold_key_notes(namespace integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    notes  key_note[];
    change record;
    used   limit_use;
BEGIN
    WITH folded AS (DELETE FROM key_note n WHERE namespace_id = namespace RETURNING n)
    SELECT array_agg(n) INTO notes FROM folded;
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
        UPDATE gate_line SET opens_at = NULL WHERE key = change.key AND opens_at IS NOT DISTINCT FROM 'infinity';
    END LOOP;
    PERFORM spend(n) FROM unnest(notes) n WHERE amount IS NOT NULL ORDER BY noted_at;
END $$;
-- +goose StatementEnd
