-- +goose Up

-- A position is a time in microseconds since 1970. Within a namespace positions are unique, and
-- rise in commit order: see queries/functions/11_events.sql. A topic is the hash of a namespace,
-- a name and a key. A chain is the names of the triggers that led to an event, with spaces between.
CREATE TABLE sluice_event (
    uid          uuid PRIMARY KEY, -- the hash of its namespace and id
    topic        uuid NOT NULL,
    position     bigint NOT NULL,
    namespace_id integer NOT NULL,
    id           text NOT NULL,
    name         text COLLATE "C" NOT NULL,
    key          text COLLATE "C" NOT NULL,
    chain        text NOT NULL,
    data         bytea NOT NULL, -- JSON
    masked       boolean NOT NULL DEFAULT false -- a mask in it may stand for a secret that a reply held
) WITH (autovacuum_vacuum_scale_factor = 0.05);

CREATE UNIQUE INDEX sluice_event_by_position ON sluice_event (namespace_id, position);
CREATE INDEX sluice_event_by_topic ON sluice_event (topic, position);
-- The conditions keep these from queries that do not filter on the column.
CREATE INDEX sluice_event_by_name ON sluice_event (namespace_id, name, position) WHERE name <> '';
CREATE INDEX sluice_event_by_key ON sluice_event (namespace_id, key, position) WHERE key <> '';

-- An event that retention has removed, while its id is still taken.
CREATE TABLE sluice_expired_event (
    uid      uuid PRIMARY KEY,
    position bigint NOT NULL,
    name     text NOT NULL,
    key      text NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0.05);

CREATE INDEX sluice_expired_event_by_position ON sluice_expired_event (position);

-- An event that was published inside another transaction, and has no position yet.
-- Nothing here is unique but the number, so a writer never waits for another.
CREATE TABLE sluice_staged_event (
    namespace_id integer NOT NULL,
    number       bigint GENERATED ALWAYS AS IDENTITY,
    staged_at    timestamptz NOT NULL DEFAULT clock_timestamp(),
    id           text NOT NULL,
    name         text NOT NULL,
    key          text NOT NULL,
    chain        text NOT NULL,
    data         bytea NOT NULL,
    masked       boolean NOT NULL DEFAULT false,
    PRIMARY KEY (namespace_id, number)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0);

-- What an event did. A row of kind 'woke' also keeps that flow from taking the event again.
CREATE TABLE sluice_event_effect (
    namespace_id integer NOT NULL,
    position     bigint NOT NULL,
    kind         text COLLATE "C" NOT NULL,
    trigger_name text COLLATE "C" NOT NULL, -- empty for 'woke'
    flow_uid     uuid NOT NULL, -- zero for none
    flow_id      text NOT NULL,
    detail       text NOT NULL,
    PRIMARY KEY (namespace_id, position, kind, trigger_name, flow_uid)
) WITH (autovacuum_vacuum_scale_factor = 0.05);

-- An open wait asks for one message, once its topic has an event past a position.
CREATE TABLE sluice_subscription (
    flow_uid uuid NOT NULL,
    id       bigint NOT NULL,
    topic    uuid NOT NULL,
    after    bigint NOT NULL,
    woken    boolean NOT NULL, -- the message has been sent; the row keeps the event from retention until it is applied
    step     text NOT NULL,
    PRIMARY KEY (flow_uid, id)
) WITH (autovacuum_vacuum_scale_factor = 0.02);

CREATE INDEX sluice_subscription_by_topic ON sluice_subscription (topic, woken, after);

-- An event that has more subscriptions to wake than its own transaction could.
CREATE TABLE sluice_event_fanout (
    namespace_id integer NOT NULL,
    position     bigint NOT NULL,
    topic        uuid NOT NULL,
    resume       bigint NOT NULL, -- the least "after" that is left
    last_resume  bigint NOT NULL, -- the same, before the latest subscriptions were woken,
    woke_at      bigint NOT NULL, -- and when that was
    PRIMARY KEY (namespace_id, position)
);

CREATE TABLE sluice_trigger (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    namespace_id integer NOT NULL,
    name         text COLLATE "C" NOT NULL,
    event        text COLLATE "C" NOT NULL, -- a name, or a prefix and '*'
    revision     integer NOT NULL,
    paused       boolean NOT NULL,
    deleted      boolean NOT NULL DEFAULT false, -- it stays until its events and windows are done with
    progress     bigint NOT NULL DEFAULT 0, -- raised by every write, which fences work based on an earlier read
    due_at       bigint, -- when a window next needs a look; null for never
    leased_until timestamptz NOT NULL DEFAULT 'epoch', -- only spares other workers the same work
    last_error   bytea, -- JSON
    created_at   timestamptz NOT NULL DEFAULT now(),
    updated_at   timestamptz NOT NULL DEFAULT now(),
    UNIQUE (namespace_id, name)
) WITH (fillfactor = 50);

CREATE INDEX sluice_trigger_by_due ON sluice_trigger (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX sluice_trigger_on_endings ON sluice_trigger (namespace_id) WHERE event ^@ 'flow.' AND NOT paused AND NOT deleted;

-- An event is handled under the text that its trigger had when it was published.
CREATE TABLE sluice_trigger_revision (
    trigger_id bigint NOT NULL,
    revision   integer NOT NULL,
    spec       bytea NOT NULL, -- JSON
    PRIMARY KEY (trigger_id, revision)
);

-- An event that a trigger has yet to handle.
CREATE TABLE sluice_trigger_event (
    trigger_id   bigint NOT NULL,
    position     bigint NOT NULL,
    namespace_id integer NOT NULL,
    revision     integer NOT NULL,
    PRIMARY KEY (trigger_id, position)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0);

CREATE INDEX sluice_trigger_event_by_event ON sluice_trigger_event (namespace_id, position);

-- The last flow of each key, for overlap.
CREATE TABLE sluice_trigger_flow (
    trigger_id bigint NOT NULL,
    key        text COLLATE "C" NOT NULL,
    flow_uid   uuid NOT NULL,
    checked_at timestamptz NOT NULL DEFAULT now(), -- retention deletes the row once the flow is gone
    PRIMARY KEY (trigger_id, key)
);

CREATE INDEX sluice_trigger_flow_by_check ON sluice_trigger_flow (checked_at);

CREATE TABLE sluice_window (
    trigger_id bigint NOT NULL,
    id         bigint NOT NULL, -- the position of its first event
    due_at     bigint NOT NULL,
    revision   integer NOT NULL,
    size       integer NOT NULL,
    bytes      integer NOT NULL,
    closed     boolean NOT NULL, -- it takes no more events
    waiting    boolean NOT NULL, -- it fell due while the key's last flow was live; due_at is the next look
    key        text COLLATE "C" NOT NULL,
    PRIMARY KEY (trigger_id, id)
) WITH (autovacuum_vacuum_scale_factor = 0.05);

CREATE INDEX sluice_window_by_due ON sluice_window (trigger_id, due_at, id) WHERE due_at >= 0;
CREATE INDEX sluice_window_by_key ON sluice_window (trigger_id, key, id) WHERE key IS NOT NULL;
CREATE INDEX sluice_window_open ON sluice_window (trigger_id, revision) WHERE NOT closed AND revision > 0;

CREATE TABLE sluice_window_event (
    trigger_id   bigint NOT NULL,
    window_id    bigint NOT NULL,
    position     bigint NOT NULL,
    namespace_id integer NOT NULL,
    PRIMARY KEY (trigger_id, window_id, position)
) WITH (autovacuum_vacuum_scale_factor = 0.05);

CREATE INDEX sluice_window_event_by_event ON sluice_window_event (namespace_id, position);

CREATE TABLE sluice_source (
    namespace_id integer NOT NULL,
    name         text COLLATE "C" NOT NULL,
    token        text COLLATE "C" NOT NULL UNIQUE, -- random, so its URL does not depend on SLUICE_SECRET_KEY
    spec         bytea NOT NULL, -- JSON
    last_refusal bytea, -- JSON
    created_at   timestamptz NOT NULL DEFAULT now(),
    updated_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (namespace_id, name)
);

-- For applications that share the database. It applies the API's rules, since nothing can refuse the event later.
-- +goose StatementBegin
CREATE FUNCTION sluice_publish(namespace text, name text, key text DEFAULT '', data text DEFAULT NULL, id text DEFAULT NULL)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET standard_conforming_strings = on AS $$
DECLARE
    owner    integer := (SELECT n.id FROM namespace n WHERE n.name = sluice_publish.namespace);
    quoted   constant text := '"(?:[^"\\]|\\.)*"';
    problem  text;
    brackets text;
    bare     text;
BEGIN
    key := coalesce(key, '');
    data := coalesce(data, 'null');
    id := coalesce(id, gen_random_uuid()::text);
    problem := CASE
        WHEN owner IS NULL THEN format('there is no namespace %L', namespace)
        WHEN name IS NULL OR name COLLATE "C" !~ '^[A-Za-z0-9_.-]+$' OR length(name) > 256
            THEN 'the name must be 1 to 256 ASCII letters, digits, _, - and .'
        WHEN name ^@ 'flow.' THEN 'names that begin with flow. are Sluice''s own'
        WHEN octet_length(key) > 512 THEN 'the key is over the limit of 512 bytes'
        WHEN octet_length(id) > 1023 OR length(regexp_replace(id, '[\U00010000-\U0010FFFF]', '..', 'g')) NOT BETWEEN 1 AND 400
            THEN 'the id must be 1 to 400 UTF-16 code units and at most 1,023 bytes'
        WHEN id IN ('.', '..') OR id ~ '^ | $|[/\\?#\u0001-\u001f\u007f-\u009f]'
            THEN 'the id cannot be . or .., begin or end with a space, or hold /, \, ?, # or a control character'
        WHEN octet_length(data) > 16777216 THEN 'the data is over the limit of 4 MiB'
    END;
    IF problem IS NULL THEN
        -- jsonb refuses what is not JSON, and drops a repeated member, which the count of colons shows.
        bare := regexp_replace(replace(data, '\u0000', '\ufffd')::jsonb::text, quoted, '', 'g');
        data := regexp_replace(data, '(' || quoted || ')|[ \t\r\n]+', '\1', 'g');
        brackets := translate(regexp_replace(bare, '[^][{}]+', '', 'g'), '{}', '[]');
        FOR depth IN 1..256 LOOP
            EXIT WHEN brackets = '';
            brackets := replace(brackets, '[]', '');
        END LOOP;
        problem := CASE
            WHEN octet_length(data) > 4194304 THEN 'the data is over the limit of 4 MiB'
            WHEN brackets <> '' THEN 'the data nests over 256 deep'
            WHEN regexp_replace(bare, '[^:]+', '', 'g') <> regexp_replace(regexp_replace(data, quoted, '', 'g'), '[^:]+', '', 'g')
                THEN 'the data has an object that repeats a member'
        END;
    END IF;
    IF problem IS NOT NULL THEN
        RAISE 'sluice_publish: %', problem USING ERRCODE = 'invalid_parameter_value';
    END IF;
    INSERT INTO sluice_staged_event (namespace_id, id, name, key, chain, data)
    VALUES (owner, sluice_publish.id, sluice_publish.name, sluice_publish.key, '', convert_to(sluice_publish.data, 'UTF8'));
    RETURN id;
END $$;
-- +goose StatementEnd

REVOKE ALL ON FUNCTION sluice_publish(text, text, text, text, text) FROM PUBLIC;

-- +goose StatementBegin
DO $$
BEGIN
    EXECUTE format('ALTER FUNCTION sluice_publish(text, text, text, text, text) SET search_path = %I, pg_temp', current_schema());
END $$;
-- +goose StatementEnd
