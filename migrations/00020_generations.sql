-- +goose Up

-- The first release would misread a definition that uses something it does not know, and
-- fail its flows. So the table takes another name, and that release gets a view in which
-- reading such a body raises an error that it treats as passing: it answers 503, or leaves
-- the start to another process.
ALTER TABLE definition RENAME TO sluice_definition;
ALTER TABLE sluice_definition ADD COLUMN format smallint NOT NULL DEFAULT 1; -- the lowest that can run it

-- +goose StatementBegin
CREATE FUNCTION sluice_refuse_newer_definition(name text) RETURNS bytea LANGUAGE plpgsql STABLE AS $$
BEGIN
    RAISE 'definition % needs a newer release of Sluice than this process', name USING ERRCODE = 'lock_not_available';
END $$;
-- +goose StatementEnd

CREATE VIEW definition AS
SELECT namespace_id, name, version,
       CASE WHEN format = 1 OR body = '' THEN body ELSE sluice_refuse_newer_definition(name) END AS body,
       source, description, created_at, deleted_at
FROM sluice_definition;

-- PostgreSQL writes through the view by itself, except to the computed column.
-- +goose StatementBegin
CREATE FUNCTION sluice_write_definition() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO sluice_definition (namespace_id, name, version, body, source, description)
        VALUES (NEW.namespace_id, NEW.name, NEW.version, NEW.body, NEW.source, NEW.description);
    ELSE
        UPDATE sluice_definition SET body = NEW.body, source = NEW.source, description = NEW.description, deleted_at = NEW.deleted_at
        WHERE namespace_id = OLD.namespace_id AND name = OLD.name AND version = OLD.version;
    END IF;
    RETURN NEW;
END $$;
-- +goose StatementEnd

CREATE TRIGGER sluice_write_definition INSTEAD OF INSERT OR UPDATE ON definition
FOR EACH ROW EXECUTE FUNCTION sluice_write_definition();

-- The generations that a continue step has ended, until retention removes them.
CREATE TABLE sluice_generation (
    flow_uid   uuid NOT NULL,
    generation bigint NOT NULL,
    first_seq  bigint NOT NULL, -- of its entries in the flow's history
    last_seq   bigint NOT NULL,
    ended_at   timestamptz NOT NULL,
    PRIMARY KEY (flow_uid, generation)
) WITH (autovacuum_vacuum_scale_factor = 0.05);

CREATE INDEX sluice_generation_by_end ON sluice_generation (ended_at);
