-- +goose Up

-- An era lasts from one crash of PostgreSQL to the next: recovery empties an
-- unlogged table, and so does a failover. A clean restart does not.
CREATE UNLOGGED TABLE stream_era (
    sole boolean PRIMARY KEY DEFAULT true,
    era  uuid NOT NULL DEFAULT gen_random_uuid(),
    CONSTRAINT one_row CHECK (sole)
);

CREATE TABLE stream (
    flow_uid        uuid PRIMARY KEY,
    last_id         bigint NOT NULL DEFAULT 0,
    trimmed_through bigint NOT NULL DEFAULT 0, -- an id
    frames          bigint NOT NULL DEFAULT 0, -- ever written
    max_frames      bigint NOT NULL,
    ttl_ms          bigint NOT NULL, -- from the flow's end; 0 for none
    expiry_check_at timestamptz, -- the soonest that the frames could expire
    durable         boolean NOT NULL,
    -- Set, durably, before any frame is acknowledged ahead of the disk. Finding
    -- an era here that is over means that such frames may have been lost.
    buffered_in     uuid,
    CONSTRAINT trimmed_within CHECK (trimmed_through <= last_id),
    CONSTRAINT durable_is_never_buffered CHECK (NOT durable OR buffered_in IS NULL)
) WITH (fillfactor = 70);

CREATE INDEX stream_by_expiry ON stream (expiry_check_at) WHERE expiry_check_at IS NOT NULL;
CREATE INDEX stream_buffered ON stream (buffered_in) WHERE buffered_in IS NOT NULL;

CREATE TABLE stream_event (
    flow_uid uuid NOT NULL,
    id       bigint NOT NULL,
    frame    bigint NOT NULL, -- the count of frames up to this one; for other types, up to the next
    type     text NOT NULL,
    data     bytea NOT NULL, -- JSON, as it is sent
    PRIMARY KEY (flow_uid, id),
    CONSTRAINT type_is_known CHECK (type IN ('frame', 'reset', 'lost'))
) WITH (autovacuum_vacuum_scale_factor = 0.05);

-- The lease that last wrote frames for a step.
CREATE TABLE stream_writer (
    flow_uid  uuid NOT NULL,
    step_hash bytea NOT NULL, -- a path can be too long for an index
    task      bigint NOT NULL,
    epoch     integer NOT NULL,
    attempt   integer NOT NULL,
    replays   integer NOT NULL,
    calls     bigint[] NOT NULL, -- the seq numbers seen, as pairs of first and last
    PRIMARY KEY (flow_uid, step_hash)
) WITH (fillfactor = 70);
