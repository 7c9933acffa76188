-- +goose Up
-- Lets admission find its live rows without reading the dead ones that an old snapshot
-- keeps: see queries/functions/00_dead_rows.sql. Tasks wait while this runs. The tables
-- that it indexes have a row for each key that has waiting tasks, not for each task.

-- Most transactions lock task before the others, so this order rarely has to give way to one.
LOCK task, key_note, gate_note, gate_line, gate;

-- xact is the transaction that wrote the row. A constant default comes first, so that no table is rewritten.
ALTER TABLE key_note ADD xact bigint NOT NULL DEFAULT 0;
ALTER TABLE key_note ALTER xact SET DEFAULT pg_current_xact_id()::text::bigint;
ALTER TABLE gate_note ADD xact bigint NOT NULL DEFAULT 0;
ALTER TABLE gate_note ALTER xact SET DEFAULT pg_current_xact_id()::text::bigint;
ALTER TABLE gate_line ADD xact bigint NOT NULL DEFAULT 0;
ALTER TABLE gate_line ALTER xact SET DEFAULT pg_current_xact_id()::text::bigint;

-- The places of the line's gates that are not parked. Null if there are many, or if they are not known.
ALTER TABLE gate_line ADD gate_places bytea[];

-- An update that does not set xact is the first release's, which does not keep gate_places either.
-- +goose StatementBegin
CREATE FUNCTION set_line_xact() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.xact := pg_current_xact_id()::text::bigint;
    NEW.gate_places := NULL;
    RETURN NEW;
END $$;
-- +goose StatementEnd
CREATE TRIGGER set_line_xact BEFORE UPDATE ON gate_line FOR EACH ROW
WHEN (NEW.xact <> pg_current_xact_id()::text::bigint) EXECUTE FUNCTION set_line_xact();

-- The conditions are always true. They keep each index from the statements that are meant for another.
DROP INDEX key_note_by_namespace, gate_note_by_route;
CREATE INDEX key_note_by_xact ON key_note (xact) WITH (deduplicate_items = off) WHERE xact >= 0;
CREATE INDEX key_note_by_namespace_xact ON key_note (namespace_id, xact) WITH (deduplicate_items = off) WHERE namespace_id IS NOT NULL;
CREATE INDEX gate_note_by_xact ON gate_note (xact) WITH (deduplicate_items = off) WHERE xact >= 0;
CREATE INDEX gate_note_by_namespace_xact ON gate_note (namespace_id, xact) WITH (deduplicate_items = off) WHERE namespace_id IS NOT NULL;
CREATE INDEX gate_note_by_route_xact ON gate_note (route, xact) WITH (deduplicate_items = off) WHERE route IS NOT NULL;

-- An update checks a unique index against every dead version that has the same values. So these
-- keys include a column that changes. The admission lock keeps gates and lines unique without it.
ALTER TABLE gate DROP CONSTRAINT gate_pkey, ADD PRIMARY KEY (line_key, route, place, id);
DROP INDEX gate_in_line;
CREATE INDEX gate_by_id ON gate (id) WITH (deduplicate_items = off);
ALTER TABLE gate_line DROP CONSTRAINT gate_line_pkey, ADD PRIMARY KEY (key, route, xact);

-- A place that begins with \xff is that of a parked gate: see queries/functions/06_gates.sql.
CREATE INDEX gate_parked ON gate (place) WHERE place >= '\xff';
-- This must match fn.line_entry. As one expression, it leaves the planner no other index to choose.
CREATE INDEX gate_line_by_xact ON gate_line ((route || int4send((opens_at IS NULL AND place < '\xff')::integer) || int8send(xact)))
WITH (deduplicate_items = off);

-- The first release's function, without its ON CONFLICT, which needs the primary key that it knew.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION join_line(g gate, opens timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE gate_line SET opens_at = opens, head = least(head, g.place) WHERE key = g.line_key AND route = g.route;
    IF NOT FOUND THEN
        INSERT INTO gate_line (key, route, namespace_id, opens_at, head, place)
        VALUES (g.line_key, g.route, g.namespace_id, opens, g.place, g.place);
    END IF;
    PERFORM aim_line(g.line_key, g.route, NULL);
END $$;
-- +goose StatementEnd

-- A rule that was written or deleted, and whose waiting keys have not all been checked again.
CREATE TABLE rule_change (
    namespace_id integer NOT NULL,
    rule_id      text COLLATE "C" NOT NULL,
    next_key     text COLLATE "C" NOT NULL, -- the keys before this have been
    PRIMARY KEY (namespace_id, rule_id)
);
