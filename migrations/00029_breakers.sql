-- +goose Up

-- A limit key that has had retryable failures lately, or whose circuit breaker has opened.
-- It changes under the admission lock: see queries/functions/13_breakers.sql.
CREATE TABLE sluice_breaker (
    key         text COLLATE "C" PRIMARY KEY,
    failures    timestamptz[] NOT NULL, -- the latest, while it is closed
    open_until  timestamptz, -- from then on a probe may go; null if it has not opened
    probe_flow  uuid, -- these four are the lease of the latest probe
    probe_seq   bigint,
    probe_epoch integer,
    probe_at    timestamptz,
    forget_at   timestamptz NOT NULL -- from then on the row counts as absent
) WITH (fillfactor = 70);

CREATE INDEX sluice_breaker_opened ON sluice_breaker (key) WHERE open_until IS NOT NULL;

-- For the note of a retryable failure: when its attempt was claimed.
ALTER TABLE key_note ADD failed_claim timestamptz;
