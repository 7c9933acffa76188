-- +goose Up

ALTER TABLE stream_writer
    ADD COLUMN frames bigint NOT NULL DEFAULT 0, -- of the step, less those that a reset has discarded
    ADD COLUMN kept   bigint NOT NULL DEFAULT 0; -- how many of them came before a checkpoint, and so outlast a reset

-- The claims that were sent again within the last day, so that an earlier try which arrives late leases nothing.
CREATE TABLE claim_retry (
    token    bigint PRIMARY KEY,
    last_try integer NOT NULL,
    tried_at timestamptz NOT NULL DEFAULT now()
);
