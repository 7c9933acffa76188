-- +goose Up

-- A definition that is paused, or that was resumed and has flows left to wake.
-- A sweep tells its flows of each change, in the order of their uids.
CREATE TABLE sluice_definition_pause (
    namespace_id integer NOT NULL,
    name         text COLLATE "C" NOT NULL,
    paused_at    timestamptz, -- null once it is resumed
    changed_at   timestamptz NOT NULL DEFAULT now(),
    swept_to     uuid, -- null once the sweep has ended
    sweeper      uuid NOT NULL, -- whoever began the sweep, or last took it over
    leased_until timestamptz NOT NULL,
    PRIMARY KEY (namespace_id, name)
);

CREATE INDEX sluice_definition_pause_unswept ON sluice_definition_pause (leased_until) WHERE swept_to IS NOT NULL;

-- The live flows that have met their definition's pause, and so must be woken when it ends.
CREATE TABLE sluice_halted_flow (
    namespace_id integer NOT NULL,
    definition   text COLLATE "C" NOT NULL,
    flow_uid     uuid NOT NULL,
    PRIMARY KEY (namespace_id, definition, flow_uid)
);
