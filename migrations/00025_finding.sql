-- +goose Up

-- What lists and counts need of a flow's state and error, which SQL cannot read. The first
-- release leaves these columns as they are, so two of them say what the others were made from.
ALTER TABLE flow
    ADD COLUMN synopsis       jsonb,   -- flow.Synopsis, or null if that is empty. Not indexed, so a step still touches no index.
    ADD COLUMN synopsis_of    bigint,  -- a hash of state
    ADD COLUMN error_replays  integer, -- replays, which differs for each ending; null with no error
    ADD COLUMN error_category text,
    ADD COLUMN error_step     text;    -- without item numbers

-- How far the present pass of the backfill has come. It has one row.
CREATE TABLE sluice_backfill (
    id           integer PRIMARY KEY DEFAULT 1 CHECK (id = 1),
    due_at       timestamptz NOT NULL DEFAULT now(),
    status       text NOT NULL DEFAULT '', -- empty between passes
    namespace_id integer NOT NULL DEFAULT 0,
    after_uid    uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000',
    flows_read   bigint NOT NULL DEFAULT 0,
    flows_filled bigint NOT NULL DEFAULT 0
);

INSERT INTO sluice_backfill DEFAULT VALUES;

-- Starts and endings, added up by the minute and by the hour.
CREATE TABLE sluice_flow_stats (
    span_seconds integer NOT NULL,
    namespace_id integer NOT NULL,
    at           timestamptz NOT NULL,
    definition   text COLLATE "C" NOT NULL,
    kind         text COLLATE "C" NOT NULL, -- 'started', or the status of an ending
    bin          integer NOT NULL, -- of the durations of completed flows; otherwise 0
    flows        bigint NOT NULL,
    total_ms     double precision NOT NULL,
    PRIMARY KEY (span_seconds, namespace_id, at, definition, kind, bin)
) WITH (fillfactor = 80, autovacuum_vacuum_scale_factor = 0.05);

-- The time up to which sluice_flow_stats is complete. It has one row.
CREATE TABLE sluice_flow_stats_cursor (
    id      integer PRIMARY KEY DEFAULT 1 CHECK (id = 1),
    through timestamptz NOT NULL
);

INSERT INTO sluice_flow_stats_cursor (through) VALUES (now() - interval '31 days');
