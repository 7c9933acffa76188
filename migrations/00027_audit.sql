-- +goose Up

-- Who changed what. An entry is written by the transaction that makes its change.
CREATE TABLE sluice_audit (
    at           timestamptz NOT NULL DEFAULT clock_timestamp(),
    id           bigint GENERATED ALWAYS AS IDENTITY,
    namespace_id integer NOT NULL,
    key_name     text COLLATE "C" NOT NULL,
    action       text COLLATE "C" NOT NULL,
    target       text COLLATE "C" NOT NULL,
    detail       bytea, -- JSON
    PRIMARY KEY (namespace_id, at, id)
);

-- The conditions keep each index from the statements that are meant for another.
CREATE INDEX sluice_audit_by_target ON sluice_audit (namespace_id, target, at, id) WHERE target <> '';
CREATE INDEX sluice_audit_by_age ON sluice_audit (at) WHERE id > 0;
