-- +goose Up

-- The latest rotation. While it is encrypting, stored values may be under either key.
ALTER TABLE secret_key
    ADD COLUMN old_fingerprint bytea,
    ADD COLUMN rotated_at      timestamptz,
    ADD COLUMN encrypting      boolean NOT NULL DEFAULT false,
    -- The last value that it has encrypted again.
    ADD COLUMN at_part         integer NOT NULL DEFAULT 0,
    ADD COLUMN at_namespace    integer NOT NULL DEFAULT 0,
    ADD COLUMN at_name         text NOT NULL DEFAULT '',
    ADD COLUMN encrypted       bigint NOT NULL DEFAULT 0,
    ADD COLUMN unreadable      bigint NOT NULL DEFAULT 0;

-- Secrets that were derived from a key and must outlast it, such as webhook secrets.
CREATE TABLE sluice_derived_secret (
    namespace_id integer NOT NULL,
    seed         uuid NOT NULL,
    sealed       bytea NOT NULL,
    PRIMARY KEY (namespace_id, seed)
);

-- Each running api and worker, with the fingerprints of its keys.
CREATE TABLE sluice_process (
    id           uuid PRIMARY KEY,
    name         text NOT NULL,
    program      text NOT NULL,
    key          bytea NOT NULL,
    previous_key bytea,
    seen_at      timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 50);
